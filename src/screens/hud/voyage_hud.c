#include "screens/hud/voyage_hud.h"

#include "base/language.h"
#include "world/space/voyage.h"

void fast_forward_key(App *app) {
    if (!ui_pressed(&app->ui, ACTION_FAST_FORWARD)) return;
    if (voyage_is_calm(app->session.world))
        app->session.fast_forward = !app->session.fast_forward;
    else
        ui_refuse(&app->ui, TR("Not while there is a threat"));
}

void voyage_prompts(App *app, Prompts *prompts) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const System *to = story_system(world->story, world->flight.destination);
    if (world->voyage.under_way && to && !world->flight.autopilot)
        *LIST_PUSH(ui_arena(ui), *prompts) = (Prompt){
            ACTION_AUTOPILOT, FILL(ui_arena(ui), TR("Bound for {place}"), {"place", to->name}),
            .name = "voyage"};
    if (app->session.fast_forward ||
        (voyage_is_calm(world) && (world->flight.autopilot || world->voyage.under_way)))
        *LIST_PUSH(ui_arena(ui), *prompts) =
            (Prompt){ACTION_FAST_FORWARD,
                     app->session.fast_forward ? TR("Normal speed") : TR("Fast-forward"), NULL};
}
