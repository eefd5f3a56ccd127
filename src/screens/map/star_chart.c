// The star map's chart: lanes, systems and their markers, and moving about on it.
#include "art/brush.h"
#include "base/language.h"
#include "screens/map/star_map.h"
#include "world/state/charts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/progress.h"
#include "world/state/standing.h"
#include "world/trade/ventures.h"

static const double PICK_SIZE = 44, MARGIN = 60, ZOOM_STEP = 1.35, LABEL_WIDTH = 130, GLOW = 62,
                    STUB = 24;
static const double ROOM_FOR_NAMES = 58; // the spacing of systems below which only a few are named
static const double ROOM_FOR_PAINT = 45; // and below which lanes are plain lines
static const double LIFT = 27, LEAST_LIFT = 16;
static const double MOST_STRETCH = 1.7;
enum { LAST_NOTCH = 16, CROWDED = 20 }; // the second is in systems

typedef struct {
    Rect box;
    Vec2 middle;
    double zoom, spacing;
    double lift;    // from a system to its name and its badges
    double stretch; // sideways, so that a crowded map has the panel's whole width for its names
} Chart;

typedef LIST(Rect) NameBoxes;

static Chart chart_of(const StarMap *map, Rect box) {
    const Rect room = rect_inset(box, MARGIN);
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

static Vec2 place(const Chart *chart, const System *system) {
    const Vec2 offset = vec_sub(system->map_position, chart->middle);
    return vec_along(rect_center(chart->box), vec(offset.x * chart->stretch, offset.y),
                     chart->zoom);
}

static Vec2 unplace(const Chart *chart, Vec2 at) {
    const Vec2 offset = vec_sub(at, rect_center(chart->box));
    return vec_along(chart->middle, vec(offset.x / chart->stretch, offset.y), 1 / chart->zoom);
}

static bool is_in_view(const Chart *chart, const System *system, double margin) {
    return rect_contains(rect_inset(chart->box, margin), place(chart, system));
}

// What the lens says of a system: a colour, which is clear for nothing, and the same in words.
typedef struct {
    Color color;
    const char *note;
} Reading;

// `level` runs from -1, for very cheap, to 1.
static const char *price_arrow(double level) {
    if (level > 0.3) return "▲ ";
    if (level < -0.3) return "▼ ";
    return "";
}

static Reading read_prices(Ui *ui, const Good *good, Sightings sightings, const System *system) {
    EACH (const Sighting, best, sightings) {
        if (best->system != system) continue;
        const double ratio = (double)best->quote.sell / fmax(1, (double)good->ware.price);
        const double level = clamp(maths_log(ratio + 1e-9) / 0.45, -1, 1);
        const Color extreme = level > 0 ? COLOR_GOLD : COLOR_FOCUS;
        const char *price = ui_credits(ui, best->quote.sell);
        return (Reading){.color = color_mix(COLOR_QUIET, extreme, fabs(level)),
                         .note = ui_format(ui, "%s%s", price_arrow(level), price)};
    }
    return (Reading){0};
}

static Reading read_system(App *app, MapColoring lens, Sightings sightings, const System *system) {
    const World *world = app->session.world;
    if (lens.good) return read_prices(&app->ui, lens.good, sightings, system);
    if (!system_is_open(world, system)) return (Reading){0};
    EACH (const Site, site, system->sites) {
        if (!site_is_there(world, site)) continue;
        const Faction *faction = story_faction(world->story, site->faction);
        if (lens.service && site_offers(world, system, site, lens.service))
            return (Reading){COLOR_GAIN, site->body.name};
        if (!lens.service && faction) return (Reading){color_or(faction->color, COLOR_QUIET)};
    }
    return (Reading){lens.service ? (Color){0} : color_fade(COLOR_QUIET, 0.6)};
}

static void trace_lane(cairo_t *cr, const Chart *chart, const System *from, const System *to) {
    const Vec2 a = place(chart, from), b = place(chart, to), way = vec_unit(vec_sub(b, a));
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
    const Vec2 start = place(chart, from), way = vec_unit(vec_sub(place(chart, to), start));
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
        if (!is_in_view(chart, system, -GLOW) || !system_is_known(world, system)) continue;
        EACH (const Text, link, system->links) {
            const System *to = story_system(world->story, *link);
            if (!lane_is_open(world, system, *link) || lane_look(world, system, to) != look)
                continue;
            if (look == LANE_UNKNOWN)
                trace_stub(cr, chart, system, to);
            else if (system < to || !is_in_view(chart, to, -GLOW))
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
        if (chart->spacing >= ROOM_FOR_NAMES && is_in_view(chart, system, -GLOW) &&
            system_is_known(world, system) && !system_is_dark(world, system))
            brush_glow(cr, place(chart, system), GLOW,
                       color_fade(read_system(app, map->lens, sightings, system).color, 0.55));
    for (int look = LANE_LOOK_COUNT - 1; look >= 0; look--)
        paint_lanes(cr, chart, world, (LaneLook)look);
    const TradeRun *run = shown_run(map);
    if (run) {
        const RouteMap from_source = route_map_from(arena, world, run->from.system);
        paint_route(cr, chart, route_map_itinerary(arena, world, &from_source, run->to.system),
                    color_fade(COLOR_GAIN, 0.7), 7);
    }
    paint_route(cr, chart, route_map_itinerary(arena, world, &map->route_map, map_selection(world)),
                COLOR_FOCUS, 2.6);
}

// In plain lines, since painting thousands again in each frame of a drag would be too slow.
static void draw_crowded_chart(App *app, const StarMap *map, const Chart *chart) {
    Canvas *canvas = &app->canvas;
    const World *world = app->session.world;
    canvas_fill(canvas, chart->box, COLOR_NIGHT);
    EACH (const System, system, world->story->systems) {
        if (chart->spacing < ROOM_FOR_NAMES / 4 || !is_in_view(chart, system, -GLOW) ||
            !system_is_known(world, system))
            continue;
        EACH (const Text, link, system->links) {
            const System *to = story_system(world->story, *link);
            const LaneLook look = lane_look(world, system, to);
            if (look != LANE_UNKNOWN && lane_is_open(world, system, *link) &&
                (system < to || !is_in_view(chart, to, -GLOW)))
                canvas_line(canvas, place(chart, system), place(chart, to), lane_color(look));
        }
    }
    const Itinerary route =
        route_map_itinerary(&canvas->arena, world, &map->route_map, map_selection(world));
    for (int i = 1; i < route.hops.count; i++)
        canvas_line(canvas, place(chart, route.hops.items[i - 1].system),
                    place(chart, route.hops.items[i].system), COLOR_FOCUS);
}

typedef enum {
    BADGE_STORY,
    BADGE_JOB,
    BADGE_NEWS,
    BADGE_DANGER,
    BADGE_RUMOUR,
    BADGE_YOURS,
    BADGE_NEEDS_YOU,
    BADGE_COUNT
} Badge;

static const char *const badge_names[BADGE_COUNT] = {
    TR_LATER("Story"),  TR_LATER("Job"),   TR_LATER("News"),     TR_LATER("Danger"),
    TR_LATER("Rumour"), TR_LATER("Yours"), TR_LATER("Needs you")};

static void draw_badge(Canvas *canvas, Badge badge, Vec2 at) {
    if (badge == BADGE_STORY) draw_mark(canvas, MARK_DIAMOND, at, 7, COLOR_GOLD);
    if (badge == BADGE_JOB) draw_mark(canvas, MARK_SQUARE, at, 5, COLOR_FOCUS);
    if (badge == BADGE_NEWS) draw_mark(canvas, MARK_DIAMOND, at, 4, COLOR_TEXT);
    if (badge == BADGE_DANGER) draw_arrow(canvas, at, 6, 0, COLOR_LOSS);
    if (badge == BADGE_RUMOUR) draw_mark(canvas, MARK_RING, at, 5, COLOR_GOLD);
    if (badge == BADGE_YOURS) draw_mark(canvas, MARK_SQUARE, at, 5, COLOR_GAIN);
    if (badge == BADGE_NEEDS_YOU) draw_mark(canvas, MARK_SQUARE, at, 5, COLOR_LOSS);
}

// The pilot's own in that system or, for NULL, anywhere. NULL when there is none.
static const Venture *own_venture(const World *world, const System *system) {
    EACH (const Venture, venture, world->story->ventures)
        if ((!system || venture_place(world, venture)->system == system) &&
            venture_stage(world, venture))
            return venture;
    return NULL;
}

static void draw_badges(Canvas *canvas, const World *world, const System *system, Vec2 at,
                        bool in_full) {
    bool has[BADGE_COUNT] = {[BADGE_DANGER] = in_full && system->hazard};
    EACH (const Progress, progress, world->plot.missions) {
        const Mission *mission =
            progress->status == MISSION_ACTIVE ? story_mission(world->story, progress->id) : NULL;
        has[BADGE_STORY] |=
            mission && text_equal(mission_stage(mission, progress)->marker.system, system->id);
    }
    EACH (const Text, id, system->discoveries)
        has[BADGE_RUMOUR] |= texts_has(world->plot.rumours, *id) &&
                             discovery_system(world, story_discovery(world->story, *id)) == system;
    EACH (const Job, job, world->holdings.jobs)
        has[BADGE_JOB] |= text_equal(job->system, system->id);
    EACH (const Site, site, system->sites) {
        if (!site_is_there(world, site)) continue;
        has[BADGE_DANGER] |= in_full && site->faction && faction_is_hostile(world, site->faction);
        EACH (const Bulletin, bulletin, world->commerce.bulletins)
            has[BADGE_NEWS] |= bulletin->heard && site->marketplace &&
                               text_equal(bulletin->market, site->marketplace->key);
    }
    const Venture *venture = own_venture(world, system);
    if (venture) has[venture_is_earning(world, venture) ? BADGE_YOURS : BADGE_NEEDS_YOU] = true;
    int count = 0;
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) count += has[badge];
    Vec2 spot = {at.x - 8.0 * (count - 1), at.y};
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (has[badge]) draw_badge(canvas, badge, spot);
        spot.x += 16 * has[badge];
    }
}

static Color name_color(bool is_open, bool is_highlighted) {
    if (is_highlighted) return COLOR_FOCUS;
    return is_open ? COLOR_TEXT : COLOR_QUIET;
}

static bool stands_out(const World *world, const System *system) {
    return system == world->system || system == map_selection(world);
}

static double lift_of(const World *world, const Chart *chart, const System *system) {
    return stands_out(world, system) ? LIFT : chart->lift;
}

static double label_width(const Chart *chart) {
    return clamp(chart->spacing * 0.75, 90, LABEL_WIDTH);
}

static Rect name_box(App *app, const Chart *chart, const System *system) {
    const double width = measure_width(&app->canvas, FONT_SMALL_STRONG, system->name);
    return rect_around(
        vec_add(place(chart, system), vec(0, lift_of(app->session.world, chart, system))),
        fmin(label_width(chart), width) + 8, 17);
}

// A name that would cover another waits until the pointer or the zoom asks for it.
static bool claim_room(App *app, NameBoxes *taken, Rect box) {
    EACH (const Rect, other, *taken)
        if (rect_overlaps(box, *other)) return false;
    *LIST_PUSH(ui_arena(&app->ui), *taken) = box;
    return true;
}

static NameBoxes first_names(App *app, const Chart *chart) {
    const World *world = app->session.world;
    NameBoxes taken = {0};
    Rect own = name_box(app, chart, world->system);
    if (chart->lift == LIFT) own.h *= 2; // for "You are here"
    *LIST_PUSH(ui_arena(&app->ui), taken) = own;
    *LIST_PUSH(ui_arena(&app->ui), taken) = name_box(app, chart, map_selection(world));
    EACH (const Stake, stake, world->company.stakes) {
        const Venture *venture = story_venture(world->story, stake->id);
        if (venture)
            *LIST_PUSH(ui_arena(&app->ui), taken) =
                name_box(app, chart, venture_place(world, venture)->system);
    }
    return taken;
}

// Returns whether it is shown in full.
static bool system_widget(App *app, StarMap *map, const Chart *chart, const System *system,
                          Sightings sightings, NameBoxes *taken) {
    Canvas *canvas = &app->canvas;
    const World *world = app->session.world;
    const Vec2 at = place(chart, system);
    const bool open = system_is_open(world, system);
    const bool here = system == world->system;
    const bool selected = system == map_selection(world);
    const double size = fmin(PICK_SIZE, chart->spacing / 2);
    const WidgetResult touch =
        ui_widget(&app->ui, (Widget){system->name, .box = rect_around(at, size, size),
                                     .focused = selected && !map->shows_runs,
                                     .id = ui_id(&app->ui, "system", system->id)});
    if (touch.clicked) {
        map->shows_runs = false;
        map_select(app, map, system, NULL);
    }
    if (touch.clicked && app->ui.clicked_again) app->ui.sent = ACTION_CONFIRM;
    const bool in_full = chart->spacing >= ROOM_FOR_NAMES || here || selected || touch.hovered;
    const Reading reading = read_system(app, map->lens, sightings, system);
    const Color star = color_or(system->star.color, COLOR_GOLD);
    if (open && in_full && !system_is_dark(world, system))
        draw_mark(canvas, MARK_GLOW, at, 18, star);
    const Color dot = in_full ? color_shade(star, 0.5) : color_or(reading.color, COLOR_LINE);
    if (open)
        draw_mark(canvas, system_is_dark(world, system) ? MARK_RING : MARK_DOT, at, ceil(size / 9),
                  dot);
    else
        draw_mark(canvas, MARK_CROSS, at, ceil(size / 9), COLOR_QUIET);
    if (here) draw_mark(canvas, MARK_RING, at, 11, COLOR_GAIN);
    if (selected) draw_mark(canvas, MARK_BRACKETS, at, 17, COLOR_FOCUS);
    if (!in_full || !is_in_view(chart, system, MARGIN * 0.9)) return in_full;
    const Rect label = name_box(app, chart, system);
    if (!stands_out(world, system) && !own_venture(world, system) &&
        !claim_room(app, taken, label) && !touch.hovered)
        return true;
    const Color ink = name_color(open, selected || touch.hovered);
    const double width = label_width(chart), y = rect_center(label).y;
    // Lanes pass behind the name.
    draw_box(canvas, label, (BoxStyle){.fill = color_fade(COLOR_NIGHT, 0.7), .radius = 5});
    draw_text(canvas, rect_around(vec(at.x, y), width, 18), PEN_CENTER(SMALL_STRONG, ink),
              system->name);
    draw_text(canvas, rect_around(vec(at.x, y + 17), width, 16),
              PEN_CENTER(SMALL, reading.note ? color_shade(reading.color, 0.3) : COLOR_GAIN),
              text_or(reading.note, here && chart->lift == LIFT ? TR("You are here") : NULL));
    return true;
}

// The badges come last, so that no name hides one.
static void system_widgets(App *app, StarMap *map, const Chart *chart, Sightings sightings) {
    typedef struct {
        const System *system;
        bool in_full;
    } Shown;
    const World *world = app->session.world;
    NameBoxes taken = first_names(app, chart);
    LIST(Shown) shown = {0};
    EACH (const System, system, world->story->systems) {
        if (!is_in_view(chart, system, 0) || !system_is_known(world, system)) continue;
        const bool in_full = system_widget(app, map, chart, system, sightings, &taken);
        *LIST_PUSH(ui_arena(&app->ui), shown) = (Shown){system, in_full};
    }
    EACH (const Shown, each, shown)
        draw_badges(
            &app->canvas, world, each->system,
            vec_sub(place(chart, each->system), vec(0, lift_of(world, chart, each->system) + 1)),
            each->in_full);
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
    if (!is_in_view(chart, best, MARGIN * 0.9)) map->middle = best->map_position;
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

static bool is_on_chart(const World *world, const Faction *faction) {
    EACH (const System, system, world->story->systems)
        EACH (const Site, site, system->sites)
            if (text_equal(site->faction, faction->id) && system_is_known(world, system))
                return true;
    return false;
}

static bool knows_the_dark(const World *world) {
    EACH (const System, system, world->story->systems)
        if (system_is_dark(world, system) && system_is_known(world, system)) return true;
    return false;
}

static void draw_legend(App *app, const StarMap *map, Rect line) {
    Canvas *canvas = &app->canvas;
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (badge == BADGE_RUMOUR && !app->session.world->plot.rumours.count) continue;
        if (badge >= BADGE_YOURS && !own_venture(app->session.world, NULL)) continue;
        draw_badge(canvas, badge, rect_center(rect_cut_left(&line, 20)));
        rect_cut_left(&line, draw_text(canvas, line, PEN(SMALL, COLOR_QUIET),
                                       language_text(badge_names[badge])) +
                                 10);
    }
    if (knows_the_dark(app->session.world)) {
        draw_mark(canvas, MARK_RING, rect_center(rect_cut_left(&line, 20)), 5, COLOR_TEXT);
        rect_cut_left(&line, draw_text(canvas, line, PEN(SMALL, COLOR_QUIET), TR("Dark")) + 10);
    }
    EACH (const Faction, faction, app->session.story->factions) {
        const double width = measure_width(canvas, FONT_SMALL, faction->name);
        if (map->lens.good || map->lens.service || width + 26 > line.w ||
            !is_on_chart(app->session.world, faction))
            continue;
        draw_text(canvas, rect_cut_right(&line, width + 1), PEN(SMALL, COLOR_QUIET), faction->name);
        draw_mark(canvas, MARK_DOT, rect_center(rect_cut_right(&line, 14)), 4,
                  color_or(faction->color, COLOR_QUIET));
        rect_cut_right(&line, 10);
    }
}

void star_chart_widgets(App *app, StarMap *map, Rect box) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    draw_legend(app, map, rect_cut_bottom(&box, 24));
    const Chart chart = chart_of(map, box);
    const Sightings sightings =
        map->lens.good ? prices_sightings(ui_arena(ui), world, &map->route_map, map->lens.good->id)
                       : (Sightings){0};
    uint64_t key = hash_bytes(picture_key("chart", map_selection(world)), &chart, sizeof chart);
    key = hash_number(hash_number(key, picture_key("lens", map->lens.good) + map->lens.service),
                      picture_key("run", shown_run(map)));
    key = hash_number(hash_number(key, (uint64_t)world->step),
                      2 * (uint64_t)world->plot.flags.count + world->flight.avoids_danger);
    const Rect outer = ui->canvas->clip;
    canvas_clip(ui->canvas, box);
    if (chart.spacing >= ROOM_FOR_PAINT) {
        cairo_t *cr =
            picture_begin(ui->canvas, (Picture){.key = key, .bounds = box, .fleeting = true});
        if (cr) paint_chart(cr, app, map, &chart, sightings);
        picture_end(ui->canvas);
    } else if (ui->canvas->painting) {
        draw_crowded_chart(app, map, &chart);
    }
    system_widgets(app, map, &chart, sightings);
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
