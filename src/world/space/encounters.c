#include "world/space/encounters.h"

#include "world/space/damage.h"
#include "world/space/population.h"
#include "world/space/rocks.h"
#include "world/space/roster.h"
#include "world/space/sides.h"
#include "world/space/terrain.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/inbox.h"
#include "world/state/progress.h"
#include "world/state/vessels.h"

enum { LEAST_BRIBE = 100, HULK_LIFETIME = 300 * STEPS_PER_SECOND };
static const double RETURNS_EVERY = 20;                                           // seconds
static const double OUT_OF_MIND = 1500, TRAP_DISTANCE = 420, RAIDER_SPACING = 14; // degrees

const Encounter *encounter_of(const World *world, const Vessel *vessel) {
    return vessel_is(vessel, PLAN_RAIDER) || vessel_is(vessel, PLAN_HULK)
               ? story_encounter(world->story, vessel->plan->owner)
               : NULL;
}

const Vessel *encounter_demander(const World *world) {
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->mood == MOOD_DEMANDING && vessel->present && encounter_of(world, vessel))
            return vessel;
    return NULL;
}

int encounter_steps_left(const World *world, const Vessel *demander) {
    return (int)(encounter_of(world, demander)->timeout_seconds * STEPS_PER_SECOND) - demander->age;
}

// A wreck that has been picked clean does not keep the next one from coming.
static bool is_live(const World *world, const Encounter *encounter) {
    EACH (const Vessel, vessel, world->flight.vessels)
        if (!vessel->gone && encounter_of(world, vessel) == encounter &&
            !(vessel_is(vessel, PLAN_HULK) && vessel->plundered))
            return true;
    EACH (const Drifter, drifter, world->flight.drifters)
        if (text_equal(drifter->event, encounter->id)) return true;
    return false;
}

// Somewhere ahead of a pilot who is under way.
static double pick_bearing(World *world) {
    const Vec2 velocity = own_vessel(world)->motion.velocity;
    const double spread = vec_length(velocity) > 1 ? 50 : 180;
    return vec_heading(velocity) + random_between(&world->random, -spread, spread);
}

static Motion facing_pilot(const World *world, double bearing, double distance) {
    const Vec2 at = vec_along(own_vessel(world)->motion.at, vec_from_heading(bearing), distance);
    return (Motion){terrain_clear_point(world->system, at), .heading = heading_wrap(bearing + 180)};
}

Vessel *encounter_bring_raider(World *world, const ShipPlan *plan, Motion motion, Mood mood) {
    Vessel *raider = vessel_spawn(world, plan, motion);
    // What was settled with this pilot last time is forgotten.
    game_flag_clear_about(world, FLAG_TRIBUTE_PAID, vessel_speaker_name(raider));
    game_flag_clear_about(world, FLAG_HOSTILE_PILOT, vessel_speaker_name(raider));
    sides_set_mood(world, raider, mood);
    world_show(world, (Event){EVENT_JUMP_FLASH, .motion = motion, .size = raider->type->size});
    return raider;
}

void encounter_reopen_wounds(const World *world, Vessel *vessel) {
    const double lost = (double)tally_get(world->flight.wounds, vessel->plan->key);
    vessel->ship.damage = fmin(lost, vessel->stats.max_health * (1 - 2 * CRIPPLED_BELOW));
}

static void ambush(World *world, const Encounter *encounter) {
    const double bearing = pick_bearing(world);
    for (int i = 0; i < encounter->count; i++) {
        const Vessel *raider = encounter_bring_raider(
            world, &encounter->ship,
            facing_pilot(world, bearing + i * RAIDER_SPACING, encounter->spawn_distance),
            MOOD_DEMANDING);
        if (i > 0) continue;
        inbox_interrupt(world, (Message){MESSAGE_RAIDER, encounter->id,
                                         .speaker = vessel_speaker_name(raider),
                                         .toll = encounter_toll(world, raider)});
    }
}

static void arrive(World *world, const Encounter *encounter) {
    const double bearing = pick_bearing(world);
    for (int i = 0; i < encounter->count; i++) {
        Vessel *vessel = encounter_bring_raider(
            world, &encounter->ship,
            facing_pilot(world, bearing + i * RAIDER_SPACING, encounter->spawn_distance),
            encounter->hostile ? MOOD_ANGRY : MOOD_CALM);
        if (vessel->pilot) encounter_reopen_wounds(world, vessel);
        if (!i && encounter->description)
            inbox_interrupt(world, (Message){MESSAGE_RAIDER, encounter->id,
                                             .speaker = vessel_speaker_name(vessel)});
    }
}

static void begin(World *world, const Encounter *encounter) {
    if (!roster_has_room(world)) return;
    game_flag_set_about(world, FLAG_EVENT, encounter->id);
    if (encounter->kind == ENCOUNTER_PIRATE_AMBUSH || encounter->kind == ENCOUNTER_ARRIVAL) {
        (encounter->kind == ENCOUNTER_ARRIVAL ? arrive : ambush)(world, encounter);
        return;
    }
    const Motion place = facing_pilot(world, pick_bearing(world), encounter->spawn_distance);
    if (encounter->kind == ENCOUNTER_DERELICT) {
        Vessel *hulk = vessel_spawn(world, &encounter->ship, place);
        hulk->crippled = 1;
        hulk->ship.damage = hulk->stats.max_health * (1 - CRIPPLED_BELOW);
        hulk->shield_lost = hulk->stats.max_shield;
    } else {
        AsteroidKind vein = encounter->vein;
        if (vein.size_range.high <= 0) vein.size_range = (Range){30, 40};
        rock_add(world, &vein, place.at)->event = encounter->id;
    }
    inbox_post(world, (Message){MESSAGE_SENSORS, encounter->id});
}

static void tend(World *world, Vessel *vessel) {
    const bool is_far = world_is_in_port(world) ||
                        vec_distance(vessel->motion.at, own_vessel(world)->motion.at) > OUT_OF_MIND;
    if (vessel_is(vessel, PLAN_HULK)) {
        if (is_far && (vessel->age > HULK_LIFETIME || vessel->plundered)) vessel_remove(vessel);
    } else if (vessel->mood == MOOD_DEMANDING &&
               game_flag_is_set_about(world, FLAG_TRIBUTE_PAID, vessel_speaker_name(vessel))) {
        sides_make_peace(world, vessel);
    } else if (vessel->mood == MOOD_DEMANDING && world_is_in_port(world)) {
        sides_set_mood(world, vessel, MOOD_CALM);
        vessel_begin_task(vessel, TASK_JUMP);
    } else if (vessel->mood == MOOD_DEMANDING && encounter_steps_left(world, vessel) <= 0) {
        sides_set_mood(world, vessel, MOOD_ANGRY);
        world_notify(world, (Notice){NOTICE_TIME_IS_UP, vessel_speaker_name(vessel)});
    }
}

static bool waits_on(const World *world, Conditions conditions, const ShipPlan *plan) {
    const NpcPilot *pilot = story_pilot(world->story, plan->pilot);
    EACH (const Condition, condition, conditions) {
        if (condition->kind != CONDITION_FLAG || condition->negated ||
            flag_is_set(world, condition->id))
            continue;
        const char *name = game_flag_whom(condition->id);
        if (name && game_flags[game_flag_named(condition->id)].cause == SET_BY_BEATING &&
            (text_equal(name, plan->name) || (pilot && text_equal(name, pilot->name))))
            return true;
    }
    return false;
}

// A ship that was paid off or left behind would otherwise take the story with it.
static void recall_the_awaited(World *world, const Stage *stage) {
    if (stage->marker.system && !text_equal(stage->marker.system, world->place.system)) return;
    EACH (const Encounter, encounter, world->story->encounters)
        if (game_flag_is_set_about(world, FLAG_EVENT, encounter->id) &&
            (waits_on(world, stage->goal.all, &encounter->ship) ||
             waits_on(world, stage->goal.any, &encounter->ship)) &&
            !is_live(world, encounter))
            begin(world, encounter);
}

// Nothing comes by chance in the middle of an incident, or of a fight with a named foe.
static bool is_occupied(const World *world) {
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel_phase(vessel) && vessel->hostile && !vessel->crippled) return true;
    return world->incident.id != NULL;
}

void encounters_step(World *world) {
    EACH (Vessel, vessel, world->flight.vessels)
        if (vessel->present && encounter_of(world, vessel)) tend(world, vessel);
    if (world_situation(world) != SITUATION_FLYING) return;
    EACH (const Text, id, world->plot.summoned) {
        const Encounter *encounter = story_encounter(world->story, *id);
        if (encounter && !is_live(world, encounter)) begin(world, encounter);
    }
    world->plot.summoned.count = 0;
    EACH (const Progress, progress, world->plot.missions) {
        if (progress->status != MISSION_ACTIVE || !world_every(world, RETURNS_EVERY)) continue;
        const Mission *mission = story_mission(world->story, progress->id);
        if (mission) recall_the_awaited(world, mission_stage(mission, progress));
    }
    if (is_occupied(world)) return;
    EACH (const EncounterChance, chance, world->system->encounters) {
        const Encounter *encounter = story_encounter(world->story, chance->event);
        if (world_every(world, encounter->interval_seconds) && gate_is_open(world, &chance->gate) &&
            random_between(&world->random, 0, 1) < chance->frequency && !is_live(world, encounter))
            begin(world, encounter);
    }
}

void encounter_spring_trap(World *world, Vessel *hulk) {
    const Encounter *encounter = encounter_of(world, hulk);
    const Vec2 at = hulk->motion.at;
    world_show(world,
               (Event){EVENT_EXPLOSION, .motion = hulk->motion, .size = hulk->type->size * 1.5});
    world_notify(world, (Notice){NOTICE_TRAP});
    vessel_remove(hulk);
    if (encounter->pirate.ship_type)
        encounter_bring_raider(world, &encounter->pirate,
                               facing_pilot(world, pick_bearing(world), TRAP_DISTANCE), MOOD_ANGRY);
    damage_deal(world, own_vessel(world),
                (Hit){.at = at, .damage = encounter->explosion_damage, .weapon = &stock_gun});
}

static const double BRIBE_SHARE = 0.03; // of its ship's cost

Credits encounter_bribe(const World *world, const Vessel *vessel) {
    const Encounter *ambush = encounter_of(world, vessel);
    if (ambush && ambush->demand) return ambush->demand;
    return whole_max(LEAST_BRIBE,
                     (Credits)((double)vessel->type->ware.price * BRIBE_SHARE) / 10 * 10);
}

// An ambusher with words of their own, and no `demand`, names their own price.
bool encounter_takes_bribes(const World *world, const Vessel *vessel) {
    const Encounter *ambush = encounter_of(world, vessel);
    return !ambush || ambush->demand || !vessel->pilot || !vessel->pilot->dialogue.where.file;
}

Credits encounter_toll(const World *world, const Vessel *raider) {
    return encounter_takes_bribes(world, raider) ? encounter_bribe(world, raider) : 0;
}
