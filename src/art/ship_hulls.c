#include "art/ship_hulls.h"

#define PART(fit, form, coat, axis, ...)                                                           \
    {                                                                                              \
        FORM_##form, COAT_##coat, FIT_##fit, axis, (const Vec2[]){__VA_ARGS__},                    \
            COUNT_OF(((const Vec2[]){__VA_ARGS__}))                                                \
    }

static const HullPart dart[] = {
    PART(A, WING, METAL, 0, {12, -88}, {50, -50}, {50, -36}, {16, -44}),
    PART(ALWAYS, WING, METAL, 0, {18, -42}, {48, 16}, {112, 70}, {112, 110}, {66, 96}, {20, 110}),
    PART(ALWAYS, MARK, PAINT, 0, {18, -42}, {48, 16}, {112, 70}, {112, 81}, {42, 27}, {18, -12}),
    PART(ALWAYS, MARK, LIVERY, 0, {82, 45}, {101, 61}, {101, 106}, {82, 101}),
    PART(ALWAYS, SEAMS, DARK, 0, {52, 84}, {112, 98}, {68, 47}, {68, 87}),
    PART(B, BODY, DARK, 113, {2, 8}, {3, 52}, {7, 58}, {7, 112}, {3, 120}),
    PART(ALWAYS, NOZZLE, DARK, 35, {11, 115}, {14, 143}),
    PART(ALWAYS, BODY, PAINT, 35, {10, 30}, {16, 44}, {17, 108}, {13, 126}),
    PART(ALWAYS, STRIPE, DARK, 36, {7, 34}, {10, 45}),
    PART(ALWAYS, STRIPE, LIVERY, 35, {16, 96}, {16, 106}),
    PART(ALWAYS, BODY, PAINT, 0, {1, -152}, {9, -130}, {20, -74}, {27, -10}, {27, 56}, {18, 110},
         {7, 132}),
    PART(NOT_A, STRIPE, LIVERY, 0, {1, -151}, {9, -130}, {12, -114}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -104}, {14, -104}, {0, -8}, {27, 4}, {0, 62}, {26, 56}),
    PART(ALWAYS, BODY, LIVERY, 0, {4, -6}, {8, 8}, {8, 84}, {2, 122}),
    PART(ALWAYS, BODY, GLASS, 0, {3, -92}, {10, -74}, {14, -42}, {10, -24}, {4, -18}),
    PART(ALWAYS, LAMP, GLASS, 0, {112, 104}),
};

static const HullPart shuttle[] = {
    PART(A, WING, METAL, 0, {40, -30}, {106, 52}, {108, 104}, {40, 96}),
    PART(A, MARK, LIVERY, 0, {93, 36}, {106, 52}, {108, 104}, {94, 102}),
    PART(NOT_A, WING, METAL, 0, {40, -62}, {78, -40}, {78, -20}, {40, -14}),
    PART(NOT_A, MARK, LIVERY, 0, {66, -47}, {78, -40}, {78, -20}, {66, -18}),
    PART(ALWAYS, WING, DARK, 0, {30, 30}, {66, 40}, {66, 92}, {30, 102}),
    PART(ALWAYS, NOZZLE, DARK, 68, {13, 110}, {17, 142}),
    PART(B, NOZZLE, DARK, 0, {15, 110}, {18, 138}),
    PART(ALWAYS, BODY, PAINT, 68, {10, 12}, {18, 22}, {21, 44}, {21, 104}, {16, 124}),
    PART(ALWAYS, STRIPE, DARK, 68, {8, 16}, {13, 27}),
    PART(ALWAYS, STRIPE, LIVERY, 68, {20, 84}, {20, 99}),
    PART(ALWAYS, BODY, PAINT, 0, {9, -146}, {23, -137}, {36, -112}, {45, -68}, {47, 70}, {40, 106},
         {26, 122}),
    PART(ALWAYS, MARK, LIVERY, 0, {32, -58}, {41, -66}, {42, 68}, {33, 80}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -56}, {32, -58}, {0, 88}, {43, 88}, {0, -130}, {26, -130}),
    PART(ALWAYS, BODY, METAL, 0, {15, -42}, {23, -33}, {23, 62}, {15, 74}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -42}, {0, 74}, {0, -4}, {23, -4}, {0, 34}, {23, 34}),
    PART(ALWAYS, STRIPE, DARK, 14, {6, 96}, {6, 112}),
    PART(ALWAYS, BODY, GLASS, 0, {14, -120}, {24, -106}, {30, -80}, {18, -74}),
    PART(ALWAYS, SEAMS, DARK, 0, {8, -120}, {12, -74}),
    PART(ALWAYS, LAMP, GLASS, 0, {86, 62}),
};

static const HullPart hauler[] = {
    PART(ALWAYS, BODY, DARK, 0, {20, -100}, {20, 90}),
    PART(ALWAYS, CONTAINER, LIVERY, 0, {12, -80}, {54, -45}),
    PART(ALWAYS, CONTAINER, LIVERY, 0, {12, -41}, {54, -6}),
    PART(ALWAYS, CONTAINER, LIVERY, 0, {12, -2}, {54, 33}),
    PART(ALWAYS, CONTAINER, LIVERY, 0, {12, 37}, {54, 72}),
    PART(A, CONTAINER, LIVERY, 0, {57, -41}, {78, 14}),
    PART(A, CONTAINER, LIVERY, 0, {57, 17}, {78, 72}),
    PART(ALWAYS, BODY, METAL, 0, {8, -100}, {8, 90}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -43}, {54, -43}, {0, -4}, {54, -4}, {0, 35}, {54, 35}),
    PART(ALWAYS, NOZZLE, DARK, 46, {13, 124}, {16, 150}),
    PART(B, NOZZLE, DARK, 0, {13, 120}, {16, 146}),
    PART(ALWAYS, BODY, PAINT, 0, {24, 77}, {52, 90}, {52, 122}, {24, 130}),
    PART(ALWAYS, BODY, METAL, 46, {10, 80}, {19, 92}, {19, 126}, {15, 135}),
    PART(ALWAYS, STRIPE, LIVERY, 46, {19, 110}, {19, 120}),
    PART(ALWAYS, STRIPE, DARK, 10, {5, 94}, {5, 118}),
    PART(NOT_B, BODY, METAL, 38, {3, -134}, {9, -122}, {9, -94}, {5, -88}),
    PART(ALWAYS, BODY, PAINT, 0, {13, -152}, {28, -138}, {36, -112}, {36, -96}, {22, -85}),
    PART(ALWAYS, STRIPE, LIVERY, 0, {35, -108}, {35, -99}),
    PART(ALWAYS, BODY, GLASS, 0, {11, -142}, {21, -132}, {24, -121}, {12, -123}),
    PART(ALWAYS, LAMP, GLASS, 0, {64, 100}),
};

static const HullPart claw[] = {
    PART(A, WING, DARK, 0, {52, 50}, {88, 48}, {104, 132}),
    PART(ALWAYS, BODY, DARK, 44, {2, -68}, {3, -20}, {7, -14}, {7, 30}),
    PART(ALWAYS, WING, METAL, 0, {18, 6}, {86, -8}, {112, 38}, {70, 84}, {18, 92}),
    PART(ALWAYS, SEAMS, DARK, 0, {54, 0}, {62, 84}, {58, 44}, {90, 30}),
    PART(ALWAYS, WING, PAINT, 0, {62, -148}, {104, -86}, {124, -14}, {116, 44}, {92, 74}, {78, 22},
         {87, -20}, {82, -82}),
    PART(ALWAYS, MARK, LIVERY, 0, {62, -148}, {104, -86}, {113, -54}, {85, -40}, {82, -82}),
    PART(B, MARK, LIVERY, 0, {116, -42}, {119, -31}, {87, -17}, {86, -29}),
    PART(ALWAYS, SEAMS, DARK, 0, {94, -84}, {106, -14}, {106, -14}, {96, 58}),
    PART(ALWAYS, NOZZLE, DARK, 28, {11, 104}, {15, 138}),
    PART(ALWAYS, BODY, METAL, 28, {9, 44}, {17, 60}, {17, 106}, {13, 120}),
    PART(ALWAYS, BODY, PAINT, 0, {2, -92}, {16, -62}, {34, 4}, {30, 44}, {14, 96}, {2, 126}),
    PART(ALWAYS, MARK, LIVERY, 0, {0, 24}, {31, 4}, {30, 22}, {0, 44}),
    PART(NOT_B, BODY, DARK, 0, {2, 50}, {7, 64}, {1, 148}),
    PART(ALWAYS, BODY, GLASS, 0, {2, -62}, {10, -46}, {16, -14}, {3, 2}),
    PART(ALWAYS, LAMP, GLASS, 0, {114, 32}),
};

static const HullPart cruiser[] = {
    PART(A, WING, METAL, 0, {28, -74}, {60, -52}, {60, -20}, {32, -6}),
    PART(A, MARK, LIVERY, 0, {51, -58}, {60, -52}, {60, -20}, {51, -16}),
    PART(ALWAYS, WING, METAL, 0, {36, -4}, {80, 44}, {80, 104}, {36, 118}),
    PART(ALWAYS, NOZZLE, DARK, 76, {7, 110}, {9, 132}),
    PART(ALWAYS, BODY, PAINT, 76, {3, 6}, {11, 34}, {12, 106}, {9, 119}),
    PART(ALWAYS, STRIPE, LIVERY, 76, {11, 42}, {11, 60}),
    PART(ALWAYS, NOZZLE, DARK, 21, {13, 120}, {16, 150}),
    PART(B, BODY, METAL, 14, {2, -156}, {8, -136}, {8, -100}),
    PART(ALWAYS, BODY, METAL, 0, {7, -140}, {26, -110}, {38, -40}, {33, -30}, {36, 0}, {52, 36},
         {52, 108}, {38, 134}),
    PART(NOT_B, BODY, LIVERY, 0, {2, -156}, {13, -134}, {16, -110}),
    PART(ALWAYS, BODY, PAINT, 0, {6, -130}, {18, -106}, {27, -42}, {24, 2}, {39, 42}, {39, 102},
         {27, 124}),
    PART(ALWAYS, MARK, LIVERY, 0, {12, -104}, {18, -106}, {27, -42}, {24, 2}, {18, 2}, {20, -42}),
    PART(ALWAYS, SEAMS, DARK, 0, {0, -62}, {34, -62}, {0, -8}, {35, -8}, {20, 54}, {52, 54},
         {20, 88}, {52, 88}),
    PART(ALWAYS, STRIPE, DARK, 14, {7, 106}, {7, 118}),
    PART(ALWAYS, BODY, METAL, 0, {9, 14}, {20, 34}, {20, 88}, {12, 100}),
    PART(ALWAYS, BODY, PAINT, 0, {9, 48}, {13, 56}, {13, 82}, {7, 90}),
    PART(ALWAYS, BODY, GLASS, 0, {7, 24}, {15, 37}, {15, 44}, {6, 40}),
    PART(ALWAYS, TURRET, METAL, 0, {0, -80}, {0, -28}, {54, 72}),
    PART(ALWAYS, LAMP, GLASS, 0, {86, 92}),
};

static const HullPlan plans[] = {
    [HULL_DART] = {dart, COUNT_OF(dart)},          [HULL_SHUTTLE] = {shuttle, COUNT_OF(shuttle)},
    [HULL_HAULER] = {hauler, COUNT_OF(hauler)},    [HULL_CLAW] = {claw, COUNT_OF(claw)},
    [HULL_CRUISER] = {cruiser, COUNT_OF(cruiser)},
};

// Holds are in units of cargo for each unit of radius.
static const double hauler_hold = 2, shuttle_hold = 1;
static const double cruiser_size = 24;
static const double claw_speed = 3.5; // units a step

static HullShape shape_of(const ShipType *type) {
    if (type->shape != HULL_ANY && type->shape != HULL_TRIANGLE && type->shape <= HULL_CRUISER)
        return type->shape;
    if (type->stats.cargo_capacity >= hauler_hold * type->size) return HULL_HAULER;
    if (type->size >= cruiser_size) return HULL_CRUISER;
    if (type->stats.cargo_capacity >= shuttle_hold * type->size) return HULL_SHUTTLE;
    int guns = 0;
    EACH (const Slot, slot, type->slots) guns += slot->type == SLOT_WEAPON;
    return guns > 1 && type->stats.max_velocity >= claw_speed ? HULL_CLAW : HULL_DART;
}

HullPlan hull_plan(const ShipType *type) {
    return plans[shape_of(type)];
}
