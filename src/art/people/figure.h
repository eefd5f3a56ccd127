// People: a figure for the floor, and a portrait that matches it.
#pragma once

#include "art/brush.h"
#include "story/person.h"

enum { STRIDE_FRAMES = 8, BREATH_FRAMES = 2 };

// Everything that a figure covers, around its feet.
#define FIGURE_BOUNDS ((Rect){-16, -48, 32, 54})

// A look with nothing left open.
typedef struct {
    Look look;
    uint64_t seed; // for the details that an author cannot set
} Figure;

typedef struct {
    Facing facing;
    bool walking;
    int frame; // below STRIDE_FRAMES when walking, else below BREATH_FRAMES
    bool seated;
} Pose;

Figure figure_of(Look given, const char *name);
uint64_t figure_seed(Look given, const char *name);
Figure figure_from_seed(Look given, uint64_t seed);
void paint_figure(cairo_t *cr, const Figure *figure, Pose pose);
// Head and shoulders on a backdrop. Fills PORTRAIT_BOUNDS.
#define PORTRAIT_BOUNDS ((Rect){0, 0, 128, 160})
void paint_portrait(cairo_t *cr, const Figure *figure);
