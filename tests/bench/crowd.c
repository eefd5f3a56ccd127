// What a step costs in a battle of 1,000 ships and 5,000 shots, and in smaller and larger ones.
// All have 30 ships to a 1920x1080 screenful, and the pilot watches from the middle.
#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "fixture.h"
#include "world/new_game.h"
#include "world/space/population.h"
#include "world/state/vessels.h"
#include "world/step.h"

enum { WARM_UP = 120, STEPS = 300 };
static const double AREA_A_SHIP = 1920.0 * 1080 / 30;

static void muster(World *world, int ships, Random *random) {
    const double half = sqrt(ships * AREA_A_SHIP) / 2;
    const Traffic *traffic = &world->system->traffic;
    while (world->flight.vessels.count <= ships) {
        const Vec2 offset = {random_between(random, -half, half),
                             random_between(random, -half, half)};
        vessel_spawn(
            world, &traffic->ships.items[random_below(random, traffic->ships.count)],
            (Motion){vec_add(SYSTEM_CENTER, offset), .heading = random_between(random, 0, 360)});
    }
}

// The ships do not fire enough by themselves, so stray shots make up the number.
static void top_up_shots(World *world, int shots, Random *random) {
    const Outfit *cannon = story_outfit(world->story, "cannon");
    const Weapon *weapon = &cannon->weapon;
    while (world->flight.shots.count < shots) {
        const Vessel *owner =
            own_vessel(world) + 1 + random_below(random, world->flight.vessels.count - 1);
        const Vec2 way = vec_from_heading(random_between(random, 0, 360));
        *LIST_PUSH(&world->arena, world->flight.shots) =
            (Shot){owner->motion.at,
                   vec_scale(way, weapon->projectile_speed),
                   1 + random_below(random, 2 * (int)weapon->projectile_lifetime),
                   owner->serial,
                   .outfit = cannon->id,
                   .weapon = weapon};
    }
}

static int compare_times(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

// Returns the mean step, in milliseconds of processor time.
static double measure(int ships, int shots) {
    World *world = world_new(game.story, "Tess", 1);
    Random random = {2};
    double times[STEPS], total = 0;
    int fighting = 0;
    world_begin(world, (Address){.system = "war"});
    for (int step = -WARM_UP; step < STEPS; step++) {
        muster(world, ships, &random);
        top_up_shots(world, shots, &random);
        holdings_ship(&world->holdings)->damage = 0;
        const clock_t started = clock();
        step_world(world, NULL);
        if (step >= 0) total += times[step] = 1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC;
        world->events.count = 0;
    }
    EACH (const Vessel, vessel, world->flight.vessels) fighting += vessel->foe != 0;
    qsort(times, STEPS, sizeof(double), compare_times);
    printf("%d ships (at the end %d have a foe, and %d shots fly): mean %.2f ms a step, 99th "
           "percentile %.2f ms\n",
           ships, fighting, world->flight.shots.count, total / STEPS, times[STEPS * 99 / 100]);
    world_free(world);
    return total / STEPS;
}

// Whatever else the machine is doing can only add time.
static double least_of_three(int ships, int shots) {
    return fmin(measure(ships, shots), fmin(measure(ships, shots), measure(ships, shots)));
}

int main(void) {
    fixture_set_up(NULL);
    begin("skirmish");
    const double tenth = least_of_three(100, 500), usual = least_of_three(1000, 5000);
    const double more_ships = least_of_three(10000, 5000),
                 more_of_both = least_of_three(10000, 50000);
    printf(
        "It costs %.1f times a tenth of it. Ten times its ships cost %.1f times as much, and with "
        "ten times its shots too, %.1f times\n",
        usual / tenth, more_ships / usual, more_of_both / usual);
    fixture_tear_down(NULL);
    return 0;
}
