#include "story/names.h"

#include "data/reader.h"

bool parse_link(Reader *reader, const Json *json, void *link) {
    if (!reader_expect(reader, json, JSON_TEXT)) return false;
    *(Link *)link = (Link){text_copy(reader->arena, json->text), json->where};
    return true;
}

#define TALLY_RECORD(record, name, low, high)                                                      \
    static const Field record##_fields[] = {                                                       \
        ID(Tally), ONE(Tally, amount, "", .required = true, .min = (low), .max = (high))};         \
    const Record record = RECORD(Tally, record##_fields, name, .shorthand = "amount")

TALLY_RECORD(count_record, "a count", 0, COUNT_LIMIT);
TALLY_RECORD(standing_record, "a standing", -2 * STANDING_LIMIT, 2 * STANDING_LIMIT);
TALLY_RECORD(price_record, "a price", 0, CREDITS_LIMIT);

static const Field rate_fields[] = {ID(Rate),
                                    ONE(Rate, amount, "", .required = true, .min = 0, .max = 1000)};
const Record rate_record = RECORD(Rate, rate_fields, "a rate", .shorthand = "amount");

Tally *tally_find(Tallies tallies, const char *id) {
    EACH (Tally, tally, tallies)
        if (text_equal(tally->id, id)) return tally;
    return NULL;
}

int64_t tally_get(Tallies tallies, const char *id) {
    const Tally *tally = tally_find(tallies, id);
    return tally ? tally->amount : 0;
}

void tally_set(Arena *arena, Tallies *tallies, const char *id, int64_t amount) {
    Tally *tally = tally_find(*tallies, id);
    if (tally && !amount)
        LIST_REMOVE(*tallies, tally);
    else if (tally)
        tally->amount = amount;
    else if (amount)
        *LIST_PUSH(arena, *tallies) = (Tally){id, amount};
}

void tally_add(Arena *arena, Tallies *tallies, const char *id, int64_t change) {
    tally_set(arena, tallies, id, tally_get(*tallies, id) + change);
}
