#include "story/incident.h"

#include "data/reader.h"

static const char *const cause_names[] = {"",        "customs", "overdue", "wanted",
                                          "damaged", "never",   NULL};
static const char *const range_names[] = {"dangerous", "patrolled", "anywhere", NULL};
static const char *const deed_names[] = {"attack",    "carry_on", "race",   "escort", "leave",
                                         "scan",      "sell",     "buy",    "dues",   "amends",
                                         "give_fuel", "repair",   "prices", NULL};

static const Field answer_fields[] = {
    ID(IncidentAnswer),
    ONE(IncidentAnswer, label, "What the pilot says. The game shows what it costs.",
        .required = true, .words = WORDS_PROSE),
    ONE(IncidentAnswer, reply, "What they say to it.", .words = WORDS_PROSE),
    ONE(IncidentAnswer, deed, "What [comes of it](incidents.md#answers).", .key = "does",
        .choices = deed_names, .fallback = DOES_LEAVE),
    ONE(IncidentAnswer, chance, "Per cent, that it works. If it does not, they attack.", .min = 1,
        .max = 100, .fallback = 100),
    ONE(IncidentAnswer, failure, "What they say then.", .words = WORDS_PROSE),
    ONE(IncidentAnswer, pay, "Credits that it costs.", .min = 0, .max = 1e9),
    ONE(IncidentAnswer, pay_share, "The share of the cargo's worth that it costs, if that is more.",
        .min = 0, .max = 1),
    ONE(IncidentAnswer, give_share, "The share of the cargo that is handed over.", .min = 0,
        .max = 1),
    ONE(IncidentAnswer, rate, "Of `sell` and `buy`: multiplies the base price.", .min = 0,
        .max = 10, .fallback = 1),
    ONE(IncidentAnswer, reward, "Credits that it earns.", .min = 0, .max = 1e9),
    ONE(IncidentAnswer, standing, "Gained with the incident's faction.", .min = -STANDING_LIMIT,
        .max = STANDING_LIMIT),
    GATE_FIELDS(IncidentAnswer),
};
static const Record answer_record = RECORD(IncidentAnswer, answer_fields, "an incident's answer");

static const Field storm_fields[] = {
    ONE(Flares, seconds, "How long it lasts.", .required = true, .min = 1, .max = 60),
    ONE(Flares, damage, "As a flare's.", .min = 0, .max = 1, .fallback = 0.04),
};
static const Record storm_record = RECORD(Flares, storm_fields, "a storm");

static bool has_part(const Incident *incident, IncidentPart part) {
    EACH (const ShipPlan, plan, incident->ships)
        if (plan->part == part) return true;
    return false;
}

static void finish_incident(Reader *reader, const Json *json, void *record) {
    Incident *incident = record;
    if (!incident->name) incident->name = passage_name_from_id(reader, incident->id);
    if (!incident->ships.count && incident->storm.seconds <= 0 && !incident->mines &&
        !incident->spill.commodity)
        reader_error(reader, incident->where,
                     "an incident needs \"ships\", a \"storm\", \"mines\" or a \"spill\"");
    if (incident->bait && !has_part(incident, CAST_LURKER))
        reader_error(reader, where_of(json, "bait"),
                     "\"bait\" needs a ship whose \"part\" is \"lurker\"");
    EACH (const IncidentAnswer, answer, incident->answers)
        if (answer->deed == DOES_BUY && !incident->spill.commodity)
            reader_error(reader, where_of(json, "answers"),
                         "\"%s\" buys the incident's \"goods\", and it has none", answer->id);
}

static const Field incident_fields[] = {
    ID(Incident),
    WHERE(Incident),
    ONE(Incident, name, "As the player sees it. Default: its id.", .words = WORDS_NAME),
    MANY(Incident, speakers, "Who is on the radio; one is picked. Default: the sensors.",
         .or_one = true, .words = WORDS_NAME),
    ONE(Incident, text, "What announces it.", .required = true, .words = WORDS_PROSE),
    ONE(Incident, advice, "One line on what can be done about it without the radio.",
        .words = WORDS_PROSE),
    ONE(Incident, range, "Which systems it happens in.", .key = "where", .choices = range_names),
    ONE(Incident, cause, "What [brings it about](incidents.md#when-one-happens). Default: chance.",
        .choices = cause_names),
    ONE(Incident, weight, "How common it is beside the others.", .min = 0, .max = 1e6,
        .fallback = 1),
    ONE(Incident, least_load, "What the pilot's cargo must be worth.", .min = 0,
        .max = CREDITS_LIMIT),
    ONE(Incident, seconds, "How long the pilot has to answer.", .min = 3, .max = 120,
        .fallback = 15),
    ONE(Incident, faction, "Whose ships they are, and whose standing it moves.",
        .refers = NAME_FACTION),
    ONE(Incident, is_local, "Whether they are those of whoever runs the system, instead.",
        .key = "local"),
    MANY(Incident, ships, "At most eight come.", .most = 16, .record = &incident_ship_record),
    ONE(Incident, threatens, "Whether its callers attack a pilot who runs, or does not answer."),
    ONE(Incident, robs, "Whether they take a beaten pilot's cargo, and spare the ship."),
    ONE(Incident, bait, "Per cent, that its lurkers are there.", .min = 0, .max = 100),
    ONE(Incident, sprung, "Sent when they show themselves.", .words = WORDS_PROSE),
    ONE(Incident, storm, "It breaks when the time is up.", .record = &storm_record),
    ONE(Incident, mines, "How many are laid across the way in.", .min = 0, .max = 60),
    ONE(Incident, spill, "Cargo that is adrift there or, with an answer that buys, for sale.",
        .key = "goods", .record = &loot_cargo_record),
    MAP(Incident, answers, "What the pilot can say.", .most = 6, .record = &answer_record),
    ONE(Incident, reward, "For saving its ward, aiding its ship adrift, or winning its race.",
        .min = 0, .max = 1e9),
    ONE(Incident, standing, "Gained with that ship's faction, too.", .min = 0,
        .max = STANDING_LIMIT),
    ONE(Incident, success, "Sent then.", .words = WORDS_PROSE),
    GATE_FIELDS(Incident),
};
const Record incident_record =
    RECORD(Incident, incident_fields, "an incident", .finish = finish_incident);

bool incident_is_harmful(const Incident *incident) {
    return incident->threatens || incident->bait || incident->storm.seconds > 0 ||
           incident->mines || has_part(incident, CAST_ATTACKER);
}

const IncidentAnswer *incident_answer(const Incident *incident, const char *id) {
    EACH (const IncidentAnswer, answer, incident->answers)
        if (text_equal(answer->id, id)) return answer;
    return NULL;
}
