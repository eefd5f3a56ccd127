// Paints one module of a station.
#pragma once

#include "art/brush.h"
#include "art/stations/plans.h"
#include "base/random.h"

// What each module is painted with. Stations are repainted as they turn, so most faces are flat
// fills, and what shares a colour shares a path.
typedef struct {
    cairo_t *cr;
    Color metal, trim, window, core;
    HubOutline hub;
    Vec2 light; // toward the star, in the frame of the module being painted
    Random random;
    double light_heading;
} ModulePainter;

// In the frame of its spoke, which points up, and `aside` from it.
void paint_module(ModulePainter *painter, const StationModule *module, double aside);
