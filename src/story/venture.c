#include "story/venture.h"

#include "data/reader.h"

static const Field stage_fields[] = {
    ONE(VentureStage, name, "Such as `Air`.", .required = true, .words = WORDS_NAME),
    ONE(VentureStage, next, "What it would take to reach the next stage, for the company's page.",
        .words = WORDS_PROSE),
    ONE(VentureStage, income, "A day, while it has stores and is not threatened.", .min = 0,
        .max = 1e9),
    GATE_FIELDS(VentureStage),
};
static const Record stage_record = RECORD(VentureStage, stage_fields, "a venture's stage");

static const Field venture_fields[] = {
    ID(Venture),
    WHERE(Venture),
    ONE(Venture, site, "Which has a market.", .required = true, .parse = parse_link,
        .form = "SYSTEM/SITE"),
    MANY(Venture, stages, "It is at the last whose gates hold, and is the pilot's once any does.",
         .required = true, .most = 20, .record = &stage_record),
    MAP(Venture, needs,
        "Units a day, once it earns. What is sold at its market goes into its stores.",
        .record = &rate_record, .refers = NAME_COMMODITY),
    MANY(Venture, threats, "One of these waits there for the pilot, now and then.", .or_one = true,
         .most = 20, .refers = NAME_INCIDENT),
    ONE(Venture, threat_days, "Between threats, on average.", .min = 20, .max = 1e5,
        .fallback = 400),
};
const Record venture_record = RECORD(Venture, venture_fields, "a venture");

static void finish_captain(Reader *reader, const Json *json, void *record) {
    (void)json;
    Captain *captain = record;
    if (!captain->name) captain->name = passage_name_from_id(reader, captain->id);
}

static const Field captain_fields[] = {
    ID(Captain),
    WHERE(Captain),
    ONE(Captain, name, "Default: their id.", .words = WORDS_NAME),
    ONE(Captain, description, "Shown on the company's page.", .words = WORDS_PROSE),
    ONE(Captain, share, "Of each profit, which they keep.", .min = 0, .max = 1, .fallback = 0.5),
    ONE(Captain, pace, "At 2, a trip takes them half the usual time.", .min = 0.25, .max = 4,
        .fallback = 1),
    ONE(Captain, caution, "The share of robberies that they get away from.", .min = 0, .max = 1,
        .fallback = 0.3),
    GATE_FIELDS(Captain),
};
const Record captain_record =
    RECORD(Captain, captain_fields, "a captain", .finish = finish_captain);
