#include "author/solver/assumptions.h"

static bool has_move(const Search *search, MoveKind kind) {
    EACH (const int, rule, search->cone->rules)
        if (search->simulation->model->rules.items[*rule].kind == kind) return true;
    return false;
}

static bool tests(const Search *search, int kind) {
    EACH (const int, var, search->cone->vars)
        if (search->simulation->model->vars.items[*var].kind == kind) return true;
    return false;
}

static bool has_shop(const Search *search, ShopType type) {
    EACH (const TalkerPointer, keeper, search->simulation->shops)
        if ((*keeper)->person->shop.type == type) return true;
    return false;
}

Texts search_assumptions(Arena *arena, const Search *search) {
    const Model *model = search->simulation->model;
    const Story *story = model->story;
    const bool can_earn =
        has_shop(search, SHOP_COMMODITIES) || has_shop(search, SHOP_MISSION_BOARD);
    const bool sells_gear = has_shop(search, SHOP_SHIPS) || has_shop(search, SHOP_OUTFITS);
    const struct {
        bool applies;
        const char *text;
    } known[] = {
        {has_move(search, MOVE_FIGHT),
         "an armed pilot can win any fight, and a pilot who is shot down loads a save"},
        {can_earn,
         "a pilot who can trade or take jobs can earn any sum, and takes no time over it"},
        {sells_gear && tests(search, CONDITION_CREDITS),
         "the pilot does not waste their last credits on ships or outfits"},
        {story->upkeep.fuel_price > 0, "fuel, repairs and tows can be paid for, or put on account"},
        {story->factions.count && tests(search, CONDITION_STANDING),
         "standing changes only by the story's actions, and not by fights or jobs"},
        {story->discoveries.count > 0,
         "nothing happens on the way to a discovery that would not on the way to its first system"},
        {story->ventures.count || story->captains.count,
         "the pilot's company neither earns nor loses"},
        {story->incidents.count > 0,
         "the pilot gets clear of each incident, and what it costs can be earned again"},
        {tests(search, CONDITION_DEBT) && story->loan.instalment > 0,
         "instalments do not take a debt below what the story tests"},
        {tests(search, CONDITION_NEWS),
         "news does not end while the pilot is on their way to act on it"},
        {tests(search, CONDITION_DEBT) && story->loan.interest > 0,
         "interest does not take a debt past what the story tests"},
    };
    Texts assumptions = {0};
    for (int i = 0; i < COUNT_OF(known); i++)
        if (known[i].applies) *LIST_PUSH(arena, assumptions) = known[i].text;
    EACH (const int, var, search->runaways)
        *LIST_PUSH(arena, assumptions) = text_format(
            arena, "%s, which can rise and fall without end, stays near what the story tests",
            var_describe(arena, &model->vars.items[*var]));
    return assumptions;
}

static bool has_exchange_at(const Search *search, const char *stall) {
    EACH (const TalkerPointer, keeper, search->simulation->shops) {
        const Marketplace *place = (*keeper)->spot.site->marketplace;
        const char *rest = place ? text_after(stall, place->key) : NULL;
        if (rest && *rest == '/' && (*keeper)->person->shop.type == SHOP_COMMODITIES) return true;
    }
    return false;
}

Doubts search_doubts(Arena *arena, const Search *search) {
    const Model *model = search->simulation->model;
    Doubts doubts = {0};
    EACH (const Unmodelled, doubt, model->unmodelled) *LIST_PUSH(arena, doubts) = *doubt;
    EACH (const int, index, search->cone->vars) {
        const Var *var = &model->vars.items[*index];
        if ((var->kind == CONDITION_STOCK || var->kind == CONDITION_PRICE) &&
            !has_exchange_at(search, var->id))
            *LIST_PUSH(arena, doubts) =
                (Unmodelled){"this condition waits on a market that the pilot cannot trade in",
                             var->readers.items[0].where};
    }
    return doubts;
}
