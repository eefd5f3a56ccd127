// Each system on the star map: its dot, its name if there is room, and choosing it.
#include "base/language.h"
#include "screens/map/chart.h"
#include "world/state/charts.h"
#include "world/state/gates.h"
#include "world/trade/ventures.h"

static const double PICK_SIZE = 44, LABEL_WIDTH = 130;

typedef LIST(Rect) NameBoxes;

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
        vec_add(chart_place(chart, system), vec(0, lift_of(app->session.world, chart, system))),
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
    const Vec2 at = chart_place(chart, system);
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
    const Reading reading = lens_read(app, map->lens, sightings, system);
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
    if (!in_full || !chart_shows(chart, system, CHART_MARGIN * 0.9)) return in_full;
    const Rect label = name_box(app, chart, system);
    if (!stands_out(world, system) && !chart_own_venture(world, system) &&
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
void chart_system_widgets(App *app, StarMap *map, const Chart *chart, Sightings sightings) {
    typedef struct {
        const System *system;
        bool in_full;
    } Shown;
    const World *world = app->session.world;
    NameBoxes taken = first_names(app, chart);
    LIST(Shown) shown = {0};
    EACH (const System, system, world->story->systems) {
        if (!chart_shows(chart, system, 0) || !system_is_known(world, system)) continue;
        const bool in_full = system_widget(app, map, chart, system, sightings, &taken);
        *LIST_PUSH(ui_arena(&app->ui), shown) = (Shown){system, in_full};
    }
    EACH (const Shown, each, shown)
        chart_draw_badges(&app->canvas, world, each->system,
                          vec_sub(chart_place(chart, each->system),
                                  vec(0, lift_of(world, chart, each->system) + 1)),
                          each->in_full);
}
