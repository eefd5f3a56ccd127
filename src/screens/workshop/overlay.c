// Over the world: outlines, and the pointer's place in the numbers that an author would write.
#include "screens/workshop/workshop.h"
#include "world/state/vessels.h"

static const double GRID_UNITS = 100, CROSS = 7;
enum { GRID_PARTS = 10, MOST_GRID_LINES = 200 };

typedef struct {
    Canvas *canvas;
    Camera camera;
    const CoveredAreas *panels;
} Sheet;

// The shares of the way from `from` to `to` that lie within a span of one axis.
static Range crossing(double from, double to, double start, double size) {
    if (from == to) return from >= start && from <= start + size ? (Range){0, 1} : (Range){1, 0};
    const double a = (start - from) / (to - from), b = (start + size - from) / (to - from);
    return (Range){fmax(0, fmin(a, b)), fmin(1, fmax(a, b))};
}

// It passes behind the HUD's panels, from the `first` on.
static void draw_behind(const Sheet *sheet, int first, Vec2 a, Vec2 b, Color color) {
    for (int i = first; i < sheet->panels->count; i++) {
        const Rect box = sheet->panels->boxes[i];
        const Range x = crossing(a.x, b.x, box.x, box.w), y = crossing(a.y, b.y, box.y, box.h);
        const Range hidden = {fmax(x.low, y.low), fmin(x.high, y.high)};
        if (hidden.low >= hidden.high) continue;
        if (hidden.low > 0) draw_behind(sheet, i + 1, a, vec_lerp(a, b, hidden.low), color);
        if (hidden.high == 1) return;
        a = vec_lerp(a, b, hidden.high);
    }
    canvas_line(sheet->canvas, a, b, color);
}

static void draw_segment(const Sheet *sheet, Vec2 a, Vec2 b, Color color) {
    draw_behind(sheet, 0, camera_project(&sheet->camera, a), camera_project(&sheet->camera, b),
                color);
}

static void draw_outline(const Sheet *sheet, Points points, Color color) {
    for (int i = 0; i < points.count; i++)
        draw_segment(sheet, points.items[i], points.items[(i + 1) % points.count], color);
}

static void draw_cross(const Sheet *sheet, Vec2 spot, Color color) {
    const Vec2 at = camera_project(&sheet->camera, spot);
    draw_behind(sheet, 0, vec(at.x - CROSS, at.y), vec(at.x + CROSS, at.y), color);
    draw_behind(sheet, 0, vec(at.x, at.y - CROSS), vec(at.x, at.y + CROSS), color);
}

static void outline_port(const Sheet *sheet, const World *world) {
    const Vec2 first = camera_unproject(&sheet->camera, vec(0, 0)),
               last = camera_unproject(&sheet->camera, sheet->canvas->size);
    const Color faint = color_fade(COLOR_TEXT, 0.13);
    for (int i = 0; i < MOST_GRID_LINES; i++) {
        const double x = (ceil(first.x / GRID_UNITS) + i) * GRID_UNITS,
                     y = (ceil(first.y / GRID_UNITS) + i) * GRID_UNITS;
        if (x < last.x) draw_segment(sheet, vec(x, first.y), vec(x, last.y), faint);
        if (y < last.y) draw_segment(sheet, vec(first.x, y), vec(last.x, y), faint);
    }
    EACH (const Points, hole, world->port.floor.holes) draw_outline(sheet, *hole, COLOR_LOSS);
    EACH (const Room, room, world->interior->rooms) draw_outline(sheet, room->polygon, COLOR_FOCUS);
    EACH (const Portal, portal, world->interior->portals) draw_cross(sheet, portal->at, COLOR_GAIN);
    EACH (const Person, person, world->interior->people) draw_cross(sheet, person->at, COLOR_GOLD);
}

static void outline_space(const Sheet *sheet, const World *world) {
    const Vec2 size = SYSTEM_SIZE;
    for (int i = 0; i <= GRID_PARTS; i++) {
        const Vec2 at = vec_scale(size, (double)i / GRID_PARTS);
        const Color color = i % GRID_PARTS ? color_fade(COLOR_TEXT, 0.16) : COLOR_FOCUS;
        draw_segment(sheet, vec(at.x, 0), vec(at.x, size.y), color);
        draw_segment(sheet, vec(0, at.y), vec(size.x, at.y), color);
    }
    EACH (const Site, site, world->system->sites)
        draw_outline(
            sheet,
            polygon_from_circle(&sheet->canvas->arena, site->body.at, site->landing_distance),
            COLOR_GAIN);
    EACH (const ShipPlan, plan, world->system->residents) draw_cross(sheet, plan->at, COLOR_GOLD);
}

// Adding 0 turns a negative zero positive.
static const char *coordinates(Ui *ui, const Interior *interior, Vec2 at) {
    if (!interior)
        return ui_format(ui, "x %.3f, y %.3f", at.x / SYSTEM_SIZE.x, at.y / SYSTEM_SIZE.y);
    const char *text = ui_format(ui, "x %.0f, y %.0f", round(at.x) + 0, round(at.y) + 0);
    EACH (const Room, room, interior->rooms)
        if (room->label && polygon_contains(room->polygon, at))
            return ui_format(ui, "%s · %s", text, room->label);
    return text;
}

// With no pointer in use, it is the pilot's own place.
static void draw_coordinates(App *app, const Camera *camera) {
    Canvas *canvas = &app->canvas;
    const World *world = app->session.world;
    const Vec2 pilot = world->interior ? world->port.walker.at : own_vessel(world)->motion.at,
               pointer = ui_pointer(&app->ui);
    const bool points = app->input.pointer_in_use && rect_contains(canvas_area(canvas), pointer);
    if (points && app->ui.over_panel) return;
    const Vec2 at = points ? pointer : camera_project(camera, pilot);
    const char *text =
        coordinates(&app->ui, world->interior, points ? camera_unproject(camera, at) : pilot);
    const double half = measure_tag_width(canvas, text) / 2;

    draw_tag(canvas,
             vec(clamp(at.x, half, canvas->size.x - half),
                 at.y + (at.y < canvas->size.y - 60 ? 38 : -24)),
             COLOR_TEXT, text);
}

void workshop_overlay(App *app) {
    if (!app->options.watch && !app->options.story) return;
    if (ui_pressed(&app->ui, ACTION_WORKSHOP)) app_open(app, "workshop");
    if (!workshop_memory(app)->shows_outlines || app->ui.layer != LAYER_SCREEN) return;
    const World *world = app->session.world;
    const Sheet sheet = {&app->canvas, view_camera(&app->session.view, &app->canvas, world),
                         &app->session.view.panels};
    if (app->canvas.painting) (world->interior ? outline_port : outline_space)(&sheet, world);
    draw_coordinates(app, &sheet.camera);
}
