#include "world/step.h"

#include "world/plot/plot.h"
#include "world/plot/travel.h"
#include "world/port/locals.h"
#include "world/port/walk.h"
#include "world/space/customs.h"
#include "world/space/devices.h"
#include "world/space/drifters.h"
#include "world/space/encounters.h"
#include "world/space/flight.h"
#include "world/space/incidents.h"
#include "world/space/job_ships.h"
#include "world/space/phases.h"
#include "world/space/pilots.h"
#include "world/space/population.h"
#include "world/space/rocks.h"
#include "world/space/roster.h"
#include "world/space/shots.h"
#include "world/space/voyage.h"
#include "world/space/weather.h"
#include "world/space/wings.h"
#include "world/state/contacts.h"
#include "world/state/inbox.h"

static void step_player(World *world) {
    world->flight.steps_here++;
    voyage_step(world);
    if (world->interior)
        walk_step(world);
    else
        travel_arrive(world, flight_step(world));
    space_survey(world);
    flight_fire(world);
}

static void step_surroundings(World *world) {
    rocks_step(world);
    drifters_step(world);
    devices_step(world);
    weather_step(world);
    phases_step(world);
    wings_step(world);
    incidents_step(world);
    encounters_step(world);
    roster_step(world);
    job_ships_step(world);
    customs_step(world);
    vessels_sweep(world);
    target_refresh(world);
}

static void step_plot(World *world) {
    inbox_step(world);
    plot_settle(world);
}

bool step_world(World *world, Stopwatch *stopwatch) {
    static const struct {
        const char *name;
        void (*step)(World *world);
    } parts[] = {
        {"sim.player", step_player}, {"sim.ai_ships", pilots_step},
        {"sim.shots", shots_step},   {"sim.space", step_surroundings},
        {"sim.npcs", locals_step},   {"sim.missions", step_plot},
    };
    const Situation before = world_situation(world);
    if (!(before & (SITUATION_FLYING | SITUATION_JUMPING | SITUATION_WALKING))) return false;
    world->step++;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const RunningSpan lap = stopwatch_start(stopwatch, parts[i].name);
        parts[i].step(world);
        stopwatch_stop(lap);
    }
    return world_situation(world) == before;
}
