// Mines, decoys and lures, and the guards and tethers of ships.
#include "draw/picture.h"
#include "draw/scenes/ships.h"
#include "draw/scenes/terrain.h"
#include "world/space/devices.h"
#include "world/space/phases.h"
#include "world/space/wings.h"
#include "world/state/vessels.h"

enum { SPIKES = 8, ARC_PIECES = 36 };

static void paint_mine(cairo_t *cr) {
    for (int i = 0; i < SPIKES; i++) {
        const Vec2 tip = vec_scale(vec_from_heading(360.0 * i / SPIKES), 1.5);
        cairo_move_to(cr, 0, 0);
        cairo_line_to(cr, tip.x, tip.y);
    }
    brush_stroke(cr, color_hex(0xB8C0CC), 0.22);
    brush_ellipse(cr, vec(0, 0), 1, 1);
    brush_fill(cr, color_hex(0x4A5160));
    brush_ellipse(cr, vec(0, 0), 0.4, 0.4);
    brush_fill(cr, COLOR_LOSS);
}

// `arc` is in degrees to each side of the heading.
static void draw_arc(Canvas *canvas, const Camera *camera, Motion about, double radius, double arc,
                     Color color) {
    Vec2 last = {0};
    for (int i = 0; i <= ARC_PIECES; i++) {
        const double bearing = about.heading + lerp(-arc, arc, (double)i / ARC_PIECES);
        const Vec2 next =
            camera_project(camera, vec_along(about.at, vec_from_heading(bearing), radius));
        if (i) canvas_streak(canvas, (Streak){last, next, 3 * camera->zoom, color, 0});
        last = next;
    }
}

static void draw_mine(Canvas *canvas, const Camera *camera, const World *world,
                      const Deployable *mine) {
    const Vec2 at = camera_project(camera, mine->at);
    canvas_glow(canvas, at, 26 * camera->zoom,
                color_fade(COLOR_LOSS, 0.45 + 0.2 * sin(canvas->time * 4 + mine->at.x)));
    cairo_t *cr = picture_begin(
        canvas, camera_picture(camera, (Picture){picture_key("mine", NULL), picture_reach(1.7), at,
                                                 device_size(world, mine), .kind = PICTURE_LOOSE}));
    if (cr) paint_mine(cr);
    picture_end(canvas);
}

// The false ones tumble. The real one keeps its nose to the pilot.
static void draw_lure(Canvas *canvas, const Camera *camera, const World *world,
                      const Deployable *lure) {
    const double heading = lure->is_real
                               ? vec_heading(vec_sub(own_vessel(world)->motion.at, lure->at))
                               : lure->at.x + 0.9 * (double)world->step;
    canvas_glow(canvas, camera_project(camera, lure->at), 44 * camera->zoom,
                color_fade(COLOR_GOLD, 0.35 + 0.2 * sin(canvas->time * 5)));
    draw_ship_in_space(canvas, camera, ship_look(world->story, device_hull(world, lure), NULL),
                       (Motion){lure->at, .heading = heading}, 1, 0);
}

static void draw_device(Canvas *canvas, const Camera *camera, const World *world,
                        const Deployable *device) {
    if (device->kind == DEVICE_MINE) {
        draw_mine(canvas, camera, world, device);
    } else if (device->kind == DEVICE_LURE) {
        draw_lure(canvas, camera, world, device);
    } else {
        canvas_glow(canvas, camera_project(camera, device->at), 40 * camera->zoom,
                    color_fade(COLOR_FOCUS, 0.6));
        draw_ship_in_space(canvas, camera,
                           ship_look(world->story, device_hull(world, device), NULL),
                           (Motion){device->at, .heading = vec_heading(device->velocity)}, 1, 0.5);
    }
    if (device->is_tripped)
        draw_arc(canvas, camera, (Motion){.at = device->at}, MINE_BLAST, 180,
                 color_fade(COLOR_LOSS, 0.7));
}

static void draw_guard(Canvas *canvas, const Camera *camera, const World *world,
                       const Vessel *vessel, double blend) {
    const Phase *phase = vessel_phase(vessel);
    const Motion motion = vessel_between(vessel, blend);
    const double radius = 2.1 * vessel->type->size;
    if (!phase || vessel->crippled || vessel->timers.stunned) return;
    if (phase->trick == TRICK_PROW) draw_arc(canvas, camera, motion, radius, PROW_ARC, COLOR_GOLD);
    if (phase->trick != TRICK_WARD || !wing_strength(world, vessel)) return;
    draw_arc(canvas, camera, motion, radius, 180, COLOR_GOLD);
    EACH (const Vessel, wing, world->flight.vessels)
        if (wing->leader == vessel->serial && wing->present && wing->hostile && !wing->crippled)
            canvas_streak(canvas, (Streak){camera_project(camera, vessel_between(wing, blend).at),
                                           camera_project(camera, motion.at), 1.5,
                                           color_fade(COLOR_GOLD, 0.45), 0});
}

void draw_tricks(Canvas *canvas, const Camera *camera, const World *world, double blend) {
    const Rect seen = rect_inset(canvas_area(canvas), -MINE_BLAST * camera->zoom);
    EACH (const Deployable, device, world->flight.devices)
        if (!device->gone && rect_contains(seen, camera_project(camera, device->at)))
            draw_device(canvas, camera, world, device);
    EACH (const Vessel, vessel, world->flight.vessels) {
        if (!vessel->present) continue;
        const Vec2 at = camera_project(camera, vessel_between(vessel, blend).at);
        draw_guard(canvas, camera, world, vessel, blend);
        if (vessel->timers.stunned)
            canvas_glow(canvas, at, 2.4 * vessel->type->size * camera->zoom,
                        color_fade(COLOR_FOCUS, 0.5));
        if (vessel->timers.tethered)
            canvas_streak(canvas, (Streak){camera_project(
                                               camera, vessel_between(own_vessel(world), blend).at),
                                           at, 2, COLOR_GOLD, 0});
    }
}
