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

static void lint_braces(PlaceholderLint *lint, const char *braces, const char *name, Where where) {
    const Model *model = lint->model;
    const char *counter = text_after(name, "count:"), *form = form_meant_by(&lint->scratch, name);
    if (counter && !is_ever_raised(model, model_find_var(model, CONDITION_COUNT, counter, 0)))
        diagnose(lint->diagnostics, SEVERITY_WARNING, where, "the counter in %s is never added to",
                 braces);
    if (!form) return;
    if (!lint->world) lint->world = world_new(model->story, "", 1);
    const char *filled =
        placeholders_fill(&lint->scratch, lint->world, braces, action_key_name_for);
    if (text_equal(filled, braces))
        diagnose(lint->diagnostics, SEVERITY_WARNING, where,
                 "%s names nothing, and would be shown as it is; the form is {%s}", braces, form);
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

void lint_placeholders(const Model *model, Diagnostics *diagnostics) {
    const Story *story = model->story;
    PlaceholderLint lint = {model, diagnostics};
    EACH (const TalkerPointer, talker, model->talkers) {
        EACH (const Node, node, (*talker)->dialogue->nodes) {
            EACH (const Line, line, node->lines) lint_text(&lint, line->text, line->where);
            EACH (const Option, option, node->options)
                lint_text(&lint, option->label, option->where);
        }
    }
    EACH (const Mission, mission, story->missions) {
        EACH (const Stage, stage, mission->stages) {
            lint_text(&lint, stage->text, stage->where);
            lint_text(&lint, stage->message.text, stage->where);
        }
    }
    EACH (const Dispatch, dispatch, story->dispatches)
        lint_text(&lint, dispatch->body, dispatch->where);
    EACH (const Ending, ending, story->endings)
        EACH (const Line, line, ending->epilogue) lint_text(&lint, line->text, line->where);
    world_free(lint.world);
    arena_free(&lint.scratch);
}
