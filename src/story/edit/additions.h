// What the editor's palette adds to a story, and its changes that are to no one piece.
#pragma once

#include "story/edit/pieces.h"

// What new things are called, until they are renamed.
#define NEW_PERSON "Someone"
#define NEW_ROOM "New room"

typedef enum {
    ADD_NOTHING,
    // In a port
    ADD_ROOM,
    ADD_ROUND_ROOM,
    ADD_DOORWAY,
    ADD_PERSON,
    ADD_PORTAL, // to the interior `variant`, or with none to the ship
    ADD_INTERIOR,
    ADD_DECORATION,
    ADD_PROP,
    // In a system
    ADD_STATION,
    ADD_MOON,
    ADD_PLANET,
    ADD_TERRAIN,
    ADD_SHIP,
    // On the map
    ADD_SYSTEM,
} AdditionKind;

typedef struct {
    AdditionKind kind;
    const char *variant; // a type, or a name
    Rect area;           // of a room. Anything else is at its corner.
} Addition;

void addition_make(Revision *revision, EditStage stage, Addition addition);
// The floor that would join the two rooms nearest to a point. It has no width if there is none.
Rect doorway_at(const Interior *interior, Vec2 at);

// Adds the lane between two systems, or removes it.
void lane_toggle(Revision *revision, const System *a, const System *b);
// Any that `from`'s own file has.
void lane_remove(Revision *revision, const System *from, const System *to);

// Writes out all that an interior was furnished with, so that it can be changed piece by piece.
void interior_write_out(Revision *revision, EditStage stage);

// For pieces.c.
Json *addition_portal(Arena *arena, Vec2 at, bool to_ship, Texts leads_to);
const char *addition_free_name(Arena *arena, EditStage stage, const char *name);
