// Words that an author wrote and that no player can see, which is plain from their gates alone.
// What takes a search to tell is left to `solve`.
#include "author/lint/lint.h"

typedef struct {
    const Model *model;
    Diagnostics *diagnostics;
    Arena scratch;
    Conditions known; // what is sure to hold when the words in hand would be shown
} ShownLint;

static Condition opposite_of(Condition condition) {
    condition.negated = !condition.negated;
    return condition;
}

static bool implies(Condition a, Condition b) {
    if (a.kind != b.kind || a.negated != b.negated || !text_equal(a.id, b.id)) return false;
    return a.negated ? condition_least(&a) <= condition_least(&b)
                     : condition_least(&a) >= condition_least(&b);
}

static bool any_implies(Conditions conditions, Condition consequence) {
    EACH (const Condition, condition, conditions)
        if (implies(*condition, consequence)) return true;
    return false;
}

static bool follows_from(const ShownLint *lint, const Gate *gate, Condition consequence) {
    return any_implies(gate->all, consequence) || any_implies(lint->known, consequence);
}

static bool is_always_shut(const ShownLint *lint, const Gate *gate) {
    EACH (const Condition, condition, gate->all)
        if (follows_from(lint, gate, opposite_of(*condition))) return true;
    EACH (const Condition, condition, gate->any)
        if (!follows_from(lint, gate, opposite_of(*condition))) return false;
    return gate->any.count > 0;
}

// Whether `earlier` is open whenever `later` is.
static bool overshadows(const ShownLint *lint, const Gate *earlier, const Gate *later) {
    EACH (const Condition, condition, earlier->all)
        if (!follows_from(lint, later, *condition)) return false;
    EACH (const Condition, condition, earlier->any)
        if (follows_from(lint, later, *condition)) return true;
    return !earlier->any.count;
}

static void know_flag(ShownLint *lint, GameFlag flag, const char *subject, bool is_set) {
    const char *name = game_flag_name(&lint->scratch, flag, subject);
    const int var = model_find_var(lint->model, CONDITION_FLAG, name, 0);
    if (var < 0) return;
    EACH (const VarUse, writer, lint->model->vars.items[var].writers)
        if (writer->up != is_set && writer->where.file) return; // the story changes it itself
    *LIST_PUSH(&lint->scratch, lint->known) = (Condition){CONDITION_FLAG, !is_set, name};
}

// Returns whether it warned. `advice` is for when what is known is the cause.
static bool lint_gate(ShownLint *lint, const Gate *gate, Where where, const char *noun,
                      const char *advice) {
    if (!is_always_shut(lint, gate)) return false;
    const bool is_absurd = is_always_shut(&(ShownLint){0}, gate);
    diagnose(lint->diagnostics, SEVERITY_WARNING, where, "this %s can never show: %s", noun,
             is_absurd ? "its conditions contradict each other" : advice);
    return true;
}

static const char MET_ALREADY[] =
    "the game sets that flag as the conversation opens; for a first meeting, test it in "
    "\"conditional_roots\"";

static void lint_speech(ShownLint *lint, const Speech *speech) {
    if (lint_gate(lint, &speech->gate, speech->where, "line", MET_ALREADY)) return;
    EACH (const Line, line, speech->lines) {
        if (lint_gate(lint, &line->gate, line->where, "line", MET_ALREADY)) continue;
        const Line *earlier = speech->shuffle ? line : speech->lines.items;
        while (earlier < line && (earlier->once || !overshadows(lint, &earlier->gate, &line->gate)))
            earlier++;
        if (earlier < line)
            diagnose(
                lint->diagnostics, SEVERITY_WARNING, line->where,
                "this line can never show: of a list of texts only the first whose gates hold "
                "is said, and the one on line %d comes first; to say both, list them in \"lines\"",
                earlier->where.line);
    }
}

static void lint_replies(ShownLint *lint, const Talker *talker, const Node *node) {
    EACH (const Option, option, node->options) {
        lint_gate(lint, &option->gate, option->where, "reply", MET_ALREADY);
        EACH (const Speech, speech, option->answer) lint_speech(lint, speech);
        // An ending waits for a scene to play out, but not for a conversation.
        if (option->next && !talker->scene && !option->has_last_words &&
            effects_include(option->effects, EFFECT_END_STORY))
            diagnose(lint->diagnostics, SEVERITY_WARNING, option->where,
                     "the ending shows at once, so the node \"%s\" is skipped; move end_story to "
                     "that node's \"actions\"",
                     option->next);
    }
}

static void lint_openings(ShownLint *lint, const Dialogue *dialogue) {
    EACH (const Opening, opening, dialogue->openings) {
        if (lint_gate(lint, &opening->gate, opening->where, "root", "")) continue;
        const Opening *earlier = dialogue->openings.items;
        while (earlier < opening && !overshadows(lint, &earlier->gate, &opening->gate)) earlier++;
        if (earlier < opening)
            diagnose(
                lint->diagnostics, SEVERITY_WARNING, opening->where,
                "this root can never be chosen: the one for \"%s\" holds whenever it does, and "
                "comes first; swap them",
                earlier->node);
    }
}

static void lint_talker(ShownLint *lint, const Talker *talker) {
    lint->known.count = 0;
    lint_openings(lint, talker->dialogue);
    if (talker->person) {
        know_flag(lint, FLAG_TALKED_TO, talker->name, true);
        know_flag(lint, FLAG_TALKED_TO_ANYONE, NULL, true);
    } else if (talker->ship) {
        know_flag(lint, FLAG_HAILED, talker->name, true);
    }
    EACH (const Node, node, talker->dialogue->nodes) {
        EACH (const Speech, speech, node->speeches) lint_speech(lint, speech);
        lint_replies(lint, talker, node);
    }
}

// Another ending's flag can be set only if the player could play on past that one.
static void know_other_endings(ShownLint *lint, const Ending *ending, const Gate *gate) {
    EACH (const Condition, condition, gate->all) {
        if (condition->kind != CONDITION_FLAG) continue;
        const char *id = text_after(condition->id, game_flags[FLAG_ENDING].start);
        const Ending *other = story_ending(lint->model->story, id);
        if (other && other != ending && !other->play_on) know_flag(lint, FLAG_ENDING, id, false);
    }
}

static void lint_ending(ShownLint *lint, const Ending *ending) {
    EACH (const Line, paragraph, ending->epilogue) {
        lint->known.count = 0;
        know_flag(lint, FLAG_STORY_OVER, NULL, true);
        know_flag(lint, FLAG_ENDING, ending->id, true);
        know_other_endings(lint, ending, &paragraph->gate);
        lint_gate(lint, &paragraph->gate, paragraph->where, "paragraph",
                  "its conditions cannot hold at this ending");
    }
}

void lint_never_shown(const Model *model, Diagnostics *diagnostics) {
    const Story *story = model->story;
    ShownLint lint = {model, diagnostics};
    const Talkers talkers = talkers_with_own_trees(&lint.scratch, model);
    EACH (const TalkerPointer, talker, talkers) lint_talker(&lint, *talker);
    EACH (const Ending, ending, story->endings) lint_ending(&lint, ending);
    lint.known.count = 0;
    EACH (const Line, paragraph, story->epilogue)
        lint_gate(&lint, &paragraph->gate, paragraph->where, "paragraph", "");
    EACH (const Dispatch, dispatch, story->dispatches)
        lint_gate(&lint, &dispatch->gate, dispatch->where, "dispatch", "");
    arena_free(&lint.scratch);
}
