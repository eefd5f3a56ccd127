#include "story/markup.h"

#include <string.h>

enum { DEEPEST = 8 }; // braces within braces

static const char *const openings[MARKUP_KIND_COUNT] = {[MARKUP_ANY] = "{any:",
                                                        [MARKUP_TURN] = "{turn:",
                                                        [MARKUP_IF] = "{if:",
                                                        [MARKUP_PLURAL] = "{plural:",
                                                        [MARKUP_EMPHASIS] = "{em:"};

// The next of `stops` that is in no inner braces, or NULL.
static const char *next_stop(const char *text, const char *stops) {
    for (int depth = 0; *text && depth < DEEPEST; text++) {
        if (!depth && strchr(stops, *text)) return text;
        depth += (*text == '{') - (*text == '}');
    }
    return NULL;
}

static Markup read_at(Arena *arena, const char *start, MarkupKind kind) {
    const char *at = text_after(start, openings[kind]);
    const char *close = at ? next_stop(at, "}") : NULL;
    if (!close) return (Markup){0};
    Markup markup = {kind, start, close + 1};
    while (at <= close) {
        const char *stop = kind == MARKUP_EMPHASIS ? close : next_stop(at, "|}");
        *LIST_PUSH(arena, markup.parts) = text_slice(arena, at, stop);
        at = stop + 1;
    }
    if (kind != MARKUP_EMPHASIS && markup.parts.count < 2) return (Markup){0};
    if (kind == MARKUP_IF || kind == MARKUP_PLURAL) {
        markup.subject = markup.parts.items[0];
        LIST_REMOVE(markup.parts, markup.parts.items);
    }
    return markup;
}

Markup markup_first(Arena *arena, const char *text) {
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        for (MarkupKind kind = MARKUP_ANY; kind < MARKUP_KIND_COUNT; kind++) {
            const Markup markup = read_at(arena, open, kind);
            if (markup.kind) return markup;
        }
    }
    return (Markup){0};
}

bool markup_takes_turns(const char *text) {
    return strstr(text, openings[MARKUP_ANY]) || strstr(text, openings[MARKUP_TURN]);
}
