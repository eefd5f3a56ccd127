#include "story/spacers.h"

#include "data/reader.h"

static void finish_faction(Reader *reader, const Json *json, void *record) {
    (void)json;
    Faction *faction = record;
    faction->name = text_or(faction->name, text_from_id(reader->arena, faction->id));
}

static const Field faction_fields[] = {
    ID(Faction),
    ONE(Faction, name, "Default: its id."),
    ONE(Faction, color, "Its livery."),
    ONE(Faction, home_system, "Where it is based.", .refers = NAME_SYSTEM),
    ONE(Faction, starting_standing, "The pilot's, in a new game.", .min = -STANDING_LIMIT,
        .max = STANDING_LIMIT),
    MAP(Faction, relations, "-1 for an enemy, 1 for a friend.", .record = &standing_record,
        .refers = NAME_FACTION),
};
const Record faction_record =
    RECORD(Faction, faction_fields, "a faction", .finish = finish_faction);

static const Field hail_fields[] = {
    ONE(Remark, message, "Said once, in the message log.", .required = true),
    ONE(Remark, range, "How near the pilot must come.", .min = 0, .max = 1e9, .fallback = 500),
};
static const Record hail_record = RECORD(Remark, hail_fields, "a one-way hail");

static Routine routine_of_role(const char *role) {
    static const struct {
        const char *role;
        Routine routine;
    } implied[] = {
        {"freighter_pilot", ROUTINE_DOCK},   {"courier_pilot", ROUTINE_SHUTTLE},
        {"trader_captain", ROUTINE_SHUTTLE}, {"patrol_officer", ROUTINE_ORBIT},
        {"explorer", ROUTINE_EXPLORER},      {"miner", ROUTINE_MINER},
    };
    for (int i = 0; i < COUNT_OF(implied); i++)
        if (text_equal(implied[i].role, role)) return implied[i].routine;
    return ROUTINE_ANY;
}

static void finish_pilot(Reader *reader, const Json *json, void *record) {
    (void)json;
    Pilot *pilot = record;
    pilot->name = text_or(pilot->name, text_from_id(reader->arena, text_or(pilot->id, "pilot")));
    if (!pilot->routine) pilot->routine = routine_of_role(pilot->role);
    pilot->greeting.text =
        text_or(pilot->greeting.text, text_or(pilot->personality, "Reading you. Safe flying."));
    dialogue_fold_greeting(reader->arena, &pilot->dialogue, pilot->greeting);
    dialogue_forbid_shop(reader, &pilot->dialogue);
}

static const char *const routine_names[] = {"",      "dock",   "shuttle", "orbit", "explorer",
                                            "miner", "wander", "idle",    NULL};

static const Field pilot_fields[] = {
    ID(Pilot),
    ONE(Pilot, name, "Default: their id."),
    ONE(Pilot, role, "Any word. Some imply a routine."),
    ONE(Pilot, routine,
        "`orbit` circles the first site of the route, and `idle` stays put. The others visit each "
        "site in turn.",
        .choices = routine_names),
    ONE(Pilot, faction, "Whom they fly for.", .refers = NAME_FACTION),
    ONE(Pilot, personality, "What they say when they have no greeting."),
    ONE(Pilot, look, "Their portrait.", .record = &look_record, .forgiving = true),
    ONE(Pilot, greeting.text, "A hail of one line.", .key = "hail_greeting"),
    MANY(Pilot, greeting.replies, "Replies to it. Each closes it.", .key = "hail_dialogue_options"),
    ONE(Pilot, dialogue, "A full conversation, in place of the greeting.",
        .key = "hail_dialogue_tree", .record = &dialogue_record),
    ONE(Pilot, one_way_hail, "Said in passing.", .record = &hail_record),
    ONE(Pilot, escort_flag, "While it is set, they follow the pilot around their system."),
};
const Record pilot_record = RECORD(Pilot, pilot_fields, "a pilot", .finish = finish_pilot);

static const Field loot_cargo_fields[] = {
    ONE(LootCargo, commodity, "What it is.", .required = true, .refers = NAME_COMMODITY),
    ONE(LootCargo, qty_range, "How much."),
};
static const Record loot_cargo_record = RECORD(LootCargo, loot_cargo_fields, "looted cargo");

static const Field loot_fields[] = {
    ONE(Loot, credits_range, "Credits aboard."),
    MANY(Loot, cargo, "Cargo aboard.", .record = &loot_cargo_record),
    MANY(Loot, items, "Items aboard.", .refers = NAME_ITEM),
};
static const Record loot_record = RECORD(Loot, loot_fields, "loot");

static const char *const encounter_names[] = {"pirate_ambush", "derelict_ship", "special_asteroid",
                                              NULL};
static const char *const outcome_names[] = {"loot", "rescue", "trap", NULL};

static const Field encounter_fields[] = {
    ID(Encounter),
    ONE(Encounter, kind, "What happens.", .required = true, .choices = encounter_names),
    ONE(Encounter, name, "As the player sees it."),
    ONE(Encounter, description, "As the player sees it."),
    ONE(Encounter, interval_seconds, "Between chances of it.", .min = 0.01, .max = 1e6,
        .fallback = 60),
    ONE(Encounter, pilot, "Of an ambush.", .refers = NAME_PILOT),
    ONE(Encounter, ship_type, "Of an ambush or a derelict.", .refers = NAME_SHIP_TYPE),
    ONE(Encounter, spawn_distance, "Of an ambush.", .min = 0, .max = 1e6, .fallback = 700),
    ONE(Encounter, timeout_seconds, "Of an ambush's demand.", .min = 0, .max = 1e6, .fallback = 30),
    ONE(Encounter, outcome, "Of a derelict.", .choices = outcome_names),
    ONE(Encounter, loot, "Of a derelict.", .record = &loot_record),
    ONE(Encounter, payout_range, "Of a rescue."),
    ONE(Encounter, explosion_damage, "Of a trap.", .min = 0, .max = 1e9),
    ONE(Encounter, pirate_pilot, "Of a trap.", .refers = NAME_PILOT),
    ONE(Encounter, pirate_ship_type, "Of a trap.", .refers = NAME_SHIP_TYPE),
    ONE(Encounter, size_range, "Of a special asteroid."),
    ONE(Encounter, mine_yield, "Of a special asteroid.", .min = 0, .max = 1e6, .fallback = 1),
};
const Record encounter_record = RECORD(Encounter, encounter_fields, "an event");
