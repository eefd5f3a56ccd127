// What it costs a laden, unarmed starter ship to meet each harmful incident in each way, on Normal.
// It fails if leaving it to the autopilot is the cheapest answer to robbers.
#include <math.h>

#include "fixture.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/space/incident_answers.h"
#include "world/space/incidents.h"
#include "world/space/terrain.h"
#include "world/state/vessels.h"
#include "world/step.h"

enum { SEEDS = 60, LONGEST = 120 * STEPS_PER_SECOND, TO_READ_IT = 2 * STEPS_PER_SECOND };

typedef enum { PAY, AUTOPILOT, DASH, WAY_COUNT } Way;

static double worth(const World *world) {
    return (double)(world->holdings.credits + convoy_worth(world->story, &world->holdings));
}

static bool has_a_clear_run(const World *world) {
    const Vessel *own = own_vessel(world);
    const Vec2 way = vec_from_heading(own->motion.heading);
    if (own->controls.turn != 0 || vec_dot(way, vec_unit(own->motion.velocity)) < 0.9) return false;
    for (int ahead = 0; ahead <= 500; ahead += 50) {
        const Vec2 at = vec_along(own->motion.at, way, ahead);
        if (vec_distance(at, terrain_clear_point(world->system, at)) > 0) return false;
    }
    return true;
}

// Until it is docked and mended.
static double cost_of(const Incident *incident, Way way, uint64_t seed) {
    static const char *const systems[] = {"shingle", "tilth", "rime"};
    world_free(game.world);
    World *world = game.world = world_new(game.story, "Tess", seed);
    const System *system = story_system(game.story, systems[seed % COUNT_OF(systems)]);
    act("give_ship:wren");
    act("earn_credits:900");
    act("loot_cargo:medicine:12");
    world_begin(world, (Address){.system = system->id});
    const Vec2 way_out = vec_from_heading(47.0 * (double)seed);
    vessel_put(own_vessel(world),
               (Motion){terrain_clear_point(
                            system, vec_along(SYSTEM_CENTER, way_out, system->arrival_distance)),
                        .heading = vec_heading(way_out) + 180});
    const double before = worth(world);
    must((Command){COMMAND_VOYAGE, system->id, .site = system->sites.items[0].id});
    pass_steps(1);
    act(text_format(&arena, "start_incident:%s", incident->id));
    pass_steps(TO_READ_IT);
    if (way == PAY) must((Command){COMMAND_ANSWER, incident->answers.items[0].id});
    for (int step = 0;
         step < LONGEST && !world->interior && !world->lost_to && !world->flight.descending_to;
         step++) {
        const Vessel *own = own_vessel(world);
        if (!world->flight.autopilot || world->incident.has_helm)
            command_run(world, (Command){COMMAND_AUTOPILOT});
        if (way == DASH && has_a_clear_run(world) &&
            vec_distance(own->motion.at, SYSTEM_CENTER) > 700)
            command_run(world, (Command){COMMAND_USE_SYSTEM});
        step_world(world, NULL);
        world->events.count = 0;
    }
    return world->lost_to ? INFINITY : before - worth(world);
}

int main(void) {
    static const char *const kinds[] = {"raiders", "swarm", "lookout"};
    fixture_set_up(NULL);
    game.story =
        story_load(TESTS "/../config/stories/default", TESTS "/../config/modules", &diagnostics);
    bool holds = true;
    puts("| Mean cost, cr | Paying | Autopilot alone | Autopilot and dashes |\n|---|---|---|---|");
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const Incident *incident = story_incident(game.story, kinds[i]);
        double costs[WAY_COUNT] = {0};
        printf("| %s |", incident->name);
        for (Way way = 0; way < WAY_COUNT; way++) {
            for (uint64_t seed = 1; seed <= SEEDS; seed++)
                costs[way] += cost_of(incident, way, seed) / SEEDS;
            printf(" %.0f |", costs[way]);
        }
        putchar('\n');
        holds &= costs[AUTOPILOT] > 1.5 * costs[PAY] && costs[DASH] < 0.75 * costs[AUTOPILOT] &&
                 isfinite(costs[AUTOPILOT]);
    }
    fixture_tear_down(NULL);
    return !holds;
}
