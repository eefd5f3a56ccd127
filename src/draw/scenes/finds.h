// Discoveries in space: their signals, the things themselves, and beacons lit and dark.
#pragma once

#include "draw/camera.h"
#include "world/state/world.h"

void draw_find(Canvas *canvas, const Camera *camera, const World *world, const Discovery *find);
void draw_finds(Canvas *canvas, const Camera *camera, const World *world);
// A site that is the wreck of a ship.
void draw_hulk(Canvas *canvas, const Camera *camera, const Story *story, const Site *site);
