// How the bot gets about.
#include "author/bot/parts.h"
#include "world/commands.h"
#include "world/space/jump.h"
#include "world/state/charts.h"
#include "world/state/doors.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/vessels.h"

enum { LEG_LIMIT = 30000, LONGEST_FLIGHT = 300, LONGEST_WAIT = 240 }; // legs; seconds; looks

// The same place in the story that is being played.
static Spot own_spot(const Bot *bot, Spot spot) {
    const System *system =
        spot.system ? story_system(bot->world->story, spot.system->id) : bot->world->system;
    const Site *site = spot.site ? system_site(system, spot.site->id) : NULL;
    return (Spot){system, site, site ? site_interior(site, spot.interior->id) : NULL};
}

bool bot_is_at(const Bot *bot, Spot spot) {
    const World *world = bot->world;
    spot = own_spot(bot, spot);
    return world->system == spot.system && world->interior == spot.interior &&
           !world->flight.descending_to;
}

bool bot_can_enter(const Bot *bot, Spot spot) {
    spot = own_spot(bot, spot);
    if (!spot.site || !site_is_there(bot->world, spot.site)) return false;
    if (spot.site->kind == SITE_MOON)
        return !interior_is_locked(bot->world, spot.site, spot.interior);
    const Interior *from =
        spot.site == bot->world->site ? bot->world->interior : site_dock(spot.site);
    return from == spot.interior || site_way(bot->world, spot.site, from, spot.interior->id).portal;
}

int bot_jumps_to(const Bot *bot, Spot spot) {
    Arena scratch = {0};
    const int jumps = itinerary_to(&scratch, bot->world, own_spot(bot, spot).system).jumps;
    arena_free(&scratch);
    return jumps;
}

static void walk_on(Bot *bot, Spot to) {
    const World *world = bot->world;
    DoorRoute way = to.interior && to.site == world->site
                        ? site_way(world, world->site, world->interior, to.interior->id)
                        : (DoorRoute){0};
    if (!way.portal) way = site_way(world, world->site, world->interior, NULL);
    if (!way.portal) bot_give_up(bot, "there is no way out of %s", world->interior->label);
    const char *id = way.into ? bot_id(bot, "interior", way.into) : "@ship";
    bot_input(bot, "walk %s", id);
    if (world_situation(world) != SITUATION_WALKING) return;
    bot_input(bot, "press g");
    if (bot_is_on_screen(bot, "exit_menu")) bot_input(bot, "click %s", id);
}

static void dock(Bot *bot, const Site *site, const Interior *wanted) {
    const World *world = bot->world;
    if (!world->flight.descending_to) {
        if (world->target.kind != TARGET_SITE || !text_equal(world->target.id, site->id))
            bot_input(bot, "target %s", bot_id(bot, "site", site->id));
        if (!world->flight.autopilot && world_situation(world) == SITUATION_FLYING)
            bot_input(bot, "press f");
        if (world_situation(world) == SITUATION_FLYING) bot_fly_on(bot, LONGEST_FLIGHT);
    }
    if (text_equal(world->flight.descending_to, site->id))
        bot_input(bot, "click %s",
                  bot_id(bot, "interior", (wanted ? wanted : site_dock(site))->id));
    else if (world->flight.descending_to)
        bot_input(bot, "press Escape");
}

// The autopilot keeps out of reach, and jumps as soon as it can.
static void run_for_it(Bot *bot, const System *to) {
    if (bot->world->voyage.under_way) {
        bot_fly_on(bot, 10);
        return;
    }
    bot_input(bot, "press 1");
    bot_input(bot, "click %s", bot_id(bot, "system", to->id));
    bot_input(bot, "press f");
}

static void jump_toward(Bot *bot, const System *to) {
    Arena scratch = {0};
    const World *world = bot->world;
    const Itinerary trip = itinerary_to(&scratch, world, to);
    // It can only click on what is on the map.
    for (int i = trip.hops.count - 1; i > 0 && !system_is_known(world, to); i--)
        to = trip.hops.items[i - 1].system;
    const Site *haven = haven_nearest(world, world->system, own_vessel(world)->motion.at);
    const bool is_dry =
        fuel_is_charged(world) && !ship_fuel(world->story, holdings_ship(&world->holdings));
    if (!trip.hops.count) {
        bot_give_up(bot, "there is no route to %s", to->name);
    } else if (haven && (trip.hops.items[0].refuels || is_dry)) {
        dock(bot, haven, NULL);
    } else if (is_dry) {
        bot_input(bot, "press y");
    } else if (jump_check_drive(world).kind) {
        run_for_it(bot, to);
    } else if (world->flight.descending_to) {
        bot_input(bot, "press Escape");
    } else {
        if (!text_equal(world->flight.destination, to->id)) {
            bot_input(bot, "press 1");
            bot_input(bot, "click %s", bot_id(bot, "system", to->id));
        }
        bot_input(bot, "press v");
    }
    arena_free(&scratch);
}

void bot_go_to(Bot *bot, Spot spot) {
    const World *world = bot->world;
    bot_clear_the_way(bot);
    const int times_moved = world->times_moved;
    for (int legs = 0;
         bot_is_playing(bot) && !bot_is_at(bot, spot) && world->times_moved == times_moved;
         legs++) {
        const Spot to = own_spot(bot, spot);
        if (legs == LEG_LIMIT)
            bot_give_up(bot, "it could not get to %s", spot_name(bot->arena, spot));
        if (world->interior)
            walk_on(bot, to);
        else if (to.system != world->system)
            jump_toward(bot, to.system);
        else if (to.site)
            dock(bot, to.site, to.interior);
        else
            bot_input(bot, "press Escape");
        bot_clear_the_way(bot);
    }
}

bool bot_go_to_shop(Bot *bot, const Talker *keeper) {
    const World *world = bot->world;
    const Spot spot = own_spot(bot, keeper->spot);
    const Command call = {COMMAND_CALL_SHOP, keeper->person->id,
                          .interior = keeper->spot.interior->id};
    bot_clear_the_way(bot);
    if (spot.site && world->site != spot.site)
        bot_go_to(bot, spot.site->kind == SITE_MOON
                           ? spot
                           : (Spot){spot.system, spot.site, site_dock(spot.site)});
    if (command_check(world, call).kind) {
        bot_go_to(bot, spot);
        return false;
    }
    bot_input(bot, "press r");
    const char *shop = text_format(bot->arena, "%s/%s", call.interior, call.id);
    bot_input(bot, "click %s", bot_id(bot, "shop", shop));
    return true;
}

static bool is_in_space(const Bot *bot, const ShipPlan *plan) {
    EACH (const Vessel, vessel, bot->world->flight.vessels)
        if (vessel->present && vessel->plan && text_equal(vessel->plan->key, plan->key) &&
            vessel->errand.task != TASK_JUMP)
            return true;
    return false;
}

void bot_find_ship(Bot *bot, const ShipPlan *plan) {
    const Spot here = {bot->world->system};
    for (int looks = 0; bot_is_playing(bot) && !is_in_space(bot, plan); looks++) {
        if (looks == LONGEST_WAIT) bot_give_up(bot, "%s never came", plan->name);
        bot_fly_on(bot, 5);
        bot_go_to(bot, here);
    }
    bot_input(bot, "target %s", bot_quoted(bot, text_format(bot->arena, "@%s", plan->key)));
}

void bot_pass_a_day(Bot *bot) {
    const World *world = bot->world;
    const Site *haven = haven_nearest(world, world->system, SYSTEM_CENTER);
    if (!haven)
        bot_give_up(bot, "there is no port in %s to wait at", world->system->name);
    else if (!world->interior)
        bot_go_to(bot, (Spot){world->system, haven, site_dock(haven)});
    bot_go_to(bot, (Spot){0});
}
