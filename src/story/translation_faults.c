#include "story/translation_faults.h"

#include "story/markup.h"

// What a text has in braces. A flag that an {if} tests is listed as "if:FLAG".
typedef struct {
    Texts names;      // sorted
    Texts counted;    // by a {plural}
    int plural_parts; // of a {plural} that does not have `wanted_parts`; else 0
    int wanted_parts;
    bool has_markup, has_loose_brace;
    bool has_aside; // braces round words that name nothing, as in {He shrugs.}
} Braces;

static void gather_plain(Arena *arena, Braces *braces, const char *text, const char *end) {
    for (const char *at = text; at < end; at++) {
        if (*at != '{' && *at != '}') continue;
        const char *close = at + 1 + strcspn(at + 1, "{}");
        if (*at == '}' || close >= end || *close != '}') {
            braces->has_loose_brace = true;
            continue;
        }
        const char *name = text_slice(arena, at + 1, close);
        const size_t word = strspn(name, "abcdefghijklmnopqrstuvwxyz_");
        braces->has_aside |= !word || (name[word] && name[word] != ':');
        texts_add(arena, &braces->names, name);
        at = close;
    }
}

static void gather(Arena *arena, Braces *braces, const char *text) {
    for (Markup found = markup_first(arena, text); found.kind; found = markup_first(arena, text)) {
        gather_plain(arena, braces, text, found.start);
        braces->has_markup = true;
        if (found.kind == MARKUP_IF)
            texts_add(arena, &braces->names, text_format(arena, "if:%s", found.subject));
        if (found.kind == MARKUP_PLURAL) texts_add(arena, &braces->counted, found.subject);
        if (found.kind == MARKUP_PLURAL && found.parts.count != braces->wanted_parts)
            braces->plural_parts = found.parts.count;
        EACH (const Text, part, found.parts) gather(arena, braces, *part);
        text = found.end;
    }
    gather_plain(arena, braces, text, text + strlen(text));
}

static bool knows(const Braces *original, const char *name) {
    return texts_has(original->names, name) || texts_has(original->counted, name);
}

// A line may do without a form of address, or choose its words by a flag that it does not show.
static bool can_be_left_out(const Braces *original, const char *name, TranslationKind kind) {
    return kind == TRANSLATION_OF_STORY &&
           (original->has_aside || text_equal(name, "pilot") || text_equal(name, "ship"));
}

static const char *stray_name_fault(Arena *arena, const Braces *original, const char *name) {
    NearestName nearest = {.typed = name};
    EACH (const Text, known, original->names) nearest_consider(&nearest, *known);
    return text_format(arena, "{%s} is not in the original%s", name,
                       nearest.best ? nearest_hint(arena, &nearest)
                                    : "; a placeholder keeps its English name");
}

static const char *fault_of_form(Arena *arena, const Braces *original, const Braces *own,
                                 TranslationKind kind) {
    if (own->has_loose_brace && !original->has_loose_brace) return "a brace has no partner";
    if (own->has_markup && kind == TRANSLATION_OF_INTERFACE)
        return "the interface has placeholders, but no markup such as {em:} or {plural:}";
    EACH (const Text, name, own->names)
        if (!knows(original, *name) && !original->has_aside)
            return stray_name_fault(arena, original, *name);
    EACH (const Text, name, own->counted)
        if (!knows(original, *name) || text_equal(*name, "count"))
            return text_format(arena,
                               "this {plural} cannot go by \"%s\", which is no number of the "
                               "story's in the original",
                               *name);
    if (own->plural_parts)
        return text_format(arena, "this {plural} has %d forms, and the language has %d",
                           own->plural_parts, own->wanted_parts);
    return NULL;
}

const char *translation_fault(Arena *arena, const PoEntry *entry, int plural_forms,
                              TranslationKind kind) {
    if (entry->id_plural && entry->forms.count != plural_forms)
        return text_format(arena, "this has %d forms, and the language has %d", entry->forms.count,
                           plural_forms);
    if (!entry->id_plural && !strpbrk(entry->id, "{}") && !strpbrk(entry->forms.items[0], "{}"))
        return NULL;
    Braces original = {0};
    Texts used = {0}; // by any form, since "one day" need not show its count
    gather(arena, &original, entry->id);
    if (entry->id_plural) gather(arena, &original, entry->id_plural);
    EACH (const Text, form, entry->forms) {
        Braces own = {.wanted_parts = plural_forms};
        gather(arena, &own, *form);
        const char *fault = fault_of_form(arena, &original, &own, kind);
        if (fault) return fault;
        EACH (const Text, name, own.names) texts_add(arena, &used, *name);
    }
    EACH (const Text, name, original.names)
        if (!texts_has(used, *name) && !can_be_left_out(&original, *name, kind))
            return text_format(arena, "the original's {%s} is missing", *name);
    return NULL;
}
