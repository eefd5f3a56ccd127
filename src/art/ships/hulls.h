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
} HullForm;

typedef enum { COAT_PAINT, COAT_METAL, COAT_DARK, COAT_LIVERY, COAT_GLASS, COAT_COUNT } HullCoat;

// Each ship type has one fit of each pair.
typedef enum { FIT_ALWAYS = 0, FIT_A = 1, FIT_NOT_A = 2, FIT_B = 4, FIT_NOT_B = 8 } HullFit;

typedef struct {
    HullForm form;
    HullCoat coat;
    HullFit fit;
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
