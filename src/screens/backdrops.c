#include "draw/title.h"
#include "screens/screens.h"

void backdrop_title(App *app) {
    const World *world = app->game.world;
    if (world && world->lost_to)
        draw_world(&app->canvas, &app->view, world, false);
    else if (world && world->system)
        draw_vista(&app->canvas, world->system, app->view.calm);
    else
        draw_title_scene(&app->canvas, app->view.calm);
}

void backdrop_world(App *app) {
    draw_world(&app->canvas, &app->view, app->game.world, true);
}

void backdrop_frozen(App *app) {
    if (!app->game.world) {
        backdrop_title(app);
        return;
    }
    if (canvas_still_begin(&app->canvas)) {
        draw_world(&app->canvas, &app->view, app->game.world, false);
        canvas_fill(&app->canvas, canvas_area(&app->canvas), color_fade(COLOR_NIGHT, 0.7));
    }
    canvas_still_end(&app->canvas);
}
