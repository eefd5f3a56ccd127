// Braces that were probably meant as a placeholder, but would be shown as they are.
#include <string.h>

#include "author/lint/lint.h"
#include "platform/bindings.h"
#include "world/new_game.h"
#include "world/state/placeholder_numbers.h"
#include "world/words/messages.h"
#include "world/words/placeholders.h"

typedef struct {
    const Model *model;
    Diagnostics *diagnostics;
    Arena scratch;
    World *world; // made when it is first needed
} PlaceholderLint;

static const World *world_of(PlaceholderLint *lint) {
    if (!lint->world) lint->world = world_new(lint->model->story, "", 1);
    return lint->world;
}

// The form that was meant, or NULL when it looks like none.
static const char *form_meant_by(Arena *arena, const char *name) {
    static const struct {
        const char *word, *form;
    } known[] = {{"pilot", "pilot"},
                 {"player", "pilot"},
                 {"name", "pilot"},
                 {"day", "day"},
                 {"debt", "debt"},
                 {"credits", "credits"},
                 {"ship", "ship"},
                 {"any", "any:ONE|ANOTHER"},
                 {"turn", "turn:FIRST|LATER"},
                 {"if", "if:FLAG|SET|NOT SET"},
                 {"plural", "plural:NUMBER|ONE|MANY"},
                 {"berths", "berths"},
                 {"news", "news"},
                 {"count", "count:NAME"},
                 {"key", "key:ACTION"},
                 {"stock", "stock:SYSTEM/SITE/COMMODITY"},
                 {"sold", "sold:SYSTEM/SITE/COMMODITY"}};
    NearestName nearest = {.typed = text_slice(arena, name, name + strcspn(name, ":"))};
    for (int i = 0; i < COUNT_OF(known); i++) nearest_consider(&nearest, known[i].word);
    for (int i = 0; i < COUNT_OF(known); i++)
        if (known[i].word == nearest.best && nearest.distance <= (strlen(known[i].word) > 2))
            return known[i].form;
    return NULL;
}

// As {cargo} does, and {He shrugs.} does not.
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

    const char *filled =
        placeholders_fill(&lint->scratch, world_of(lint), braces, action_key_name_for);
    if (!text_equal(filled, braces)) return;
    diagnose(lint->diagnostics, SEVERITY_WARNING, where,
             "%s names nothing, and would be shown as it is; %s", braces,
             form ? text_format(&lint->scratch, "the form is {%s}", form)
                  : "docs/conversations.md lists the placeholders");
}

static void lint_markup(PlaceholderLint *lint, const Markup *markup, Where where) {
    if (!markup->subject) return;
    const Model *model = lint->model;
    if (markup->kind == MARKUP_IF) {
        bool is_set =
            is_ever_raised(model, model_find_var(model, CONDITION_FLAG, markup->subject, 0)) ||
            game_flag_named(markup->subject) < GAME_FLAG_COUNT;
        EACH (const StartFlag, flag, model->story->start.flags)
            is_set |= text_equal(flag->id, markup->subject);
        if (!is_set)
            diagnose(lint->diagnostics, SEVERITY_WARNING, where,
                     "the flag \"%s\" in this {if} is never set; an {if} takes a flag's name, and "
                     "for any other condition give \"text\" a list of lines with gates",
                     markup->subject);
        return;
    }
    int64_t number = 0;
    if (markup_number(world_of(lint), markup, &number))
        lint_braces(lint, text_format(&lint->scratch, "{%s}", markup->subject), markup->subject,
                    where);
    else
        diagnose(lint->diagnostics, SEVERITY_WARNING, where,
                 "\"%s\" in this {plural} is no number; for a counter, write count:NAME",
                 markup->subject);
}

static void lint_plain(PlaceholderLint *lint, const char *text, Where where) {
    for (Placeholder found = placeholder_first(&lint->scratch, text); found.name;
         found = placeholder_first(&lint->scratch, found.end))
        lint_braces(lint, text_slice(&lint->scratch, found.start, found.end), found.name, where);
}

static void lint_part(PlaceholderLint *lint, const char *text, Where where) {
    Arena *scratch = &lint->scratch;
    for (Markup found = markup_first(scratch, text); found.kind;
         found = markup_first(scratch, text)) {
        lint_plain(lint, text_slice(scratch, text, found.start), where);
        lint_markup(lint, &found, where);
        EACH (const Text, part, found.parts) lint_part(lint, *part, where);
        text = found.end;
    }
    lint_plain(lint, text, where);
}

static void lint_text(PlaceholderLint *lint, const char *text, Where where) {
    if (text) lint_part(lint, text, where);
    arena_reset(&lint->scratch);
}

// A greeting has no place of its own, and goes by `where`.
static void lint_speeches(PlaceholderLint *lint, Speeches speeches, Where where) {
    EACH (const Speech, speech, speeches)
        EACH (const Line, line, speech->lines)
            lint_text(lint, line->text, line->where.file ? line->where : where);
}

static void lint_talker(PlaceholderLint *lint, const Talker *talker) {
    const Where where = talker->person ? talker->person->where : (Where){0};
    if (talker->person) lint_text(lint, talker->person->ambient.message, where);
    EACH (const Node, node, talker->dialogue->nodes) {
        lint_speeches(lint, node->speeches, where);
        EACH (const Option, option, node->options) {
            lint_text(lint, option->label, option->where.file ? option->where : where);
            lint_speeches(lint, option->answer, where);
        }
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

static void lint_company_words(PlaceholderLint *lint, const Story *story) {
    EACH (const Discovery, discovery, story->discoveries) {
        lint_text(lint, discovery->entry, discovery->where);
        lint_text(lint, discovery->unfinished, discovery->where);
        if (discovery->rumour)
            lint_text(lint, rumour_text(&lint->scratch, world_of(lint), discovery),
                      discovery->where);
    }
    EACH (const System, system, story->systems) lint_text(lint, system->while_dark, system->where);
    EACH (const Venture, venture, story->ventures)
        EACH (const VentureStage, stage, venture->stages)
            lint_text(lint, stage->next, venture->where);
    EACH (const Captain, captain, story->captains)
        lint_text(lint, captain->description, captain->where);
}

void lint_placeholders(const Model *model, Diagnostics *diagnostics) {
    PlaceholderLint lint = {model, diagnostics};
    EACH (const TalkerPointer, talker, model->talkers) lint_talker(&lint, *talker);
    lint_plot(&lint, model->story);
    lint_company_words(&lint, model->story);
    world_free(lint.world);
    arena_free(&lint.scratch);
}
