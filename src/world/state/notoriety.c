#include "world/state/notoriety.h"

#include "world/state/standing.h"

enum { FULL_SUSPICION = 1000, THOROUGH_FROM = 600, FADES_A_DAY = 12 };
// What selling one usual load adds, in goods worth a quarter of the usual ship.
static const double SUSPICION_A_LOAD = 220, LOAD_SHARE = 0.25, USUAL_SHIP_COST = 5000;

bool law_is_strict(const World *world) {
    return world->story->law.where.file != NULL;
}

const Faction *system_law(const Story *story, const System *system) {
    EACH (const Site, site, system->sites)
        if (site->faction) return story_faction(story, site->faction);
    return NULL;
}

// One that flies for nobody is protected by whoever runs the system. NULL for fair game.
static const Faction *protector_of(const World *world, const Vessel *victim) {
    const ShipPlan *plan = victim->plan;
    if (!plan || plan->bounty || plan->kind == PLAN_RAIDER || plan->kind == PLAN_HULK) return NULL;
    const Faction *faction = victim->faction;
    if (plan->kind == PLAN_INCIDENT) {
        if (story_incident(world->story, plan->owner)->threatens || plan->part == CAST_ATTACKER ||
            plan->part == CAST_LURKER)
            return NULL;
        if (!faction) faction = system_law(world->story, world->system);
    }
    return faction && faction->starting_standing > ENEMY_FROM ? faction : NULL;
}

void harm_record(World *world, const Vessel *victim, double worth) {
    if (!law_is_strict(world) || !protector_of(world, victim)) return;
    const char *faction = protector_of(world, victim)->id;
    tally_set(&world->arena, &world->career.harm, faction,
              (Credits)fmin((double)harm_owed(world, faction) + worth, CREDITS_LIMIT));
}

Credits harm_owed(const World *world, const char *faction) {
    return tally_get(world->career.harm, faction);
}

const Faction *harm_worst(const World *world) {
    const Faction *worst = NULL;
    EACH (const Faction, faction, world->story->factions)
        if (harm_owed(world, faction->id) > (worst ? harm_owed(world, worst->id) : 0))
            worst = faction;
    return worst;
}

// It may pass the full until the next day, so that undoing a sale takes off only what it added.
void suspicion_add(World *world, const Faction *faction, Credits worth_sold) {
    if (!law_is_strict(world) || !faction) return;
    const double cost =
        world->story->pay_ship_cost ? (double)world->story->pay_ship_cost : USUAL_SHIP_COST;
    const double load =
        (double)holdings_scale_pay(world->story, &world->holdings, LOAD_SHARE * cost);
    const double more = copysign(ceil(SUSPICION_A_LOAD * fabs((double)worth_sold) / fmax(1, load)),
                                 (double)worth_sold);
    const double now = (double)tally_get(world->career.suspicion, faction->id) + more;
    tally_set(&world->arena, &world->career.suspicion, faction->id,
              (int64_t)clamp(now, 0, CREDITS_LIMIT));
}

void suspicion_pass_day(World *world) {
    Tallies *all = &world->career.suspicion;
    for (int i = all->count - 1; i >= 0; i--)
        tally_set(&world->arena, all, all->items[i].id,
                  whole_max(0, whole_min(FULL_SUSPICION, all->items[i].amount) - FADES_A_DAY));
}

double inspection_chance(const World *world, const Faction *faction) {
    if (!law_is_strict(world) || !faction || !faction->bans.count) return 0;
    return lerp(world->story->law.inspections, 1,
                fmin(1, (double)tally_get(world->career.suspicion, faction->id) / FULL_SUSPICION));
}

bool inspection_is_thorough(const World *world, const Faction *faction) {
    return tally_get(world->career.suspicion, faction->id) >= THOROUGH_FROM;
}

bool site_bans(const Story *story, const Site *site, const char *commodity) {
    const Faction *owner = story_faction(story, site->faction);
    for (int i = 0; owner && i < owner->bans.count; i++)
        if (text_equal(owner->bans.items[i], commodity)) return true;
    return false;
}
