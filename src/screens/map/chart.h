// What the parts of the star map's chart share.
#pragma once

#include "screens/map/star_map.h"

#define CHART_MARGIN 60.0
#define ROOM_FOR_NAMES 58.0 // the spacing of systems below which only a few are named
#define LIFT 27.0           // from a system to its name, where there is room

typedef struct {
    Rect box;
    Vec2 middle;
    double zoom, spacing;
    double lift;    // from a system to its name and its badges
    double stretch; // sideways, so that a crowded map has the panel's whole width for its names
} Chart;

Vec2 chart_place(const Chart *chart, const System *system);
// Whether it is at least `margin` inside the box.
bool chart_shows(const Chart *chart, const System *system, double margin);

// What the lens says of a system: a colour, which is clear for nothing, and the same in words.
typedef struct {
    Color color;
    const char *note;
} Reading;

Reading lens_read(App *app, MapColoring lens, Sightings sightings, const System *system);

// The ground, the lanes and the routes.
void chart_draw_lanes(App *app, const StarMap *map, const Chart *chart, Sightings sightings);
void chart_system_widgets(App *app, StarMap *map, const Chart *chart, Sightings sightings);
void chart_draw_badges(Canvas *canvas, const World *world, const System *system, Vec2 at,
                       bool in_full);
void chart_draw_legend(App *app, const StarMap *map, Rect line);
// The pilot's own in that system or, for NULL, anywhere. NULL when there is none.
const Venture *chart_own_venture(const World *world, const System *system);
