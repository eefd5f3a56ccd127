// Ships on the canvas, with all that their engines and guns give off.
#pragma once

#include "art/ships/ship.h"
#include "draw/camera.h"
#include "world/state/world.h"

// `at`, `zoom` and `heading` are on the canvas.
void draw_ship(Canvas *canvas, ShipLook look, Vec2 at, double zoom, double heading, double thrust);

// A hull that is no vessel, at `scale` times its own size.
void draw_ship_in_space(Canvas *canvas, const Camera *camera, ShipLook look, Motion motion,
                        double scale, double faded);

ShipLook ship_look(const Story *story, const ShipType *type, const char *faction);
ShipLook vessel_look(const World *world, const Vessel *vessel);
// Where it is `blend` of the way through the last step.
Motion vessel_between(const Vessel *vessel, double blend);
// `size` is 1, but for a ship that is sinking into a port or rising from it.
void draw_vessel(Canvas *canvas, const Camera *camera, const World *world, const Vessel *vessel,
                 Motion motion, double size);
// Shots, missiles and beams.
void draw_gunfire(Canvas *canvas, const Camera *camera, const World *world, double blend);
