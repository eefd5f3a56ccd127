#include "draw/scenes/terrain.h"

#include "art/ships/flotsam.h"
#include "draw/picture.h"
#include "draw/scenes/ships.h"
#include "world/space/weather.h"
#include "world/state/cover.h"
#include "world/state/gates.h"

static const double CLOUD_BAKED = 160; // its radius, in canvas units

enum { PUFFS = 60, WELL_RINGS = 5, RING_DOTS = 48 };

Color feature_color(const Feature *feature) {
    static const uint32_t usual[] = {
        [TERRAIN_REEF] = 0x8C8178, [TERRAIN_GRAVEYARD] = 0x77808C, [TERRAIN_DUST] = 0xA88A66,
        [TERRAIN_GAS] = 0x4FD8B0,  [TERRAIN_WELL] = 0xA888F4,      [TERRAIN_MINES] = 0xF0655F};
    return color_or(feature->color, color_hex(usual[feature->kind]));
}

static uint64_t seed_of(Vec2 at) {
    return hash_number(hash_number(0, (uint64_t)llround(at.x)), (uint64_t)llround(at.y));
}

static bool is_in_view(const Canvas *canvas, const Camera *camera, Vec2 at, double radius) {
    return rect_contains(rect_inset(canvas_area(canvas), -radius * camera->zoom),
                         camera_project(camera, at));
}

static void paint_cloud(cairo_t *cr, Color color, Random random) {
    brush_glow(cr, vec(0, 0), 1.2, color_fade(color, 0.3));
    for (int i = 0; i < PUFFS; i++) {
        const double out = 0.88 * sqrt(random_between(&random, 0, 1)),
                     size = random_between(&random, 0.16, 0.34);
        brush_glow(cr, vec_scale(vec_from_heading(137.5 * i), out), size,
                   color_fade(color_shade(color, random_between(&random, -0.5, 0.25)), 0.42));
    }
}

static void draw_cloud(Canvas *canvas, const Camera *camera, const Feature *feature) {
    const double size = feature->radius * camera->zoom / CLOUD_BAKED;
    cairo_t *cr = picture_begin(
        canvas, (Picture){picture_key("cloud", feature), picture_reach(1.25),
                          camera_project(camera, feature->at), CLOUD_BAKED, .kind = PICTURE_LOOSE,
                          .spin = camera->angle, .stretch = {size, size}, .lingers = true});
    if (cr) paint_cloud(cr, feature_color(feature), (Random){seed_of(feature->at)});
    picture_end(canvas);
}

// Rings of motes fall toward a dark core.
static void draw_well(Canvas *canvas, const Camera *camera, const Feature *well) {
    const Vec2 center = camera_project(camera, well->at);
    const double core = well->lumps.items[0].radius * camera->zoom;
    const Color color = feature_color(well);
    canvas_glow(canvas, center, 3.4 * core, color_fade(color, 0.8));
    for (int ring = 0; ring < WELL_RINGS; ring++) {
        const double fallen = fmod(canvas->time * 0.04 + (double)ring / WELL_RINGS, 1),
                     radius = lerp(well->radius * camera->zoom, core, fallen);
        for (int i = 0; i < RING_DOTS; i++) {
            const double bearing = 360.0 * i / RING_DOTS + 140 * fallen * fallen + camera->angle;
            canvas_streak(canvas,
                          (Streak){vec_along(center, vec_from_heading(bearing - 1 - 5 * fallen),
                                             radius * 1.02),
                                   vec_along(center, vec_from_heading(bearing), radius), 1.8,
                                   color_fade(color, fmin(0.8, 2 * fallen)), 1});
        }
    }
    cairo_t *cr = picture_begin(
        canvas,
        camera_picture(camera, (Picture){picture_key("well", well), picture_reach(1.1), center,
                                         well->lumps.items[0].radius, .kind = PICTURE_LOOSE}));
    if (cr) {
        brush_ellipse(cr, vec(0, 0), 1, 1);
        brush_fill(cr, COLOR_NIGHT);
        brush_ellipse(cr, vec(0, 0), 1, 1);
        brush_stroke(cr, color_shade(color, 0.6), 0.07);
    }
    picture_end(canvas);
}

static void draw_boulder(Canvas *canvas, const Camera *camera, const World *world,
                         const Feature *reef, const Lump *lump) {
    cairo_t *cr = picture_begin(
        canvas,
        camera_picture(camera,
                       (Picture){picture_key("boulder", lump), picture_reach(FLOTSAM_REACH),
                                 camera_project(camera, lump->at), lump->radius,
                                 .kind = PICTURE_LOOSE, .spin = camera->angle, .lingers = true}));
    if (cr)
        paint_rock(cr, &(RockLook){seed_of(lump->at), feature_color(reef)},
                   vec_heading(vec_sub(world->system->star.at, lump->at)));
    picture_end(canvas);
}

static void draw_hulk(Canvas *canvas, const Camera *camera, const World *world, const Lump *lump) {
    const Story *story = world->story;
    const uint64_t seed = seed_of(lump->at);
    const ShipType *type = story->ship_types.count
                               ? &story->ship_types.items[seed % (uint64_t)story->ship_types.count]
                               : ship_type_of(story, NULL);
    ShipLook look = ship_look(story, type, NULL);
    look.is_dead = true;
    draw_ship_in_space(canvas, camera, look, (Motion){lump->at, .heading = (double)(seed % 360)},
                       0.8 * lump->radius / type->size, 0);
}

void draw_terrain(Canvas *canvas, const Camera *camera, const World *world) {
    EACH (const Feature, feature, world->system->terrain) {
        if (!is_in_view(canvas, camera, feature->at, 1.3 * feature->radius)) continue;
        if (feature->kind == TERRAIN_DUST || feature->kind == TERRAIN_GAS)
            draw_cloud(canvas, camera, feature);
        if (feature->kind == TERRAIN_WELL) draw_well(canvas, camera, feature);
        EACH (const Lump, lump, feature->lumps) {
            if (!is_in_view(canvas, camera, lump->at, 2 * lump->radius)) continue;
            if (feature->kind == TERRAIN_REEF) draw_boulder(canvas, camera, world, feature, lump);
            if (feature->kind == TERRAIN_GRAVEYARD) draw_hulk(canvas, camera, world, lump);
        }
    }
}

// A body's shadow falls straight away from the star, and is edged so that it shows in the glare.
static void draw_shelter(Canvas *canvas, const Camera *camera, Vec2 star, Lump body,
                         double strength) {
    const double bearing = vec_heading(vec_sub(body.at, star));
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 limb = vec_along(body.at, vec_from_heading(bearing + 90 * side), body.radius);
        canvas_streak(
            canvas, (Streak){camera_project(camera, vec_along(limb, vec_unit(vec_sub(limb, star)),
                                                              SHADOW_LENGTH)),
                             camera_project(camera, limb), 2, color_fade(COLOR_GAIN, strength), 1});
    }
}

void draw_weather(Canvas *canvas, const Camera *camera, const World *world, bool calm) {
    if (!weather_threatens(world)) return;
    const System *system = world->system;
    const double strength =
        weather_is_burning(world)
            ? 1
            : 0.4 * (1 - (double)world->flight.weather.steps_until / WEATHER_WARNING);
    canvas_fill(canvas, canvas_area(canvas),
                color_fade(color_hex(0xFF9838), strength * (calm ? 0.12 : 0.26)));
    EACH (const Body, body, system->bodies)
        draw_shelter(canvas, camera, system->star.at, (Lump){body->at, body->size}, 0.8);
    EACH (const Site, site, system->sites)
        if (site_is_there(world, site))
            draw_shelter(canvas, camera, system->star.at, (Lump){site->body.at, site->body.size},
                         0.8);
    EACH (const Feature, feature, system->terrain)
        EACH (const Lump, lump, feature->lumps)
            if (feature_is_solid(feature) && is_in_view(canvas, camera, lump->at, SHADOW_LENGTH))
                draw_shelter(canvas, camera, system->star.at, *lump, 0.5);
}
