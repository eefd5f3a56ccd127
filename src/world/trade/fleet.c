#include "world/trade/fleet.h"

#include "world/trade/jobs.h"

enum { FLEET_LIMIT = 1000 };

int fleet_escort_count(const Holdings *holdings) {
    int count = 0;
    EACH (const Ship, ship, holdings->ships) count += ship->escorts;
    return count;
}

static int fleet_owned_count(const Holdings *holdings) {
    int count = 0;
    EACH (const Ship, ship, holdings->ships) count += !ship->captain;
    return count;
}

static Ship *enrol(Ledger ledger, Ship ship) {
    Holdings *holdings = ledger.holdings;
    ship.id = NULL;
    for (int number = holdings->ships.count + 1; !ship.id || holdings_find(holdings, ship.id);
         number++)
        ship.id = text_format(ledger.arena, "ship-%d", number);
    LIST_UNSHARE(ledger.arena, ship.fittings);
    LIST_UNSHARE(ledger.arena, ship.hold);
    *LIST_PUSH(ledger.arena, holdings->ships) = ship;
    return &holdings->ships.items[holdings->ships.count - 1];
}

static void strip(Ledger ledger, Ship *ship) {
    EACH (const Fitting, fitting, ship->fittings) ledger_add_spare(ledger, fitting->outfit, 1);
    ship->fittings.count = 0;
}

Refusal ledger_add_ship(Ledger ledger, const char *type) {
    Holdings *holdings = ledger.holdings;
    if (holdings->ships.count >= FLEET_LIMIT) return refuse_if(true, REFUSAL_TOO_MANY);
    if (holdings_ship(holdings)) strip(ledger, holdings_ship(holdings));
    holdings->flown =
        enrol(ledger,
              (Ship){.type = type, .name = story_ware_name(ledger.story, NAME_SHIP_TYPE, type)})
            ->id;
    return ledger_repack(ledger);
}

Refusal ledger_replace_ship(Ledger ledger, const char *type) {
    const char *old = ledger.holdings->flown;
    const Refusal refusal = ledger_add_ship(ledger, type);
    Ship *replaced = holdings_find(ledger.holdings, old);
    return refusal.kind || !replaced ? refusal : ledger_remove_ship(ledger, replaced);
}

Refusal ledger_store_new_ship(Ledger ledger, const char *type, bool is_prize) {
    if (ledger.holdings->ships.count >= FLEET_LIMIT) return refuse_if(true, REFUSAL_TOO_MANY);
    const char *name = story_ware_name(ledger.story, NAME_SHIP_TYPE, type);
    enrol(ledger, (Ship){.type = type, .name = name, .is_prize = is_prize});
    return ALLOWED;
}

void ledger_store_ship(Ledger ledger, const Ship *ship) {
    enrol(ledger, *ship);
}

Refusal ledger_add_escort(Ledger ledger, const Ship *ship) {
    if (!holdings_ship(ledger.holdings)) return refuse_if(true, REFUSAL_NO_SHIP);
    if (ledger.holdings->ships.count >= FLEET_LIMIT) return refuse_if(true, REFUSAL_TOO_MANY);
    if (fleet_escort_count(ledger.holdings) >= ESCORT_LIMIT)
        return refuse_if(true, REFUSAL_ESCORT_LIMIT);
    enrol(ledger, *ship)->escorts = true;
    return ALLOWED;
}

Refusal ledger_hire(Ledger ledger, const NpcPilot *pilot) {
    if (holdings_hired(ledger.holdings, pilot->id))
        return (Refusal){REFUSAL_ALREADY_HIRED, .name = pilot->name};
    Ship ship = {.name = pilot->ship.name, .type = pilot->ship.ship_type, .captain = pilot->id};
    ship_equip(ledger.arena, ledger.story, &ship, pilot->ship.outfits);
    return ledger_add_escort(ledger, &ship);
}

Refusal ledger_remove_ship(Ledger ledger, Ship *ship) {
    if (ship == holdings_ship(ledger.holdings))
        return refuse_if(true, fleet_owned_count(ledger.holdings) > 1 ? REFUSAL_SHIP_IN_USE
                                                                      : REFUSAL_LAST_SHIP);
    const bool was_in_convoy = ship->escorts || ship->hold.count;
    ship->escorts = false;
    const Refusal refusal = was_in_convoy ? ledger_repack(ledger) : ALLOWED;
    if (refusal.kind) return refusal;
    if (!ship->captain) strip(ledger, ship);
    LIST_REMOVE(ledger.holdings->ships, ship);
    return ALLOWED;
}

// One who walks out hands back what fits in the rest of the convoy, and keeps the remainder.
static void walk_out(World *world, Ship *ship, const char *name) {
    Lots hold = ship->hold;
    LIST_REMOVE(world->holdings.ships, ship);
    jobs_on_ship_lost(world);
    EACH (Lot, lot, hold)
        ledger_load(ledger_of(world), lot_split(lot, convoy_room(world->story, &world->holdings)));
    world_notify(world,
                 (Notice){lots_total(hold) ? NOTICE_ESCORT_TOOK_CARGO : NOTICE_ESCORT_LEFT, name});
}

void fleet_pay_wages(World *world) {
    for (int i = world->holdings.ships.count - 1; i >= 0; i--) {
        Ship *ship = &world->holdings.ships.items[i];
        const NpcPilot *captain = story_pilot(world->story, ship->captain);
        if (captain && ledger_add_credits(ledger_of(world), -captain->wage).kind)
            walk_out(world, ship, captain->name);
    }
}

// The ship that was flown takes the other's place, beside the pilot or in storage.
static Refusal change_ships(Ledger ledger, Ship *ship) {
    Ship *flown = holdings_ship(ledger.holdings);
    if (flown) flown->escorts = ship->escorts;
    ship->escorts = false;
    ledger.holdings->flown = ship->id;
    return ledger_repack(ledger);
}

static Refusal arrange(Ledger ledger, bool in_port, Command command) {
    Ship *ship = holdings_find(ledger.holdings, command.id);
    if (!ship || (command.kind == COMMAND_DISMISS && !ship->captain))
        return refuse_if(true, REFUSAL_NOT_NOW);
    if (command.kind == COMMAND_DISMISS) return ledger_remove_ship(ledger, ship);
    if (ship->captain) return refuse_if(true, REFUSAL_NOT_YOURS);
    if (command.kind == COMMAND_NAME_SHIP) {
        if (!command.text || !*command.text || text_length(command.text) > SHIP_NAME_LIMIT)
            return refuse_if(true, REFUSAL_NO_NAME);
        ship->name = command.text;
        return ALLOWED;
    }
    if (ship == holdings_ship(ledger.holdings)) return refuse_if(true, REFUSAL_SHIP_IN_USE);
    if (!in_port) return refuse_if(true, REFUSAL_NOT_IN_PORT);
    if (command.kind == COMMAND_FLY_SHIP) return change_ships(ledger, ship);
    if (!ship->escorts && fleet_escort_count(ledger.holdings) >= ESCORT_LIMIT)
        return refuse_if(true, REFUSAL_ESCORT_LIMIT);
    ship->escorts = !ship->escorts;
    return ledger_repack(ledger);
}

Refusal fleet_check(const World *world, Command command) {
    Arena scratch = {0};
    const Refusal refusal =
        arrange(ledger_trial(&scratch, world), world_is_in_port(world), command);
    arena_free(&scratch);
    return refusal;
}

void fleet_run(World *world, Command command) {
    arrange(ledger_of(world), world_is_in_port(world), command);
}
