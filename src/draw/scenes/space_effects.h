// Sparks, flashes, debris and the like. They have their own clock and random stream, and nothing
// in the world depends on them.
#pragma once

#include "draw/camera.h"
#include "world/state/world.h"

typedef enum {
    PARTICLE_GLOW,
    PARTICLE_SPARK, // drawn out along its own burst
    PARTICLE_FLARE, // a line of light along `heading`
    PARTICLE_DEBRIS,
    PARTICLE_WAVE,
    PARTICLE_RIPPLE, // on the shield of the ship `serial`
    PARTICLE_WORDS,
    PARTICLE_TAUNT, // over the ship `serial`
    PARTICLE_WRECK, // a piece of `hull`
} ParticleKind;

// Where it is follows from its age, so a frame that is not painted spends nothing on it.
typedef struct {
    ParticleKind kind;
    Color color;
    Vec2 at;
    Vec2 drift;          // units a second
    Vec2 burst;          // how far it is thrown, besides
    double born, life;   // seconds
    double size, growth; // its radius, and the share that it gains
    double heading;
    Serial serial;
    const char *name; // of what was scooped, or a taunt's words; the story's
    const ShipType *hull;
    int64_t count;
    int line; // that the text is on, counting up from over the ship `serial`
} Particle;

enum { PARTICLE_LIMIT = 1024, WRECK_PIECES = 3 };

// Zero it to start. When it is full, the oldest particle makes way.
typedef struct {
    Particle particles[PARTICLE_LIMIT];
    int next;
    Random random;
    double now;
    int64_t trailed_step; // of the world, when trails were last laid
    double shake, hurt;   // from 0 to 1, and falling
} SpaceEffects;

void effects_take_event(SpaceEffects *effects, const World *world, const Event *event);
// Ages them, and lays the trails of missiles, afterburners and burning ships.
void effects_update(SpaceEffects *effects, const World *world, double seconds);

// `blend` is the view's. When `calm`, flashes are dimmer.
void draw_effects(Canvas *canvas, const Camera *camera, const SpaceEffects *effects,
                  const World *world, double blend, bool calm);
Color weapon_color(const Weapon *weapon);
