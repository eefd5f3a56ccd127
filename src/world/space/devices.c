#include "world/space/devices.h"

#include "world/space/damage.h"
#include "world/space/phases.h"
#include "world/state/vessels.h"

static const double SMALL_SIZE = 9, DRAG = 0.985;
static const double BLAST_SHARE = 0.16, LURE_BLAST = 150; // of hull and shield; units

void device_add(World *world, Deployable device) {
    if (world->flight.devices.count < MOST_DEVICES)
        *LIST_PUSH(&world->arena, world->flight.devices) = device;
}

const ShipType *device_hull(const World *world, const Deployable *device) {
    const Vessel *owner = vessel_find(world, device->owner);
    const Phase *phase = owner ? vessel_phase(owner) : NULL;
    if (phase && phase->lure_type) return story_ship_type(world->story, phase->lure_type);
    return owner ? owner->type : ship_type_of(world->story, NULL);
}

double device_size(const World *world, const Deployable *device) {
    return device->kind == DEVICE_LURE ? device_hull(world, device)->size : SMALL_SIZE;
}

// Traffic knows the safe channels, and a layer's own side knows its mines.
static bool is_exposed_to(const Deployable *device, const Vessel *vessel) {
    return vessel->present && !vessel->crippled &&
           (vessel->serial == OWN_SERIAL || (vessel->hostile && !device->owner));
}

static bool is_within(const Deployable *device, const Vessel *vessel, double reach) {
    return is_exposed_to(device, vessel) &&
           vec_distance(device->at, vessel->motion.at) < reach + vessel->type->size;
}

static void blow_up(World *world, Deployable *device) {
    const double reach = device->kind == DEVICE_LURE ? LURE_BLAST : MINE_BLAST;
    device->gone = true;
    world_show(world, (Event){EVENT_BLAST, .motion = {.at = device->at}, .size = reach});
    EACH (Vessel, vessel, world->flight.vessels)
        if (is_within(device, vessel, reach) && !vessel->timers.dashing)
            damage_by_nature(world, vessel, BLAST_SHARE, vessel->motion.at);
}

static void watch(World *world, Deployable *mine) {
    EACH (const Vessel, vessel, world->flight.vessels) {
        if (mine->is_tripped || vessel->timers.silent || !is_within(mine, vessel, MINE_TRIP))
            continue;
        mine->is_tripped = true;
        mine->steps_left = MINE_FUSE;
        world_show(world, (Event){EVENT_FUSE, .motion = {.at = mine->at}});
    }
}

void devices_step(World *world) {
    Flight *flight = &world->flight;
    int kept = 0;
    EACH (Deployable, device, flight->devices) {
        if (device->gone) continue;
        device->at = vec_add(device->at, device->velocity);
        if (device->kind != DEVICE_DECOY) device->velocity = vec_scale(device->velocity, DRAG);
        if (device->kind != DEVICE_DECOY && !device->is_real) watch(world, device);
        const bool is_spent = device->steps_left && !--device->steps_left;
        if (is_spent && device->is_tripped) blow_up(world, device);
        if (!is_spent) flight->devices.items[kept++] = *device;
    }
    flight->devices.count = kept;
}

Deployable *device_in_the_way(const World *world, const Shot *shot, double *share) {
    const Vessel *owner = world->flight.devices.count ? vessel_find(world, shot->owner) : NULL;
    Deployable *first = NULL;
    if (!owner || !owner->ours) return NULL;
    EACH (Deployable, device, world->flight.devices) {
        if (device->gone || device->kind == DEVICE_DECOY) continue;
        const double touch =
            disc_first_touch(vec_sub(shot->at, device->at), shot->velocity,
                             device_size(world, device) + shot->weapon->projectile_size);
        if (touch > *share) continue;
        *share = touch;
        first = device;
    }
    return first;
}

void device_strike(World *world, Deployable *device) {
    Vessel *owner = vessel_find(world, device->owner);
    if (device->is_real && owner)
        phase_unmask(world, owner, true);
    else
        blow_up(world, device);
}

const Deployable *decoy_of(const World *world, const Vessel *vessel) {
    for (int i = 0; vessel->active == ACTIVE_DECOY && i < world->flight.devices.count; i++) {
        const Deployable *device = &world->flight.devices.items[i];
        if (device->kind == DEVICE_DECOY && device->owner == vessel->serial) return device;
    }
    return NULL;
}
