#include "world/state/placeholders.h"

#include <string.h>

#include "world/state/market.h"

// Where placeholders get their values. Any part may be NULL.
typedef struct {
    const World *world;
    KeyNamer *key_name;
    const Placeholder *blanks;
} Source;

static const char *market_value(Arena *arena, const World *world, const char *name) {
    const char *stock = text_after(name, "stock:"),
               *address = stock ? stock : text_after(name, "sold:");
    const MarketGood counter =
        address && strchr(address, '/') ? market_good_at(world, address) : (MarketGood){0};
    if (!counter.stall) return NULL;
    return text_grouped(arena,
                        stock ? market_good_units(counter) : whole_max(0, counter.stall->sold));
}

static const char *world_value(Arena *arena, const World *world, const char *name) {
    const char *counter = text_after(name, "count:");
    if (counter) return text_grouped(arena, tally_get(world->plot.counts, counter));
    if (text_equal(name, "day")) return text_grouped(arena, world->day);
    if (text_equal(name, "debt")) return text_grouped(arena, holdings_debt(&world->holdings));
    if (text_equal(name, "berths"))
        return text_grouped(arena, convoy_free_berths(world->story, &world->holdings));
    if (text_equal(name, "news"))
        return text_or(world->commerce.gossip, "Nothing that you haven't heard.");
    return market_value(arena, world, name);
}

// NULL for what is not a placeholder, or is one that has to wait.
static const char *value_of(Arena *arena, Source source, const char *name) {
    for (const Placeholder *blank = source.blanks; blank && blank->name; blank++)
        if (text_equal(blank->name, name)) return blank->value;
    const char *action = text_after(name, "key:");
    if (source.key_name && action) return source.key_name(action);
    if (source.key_name && text_equal(name, "pilot")) return source.world->pilot;
    return source.world ? world_value(arena, source.world, name) : NULL;
}

static const char *fill(Arena *arena, Source source, const char *text) {
    if (!text) return "";
    Texts parts = {0};
    const char *copied = text;
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const char *close = open + 1 + strcspn(open + 1, "{}");
        const char *value =
            *close == '}' ? value_of(arena, source, text_slice(arena, open + 1, close)) : NULL;
        if (!value) continue;
        *LIST_PUSH(arena, parts) = text_slice(arena, copied, open);
        *LIST_PUSH(arena, parts) = text_copy(arena, value);
        copied = close + 1;
    }
    if (!parts.count) return text;
    *LIST_PUSH(arena, parts) = copied;
    return text_join(arena, parts, "");
}

const char *placeholders_fill(Arena *arena, const World *world, const char *text,
                              KeyNamer *key_name) {
    return fill(arena, (Source){world, key_name}, text);
}

const char *placeholders_freeze(Arena *arena, const World *world, const char *text) {
    return fill(arena, (Source){world}, text);
}

const char *placeholders_fill_blanks(Arena *arena, const char *text, const Placeholder *blanks) {
    return fill(arena, (Source){.blanks = blanks}, text);
}
