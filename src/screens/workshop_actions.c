// The workshop's page that runs any action, and lists them for whoever has forgotten one.
#include "screens/workshop_pages.h"

static const char *typed_line(Bench *bench) {
    return text_trim(ui_arena(&bench->app->ui), bench->app->workbench.line.text);
}

static void list(Bench *bench) {
    const char *line = typed_line(bench);
    for (int i = 0; i < effect_language.count; i++) {
        const Grammar *grammar = &effect_language.grammars[i];
        const char *rest = text_after(line, grammar->word);
        if (bench_matches(bench, grammar->word) || (rest && *rest == ':'))
            bench_add(bench, (Entry){grammar->form, .grammar = grammar});
    }
}

static void describe(Bench *bench, Rect *area, const Entry *entry) {
    if (bench->outcome)
        bench_remark(bench, area, bench->has_failed ? TICK_BARRED : TICK_ON, bench->outcome,
                     (Where){0});
    if (!entry) return;
    bench_heading(bench, area, entry->label, (Where){0});
    bench_remark(bench, area, TICK_NONE, entry->grammar->doc, (Where){0});
}

// Until the line has an action's whole word, the selected one completes it.
static bool completes(Bench *bench, const Entry *entry) {
    return entry && !text_after(typed_line(bench), entry->grammar->word);
}

static Button button(Bench *bench, const Entry *entry) {
    return (Button){.label = completes(bench, entry) ? "Fill in" : "Run"};
}

static void act(Bench *bench, const Entry *entry) {
    App *app = bench->app;
    TextField *line = &app->workbench.line;
    if (completes(bench, entry)) {
        const Grammar *grammar = entry->grammar;
        const bool goes_on = grammar->name == PART_REQUIRED || grammar->amount == PART_REQUIRED;
        SDL_snprintf(line->text, sizeof line->text, "%s%s", grammar->word, goes_on ? ":" : "");
        line->selected = false;
        return;
    }
    const char *action = typed_line(bench);
    Diagnostics problems = {0};
    bench->has_failed =
        !command_run_text(app->game.world, action, (Where){.file = "workshop"}, &problems);
    bench->outcome = bench->has_failed ? text_copy(&app->screen_arena,
                                                   diagnostics_first_error(&problems)->message)
                                       : text_format(&app->screen_arena, "Ran %s", action);
    line->selected = !bench->has_failed;
    diagnostics_free(&problems);
}

const Page actions_page = {
    "Actions", "Type an action, such as earn_credits:500", list, describe, button, act};
