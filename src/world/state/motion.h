// How a ship moves. The player, the autopilot and other pilots all fly through these controls.
#pragma once

#include "story/wares.h"

// A ship must be slower than this to land, in units a step.
#define LANDING_SPEED 0.4

typedef struct {
    Vec2 at, velocity;
    double heading;
} Motion;

typedef struct {
    double turn;   // -1 (left) to 1
    double thrust; // 0 to 1
    bool boost;    // the afterburner, which thrusts by itself
} Controls;

// One step: turn, thrust, keep to top speed, move. There is no drag, but speed past the top bleeds
// off.
void motion_step(Motion *motion, const ShipStats *stats, Controls controls);
// Turns toward `heading`, and applies `thrust` once the step would end on it.
Controls motion_aim(const Motion *motion, const ShipStats *stats, double heading, double thrust);
// The heading that would slow the ship.
double motion_retrograde(const Motion *motion);
