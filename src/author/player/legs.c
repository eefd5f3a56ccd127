// How the player gets about.
#include "author/player/hands.h"
#include "world/flight/vessels.h"
#include "world/port/services.h"

enum { LEG_LIMIT = 30000, LONGEST_FLIGHT = 300, LONGEST_WAIT = 240 }; // legs; seconds; looks

// The same place in the story that is being played.
static Spot own_spot(const Player *player, Spot spot) {
    const System *system =
        spot.system ? story_system(player->world->story, spot.system->id) : player->world->system;
    const Site *site = spot.site ? system_site(system, spot.site->id) : NULL;
    return (Spot){system, site, site ? site_interior(site, spot.interior->id) : NULL};
}

bool is_at(const Player *player, Spot spot) {
    const World *world = player->world;
    spot = own_spot(player, spot);
    return world->system == spot.system && world->interior == spot.interior &&
           !world->flight.descending_to;
}

int jumps_to(const Player *player, Spot spot) {
    Arena scratch = {0};
    const int jumps = itinerary_to(&scratch, player->world, own_spot(player, spot).system).jumps;
    arena_free(&scratch);
    return jumps;
}

static void walk_on(Player *player, Spot to) {
    const World *world = player->world;
    Way way = to.interior && to.site == world->site
                  ? site_way(world->site, world->interior, to.interior->id)
                  : (Way){0};
    if (!way.portal) way = site_way(world->site, world->interior, NULL);
    if (!way.portal) give_up(player, "there is no way out of %s", world->interior->label);
    const char *label =
        quoted(player, way.into ? site_interior(world->site, way.into)->label : "Return to Ship");
    say(player, "walk %s", label);
    if (world_situation(world) != SITUATION_WALKING) return;
    say(player, "press g");
    if (is_on_screen(player, "exit_menu")) say(player, "click %s", label);
}

static void dock(Player *player, const Site *site, const Interior *wanted) {
    const World *world = player->world;
    if (!world->flight.descending_to) {
        if (world->target.kind != TARGET_SITE || !text_equal(world->target.id, site->id))
            say(player, "target %s", quoted(player, site->body.name));
        if (!world->flight.autopilot && world_situation(world) == SITUATION_FLYING)
            say(player, "press f");
        if (world_situation(world) == SITUATION_FLYING) fly_on(player, LONGEST_FLIGHT);
    }
    if (text_equal(world->flight.descending_to, site->id))
        say(player, "click %s", quoted(player, (wanted ? wanted : site_dock(site))->label));
    else if (world->flight.descending_to)
        say(player, "press Escape");
}

static void jump_toward(Player *player, const System *to) {
    Arena scratch = {0};
    const World *world = player->world;
    const Itinerary trip = itinerary_to(&scratch, world, to);
    const Site *haven = services_haven(world, world->system, own_vessel(world)->motion.at);
    const bool is_dry =
        services_use_fuel(world) && !ship_fuel(world->story, holdings_ship(&world->holdings));
    if (!trip.hops.count) {
        give_up(player, "there is no route to %s", to->name);
    } else if (haven && (trip.hops.items[0].refuels || is_dry)) {
        dock(player, haven, NULL);
    } else if (is_dry) {
        say(player, "press y");
    } else if (world->flight.descending_to) {
        say(player, "press Escape");
    } else {
        if (!text_equal(world->flight.destination, to->id)) {
            say(player, "press 1");
            say(player, "click %s", quoted(player, to->name));
        }
        say(player, "press v");
    }
    arena_free(&scratch);
}

void go_to(Player *player, Spot spot) {
    const World *world = player->world;
    clear_the_way(player);
    for (int legs = 0; is_playing(player) && !is_at(player, spot); legs++) {
        const Spot to = own_spot(player, spot);
        if (legs == LEG_LIMIT)
            give_up(player, "it could not get to %s", spot_name(player->arena, spot));
        if (world->interior)
            walk_on(player, to);
        else if (to.system != world->system)
            jump_toward(player, to.system);
        else if (to.site)
            dock(player, to.site, to.interior);
        else
            say(player, "press Escape");
        clear_the_way(player);
    }
}

bool go_to_shop(Player *player, const Party *keeper) {
    const World *world = player->world;
    const Spot spot = own_spot(player, keeper->spot);
    const Command call = {COMMAND_CALL_SHOP, keeper->person->id, keeper->spot.interior->id};
    clear_the_way(player);
    if (spot.site && world->site != spot.site)
        go_to(player, spot.site->kind == SITE_MOON
                          ? spot
                          : (Spot){spot.system, spot.site, site_dock(spot.site)});
    if (command_check(world, call).kind) {
        go_to(player, spot);
        return false;
    }
    say(player, "press r");
    say(player, "click %s", quoted(player, keeper->person->shop.name));
    if (text_equal(world->talk.with, keeper->person->id)) return true;
    go_to(player, spot); // another shop here has the same name
    return false;
}

static bool is_in_space(const Player *player, const ShipPlan *plan) {
    EACH (const Vessel, vessel, player->world->flight.vessels)
        if (vessel->present && vessel->plan && text_equal(vessel->plan->key, plan->key) &&
            vessel->errand.task != TASK_JUMP)
            return true;
    return false;
}

void find_ship(Player *player, const ShipPlan *plan) {
    const Spot here = {player->world->system};
    for (int looks = 0; is_playing(player) && !is_in_space(player, plan); looks++) {
        if (looks == LONGEST_WAIT) give_up(player, "%s never came", plan->name);
        fly_on(player, 5);
        go_to(player, here);
    }
    say(player, "target %s", quoted(player, plan->name));
}

void pass_a_day(Player *player) {
    const World *world = player->world;
    const Site *haven = services_haven(world, world->system, SYSTEM_CENTER);
    if (!haven)
        give_up(player, "there is no port in %s to wait at", world->system->name);
    else if (!world->interior)
        go_to(player, (Spot){world->system, haven, site_dock(haven)});
    go_to(player, (Spot){0});
}
