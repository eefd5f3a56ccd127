// What lies under the chart's systems: its ground, their glow, the lanes and the routes.
#include "art/brush.h"
#include "screens/map/chart.h"
#include "world/state/charts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"

static const double GLOW = 62, STUB = 24;
static const double ROOM_FOR_PAINT = 45; // the spacing below which lanes are plain lines

static void trace_lane(cairo_t *cr, const Chart *chart, const System *from, const System *to) {
    const Vec2 a = chart_place(chart, from), b = chart_place(chart, to),
               way = vec_unit(vec_sub(b, a));
    const double gap = fmin(13, vec_distance(a, b) / 4);
    cairo_move_to(cr, a.x + way.x * gap, a.y + way.y * gap);
    cairo_line_to(cr, b.x - way.x * gap, b.y - way.y * gap);
}

typedef enum { LANE_LIT, LANE_SHUT, LANE_DARK, LANE_UNKNOWN, LANE_LOOK_COUNT } LaneLook;

static LaneLook lane_look(const World *world, const System *from, const System *to) {
    if (!system_is_known(world, to)) return LANE_UNKNOWN;
    if (!system_is_open(world, from) || !system_is_open(world, to)) return LANE_SHUT;
    return system_is_dark(world, from) || system_is_dark(world, to) ? LANE_DARK : LANE_LIT;
}

// It trails off toward what is not on the map.
static void trace_stub(cairo_t *cr, const Chart *chart, const System *from, const System *to) {
    const Vec2 start = chart_place(chart, from),
               way = vec_unit(vec_sub(chart_place(chart, to), start));
    cairo_move_to(cr, start.x + 13 * way.x, start.y + 13 * way.y);
    cairo_rel_line_to(cr, STUB * way.x, STUB * way.y);
}

static Color lane_color(LaneLook look) {
    const Color colors[] = {color_shade(COLOR_LINE, 0.22), color_shade(COLOR_LINE, 0.05),
                            color_fade(COLOR_GOLD, 0.6), color_shade(COLOR_LINE, 0.3)};
    return colors[look];
}

static void paint_lanes(cairo_t *cr, const Chart *chart, const World *world, LaneLook look) {
    EACH (const System, system, world->story->systems) {
        if (!chart_shows(chart, system, -GLOW) || !system_is_known(world, system)) continue;
        EACH (const Text, link, system->links) {
            const System *to = story_system(world->story, *link);
            if (!lane_is_open(world, system, *link) || lane_look(world, system, to) != look)
                continue;
            if (look == LANE_UNKNOWN)
                trace_stub(cr, chart, system, to);
            else if (system < to || !chart_shows(chart, to, -GLOW))
                trace_lane(cr, chart, system, to);
        }
    }
    cairo_set_dash(cr, (const double[]){3, look == LANE_SHUT ? 6 : 4}, look == LANE_LIT ? 0 : 2, 0);
    brush_stroke(cr, lane_color(look), look == LANE_SHUT ? 1.2 : 1.6);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_route(cairo_t *cr, const Chart *chart, Itinerary route, Color color,
                        double width) {
    for (int i = 1; i < route.hops.count; i++)
        trace_lane(cr, chart, route.hops.items[i - 1].system, route.hops.items[i].system);
    brush_stroke(cr, color, width);
}

static const TradeRun *shown_run(const StarMap *map) {
    return map->shows_runs && map->run_list.selected < map->runs.count
               ? &map->runs.items[map->run_list.selected]
               : NULL;
}

// Empty when no run is shown.
static Itinerary route_of_run(Arena *arena, const World *world, const StarMap *map) {
    const TradeRun *run = shown_run(map);
    if (!run) return (Itinerary){0};
    const RouteMap from_source = route_map_from(arena, world, run->from.system);
    return route_map_itinerary(arena, world, &from_source, run->to.system);
}

static void paint_chart(cairo_t *cr, App *app, const StarMap *map, const Chart *chart,
                        Sightings sightings) {
    Arena *arena = ui_arena(&app->ui);
    const World *world = app->session.world;
    const Rect box = chart->box;
    brush_round_rect(cr, box, 8);
    cairo_clip(cr);
    brush_color(cr, COLOR_NIGHT);
    cairo_paint(cr);
    const Vec2 drift = vec_scale(chart->middle, -chart->zoom);
    for (int x = -32; x < box.w + 32; x += 32)
        for (int y = -32; y < box.h + 32; y += 32)
            cairo_rectangle(cr, floor(box.x + x + fmod(drift.x, 32)),
                            floor(box.y + y + fmod(drift.y, 32)), 1, 1);
    brush_fill(cr, COLOR_LINE);
    EACH (const System, system, world->story->systems)
        if (chart->spacing >= ROOM_FOR_NAMES && chart_shows(chart, system, -GLOW) &&
            system_is_known(world, system) && !system_is_dark(world, system))
            brush_glow(cr, chart_place(chart, system), GLOW,
                       color_fade(lens_read(app, map->lens, sightings, system).color, 0.55));
    for (int look = LANE_LOOK_COUNT - 1; look >= 0; look--)
        paint_lanes(cr, chart, world, (LaneLook)look);
    paint_route(cr, chart, route_of_run(arena, world, map), color_fade(COLOR_GAIN, 0.7), 7);
    paint_route(cr, chart, route_map_itinerary(arena, world, &map->route_map, map_selection(world)),
                COLOR_FOCUS, 2.6);
}

static void draw_plain_route(Canvas *canvas, const Chart *chart, Itinerary route, Color color) {
    for (int i = 1; i < route.hops.count; i++)
        canvas_line(canvas, chart_place(chart, route.hops.items[i - 1].system),
                    chart_place(chart, route.hops.items[i].system), color);
}

// In plain lines, since painting thousands again in each frame of a drag would be too slow.
static void draw_crowded_chart(App *app, const StarMap *map, const Chart *chart) {
    Canvas *canvas = &app->canvas;
    const World *world = app->session.world;
    canvas_fill(canvas, chart->box, COLOR_NIGHT);
    EACH (const System, system, world->story->systems) {
        if (chart->spacing < ROOM_FOR_NAMES / 4 || !chart_shows(chart, system, -GLOW) ||
            !system_is_known(world, system))
            continue;
        EACH (const Text, link, system->links) {
            const System *to = story_system(world->story, *link);
            const LaneLook look = lane_look(world, system, to);
            if (look != LANE_UNKNOWN && lane_is_open(world, system, *link) &&
                (system < to || !chart_shows(chart, to, -GLOW)))
                canvas_line(canvas, chart_place(chart, system), chart_place(chart, to),
                            lane_color(look));
        }
    }
    draw_plain_route(canvas, chart, route_of_run(&canvas->arena, world, map), COLOR_GAIN);
    draw_plain_route(
        canvas, chart,
        route_map_itinerary(&canvas->arena, world, &map->route_map, map_selection(world)),
        COLOR_FOCUS);
}

void chart_draw_lanes(App *app, const StarMap *map, const Chart *chart, Sightings sightings) {
    Canvas *canvas = &app->canvas;
    const World *world = app->session.world;
    if (chart->spacing < ROOM_FOR_PAINT) {
        if (canvas->painting) draw_crowded_chart(app, map, chart);
        return;
    }
    uint64_t key = hash_bytes(picture_key("chart", map_selection(world)), chart, sizeof *chart);
    key = hash_number(hash_number(key, picture_key("lens", map->lens.good) + map->lens.service),
                      picture_key("run", shown_run(map)));
    key = hash_number(hash_number(key, (uint64_t)world->step),
                      2 * (uint64_t)world->plot.flags.count + world->flight.avoids_danger);
    cairo_t *cr =
        picture_begin(canvas, (Picture){.key = key, .bounds = chart->box, .fleeting = true});
    if (cr) paint_chart(cr, app, map, chart, sightings);
    picture_end(canvas);
}
