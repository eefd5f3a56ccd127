// The star map: choose where the next jump goes.
#include "art/sky.h"
#include "screens/screens.h"
#include "world/flight/jump.h"
#include "world/plot/flags.h"
#include "world/plot/objective.h"

static const double SIDE_WIDTH = 280, PICK_SIZE = 44, CHART_MARGIN = 70;
enum { MOST_IN_FULL = 60 }; // with more systems, only those that matter now get names and lanes

// Fits every system into a box.
typedef struct {
    Rect box;
    Vec2 middle;
    double zoom;
} Chart;

static Chart fit_chart(const Story *story, Rect box) {
    Rect bounds = rect_around(story->systems.items[0].map_position, 0, 0);
    EACH (const System, system, story->systems)
        bounds = rect_union(bounds, rect_around(system->map_position, 0, 0));
    const Rect room = rect_inset(box, CHART_MARGIN);
    return (Chart){box, rect_center(bounds),
                   fmin(room.w / fmax(bounds.w, 1e-3), room.h / fmax(bounds.h, 1e-3)) *
                       (story->systems.count < 6 ? 0.8 : 1)};
}

static Vec2 place(const Chart *chart, const System *system) {
    return vec_along(rect_center(chart->box), vec_sub(system->map_position, chart->middle),
                     chart->zoom);
}

static const System *selected_system(const World *world) {
    const System *chosen = story_system(world->story, world->flight.destination);
    return chosen ? chosen : world->system;
}

static void paint_lane(cairo_t *cr, const Chart *chart, const System *from, const System *to,
                       bool chosen) {
    const Vec2 a = place(chart, from), b = place(chart, to), way = vec_unit(vec_sub(b, a));
    brush_polygon(cr, (Vec2[]){vec_along(a, way, 14), vec_along(b, way, -14)}, 2);
    brush_stroke(cr, chosen ? COLOR_FOCUS : color_shade(COLOR_LINE, 0.15), chosen ? 2.5 : 1.5);
}

static bool is_shown_in_full(const World *world, const System *system) {
    return world->story->systems.count <= MOST_IN_FULL || system == world->system ||
           system == selected_system(world);
}

static void paint_chart(cairo_t *cr, const Chart *chart, const World *world) {
    const Rect box = chart->box;
    brush_round_rect(cr, box, 8);
    brush_fill(cr, COLOR_NIGHT);
    for (int x = 24; x < box.w; x += 32)
        for (int y = 20; y < box.h; y += 32) cairo_rectangle(cr, box.x + x, box.y + y, 1, 1);
    brush_fill(cr, COLOR_LINE);
    EACH (const System, system, world->story->systems)
        if (is_shown_in_full(world, system))
            brush_glow(
                cr, place(chart, system), CHART_MARGIN,
                color_fade(sky_of(system).tints[0], system_is_open(world, system) ? 0.55 : 0.15));
    EACH (const System, system, world->story->systems)
        EACH (const Text, link, system->links)
            if (is_shown_in_full(world, system))
                paint_lane(cr, chart, system, story_system(world->story, *link), false);
    if (!jump_check_route(world, selected_system(world)).kind)
        paint_lane(cr, chart, world->system, selected_system(world), true);
}

static void system_widget(App *app, const Chart *chart, const System *system) {
    Canvas *canvas = &app->canvas;
    const World *world = app->game.world;
    const Vec2 at = place(chart, system);
    const bool open = system_is_open(world, system), here = system == world->system,
               selected = system == selected_system(world);
    const double size = fmin(PICK_SIZE, chart->box.h / sqrt(world->story->systems.count) / 2);
    const Touch touch = ui_widget(
        &app->ui, (Widget){system->name, .box = rect_around(at, size, size), .focused = selected});
    if (touch.clicked) app_do(app, (Command){COMMAND_SET_DESTINATION, .id = system->id});
    if (touch.clicked && app->ui.clicked_again) app->ui.sent = ACTION_CONFIRM;

    const Color star = color_or(system->star.color, COLOR_GOLD);
    if (open) draw_mark(canvas, MARK_GLOW, at, size / 2, star);
    draw_mark(canvas, open ? MARK_DOT : MARK_CROSS, at, fmax(1, size / 8),
              open ? color_shade(star, 0.5) : COLOR_QUIET);
    if (here) draw_mark(canvas, MARK_RING, at, 12, COLOR_GAIN);
    if (selected) draw_mark(canvas, MARK_BRACKETS, at, 18, COLOR_FOCUS);
    if (text_equal(objective_address(world).system, system->id))
        draw_mark(canvas, MARK_DIAMOND, vec(at.x, at.y - 32), 8, COLOR_GOLD);
    if (!is_shown_in_full(world, system) && !touch.hovered) return;
    const Color ink = selected || touch.hovered ? COLOR_FOCUS : open ? COLOR_TEXT : COLOR_QUIET;
    letter_line(canvas, rect_around(vec(at.x, at.y + 32), 2 * CHART_MARGIN, 20),
                PEN_CENTER(SMALL_STRONG, ink), system->name);
    if (here)
        letter_line(canvas, rect_around(vec(at.x, at.y + 48), 2 * CHART_MARGIN, 18),
                    PEN_CENTER(SMALL, COLOR_GAIN), "You are here");
}

// Moves the selection to the system that best lies that way or, with no way, to the next in order.
static void move_selection(App *app, Vec2 way) {
    const World *world = app->game.world;
    const Story *story = world->story;
    const System *from = selected_system(world), *best = NULL;
    double best_cost = INFINITY;
    EACH (const System, system, story->systems) {
        const Vec2 offset = vec_sub(system->map_position, from->map_position);
        const double ahead = vec_dot(offset, way), cost = ahead + 2 * fabs(vec_cross(offset, way));
        if (ahead <= 0 || cost >= best_cost) continue;
        best = system;
        best_cost = cost;
    }
    if (vec_length(way) == 0)
        best = &story->systems.items[(from - story->systems.items + 1) % story->systems.count];
    if (best) app_do(app, (Command){COMMAND_SET_DESTINATION, .id = best->id});
}

static void side_panel(App *app, Rect box, const char *reason) {
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    const System *system = selected_system(app->game.world);
    Rect inside = ui_inset(ui, box, 18);
    Rect foot = rect_cut_bottom(&inside, letter_height(canvas, FONT_SMALL, inside.w, reason));
    letter_wrapped(canvas, &foot,
                   PEN(SMALL, system == app->game.world->system ? COLOR_QUIET : COLOR_LOSS),
                   reason);
    Rect area = ui_scroll_begin(ui, inside, app->screen_state);
    letter_wrapped(canvas, &area, PEN(TITLE, COLOR_TEXT), system->name);
    letter_wrapped(canvas, &area, PEN(BODY, COLOR_QUIET), app_words(app, system->description));
    rect_cut_top(&area, 2 * GAP);
    if (system->hazard)
        ui_fact(ui, &area, "Hazard", text_from_id(ui_arena(ui), system->hazard), COLOR_LOSS);
    if (system_is_open(app->game.world, system))
        EACH (const Site, site, system->sites)
            ui_fact(ui, &area, site->kind == SITE_MOON ? "Moon" : "Station", site->body.name,
                    COLOR_TEXT);
    ui_scroll_end(ui, area);
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const Vec2 way = {ui_pressed(ui, ACTION_RIGHT) - ui_pressed(ui, ACTION_LEFT),
                      ui_pressed(ui, ACTION_DOWN) - ui_pressed(ui, ACTION_UP)};
    if (vec_length(way) > 0 || ui_pressed(ui, ACTION_NEXT)) move_selection(app, way);
    ui_hold_focus(ui);

    const Command jump = {.kind = COMMAND_JUMP};
    const char *lane = refusal_text(ui_arena(ui), jump_check_route(world, selected_system(world)));
    const char *reason = app_reason(app, jump);
    MenuBase menu = menu_begin(ui, (MenuSpec){"Star Map", .width = 1080, .body_height = 500});
    side_panel(app, rect_cut_right(&menu.body, SIDE_WIDTH), reason ? text_or(lane, reason) : NULL);
    rect_cut_right(&menu.body, 2 * GAP);
    const Chart chart = fit_chart(world->story, menu.body);
    const uint64_t key = hash_number(
        hash_number(picture_key("chart", selected_system(world)), (uint64_t)world->step),
        (uint64_t)world->plot.flags.count);
    cairo_t *cr =
        picture_begin(&app->canvas, (Picture){.key = key, .bounds = chart.box, .fleeting = true});
    if (cr) paint_chart(cr, &chart, world);
    picture_end(&app->canvas);
    EACH (const System, system, world->story->systems) system_widget(app, &chart, system);

    const bool jumps = menu_button(ui, &menu,
                                   (Button){"Jump", .reason = reason, .shortcut = ACTION_JUMP,
                                            .tone = TONE_PRIMARY}) &&
                       app_do(app, jump);
    const bool sets = menu_button(ui, &menu, (Button){"Set course", .shortcut = ACTION_CONFIRM});
    if (menu_leave_button(ui, &menu, "Close") || jumps || sets || ui_pressed(ui, ACTION_STAR_MAP))
        app_back(app);
}

const ScreenHooks star_map = {sizeof(Scroll), .widgets = widgets};
