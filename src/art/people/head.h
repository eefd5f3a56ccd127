// Private to figures and portraits, which match because they share one head and one wardrobe.
// A head is drawn in a portrait's units around the bridge of the nose: 56 wide and 76 tall.
#pragma once

#include "art/people/figure.h"
#include "art/shapes.h"

typedef enum { COLLAR_OPEN, COLLAR_HIGH, COLLAR_SCARF, COLLAR_STRAPS, COLLAR_COUNT } Collar;

// What the seed decides.
typedef struct {
    double jaw, chin;            // half widths
    double eye_gap, eye_opening; // from the nose; half the height
    double brow_tilt, brow_width, nose_width, mouth_width, smile;
    double parting; // 1, or -1 for hair that is mirrored
    bool has_earring, has_glasses, has_freckles;
    Collar collar;
    Color eyes, shirt, accent, trousers;
} FigureTraits;

FigureTraits traits_of(const Figure *figure);

// Adds the outline of the face to the path.
void trace_face(cairo_t *cr, const FigureTraits *traits);
// In the order that they are painted, seen from the front.
void paint_hair_behind(cairo_t *cr, const Look *look);
void paint_face_blank(cairo_t *cr, const Look *look, const FigureTraits *traits);
void paint_beard(cairo_t *cr, const Look *look, const FigureTraits *traits);
void paint_hair(cairo_t *cr, const Look *look, const FigureTraits *traits);
