// The flags that the game itself sets or heeds. The rules, the solver's model, `check`, the saves
// and the reference page all work from this one list.
#pragma once

#include "story/names.h"

// What a flag's name goes on to say.
typedef enum {
    ABOUT_NOTHING,
    ABOUT_NAME, // of a person, pilot or ship, as the player sees it
    ABOUT_COMMODITY,
    ABOUT_JOB_KIND,
    ABOUT_SYSTEM,
    ABOUT_SITE,
    ABOUT_ID,
} FlagSubject;

// How the solver's model takes a flag to be set.
typedef enum {
    SET_BY_A_RULE, // of the model's own, such as a purchase or a landing
    SET_ANYWHERE,  // whenever the pilot likes
    SET_IN_FLIGHT, // the same, given a ship
    SET_BY_ANY_FIGHT,
    SET_BY_BEATING, // the ship that it names
} FlagCause;

typedef struct {
    const char *start; // all of the name, or what comes before its subject
    FlagSubject subject;
    FlagCause cause;
    const char *doc;
    const char *end; // what comes after its subject
    NameKind names;  // the catalogue that its subject is an id in, if any
    bool is_idle;    // it comes of only looking around, and is no progress
} GameFlagInfo;

// clang-format off
#define GAME_FLAGS(X) \
    X(WALKED_INTERIOR, "walked_interior", ABOUT_NOTHING, SET_ANYWHERE, "Walks.", .is_idle = true) \
    X(TARGETED_PERSON, "targeted_person", ABOUT_NOTHING, SET_ANYWHERE, "Targets someone on foot.", .is_idle = true) \
    X(TALKED_TO_ANYONE, "talked_to_npc", ABOUT_NOTHING, SET_BY_A_RULE, "Talks to anyone on foot.") \
    X(TALKED_TO, "talked_to:", ABOUT_NAME, SET_BY_A_RULE, "Talks to them on foot.") \
    X(VIEWED_MISSIONS, "viewed_mission_log", ABOUT_NOTHING, SET_ANYWHERE, "Opens the missions.", .is_idle = true) \
    X(VIEWED_POSSESSIONS, "viewed_possessions", ABOUT_NOTHING, SET_ANYWHERE, "Opens the possessions.", .is_idle = true) \
    X(SCROLLED_MESSAGES, "scrolled_message_log", ABOUT_NOTHING, SET_ANYWHERE, "Scrolls the messages.", .is_idle = true) \
    \
    X(TURNED, "used_turn", ABOUT_NOTHING, SET_IN_FLIGHT, "Turns the ship.", .is_idle = true) \
    X(TURNED_LEFT, "turned_left", ABOUT_NOTHING, SET_IN_FLIGHT, "Turns left.", .is_idle = true) \
    X(TURNED_RIGHT, "turned_right", ABOUT_NOTHING, SET_IN_FLIGHT, "Turns right.", .is_idle = true) \
    X(TURNED_BOTH_WAYS, "turned_both_ways", ABOUT_NOTHING, SET_IN_FLIGHT, "Has done both.", .is_idle = true) \
    X(THRUST, "used_thrust", ABOUT_NOTHING, SET_IN_FLIGHT, "Thrusts.", .is_idle = true) \
    X(BRAKED, "used_brake", ABOUT_NOTHING, SET_IN_FLIGHT, "Turns to brake.", .is_idle = true) \
    X(SLOWED, "braked_below_threshold", ABOUT_NOTHING, SET_IN_FLIGHT, "Then slows past `brake_slow_threshold`, by hand.", .is_idle = true) \
    X(TARGETED_SHIPS, "used_ships_target_mode", ABOUT_NOTHING, SET_IN_FLIGHT, "Targets ships.", .is_idle = true) \
    X(USED_AUTOPILOT, "used_autopilot", ABOUT_NOTHING, SET_IN_FLIGHT, "Switches the autopilot.") \
    X(FOLLOWED_SHIP, "used_autopilot_on_ship", ABOUT_NOTHING, SET_IN_FLIGHT, "Does so with a ship targeted.") \
    X(USED_AFTERBURNER, "used_afterburner", ABOUT_NOTHING, SET_IN_FLIGHT, "Lights the afterburner.") \
    X(FIRED, "fired_weapon", ABOUT_NOTHING, SET_IN_FLIGHT, "Fires.") \
    X(FIRED_HEAVY, "fired_heavy_weapon", ABOUT_NOTHING, SET_IN_FLIGHT, "Fires a heavy weapon.") \
    X(USED_SYSTEM, "used_system", ABOUT_NOTHING, SET_IN_FLIGHT, "Uses the ship's active system.") \
    X(ORDERED_ESCORTS, "ordered_escorts", ABOUT_NOTHING, SET_IN_FLIGHT, "Gives the escorts an order.") \
    X(HAILED, "hailed_pilot:", ABOUT_NAME, SET_BY_A_RULE, "Hails them.") \
    X(HAILED_IN_PASSING, "one_way_hail_seen:", ABOUT_NAME, SET_BY_A_RULE, "Comes within range of their `one_way_hail`.") \
    \
    X(LAUNCHED, "boarded_ship", ABOUT_NOTHING, SET_BY_A_RULE, "Launches.") \
    X(LANDED, "landed_on_landing_site", ABOUT_NOTHING, SET_BY_A_RULE, "Lands anywhere.") \
    X(LANDED_AT, "landed_at:", ABOUT_SITE, SET_BY_A_RULE, "Lands there.", .names = NAME_SYSTEM) \
    X(JUMPED, "completed_jump", ABOUT_NOTHING, SET_BY_A_RULE, "Ends a jump.") \
    X(JUMPED_TO, "jumped_to:", ABOUT_SYSTEM, SET_BY_A_RULE, "Ends one there.", .names = NAME_SYSTEM) \
    \
    X(COLLECTED_ORE, "collected_ore", ABOUT_NOTHING, SET_IN_FLIGHT, "Scoops what a rock has yielded.") \
    X(SALVAGED, "salvaged", ABOUT_NOTHING, SET_IN_FLIGHT, "Searches a wreck.") \
    X(RESCUED_SURVIVOR, "rescued_survivor", ABOUT_NOTHING, SET_IN_FLIGHT, "Lands a survivor.") \
    X(SURRENDERED, "surrendered", ABOUT_NOTHING, SET_IN_FLIGHT, "Gives in.") \
    X(TOWED, "towed", ABOUT_NOTHING, SET_IN_FLIGHT, "Is towed.") \
    X(PASSED_SCAN, "passed_scan", ABOUT_NOTHING, SET_IN_FLIGHT, "Is scanned, and nothing is found.", .is_idle = true) \
    X(CAUGHT_SMUGGLING, "caught_smuggling", ABOUT_NOTHING, SET_IN_FLIGHT, "Is scanned, and something is.") \
    X(BRIBED_PATROL, "bribed_patrol", ABOUT_NOTHING, SET_IN_FLIGHT, "Then pays a bribe.") \
    \
    X(DEFEATED_ANY, "defeated_ship", ABOUT_NOTHING, SET_BY_ANY_FIGHT, "Defeats any ship.") \
    X(DEFEATED, "defeated:", ABOUT_NAME, SET_BY_BEATING, "Cripples, destroys or takes it, or takes its surrender.") \
    X(CRIPPLED, "crippled:", ABOUT_NAME, SET_BY_BEATING, "Cripples one of a system's `ai_ships`, or anyone else does.") \
    X(DESTROYED, "destroyed:", ABOUT_NAME, SET_BY_BEATING, "Destroys or takes it, or loses it to a hunter.") \
    X(BOARDED, "boarded:", ABOUT_NAME, SET_BY_BEATING, "Boards it.") \
    X(CAPTURED, "captured:", ABOUT_NAME, SET_BY_BEATING, "Takes it as a prize.") \
    X(AIDED, "aided:", ABOUT_NAME, SET_BY_BEATING, "Patches it up.") \
    X(LOOTED, "looted:", ABOUT_ID, SET_BY_A_RULE, "Takes the credits and items of one of a system's `ai_ships`, which are won once.") \
    X(BOUNTY_PAID, "bounty_paid:", ABOUT_ID, SET_BY_A_RULE, "Is paid its bounty, likewise.") \
    X(TROPHY_WON, "trophy:", ABOUT_ID, SET_BY_A_RULE, "Wins that outfit from a named foe.", .names = NAME_OUTFIT) \
    X(HOSTILE_PILOT, "hostile_to_player:", ABOUT_NAME, SET_BY_A_RULE, "Angers them. A story can set it to make an enemy.") \
    X(HOSTILE_FACTION, "faction_hostile:", ABOUT_ID, SET_BY_A_RULE, "Only a story sets it, to make the faction an enemy.", .names = NAME_FACTION) \
    X(SPARED, "spared:", ABOUT_NAME, SET_BY_A_RULE, "Only a story sets it, to call off whoever `hunts` that ship.") \
    X(TRIBUTE_PAID, "pirate_tribute_paid:", ABOUT_NAME, SET_BY_A_RULE, "Buys them off. Set in a hail tree, it calls off that pilot's ambush.") \
    \
    X(BOUGHT_ANY_SHIP, "bought_ship", ABOUT_NOTHING, SET_BY_A_RULE, "Buys a ship.") \
    X(BOUGHT_SHIP, "bought_ship:", ABOUT_ID, SET_BY_A_RULE, "Buys one of that type.", .names = NAME_SHIP_TYPE) \
    X(BOUGHT_OUTFIT, "bought_outfit:", ABOUT_ID, SET_BY_A_RULE, "Buys that outfit.", .names = NAME_OUTFIT) \
    X(INSTALLED_OUTFIT, "installed_outfit:", ABOUT_ID, SET_BY_A_RULE, "Installs it.", .names = NAME_OUTFIT) \
    X(BOUGHT_ANY_COMMODITY, "bought_commodity", ABOUT_NOTHING, SET_BY_A_RULE, "Buys any cargo.") \
    X(BOUGHT_COMMODITY, "bought_commodity:", ABOUT_COMMODITY, SET_BY_A_RULE, "Buys that.", .names = NAME_COMMODITY) \
    X(SOLD_ANY_COMMODITY, "sold_commodity", ABOUT_NOTHING, SET_BY_A_RULE, "Sells any cargo.") \
    X(SOLD_COMMODITY, "sold_commodity:", ABOUT_COMMODITY, SET_BY_A_RULE, "Sells that.", .names = NAME_COMMODITY) \
    X(SMUGGLED, "smuggled:", ABOUT_COMMODITY, SET_BY_A_RULE, "Sells it on a black market.", .names = NAME_COMMODITY) \
    X(TOOK_LOAN, "took_loan", ABOUT_NOTHING, SET_BY_A_RULE, "Borrows.") \
    X(REPAID_LOAN, "repaid_loan", ABOUT_NOTHING, SET_BY_A_RULE, "Repays all of the debt.") \
    X(TOOK_JOB, "took_job", ABOUT_NOTHING, SET_IN_FLIGHT, "Takes a job.") \
    X(JOB_DONE, "job_done:", ABOUT_JOB_KIND, SET_IN_FLIGHT, "Is paid for a job of that kind.") \
    X(SCOOPED, "scooped:", ABOUT_COMMODITY, SET_IN_FLIGHT, "Scoops some.", .names = NAME_COMMODITY) \
    X(JETTISONED, "jettisoned:", ABOUT_COMMODITY, SET_IN_FLIGHT, "Jettisons some.", .names = NAME_COMMODITY) \
    \
    X(DISPATCH, "dispatch:", ABOUT_ID, SET_BY_A_RULE, "Receives that dispatch.", .names = NAME_DISPATCH) \
    X(SCENE, "scene:", ABOUT_ID, SET_BY_A_RULE, "Sees that scene open.", .names = NAME_SCENE) \
    X(EVENT, "event:", ABOUT_ID, SET_BY_A_RULE, "Meets that event.", .names = NAME_ENCOUNTER) \
    X(BEACON_LIT, "beacon_", ABOUT_SYSTEM, SET_BY_A_RULE, "Has `light_beacon` run for it.", .end = "_lit", .names = NAME_SYSTEM) \
    X(CHARTED, "charted:", ABOUT_SYSTEM, SET_BY_A_RULE, "Learns the way to that dark system.", .names = NAME_SYSTEM) \
    X(FOUND, "found:", ABOUT_ID, SET_BY_A_RULE, "Reaches that discovery.", .names = NAME_DISCOVERY) \
    X(STORY_OVER, "story_over", ABOUT_NOTHING, SET_BY_A_RULE, "Reaches an ending. Playing on clears it.") \
    X(ENDING, "ending:", ABOUT_ID, SET_BY_A_RULE, "Reaches that one.", .names = NAME_ENDING)

#define GAME_FLAG_ENUMERATOR(name, ...) FLAG_##name,
typedef enum { GAME_FLAGS(GAME_FLAG_ENUMERATOR) GAME_FLAG_COUNT } GameFlag;
// clang-format on

extern const GameFlagInfo game_flags[GAME_FLAG_COUNT];

// `subject` is NULL for a flag that is about nothing, and then no arena is needed.
const char *game_flag_name(Arena *arena, GameFlag flag, const char *subject);
// As the manual shows it: "talked_to:NAME".
const char *game_flag_form(Arena *arena, GameFlag flag);
// Which of these a flag is. GAME_FLAG_COUNT for one of a story's own.
GameFlag game_flag_named(const char *name);
// The name of whoever a flag is about, or NULL when it is not one that the game sets by name.
const char *game_flag_whom(const char *name);
