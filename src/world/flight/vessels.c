#include "world/flight/vessels.h"

#include "world/plot/flags.h"
#include "world/plot/inbox.h"

enum { STOPOVER_STEPS = 6 * STEPS_PER_SECOND };
static const double ESCORT_GAP = 90, ORBIT_MARGIN = 70, ORBIT_SHARE = 0.35; // of top speed

void vessels_bind(World *world) {
    Arena scratch = {0};
    Index known = {0};
    EACH (const Vessel, vessel, world->flight.vessels)
        index_add(&scratch, &known, vessel->id, arena_copy(&scratch, vessel, sizeof *vessel));
    world->flight.vessels.count = 0;
    EACH (const Resident, resident, world->system->residents) {
        const Vessel *old = index_find(&known, resident->id);
        Vessel *vessel = LIST_PUSH(&world->arena, world->flight.vessels);
        *vessel = old ? *old
                      : (Vessel){.id = resident->id,
                                 .motion = {.at = resident->at,
                                            .heading = (double)(hash_text(0, resident->id) % 360)}};
        vessel->resident = resident;
        vessel->type = story_ship_type(world->story, resident->ship_type);
        vessel->pilot = story_pilot(world->story, resident->pilot);
        vessel->before = vessel->motion;
    }
    arena_free(&scratch);
    vessels_refresh(world);
}

void vessels_refresh(World *world) {
    EACH (Vessel, vessel, world->flight.vessels)
        vessel->present = gate_is_open(world, &vessel->resident->gate) ||
                          (!world->interior && text_equal(world->talk.with, vessel->id));
}

static Controls orbit(const Vessel *vessel, const Site *site) {
    const ShipStats *stats = &vessel->type->stats;
    const double radius = site->landing_distance + ORBIT_MARGIN;
    const Vec2 out = vec_sub(vessel->motion.at, site->body.at);
    const double lean = clamp((vec_length(out) - radius) / radius, -1, 1) * 80;
    return autopilot_match(&vessel->motion, stats,
                           vec_scale(vec_from_heading(vec_heading(out) + 90 + lean),
                                     stats->max_velocity * ORBIT_SHARE));
}

static Controls call_at(Vessel *vessel, const Site *site) {
    const Berth berth = {site->body.at, site->landing_distance};
    if (!text_equal(vessel->bound_for, site->id)) vessel->course = (Course){0};
    vessel->bound_for = site->id;
    if (vessel->wait > 0) {
        vessel->wait--;
    } else if (autopilot_has_arrived(&vessel->motion, berth)) {
        vessel->calls_made++;
        vessel->wait = STOPOVER_STEPS;
        vessel->course = (Course){0};
    } else {
        return autopilot_to_berth(&vessel->course, &vessel->motion, &vessel->type->stats, berth);
    }
    return autopilot_match(&vessel->motion, &vessel->type->stats, vec(0, 0));
}

static Controls decide(const World *world, Vessel *vessel) {
    const Pilot *pilot = vessel->pilot;
    const Links route = vessel->resident->route;
    if (pilot && pilot->escort_flag && flag_is_set(world, pilot->escort_flag) &&
        !world->flight.jump.to) {
        vessel->course = (Course){0};
        return autopilot_alongside(&vessel->motion, &vessel->type->stats, &world->flight.motion,
                                   ESCORT_GAP);
    }
    if (!route.count || (pilot && pilot->routine == ROUTINE_IDLE))
        return autopilot_match(&vessel->motion, &vessel->type->stats, vec(0, 0));
    const Site *site = system_site(world->system, route.items[vessel->calls_made % route.count].id);
    return pilot && pilot->routine == ROUTINE_ORBIT ? orbit(vessel, site) : call_at(vessel, site);
}

static void hail_in_passing(World *world, const Vessel *vessel) {
    const Pilot *pilot = vessel->pilot;
    if (world->interior || !pilot || !pilot->one_way_hail.message ||
        vec_distance(vessel->motion.at, world->flight.motion.at) > pilot->one_way_hail.range ||
        flag_is_set_about(world, "one_way_hail_seen", pilot->name))
        return;
    flag_set_about(world, "one_way_hail_seen", pilot->name);
    inbox_post(world, (Message){.sender = pilot->name, .text = pilot->one_way_hail.message});
}

void vessels_step(World *world) {
    EACH (Vessel, vessel, world->flight.vessels) {
        if (!vessel->present) continue;
        vessel->before = vessel->motion;
        vessel->controls = decide(world, vessel);
        motion_step(&vessel->motion, &vessel->type->stats, vessel->controls);
        hail_in_passing(world, vessel);
    }
}

const Vessel *vessel_find(const World *world, const char *id) {
    EACH (const Vessel, vessel, world->flight.vessels)
        if (text_equal(vessel->id, id)) return vessel;
    return NULL;
}

const char *vessel_voice(const Vessel *vessel) {
    return vessel->pilot ? vessel->pilot->name : vessel->resident->name;
}

bool vessel_is_hostile(const World *world, const Vessel *vessel) {
    return flag_is_set_about(world, "hostile_to_player", vessel_voice(vessel)) ||
           (vessel->resident->faction && faction_is_hostile(world, vessel->resident->faction));
}
