#include "world/space/shots.h"

#include "world/space/damage.h"
#include "world/space/devices.h"
#include "world/space/population.h"
#include "world/space/rocks.h"
#include "world/space/sides.h"
#include "world/space/terrain.h"
#include "world/state/contacts.h"
#include "world/state/vessels.h"

static bool would_strike(const World *world, const Shot *shot, const Vessel *vessel) {
    if (damage_is_spared(vessel) || vessel->timers.dashing) return false;
    if (vessel->serial == shot->target) return true;
    const Vessel *owner = vessel->crippled ? NULL : vessel_find(world, shot->owner);
    return owner && sides_are_foes(owner, vessel);
}

double shot_travel(World *world, Shot *shot) {
    Flight *flight = &world->flight;
    const double girth = shot->weapon->projectile_size;
    const Vec2 from = shot->at, move = shot->velocity,
               margin = {copysign(girth, move.x), copysign(girth, move.y)};
    Vessel *struck = NULL;
    Drifter *rock = NULL;
    const double to_solid = terrain_stops_shot(world->system, from, move);
    double share = fmin(1, to_solid);
    Deployable *device = device_in_the_way(world, shot, &share);
    GridSearch search =
        grid_search(&flight->grid, vec_sub(from, margin), vec_add(vec_add(from, move), margin));
    for (const Disc *disc; (disc = grid_next(&search));) {
        // Most are ruled out by the grid's own copy, which is in the cache when the ship is not.
        if (disc_first_touch(vec_sub(from, disc->at), move, disc->radius + girth) > 1 ||
            (disc->index < flight->gridded_vessels &&
             flight->serials.items[disc->index] == shot->owner))
            continue;
        Vessel *vessel = vessel_of_disc(world, disc);
        Drifter *drifter = disc->index < flight->gridded_vessels
                               ? NULL
                               : &flight->drifters.items[disc->index - flight->gridded_vessels];
        double touch = 2;
        if (vessel) // as the ship sees it, since it moves too
            touch = disc_first_touch(vec_sub(from, vessel->before.at),
                                     vec_sub(move, vec_sub(vessel->motion.at, vessel->before.at)),
                                     vessel->type->size + girth);
        else if (drifter && !drifter->gone)
            touch = disc_first_touch(vec_sub(from, drifter->at), move, drifter->size + girth);
        if (touch > share || (vessel && !would_strike(world, shot, vessel))) continue;
        share = touch;
        struck = vessel;
        rock = drifter;
        device = NULL;
    }
    shot->at = vec_along(from, move, share);
    if (struck || rock || device || to_solid <= 1) shot->steps_left = 0;
    if (device)
        device_strike(world, device);
    else if (!struck && !rock && to_solid <= 1)
        world_show(world, (Event){EVENT_ROCK_HIT, .motion = {.at = shot->at}});
    if (struck)
        damage_deal(world, struck,
                    (Hit){shot->owner, shot->at, shot->weapon->damage, shot->weapon});
    if (rock) rock_hit(world, rock, shot->weapon->damage * shot->weapon->hull_factor, shot->at);
    return share;
}

static void home(const World *world, Shot *shot) {
    const Vessel *vessel = vessel_in_space(world, shot->target);
    const Drifter *rock = vessel || !shot->target ? NULL : drifter_find(world, shot->target);
    if (!vessel && !rock) return;
    const Deployable *decoy = vessel ? decoy_of(world, vessel) : NULL;
    const Vec2 true_place = vessel ? vessel->motion.at : rock->at;
    const double off = heading_turn(vec_heading(shot->velocity),
                                    vec_heading(vec_sub(decoy ? decoy->at : true_place, shot->at)));
    shot->velocity =
        vec_turned(shot->velocity, clamp(off, -shot->weapon->homing, shot->weapon->homing));
}

void shots_step(World *world) {
    Flight *flight = &world->flight;
    int kept = 0;
    EACH (Shot, shot, flight->shots) {
        if (shot->steps_left <= 0) continue; // a pulse has caught it
        if (shot->weapon->kind == WEAPON_MISSILE) home(world, shot);
        shot_travel(world, shot);
        if (--shot->steps_left > 0) flight->shots.items[kept++] = *shot;
    }
    flight->shots.count = kept;
}
