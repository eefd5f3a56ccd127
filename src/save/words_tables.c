// What a save holds of messages and of what has been said: their kinds and ids. Format 1 held the
// words themselves. Those are read as the verbatim kinds, and so keep their wording.
#include "save/tables.h"
#include "world/state/world.h"

#define SAVED_NAME(name, saved) saved,

static const char *const gossip_kinds[] = {"none", "verbatim", "news", "prices", NULL};
static const char *const answer_kinds[] = {STOCK_ANSWER_KINDS(SAVED_NAME) NULL};
static const char *const message_kinds[] = {MESSAGE_KINDS(SAVED_NAME) NULL};
static const char *const outcomes[] = {JOB_OUTCOMES(SAVED_NAME) NULL};

SPARSE_TABLE(number, Tally, "a number", MAYBE(Tally, id),
             ONE(Tally, amount, "", .min = -1e18, .max = 1e18));

static void finish_gossip(Reader *reader, const Json *json, void *record) {
    (void)reader, (void)json;
    Gossip *gossip = record;
    if (gossip->text) gossip->kind = GOSSIP_VERBATIM;
}

static const Field gossip_fields[] = {
    KIND(Gossip, kind, gossip_kinds),
    MAYBE(Gossip, text),
    MAYBE(Gossip, market),
    MAYBE(Gossip, news),
    SOME(Gossip, starts, COUNT_LIMIT),
    SOME(Gossip, ends, COUNT_LIMIT),
    MAYBE_PART(Gossip, dearest, number),
    MAYBE_PART(Gossip, cheapest, number),
};
const Record gossip_record = RECORD(Gossip, gossip_fields, "some gossip", .shorthand = "text",
                                    .is_sparse = true, .finish = finish_gossip);

static void finish_answer(Reader *reader, const Json *json, void *record) {
    (void)reader, (void)json;
    StockAnswer *answer = record;
    if (answer->text) answer->kind = ANSWER_VERBATIM;
}

static const Field answer_fields[] = {
    KIND(StockAnswer, kind, answer_kinds),
    MAYBE(StockAnswer, text),
    SOME(StockAnswer, toll, CREDITS_LIMIT),
    MAYBE_PART(StockAnswer, gossip, gossip_record),
    MAYBE(StockAnswer, ship),
    SOME(StockAnswer, compass_point, COMPASS_POINTS - 1),
    SOME(StockAnswer, rumour, COUNT_LIMIT),
    MAYBE(StockAnswer, faction),
};
const Record stock_answer_record =
    RECORD(StockAnswer, answer_fields, "an answer", .shorthand = "text", .is_sparse = true,
           .finish = finish_answer);

SPARSE_TABLE(place, Place, "a place", MAYBE(Place, system), MAYBE(Place, site),
             MAYBE(Place, interior));
// Only what its title and its failure say.
SPARSE_TABLE(failed_job, Job, "a job", MAYBE(Job, id), KIND(Job, kind, job_kind_names),
             MAYBE(Job, system), MAYBE(Job, spot), SOME(Job, pick, COUNT_LIMIT),
             SOME(Job, count, COUNT_LIMIT), SOME(Job, due_day, COUNT_LIMIT));

static const Field message_fields[] = {
    KIND(Message, kind, message_kinds),
    MAYBE(Message, id),
    MAYBE(Message, stage),
    MAYBE(Message, stage_goal),
    MAYBE_PART(Message, place, place),
    MAYBE(Message, speaker),
    SOME(Message, toll, CREDITS_LIMIT),
    SOME(Message, nth, COUNT_LIMIT),
    MAYBE_PART(Message, job, failed_job),
    KIND(Message, outcome, outcomes),
    ONE(Message, words.sender, "", .key = "sender"),
    ONE(Message, words.subject, "", .key = "subject"),
    ONE(Message, words.text, "", .key = "text"),
    MANY(Message, numbers, "", .record = &number),
    MAYBE_PART(Message, gossip, gossip_record),
};
const Record message_record = RECORD(Message, message_fields, "a message", .is_sparse = true);
