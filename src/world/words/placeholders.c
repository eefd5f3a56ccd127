#include "world/words/placeholders.h"

#include "base/emphasis.h"
#include "base/language.h"
#include "base/plural.h"
#include "world/state/dice.h"
#include "world/state/placeholder_numbers.h"
#include "world/words/news.h"

// Where placeholders get their values.
typedef struct {
    const World *world; // may be NULL
    KeyNamer *key_name; // NULL leaves typed names, keys and emphasis for later
    const Gossip *gossip;
    Tallies numbers;         // these come before the world's
    int64_t turn;            // how many times the text was said before
    const char *plural_rule; // of the language that the text is in
} Values;

static const char *ship_name(Arena *arena, const World *world) {
    const Ship *ship = holdings_ship(&world->holdings);
    return ship ? language_name(arena, ship->name) : TR("your ship");
}

// NULL for what is not a placeholder, or is one that has to wait.
static const char *value_of(Arena *arena, Values values, const char *name) {
    const char *action = text_after(name, "key:");
    if (values.key_name && action) return values.key_name(action);
    if (!values.world) return NULL;
    if (values.key_name && text_equal(name, "pilot")) return values.world->pilot;
    if (values.key_name && text_equal(name, "ship")) return ship_name(arena, values.world);
    if (text_equal(name, "news"))
        return text_or(gossip_text(arena, values.world->story, values.gossip),
                       TR("Nothing that you haven't heard."));
    const Tally *recalled = tally_find(values.numbers, name);
    if (recalled) return language_number(arena, recalled->amount);
    int64_t number = 0;
    return placeholder_number(values.world, name, &number) ? language_number(arena, number) : NULL;
}

static const char *fill_in(Arena *arena, Values values, const char *text) {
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

static int64_t number_behind(Arena *arena, Values values, const Markup *markup) {
    const Tally *recalled = tally_find(values.numbers, markup_number_name(arena, markup));
    int64_t number = recalled ? recalled->amount : 0;
    if (!recalled && values.world) markup_number(values.world, markup, &number);
    return number;
}

static const char *part_chosen(Arena *arena, Values values, const Markup *markup) {
    const Texts parts = markup->parts;
    const char *first = parts.items[0], *second = parts.count > 1 ? parts.items[1] : "";
    switch (markup->kind) {
    case MARKUP_ANY:
        return values.world ? parts.items[dice_deal(values.world, text_join(arena, parts, "|"),
                                                    parts.count, values.turn)]
                            : first;
    case MARKUP_TURN: return parts.items[whole_min(values.turn, parts.count - 1)];
    case MARKUP_IF: return number_behind(arena, values, markup) ? first : second;
    case MARKUP_PLURAL: {
        const int form = plural_form(values.plural_rule, number_behind(arena, values, markup));
        return form == 1 ? second : parts.items[whole_min(form, parts.count - 1)];
    }
    case MARKUP_EMPHASIS:
    case MARKUP_NONE:
    case MARKUP_KIND_COUNT: break;
    }
    return first;
}

static const char *fill_part(Arena *arena, Values values, const char *text) {
    Texts parts = {0};
    for (Markup found = markup_first(arena, text); found.kind; found = markup_first(arena, text)) {
        const char *before = fill_in(arena, values, text_slice(arena, text, found.start));
        const char *part = fill_part(arena, values, part_chosen(arena, values, &found));
        if (found.kind == MARKUP_EMPHASIS)
            part =
                values.key_name ? emphasis_add(arena, part) : text_format(arena, "{em:%s}", part);
        *LIST_PUSH(arena, parts) = before;
        *LIST_PUSH(arena, parts) = part;
        text = found.end;
    }
    const char *rest = fill_in(arena, values, text);
    if (!parts.count) return rest;
    *LIST_PUSH(arena, parts) = rest;
    return text_join(arena, parts, "");
}

static const char *fill(Arena *arena, Values values, const char *text) {
    if (!text) return "";
    values.plural_rule = language_passage_rule(text);
    if (!values.plural_rule && values.world && !text_equal(values.world->story->language, ENGLISH))
        values.plural_rule = conventions_of(values.world->story->language)->plural_rule;
    return fill_part(arena, values, language_passage(text));
}

const char *placeholders_fill(Arena *arena, const World *world, const char *text,
                              KeyNamer *key_name) {
    return fill(arena, (Values){world, key_name, world ? &world->commerce.gossip : NULL}, text);
}

const char *placeholders_freeze(Arena *arena, const World *world, const char *text) {
    return placeholders_fill(arena, world, text, NULL);
}

const char *placeholders_at_turn(Arena *arena, const World *world, const char *text, int64_t turn) {
    return fill(arena, (Values){world, .gossip = &world->commerce.gossip, .turn = turn}, text);
}

const char *placeholders_recall(Arena *arena, const World *world, const char *text,
                                const Message *message) {
    const Values values = {world, .gossip = &message->gossip, .numbers = message->numbers};
    return fill(arena, values, text);
}
