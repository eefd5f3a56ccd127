#include "draw/scenes/title.h"
#include "screens/screens.h"

void backdrop_title(App *app) {
    const World *world = app->session.world;
    if (world && world->lost_to)
        draw_world(&app->canvas, &app->session.view, world, false);
    else if (world && world->system)
        draw_vista(&app->canvas, world->system, app->session.view.framing.calm);
    else
        draw_title_scene(&app->canvas, app->session.view.framing.calm);
}

void backdrop_world(App *app) {
    draw_world(&app->canvas, &app->session.view, app->session.world, true);
}

void backdrop_frozen(App *app) {
    if (!app->session.world) {
        backdrop_title(app);
        return;
    }
    if (canvas_still_begin(&app->canvas)) {
        draw_world(&app->canvas, &app->session.view, app->session.world, false);
        canvas_fill(&app->canvas, canvas_area(&app->canvas), color_fade(COLOR_NIGHT, 0.7));
    }
    canvas_still_end(&app->canvas);
}
