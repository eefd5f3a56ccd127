#include "draw/scenes/space_effects.h"

#include "world/space/systems.h"
#include "world/state/vessels.h"

#define FIRE color_hex(0xFF8A30)
#define EMBER color_hex(0xFFD080)
#define STONE color_hex(0x8C8178)

static const double SHAKE_SECONDS = 0.7, HURT_SECONDS = 0.6;
static const double BLAST_FELT = 500;  // units
static const double BURNS_BELOW = 0.4; // of a hull
enum { TRAIL_STEPS = 3, SMOULDER_ODDS = 6 };

Color weapon_color(const Weapon *weapon) {
    return color_or(weapon ? weapon->color : (Color){0}, color_hex(0xFF9A7A));
}

static double roll(SpaceEffects *effects, double low, double high) {
    return random_between(&effects->random, low, high);
}

// `born` is a delay.
static void add(SpaceEffects *effects, Motion from, Particle particle) {
    particle.at = vec_add(particle.at, from.at);
    particle.drift = vec_scale(from.velocity, STEPS_PER_SECOND);
    particle.born += effects->now;
    effects->particles[effects->next] = particle;
    effects->next = (effects->next + 1) % PARTICLE_LIMIT;
}

// Copies that fly off up to `reach` in all directions, each a little unlike the rest.
static void scatter(SpaceEffects *effects, Motion from, Particle model, int count, double reach) {
    for (int i = 0; i < count; i++) {
        Particle particle = model;
        particle.heading = roll(effects, 0, 360);
        particle.burst =
            vec_scale(vec_from_heading(particle.heading), reach * roll(effects, 0.3, 1));
        particle.born *= roll(effects, 0, 1);
        particle.life *= roll(effects, 0.6, 1.2);
        particle.size *= roll(effects, 0.6, 1.2);
        add(effects, from, particle);
    }
}

static void flash(SpaceEffects *effects, Motion from, Color color, double size, double life) {
    add(effects, from, (Particle){PARTICLE_GLOW, color, .life = life, .size = size, .growth = 0.3});
    add(effects, from,
        (Particle){PARTICLE_GLOW, color_shade(color, 0.8), .life = 0.7 * life,
                   .size = 0.45 * size});
}

static void sparks(SpaceEffects *effects, Motion from, Color color, int count, double reach) {
    scatter(effects, from,
            (Particle){PARTICLE_SPARK, color, .life = 0.3 + reach / 200, .size = 1.3}, count,
            reach);
}

static void wave(SpaceEffects *effects, Motion from, Color color, double size, double life) {
    add(effects, from,
        (Particle){PARTICLE_WAVE, color, .life = life, .size = size / 5, .growth = 4});
}

static void explode(SpaceEffects *effects, Motion from, double size) {
    from.velocity = vec_scale(from.velocity, 0.4);
    scatter(effects, from,
            (Particle){PARTICLE_DEBRIS, color_hex(0xA8B0BC), .life = 3.2, .size = 2 + size / 7}, 12,
            5 * size);
    scatter(effects, from,
            (Particle){PARTICLE_GLOW, color_fade(color_hex(0xC8401C), 0.6), .born = 0.3,
                       .life = 1.5, .size = 1.2 * size, .growth = 0.7},
            6, 2 * size);
    scatter(effects, from,
            (Particle){PARTICLE_GLOW, FIRE, .born = 0.25, .life = 0.8, .size = 0.75 * size,
                       .growth = 0.8},
            12, 1.9 * size);
    flash(effects, from, EMBER, 3.6 * size, 0.4);
    wave(effects, from, color_fade(EMBER, 0.6), 4.5 * size, 0.6);
    sparks(effects, from, EMBER, 30, 7 * size);
}

static void shatter(SpaceEffects *effects, Motion from, double size) {
    scatter(
        effects, from,
        (Particle){PARTICLE_GLOW, color_fade(STONE, 0.5), .life = 1.4, .size = size, .growth = 0.9},
        6, 1.3 * size);
    scatter(effects, from, (Particle){PARTICLE_DEBRIS, STONE, .life = 1.8, .size = 1.5 + size / 8},
            10, 3 * size);
    sparks(effects, from, EMBER, 6, 2 * size);
}

static void strike(SpaceEffects *effects, const World *world, const Event *event) {
    const Vessel *victim = vessel_in_space(world, event->serial);
    const Motion at = event->motion;
    const double force = fmin(1, event->size / 15);
    if (event->kind == EVENT_HULL_HIT) {
        flash(effects, at, FIRE, 15 + 20 * force, 0.24);
        sparks(effects, at, EMBER, 3 + (int)(8 * force), 24 + 30 * force);
        scatter(effects, at,
                (Particle){PARTICLE_DEBRIS, color_hex(0xA8B0BC), .life = 1, .size = 1.8},
                (int)(0.7 + 3 * force), 36);
    } else if (victim) {
        flash(effects, at, COLOR_FOCUS, 7 + 10 * force, 0.16);
        // One ripple to a ship, or a hail of shots would burn it white.
        for (int i = 0; i < PARTICLE_LIMIT; i++)
            if (effects->particles[i].kind == PARTICLE_RIPPLE &&
                effects->particles[i].serial == victim->serial)
                effects->particles[i] = (Particle){0};
        add(effects, at,
            (Particle){PARTICLE_RIPPLE, COLOR_FOCUS, .life = 0.25 + 0.3 * force,
                       .size = 1.75 * victim->type->size,
                       .heading = vec_heading(vec_sub(at.at, victim->motion.at)),
                       .serial = victim->serial});
    }
    if (event->weapon && event->weapon->kind == WEAPON_MISSILE)
        wave(effects, at, color_fade(EMBER, 0.6), 36, 0.35);
    if (event->serial != OWN_SERIAL) return;
    effects->shake =
        fmax(effects->shake, (0.3 + 0.5 * force) * (event->kind == EVENT_HULL_HIT ? 1 : 0.5));
    if (event->kind == EVENT_HULL_HIT) effects->hurt = fmax(effects->hurt, 0.5 + force / 2);
}

static void wink(SpaceEffects *effects, Motion motion, double size) {
    const Color color = color_hex(0x8FC8FF);
    motion.velocity = vec(0, 0);
    flash(effects, motion, color, 3 * size, 0.45);
    wave(effects, motion, color_fade(color, 0.6), 3.4 * size, 0.6);
    add(effects, motion,
        (Particle){PARTICLE_FLARE, color_shade(color, 0.5), .life = 0.5, .size = 4 * size,
                   .growth = 2, .heading = motion.heading});
}

// On the lowest line that no other words are using.
static void announce(SpaceEffects *effects, Motion from, const Event *scooped) {
    enum { LINES = 8 };
    bool is_used[LINES] = {0};
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        const Particle *other = &effects->particles[i];
        if (other->kind == PARTICLE_WORDS && effects->now < other->born + other->life)
            is_used[other->line] = true;
    }
    int line = 0;
    while (line < LINES - 1 && is_used[line]) line++;
    add(effects, from,
        (Particle){PARTICLE_WORDS, COLOR_GOLD, .life = 1.6, .serial = OWN_SERIAL,
                   .name = scooped->name, .count = scooped->count, .line = line});
}

static void break_up(SpaceEffects *effects, Motion from, const ShipType *hull) {
    from.velocity = vec_scale(from.velocity, 0.4);
    for (int piece = 0; piece < WRECK_PIECES; piece++)
        add(effects, from,
            (Particle){PARTICLE_WRECK,
                       .burst =
                           vec_scale(vec_from_heading(from.heading + 360.0 * piece / WRECK_PIECES),
                                     hull->size * roll(effects, 2, 4)),
                       .life = roll(effects, 3.5, 5), .heading = from.heading, .hull = hull,
                       .count = piece});
}

static void show_system(SpaceEffects *effects, const Event *event) {
    const Motion still = {.at = event->motion.at};
    if (event->count == ACTIVE_PULSE) {
        wave(effects, event->motion, COLOR_FOCUS, PULSE_REACH, 0.5);
        sparks(effects, event->motion, COLOR_FOCUS, 28, PULSE_REACH / 2);
    } else {
        flash(effects, still, COLOR_FOCUS, 2.6 * event->size, 0.35);
        wave(effects, still, color_fade(COLOR_FOCUS, 0.6), 3 * event->size, 0.4);
    }
}

// One at a time, so that none prints over another.
static void taunt(SpaceEffects *effects, const Event *event) {
    for (int i = 0; i < PARTICLE_LIMIT; i++) {
        const Particle *other = &effects->particles[i];
        if (other->kind == PARTICLE_TAUNT && effects->now < other->born + other->life) return;
    }
    add(effects, event->motion,
        (Particle){PARTICLE_TAUNT, color_hex(0xFFC0B8), .life = 3, .size = event->size,
                   .serial = event->serial, .name = event->name});
}

void effects_take_event(SpaceEffects *effects, const World *world, const Event *event) {
    const Motion motion = event->motion;
    const double size = event->size;
    switch (event->kind) {
    case EVENT_FIRED:
        if (event->weapon->kind != WEAPON_BEAM)
            flash(effects, motion, weapon_color(event->weapon),
                  7 + fmin(9, event->weapon->damage / 2), 0.1);
        break;
    case EVENT_SHIELD_HIT:
    case EVENT_HULL_HIT: strike(effects, world, event); break;
    case EVENT_CRIPPLED:
        flash(effects, motion, FIRE, 2 * size, 0.4);
        sparks(effects, motion, COLOR_FOCUS, 16, 3 * size);
        break;
    case EVENT_EXPLOSION:
        explode(effects, motion, size);
        if (event->hull) break_up(effects, motion, event->hull);
        effects->shake = fmax(
            effects->shake, 1 - vec_distance(motion.at, own_vessel(world)->motion.at) / BLAST_FELT);
        break;
    case EVENT_BLAST:
        flash(effects, motion, FIRE, size, 0.4);
        wave(effects, motion, EMBER, size, 0.4);
        sparks(effects, motion, EMBER, 18, 1.4 * size);
        break;
    case EVENT_BEACON:
        flash(effects, motion, COLOR_TEXT, 420, 2.4);
        for (int i = 1; i <= 3; i++) wave(effects, motion, COLOR_GOLD, 260.0 * i, 1.2 * i);
        sparks(effects, motion, COLOR_GOLD, 60, 420);
        break;
    case EVENT_DEFLECTED: sparks(effects, motion, COLOR_GOLD, 4, 46); break;
    case EVENT_SYSTEM: show_system(effects, event); break;
    case EVENT_TAUNT: taunt(effects, event); break;
    case EVENT_ROCK_HIT:
        flash(effects, motion, EMBER, 8, 0.14);
        scatter(effects, motion, (Particle){PARTICLE_DEBRIS, STONE, .life = 0.8, .size = 1.8}, 2,
                26);
        sparks(effects, motion, EMBER, 2, 20);
        break;
    case EVENT_ROCK_BROKEN: shatter(effects, motion, size); break;
    case EVENT_SCOOPED:
        wave(effects, motion, COLOR_GOLD, 18, 0.35);
        announce(effects, motion, event);
        break;
    case EVENT_JUMP_FLASH: wink(effects, motion, size); break;
    case EVENT_DOCKING:
        flash(effects, (Motion){.at = motion.at}, color_fade(COLOR_GAIN, 0.6), 2 * size, 0.6);
        wave(effects, (Motion){.at = motion.at}, color_fade(COLOR_GAIN, 0.5), 2.6 * size, 0.8);
        break;
    default: break;
    }
}

static void trail_vessel(SpaceEffects *effects, const World *world, const Vessel *vessel) {
    const double size = vessel->type->size;
    Motion from = {vessel->motion.at, vec_scale(vessel->motion.velocity, 0.5), 0};
    if (vessel->controls.boost || vessel->timers.dashing)
        add(effects, from,
            (Particle){PARTICLE_GLOW, color_fade(color_hex(0x6FA8FF), 0.4),
                       .at = vec_scale(vec_from_heading(vessel->motion.heading), -2.6 * size),
                       .life = 0.5, .size = 0.8 * size, .growth = 0.8});
    // A hulk has long since burnt out.
    if (vessel_hull(world, vessel) > BURNS_BELOW || vessel_is(vessel, PLAN_HULK) ||
        random_below(&effects->random, SMOULDER_ODDS))
        return;
    from.at = vec_along(from.at, vec_from_heading(roll(effects, 0, 360)), 0.6 * size);
    scatter(effects, from,
            (Particle){PARTICLE_GLOW, color_fade(FIRE, 0.7), .life = 0.8, .size = 0.5 * size,
                       .growth = 0.6},
            1, size);
    sparks(effects, from, vessel->crippled ? COLOR_FOCUS : EMBER, 2, 1.6 * size);
}

void effects_update(SpaceEffects *effects, const World *world, double seconds) {
    const double farthest = 900;
    effects->now += seconds;
    effects->shake = fmax(0, effects->shake - seconds / SHAKE_SECONDS);
    effects->hurt = fmax(0, effects->hurt - seconds / HURT_SECONDS);
    if (world->interior || world->step < effects->trailed_step + TRAIL_STEPS) return;
    effects->trailed_step = world->step;
    const Vec2 here = own_vessel(world)->motion.at;
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->present && vec_distance(vessel->motion.at, here) < farthest)
            trail_vessel(effects, world, vessel);
    EACH (const Shot, shot, world->flight.shots)
        if (shot->weapon->kind == WEAPON_MISSILE && vec_distance(shot->at, here) < farthest)
            add(effects, (Motion){.at = vec_along(shot->at, shot->velocity, -1)},
                (Particle){PARTICLE_FLARE, color_fade(color_hex(0xB8B0B8), 0.3), .life = 0.7,
                           .size = vec_length(shot->velocity) * TRAIL_STEPS / 2,
                           .heading = vec_heading(shot->velocity)});
}
