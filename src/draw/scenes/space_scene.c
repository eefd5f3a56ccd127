// The view from the ship, back to front.
#include "art/icon.h"
#include "art/planets/planet.h"
#include "art/ships/flotsam.h"
#include "draw/picture.h"
#include "draw/scenes/backdrop.h"
#include "draw/scenes/finds.h"
#include "draw/scenes/terrain.h"
#include "draw/scenes/view.h"
#include "world/space/jump.h"
#include "world/state/charts.h"
#include "world/state/gates.h"
#include "world/state/vessels.h"

static const double TUMBLE = 14;       // degrees a second, at most
static const double LIGHT_NOTCH = 8;   // degrees that a rock turns before it is lit afresh
static const double JUMP_STREAK = 260; // canvas units, for the nearest stars
static const double GLOOM = 0.6;       // of the sky, that is lost where the beacon is out

static double light_at(const System *system, Vec2 at) {
    return vec_heading(vec_sub(system->star.at, at));
}

static void draw_bodies(Canvas *canvas, const Camera *camera, const World *world) {
    const System *system = world->system;
    if (system->star.where.file) draw_star(canvas, camera, &system->star);
    EACH (const Body, body, system->bodies)
        draw_planet(canvas, camera, body, light_at(system, body->at));
    EACH (const Site, written, system->sites) {
        if (!site_is_there(world, written)) continue;
        const Site *site = site_as_seen(world, written);
        if (site->hulk)
            draw_hulk(canvas, camera, world->story, site);
        else if (site->kind == SITE_MOON)
            draw_planet(canvas, camera, &site->body, light_at(system, site->body.at));
        else
            draw_station(canvas, camera, world->story, site, light_at(system, site->body.at));
    }
}

static Color cargo_color(const World *world, const Drifter *drifter) {
    const Good *good = story_commodity(world->story, drifter->cargo.id);
    return good && drifter->cargo.count ? icon_color(good->ware.icon, good->ware.name) : (Color){0};
}

static void draw_rock(Canvas *canvas, const World *world, const Drifter *rock, Picture placed,
                      double light) {
    const Graphic *type = story_asteroid_type(world->story, rock->look);
    RockLook look = {.seed = placed.key,
                     .ore = cargo_color(world, rock),
                     .seams = rock->event ? 14 : (int)whole_min(rock->cargo.count, 4)};
    if (type) {
        look.color = type->color;
        look.outline = type->local_points;
    }
    light = LIGHT_NOTCH * round(light / LIGHT_NOTCH);
    placed.key = hash_bytes(placed.key, &light, sizeof light);
    placed.fleeting = placed.lingers = true;
    if (rock->event)
        canvas_glow(canvas, placed.at, 2.4 * placed.zoom,
                    color_fade(color_or(look.ore, COLOR_GOLD), 0.4));
    cairo_t *cr = picture_begin(canvas, placed);
    if (cr) paint_rock(cr, &look, light);
    picture_end(canvas);
}

static void draw_cargo(Canvas *canvas, const World *world, const Drifter *cargo, Picture placed) {
    const Color color = color_or(cargo_color(world, cargo), COLOR_QUIET);
    canvas_glow(canvas, placed.at, 3.2 * placed.zoom,
                color_fade(color, 0.42 + 0.12 * sin(canvas->time * 4 + (double)cargo->serial)));
    placed.key = hash_number(hash_text(cargo->kind, "cargo"), color_bits(color));
    cairo_t *cr = picture_begin(canvas, placed);
    if (cr) (cargo->kind == DRIFTER_ORE ? paint_nugget : paint_canister)(cr, color);
    picture_end(canvas);
}

static void draw_drifter(Canvas *canvas, const Camera *camera, const World *world,
                         const Drifter *drifter, double blend) {
    const double seconds = ((double)world->step + blend) / STEPS_PER_SECOND;
    const Vec2 at = camera_project(camera, vec_along(drifter->at, drifter->velocity, blend - 1));
    const double radius = drifter->size * camera->zoom;
    if (drifter->gone || !rect_contains(rect_inset(canvas_area(canvas), -3 * radius), at)) return;
    const uint64_t seed = hash_text((uint64_t)drifter->serial, "drifter");
    const double pace =
        random_between(&(Random){seed}, -TUMBLE, TUMBLE) * (drifter->kind == DRIFTER_ROCK ? 1 : 5);
    const double spin = heading_wrap((double)(seed % 360) + pace * seconds);
    const Picture placed =
        camera_picture(camera, (Picture){seed, picture_reach(FLOTSAM_REACH), at, drifter->size,
                                         .kind = PICTURE_LOOSE, .spin = spin + camera->angle});
    if (drifter->kind == DRIFTER_ROCK)
        draw_rock(canvas, world, drifter, placed, light_at(world->system, drifter->at) - spin);
    else
        draw_cargo(canvas, world, drifter, placed);
}

void draw_likeness(Canvas *canvas, const View *view, const World *world, Contact contact, Vec2 at,
                   double radius) {
    const Body *body = contact.site ? &contact.site->body : contact.body;
    const bool is_station = contact.site && contact.site->kind == SITE_STATION,
               is_star = body == &world->system->star;
    const double reach = body && !is_station && !is_star ? planet_reach(body) : 1.7 * contact.size;
    const Camera camera = {contact.at, at, radius / reach, view->framing.angle};
    const double light = light_at(world->system, contact.at);
    if (contact.vessel)
        draw_ship(canvas, vessel_look(world, contact.vessel), at, camera.zoom,
                  vessel_between(contact.vessel, view->blend).heading + view->framing.angle, 0);
    else if (contact.drifter)
        draw_drifter(canvas, &camera, world, contact.drifter, 1);
    else if (contact.find)
        draw_find(canvas, &camera, world, contact.find);
    else if (is_station && contact.site->hulk)
        draw_hulk(canvas, &camera, world->story, contact.site);
    else if (is_station)
        draw_station(canvas, &camera, world->story, site_as_seen(world, contact.site), light);
    else if (is_star)
        draw_star(canvas, &camera, body);
    else if (body)
        draw_planet(canvas, &camera, body, light);
}

static void draw_own_ship(Canvas *canvas, const Camera *camera, const View *view,
                          const World *world) {
    const Vessel *own = own_vessel(world);
    const double progress = view_transition_progress(view);
    Motion motion = vessel_between(own, view->blend);
    double size = view->transition == TRANSITION_LAUNCH ? lerp(0.25, 1, progress) : 1;
    if (view->transition == TRANSITION_DOCKING) {
        const Motion from = view->last_flown;
        const double turn = heading_turn(from.heading, vec_heading(vec_sub(motion.at, from.at)));
        motion = (Motion){vec_lerp(from.at, motion.at, progress),
                          .heading = from.heading + turn * fmin(1, 2 * progress)};
        size = lerp(1, 0.15, progress * progress);
    } else if (!own->present || world->lost_to) {
        return;
    }
    draw_vessel(canvas, camera, world, own, motion, size);
}

// From 0 to 1 as a jump gathers speed, and back on arriving.
static double warp_of(const View *view, const World *world) {
    if (view->framing.calm) return 0;
    return pow(view->transition == TRANSITION_ARRIVAL ? 1 - view_transition_progress(view)
                                                      : jump_progress(world),
               3);
}

// A red glow along the edges of the frame.
static void draw_hurt(Canvas *canvas, double hurt) {
    const Vec2 corners[] = {{0, 0}, {canvas->size.x, 0}, canvas->size, {0, canvas->size.y}};
    for (int i = 0; i < COUNT_OF(corners) && hurt > 0; i++)
        canvas_streak(canvas, (Streak){corners[i], corners[(i + 1) % COUNT_OF(corners)], 70,
                                       color_fade(color_hex(0xE02818), 0.3 * hurt), 0});
}

void draw_space(Canvas *canvas, const View *view, const World *world, bool labels) {
    const Camera camera = view_space_camera(view, canvas, world);
    const Vessel *own = own_vessel(world);
    const double warp = warp_of(view, world), jump = jump_progress(world);
    const Vec2 ahead = vec_from_heading(own->motion.heading + camera.angle);
    draw_sky(canvas, sky_of(world->system), &camera, vec_scale(ahead, JUMP_STREAK * warp));
    if (view->gloom > 0)
        canvas_fill(canvas, canvas_area(canvas),
                    color_fade(color_hex(0x01030A), GLOOM * view->gloom));

    RunningSpan lap = stopwatch_start(canvas->stopwatch, "render.world");
    if (canvas->painting) {
        draw_bodies(canvas, &camera, world);
        draw_terrain(canvas, &camera, world);
        draw_finds(canvas, &camera, world);
        draw_tricks(canvas, &camera, world, view->blend);
        draw_dust(canvas, &camera, own->motion.velocity);
        EACH (const Drifter, drifter, world->flight.drifters)
            draw_drifter(canvas, &camera, world, drifter, view->blend);
    }
    stopwatch_stop(lap);

    lap = stopwatch_start(canvas->stopwatch, "render.ships");
    for (int i = world->flight.vessels.count - 1; i > 0 && canvas->painting; i--) {
        const Vessel *vessel = &world->flight.vessels.items[i];
        if (vessel->present)
            draw_vessel(canvas, &camera, world, vessel, vessel_between(vessel, view->blend), 1);
    }
    const Vec2 ship = camera_project(&camera, vessel_between(own, view->blend).at);
    if (warp > 0.01)
        canvas_streak(canvas, (Streak){vec_along(ship, ahead, -700 * warp), ship,
                                       3 * own->type->size * camera.zoom,
                                       color_fade(color_hex(0x6FA8FF), 0.7 * warp), 1});
    draw_own_ship(canvas, &camera, view, world);
    stopwatch_stop(lap);

    lap = stopwatch_start(canvas->stopwatch, "render.effects");
    if (!world->lost_to) draw_gunfire(canvas, &camera, world, view->blend);
    draw_effects(canvas, &camera, &view->effects, world, view->blend, view->framing.calm);
    if (canvas->painting) draw_weather(canvas, &camera, world, view->framing.calm);
    if (labels && !view->framing.calm) draw_hurt(canvas, view->effects.hurt);
    stopwatch_stop(lap);

    if (labels && jump == 0 && !world->interior) draw_space_marks(canvas, &camera, view, world);
    if (jump > 0.9)
        canvas_fill(canvas, canvas_area(canvas),
                    color_fade(view_veil_color(view), (jump - 0.9) / 0.1));
}
