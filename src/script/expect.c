// The script commands that look at the state document.
#include <string.h>

#include "script/presentation.h"
#include "script/script.h"
#include "script/state.h"

enum { USUAL_PATIENCE = 3600, LONGEST_SHOWN = 2000 }; // frames; bytes

typedef enum {
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_MORE,
    OP_AT_LEAST,
    OP_HAS,
    OP_LACKS
} Operator;

typedef struct {
    const char *path, *written; // the whole claim, for a failure's report
    Operator op;
    const Json *value;
    const char *text; // the value's words, whatever they parse as
} Claim;

static bool read_claim(Script *script, int end, Claim *claim) {
    static const char *const operators[] = {"==", "!=", "<", "<=", ">", ">=", "has", "lacks"};
    Arena *arena = &script->arena;
    const ScriptLine *line = &script->line;
    *claim = (Claim){line->words.items[1], line_join(arena, line->as_written, 1, end),
                     .text = line_join(arena, line->words, 3, end)};
    while (claim->op <= OP_LACKS && !text_equal(operators[claim->op], line->words.items[2]))
        claim->op++;
    if (claim->op > OP_LACKS)
        return script_fail(script, "one of == != < <= > >= has lacks, found \"%s\"",
                           line->words.items[2]);
    Diagnostics ignored = {0};
    char *source = text_copy(arena, line_join(arena, line->as_written, 3, end));
    claim->value = json_parse(arena, (FileBytes){source, strlen(source)}, script->name, &ignored);
    if (!claim->value) claim->value = json_text(arena, claim->text);
    if (claim->value->kind == JSON_TEXT) claim->text = claim->value->text;
    diagnostics_free(&ignored);
    return true;
}

static bool is_number_or_null(const Json *json) {
    return json->kind == JSON_NUMBER || json->kind == JSON_NULL;
}

static double number_or_zero(const Json *json) {
    return json->kind == JSON_NUMBER ? json->number : 0;
}

// Null counts as 0 beside a number.
static bool as_numbers(const Json *a, const Json *b, double *difference) {
    if (a->kind != JSON_NUMBER && b->kind != JSON_NUMBER) return false;
    if (!is_number_or_null(a) || !is_number_or_null(b)) return false;
    *difference = number_or_zero(a) - number_or_zero(b);
    return true;
}

static bool equals(const Json *found, const Claim *claim) {
    double difference = 0;
    // A hash or a name may happen to read as a number.
    if (found->kind == JSON_TEXT && claim->value->kind == JSON_NUMBER)
        return text_equal(found->text, claim->text);
    if (claim->value->kind == JSON_NUMBER && as_numbers(found, claim->value, &difference))
        return difference == 0;
    return json_equal(found, claim->value);
}

static bool has(const Json *found, const Claim *claim) {
    const bool by_substring =
        text_equal(claim->path, "text") || text_equal(claim->path, "messages");
    if (found->kind == JSON_TEXT) return strstr(found->text, claim->text) != NULL;
    if (found->kind == JSON_OBJECT) return json_get(found, claim->text) != NULL;
    JSON_EACH (element, found) {
        const Json *name =
            json_get(element, "label") ? json_get(element, "label") : json_get(element, "name");
        if (by_substring ? has(element, claim)
                         : equals(element, claim) || (name && equals(name, claim)))
            return true;
    }
    return false;
}

static bool holds(const Json *found, const Claim *claim) {
    double difference = 0;
    const bool ordered = as_numbers(found, claim->value, &difference);
    switch (claim->op) {
    case OP_EQUAL: return equals(found, claim);
    case OP_UNEQUAL: return !equals(found, claim);
    case OP_LESS: return ordered && difference < 0;
    case OP_AT_MOST: return ordered && difference <= 0;
    case OP_MORE: return ordered && difference > 0;
    case OP_AT_LEAST: return ordered && difference >= 0;
    case OP_HAS: return has(found, claim);
    case OP_LACKS: return !has(found, claim);
    }
    return false;
}

static const Json *look_at(Script *script, const char *path) {
    arena_reset(&script->scratch);
    const Json *found = state_at(&script->scratch, script->app, path);
    const Json *sensed =
        found->kind == JSON_NULL
            ? state_descend(&script->scratch, presentation_document(&script->scratch, script->app),
                            path)
            : NULL;
    return sensed ? sensed : found;
}

static bool await(Script *script, int end, int frames) {
    Claim claim;
    if (!read_claim(script, end, &claim)) return false;
    for (int waited = 0; !holds(look_at(script, claim.path), &claim); waited++) {
        if (waited < frames && !script->app->quitting) {
            script_frame(script);
            continue;
        }
        char found[LONGEST_SHOWN];
        SDL_utf8strlcpy(found,
                        json_print(&script->arena, look_at(script, claim.path), JSON_ONE_LINE),
                        sizeof found);
        return script_fail(script, "%s%s, found %s", claim.written,
                           frames ? text_format(&script->arena, " within %d frames", frames) : "",
                           found);
    }
    return true;
}

bool play_expect(Script *script) {
    return await(script, script->line.words.count, 0);
}

bool play_until(Script *script) {
    const Texts written = script->line.as_written;
    const bool limited =
        written.count >= 6 && text_equal(written.items[written.count - 2], "within");
    int frames = USUAL_PATIENCE;
    if (limited && !script_whole(script, written.count - 1, (Range){0, 1e9}, &frames)) return false;
    return await(script, written.count - (limited ? 2 : 0), frames);
}

static const Json *look_at_all(Script *script) {
    Json *state = state_document(&script->arena, script->app);
    json_merge(state, presentation_document(&script->arena, script->app));
    return state;
}

bool play_dump(Script *script) {
    const Json *json =
        script->line.words.count > 1 ? look_at(script, script_rest(script)) : look_at_all(script);
    puts(json_print(&script->arena, json, JSON_ONE_LINE));
    fflush(stdout);
    return true;
}
