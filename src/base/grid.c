#include "base/grid.h"

#include <string.h>

static const double CELL = 192, FARTHEST = 1e9; // in cells, so that it fits an int

static int cell_of(double coordinate) {
    const double cells = clamp(coordinate / CELL, -FARTHEST, FARTHEST);
    return (int)cells - (cells < 0);
}

static int wrapped(const Grid *grid, int column, int row) {
    const unsigned mask = (unsigned)grid->side - 1;
    return (int)(((unsigned)row & mask) * (unsigned)grid->side + ((unsigned)column & mask));
}

static int home_of(const Grid *grid, const Disc *disc) {
    return wrapped(grid, cell_of(disc->at.x), cell_of(disc->at.y));
}

void grid_clear(Grid *grid) {
    grid->added.count = 0;
    grid->widest = 0;
}

void grid_add(Grid *grid, Disc disc) {
    *LIST_PUSH(&grid->arena, grid->added) = disc;
    if (disc.radius > grid->widest) grid->widest = disc.radius;
}

void grid_close(Grid *grid) {
    grid->side = 2;
    while (grid->side * grid->side < grid->added.count) grid->side *= 2;
    const int cells = grid->side * grid->side;
    if (cells > grid->room) {
        grid->room = cells;
        grid->starts = ARENA_ARRAY(&grid->arena, int, cells + 1);
        grid->sorted = ARENA_ARRAY(&grid->arena, Disc, cells);
    }
    memset(grid->starts, 0, sizeof(int) * (size_t)(cells + 1));
    EACH (const Disc, disc, grid->added) grid->starts[home_of(grid, disc)]++;
    for (int i = 0; i < cells; i++) grid->starts[i + 1] += grid->starts[i];
    EACH (const Disc, disc, grid->added) grid->sorted[--grid->starts[home_of(grid, disc)]] = *disc;
}

static int span(const Grid *grid, int first, int last) {
    return last - first < grid->side ? last - first + 1 : grid->side;
}

GridSearch grid_search(const Grid *grid, Vec2 corner, Vec2 opposite) {
    GridSearch search = {.grid = grid, .low = opposite, .high = corner};
    if (corner.x < opposite.x) {
        search.low.x = corner.x;
        search.high.x = opposite.x;
    }
    if (corner.y < opposite.y) {
        search.low.y = corner.y;
        search.high.y = opposite.y;
    }
    search.left = cell_of(search.low.x - grid->widest);
    search.top = cell_of(search.low.y - grid->widest);
    search.columns = span(grid, search.left, cell_of(search.high.x + grid->widest));
    search.rows = span(grid, search.top, cell_of(search.high.y + grid->widest));
    return search;
}

const Disc *grid_next(GridSearch *search) {
    const Grid *grid = search->grid;
    for (;;) {
        while (search->next < search->end) {
            const Disc *disc = &grid->sorted[search->next++];
            // One branch that is seldom taken costs less than four that cannot be predicted.
            if ((disc->at.x + disc->radius >= search->low.x) &
                (disc->at.x - disc->radius <= search->high.x) &
                (disc->at.y + disc->radius >= search->low.y) &
                (disc->at.y - disc->radius <= search->high.y))
                return disc;
        }
        if (search->row == search->rows) return NULL;
        // A row's cells lie side by side, up to where the grid wraps.
        const int cell = wrapped(grid, search->left + search->column, search->top + search->row);
        const int to_edge = grid->side - (cell & (grid->side - 1));
        const int to_go = search->columns - search->column;
        const bool wraps = to_edge < to_go;
        search->next = grid->starts[cell];
        search->end = grid->starts[cell + (wraps ? to_edge : to_go)];
        search->column = wraps ? to_edge : 0;
        search->row += !wraps;
    }
}
