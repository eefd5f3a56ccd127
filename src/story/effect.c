#include "story/effect.h"

#include <string.h>

#include "data/reader.h"

#define ROW(name, ...) [EFFECT_##name] = {__VA_ARGS__},
static const Grammar grammars[] = {EFFECT_KINDS(ROW)};

const Notation effect_notation = {"action", grammars, COUNT_OF(grammars)};

bool parse_effect(Reader *reader, const Json *json, void *effect) {
    Phrase phrase = {0};
    if (!reader_expect(reader, json, JSON_TEXT) ||
        !phrase_parse(reader, &effect_notation, json->text, json->where, &phrase))
        return false;
    const EffectKind kind = (EffectKind)phrase.word;
    if (kind == EFFECT_SET_EXCLUSIVE_FLAG && !strchr(phrase.id, ':'))
        return reader_error(reader, json->where, "\"%s\" must have the form %s", json->text,
                            grammars[kind].form);
    if (kind == EFFECT_TAKE_LOAN && !phrase.amount)
        reader_refer(reader, REFERS_TO_LOAN, "loan", json->where);
    if (kind == EFFECT_HIRE_ESCORT) reader_refer(reader, REFERS_TO_HIRE, phrase.id, json->where);
    *(Effect *)effect = (Effect){kind, phrase.id, phrase.amount, json->where};
    return true;
}

Effects effects_joined(Arena *arena, Effects first, Effects second) {
    LIST_UNSHARE(arena, first);
    EACH (const Effect, effect, second) *LIST_PUSH(arena, first) = *effect;
    return first;
}

bool effects_include(Effects effects, EffectKind kind) {
    EACH (const Effect, effect, effects)
        if (effect->kind == kind) return true;
    return false;
}
