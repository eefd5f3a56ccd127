#include "world/state/market.h"

#include <string.h>

// A price is its base times e^(SLOPE * (1 - fill)): three times the base at an empty stall.
static const double SLOPE = 1.1, LOWEST = 0.33;
static const double SPREAD = 0.025, BLACK_SPREAD = 0.07; // on each side of the price
// Where a new stall starts, which is near where the days would bring it.
static const double MAKERS_FILL = 1.35, USERS_FILL = 0.65;
static const int64_t MOST_STOCK = (int64_t)COUNT_LIMIT * STOCK_UNIT;

Market *market_at(const World *world, const Marketplace *place) {
    return &world->commerce.markets.items[place->index];
}

MarketGood market_good_nth(const World *world, const Marketplace *place, int nth) {
    return (MarketGood){&market_at(world, place)->stalls.items[nth],
                        &place->type->dealings.items[nth], place};
}

MarketGood market_good_find(const World *world, const Marketplace *place, const char *commodity) {
    const int nth = place ? market_type_dealing(place->type, commodity) : -1;
    return nth < 0 ? (MarketGood){0} : market_good_nth(world, place, nth);
}

MarketGood market_good_at(const World *world, const char *address) {
    Arena scratch = {0};
    const char *slash = strrchr(address, '/');
    const Marketplace *place =
        index_find(&world->story->marketplace_keys, text_slice(&scratch, address, slash));
    arena_free(&scratch);
    return market_good_find(world, place, slash + 1);
}

int64_t market_usual_stock(const Marketplace *place) {
    return (int64_t)(place->site->market_size * USUAL_STOCK * STOCK_UNIT);
}

double market_good_fill(MarketGood good) {
    return (double)good.stall->stock / (double)market_usual_stock(good.place);
}

int64_t market_good_units(MarketGood good) {
    return good.stall->stock / STOCK_UNIT;
}

bool market_good_is_contraband(MarketGood good) {
    return faction_bans(good.place->law, good.dealing->good->id);
}

static double level_at(MarketGood good, int64_t stock) {
    const double fill = (double)stock / (double)market_usual_stock(good.place);
    return fmax(LOWEST, maths_exp(SLOPE * (1 - fmax(0, fill))));
}

double market_good_price(MarketGood good) {
    return (double)good.dealing->good->ware.price * level_at(good, good.stall->stock);
}

double market_slippage(const Marketplace *place) {
    return maths_exp(SLOPE * STOCK_UNIT / (double)market_usual_stock(place));
}

typedef struct {
    int64_t count;
    Credits total;
} Basket;

// In a glut every unit costs the same, so a great many need no more work than one.
// Outside a glut it is 1 or less.
static int64_t units_at_one_price(MarketGood good, bool buying, int64_t stock, double level,
                                  int64_t most) {
    if (buying) return stock / STOCK_UNIT - 3 * market_usual_stock(good.place) / STOCK_UNIT;
    return level <= LOWEST ? most : 1;
}

// Takes units until there are `most` or the next would pass the budget. A unit is priced at the
// middle of the stock that it spans, so selling it back meets the same price, less the spread.
static Basket fill_basket(MarketGood good, bool buying, int64_t most, Credits budget) {
    const double spread = market_good_is_contraband(good) ? BLACK_SPREAD : SPREAD;
    const double base = (double)good.dealing->good->ware.price;
    const int64_t step = buying ? -STOCK_UNIT : STOCK_UNIT;
    Basket basket = {0};
    while (basket.count < most) {
        const int64_t stock = good.stall->stock + step * basket.count + step / 2;
        const double level = level_at(good, stock);
        const Credits price = (Credits)(buying ? ceil(base * level * (1 + spread))
                                               : floor(base * level * (1 - spread)));
        const int64_t flat = units_at_one_price(good, buying, stock, level, most);
        int64_t units = whole_min(whole_max(1, flat), most - basket.count);
        if (price) units = whole_min(units, (budget - basket.total) / price);
        if (!units) break;
        basket = (Basket){basket.count + units, basket.total + units * price};
    }
    return basket;
}

Credits market_good_quote(MarketGood good, int64_t count) {
    const int64_t units = count < 0 ? -count : count;
    const Basket basket = fill_basket(good, count > 0, units, CREDITS_LIMIT);
    return basket.count < units ? CREDITS_LIMIT + 1 : basket.total;
}

int64_t market_good_affordable(MarketGood good, Credits budget, int64_t most) {
    return fill_basket(good, true, whole_min(most, market_good_units(good)), budget).count;
}

void market_good_add(MarketGood good, int64_t thousandths) {
    good.stall->stock = whole_max(0, whole_min(good.stall->stock + thousandths, MOST_STOCK));
}

static double starting_fill(const Dealing *dealing) {
    if (dealing->makes > 0) return MAKERS_FILL;
    if (dealing->uses > 0 || dealing->is_input) return USERS_FILL;
    return 1;
}

static Stall new_stall(const Marketplace *place, const Dealing *dealing) {
    const double fill = starting_fill(dealing);
    return (Stall){dealing->good->id, (int64_t)(fill * (double)market_usual_stock(place))};
}

static Market bind_market(World *world, const Marketplace *place, const Market *old) {
    Arena scratch = {0};
    Index had = {0}, dealt = {0};
    Market market = {place->key, old->visited};
    EACH (const Stall, stall, old->stalls) index_add(&scratch, &had, stall->id, stall);
    EACH (const Dealing, dealing, place->type->dealings) {
        const Stall *stall = index_find(&had, dealing->good->id);
        *LIST_PUSH(&world->arena, market.stalls) = stall ? *stall : new_stall(place, dealing);
        index_add(&scratch, &dealt, dealing->good->id, dealing);
    }
    EACH (const Stall, stall, old->stalls)
        if (!index_find(&dealt, stall->id)) *LIST_PUSH(&world->arena, market.stalls) = *stall;
    arena_free(&scratch);
    return market;
}

void markets_bind(World *world) {
    Arena scratch = {0};
    Index had = {0};
    Commerce *commerce = &world->commerce;
    const Commerce before = *commerce;
    EACH (const Market, market, before.markets) index_add(&scratch, &had, market->id, market);
    commerce->markets.items = NULL;
    commerce->markets.count = commerce->markets.capacity = 0;
    EACH (const Marketplace, place, world->story->marketplaces) {
        const Market *old = index_find(&had, place->key);
        const Market market = bind_market(world, place, old ? old : &(Market){0});
        *LIST_PUSH(&world->arena, commerce->markets) = market;
    }
    EACH (const Market, market, before.markets)
        if (!index_find(&world->story->marketplace_keys, market->id))
            *LIST_PUSH(&world->arena, commerce->markets) = *market;
    arena_free(&scratch);
}

bool news_is_happening(const World *world, const char *id) {
    EACH (const Bulletin, bulletin, world->commerce.bulletins)
        if (text_equal(bulletin->id, id) && bulletin->starts <= world->day) return true;
    return false;
}
