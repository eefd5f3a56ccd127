// What each kind of action reads and changes. tests/unit/test_model.c holds it to the rules.
#include <string.h>

#include "author/model/builder.h"

static void need_amount(ModelBuilder *builder, int kind, const char *id, int64_t least,
                        Where where) {
    builder_need(builder, (Literal){builder_var(builder, kind, id, 0), least, false, where});
}

static void spend(ModelBuilder *builder, int kind, const char *id, int64_t amount, Where where) {
    need_amount(builder, kind, id, amount, where);
    builder_write(builder, kind, id, -amount, where);
}

static void write_group(ModelBuilder *builder, GroupWrite write) {
    write.rule = builder->model->rules.count - 1;
    *LIST_PUSH(&builder->scratch, builder->group_writes) = write;
}

static void move_either_way(ModelBuilder *builder, int kind, const char *id, Where where) {
    builder_write(builder, kind, id, 1, where);
    builder_write(builder, kind, id, -1, where);
}

void builder_change_ship(ModelBuilder *builder, const char *type, Where where) {
    builder_write(builder, CONDITION_SHIP, NULL, 1, where);
    builder_write(builder, CONDITION_SHIP, type, 1, where);
    move_either_way(builder, CONDITION_BERTHS, NULL, where);
    move_either_way(builder, VAR_ROOM, NULL, NOWHERE);
    builder_write(builder, CONDITION_ARMED, NULL, -1, where);
    write_group(builder, (GroupWrite){CONDITION_SHIP, -1, .but = type});
    write_group(builder, (GroupWrite){VAR_SPARE, 1}); // what was fitted
}

static void gain_ship(ModelBuilder *builder, const Effect *effect) {
    builder_change_ship(builder, effect->id, effect->where);
    builder_write(builder, VAR_OWNED, effect->id, 1, NOWHERE);
    if (effect->kind == EFFECT_REPLACE_SHIP)
        write_group(builder, (GroupWrite){VAR_OWNED, -1});
    else
        builder->keeps_old_hulls = true;
}

// What it loads, or whether it is refused, depends on the room.
static void loot(ModelBuilder *builder, const Effect *effect) {
    const int room = builder_var(builder, VAR_ROOM, NULL, 0);
    builder_read(builder, (Literal){room, 1});
    builder_read(builder, (Literal){room, effect->amount});
    builder_write(builder, CONDITION_CARGO, effect->id, effect->amount, effect->where);
    builder_write(builder, VAR_ROOM, NULL, -effect->amount, NOWHERE);
}

static void board(ModelBuilder *builder, const Passenger *passenger, int64_t way, Where where) {
    builder_write(builder, CONDITION_PASSENGER, passenger->id, way, where);
    builder_write(builder, CONDITION_PASSENGER, NULL, way, where);
    builder_write(builder, CONDITION_BERTHS, NULL, -way * passenger->berths, where);
}

// What it does depends on who is aboard, either way.
static void put_ashore(ModelBuilder *builder, const Passenger *passenger, Where where) {
    const Literal aboard = builder_has(builder, CONDITION_PASSENGER, passenger->id);
    builder_read(builder, aboard);
    builder_read(builder, literal_not(aboard));
    board(builder, passenger, -1, where);
}

static void land_passengers(ModelBuilder *builder, const Effect *effect) {
    EACH (const Passenger, passenger, builder->story->passengers) {
        put_ashore(builder, passenger, effect->where);
        builder_set(builder, text_format(builder->arena, "%s:%s", effect->id, passenger->id),
                    NOWHERE);
        builder_write(builder, CONDITION_COUNT, effect->id, passenger->berths, effect->where);
    }
}

// It can move the counter either way. It takes every value to the same one, so it is no reason to
// tell apart two that are both beyond the tests.
static void set_count(ModelBuilder *builder, const Effect *effect) {
    builder_write(builder, CONDITION_COUNT, effect->id, whole_max(1, effect->amount),
                  effect->where);
    builder_write(builder, CONDITION_COUNT, effect->id, whole_min(-1, effect->amount),
                  effect->where);
    Rule *rule = builder_newest(builder);
    rule->writes.items[rule->writes.count - 1].is_reset =
        rule->writes.items[rule->writes.count - 2].is_reset = true;
}

static void move_person(ModelBuilder *builder, const Effect *effect) {
    const Story *story = builder->story;
    const size_t length = strcspn(effect->id, ":");
    const Person *person =
        story_person(story, text_slice(&builder->scratch, effect->id, effect->id + length));
    const Locale *to =
        effect->id[length] ? index_find(&story->places, effect->id + length + 1) : NULL;
    builder_write(builder, CONDITION_WITH, person->id, effect->kind == EFFECT_FOLLOW ? 1 : -1,
                  effect->where);
    EACH (const Text, address, person->addresses) {
        const bool is_there =
            to && locale_includes(index_find(&story->places, *address + length + 1), to);
        builder_write(builder, CONDITION_PERSON_AT, *address, is_there ? 1 : -1, effect->where);
    }
}

static void move_pilot(ModelBuilder *builder, Where where) {
    move_either_way(builder, VAR_ROUTES, NULL, where);
    for (int change = -1; change <= 1; change += 2) {
        write_group(builder, (GroupWrite){CONDITION_IN, change});
        write_group(builder, (GroupWrite){CONDITION_AT, change});
    }
}

static void cue(ModelBuilder *builder, const char *what, const Effect *effect) {
    builder_write(builder, VAR_CUE, builder_cue(builder, what, effect->id), 1, effect->where);
}

static void pardon(ModelBuilder *builder, const char *faction, Where where) {
    builder_write(builder, CONDITION_STANDING, faction, STANDING_LIMIT, where);
    builder_write(builder, CONDITION_FLAG, builder_flag(builder, FLAG_HOSTILE_FACTION, faction), -1,
                  NOWHERE);
    write_group(builder, (GroupWrite){CONDITION_FLAG, -1, game_flags[FLAG_HOSTILE_PILOT].start});
}

// Interest, wages, deadlines and markets all move by the day. An escort that goes unpaid leaves,
// with what the rest have no room for.
static void pass_days(ModelBuilder *builder, int64_t days, Where where) {
    static const GroupWrite daily[] = {
        {CONDITION_ESCORT, -1}, {CONDITION_CARGO, -1}, {CONDITION_NEWS, 1},  {CONDITION_NEWS, -1},
        {CONDITION_STOCK, 1},   {CONDITION_STOCK, -1}, {CONDITION_PRICE, 1}, {CONDITION_PRICE, -1},
        {VAR_ELAPSED, 1},       {VAR_DELAY, -1},
    };
    builder_write(builder, CONDITION_DAY, NULL, days, where);
    builder_write(builder, CONDITION_DEBT, NULL, 1, NOWHERE);
    builder_write(builder, CONDITION_CREDITS, NULL, -1, NOWHERE);
    builder_write(builder, CONDITION_BERTHS, NULL, -1, NOWHERE);
    move_either_way(builder, VAR_ROOM, NULL, NOWHERE);
    for (int i = 0; i < COUNT_OF(daily); i++) write_group(builder, daily[i]);
}

static void add_effect(ModelBuilder *builder, const Effect *effect) {
    const Story *story = builder->story;
    const char *id = effect->id;
    const int64_t amount = effect->amount;
    const Where where = effect->where;
    switch (effect->kind) {
    case EFFECT_EARN_CREDITS: builder_write(builder, CONDITION_CREDITS, NULL, amount, where); break;
    case EFFECT_SPEND_CREDITS: spend(builder, CONDITION_CREDITS, NULL, amount, where); break;
    case EFFECT_GIVE_ITEM: builder_write(builder, CONDITION_ITEM, id, amount, where); break;
    case EFFECT_TAKE_ITEM: spend(builder, CONDITION_ITEM, id, amount, where); break;
    case EFFECT_GIVE_OUTFIT: builder_write(builder, VAR_SPARE, id, amount, where); break;
    case EFFECT_GIVE_CARGO:
    case EFFECT_LOOT_CARGO: loot(builder, effect); break;
    case EFFECT_TAKE_CARGO:
        spend(builder, CONDITION_CARGO, id, amount, where);
        builder_write(builder, VAR_ROOM, NULL, amount, NOWHERE);
        break;
    case EFFECT_BUY_SHIP:
        spend(builder, CONDITION_CREDITS, NULL, story_ship_type(story, id)->ware.price, where);
        builder_set(builder, builder_flag(builder, FLAG_BOUGHT_ANY_SHIP, NULL), NOWHERE);
        builder_set(builder, builder_flag(builder, FLAG_BOUGHT_SHIP, id), NOWHERE);
        gain_ship(builder, effect);
        break;
    case EFFECT_GIVE_SHIP:
    case EFFECT_REPLACE_SHIP: gain_ship(builder, effect); break;
    case EFFECT_SALVAGE_SHIP:
        builder_write(builder, VAR_OWNED, id, 1, NOWHERE);
        builder->keeps_old_hulls = true;
        break;
    case EFFECT_HIRE_ESCORT:
        builder_read(builder, literal_not(builder_has(builder, CONDITION_ESCORT, id)));
        builder_write(builder, CONDITION_ESCORT, id, 1, where);
        builder_write(builder, CONDITION_BERTHS, NULL, 1, NOWHERE);
        builder_write(builder, VAR_ROOM, NULL, 1, NOWHERE);
        break;
    case EFFECT_DISMISS_ESCORT:
        if (story_pilot(story, id)->ship.ship_type)
            builder_read_what_it_carries(builder, story_pilot(story, id)->ship.ship_type);
        builder_write(builder, CONDITION_ESCORT, id, -1, where);
        builder_write(builder, CONDITION_BERTHS, NULL, -1, NOWHERE);
        builder_write(builder, VAR_ROOM, NULL, -1, NOWHERE);
        break;
    case EFFECT_BOARD_PASSENGER:
        builder_read(builder, (Literal){builder_var(builder, CONDITION_BERTHS, NULL, 0),
                                        story_passenger(story, id)->berths, false, where});
        board(builder, story_passenger(story, id), 1, where);
        break;
    case EFFECT_DROP_PASSENGER: put_ashore(builder, story_passenger(story, id), where); break;
    case EFFECT_LAND_PASSENGERS: land_passengers(builder, effect); break;
    case EFFECT_TAKE_LOAN:
        builder_need(builder, (Literal){builder_var(builder, VAR_LOANS, NULL, 0),
                                        story->loan.max_active, true});
        builder_write(builder, VAR_LOANS, NULL, 1, where);
        builder_write(builder, CONDITION_CREDITS, NULL, amount ? amount : story->loan.amount,
                      where);
        builder_write(builder, CONDITION_DEBT, NULL, amount ? amount : story->loan.amount, where);
        builder_set(builder, builder_flag(builder, FLAG_TOOK_LOAN, NULL), NOWHERE);
        break;
    case EFFECT_FORGIVE_DEBT:
        builder_write(builder, VAR_LOANS, NULL, -1, where);
        builder_write(builder, CONDITION_DEBT, NULL, -1, where);
        break;
    case EFFECT_SET_FLAG: builder_set(builder, id, where); break;
    case EFFECT_CLEAR_FLAG: builder_write(builder, CONDITION_FLAG, id, -1, where); break;
    case EFFECT_SET_EXCLUSIVE_FLAG:
        builder_set(builder, id, where);
        write_group(builder, (GroupWrite){CONDITION_FLAG, -1, .group = id, .but = id});
        break;
    case EFFECT_ADD_COUNT: builder_write(builder, CONDITION_COUNT, id, amount, where); break;
    case EFFECT_SET_COUNT: set_count(builder, effect); break;
    case EFFECT_REROLL:
    case EFFECT_FIX_ROLL: move_either_way(builder, CONDITION_CHANCE, id, where); break;
    case EFFECT_ADJUST_STANDING:
        builder_write(builder, CONDITION_STANDING, id, amount, where);
        break;
    case EFFECT_PARDON: pardon(builder, id, where); break;
    case EFFECT_LIGHT_BEACON:
        builder_set(builder, builder_flag(builder, FLAG_BEACON_LIT, id), NOWHERE);
        builder_set(builder, story_system(builder->story, id)->unlock_flag, NOWHERE);
        break;
    case EFFECT_CHART:
        if (story_system(story, id)->dark)
            builder_set(builder, story_system(story, id)->unlock_flag, NOWHERE);
        break;
    case EFFECT_MOVE_PERSON:
    case EFFECT_FOLLOW:
    case EFFECT_SEND_AWAY: move_person(builder, effect); break;
    case EFFECT_MOVE_PILOT: move_pilot(builder, where); break;
    case EFFECT_START_MISSION: cue(builder, "start", effect); break;
    case EFFECT_ABANDON_MISSION: cue(builder, "abandon", effect); break;
    case EFFECT_FAIL_MISSION: cue(builder, "fail", effect); break;
    case EFFECT_SEND_DISPATCH:
        builder_write(builder, VAR_POSTED, id, 1, where);
        builder_write(builder, VAR_DELAY, id, amount, where);
        break;
    case EFFECT_START_EVENT: builder_write(builder, VAR_SUMMONED, id, 1, where); break;
    case EFFECT_START_INCIDENT:
    case EFFECT_NAME_SHIP: break;
    case EFFECT_PLAY_SCENE:
        builder_write(builder, VAR_SCENE, id, 1, where);
        builder_set(builder, builder_flag(builder, FLAG_SCENE, id), NOWHERE);
        break;
    case EFFECT_PASS_DAYS: pass_days(builder, amount, where); break;
    case EFFECT_RESET_SOLD: move_either_way(builder, CONDITION_SOLD, id, where); break;
    case EFFECT_START_NEWS: builder_write(builder, CONDITION_NEWS, id, 1, where); break;
    case EFFECT_END_NEWS: builder_write(builder, CONDITION_NEWS, id, -1, where); break;
    case EFFECT_END_STORY:
        builder_set(builder, builder_flag(builder, FLAG_STORY_OVER, NULL), NOWHERE);
        builder_set(builder, builder_flag(builder, FLAG_ENDING, id), NOWHERE);
        break;
    case EFFECT_ADD_STOCK:
        builder_write(builder, CONDITION_STOCK, id, amount, where);
        builder_write(builder, CONDITION_PRICE, id, -amount, where);
        break;
    // These change nothing that a story can test.
    case EFFECT_OPEN_SHOP:
    case EFFECT_REVEAL_PRICES:
    case EFFECT_HEAR_NEWS: break;
    }
}

// A cost that an earlier action of the same list may have covered is only read, and not needed.
void builder_effects(ModelBuilder *builder, Effects effects) {
    bool has_given = false;
    EACH (const Effect, effect, effects) {
        const int needs = builder_newest(builder)->needs.count;
        add_effect(builder, effect);
        if (has_given) builder_newest(builder)->needs.count = needs;
        has_given |= effect->kind == EFFECT_EARN_CREDITS || effect->kind == EFFECT_TAKE_LOAN ||
                     effect->kind == EFFECT_GIVE_ITEM || effect->kind == EFFECT_GIVE_CARGO ||
                     effect->kind == EFFECT_LOOT_CARGO;
    }
}

// The story moves on past a hook that would be refused, so it needs nothing.
void builder_hook(ModelBuilder *builder, Effects effects) {
    const int needs = builder_newest(builder)->needs.count;
    builder_effects(builder, effects);
    builder_newest(builder)->needs.count = needs;
}
