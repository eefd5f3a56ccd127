// Who and what can be walked to in an interior, as its gated props come and go.
#pragma once

#include "world/state/world.h"

// Which of the props that have gates to take as standing.
typedef enum { GATED_PROPS_NONE, GATED_PROPS_ALL, GATED_PROPS_OF_WORLD } GatedProps;

typedef struct {
    Arena *arena;
    Region region;
    Vec2 start; // where the pilot comes in
} Floor;

// `world` is needed only for GATED_PROPS_OF_WORLD.
Floor floor_of(Arena *arena, const Story *story, const Interior *interior, GatedProps gated,
               const World *world);
bool floor_leads_to_person(const Floor *floor, const Person *person);
bool floor_leads_to_portal(const Floor *floor, const Portal *portal);
// Whether it is solid, and has a gate.
bool prop_comes_and_goes(const Story *story, const Structure *prop);
