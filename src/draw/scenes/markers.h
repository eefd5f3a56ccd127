// What points at things in a scene.
#pragma once

#include "draw/canvas.h"

void draw_objective_marker(Canvas *canvas, Vec2 at);

enum { PANEL_LIMIT = 20 };

// The parts of the frame that the HUD covers.
typedef struct {
    Rect boxes[PANEL_LIMIT];
    int count;
} CoveredAreas;

// Where an arrow that points at `to` goes. False when none is needed.
bool edge_arrow_place(const Canvas *canvas, const CoveredAreas *panels, Vec2 to, Vec2 *at);
// Points from the edge of the frame at something that is out of view or behind a panel. Returns
// whether it is. `label` may be NULL.
bool draw_edge_arrow(Canvas *canvas, const CoveredAreas *panels, Vec2 to, Color color,
                     const char *label);
void draw_brackets(Canvas *canvas, Vec2 at, double radius, Color color);
