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
    Region floor; // traced when it is first needed
    Points taken;
} Placing;

static double space_at(const Placing *placing, Vec2 at) {
    double space = ENOUGH_SPACE;
    EACH (const Vec2, other, placing->taken) space = fmin(space, vec_distance(*other, at));
    return space;
}

static void trace_floor(Placing *placing) {
    Polygons solids = {0};
    EACH (const Structure, prop, placing->interior->structures) {
        const BuildingType *type = story_building_type(placing->story, prop->building_type);
        if (type && type->footprint.depth > 0 && type->footprint.width > 0)
            *LIST_PUSH(&placing->scratch, solids) =
                polygon_from_rect(&placing->scratch, rect_around(prop->at, type->footprint.width,
                                                                 type->footprint.depth));
    }
    placing->floor = region_trace(&placing->scratch,
                                  interior_floor(&placing->scratch, placing->interior), solids);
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

static Vec2 find_spot(Placing *placing, const Room *room, const Person *person, bool is_at_home) {
    const Standpoint *point = free_standpoint(placing, room, use_for(person, is_at_home));
    if (point) return point->at;
    const int64_t props = placing->interior->structures.count + placing->interior->rooms.count;
    if (room->polygon.count < 3 ||
        !reader_afford(placing->reader, 16 * props * props + 4 * props * SPOTS_TRIED,
                       person->where))
        return placing->interior->spawn;
    if (!placing->floor.edges.count) trace_floor(placing);
    Random random = {hash_text(0, person->id)};
    Vec2 at = best_spot(placing, room, &random);
    for (int i = 1; i < ROUTES_TRIED && !can_be_walked_to(placing, at); i++) {
        *LIST_PUSH(&placing->scratch, placing->taken) = at;
        at = best_spot(placing, room, &random);
    }
    return at;
}

static Vec2 place(Placing *placing, const char *room_name, const Person *person, bool is_at_home) {
    const Interior *interior = placing->interior;
    const Room *room = interior_expect_room(placing->reader, interior, room_name, person->where);
    const Vec2 at =
        find_spot(placing, room ? room : interior_main_room(interior), person, is_at_home);
    *LIST_PUSH(&placing->scratch, placing->taken) = at;
    return at;
}

static Vec2 on_floor(Placing *placing, Vec2 at) {
    if (!placing->floor.edges.count) trace_floor(placing);
    return region_nearest(&placing->floor, at, WALKER_RADIUS);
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
