#include "base/language.h"

#include <string.h>

const char *language_text(const char *english) {
    return english;
}

const char *language_plural(const char *one, const char *many, int64_t count) {
    return count == 1 ? one : many;
}

// The argument that the placeholder at `brace` names, or NULL.
static const Argument *argument_at(const char *brace, const Argument *arguments) {
    for (const Argument *argument = arguments; argument->name; argument++) {
        const char *end = text_after(brace + 1, argument->name);
        if (end && *end == '}') return argument;
    }
    return NULL;
}

const char *language_fill(Arena *arena, const char *pattern, const Argument *arguments) {
    Texts parts = {0};
    const char *rest = pattern;
    for (const char *brace = pattern; (brace = strchr(brace, '{')); brace++) {
        const Argument *argument = argument_at(brace, arguments);
        if (!argument) continue;
        *LIST_PUSH(arena, parts) = text_slice(arena, rest, brace);
        *LIST_PUSH(arena, parts) =
            argument->text ? argument->text : text_grouped(arena, argument->number);
        rest = strchr(brace, '}') + 1;
    }
    *LIST_PUSH(arena, parts) = rest;
    return text_join(arena, parts, "");
}
