#include "world/space/incident_answers.h"

#include "world/space/customs.h"
#include "world/space/incidents.h"
#include "world/space/sides.h"
#include "world/state/cover.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/notoriety.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"
#include "world/trade/bank.h"
#include "world/trade/price_memory.h"

static const double LATE_MARKUP = 1.5; // once the shooting has begun

// Those who threaten can be bought off even after the time is up.
bool incident_can_be_answered(const World *world) {
    const Incident *incident = incident_now(world);
    if (!incident || !incident->answers.count) return false;
    if (world->incident.stage == INCIDENT_ASKING) return true;
    const Vessel *caller = incident_ship(world, CAST_CALLER);
    return incident->threatens && caller && world->incident.stage == INCIDENT_FIGHT;
}

// Of the pilot's own cargo, the lot that is worth most.
static Lot dearest_lot(const World *world) {
    Arena scratch = {0};
    Lot best = {0};
    Credits most = 0;
    const Lots cargo = convoy_cargo(&scratch, &world->holdings);
    EACH (Lot, lot, cargo) {
        const Credits worth = lots_worth(world->story, (Lots){lot, 1, 1});
        if (worth <= most) continue;
        best = *lot;
        most = worth;
    }
    arena_free(&scratch);
    return best;
}

static Credits price_at(const World *world, Lot lot, double rate) {
    return llround(
        fmin((double)lots_worth(world->story, (Lots){&lot, 1, 1}) * rate, CREDITS_LIMIT));
}

static int64_t share_of(int64_t count, double share) {
    return (int64_t)ceil((double)count * share);
}

AnswerTerms answer_terms(const World *world, const IncidentAnswer *answer) {
    const Holdings *holdings = &world->holdings;
    const double markup = world->incident.stage == INCIDENT_FIGHT ? LATE_MARKUP : 1;
    const double least = (double)holdings_scale_pay(world->story, holdings, (double)answer->pay);
    const double cost =
        markup * fmax(least, answer->pay_share * (double)convoy_worth(world->story, holdings));
    AnswerTerms terms = {holdings_scale_pay(world->story, holdings, (double)answer->reward) -
                         llround(fmin(cost, CREDITS_LIMIT) / 5) * 5};
    EACH (const Ship, ship, holdings->ships)
        EACH (const Lot, lot, ship->hold)
            terms.cargo -= share_of(lot->count, fmin(1, markup * answer->give_share));
    const Faction *victim = harm_worst(world);
    if (answer->deed == DOES_DUES) terms.credits -= holdings->overdue;
    if (answer->deed == DOES_AMENDS && victim) terms.credits -= harm_owed(world, victim->id);
    if (answer->deed != DOES_SELL && answer->deed != DOES_BUY) return terms;
    Lot lot = answer->deed == DOES_SELL ? dearest_lot(world) : incident_goods(world);
    const int way = answer->deed == DOES_SELL ? -1 : 1;
    if (way > 0) lot.count = whole_min(lot.count, convoy_room(world->story, holdings));
    return (AnswerTerms){terms.credits - way * price_at(world, lot, answer->rate), way * lot.count,
                         lot.id};
}

static const Site *finishing_line(const World *world) {
    const Site *port = system_site(world->system, world->incident.port);
    return port ? port : haven_nearest(world, world->system, SYSTEM_CENTER);
}

Refusal answer_check(const World *world, Command command) {
    const IncidentAnswer *answer =
        incident_can_be_answered(world) ? incident_answer(incident_now(world), command.id) : NULL;
    if (!answer || !gate_is_open(world, &answer->gate)) return refuse_if(true, REFUSAL_NOT_NOW);
    // Nobody is talked round once the shooting has begun.
    if (world->incident.stage == INCIDENT_FIGHT &&
        (answer->chance < DIE_FACES || answer->deed == DOES_ATTACK ||
         answer->deed == DOES_CARRY_ON))
        return refuse_if(true, REFUSAL_NOT_NOW);
    const AnswerTerms terms = answer_terms(world, answer);
    if (-terms.credits > world->holdings.credits)
        return (Refusal){REFUSAL_CREDITS, .amount = -terms.credits};
    if (answer->deed == DOES_BUY) return refuse_if(!terms.cargo, REFUSAL_HOLD_FULL);
    if (answer->deed == DOES_RACE)
        return refuse_if(!finishing_line(world), REFUSAL_NOWHERE_TO_LAND);
    if (answer->deed == DOES_GIVE_FUEL)
        return refuse_if(ship_fuel(world->story, holdings_ship(&world->holdings)) < 1,
                         REFUSAL_NO_FUEL_TO_SPARE);
    return refuse_if((answer->deed == DOES_SELL || answer->give_share > 0) && !terms.cargo,
                     REFUSAL_HOLD_EMPTY);
}

static void hand_over(World *world, const IncidentAnswer *answer, AnswerTerms terms) {
    const double share =
        fmin(1, answer->give_share * (world->incident.stage == INCIDENT_FIGHT ? LATE_MARKUP : 1));
    if (terms.credits < 0)
        ledger_add_credits(ledger_of(world), terms.credits);
    else
        world_pay(world, terms.credits);
    if (terms.commodity && terms.cargo > 0)
        ledger_load(ledger_of(world),
                    (Lot){terms.commodity, terms.cargo, whole_max(0, -terms.credits)});
    if (terms.commodity && terms.cargo < 0)
        ledger_unload(ledger_of(world), terms.commodity, -terms.cargo);
    EACH (Ship, ship, world->holdings.ships)
        for (int i = ship->hold.count - 1; i >= 0 && !terms.commodity; i--)
            lots_take(&ship->hold, ship->hold.items[i].id,
                      share_of(ship->hold.items[i].count, share));
}

static void tell_prices(World *world) {
    EACH (const Text, link, world->system->links) {
        const System *system = story_system(world->story, *link);
        EACH (const Site, site, system->sites)
            if (system_is_open(world, system) && site_open_market(world, site))
                prices_remember_market(world, site->marketplace);
    }
}

static void enlist(World *world) {
    for (Vessel *caller; (caller = incident_ship(world, CAST_CALLER));) {
        caller->is_ally = true;
        caller->leader = 0;
        sides_set_mood(world, caller, MOOD_CALM);
    }
}

static void start_race(World *world, Credits stake) {
    world->incident.stage = INCIDENT_RACE;
    world->incident.stake = stake;
    world->incident.port = finishing_line(world)->id;
}

static void carry_out(World *world, AnswerDeed deed, AnswerTerms terms) {
    Ship *ship = holdings_ship(&world->holdings);
    const Vessel *caller = incident_ship(world, CAST_CALLER);
    const Faction *victim = harm_worst(world);
    switch (deed) {
    case DOES_ATTACK: incident_attack(world); return;
    case DOES_CARRY_ON: return;
    case DOES_RACE: start_race(world, whole_max(0, -terms.credits)); return;
    case DOES_SCAN:
        if (caller) customs_scan_now(world, caller);
        return;
    case DOES_ESCORT: enlist(world); break;
    case DOES_DUES: bank_credit_loans(world, world->holdings.overdue); break;
    case DOES_AMENDS:
        if (!victim) break;
        tally_set(&world->arena, &world->career.harm, victim->id, 0);
        sides_pardon(world, victim->id);
        break;
    case DOES_GIVE_FUEL: ship->fuel_used += fuel_is_charged(world); break;
    case DOES_REPAIR: ship->damage = 0; break;
    case DOES_PRICES: tell_prices(world); break;
    case DOES_LEAVE:
    case DOES_SELL:
    case DOES_BUY: break;
    }
    // Their mines are theirs to switch off.
    EACH (Deployable, device, world->flight.devices)
        device->gone |= incident_now(world)->mines && !device->owner &&
                        !feature_at(world, TERRAIN_MINES, device->at);
    incident_end(world);
}

void answer_run(World *world, Command command) {
    const IncidentAnswer *answer = incident_answer(incident_now(world), command.id);
    const AnswerTerms terms = answer_terms(world, answer);
    const Vessel *caller = incident_ship(world, CAST_CALLER);
    const char *faction =
        caller && caller->faction ? caller->faction->id : incident_now(world)->faction;
    const bool works =
        answer->chance == DIE_FACES || random_below(&world->random, DIE_FACES) < answer->chance;
    incident_say(world, works ? LINE_REPLY : LINE_FAILURE, answer->id);
    if (works) hand_over(world, answer, terms);
    if (works && faction && answer->standing)
        standing_set(world, faction, standing_with(world, faction) + answer->standing);
    world->incident.has_helm = false;
    world->incident.stage = INCIDENT_UNDER_WAY;
    // A picket that is not taken in has its look.
    const AnswerDeed otherwise =
        incident_now(world)->cause == CAUSE_CUSTOMS ? DOES_SCAN : DOES_ATTACK;
    carry_out(world, works ? answer->deed : otherwise, terms);
}
