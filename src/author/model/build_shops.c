// What a pilot can buy, sell, fit and repay, where the story tests something that it changes.
#include "author/model/builder.h"

static void pay(ModelBuilder *builder, NameKind kind, const char *id, int64_t count) {
    const Credits price = whole_max(1, story_ware(builder->story, kind, id)->price);
    const Credits total = price > CREDITS_LIMIT / count ? CREDITS_LIMIT : price * count;
    builder_read(builder, (Literal){builder_var(builder, CONDITION_CREDITS, NULL, 0), total});
    builder_write(builder, CONDITION_CREDITS, NULL, -total, NOWHERE);
}

// What is for sale there may come and go.
static void read_stock(ModelBuilder *builder, const Talker *keeper, const char *id) {
    if (keeper->person->shop.type == SHOP_COMMODITIES)
        builder_read_gate(builder, &keeper->spot.site->market.gate, true);
    EACH (const Stocked, stocked, keeper->person->shop.stock)
        if (!id || text_equal(stocked->id, id)) builder_read_gate(builder, &stocked->gate, true);
}

static void at_counter(ModelBuilder *builder, const Talker *keeper, Rule rule) {
    builder_at_talker(builder, keeper, rule);
    // Meeting them is then a move of its own, after which the shop can be called.
    if (keeper->acts_on_opening)
        builder_need(builder, builder_has(builder, CONDITION_FLAG,
                                          builder_flag(builder, FLAG_TALKED_TO, keeper->name)));
    read_stock(builder, keeper, rule.id);
}

static void add_ship_sale(ModelBuilder *builder, const Talker *talker, const char *id) {
    bool is_gated = false;
    EACH (const Stocked, stocked, talker->person->shop.stock)
        is_gated |= text_equal(stocked->id, id) && !gate_is_empty(&stocked->gate);
    at_counter(builder, talker,
               (Rule){MOVE_BUY, .id = id, .amount = 1, .sells_gated_ship = is_gated});
    pay(builder, NAME_SHIP_TYPE, id, 1);
    builder_change_ship(builder, id, NOWHERE);
    builder_set_about(builder, FLAG_BOUGHT_ANY_SHIP, NULL);
    builder_set_about(builder, FLAG_BOUGHT_SHIP, id);
}

static void add_outfit_sale(ModelBuilder *builder, const Talker *talker, const char *id) {
    const bool arms = story_outfit(builder->story, id)->slot_type == SLOT_WEAPON &&
                      builder_tested(builder, CONDITION_ARMED, NULL);
    if (builder_is_read(builder, FLAG_BOUGHT_OUTFIT, id)) {
        at_counter(builder, talker, (Rule){MOVE_BUY, .id = id, .amount = 1});
        pay(builder, NAME_OUTFIT, id, 1);
        builder_set_about(builder, FLAG_BOUGHT_OUTFIT, id);
    }
    if (!arms && !builder_is_read(builder, FLAG_INSTALLED_OUTFIT, id)) return;
    at_counter(builder, talker, (Rule){MOVE_FIT, .id = id, .amount = 1});
    builder_need(builder, builder_has(builder, CONDITION_SHIP, NULL));
    builder_read(builder, builder_has(builder, VAR_SPARE, id));
    pay(builder, NAME_OUTFIT, id, 1);
    builder_set_about(builder, FLAG_INSTALLED_OUTFIT, id);
    if (arms) builder_write(builder, CONDITION_ARMED, NULL, 1, NOWHERE);
}

static void add_buying(ModelBuilder *builder, const Talker *talker, NameKind kind, Rule rule) {
    const int64_t count = rule.buys_one ? 1 : rule.amount;
    at_counter(builder, talker, rule);
    pay(builder, kind, rule.id, count);
    builder_write(builder, kind == NAME_ITEM ? CONDITION_ITEM : CONDITION_CARGO, rule.id, count,
                  NOWHERE);
    if (kind == NAME_ITEM) return;
    builder_need(builder, builder_has(builder, CONDITION_SHIP, NULL));
    builder_set_about(builder, FLAG_BOUGHT_ANY_COMMODITY, NULL);
    builder_set_about(builder, FLAG_BOUGHT_COMMODITY, rule.id);
}

// All that the story could want at once, or else one: the plot can act between two visits.
static void add_purchase(ModelBuilder *builder, const Talker *talker, NameKind kind, const char *id,
                         bool is_first) {
    const Var *var =
        builder_tested(builder, kind == NAME_ITEM ? CONDITION_ITEM : CONDITION_CARGO, id);
    const int64_t amount = var ? whole_max(1, var->highest) : 1;
    if (!var && (kind == NAME_ITEM ||
                 !(builder_is_read(builder, FLAG_BOUGHT_COMMODITY, id) ||
                   (is_first && builder_is_read(builder, FLAG_BOUGHT_ANY_COMMODITY, NULL)))))
        return;
    add_buying(builder, talker, kind, (Rule){MOVE_BUY, .id = id, .amount = amount});
    if (kind == NAME_ITEM && amount > 1)
        add_buying(builder, talker, kind,
                   (Rule){MOVE_BUY, .id = id, .amount = amount, .buys_one = true});
}

static void add_commodity_sale(ModelBuilder *builder, const Talker *talker, const char *id,
                               bool is_first) {
    const Marketplace *place = talker->spot.site->marketplace;
    const bool smuggles =
        talker->person->shop.black_market && builder_is_read(builder, FLAG_SMUGGLED, id);
    const Var *sold = place
                          ? builder_tested(builder, CONDITION_SOLD,
                                           text_format(&builder->scratch, "%s/%s", place->key, id))
                          : NULL;
    const VarUses asked = sold ? sold->readers : (VarUses){0};
    const int sold_var = sold ? (int)(sold - builder->model->vars.items) : -1;
    int64_t last = 0;
    EACH (const VarUse, use, asked) {
        const Literals reads = builder->model->rules.items[use->rule].reads;
        EACH (const Literal, literal, reads) {
            if (literal->var != sold_var || literal->least == last) continue;
            at_counter(builder, talker,
                       (Rule){MOVE_DELIVER, .id = id, .amount = last = literal->least});
            builder_need(builder, builder_has(builder, CONDITION_CARGO, id));
            builder_write(builder, CONDITION_SOLD, builder->model->vars.items[sold_var].id, last,
                          NOWHERE);
        }
    }
    if (!smuggles && !builder_is_read(builder, FLAG_SOLD_COMMODITY, id) &&
        !(is_first && builder_is_read(builder, FLAG_SOLD_ANY_COMMODITY, NULL)))
        return;
    at_counter(builder, talker, (Rule){MOVE_SELL, .id = id, .amount = 1});
    builder_need(builder, builder_has(builder, CONDITION_CARGO, id));
    builder_write(builder, CONDITION_CARGO, id, -1, NOWHERE);
    builder_set_about(builder, FLAG_SOLD_ANY_COMMODITY, NULL);
    builder_set_about(builder, FLAG_SOLD_COMMODITY, id);
    if (smuggles) builder_set_about(builder, FLAG_SMUGGLED, id);
}

static Texts wares_of(ModelBuilder *builder, const Talker *talker) {
    const Shop *shop = &talker->person->shop;
    const Marketplace *place = talker->spot.site->marketplace;
    Texts ids = {0};
    EACH (const Stocked, stocked, shop->stock) *LIST_PUSH(&builder->scratch, ids) = stocked->id;
    if (shop->type != SHOP_COMMODITIES || shop->stock.count || !place) return ids;
    EACH (const Dealing, dealing, place->type->dealings)
        if (faction_bans(place->law, dealing->good->id) == shop->black_market)
            *LIST_PUSH(&builder->scratch, ids) = dealing->good->id;
    return ids;
}

// What the story names in a flag "WHAT:ID" that it tests.
typedef struct {
    Texts sold, installed, items;
} Wanted;

static void add_shop(ModelBuilder *builder, const Talker *talker, const Wanted *wanted) {
    const Shop *shop = &talker->person->shop;
    const Texts ids = wares_of(builder, talker);
    EACH (const Text, id, ids) {
        if (shop->type == SHOP_SHIPS) add_ship_sale(builder, talker, *id);
        if (shop->type == SHOP_OUTFITS) add_outfit_sale(builder, talker, *id);
        if (shop->type == SHOP_ITEMS) add_purchase(builder, talker, NAME_ITEM, *id, false);
        if (shop->type != SHOP_COMMODITIES) continue;
        add_purchase(builder, talker, NAME_COMMODITY, *id, id == ids.items);
        add_commodity_sale(builder, talker, *id, id == ids.items);
    }
    // A shop also deals in what the pilot brings.
    for (int i = 0; shop->type == SHOP_COMMODITIES && i < wanted->sold.count; i++)
        add_commodity_sale(builder, talker, wanted->sold.items[i], false);
    for (int i = 0; shop->type == SHOP_OUTFITS && i < wanted->installed.count; i++)
        add_outfit_sale(builder, talker, wanted->installed.items[i]);
    for (int i = 0; shop->type == SHOP_ITEMS && i < wanted->items.count; i++) {
        at_counter(builder, talker, (Rule){MOVE_SELL, .id = wanted->items.items[i], .amount = 1});
        builder_need(builder, builder_has(builder, CONDITION_ITEM, wanted->items.items[i]));
        builder_write(builder, CONDITION_ITEM, wanted->items.items[i], -1, NOWHERE);
        builder_write(builder, CONDITION_CREDITS, NULL, 1, NOWHERE);
    }
    if (shop->type == SHOP_BANK) {
        at_counter(builder, talker, (Rule){MOVE_REPAY});
        builder_need(builder, builder_has(builder, CONDITION_DEBT, NULL));
        builder_read(builder, builder_has(builder, CONDITION_CREDITS, NULL));
        builder_write(builder, CONDITION_DEBT, NULL, -1, NOWHERE);
        builder_set_about(builder, FLAG_REPAID_LOAN, NULL);
    }
}

static Wanted find_wanted(ModelBuilder *builder) {
    Wanted wanted = {0};
    EACH (const Good, good, builder->story->commodities)
        if (builder_is_read(builder, FLAG_SOLD_COMMODITY, good->id))
            *LIST_PUSH(&builder->scratch, wanted.sold) = good->id;
    EACH (const Outfit, outfit, builder->story->outfits)
        if (builder_is_read(builder, FLAG_INSTALLED_OUTFIT, outfit->id))
            *LIST_PUSH(&builder->scratch, wanted.installed) = outfit->id;
    EACH (const Good, item, builder->story->items)
        if (item->ware.price && builder_tested(builder, CONDITION_ITEM, item->id))
            *LIST_PUSH(&builder->scratch, wanted.items) = item->id;
    return wanted;
}

static bool is_a_livelihood(const Talker *talker) {
    const ShopType type =
        talker->person && talker->spot.site ? talker->person->shop.type : SHOP_NONE;
    return type == SHOP_COMMODITIES || type == SHOP_MISSION_BOARD;
}

void builder_read_livelihoods(ModelBuilder *builder) {
    EACH (const TalkerPointer, keeper, builder->model->talkers) {
        if (!is_a_livelihood(*keeper)) continue;
        builder_read_gate(builder, &(*keeper)->person->gate, true);
        builder_read_gate(builder, &(*keeper)->person->whereabouts, true);
        read_stock(builder, *keeper, NULL);
    }
}

// Where money cannot be earned again, any purchase may be the one too many.
static void add_waste(ModelBuilder *builder, const Talker *keeper) {
    if (!keeper->person || !keeper->spot.site || keeper->person->shop.type != SHOP_ITEMS) return;
    EACH (const Stocked, stocked, keeper->person->shop.stock) {
        const Tally *own_price = tally_find(keeper->person->shop.prices, stocked->id);
        if (!(own_price ? own_price->amount
                        : story_ware(builder->story, NAME_ITEM, stocked->id)->price))
            continue;
        at_counter(builder, keeper, (Rule){MOVE_BUY, .id = stocked->id});
        builder_read(builder, builder_has(builder, CONDITION_ITEM, stocked->id));
        pay(builder, NAME_ITEM, stocked->id, 1);
        builder_write(builder, CONDITION_ITEM, stocked->id, 1, NOWHERE);
    }
}

bool builder_add_shops(ModelBuilder *builder) {
    const Talkers talkers = builder->model->talkers;
    bool can_earn = false;
    EACH (const TalkerPointer, talker, talkers) can_earn |= is_a_livelihood(*talker);
    EACH (const TalkerPointer, talker, talkers)
        if (!can_earn) add_waste(builder, *talker);
    const Wanted wanted = find_wanted(builder);
    EACH (const TalkerPointer, talker, talkers)
        if ((*talker)->person && (*talker)->spot.site && (*talker)->person->shop.type)
            add_shop(builder, *talker, &wanted);
    return can_earn;
}
