#include "world/port/services.h"

#include "world/combat/sides.h"
#include "world/flight/vessels.h"
#include "world/place.h"
#include "world/plot/flags.h"

enum { LEAST_FINE = 100, FINE_A_POINT = 5, IDLING = 30 * STEPS_PER_SECOND };
static const double ARREARS_SHARE = 0.25; // of the purse, collected at each docking

bool services_deny(const World *world, const Site *site) {
    return site->faction && faction_is_hostile(world, site->faction) &&
           !text_equal(world->flight.cleared_for, site->id);
}

bool services_welcome(const World *world, const Site *site) {
    return site->interiors.count && !(site->faction && faction_is_hostile(world, site->faction));
}

const Site *services_haven(const World *world, const System *system, Vec2 near) {
    const Site *best = NULL;
    EACH (const Site, site, system->sites)
        if (services_welcome(world, site) &&
            (!best || vec_distance(site->body.at, near) < vec_distance(best->body.at, near)))
            best = site;
    return best;
}

Credits services_fine(const World *world, const Site *site) {
    return whole_max(LEAST_FINE, -FINE_A_POINT * (Credits)standing_with(world, site->faction));
}

bool services_use_fuel(const World *world) {
    return world->story->upkeep.fuel_price > 0;
}

static void land_survivors(World *world) {
    EACH (const Survivor, survivor, world->holdings.survivors) {
        world_pay(world, survivor->fare, world_keep_format(world, "%s is safe", survivor->name));
        sides_record(world, story_faction(world->story, survivor->faction), DEED_RESCUE);
        flag_set(world, "rescued_survivor");
    }
    world->holdings.survivors.count = 0;
}

static void collect_arrears(World *world, Arena *scratch, Texts *lines) {
    Holdings *holdings = &world->holdings;
    const Credits paid =
        whole_min(holdings->arrears, (Credits)((double)holdings->credits * ARREARS_SHARE));
    holdings->credits -= paid;
    holdings->arrears -= paid;
    if (paid)
        *LIST_PUSH(scratch, *lines) =
            text_format(scratch, "Old bills %s cr", text_grouped(scratch, paid));
}

static Credits berth_fee(const World *world, const Site *site) {
    const bool has_idled = world->launched_at && world->step - world->launched_at < IDLING &&
                           text_equal(world->last_port.site, site->id);
    return has_idled * world->story->upkeep.berth_price *
           convoy_capacity(world->story, &world->holdings);
}

void services_on_docking(World *world, const Site *site) {
    const Upkeep *upkeep = &world->story->upkeep;
    Holdings *holdings = &world->holdings;
    Arena scratch = {0};
    Texts lines = {0};
    double damage = 0, fuel = 0;
    land_survivors(world);
    collect_arrears(world, &scratch, &lines);
    EACH (Ship, ship, holdings->ships) {
        if (!ship->captain) damage += ship->damage;
        fuel += ship->fuel_used;
        ship->damage = ship->fuel_used = 0;
    }
    Vessel *own = own_vessel(world);
    own->shield_lost = own->energy_used = 0;
    const Credits repairs =
                      (Credits)fmin(ceil(damage) * (double)upkeep->repair_price, CREDITS_LIMIT),
                  refill = (Credits)fmin(fuel * (double)upkeep->fuel_price, CREDITS_LIMIT);
    if (refill)
        *LIST_PUSH(&scratch, lines) =
            text_format(&scratch, "Fuel %s cr", text_grouped(&scratch, refill));
    if (repairs)
        *LIST_PUSH(&scratch, lines) =
            text_format(&scratch, "Repairs %s cr", text_grouped(&scratch, repairs));
    const Credits berth = whole_min(berth_fee(world, site), CREDITS_LIMIT);
    if (berth)
        *LIST_PUSH(&scratch, lines) = text_format(&scratch, "Berth %s cr, for being back so soon",
                                                  text_grouped(&scratch, berth));
    const bool is_short = refill + repairs + berth > holdings->credits;
    ledger_bill(ledger_of(world), refill + repairs + berth);
    if (lines.count)
        world_notice(world, "%s: %s", is_short ? "On account" : "Paid",
                     text_join(&scratch, lines, " · "));
    arena_free(&scratch);
}

static const Site *nearest_haven(const World *world) {
    return services_haven(world, world->system, own_vessel(world)->motion.at);
}

void services_tow(World *world) {
    const System *system = world->system;
    const Site *site = nearest_haven(world);
    const Address fallbacks[] = {{world->last_port.system, .site = world->last_port.site},
                                 world->story->start_at};
    for (int i = 0; i < COUNT_OF(fallbacks) && !site; i++) {
        system = story_system(world->story, fallbacks[i].system);
        site = system ? system_site(system, fallbacks[i].site) : NULL;
        if (site && !site->interiors.count) site = NULL;
    }
    flag_set(world, "towed");
    sides_forget_grudges(world);
    if (!site) { // a story with no port at all
        Ship *ship = holdings_ship(&world->holdings);
        ship->damage = ship->fuel_used = 0;
        place_put(world, (Address){.system = world->system->id});
        world_notice(world, "A passing tug gets you going again");
        return;
    }
    ledger_bill(ledger_of(world), world->story->upkeep.tow_price);
    world_notice(world, "A tug tows you to %s", site->body.name);
    place_tow(world, system, site);
}

Refusal tow_check(const World *world, Command command) {
    (void)command;
    const bool is_dry =
        services_use_fuel(world) && !ship_fuel(world->story, holdings_ship(&world->holdings));
    return refuse_if(!is_dry || nearest_haven(world), REFUSAL_NOT_NOW);
}

void tow_run(World *world, Command command) {
    (void)command;
    services_tow(world);
}
