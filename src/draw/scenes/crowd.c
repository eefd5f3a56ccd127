#include "draw/scenes/crowd.h"

#include "art/props/prop.h"
#include "base/route.h"
#include "world/port/walk.h"
#include "world/state/gates.h"

static const double FLOOR_EACH = 26000; // square units
static const double ON_SEAT = 10, ELBOW_ROOM = 34, FADE_SECONDS = 0.4, LONGEST_FRAME = 0.1;
static const Range PACE = {34, 52}, STANDING = {4, 12}, SITTING = {15, 50};
enum { USUAL_MOST = 16, SPOT_LIMIT = 400, TRIES = 12, MOST_EDGES = 900 };

static double roll(Crowd *crowd, Range range) {
    return random_between(&crowd->random, range.low, range.high);
}

// Nobody stands where they would hide someone who matters, or a way out.
static bool is_reserved(const Interior *interior, Vec2 at, double room) {
    EACH (const Person, person, interior->people)
        if (!person->wanders &&
            vec_distance(person->at, at) < room * (person->shop.type && room > ON_SEAT ? 1.8 : 1))
            return true;
    EACH (const Portal, portal, interior->portals)
        if (vec_distance(portal->at, at) < PORTAL_RANGE + room) return true;
    return false;
}

static bool has_room(const Crowd *crowd, const World *world, Vec2 at) {
    EACH (const CrowdSpot, spot, crowd->spots)
        if (vec_distance(spot->at, at) < ELBOW_ROOM / 2) return false;
    return region_fits(&world->port.floor, at, 1.5 * WALKER_RADIUS) &&
           !is_reserved(world->interior, at, ELBOW_ROOM);
}

static void add_standing_room(Crowd *crowd, Vec2 at, Facing facing) {
    *LIST_PUSH(crowd->arena, crowd->spots) = (CrowdSpot){at, facing, .depth = at.y};
}

// A stool faces whatever it is drawn up to.
static Facing facing_from_stool(const World *world, const Structure *stool) {
    Vec2 way = {0, -2 * ELBOW_ROOM};
    EACH (const Structure, other, world->interior->structures) {
        const BuildingType *type = story_building_type(world->story, other->building_type);
        if (!type || (type->art != PROP_TABLE && type->art != PROP_BAR)) continue;
        const double half = type->footprint.width / 2;
        const Vec2 to =
            vec_sub(vec(clamp(stool->at.x, other->at.x - half, other->at.x + half), other->at.y),
                    stool->at);
        if (vec_length(to) < vec_length(way)) way = to;
    }
    return facing_toward(way);
}

static Facing seated_facing(const World *world, const Structure *prop, const BuildingType *type,
                            Seats seats) {
    if (type->art == PROP_STOOL) return facing_from_stool(world, prop);
    return seats.face_away ? FACING_UP : FACING_DOWN;
}

static void add_prop_spots(Crowd *crowd, const World *world, const Structure *prop) {
    const BuildingType *type = story_building_type(world->story, prop->building_type);
    if (!type || !gate_is_open(world, &prop->gate)) return;
    const Seats seats = prop_seats((PropLook){.type = type});
    const bool is_behind_prop = seats.face_away && type->art != PROP_STOOL;
    for (int i = 0; i < seats.count; i++) {
        const Vec2 at = {prop->at.x + (i - (seats.count - 1) / 2.0) * seats.spacing,
                         prop->at.y + (seats.face_away ? 0 : 4)};
        *LIST_PUSH(crowd->arena, crowd->spots) =
            (CrowdSpot){.at = at,
                        .facing = seated_facing(world, prop, type, seats),
                        .is_seat = true,
                        .depth = prop->at.y + (is_behind_prop ? -1 : 1),
                        .is_taken = is_reserved(world->interior, at, ON_SEAT)};
    }
    const Vec2 before = {prop->at.x + type->footprint.width * roll(crowd, (Range){-0.3, 0.3}),
                         prop->at.y + type->footprint.depth / 2 + 12};
    if (!seats.count && type->footprint.width > ELBOW_ROOM && has_room(crowd, world, before))
        add_standing_room(crowd, before, FACING_UP);
}

// Two places that face each other.
static void add_chat(Crowd *crowd, const World *world) {
    const Rect bounds = world->port.floor.bounds;
    const double x = roll(crowd, (Range){bounds.x, bounds.x + bounds.w});
    const double y = roll(crowd, (Range){bounds.y, bounds.y + bounds.h});
    const Vec2 left = {x - 11, y}, right = {x + 11, y + 2};
    if (!region_fits(&world->port.floor, vec(x, y), ELBOW_ROOM) || !has_room(crowd, world, left) ||
        !has_room(crowd, world, right))
        return;
    add_standing_room(crowd, left, FACING_RIGHT);
    add_standing_room(crowd, right, FACING_LEFT);
}

static bool is_deserted(const World *world, const Interior *interior) {
    if (interior->setting == SETTING_WILDERNESS || world->flight.boarded) return true;
    const Culture *culture = story_culture(world->story, interior->culture);
    const bool is_ruined = culture && culture->walls == WALLS_RUINED;
    return is_ruined || interior_is_lonely(interior);
}

static int crowd_size(const World *world) {
    const Interior *interior = interior_as_seen(world);
    if (interior->crowd >= 0) return interior->crowd;
    if (is_deserted(world, interior)) return 0;
    double area = 0;
    EACH (const Room, room, interior->rooms)
        area += polygon_bounds(room->polygon).w * polygon_bounds(room->polygon).h;
    return (int)fmin(USUAL_MOST, area / FLOOR_EACH);
}

// Drab, so that the people who have something to say stand out.
static Figure stranger(Crowd *crowd) {
    Figure figure = figure_from_seed((Look){0}, random_next(&crowd->random));
    figure.look.clothes = color_mix(figure.look.clothes, color_hex(0x555C6C), 0.6);
    return figure;
}

// Those who stand still have room kept for them, but the rest may turn up anywhere.
static bool is_on_someone(const World *world, const CrowdSpot *spot) {
    if (spot->is_exit) return false;
    EACH (const Local, local, world->port.locals)
        if (local->present &&
            vec_distance(local->walker.at, spot->at) < (spot->is_seat ? ON_SEAT : ELBOW_ROOM))
            return true;
    return false;
}

// Whoever stands alone at a chat is joined first. NULL when the places that were tried are taken.
static CrowdSpot *free_spot(Crowd *crowd, const World *world, bool may_leave) {
    CrowdSpot *const first = crowd->spots.items;
    for (int i = 0; i + 1 < crowd->spots.count; i++) {
        const bool is_half_a_chat = !first[i].is_seat && first[i].facing == FACING_RIGHT &&
                                    first[i].is_taken != first[i + 1].is_taken;
        CrowdSpot *other_half = first[i].is_taken ? &first[i + 1] : &first[i];
        if (is_half_a_chat && !is_on_someone(world, other_half)) return other_half;
    }
    for (int i = 0; i < TRIES; i++) {
        CrowdSpot *spot = &first[random_below(&crowd->random, crowd->spots.count)];
        if (spot->is_exit ? may_leave : !spot->is_taken && !is_on_someone(world, spot)) return spot;
    }
    return NULL;
}

static void settle(Crowd *crowd, Bystander *bystander, CrowdSpot *spot) {
    if (bystander->spot) bystander->spot->is_taken = false;
    bystander->spot = spot;
    spot->is_taken = true;
    bystander->wait = roll(crowd, spot->is_seat ? SITTING : STANDING);
}

Crowd crowd_gather(Arena *arena, const World *world) {
    Crowd crowd = {.arena = arena,
                   .random = {hash_text((uint64_t)world->day, world->interior->label)}};
    const int size = crowd_size(world);
    EACH (const Portal, portal, world->interior->portals)
        *LIST_PUSH(arena, crowd.spots) =
            (CrowdSpot){portal->at, .is_exit = true, .depth = portal->at.y};
    EACH (const Structure, prop, world->interior->structures)
        if (crowd.spots.count < SPOT_LIMIT) add_prop_spots(&crowd, world, prop);
    for (int i = 0; i < 2 * size; i++) add_chat(&crowd, world);
    for (int i = 0; i < size; i++) {
        CrowdSpot *spot = free_spot(&crowd, world, false);
        if (!spot) continue;
        Bystander *bystander = LIST_PUSH(arena, crowd.bystanders);
        *bystander = (Bystander){.figure = stranger(&crowd), .walker.at = spot->at, .opacity = 1};
        bystander->pace = roll(&crowd, PACE);
        settle(&crowd, bystander, spot);
        bystander->wait *= roll(&crowd, (Range){-0.3, 1});
    }
    return crowd;
}

bool bystander_has_arrived(const Bystander *bystander) {
    return bystander->leg >= bystander->route.count;
}

const CrowdSpot *crowd_seat_at(const Crowd *crowd, Vec2 at) {
    EACH (const CrowdSpot, spot, crowd->spots)
        if (spot->is_seat && vec_distance(spot->at, at) < ON_SEAT) return spot;
    return NULL;
}

// A seat is solid, so the way to or from one ends with a step off the floor.
static void set_out(Crowd *crowd, const World *world, Bystander *bystander) {
    const Region *floor = &world->port.floor;
    CrowdSpot *spot = free_spot(crowd, world, !bystander->spot->is_exit);
    bystander->wait = roll(crowd, STANDING);
    if (!spot) return;
    const Vec2 start = region_nearest(floor, bystander->walker.at, WALKER_RADIUS);
    const RouteRequest request = {start, region_nearest(floor, spot->at, WALKER_RADIUS),
                                  .radius = WALKER_RADIUS};
    bystander->leg = 0;
    if (!route_find(crowd->arena, floor, request, &bystander->route)) {
        bystander->route.count = 0;
        return;
    }
    *LIST_INSERT(crowd->arena, bystander->route, 0) = start;
    *LIST_PUSH(crowd->arena, bystander->route) = spot->at;
    settle(crowd, bystander, spot);
}

static bool is_in_the_way(const World *world, Vec2 at) {
    return vec_distance(at, world->port.walker.at) < ELBOW_ROOM;
}

static void walk_on(Bystander *bystander, double seconds) {
    const Vec2 way = vec_sub(bystander->route.items[bystander->leg], bystander->walker.at);
    if (vec_length(way) <= bystander->pace * seconds) bystander->leg++;
    if (vec_length(way) > 0 && seconds > 0)
        walker_move(&bystander->walker,
                    vec_add(bystander->walker.at, vec_limit(way, bystander->pace * seconds)));
    bystander->opacity = fmin(1, bystander->opacity + seconds / FADE_SECONDS);
}

void crowd_update(Crowd *crowd, const World *world, double seconds) {
    // Finding a way is dear: one is found in a frame, and none on the most intricate floors.
    bool may_set_out = world->port.floor.edges.count < MOST_EDGES;
    seconds = fmin(seconds, LONGEST_FRAME);
    EACH (Bystander, bystander, crowd->bystanders) {
        if (!bystander_has_arrived(bystander)) {
            walk_on(bystander, seconds);
            continue;
        }
        bystander->wait -= seconds;
        // Anyone who is standing makes way for the pilot.
        if (!bystander->spot->is_seat && !bystander->spot->is_exit &&
            is_in_the_way(world, bystander->walker.at))
            bystander->wait = 0;
        if (is_on_someone(world, bystander->spot)) bystander->wait = 0;
        if (bystander->spot->is_exit)
            bystander->opacity = fmax(0, bystander->opacity - seconds / FADE_SECONDS);
        if (bystander->wait > 0 || !may_set_out) continue;
        may_set_out = false;
        if (bystander->spot->is_exit) bystander->figure = stranger(crowd);
        set_out(crowd, world, bystander);
    }
}
