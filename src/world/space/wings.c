#include "world/space/wings.h"

#include "world/space/autopilot.h"
#include "world/space/population.h"
#include "world/space/roster.h"
#include "world/space/sides.h"
#include "world/space/tactics.h"
#include "world/space/terrain.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"

static const double STATION_GAP = 70, HELP_DISTANCE = 380;
enum { DAYS_BETWEEN_HELP = 12, HELP_STAYS = 20 * STEPS_PER_SECOND };

static Vec2 spread_round(Vec2 center, int nth, double distance) {
    static const double GOLDEN_ANGLE = 137.5;
    return vec_along(center, vec_from_heading(GOLDEN_ANGLE * nth), distance);
}

void wing_bring(World *world, ShipPlans plans, Serial leader, Motion around, double distance) {
    int brought = 0;
    EACH (const ShipPlan, plan, plans) {
        for (int i = 0; i < plan->count && brought < LARGEST_GROUP - 1 && roster_has_room(world);
             i++) {
            Motion motion = around;
            motion.at =
                terrain_clear_point(world->system, spread_round(around.at, ++brought, distance));
            Vessel *vessel = vessel_spawn(world, plan, motion);
            const Vessel *head = vessel_find(world, leader);
            vessel->leader = leader;
            vessel->is_ally = !head;
            sides_set_mood(world, vessel, head ? head->mood : MOOD_CALM);
            if (!head) vessel_begin_task(vessel, TASK_REST);
            world_show(world,
                       (Event){EVENT_JUMP_FLASH, .motion = motion, .size = vessel->type->size});
        }
    }
}

static Serial head_of(const Vessel *vessel) {
    return vessel->leader ? vessel->leader : vessel->serial;
}

bool wing_are_mates(const Vessel *a, const Vessel *b) {
    return head_of(a) == head_of(b);
}

static bool is_leaving(const Vessel *vessel) {
    return vessel->errand.task == TASK_FLEE || vessel->errand.task == TASK_JUMP;
}

int wing_strength(const World *world, const Vessel *leader) {
    int count = 0;
    EACH (const Vessel, vessel, world->flight.vessels)
        count += vessel->leader == leader->serial && vessel->present && !vessel->crippled &&
                 !is_leaving(vessel);
    return count;
}

// A guard is paid to stay by a ship that cannot fight.
bool wing_has_lost_nerve(const World *world, const Vessel *vessel) {
    if (!vessel->leader || !vessel_role(vessel)) return false;
    const Vessel *leader = vessel_find(world, vessel->leader);
    if (leader && vessel_is(leader, PLAN_TRAFFIC)) return false;
    return !leader || leader->crippled || is_leaving(leader);
}

Controls wing_steer(World *world, Vessel *vessel) {
    const Vessel *leader = vessel_find(world, vessel->leader);
    if (!leader || leader->errand.task == TASK_JUMP || leader->errand.task == TASK_AWAY) {
        vessel_begin_task(vessel, TASK_JUMP);
        return (Controls){0};
    }
    Motion station = leader->motion;
    station.at = spread_round(station.at, (int)(vessel->serial - leader->serial),
                              STATION_GAP + 2 * leader->type->size);
    if (!leader->present) station.velocity = vec(0, 0);
    return autopilot_alongside(&vessel->motion, &vessel->stats, &station, STATION_GAP / 3);
}

static bool runs_a_port(const System *system, const Faction *faction) {
    EACH (const Site, site, system->sites)
        if (text_equal(site->faction, faction->id)) return true;
    return false;
}

static bool would_help(const World *world, const Faction *faction, const Vessel *attacker) {
    const int64_t last = tally_get(world->career.helped, faction->id);
    if (!faction->help.count ||
        standing_band(standing_with(world, faction->id)) != STANDING_ALLIED ||
        faction_is_hostile(world, faction->id) ||
        factions_relation(faction, attacker->faction) > 0 ||
        (last && world->day - last < DAYS_BETWEEN_HELP))
        return false;
    bool is_near = runs_a_port(world->system, faction);
    EACH (const Text, link, world->system->links)
        is_near |= runs_a_port(story_system(world->story, *link), faction);
    return is_near;
}

// Nobody helps with a fight that the pilot picked with honest people, or with a named foe.
static void send_for_help(World *world, const Vessel *attacker) {
    if (!attacker->plan || attacker->plan->phases.count ||
        (!vessel_is(attacker, PLAN_RAIDER) && !vessel_is(attacker, PLAN_INCIDENT)))
        return;
    EACH (const Faction, faction, world->story->factions) {
        if (!would_help(world, faction, attacker)) continue;
        tally_set(&world->arena, &world->career.helped, faction->id, world->day);
        world_notify(world, (Notice){NOTICE_HELP_COMES, faction->name});
        wing_bring(world, faction->help, 0, own_vessel(world)->motion, HELP_DISTANCE);
        return;
    }
}

void wings_step(World *world) {
    if (!world_every(world, 1)) return;
    const Vessel *threat = tactics_nearest_threat(world, SIGHT);
    bool has_help = false;
    EACH (Vessel, vessel, world->flight.vessels) {
        has_help |= vessel->is_ally;
        const bool is_done =
            vessel_is(vessel, PLAN_WING) ? !threat && vessel->age > HELP_STAYS : false;
        if (!vessel->is_ally || (!is_done && !world_is_in_port(world))) continue;
        vessel->is_ally = false;
        sides_make_peace(world, vessel);
    }
    if (threat && threat->foe == OWN_SERIAL && own_vessel(world)->shaken && !has_help &&
        world_situation(world) == SITUATION_FLYING)
        send_for_help(world, threat);
}
