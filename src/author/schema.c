// JSON Schemas (draft 7) from the field tables. Each stands alone, with no other file to resolve.
#include <string.h>

#include "author/commands.h"
#include "story/graphics.h"

#define NOTE_KEYS "^(_|\\$schema$)"

typedef struct {
    Arena *arena;
    Json *definitions;
} Sheet;

static Json *add_text(Sheet *sheet, Json *parent, const char *key, const char *text) {
    return json_add(parent, key, json_text(sheet->arena, text));
}

static void add_number(Sheet *sheet, Json *parent, const char *key, double number) {
    json_add(parent, key, json_number(sheet->arena, number));
}

static Json *add_object(Sheet *sheet, Json *parent, const char *key) {
    return json_add(parent, key, json_new(sheet->arena, JSON_OBJECT));
}

static Json *add_array(Sheet *sheet, Json *parent, const char *key) {
    return json_add(parent, key, json_new(sheet->arena, JSON_ARRAY));
}

static Json *saying(Sheet *sheet, const char *key, const char *text) {
    Json *schema = json_new(sheet->arena, JSON_OBJECT);
    add_text(sheet, schema, key, text);
    return schema;
}

static Json *of_type(Sheet *sheet, const char *type) {
    return saying(sheet, "type", type);
}

static Json *either(Sheet *sheet, Json *one, Json *other) {
    Json *schema = json_new(sheet->arena, JSON_OBJECT), *forms = add_array(sheet, schema, "anyOf");
    json_add(forms, NULL, one);
    json_add(forms, NULL, other);
    return schema;
}

static Json *matching(Sheet *sheet, const char *pattern) {
    Json *schema = of_type(sheet, "string");
    add_text(sheet, schema, "pattern", pattern);
    return schema;
}

static Json *number_within(Sheet *sheet, const char *type, double min, double max) {
    Json *schema = of_type(sheet, type);
    if (min == 0 && max == 0) return schema;
    add_number(sheet, schema, "minimum", min);
    add_number(sheet, schema, "maximum", max);
    return schema;
}

static Json *list_of(Sheet *sheet, Json *item, int least, int most) {
    Json *schema = of_type(sheet, "array");
    json_add(schema, "items", item);
    if (least) add_number(sheet, schema, "minItems", least);
    if (most) add_number(sheet, schema, "maxItems", most);
    return schema;
}

static Json *numbers(Sheet *sheet, int count) {
    return list_of(sheet, of_type(sheet, "number"), count, count);
}

// An object that may hold notes, and whose other unnamed members must be `others`.
static Json *object_of(Sheet *sheet, Json *others) {
    Json *schema = of_type(sheet, "object");
    add_object(sheet, add_object(sheet, schema, "patternProperties"), NOTE_KEYS);
    json_add(schema, "additionalProperties", others);
    return schema;
}

static Json *point(Sheet *sheet) {
    Json *named = of_type(sheet, "object"), *properties = add_object(sheet, named, "properties"),
         *required = add_array(sheet, named, "required");
    static const char *const axes[] = {"x", "y"};
    for (int i = 0; i < COUNT_OF(axes); i++) {
        json_add(properties, axes[i], of_type(sheet, "number"));
        add_text(sheet, required, NULL, axes[i]);
    }
    return either(sheet, numbers(sheet, 2), named);
}

static Json *color(Sheet *sheet) {
    return either(sheet, matching(sheet, "^#[0-9a-fA-F]{6}$"),
                  list_of(sheet, number_within(sheet, "number", 0, 255), 3, 3));
}

static Json *choice(Sheet *sheet, const Field *field) {
    Json *schema = json_new(sheet->arena, JSON_OBJECT), *names = add_array(sheet, schema, "enum");
    for (const Text *name = field->choices; *name; name++)
        if (**name) add_text(sheet, names, NULL, *name);
    for (const Alias *alias = field->aliases; alias && alias->word; alias++)
        add_text(sheet, names, NULL, alias->word);
    return schema;
}

// A reference to `name`. `blank` is its definition to fill in, or NULL when it has one already.
static Json *refer(Sheet *sheet, const char *name, Json **blank) {
    char *key = text_copy(sheet->arena, name);
    for (char *at = key; *(at += strspn(at, "abcdefghijklmnopqrstuvwxyz"));) *at++ = '_';
    *blank = json_get(sheet->definitions, key) ? NULL : add_object(sheet, sheet->definitions, key);
    return saying(sheet, "$ref", text_format(sheet->arena, "#/definitions/%s", key));
}

static const char *amount_pattern(const Grammar *grammar) {
    return grammar->min < 0 ? ":[-+]?[0-9]+" : ":\\+?[0-9]+";
}

static const char *grammar_pattern(Arena *arena, const Grammar *grammar) {
    // Whatever follows a name's last colon is taken for the amount.
    const char *name = grammar->amount == PART_OPTIONAL ? ":[^:]+" : ":.+";
    static const char *const opens[] = {[PART_OPTIONAL] = "(", [PART_REQUIRED] = ""},
                             *const closes[] = {[PART_OPTIONAL] = ")?", [PART_REQUIRED] = ""};
    const char *pattern = grammar->word;
    if (grammar->name)
        pattern = text_format(arena, "%s%s%s%s", pattern, opens[grammar->name], name,
                              closes[grammar->name]);
    if (grammar->amount)
        pattern = text_format(arena, "%s%s%s%s", pattern, opens[grammar->amount],
                              amount_pattern(grammar), closes[grammar->amount]);
    return pattern;
}

// The examples, which editors offer as completions, are each form without its optional part.
static Json *phrase(Sheet *sheet, const Notation *notation) {
    Arena *arena = sheet->arena;
    Json *blank = NULL, *reference = refer(sheet, notation->noun, &blank);
    if (!blank) return reference;
    Texts patterns = {0};
    Json *examples = add_array(sheet, blank, "examples");
    for (int i = 0; i < notation->count; i++) {
        const Grammar *grammar = &notation->grammars[i];
        *LIST_PUSH(arena, patterns) = grammar_pattern(arena, grammar);
        char *example =
            text_slice(arena, grammar->form, grammar->form + strcspn(grammar->form, "["));
        if (grammar->amount == PART_REQUIRED) example[strlen(example) - 1] = '1';
        add_text(sheet, examples, NULL, example);
    }
    json_merge(blank, matching(sheet, text_format(arena, "^%s(%s)$",
                                                  notation == &condition_notation ? "!?" : "",
                                                  text_join(arena, patterns, "|"))));
    return reference;
}

// A value that has its own parser. Those not named here are text.
static Json *parsed_value(Sheet *sheet, const Field *field) {
    if (field->parse == parse_effect) return phrase(sheet, &effect_notation);
    if (field->parse == parse_condition) return phrase(sheet, &condition_notation);
    if (field->parse == parse_standing_from || field->parse == parse_standing_below)
        return matching(sheet, "^.+:[-+]?[0-9]+$");
    if (field->kind == FIELD_BOOL) return of_type(sheet, "boolean");
    if (text_equal(field->form, "text"))
        return either(sheet, of_type(sheet, "string"), of_type(sheet, "number"));
    if (text_equal(field->form, "[x, y, width, height]")) return numbers(sheet, 4);
    if (text_equal(field->form, "{key: text}")) return object_of(sheet, of_type(sheet, "string"));
    return of_type(sheet, "string");
}

static Json *record_value(Sheet *sheet, const Record *record);

static Json *one_value(Sheet *sheet, const Field *field) {
    if (field->parse) return parsed_value(sheet, field);
    switch (field->kind) {
    case FIELD_BOOL: return of_type(sheet, "boolean");
    case FIELD_INT:
    case FIELD_LONG: return number_within(sheet, "integer", field->min, field->max);
    case FIELD_REAL: return number_within(sheet, "number", field->min, field->max);
    case FIELD_CHOICE: return choice(sheet, field);
    case FIELD_COLOR: return color(sheet);
    case FIELD_POINT: return point(sheet);
    case FIELD_RANGE: return either(sheet, numbers(sheet, 2), of_type(sheet, "number"));
    case FIELD_STRUCT: return record_value(sheet, field->record);
    default: return of_type(sheet, "string");
    }
}

static Json *field_value(Sheet *sheet, const Field *field) {
    if (field->shape == SHAPE_IGNORED) return json_new(sheet->arena, JSON_OBJECT);
    Json *value = one_value(sheet, field);
    if (field->shape == SHAPE_ONE) return value;
    if (field->shape == SHAPE_LIST) {
        Json *list = list_of(sheet, value, 0, field->most);
        return field->or_one ? either(sheet, list, one_value(sheet, field)) : list;
    }
    Json *map = object_of(sheet, value);
    if (field->most) add_number(sheet, map, "maxProperties", field->most);
    return map;
}

static const char *description(const Field *field) {
    if (field->doc != GATE_DOC) return field->doc;
    if (field->parse == parse_flag_set) return "A gate: these flags must be set.";
    if (field->parse == parse_flag_clear) return "A gate: these flags must not be set.";
    if (field->parse == parse_standing_from) return "A gate: FACTION:N, a standing of at least N.";
    if (field->parse == parse_standing_below) return "A gate: FACTION:N, a standing below N.";
    return text_equal(field->key, "requires_any") ? "A gate: one of these conditions must hold."
                                                  : "A gate: all of these conditions must hold.";
}

static void add_default(Sheet *sheet, Json *schema, const Field *field) {
    if (field->fallback_text)
        add_text(sheet, schema, "default", field->fallback_text);
    else if (field->choices && *field->choices[(int)field->fallback])
        add_text(sheet, schema, "default", field->choices[(int)field->fallback]);
    else if (field->fallback != 0 && field->kind == FIELD_BOOL)
        json_add(schema, "default", json_bool(sheet->arena, true));
    else if (field->fallback != 0)
        add_number(sheet, schema, "default", field->fallback);
}

static Json *record_object(Sheet *sheet, const Record *record) {
    Json *schema = object_of(sheet, json_bool(sheet->arena, false)),
         *properties = add_object(sheet, schema, "properties"),
         *required = json_new(sheet->arena, JSON_ARRAY);
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        const char *key = field_key(field);
        if (!key) continue;
        Json *value = field_value(sheet, field);
        if (field->required)
            add_text(sheet, required, NULL, key);
        else
            value = either(sheet, value, of_type(sheet, "null"));
        if (*field->doc) add_text(sheet, value, "description", description(field));
        add_default(sheet, value, field);
        json_add(properties, key, value);
    }
    if (required->count) json_add(schema, "required", required);
    return schema;
}

static Json *record_value(Sheet *sheet, const Record *record) {
    Json *blank = NULL, *reference = refer(sheet, record->name, &blank);
    if (!blank) return reference;
    Json *schema = record_object(sheet, record);
    for (const Field *field = record->fields; field < record->fields + record->count; field++)
        if (record->shorthand && text_equal(field_key(field), record->shorthand))
            schema = either(sheet, schema, field_value(sheet, field));
    if (record->or_file) schema = either(sheet, schema, of_type(sheet, "string"));
    json_merge(blank, schema);
    return reference;
}

static Json *catalogue_value(Sheet *sheet, const Field *catalogue) {
    Json *schema = field_value(sheet, catalogue);
    if (catalogue != &catalogues[NAME_GRAPHIC].field) return schema;
    Json *sections = add_object(sheet, schema, "properties");
    for (GraphicSection section = 0; section < GRAPHIC_SECTION_COUNT; section++)
        json_add(sections, graphic_section_names[section],
                 either(sheet, field_value(sheet, catalogue), one_value(sheet, catalogue)));
    return schema;
}

// The file holds one `record`, or else the entries of `catalogue`.
static bool write_schema(const char *folder, const char *name, const Record *record,
                         const Field *catalogue) {
    Arena arena = {0};
    Sheet sheet = {&arena, json_new(&arena, JSON_OBJECT)};
    Json *schema = saying(&sheet, "$schema", "http://json-schema.org/draft-07/schema#");
    add_text(&sheet, schema, "$comment", "Written by `farhaul schema`.");
    add_text(&sheet, schema, "title", text_format(&arena, "Farhaul: %s", name));
    json_merge(schema, record ? record_object(&sheet, record) : catalogue_value(&sheet, catalogue));
    json_add(schema, "definitions", sheet.definitions);
    const char *path = path_join(&arena, folder, text_format(&arena, "%s.schema.json", name));
    const char *cause = folder_make(folder);
    if (!cause) cause = file_replace(path, json_print(&arena, schema, JSON_INDENTED));
    if (cause) fprintf(stderr, "farhaul: error: cannot write \"%s\": %s\n", path, cause);
    arena_free(&arena);
    return !cause;
}

ExitStatus write_schemas(const char *folder) {
    if (!*folder) {
        fputs("farhaul: error: schema needs a folder\n", stderr);
        return EXIT_USAGE;
    }
    Arena arena = {0};
    bool fine = write_schema(folder, "story", &story_record, NULL) &&
                write_schema(folder, "module", &module_record, NULL) &&
                write_schema(folder, "system", &system_record, NULL) &&
                write_schema(folder, "interior", &interior_record, NULL);
    for (NameKind kind = NAME_SYSTEM + 1; fine && kind < NAME_KIND_COUNT; kind++) {
        const Field *field = &catalogues[kind].field;
        fine = write_schema(folder, text_slice(&arena, field->key, strrchr(field->key, '.')), NULL,
                            field);
    }
    arena_free(&arena);
    return fine ? EXIT_FINE : EXIT_WRONG;
}
