#include "world/place.h"

#include "world/flight/vessels.h"
#include "world/plot/flags.h"
#include "world/plot/plot.h"
#include "world/port/locals.h"
#include "world/port/walk.h"

static void set_system(World *world, const System *system) {
    world->system = system;
    world->place.system = system->id;
    world->flight.vessels.count = 0;
    vessels_bind(world);
}

// Everything that belongs to the place being left ends here. `site` and `interior` may be NULL.
static void set_spot(World *world, const Site *site, const Interior *interior, Vec2 standing_at) {
    Flight *flight = &world->flight;
    if (site) flight->motion = flight->before = (Motion){.at = site->body.at};
    flight->autopilot = false;
    flight->controls = (Controls){0};
    flight->descending_to = NULL;
    flight->jump = (Jump){0};
    world->site = site;
    world->interior = interior;
    world->place.site = site ? site->id : NULL;
    world->place.interior = interior ? interior->id : NULL;
    world->displaced_from = (Place){0};
    world->target = (Target){.kind = interior ? TARGET_PERSON : TARGET_SITE};
    world->talk = (Talk){0};
    world->port.walker = (Gait){.at = standing_at, .before = standing_at};
    world->port.route.count = 0;
    world->port.locals.count = 0;
    world->unsettled = true;
    walk_bind(world);
    locals_bind(world);
    world_emit(world, EVENT_MOVED, NULL);
}

void place_put(World *world, Address at) {
    const System *system = story_system(world->story, at.system);
    const Site *site = system_site(system, at.site);
    const Interior *interior = !site         ? NULL
                               : at.interior ? site_interior(site, at.interior)
                                             : site_dock(site);
    set_system(world, system);
    world->flight.motion = world->flight.before =
        (Motion){.at = site ? site->body.at : system->player_start};
    set_spot(world, interior ? site : NULL, interior, interior ? interior->spawn : vec(0, 0));
}

// Comes in by the portal that leads back to `from`, which is NULL for the ship.
static void enter(World *world, const Site *site, const Interior *interior, const char *from) {
    const Portal *portal = interior_portal_to(interior, from);
    set_spot(world, site, interior, (portal ? portal : interior->portals.items)->at);
    plot_run_hook(world, interior->on_enter);
}

void place_land(World *world, const Site *site, const Interior *interior) {
    flag_set(world, "landed_on_landing_site");
    flag_set(world, "landed_on_landable");
    flag_set(world, world_keep_format(world, "landed_at:%s/%s", world->system->id, site->id));
    enter(world, site, interior, NULL);
}

void place_go_through(World *world, const Interior *interior) {
    plot_run_hook(world, world->interior->on_exit);
    enter(world, world->site, interior, world->interior->id);
}

void place_launch(World *world) {
    plot_run_hook(world, world->interior->on_exit);
    set_spot(world, NULL, NULL, vec(0, 0));
    world->holdings.receipts.count = 0;
    world->day++;
    flag_set(world, "boarded_ship");
}

void place_arrive(World *world, const System *system) {
    plot_run_hook(world, world->system->on_exit);
    set_system(world, system);
    set_spot(world, NULL, NULL, vec(0, 0));
    world->day++;
    flag_set(world, "completed_jump");
    flag_set_about(world, "jumped_to", system->id);
    plot_run_hook(world, system->on_enter);
}
