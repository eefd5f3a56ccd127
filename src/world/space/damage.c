#include "world/space/damage.h"

#include "world/space/drifters.h"
#include "world/space/hunts.h"
#include "world/space/phases.h"
#include "world/space/roster.h"
#include "world/space/sides.h"
#include "world/space/tactics.h"
#include "world/state/flags.h"
#include "world/state/notoriety.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"
#include "world/trade/jobs.h"

// In steps.
enum {
    SHAKEN = 150,
    MERCY = 100,
    SELF_REPAIR = 120 * STEPS_PER_SECOND,
    ESCORT_REPAIR = 12 * STEPS_PER_SECOND
};
static const double DAMAGE_TAKEN[] = {
    [DIFFICULTY_STORY] = 0.5, [DIFFICULTY_NORMAL] = 1, [DIFFICULTY_HARD] = 1.5};
static const double DRIFT_SPEED = 0.3, TUMBLE = 0.15, PATCHED = 0.5;
static const double NATURE_SPARES = 0.15; // of the hull
// The harm that is done by crippling a ship, and by destroying it, as shares of its cost.
static const double CRIPPLING_HARM = 0.01, KILLING_HARM = 0.1;

bool damage_is_spared(const Vessel *vessel) {
    return vessel->crippled > 0 && vessel->crippled < MERCY;
}

static void award_trophy(World *world, Vessel *loser) {
    const char *trophy = loser->plan->trophy;
    if (!trophy) return;
    for (int i = loser->ship.fittings.count - 1; i >= 0; i--)
        if (text_equal(loser->ship.fittings.items[i].outfit, trophy))
            LIST_REMOVE(loser->ship.fittings, &loser->ship.fittings.items[i]);
    if (game_flag_is_set_about(world, FLAG_TROPHY_WON, trophy)) return;
    game_flag_set_about(world, FLAG_TROPHY_WON, trophy);
    ledger_add_spare(ledger_of(world), trophy, 1);
    world_notify(world,
                 (Notice){NOTICE_TROPHY, story_ware_name(world->story, NAME_OUTFIT, trophy)});
}

void damage_credit_victory(World *world, Vessel *loser) {
    if (loser->beaten || loser->of_fleet || vessel_is(loser, PLAN_HULK)) return;
    loser->beaten = true;
    const Vessel *saved = vessel_find(world, loser->prey);
    standing_record_deed(world, loser->faction, DEED_DEFEAT);
    if (saved && saved->faction && !saved->hostile) {
        standing_record_deed(world, saved->faction, DEED_RESCUE);
        world_notify(world, (Notice){NOTICE_THANKED, vessel_speaker_name(saved)});
    }
    // A resident comes back mended, but there is only one price on its head.
    const bool was_claimed = vessel_is(loser, PLAN_RESIDENT) &&
                             game_flag_is_set_about(world, FLAG_BOUNTY_PAID, loser->plan->key);
    vessel_flag(world, loser, FLAG_DEFEATED);
    game_flag_set(world, FLAG_DEFEATED_ANY);
    jobs_on_victory(world, loser);
    harm_record(world, loser, CRIPPLING_HARM * (double)loser->type->ware.price);
    award_trophy(world, loser);
    if (!loser->plan->bounty || was_claimed) return;
    if (vessel_is(loser, PLAN_RESIDENT))
        game_flag_set_about(world, FLAG_BOUNTY_PAID, loser->plan->key);
    world_pay(world, loser->plan->bounty);
    world_notify(world, (Notice){NOTICE_BOUNTY_PAID, .amount = loser->plan->bounty});
}

void damage_cripple(World *world, Vessel *vessel, const Vessel *victor) {
    if (vessel->wronged || (victor && victor->ours)) damage_credit_victory(world, vessel);
    EACH (Gun, gun, vessel->guns) gun->charge = 0;
    vessel->timers = (Timers){0};
    if (vessel_is(vessel, PLAN_RESIDENT)) vessel_flag(world, vessel, FLAG_CRIPPLED);
    vessel->crippled = 1;
    vessel->foe = 0;
    vessel->controls = (Controls){0};
    if (vessel->mood == MOOD_DEMANDING) sides_set_mood(world, vessel, MOOD_CALM);
    vessel_begin_task(vessel, TASK_REST);
    world_show(world, (Event){EVENT_CRIPPLED, .motion = vessel->motion, .size = vessel->type->size,
                              .serial = vessel->serial});
    if (vessel->ours || vessel->wronged)
        world_notify(world, (Notice){NOTICE_CRIPPLED, vessel->name});
}

void damage_record_kill(World *world, const Vessel *vessel) {
    standing_record_deed(world, vessel->faction, DEED_KILL);
    harm_record(world, vessel, KILLING_HARM * (double)vessel->type->ware.price);
}

static void destroy(World *world, Vessel *vessel, const Vessel *killer) {
    Ship *ship = vessel_ship(world, vessel);
    world_show(world, (Event){EVENT_EXPLOSION, .motion = vessel->motion, .size = vessel->type->size,
                              .hull = vessel->type});
    world->unsettled |= vessel->ours;
    if (vessel->serial == OWN_SERIAL) {
        world->lost_to = world_keep(world, killer ? vessel_speaker_name(killer) : "");
        return;
    }
    if (killer && killer->ours && !vessel->of_fleet && !vessel_is(vessel, PLAN_HULK)) {
        damage_credit_victory(world, vessel);
        damage_record_kill(world, vessel);
    }
    jobs_on_quarry_lost(world, vessel);
    if (vessel_is(vessel, PLAN_RESIDENT) || (killer && killer->ours))
        vessel_flag(world, vessel, FLAG_DESTROYED);
    if (killer && hunt_is_on(world, killer, vessel))
        world_notify(world, (Notice){NOTICE_DESTROYED, vessel->name});
    EACH (const Lot, lot, ship->hold) // half of it burns, so boarding pays better
        drifters_spill(world, DRIFTER_CRATE, (Lot){lot->id, .count = (lot->count + 1) / 2},
                       vessel->motion);
    if (vessel->of_fleet) {
        world_notify(world, (Notice){NOTICE_DESTROYED, vessel->name});
        LIST_REMOVE(world->holdings.ships, ship);
        jobs_on_ship_lost(world);
    }
    roster_strike_off(world, vessel);
}

// Only the player, or a hunter that the story has sent, can destroy someone whom it may need.
static bool can_die(const World *world, const Vessel *victim, const Vessel *attacker) {
    if (victim->serial == OWN_SERIAL)
        return !attacker || !vessel_is(attacker, PLAN_INCIDENT) ||
               !story_incident(world->story, attacker->plan->owner)->robs;
    if (victim->serial == world->flight.boarded) return false;
    if (attacker && attacker->serial == OWN_SERIAL) return victim->crippled > 0;
    if (attacker && hunt_strikes(world, attacker, victim)) return victim->crippled > 0;
    return victim->crippled && !vessel_is(victim, PLAN_RESIDENT) &&
           (!victim->of_fleet || world->difficulty == DIFFICULTY_HARD);
}

void damage_deal(World *world, Vessel *victim, Hit hit) {
    const Vessel *attacker = vessel_find(world, hit.by);
    Ship *ship = vessel_ship(world, victim);
    const double let_through = attacker ? phase_damage_share(world, victim, hit.at) : 1;
    const double damage =
        hit.damage * let_through * (victim->ours ? DAMAGE_TAKEN[world->difficulty] : 1);
    const double on_shield = damage * hit.weapon->shield_factor;
    const double stopped = clamp(victim->stats.max_shield - victim->shield_lost, 0, on_shield);
    const double on_hull =
        (on_shield - stopped) / hit.weapon->shield_factor * hit.weapon->hull_factor;
    const double spared = fmax(hit.spares, can_die(world, victim, attacker) ? 0 : 0.1);
    const double most = fmin(victim->stats.max_health * (1 - spared), phase_damage_limit(victim));
    const EventKind shown = on_hull > 0 ? EVENT_HULL_HIT : EVENT_SHIELD_HIT;
    victim->shield_lost += stopped;
    victim->shaken = SHAKEN;
    ship->damage = fmax(ship->damage, fmin(ship->damage + on_hull, most));
    world_show(world, (Event){let_through < 1 ? EVENT_DEFLECTED : shown,
                              .motion = {.at = hit.at, .velocity = victim->motion.velocity},
                              .size = damage, .serial = victim->serial, .weapon = hit.weapon});
    if (attacker) sides_provoke(world, victim, attacker);
    if (ship->damage >= victim->stats.max_health)
        destroy(world, victim, attacker);
    else if (!victim->crippled && victim->serial != OWN_SERIAL &&
             vessel_hull(world, victim) < CRIPPLED_BELOW)
        damage_cripple(world, victim, attacker);
}

void damage_by_nature(World *world, Vessel *victim, double share, Vec2 at) {
    const double whole = victim->type->stats.max_health + victim->stats.max_shield;
    damage_deal(
        world, victim,
        (Hit){.at = at, .damage = share * whole, .weapon = &stock_gun, .spares = NATURE_SPARES});
}

void damage_on_leaving(World *world) {
    for (int i = 0; world->story->hunters.count && i < world->flight.vessels.count; i++) {
        const Vessel *hunter = &world->flight.vessels.items[i];
        if (!hunter->present || hunter->crippled || !hunter->guns.count) continue;
        EACH (Vessel, quarry, world->flight.vessels)
            if (quarry->present && quarry->crippled && hunt_is_on(world, hunter, quarry))
                destroy(world, quarry, hunter);
    }
}

void damage_patch_up(World *world, Vessel *vessel) {
    Ship *ship = vessel_ship(world, vessel);
    ship->damage = fmin(ship->damage, vessel->stats.max_health * (1 - PATCHED));
    vessel->crippled = 0;
    vessel->foe = 0;
    vessel->has_yielded = vessel->is_stormed = false;
    if (!vessel->ours) vessel_begin_task(vessel, TASK_JUMP);
}

void cripple_step(World *world, Vessel *vessel) {
    Motion *motion = &vessel->motion;
    motion->velocity =
        vec_limit(motion->velocity, fmax(DRIFT_SPEED, vec_length(motion->velocity) * 0.985));
    motion->at = vec_add(motion->at, motion->velocity);
    motion->heading = heading_wrap(motion->heading + TUMBLE);
    vessel->crippled += vessel->crippled < COUNT_LIMIT;
    if (vessel_is(vessel, PLAN_HULK) || world->target.serial == vessel->serial) return;
    if (vessel->ours ? vessel->crippled > ESCORT_REPAIR && !tactics_nearest_threat(world, SIGHT)
                     : vessel->crippled > SELF_REPAIR)
        damage_patch_up(world, vessel);
}
