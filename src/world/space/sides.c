#include "world/space/sides.h"

#include "world/space/hunts.h"
#include "world/space/tactics.h"
#include "world/space/wings.h"
#include "world/state/flags.h"
#include "world/state/notoriety.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"

static const double EARSHOT = 1500;

void sides_judge(const World *world, Vessel *vessel) {
    const NpcPilot *pilot = vessel->pilot;
    const char *voice = vessel_speaker_name(vessel);
    const bool follows = pilot && pilot->escort_flag && vessel_is(vessel, PLAN_RESIDENT) &&
                         flag_is_set(world, pilot->escort_flag);
    vessel->ours =
        vessel->of_fleet || ((follows || vessel->is_ally || vessel_is(vessel, PLAN_CHARGE)) &&
                             vessel->mood != MOOD_ANGRY);
    vessel->hostile = false;
    if (vessel->ours || vessel_is(vessel, PLAN_HULK) || vessel->mood == MOOD_TRUCE) return;
    if (game_flag_is_set_about(world, FLAG_TRIBUTE_PAID, voice) && !vessel->wronged) return;
    vessel->hostile =
        vessel->mood == MOOD_ANGRY || hunt_threatens_pilot(world, vessel) ||
        game_flag_is_set_about(world, FLAG_HOSTILE_PILOT, voice) ||
        (vessel->mood == MOOD_CALM && vessel->faction && !vessel_is(vessel, PLAN_INCIDENT) &&
         faction_is_hostile(world, vessel->faction->id));
}

// Ships with no name of their own share one, so a flag about it would turn them all.
static bool is_one_of_a_kind(const Vessel *vessel) {
    return vessel->pilot || (vessel->plan && !text_equal(vessel->name, vessel->type->ware.name) &&
                             vessel_is(vessel, PLAN_RESIDENT));
}

void sides_set_mood(World *world, Vessel *vessel, Mood mood) {
    vessel->mood = mood;
    if (mood == MOOD_ANGRY && is_one_of_a_kind(vessel) &&
        !game_flag_is_set_about(world, FLAG_HOSTILE_PILOT, vessel_speaker_name(vessel))) {
        game_flag_set_about(world, FLAG_HOSTILE_PILOT, vessel_speaker_name(vessel));
        vessel->has_grudge = true;
    }
    sides_judge(world, vessel);
    const bool leads = vessel->plan && (vessel->plan->guards.count || vessel->plan->phases.count);
    for (int i = 0; leads && i < world->flight.vessels.count; i++) {
        Vessel *mate = &world->flight.vessels.items[i];
        if (mate->leader == vessel->serial && !mate->crippled && !vessel->crippled)
            sides_set_mood(world, mate, mood);
    }
}

static void drop_grudge(World *world, Vessel *vessel) {
    if (vessel->has_grudge)
        game_flag_clear_about(world, FLAG_HOSTILE_PILOT, vessel_speaker_name(vessel));
    vessel->has_grudge = false;
}

bool sides_is_unfriendly(const Vessel *vessel) {
    return vessel->hostile || vessel->mood == MOOD_DEMANDING;
}

bool sides_is_threat(const Vessel *vessel) {
    return !vessel->crippled && sides_is_unfriendly(vessel);
}

bool sides_are_foes(const Vessel *a, const Vessel *b) {
    if (a->ours || b->ours) return a->hostile || b->hostile;
    return a->foe == b->serial || b->foe == a->serial ||
           factions_relation(a->faction, b->faction) < 0;
}

void sides_make_peace(World *world, Vessel *vessel) {
    drop_grudge(world, vessel);
    sides_set_mood(world, vessel, MOOD_TRUCE);
    vessel->foe = 0;
    const bool is_passing = vessel_is(vessel, PLAN_RAIDER) || vessel_is(vessel, PLAN_INCIDENT) ||
                            (vessel_is(vessel, PLAN_WING) && !vessel->leader);
    if (is_passing && vessel->present && !vessel->crippled && vessel->errand.task != TASK_JUMP)
        vessel_begin_task(vessel, TASK_JUMP);
}

// An ambusher's wingmen, and the patrols of the victim's friends, unless the victim asked for it.
static void raise_alarm(World *world, const Vessel *victim) {
    EACH (Vessel, other, world->flight.vessels) {
        if (!other->present || other->ours || other == victim ||
            vec_distance(other->motion.at, victim->motion.at) > EARSHOT)
            continue;
        const bool is_wingman = wing_are_mates(other, victim) ||
                                (vessel_is(victim, PLAN_RAIDER) && other->plan == victim->plan);
        const bool is_guardian = !victim->hostile && other->plan->routine == ROUTINE_ORBIT &&
                                 factions_relation(other->faction, victim->faction) > 0;
        if (is_wingman || is_guardian) sides_set_mood(world, other, MOOD_ANGRY);
    }
}

void sides_provoke(World *world, Vessel *victim, const Vessel *attacker) {
    if (vessel_is(victim, PLAN_HULK) || (victim->of_fleet && attacker->ours)) return;
    if (attacker->ours && (!victim->wronged || victim->mood != MOOD_ANGRY)) {
        standing_record_deed(world, victim->faction, DEED_HIT);
        raise_alarm(world, victim);
        victim->wronged = true;
        sides_set_mood(world, victim, MOOD_ANGRY);
    }
    if (victim->serial != OWN_SERIAL) tactics_answer(victim, attacker);
}

void sides_forget_grudges(World *world) {
    EACH (Vessel, vessel, world->flight.vessels) drop_grudge(world, vessel);
}

void sides_pardon(World *world, const char *faction) {
    ledger_bill(ledger_of(world), harm_owed(world, faction));
    tally_set(&world->arena, &world->career.harm, faction, 0);
    if (standing_with(world, faction) < 0) standing_set(world, faction, 0);
    game_flag_clear_about(world, FLAG_HOSTILE_FACTION, faction);
    EACH (Vessel, vessel, world->flight.vessels) {
        if (!vessel->faction || !text_equal(vessel->faction->id, faction)) continue;
        game_flag_clear_about(world, FLAG_HOSTILE_PILOT, vessel_speaker_name(vessel));
        vessel->has_grudge = false;
        sides_set_mood(world, vessel, MOOD_CALM);
    }
}
