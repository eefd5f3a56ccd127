#include "world/plot/travel.h"

#include "world/plot/discoveries.h"
#include "world/plot/place.h"
#include "world/plot/plot.h"
#include "world/plot/radio.h"
#include "world/port/walk.h"
#include "world/space/boarding.h"
#include "world/space/flight.h"
#include "world/space/sides.h"
#include "world/state/charts.h"
#include "world/state/doors.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/vessels.h"

// NULL when there is a choice.
static const Interior *only_landing_spot(const World *world, const Site *moon) {
    return moon->interiors.count == 1 && !interior_is_locked(world, moon, moon->interiors.items)
               ? moon->interiors.items
               : NULL;
}

static void touch_down(World *world, const Site *site) {
    const Interior *spot =
        site->kind == SITE_MOON ? only_landing_spot(world, site) : site_dock(site);
    world->flight.autopilot = false;
    if (port_denies(world, site))
        radio_call_port(world, site);
    else if (spot)
        place_land(world, site, spot);
    else
        world->flight.descending_to = site->id;
}

void land_run(World *world, Command command) {
    (void)command;
    touch_down(world, flight_landing_site(world));
}

Refusal land_at_check(const World *world, Command command) {
    const Site *site = system_site(world->system, world->flight.descending_to);
    const Interior *interior = site_interior(site, command.id);
    if (!interior) return refuse_if(true, REFUSAL_NOWHERE_TO_LAND);
    return refuse_if(interior_is_locked(world, site, interior), REFUSAL_DOOR_LOCKED);
}

void land_at_run(World *world, Command command) {
    const Site *site = system_site(world->system, world->flight.descending_to);
    place_land(world, site, site_interior(site, command.id));
}

void wave_off_run(World *world, Command command) {
    (void)command;
    world->flight.descending_to = NULL;
}

Refusal go_check(const World *world, Command command) {
    const Portal *portal = walk_portal(world);
    if (!portal || !portal_leads_to(portal, command.id))
        return refuse_if(true, REFUSAL_NO_EXIT_NEAR);
    if (!gate_is_open(world, &portal->gate)) return refuse_if(true, REFUSAL_DOOR_LOCKED);
    return refuse_if(!command.id && !holdings_ship(&world->holdings), REFUSAL_NO_SHIP_DOCKED);
}

void go_run(World *world, Command command) {
    if (command.id)
        place_go_through(world, site_interior(world->site, command.id));
    else
        place_launch(world);
}

// The next leg of the walk to the ship. It has no portal when that is locked, or cannot be got to.
static DoorRoute way_out(const World *world) {
    const DoorRoute way = site_way(world, world->site, world->interior, NULL);
    const bool is_open =
        way.portal && !walk_check(world, (Command){COMMAND_WALK_TO, .point = way.portal->at}).kind;
    return is_open ? way : (DoorRoute){0};
}

Refusal depart_check(const World *world, Command command) {
    (void)command;
    if (!world_is_in_port(world)) return refuse_if(true, REFUSAL_NOT_IN_PORT);
    if (!holdings_ship(&world->holdings)) return refuse_if(true, REFUSAL_NO_SHIP_DOCKED);
    return refuse_if(!way_out(world).portal, REFUSAL_NO_WAY);
}

// Each interior on the way has its hooks, and whatever they set off stops the pilot there.
void depart_run(World *world, Command command) {
    const Site *site = world->site;
    for (int legs = site->interiors.count;
         legs > 0 && world->site == site && world_situation(world) == SITUATION_WALKING &&
         !depart_check(world, command).kind;
         legs--) {
        go_run(world, (Command){COMMAND_GO, way_out(world).into});
        plot_settle(world);
    }
}

static const Site *nearest_haven(const World *world) {
    return haven_nearest(world, world->system, own_vessel(world)->motion.at);
}

Credits travel_tow_price(const World *world) {
    enum { IN_THE_DARK = 10 };
    return world->story->upkeep.tow_price *
           (system_is_dark(world, world->system) ? IN_THE_DARK : 1);
}

void travel_tow(World *world) {
    const System *system = world->system;
    const Site *site = nearest_haven(world);
    const Address fallbacks[] = {{world->last_port.system, .site = world->last_port.site},
                                 world->story->start_at};
    for (int i = 0; i < COUNT_OF(fallbacks) && !site; i++) {
        system = story_system(world->story, fallbacks[i].system);
        site = system ? system_site(system, fallbacks[i].site) : NULL;
        if (site && !(site->interiors.count && port_has_services(world, site))) site = NULL;
    }
    game_flag_set(world, FLAG_TOWED);
    sides_forget_grudges(world);
    if (!site) { // no port could help
        Ship *ship = holdings_ship(&world->holdings);
        ship->damage = ship->fuel_used = 0;
        place_put(world, (Address){.system = world->system->id});
        world_notify(world, (Notice){NOTICE_TUG_PASSED});
        return;
    }
    ledger_bill(ledger_of(world), travel_tow_price(world));
    world_notify(world, (Notice){NOTICE_TOWED, site->body.name});
    place_tow(world, system, site);
}

Refusal tow_check(const World *world, Command command) {
    (void)command;
    const bool is_dry =
        fuel_is_charged(world) && !ship_fuel(world->story, holdings_ship(&world->holdings));
    return refuse_if(!is_dry || nearest_haven(world), REFUSAL_NOT_NOW);
}

void tow_run(World *world, Command command) {
    (void)command;
    travel_tow(world);
}

static void board(World *world) {
    const Site *wreck = boarding_begin(world);
    if (wreck) place_enter_wreck(world, wreck);
}

void board_run(World *world, Command command) {
    (void)command;
    board(world);
}

void travel_arrive(World *world, Arrival arrival) {
    switch (arrival.kind) {
    case ARRIVAL_NONE: break;
    case ARRIVAL_AT_PORT: touch_down(world, arrival.site); break;
    case ARRIVAL_AT_CRIPPLE: board(world); break;
    case ARRIVAL_AT_FIND:
        if (discovery_at_hand(world)) inspect_run(world, (Command){0});
        break;
    case ARRIVAL_IN_SYSTEM: place_arrive(world, arrival.system, arrival.motion); break;
    }
}
