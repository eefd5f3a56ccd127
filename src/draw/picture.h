// Draws a painter's work, baking it first if it is not in the cache:
//
//     cairo_t *cr = picture_begin(canvas, (Picture){...});
//     if (cr) paint_something(cr, ...);
//     picture_end(canvas);
#pragma once

#include "draw/canvas.h"
#include "story/wares.h"

// NULL when there is nothing to bake: it is cached, out of view, or the frame is not being painted.
cairo_t *picture_begin(Canvas *canvas, Picture picture);
// A slow picture is baked in bands, so its painter runs in a loop. This gives the next band, or
// NULL when the picture is done or the frame has no time left.
cairo_t *picture_more(Canvas *canvas);
// False when it is in view but was not ready to be drawn.
bool picture_end(Canvas *canvas);

// A key for something that stays put until canvas_forget, such as a part of the story.
uint64_t picture_key(const char *painter, const void *subject);
// A square that reaches `radius` each way.
Rect picture_reach(double radius);

typedef struct {
    Color fill, line; // either may be clear
    double radius;
} BoxStyle;

void draw_box(Canvas *canvas, Rect rect, BoxStyle box);
void draw_mark(Canvas *canvas, MarkShape shape, Vec2 at, double radius, Color color);
void draw_arrow(Canvas *canvas, Vec2 at, double radius, double heading, Color color);
// A PNG file, cropped to fill `box`. It is read again when `version` changes.
void draw_png(Canvas *canvas, const char *path, Rect box, uint64_t version);
// A soft dark oval, for text to stand on.
void draw_shade(Canvas *canvas, Vec2 at, Vec2 radii, double opacity);
void draw_icon(Canvas *canvas, const Ware *ware, Vec2 at, double radius);
