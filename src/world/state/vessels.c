#include "world/state/vessels.h"

#include "world/state/flags.h"

Vessel *vessel_find(const World *world, Serial serial) {
    const Flight *flight = &world->flight;
    if (!serial || !flight->serials.count) return NULL;
    const Serial *found = flight->serials.items;
    for (int count = flight->serials.count; count > 1; count -= count / 2)
        found += found[count / 2] <= serial ? count / 2 : 0;
    Vessel *vessel = &flight->vessels.items[found - flight->serials.items];
    return *found == serial && !vessel->gone ? vessel : NULL;
}

Vessel *vessel_in_space(const World *world, Serial serial) {
    Vessel *vessel = vessel_find(world, serial);
    return vessel && vessel->present ? vessel : NULL;
}

Ship *vessel_ship(const World *world, const Vessel *vessel) {
    if (vessel->of_fleet)
        return holdings_find(&world->holdings, text_or(vessel->id, world->holdings.flown));
    return &own_vessel(world)[vessel - own_vessel(world)].ship;
}

const char *vessel_speaker_name(const Vessel *vessel) {
    return vessel->pilot ? vessel->pilot->name : vessel->name;
}

double vessel_hull(const World *world, const Vessel *vessel) {
    const Ship *ship = vessel_ship(world, vessel);
    return ship ? fmax(0, 1 - ship->damage / vessel->stats.max_health) : 0;
}

double vessel_shield(const Vessel *vessel) {
    return vessel->stats.max_shield > 0
               ? fmax(0, 1 - vessel->shield_lost / vessel->stats.max_shield)
               : 0;
}

double vessel_energy(const Vessel *vessel) {
    return fmax(0, 1 - vessel->energy_used / fmax(1, vessel->stats.max_energy));
}

bool vessel_is(const Vessel *vessel, PlanKind kind) {
    return vessel->plan && vessel->plan->kind == kind;
}

void vessel_put(Vessel *vessel, Motion motion) {
    vessel->motion = vessel->before = motion;
    vessel->controls = (Controls){0};
}

void vessel_flag(World *world, const Vessel *vessel, GameFlag flag) {
    game_flag_set_about(world, flag, vessel->name);
    game_flag_set_about(world, flag, vessel_speaker_name(vessel));
}

void vessel_remove(Vessel *vessel) {
    vessel->gone = true;
    vessel->present = false;
}

bool task_is_in_space(Task task) {
    return task != TASK_ASHORE && task != TASK_AWAY && task != TASK_HIDE;
}

const Phase *vessel_phase(const Vessel *vessel) {
    const bool has_one =
        vessel->phase && vessel->plan && vessel->phase <= vessel->plan->phases.count;
    return has_one ? &vessel->plan->phases.items[vessel->phase - 1] : NULL;
}

CombatRole vessel_role(const Vessel *vessel) {
    const Phase *phase = vessel_phase(vessel);
    if (phase && phase->role) return phase->role;
    return vessel->plan ? vessel->plan->role : ROLE_NONE;
}

double vessel_firepower(const Vessel *vessel) {
    double damage = 0;
    EACH (const Gun, gun, vessel->guns) damage += weapon_firepower(gun->weapon);
    return damage * STEPS_PER_SECOND;
}

double vessel_stamina(const World *world, const Vessel *vessel) {
    return vessel->stats.max_health * vessel_hull(world, vessel) +
           vessel->stats.max_shield * vessel_shield(vessel);
}

void vessel_begin_task(Vessel *vessel, Task task) {
    Errand *errand = &vessel->errand;
    errand->task = task;
    errand->steps = 0;
    errand->mark = 0;
    errand->visit.interior = NULL;
    vessel->present = !vessel->gone && task_is_in_space(task);
}

const char *const task_names[] = {"rest", "cruise", "call", "ashore", "orbit", "mine",
                                  "flee", "jump",   "away", "hide",   NULL};
