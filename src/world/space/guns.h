// Weapons, and the one pool of energy that they share with the shield and the afterburner.
#pragma once

#include "world/state/command.h"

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

// The pilot fires one group or the other. Anyone else fires whatever bears.
typedef enum { FIRE_MAIN, FIRE_HEAVY, FIRE_WHEN_TRUE } FireMode;

// Fires each gun that is loaded and has the energy. `mark` may be NULL for the pilot.
void guns_fire(World *world, Vessel *vessel, const AimPoint *mark, FireMode trigger);
// What the player's guns aim at: the target, or else the nearest threat. Its serial is 0 with none.
AimPoint guns_own_mark(const World *world);

// Reloads, recharges, and pays for the afterburner in its controls or else switches that off.
void energy_step(Vessel *vessel);

// Fires those that have finished winding up.
void guns_release(World *world, Vessel *vessel);
bool guns_are_winding_up(const Vessel *vessel);
bool guns_include_heavy(const Vessel *vessel);
int guns_rounds_left(const Vessel *vessel);

Refusal fire_heavy_check(const World *world, Command command);
void fire_heavy_run(World *world, Command command);
