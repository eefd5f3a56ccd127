// How each kind of particle looks as it ages.
#include "art/ships/flotsam.h"
#include "art/ships/ship.h"
#include "base/language.h"
#include "draw/picture.h"
#include "draw/scenes/space_effects.h"
#include "draw/text/text.h"
#include "world/state/vessels.h"

static const double CALM_BRIGHTNESS = 0.45;
static const double DEBRIS_BAKED = 8, WAVE_BAKED = 64; // radii, in canvas units
static const double WORDS_RISE = 64;
enum { DEBRIS_SHAPES = 6 };

// A particle at one instant, on the canvas.
typedef struct {
    Vec2 at;
    double radius, heading;
    double age; // from 0 to 1
    double brightness;
} Moment;

// Quick at first, and coming to rest at 1.
static double eased(double age) {
    return 1 - pow(1 - fmax(0, age), 3);
}

static void draw_debris(Canvas *canvas, const Particle *particle, Moment now) {
    const uint64_t shape = (uint64_t)particle->heading % DEBRIS_SHAPES;
    const double size = now.radius / DEBRIS_BAKED,
                 tumble = now.age * particle->life * (particle->heading - 180);
    cairo_t *cr = picture_begin(
        canvas,
        (Picture){.key = hash_number(hash_text(shape, "debris"), color_bits(particle->color)),
                  .bounds = picture_reach(FLOTSAM_REACH),
                  .at = now.at,
                  .zoom = DEBRIS_BAKED,
                  .kind = PICTURE_LOOSE,
                  .spin = now.heading + 2 * tumble,
                  .stretch = {size, size * (0.65 + 0.35 * cos(radians(3 * tumble)))},
                  .faded = pow(now.age, 4)});
    if (cr) paint_debris(cr, particle->color, shape);
    picture_end(canvas);
}

static void draw_bubble(Canvas *canvas, const Particle *particle, Moment now) {
    const bool is_wave = particle->kind == PARTICLE_WAVE;
    const double size = now.radius / WAVE_BAKED;
    cairo_t *cr = picture_begin(canvas, (Picture){.key = hash_number(hash_text(is_wave, "bubble"),
                                                                     color_bits(particle->color)),
                                                  .bounds = picture_reach(1.1),
                                                  .at = now.at,
                                                  .zoom = WAVE_BAKED,
                                                  .kind = PICTURE_LOOSE,
                                                  .spin = is_wave ? 0 : now.heading,
                                                  .stretch = {size, size},
                                                  .faded = 1 - now.brightness,
                                                  .glows = true});
    if (cr) (is_wave ? paint_shock_wave : paint_ripple)(cr, particle->color);
    picture_end(canvas);
}

// A torn wedge of the hull, which tumbles off.
static void draw_wreck(Canvas *canvas, const Camera *camera, const Particle *particle, Moment now) {
    const double reach = ship_reach(particle->hull),
                 first = 360.0 * ((double)particle->count - 0.5) / WRECK_PIECES,
                 span = 360.0 / WRECK_PIECES;
    cairo_t *cr = picture_begin(
        canvas,
        camera_picture(
            camera,
            (Picture){hash_number(picture_key("wreck", particle->hull), (uint64_t)particle->count),
                      picture_reach(reach), now.at, .kind = PICTURE_LOOSE,
                      .spin = now.heading + (particle->count % 2 ? 70 : -50) * eased(now.age),
                      .faded = pow(now.age, 3)}));
    if (cr) {
        const Vec2 wedge[] = {{0, 0},
                              vec_scale(vec_from_heading(first + 18), 0.3 * reach),
                              vec_scale(vec_from_heading(first), 2 * reach),
                              vec_scale(vec_from_heading(first + span), 2 * reach),
                              vec_scale(vec_from_heading(first + span + 18), 0.3 * reach)};
        brush_polygon(cr, wedge, COUNT_OF(wedge));
        cairo_clip(cr);
        paint_ship(cr, (ShipLook){particle->hull, .is_dead = true});
    }
    picture_end(canvas);
}

static const char *scooped_text(Canvas *canvas, const Particle *particle) {
    return FILL(&canvas->arena, TR("+{count} {name}"), {"count", .number = particle->count},
                {"name", particle->name});
}

// They move down a line or two, to be clear of other words.
static void draw_words(Canvas *canvas, Vec2 at, Color color, double faded, const char *words) {
    const double line = font_line_height(FONT_SMALL);
    const double width = fmin(420, measure_width(canvas, FONT_SMALL_STRONG, words) + 2);
    for (int down = 0; down < 3; down++) {
        const Rect box = rect_around(vec(at.x, at.y + down * line), width, line - 1);
        if (!canvas_claim(canvas, box)) continue;
        draw_text(canvas, box, (Pen){FONT_SMALL_STRONG, color, ALIGN_CENTER, faded}, words);
        return;
    }
}

static void draw_particle(Canvas *canvas, const Camera *camera, const Particle *particle,
                          Moment now) {
    const Color light = color_fade(particle->color, now.brightness);
    const Vec2 way = vec_from_heading(now.heading);
    switch (particle->kind) {
    case PARTICLE_GLOW: canvas_glow(canvas, now.at, now.radius, light); break;
    case PARTICLE_SPARK: {
        const double length =
            vec_length(particle->burst) * camera->zoom * (eased(now.age) - eased(now.age - 0.12));
        canvas_streak(canvas,
                      (Streak){vec_along(now.at, way, -length), now.at, now.radius, light, 1});
        break;
    }
    case PARTICLE_FLARE:
        canvas_streak(canvas, (Streak){vec_along(now.at, way, -now.radius),
                                       vec_along(now.at, way, now.radius),
                                       (2 + 3 * now.age) * camera->zoom, light, 0});
        break;
    case PARTICLE_DEBRIS: draw_debris(canvas, particle, now); break;
    case PARTICLE_WAVE:
    case PARTICLE_RIPPLE: draw_bubble(canvas, particle, now); break;
    case PARTICLE_WRECK: draw_wreck(canvas, camera, particle, now); break;
    case PARTICLE_TAUNT:
        draw_words(canvas, vec(now.at.x, now.at.y + 1.6 * now.radius + 22), particle->color,
                   pow(now.age, 6), particle->name);
        break;
    case PARTICLE_WORDS:
        draw_words(
            canvas,
            vec(now.at.x, now.at.y - WORDS_RISE - font_line_height(FONT_SMALL) * particle->line),
            particle->color, pow(now.age, 4), scooped_text(canvas, particle));
        break;
    }
}

void draw_effects(Canvas *canvas, const Camera *camera, const SpaceEffects *effects,
                  const World *world, double blend, bool calm) {
    for (int i = 0; i < PARTICLE_LIMIT && canvas->painting; i++) {
        const Particle *particle = &effects->particles[(effects->next + i) % PARTICLE_LIMIT];
        const double seconds = effects->now - particle->born;
        if (seconds < 0 || seconds >= particle->life) continue;
        const double age = seconds / particle->life;
        // Ships are drawn up to a step behind the world, and so is what comes off them.
        Vec2 at = vec_along(
            vec_along(particle->at, particle->drift, seconds + (blend - 2) / STEPS_PER_SECOND),
            particle->burst, eased(age));
        if (particle->serial) {
            const Vessel *vessel = vessel_in_space(world, particle->serial);
            if (!vessel) continue;
            at = vec_lerp(vessel->before.at, vessel->motion.at, blend);
        }
        draw_particle(canvas, camera, particle,
                      (Moment){camera_project(camera, at),
                               particle->size * (1 + particle->growth * eased(age)) * camera->zoom,
                               particle->heading + camera->angle, age,
                               (1 - age) * sqrt(1 - age) * (calm ? CALM_BRIGHTNESS : 1)});
    }
}
