// Finds the discs that are near a place, in time that does not grow with those that are not.
// The plane is cut into cells and wrapped, so it has no edge. A zeroed Grid is empty.
#pragma once

#include "base/geometry.h"

typedef struct {
    Vec2 at;
    double radius;
    int index; // the caller's
} Disc;

typedef struct {
    Arena arena;
    LIST(Disc) added;
    Disc *sorted; // by cell
    int *starts;  // of each cell in `sorted`, and then the end
    int side;     // in cells; a power of two
    int room;     // the cells, and the discs, that there is memory for
    double widest;
} Grid;

// Clear it, add every disc, and then close it before any search.
void grid_clear(Grid *grid);
void grid_add(Grid *grid, Disc disc);
void grid_close(Grid *grid);

typedef struct {
    const Grid *grid;
    Vec2 low, high;
    int left, top, columns, rows, column, row;
    int next, end;
} GridSearch;

// Every disc whose bounding square meets the box between two corners, each once.
GridSearch grid_search(const Grid *grid, Vec2 corner, Vec2 opposite);
// NULL when there are no more.
const Disc *grid_next(GridSearch *search);
