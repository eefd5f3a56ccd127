// Braces that were probably meant as a placeholder, but would be shown as they are.
#include <string.h>

#include "author/lint/lint.h"
#include "platform/bindings.h"
#include "world/new_game.h"
#include "world/state/placeholders.h"

typedef struct {
    const Model *model;
    Diagnostics *diagnostics;
    Arena scratch;
    World *world; // made when it is first needed
} Proofreader;

// The form that was meant, or NULL when it looks like none.
static const char *meant_by(Arena *arena, const char *name) {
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

static void read_braces(Proofreader *reader, const char *braces, const char *name, Where where) {
    const Model *model = reader->model;
    const char *counter = text_after(name, "count:"), *form = meant_by(&reader->scratch, name);
    if (counter && !is_ever_raised(model, model_find_var(model, CONDITION_COUNT, counter, 0)))
        diagnose(reader->diagnostics, SEVERITY_WARNING, where,
                 "the counter in %s is never added to", braces);
    if (!form) return;
    if (!reader->world) reader->world = world_new(model->story, "", 1);
    if (text_equal(placeholders_fill(&reader->scratch, reader->world, braces, action_key_name_for),
                   braces))
        diagnose(reader->diagnostics, SEVERITY_WARNING, where,
                 "%s names nothing, and would be shown as it is; the form is {%s}", braces, form);
}

static void proofread(Proofreader *reader, const char *text, Where where) {
    for (const char *open = text ? strchr(text, '{') : NULL; open; open = strchr(open + 1, '{')) {
        const char *close = open + 1 + strcspn(open + 1, "{}");
        if (*close != '}') continue;
        read_braces(reader, text_slice(&reader->scratch, open, close + 1),
                    text_slice(&reader->scratch, open + 1, close), where);
        arena_reset(&reader->scratch);
    }
}

void lint_placeholders(const Model *model, Diagnostics *diagnostics) {
    const Story *story = model->story;
    Proofreader reader = {model, diagnostics};
    EACH (const TalkerPointer, talker, model->talkers) {
        EACH (const Node, node, (*talker)->dialogue->nodes) {
            EACH (const Line, line, node->lines) proofread(&reader, line->text, line->where);
            EACH (const Option, option, node->options)
                proofread(&reader, option->label, option->where);
        }
    }
    EACH (const Mission, mission, story->missions) {
        EACH (const Stage, stage, mission->stages) {
            proofread(&reader, stage->text, stage->where);
            proofread(&reader, stage->message.text, stage->where);
        }
    }
    EACH (const Dispatch, dispatch, story->dispatches)
        proofread(&reader, dispatch->body, dispatch->where);
    EACH (const Ending, ending, story->endings)
        EACH (const Line, line, ending->epilogue) proofread(&reader, line->text, line->where);
    world_free(reader.world);
    arena_free(&reader.scratch);
}
