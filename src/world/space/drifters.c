#include "world/space/drifters.h"

#include "world/state/contacts.h"
#include "world/state/flags.h"
#include "world/state/vessels.h"

enum { LIFETIME = 180 * STEPS_PER_SECOND, JETTISON_GRACE = 5 * STEPS_PER_SECOND, MOST_PIECES = 4 };
static const double CARGO_SIZE = 6, TRACTOR_REACH = 95, TRACTOR_PULL = 0.12, CARGO_DRIFT = 0.25;

Drifter *drifter_add(World *world, Drifter drifter) {
    Drifter *added = LIST_PUSH(&world->arena, world->flight.drifters);
    *added = drifter;
    added->serial = ++world->flight.last_serial;
    return added;
}

void drifters_spill(World *world, DrifterKind kind, Lot lot, Motion from) {
    if (!lot.id || world->flight.drifters.count >= MOST_DRIFTERS) return;
    for (int64_t pieces = whole_min(lot.count, MOST_PIECES); pieces > 0; pieces--) {
        const Vec2 scatter = vec_from_heading(random_between(&world->random, 0, 360));
        drifter_add(world,
                    (Drifter){.kind = kind,
                              .at = from.at,
                              .velocity = vec_along(vec_scale(from.velocity, 0.5), scatter, 0.8),
                              .size = CARGO_SIZE,
                              .cargo = lot_split(&lot, lot.count / pieces)});
    }
}

static void scoop(World *world, Drifter *drifter) {
    const Lot lot = lot_split(&drifter->cargo, convoy_room(world->story, &world->holdings));
    ledger_load(ledger_of(world), lot);
    drifter->gone = !drifter->cargo.count;
    if (world->flight.autopilot && world->target.serial == drifter->serial) {
        world->flight.autopilot = false;
        world->flight.is_stopping = true;
    }
    world->unsettled = true;
    if (drifter->kind == DRIFTER_ORE) game_flag_set(world, FLAG_COLLECTED_ORE);
    game_flag_set_about(world, FLAG_SCOOPED, lot.id);
    world_show(world, (Event){EVENT_SCOOPED, .name = drifter_name(world, drifter),
                              .count = lot.count, .motion = {.at = drifter->at}});
}

static void draw_in(World *world, Drifter *drifter) {
    const Vessel *own = own_vessel(world);
    const Vec2 way = vec_sub(own->motion.at, drifter->at);
    const double gap = vec_length(way) - own->type->size;
    const bool is_held = own->present && gap < TRACTOR_REACH &&
                         !(drifter->jettisoned && drifter->age < JETTISON_GRACE) &&
                         convoy_room(world->story, &world->holdings);
    if (!is_held)
        drifter->velocity =
            vec_limit(drifter->velocity, fmax(CARGO_DRIFT, vec_length(drifter->velocity) * 0.99));
    else if (gap < SCOOP_REACH / 3)
        scoop(world, drifter);
    else if (!drifter->jettisoned || gap < SCOOP_REACH || world->target.serial == drifter->serial)
        drifter->velocity = vec_lerp(
            drifter->velocity, vec_along(own->motion.velocity, vec_unit(way), 2.5), TRACTOR_PULL);
}

void drifters_step(World *world) {
    Flight *flight = &world->flight;
    int kept = 0;
    EACH (Drifter, drifter, flight->drifters) {
        drifter->age += drifter->age < COUNT_LIMIT;
        drifter->at = vec_add(drifter->at, drifter->velocity);
        if (drifter->kind != DRIFTER_ROCK && !drifter->gone) draw_in(world, drifter);
        if (!drifter->gone && (drifter->kind == DRIFTER_ROCK || drifter->age < LIFETIME))
            flight->drifters.items[kept++] = *drifter;
    }
    flight->drifters.count = kept;
}

Refusal jettison_check(const World *world, Command command) {
    if (world->interior) return refuse_if(true, REFUSAL_NOT_IN_SPACE);
    return refuse_if(command.count < 1 ||
                         convoy_lot(&world->holdings, command.id).count < command.count,
                     REFUSAL_NOT_NOW);
}

void jettison_run(World *world, Command command) {
    const Vessel *own = own_vessel(world);
    const Vec2 astern = vec_from_heading(own->motion.heading + 180);
    const Credits cost = convoy_lot(&world->holdings, command.id).cost;
    ledger_unload(ledger_of(world), command.id, command.count);
    const Lot lot = {command.id, command.count,
                     cost - convoy_lot(&world->holdings, command.id).cost};
    drifter_add(world, (Drifter){.kind = DRIFTER_CRATE,
                                 .at = vec_along(own->motion.at, astern, own->type->size),
                                 .velocity = vec_along(own->motion.velocity, astern, 1),
                                 .size = CARGO_SIZE,
                                 .cargo = lot,
                                 .jettisoned = true});
    game_flag_set_about(world, FLAG_JETTISONED, command.id);
}
