#include "world/space/incident_odds.h"

#include "world/space/wings.h"
#include "world/state/charts.h"
#include "world/state/gates.h"
#include "world/state/notoriety.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"

// A new pilot meets nothing at first, and then for a while nothing harmful.
enum { QUIET_STEPS = 5 * 60 * STEPS_PER_SECOND, SAFE_STEPS = 10 * 60 * STEPS_PER_SECOND };
enum { DAYS_OF_RESPITE = 8 };
static const double PATROLLED_CHANCE = 1.0 / 6, EMPTY_SHARE = 0.5, PURSUED_CHANCE = 0.45;
static const double DAUNTING = 2.5; // times their strength, at which robbers leave a ship alone
static const double DAMAGED_BELOW = 0.7;

bool incident_brings(const World *world, const ShipPlan *plan) {
    const Incident *incident = story_incident(world->story, plan->owner);
    const Faction *victim = incident->cause == CAUSE_WANTED ? harm_worst(world) : NULL;
    double stake = (double)convoy_worth(world->story, &world->holdings);
    if (victim) stake = (double)harm_owed(world, victim->id);
    if (incident->cause == CAUSE_OVERDUE) stake = (double)world->holdings.overdue;
    return stake >= plan->load.low && (plan->load.high <= 0 || stake < plan->load.high);
}

// By Lanchester's square law, a side's strength is its firepower times its stamina.
typedef struct {
    double firepower, stamina;
} Force;

static void add_ship(Force *force, const Story *story, const Ship *ship, int count) {
    const ShipStats stats = ship_stats(story, ship);
    force->stamina += count * (stats.max_health + stats.max_shield);
    EACH (const Fitting, fitting, ship->fittings) {
        const Outfit *outfit = story_outfit(story, fitting->outfit);
        if (outfit && outfit->slot_type == SLOT_WEAPON)
            force->firepower += count * weapon_firepower(&outfit->weapon);
    }
}

static bool is_daunted(const World *world, const Incident *incident) {
    Arena scratch = {0};
    Force ours = {0}, theirs = {0};
    EACH (const Ship, ship, world->holdings.ships)
        if (ship->escorts || ship == holdings_ship(&world->holdings))
            add_ship(&ours, world->story, ship, 1);
    EACH (const ShipPlan, plan, incident->ships) {
        if (!incident_brings(world, plan)) continue;
        Ship ship = {.type = plan->ship_type};
        ship_equip(&scratch, world->story, &ship, plan->outfits);
        add_ship(&theirs, world->story, &ship, plan->count);
        theirs.firepower += plan->has_stock_gun * plan->count * weapon_firepower(&stock_gun);
    }
    arena_free(&scratch);
    return ours.firepower * ours.stamina > DAUNTING * DAUNTING * theirs.firepower * theirs.stamina;
}

static bool has_cause(const World *world, const System *system, const Incident *incident) {
    const Faction *law = system_law(world->story, system), *victim = harm_worst(world);
    if (incident->is_local && !law) return false;
    switch (incident->cause) {
    case CAUSE_ANY: return true;
    case CAUSE_CUSTOMS: return law && law->bans.count && !faction_is_hostile(world, law->id);
    case CAUSE_OVERDUE:
        return world->career.missed_instalments >= MISSED_FOR_COLLECTORS && world->holdings.overdue;
    case CAUSE_WANTED: return victim && harm_owed(world, victim->id) >= incident->least_load;
    case CAUSE_DAMAGED: return vessel_hull(world, own_vessel(world)) < DAMAGED_BELOW;
    case CAUSE_NEVER: break;
    }
    return false;
}

static bool pursues(const Incident *incident) {
    return incident->cause == CAUSE_OVERDUE || incident->cause == CAUSE_WANTED;
}

static bool is_possible(const World *world, const System *system, const Incident *incident) {
    const bool is_dangerous = system->danger > 0, is_harmful = incident_is_harmful(incident);
    if (incident->weight <= 0 ||
        (incident->range != RANGE_ANYWHERE && (incident->range == RANGE_DANGEROUS) != is_dangerous))
        return false;
    if (is_harmful && (world->step < SAFE_STEPS || (!is_dangerous && !pursues(incident))))
        return false;
    EACH (const Text, recent, world->career.recent_incidents)
        if (text_equal(*recent, incident->id) && !pursues(incident)) return false;
    if (!pursues(incident) && convoy_worth(world->story, &world->holdings) < incident->least_load)
        return false;
    return has_cause(world, system, incident) && gate_is_open(world, &incident->gate) &&
           !(incident->robs && !pursues(incident) && is_daunted(world, incident));
}

// Those who are after the pilot have their own chance, and the rest share the system's.
static double chance_of(const World *world, const System *system, bool is_pursuit) {
    const int pursued_on = world->career.pursued_on;
    if (world->step < QUIET_STEPS) return 0;
    if (is_pursuit)
        return pursued_on && world->day < pursued_on + DAYS_OF_RESPITE ? 0 : PURSUED_CHANCE;
    if (system->danger <= 0) return PATROLLED_CHANCE;
    return system_danger(world, system) * (convoy_load(&world->holdings) ? 1 : EMPTY_SHARE);
}

static const Incident *pick(World *world, bool is_pursuit) {
    const Incident *picked = NULL;
    double total = 0;
    EACH (const Incident, incident, world->story->incidents) {
        if (pursues(incident) != is_pursuit || !is_possible(world, world->system, incident))
            continue;
        total += incident->weight;
        if (random_between(&world->random, 0, total) < incident->weight) picked = incident;
    }
    // When all that could happen here has lately done so, the oldest is forgotten.
    Texts *recent = &world->career.recent_incidents;
    if (!picked && !is_pursuit && recent->count) LIST_REMOVE(*recent, recent->items);
    return picked && random_between(&world->random, 0, 1) <
                         chance_of(world, world->system, is_pursuit)
               ? picked
               : NULL;
}

const Incident *incident_roll(World *world) {
    const Incident *pursuit = pick(world, true);
    return pursuit ? pursuit : pick(world, false);
}

double incident_risk(const World *world, const System *system) {
    double harmful = 0, total = 0, pursuit = 0;
    EACH (const Incident, incident, world->story->incidents) {
        if (!is_possible(world, system, incident)) continue;
        if (pursues(incident))
            pursuit = chance_of(world, system, true);
        else
            total += incident->weight;
        if (!pursues(incident) && incident_is_harmful(incident)) harmful += incident->weight;
    }
    return lerp(total > 0 ? chance_of(world, system, false) * harmful / total : 0, 1, pursuit);
}

double incident_route_risk(const World *world, const Itinerary *trip) {
    double safe = 1;
    for (int i = 1; i < trip->hops.count; i++)
        safe *= 1 - incident_risk(world, trip->hops.items[i].system);
    return 1 - safe;
}
