#include "base/language.h"

#include <time.h>

#include "base/plural.h"

static const Language *current;

const Language *language_use(const Language *language) {
    const Language *before = current;
    current = language;
    return before;
}

const char *language_code(void) {
    return current ? current->code : ENGLISH;
}

static const Conventions *conventions(void) {
    return current ? current->conventions : conventions_of(NULL);
}

const char *language_text(const char *english) {
    if (!english) return NULL;
    const Translated *found = current ? phrasebook_find(&current->interface, english) : NULL;
    if (found) return found->forms.items[0];
    const char *joint = strchr(english, *CONTEXT_JOINT);
    return joint ? joint + 1 : english;
}

const char *language_plural(const char *one, const char *many, int64_t count) {
    const Translated *found = current ? phrasebook_find(&current->interface, one) : NULL;
    const int form = plural_form(found ? found->plural_rule : NULL, count);
    if (found && form < found->forms.count) return found->forms.items[form];
    return count == 1 ? one : many;
}

static const Translated *passage_at(const char *text) {
    return current && current->story.addressed.count ? phrasebook_find_at(&current->story, text)
                                                     : NULL;
}

const char *language_passage(const char *text) {
    const Translated *found = passage_at(text);
    return found ? found->forms.items[0] : text;
}

const char *language_passage_rule(const char *text) {
    const Translated *found = passage_at(text);
    return found ? found->plural_rule : NULL;
}

static const char *known_name(const char *name) {
    const Translated *found = phrasebook_find(&current->story, name);
    return found ? found->forms.items[0] : NULL;
}

const char *language_name(Arena *arena, const char *name) {
    if (!current || !name || passage_at(name)) return language_passage(name);
    if (known_name(name)) return known_name(name);
    for (const char *space = name; (space = strchr(space, ' ')); space++) {
        const char *start = known_name(text_slice(arena, name, space)),
                   *end = known_name(space + 1);
        if (start && end)
            // TRANSLATORS: The name of a ship in a job, such as "Rusty Kettle".
            return FILL(arena, TR("{start} {end}"), {"start", start}, {"end", end});
    }
    return name;
}

const char *language_list(Arena *arena, Texts items, const char *separator) {
    LIST_UNSHARE(arena, items);
    EACH (Text, item, items) *item = language_passage(*item);
    // TRANSLATORS: What stands between the items of a list.
    return text_join(arena, items, text_or(separator, TR(", ")));
}

static const char *with_sign(Arena *arena, const char *figures, char usual, const char *own) {
    if (own[0] == usual) return figures;
    Texts parts = {0};
    for (const char *sign; (sign = strchr(figures, usual)); figures = sign + 1)
        *LIST_PUSH(arena, parts) = text_slice(arena, figures, sign);
    *LIST_PUSH(arena, parts) = figures;
    return text_join(arena, parts, own);
}

const char *language_number(Arena *arena, int64_t number) {
    return with_sign(arena, text_grouped(arena, number), ',', conventions()->thousands);
}

const char *language_decimal(Arena *arena, double number, int places) {
    const char *figures = places < 0 ? text_format(arena, "%.6g", number)
                                     : text_format(arena, "%.*f", places, number);
    return with_sign(arena, figures, '.', conventions()->decimal);
}

const char *language_percent(Arena *arena, double percent, int places) {
    return text_format(arena, "%s%s%%", language_decimal(arena, percent, places),
                       conventions()->spaces_percent ? "\u00A0" : "");
}

const char *language_time(Arena *arena, double seconds) {
    const time_t when = (time_t)seconds;
    const struct tm *local = localtime(&when);
    if (!local) return "";
    const char *date =
        FILL(arena, conventions()->date, {"year", text_format(arena, "%d", 1900 + local->tm_year)},
             {"month", text_format(arena, "%02d", 1 + local->tm_mon)},
             {"day", text_format(arena, "%02d", local->tm_mday)});
    return text_format(arena, "%s %02d:%02d", date, local->tm_hour, local->tm_min);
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
    const char *rest = pattern = language_passage(pattern);
    for (const char *brace = pattern; (brace = strchr(brace, '{')); brace++) {
        const Argument *argument = argument_at(brace, arguments);
        if (!argument) continue;
        *LIST_PUSH(arena, parts) = text_slice(arena, rest, brace);
        *LIST_PUSH(arena, parts) = argument->text ? language_passage(argument->text)
                                                  : language_number(arena, argument->number);
        rest = strchr(brace, '}') + 1;
    }
    *LIST_PUSH(arena, parts) = rest;
    return text_join(arena, parts, "");
}
