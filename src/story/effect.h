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
    EFFECT_HIRE_ESCORT,
    EFFECT_DISMISS_ESCORT,
    EFFECT_PARDON,
    EFFECT_TAKE_LOAN,
    EFFECT_OPEN_SHOP,
    EFFECT_LIGHT_BEACON,
    EFFECT_START_MISSION,
    EFFECT_ABANDON_MISSION,
    EFFECT_FAIL_MISSION,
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

// Effects leave references of these kinds too: to the story's `loan`, and to a pilot's `ship`.
enum { REFERS_TO_LOAN = NAME_KIND_COUNT, REFERS_TO_HIRE };

#define EFFECTS(Type, name, ...)                                                                   \
    MANY(Type, name, __VA_ARGS__, .parse = parse_effect, .or_one = true, .form = "action")
