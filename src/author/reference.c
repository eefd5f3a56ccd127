#include "author/reference.h"

#include <ctype.h>

#include "story/game_flags.h"
#include "story/story.h"

typedef const Record *RecordPointer;

typedef struct {
    Arena arena;
    FILE *out;
    LIST(RecordPointer) records; // in the order that they were first mentioned
} ReferencePage;

// A record such as a count, which is only ever written as its one value.
static const Field *only_field(const Record *record) {
    const Field *last = &record->fields[record->count - 1];
    return record->shorthand && last->doc && !*last->doc ? last : NULL;
}

static const char *link_to(ReferencePage *page, const Record *record) {
    bool known = false;
    EACH (const RecordPointer, other, page->records) known |= *other == record;
    if (!known) *LIST_PUSH(&page->arena, page->records) = record;
    char *anchor = text_copy(&page->arena, record->name), *end = anchor;
    for (const char *at = record->name; *at; at++)
        if (isalnum((unsigned char)*at) || *at == ' ' || *at == '-')
            *end++ = (char)(*at == ' ' ? '-' : *at);
    *end = '\0';
    return text_format(&page->arena, "[%s](#%s)", record->name, anchor);
}

static const char *value_form(ReferencePage *page, const Field *field) {
    Arena *arena = &page->arena;
    if (field->form) return field->form;
    if (field->record)
        return only_field(field->record) ? value_form(page, only_field(field->record))
                                         : link_to(page, field->record);
    if (field->choices) {
        Texts names = {0};
        for (const Text *name = field->choices; *name; name++)
            if (**name) *LIST_PUSH(arena, names) = text_format(arena, "`%s`", *name);
        for (const Alias *alias = field->aliases; alias && alias->word; alias++)
            *LIST_PUSH(arena, names) =
                text_format(arena, "`%s` (as `%s`)", alias->word, alias->choice);
        return text_join(arena, names, ", ");
    }
    const char *limits = field->max != 0 && field->max < 1e6
                             ? text_format(arena, ", %g to %g", field->min, field->max)
                             : "";
    switch (field->kind) {
    case FIELD_BOOL: return "true or false";
    case FIELD_INT:
    case FIELD_LONG: return text_format(arena, "whole number%s", limits);
    case FIELD_REAL: return text_format(arena, "number%s", limits);
    case FIELD_COLOR: return "colour";
    case FIELD_POINT: return "point";
    case FIELD_RANGE: return "[low, high]";
    default:
        return field->refers ? text_format(arena, "%s id", catalogues[field->refers].noun) : "text";
    }
}

static const char *field_form(ReferencePage *page, const Field *field) {
    if (field->shape == SHAPE_IGNORED) return "any";
    const char *value = value_form(page, field);
    if (field->shape == SHAPE_MAP)
        return text_format(&page->arena, "{%s: %s}",
                           field->refers ? catalogues[field->refers].noun : "id", value);
    if (field->shape != SHAPE_LIST) return value;
    return text_format(&page->arena, "%s: %s", field->or_one ? "one, or a list" : "list", value);
}

static const char *field_default(ReferencePage *page, const Field *field) {
    if (field->required) return "required";
    if (field->fallback_text) return text_format(&page->arena, "`%s`", field->fallback_text);
    if (field->choices && *field->choices[0])
        return text_format(&page->arena, "`%s`", field->choices[(int)field->fallback]);
    if (field->fallback == 0) return "";
    return field->kind == FIELD_BOOL ? "true" : text_format(&page->arena, "%g", field->fallback);
}

static void print_record(ReferencePage *page, const Record *record) {
    fprintf(page->out, "\n### %c%s\n\n",
            text_ends_with(record->name, ".json") ? record->name[0]
                                                  : toupper((unsigned char)record->name[0]),
            record->name + 1);
    if (record->shorthand)
        fprintf(page->out, "It may be written as its `%s` alone.\n\n", record->shorthand);
    fputs("| Key | Value | Default | Meaning |\n|---|---|---|---|\n", page->out);
    bool gated = false;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        gated |= field->doc == GATE_DOC;
        if (field_key(field) && field->doc != GATE_DOC)
            fprintf(page->out, "| `%s` | %s | %s | %s |\n", field_key(field),
                    field_form(page, field), field_default(page, field), field->doc);
    }
    if (gated) fputs("\nIt also takes [gates](stories.md#gates).\n", page->out);
}

static void print_language(FILE *out, const char *title, const Notation *notation) {
    fprintf(out, "\n## %s\n\n| Form | Meaning |\n|---|---|\n", title);
    for (int i = 0; i < notation->count; i++)
        fprintf(out, "| `%s` | %s |\n", notation->grammars[i].form, notation->grammars[i].doc);
}

static void print_game_flags(ReferencePage *page) {
    fputs("\n## Flags that the game sets\n\nNAME is the name that the player sees, and never an "
          "id.\n\n"
          "| Flag | When the pilot |\n|---|---|\n",
          page->out);
    for (GameFlag flag = 0; flag < GAME_FLAG_COUNT; flag++)
        fprintf(page->out, "| `%s` | %s |\n", game_flag_form(&page->arena, flag),
                game_flags[flag].doc);
}

void reference_print(FILE *out) {
    ReferencePage page = {.out = out};
    fputs(
        "# Story reference\n\nEvery key, action, condition and flag. [Writing a story](stories.md) "
        "explains how they fit together.\n"
        "This page is the output of `farhaul reference`.\n\n"
        "A colour is `[r, g, b]` or `\"#rrggbb\"`. A point is `[x, y]` or `{\"x\": x, \"y\": y}`.\n"
        "With no default shown, a number is 0 and anything else is absent.\n",
        out);
    print_language(out, "Actions", &effect_notation);
    print_language(out, "Conditions", &condition_notation);
    fputs("\nNumbers mean at least. A leading `!` negates.\n", out);
    print_game_flags(&page);
    fprintf(out, "\n## Files\n\n| File | Holds |\n|---|---|\n| `story.json` | %s |\n",
            link_to(&page, &story_record));
    fprintf(out, "| `module.json` | %s |\n", link_to(&page, &module_record));
    for (NameKind kind = NAME_SYSTEM; kind < NAME_KIND_COUNT; kind++) {
        const Field *field = &catalogues[kind].field;
        fprintf(out, "| `%s` | %s%s |\n", field->key,
                kind == NAME_SYSTEM ? value_form(&page, field) : field_form(&page, field),
                kind == NAME_GRAPHIC ? ", alone or in [sections](art.md#graphics)" : "");
    }
    fputs("\n## Keys\n", out);
    for (int i = 0; i < page.records.count; i++) print_record(&page, page.records.items[i]);
    arena_free(&page.arena);
}
