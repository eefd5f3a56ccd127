#include "captain.h"

#include "world/commands.h"
#include "world/port/walk.h"
#include "world/space/incident_answers.h"
#include "world/space/incidents.h"
#include "world/state/doors.h"
#include "world/state/havens.h"
#include "world/step.h"
#include "world/trade/directory.h"
#include "world/trade/shop.h"

enum { LONGEST_TRIP = 300 * STEPS_PER_SECOND };

bool captain_pays_amends = true;

// Buys off a threat in the first way that it can, and otherwise flies on.
static void meet_incident(World *world) {
    const Incident *incident = incident_now(world);
    EACH (const IncidentAnswer, answer, incident->answers)
        if (incident->threatens && answer->deed != DOES_ATTACK &&
            (captain_pays_amends || answer->deed != DOES_AMENDS) &&
            !command_run(world, (Command){COMMAND_ANSWER, answer->id}).kind)
            return;
    command_run(world, (Command){COMMAND_AUTOPILOT});
}

static void clear_up(void) {
    World *world = game.world;
    if (world->incident.has_helm && !world->customs.caught) meet_incident(world);
    if (world->talk.shopping) must((Command){COMMAND_CLOSE_SHOP});
    if (world->customs.caught) must((Command){COMMAND_PLEAD});
    while (world->talk.node && command_run(world, (Command){COMMAND_END_TALK}).kind)
        for (int i = 0; command_run(world, (Command){COMMAND_CHOOSE, .option = i}).kind;) i++;
    world->events.count = 0;
}

bool captain_step(void) {
    clear_up();
    step_world(game.world, NULL);
    return !game.world->interior;
}

static void walk(Command command) {
    clear_up();
    must(command);
    while (game.world->port.route.count) captain_step();
    clear_up();
}

static void walk_into(const char *interior) {
    const World *world = game.world;
    while (world->interior && !text_equal(world->place.interior, interior)) {
        const DoorRoute way = site_way(world, world->site, world->interior, interior);
        if (walk_portal(world) != way.portal)
            walk((Command){COMMAND_WALK_TO, .point = way.portal->at});
        clear_up();
        must((Command){COMMAND_GO, .id = way.into});
    }
    clear_up();
}

void captain_launch(void) {
    walk_into(NULL);
}

void captain_search_wreck(void) {
    World *world = game.world;
    if (!world->interior) return;
    EACH (const Person, thing, world->interior->people) {
        if (!thing->salvage) continue;
        walk((Command){COMMAND_WALK_TO_PERSON, .id = thing->id});
        command_run(world, (Command){COMMAND_TALK});
    }
    captain_launch();
}

static const Interior *landing_spot(const Site *site) {
    EACH (const Interior, interior, site->interiors)
        EACH (const Person, person, interior->people)
            if (person->shop.type == SHOP_COMMODITIES) return interior;
    return site_dock(site);
}

static bool get_clearance(const Site *site) {
    World *world = game.world;
    clear_up();
    command_run(world, (Command){COMMAND_TARGET, .target = {TARGET_SITE, site->id}});
    command_run(world, (Command){COMMAND_HAIL});
    command_run(world, (Command){COMMAND_ASK, .topic = TOPIC_CLEARANCE});
    clear_up();
    return !port_denies(world, site);
}

static bool is_shut_out(const System *system, const Site *site) {
    return site && game.world->system == system &&
           world_situation(game.world) == SITUATION_FLYING && port_denies(game.world, site);
}

void captain_fly(const System *system, const Site *site) {
    World *world = game.world;
    const int64_t give_up = world->step + LONGEST_TRIP;
    while ((world->system != system || world->site != site) && world->step < give_up &&
           !world->lost_to) {
        captain_launch();
        command_run(world, (Command){COMMAND_CAST_OFF});
        if (is_shut_out(system, site) && !get_clearance(site)) break;
        command_run(world, (Command){.kind = COMMAND_TOW});
        command_run(world, (Command){COMMAND_VOYAGE, system->id, .site = site ? site->id : NULL});
        while (captain_step() && !is_shut_out(system, site) && !world->flight.boarded &&
               !world->flight.descending_to && world->step < give_up && !world->lost_to &&
               (world->voyage.under_way || world->flight.autopilot || world->flight.jump.to))
            continue;
        if (world->flight.descending_to)
            must((Command){
                COMMAND_LAND_AT,
                .id = landing_spot(system_site(world->system, world->flight.descending_to))->id});
    }
    clear_up();
}

bool captain_shop(ShopType type) {
    Arena scratch = {0};
    World *world = game.world;
    Shopfront found = {0};
    clear_up();
    const Shopfronts fronts = directory_list(&scratch, world);
    EACH (const Shopfront, front, fronts)
        if (!found.keeper && front->keeper->shop.type == type && !front->keeper->shop.black_market)
            found = *front;
    arena_free(&scratch);
    return found.keeper && captain_visit(found);
}

bool captain_visit(Shopfront found) {
    World *world = game.world;
    clear_up();
    const Command call = {COMMAND_CALL_SHOP, found.keeper->id, .interior = found.interior->id};
    if (!command_run(world, call).kind) return true;
    if (found.interior != world->interior &&
        !site_way(world, world->site, world->interior, found.interior->id).portal)
        return false;
    walk_into(found.interior->id);
    walk((Command){COMMAND_WALK_TO_PERSON, .id = found.keeper->id});
    must((Command){COMMAND_TALK});
    if (!world->talk.shopping) act("open_shop");
    return true;
}

void captain_sell_all(void) {
    Arena scratch = {0};
    const Texts ids = shop_sellable(&scratch, game.world);
    EACH (const Text, id, ids)
        command_run(game.world, (Command){COMMAND_SELL, *id, .count = shop_owned(game.world, *id)});
    arena_free(&scratch);
}

Credits captain_haul(TradeRun run) {
    World *world = game.world;
    captain_fly(run.from.system, run.from.site);
    const Credits before = world->holdings.credits;
    if (!captain_shop(SHOP_COMMODITIES)) return 0;
    command_run(world,
                (Command){COMMAND_BUY, run.good->id,
                          .count = whole_min(run.count, shop_most_to_buy(world, run.good->id))});
    captain_fly(run.to.system, run.to.site);
    if (captain_shop(SHOP_COMMODITIES)) captain_sell_all();
    return world->holdings.credits - before;
}
