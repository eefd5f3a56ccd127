// What each kind of action reads and changes.
#include <string.h>

#include "author/model/draft.h"

static void need_amount(Draft *draft, int kind, const char *id, int64_t least, Where where) {
    draft_need(draft, (Literal){draft_var(draft, kind, id, 0), least, false, where});
}

static void spend(Draft *draft, int kind, const char *id, int64_t amount, Where where) {
    need_amount(draft, kind, id, amount, where);
    draft_write(draft, kind, id, -amount, where);
}

static void sweep(Draft *draft, const char *group, const char *but) {
    *LIST_PUSH(&draft->scratch, draft->sweeps) = (Sweep){draft->model->rules.count - 1, group, but};
}

void draft_change_ship(Draft *draft, const char *type, Where where) {
    draft_write(draft, CONDITION_SHIP, NULL, 1, where);
    draft_write(draft, CONDITION_SHIP, type, 1, where);
    draft_write(draft, CONDITION_BERTHS, NULL, 1, where);
    draft_write(draft, CONDITION_BERTHS, NULL, -1, where);
    draft_write(draft, CONDITION_ARMED, NULL, -1, where);
    sweep(draft, NULL, type);
}

static void board(Draft *draft, const Passenger *passenger, int64_t way, Where where) {
    draft_write(draft, CONDITION_PASSENGER, passenger->id, way, where);
    draft_write(draft, CONDITION_PASSENGER, NULL, way, where);
    draft_write(draft, CONDITION_BERTHS, NULL, -way * passenger->berths, where);
}

// What it does depends on who is aboard, either way.
static void put_ashore(Draft *draft, const Passenger *passenger, Where where) {
    const Literal aboard = draft_has(draft, CONDITION_PASSENGER, passenger->id);
    draft_read(draft, aboard);
    draft_read(draft, literal_not(aboard));
    board(draft, passenger, -1, where);
}

static void land_passengers(Draft *draft, const Effect *effect) {
    EACH (const Passenger, passenger, draft->story->passengers) {
        put_ashore(draft, passenger, effect->where);
        draft_set(draft, draft_flag(draft, effect->id, passenger->id), NOWHERE);
        draft_write(draft, CONDITION_COUNT, effect->id, passenger->berths, effect->where);
    }
}

static void cue(Draft *draft, const char *what, const Effect *effect) {
    draft_write(draft, VAR_CUE, draft_flag(draft, what, effect->id), 1, effect->where);
}

static void draft_exchange(Draft *draft, const Effect *effect) {
    const Story *story = draft->story;
    const char *id = effect->id;
    const int64_t amount = effect->amount;
    const Where where = effect->where;
    switch (effect->kind) {
    case EFFECT_EARN_CREDITS: draft_write(draft, CONDITION_CREDITS, NULL, amount, where); break;
    case EFFECT_SPEND_CREDITS: spend(draft, CONDITION_CREDITS, NULL, amount, where); break;
    case EFFECT_GIVE_ITEM: draft_write(draft, CONDITION_ITEM, id, amount, where); break;
    case EFFECT_TAKE_ITEM: spend(draft, CONDITION_ITEM, id, amount, where); break;
    case EFFECT_GIVE_OUTFIT: draft_write(draft, VAR_SPARE, id, amount, where); break;
    case EFFECT_LOOT_CARGO: draft_write(draft, CONDITION_CARGO, id, amount, where); break;
    case EFFECT_TAKE_CARGO: spend(draft, CONDITION_CARGO, id, amount, where); break;
    case EFFECT_BUY_SHIP:
        spend(draft, CONDITION_CREDITS, NULL, story_ship_type(story, id)->ware.price, where);
        draft_set(draft, "bought_ship", NOWHERE);
        draft_set(draft, draft_flag(draft, "bought_ship", id), NOWHERE);
        draft_change_ship(draft, id, where);
        break;
    case EFFECT_GIVE_SHIP:
    case EFFECT_REPLACE_SHIP: draft_change_ship(draft, id, where); break;
    case EFFECT_HIRE_ESCORT: draft_write(draft, CONDITION_ESCORT, id, 1, where); break;
    case EFFECT_DISMISS_ESCORT: draft_write(draft, CONDITION_ESCORT, id, -1, where); break;
    case EFFECT_BOARD_PASSENGER:
        draft_read(draft, (Literal){draft_var(draft, CONDITION_BERTHS, NULL, 0),
                                    story_passenger(story, id)->berths, false, where});
        board(draft, story_passenger(story, id), 1, where);
        break;
    case EFFECT_DROP_PASSENGER: put_ashore(draft, story_passenger(story, id), where); break;
    case EFFECT_LAND_PASSENGERS: land_passengers(draft, effect); break;
    case EFFECT_TAKE_LOAN:
        draft_need(draft,
                   (Literal){draft_var(draft, VAR_LOANS, NULL, 0), story->loan.max_active, true});
        draft_write(draft, VAR_LOANS, NULL, 1, where);
        draft_write(draft, CONDITION_CREDITS, NULL, amount ? amount : story->loan.amount, where);
        draft_write(draft, CONDITION_DEBT, NULL, amount ? amount : story->loan.amount, where);
        draft_set(draft, "took_loan", NOWHERE);
        break;
    case EFFECT_FORGIVE_DEBT:
        draft_write(draft, VAR_LOANS, NULL, -1, where);
        draft_write(draft, CONDITION_DEBT, NULL, -1, where);
        break;
    default: break;
    }
}

static void draft_change(Draft *draft, const Effect *effect) {
    const char *id = effect->id;
    const Where where = effect->where;
    switch (effect->kind) {
    case EFFECT_SET_FLAG: draft_set(draft, id, where); break;
    case EFFECT_CLEAR_FLAG: draft_write(draft, CONDITION_FLAG, id, -1, where); break;
    case EFFECT_SET_EXCLUSIVE_FLAG:
        draft_set(draft, id, where);
        sweep(draft, text_slice(&draft->scratch, id, strchr(id, ':') + 1), id);
        break;
    case EFFECT_ADD_COUNT: draft_write(draft, CONDITION_COUNT, id, effect->amount, where); break;
    case EFFECT_ADJUST_STANDING:
        draft_write(draft, CONDITION_STANDING, id, effect->amount, where);
        break;
    case EFFECT_PARDON: draft_write(draft, CONDITION_STANDING, id, STANDING_LIMIT, where); break;
    case EFFECT_LIGHT_BEACON:
        draft_set(draft, text_format(&draft->scratch, "beacon_%s_lit", id), NOWHERE);
        draft_set(draft, story_system(draft->story, id)->unlock_flag, NOWHERE);
        break;
    case EFFECT_START_MISSION: cue(draft, "start", effect); break;
    case EFFECT_ABANDON_MISSION: cue(draft, "abandon", effect); break;
    case EFFECT_FAIL_MISSION: cue(draft, "fail", effect); break;
    case EFFECT_SEND_DISPATCH:
        draft_write(draft, VAR_POSTED, id, 1, where);
        draft_write(draft, VAR_DELAY, id, effect->amount, where);
        break;
    case EFFECT_START_EVENT: draft_set(draft, draft_flag(draft, "event", id), NOWHERE); break;
    case EFFECT_PLAY_SCENE:
        draft_write(draft, VAR_SCENE, id, 1, where);
        draft_set(draft, draft_flag(draft, "scene", id), NOWHERE);
        break;
    case EFFECT_PASS_DAYS: draft_write(draft, CONDITION_DAY, NULL, effect->amount, where); break;
    case EFFECT_RESET_SOLD: draft_write(draft, CONDITION_SOLD, id, -1, where); break;
    case EFFECT_START_NEWS: draft_write(draft, CONDITION_NEWS, id, 1, where); break;
    case EFFECT_END_NEWS: draft_write(draft, CONDITION_NEWS, id, -1, where); break;
    case EFFECT_END_STORY:
        draft_set(draft, "story_over", NOWHERE);
        draft_set(draft, draft_flag(draft, "ending", id), NOWHERE);
        break;
    default: break;
    }
}

// A cost that an earlier action of the same list may have covered is only read, and not needed.
void draft_effects(Draft *draft, Effects effects) {
    bool has_given = false;
    EACH (const Effect, effect, effects) {
        const int needs = draft_newest(draft)->needs.count;
        draft_exchange(draft, effect);
        draft_change(draft, effect);
        if (has_given) draft_newest(draft)->needs.count = needs;
        has_given |= effect->kind == EFFECT_EARN_CREDITS || effect->kind == EFFECT_TAKE_LOAN ||
                     effect->kind == EFFECT_GIVE_ITEM || effect->kind == EFFECT_LOOT_CARGO;
    }
}

// The story moves on past a hook that would be refused, so it needs nothing.
void draft_hook(Draft *draft, Effects effects) {
    const int needs = draft_newest(draft)->needs.count;
    draft_effects(draft, effects);
    draft_newest(draft)->needs.count = needs;
}
