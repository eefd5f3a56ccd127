#include "screens/watch.h"

#include "screens/saving.h"
#include "screens/workshop.h"

enum { ERRORS_SHOWN = 3 };
static const double BANNER_WIDTH = 620, PADDING = 16, MARGIN = 16, LINE_HEIGHT = 22,
                    TALLEST_MESSAGE = 66;

static bool is_same_place(Place a, Place b) {
    return text_equal(a.system, b.system) && text_equal(a.site, b.site) &&
           text_equal(a.interior, b.interior);
}

// To the player it is still the same game, so they keep all that does not point into the old one.
static void swap_in(App *app, Game game) {
    const bool was_moved = game.world && !is_same_place(game.world->place, app->game.world->place);
    const View *old = &app->view;
    const View view = {.calm = old->calm,
                       .space_notch = old->space_notch,
                       .port_notch = old->port_notch,
                       .angle = old->angle,
                       .lead = old->lead,
                       .glide = old->glide,
                       .talking = old->talking,
                       .late_hull = old->late_hull,
                       .late_shield = old->late_shield,
                       .light = 1};
    const Transcript transcript = app->transcript;
    const Playthrough playthrough = app->playthrough;
    if (game.world) game.world->beats = app->game.world->beats;
    saving_paint_thumbnail(app);
    app->transcript = (Transcript){0};
    app_set_game(app, game);
    app->view = view;
    app->transcript = transcript;
    app->playthrough = playthrough;

    // A screen may hold parts of the old story, so it is entered again. A portal may have gone.
    if (was_moved || text_equal(app->current_screen, "exit_menu"))
        app_go(app, app_world_screen(app));
    else if (!app->next_screen)
        app->next_screen = app->current_screen;
}

static void announce(App *app, const Diagnostics *problems) {
    Ui *ui = &app->ui;
    if (!problems->warnings) {
        ui_notice(ui, "Story reloaded.");
        return;
    }
    const Diagnostic *first = problems->list.items;
    ui_notice(ui, ui_format(ui, "Story reloaded. Warnings: %d", problems->warnings));
    ui_notice(ui, first->where.line
                      ? ui_format(ui, "%s: %s", workshop_where(app, first->where), first->message)
                      : first->message);
}

static bool reload(App *app, Diagnostics *problems) {
    diagnostics_free(problems);
    Game game = {.story = story_load(app->game.story->folder, app->paths.shelf.modules, problems)};
    if (game.story && app->game.world)
        game.world = game_carry_over(app->game.world, game.story, "--watch", problems);
    diagnostics_print(problems, stderr);
    app_log(app, "watch", problems->errors ? "broken" : "reloaded");
    app->life.stirred_at = app->canvas.time; // a window behind the editor is seldom painted
    if (problems->errors) {
        game_free(&game);
        SDL_zeroa(app->ui.notices); // one may still say that the story was reloaded
        return false;
    }
    swap_in(app, game);
    announce(app, problems);
    diagnostics_free(problems);
    return true;
}

void watch_follow(App *app) {
    Lookout *lookout = &app->workbench.watch.lookout;
    const Story *story = app->game.story;
    if (!app->options.watch ||
        (story && lookout->roots.count && text_equal(lookout->roots.items[0], story->folder)))
        return;
    watch_stop(app);
    if (!story) return;
    lookout_add(lookout, story->folder);
    if (story->shelf_modules) lookout_add(lookout, story->shelf_modules);
    lookout_add(lookout, app->paths.shelf.modules);
}

bool watch_step(App *app) {
    Watch *watch = &app->workbench.watch;
    return watch->lookout.roots.count && lookout_step(&watch->lookout, app->frame_seconds) &&
           reload(app, &watch->problems);
}

static double message_height(Canvas *canvas, const Diagnostic *error) {
    return fmin(TALLEST_MESSAGE,
                letter_height(canvas, FONT_BODY, BANNER_WIDTH - 2 * PADDING, error->message));
}

void watch_draw(App *app) {
    const Diagnostics *problems = &app->workbench.watch.problems;
    if (!problems->errors || !app->game.story) return;
    Canvas *canvas = &app->canvas;
    const Diagnostic *shown[ERRORS_SHOWN];
    int count = 0;
    double height = 2 * PADDING + LINE_HEIGHT;
    EACH (const Diagnostic, error, problems->list) {
        if (error->severity != SEVERITY_ERROR || count == ERRORS_SHOWN) continue;
        shown[count++] = error;
        height += GAP + LINE_HEIGHT + message_height(canvas, error);
    }
    const Rect box = {(canvas->size.x - BANNER_WIDTH) / 2, MARGIN, BANNER_WIDTH, height};
    draw_box(canvas, box, (Box){color_mix(COLOR_PANEL, COLOR_LOSS, 0.1), COLOR_LOSS, 8});
    Rect area = rect_inset(box, PADDING);
    const Rect head = rect_cut_top(&area, LINE_HEIGHT);
    letter_line(canvas, head, PEN(STRONG, COLOR_LOSS),
                problems->errors == 1
                    ? "The edit has an error"
                    : ui_format(&app->ui, "The edit has %d errors", problems->errors));
    letter_line(canvas, head, PEN_RIGHT(SMALL, COLOR_QUIET), "The last good story plays on");
    for (int i = 0; i < count; i++) {
        rect_cut_top(&area, GAP);
        letter_line(canvas, rect_cut_top(&area, LINE_HEIGHT), PEN(SMALL_STRONG, COLOR_GOLD),
                    workshop_where(app, shown[i]->where));
        letter_abridged(canvas, rect_cut_top(&area, message_height(canvas, shown[i])),
                        PEN(BODY, COLOR_TEXT), shown[i]->message);
    }
}

void watch_stop(App *app) {
    lookout_free(&app->workbench.watch.lookout);
    diagnostics_free(&app->workbench.watch.problems);
}
