#include "story/pseudo_language.h"

#include "story/markup.h"

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
static const char ACCENTED[] = "àḃçďéḟĝĥíĵķĺṁñöṗǫřšţüṽŵẋýžÀḂÇĎÉḞĜĤÍĴĶĹṀÑÖṖǪŘŠŢÜṼŴẊÝŽ";

static const char *accented(Arena *arena, const char *letter) {
    const char *at = ACCENTED;
    for (const char *plain = LETTERS; plain < letter; plain++) at = text_next(at);
    return text_slice(arena, at, text_next(at));
}

// Two letters in five are doubled, and what a space would have added is made up by the next.
static void add_plain(Arena *arena, Texts *parts, const char *text, const char *end) {
    int owed = 4; // in fifths of a letter, so that it rounds up
    while (text < end) {
        const char *letter = strchr(LETTERS, *text),
                   *close = *text == '{' ? strchr(text, '}') : NULL;
        const char *next = close && close < end ? close + 1 : text_next(text);
        const char *part = letter ? accented(arena, letter) : text_slice(arena, text, next);
        *LIST_PUSH(arena, *parts) = part;
        owed += 2;
        if (letter && owed >= 5) *LIST_PUSH(arena, *parts) = part, owed -= 5;
        text = next;
    }
}

static void add(Arena *arena, Texts *parts, const char *text) {
    for (Markup found = markup_first(arena, text); found.kind; found = markup_first(arena, text)) {
        add_plain(arena, parts, text, found.start);
        const char *opened = strchr(found.start, ':') + 1;
        *LIST_PUSH(arena, *parts) = text_slice(
            arena, found.start, opened + (found.subject ? strlen(found.subject) + 1 : 0));
        for (int i = 0; i < found.parts.count; i++) {
            add(arena, parts, found.parts.items[i]);
            *LIST_PUSH(arena, *parts) = i + 1 < found.parts.count ? "|" : "}";
        }
        text = found.end;
    }
    add_plain(arena, parts, text, text + strlen(text));
}

const char *pseudo_text(Arena *arena, const char *text) {
    Arena scratch = {0};
    Texts parts = {0};
    add(&scratch, &parts, text);
    const char *whole = text_join(arena, parts, "");
    arena_free(&scratch);
    return whole;
}
