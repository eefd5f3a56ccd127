#include "world/plot/radio.h"

#include "world/plot/saying.h"
#include "world/space/damage.h"
#include "world/space/encounters.h"
#include "world/space/sides.h"
#include "world/space/tactics.h"
#include "world/space/wings.h"
#include "world/state/flags.h"
#include "world/state/havens.h"
#include "world/state/notoriety.h"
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

StockAnswer radio_opening(const World *world, const Vessel *vessel) {
    const NpcPilot *pilot = vessel->pilot;
    if (pilot && pilot->dialogue.where.file) return (StockAnswer){ANSWER_NONE};
    if (vessel_is(vessel, PLAN_HULK)) return (StockAnswer){ANSWER_STATIC};
    if (vessel->crippled) return (StockAnswer){vessel->wronged ? ANSWER_BEATEN : ANSWER_STRANDED};
    if (pilot && pilot->has_greeting && (!vessel->hostile || vessel_is(vessel, PLAN_RAIDER)))
        return (StockAnswer){ANSWER_NONE};
    if (vessel->mood == MOOD_DEMANDING)
        return (StockAnswer){ANSWER_TOLL, .toll = encounter_toll(world, vessel)};
    if (vessel->hostile) return (StockAnswer){ANSWER_HOSTILE};
    return (StockAnswer){vessel->of_fleet && !pilot ? ANSWER_ON_YOUR_WING : ANSWER_NONE};
}

void radio_call_port(World *world, const Site *site) {
    world->talk = (Talk){.with = site->id, .node = world->story->unnamed_pilot.dialogue.root};
    world->talk.answer.kind = ANSWER_NO_CLEARANCE;
}

bool radio_offers(const World *world, Topic topic) {
    const Vessel *vessel = listener(world);
    const Site *port = port_called(world);
    if (topic == TOPIC_CLEARANCE) return port && port_denies(world, port);
    if (topic == TOPIC_PARDON)
        return port && port_denies(world, port) && harm_owed(world, port->faction);
    if (!vessel || vessel->crippled || vessel->of_fleet || !world->talk.at_opening ||
        saying_now(world).has_more || (vessel->pilot && !vessel->pilot->stock_replies))
        return false;
    switch (topic) {
    case TOPIC_BRIBE:
        return sides_is_threat(vessel) && encounter_takes_bribes(world, vessel) &&
               !vessel_is(vessel, PLAN_INCIDENT);
    case TOPIC_YIELD:
    case TOPIC_DEMAND: return sides_is_threat(vessel);
    case TOPIC_NEWS: return !sides_is_threat(vessel);
    case TOPIC_FUEL:
        return !sides_is_threat(vessel) && fuel_is_charged(world) &&
               holdings_ship(&world->holdings)->fuel_used;
    default: return false;
    }
}

// A victor makes up a poor haul from the pilot's credits, or one crate would buy off anyone.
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

Credits radio_price(const World *world, Topic topic) {
    if (topic == TOPIC_YIELD) return ransom_for(world, listener(world));
    if (topic == TOPIC_CLEARANCE) return port_fine(world, port_called(world));
    if (topic == TOPIC_PARDON) return harm_owed(world, port_called(world)->faction);
    if (topic == TOPIC_BRIBE) return encounter_bribe(world, listener(world));
    return topic == TOPIC_FUEL ? FUEL_MARKUP * world->story->upkeep.fuel_price : 0;
}

Refusal ask_check(const World *world, Command command) {
    if (command.topic >= TOPIC_COUNT || !radio_offers(world, command.topic))
        return refuse_if(true, REFUSAL_NOT_NOW);
    const Credits price = radio_price(world, command.topic);
    if (price <= world->holdings.credits ||
        (command.topic == TOPIC_CLEARANCE &&
         port_expects_pilot(world, world->system, port_called(world))))
        return ALLOWED;
    return (Refusal){REFUSAL_CREDITS, .amount = price};
}

// A truce holds for everyone nearby who flies with them.
static void call_off(World *world, Vessel *leader) {
    if (vessel_is(leader, PLAN_RAIDER))
        game_flag_set_about(world, FLAG_TRIBUTE_PAID, vessel_speaker_name(leader));
    EACH (Vessel, vessel, world->flight.vessels) {
        const bool is_mate = wing_are_mates(vessel, leader) || vessel->plan == leader->plan ||
                             (leader->faction && vessel->faction == leader->faction);
        if (vessel->present && is_mate && sides_is_threat(vessel) &&
            vec_distance(vessel->motion.at, leader->motion.at) < SIGHT)
            sides_make_peace(world, vessel);
    }
}

static void surrender_to(World *world, Vessel *victor) {
    EACH (Ship, ship, world->holdings.ships) {
        EACH (const Lot, lot, ship->hold) lots_add(&victor->arena, &victor->ship.hold, *lot);
        ship->hold.count = 0;
    }
    jobs_lose_freight(world);
    game_flag_set(world, FLAG_SURRENDERED);
    call_off(world, victor);
}

// It weighs the pilot's side against its own and whoever would help, and whether it could get away.
static bool is_outmatched(const World *world, const Vessel *vessel) {
    static const double GETAWAY_SECONDS = 12, OVERWHELMING = 4;
    double our_fire = 0, our_stamina = 0, their_fire = 0, their_stamina = 0;
    EACH (const Vessel, other, world->flight.vessels) {
        if (!other->present || other->crippled ||
            vec_distance(other->motion.at, vessel->motion.at) > SIGHT)
            continue;
        const bool helps =
            other == vessel ||
            (other->guns.count &&
             (other->hostile || factions_relation(other->faction, vessel->faction) > 0));
        if (!other->ours && !helps) continue;
        *(other->ours ? &our_fire : &their_fire) += vessel_firepower(other);
        *(other->ours ? &our_stamina : &their_stamina) += vessel_stamina(world, other);
    }
    const double until_crippled =
        vessel_stamina(world, vessel) - CRIPPLED_BELOW * vessel->stats.max_health;
    return until_crippled < our_fire * GETAWAY_SECONDS &&
           our_fire * our_stamina > OVERWHELMING * their_fire * their_stamina;
}

static StockAnswerKind demand_surrender(World *world, Vessel *vessel) {
    const bool is_losing = !vessel->guns.count || vessel->errand.task == TASK_FLEE ||
                           vessel_hull(world, vessel) < YIELDS_BELOW;
    if (!is_losing || vessel->plan->phases.count) return ANSWER_DEFIANT;
    if (law_is_strict(world) && !is_outmatched(world, vessel)) return ANSWER_OUTGUNNED;
    damage_cripple(world, vessel, own_vessel(world));
    vessel->has_yielded = true;
    return ANSWER_GAVE_UP;
}

static int compass_point_of(const World *world, const Vessel *vessel) {
    const double sector = 360.0 / COMPASS_POINTS;
    const double bearing = vec_heading(vec_sub(vessel->motion.at, own_vessel(world)->motion.at));
    return (int)(heading_wrap(bearing + sector / 2) / sector) % COMPASS_POINTS;
}

typedef LIST(StockAnswer) StockAnswers;

// What is going on here, and then the system's rumours.
static StockAnswers local_news(Arena *arena, World *world, const Vessel *teller) {
    StockAnswers news = {0};
    const Vessel *threat = tactics_nearest_threat(world, INFINITY);
    if (threat)
        *LIST_PUSH(arena, news) =
            (StockAnswer){ANSWER_THREAT, .ship = world_keep(world, threat->name),
                          .compass_point = compass_point_of(world, threat)};
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->present && vessel->crippled)
            *LIST_PUSH(arena, news) =
                (StockAnswer){ANSWER_SHIP_ADRIFT, .compass_point = compass_point_of(world, vessel)};
    for (int i = 0; i < world->system->rumours.count; i++)
        *LIST_PUSH(arena, news) = (StockAnswer){ANSWER_RUMOUR, .rumour = i};
    EACH (const Faction, faction, world->story->factions)
        if (factions_relation(faction, teller->faction) < 0)
            *LIST_PUSH(arena, news) = (StockAnswer){ANSWER_FEUD, .faction = faction->id};
    return news;
}

// Each captain has one piece of trade talk, which comes first. Asking again moves on to the next.
static StockAnswer tell_news(World *world, const Vessel *teller) {
    const Gossip gossip = world->talk.asked ? (Gossip){0} : news_gossip(world);
    if (gossip.kind) {
        world->talk.asked++;
        return (StockAnswer){ANSWER_GOSSIP, .gossip = gossip};
    }
    Arena scratch = {0};
    const StockAnswers news = local_news(&scratch, world, teller);
    StockAnswer answer = {ANSWER_ALL_QUIET};
    if (news.count) answer = news.items[world->talk.asked++ % news.count];
    arena_free(&scratch);
    return answer;
}

static StockAnswer act_on(World *world, Topic topic) {
    Vessel *vessel = listener(world);
    switch (topic) {
    case TOPIC_CLEARANCE:
        world->flight.cleared_for = port_called(world)->id;
        return (StockAnswer){ANSWER_CLEARED};
    case TOPIC_PARDON:
        tally_set(&world->arena, &world->career.harm, port_called(world)->faction, 0);
        sides_pardon(world, port_called(world)->faction);
        return (StockAnswer){ANSWER_PARDONED};
    case TOPIC_BRIBE: call_off(world, vessel); return (StockAnswer){ANSWER_BRIBED};
    case TOPIC_YIELD: surrender_to(world, vessel); return (StockAnswer){ANSWER_TOOK_SURRENDER};
    case TOPIC_DEMAND: return (StockAnswer){demand_surrender(world, vessel)};
    case TOPIC_NEWS: return tell_news(world, vessel);
    case TOPIC_FUEL:
        holdings_ship(&world->holdings)->fuel_used--;
        return (StockAnswer){ANSWER_SENT_FUEL};
    case TOPIC_COUNT: break;
    }
    return (StockAnswer){ANSWER_NONE};
}

void ask_run(World *world, Command command) {
    const Topic topic = command.topic;
    const Credits price = radio_price(world, topic);
    Vessel *payee = listener(world);
    ledger_bill(ledger_of(world), price);
    if (payee) payee->credits = whole_min(payee->credits + price, CREDITS_LIMIT);
    world->talk.answer = act_on(world, topic);
}
