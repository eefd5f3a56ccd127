#include "screens/screens.h"
#include "screens/tale.h"
#include "world/plot/plot.h"

static void widgets(App *app) {
    static const Ending unnamed = {.title = "The End"};
    const World *world = app->game.world;
    const Ending *ending = plot_ending(world) ? plot_ending(world) : &unnamed;
    Arena *arena = ui_arena(&app->ui);
    Passages passages = {0};
    EACH (const Text, paragraph, ending->epilogue) LIST_PUSH(arena, passages)->text = *paragraph;
    EACH (const FactionEpilogue, epilogue, ending->factions) {
        const char *verdict = plot_verdict(world, epilogue);
        if (verdict)
            *LIST_PUSH(arena, passages) =
                (Passage){story_faction(world->story, epilogue->id)->name, verdict};
    }
    if (tale_widgets(app, app->screen_state, ending->title, passages, "Return to Menu"))
        app_go(app, "menu");
}

// Nothing passing should be written across the last page.
static void enter(App *app) {
    app->game.world->events.count = 0;
    ui_age_notices(&app->ui, INFINITY);
}

const ScreenHooks ending_screen = {sizeof(Scroll), enter, .widgets = widgets};
