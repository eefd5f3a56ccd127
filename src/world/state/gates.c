#include "world/state/gates.h"

#include "world/state/cast.h"
#include "world/state/dice.h"
#include "world/state/flags.h"
#include "world/state/market.h"
#include "world/state/progress.h"
#include "world/state/standing.h"

static bool is_at(const World *world, const char *address) {
    const Place *place = &world->place;
    const char *const parts[] = {place->system, place->site, place->interior};
    for (int i = 0; i < COUNT_OF(parts) && parts[i]; i++) {
        address = text_after(address, parts[i]);
        if (!address || *address != '/') return address && !*address;
        address++;
    }
    return false;
}

int64_t condition_measure(const World *world, ConditionKind kind, const char *id) {
    const Ship *ship =
        kind == CONDITION_SHIP || kind == CONDITION_ARMED ? holdings_ship(&world->holdings) : NULL;
    switch (kind) {
    case CONDITION_FLAG: return flag_is_set(world, id);
    case CONDITION_ITEM: return tally_get(world->holdings.items, id);
    case CONDITION_CARGO: return convoy_lot(&world->holdings, id).count;
    case CONDITION_CREDITS: return world->holdings.credits;
    case CONDITION_STANDING: return standing_with(world, id);
    case CONDITION_SHIP: return ship && (!id || text_equal(ship->type, id));
    case CONDITION_MISSION: return mission_is(world, id, MISSION_ACTIVE);
    case CONDITION_DONE: return mission_is(world, id, MISSION_DONE);
    case CONDITION_IN: return text_equal(world->place.system, id);
    case CONDITION_DAY: return world->day;
    case CONDITION_ESCORT: return holdings_hired(&world->holdings, id) != NULL;
    case CONDITION_ARMED: return ship_is_armed(world->story, ship);
    case CONDITION_AT: return is_at(world, id);
    case CONDITION_PASSENGER:
        return id ? texts_has(world->holdings.passengers, id)
                  : world->holdings.passengers.count > 0;
    case CONDITION_WITH: return cast_is_following(world, id);
    case CONDITION_PERSON_AT: return cast_is_at(world, id);
    case CONDITION_BERTHS: return convoy_free_berths(world->story, &world->holdings);
    case CONDITION_DEBT: return holdings_debt(&world->holdings);
    case CONDITION_JOBS: return world->career.jobs_done;
    case CONDITION_STOCK: return market_good_units(market_good_at(world, id));
    case CONDITION_PRICE: return market_good_quote(market_good_at(world, id), 1);
    case CONDITION_SOLD: return market_good_at(world, id).stall->sold;
    case CONDITION_NEWS: return news_is_happening(world, id);
    case CONDITION_CHANCE: return DIE_FACES - dice_roll(world, id);
    case CONDITION_VISITS: // is a counter once loaded
    case CONDITION_COUNT: return tally_get(world->plot.counts, id);
    case CONDITION_KIND_COUNT: break;
    }
    return 0;
}

bool condition_holds(const World *world, const Condition *condition) {
    return (condition_measure(world, condition->kind, condition->id) >=
            condition_least(condition)) != condition->negated;
}

bool gate_is_open(const World *world, const Gate *gate) {
    EACH (const Condition, condition, gate->all)
        if (!condition_holds(world, condition)) return false;
    EACH (const Condition, condition, gate->any)
        if (condition_holds(world, condition)) return true;
    return !gate->any.count;
}

bool person_is_present(const World *world, const Person *person) {
    const bool has_left =
        person->depart_flag && (flag_is_set(world, person->depart_flag) ||
                                texts_has(world->plot.departures, person->depart_flag));
    return !has_left && gate_is_open(world, &person->whereabouts) &&
           gate_is_open(world, &person->gate);
}

bool system_is_open(const World *world, const System *system) {
    return !system->locked || flag_is_set(world, system->unlock_flag);
}

bool lane_is_open(const World *world, const System *from, const char *to) {
    EACH (const Lane, lane, from->lanes)
        if (text_equal(lane->to, to) && !gate_is_open(world, &lane->gate)) return false;
    return true;
}

bool site_is_there(const World *world, const Site *site) {
    return site == world->site || gate_is_open(world, &site->gate);
}

const Marketplace *site_open_market(const World *world, const Site *site) {
    return site_is_there(world, site) && gate_is_open(world, &site->market.gate) ? site->marketplace
                                                                                 : NULL;
}

const Site *site_as_seen(const World *world, const Site *site) {
    EACH (const SiteLook, look, site->looks)
        if (gate_is_open(world, &look->gate)) return look->seen;
    return site;
}

const Interior *interior_as_seen(const World *world) {
    EACH (const InteriorLook, look, world->interior->looks)
        if (gate_is_open(world, &look->gate)) return look->seen;
    return world->interior;
}

bool shop_stocks(const World *world, const Shop *shop, const char *id) {
    EACH (const Stocked, stocked, shop->stock)
        if (text_equal(stocked->id, id) && gate_is_open(world, &stocked->gate))
            return shop_stock_kind(shop->type) != NAME_NONE;
    return false;
}
