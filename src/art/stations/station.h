// Stations, seen from above.
#pragma once

#include "art/brush.h"
#include "story/story.h"

// How far from its centre the picture reaches.
double station_reach(const Site *site);
// `light` is the heading of the star, in the station's own turning frame.
void paint_station(cairo_t *cr, const Story *story, const Site *site, double light);

enum { DOCK_LIGHT_LIMIT = 8 };

// Where its dock lights blink. The caller draws them. Returns how many there are.
int station_dock_lights(const Site *site, Vec2 lights[DOCK_LIGHT_LIMIT]);
