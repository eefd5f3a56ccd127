// Where on a moon to put down.
#include "base/language.h"
#include "screens/screens.h"
#include "world/state/progress.h"

static void widgets(App *app) {
    Ui *ui = &app->ui;
    DialogBase *dialog = app->screen_state;
    const World *world = app->session.world;
    const Site *moon = system_site(world->system, world->flight.descending_to);
    Choices choices = {0};
    const Address goal = objective_address(world);
    const bool is_goal =
        text_equal(goal.system, world->place.system) && text_equal(goal.site, moon->id);
    const Interior *wanted = is_goal ? site_interior(moon, goal.interior) : NULL;
    EACH (const Interior, interior, moon->interiors)
        *LIST_PUSH(ui_arena(ui), choices) =
            (Button){interior->label, .note = app_words(app, interior->description),
                     .reason = app_reason(app, (Command){COMMAND_LAND_AT, .id = interior->id}),
                     .id = ui_id(ui, "interior", interior->id)};
    const Answer answer = dialog_choose(
        ui, dialog, FILL(ui_arena(ui), TR("Land on {moon}"), {"moon", moon->body.name}),
        wanted ? FILL(ui_arena(ui), TR("Your mission leads to: {place}"), {"place", wanted->label})
               : TR("Choose a landing spot."),
        choices);
    if (answer == ANSWER_PICKED)
        app_do(app, (Command){COMMAND_LAND_AT, .id = moon->interiors.items[dialog->pick].id});
    if (answer == ANSWER_CANCELLED) app_do(app, (Command){.kind = COMMAND_WAVE_OFF});
}

const ScreenHooks landing_dialog = {sizeof(DialogBase), .widgets = widgets};
