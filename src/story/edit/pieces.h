// The things that the editor moves: all that has a place in a port, in a system or on the map.
// A piece borrows from its story. Each change is added to a revision, and places are in units.
#pragma once

#include "story/edit/revision.h"
#include "story/story.h"

typedef enum {
    PIECE_NONE,
    // In a port
    PIECE_ROOM,
    PIECE_DECORATION,
    PIECE_PROP,
    PIECE_PORTAL,
    PIECE_PERSON,
    // In a system
    PIECE_TERRAIN,
    PIECE_PLANET,
    PIECE_SITE,
    PIECE_SHIP,
    // On the map
    PIECE_SYSTEM,
} PieceKind;

typedef struct {
    PieceKind kind;
    const char *id; // unique in its stage
    const char *name;
    Vec2 at;
    Rect bounds; // that it is picked up by
    Where where;
    // Of the kinds that need more
    const Room *room;
    const Decoration *decoration;
    const Structure *prop;
    const Portal *portal;
    const Person *person;
    const ShipPlan *ship;
    const System *system;
} EditPiece;

typedef LIST(EditPiece) EditPieces;

// What is being edited: an interior; with none, a system; and with neither, the map.
typedef struct {
    const Story *story;
    const System *system;
    const Site *site;
    const Interior *interior;
} EditStage;

// The undermost first.
EditPieces pieces_of(Arena *arena, EditStage stage);

void piece_move(Revision *revision, EditStage stage, EditPieces all, const EditPiece *piece,
                Vec2 to);
void piece_copy(Revision *revision, EditStage stage, const EditPiece *piece, Vec2 to);
void piece_delete(Revision *revision, EditStage stage, const EditPiece *piece);
// NULL for one that has no name to change.
const char *piece_name_key(const EditPiece *piece);
void piece_rename(Revision *revision, const EditPiece *piece, const char *name);

// The points that a room is reshaped by, and its outline once one of them has been moved.
Points room_handles(Arena *arena, const Room *room);
Points room_reshaped(Arena *arena, const Room *room, int handle, Vec2 to);
void room_reshape(Revision *revision, const Interior *interior, const Room *room, int handle,
                  Vec2 to);
// Gives an interior that has no rooms, or no portals, the ones that it was being lent. What adds to
// either must do this first.
void interior_write_out_rooms(Revision *revision, const Interior *interior);
void interior_write_out_portals(Revision *revision, const Interior *interior);

// For building values.
Json *edit_object(Arena *arena, const char *key, const char *text); // with that member, if any
Json *edit_numbers(Arena *arena, const double *numbers, int count);
Json *edit_point(Arena *arena, Vec2 point);
Json *edit_rect(Arena *arena, Rect rect);
// Adds "x" and "y", in the stage's own measure. Returns the object.
Json *edit_placed(Arena *arena, Json *object, EditStage stage, Vec2 at);
// A room's shape, as an object of the keys that give it.
Json *edit_room_shape(Arena *arena, const Room *room);
// "STEM", "STEM_2" and so on, the first that is not in `taken`.
const char *edit_free_id(Arena *arena, const char *name, Texts taken);
