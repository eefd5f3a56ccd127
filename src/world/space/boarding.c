#include "world/space/boarding.h"

#include <inttypes.h>

#include "world/space/damage.h"
#include "world/space/encounters.h"
#include "world/space/incidents.h"
#include "world/space/population.h"
#include "world/space/roster.h"
#include "world/space/sides.h"
#include "world/state/flags.h"
#include "world/state/inbox.h"
#include "world/state/notoriety.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"
#include "world/trade/fleet.h"

static const double BOARDING_SPEED = 0.8; // beside the other ship
static const double THEFT_HARM = 0.5;     // of its price, besides that of the kill

static double gap_to(const World *world, const Vessel *vessel) {
    const Vessel *own = own_vessel(world);
    return vec_distance(own->motion.at, vessel->motion.at) - own->type->size - vessel->type->size;
}

const Vessel *boarding_candidate(const World *world) {
    const Vessel *best = vessel_in_space(world, world->target.serial);
    if (best && best->crippled) return best;
    best = NULL;
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->present && vessel->crippled &&
            gap_to(world, vessel) < (best ? gap_to(world, best) : BOARDING_GAP))
            best = vessel;
    return best;
}

Vessel *boarding_vessel(const World *world) {
    return vessel_find(world, world->flight.boarded);
}

Refusal board_check(const World *world, Command command) {
    (void)command;
    const Vessel *vessel = boarding_candidate(world);
    if (!vessel) return refuse_if(true, REFUSAL_NOTHING_TO_BOARD);
    if (gap_to(world, vessel) >= BOARDING_GAP)
        return (Refusal){REFUSAL_TOO_FAR, .name = vessel->name};
    return refuse_if(vec_distance(own_vessel(world)->motion.velocity, vessel->motion.velocity) >=
                         BOARDING_SPEED,
                     REFUSAL_TOO_FAST_TO_BOARD);
}

static void rescue(World *world, Vessel *hulk, const Encounter *encounter) {
    if (hulk->plundered) {
        world_notify(world, (Notice){NOTICE_NOBODY_ABOARD});
        return;
    }
    hulk->plundered = true;
    *LIST_PUSH(&world->arena, world->holdings.survivors) = (Survivor){
        encounter->survivor, hulk->plan->faction, world_roll(world, encounter->payout_range)};
    inbox_interrupt(world, (Message){MESSAGE_SURVIVOR, encounter->id});
}

const Site *boarding_begin(World *world) {
    Vessel *vessel = vessel_find(world, boarding_candidate(world)->serial);
    const Encounter *derelict = vessel_is(vessel, PLAN_HULK) ? encounter_of(world, vessel) : NULL;
    world->flight.autopilot = false;
    own_vessel(world)->motion.velocity = vessel->motion.velocity;
    vessel_flag(world, vessel, FLAG_BOARDED);
    if (derelict && derelict->outcome == OUTCOME_TRAP) {
        encounter_spring_trap(world, vessel);
    } else if (derelict && derelict->outcome == OUTCOME_RESCUE) {
        rescue(world, vessel, derelict);
    } else {
        world->flight.boarded = vessel->serial;
        if (derelict) return &derelict->wreck;
    }
    return NULL;
}

static double crew_of(const Vessel *vessel) {
    return fmax(1, vessel->stats.crew);
}

static bool has_crew_left(const World *world, const Vessel *vessel) {
    return law_is_strict(world) && !vessel_is(vessel, PLAN_HULK) && !vessel->is_stormed &&
           !vessel->ours;
}

int boarding_odds(const World *world, const Vessel *vessel) {
    static const Range ODDS = {5, 95};
    if (!has_crew_left(world, vessel)) return 0;
    double ours = 0;
    EACH (const Vessel, other, world->flight.vessels)
        if (other->of_fleet && !other->crippled) ours += crew_of(other);
    const double theirs = crew_of(vessel) / (vessel->has_yielded ? 2 : 1);
    return (int)clamp(round(100 * ours * ours / (ours * ours + theirs * theirs)), ODDS.low,
                      ODDS.high);
}

// A crew that has yielded gives up the cargo, but not the ship.
static bool is_defended(const World *world, const Vessel *vessel, Spoil spoil) {
    if (spoil == SPOIL_AID || spoil == SPOIL_STORM || !has_crew_left(world, vessel)) return false;
    return !vessel->has_yielded || spoil == SPOIL_OUTFIT || spoil == SPOIL_PRIZE;
}

// The dearer an outfit is, the likelier its crew is to wreck it rather than give it up.
static void spike_outfits(World *world, Vessel *vessel) {
    const double spared = world->story->law.loot_price;
    for (int i = vessel->ship.fittings.count - 1; i >= 0; i--) {
        const Fitting fitting = vessel->ship.fittings.items[i];
        const Outfit *outfit = story_outfit(world->story, fitting.outfit);
        if (outfit && random_between(&world->random, 0, (double)outfit->ware.price) > spared)
            ship_set_fitting(&vessel->arena, &vessel->ship, fitting.id, NULL);
    }
    vessel_derive(world, vessel);
}

static void storm(World *world, Vessel *vessel) {
    static const double COST_OF_FAILING = 0.3; // of hull and shield
    vessel->is_stormed = random_below(&world->random, DIE_FACES) < boarding_odds(world, vessel);
    world_notify(world,
                 (Notice){vessel->is_stormed ? NOTICE_STORMED : NOTICE_REPELLED, vessel->name});
    if (vessel->is_stormed) {
        spike_outfits(world, vessel);
        return;
    }

    world->flight.boarded = 0;
    damage_by_nature(world, own_vessel(world), COST_OF_FAILING, vessel->motion.at);
    damage_patch_up(world, vessel);
}

static double worth_of(const World *world, const Vessel *vessel) {
    double worth = (double)vessel->credits + (double)lots_worth(world->story, vessel->ship.hold);
    EACH (const Fitting, fitting, vessel->ship.fittings) {
        const Outfit *outfit = story_outfit(world->story, fitting->outfit);
        if (outfit) worth += (double)outfit->ware.price;
    }
    return worth;
}

static Refusal take(Ledger ledger, const Vessel *vessel, Command command) {
    const Ship *ship = &vessel->ship;
    switch (command.spoil) {
    case SPOIL_CARGO: {
        Lot lot = lots_find(ship->hold, command.id);
        if (!lot.count) break;
        return ledger_load(
            ledger, lot_split(&lot, whole_max(1, convoy_room(ledger.story, ledger.holdings))));
    }
    case SPOIL_VALUABLES:
        if (!vessel->credits && !vessel->items.count) break;
        EACH (const Text, item, vessel->items) ledger_add_item(ledger, *item, 1);
        return ledger_add_credits(ledger, vessel->credits);
    case SPOIL_OUTFIT:
        if (!ship_fitted(ship, command.id)) break;
        return ledger_add_spare(ledger, ship_fitted(ship, command.id), 1);
    case SPOIL_PRIZE: {
        Ship prize = *ship;
        prize.name = vessel->type->ware.name;
        prize.is_prize = true;
        prize.hold.count = 0; // it is handed over once the prize has room for it
        return ledger_add_escort(ledger, &prize);
    }
    case SPOIL_STORM:
    case SPOIL_AID: return ALLOWED;
    }
    return refuse_if(true, REFUSAL_NOT_NOW);
}

Refusal plunder_check(const World *world, Command command) {
    const Vessel *vessel = boarding_vessel(world);
    if (command.spoil > SPOIL_AID || (vessel->ours && command.spoil != SPOIL_AID))
        return refuse_if(true, REFUSAL_NOT_NOW);
    if (command.spoil == SPOIL_STORM)
        return refuse_if(!has_crew_left(world, vessel), REFUSAL_NOT_NOW);
    if (is_defended(world, vessel, command.spoil)) return refuse_if(true, REFUSAL_CREW_RESIST);
    Arena scratch = {0};
    const Refusal refusal = take(ledger_trial(&scratch, world), vessel, command);
    arena_free(&scratch);
    return refusal;
}

// Hands over what fits.
static Salvaged unload_hold(World *world, Vessel *vessel) {
    Salvaged taken = {0};
    for (int i = vessel->ship.hold.count - 1; i >= 0; i--) {
        const Lot lot = lots_take(&vessel->ship.hold, vessel->ship.hold.items[i].id,
                                  convoy_room(world->story, &world->holdings));
        ledger_load(ledger_of(world), lot);
        if (lot.count)
            *LIST_PUSH(&world->arena, taken.cargo) = (Tally){world_keep(world, lot.id), lot.count};
    }
    return taken;
}

// A resident comes back with a fresh cargo, but it has only one strongbox.
static void lose_valuables(World *world, Vessel *vessel) {
    vessel->credits = vessel->items.count = 0;
    if (vessel_is(vessel, PLAN_RESIDENT))
        game_flag_set_about(world, FLAG_LOOTED, vessel->plan->key);
}

static Salvaged empty_safe(World *world, Vessel *vessel) {
    take(ledger_of(world), vessel, (Command){.spoil = SPOIL_VALUABLES});
    Salvaged taken = {.credits = vessel->credits};
    EACH (const Text, item, vessel->items)
        *LIST_PUSH(&world->arena, taken.items) = world_keep(world, *item);
    lose_valuables(world, vessel);
    return taken;
}

static void take_prize(World *world, Vessel *vessel) {
    unload_hold(world, vessel);
    empty_safe(world, vessel);
    damage_credit_victory(world, vessel);
    vessel_flag(world, vessel, FLAG_CAPTURED);
    // It is as gone, so a stage that waits for that ends.
    vessel_flag(world, vessel, FLAG_DESTROYED);
    damage_record_kill(world, vessel);
    roster_strike_off(world, vessel);
    const char *id = world->holdings.ships.items[world->holdings.ships.count - 1].id;
    const double multiplier = vessel->plan ? vessel->plan->health_multiplier : 0;
    Vessel *prize = vessel_spawn_fleet(world, id, vessel->motion);
    // A prize loses its event's `health_multiplier`, so its damage is kept as a share.
    if (multiplier > 0) vessel_ship(world, prize)->damage /= multiplier;
    damage_patch_up(world, prize);
    world_notify(world, (Notice){NOTICE_PRIZE_TAKEN, prize->name});
}

// Mending the harm that one did oneself earns peace, but no thanks.
static void give_aid(World *world, Vessel *vessel) {
    if (!vessel->wronged && !vessel->plundered && !vessel->ours)
        standing_record_deed(world, vessel->faction, DEED_RESCUE);
    if (!vessel->ours) sides_make_peace(world, vessel);
    vessel_flag(world, vessel, FLAG_AIDED);
    incident_on_aid(world, vessel);
    damage_patch_up(world, vessel);
    world_notify(world, (Notice){NOTICE_PATCHED_UP, vessel->name});
}

void plunder_run(World *world, Command command) {
    Vessel *vessel = boarding_vessel(world);
    const Spoil spoil = command.spoil;
    if (spoil == SPOIL_STORM) {
        storm(world, vessel);
        return;
    }
    const int64_t room = convoy_room(world->story, &world->holdings);
    const double worth = worth_of(world, vessel);
    if (spoil == SPOIL_PRIZE)
        harm_record(world, vessel, worth + THEFT_HARM * (double)vessel->type->ware.price);
    take(ledger_of(world), vessel, command);
    if (spoil != SPOIL_AID && !vessel->plundered)
        standing_record_deed(world, vessel->faction, DEED_PLUNDER);
    vessel->plundered |= spoil != SPOIL_AID;
    if (spoil == SPOIL_PRIZE || spoil == SPOIL_AID) world->flight.boarded = 0;
    switch (spoil) {
    case SPOIL_CARGO: lots_take(&vessel->ship.hold, command.id, room); break;
    case SPOIL_VALUABLES: lose_valuables(world, vessel); break;
    case SPOIL_OUTFIT: ship_set_fitting(&vessel->arena, &vessel->ship, command.id, NULL); break;
    case SPOIL_PRIZE: take_prize(world, vessel); break;
    case SPOIL_STORM: break;
    case SPOIL_AID: give_aid(world, vessel); break;
    }
    if (spoil < SPOIL_PRIZE) harm_record(world, vessel, worth - worth_of(world, vessel));
}

void cast_off_run(World *world, Command command) {
    (void)command;
    world->flight.boarded = 0;
}

static bool has_salvage(const World *world, const Person *thing) {
    const Vessel *wreck = thing->salvage ? boarding_vessel(world) : NULL;
    return wreck && (thing->salvage == SALVAGE_CARGO ? wreck->ship.hold.count > 0
                                                     : wreck->credits || wreck->items.count);
}

void boarding_search(World *world, const Person *thing) {
    Vessel *wreck = boarding_vessel(world);
    if (!has_salvage(world, thing)) {
        world_notify(world, (Notice){NOTICE_NOTHING_TO_SALVAGE, thing->name});
        return;
    }
    const Salvaged taken =
        thing->salvage == SALVAGE_CARGO ? unload_hold(world, wreck) : empty_safe(world, wreck);
    if (taken.cargo.count || taken.credits || taken.items.count)
        world_notify(world, (Notice){NOTICE_SALVAGED, .salvage = taken});
    if (thing->salvage == SALVAGE_CARGO && wreck->ship.hold.count)
        world_notify(world, (Notice){NOTICE_SALVAGE_LEFT});
    wreck->plundered = !wreck->ship.hold.count && !wreck->credits && !wreck->items.count;
    game_flag_set(world, FLAG_SALVAGED);
}
