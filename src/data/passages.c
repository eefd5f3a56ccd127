#include "data/passages.h"

#include "base/phrasebook.h"
#include "data/reader.h"

static ReaderScope *keep(Arena *arena, ReaderScope *scope) {
    if (!scope || scope->kept) return scope ? scope->kept : NULL;
    ReaderScope *copy = scope->kept = arena_copy(arena, scope, sizeof *scope);
    copy->outer = keep(arena, scope->outer);
    if (scope->name && !scope->is_key) copy->name = text_copy(arena, scope->name);
    return copy;
}

static const char *add(Reader *reader, Passage passage) {
    if (reader->passages && passage.text && *passage.text) {
        if (passage.words != WORDS_GAME) passage.scope = keep(reader->arena, reader->scope);
        *LIST_PUSH(reader->scratch, *reader->passages) = passage;
    }
    return passage.text;
}

const char *passage_note(Reader *reader, const Field *field, const char *text, Where where) {
    return add(reader, (Passage){text, field->words, field, .where = where});
}

const char *passage_name(Reader *reader, const char *name, Where where) {
    return add(reader, (Passage){name, WORDS_NAME, .where = where});
}

const char *passage_name_from_id(Reader *reader, const char *id) {
    return passage_name(reader, text_from_id(reader->arena, id),
                        reader->scope ? reader->scope->where : (Where){0});
}

const char *passage_of_game(Reader *reader, const char *key) {
    const char *joint = strchr(key, *CONTEXT_JOINT);
    return add(reader, (Passage){text_copy(reader->arena, joint ? joint + 1 : key), WORDS_GAME,
                                 .key = key});
}

const char *passage_context(Arena *arena, const Passage *passage) {
    if (passage->words != WORDS_PROSE) return NULL;
    Texts names = {0};
    *LIST_PUSH(arena, names) = field_key(passage->field);
    for (const ReaderScope *scope = passage->scope; scope; scope = scope->outer)
        if (scope->name) *LIST_INSERT(arena, names, 0) = scope->name;
    char *context = text_join(arena, names, "/");
    for (char *at = context; *at; at++)
        if ((unsigned char)*at < ' ') *at = ' ';
    return context;
}
