// What lies behind everything: the nebula, the stars, and the bodies among them.
#pragma once

#include "art/planets/sky.h"
#include "draw/scenes/ships.h"

// The nebula neither turns nor zooms. `streak` draws the stars as lines of that length and
// direction.
void draw_sky(Canvas *canvas, Sky sky, const Camera *camera, Vec2 streak);
// Specks at the camera's own depth, which show how fast it moves.
void draw_dust(Canvas *canvas, const Camera *camera, Vec2 velocity);

void draw_star(Canvas *canvas, const Camera *camera, const Body *star);
// `light` is the heading from each to its star.
void draw_planet(Canvas *canvas, const Camera *camera, const Body *planet, double light);
// As seen from a port: dimmed, so that it stays behind what is in front of it.
void draw_far_planet(Canvas *canvas, const Body *planet, Vec2 at, double radius);
void draw_station(Canvas *canvas, const Camera *camera, const Story *story, const Site *site,
                  double light);
