#include "world/bind.h"

#include "world/plot/place.h"
#include "world/plot/talk.h"
#include "world/port/locals.h"
#include "world/port/walk.h"
#include "world/space/boarding.h"
#include "world/space/customs.h"
#include "world/space/encounters.h"
#include "world/space/incidents.h"
#include "world/space/population.h"
#include "world/space/terrain.h"
#include "world/state/charts.h"
#include "world/state/contacts.h"
#include "world/state/market.h"
#include "world/state/progress.h"
#include "world/state/vessels.h"
#include "world/trade/captains.h"
#include "world/trade/fleet.h"
#include "world/words/messages.h"

typedef struct {
    World *world;
    Diagnostics *diagnostics;
    Where where;
} Binding;

static void warn_lost(Binding binding, const char *noun, const char *id) {
    diagnose(binding.diagnostics, SEVERITY_WARNING, binding.where,
             "the story no longer has the %s \"%s\"; the save keeps it in case it returns", noun,
             id);
}

static void expect_known(Binding binding, NameKind kind, const char *id) {
    if (!index_find(&binding.world->story->names[kind], id))
        warn_lost(binding, catalogues[kind].noun, id);
}

static void check_holdings(Binding binding) {
    const Holdings *holdings = &binding.world->holdings;
    EACH (const Tally, item, holdings->items) expect_known(binding, NAME_ITEM, item->id);
    EACH (const Tally, spare, holdings->spares) expect_known(binding, NAME_OUTFIT, spare->id);
    EACH (const Text, id, holdings->passengers) expect_known(binding, NAME_PASSENGER, *id);
    EACH (const Job, job, holdings->jobs) expect_known(binding, NAME_JOB, job->id);
    EACH (const Ship, ship, holdings->ships) {
        expect_known(binding, NAME_SHIP_TYPE, ship->type);
        EACH (const Lot, lot, ship->hold) expect_known(binding, NAME_COMMODITY, lot->id);
        EACH (const Fitting, fitting, ship->fittings) {
            expect_known(binding, NAME_OUTFIT, fitting->outfit);
            if (!ship_type_slot(ship_type_of(binding.world->story, ship), fitting->id))
                warn_lost(binding, "slot", fitting->id);
        }
    }
}

static void recall_lost_captains(Binding binding) {
    World *world = binding.world;
    for (int i = world->company.commissions.count - 1; i >= 0; i--) {
        const char *captain = world->company.commissions.items[i].captain;
        if (story_captain(world->story, captain)) continue;
        diagnose(binding.diagnostics, SEVERITY_WARNING, binding.where,
                 "the story no longer has the captain \"%s\"; their ship is back in storage",
                 captain);
        recall_run(world, (Command){COMMAND_RECALL, captain});
    }
}

static void check_missions(Binding binding) {
    EACH (const Progress, progress, binding.world->plot.missions) {
        if (progress->status != MISSION_ACTIVE) continue;
        const Mission *mission = story_mission(binding.world->story, progress->id);
        if (!mission)
            warn_lost(binding, "mission", progress->id);
        else if (!text_equal(mission_stage(mission, progress)->id, progress->stage))
            warn_lost(binding, "stage", text_or(progress->stage, ""));
    }
}

// Finds the place in the story. False when some part of it is gone.
static bool find_place(World *world, Place place) {
    world->system = story_system(world->story, place.system);
    world->site = world->system ? system_site(world->system, place.site) : NULL;
    const Vessel *boarded = boarding_vessel(world);
    if (place.site && world->flight.boarded)
        world->site =
            boarded && vessel_is(boarded, PLAN_HULK) ? &encounter_of(world, boarded)->wreck : NULL;
    world->interior = world->site ? site_interior(world->site, place.interior) : NULL;
    return world->system &&
           (place.site ? world->interior != NULL : holdings_ship(&world->holdings) != NULL);
}

// The nearest thing that is left to a place that is gone.
static Address refuge(World *world) {
    const bool flies = holdings_ship(&world->holdings) != NULL;
    if (world->site && world->site->interiors.count && !world->flight.boarded)
        return (Address){.system = world->system->id, .site = world->site->id};
    if (world->system && flies) return (Address){.system = world->system->id};
    if (!flies && !world->story->start_at.site)
        ledger_add_ship(ledger_of(world), world->story->start.ship);
    return world->story->start_at;
}

// A port that furnishes itself may have been laid out afresh, with the pilot in some nook of it.
static void free_the_pilot(World *world) {
    if (!world->interior || !world->interior->is_furnished) return;
    const Vec2 spawn = world->interior->spawn;
    if (walk_check(world, (Command){COMMAND_WALK_TO, .point = spawn}).kind)
        world->port.walker.at = world->port.walker.before = spawn;
}

static void bind_place(Binding binding) {
    World *world = binding.world;
    const Place saved = world->place, lost = world->displaced_from;
    if (lost.system && !world->flight.boarded && find_place(world, lost)) {
        place_put(world,
                  (Address){.system = lost.system, .site = lost.site, .interior = lost.interior});
    } else if (!find_place(world, saved)) {
        if (!world->system)
            warn_lost(binding, "system", saved.system);
        else if (saved.site && !world->site)
            warn_lost(binding, "site", saved.site);
        else if (saved.interior)
            warn_lost(binding, "interior", saved.interior);
        place_put(world, refuge(world));
        world->displaced_from = lost.system ? lost : saved;
    } else {
        vessel_derive(world, own_vessel(world));
        walk_bind(world);
        free_the_pilot(world);
        locals_bind(world);
    }
}

// A message that the story has lost stays in the log, in case it returns, but it is not announced.
static void bind_inbox(World *world) {
    Arena scratch = {0};
    Inbox *inbox = &world->inbox;
    for (int i = inbox->queue.count - 1; i >= 0; i--)
        if (!message_words(&scratch, world, &inbox->queue.items[i]).text)
            LIST_REMOVE(inbox->queue, &inbox->queue.items[i]);
    const Message *newest = inbox->log.count ? &inbox->log.items[inbox->log.count - 1] : NULL;
    if (!newest || !message_words(&scratch, world, newest).text) inbox->alert = false;
    arena_free(&scratch);
}

void world_bind(World *world, const Story *story, Diagnostics *diagnostics, Where where) {
    const Binding binding = {world, diagnostics, where};
    world->story = story;
    Plot *plot = &world->plot;
    Texts *sets[] = {&plot->flags,      &plot->received,
                     &plot->unlocked,   &plot->heard,
                     &plot->departures, &plot->struck_off,
                     &plot->shops,      &plot->known,
                     &plot->rumours,    &world->holdings.passengers};
    for (int i = 0; i < COUNT_OF(sets); i++) texts_sort(sets[i]);
    charts_bind(world);
    markets_bind(world);
    recall_lost_captains(binding);
    check_holdings(binding);
    check_missions(binding);
    space_bind(world);
    bind_place(binding);

    Flight *flight = &world->flight;
    if (!boarding_vessel(world)) flight->boarded = 0;
    if (!story_system(story, flight->jump.to)) flight->jump.to = NULL;
    if (!system_site(world->system, flight->descending_to)) flight->descending_to = NULL;
    talk_bind(world);
    customs_bind(world);
    terrain_bind(world);
    incident_bind(world);
    target_refresh(world);
    bind_inbox(world);
    world->events.count = 0;
    world->unsettled = true; // the story may have gained a dispatch; the next step will see
}
