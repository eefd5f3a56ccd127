// Where a portal leads, when that is several places, or one that the pilot cannot go to.
#include "base/language.h"
#include "screens/screens.h"
#include "world/port/walk.h"

static void widgets(App *app) {
    Ui *ui = &app->ui;
    DialogBase *dialog = app->screen_state;
    const World *world = app->session.world;
    const Texts ways = walk_ways_out(ui_arena(ui), world);
    Choices choices = {0};
    EACH (const Text, way, ways) {
        const Interior *interior = site_interior(world->site, *way);
        *LIST_PUSH(ui_arena(ui), choices) =
            (Button){interior ? interior->label : TR("Return to Ship"),
                     interior ? app_words(app, interior->description) : NULL,
                     .reason = app_reason(app, (Command){COMMAND_GO, .id = *way}),
                     .id = interior ? ui_id(ui, "interior", interior->id) : "ship"};
    }
    const bool launches = ways.count && !ways.items[ways.count - 1] && world_is_in_port(world);
    const char *warning = launches ? world->story->confirm_launch : NULL;
    const Answer answer =
        dialog_choose(ui, dialog, warning && ways.count == 1 ? TR("Launch?") : TR("Where to?"),
                      app_words(app, text_or(warning, world->interior->label)), choices);
    if (answer == ANSWER_PICKED) app_do(app, (Command){COMMAND_GO, .id = ways.items[dialog->pick]});
    if (answer) app_back(app);
}

const ScreenHooks exit_dialog = {sizeof(DialogBase), .widgets = widgets};
