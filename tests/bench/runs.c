// What it costs a laden, unarmed ship to meet each harmful incident in each way, on Normal.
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

enum { SEEDS = 30, LONGEST = 120 * STEPS_PER_SECOND, TO_READ_IT = 2 * STEPS_PER_SECOND };

typedef enum { PAY, AUTOPILOT, DASH } Way;

static double worth(const World *world) {
    return (double)(world->holdings.credits + convoy_worth(world->story, &world->holdings));
}

// Until it is docked and mended.
static double cost_of(const char *ship, const Incident *incident, Way way, uint64_t seed) {
    static const char *const systems[] = {"shingle", "tilth", "rime"};
    world_free(game.world);
    World *world = game.world = world_new(game.story, "Tess", seed);
    const System *system = story_system(game.story, systems[seed % COUNT_OF(systems)]);
    act(text_format(&arena, "give_ship:%s", ship));
    act("earn_credits:3000");
    act("loot_cargo:medicine:99");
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
        if (!world->flight.autopilot || world->incident.has_helm)
            command_run(world, (Command){COMMAND_AUTOPILOT});
        if (way == DASH && own_vessel(world)->active == ACTIVE_DASH)
            command_run(world, (Command){COMMAND_USE_SYSTEM});
        step_world(world, NULL);
        world->events.count = 0;
    }
    return world->lost_to ? INFINITY : before - worth(world);
}

static double mean_cost(const char *ship, const Incident *incident, Way way) {
    double mean = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        mean += cost_of(ship, incident, way, seed) / SEEDS;
    printf(" %s |", isfinite(mean) ? text_grouped(&arena, llround(mean)) : "Dies");
    return mean;
}

int main(void) {
    static const char *const kinds[] = {"raiders", "swarm", "lookout", "toll"};
    fixture_set_up(NULL);
    game.story =
        story_load(TESTS "/../config/stories/default", TESTS "/../config/modules", &diagnostics);
    bool holds = true;
    puts("| Mean cost, cr | Wren: paying | Autopilot alone | With dashes | Dray: paying | "
         "Autopilot alone |\n|---|---|---|---|---|---|");
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const Incident *incident = story_incident(game.story, kinds[i]);
        printf("| %s |", incident->name);
        const double paying = mean_cost("wren", incident, PAY),
                     running = mean_cost("wren", incident, AUTOPILOT);
        holds &= running > paying && isfinite(running);
        holds &= mean_cost("wren", incident, DASH) < 0.75 * running;
        const double paying_more = mean_cost("dray", incident, PAY);
        holds &= mean_cost("dray", incident, AUTOPILOT) > paying_more;
        putchar('\n');
    }
    fixture_tear_down(NULL);
    return !holds;
}
