#include "world/words/placeholders.h"

#include "base/language.h"
#include "world/state/placeholder_numbers.h"
#include "world/words/news.h"

// Where placeholders get their values.
typedef struct {
    const World *world; // may be NULL
    KeyNamer *key_name; // NULL leaves the pilot and the keys for later
    const Gossip *gossip;
    Tallies numbers; // these come before the world's
} Values;

// NULL for what is not a placeholder, or is one that has to wait.
static const char *value_of(Arena *arena, Values values, const char *name) {
    const char *action = text_after(name, "key:");
    if (values.key_name && action) return values.key_name(action);
    if (!values.world) return NULL;
    if (values.key_name && text_equal(name, "pilot")) return values.world->pilot;
    if (text_equal(name, "news"))
        return text_or(gossip_text(arena, values.world->story, values.gossip),
                       TR("Nothing that you haven't heard."));
    const Tally *recalled = tally_find(values.numbers, name);
    if (recalled) return text_grouped(arena, recalled->amount);
    int64_t number = 0;
    return placeholder_number(values.world, name, &number) ? text_grouped(arena, number) : NULL;
}

static const char *fill(Arena *arena, Values values, const char *text) {
    if (!text) return "";
    Texts parts = {0};
    const char *rest = text;
    for (Placeholder found = placeholder_first(arena, text); found.name;
         found = placeholder_first(arena, found.end)) {
        const char *value = value_of(arena, values, found.name);
        if (!value) continue;
        *LIST_PUSH(arena, parts) = text_slice(arena, rest, found.start);
        *LIST_PUSH(arena, parts) = text_copy(arena, value);
        rest = found.end;
    }
    if (!parts.count) return text;
    *LIST_PUSH(arena, parts) = rest;
    return text_join(arena, parts, "");
}

const char *placeholders_fill(Arena *arena, const World *world, const char *text,
                              KeyNamer *key_name) {
    return fill(arena, (Values){world, key_name, world ? &world->commerce.gossip : NULL}, text);
}

const char *placeholders_freeze(Arena *arena, const World *world, const char *text) {
    return placeholders_fill(arena, world, text, NULL);
}

const char *placeholders_recall(Arena *arena, const World *world, const char *text,
                                const Message *message) {
    const Values values = {world, .gossip = &message->gossip, .numbers = message->numbers};
    return fill(arena, values, text);
}
