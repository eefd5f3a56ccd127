// Braces that were probably meant as a placeholder, but would be shown as they are.
#include <string.h>

#include "author/lint/lint.h"
#include "platform/bindings.h"
#include "world/new_game.h"
#include "world/words/placeholders.h"

typedef struct {
    const Model *model;
    Diagnostics *diagnostics;
    Arena scratch;
    World *world; // made when it is first needed
} PlaceholderLint;

// The form that was meant, or NULL when it looks like none.
static const char *form_meant_by(Arena *arena, const char *name) {
    static const struct {
        const char *word, *form;
    } known[] = {{"pilot", "pilot"},
                 {"player", "pilot"},
                 {"name", "pilot"},
                 {"day", "day"},
                 {"debt", "debt"},
                 {"berths", "berths"},
                 {"news", "news"},
                 {"count", "count:NAME"},
                 {"key", "key:ACTION"},
                 {"stock", "stock:SYSTEM/SITE/COMMODITY"},
                 {"sold", "sold:SYSTEM/SITE/COMMODITY"}};
    NearestName nearest = {.typed = text_slice(arena, name, name + strcspn(name, ":"))};
    for (int i = 0; i < COUNT_OF(known); i++) nearest_consider(&nearest, known[i].word);
    for (int i = 0; i < COUNT_OF(known); i++)
        if (known[i].word == nearest.best && nearest.distance <= 1) return known[i].form;
    return NULL;
}

// As {ship} does, and {He shrugs.} does not.
static bool looks_like_a_placeholder(const char *name) {
    const size_t word = strspn(name, "abcdefghijklmnopqrstuvwxyz_");
    return word > 0 && (!name[word] || name[word] == ':');
}

static void lint_braces(PlaceholderLint *lint, const char *braces, const char *name, Where where) {
    const Model *model = lint->model;
    const char *counter = text_after(name, "count:"), *form = form_meant_by(&lint->scratch, name);
    if (counter && !is_ever_raised(model, model_find_var(model, CONDITION_COUNT, counter, 0)))
        diagnose(lint->diagnostics, SEVERITY_WARNING, where, "the counter in %s is never added to",
                 braces);
    if (!form && !looks_like_a_placeholder(name)) return;
    if (!lint->world) lint->world = world_new(model->story, "", 1);
    const char *filled =
        placeholders_fill(&lint->scratch, lint->world, braces, action_key_name_for);
    if (!text_equal(filled, braces)) return;
    diagnose(lint->diagnostics, SEVERITY_WARNING, where,
             "%s names nothing, and would be shown as it is; %s", braces,
             form ? text_format(&lint->scratch, "the form is {%s}", form)
                  : "docs/stories.md lists the placeholders");
}

static void lint_text(PlaceholderLint *lint, const char *text, Where where) {
    for (const char *open = text ? strchr(text, '{') : NULL; open; open = strchr(open + 1, '{')) {
        const char *close = open + 1 + strcspn(open + 1, "{}");
        if (*close != '}') continue;
        lint_braces(lint, text_slice(&lint->scratch, open, close + 1),
                    text_slice(&lint->scratch, open + 1, close), where);
        arena_reset(&lint->scratch);
    }
}

static void lint_talker(PlaceholderLint *lint, const Talker *talker) {
    const Where where = talker->person ? talker->person->where : (Where){0};
    if (talker->person) lint_text(lint, talker->person->ambient.message, where);
    EACH (const Node, node, talker->dialogue->nodes) {
        // A greeting has no place of its own.
        EACH (const Line, line, node->lines)
            lint_text(lint, line->text, line->where.file ? line->where : where);
        EACH (const Option, option, node->options)
            lint_text(lint, option->label, option->where.file ? option->where : where);
    }
}

static void lint_plot(PlaceholderLint *lint, const Story *story) {
    EACH (const Text, paragraph, story->intro.body) lint_text(lint, *paragraph, story->intro.where);
    EACH (const Mission, mission, story->missions) {
        lint_text(lint, mission->title, mission->where);
        EACH (const Stage, stage, mission->stages) {
            lint_text(lint, stage->text, stage->where);
            lint_text(lint, stage->message.text, stage->where);
        }
    }
    EACH (const Dispatch, dispatch, story->dispatches) {
        lint_text(lint, dispatch->subject, dispatch->where);
        lint_text(lint, dispatch->body, dispatch->where);
    }
    EACH (const Encounter, encounter, story->encounters) {
        lint_text(lint, encounter->description, encounter->where);
        lint_text(lint, encounter->survivor_says, encounter->where);
    }
    EACH (const Ending, ending, story->endings)
        EACH (const Line, line, ending->epilogue) lint_text(lint, line->text, line->where);
    EACH (const Line, line, story->epilogue) lint_text(lint, line->text, line->where);
}

void lint_placeholders(const Model *model, Diagnostics *diagnostics) {
    PlaceholderLint lint = {model, diagnostics};
    EACH (const TalkerPointer, talker, model->talkers) lint_talker(&lint, *talker);
    lint_plot(&lint, model->story);
    world_free(lint.world);
    arena_free(&lint.scratch);
}
