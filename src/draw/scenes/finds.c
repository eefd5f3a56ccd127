#include "draw/scenes/finds.h"

#include "art/ships/flotsam.h"
#include "art/stations/outposts.h"
#include "draw/picture.h"
#include "draw/scenes/ships.h"
#include "world/state/charts.h"
#include "world/state/contacts.h"

static const double PING_SECONDS = 2.4, BEAM_LENGTH = 900,
                    BEAM_TURN = 24; // units; degrees a second
static const Color LAMP = {0xFF, 0xE2, 0xA0, 255};

static double drift_heading(const Canvas *canvas, const char *name) {
    return (double)(hash_text(0, name) % 360) + 2 * canvas->time;
}

static void draw_wreck(Canvas *canvas, const Camera *camera, const Story *story,
                       const char *type_id, Motion motion, double size) {
    const ShipType *type = story_ship_type(story, type_id);
    ShipLook look = ship_look(story, type, NULL);
    look.is_dead = true;
    draw_ship_in_space(canvas, camera, look, motion, size > 0 ? size / type->size : 1, 0);
}

void draw_hulk(Canvas *canvas, const Camera *camera, const Story *story, const Site *site) {
    draw_wreck(canvas, camera, story, site->hulk,
               (Motion){site->body.at, .heading = drift_heading(canvas, site->body.name)},
               site->body.size);
}

static void draw_beams(Canvas *canvas, const Camera *camera, Vec2 at) {
    for (int side = 0; side < 2; side++) {
        const Vec2 way = vec_from_heading(180 * side + BEAM_TURN * canvas->time + camera->angle);
        canvas_streak(canvas, (Streak){vec_along(at, way, BEAM_LENGTH * camera->zoom), at,
                                       16 * camera->zoom, color_fade(LAMP, 0.45), 1});
    }
    canvas_glow(canvas, at, 130 * camera->zoom, color_fade(LAMP, 0.55));
    canvas_glow(canvas, at, 26 * camera->zoom, COLOR_TEXT);
}

static void paint_find(cairo_t *cr, const Discovery *find, double light) {
    const Color color = color_or(find->color, color_hex(0xC98F4A));
    const uint64_t seed = hash_text(0, find->id);
    if (find->look == FIND_ROCK || find->look == FIND_HUT)
        paint_rock(
            cr, &(RockLook){.seed = seed, .ore = color, .seams = find->look == FIND_ROCK ? 16 : 0},
            light);
    if (find->look == FIND_HUT) paint_hut(cr, color);
    if (find->look == FIND_CACHE) paint_cache(cr, color, seed);
    if (find->look == FIND_BUOY) paint_buoy(cr, color);
    if (find->look == FIND_BEACON) paint_beacon(cr, color);
}

void draw_find(Canvas *canvas, const Camera *camera, const World *world, const Discovery *find) {
    const Vec2 place = discovery_position(world, find), at = camera_project(camera, place);
    const double heading = drift_heading(canvas, find->id);
    const Site *site = system_site(world->system, find->site);
    if (site && site->hulk) {
        draw_hulk(canvas, camera, world->story, site);
    } else if (find->ship_type) {
        draw_wreck(canvas, camera, world->story, find->ship_type,
                   (Motion){place, .heading = heading}, 0);
    } else {
        const double size =
            (find->look == FIND_BEACON || find->look == FIND_HUT ? 1.7 : 1) * FIND_SIZE;
        cairo_t *cr = picture_begin(
            canvas,
            camera_picture(
                camera, (Picture){picture_key("find", find), picture_reach(FLOTSAM_REACH), at, size,
                                  .kind = PICTURE_LOOSE, .spin = heading + camera->angle}));
        if (cr) paint_find(cr, find, 315);
        picture_end(canvas);
    }
}

static void draw_ping(Canvas *canvas, const Camera *camera, Vec2 at) {
    enum { DOTS = 28 };
    const double age = fmod(canvas->time, PING_SECONDS) / PING_SECONDS;
    for (int i = 0; i < DOTS; i++)
        canvas_glow(canvas,
                    vec_along(at, vec_from_heading(360.0 * i / DOTS),
                              lerp(2 * FIND_SIZE, FIND_REACH, age) * camera->zoom),
                    2.6, color_fade(COLOR_GOLD, 1 - age));
}

void draw_finds(Canvas *canvas, const Camera *camera, const World *world) {
    EACH (const Text, id, world->system->discoveries) {
        const Discovery *find = story_discovery(world->story, *id);
        if (discovery_system(world, find) != world->system) continue;
        const bool awaits = discovery_awaits(world, find),
                   is_fixture =
                       find->look == FIND_BEACON ||
                       (find->look == FIND_HUT && !find->site && discovery_is_found(world, find));
        const Vec2 at = camera_project(camera, discovery_position(world, find));
        if (awaits || is_fixture) draw_find(canvas, camera, world, find);
        if (awaits) draw_ping(canvas, camera, at);
        if (find->look == FIND_BEACON && !system_is_dark(world, world->system))
            draw_beams(canvas, camera, at);
    }
}
