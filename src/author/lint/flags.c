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

static void lint_never_had(Linter *linter, int index) {
    const Var *var = &linter->model->vars.items[index];
    const char *hint = NULL;
    EACH (const VarUse, use, var->readers) {
        if (!is_news(linter, use->where, index)) continue;
        if (!hint && var->kind == CONDITION_FLAG) hint = whom_meant(linter, var->id);
        if (!hint) hint = var->kind == CONDITION_ITEM ? "" : nearest_had(linter, var);
        const bool is_flag = var->kind == CONDITION_FLAG, is_count = var->kind == CONDITION_COUNT;
        diagnose(linter->diagnostics, SEVERITY_WARNING, use->where,
                 "the %s \"%s\" is %s, but never %s%s",
                 is_flag    ? "flag"
                 : is_count ? "counter"
                            : "item",
                 var->id, use->up ? "required" : "tested",
                 is_flag    ? "set"
                 : is_count ? "added to"
                            : "given or sold",
                 text_or(hint, text_format(&linter->scratch, "; add the action %s:%s%s",
                                           is_flag    ? "set_flag"
                                           : is_count ? "add_count"
                                                      : "give_item",
                                           var->id, is_count ? ":1" : "")));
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
    if (isdigit((unsigned char)*a) || isdigit((unsigned char)*b)) return false;
    return (*a && same_letters(a + 1, b)) || (*b && same_letters(a, b + 1)) ||
           (*a && *b && a[0] == b[1] && a[1] == b[0] && same_letters(a + 2, b + 2));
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
