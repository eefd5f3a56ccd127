#include "world/state/havens.h"

#include "world/state/gates.h"
#include "world/state/notoriety.h"
#include "world/state/progress.h"
#include "world/state/standing.h"

bool port_denies(const World *world, const Site *site) {
    return site->faction && faction_is_hostile(world, site->faction) &&
           !text_equal(world->flight.cleared_for, site->id);
}

bool port_has_services(const World *world, const Site *site) {
    return !site->hulk && gate_is_open(world, &site->services.gate);
}

bool port_welcomes(const World *world, const Site *site) {
    return site->interiors.count && site_is_there(world, site) && port_has_services(world, site) &&
           !(site->faction && faction_is_hostile(world, site->faction));
}

const Site *haven_nearest(const World *world, const System *system, Vec2 near) {
    const Site *best = NULL;
    EACH (const Site, site, system->sites)
        if (port_welcomes(world, site) &&
            (!best || vec_distance(site->body.at, near) < vec_distance(best->body.at, near)))
            best = site;
    return best;
}

bool port_expects_pilot(const World *world, const System *system, const Site *site) {
    EACH (const Progress, progress, world->plot.missions) {
        const Mission *mission = story_mission(world->story, progress->id);
        if (!mission || progress->status != MISSION_ACTIVE) continue;
        const Address marker = mission_stage(mission, progress)->marker;
        if (!marker.system || (text_equal(marker.system, system->id) &&
                               (!marker.site || text_equal(marker.site, site->id))))
            return true;
    }
    return false;
}

Credits port_fine(const World *world, const Site *site) {
    return whole_max(LEAST_FINE, -FINE_A_POINT * (Credits)standing_with(world, site->faction)) +
           harm_owed(world, site->faction) / FINES_TO_A_HARM;
}

bool fuel_is_charged(const World *world) {
    return world->story->upkeep.fuel_price > 0;
}
