// A region is the union of some polygons, less some holes. Polygons that share an edge join up.
// It borrows the polygons; all else lives in the arena that it was traced with.
#pragma once

#include "base/geometry.h"

typedef LIST(Points) Polygons;

// A piece of the outline. The region lies on the `inward` side.
typedef struct {
    Vec2 a, b, inward;
} Edge;

typedef struct {
    Polygons fills, holes;
    LIST(Edge) edges; // in no particular order
    Rect bounds;
} Region;

Region region_trace(Arena *arena, Polygons fills, Polygons holes);

// Needs only `fills` and `holes`, so it works before tracing.
bool region_contains(const Region *region, Vec2 point);
// Whether a disc can slide from a point inside to `to` without touching the outline.
bool region_is_clear(const Region *region, Vec2 from, Vec2 to, double radius);
// Whether a disc fits at `point`.
bool region_fits(const Region *region, Vec2 point, double radius);
// The nearest place where a disc fits, or `point` when it fits nowhere.
Vec2 region_nearest(const Region *region, Vec2 point, double radius);
// Where a disc ends up when it moves by `move`, sliding along any edge in its way.
Vec2 region_slide(const Region *region, Vec2 from, Vec2 move, double radius);
