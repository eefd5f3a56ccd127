#include "world/space/weather.h"

#include "world/space/damage.h"
#include "world/state/cover.h"
#include "world/state/vessels.h"

enum { BURNS_A_SECOND = 3, LEAST_CALM = WEATHER_WARNING + 2 * STEPS_PER_SECOND };

void weather_bring_storm(World *world, Flares storm, int steps_until) {
    world->flight.weather =
        (Weather){steps_until, (int)(storm.seconds * STEPS_PER_SECOND), storm.damage};
}

static void await_flare(World *world, double share_of_interval) {
    const Flares flares = world->system->flares;
    world->flight.weather = (Weather){0};
    if (flares.every_seconds > 0)
        weather_bring_storm(
            world, flares,
            (int)fmax(LEAST_CALM, share_of_interval * flares.every_seconds * STEPS_PER_SECOND));
}

void weather_open(World *world) {
    await_flare(world, random_between(
                           &(Random){hash_number(world->career.seed, (uint64_t)world->day)}, 0, 1));
}

void weather_step(World *world) {
    Weather *weather = &world->flight.weather;
    if (!weather->steps_left) return;
    if (weather->steps_until) {
        if (!--weather->steps_until)
            world_show(world, (Event){EVENT_FLARE, .motion = own_vessel(world)->motion});
        return;
    }
    EACH (Vessel, vessel, world->flight.vessels) {
        const bool is_due = weather->steps_left % (STEPS_PER_SECOND / BURNS_A_SECOND) == 0;
        if (!is_due || !vessel->present || vessel->crippled ||
            (vessel->serial != OWN_SERIAL && !vessel->hostile) ||
            point_is_sheltered(world, vessel->motion.at))
            continue;
        const Vec2 sunward = vec_unit(vec_sub(world->system->star.at, vessel->motion.at));
        damage_by_nature(world, vessel, weather->damage / BURNS_A_SECOND,
                         vec_along(vessel->motion.at, sunward, vessel->type->size));
    }
    if (!--weather->steps_left) await_flare(world, 1);
}

bool weather_is_burning(const World *world) {
    return world->flight.weather.steps_left && !world->flight.weather.steps_until;
}

bool weather_threatens(const World *world) {
    const Weather *weather = &world->flight.weather;
    return weather->steps_left && weather->steps_until <= WEATHER_WARNING;
}
