// Shortest routes for a disc through a region. A route bends only at the outline's jutting corners,
// so its cost depends on how intricate the region is and not on how large.
#pragma once

#include "base/region.h"

typedef struct {
    Vec2 from, to;
    double reach;  // how near `to` is near enough; 0 to stand on it
    double radius; // of the disc
    Vec2 front;    // the side of `to` that it is best to end on, or zero
} RouteRequest;

// Replaces `route` with the points to pass through, in order. False when there is no way.
bool route_find(Arena *arena, const Region *region, RouteRequest request, Points *route);
