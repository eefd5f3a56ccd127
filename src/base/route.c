#include "base/route.h"

typedef struct {
    Vec2 at;
    double cost;    // of the best known way here
    double penalty; // for ending here
    int previous;
    bool is_goal, settled;
} Stop;

typedef LIST(Stop) Stops;

static void add_stop(Arena *scratch, Stops *stops, Stop stop) {
    stop.cost = stops->count ? (double)INFINITY : 0;
    *LIST_PUSH(scratch, *stops) = stop;
}

// A stop just off the end of an edge, if the region carries on around that end.
static void add_corner(Arena *scratch, Stops *stops, const Region *region, Edge edge,
                       double radius) {
    const Vec2 onward = vec_unit(vec_sub(edge.b, edge.a));
    const Vec2 behind = vec_along(vec_add(edge.b, onward), edge.inward, -0.01);
    if (!region_contains(region, behind)) return;
    const Vec2 at = vec_along(edge.b, vec_add(onward, edge.inward), radius + 0.5);
    EACH (const Stop, stop, *stops)
        if (vec_distance(stop->at, at) < 0.1) return;
    if (region_fits(region, at, radius)) add_stop(scratch, stops, (Stop){.at = at});
}

// Rings of goals around the destination, so that one behind a barrier is met across it.
static void add_goals(Arena *scratch, Stops *stops, const Region *region, RouteRequest request) {
    enum { SPOKES = 24 };
    static const double rings[] = {0.6, 0.8, 0.96}; // shares of the reach
    add_stop(scratch, stops, (Stop){.at = region_nearest(region, request.to, request.radius)});
    Stop *center = &stops->items[stops->count - 1];
    center->is_goal = request.reach <= 0 || vec_distance(center->at, request.to) < request.reach;
    center->penalty = 10 * request.reach;
    for (int ring = 0; ring < COUNT_OF(rings) && request.reach > 0; ring++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            const Vec2 side = vec_from_heading(360.0 * spoke / SPOKES);
            const Vec2 at = vec_along(request.to, side, request.reach * rings[ring]);
            const double aside = vec_length(request.front) - vec_dot(side, request.front);
            if (region_fits(region, at, request.radius))
                add_stop(scratch, stops,
                         (Stop){.at = at,
                                .is_goal = true,
                                .penalty = (0.4 * ring + 1.5 * aside) * request.reach});
        }
    }
}

static int most_promising(Stops stops, RouteRequest request) {
    int best = -1;
    double best_estimate = INFINITY;
    for (int i = 0; i < stops.count; i++) {
        const Stop *stop = &stops.items[i];
        const double left = fmax(0, vec_distance(stop->at, request.to) - request.reach);
        const double estimate = stop->cost + stop->penalty + left;
        if (!stop->settled && estimate < best_estimate) {
            best = i;
            best_estimate = estimate;
        }
    }
    return best;
}

// A* from the first stop. Returns the goal that it reached, or -1.
static int search(Stops stops, const Region *region, RouteRequest request) {
    for (;;) {
        const int at = most_promising(stops, request);
        if (at < 0 || stops.items[at].is_goal) return at;
        Stop *here = &stops.items[at];
        here->settled = true;
        EACH (Stop, next, stops) {
            const double cost = here->cost + vec_distance(here->at, next->at);
            if (next->settled || cost >= next->cost) continue;
            if (!region_is_clear(region, here->at, next->at, request.radius)) continue;
            next->cost = cost;
            next->previous = at;
        }
    }
}

bool route_find(Arena *arena, const Region *region, RouteRequest request, Points *route) {
    Arena scratch = {0};
    Stops stops = {0};
    add_stop(&scratch, &stops, (Stop){.at = request.from});
    EACH (const Edge, edge, region->edges) {
        add_corner(&scratch, &stops, region, *edge, request.radius);
        add_corner(&scratch, &stops, region, (Edge){edge->b, edge->a, edge->inward},
                   request.radius);
    }
    add_goals(&scratch, &stops, region, request);

    const int goal = search(stops, region, request);
    route->count = 0;
    for (int at = goal; at > 0; at = stops.items[at].previous)
        *LIST_INSERT(arena, *route, 0) = stops.items[at].at;
    arena_free(&scratch);
    return goal >= 0;
}
