#include "draw/scenes/title.h"

#include "art/logo.h"
#include "draw/picture.h"
#include "draw/scenes/backdrop.h"

static const Vec2 SKY_DRIFT = {24, -10}; // units a second

void draw_logo(Canvas *canvas, Rect box) {
    const double zoom = fmin(box.w / LOGO_BOUNDS.w, box.h / LOGO_BOUNDS.h);
    cairo_t *cr = picture_begin(
        canvas, (Picture){picture_key("logo", NULL), LOGO_BOUNDS, {box.x, box.y}, zoom});
    if (cr) paint_logo(cr);
    picture_end(canvas);
    *LIST_PUSH(&canvas->arena, canvas->shown) = "FARHAUL";
}

void emblem_set_window_icon(const Window *window) {
    enum { SIDE = 128 };
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, SIDE / 100.0, SIDE / 100.0);
    paint_emblem(cr);
    cairo_destroy(cr);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
        cairo_image_surface_get_data(image), SIDE, SIDE, 32, cairo_image_surface_get_stride(image),
        SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    cairo_surface_destroy(image);
}

// The scene is laid out for a frame 720 high, around its middle.
static Camera stage(const Canvas *canvas) {
    return (Camera){.center = rect_center(canvas_area(canvas)),
                    .zoom = 1 / canvas_magnification(canvas)};
}

static void draw_traffic(Canvas *canvas, const Camera *camera, double seconds) {
    static const struct {
        ShipType type;
        Vec2 from, to;
        double period, head_start; // seconds
    } lanes[] = {
        {{.id = "far liner", .size = 8, .shape = HULL_LINER}, {1100, 150}, {-1100, 330}, 110, 42},
        {{.id = "far tanker", .size = 7, .shape = HULL_TANKER}, {-1100, -420}, {1100, 20}, 140, 88},
        {{.id = "far courier", .size = 6, .shape = HULL_NEEDLE}, {40, 700}, {760, -700}, 23, 7},
    };
    for (int i = 0; i < COUNT_OF(lanes); i++) {
        const Vec2 at = vec_lerp(lanes[i].from, lanes[i].to,
                                 fmod((seconds + lanes[i].head_start) / lanes[i].period, 1));
        draw_ship(canvas, (ShipLook){.type = &lanes[i].type}, camera_project(camera, at),
                  camera->zoom, vec_heading(vec_sub(lanes[i].to, lanes[i].from)), 1);
    }
}

void draw_title_scene(Canvas *canvas, bool calm) {
    static const Body star = {
        .name = "title star", .at = {110, -330}, .size = 46, .color = {255, 222, 170, 255}};
    static const Body planet = {
        .name = "title planet", .at = {420, 330}, .size = 340, .surface = SURFACE_OCEAN};
    static const Body giant = {.name = "title giant",
                               .at = {520, -220},
                               .size = 36,
                               .surface = SURFACE_GAS,
                               .rings = true};
    static const Site port = {.body = {.name = "title port", .at = {470, 20}, .size = 42},
                              .design = DESIGN_RING};
    static const ShipType hauler = {
        .id = "title ship", .size = 30, .shape = HULL_HAULER, .color = {214, 220, 228, 255}};
    static const ShipType escort = {
        .id = "title escort", .size = 13, .shape = HULL_DART, .color = {214, 220, 228, 255}};
    static const Story nobodys = {0};
    const Sky sky = {7, {color_hex(0x1F6FA8), color_hex(0x8A2F8F)}};
    const Camera camera = stage(canvas);
    const double seconds = calm ? 0 : canvas->time;
    if (!canvas->painting) return;
    draw_sky(canvas, sky, &(Camera){.focus = vec_scale(SKY_DRIFT, seconds)}, vec(0, 0));
    draw_star(canvas, &camera, &star);
    draw_planet(canvas, &camera, &giant, 290);
    draw_planet(canvas, &camera, &planet, 325);
    draw_station(canvas, &camera, &nobodys, &port, 320);
    draw_traffic(canvas, &camera, seconds);
    draw_ship(
        canvas, (ShipLook){&hauler, .livery = COLOR_GOLD},
        camera_project(&camera, vec(190 + 8 * sin(seconds * 0.4), -50 + 5 * sin(seconds * 0.7))),
        1.8 * camera.zoom, 67 + sin(seconds * 0.5), 1);
    draw_ship(
        canvas, (ShipLook){&escort, .livery = COLOR_GOLD},
        camera_project(&camera, vec(70 + 14 * sin(seconds * 0.33), 110 + 9 * cos(seconds * 0.6))),
        1.8 * camera.zoom, 67 - 3 * sin(seconds * 0.6), 1);
}

void draw_vista(Canvas *canvas, const System *system, bool calm) {
    const Camera camera = stage(canvas);
    Body star = system->star, planet = {0};
    EACH (const Body, body, system->bodies)
        if (body->size > planet.size) planet = *body;
    draw_sky(canvas, sky_of(system),
             &(Camera){.focus = vec_scale(SKY_DRIFT, calm ? 0 : canvas->time)}, vec(0, 0));
    star.at = vec(-500, -260);
    star.size = 40;
    if (star.where.file) draw_star(canvas, &camera, &star);
    planet.at = vec(500, 270);
    planet.size = planet.rings ? 190 : 330;
    if (planet.where.file) draw_planet(canvas, &camera, &planet, 305);
}
