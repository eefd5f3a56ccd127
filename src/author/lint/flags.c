// Flags, counters and items that are tested but can never be had, and the slips that explain it.
#include <ctype.h>
#include <string.h>

#include "author/lint/lint.h"
#include "base/hash_set.h"

enum { SHORTEST_SLIP = 5, MOST_COMPARISONS = 2000000 };

typedef struct {
    const Model *model;
    Diagnostics *diagnostics;
    Arena scratch;
    Index at_start; // flags
    HashSet warned;
    int comparisons;
} Linter;

// Many rules share one gate, and it is reported once.
static bool is_news(Linter *linter, Where where, int var) {
    const uint64_t key = hash_number(
        hash_number(hash_text((uint64_t)var, text_or(where.file, "")), (uint64_t)where.line),
        (uint64_t)where.column);
    const int count = linter->warned.count + 1;
    return where.file && hash_set_add(&linter->warned, key, count) == count;
}

static bool can_be_had(const Linter *linter, int index) {
    const Var *var = &linter->model->vars.items[index];
    if (var->kind == CONDITION_COUNT) return var->writers.count;
    if (var->kind == CONDITION_ITEM)
        return is_ever_raised(linter->model, index) ||
               tally_get(linter->model->story->start.items, var->id);
    return is_ever_raised(linter->model, index) || index_find(&linter->at_start, var->id);
}

static const char *nearest_had(Linter *linter, const Var *wanted) {
    NearestName nearest = {.typed = wanted->id};
    for (int i = 0; i < linter->model->vars.count && linter->comparisons < MOST_COMPARISONS;
         i++, linter->comparisons++)
        if (linter->model->vars.items[i].kind == wanted->kind && can_be_had(linter, i))
            nearest_consider(&nearest, linter->model->vars.items[i].id);
    return nearest_hint(&linter->scratch, &nearest);
}

// For a flag that the game sets about someone by name. NULL for any other.
static const char *whom_meant(Linter *linter, const char *flag) {
    NearestName nearest = {.typed = game_flag_whom(flag)};
    const GameFlag kind = game_flag_named(flag);
    const char *fuller = NULL;
    if (!nearest.typed || kind == FLAG_HOSTILE_PILOT || kind == FLAG_TRIBUTE_PAID)
        return NULL; // a story sets those itself
    EACH (const TalkerPointer, talker, linter->model->talkers) {
        if (linter->comparisons++ >= MOST_COMPARISONS || (*talker)->scene ||
            (kind != FLAG_TALKED_TO && !(*talker)->ship))
            continue;
        nearest_consider(&nearest, (*talker)->name);
        if (text_after((*talker)->name, nearest.typed)) fuller = (*talker)->name;
    }
    nearest.best = text_or(nearest.best, fuller);
    if (!nearest.best) return "; the game sets it by name, and nobody has that one";
    return text_format(&linter->scratch, "; did you mean \"%s\"?",
                       game_flag_name(&linter->scratch, kind, nearest.best));
}

static void consider_sites(Arena *arena, NearestName *nearest, const Story *story) {
    EACH (const System, system, story->systems)
        EACH (const Site, site, system->sites)
            nearest_consider(nearest, text_format(arena, "%s/%s", system->id, site->id));
}

// For a flag that the game sets about one of the story's things, by an id that names none. NULL for
// any other.
static const char *id_meant(Linter *linter, const char *flag) {
    const GameFlag kind = game_flag_named(flag);
    if (kind == GAME_FLAG_COUNT || !game_flags[kind].names) return NULL;
    const GameFlagInfo *info = &game_flags[kind];
    const Story *story = linter->model->story;
    const Index *ids = &story->names[info->names];
    const char *start = flag + strlen(info->start);
    const char *end = start + strlen(start) - strlen(text_or(info->end, ""));
    NearestName nearest = {.typed = text_slice(&linter->scratch, start, end)};
    if (linter->comparisons >= MOST_COMPARISONS) return "";
    linter->comparisons += ids->capacity;
    if (info->subject == ABOUT_SITE) consider_sites(&linter->scratch, &nearest, story);
    for (int i = 0; info->subject != ABOUT_SITE && i < ids->capacity; i++)
        if (ids->slots[i].thing) nearest_consider(&nearest, ids->slots[i].name);
    if (text_equal(nearest.best, nearest.typed)) return NULL;
    if (!nearest.best)
        return text_format(&linter->scratch, "; the game sets %s, and there is no \"%s\"",
                           game_flag_form(&linter->scratch, kind), nearest.typed);
    return text_format(&linter->scratch, "; did you mean \"%s\"?",
                       game_flag_name(&linter->scratch, kind, nearest.best));
}

// NULL when there is no better advice than to supply it.
static const char *hint_for(Linter *linter, const Var *var) {
    if (var->kind == CONDITION_ITEM) return NULL;
    const char *hint = NULL;
    if (var->kind == CONDITION_FLAG)
        hint = text_or(whom_meant(linter, var->id), id_meant(linter, var->id));
    return text_or(hint, nearest_had(linter, var));
}

static void lint_never_had(Linter *linter, int index) {
    static const struct {
        const char *noun, *verb, *action, *amount;
    } wordings[] = {[CONDITION_FLAG] = {"flag", "set", "set_flag", ""},
                    [CONDITION_COUNT] = {"counter", "added to", "add_count", ":1"},
                    [CONDITION_ITEM] = {"item", "given or sold", "give_item", ""}};
    const Var *var = &linter->model->vars.items[index];
    const char *hint = NULL;
    EACH (const VarUse, use, var->readers) {
        if (!is_news(linter, use->where, index)) continue;
        if (!hint)
            hint = text_or(hint_for(linter, var),
                           text_format(&linter->scratch, "; add the action %s:%s%s",
                                       wordings[var->kind].action, var->id,
                                       wordings[var->kind].amount));
        diagnose(linter->diagnostics, SEVERITY_WARNING, use->where,
                 "the %s \"%s\" is %s, but never %s%s", wordings[var->kind].noun, var->id,
                 use->up ? "required" : "tested", wordings[var->kind].verb, hint);
    }
}

static bool same_letters(const char *a, const char *b) {
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) a++, b++;
    return !*a && !*b;
}

// One letter too many, too few or swapped with the next, or the wrong case. A changed letter or
// digit is more often one of a series, such as door_a and door_b.
static bool is_slip(const char *a, const char *b) {
    if (strlen(a) < SHORTEST_SLIP && !same_letters(a, b)) return false;
    while (*a && tolower((unsigned char)*a) == tolower((unsigned char)*b)) a++, b++;
    if (!*a && !*b) return true;
    const bool a_may_slip = *a && !isdigit((unsigned char)*a),
               b_may_slip = *b && !isdigit((unsigned char)*b);
    return (a_may_slip && same_letters(a + 1, b)) || (b_may_slip && same_letters(a, b + 1)) ||
           (a_may_slip && b_may_slip && a[0] == b[1] && a[1] == b[0] && same_letters(a + 2, b + 2));
}

// The flag that is tested, and that `unread` was probably meant for; or NULL.
static const char *meant_for(Linter *linter, const char *unread) {
    for (int i = 0; i < linter->model->vars.count && linter->comparisons < MOST_COMPARISONS;
         i++, linter->comparisons++) {
        const Var *other = &linter->model->vars.items[i];
        if (other->kind == CONDITION_FLAG && other->readers.count && is_slip(unread, other->id))
            return other->id;
    }
    return NULL;
}

static void warn_of_slip(Linter *linter, Where where, const char *flag, const char *meant) {
    diagnose(linter->diagnostics, SEVERITY_WARNING, where,
             "nothing tests the flag \"%s\"; did you mean \"%s\"?", flag, meant);
}

static void lint_never_tested(Linter *linter, int index) {
    const Var *var = &linter->model->vars.items[index];
    const char *meant = NULL;
    EACH (const VarUse, use, var->writers) {
        if (!is_news(linter, use->where, index)) continue;
        meant = meant ? meant : meant_for(linter, var->id);
        if (meant)
            warn_of_slip(linter, use->where, var->id, meant);
        else if (!can_be_had(linter, index) && !strchr(var->id, ':') && *nearest_had(linter, var))
            diagnose(linter->diagnostics, SEVERITY_WARNING, use->where,
                     "the flag \"%s\" is cleared, but never set%s", var->id,
                     nearest_had(linter, var));
    }
}

void lint_flags(const Model *model, Diagnostics *diagnostics) {
    Linter linter = {model, diagnostics};
    EACH (const StartFlag, flag, model->story->start.flags) {
        const int var = model_find_var(model, CONDITION_FLAG, flag->id, 0);
        const char *meant =
            var < 0 || !model->vars.items[var].readers.count ? meant_for(&linter, flag->id) : NULL;
        if (meant) warn_of_slip(&linter, flag->where, flag->id, meant);
        if (flag->set) index_add(&linter.scratch, &linter.at_start, flag->id, flag);
    }
    for (int i = 0; i < model->vars.count; i++) {
        const Var *var = &model->vars.items[i];
        const bool is_owned = var->kind == CONDITION_FLAG || var->kind == CONDITION_COUNT ||
                              var->kind == CONDITION_ITEM;
        if (is_owned && var->readers.count && !can_be_had(&linter, i)) lint_never_had(&linter, i);
        if (var->kind == CONDITION_FLAG && !var->readers.count) lint_never_tested(&linter, i);
    }
    hash_set_free(&linter.warned);
    arena_free(&linter.scratch);
}
