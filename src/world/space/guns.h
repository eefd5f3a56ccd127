// Weapons, and the one pool of energy that they share with the shield and the afterburner.
#pragma once

#include "world/state/world.h"

// Something to aim at.
typedef struct {
    Serial serial;
    Motion motion;
    double size;
} AimPoint;

// Makes its guns match what is fitted.
void guns_mount(const World *world, Vessel *vessel);
// Whether any of them fires only where the nose points.
bool guns_need_aiming(const Vessel *vessel);
// Where to point the nose, so that the first such gun's shot and the mark arrive together.
Vec2 guns_lead(const Vessel *vessel, const AimPoint *mark);
double guns_heading(const Vessel *vessel, const AimPoint *mark);

typedef enum { FIRE_ALL, FIRE_WHEN_TRUE } FireMode;

// Fires each gun that is loaded and has the energy. `mark` may be NULL with FIRE_ALL.
void guns_fire(World *world, Vessel *vessel, const AimPoint *mark, FireMode trigger);
// What the player's guns aim at: the target, or else the nearest threat. Its serial is 0 with none.
AimPoint guns_own_mark(const World *world);

// Reloads, recharges, and pays for the afterburner in its controls or else switches that off.
void energy_step(Vessel *vessel);
