// soak_space [STORY [SYSTEM]]: two hours in each system of the shipped stories and of the test
// story, half of it docked where there is a port. It fails if a pilot is stuck or a count grows.
#include <math.h>

#include "fixture.h"
#include "world/new_game.h"
#include "world/plot/place.h"
#include "world/space/routines.h"
#include "world/state/vessels.h"
#include "world/step.h"
#include "world/trade/fleet.h"

enum {
    MINUTE = 60 * STEPS_PER_SECOND,
    QUARTERS = 4,
    QUARTER = 30 * MINUTE,
    LOOK_EVERY = STEPS_PER_SECOND,
    PATIENCE = 6 * MINUTE, // a task, a fight or a repair, twice over
};

typedef enum { SHIPS, SHOTS, DRIFTERS, FLAGS, TEXTS, KILOBYTES, COUNT_KINDS } Count;
static const char *const count_names[] = {"ships", "shots", "drifters", "flags", "texts", "KiB"};

// What a pilot was last seen doing, and since when.
typedef struct {
    Serial serial;
    Task task;
    int stage, calls;
    int64_t since;
} Sighting;

typedef struct {
    Arena arena;
    LIST(Sighting) sightings;
    int64_t peaks[QUARTERS][COUNT_KINDS];
    int tasks, faults;
} Watch;

static void complain(Watch *watch, const World *world, const Vessel *vessel, const char *what) {
    if (watch->faults++ < 5)
        printf("  minute %d: %s %s (task %s, foe %d)\n", (int)(world->step / MINUTE), vessel->name,
               what, task_names[vessel->errand.task], (int)vessel->foe);
}

static Sighting *sighting_of(Watch *watch, const World *world, const Vessel *vessel) {
    EACH (Sighting, sighting, watch->sightings)
        if (sighting->serial == vessel->serial) return sighting;
    Sighting *spare = NULL;
    EACH (Sighting, sighting, watch->sightings)
        if (!vessel_find(world, sighting->serial)) spare = sighting;
    if (!spare) spare = LIST_PUSH(&watch->arena, watch->sightings);
    *spare = (Sighting){vessel->serial, .since = world->step};
    return spare;
}

static void watch_pilot(Watch *watch, const World *world, const Vessel *vessel) {
    const Errand *errand = &vessel->errand;
    Sighting *last = sighting_of(watch, world, vessel);
    if (errand->task != last->task || errand->stage != last->stage ||
        errand->calls != last->calls) {
        *last = (Sighting){vessel->serial, errand->task, errand->stage, errand->calls, world->step};
        watch->tasks++;
    }
    if (world->step - last->since > PATIENCE) {
        complain(watch, world, vessel, "is stuck");
        last->since = world->step;
    }
    // Every task gives up in the end, but a trip or a walk that comes to that was going nowhere.
    if (errand->task != TASK_MINE && errand->steps > LONGEST_TASK - LOOK_EVERY)
        complain(watch, world, vessel, "gave up");
}

static void look(Watch *watch, const World *world, int quarter) {
    const Flight *flight = &world->flight;
    const int64_t counts[] = {flight->vessels.count,  flight->shots.count,
                              flight->drifters.count, world->plot.flags.count,
                              world->texts.count,     (int64_t)(arena_size(&world->arena) >> 10)};
    for (Count i = 0; i < COUNT_KINDS; i++)
        watch->peaks[quarter][i] = whole_max(watch->peaks[quarter][i], counts[i]);
    EACH (const Vessel, vessel, flight->vessels)
        if (!vessel->ours && !vessel_is(vessel, PLAN_HULK)) watch_pilot(watch, world, vessel);
}

// The pilot only watches, and so is kept alive and out of conversations.
static void pass_quarter(Watch *watch, World *world, int quarter) {
    for (int step = 0; step < QUARTER; step++) {
        holdings_ship(&world->holdings)->damage = 0;
        world->lost_to = NULL;
        world->talk = (Talk){0};
        step_world(world, NULL);
        world->events.count = 0;
        if (step % LOOK_EVERY == 0) look(watch, world, quarter);
    }
}

static bool soak(const System *system) {
    World *world = world_new(game.story, "Tess", 1);
    Watch watch = {0};
    const Site *port = NULL;
    EACH (const Site, site, system->sites)
        if (!port && site->interiors.count) port = site;
    if (!holdings_ship(&world->holdings))
        ledger_add_ship(ledger_of(world), game.story->ship_types.items[0].id);
    world_begin(world, (Address){.system = system->id});
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        if (port && quarter % 2) place_land(world, port, site_dock(port));
        if (port && quarter == 2) place_launch(world);
        pass_quarter(&watch, world, quarter);
    }

    // A count that grew steadily would have doubled from the first hour to the second.
    printf("%s/%s: %d tasks; peaks in each hour:", game.story->id, system->id, watch.tasks);
    for (Count i = 0; i < COUNT_KINDS; i++) {
        const int64_t early = whole_max(watch.peaks[0][i], watch.peaks[1][i]),
                      late = whole_max(watch.peaks[2][i], watch.peaks[3][i]);
        const bool grows = late > early * 3 / 2 + (i == KILOBYTES ? 64 : i == SHIPS ? 4 : 25);
        printf(" %s %d, %d%s;", count_names[i], (int)early, (int)late, grows ? " GROWING" : "");
        watch.faults += grows;
    }
    if (world->step != (int64_t)QUARTERS * QUARTER) watch.faults += printf(" TIME STOPPED;") > 0;
    printf(" %s\n", watch.faults ? "FAILED" : "ok");
    fflush(stdout);
    world_free(world);
    arena_free(&watch.arena);
    return !watch.faults;
}

int main(int argc, char **argv) {
    const char *shipped = TESTS "/../config/stories";
    Texts folders = folder_list(&arena, shipped);
    EACH (Text, name, folders) *name = path_join(&arena, shipped, *name);
    *LIST_PUSH(&arena, folders) = TESTS "/stories/skirmish";

    bool holds = true;
    EACH (const Text, path, folders) {
        if (argc > 1 && !text_equal(argv[1], path_name(*path))) continue;
        game.story = story_load(*path, TESTS "/../config/modules", &diagnostics);
        holds &= game.story != NULL;
        for (int i = 0; game.story && i < game.story->systems.count; i++) {
            const System *system = &game.story->systems.items[i];
            if (argc <= 2 || text_equal(argv[2], system->id)) holds &= soak(system);
        }
        game_free(&game);
    }
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return !holds;
}
