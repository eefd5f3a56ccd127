#include "world/port/services.h"

#include "world/state/flags.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"

enum { IDLING = 30 * STEPS_PER_SECOND };
static const double ARREARS_SHARE = 0.25; // of the purse, collected at each docking

static void land_survivors(World *world) {
    EACH (const Survivor, survivor, world->holdings.survivors) {
        world_pay(world, survivor->fare, world_keep_format(world, "%s is safe", survivor->name));
        standing_record_deed(world, story_faction(world->story, survivor->faction), DEED_RESCUE);
        game_flag_set(world, FLAG_RESCUED_SURVIVOR);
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
