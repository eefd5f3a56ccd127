#include "story/gate.h"

#include "base/random.h"

#include "data/reader.h"
#include "story/dialogue.h"

const char GATE_DOC[] = "A gate.";

#define ROW(name, ...) [CONDITION_##name] = {__VA_ARGS__},
static const Grammar grammars[] = {CONDITION_KINDS(ROW)};

const Notation condition_notation = {"condition", grammars, COUNT_OF(grammars)};

int64_t condition_least(const Condition *condition) {
    if (condition->kind == CONDITION_CHANCE) return DIE_FACES - condition->amount;
    return grammars[condition->kind].amount == PART_NONE ? 1 : condition->amount;
}

bool gate_is_empty(const Gate *gate) {
    return !gate->all.count && !gate->any.count;
}

// Reads `json` as if it began with `prefix`.
static bool parse_prefixed(Reader *reader, const Json *json, const char *prefix,
                           Condition *condition) {
    if (!reader_expect(reader, json, JSON_TEXT)) return false;
    const char *text = text_format(reader->scratch, "%s%s", prefix, json->text);
    const bool negated = text[0] == '!';
    Phrase phrase = {0};
    if (!phrase_parse(reader, &condition_notation, text + negated, json->where, &phrase))
        return false;
    if (phrase.word == CONDITION_ESCORT)
        reader_refer(reader, REFERS_TO_HIRE, phrase.id, json->where);
    if (phrase.word == CONDITION_CHANCE && !phrase.id) phrase.id = reader_owner(reader);
    if (phrase.word == CONDITION_VISITS && !reader_is_inside(reader, &dialogue_record))
        return reader_error(reader, json->where,
                            "\"visits\" counts the nodes of a \"dialogue_tree\", and works only "
                            "inside one; elsewhere, use a counter");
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
        hash = hash_text(hash, condition_notation.grammars[condition->kind].word);
        sum += hash_text(hash, condition->id);
    }
    return sum;
}

uint64_t gate_hash(const Gate *gate) {
    return hash_number(conditions_hash(gate->all), conditions_hash(gate->any));
}
