#include "world/port/company.h"

#include "world/port/departure.h"
#include "world/port/locals.h"
#include "world/port/walk.h"
#include "world/state/cast.h"

enum { BAFFLED_STEPS = 600 };
static const double HEEL = 38, FILE_GAP = 20, CATCHING_UP = 1.2, OWN_PACE = 1.3, ARRIVED = 0.5;

// Several keep to a file.
static double gap_behind_pilot(const World *world, const Person *person) {
    double gap = HEEL;
    EACH (const Whereabouts, other, world->plot.whereabouts) {
        if (text_equal(other->person, person->id)) break;
        if (other->follows) gap += FILE_GAP;
    }
    return gap;
}

Vec2 company_start(const World *world, const Person *person) {
    if (!cast_is_following(world, person->id)) return cast_post(world, person);
    const Vec2 beside = vec(-gap_behind_pilot(world, person), -4);
    return region_slide(&world->port.floor, world->port.walker.at, beside, WALKER_RADIUS);
}

// A search is dear, so it is made only at a corner, and not again at once if it gets nowhere.
static void walk_toward(const World *world, Local *local, Vec2 to, double pace) {
    const Vec2 at = local->walker.at;
    if (region_is_clear(&world->port.floor, at, to, WALKER_RADIUS)) {
        local->goal = to;
    } else if (vec_distance(at, local->goal) <= ARRIVED && local->wait > 0) {
        local->wait--;
    } else if (vec_distance(at, local->goal) <= ARRIVED) {
        local_head_for(world, local, to);
        local->wait = vec_distance(at, local->goal) <= ARRIVED ? BAFFLED_STEPS : 0;
    }
    walker_move(&local->walker, vec_add(at, vec_limit(vec_sub(local->goal, at), pace)));
}

static void stand(Local *local) {
    local->goal = local->walker.at;
    local->wait = 0;
    walker_move(&local->walker, local->walker.at);
}

bool company_step(const World *world, Local *local, bool is_awaited) {
    const Person *person = local->person;
    if (cast_is_following(world, person->id)) {
        const Vec2 pilot = world->port.walker.at;
        const double lag = vec_distance(local->walker.at, pilot) - gap_behind_pilot(world, person);
        if (lag <= 0)
            stand(local);
        else
            walk_toward(world, local, pilot,
                        world->story->walking_speed * (lag > HEEL ? CATCHING_UP : 1));
        return true;
    }
    const Vec2 post = cast_post(world, person);
    const double distance = vec_distance(local->walker.at, post);
    if (person->wanders && distance <= ROAM_RADIUS) return false;
    if (is_awaited || distance <= ARRIVED)
        stand(local);
    else
        walk_toward(world, local, post, OWN_PACE);
    if (distance <= ARRIVED) local->walker.facing = person->facing;
    return true;
}
