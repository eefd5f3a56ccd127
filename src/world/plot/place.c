#include "world/plot/place.h"

#include "world/plot/discoveries.h"
#include "world/plot/plot.h"
#include "world/port/locals.h"
#include "world/port/services.h"
#include "world/port/walk.h"
#include "world/space/customs.h"
#include "world/space/damage.h"
#include "world/space/incidents.h"
#include "world/space/population.h"
#include "world/space/rocks.h"
#include "world/space/roster.h"
#include "world/space/sides.h"
#include "world/space/terrain.h"
#include "world/space/voyage.h"
#include "world/state/flags.h"
#include "world/state/havens.h"
#include "world/state/vessels.h"
#include "world/trade/bank.h"
#include "world/trade/calendar.h"
#include "world/trade/jobs.h"
#include "world/trade/news.h"

static void set_system(World *world, const System *system, Motion motion) {
    jobs_on_leaving(world);
    world->customs = (Customs){0};
    world->incident = (IncidentState){.waiting = world->incident.waiting};
    world->launched_at = 0;
    world->system = system;
    world->place.system = system->id;
    space_clear(world);
    vessel_put(own_vessel(world), motion);
}

// Once the pilot's place in it is settled.
static void open_system(World *world) {
    terrain_open(world);
    rocks_open(world);
    roster_open(world);
}

// Everything that belongs to the place being left ends here. `site` and `interior` may be NULL.
static void set_spot(World *world, const Site *site, const Interior *interior, Vec2 standing_at) {
    Flight *flight = &world->flight;
    if (site && !flight->boarded) {
        vessel_put(own_vessel(world), (Motion){.at = site->body.at});
        if (port_has_services(world, site))
            world->last_port = (Place){world->place.system, .site = site->id};
    }
    own_vessel(world)->controls = (Controls){0};
    own_vessel(world)->present = !interior;
    flight->autopilot = flight->is_stopping = false;
    flight->descending_to = flight->cleared_for = NULL;
    flight->jump = (Jump){0};
    world->site = site;
    world->interior = interior;
    world->place.site = site ? site->id : NULL;
    world->place.interior = interior ? interior->id : NULL;
    world->displaced_from = (Place){0};
    world->target = (Target){.kind = interior ? TARGET_PERSON : TARGET_SITE};
    world->talk = (Talk){0};
    world->port.walker = (Walker){.at = standing_at, .before = standing_at};
    world->port.route.count = 0;
    world->port.locals.count = 0;
    world->unsettled = true;
    walk_bind(world);
    locals_bind(world);
    world_show(world, (Event){.kind = EVENT_MOVED});
}

void place_put(World *world, Address at) {
    const System *system = story_system(world->story, at.system);
    const Site *site = system_site(system, at.site);
    const Interior *interior = !site         ? NULL
                               : at.interior ? site_interior(site, at.interior)
                                             : site_dock(site);
    set_system(world, system, (Motion){.at = site ? site->body.at : system->player_start});
    set_spot(world, interior ? site : NULL, interior, interior ? interior->spawn : vec(0, 0));
    open_system(world);
}

// Comes in by the portal that leads back to `from`, which is NULL for the ship.
static void enter(World *world, const Site *site, const Interior *interior, const char *from) {
    const Portal *portal = interior_portal_to(interior, from);
    set_spot(world, site, interior, (portal ? portal : interior->portals.items)->at);
    plot_run_hook(world, interior->on_enter);
}

void place_land(World *world, const Site *site, const Interior *interior) {
    damage_on_leaving(world);
    game_flag_set(world, FLAG_LANDED);
    game_flag_set_about(world, FLAG_LANDED_AT,
                        world_keep_format(world, "%s/%s", world->system->id, site->id));
    incident_on_docking(world, site);
    customs_on_docking(world, site);
    const bool is_alive = port_has_services(world, site);
    const Credits instalments = is_alive ? services_on_docking(world, site) : 0;
    if (instalments) bank_credit_loans(world, instalments);
    voyage_on_docking(world);
    enter(world, site, interior, NULL);
    jobs_on_docking(world);
    if (!is_alive) return;
    news_deliver(world);
    discoveries_on_docking(world);
}

void place_enter_wreck(World *world, const Site *wreck) {
    enter(world, wreck, wreck->interiors.items, NULL);
}

void place_tow(World *world, const System *system, const Site *site) {
    const bool arrives = system != world->system;
    if (arrives) plot_run_hook(world, world->system->on_exit);
    place_put(world, (Address){system->id, .site = site->id});
    calendar_pass_day(world);
    if (arrives) plot_run_hook(world, system->on_enter);
    place_land(world, site, site_dock(site));
}

void place_go_through(World *world, const Interior *interior) {
    plot_run_hook(world, world->interior->on_exit);
    enter(world, world->site, interior, world->interior->id);
}

void place_launch(World *world) {
    const Vessel *wreck = vessel_find(world, world->flight.boarded);
    plot_run_hook(world, world->interior->on_exit);
    set_spot(world, NULL, NULL, vec(0, 0));
    world->flight.boarded = 0;
    if (wreck) return;
    world->flight.order = ORDER_GATHER;
    world->holdings.receipts.count = 0;
    world->launched_at = world->step + 1;
    calendar_pass_day(world);
    incident_on_launch(world);
    game_flag_set(world, FLAG_LAUNCHED);
}

void place_arrive(World *world, const System *system, Motion motion) {
    damage_on_leaving(world);
    plot_run_hook(world, world->system->on_exit);
    sides_forget_grudges(world);
    set_system(world, system, motion);
    set_spot(world, NULL, NULL, vec(0, 0));
    calendar_pass_day(world);
    open_system(world);
    game_flag_set(world, FLAG_JUMPED);
    game_flag_set_about(world, FLAG_JUMPED_TO, system->id);
    plot_run_hook(world, system->on_enter);
    incident_on_arrival(world);
}

Destination place_take_destination(World *world) {
    Arena scratch = {0};
    const Address address = address_parse(&scratch, world->plot.destination, (Where){0});
    Destination to = {story_system(world->story, address.system)};
    if (to.system) to.site = system_site(to.system, address.site);
    if (to.site)
        to.interior =
            address.interior ? site_interior(to.site, address.interior) : site_dock(to.site);
    world->plot.destination = NULL;
    arena_free(&scratch);
    return to;
}

void place_move_to(World *world, Destination to) {
    const bool changes_system = to.system != world->system;
    damage_on_leaving(world);
    if (to.site != world->site) world->holdings.receipts.count = 0;
    if (world->interior) plot_run_hook(world, world->interior->on_exit);
    if (changes_system) {
        plot_run_hook(world, world->system->on_exit);
        sides_forget_grudges(world);
        set_system(world, to.system, (Motion){.at = to.site->body.at});
    }
    if (world->incident.id) incident_break_off(world);
    world->flight.boarded = 0;
    world->voyage = (Voyage){0};
    world->times_moved++;
    set_spot(world, to.site, to.interior, to.interior->spawn);
    if (changes_system) {
        open_system(world);
        plot_run_hook(world, to.system->on_enter);
    }
    plot_run_hook(world, to.interior->on_enter);
}
