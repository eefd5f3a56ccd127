#include "mutants.h"

#include <stdlib.h>

#include "author/lint/lint.h"
#include "data/reader.h"

typedef struct {
    BreakKind kind;
    Where where; // of the text to change
    int offset;  // from its opening quote
    int line;    // where the report is due
    Text flag;
} Mutant;

typedef LIST(Mutant) Mutants;

static const char *const modules = TESTS "/../config/modules";
static const char *const flag_keys[] = {"complete_flag", "depart_flag", "unlock_flag",
                                        "escort_flag"};

static void walk_record(Mutants *mutants, const Record *record, const Json *json);

static void add(Mutants *mutants, BreakKind kind, const Json *json, Text name) {
    // An "x" goes in before the name's last letter.
    const int end = (int)(name - json->text) + (int)strcspn(name, kind == BREAK_FLAG ? "" : ":");
    if (*name)
        *LIST_PUSH(&arena, *mutants) =
            (Mutant){kind, json->where, end, json->where.line, kind == BREAK_FLAG ? name : NULL};
}

static void walk_phrase(Mutants *mutants, const Notation *language, const Json *json) {
    const char *text = json->text + (json->text[0] == '!'), *colon = strchr(text, ':');
    for (int i = 0; colon && i < language->count; i++) {
        const Grammar *grammar = &language->grammars[i];
        if (text_after(text, grammar->word) != colon) continue;
        if (grammar->refers)
            add(mutants, BREAK_REFERENCE, json, colon + 1);
        else if (strstr(grammar->word, "flag"))
            add(mutants, BREAK_FLAG, json, colon + 1);
    }
}

static void walk_text(Mutants *mutants, const Field *field, const Json *json) {
    bool is_flag = field->parse == parse_flag_set || field->parse == parse_flag_clear ||
                   text_equal(field->form, "flag");
    for (int i = 0; i < COUNT_OF(flag_keys); i++)
        is_flag |= text_equal(field_key(field), flag_keys[i]);
    const char *key = field_key(field);
    if (is_flag)
        add(mutants, BREAK_FLAG, json, json->text);
    else if (field->parse == parse_effect)
        walk_phrase(mutants, &effect_notation, json);
    else if (field->parse == parse_condition)
        walk_phrase(mutants, &condition_notation, json);
    else if ((field->refers && field->shape != SHAPE_MAP) || field->parse == parse_link ||
             field->parse == parse_standing_from || field->parse == parse_standing_below ||
             text_equal(key, "next") || text_equal(key, "node") || text_equal(key, "where") ||
             text_equal(key, "stock") || text_equal(key, "root"))
        add(mutants, BREAK_REFERENCE, json, json->text);
}

static void walk_value(Mutants *mutants, const Field *field, const Json *json, Text story) {
    if (json->kind == JSON_TEXT && field->record && field->record->or_file)
        json = json_load(&arena, path_join(&arena, story, json->text), &diagnostics);
    if (json->kind == JSON_TEXT) walk_text(mutants, field, json);
    if (json->kind == JSON_OBJECT && field->record) walk_record(mutants, field->record, json);
}

static void walk_field(Mutants *mutants, const Field *field, const Json *json) {
    if (field->shape == SHAPE_ONE || json->kind == JSON_TEXT) {
        walk_value(mutants, field, json, at("story"));
        return;
    }
    JSON_EACH (item, json) {
        if (json_is_note(item)) continue;
        if (field->shape == SHAPE_MAP && field->refers)
            *LIST_PUSH(&arena, *mutants) = (Mutant){BREAK_REFERENCE, item->key_where,
                                                    (int)strlen(item->key), item->key_where.line};
        walk_value(mutants, field, item, at("story"));
    }
}

static void walk_record(Mutants *mutants, const Record *record, const Json *json) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        const Json *member = field_key(field) && field->shape != SHAPE_IGNORED
                                 ? json_get(json, field_key(field))
                                 : NULL;
        if (!member) continue;
        if (field->required)
            *LIST_PUSH(&arena, *mutants) = (Mutant){
                BREAK_KEY, member->key_where, (int)strlen(member->key), member->key_where.line};
        walk_field(mutants, field, member);
    }
}

static Mutants find_mutants(void) {
    Mutants mutants = {0};
    walk_record(&mutants, &story_record, json_load(&arena, at("story/story.json"), &diagnostics));
    const Texts systems = folder_list(&arena, at("story/systems"));
    EACH (const Text, name, systems)
        walk_record(&mutants, &system_record,
                    json_load(&arena, path_join(&arena, at("story/systems"), *name), &diagnostics));
    for (int kind = NAME_SYSTEM + 1; kind < NAME_KIND_COUNT; kind++) {
        const char *path = path_join(&arena, at("story"), catalogues[kind].field.key);
        if (path_exists(path))
            walk_field(&mutants, &catalogues[kind].field, json_load(&arena, path, &diagnostics));
    }
    return mutants;
}

static void overwrite(Text path, Text head, size_t size, Text middle, Text tail) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "%.*s%s%s", (int)size, head, middle, tail);
    fclose(file);
}

static bool is_caught(const Mutant *mutant) {
    Arena scratch = {0};
    FileBytes file = {0};
    Diagnostics found = {0};
    assert_null(file_read(&scratch, mutant->where.file, &file));
    const char *spot = file.bytes;
    for (int line = 1; line < mutant->where.line; line++) spot = strchr(spot, '\n') + 1;
    for (int column = 1; column < mutant->where.column; column++) spot = text_next(spot);
    spot += mutant->offset;
    overwrite(mutant->where.file, file.bytes, (size_t)(spot - file.bytes), "x", spot);
    Story *story = story_load(at("story"), modules, &found);
    if (story) lint_story(story, &found);
    bool caught = false;
    EACH (const Diagnostic, diagnostic, found.list)
        caught |= diagnostic->where.line == mutant->line &&
                  text_equal(diagnostic->where.file, mutant->where.file);
    overwrite(mutant->where.file, file.bytes, file.size, "", "");
    story_free(story);
    diagnostics_free(&found);
    arena_free(&scratch);
    return caught;
}

Verdicts mutate_story(const char *source, int one_in, uint64_t seed) {
    folder_remove_tree(at("story"));
    assert_int_equal(system(text_format(&arena, "cp -R '%s' '%s'", source, at("story"))), 0);
    Story *story = story_load(at("story"), modules, &diagnostics);
    assert_non_null(story);
    Model model = model_build(story);
    Random random = {seed};
    Verdicts verdicts = {0};
    const Mutants mutants = find_mutants();
    EACH (const Mutant, mutant, mutants) {
        if (random_below(&random, one_in)) continue;
        const int var = mutant->flag ? model_find_var(&model, CONDITION_FLAG, mutant->flag, 0) : -1;
        if (mutant->flag && (var < 0 || !model.vars.items[var].readers.count)) {
            verdicts.exempt++;
            continue;
        }
        verdicts.tried[mutant->kind]++;
        if (is_caught(mutant))
            verdicts.caught[mutant->kind]++;
        else
            *LIST_PUSH(&arena, verdicts.missed) = text_format(
                &arena, "%s:%d:%d", mutant->where.file, mutant->where.line, mutant->where.column);
    }
    model_free(&model);
    story_free(story);
    return verdicts;
}
