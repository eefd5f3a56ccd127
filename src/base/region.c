#include "base/region.h"

#include <stdlib.h>

// Gaps thinner than this are rounding, not geometry.
static const double HAIR = 0.05;

typedef LIST(double) Cuts;

static bool any_contains(Polygons polygons, Vec2 point) {
    EACH (const Points, polygon, polygons)
        if (polygon_contains(*polygon, point)) return true;
    return false;
}

bool region_contains(const Region *region, Vec2 point) {
    return any_contains(region->fills, point) && !any_contains(region->holes, point);
}

// Notes each share of the way along ab at which a side of the polygons crosses or touches it.
static void find_cuts(Arena *scratch, Cuts *cuts, Vec2 a, Vec2 b, Polygons polygons) {
    const Vec2 run = vec_sub(b, a);
    const double length = vec_length(run);
    EACH (const Points, polygon, polygons) {
        for (int i = 0; i < polygon->count; i++) {
            const Vec2 c = polygon->items[i], d = polygon->items[(i + 1) % polygon->count];
            const double c_side = vec_cross(run, vec_sub(c, a)) / length;
            const double d_side = vec_cross(run, vec_sub(d, a)) / length;
            const bool touches = fabs(c_side) < HAIR;
            if (!touches && c_side * d_side >= 0) continue;
            const Vec2 meeting = touches ? c : vec_lerp(c, d, c_side / (c_side - d_side));
            const double share = vec_dot(vec_sub(meeting, a), run) / (length * length);
            if (share > 0 && share < 1) *LIST_PUSH(scratch, *cuts) = share;
        }
    }
}

static int compare_cuts(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

// Keeps the stretches of ab that have the region on one side only.
static void trace_side(Arena *arena, Arena *scratch, Region *region, Vec2 a, Vec2 b) {
    if (vec_distance(a, b) < HAIR) return;
    Cuts cuts = {0};
    *LIST_PUSH(scratch, cuts) = 1;
    find_cuts(scratch, &cuts, a, b, region->fills);
    find_cuts(scratch, &cuts, a, b, region->holes);
    qsort(cuts.items, (size_t)cuts.count, sizeof(double), compare_cuts);

    const Vec2 normal = vec_unit(vec(a.y - b.y, b.x - a.x));
    Vec2 start = a;
    int open_side = 0; // which side the last stretch had the region on, if it was kept
    EACH (const double, cut, cuts) {
        const Vec2 end = vec_lerp(a, b, *cut), middle = vec_lerp(start, end, 0.5);
        if (vec_distance(start, end) < HAIR) continue;
        const int side = region_contains(region, vec_along(middle, normal, HAIR)) -
                         region_contains(region, vec_along(middle, normal, -HAIR));
        if (side && side == open_side)
            region->edges.items[region->edges.count - 1].b = end;
        else if (side)
            *LIST_PUSH(arena, region->edges) = (Edge){start, end, vec_scale(normal, side)};
        open_side = side;
        start = end;
    }
}

static void trace_polygons(Arena *arena, Region *region, Polygons polygons) {
    Arena scratch = {0};
    EACH (const Points, polygon, polygons) {
        for (int i = 0; i < polygon->count; i++) {
            trace_side(arena, &scratch, region, polygon->items[i],
                       polygon->items[(i + 1) % polygon->count]);
            arena_reset(&scratch);
        }
    }
    arena_free(&scratch);
}

Region region_trace(Arena *arena, Polygons fills, Polygons holes) {
    Region region = {.fills = fills, .holes = holes};
    trace_polygons(arena, &region, fills);
    trace_polygons(arena, &region, holes);
    EACH (const Points, fill, fills) {
        const Rect bounds = polygon_bounds(*fill);
        region.bounds = fill == fills.items ? bounds : rect_union(region.bounds, bounds);
    }
    return region;
}

static bool spans_apart(double a, double b, double c, double d, double margin) {
    return (a + margin < c && a + margin < d && b + margin < c && b + margin < d) ||
           (c + margin < a && c + margin < b && d + margin < a && d + margin < b);
}

bool region_is_clear(const Region *region, Vec2 from, Vec2 to, double radius) {
    const Vec2 run = vec_sub(to, from);
    const double margin = radius * vec_length(run);
    EACH (const Edge, edge, region->edges) {
        if (spans_apart(from.x, to.x, edge->a.x, edge->b.x, radius) ||
            spans_apart(from.y, to.y, edge->a.y, edge->b.y, radius))
            continue;
        const double a_aside = vec_cross(run, vec_sub(edge->a, from)),
                     b_aside = vec_cross(run, vec_sub(edge->b, from));
        if ((a_aside > margin && b_aside > margin) || (a_aside < -margin && b_aside < -margin))
            continue;
        if (segment_gap(from, to, edge->a, edge->b) < radius - HAIR) return false;
    }
    return true;
}

bool region_fits(const Region *region, Vec2 point, double radius) {
    // The second probe is for a point exactly on a seam, which may belong to neither polygon.
    return region_is_clear(region, point, point, radius) &&
           (region_contains(region, point) ||
            region_contains(region, vec_add(point, vec(HAIR, HAIR / 3))));
}

static Vec2 push_off_edges(const Region *region, Vec2 point, double radius) {
    enum { ROUNDS = 3 }; // a corner pushes from two sides
    for (int round = 0; round < ROUNDS; round++) {
        EACH (const Edge, edge, region->edges) {
            const Vec2 touch = segment_nearest(edge->a, edge->b, point);
            const Vec2 away = vec_sub(point, touch);
            if (vec_dot(away, away) >= radius * radius) continue;
            point =
                vec_along(touch, vec_length(away) > HAIR ? vec_unit(away) : edge->inward, radius);
        }
    }
    return point;
}

Vec2 region_nearest(const Region *region, Vec2 point, double radius) {
    if (region_fits(region, point, radius)) return point;
    Vec2 best = point;
    double best_distance = INFINITY;
    EACH (const Edge, edge, region->edges) {
        // Short of the ends, where the disc would straddle the next edge.
        const double margin = fmin(0.5, radius / vec_distance(edge->a, edge->b));
        const Vec2 touch = segment_nearest(vec_lerp(edge->a, edge->b, margin),
                                           vec_lerp(edge->b, edge->a, margin), point);
        const Vec2 beside = vec_along(touch, edge->inward, radius);
        if (vec_distance(beside, point) >= best_distance) continue;
        const Vec2 candidate = push_off_edges(region, beside, radius);
        if (!region_fits(region, candidate, radius)) continue;
        best = candidate;
        best_distance = vec_distance(candidate, point);
    }
    return best;
}

Vec2 region_slide(const Region *region, Vec2 from, Vec2 move, double radius) {
    const int strides = (int)ceil(vec_length(move) / (radius / 2)); // too short to cross an edge
    for (int i = 0; i < strides; i++) {
        const Vec2 next = push_off_edges(region, vec_along(from, move, 1.0 / strides), radius);
        if (!region_fits(region, next, radius)) break;
        from = next;
    }
    return from;
}
