#include "world/state/placeholder_numbers.h"

#include <string.h>

#include "world/state/flags.h"
#include "world/state/market.h"

Placeholder placeholder_first(Arena *arena, const char *text) {
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        const char *close = open + 1 + strcspn(open + 1, "{}");
        if (*close == '}')
            return (Placeholder){text_slice(arena, open + 1, close), open, close + 1};
    }
    return (Placeholder){0};
}

static bool market_number(const World *world, const char *name, int64_t *number) {
    const char *stock = text_after(name, "stock:");
    const char *address = stock ? stock : text_after(name, "sold:");
    if (!address || !strchr(address, '/')) return false;
    const MarketGood good = market_good_at(world, address);
    if (!good.stall) return false;
    *number = stock ? market_good_units(good) : whole_max(0, good.stall->sold);
    return true;
}

bool placeholder_number(const World *world, const char *name, int64_t *number) {
    const char *counter = text_after(name, "count:");
    if (counter)
        *number = tally_get(world->plot.counts, counter);
    else if (text_equal(name, "day"))
        *number = world->day;
    else if (text_equal(name, "credits"))
        *number = world->holdings.credits;
    else if (text_equal(name, "debt"))
        *number = holdings_debt(&world->holdings);
    else if (text_equal(name, "berths"))
        *number = convoy_free_berths(world->story, &world->holdings);
    else
        return market_number(world, name, number);
    return true;
}

const char *markup_number_name(Arena *arena, const Markup *markup) {
    return markup->kind == MARKUP_IF ? text_format(arena, "|%s", markup->subject) : markup->subject;
}

bool markup_number(const World *world, const Markup *markup, int64_t *number) {
    if (markup->kind == MARKUP_IF) *number = flag_is_set(world, markup->subject);
    return markup->kind == MARKUP_IF ||
           (markup->subject && placeholder_number(world, markup->subject, number));
}
