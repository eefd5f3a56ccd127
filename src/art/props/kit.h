// Private to the prop painters. A kit is a prop that is described rather than coded: a list of
// pieces, from the back to the front, at the prop's natural size.
#pragma once

#include "art/props/parts.h"

// What a piece's numbers are. Solids take a place on the ground; the rest, one in the picture.
typedef enum {
    PIECE_BLOCK,  // x, y, width, depth, lift, height
    PIECE_DRUM,   // the same
    PIECE_SHADOW, // x, y, width, depth
    PIECE_PANEL,  // x, y, width, height, corner radius
    PIECE_SCREEN, // x, y, width, height
    PIECE_OVAL,   // x, y, two radii
    PIECE_HOOP,   // the same, and a line's width
    PIECE_GLOW,   // x, y, radius
    PIECE_ROCK,   // x, y, radius, height
    PIECE_ROD,    // its width, then the points that it passes through
    PIECE_FLAT,   // corners
    PIECE_BLOB,   // corners that are rounded away
} PieceForm;

typedef enum {
    MATERIAL_OWN,
    MATERIAL_METAL,
    MATERIAL_GLASS,
    MATERIAL_TRIM,
    MATERIAL_GOODS, // differs from one copy to the next
    MATERIAL_IRON,
    MATERIAL_WOOD,
    MATERIAL_WHITE,
    MATERIAL_BRASS,
    MATERIAL_FIRE,
    MATERIAL_LEAF,
    MATERIAL_RED,
    MATERIAL_HAZARD,
    MATERIAL_INK,   // a dark wash
    MATERIAL_SHEEN, // a pale one
} PieceMaterial;

enum { PIECE_NUMBERS = 18 };

struct KitPiece {
    PieceForm form;
    PieceMaterial material;
    int shade; // percent toward white, or toward black when negative
    int copies;
    Vec2 step; // from one copy to the next
    int count;
    double numbers[PIECE_NUMBERS];
};

#define ROW(copies, dx, dy, form, material, shade, ...)                                            \
    {                                                                                              \
        PIECE_##form, MATERIAL_##material, shade, copies, {dx, dy},                                \
            COUNT_OF(((double[]){__VA_ARGS__})), {                                                 \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define ONCE(form, material, shade, ...) ROW(1, 0, 0, form, material, shade, __VA_ARGS__)
#define SHADOW(...) ONCE(SHADOW, INK, 0, __VA_ARGS__)

// The size is a width, a depth and a height. Any more of the PropDesign follows the colour.
#define KIT(name, sizing, width, depth, height, ...)                                               \
    const PropDesign name##_design = {paint_kit,                                                   \
                                      sizing,                                                      \
                                      {width, depth},                                              \
                                      height,                                                      \
                                      KIT_MARGIN,                                                  \
                                      __VA_ARGS__,                                                 \
                                      .grows = (sizing) == SCALED,                                 \
                                      .pieces = name,                                              \
                                      .count = COUNT_OF(name)}
enum { KIT_MARGIN = 26 };

PropPainter paint_kit;

// works.c
extern const PropDesign furnace_design, crucible_design, conveyor_design, pipes_design, tank_design,
    generator_design, crane_design, hull_design, drill_design, cart_design, ice_design, heap_design,
    workbench_design, wreckage_design, rover_design, solar_design, ship_design, tarp_design,
    cage_design, bars_design, console_design, hologram_design;
// homes.c
extern const PropDesign planter_design, fruit_tree_design, hive_design, shrub_design, fungus_design,
    bed_design, bunk_design, scanner_design, cryopod_design, lockers_design, desk_design,
    chair_design, sofa_design, stove_design, arcade_design, piano_design, telescope_design,
    urn_design, tent_design, campfire_design, luggage_design;
// halls.c
extern const PropDesign chalkboard_design, bookcase_design, lectern_design, pew_design,
    altar_design, candles_design, statue_design, banner_design, dais_design, railing_design,
    turnstile_design, departures_design, grave_design;
