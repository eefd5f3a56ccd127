#include "world/port/departure.h"

#include "base/route.h"
#include "world/port/walk.h"
#include "world/state/flags.h"
#include "world/state/gates.h"

static const double PACE = 1.3; // units a step
static const double ARRIVED = 0.01, FADE_DISTANCE = 24;

bool departure_is_due(const World *world, const Person *person) {
    if (!gate_is_open(world, &person->whereabouts)) return true;
    return person->depart_flag && (flag_is_set(world, person->depart_flag) ||
                                   texts_has(world->plot.departures, person->depart_flag));
}

// Nearest to their post, and not to where they have got to, so that they never change their mind.
const Portal *departure_portal(const Interior *interior, const Person *person) {
    const Portal *nearest = interior->portals.items;
    EACH (const Portal, portal, interior->portals)
        if (vec_distance(portal->at, person->at) < vec_distance(nearest->at, person->at))
            nearest = portal;
    return nearest;
}

bool local_head_for(const World *world, Local *local, Vec2 to) {
    const Region *floor = &world->port.floor;
    const RouteRequest request = {.from = region_nearest(floor, local->walker.at, WALKER_RADIUS),
                                  .to = region_nearest(floor, to, WALKER_RADIUS),
                                  .radius = WALKER_RADIUS};
    Arena scratch = {0};
    Points route = {0};
    const bool is_open = route_find(&scratch, floor, request, &route);
    for (int i = 0; is_open && i < route.count; i++) {
        if (vec_distance(route.items[i], local->walker.at) <= ARRIVED) continue;
        local->goal = route.items[i];
        break;
    }
    arena_free(&scratch);
    return is_open;
}

static void pick_next_corner(const World *world, Local *local) {
    local->goal = local->walker.at;
    if (!local_head_for(world, local, departure_portal(world->interior, local->person)->at))
        local_head_for(world, local, world->interior->portals.items->at);
}

void departure_begin(const World *world, Local *local) {
    if (local->person->prop.art) return; // a thing has no legs
    local->wait = 0;
    pick_next_corner(world, local);
}

// A wanderer whose gate closed in mid-stroll has a goal too, but with a rest to follow it.
bool departure_is_under_way(const World *world, const Local *local) {
    return !local->present && local->wait == 0 &&
           vec_distance(local->walker.at, local->goal) > ARRIVED &&
           departure_is_due(world, local->person);
}

void departure_step(const World *world, Local *local) {
    const Vec2 way = vec_sub(local->goal, local->walker.at);
    const bool arrives = vec_length(way) <= PACE + 2 * ARRIVED;
    walker_move(&local->walker,
                arrives ? local->goal : vec_add(local->walker.at, vec_limit(way, PACE)));
    if (arrives) pick_next_corner(world, local);
}

double departure_fade(const World *world, const Local *local) {
    EACH (const Portal, portal, world->interior->portals)
        if (vec_distance(portal->at, local->goal) <= 2 * WALKER_RADIUS)
            return fmax(0, 1 - vec_distance(local->walker.at, local->goal) / FADE_DISTANCE);
    return 0;
}
