#include "world/plot/radio.h"

#include <inttypes.h>

#include "world/space/damage.h"
#include "world/space/encounters.h"
#include "world/space/sides.h"
#include "world/space/tactics.h"
#include "world/state/flags.h"
#include "world/state/havens.h"
#include "world/state/progress.h"
#include "world/state/vessels.h"
#include "world/trade/jobs.h"
#include "world/trade/news.h"

enum { FUEL_MARKUP = 3 };
static const double YIELDS_BELOW = 0.65; // of its hull

static Vessel *listener(const World *world) {
    return vessel_find(world, world->talk.vessel);
}

static const Site *port_called(const World *world) {
    return world->interior || world->talk.vessel ? NULL
                                                 : system_site(world->system, world->talk.with);
}

const char *radio_opening(World *world, const Vessel *vessel) {
    const Pilot *pilot = vessel->pilot;
    if (pilot && pilot->dialogue.where.file) return NULL;
    if (vessel_is(vessel, PLAN_HULK)) return "Only static.";
    if (vessel->crippled)
        return vessel->wronged ? "Hold your fire! We're dead in space. Take what you came for."
                               : "We've lost our engines. Can you come alongside?";
    if (vessel->mood == MOOD_DEMANDING) return encounter_demand_text(world, vessel);
    if (vessel->hostile) return "You've got a nerve, calling me. Make it quick.";
    return vessel->of_fleet && !pilot ? "On your wing." : NULL;
}

void radio_call_port(World *world, const Site *site) {
    world->talk = (Talk){.with = site->id, .node = world->story->unnamed_pilot.dialogue.root};
    world->talk.answer =
        "You are not welcome here. Clearance is refused, unless you care to settle a fine.";
}

// A port that a mission leads to takes the fine on account, so that a story is never walled off.
static bool is_expected_at(const World *world, const Site *site) {
    EACH (const Progress, progress, world->plot.missions) {
        const Mission *mission = story_mission(world->story, progress->id);
        if (!mission || progress->status != MISSION_ACTIVE) continue;
        const Address marker = mission_stage(mission, progress)->marker;
        if (!marker.system || (text_equal(marker.system, world->place.system) &&
                               (!marker.site || text_equal(marker.site, site->id))))
            return true;
    }
    return false;
}

static bool is_on_offer(const World *world, Topic topic) {
    const Vessel *vessel = listener(world);
    if (topic == TOPIC_CLEARANCE)
        return port_called(world) && port_denies(world, port_called(world));
    if (!vessel || vessel->crippled || vessel->of_fleet || !world->talk.at_opening ||
        (vessel->pilot && !vessel->pilot->stock_replies))
        return false;
    switch (topic) {
    case TOPIC_BRIBE: return sides_is_threat(vessel) && encounter_takes_bribes(world, vessel);
    case TOPIC_YIELD:
    case TOPIC_DEMAND: return sides_is_threat(vessel);
    case TOPIC_NEWS: return !sides_is_threat(vessel);
    case TOPIC_FUEL:
        return !sides_is_threat(vessel) && fuel_is_charged(world) &&
               holdings_ship(&world->holdings)->fuel_used;
    default: return false;
    }
}

// A victor makes up a poor haul from the purse, or one crate would buy off anyone.
static Credits ransom_for(const World *world, const Vessel *victor) {
    double short_by = (double)encounter_bribe(world, victor);
    EACH (const Ship, ship, world->holdings.ships) {
        EACH (const Lot, lot, ship->hold) {
            const Ware *ware = story_ware(world->story, NAME_COMMODITY, lot->id);
            if (ware) short_by -= (double)lot->count * (double)ware->price;
        }
    }
    return whole_min((Credits)fmax(0, short_by), world->holdings.credits);
}

static Credits price_of(const World *world, Topic topic) {
    if (topic == TOPIC_YIELD) return ransom_for(world, listener(world));
    if (topic == TOPIC_CLEARANCE) return port_fine(world, port_called(world));
    if (topic == TOPIC_BRIBE) return encounter_bribe(world, listener(world));
    return topic == TOPIC_FUEL ? FUEL_MARKUP * world->story->upkeep.fuel_price : 0;
}

const char *radio_label(Arena *arena, const World *world, Topic topic) {
    if (!is_on_offer(world, topic)) return NULL;
    const char *price = text_grouped(arena, price_of(world, topic));
    switch (topic) {
    case TOPIC_CLEARANCE:
        return text_format(arena, "Pay the fine of %s cr, for clearance to land.", price);
    case TOPIC_BRIBE: return text_format(arena, "Here's %s cr. Leave us alone.", price);
    case TOPIC_YIELD:
        if (!price_of(world, topic)) return "I surrender. Take what's in the hold.";
        return text_format(arena, "I surrender. Take what's in the hold, and %s cr.", price);
    case TOPIC_DEMAND: return "Stand down, and prepare to be boarded.";
    case TOPIC_NEWS: return "Any news?";
    default: return text_format(arena, "Can you spare one jump's fuel, for %s cr?", price);
    }
}

Refusal ask_check(const World *world, Command command) {
    if (command.topic >= TOPIC_COUNT || !is_on_offer(world, command.topic))
        return refuse_if(true, REFUSAL_NOT_NOW);
    const Credits price = price_of(world, command.topic);
    if (price <= world->holdings.credits ||
        (command.topic == TOPIC_CLEARANCE && is_expected_at(world, port_called(world))))
        return ALLOWED;
    return (Refusal){REFUSAL_CREDITS, .amount = price};
}

// A truce holds for everyone nearby who flies with them.
static void call_off(World *world, Vessel *leader) {
    if (vessel_is(leader, PLAN_RAIDER))
        game_flag_set_about(world, FLAG_TRIBUTE_PAID, vessel_speaker_name(leader));
    EACH (Vessel, vessel, world->flight.vessels) {
        const bool is_mate =
            vessel->plan == leader->plan || (leader->faction && vessel->faction == leader->faction);
        if (vessel->present && is_mate && sides_is_threat(vessel) &&
            vec_distance(vessel->motion.at, leader->motion.at) < SIGHT)
            sides_make_peace(world, vessel);
    }
}

static const char *yield(World *world, Vessel *victor) {
    Holdings *holdings = &world->holdings;

    EACH (Ship, ship, holdings->ships) {
        EACH (const Lot, lot, ship->hold) lots_add(&victor->arena, &victor->ship.hold, *lot);
        ship->hold.count = 0;
    }
    jobs_lose_freight(world);
    game_flag_set(world, FLAG_SURRENDERED);
    call_off(world, victor);
    return "Sensible. Now keep your nose pointed somewhere else.";
}

static const char *demand(World *world, Vessel *vessel) {
    const bool is_beaten = !vessel->guns.count || vessel->errand.task == TASK_FLEE ||
                           vessel_hull(world, vessel) < YIELDS_BELOW;
    if (!is_beaten) return "With my hull in one piece? Ask me again when it isn't.";
    damage_cripple(world, vessel, own_vessel(world));
    return "All right. All right! Engines off. Don't shoot.";
}

static const char *compass_point(const World *world, Vec2 at) {
    static const char *const points[] = {"north", "north-east", "east", "south-east",
                                         "south", "south-west", "west", "north-west"};
    return points
        [(int)(heading_wrap(vec_heading(vec_sub(at, own_vessel(world)->motion.at)) + 22.5) / 45) %
         8];
}

// What is going on here, and then the system's rumours. Asking again moves on to the next.
static const char *news(World *world, const Vessel *teller) {
    // Each captain has one piece of trade talk, and it comes first.
    const char *gossip = world->talk.asked ? NULL : news_gossip(world);
    world->talk.asked += gossip != NULL;
    if (gossip) return gossip;
    Arena scratch = {0};
    Texts items = {0};
    const Vessel *threat = tactics_nearest_threat(world, INFINITY);
    if (threat)
        *LIST_PUSH(&scratch, items) = text_format(
            &scratch, "Watch yourself. %s is to the %s of you, and looking for trouble.",
            threat->name, compass_point(world, threat->motion.at));
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->present && vessel->crippled)
            *LIST_PUSH(&scratch, items) =
                text_format(&scratch, "There's a ship adrift to the %s. I didn't stop.",
                            compass_point(world, vessel->motion.at));
    EACH (const Text, rumour, world->system->rumours) *LIST_PUSH(&scratch, items) = *rumour;
    EACH (const Faction, faction, world->story->factions)
        if (factions_relation(faction, teller->faction) < 0)
            *LIST_PUSH(&scratch, items) =
                text_format(&scratch, "We don't get on with %s. Pick your friends.", faction->name);
    const char *item = items.count ? items.items[world->talk.asked++ % items.count]
                                   : "All quiet, and long may it stay so.";
    item = world_keep(world, item);
    arena_free(&scratch);
    return item;
}

static const char *answer(World *world, Topic topic) {
    Vessel *vessel = listener(world);
    switch (topic) {
    case TOPIC_CLEARANCE:
        world->flight.cleared_for = port_called(world)->id;
        return "Received. You are cleared to land, this once.";
    case TOPIC_BRIBE: call_off(world, vessel); return "A pleasure. I never saw you.";
    case TOPIC_YIELD: return yield(world, vessel);
    case TOPIC_DEMAND: return demand(world, vessel);
    case TOPIC_NEWS: return news(world, vessel);
    default:
        holdings_ship(&world->holdings)->fuel_used--;
        return "Sending a can across. Bring it back some day.";
    }
}

void ask_run(World *world, Command command) {
    const Topic topic = command.topic;
    const Credits price = price_of(world, topic);
    Vessel *payee = listener(world);
    ledger_bill(ledger_of(world), price);
    if (payee) payee->credits = whole_min(payee->credits + price, CREDITS_LIMIT);
    world->talk.answer = answer(world, topic);
}
