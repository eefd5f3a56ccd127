// A system's terrain and weather, and what ships have left lying in its space.
#pragma once

#include "draw/camera.h"
#include "world/state/world.h"

Color feature_color(const Feature *feature);
void draw_terrain(Canvas *canvas, const Camera *camera, const World *world);
// The glare of a flare, with the shadows that shelter from it.
void draw_weather(Canvas *canvas, const Camera *camera, const World *world, bool calm);
// Mines, decoys and lures, and the guards and tethers of ships.
void draw_tricks(Canvas *canvas, const Camera *camera, const World *world, double blend);
