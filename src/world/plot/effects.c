#include "world/plot/effects.h"

#include <inttypes.h>
#include <string.h>

#include "world/plot/discoveries.h"
#include "world/plot/missions.h"
#include "world/space/sides.h"
#include "world/state/cast.h"
#include "world/state/charts.h"
#include "world/state/dice.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/market.h"
#include "world/state/standing.h"
#include "world/trade/calendar.h"
#include "world/trade/fleet.h"
#include "world/trade/news.h"
#include "world/trade/price_memory.h"
#include "world/trade/shop.h"

static int64_t loot_that_fits(Ledger ledger, const Effect *effect) {
    const int64_t room = convoy_room(ledger.story, ledger.holdings);
    return effect->amount < room ? effect->amount : room;
}

static Refusal buy_ship(Ledger ledger, const char *type) {
    const Credits price = story_ship_type(ledger.story, type)->ware.price;
    const Refusal refusal =
        price > ledger.holdings->credits ? ALLOWED : ledger_add_ship(ledger, type);
    return refusal.kind ? refusal : ledger_add_credits(ledger, -price);
}

// The part of an effect that changes hands, which is the only part that can be refused.
static Refusal exchange(Ledger ledger, const Effect *effect) {
    const char *id = effect->id;
    const int64_t amount = effect->amount;
    switch (effect->kind) {
    case EFFECT_EARN_CREDITS: return ledger_add_credits(ledger, amount);
    case EFFECT_SPEND_CREDITS: return ledger_add_credits(ledger, -amount);
    case EFFECT_GIVE_ITEM: return ledger_add_item(ledger, id, amount);
    case EFFECT_TAKE_ITEM: return ledger_add_item(ledger, id, -amount);
    case EFFECT_GIVE_OUTFIT: return ledger_add_spare(ledger, id, amount);
    case EFFECT_GIVE_CARGO: return ledger_load(ledger, (Lot){id, amount, 0});
    case EFFECT_TAKE_CARGO: return ledger_unload(ledger, id, amount);
    case EFFECT_BUY_SHIP: return buy_ship(ledger, id);
    case EFFECT_GIVE_SHIP: return ledger_add_ship(ledger, id);
    case EFFECT_REPLACE_SHIP: return ledger_replace_ship(ledger, id);
    case EFFECT_SALVAGE_SHIP: return ledger_store_new_ship(ledger, id, true);
    case EFFECT_HIRE_ESCORT: return ledger_hire(ledger, story_pilot(ledger.story, id));
    case EFFECT_DISMISS_ESCORT:
        return holdings_hired(ledger.holdings, id)
                   ? ledger_remove_ship(ledger, holdings_hired(ledger.holdings, id))
                   : ALLOWED;
    case EFFECT_TAKE_LOAN:
        return ledger_borrow(ledger, amount ? amount : ledger.story->loan.amount);
    case EFFECT_BOARD_PASSENGER: return ledger_board(ledger, story_passenger(ledger.story, id));
    case EFFECT_DROP_PASSENGER: texts_remove(&ledger.holdings->passengers, id); return ALLOWED;
    case EFFECT_LAND_PASSENGERS: ledger.holdings->passengers.count = 0; return ALLOWED;
    case EFFECT_FORGIVE_DEBT:
        ledger.holdings->arrears = ledger.holdings->overdue = ledger.holdings->loans.count = 0;
        return ALLOWED;
    case EFFECT_LOOT_CARGO:
        ledger_load(ledger, (Lot){id, loot_that_fits(ledger, effect), 0});
        return ALLOWED;
    default: return ALLOWED; // change_plot names every kind
    }
}

static void set_exclusive_flag(World *world, const char *flag) {
    const size_t group = (size_t)(strchr(flag, ':') - flag) + 1;
    const Texts *flags = &world->plot.flags;
    for (int i = flags->count - 1; i >= 0; i--)
        if (strncmp(flags->items[i], flag, group) == 0) flag_clear(world, flags->items[i]);
    flag_set(world, flag);
}

static void add_count(World *world, const char *name, int64_t change) {
    const int64_t count = tally_get(world->plot.counts, name) + change;
    tally_set(&world->arena, &world->plot.counts, name,
              (int64_t)clamp((double)count, -CREDITS_LIMIT, CREDITS_LIMIT));
}

static void count_ashore(World *world, const char *name) {
    EACH (const Text, id, world->holdings.passengers) {
        const Passenger *passenger = story_passenger(world->story, *id);
        flag_set(world, world_keep_format(world, "%s:%s", name, *id));
        add_count(world, name, passenger ? passenger->berths : 0);
    }
}

static void queue_once(World *world, Texts *queue, const char *id) {
    EACH (const Text, waiting, *queue)
        if (text_equal(*waiting, id)) return;
    *LIST_PUSH(&world->arena, *queue) = id;
}

static void reveal_prices(World *world, const System *system) {
    EACH (const Site, site, system->sites)
        if (site_open_market(world, site)) prices_remember_market(world, site->marketplace);
}

static void chart(World *world, const System *system) {
    if (system->dark) flag_set(world, system->unlock_flag);
    chart_system(world, system);
}

static void name_ship(World *world, const char *name) {
    Ship *ship = holdings_ship(&world->holdings);
    if (ship && text_equal(ship->name, story_ware_name(world->story, NAME_SHIP_TYPE, ship->type)))
        ship->name = name;
}

static void change_plot(World *world, const Effect *effect) {
    const char *id = effect->id;
    switch (effect->kind) {
    case EFFECT_SET_FLAG: flag_set(world, id); break;
    case EFFECT_CLEAR_FLAG: flag_clear(world, id); break;
    case EFFECT_SET_EXCLUSIVE_FLAG: set_exclusive_flag(world, id); break;
    case EFFECT_ADD_COUNT: add_count(world, id, effect->amount); break;
    case EFFECT_SET_COUNT: tally_set(&world->arena, &world->plot.counts, id, effect->amount); break;
    case EFFECT_REROLL: dice_reroll(world, id); break;
    case EFFECT_FIX_ROLL: dice_fix(world, id, (int)effect->amount); break;
    case EFFECT_ADJUST_STANDING:
        standing_set(world, id, standing_with(world, id) + effect->amount);
        break;
    case EFFECT_BUY_SHIP: flag_bought_ship(world, id); break;
    case EFFECT_TAKE_LOAN: game_flag_set(world, FLAG_TOOK_LOAN); break;
    case EFFECT_PARDON: sides_pardon(world, id); break;
    case EFFECT_OPEN_SHOP: shop_open(world); break;
    case EFFECT_LIGHT_BEACON: beacon_light(world, story_system(world->story, id)); break;
    case EFFECT_CHART: chart(world, story_system(world->story, id)); break;
    case EFFECT_MOVE_PERSON: cast_move(world, id); break;
    case EFFECT_FOLLOW: cast_follow(world, id); break;
    case EFFECT_SEND_AWAY: cast_send_away(world, id); break;
    case EFFECT_MOVE_PILOT: world->plot.destination = id; break;
    case EFFECT_START_MISSION: mission_start(world, id); break;
    case EFFECT_ABANDON_MISSION: mission_end(world, id, MISSION_ABANDONED); break;
    case EFFECT_FAIL_MISSION: mission_end(world, id, MISSION_FAILED); break;
    case EFFECT_SEND_DISPATCH:
        if (!tally_get(world->plot.posted, id))
            tally_set(&world->arena, &world->plot.posted, id,
                      whole_min(world->day + effect->amount, COUNT_LIMIT));
        break;
    case EFFECT_START_EVENT: queue_once(world, &world->plot.summoned, id); break;
    case EFFECT_START_INCIDENT: world->incident.waiting = id; break;
    case EFFECT_NAME_SHIP: name_ship(world, id); break;
    case EFFECT_PLAY_SCENE: queue_once(world, &world->plot.scenes, id); break;
    case EFFECT_PASS_DAYS: calendar_wait(world, effect->amount); break;
    case EFFECT_ADD_STOCK:
        market_good_add(market_good_at(world, id), effect->amount * STOCK_UNIT);
        break;
    case EFFECT_RESET_SOLD: market_good_at(world, id).stall->sold = 0; break;
    case EFFECT_REVEAL_PRICES: reveal_prices(world, story_system(world->story, id)); break;
    case EFFECT_START_NEWS: news_start(world, id); break;
    case EFFECT_END_NEWS: news_end(world, id); break;
    case EFFECT_HEAR_NEWS: world->commerce.gossip = news_gossip(world); break;
    case EFFECT_END_STORY:
        world->plot.ending = id;
        game_flag_set(world, FLAG_STORY_OVER);
        game_flag_set_about(world, FLAG_ENDING, id);
        break;
    // All that these do is an exchange.
    case EFFECT_EARN_CREDITS:
    case EFFECT_SPEND_CREDITS:
    case EFFECT_GIVE_ITEM:
    case EFFECT_TAKE_ITEM:
    case EFFECT_GIVE_OUTFIT:
    case EFFECT_LOOT_CARGO:
    case EFFECT_GIVE_CARGO:
    case EFFECT_TAKE_CARGO:
    case EFFECT_GIVE_SHIP:
    case EFFECT_REPLACE_SHIP:
    case EFFECT_SALVAGE_SHIP:
    case EFFECT_HIRE_ESCORT:
    case EFFECT_DISMISS_ESCORT:
    case EFFECT_BOARD_PASSENGER:
    case EFFECT_DROP_PASSENGER:
    case EFFECT_LAND_PASSENGERS:
    case EFFECT_FORGIVE_DEBT: break;
    }
}

Refusal effects_check(const World *world, Effects effects) {
    if (!effects.count) return ALLOWED;
    Arena scratch = {0};
    const Ledger trial = ledger_trial(&scratch, world);
    Refusal refusal = ALLOWED;
    for (int i = 0; i < effects.count && !refusal.kind; i++) {
        refusal = exchange(trial, &effects.items[i]);
        if (effects.items[i].kind == EFFECT_OPEN_SHOP && !shop_keeper_at_hand(world))
            refusal = refuse_if(true, REFUSAL_NO_SHOP);
    }
    arena_free(&scratch);
    return refusal;
}

static void report_loot_left(World *world, const Effect *loot) {
    const int64_t left = loot->amount - loot_that_fits(ledger_of(world), loot);
    const char *name = story_ware_name(world->story, NAME_COMMODITY, loot->id);
    if (left) world_notify(world, (Notice){NOTICE_CARGO_LEFT_BEHIND, name, left});
}

// Goods change hands first, exactly as the trial had it. Only then can a failed mission's own
// effects run, so they cannot spend what a later effect of this list was counting on.
void effects_run(World *world, Effects effects) {
    EACH (const Effect, effect, effects) {
        if (effect->kind == EFFECT_LOOT_CARGO) report_loot_left(world, effect);
        if (effect->kind == EFFECT_LAND_PASSENGERS) count_ashore(world, effect->id);
        exchange(ledger_of(world), effect);
        world->unsettled = true;
    }
    EACH (const Effect, effect, effects) change_plot(world, effect);
}

Refusal effect_check(const World *world, Command command) {
    return effects_check(world, (Effects){&command.effect, 1, 1});
}

void effect_run(World *world, Command command) {
    effects_run(world, (Effects){&command.effect, 1, 1});
}
