#include "world/port/locals.h"

#include "world/port/company.h"
#include "world/port/departure.h"
#include "world/port/visits.h"
#include "world/port/walk.h"
#include "world/state/cast.h"
#include "world/state/gates.h"
#include "world/state/inbox.h"

static const double STROLL_PACE = 0.7;
static const Range REST_STEPS = {90, 360};

static Local standing_at(const Person *person, Vec2 at) {
    return (Local){.id = person->id,
                   .walker = {.at = at, .facing = person->facing, .before = at},
                   .goal = at,
                   .person = person};
}

static Local at_post(const Person *person) {
    return standing_at(person, person->at);
}

// One of the cast is wherever they had got to, and is not to be taken for a newcomer.
static Local rebound_cast(const World *world, const Person *person, const Local *old) {
    Local local = old ? *old : standing_at(person, company_start(world, person));
    local.person = person;
    local.present = person_is_present(world, person) || text_equal(world->talk.with, person->id);
    local.walker.at = local.walker.before =
        region_nearest(&world->port.floor, local.walker.at, WALKER_RADIUS);
    if (!old) local.goal = local.walker.at;
    return local;
}

// `old` is what was known of them, or NULL.
static Local rebound(const World *world, const Person *person, const Local *old) {
    if (person->original) return rebound_cast(world, person, old);
    const bool has_departed = departure_is_due(world, person);
    Local local = old && (person->wanders || has_departed) ? *old : at_post(person);
    local.person = person;
    if (person->wanders && !has_departed)
        local.walker.at = region_nearest(&world->port.floor, local.walker.at, WALKER_RADIUS);
    if (!old) local.goal = local.walker.at;
    local.walker.before = local.walker.at;
    return local;
}

void locals_bind(World *world) {
    Port *port = &world->port;
    Arena scratch = {0};
    Index known = {0};
    EACH (const Local, local, port->locals)
        index_add(&scratch, &known, local->id, arena_copy(&scratch, local, sizeof *local));
    port->locals.count = 0;
    for (int i = 0; world->interior && i < world->interior->people.count; i++) {
        const Person *person = &world->interior->people.items[i];
        *LIST_PUSH(&world->arena, port->locals) =
            rebound(world, person, index_find(&known, person->id));
    }
    arena_free(&scratch);
    locals_refresh(world);
}

void locals_refresh(World *world) {
    EACH (Local, local, world->port.locals) {
        const Person *person = local->person;
        const bool was_present = local->present;
        // Nobody vanishes in mid-sentence.
        const bool is_present =
            person_is_present(world, person) || text_equal(world->talk.with, local->id);
        const bool arrives = is_present && !was_present;
        if (arrives && person->original && !person->prop.art)
            *local = standing_at(person, departure_portal(world->interior, person)->at);
        else if (arrives && !person->wanders)
            *local = at_post(person); // the workshop can undo a departure

        local->present = is_present;
        if (was_present && !is_present && departure_is_due(world, person))
            departure_begin(world, local);
    }
    visits_show(world);
}

static void pick_stroll(World *world, Local *local) {
    const double heading = random_between(&world->random, 0, 360);
    const Vec2 goal = vec_along(cast_post(world, local->person), vec_from_heading(heading),
                                random_between(&world->random, 0, ROAM_RADIUS));
    if (!region_is_clear(&world->port.floor, local->walker.at, goal, WALKER_RADIUS) ||
        !region_fits(&world->port.floor, goal, 2 * WALKER_RADIUS))
        return;
    local->goal = goal;
    local->wait = (int)random_between(&world->random, REST_STEPS.low, REST_STEPS.high);
}

static bool is_awaited(const World *world, const Local *local) {
    const Port *port = &world->port;
    return text_equal(world->target.id, local->id) &&
           (port->route.count || vec_distance(port->walker.at, local->walker.at) <= TALK_RANGE);
}

static void wander(World *world, Local *local) {
    const Port *port = &world->port;
    const bool awaited = is_awaited(world, local);
    Vec2 to = local->walker.at;
    if (!awaited)
        to = region_slide(&port->floor, to, vec_limit(vec_sub(local->goal, to), STROLL_PACE),
                          WALKER_RADIUS);
    walker_move(&local->walker, to);
    if (awaited || local->walker.stride > 0) return;
    if (local->wait > 0)
        local->wait--;
    else
        pick_stroll(world, local);
}

static void remark_in_passing(World *world, const Local *local) {
    const Remark *remark = &local->person->ambient;
    if (!remark->message || vec_distance(local->walker.at, world->port.walker.at) > remark->range)
        return;
    const Place *place = &world->place;
    const char *address = local->person->original
                              ? local->id
                              : world_keep_format(world, "%s/%s/%s/%s", place->system, place->site,
                                                  place->interior, local->id);
    if (texts_add(&world->arena, &world->plot.heard, address))
        inbox_post(world, (Message){MESSAGE_REMARK, local->id, .place = *place});
}

void locals_step(World *world) {
    EACH (Local, local, world->port.locals) {
        if (departure_is_under_way(world, local)) departure_step(world, local);
        if (!local->present) continue;
        const bool is_held = is_awaited(world, local) && world->port.route.count;
        const bool is_busy = local->person->original && company_step(world, local, is_held);
        if (local->person->wanders && !is_busy) wander(world, local);
        remark_in_passing(world, local);
    }
    visits_show(world);
}

static const Local *nearest_of(const World *world, bool followers) {
    const Local *nearest = NULL;
    double range = TALK_RANGE;
    EACH (const Local, local, world->port.locals) {
        const double distance = vec_distance(local->walker.at, world->port.walker.at);
        if (!local->present || distance > range) continue;
        if (followers != (local->person->original && cast_is_following(world, local->id))) continue;
        nearest = local;
        range = distance;
    }
    return nearest;
}

const Local *locals_nearest_in_range(const World *world) {
    const Local *stranger = nearest_of(world, false);
    return stranger ? stranger : nearest_of(world, true);
}
