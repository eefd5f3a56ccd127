// The star map's chart: where things are on it, and moving about on it.
#include "screens/map/chart.h"
#include "world/state/charts.h"

static const double ZOOM_STEP = 1.35, LEAST_LIFT = 16, MOST_STRETCH = 1.7;
enum { LAST_NOTCH = 16, CROWDED = 20 }; // the second is in systems

static Chart chart_of(const StarMap *map, Rect box) {
    const Rect room = rect_inset(box, CHART_MARGIN);
    const double fit = fmin(room.w / fmax(map->bounds.w, 1e-3), room.h / fmax(map->bounds.h, 1e-3));
    const double closer = maths_power(ZOOM_STEP, map->notch);
    const double zoom = fit * closer * (map->known_count < 6 ? 0.8 : 1);
    const double gap = zoom * fmax(map->bounds.w, map->bounds.h) / sqrt(map->known_count);
    const double spare = room.w / fmax(fit * map->bounds.w, 1e-3);
    return (Chart){box,
                   map->middle,
                   zoom,
                   closer * sqrt(room.w * room.h / map->known_count),
                   clamp(round(gap / 4), LEAST_LIFT, LIFT),
                   map->known_count < CROWDED ? 1 : clamp(spare, 1, MOST_STRETCH)};
}

Vec2 chart_place(const Chart *chart, const System *system) {
    const Vec2 offset = vec_sub(system->map_position, chart->middle);
    return vec_along(rect_center(chart->box), vec(offset.x * chart->stretch, offset.y),
                     chart->zoom);
}

static Vec2 unplace(const Chart *chart, Vec2 at) {
    const Vec2 offset = vec_sub(at, rect_center(chart->box));
    return vec_along(chart->middle, vec(offset.x / chart->stretch, offset.y), 1 / chart->zoom);
}

bool chart_shows(const Chart *chart, const System *system, double margin) {
    return rect_contains(rect_inset(chart->box, margin), chart_place(chart, system));
}

// Moves the selection to the system that best lies that way or, with no way, to the next in order.
static void move_selection(App *app, StarMap *map, const Chart *chart, Vec2 way) {
    const Story *story = app->session.story;
    const System *from = map_selection(app->session.world), *best = NULL;
    double best_cost = INFINITY;
    EACH (const System, system, story->systems) {
        const Vec2 offset = vec_sub(system->map_position, from->map_position);
        const double ahead = vec_dot(offset, way), cost = ahead + 2 * fabs(vec_cross(offset, way));
        if (ahead <= 0 || cost >= best_cost || !system_is_known(app->session.world, system))
            continue;
        best = system;
        best_cost = cost;
    }
    for (int i = story->systems.count; vec_length(way) == 0 && i > 0; i--) {
        const System *next =
            &story->systems.items[(from - story->systems.items + i) % story->systems.count];
        if (system_is_known(app->session.world, next)) best = next;
    }
    if (!best) return;
    map_select(app, map, best, NULL);
    if (!chart_shows(chart, best, CHART_MARGIN * 0.9)) map->middle = best->map_position;
}

// The wheel zooms about the pointer, and the keys about the selection.
static void zoom(App *app, StarMap *map, const Chart *chart) {
    Ui *ui = &app->ui;
    const int wheel = rect_contains(chart->box, ui_pointer(ui)) ? ui_wheel(ui) : 0;
    const int notch = SDL_clamp(map->notch + wheel + ui_pressed(ui, ACTION_ZOOM_IN) -
                                    ui_pressed(ui, ACTION_ZOOM_OUT),
                                0, LAST_NOTCH);
    if (notch == map->notch) return;
    const Vec2 pivot =
        wheel ? unplace(chart, ui_pointer(ui)) : map_selection(app->session.world)->map_position;
    map->middle = notch ? vec_lerp(pivot, map->middle, maths_power(ZOOM_STEP, map->notch - notch))
                        : rect_center(map->bounds);
    map->notch = notch;
}

static void pan(App *app, StarMap *map, const Chart *chart) {
    Ui *ui = &app->ui;
    if (ui_clicked_in(ui, chart->box)) {
        map->dragging = true;
        map->grabbed = unplace(chart, ui_pointer(ui));
    }
    map->dragging &= app->input.left_held;
    if (!map->dragging) return;
    const Vec2 middle = vec_add(map->middle, vec_sub(map->grabbed, unplace(chart, ui_pointer(ui))));
    const Rect bounds = map->bounds;
    map->middle = vec(clamp(middle.x, bounds.x, bounds.x + bounds.w),
                      clamp(middle.y, bounds.y, bounds.y + bounds.h));
}

void star_chart_widgets(App *app, StarMap *map, Rect box) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    chart_draw_legend(app, map, rect_cut_bottom(&box, 24));
    const Chart chart = chart_of(map, box);
    const Sightings sightings =
        map->lens.good ? prices_sightings(ui_arena(ui), world, &map->route_map, map->lens.good->id)
                       : (Sightings){0};
    const Rect outer = ui->canvas->clip;
    canvas_clip(ui->canvas, box);
    chart_draw_lanes(app, map, &chart, sightings);
    chart_system_widgets(app, map, &chart, sightings);
    canvas_clip(ui->canvas, outer);

    const Vec2 way = {ui_pressed(ui, ACTION_RIGHT) - ui_pressed(ui, ACTION_LEFT),
                      ui_pressed(ui, ACTION_DOWN) - ui_pressed(ui, ACTION_UP)};
    if (vec_length(way) > 0 || ui_pressed(ui, ACTION_NEXT)) {
        map->shows_runs = false;
        move_selection(app, map, &chart, way);
    }
    zoom(app, map, &chart);
    pan(app, map, &chart);
}
