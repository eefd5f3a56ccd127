#include "story/reply.h"

#include "data/reader.h"
#include "story/derived_ids.h"
#include "story/dialogue_ids.h"

enum { MOST_REPLIES_WITHIN = 100 };

// clang-format off
#define SEQUEL_FIELDS(Type) \
    MANY(Type, answer, "Said in turn, after the actions.", .or_one = true, .is_prose = true, \
         .record = &speech_record), \
    MANY(Type, replies, "The replies to the answer.", .key = "options", .most = MOST_REPLIES_WITHIN, \
         .record = &option_record), \
    ONE(Type, next, "The node that follows. With none, the conversation closes after the answer."), \
    ONE(Type, stays, "Whether the answer is followed by the same replies as before, or by those of " \
        "`next`, without that node's words and actions.", .key = "stay")
// clang-format on

static void check_sequel(Reader *reader, const Json *json) {
    const bool has_replies = json_get(json, "options") != NULL;
    const Json *stay = json_get(json, "stay");
    const bool stays = stay && stay->kind == JSON_BOOL && stay->truth;
    if (has_replies && (stays || json_get(json, "next")))
        reader_error(reader, where_of(json, "options"),
                     "these \"options\" are what follows, so put \"%s\" on each of them",
                     stays ? "stay" : "next");
    else if ((has_replies || stays) && !json_get(json, "answer") && !json_get(json, "chance"))
        reader_error(reader, json->where, "\"%s\" needs an \"answer\" to go with it",
                     stays ? "stay" : "options");
}

static void finish_outcome(Reader *reader, const Json *json, void *record) {
    ((Outcome *)record)->next_at = where_of(json, "next");
    if (json_get(json, "options")) check_sequel(reader, json);
}

static const Field outcome_fields[] = {
    WHERE(Outcome),
    EFFECTS(Outcome, effects, "Run after the option's own.", .key = "actions"),
    SEQUEL_FIELDS(Outcome),
};
static const Record outcome_record =
    RECORD(Outcome, outcome_fields, "an outcome", .shorthand = "answer", .finish = finish_outcome);

static void finish_option(Reader *reader, const Json *json, void *record) {
    ((Option *)record)->next_at = where_of(json, "next");
    check_sequel(reader, json);
    static const char *const sides[] = {"success", "failure", "retry"};
    for (int i = 0; i < COUNT_OF(sides) && !json_get(json, "chance"); i++)
        if (json_get(json, sides[i]))
            reader_error(reader, where_of(json, sides[i]),
                         "\"%s\" needs a \"chance\", as a percentage", sides[i]);
    if (json_get(json, "chance") && json_get(json, "options"))
        reader_error(reader, where_of(json, "options"),
                     "in a check, put \"options\" inside \"success\" or \"failure\"");
}

static const Field option_fields[] = {
    WHERE(Option),
    ONE(Option, label, "What the pilot says.", .required = true, .words = WORDS_PROSE),
    EFFECTS(Option, effects,
            "Run in order, all or none. If one would be refused, the option is dimmed.",
            .key = "actions"),
    EFFECTS(Option, effects, "The same as `actions`.", .key = "action"),
    SEQUEL_FIELDS(Option),
    ONE(Option, once, "Whether it is gone, once it has been chosen."),
    ONE(Option, odds, "Makes it a [check](conversations.md#chance), which shows this percentage.",
        .key = "chance", .min = 1, .max = DIE_FACES - 1),
    ONE(Option, success, "What comes of passing the check.", .record = &outcome_record),
    ONE(Option, failure, "What comes of failing it.", .record = &outcome_record),
    ONE(Option, retry, "Whether the check can be tried again after failing, with a new roll."),
    DERIVED_ID_FIELD(
        Option,
        "Its [id](stories.md#ids). Default: its `next`, its first action, or its first words."),
    GATE_FIELDS(Option),
};
static Texts list_reply_ids(Reader *reader, const Json *list) {
    Replies replies = {0};
    JSON_EACH (item, list)
        read_record(reader, &option_record, item, LIST_PUSH(reader->arena, replies));
    dialogue_ids_for_replies(reader, replies.items, replies.count);
    Texts ids = {0};
    EACH (const Option, reply, replies) *LIST_PUSH(reader->arena, ids) = reply->id;
    return ids;
}

const Record option_record = RECORD(Option, option_fields, "an option", .shorthand = "label",
                                    .list_ids = list_reply_ids, .finish = finish_option);

static const Field greeting_reply_fields[] = {
    WHERE(Option),
    ONE(Option, label, "What the pilot says.", .required = true, .words = WORDS_PROSE),
    DERIVED_ID_FIELD(Option, "Its [id](stories.md#ids). Default: its first words."),
};
const Record greeting_reply_record = RECORD(Option, greeting_reply_fields, "a reply to a greeting",
                                            .shorthand = "label", .list_ids = list_reply_ids);

// The list may be shared with the other side of a check.
static void require(Arena *arena, Option *reply, Condition condition) {
    LIST_UNSHARE(arena, reply->gate.all);
    condition.where = reply->where;
    *LIST_PUSH(arena, reply->gate.all) = condition;
}

static void add_effect(Arena *arena, Option *reply, EffectKind kind, const char *id) {
    Effect effect = {kind, id, .where = reply->where};
    reply->effects = effects_joined(arena, reply->effects, (Effects){&effect, 1, 1});
}

static Speeches own_copy(Arena *arena, Speeches speeches) {
    LIST_UNSHARE(arena, speeches);
    EACH (Speech, speech, speeches) LIST_UNSHARE(arena, speech->lines);
    return speeches;
}

static Option side_of_check(Arena *arena, Option reply, bool is_success, const char *roll) {
    const Outcome side = is_success ? reply.success : reply.failure;
    reply.is_success = is_success;
    if (side.where.file) reply.where = side.where;
    require(arena, &reply, (Condition){CONDITION_CHANCE, !is_success, roll, reply.odds});
    reply.effects = effects_joined(arena, reply.effects, side.effects);
    reply.answer = side.answer.count ? side.answer : own_copy(arena, reply.answer);
    if (side.next || side.replies.count || side.stays) {
        reply.next = side.next;
        reply.next_at = side.next_at;
        reply.replies = side.replies;
        reply.stays = side.stays;
    }
    if (reply.retry && !is_success) add_effect(arena, &reply, EFFECT_REROLL, roll);
    return reply;
}

// A flag keeps the count, so that the solver can tell what is lost by choosing it.
static void allow_once(Arena *arena, Option *reply, const char *name) {
    const char *flag = text_format(arena, "once/%s", name);
    require(arena, reply, (Condition){CONDITION_FLAG, true, flag});
    if (reply->is_success || !reply->retry) add_effect(arena, reply, EFFECT_SET_FLAG, flag);
}

void replies_settle(Reader *reader, Replies *replies, const char *key) {
    Arena *arena = reader->arena;
    dialogue_ids_for_replies(reader, replies->items, replies->count);
    for (int i = 0; i < replies->count; i++) {
        const Option written = replies->items[i];
        if (!written.once && !written.odds) continue;
        const char *name = text_format(arena, "%s/%s", key, written.id);
        if (written.odds) {
            replies->items[i] = side_of_check(arena, written, true, name);
            allow_once(arena, &replies->items[i], name);
            i++;
            const Option failure = side_of_check(arena, written, false, name);
            *LIST_INSERT(arena, *replies, i) = failure;
        }
        allow_once(arena, &replies->items[i], name);
    }
}

const Option *reply_other_side(const Option *reply) {
    if (!reply->odds) return NULL;
    return reply->is_success ? reply + 1 : reply - 1;
}
