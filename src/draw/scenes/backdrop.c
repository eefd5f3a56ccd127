#include "draw/scenes/backdrop.h"

#include "art/planets/planet.h"
#include "art/stations/station.h"
#include "draw/picture.h"

static const double NEBULA_DEPTH = 0.03, STATION_SPIN = 1.5; // degrees a second

static const double LIGHT_NOTCH = 3;    // degrees that a station turns before it is lit afresh
static const double SKETCH_PIXELS = 56; // the radius of a planet that stands in for itself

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
        Vec2 at = corner;
        if (tile & 1) at.x -= size.x;
        if (tile & 2) at.y -= size.y;
        cairo_t *cr = picture_begin(canvas, (Picture){.key = key,
                                                      .bounds = canvas_area(canvas),
                                                      .at = at,
                                                      .kind = PICTURE_SOLID,
                                                      .fleeting = true,
                                                      .lasting = true});
        if (cr) paint_sky(cr, sky, size);
        picture_end(canvas);
    }
}

// The next of a field of points that repeats in a square large enough to turn about the view.
static Vec2 scattered(const Canvas *canvas, const Camera *camera, Vec2 axis, Random *random,
                      double depth) {
    const double side = vec_length(canvas->size);
    const double x = random_between(random, 0, side), y = random_between(random, 0, side);
    const Vec2 offset = {wrapped(x - camera->focus.x * depth, side) - side / 2,
                         wrapped(y - camera->focus.y * depth, side) - side / 2};
    return vec(canvas->size.x / 2 + offset.x * axis.x - offset.y * axis.y,
               canvas->size.y / 2 + offset.x * axis.y + offset.y * axis.x);
}

void draw_sky(Canvas *canvas, Sky sky, const Camera *camera, Vec2 streak) {
    static const struct {
        int count;
        double depth, radius, brightness;
    } layers[] = {{460, 0.06, 1.3, 0.6}, {160, 0.12, 1.8, 0.85}, {44, 0.22, 2.5, 1}};
    static const uint32_t tints[] = {0xFFFFFF, 0xCFE0FF, 0xFFE6C4, 0xB8CCFF};
    if (!canvas->painting) return;
    const RunningSpan lap = stopwatch_start(canvas->stopwatch, "render.starfield");
    draw_nebula(canvas, sky, vec_scale(camera->focus, -NEBULA_DEPTH));
    Random random = {sky.seed};
    const Vec2 axis = vec_turned(vec(1, 0), camera->angle);
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        for (int i = 0; i < layers[layer].count; i++) {
            const Vec2 at = scattered(canvas, camera, axis, &random, layers[layer].depth);
            const Color color = color_fade(color_hex(tints[i % COUNT_OF(tints)]),
                                           layers[layer].brightness * (i % 3 ? 1 : 0.6));
            if (layers[layer].brightness == 1) canvas_glow(canvas, at, 9, color_fade(color, 0.16));
            canvas_streak(canvas, (Streak){vec_along(at, streak, -4 * layers[layer].depth), at,
                                           layers[layer].radius, color, vec_length(streak) > 1});
        }
    }
    stopwatch_stop(lap);
}

void draw_dust(Canvas *canvas, const Camera *camera, Vec2 velocity) {
    enum { SPECKS = 70 };
    const Vec2 trail = vec_scale(vec_turned(velocity, camera->angle), camera->zoom * 1.6);
    Random random = {0};
    const Vec2 axis = vec_turned(vec(1, 0), camera->angle);
    for (int i = 0; i < SPECKS && canvas->painting; i++) {
        const Vec2 at = scattered(canvas, camera, axis, &random, camera->zoom);
        canvas_line(canvas, at, vec_add(at, trail), color_fade(COLOR_QUIET, 0.45));
    }
}

void draw_star(Canvas *canvas, const Camera *camera, const Body *star) {
    cairo_t *cr = picture_begin(
        canvas,
        camera_picture(
            camera, (Picture){hash_number(picture_key("star", star->name), color_bits(star->color)),
                              picture_reach(star_reach(star)), camera_project(camera, star->at),
                              .kind = PICTURE_SLOW}));
    for (; cr; cr = picture_more(canvas)) paint_star(cr, star);
    picture_end(canvas);
}

static uint64_t planet_key(const char *painter, const Body *planet, double light) {
    return HASH_REALS(hash_text(picture_key(painter, planet->sprite), planet->name), planet->size,
                      color_bits(planet->color), planet->surface, planet->rings, light);
}

static bool try_planet(Canvas *canvas, Picture picture, const Body *planet, double light) {
    cairo_t *cr = picture_begin(canvas, picture);
    for (; cr; cr = picture_more(canvas)) paint_planet(cr, planet, light);
    return picture_end(canvas);
}

void draw_planet(Canvas *canvas, const Camera *camera, const Body *planet, double light) {
    Picture picture = {.key = planet_key("planet", planet, light),
                       .lasting = !planet->sprite,
                       .bounds = picture_reach(planet_reach(planet)),
                       .at = camera_project(camera, planet->at),
                       .kind = planet->sprite ? PICTURE_CRISP : PICTURE_SLOW,
                       .spin = camera->angle};
    if (try_planet(canvas, camera_picture(camera, picture), planet, light) || canvas->veiled)
        return;
    picture.kind = PICTURE_CRISP;
    picture.zoom = SKETCH_PIXELS / (planet->size * canvas->scale);
    picture.stretch = vec_scale(vec(1, 1), camera->zoom / picture.zoom);
    try_planet(canvas, picture, planet, light);
}

void draw_far_planet(Canvas *canvas, const Body *planet, Vec2 at, double radius) {
    cairo_t *cr = picture_begin(canvas, (Picture){planet_key("far_planet", planet, 0),
                                                  picture_reach(planet_reach(planet)), at,
                                                  radius / planet->size, .kind = PICTURE_SLOW,
                                                  .lasting = !planet->sprite});
    for (; cr; cr = picture_more(canvas)) {
        paint_planet(cr, planet, 310);
        cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
        brush_color(cr, color_fade(COLOR_PANEL, 0.42));
        cairo_paint(cr);
    }
    picture_end(canvas);
}

void draw_station(Canvas *canvas, const Camera *camera, const Story *story, const Site *site,
                  double light) {
    const double reach = station_reach(site), spin = 20 + canvas->time * STATION_SPIN;
    const double turn = spin + camera->angle,
                 lit_from =
                     site->body.sprite ? 0 : LIGHT_NOTCH * round((light - spin) / LIGHT_NOTCH);
    const Vec2 center = camera_project(camera, site->body.at);
    cairo_t *cr = picture_begin(
        canvas,
        camera_picture(
            camera, (Picture){hash_bytes(picture_key("station", site), &lit_from, sizeof lit_from),
                              picture_reach(reach), center, .kind = PICTURE_LOOSE, .fleeting = true,
                              .spin = turn, .lingers = true}));
    if (cr) paint_station(cr, story, site, lit_from);
    picture_end(canvas);

    Vec2 lights[DOCK_LIGHT_LIMIT];
    const int count = station_dock_lights(site, lights);
    for (int i = 0; i < count; i++) {
        if (wrapped(canvas->time + 0.8 * (i % 2), 1.6) > 1) continue;
        const Vec2 at = vec_along(center, vec_turned(lights[i], turn), camera->zoom);
        canvas_glow(canvas, at, 6 * camera->zoom, color_fade(i % 2 ? COLOR_LOSS : COLOR_GAIN, 0.8));
        canvas_glow(canvas, at, 1.8 * camera->zoom, COLOR_TEXT);
    }
}
