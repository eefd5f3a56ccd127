// A kind of room says how large such a room is and what goes in it, for a port that furnishes
// itself.
#pragma once

#include "story/looks.h"
#include "story/names.h"

typedef struct {
    const char *prop; // a building type
    Vec2 at;
    bool is_tinted;
} Piece;

// Props that go together, as a table does with its stools.
typedef struct {
    LIST(Piece) pieces;
} Arrangement;

typedef LIST(Arrangement) Arrangements;

typedef enum { ROOM_USE_ORDINARY, ROOM_USE_DOCK, ROOM_USE_HUB, ROOM_USE_SPARE } RoomUse;
typedef enum { INLAY_NONE, INLAY_RUG, INLAY_RING } Inlay;

typedef struct {
    const char *id, *name;
    RoomUse use;
    Vec2 size;
    bool can_be_round, is_staffed;
    LIST(Flooring) floorings;
    Color floor_tint;
    LIST(Color) accents;
    Inlay inlay;
    Arrangement counter;
    Arrangements behind_counter, far_wall, middle, floor, corners, edges;
} RoomKind;

extern const Record room_kind_record;
