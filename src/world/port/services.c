#include "world/port/services.h"

#include "world/state/flags.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"

enum { IDLING = 30 * STEPS_PER_SECOND };
static const double ARREARS_SHARE = 0.25; // of the pilot's credits, collected at each docking

static void land_survivors(World *world) {
    EACH (const Survivor, survivor, world->holdings.survivors) {
        world_pay(world, survivor->fare);
        world_notify(world, (Notice){NOTICE_SURVIVOR_PAID, survivor->name, survivor->fare});
        standing_record_deed(world, story_faction(world->story, survivor->faction), DEED_RESCUE);
        game_flag_set(world, FLAG_RESCUED_SURVIVOR);
    }
    world->holdings.survivors.count = 0;
}

static Credits collect_arrears(Holdings *holdings) {
    const Credits paid =
        whole_min(holdings->arrears, (Credits)((double)holdings->credits * ARREARS_SHARE));
    holdings->credits -= paid;
    holdings->arrears -= paid;
    return paid;
}

static Credits collect_instalments(Holdings *holdings) {
    const Credits paid =
        whole_min(holdings->overdue, (Credits)((double)holdings->credits * ARREARS_SHARE));
    holdings->credits -= paid;
    return paid;
}

static Credits berth_fee(const World *world, const Site *site) {
    const bool has_idled = world->launched_at && world->step - world->launched_at < IDLING &&
                           text_equal(world->last_port.site, site->id);
    return has_idled * world->story->upkeep.berth_price *
           convoy_capacity(world->story, &world->holdings);
}

// Mends and fuels every ship, and returns what that costs.
static PortBill service_fleet(World *world) {
    const Upkeep *upkeep = &world->story->upkeep;
    double damage = 0, fuel = 0;
    EACH (Ship, ship, world->holdings.ships) {
        if (!ship->captain) damage += ship->damage;
        fuel += ship->fuel_used;
        ship->damage = ship->fuel_used = 0;
    }
    Vessel *own = own_vessel(world);
    double ammunition = 0;
    own->shield_lost = own->energy_used = 0;
    own->timers = (Timers){0};
    EACH (Gun, gun, own->guns) {
        ammunition += (double)gun->spent * (double)gun->weapon->ammo_price;
        gun->spent = gun->charge = 0;
    }
    return (PortBill){
        .ammunition = (Credits)fmin(ammunition, CREDITS_LIMIT),
        .fuel = (Credits)fmin(fuel * (double)upkeep->fuel_price, CREDITS_LIMIT),
        .repairs = (Credits)fmin(ceil(damage) * (double)upkeep->repair_price, CREDITS_LIMIT)};
}

Credits services_on_docking(World *world, const Site *site) {
    land_survivors(world);
    PortBill bill = service_fleet(world);
    bill.arrears = collect_arrears(&world->holdings);
    bill.berth = whole_min(berth_fee(world, site), CREDITS_LIMIT);
    const Credits due = bill.fuel + bill.repairs + bill.ammunition + bill.berth;
    bill.is_on_account = due > world->holdings.credits;
    ledger_bill(ledger_of(world), due);
    bill.instalments = collect_instalments(&world->holdings);
    if (due || bill.arrears || bill.instalments)
        world_notify(world, (Notice){NOTICE_PORT_BILL, .bill = bill});
    return bill.instalments;
}
