// How the tables of hulls are written. For hulls.c and regional_hulls.c only.
#pragma once

#include "art/ships/hulls.h"

#define SIDED_PART(sides, fit, form, coat, axis, ...)                                              \
    {                                                                                              \
        FORM_##form, COAT_##coat, FIT_##fit, SIDES_##sides, axis, (const Vec2[]){__VA_ARGS__},     \
            COUNT_OF(((const Vec2[]){__VA_ARGS__}))                                                \
    }
#define PART(...) SIDED_PART(BOTH, __VA_ARGS__)
#define STARBOARD(...) SIDED_PART(STARBOARD, __VA_ARGS__)
#define PORT(...) SIDED_PART(PORT, __VA_ARGS__)

#define PLAN(parts)                                                                                \
    { parts, COUNT_OF(parts) }

// For HULL_LANTERN and every shape after it.
HullLayout regional_hull_plan(HullShape shape);
