#include "story/pilots.h"

#include "base/language.h"
#include "data/reader.h"

static void finish_faction(Reader *reader, const Json *json, void *record) {
    (void)json;
    Faction *faction = record;
    if (!faction->name) faction->name = passage_name_from_id(reader, faction->id);
}

static const Field faction_fields[] = {
    ID(Faction),
    ONE(Faction, name, "Default: its id.", .words = WORDS_NAME),
    ONE(Faction, color, "Its livery."),
    ONE(Faction, home_system, "Where it is based: a note for the author, which no rule reads.",
        .refers = NAME_SYSTEM),
    ONE(Faction, starting_standing, "The pilot's, in a new game.", .min = -STANDING_LIMIT,
        .max = STANDING_LIMIT),
    MANY(Faction, bans,
         "Contraband. Its patrols scan for it, and at its sites only a black market deals in it.",
         .refers = NAME_COMMODITY),
    MANY(Faction, help,
         "Ships that jump in when a pilot with a standing of 25 is attacked, at or next to one of "
         "its systems.",
         .most = 4, .record = &wing_record),
    MAP(Faction, relations, "-1 for an enemy, 1 for a friend.", .record = &standing_record,
        .refers = NAME_FACTION),
};
const Record faction_record =
    RECORD(Faction, faction_fields, "a faction", .finish = finish_faction);

bool faction_bans(const Faction *faction, const char *commodity) {
    for (int i = 0; faction && i < faction->bans.count; i++)
        if (text_equal(faction->bans.items[i], commodity)) return true;
    return false;
}

int factions_relation(const Faction *a, const Faction *b) {
    if (!a || !b) return 0;
    if (a == b) return 1;
    const int64_t there = tally_get(a->relations, b->id), back = tally_get(b->relations, a->id);
    return there < 0 || back < 0 ? -1 : there > 0 || back > 0;
}

static const Field hail_fields[] = {
    ONE(Remark, message, "Said once, in the message log.", .required = true, .words = WORDS_PROSE),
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
    NpcPilot *pilot = record;
    pilot->escort_flag_at = where_of(json, "escort_flag");
    if (!pilot->name) pilot->name = passage_name_from_id(reader, text_or(pilot->id, "pilot"));
    look_follow_id(reader->arena, &pilot->look, pilot->id);
    if (!pilot->routine) pilot->routine = routine_of_role(pilot->role);
    pilot->has_greeting = pilot->greeting.text != NULL;
    pilot->greeting.text = text_or(pilot->greeting.text, pilot->personality);
    if (!pilot->greeting.text)
        pilot->greeting.text = passage_of_game(reader, TR_LATER("Reading you. Safe flying."));
    dialogue_fold_greeting(reader, &pilot->dialogue, pilot->greeting);
    dialogue_forbid_shop(reader, &pilot->dialogue);
    if (!pilot->departure)
        pilot->departure = !pilot->role || text_equal(pilot->role, "freighter_pilot")
                               ? DEPARTURE_DIRECT
                               : DEPARTURE_TOUR;
    if (!pilot->id)
        pilot->port_greeting.text = passage_of_game(
            reader, TR_LATER("Can't stop. They charge for the berth by the minute."));
    pilot->port_dialogue.root = "start";
    if (pilot->port_greeting.text)
        dialogue_fold_greeting(reader, &pilot->port_dialogue, pilot->port_greeting);
    else
        pilot->port_dialogue = pilot->dialogue;
}

static const char *const departure_names[] = {"", "direct", "tour", NULL};

static const Field pilot_fields[] = {
    ID(NpcPilot),
    WHERE(NpcPilot),
    ONE(NpcPilot, name, "Default: their id.", .words = WORDS_NAME),
    ONE(NpcPilot, role, "Any word. Some imply a routine."),
    ONE(NpcPilot, routine, "What they do all day. Default: by their role.",
        .choices = routine_names),
    ONE(NpcPilot, departure,
        "After the trader, straight back to the ship or through another interior first. Default: "
        "`direct` for a `freighter_pilot` or no role.",
        .key = "exit", .choices = departure_names),
    ONE(NpcPilot, faction, "Whom they fly for.", .refers = NAME_FACTION),
    ONE(NpcPilot, personality, "What they say when they have no greeting.", .words = WORDS_PROSE),
    ONE(NpcPilot, look, "Their portrait.", .record = &look_record, .forgiving = true),
    ONE(NpcPilot, greeting.text, "A hail of one line.", .key = "hail_greeting",
        .words = WORDS_PROSE),
    MANY(NpcPilot, greeting.replies, "Replies to it. Each closes it.",
         .key = "hail_dialogue_options", .record = &greeting_reply_record),
    ONE(NpcPilot, dialogue, "A full conversation, in place of the greeting.",
        .key = "hail_dialogue_tree", .record = &dialogue_record),
    ONE(NpcPilot, one_way_hail, "Said in passing.", .record = &hail_record),
    ONE(NpcPilot, port_greeting.text, "What they say on foot. Default: as when hailed.",
        .key = "port_greeting", .words = WORDS_PROSE),
    ONE(NpcPilot, stock_replies, "Whether a hail also offers news, fuel, a bribe and surrender.",
        .fallback = true),
    ONE(NpcPilot, escort_flag,
        "While it is set, their ship in `ai_ships` follows the pilot, through jumps too."),
    ONE(NpcPilot, ship, "The ship that `hire_escort` hires.", .record = &hire_record),
    ONE(NpcPilot, wage, "For each day that they are hired.", .min = 0, .max = COUNT_LIMIT),
};
const Record pilot_record = RECORD(NpcPilot, pilot_fields, "a pilot", .finish = finish_pilot);
