#include "story/job_template.h"

#include "base/language.h"
#include "data/reader.h"

const char *const job_kind_names[] = {"freight", "rush",   "passengers", "bounty",
                                      "escort",  "survey", NULL};

const char USUAL_JOBS[] =
    "{\"freight\": {\"kind\": \"freight\", \"weight\": 3, \"pay\": 60, \"pay_per_unit\": 14,"
    "  \"size\": [3, 60], \"subjects\": [\"Spare parts\", \"Ship's stores\", \"Mail sacks\"],"
    "  \"text\": \"Sealed, signed for, and wanted at {site}.\"},"
    " \"rush\": {\"kind\": \"rush\", \"pay\": 120, \"pay_per_jump\": 130, \"spare_days\": 0,"
    "  \"size\": [0, 0], \"subjects\": [\"Papers\", \"A cold box\", \"One valve\"],"
    "  \"text\": \"It fits in a pocket, and {site} wanted it yesterday.\"},"
    " \"passengers\": {\"kind\": \"passengers\", \"pay\": 60, \"pay_per_unit\": 70, \"size\": [1, "
    "6],"
    "  \"subjects\": [\"Shift workers\", \"Relatives\", \"Students\"],"
    "  \"text\": \"They have their own sandwiches, and people waiting at {site}.\"},"
    " \"bounty\": {\"kind\": \"bounty\", \"pay\": 500, \"pay_per_jump\": 120, \"jumps\": [0, 2],"
    "  \"ship\": {\"name\": \"Wanted ship\"},"
    "  \"text\": \"Last seen in {system}. Crippled or destroyed, it pays the same.\"},"
    " \"escort\": {\"kind\": \"escort\", \"pay\": 350, \"pay_per_jump\": 160,"
    "  \"ship\": {\"name\": \"Nervous trader\", \"outfits\": []}, \"raider\": {\"name\": "
    "\"Raider\"},"
    "  \"text\": \"Its captain expects trouble on the way to {site}, and is usually right.\"},"
    " \"survey\": {\"kind\": \"survey\", \"pay\": 120, \"pay_per_jump\": 100,"
    "  \"text\": \"The charts of {system} are out of date. Fly close, and the instruments do the "
    "rest.\"}}";

static void finish_job(Reader *reader, const Json *json, void *record) {
    static const char *const titles[] = {
        TR_LATER("{subject} to {site}"),        TR_LATER("Rush: {subject} to {site}"),
        TR_LATER("{subject} to {site}"),        TR_LATER("Bounty on {subject}"),
        TR_LATER("Escort {subject} to {site}"), TR_LATER("Survey {subject}")};
    JobTemplate *job = record;
    const bool has_ship = job->kind == JOB_BOUNTY || job->kind == JOB_ESCORT;
    if (!job->title) job->title = passage_of_game(reader, titles[job->kind]);
    if (!json_get(json, "size")) job->size = (Range){1, job->kind == JOB_RUSH ? 1 : 10};
    if (!json_get(json, "jumps")) job->jumps = (Range){1, 3};
    if (has_ship && !json_get(json, "ship"))
        reader_error(reader, job->where, "a job of the kind \"%s\" needs a \"ship\"",
                     job_kind_names[job->kind]);
}

static const Field twist_fields[] = {
    ONE(Twist, incident, "From incidents.json.", .required = true, .refers = NAME_INCIDENT),
    ONE(Twist, chance, "Per cent.", .min = 1, .max = 100, .fallback = 20),
};
static const Record twist_record = RECORD(Twist, twist_fields, "a twist");

static const Field job_fields[] = {
    ID(JobTemplate),
    WHERE(JobTemplate),
    ONE(JobTemplate, kind, "What has to be done.", .required = true, .choices = job_kind_names),
    ONE(JobTemplate, title,
        "With `{subject}`, `{count}`, `{client}`, `{site}` and `{system}`. The default follows the "
        "kind.",
        .words = WORDS_PROSE),
    ONE(JobTemplate, text, "The details, with the same.", .words = WORDS_PROSE),
    MANY(JobTemplate, subjects,
         "What or who is carried; one is picked. A ship's or a planet's name stands in for it.",
         .words = WORDS_NAME),
    MANY(JobTemplate, name_starts,
         "Its `ship` is named by one of these, and then one of `name_ends`.", .words = WORDS_NAME),
    MANY(JobTemplate, name_ends, "See `name_starts`.", .words = WORDS_NAME),
    MANY(JobTemplate, clients,
         "Who is paying; one is picked. Each pays 8% more for every job done for them, up to five.",
         .words = WORDS_NAME),
    MANY(JobTemplate, twists, "What may be waiting in the system that it leads to.", .most = 10,
         .record = &twist_record),
    MANY(JobTemplate, finds, "Of a survey: events, of which it turns up one.",
         .refers = NAME_ENCOUNTER),
    ONE(JobTemplate, ship_cost, "It is offered only to a pilot whose ship costs this much."),
    ONE(JobTemplate, weight, "How common it is beside the others.", .min = 0, .max = 1e6,
        .fallback = 1),
    ONE(JobTemplate, pay, "Whatever the distance.", .min = 0, .max = 1e9),
    ONE(JobTemplate, pay_per_jump, "Added for each jump.", .min = 0, .max = 1e9),
    ONE(JobTemplate, pay_per_unit, "Added for each unit or passenger, for each jump.", .min = 0,
        .max = 1e6),
    ONE(JobTemplate, size, "Units or passengers. Offers lean toward what the pilot can carry."),
    ONE(JobTemplate, jumps, "How far it goes. Default: 1 to 3."),
    ONE(JobTemplate, spare_days, "Allowed on top of what the trip takes.", .min = 0, .max = 1e6,
        .fallback = 6),
    ONE(JobTemplate, faction, "Whose standing it moves. Default: the port's.",
        .refers = NAME_FACTION),
    ONE(JobTemplate, standing, "Gained by doing it, and lost by failing.", .min = 0,
        .max = STANDING_LIMIT),
    ONE(JobTemplate, ship, "Of a bounty, the quarry. Of an escort, the ship to guard.",
        .record = &job_ship_record),
    ONE(JobTemplate, raider, "Of an escort: who waits at the far end.", .record = &job_ship_record),
    GATE_FIELDS(JobTemplate),
};
const Record job_template_record = RECORD(JobTemplate, job_fields, "a job", .finish = finish_job);
