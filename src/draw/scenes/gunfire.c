// Shots, missiles and beams, and the warning of a heavy weapon that is winding up.
#include "art/ships/flotsam.h"
#include "draw/picture.h"
#include "draw/scenes/ships.h"
#include "draw/scenes/space_effects.h"
#include "world/state/vessels.h"

#define THEIRS color_hex(0xFF4438)

static const double LONGEST_BOLT = 110, MISSILE_SIZE = 6.5;
enum { BEAM_STEPS = 9 }; // that one pulse shows for

// Ours keep their weapon's colour, cooled. Those of the pilot's enemies all burn red.
static Color fire_color(const Weapon *weapon, const Vessel *owner) {
    const Color own = weapon_color(weapon);
    if (owner && owner->hostile) return color_mix(own, THEIRS, 0.8);
    return owner && owner->ours ? color_mix(own, COLOR_FOCUS, 0.55) : own;
}

// A white-hot core in a sheath of its own colour.
static void draw_ray(Canvas *canvas, Streak ray) {
    Streak sheath = ray, core = ray;
    sheath.radius *= 3;
    sheath.color = color_fade(ray.color, 0.6);
    core.color = color_shade(ray.color, 0.7);
    canvas_streak(canvas, sheath);
    canvas_streak(canvas, core);
}

static void draw_missile(Canvas *canvas, const Camera *camera, Color color, Vec2 at, Vec2 way) {
    const double size = MISSILE_SIZE * camera->zoom;
    draw_ray(canvas, (Streak){vec_along(at, way, -4 * size), vec_along(at, way, -size), size / 3,
                              color_hex(0xFFA850), 1});
    cairo_t *cr = picture_begin(
        canvas, camera_picture(camera, (Picture){hash_text(color_bits(color), "missile"),
                                                 picture_reach(FLOTSAM_REACH), at, MISSILE_SIZE,
                                                 .kind = PICTURE_LOOSE, .spin = vec_heading(way)}));
    if (cr) paint_missile(cr, color);
    picture_end(canvas);
}

// Ours are long needles, and theirs are round-headed.
static void draw_shot(Canvas *canvas, const Camera *camera, const Shot *shot, const Vessel *owner,
                      double blend) {
    const Weapon *weapon = shot->weapon;
    const Vec2 at = camera_project(camera, vec_along(shot->at, shot->velocity, blend - 1));
    const Vec2 way = vec_turned(vec_unit(shot->velocity), camera->angle);
    const bool is_hostile = owner && owner->hostile;
    if (!rect_contains(rect_inset(canvas_area(canvas), -LONGEST_BOLT * camera->zoom), at)) return;
    if (weapon->kind == WEAPON_MISSILE) {
        draw_missile(canvas, camera, fire_color(weapon, owner), at, way);
        return;
    }
    // Its tail never reaches back past the muzzle.
    const double flown = weapon->projectile_lifetime - shot->steps_left + blend - 1,
                 steps = (weapon->kind == WEAPON_SPREAD ? 1.6 : 4.5) * (is_hostile ? 0.7 : 1);
    const double length = fmin(LONGEST_BOLT, vec_length(shot->velocity) * clamp(flown, 0, steps));
    const double girth =
        clamp(1.3 + 0.4 * sqrt(weapon->damage) + weapon->projectile_size / 8, 1, 6) * camera->zoom;
    const Color color = color_fade(fire_color(weapon, owner), fmin(1, shot->steps_left / 5.0));
    draw_ray(canvas, (Streak){vec_along(at, way, -length * camera->zoom), at, girth, color, 0.9});
    if (is_hostile) canvas_glow(canvas, at, 4 * girth, color);
}

// The line that it will fire along sharpens as the moment comes.
static void draw_windup(Canvas *canvas, const Camera *camera, const Gun *gun, const Vessel *vessel,
                        Motion ship) {
    const double wound = 1 - (double)gun->charge / fmax(1, gun->weapon->windup);
    const Vec2 muzzle = vec_add(ship.at, vec_turned(gun->mount, ship.heading));
    const Vec2 way = vessel->serial == OWN_SERIAL ? vec_from_heading(ship.heading)
                                                  : vec_unit(vec_sub(gun->lock, muzzle));
    const Vec2 from = camera_project(camera, muzzle);
    const Color color = fire_color(gun->weapon, vessel);
    canvas_streak(
        canvas,
        (Streak){camera_project(camera, vec_along(muzzle, way, weapon_range(gun->weapon))), from,
                 lerp(6, 2, wound) * camera->zoom, color_fade(color, lerp(0.15, 0.8, wound)), 0.3});
    canvas_glow(canvas, from, lerp(8, 26, wound) * camera->zoom, color);
}

static void draw_beam(Canvas *canvas, const Camera *camera, const Gun *gun, const Vessel *vessel,
                      Motion ship) {
    const double age = ceil(gun->weapon->fire_rate) - gun->reload;
    if (gun->weapon->kind != WEAPON_BEAM || gun->reload <= 0 || gun->reach <= 0 ||
        age >= BEAM_STEPS)
        return;
    const Vec2 muzzle = vec_add(ship.at, vec_turned(gun->mount, ship.heading));
    const Vec2 from = camera_project(camera, muzzle),
               to = camera_project(camera,
                                   vec_along(muzzle, vec_from_heading(gun->aim), gun->reach));
    const Color color =
        color_fade(fire_color(gun->weapon, vessel), 1 - 0.4 * fmax(0, age) / BEAM_STEPS);
    const bool has_hit = gun->reach < weapon_range(gun->weapon);
    const double girth = clamp(1.2 + 0.3 * sqrt(gun->weapon->damage), 1, 4) * camera->zoom;
    draw_ray(canvas, (Streak){to, from, girth, color, has_hit ? 0.2 : 1});
    canvas_glow(canvas, from, 6 * girth, color);
}

void draw_gunfire(Canvas *canvas, const Camera *camera, const World *world, double blend) {
    if (!canvas->painting) return;
    EACH (const Shot, shot, world->flight.shots)
        draw_shot(canvas, camera, shot, vessel_find(world, shot->owner), blend);
    EACH (const Vessel, vessel, world->flight.vessels) {
        if (!vessel->present || vessel->crippled) continue;
        EACH (const Gun, gun, vessel->guns)
            (gun->charge ? draw_windup : draw_beam)(canvas, camera, gun, vessel,
                                                    vessel_between(vessel, blend));
    }
}
