// Finds a spot for each person who was given none.
#include <math.h>

#include "base/random.h"
#include "base/route.h"
#include "story/link/steps.h"

enum { SPOTS_TRIED = 120, ROUTES_TRIED = 6 };
static const double ELBOW_ROOM = 16, ENOUGH_SPACE = 90, PULL_OF_THE_MIDDLE = 0.2, SAME_SPOT = 24;

typedef struct {
    Reader *reader;
    const Story *story;
    const Interior *interior;
    Arena scratch;
    Polygons solids;
    uint64_t floor_hash; // of those, the rooms and the spawn
    Region floor;        // traced when it is first needed
    Points taken;
} Placing;

static double space_at(const Placing *placing, Vec2 at) {
    double space = ENOUGH_SPACE;
    EACH (const Vec2, other, placing->taken) space = fmin(space, vec_distance(*other, at));
    return space;
}

static void survey_floor(Placing *placing) {
    EACH (const Structure, prop, placing->interior->structures) {
        const BuildingType *type = story_building_type(placing->story, prop->building_type);
        if (type && type->footprint.depth > 0 && type->footprint.width > 0)
            *LIST_PUSH(&placing->scratch, placing->solids) =
                polygon_from_rect(&placing->scratch, rect_around(prop->at, type->footprint.width,
                                                                 type->footprint.depth));
    }
    uint64_t hash = HASH_REALS(0, placing->interior->spawn.x, placing->interior->spawn.y,
                               placing->solids.count);
    EACH (const Points, solid, placing->solids) hash = HASH_ITEMS(hash, *solid);
    EACH (const Room, room, placing->interior->rooms) hash = HASH_ITEMS(hash, room->polygon);
    placing->floor_hash = hash;
}

static void trace_floor(Placing *placing) {
    if (placing->floor.edges.count) return;
    placing->floor = region_trace(
        &placing->scratch, interior_floor(&placing->scratch, placing->interior), placing->solids);
}

static bool can_be_walked_to(Placing *placing, Vec2 at) {
    const Vec2 start = region_nearest(&placing->floor, placing->interior->spawn, WALKER_RADIUS);
    return route_find(&placing->scratch, &placing->floor,
                      (RouteRequest){start, at, .radius = WALKER_RADIUS}, &(Points){0});
}

// Clear of others, near the middle, and with nothing just in front to hide them.
static Vec2 best_spot(const Placing *placing, const Room *room, Random *random) {
    const Rect bounds = polygon_bounds(room->polygon);
    Vec2 best = rect_center(bounds);
    double best_score = -INFINITY;
    for (int i = 0; i < SPOTS_TRIED; i++) {
        const double x = round(random_between(random, bounds.x, bounds.x + bounds.w));
        const Vec2 at = {x, round(random_between(random, bounds.y, bounds.y + bounds.h))};
        const double score =
            space_at(placing, at) - PULL_OF_THE_MIDDLE * vec_distance(at, rect_center(bounds));
        if (score <= best_score || !polygon_contains(room->polygon, at) ||
            !region_fits(&placing->floor, at, ELBOW_ROOM) ||
            !region_fits(&placing->floor, vec(at.x, at.y + ELBOW_ROOM), ELBOW_ROOM))
            continue;
        best = at;
        best_score = score;
    }
    return region_nearest(&placing->floor, best, WALKER_RADIUS);
}

// The best that is free, of those that they may use; or NULL.
static const Standpoint *free_standpoint(const Placing *placing, const Room *room,
                                         StandpointUse best) {
    for (int use = (int)best; use >= STANDPOINT_OPEN; use--)
        EACH (const Standpoint, point, room->standpoints)
            if ((int)point->use == use && space_at(placing, point->at) >= SAME_SPOT) return point;
    return NULL;
}

// Only someone who belongs in a room goes behind its counter.
static StandpointUse use_for(const Person *person, bool is_at_home) {
    if (person_keeps_counter(person)) return STANDPOINT_KEEPER;
    return is_at_home && !person->prop.art && !person->wanders ? STANDPOINT_STAFF : STANDPOINT_OPEN;
}

// Takes each spot that it tries, of which the last is theirs.
static void try_spots(Placing *placing, const Room *room, const Person *person) {
    trace_floor(placing);
    Random random = {hash_text(0, person->id)};
    for (int tries = 1;; tries++) {
        const Vec2 at = best_spot(placing, room, &random);
        *LIST_PUSH(&placing->scratch, placing->taken) = at;
        if (tries == ROUTES_TRIED || can_be_walked_to(placing, at)) return;
    }
}

static void try_remembered_spots(Placing *placing, const Room *room, const Person *person) {
    const uint64_t key = HASH_ITEMS(hash_text(placing->floor_hash, person->id), room->polygon);
    MemoEntry *entry = memo_entry(placing->reader->memo, HASH_ITEMS(key, placing->taken));
    if (entry->result) {
        placing->taken = *(const Points *)entry->result;
        LIST_UNSHARE(&placing->scratch, placing->taken);
        return;
    }
    try_spots(placing, room, person);
    Points taken = placing->taken;
    LIST_UNSHARE(&entry->arena, taken);
    entry->result = arena_copy(&entry->arena, &taken, sizeof taken);
}

static void take_spot(Placing *placing, const Room *room, const Person *person, bool is_at_home) {
    const Standpoint *point = free_standpoint(placing, room, use_for(person, is_at_home));
    const int64_t props = placing->interior->structures.count + placing->interior->rooms.count;
    if (point || room->polygon.count < 3 ||
        !reader_afford(placing->reader, 16 * props * props + 4 * props * SPOTS_TRIED,
                       person->where))
        *LIST_PUSH(&placing->scratch, placing->taken) =
            point ? point->at : placing->interior->spawn;
    else if (placing->reader->memo)
        try_remembered_spots(placing, room, person);
    else
        try_spots(placing, room, person);
}

static Vec2 place(Placing *placing, const char *room_name, const Person *person, bool is_at_home) {
    const Interior *interior = placing->interior;
    const Room *room = interior_expect_room(placing->reader, interior, room_name, person->where);
    take_spot(placing, room ? room : interior_main_room(interior), person, is_at_home);
    return placing->taken.items[placing->taken.count - 1];
}

static Vec2 on_floor(Placing *placing, Vec2 at) {
    Memo *memo = placing->reader->memo;
    MemoEntry *entry = memo ? memo_entry(memo, HASH_REALS(placing->floor_hash, at.x, at.y)) : NULL;
    if (entry && entry->result) return *(const Vec2 *)entry->result;
    trace_floor(placing);
    const Vec2 nearest = region_nearest(&placing->floor, at, WALKER_RADIUS);
    if (entry) entry->result = arena_copy(&entry->arena, &nearest, sizeof nearest);
    return nearest;
}

static void note_those_placed(Placing *placing) {
    EACH (const Portal, portal, placing->interior->portals)
        *LIST_PUSH(&placing->scratch, placing->taken) = portal->at;
    EACH (const Person, person, placing->interior->people) {
        if (person->is_placed) *LIST_PUSH(&placing->scratch, placing->taken) = person->at;
        EACH (const Post, post, person->posts)
            if (post->is_placed) *LIST_PUSH(&placing->scratch, placing->taken) = post->at;
    }
}

void link_standing_room(Reader *reader, const Story *story, Interior *interior) {
    if (!interior->rooms.count) return;
    Placing placing = {reader, story, interior};
    survey_floor(&placing);
    note_those_placed(&placing);
    EACH (Person, person, interior->people) {
        EACH (Post, post, person->posts)
            post->at = post->is_placed ? on_floor(&placing, post->at)
                                       : place(&placing, post->room, person, post->is_home);
        if (person->original)
            person->at = person->posts.count ? person->posts.items[0].at : interior->spawn;
        else if (!person->is_placed)
            person->at = place(&placing, person->room, person, true);
    }
    arena_free(&placing.scratch);
}
