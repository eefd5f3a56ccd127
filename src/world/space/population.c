#include "world/space/population.h"

#include "world/space/guns.h"
#include "world/space/routines.h"
#include "world/space/sides.h"
#include "world/space/wings.h"
#include "world/state/flags.h"
#include "world/state/inbox.h"
#include "world/state/notoriety.h"
#include "world/state/vessels.h"

static const double GUARD_DISTANCE = 90;

// A ship of the fleet has a plan only while a hired captain flies it.
static const ShipPlan *plan_of(const Story *story, const Vessel *vessel, const Ship *ship) {
    if (!vessel->of_fleet) return index_find(&story->plans, vessel->id);
    const NpcPilot *captain = ship ? story_pilot(story, ship->captain) : NULL;
    return captain ? &captain->ship : NULL;
}

static const char *name_of(const ShipPlan *plan, const Ship *ship) {
    if (plan && plan->name) return plan->name;
    return ship ? ship->name : "";
}

static bool is_present(const World *world, const Vessel *vessel, const Ship *ship) {
    if (vessel->gone) return false;
    if (vessel->serial == OWN_SERIAL) return ship && !world->interior;
    return task_is_in_space(vessel->errand.task);
}

void vessel_derive(const World *world, Vessel *vessel) {
    const Story *story = world->story;
    const Ship *ship = vessel_ship(world, vessel);
    const ShipPlan *plan = plan_of(story, vessel, ship);
    vessel->plan = plan;
    vessel->pilot = plan ? story_pilot(story, plan->pilot) : NULL;
    vessel->faction = plan && !vessel->of_fleet ? story_faction(story, plan->faction) : NULL;
    if (plan && plan->is_local)
        vessel->faction = system_law(story, story_system(story, world->place.system)
                                                ? story_system(story, world->place.system)
                                                : story->systems.items);
    vessel->name = text_or(vessel->alias, name_of(plan, ship));
    vessel->type = ship_type_of(story, ship);
    const int64_t freight = vessel->serial == OWN_SERIAL ? holdings_freight(&world->holdings) : 0;
    vessel->stats =
        vessel->of_fleet ? ship_laden_stats(story, ship, freight) : ship_stats(story, ship);
    vessel->active = ship_active_system(story, ship);
    if (plan && plan->health_multiplier > 0)
        vessel->stats.max_health = fmax(1, vessel->stats.max_health * plan->health_multiplier);
    vessel->present = is_present(world, vessel, ship);
    guns_mount(world, vessel);
    sides_judge(world, vessel);
}

static Vessel *add_vessel(World *world, const char *id, Motion motion) {
    Vessel *vessel = LIST_PUSH(&world->arena, world->flight.vessels);
    *vessel = (Vessel){.serial = ++world->flight.last_serial, .id = id};
    *LIST_PUSH(&world->arena, world->flight.serials) = vessel->serial;
    vessel_put(vessel, motion);
    return vessel;
}

static void roll_loot(World *world, Vessel *vessel, const Loot *loot) {
    const bool was_looted = game_flag_is_set_about(world, FLAG_LOOTED, vessel->id);
    if (!was_looted) vessel->credits = world_roll(world, loot->credits_range);
    EACH (const LootCargo, cargo, loot->cargo)
        lots_add(&vessel->arena, &vessel->ship.hold,
                 (Lot){cargo->commodity, .count = world_roll(world, cargo->qty_range)});
    EACH (const Text, item, loot->items)
        if (!was_looted) *LIST_PUSH(&vessel->arena, vessel->items) = *item;
}

Vessel *vessel_spawn(World *world, const ShipPlan *plan, Motion motion) {
    Vessel *vessel = add_vessel(world, plan->key, motion);
    vessel->ship.type = plan->ship_type;
    ship_equip(&vessel->arena, world->story, &vessel->ship, plan->outfits);
    roll_loot(world, vessel, &plan->loot);
    vessel_derive(world, vessel);
    routine_advance(world, vessel);
    const Serial serial = vessel->serial;
    wing_bring(world, plan->guards, serial, motion, GUARD_DISTANCE + vessel->type->size);
    return vessel_find(world, serial);
}

Vessel *vessel_spawn_fleet(World *world, const char *id, Motion motion) {
    Vessel *vessel = add_vessel(world, id, motion);
    vessel->of_fleet = true;
    vessel_derive(world, vessel);
    return vessel;
}

void vessels_sweep(World *world) {
    Flight *flight = &world->flight;
    int kept = 0;
    EACH (Vessel, vessel, flight->vessels) {
        if (vessel->gone) {
            arena_free(&vessel->arena);
            continue;
        }
        flight->serials.items[kept] = vessel->serial;
        if (vessel != &flight->vessels.items[kept++]) flight->vessels.items[kept - 1] = *vessel;
    }
    flight->vessels.count = flight->serials.count = kept;
}

void space_clear(World *world) {
    Flight *flight = &world->flight;
    EACH (Vessel, vessel, flight->vessels)
        if (vessel->serial != OWN_SERIAL) vessel_remove(vessel);
    vessels_sweep(world);
    flight->shots.count = flight->drifters.count = flight->wounds.count = 0;
    flight->steps_here = flight->boarded = 0;
    flight->order = ORDER_GATHER;
    inbox_drop_local(world);
}

// A ship that the author has since made another type is dropped too, and so comes afresh.
static bool is_still_in_story(const World *world, const Vessel *vessel) {
    if (vessel->of_fleet) return vessel->serial == OWN_SERIAL || vessel_ship(world, vessel);
    const ShipPlan *plan = index_find(&world->story->plans, vessel->id);
    return plan && text_equal(plan->ship_type, vessel->ship.type);
}

void space_bind(World *world) {
    world->flight.serials.count = 0;
    EACH (const Vessel, vessel, world->flight.vessels)
        *LIST_PUSH(&world->arena, world->flight.serials) = vessel->serial;
    EACH (Vessel, vessel, world->flight.vessels) {
        vessel->before = vessel->motion;
        if (is_still_in_story(world, vessel))
            vessel_derive(world, vessel);
        else
            vessel_remove(vessel);
    }
    vessels_sweep(world);
    EACH (Shot, shot, world->flight.shots) {
        const Outfit *outfit = story_outfit(world->story, shot->outfit);
        shot->weapon = outfit ? &outfit->weapon : &stock_gun;
    }
}

// A disc covers wherever its thing can get to within the step.
void space_survey(World *world) {
    Flight *flight = &world->flight;
    grid_clear(&flight->grid);
    flight->gridded_vessels = flight->vessels.count;
    for (int i = 0; i < flight->vessels.count; i++) {
        const Vessel *vessel = &flight->vessels.items[i];
        const Vec2 velocity = vessel->motion.velocity;
        if (vessel->present)
            grid_add(&flight->grid,
                     (Disc){vessel->motion.at,
                            vessel->type->size + fabs(velocity.x) + fabs(velocity.y) + 1, i});
    }
    for (int i = 0; i < flight->drifters.count; i++) {
        const Drifter *rock = &flight->drifters.items[i];
        if (rock->kind == DRIFTER_ROCK)
            grid_add(&flight->grid, (Disc){rock->at, rock->size + 1, flight->gridded_vessels + i});
    }
    grid_close(&flight->grid);
}

Vessel *vessel_of_disc(const World *world, const Disc *disc) {
    Vessel *vessel =
        disc->index < world->flight.gridded_vessels ? &own_vessel(world)[disc->index] : NULL;
    return vessel && vessel->present ? vessel : NULL;
}
