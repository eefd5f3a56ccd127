// What every painter shares. Painters draw with cairo in the units of the thing that they draw,
// around its origin; the caller scales, turns and caches. None keeps state or knows SDL.
#pragma once

#include <cairo.h>

#include "base/color.h"
#include "base/geometry.h"
#include "base/random.h"

void brush_color(cairo_t *cr, Color color);
void brush_stop(cairo_pattern_t *gradient, double at, Color color);
// Sets a gradient that runs from one point to another.
void brush_linear(cairo_t *cr, Vec2 from, Color from_color, Vec2 to, Color to_color);

// Each adds a closed shape to the path.
void brush_round_rect(cairo_t *cr, Rect rect, double radius);
void brush_ellipse(cairo_t *cr, Vec2 center, double radius_x, double radius_y);
void brush_polygon(cairo_t *cr, const Vec2 *points, int count);

// Each uses up the path.
void brush_fill(cairo_t *cr, Color color);
void brush_stroke(cairo_t *cr, Color color, double width);

// A soft light that fades to nothing at `radius`.
void brush_glow(cairo_t *cr, Vec2 center, double radius, Color color);
