// Over the world: outlines, and the pointer's place in the numbers that an author would write.
#include "screens/workshop.h"
#include "world/flight/vessels.h"

static const double GRID_UNITS = 100, CROSS = 7, LINE_WIDTH = 1.6;
enum { GRID_PARTS = 10,  MOST_GRID_LINES = 200 };

const char *workshop_where(App *app, Where where) {
    if (!where.file) return NULL;
    const char *file = text_after(where.file, app->game.story->folder);
    if (!file) file = text_after(where.file, app->paths.shelf.modules);
    file = file ? file + (*file == '/') : where.file;
    return where.line ? ui_format(&app->ui, "%s:%d:%d", file, where.line, where.column) : file;
}

static void draw_segment(Canvas *canvas, const Camera *camera, Vec2 a, Vec2 b, Color color) {
    canvas_line(canvas, camera_project(camera, a), camera_project(camera, b), color);
}

static void draw_outline(Canvas *canvas, const Camera *camera, Points points, Color color) {
    for (int i = 0; i < points.count; i++)
        draw_segment(canvas, camera, points.items[i], points.items[(i + 1) % points.count], color);
}

static void draw_cross(Canvas *canvas, Vec2 at, Color color) {
    canvas_fill(canvas, rect_around(at, 2 * CROSS, LINE_WIDTH), color);
    canvas_fill(canvas, rect_around(at, LINE_WIDTH, 2 * CROSS), color);
}

static void outline_port(Canvas *canvas, const Camera *camera, const World *world) {
    const Vec2 first = camera_unproject(camera, vec(0, 0)),
               last = camera_unproject(camera, canvas->size);
    const Color faint = color_fade(COLOR_TEXT, 0.13);
    for (int i = 0; i < MOST_GRID_LINES; i++) {
        const double x = (ceil(first.x / GRID_UNITS) + i) * GRID_UNITS,
                     y = (ceil(first.y / GRID_UNITS) + i) * GRID_UNITS;
        if (x < last.x) draw_segment(canvas, camera, vec(x, first.y), vec(x, last.y), faint);
        if (y < last.y) draw_segment(canvas, camera, vec(first.x, y), vec(last.x, y), faint);
    }
    EACH (const Points, hole, world->port.floor.holes)
        draw_outline(canvas, camera, *hole, COLOR_LOSS);
    EACH (const Room, room, world->interior->rooms)
        draw_outline(canvas, camera, room->polygon, COLOR_FOCUS);
    EACH (const Portal, portal, world->interior->portals)
        draw_cross(canvas, camera_project(camera, portal->at), COLOR_GAIN);
    EACH (const Person, person, world->interior->people)
        draw_cross(canvas, camera_project(camera, person->at), COLOR_GOLD);
}

static void outline_space(Canvas *canvas, const Camera *camera, const World *world) {
    const Vec2 size = SYSTEM_SIZE;
    for (int i = 0; i <= GRID_PARTS; i++) {
        const Vec2 at = vec_scale(size, (double)i / GRID_PARTS);
        const Color color = i % GRID_PARTS ? color_fade(COLOR_TEXT, 0.16) : COLOR_FOCUS;
        draw_segment(canvas, camera, vec(at.x, 0), vec(at.x, size.y), color);
        draw_segment(canvas, camera, vec(0, at.y), vec(size.x, at.y), color);
    }
    EACH (const Site, site, world->system->sites)
        draw_outline(canvas, camera,
                     polygon_from_circle(&canvas->arena, site->body.at, site->landing_distance),
                     COLOR_GAIN);
    EACH (const ShipPlan, plan, world->system->residents)
        draw_cross(canvas, camera_project(camera, plan->at), COLOR_GOLD);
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
    const World *world = app->game.world;
    const Vec2 pilot = world->interior ? world->port.walker.at : own_vessel(world)->motion.at,
               pointer = ui_pointer(&app->ui);
    const bool points = app->input.pointer_in_use && rect_contains(canvas_area(canvas), pointer);
    if (points && app->ui.over_panel) return;
    const Vec2 at = points ? pointer : camera_project(camera, pilot);
    const char *text =
        coordinates(&app->ui, world->interior, points ? camera_unproject(camera, at) : pilot);
    const double half = letter_tag_width(canvas, text) / 2;
    draw_cross(canvas, at, COLOR_TEXT);
    letter_tag(canvas,
               vec(clamp(at.x, half, canvas->size.x - half),
                   at.y + (at.y < canvas->size.y - 60 ? 38 : -24)),
               COLOR_TEXT, text);
}



void workshop_overlay(App *app) {
    if (!app->options.watch && !app->options.story) return;
    if (ui_pressed(&app->ui, ACTION_WORKSHOP)) app_open(app, "workshop");
    if (!app->workbench.shows_outlines || app->ui.layer != LAYER_SCREEN) return;
    const World *world = app->game.world;
    const Camera camera = view_camera(&app->view, &app->canvas, world);
    if (app->canvas.painting)
        (world->interior ? outline_port : outline_space)(&app->canvas, &camera, world);
    draw_coordinates(app, &camera);
}
