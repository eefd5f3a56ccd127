// Where on a moon to put down.
#include "screens/screens.h"

static void widgets(App *app) {
    Ui *ui = &app->ui;
    DialogBase *dialog = app->screen_state;
    const World *world = app->game.world;
    const Site *moon = system_site(world->system, world->flight.descending_to);
    Choices choices = {0};
    EACH (const Interior, interior, moon->interiors)
        *LIST_PUSH(ui_arena(ui), choices) =
            (Button){interior->label, .note = app_words(app, interior->description)};
    const Answer answer = dialog_choose(ui, dialog, ui_format(ui, "Land on %s", moon->body.name),
                                        "Choose a landing spot.", choices);
    if (answer == ANSWER_PICKED)
        app_do(app, (Command){COMMAND_LAND_AT, .id = moon->interiors.items[dialog->pick].id});
    if (answer == ANSWER_CANCELLED) app_do(app, (Command){.kind = COMMAND_WAVE_OFF});
}

const ScreenHooks landing_dialog = {sizeof(DialogBase), .widgets = widgets};
