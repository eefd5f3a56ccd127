#include "screens/voyage_hud.h"

#include "world/flight/voyage.h"

enum { FAST_PACE = 4 };

int voyage_pace(App *app) {
    const World *world = app->game.world;
    app->fast_forward &=
        !world->interior && voyage_is_calm(world) && !helm_steers(world->helm) && !world->helm.fire;
    return app->fast_forward ? FAST_PACE : 1;
}

void fast_forward_key(App *app) {
    if (!ui_pressed(&app->ui, ACTION_FAST_FORWARD)) return;
    if (voyage_is_calm(app->game.world))
        app->fast_forward = !app->fast_forward;
    else
        ui_refuse(&app->ui, "Not while there is a threat");
}

void voyage_prompts(App *app, Prompts *prompts) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const System *to = story_system(world->story, world->flight.destination);
    if (world->voyage.under_way && to && !world->flight.autopilot)
        *LIST_PUSH(ui_arena(ui), *prompts) =
            (Prompt){ACTION_AUTOPILOT, ui_format(ui, "Bound for %s", to->name), NULL};
    if (app->fast_forward ||
        (voyage_is_calm(world) && (world->flight.autopilot || world->voyage.under_way)))
        *LIST_PUSH(ui_arena(ui), *prompts) = (Prompt){
            ACTION_FAST_FORWARD, app->fast_forward ? "Normal speed" : "Fast-forward", NULL};
}
