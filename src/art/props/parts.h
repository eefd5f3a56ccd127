// Private to the prop painters. A prop stands on a footprint around the origin, and rises toward
// -y.
#pragma once

#include "art/props/prop.h"
#include "art/shapes.h"

typedef struct PropDesign PropDesign;
typedef struct KitPiece KitPiece;

// A look with nothing left open.
typedef struct {
    const PropDesign *design;
    double width, depth, height;
    Color color, metal, glass, trim;
    uint64_t seed;
} Prop;

// The two faces that show of a box.
typedef struct {
    Rect top, front;
} BlockFaces;

typedef void PropPainter(cairo_t *cr, const Prop *prop);

// A fitted prop is built to its size. A scaled one is drawn at its natural size and magnified, and
// a tiled one is repeated across.
typedef enum { FITTED, SCALED, TILED } PropSizing;
// Which way those who sit on it are seen.
typedef enum { SEATS_NONE, SEATS_FRONT, SEATS_BACK } PropSeating;

struct PropDesign {
    PropPainter *paint;
    PropSizing sizing;
    Footprint footprint;
    double height;
    double margin; // how far the picture strays beyond its box
    uint32_t color;
    bool grows;     // whether a larger footprint makes it taller
    uint32_t light; // that it casts on the floor, or 0
    PropSeating seats;
    const KitPiece *pieces; // of a kit
    int count;
};

Rect prop_footprint(const Prop *prop);
// How many things of about `size` fit in `length`: at least one.
int prop_repeats(double length, double size);
// Part `index` of `count` equal parts, side by side.
Rect prop_column(Rect rect, int index, int count);

void paint_shadow(cairo_t *cr, Rect ground, double corner);
void paint_round_shadow(cairo_t *cr, Vec2 center, double radius_x, double radius_y);
// Each stands on `ground`. A drum is the upright cylinder that fits it.
BlockFaces paint_block(cairo_t *cr, Rect ground, double height, Color color);
void paint_drum(cairo_t *cr, Rect ground, double height, Color color);
// The near half of a hoop around a drum, `height` above its ground.
void paint_drum_band(cairo_t *cr, Rect ground, double height, double width, Color color);

// indoor.c
void paint_screen(cairo_t *cr, Rect screen, Color color, uint64_t seed);
PropPainter paint_counter, paint_bar, paint_stool, paint_table, paint_bench, paint_plant,
    paint_crates, paint_barrels, paint_shelf, paint_terminal, paint_vault, paint_vat;
// outdoor.c
PropPainter paint_stall, paint_lamp, paint_fountain, paint_building, paint_dome, paint_tree,
    paint_boulder, paint_crystal, paint_mast;
