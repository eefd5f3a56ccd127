// The workshop's page that runs any action, and lists them for whoever has forgotten one.
#include "screens/workshop/pages.h"

#include "world/commands.h"

static const char *typed_line(WorkshopPass *pass) {
    return text_trim(ui_arena(&pass->app->ui), workshop_memory(pass->app)->line.text);
}

static void list(WorkshopPass *pass) {
    const char *line = typed_line(pass);
    for (int i = 0; i < effect_notation.count; i++) {
        const Grammar *grammar = &effect_notation.grammars[i];
        const char *rest = text_after(line, grammar->word);
        if (workshop_matches(pass, grammar->word) || (rest && *rest == ':'))
            workshop_add(pass, (WorkshopEntry){grammar->form, .grammar = grammar});
    }
}

static void describe(WorkshopPass *pass, Rect *area, const WorkshopEntry *entry) {
    if (pass->outcome)
        workshop_remark(pass, area, pass->has_failed ? CHECK_BARRED : CHECK_ON, pass->outcome,
                        (Where){0});
    if (!entry) return;
    workshop_heading(pass, area, entry->label, (Where){0});
    workshop_remark(pass, area, CHECK_NONE, entry->grammar->doc, (Where){0});
}

// Until the line has an action's whole word, the selected one completes it.
static bool completes(WorkshopPass *pass, const WorkshopEntry *entry) {
    return entry && !text_after(typed_line(pass), entry->grammar->word);
}

static Button button(WorkshopPass *pass, const WorkshopEntry *entry) {
    return (Button){.label = completes(pass, entry) ? "Fill in" : "Run"};
}

static void act(WorkshopPass *pass, const WorkshopEntry *entry) {
    App *app = pass->app;
    TextField *line = &workshop_memory(app)->line;
    if (completes(pass, entry)) {
        const Grammar *grammar = entry->grammar;
        const bool goes_on = grammar->name == PART_REQUIRED || grammar->amount == PART_REQUIRED;
        SDL_snprintf(line->text, sizeof line->text, "%s%s", grammar->word, goes_on ? ":" : "");
        line->selected = false;
        return;
    }
    const char *action = typed_line(pass);
    Diagnostics problems = {0};
    pass->has_failed =
        !command_run_text(app->session.world, action, (Where){.file = "workshop"}, &problems);
    pass->outcome = pass->has_failed
                        ? text_copy(&app->screen_arena, diagnostics_first_error(&problems)->message)
                        : text_format(&app->screen_arena, "Ran %s", action);
    line->selected = !pass->has_failed;
    diagnostics_free(&problems);
}

const WorkshopPage actions_page = {
    "actions", "Actions", "Type an action, such as earn_credits:500", list, describe, button, act};
