// An effect is what authors call an action: one change that a story makes to the world.
// In the code, "action" is kept for the player's input.
#pragma once

#include "story/phrase.h"

typedef enum {
    EFFECT_SET_FLAG,
    EFFECT_CLEAR_FLAG,
    EFFECT_SET_EXCLUSIVE_FLAG,
    EFFECT_ADD_COUNT,
    EFFECT_EARN_CREDITS,
    EFFECT_SPEND_CREDITS,
    EFFECT_GIVE_ITEM,
    EFFECT_TAKE_ITEM,
    EFFECT_GIVE_OUTFIT,
    EFFECT_LOOT_CARGO,
    EFFECT_TAKE_CARGO,
    EFFECT_ADJUST_STANDING,
    EFFECT_BUY_SHIP,
    EFFECT_GIVE_SHIP,
    EFFECT_REPLACE_SHIP,
    EFFECT_HIRE_ESCORT,
    EFFECT_DISMISS_ESCORT,
    EFFECT_PARDON,
    EFFECT_BOARD_PASSENGER,
    EFFECT_DROP_PASSENGER,
    EFFECT_LAND_PASSENGERS,
    EFFECT_TAKE_LOAN,
    EFFECT_FORGIVE_DEBT,
    EFFECT_OPEN_SHOP,
    EFFECT_LIGHT_BEACON,
    EFFECT_START_MISSION,
    EFFECT_ABANDON_MISSION,
    EFFECT_FAIL_MISSION,
    EFFECT_SEND_DISPATCH,
    EFFECT_START_EVENT,
    EFFECT_PLAY_SCENE,
    EFFECT_PASS_DAYS,
    EFFECT_ADD_STOCK,
    EFFECT_RESET_SOLD,
    EFFECT_REVEAL_PRICES,
    EFFECT_START_NEWS,
    EFFECT_END_NEWS,
    EFFECT_HEAR_NEWS,
    EFFECT_END_STORY,
} EffectKind;

typedef struct {
    EffectKind kind;
    const char *id;
    int64_t amount;
    Where where;
} Effect;

typedef LIST(Effect) Effects;

extern const Language effect_language;

// Reads one Effect.
bool parse_effect(Reader *reader, const Json *json, void *effect);

#define EFFECTS(Type, name, ...)                                                                   \
    MANY(Type, name, __VA_ARGS__, .parse = parse_effect, .or_one = true, .form = "action")
