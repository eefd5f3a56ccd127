#include "draw/scenes/ships.h"

#include "art/ships/fittings.h"
#include "draw/picture.h"
#include "world/state/cover.h"
#include "world/state/vessels.h"

static const double OUTLINE = 1.5; // canvas units
static const double BOOST_LENGTH = 2.1, VEILED = 0.55;

ShipLook ship_look(const Story *story, const ShipType *type, const char *faction) {
    const Faction *owner = story_faction(story, faction);
    return (ShipLook){type, story_culture(story, type->culture), owner ? owner->color : (Color){0}};
}

ShipLook vessel_look(const World *world, const Vessel *vessel) {
    ShipLook look =
        ship_look(world->story, vessel->type, vessel->faction ? vessel->faction->id : NULL);
    look.is_dead = vessel->crippled > 0;
    if (vessel->plan) look.livery = color_or(vessel->plan->livery, look.livery);
    for (int i = 0; i < vessel->type->slots.count && i < SLOTS_SHOWN; i++)
        look.fitted[i] = story_outfit(
            world->story, ship_fitted(vessel_ship(world, vessel), vessel->type->slots.items[i].id));
    return look;
}

Motion vessel_between(const Vessel *vessel, double blend) {
    const Motion before = vessel->before, now = vessel->motion;
    return (Motion){vec_lerp(before.at, now.at, blend), now.velocity,
                    before.heading + heading_turn(before.heading, now.heading) * blend};
}

// A dark edge, without which a grey ship is lost against a grey station or a star.
static void paint_outlined_ship(cairo_t *cr, ShipLook look, double pixels) {
    cairo_push_group(cr);
    paint_ship(cr, look);
    for (int i = 0; i < SLOTS_SHOWN && !look.is_dead; i++) {
        if (!look.fitted[i]) continue;
        const Vec2 at = vec_scale(vec_limit(look.type->slots.items[i].at, 0.8), look.type->size);
        cairo_save(cr);
        cairo_translate(cr, at.x, at.y);
        paint_fitting(cr, look.fitted[i], look.type->size);
        cairo_restore(cr);
    }
    cairo_pattern_t *ship = cairo_pop_group(cr);
    cairo_surface_t *image = NULL;
    cairo_pattern_get_surface(ship, &image);
    cairo_identity_matrix(cr);
    brush_color(cr, color_fade(COLOR_NIGHT, 0.5));
    for (int side = 0; side < 6; side++) {
        const Vec2 offset = vec_scale(vec_from_heading(60 * side), pixels);
        cairo_mask_surface(cr, image, round(offset.x), round(offset.y));
    }
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_pattern_destroy(ship);
}

// `placed` gives where it is, its zoom, its spin and its stretch.
static void draw_hull(Canvas *canvas, ShipLook look, Picture placed) {
    placed.key = hash_number(hash_number(picture_key("ship", look.type), color_bits(look.livery)),
                             look.is_dead);
    placed.key = hash_bytes(placed.key, (const void *)look.fitted, sizeof look.fitted);
    placed.bounds = picture_reach(ship_reach(look.type) + OUTLINE / placed.zoom);
    placed.kind = PICTURE_LOOSE;
    cairo_t *cr = picture_begin(canvas, placed);
    if (cr) paint_outlined_ship(cr, look, 1.3 * OUTLINE * canvas->scale);
    picture_end(canvas);
}

static void draw_flames(Canvas *canvas, ShipLook look, Picture placed, double power) {
    const double zoom = placed.zoom * placed.stretch.x;
    const Vec2 astern = vec_from_heading(placed.spin + 180);
    const Nozzles nozzles = ship_nozzles(look);
    for (int i = 0; i < nozzles.count; i++) {
        const Vec2 mouth = vec_along(placed.at, vec_turned(nozzles.mouths[i], placed.spin), zoom);
        const double radius = nozzles.radii[i] * zoom,
                     flicker =
                         1 + 0.09 * sin(canvas->time * 47 + 2 * i) + 0.05 * sin(canvas->time * 83);
        const double length = 12 * radius * power * flicker;
        const Color color = color_fade(nozzles.color, fmin(1, power));
        canvas_glow(canvas, vec_along(mouth, astern, radius), (3.6 + power) * radius,
                    color_fade(color, 0.45));
        canvas_streak(canvas,
                      (Streak){vec_along(mouth, astern, length), mouth, 1.7 * radius, color, 1});
        canvas_streak(canvas, (Streak){vec_along(mouth, astern, 0.55 * length), mouth, radius,
                                       color_shade(color, 0.85), 1});
    }
}

void draw_ship(Canvas *canvas, ShipLook look, Vec2 at, double zoom, double heading, double thrust) {
    const Picture placed = {.at = at, .zoom = zoom, .spin = heading, .stretch = {1, 1}};
    if (thrust > 0 && canvas->painting) draw_flames(canvas, look, placed, thrust);
    draw_hull(canvas, look, placed);
}

void draw_ship_in_space(Canvas *canvas, const Camera *camera, ShipLook look, Motion motion,
                        double scale, double faded) {
    draw_hull(canvas, look,
              camera_picture(camera, (Picture){.at = camera_project(camera, motion.at),
                                               .zoom = scale,
                                               .spin = motion.heading + camera->angle,
                                               .stretch = {1, 1},
                                               .faded = faded}));
}

// One at the bow and one at the stern, on opposite sides.
static void draw_turning_jets(Canvas *canvas, Picture placed, double radius, double turn) {
    for (int end = -1; end <= 1; end += 2) {
        const double side = turn * end > 0 ? 1 : -1,
                     length = radius * (0.55 + 0.12 * sin(canvas->time * 61 + end));
        const Vec2 jet = vec_add(
            placed.at,
            vec_turned(vec(side * (0.5 + 0.2 * end) * radius, 0.95 * end * radius), placed.spin));
        canvas_streak(canvas,
                      (Streak){vec_along(jet, vec_from_heading(placed.spin + 90), side * length),
                               jet, 1.5 + radius / 12,
                               color_fade(color_hex(0xCFE6FF), fmin(1, fabs(turn))), 1});
    }
}

void draw_vessel(Canvas *canvas, const Camera *camera, const World *world, const Vessel *vessel,
                 Motion motion, double size) {
    const Controls controls = vessel->controls;
    const Picture placed =
        camera_picture(camera, (Picture){.at = camera_project(camera, motion.at),
                                         .spin = motion.heading + camera->angle,
                                         .stretch = {size, size},
                                         .faded = vessel_is_veiled(world, vessel) ? VEILED : 0});
    const double radius = vessel->type->size * camera->zoom * size;
    if (!canvas->painting || vessel_is_hidden_from(world, vessel, own_vessel(world)) ||
        !rect_contains(rect_inset(canvas_area(canvas), -6 * radius), placed.at))
        return;
    const ShipLook look = vessel_look(world, vessel);
    const bool is_jumping =
        vessel->serial == OWN_SERIAL && world->flight.jump.to && controls.thrust > 0;
    if (controls.boost || controls.thrust > 0)
        draw_flames(canvas, look, placed,
                    controls.boost || is_jumping ? BOOST_LENGTH : controls.thrust);
    if (fabs(controls.turn) > 0.2) draw_turning_jets(canvas, placed, radius, controls.turn);
    draw_hull(canvas, look, placed);
}
