#include "world/port/visits.h"

#include "base/route.h"
#include "world/port/walk.h"
#include "world/state/doors.h"
#include "world/state/gates.h"

enum { DEALING = 14 * STEPS_PER_SECOND, MOST_LINGERING = 20 * STEPS_PER_SECOND };
static const double PACE = 1.3, COUNTER_REACH = 55;
static const double WINDING = 1.3; // how much longer than the straight line an unseen walk is

typedef struct {
    const Interior *interior;
    const Person *person;
} Trader;

// Whoever deals in commodities, or else whoever keeps any shop.
static Trader find_trader(const World *world, const Site *site) {
    Trader found = {0};
    EACH (const Interior, interior, site->interiors) {
        EACH (const Person, person, interior->people) {
            if (!person->shop.type || !gate_is_open(world, &person->gate) ||
                !gate_is_open(world, &person->whereabouts))
                continue;
            if (person->shop.type == SHOP_COMMODITIES) return (Trader){interior, person};
            if (!found.person) found = (Trader){interior, person};
        }
    }
    return found;
}

// To a sibling that is off the direct way, and from which the ship can still be reached.
static DoorRoute scenic_way(const Site *site, const Interior *here) {
    const DoorRoute direct = site_way(NULL, site, here, NULL);
    EACH (const Portal, portal, here->portals)
        EACH (const Link, link, portal->leads_to)
            if (!text_equal(link->id, direct.into) &&
                site_way(NULL, site, site_interior(site, link->id), NULL).portal)
                return (DoorRoute){portal, link->id};
    return (DoorRoute){0};
}

static VisitLeg direct_leg(const Visit *visit, DoorRoute way) {
    if (way.into) return LEG_THROUGH;
    return visit->has_dealt ? LEG_TO_SHIP : LEG_TO_TRADER;
}

static Vec2 leg_end(const Visit *visit, DoorRoute way, const Person *trader) {
    if (way.portal) return way.portal->at;
    return trader && !visit->has_dealt ? trader->at : visit->start;
}

static void plan_leg(const World *world, Vessel *vessel, const Site *site, Vec2 start) {
    Visit *visit = &vessel->errand.visit;
    const Interior *here = site_interior(site, visit->interior);
    if (!here) return;
    const Trader trader = visit->has_dealt ? (Trader){0} : find_trader(world, site);
    DoorRoute way = trader.person && trader.interior != here
                        ? site_way(NULL, site, here, trader.interior->id)
                        : (DoorRoute){0};
    visit->has_dealt |= trader.interior != here && !way.portal;
    if (visit->has_dealt && !visit->has_toured && vessel->pilot &&
        vessel->pilot->departure == DEPARTURE_TOUR)
        way = scenic_way(site, here);
    const bool is_detour = visit->has_dealt && way.portal;
    visit->has_toured |= visit->has_dealt;
    if (visit->has_dealt && !way.portal) way = site_way(NULL, site, here, NULL);

    visit->leg = is_detour ? LEG_DETOUR : direct_leg(visit, way);
    visit->next = way.into;
    visit->waited = 0;
    visit->start = start;
    visit->end = leg_end(visit, way, trader.person);
    visit->walked = 0;
    visit->routed_for = 0;
}

static void come_in(const World *world, Vessel *vessel, const Site *site,
                    const Interior *interior) {
    Visit *visit = &vessel->errand.visit;
    const Portal *portal = interior_portal_to(interior, visit->interior);
    const bool has_come_to_look = visit->leg == LEG_DETOUR;
    visit->interior = interior->id;
    plan_leg(world, vessel, site, (portal ? portal : interior->portals.items)->at);
    if (!has_come_to_look) return;
    visit->leg = LEG_TO_SIGHTS;
    visit->end = rect_center(polygon_bounds(interior->rooms.items[0].polygon));
}

void visit_begin(World *world, Vessel *vessel) {
    const Site *site = system_site(world->system, vessel->errand.site);
    vessel->errand.visit = (Visit){.route = vessel->errand.visit.route};
    // Two of a kind would be the same person twice, so the second stays aboard.
    EACH (const Vessel, other, world->flight.vessels)
        if (other->plan == vessel->plan && other->errand.visit.interior) return;
    if (site->interiors.count) come_in(world, vessel, site, site_dock(site));
}

static bool is_seen(const World *world, const Vessel *vessel) {
    const Errand *errand = &vessel->errand;
    if (!world_is_in_port(world) || vessel->gone || errand->task != TASK_ASHORE) return false;
    return text_equal(errand->site, world->place.site) &&
           text_equal(errand->visit.interior, world->place.interior);
}

static void find_route(const World *world, Vessel *vessel) {
    Visit *visit = &vessel->errand.visit;
    const uint64_t floor = hash_number(world->port.solids, 1) | 1;
    if (visit->routed_for == floor) return;
    const Person *trader =
        visit->leg == LEG_TO_TRADER ? find_trader(world, world->site).person : NULL;
    const RouteRequest request = {region_nearest(&world->port.floor, visit->start, WALKER_RADIUS),
                                  visit->end, trader ? COUNTER_REACH : 0, WALKER_RADIUS,
                                  trader ? facing_way(trader->facing) : vec(0, 0)};
    route_find(&vessel->arena, &world->port.floor, request, &visit->route);
    *LIST_INSERT(&vessel->arena, visit->route, 0) = request.from;
    visit->routed_for = floor;
}

// Where that distance along the route is. `distance` becomes what is left past its end.
static Vec2 along_route(Points route, double *distance) {
    for (int i = 1; i < route.count; i++) {
        const double length = vec_distance(route.items[i - 1], route.items[i]);
        if (*distance < length) {
            const double share = *distance / length;
            *distance = -1;
            return vec_lerp(route.items[i - 1], route.items[i], share);
        }
        *distance -= length;
    }
    return route.items[route.count - 1];
}

// The player has targeted this visitor, and is either walking or near enough to talk.
static bool is_awaited(const World *world, const Vessel *vessel, Vec2 at) {
    if (!text_equal(world->target.id, vessel->plan->key)) return false;
    return world->port.route.count || vec_distance(at, world->port.walker.at) <= TALK_RANGE;
}

bool visit_step(World *world, Vessel *vessel, const Site *site) {
    Visit *visit = &vessel->errand.visit;
    if (!site_interior(site, visit->interior)) return vessel->errand.steps < DEALING;
    double past = visit->walked - WINDING * vec_distance(visit->start, visit->end);
    Vec2 at = visit->end;
    if (is_seen(world, vessel)) {
        find_route(world, vessel);
        past = visit->walked;
        at = along_route(visit->route, &past);
        if (is_awaited(world, vessel, at) && visit->lingered < MOST_LINGERING)
            return ++visit->lingered;
    }
    if (past < 0) {
        visit->walked += PACE;
    } else if ((visit->leg == LEG_THROUGH || visit->leg == LEG_DETOUR) &&
               site_interior(site, visit->next)) {
        come_in(world, vessel, site, site_interior(site, visit->next));
    } else if (visit->leg != LEG_TO_TRADER && visit->leg != LEG_TO_SIGHTS) {
        return false;
    } else if (++visit->waited > DEALING) {
        visit->has_dealt = true;
        if (vessel->plan->routine == ROUTINE_MINER) vessel->ship.hold.count = 0;
        plan_leg(world, vessel, site, at);
    }
    return true;
}

static Walker walker_of(const World *world, const Vessel *vessel) {
    const Visit *visit = &vessel->errand.visit;
    double past = visit->walked;
    const Vec2 at = along_route(visit->route, &past);
    const bool has_arrived = past >= 0;
    if (has_arrived)
        return (Walker){.at = at, .facing = facing_toward(vec_sub(visit->end, at)), .before = at};

    const Vec2 before = along_route(visit->route, &(double){fmax(0, visit->walked - PACE)});
    const Facing facing = facing_toward(vec_sub(at, before));
    const bool is_lingering = visit->lingered && visit->lingered < MOST_LINGERING;
    if (is_lingering && is_awaited(world, vessel, at))
        return (Walker){.at = at, .facing = facing, .before = at};
    return (Walker){.at = at, .facing = facing, .before = before, .stride = visit->walked};
}

void visits_show(World *world) {
    Port *port = &world->port;
    if (!world->interior) return;
    port->locals.count = world->interior->people.count;
    EACH (Vessel, vessel, world->flight.vessels) {
        if (!is_seen(world, vessel)) continue;
        find_route(world, vessel);
        *LIST_PUSH(&world->arena, port->locals) = (Local){
            .id = vessel->plan->key,
            .walker = walker_of(world, vessel),
            .person = &vessel->plan->ashore,
            .present = true,
        };
    }
}
