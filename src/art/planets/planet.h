// Stars, planets and moons.
#pragma once

#include "art/brush.h"
#include "story/system.h"

// How far from its centre each picture reaches, with its glow or rings.
double star_reach(const Body *star);
double planet_reach(const Body *planet);

void paint_star(cairo_t *cr, const Body *star);
// `light` is the heading from the planet to its star.
void paint_planet(cairo_t *cr, const Body *planet, double light);
// Its overall colour, for maps and for the ground on it.
Color planet_color(const Body *planet);
// Never SURFACE_ANY.
Surface planet_surface(const Body *planet);
