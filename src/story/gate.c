#include "story/gate.h"

#include "base/random.h"

#include "data/reader.h"

const char GATE_DOC[] = "A gate.";

static const Grammar grammars[] = {
    [CONDITION_FLAG] = {"flag", "flag:NAME", "The flag is set.", .name = PART_REQUIRED},
    [CONDITION_ITEM] = {"item", "item:ID[:N]", "The pilot has N of the item (1).", PART_REQUIRED,
                        PART_OPTIONAL, NAME_ITEM, .max = COUNT_LIMIT, .fallback = 1},
    [CONDITION_CARGO] = {"cargo", "cargo:ID[:N]", "The hold has N of the commodity (1).",
                         PART_REQUIRED, PART_OPTIONAL, NAME_COMMODITY, .max = COUNT_LIMIT,
                         .fallback = 1},
    [CONDITION_CREDITS] = {"credits", "credits:N", "The pilot has N credits.",
                           .amount = PART_REQUIRED, .max = CREDITS_LIMIT},
    [CONDITION_STANDING] = {"rep", "rep:FACTION:N", "Standing with the faction is N.",
                            PART_REQUIRED, PART_REQUIRED, NAME_FACTION, .min = -COUNT_LIMIT,
                            .max = COUNT_LIMIT},
    [CONDITION_SHIP] = {"ship", "ship[:TYPE]", "The pilot flies a ship, or one of that type.",
                        PART_OPTIONAL, .refers = NAME_SHIP_TYPE},
    [CONDITION_MISSION] = {"mission", "mission:ID", "The mission is active.", PART_REQUIRED,
                           .refers = NAME_MISSION},
    [CONDITION_DONE] = {"done", "done:ID", "The mission was finished.", PART_REQUIRED,
                        .refers = NAME_MISSION},
    [CONDITION_IN] = {"in", "in:SYSTEM", "The pilot is in that system.", PART_REQUIRED,
                      .refers = NAME_SYSTEM},
    [CONDITION_DAY] = {"day", "day:N", "It is day N. A game starts on day 1.",
                       .amount = PART_REQUIRED, .max = COUNT_LIMIT},
    [CONDITION_COUNT] = {"count", "count:NAME:N", "The story's counter has reached N.",
                         PART_REQUIRED, PART_REQUIRED, .min = -CREDITS_LIMIT, .max = CREDITS_LIMIT},
    [CONDITION_ESCORT] = {"escort", "escort:PILOT", "That pilot is hired.", PART_REQUIRED,
                          .refers = NAME_PILOT},
    [CONDITION_ARMED] = {"armed", "armed", "The pilot's ship has a weapon installed.",
                         .name = PART_NONE},
    [CONDITION_AT] = {"at", "at:SYSTEM/SITE[/INTERIOR]", "The pilot is on foot there.",
                      PART_REQUIRED, .refers = REFERS_TO_PLACE},
    [CONDITION_PASSENGER] = {"passenger", "passenger[:ID]",
                             "One of the story's passengers is aboard, or that one.", PART_OPTIONAL,
                             .refers = NAME_PASSENGER},
    [CONDITION_BERTHS] = {"berths", "berths:N", "N berths are free.", .amount = PART_REQUIRED,
                          .max = COUNT_LIMIT},
    [CONDITION_DEBT] = {"debt", "debt:N", "The pilot owes N credits.", .amount = PART_REQUIRED,
                        .max = CREDITS_LIMIT},
    [CONDITION_JOBS] = {"jobs", "jobs:N", "The pilot has done N jobs from the boards.",
                        .amount = PART_REQUIRED, .max = COUNT_LIMIT},
    [CONDITION_STOCK] = {"stock", "stock:SYSTEM/SITE/COMMODITY:N", "That market has N units.",
                         PART_REQUIRED, PART_REQUIRED, REFERS_TO_STALL, .max = COUNT_LIMIT},
    [CONDITION_PRICE] = {"price", "price:SYSTEM/SITE/COMMODITY:N", "That market asks N credits.",
                         PART_REQUIRED, PART_REQUIRED, REFERS_TO_STALL, .max = CREDITS_LIMIT},
    [CONDITION_SOLD] = {"sold", "sold:SYSTEM/SITE/COMMODITY:N",
                        "The pilot has sold N more units there than they have bought.",
                        PART_REQUIRED, PART_REQUIRED, REFERS_TO_STALL, .max = COUNT_LIMIT},
    [CONDITION_NEWS] = {"news", "news:ID", "It is happening somewhere.", PART_REQUIRED,
                        .refers = NAME_NEWS},
};

const Language condition_language = {"condition", grammars, COUNT_OF(grammars)};

int64_t condition_least(const Condition *condition) {
    return grammars[condition->kind].amount == PART_NONE ? 1 : condition->amount;
}

// Reads `json` as if it began with `prefix`.
static bool parse_prefixed(Reader *reader, const Json *json, const char *prefix,
                           Condition *condition) {
    if (!reader_expect(reader, json, JSON_TEXT)) return false;
    const char *text = text_format(reader->scratch, "%s%s", prefix, json->text);
    const bool negated = text[0] == '!';
    Phrase phrase = {0};
    if (!phrase_parse(reader, &condition_language, text + negated, json->where, &phrase))
        return false;
    if (phrase.word == CONDITION_ESCORT)
        reader_refer(reader, REFERS_TO_HIRE, phrase.id, json->where);
    *condition =
        (Condition){(ConditionKind)phrase.word, negated, phrase.id, phrase.amount, json->where};
    return true;
}

bool parse_condition(Reader *reader, const Json *json, void *condition) {
    return parse_prefixed(reader, json, "", condition);
}

bool parse_flag_set(Reader *reader, const Json *json, void *condition) {
    return parse_prefixed(reader, json, "flag:", condition);
}

bool parse_flag_clear(Reader *reader, const Json *json, void *condition) {
    return parse_prefixed(reader, json, "!flag:", condition);
}

bool parse_standing_from(Reader *reader, const Json *json, void *condition) {
    return parse_prefixed(reader, json, "rep:", condition);
}

bool parse_standing_below(Reader *reader, const Json *json, void *condition) {
    return parse_prefixed(reader, json, "!rep:", condition);
}

static uint64_t conditions_hash(Conditions conditions) {
    uint64_t sum = 0;
    EACH (const Condition, condition, conditions) {
        uint64_t hash = hash_number(condition->negated, (uint64_t)condition_least(condition));
        hash = hash_text(hash, condition_language.grammars[condition->kind].word);
        sum += hash_text(hash, condition->id);
    }
    return sum;
}

uint64_t gate_hash(const Gate *gate) {
    return hash_number(conditions_hash(gate->all), conditions_hash(gate->any));
}
