#include "story/plotlines.h"

#include <string.h>

#include "base/language.h"
#include "story/dialogue_ids.h"
#include "story/ids.h"

const char *const standing_band_names[] = {"hostile", "neutral", "allied", NULL};

Address address_parse(Arena *arena, const char *text, Where where) {
    Address address = {.where = where};
    const char **parts[] = {&address.system, &address.site, &address.interior, &address.person};
    for (int i = 0; text && i < COUNT_OF(parts); i++) {
        const char *slash = i + 1 < COUNT_OF(parts) ? strchr(text, '/') : NULL;
        *parts[i] = slash ? text_slice(arena, text, slash) : text_copy(arena, text);
        text = slash ? slash + 1 : NULL;
    }
    return address;
}

static bool parse_marker(Reader *reader, const Json *json, void *address) {
    if (!reader_expect(reader, json, JSON_TEXT)) return false;
    *(Address *)address = address_parse(reader->arena, json->text, json->where);
    return true;
}

static const Field message_fields[] = {
    ONE(StageMessage, sender, "Who it is from. Default: the mission's title.", .words = WORDS_NAME),
    ONE(StageMessage, text, "What it says.", .required = true, .words = WORDS_PROSE),
};
static const Record message_record =
    RECORD(StageMessage, message_fields, "a message", .shorthand = "text");

static void finish_stage(Reader *reader, const Json *json, void *record) {
    Stage *stage = record;
    if (stage->complete_flag)
        *LIST_PUSH(reader->arena, stage->goal.all) =
            (Condition){.kind = CONDITION_FLAG,
                        .id = stage->complete_flag,
                        .where = where_of(json, "complete_flag")};
    else if (!json_get(json, "complete_flag") && !json_get(json, "complete_when") &&
             !json_get(json, "complete_when_any"))
        reader_error(reader, json->where, "a stage needs \"complete_flag\" or \"complete_when\"");
}

static const Field stage_fields[] = {
    WHERE(Stage),
    ONE(Stage, text, "The objective, as the player sees it.", .required = true,
        .words = WORDS_PROSE),
    ONE(Stage, id, "What saves know it by. Default: its `complete_flag`, or its text."),
    ONE(Stage, complete_flag, "The flag that completes it."),
    MANY(Stage, goal.any, "Conditions of which one must hold as well.", .key = "complete_when_any",
         .parse = parse_condition, .form = "condition"),
    MANY(Stage, goal.all, "Conditions that must all hold to complete it.", .key = "complete_when",
         .parse = parse_condition, .or_one = true, .form = "condition"),
    EFFECTS(Stage, on_complete, "Run when it is completed."),
    ONE(Stage, message,
        "Sent when it becomes current. A first stage holds it back if whatever began the mission "
        "has sent a message too, as a dispatch does.",
        .key = "one_way_message", .record = &message_record),
    ONE(Stage, reset_on_activation,
        "Whether its flag and `reset_flags` are cleared when it becomes current."),
    FLAGS(Stage, reset_flags, "See `reset_on_activation`."),
    ONE(Stage, marker, "Where the objective marker points.", .key = "where", .parse = parse_marker,
        .form = "SYSTEM[/SITE[/INTERIOR[/PERSON]]]"),
};
static const Record stage_record = RECORD(Stage, stage_fields, "a stage", .finish = finish_stage);

static void finish_mission(Reader *reader, const Json *json, void *record) {
    Mission *mission = record;
    if (!mission->title) mission->title = passage_name_from_id(reader, mission->id);
    const Json *stages = json_get(json, "stages");
    if (stages && stages->kind == JSON_ARRAY && !stages->count)
        reader_error(reader, stages->where, "a mission needs at least one stage");
    IdsInUse ids = {0};
    EACH (Stage, stage, mission->stages)
        ids_assign(reader, &ids, &stage->id, text_or(stage->complete_flag, stage->text),
                   stage->where);
}

#define STANDINGS(Type, name, doc)                                                                 \
    MAP(Type, name, doc, .record = &standing_record, .refers = NAME_FACTION)

static const Field mission_fields[] = {
    ID(Mission),
    WHERE(Mission),
    ONE(Mission, title, "Default: its id.", .words = WORDS_NAME),
    MANY(Mission, stages, "Done in order.", .required = true, .record = &stage_record),
    FLAGS(Mission, on_start_flags, "Set when it starts."),
    STANDINGS(Mission, on_start_rep, "Changes in standing when it starts."),
    FLAGS(Mission, on_end_flags, "Set when it ends, however it does."),
    STANDINGS(Mission, on_end_rep, "Changes in standing when it ends, however it does."),
    EFFECTS(Mission, on_success, "Run when it is finished."),
    EFFECTS(Mission, on_fail, "Run when it fails."),
    MANY(Mission, failure.all, "It fails when all of these hold, even if its stage could complete.",
         .key = "fail_when", .parse = parse_condition, .or_one = true, .form = "condition"),
    MANY(Mission, failure.any, "The same, when one of these does.", .key = "fail_when_any",
         .parse = parse_condition, .or_one = true, .form = "condition"),
    ONE(Mission, deadline_days, "It fails once more days than this have passed.", .min = 1,
        .max = 1e6),
    FLAG(Mission, escort_flag, "Cleared when it ends."),
    ONE(Mission, reset_stage_flags, "Whether every stage acts as if it had `reset_on_activation`.",
        .key = "reset_stage_flags_on_activation"),
    ONE(Mission, repeatable,
        "Once finished it is forgotten, and can start again. `done:` never holds."),
    ONE(Mission, skippable,
        "Whether the player can abandon it from the mission log, as befits a tutorial."),
};
const Record mission_record =
    RECORD(Mission, mission_fields, "a mission", .finish = finish_mission);

static const Field dispatch_fields[] = {
    ID(Dispatch),
    WHERE(Dispatch),
    ONE(Dispatch, sender, "Who it is from.", .fallback_text = TR_LATER("Dispatch"),
        .words = WORDS_NAME),
    ONE(Dispatch, subject, "Shown beside the sender.", .words = WORDS_PROSE),
    ONE(Dispatch, body, "What it says. Default: its subject. With neither, it acts in silence.",
        .words = WORDS_PROSE),
    FLAGS(Dispatch, on_receive_flags, "Set when it arrives."),
    STANDINGS(Dispatch, on_receive_rep, "Changes in standing when it arrives."),
    ONE(Dispatch, start_mission, "Started when it arrives.", .refers = NAME_MISSION),
    EFFECTS(Dispatch, effects, "Run when it arrives.", .key = "actions"),
    GATE_FIELDS(Dispatch),
};
const Record dispatch_record = RECORD(Dispatch, dispatch_fields, "a dispatch");

static const Field verdict_fields[] = {
    ID(FactionFate), WHERE(FactionFate),
    ONE(FactionFate, text, "", .required = true, .words = WORDS_PROSE)};
static const Record verdict_record =
    RECORD(FactionFate, verdict_fields, "a faction's line", .shorthand = "text");

static bool parse_faction_epilogue(Reader *reader, const Json *json, void *value) {
    static const Field verdicts = MAP(FactionEpilogue, verdicts, "", .record = &verdict_record);
    if (!reader_expect(reader, json, JSON_OBJECT)) return false;
    ((FactionEpilogue *)value)->id = text_copy(reader->arena, json->key);
    read_field(reader, &verdicts, json, value);
    JSON_EACH (member, json) {
        NearestName nearest = {.typed = member->key};
        for (int i = 0; standing_band_names[i]; i++)
            nearest_consider(&nearest, standing_band_names[i]);
        if (json_is_note(member) || text_after(member->key, "flag:") ||
            text_equal(nearest.best, member->key))
            continue;
        diagnose(reader->diagnostics, SEVERITY_WARNING, member->key_where,
                 "unknown key \"%s\" in a faction's lines%s", member->key,
                 nearest_hint(reader->scratch, &nearest));
    }
    return true;
}

static void finish_ending(Reader *reader, const Json *json, void *record) {
    (void)json;
    Ending *ending = record;
    dialogue_ids_for_lines(reader, ending->epilogue.items, ending->epilogue.count);
}

static const Field ending_fields[] = {
    ID(Ending),
    WHERE(Ending),
    ONE(Ending, title, "Its heading.", .fallback_text = TR_LATER("The End"), .words = WORDS_NAME),
    MANY(Ending, epilogue, "Paragraphs. One with gates is shown only if they hold.", .or_one = true,
         .record = &paragraph_record),
    ONE(Ending, play_on, "Whether the player can go on afterwards, with `story_over` cleared."),
    MAP(Ending, factions,
        "A line for each faction: that of the first `flag:NAME` that is set, or else `hostile` "
        "(below -25), `neutral` or `allied` (from 25). `neutral` stands in for a band that is "
        "missing.",
        .key = "faction_epilogue", .parse = parse_faction_epilogue, .refers = NAME_FACTION,
        .form = "{key: text}"),
};
const Record ending_record = RECORD(Ending, ending_fields, "an ending", .finish = finish_ending);

bool stage_goes_by_its_text(const Stage *stage) {
    return text_after(stage->id, stage->text) != NULL;
}
