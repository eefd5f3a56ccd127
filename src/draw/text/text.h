// Text on the canvas. Whatever is lettered in view is also noted in the canvas's `shown`.
#pragma once

#include "draw/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    Color color;
    Align align;
    double faded; // from 0 to 1, at no cost in baking
} Pen;

#define PEN(font, color) ((Pen){FONT_##font, color, ALIGN_LEFT})
#define PEN_CENTER(font, color) ((Pen){FONT_##font, color, ALIGN_CENTER})
#define PEN_RIGHT(font, color) ((Pen){FONT_##font, color, ALIGN_RIGHT})

// In all of these, NULL is empty text.
double measure_width(Canvas *canvas, Font font, const char *text);
// One line, midway down `box`. Rather than leave the box it is set smaller or, if that is not
// enough, ends in an ellipsis. Returns its width.
double draw_text(Canvas *canvas, Rect box, Pen pen, const char *text);

double measure_height(Canvas *canvas, Font font, double width, const char *text);
// Wraps text at the top of `area`, and cuts off the room that it took.
void draw_text_wrapped(Canvas *canvas, Rect *area, Pen pen, const char *text);
// Wraps as much as fits in `box`, and ends in an ellipsis if that is not all.
void draw_text_abridged(Canvas *canvas, Rect box, Pen pen, const char *text);
double measure_tag_width(Canvas *canvas, const char *text);
// A short line on a dark pill, for names that float over a scene.
void draw_tag(Canvas *canvas, Vec2 center, Color color, const char *text);
// The same, unless another label or a notice is there. Returns whether it was drawn.
bool draw_tag_if_free(Canvas *canvas, Vec2 center, Color color, const char *text);
