// The plans that ships are painted from. For ship.c only.
// Lengths are hundredths of the ship's radius, nose up. A plan gives only the starboard side.
#pragma once

#include "base/geometry.h"
#include "story/wares.h"

typedef enum {
    FORM_BODY,      // rounded; its points run fore to aft, and are mirrored about its own axis
    FORM_NOZZLE,    // a body whose last point is the lip of an engine
    FORM_WING,      // a flat outline
    FORM_MARK,      // an outline painted on what is under it
    FORM_STRIPE,    // a mark that is mirrored about its own axis
    FORM_SEAMS,     // lines, each between two points
    FORM_WINDOWS,   // rows of them, each between two points
    FORM_CONTAINER, // a box between two corners
    FORM_TURRET,    // one at each point
    FORM_LAMP,      // one at each point
    FORM_DOME,      // round, on its own axis; its point is its radius and how far aft it lies
    FORM_LIGHT,     // a dome that shines
    FORM_HOOP,      // a dome with a hole, whose radius is a second point's x
} HullForm;

typedef enum {
    COAT_PAINT,
    COAT_METAL,
    COAT_DARK,
    COAT_LIVERY,
    COAT_GLASS,
    COAT_FIRE,
    COAT_COUNT
} HullCoat;

// Each ship type has one fit of each pair.
typedef enum { FIT_ALWAYS = 0, FIT_A = 1, FIT_NOT_A = 2, FIT_B = 4, FIT_NOT_B = 8 } HullFit;

// A part for port alone is still written as if it lay to starboard.
typedef enum { SIDES_BOTH, SIDES_STARBOARD, SIDES_PORT } HullSides;

typedef struct {
    HullForm form;
    HullCoat coat;
    HullFit fit;
    HullSides sides;
    double axis; // what its points' x is measured from
    const Vec2 *points;
    int count;
} HullPart;

// Its parts are in order from the keel up.
typedef struct {
    const HullPart *parts;
    int count;
} HullLayout;

// The plan for its shape, or else the one that suits its numbers.
HullLayout hull_plan(const ShipType *type);
