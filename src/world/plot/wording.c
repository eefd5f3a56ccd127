#include "world/plot/wording.h"

#include <string.h>

// NULL for what is not a placeholder, or is one that has to wait.
static const char *value_of(Arena *arena, const World *world, const char *name,
                            KeyNamer *key_name) {
    const char *counter = text_after(name, "count:"), *action = text_after(name, "key:");
    if (counter) return text_grouped(arena, tally_get(world->plot.counts, counter));
    if (!key_name) return NULL;
    if (action) return key_name(action);
    return text_equal(name, "pilot") ? world->pilot : NULL;
}

const char *wording_fill(Arena *arena, const World *world, const char *text, KeyNamer *key_name) {
    if (!text) return "";
    Texts parts = {0};
    const char *copied = text;
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const char *close = open + 1 + strcspn(open + 1, "{}");
        const char *value =
            *close == '}' ? value_of(arena, world, text_slice(arena, open + 1, close), key_name)
                          : NULL;
        if (!value) continue;
        *LIST_PUSH(arena, parts) = text_slice(arena, copied, open);
        *LIST_PUSH(arena, parts) = text_copy(arena, value);
        copied = close + 1;
    }
    if (!parts.count) return text;
    *LIST_PUSH(arena, parts) = copied;
    return text_join(arena, parts, "");
}

const char *wording_freeze(Arena *arena, const World *world, const char *text) {
    return wording_fill(arena, world, text, NULL);
}
