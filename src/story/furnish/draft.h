// What the steps of furnishing share.
#pragma once

#include "base/random.h"
#include "story/furnish/furnish.h"

#define PASSAGE_WIDTH 56.0

typedef enum {
    OUTLINE_SQUARE,
    OUTLINE_BEVELLED,
    OUTLINE_VAULTED,
    OUTLINE_KEELED,
    OUTLINE_ROUNDED,
    OUTLINE_ROUND,
    OUTLINE_HEWN
} Outline;

typedef struct {
    Vec2 at; // on the room's bounds
    Vec2 inward;
} Doorway;

// A room while it is being made.
typedef struct {
    int room; // which of the interior's
    const RoomKind *kind;
    Random random; // its own, so that a change to one room leaves the furniture of the rest alone
    int keepers, others, portals;
    Outline outline;
    double bevel; // how much of each wall a corner takes
    Rect bounds;
    bool is_placed;
    int depth; // in doors from the first room
    LIST(Doorway) doorways;
} Chamber;

typedef struct {
    Reader *reader;
    const Story *story;
    Interior *interior;
    Arena scratch;
    Random random;
    LIST(Chamber) chambers;
    Chamber *hub, *dock; // `dock` may be NULL, or the hub
    Vec2 seaward;        // from the dock to where a ship is moored
} Draft;

static inline Room *draft_room(const Draft *draft, const Chamber *chamber) {
    return &draft->interior->rooms.items[chamber->room];
}

// Gives each chamber its outline and place, and adds the passages between them as rooms.
void draft_floor_plan(Draft *draft);
// Adds its portals, props and paint. `portals` says which chamber each of the interior's is in.
void draft_furniture(Draft *draft, Chamber *chamber, Chamber *const *portals);
// The same, through the reader's memo.
void draft_remembered_furniture(Draft *draft, Chamber *chamber, Chamber *const *portals);
