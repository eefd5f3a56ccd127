// What a pilot can buy, sell, fit and repay, where the story tests something that it changes.
#include "author/model/draft.h"

static void pay(Draft *draft, NameKind kind, const char *id, int64_t count) {
    const Credits price = whole_max(1, story_ware(draft->story, kind, id)->price);
    const Credits total = price > CREDITS_LIMIT / count ? CREDITS_LIMIT : price * count;
    draft_read(draft, (Literal){draft_var(draft, CONDITION_CREDITS, NULL, 0), total});
    draft_write(draft, CONDITION_CREDITS, NULL, -total, NOWHERE);
}

static void draft_ship_sale(Draft *draft, const Party *party, const char *id) {
    draft_at_party(draft, party, (Rule){MOVE_BUY, .id = id, .amount = 1});
    pay(draft, NAME_SHIP_TYPE, id, 1);
    draft_change_ship(draft, id, NOWHERE);
    draft_set_about(draft, "bought_ship", NULL);
    draft_set_about(draft, "bought_ship", id);
}

static void draft_outfit_sale(Draft *draft, const Party *party, const char *id) {
    const bool arms = story_outfit(draft->story, id)->slot_type == SLOT_WEAPON &&
                      draft_tested(draft, CONDITION_ARMED, NULL);
    if (draft_is_read(draft, "bought_outfit", id)) {
        draft_at_party(draft, party, (Rule){MOVE_BUY, .id = id, .amount = 1});
        pay(draft, NAME_OUTFIT, id, 1);
        draft_set_about(draft, "bought_outfit", id);
    }
    if (!arms && !draft_is_read(draft, "installed_outfit", id)) return;
    draft_at_party(draft, party, (Rule){MOVE_FIT, .id = id, .amount = 1});
    draft_need(draft, draft_has(draft, CONDITION_SHIP, NULL));
    draft_read(draft, draft_has(draft, VAR_SPARE, id));
    pay(draft, NAME_OUTFIT, id, 1);
    draft_set_about(draft, "installed_outfit", id);
    if (arms) draft_write(draft, CONDITION_ARMED, NULL, 1, NOWHERE);
}

static void draft_purchase(Draft *draft, const Party *party, NameKind kind, const char *id,
                           bool is_first) {
    const int held = kind == NAME_ITEM ? CONDITION_ITEM : CONDITION_CARGO;
    const Var *var = draft_tested(draft, held, id);
    const int64_t amount = var ? whole_max(1, var->highest) : 1;
    if (!var &&
        (kind == NAME_ITEM || !(draft_is_read(draft, "bought_commodity", id) ||
                                (is_first && draft_is_read(draft, "bought_commodity", NULL)))))
        return;
    draft_at_party(draft, party, (Rule){MOVE_BUY, .id = id, .amount = amount});
    pay(draft, kind, id, amount);
    draft_write(draft, held, id, amount, NOWHERE);
    if (kind == NAME_ITEM) return;
    draft_need(draft, draft_has(draft, CONDITION_SHIP, NULL));
    draft_set_about(draft, "bought_commodity", NULL);
    draft_set_about(draft, "bought_commodity", id);
}

static void draft_commodity_sale(Draft *draft, const Party *party, const char *id, bool is_first) {
    const Marketplace *place = party->spot.site->marketplace;
    const bool smuggles = party->person->shop.black_market && draft_is_read(draft, "smuggled", id);
    const Var *sold = place ? draft_tested(draft, CONDITION_SOLD,
                                           text_format(&draft->scratch, "%s/%s", place->key, id))
                            : NULL;
    const Uses asked = sold ? sold->readers : (Uses){0};
    const int sold_var = sold ? (int)(sold - draft->model->vars.items) : -1;
    int64_t last = 0;
    EACH (const Use, use, asked) {
        const Literals reads = draft->model->rules.items[use->rule].reads;
        EACH (const Literal, literal, reads) {
            if (literal->var != sold_var || literal->least == last) continue;
            draft_at_party(draft, party,
                           (Rule){MOVE_DELIVER, .id = id, .amount = last = literal->least});
            draft_need(draft, draft_has(draft, CONDITION_CARGO, id));
            draft_write(draft, CONDITION_SOLD, draft->model->vars.items[sold_var].id, last,
                        NOWHERE);
        }
    }
    if (!smuggles && !draft_is_read(draft, "sold_commodity", id) &&
        !(is_first && draft_is_read(draft, "sold_commodity", NULL)))
        return;
    draft_at_party(draft, party, (Rule){MOVE_SELL, .id = id, .amount = 1});
    draft_need(draft, draft_has(draft, CONDITION_CARGO, id));
    draft_write(draft, CONDITION_CARGO, id, -1, NOWHERE);
    draft_set_about(draft, "sold_commodity", NULL);
    draft_set_about(draft, "sold_commodity", id);
    if (smuggles) draft_set_about(draft, "smuggled", id);
}

static Texts commodities_of(Draft *draft, const Party *party) {
    const Shop *shop = &party->person->shop;
    const Marketplace *place = party->spot.site->marketplace;
    Texts ids = {0};
    if (shop->stock.count || !place) return shop->stock;
    EACH (const Dealing, dealing, place->type->dealings)
        if (faction_bans(place->law, dealing->good->id) == shop->black_market)
            *LIST_PUSH(&draft->scratch, ids) = dealing->good->id;
    return ids;
}

// What the story names in a flag "WHAT:ID" that it tests.
typedef struct {
    Texts sold, installed, items;
} Wanted;

static void draft_shop(Draft *draft, const Party *party, const Wanted *wanted) {
    const Shop *shop = &party->person->shop;
    const Texts ids = shop->type == SHOP_COMMODITIES ? commodities_of(draft, party) : shop->stock;
    EACH (const Text, id, ids) {
        if (shop->type == SHOP_SHIPS) draft_ship_sale(draft, party, *id);
        if (shop->type == SHOP_OUTFITS) draft_outfit_sale(draft, party, *id);
        if (shop->type == SHOP_ITEMS) draft_purchase(draft, party, NAME_ITEM, *id, false);
        if (shop->type != SHOP_COMMODITIES) continue;
        draft_purchase(draft, party, NAME_COMMODITY, *id, id == ids.items);
        draft_commodity_sale(draft, party, *id, id == ids.items);
    }
    // A shop also deals in what the pilot brings.
    for (int i = 0; shop->type == SHOP_COMMODITIES && i < wanted->sold.count; i++)
        draft_commodity_sale(draft, party, wanted->sold.items[i], false);
    for (int i = 0; shop->type == SHOP_OUTFITS && i < wanted->installed.count; i++)
        draft_outfit_sale(draft, party, wanted->installed.items[i]);
    for (int i = 0; shop->type == SHOP_ITEMS && i < wanted->items.count; i++) {
        draft_at_party(draft, party, (Rule){MOVE_SELL, .id = wanted->items.items[i], .amount = 1});
        draft_need(draft, draft_has(draft, CONDITION_ITEM, wanted->items.items[i]));
        draft_write(draft, CONDITION_ITEM, wanted->items.items[i], -1, NOWHERE);
        draft_write(draft, CONDITION_CREDITS, NULL, 1, NOWHERE);
    }
    if (shop->type == SHOP_BANK) {
        draft_at_party(draft, party, (Rule){MOVE_REPAY});
        draft_need(draft, draft_has(draft, CONDITION_DEBT, NULL));
        draft_read(draft, draft_has(draft, CONDITION_CREDITS, NULL));
        draft_write(draft, CONDITION_DEBT, NULL, -1, NOWHERE);
        draft_set_about(draft, "repaid_loan", NULL);
    }
}

static Wanted find_wanted(Draft *draft) {
    Wanted wanted = {0};
    EACH (const Good, good, draft->story->commodities)
        if (draft_is_read(draft, "sold_commodity", good->id))
            *LIST_PUSH(&draft->scratch, wanted.sold) = good->id;
    EACH (const Outfit, outfit, draft->story->outfits)
        if (draft_is_read(draft, "installed_outfit", outfit->id))
            *LIST_PUSH(&draft->scratch, wanted.installed) = outfit->id;
    EACH (const Good, item, draft->story->items)
        if (item->ware.price && draft_tested(draft, CONDITION_ITEM, item->id))
            *LIST_PUSH(&draft->scratch, wanted.items) = item->id;
    return wanted;
}

bool draft_shops(Draft *draft) {
    const Wanted wanted = find_wanted(draft);
    bool can_earn = false;
    EACH (const PartyPointer, party, draft->model->parties) {
        const ShopType type =
            (*party)->person && (*party)->spot.site ? (*party)->person->shop.type : SHOP_NONE;
        can_earn |= type == SHOP_COMMODITIES || type == SHOP_MISSION_BOARD;
        if (type) draft_shop(draft, *party, &wanted);
    }
    return can_earn;
}
