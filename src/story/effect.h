// An effect is what authors call an action: one change that a story makes to the world.
// In the code, "action" is kept for the player's input.
#pragma once

#include "story/gate.h"
#include "story/phrase.h"

#define SOME_OF(kind)                                                                              \
    PART_REQUIRED, PART_OPTIONAL, kind, .min = 1, .max = COUNT_LIMIT, .fallback = 1

// Each row is a name and a Grammar.
// world/plot/effects.c does each, and author/model/build_effects.c says what it may change.
// clang-format off
#define EFFECT_KINDS(X) \
    X(SET_FLAG, "set_flag", "set_flag:NAME", \
      "Sets a flag. The name is all that follows the first colon.", .name = PART_REQUIRED) \
    X(CLEAR_FLAG, "clear_flag", "clear_flag:NAME", "Clears a flag.", .name = PART_REQUIRED) \
    X(SET_EXCLUSIVE_FLAG, "set_exclusive_flag", "set_exclusive_flag:GROUP:NAME", \
      "Clears every flag `GROUP:*`, and sets `GROUP:NAME`.", .name = PART_REQUIRED) \
    X(ADD_COUNT, "add_count", "add_count:NAME:N", \
      "Adds to a counter, which text shows as `{count:NAME}`.", \
      PART_REQUIRED, PART_REQUIRED, .min = -CREDITS_LIMIT, .max = CREDITS_LIMIT) \
    X(SET_COUNT, "set_count", "set_count:NAME:N", "Sets a counter.", \
      PART_REQUIRED, PART_REQUIRED, .min = -CREDITS_LIMIT, .max = CREDITS_LIMIT) \
    X(REROLL, "reroll", "reroll:NAME", "Makes the roll of `chance:NAME` afresh.", \
      .name = PART_REQUIRED) \
    X(FIX_ROLL, "fix_roll", "fix_roll:NAME:N", \
      "Makes that roll come up N. Given again, it fixes the roll after the next `reroll`.", \
      PART_REQUIRED, PART_REQUIRED, .min = 1, .max = DIE_FACES) \
    X(EARN_CREDITS, "earn_credits", "earn_credits:N", \
      "Pays the pilot.", .amount = PART_REQUIRED, .max = CREDITS_LIMIT, .guess = "give_credits") \
    X(SPEND_CREDITS, "spend_credits", "spend_credits:N", \
      "Charges the pilot. Refused when they have too little.", \
      .amount = PART_REQUIRED, .max = CREDITS_LIMIT, .guess = "take_credits") \
    X(GIVE_ITEM, "give_item", "give_item:ID[:N]", "Gives a personal item.", SOME_OF(NAME_ITEM)) \
    X(TAKE_ITEM, "take_item", "take_item:ID[:N]", \
      "Takes an item. Refused when the pilot has too few.", SOME_OF(NAME_ITEM)) \
    X(GIVE_OUTFIT, "give_outfit", "give_outfit:ID[:N]", \
      "Gives a spare outfit.", SOME_OF(NAME_OUTFIT)) \
    X(LOOT_CARGO, "loot_cargo", "loot_cargo:ID[:N]", \
      "Loads cargo. Never refused: what does not fit is reported and left.", \
      SOME_OF(NAME_COMMODITY)) \
    X(GIVE_CARGO, "give_cargo", "give_cargo:ID[:N]", \
      "Loads cargo. Refused unless all of it fits.", SOME_OF(NAME_COMMODITY)) \
    X(TAKE_CARGO, "take_cargo", "take_cargo:ID[:N]", \
      "Unloads cargo. Refused when there is too little.", SOME_OF(NAME_COMMODITY)) \
    X(ADJUST_STANDING, "adjust_rep", "adjust_rep:FACTION:N", \
      "Changes standing, which stays within -100 to 100.", \
      PART_REQUIRED, PART_REQUIRED, NAME_FACTION, .min = -COUNT_LIMIT, .max = COUNT_LIMIT) \
    X(BUY_SHIP, "buy_ship", "buy_ship:TYPE", \
      "Sells the pilot a ship, which becomes the one flown. Cargo moves over, and fitted " \
      "outfits become spares. Refused when the cargo would not fit.", \
      PART_REQUIRED, .refers = NAME_SHIP_TYPE) \
    X(GIVE_SHIP, "give_ship", "give_ship:TYPE", \
      "As `buy_ship`, but free.", PART_REQUIRED, .refers = NAME_SHIP_TYPE) \
    X(REPLACE_SHIP, "replace_ship", "replace_ship:TYPE", \
      "As `give_ship`, and the ship that was flown is gone.", \
      PART_REQUIRED, .refers = NAME_SHIP_TYPE) \
    X(SALVAGE_SHIP, "salvage_ship", "salvage_ship:TYPE", \
      "Puts a hull in the pilot's storage. It has no papers, and sells as a prize does.", \
      PART_REQUIRED, .refers = NAME_SHIP_TYPE) \
    X(HIRE_ESCORT, "hire_escort", "hire_escort:PILOT", \
      "That pilot's `ship` joins the fleet, at their `wage`. Refused past four escorts.", \
      PART_REQUIRED, .refers = NAME_PILOT) \
    X(DISMISS_ESCORT, "dismiss_escort", "dismiss_escort:PILOT", \
      "A hired escort leaves. Refused when the cargo would not fit without it.", \
      PART_REQUIRED, .refers = NAME_PILOT) \
    X(PARDON, "pardon", "pardon:FACTION", \
      "Raises a standing that is below 0 to 0, clears `faction_hostile:ID`, and calls off " \
      "the faction's pilots. With `law`, it bills the harm that was done.", PART_REQUIRED, .refers = NAME_FACTION) \
    X(BOARD_PASSENGER, "board_passenger", "board_passenger:ID", \
      "Takes a passenger aboard. Refused with too few free berths.", \
      PART_REQUIRED, .refers = NAME_PASSENGER) \
    X(DROP_PASSENGER, "drop_passenger", "drop_passenger:ID", \
      "Puts a passenger ashore, if they are aboard.", PART_REQUIRED, .refers = NAME_PASSENGER) \
    X(LAND_PASSENGERS, "land_passengers", "land_passengers:NAME", \
      "Puts all passengers ashore. It sets `NAME:ID` for each, and adds their berths to the " \
      "counter `NAME`.", .name = PART_REQUIRED) \
    X(MOVE_PERSON, "move_person", "move_person:PERSON:PLACE", \
      "Puts someone from `people.json` in that [place](cast.md#places).", \
      PART_REQUIRED, .refers = REFERS_TO_POST) \
    X(FOLLOW, "follow", "follow:PERSON", \
      "They go wherever the pilot does, until they are moved or sent away.", \
      PART_REQUIRED, .refers = REFERS_TO_FOLLOWER) \
    X(SEND_AWAY, "send_away", "send_away:PERSON", \
      "They walk off, and are nowhere.", PART_REQUIRED, .refers = NAME_PERSON) \
    X(MOVE_PILOT, "move_pilot", "move_pilot:SYSTEM/SITE[/INTERIOR]", \
      "Puts the pilot there with their ship, once any conversation is over. It takes no time.", \
      PART_REQUIRED, .refers = REFERS_TO_DESTINATION, .guess = "move_player") \
    X(TAKE_LOAN, "take_loan", "take_loan[:N]", \
      "Lends N, or the story's `loan.amount`. Refused past `loan.max_active`.", \
      .amount = PART_OPTIONAL, .min = 1, .max = CREDITS_LIMIT) \
    X(FORGIVE_DEBT, "forgive_debt", "forgive_debt", \
      "Clears every loan and unpaid bill.", .name = PART_NONE) \
    X(OPEN_SHOP, "open_shop", "open_shop", "Opens the speaker's shop.", .name = PART_NONE) \
    X(LIGHT_BEACON, "light_beacon", "light_beacon:SYSTEM", \
      "Sets the system's `unlock_flag`, and ends its being dark.", \
      PART_REQUIRED, .refers = NAME_SYSTEM, .guess = "unlock_system") \
    X(CHART, "chart", "chart:SYSTEM", \
      "Puts the system on the pilot's map. That opens the lanes to a dark one.", \
      PART_REQUIRED, .refers = NAME_SYSTEM) \
    X(START_MISSION, "start_mission", "start_mission:ID", \
      "Starts a mission, unless it is active or finished.", \
      PART_REQUIRED, .refers = NAME_MISSION) \
    X(ABANDON_MISSION, "abandon_mission", "abandon_mission:ID", \
      "Ends an active mission. It can be started again.", PART_REQUIRED, .refers = NAME_MISSION) \
    X(FAIL_MISSION, "fail_mission", "fail_mission:ID", \
      "Ends an active mission, and runs its `on_fail`.", PART_REQUIRED, .refers = NAME_MISSION) \
    X(SEND_DISPATCH, "send_dispatch", "send_dispatch:ID[:DAYS]", \
      "Sends a dispatch, now or after some days. One that any action sends arrives in no " \
      "other way.", PART_REQUIRED, PART_OPTIONAL, NAME_DISPATCH, .max = 1000000) \
    X(START_EVENT, "start_event", "start_event:ID", \
      "The event happens as soon as the pilot is in flight, in any system.", \
      PART_REQUIRED, .refers = NAME_ENCOUNTER) \
    X(START_INCIDENT, "start_incident", "start_incident:ID", \
      "The incident happens as soon as the pilot is in flight, whatever its gates.", \
      PART_REQUIRED, .refers = NAME_INCIDENT) \
    X(NAME_SHIP, "name_ship", "name_ship:NAME", \
      "Names the ship that is flown, unless the pilot has.", .name = PART_REQUIRED) \
    X(PLAY_SCENE, "play_scene", "play_scene:ID", \
      "Plays a scene, as soon as the pilot is walking or flying.", \
      PART_REQUIRED, .refers = NAME_SCENE) \
    X(PASS_DAYS, "pass_days", "pass_days[:N]", \
      "Lets a day pass, or up to 100.", \
      .amount = PART_OPTIONAL, .min = 1, .max = 100, .fallback = 1) \
    X(ADD_STOCK, "add_stock", "add_stock:SYSTEM/SITE/COMMODITY:N", \
      "Adds to a market's stock, or takes from it. The usual stock is 160 times " \
      "`market_size`.", \
      PART_REQUIRED, PART_REQUIRED, REFERS_TO_STALL, .min = -COUNT_LIMIT, .max = COUNT_LIMIT) \
    X(RESET_SOLD, "reset_sold", "reset_sold:SYSTEM/SITE/COMMODITY", \
      "Starts the count of `sold` there again from 0, as a mission to supply it should.", \
      PART_REQUIRED, .refers = REFERS_TO_STALL) \
    X(REVEAL_PRICES, "reveal_prices", "reveal_prices:SYSTEM", \
      "Tells the pilot today's prices there.", PART_REQUIRED, .refers = NAME_SYSTEM) \
    X(START_NEWS, "start_news", "start_news:ID", \
      "Starts the news at once, at each of its `sites`.", PART_REQUIRED, .refers = NAME_NEWS) \
    X(END_NEWS, "end_news", "end_news:ID", \
      "Ends the news everywhere.", PART_REQUIRED, .refers = NAME_NEWS) \
    X(HEAR_NEWS, "hear_news", "hear_news", \
      "The pilot learns some news, or a neighbouring port's prices. Text shows it as " \
      "`{news}`.", .name = PART_NONE) \
    X(END_STORY, "end_story", "end_story:ID", \
      "Sets `story_over` and `ending:ID`, and shows the ending.", \
      PART_REQUIRED, .refers = NAME_ENDING, .guess = "end_game")

#define EFFECT_ENUMERATOR(name, ...) EFFECT_##name,
typedef enum { EFFECT_KINDS(EFFECT_ENUMERATOR) } EffectKind;
// clang-format on

typedef struct {
    EffectKind kind;
    const char *id;
    int64_t amount;
    Where where;
} Effect;

typedef LIST(Effect) Effects;

extern const Notation effect_notation;

// A new list, of one and then the other.
Effects effects_joined(Arena *arena, Effects first, Effects second);
bool effects_include(Effects effects, EffectKind kind);

// Reads one Effect.
bool parse_effect(Reader *reader, const Json *json, void *effect);

#define EFFECTS(Type, name, ...)                                                                   \
    MANY(Type, name, __VA_ARGS__, .parse = parse_effect, .or_one = true, .form = "action")
