#include "draw/backdrop.h"

#include "art/planet.h"
#include "art/station.h"
#include "draw/picture.h"

static const double NEBULA_DEPTH = 0.03, STATION_SPIN = 1.5; // degrees a second

static const double SHIP_OUTLINE = 2;

static double wrapped(double value, double period) {
    return value - period * floor(value / period);
}

static void draw_nebula(Canvas *canvas, Sky sky, Vec2 drift) {
    const Vec2 size = canvas->size;
    const double scale = canvas->scale;
    const Vec2 corner = {round(wrapped(drift.x, size.x) * scale) / scale,
                         round(wrapped(drift.y, size.y) * scale) / scale};
    const uint64_t key =
        hash_number(hash_number(sky.seed, color_bits(sky.tints[0])), color_bits(sky.tints[1]));
    for (int tile = 0; tile < 4; tile++) {
        const Vec2 at = {corner.x - (tile & 1 ? size.x : 0), corner.y - (tile & 2 ? size.y : 0)};
        cairo_t *cr = picture_begin(
            canvas,
            (Picture){.key = key, .bounds = canvas_area(canvas), .at = at, .fleeting = true});
        if (cr) paint_sky(cr, sky, size);
        picture_end(canvas);
    }
}

// The next of a field of points that repeats in a square large enough to turn about the view.
static Vec2 scattered(const Canvas *canvas, const Camera *camera, Random *random, double depth) {
    const double side = vec_length(canvas->size);
    const double x = random_between(random, 0, side), y = random_between(random, 0, side);
    const Vec2 offset = {wrapped(x - camera->focus.x * depth, side) - side / 2,
                         wrapped(y - camera->focus.y * depth, side) - side / 2};
    return vec_add(rect_center(canvas_area(canvas)), vec_turned(offset, camera->angle));
}

void draw_sky(Canvas *canvas, Sky sky, const Camera *camera, Vec2 streak) {
    static const struct {
        int count;
        double depth, radius, brightness;
    } layers[] = {{420, 0.06, 0.7, 0.5}, {150, 0.12, 1.0, 0.75}, {44, 0.22, 1.4, 1}};
    static const uint32_t tints[] = {0xFFFFFF, 0xCFE0FF, 0xFFE6C4, 0xB8CCFF};
    if (!canvas->painting) return;
    const Lap lap = stopwatch_start(canvas->stopwatch, "render.starfield");
    draw_nebula(canvas, sky, vec_scale(camera->focus, -NEBULA_DEPTH));
    Random random = {sky.seed};
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        for (int i = 0; i < layers[layer].count; i++) {
            const Vec2 at = scattered(canvas, camera, &random, layers[layer].depth);
            const Color color = color_fade(color_hex(tints[i % COUNT_OF(tints)]),
                                           layers[layer].brightness * (i % 3 ? 1 : 0.6));
            if (vec_length(streak) > 1)
                canvas_line(canvas, at, vec_along(at, streak, layers[layer].depth * 4), color);
            if (layers[layer].brightness == 1)
                draw_mark(canvas, MARK_GLOW, at, 7, color_fade(color, 0.35));
            draw_mark(canvas, MARK_DOT, at, layers[layer].radius, color);
        }
    }
    stopwatch_stop(lap);
}

void draw_dust(Canvas *canvas, const Camera *camera, Vec2 velocity) {
    enum { SPECKS = 70 };
    const Vec2 trail = vec_scale(vec_turned(velocity, camera->angle), camera->zoom * 1.6);
    Random random = {0};
    for (int i = 0; i < SPECKS && canvas->painting; i++) {
        const Vec2 at = scattered(canvas, camera, &random, camera->zoom);
        canvas_line(canvas, at, vec_add(at, trail), color_fade(COLOR_QUIET, 0.45));
    }
}

void draw_star(Canvas *canvas, const Camera *camera, const Body *star) {
    cairo_t *cr = picture_begin(canvas, (Picture){.key = picture_key("star", star),
                                                  .bounds = picture_reach(star_reach(star)),
                                                  .at = camera_project(camera, star->at),
                                                  .zoom = camera->zoom});
    if (cr) paint_star(cr, star);
    picture_end(canvas);
}

void draw_planet(Canvas *canvas, const Camera *camera, const Body *planet, double light) {
    cairo_t *cr = picture_begin(
        canvas,
        (Picture){.key = hash_bytes(picture_key("planet", planet->name), &light, sizeof light),
                  .bounds = picture_reach(planet_reach(planet)),
                  .at = camera_project(camera, planet->at),
                  .zoom = camera->zoom,
                  .spin = camera->angle});
    if (cr) paint_planet(cr, planet, light);
    picture_end(canvas);
}

void draw_station(Canvas *canvas, const Camera *camera, const Story *story, const Site *site,
                  double light) {
    const double reach = station_reach(site), spin = 20 + canvas->time * STATION_SPIN;
    const double turn = picture_turn(canvas, spin + camera->angle, 2 * reach * camera->zoom);
    const Vec2 center = camera_project(camera, site->body.at);
    cairo_t *cr = picture_begin(canvas, (Picture){.key = picture_key("station", site),
                                                  .bounds = picture_reach(reach),
                                                  .at = center,
                                                  .zoom = camera->zoom,
                                                  .turn = turn,
                                                  .fleeting = true});
    if (cr) paint_station(cr, story, site, light - spin);
    picture_end(canvas);

    Vec2 lights[DOCK_LIGHT_LIMIT];
    const int count = station_dock_lights(site, lights);
    for (int i = 0; i < count; i++) {
        if (wrapped(canvas->time + 0.8 * (i % 2), 1.6) > 1) continue;
        const Vec2 at = vec_along(center, vec_turned(lights[i], turn), camera->zoom);
        draw_mark(canvas, MARK_GLOW, at, 7 * camera->zoom, i % 2 ? COLOR_LOSS : COLOR_GAIN);
        draw_mark(canvas, MARK_DOT, at, 0.9 * camera->zoom, COLOR_TEXT);
    }
}

// A dark edge, without which a grey ship is lost against a grey station or a star.
static void paint_outlined_ship(cairo_t *cr, ShipLook look, double pixels) {
    cairo_push_group(cr);
    paint_ship(cr, look);
    cairo_pattern_t *ship = cairo_pop_group(cr);
    cairo_surface_t *image = NULL;
    cairo_pattern_get_surface(ship, &image);
    cairo_identity_matrix(cr);
    brush_color(cr, color_fade(COLOR_NIGHT, 0.7));
    for (int side = 0; side < 6; side++) {
        const Vec2 offset = vec_scale(vec_from_heading(60 * side), pixels);
        cairo_mask_surface(cr, image, round(offset.x), round(offset.y));
    }
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_pattern_destroy(ship);
}

void draw_ship(Canvas *canvas, ShipLook look, Vec2 at, double zoom, double heading, double thrust) {
    const double turn = picture_turn(canvas, heading, ship_reach(look.type) * zoom);
    if (thrust > 0) {
        const int flicker = (int)(canvas->time * 20) % 3;
        cairo_t *cr = picture_begin(
            canvas,
            (Picture){.key = hash_number(picture_key("plume", look.type), (uint64_t)flicker),
                      .bounds = picture_reach(plume_reach(look.type)),
                      .at = at,
                      .zoom = zoom,
                      .turn = turn,
                      .fleeting = true});
        if (cr) paint_plume(cr, look, 1 - 0.1 * flicker);
        picture_end(canvas);
    }
    cairo_t *cr = picture_begin(
        canvas,
        (Picture){.key = hash_number(picture_key("ship", look.type), color_bits(look.livery)),
                  .bounds = picture_reach(ship_reach(look.type) + SHIP_OUTLINE / zoom),
                  .at = at,
                  .zoom = zoom,
                  .turn = turn});
    if (cr) paint_outlined_ship(cr, look, SHIP_OUTLINE * canvas->scale);
    picture_end(canvas);
}

void draw_title_scene(Canvas *canvas) {
    static const Body star = {
        .name = "title star", .at = {60, -330}, .size = 46, .color = {255, 222, 170, 255}};
    static const Body planet = {
        .name = "title planet", .at = {400, 290}, .size = 330, .surface = SURFACE_OCEAN};
    static const Body moon = {
        .name = "title moon", .at = {490, -190}, .size = 34, .surface = SURFACE_ROCK};
    static const ShipType hauler = {
        .id = "title ship", .size = 30, .shape = HULL_HAULER, .color = {214, 220, 228, 255}};
    const Sky sky = {7, {color_hex(0x1F6FA8), color_hex(0x8A2F8F)}};
    const Camera still = {.center = rect_center(canvas_area(canvas)), .zoom = 1};
    draw_sky(canvas, sky, &(Camera){.focus = vec(canvas->time * 24, canvas->time * -10)},
             vec(0, 0));
    draw_star(canvas, &still, &star);
    draw_planet(canvas, &still, &moon, 290);
    draw_planet(canvas, &still, &planet, 325);
    const Vec2 at = camera_project(
        &still, vec(130 + 8 * sin(canvas->time * 0.4), -70 + 5 * sin(canvas->time * 0.7)));
    draw_ship(canvas, (ShipLook){.type = &hauler, .livery = COLOR_GOLD}, at, 1.7, 67, 1);
}
