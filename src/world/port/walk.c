#include "world/port/walk.h"

#include "base/route.h"
#include "world/port/locals.h"
#include "world/state/cast.h"
#include "world/state/contacts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"

// Empty unless it is here and solid.
static Rect footprint_of(const World *world, const Structure *structure) {
    const BuildingType *type = story_building_type(world->story, structure->building_type);
    if (!type || type->footprint.depth <= 0 || !gate_is_open(world, &structure->gate))
        return (Rect){0};
    return rect_around(structure->at, type->footprint.width, type->footprint.depth);
}

static uint64_t solids_hash(const World *world) {
    uint64_t hash = 0;
    EACH (const Structure, structure, world->interior->structures)
        hash = hash_number(hash, footprint_of(world, structure).w > 0);
    return hash;
}

void walk_bind(World *world) {
    Port *port = &world->port;
    arena_reset(&port->floor_arena);
    port->floor = (Region){0};
    if (!world->interior) return;
    Polygons solids = {0};
    EACH (const Structure, structure, world->interior->structures) {
        const Rect footprint = footprint_of(world, structure);
        if (footprint.w > 0)
            *LIST_PUSH(&port->floor_arena, solids) =
                polygon_from_rect(&port->floor_arena, footprint);
    }
    port->floor = region_trace(&port->floor_arena,
                               interior_floor(&port->floor_arena, world->interior), solids);
    port->solids = solids_hash(world);
    port->walker.at = port->walker.before =
        region_nearest(&port->floor, port->walker.at, WALKER_RADIUS);
}

void walk_refresh(World *world) {
    if (!world->interior || solids_hash(world) == world->port.solids) return;
    world->port.route.count = 0;
    walk_bind(world);
    locals_bind(world);
}

Facing facing_toward(Vec2 way) {
    if (fabs(way.x) >= 0.9 * fabs(way.y)) return way.x < 0 ? FACING_LEFT : FACING_RIGHT;
    return way.y < 0 ? FACING_UP : FACING_DOWN;
}

Vec2 facing_way(Facing facing) {
    static const Vec2 ways[] = {[FACING_DOWN] = {0, 1},
                                [FACING_UP] = {0, -1},
                                [FACING_LEFT] = {-1, 0},
                                [FACING_RIGHT] = {1, 0}};
    return ways[facing];
}

void walker_move(Walker *walker, Vec2 to) {
    const Vec2 way = vec_sub(to, walker->at);
    const bool moves = vec_length(way) > 0.01;
    walker->before = walker->at;
    walker->at = to;
    walker->stride = moves ? walker->stride + vec_length(way) : 0;
    if (moves) walker->facing = facing_toward(way);
}

// Where a step along the route ends. Points that it passes come off the route.
static Vec2 follow_route(Port *port, double pace) {
    Vec2 at = port->walker.at;
    while (port->route.count && pace > 0) {
        const Vec2 way = vec_sub(port->route.items[0], at), move = vec_limit(way, pace);
        const Vec2 reached = region_slide(&port->floor, at, move, WALKER_RADIUS);
        const bool blocked = vec_distance(reached, at) < vec_length(move) / 4;
        if (blocked)
            port->route.count = 0;
        else if (vec_length(way) <= pace)
            LIST_REMOVE(port->route, port->route.items);
        pace -= vec_length(way);
        at = reached;
    }
    return at;
}

void walk_step(World *world) {
    Port *port = &world->port;
    const double pace = world->story->walking_speed;
    const Vec2 push = vec_limit(world->helm.walk, 1);
    if (vec_length(push) > 0) {
        port->route.count = 0;
        walker_move(&port->walker, region_slide(&port->floor, port->walker.at,
                                                vec_scale(push, pace), WALKER_RADIUS));
        port->walker.facing = facing_toward(push);
        const Local *near = locals_nearest_in_range(world);
        if (near && !cast_is_following(world, near->id))
            target_set(world, (Target){TARGET_PERSON, near->id});
    } else {
        walker_move(&port->walker, follow_route(port, pace));
    }
    if (port->walker.stride > 0) game_flag_set(world, FLAG_WALKED_INTERIOR);
}

static bool find_route(const World *world, Command command, Arena *arena, Points *route) {
    RouteRequest request = {
        .from = world->port.walker.at, .to = command.point, .radius = WALKER_RADIUS};
    if (command.kind == COMMAND_WALK_TO_PERSON) {
        const Contact contact = contact_find(world, (Target){TARGET_PERSON, command.id});
        if (!contact.name) return false;
        request.to = contact.at;
        request.reach = TALK_RANGE;
        if (!contact.local->person->wanders &&
            vec_distance(contact.at, cast_post(world, contact.local->person)) < 1)
            request.front = facing_way(contact.local->person->facing);
    }
    if (vec_distance(request.from, request.to) >= request.reach)
        return route_find(arena, &world->port.floor, request, route);
    route->count = 0;
    return true;
}

Refusal walk_check(const World *world, Command command) {
    Arena scratch = {0};
    const bool found = find_route(world, command, &scratch, &(Points){0});
    arena_free(&scratch);
    return refuse_if(!found, REFUSAL_NO_WAY);
}

void walk_run(World *world, Command command) {
    find_route(world, command, &world->arena, &world->port.route);
    if (command.kind == COMMAND_WALK_TO_PERSON)
        target_set(world, (Target){TARGET_PERSON, command.id});
    else
        target_set(world, (Target){TARGET_PERSON});
}

const Portal *walk_portal(const World *world) {
    const Portal *nearest = NULL;
    double range = PORTAL_RANGE;
    EACH (const Portal, portal, world->interior->portals) {
        const double distance = vec_distance(portal->at, world->port.walker.at);
        if (distance > range) continue;
        if (nearest && distance == range && !gate_is_open(world, &portal->gate)) continue;
        nearest = portal;
        range = distance;
    }
    return nearest;
}

Texts walk_ways_out(Arena *arena, const World *world) {
    const Portal *portal = walk_portal(world);
    Texts ways = {0};
    if (!portal) return ways;
    EACH (const Link, link, portal->leads_to) *LIST_PUSH(arena, ways) = link->id;
    if (portal->to_ship) *LIST_PUSH(arena, ways) = NULL;
    return ways;
}
