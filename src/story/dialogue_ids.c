#include "story/dialogue_ids.h"

#include <inttypes.h>

#include "base/random.h"
#include "story/derived_ids.h"

// Without its amount, since prices and rewards are tuned more often than they are replaced.
static const char *action_trait(Arena *arena, Effects effects, int nth) {
    if (nth >= effects.count) return NULL;
    const Effect *effect = &effects.items[nth];
    const char *word = effect_notation.grammars[effect->kind].word;
    if (!effect->id) return word;
    return derived_id_name(arena, text_format(arena, "%s:%s", word, effect->id));
}

static const char *condition_trait(Arena *arena, const Gate *gate, int nth) {
    if (nth >= gate->all.count + gate->any.count) return NULL;
    const Condition *condition =
        nth < gate->all.count ? &gate->all.items[nth] : &gate->any.items[nth - gate->all.count];
    const char *word = condition_notation.grammars[condition->kind].word;
    const char *id = condition->kind == CONDITION_CHANCE ? NULL : condition->id;
    const char *trait = text_format(arena, "%s%s%s%s", condition->negated ? "!" : "", word,
                                    id ? ":" : "", text_or(id, ""));
    const int64_t least =
        condition->kind == CONDITION_CHANCE ? condition->amount : condition_least(condition);
    if (least != 1) trait = text_format(arena, "%s:%" PRId64, trait, least);
    return derived_id_name(arena, trait);
}

typedef enum {
    REPLY_STEM,
    REPLY_FIRST_ACTION,
    REPLY_FIRST_CONDITION,
    REPLY_SECOND_ACTION,
    REPLY_SECOND_CONDITION,
    REPLY_WORDS,
    REPLY_DIGEST,
    REPLY_TRAIT_COUNT
} ReplyTrait;

static const char *reply_stem(Arena *arena, const Option *reply) {
    const char *stem = derived_id_name(arena, reply->next);
    if (!stem) stem = action_trait(arena, reply->effects, 0);
    if (!stem) stem = derived_id_words(arena, reply->label);
    return text_or(stem, "reply");
}

static uint64_t reply_hash(const Option *reply) {
    uint64_t hash = hash_text(hash_text(gate_hash(&reply->gate), reply->label), reply->next);
    EACH (const Effect, effect, reply->effects) {
        hash = hash_text(hash, effect_notation.grammars[effect->kind].word);
        hash = hash_number(hash_text(hash, effect->id), (uint64_t)effect->amount);
    }
    return hash;
}

static const char *reply_trait(Arena *arena, const void *item, int nth) {
    const Option *reply = item;
    switch ((ReplyTrait)nth) {
    case REPLY_STEM: return reply_stem(arena, reply);
    case REPLY_FIRST_ACTION: return action_trait(arena, reply->effects, 0);
    case REPLY_FIRST_CONDITION: return condition_trait(arena, &reply->gate, 0);
    case REPLY_SECOND_ACTION: return action_trait(arena, reply->effects, 1);
    case REPLY_SECOND_CONDITION: return condition_trait(arena, &reply->gate, 1);
    case REPLY_WORDS: return derived_id_words(arena, reply->label);
    case REPLY_DIGEST: return derived_id_digest(arena, reply_hash(reply));
    case REPLY_TRAIT_COUNT: break;
    }
    return NULL;
}

typedef enum {
    LINE_STEM,
    LINE_SECOND_CONDITION,
    LINE_THIRD_CONDITION,
    LINE_WORDS,
    LINE_DIGEST,
    LINE_TRAIT_COUNT
} LineTrait;

static uint64_t line_hash(const Line *line) {
    return hash_text(gate_hash(&line->gate), line->text);
}

static const char *line_trait(Arena *arena, const void *item, int nth) {
    const Line *line = item;
    switch ((LineTrait)nth) {
    case LINE_STEM: return text_or(condition_trait(arena, &line->gate, 0), "text");
    case LINE_SECOND_CONDITION: return condition_trait(arena, &line->gate, 1);
    case LINE_THIRD_CONDITION: return condition_trait(arena, &line->gate, 2);
    case LINE_WORDS: return derived_id_words(arena, line->text);
    case LINE_DIGEST: return derived_id_digest(arena, line_hash(line));
    case LINE_TRAIT_COUNT: break;
    }
    return NULL;
}

typedef enum { SPEECH_STEM, SPEECH_WORDS, SPEECH_DIGEST, SPEECH_TRAIT_COUNT } SpeechTrait;

static uint64_t speech_hash(const Speech *speech) {
    uint64_t hash = hash_text(0, speech->speaker);
    EACH (const Line, line, speech->lines) hash = hash_number(hash, line_hash(line));
    return hash;
}

static const char *speech_trait(Arena *arena, const void *item, int nth) {
    const Speech *speech = item;
    const char *text = speech->lines.count ? speech->lines.items[0].text : NULL;
    switch ((SpeechTrait)nth) {
    case SPEECH_STEM: return text_or(derived_id_words(arena, speech->speaker), "narration");
    case SPEECH_WORDS: return derived_id_words(arena, text);
    case SPEECH_DIGEST: return derived_id_digest(arena, speech_hash(speech));
    case SPEECH_TRAIT_COUNT: break;
    }
    return NULL;
}

void dialogue_ids_for_replies(Reader *reader, Option *replies, int count) {
    static const DerivedIdRule rule = DERIVED_ID_RULE(Option, REPLY_TRAIT_COUNT, reply_trait);
    derived_ids_assign(reader, &rule, replies, count);
}

void dialogue_ids_for_lines(Reader *reader, Line *lines, int count) {
    static const DerivedIdRule rule = DERIVED_ID_RULE(Line, LINE_TRAIT_COUNT, line_trait);
    derived_ids_assign(reader, &rule, lines, count);
}

void dialogue_ids_for_speeches(Reader *reader, Speech *speeches, int count) {
    static const DerivedIdRule rule = DERIVED_ID_RULE(Speech, SPEECH_TRAIT_COUNT, speech_trait);
    derived_ids_assign(reader, &rule, speeches, count);
}
