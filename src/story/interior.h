// An interior is a place to walk: rooms, the things and people in them, and the ways out.
// Units are absolute. A person is about 40 tall, and stands at their feet.
#pragma once

#include "base/region.h"
#include "story/person.h"

#define WALKER_RADIUS 5.0
// The floor of an interior that gives no rooms.
#define STATION_FLOOR ((Rect){0, 0, 1600, 1200})
#define MOON_FLOOR ((Rect){0, 0, 1600, 1600})

typedef enum { STANDPOINT_OPEN, STANDPOINT_STAFF, STANDPOINT_KEEPER } StandpointUse;

// A good place for someone to stand.
typedef struct {
    Vec2 at;
    StandpointUse use;
} Standpoint;

typedef struct {
    const char *id; // unique in its interior
    const char *label, *shape;
    const char *kind;             // of room, if the game is to shape and furnish it
    LIST(Standpoint) standpoints; // that it was furnished with, the best first
    LIST(Person) people;          // a shorthand, folded into the interior's
    Points polygon;               // a rect or circle is folded into this
    Vec2 center;
    double radius; // 0 unless it is a circle
    Color floor_color;
    Flooring flooring;
    Where where;
} Room;

typedef struct {
    Vec2 at;
    Links leads_to; // sibling interiors
    bool to_ship;
    Gate gate;          // it is locked while that is shut
    const char *locked; // what the pilot is told then
    const char *room;
    bool is_placed; // `at` is known
    Where where;
} Portal;

typedef enum { SCENERY_NONE, SCENERY_RECT, SCENERY_CIRCLE, SCENERY_POLYGON } SceneryShape;

// A prop with a building type, or else flat scenery that is painted on the floor.
typedef struct {
    Vec2 at;
    const char *building_type;
    SceneryShape scenery;
    double width, height, radius;
    Points points; // a scenery's outline around `at`, whatever its shape
    Color color;
    Gate gate;
    Where where;
} Structure;

typedef enum {
    DECORATION_NONE,
    DECORATION_RUG,
    DECORATION_RING,
    DECORATION_LANE,
    DECORATION_LIGHT,
    DECORATION_SIGN,
    DECORATION_PAD
} DecorationType;

typedef enum { PAINT_NONE, PAINT_LINE, PAINT_RECT, PAINT_CIRCLE, PAINT_POLYGON } PaintShape;

// Something of a `type`, or else plain paint of a `shape`.
typedef struct {
    DecorationType type;
    PaintShape shape;
    Points points;     // of paint, whatever its shape
    double line_width; // of paint; 0 fills it
    Vec2 at, to;
    double width, depth, radius;
    Color color;
    const char *text;
    Where where;
} Decoration;

typedef enum { SETTING_ANY, SETTING_STATION, SETTING_CITY, SETTING_WILDERNESS } InteriorSetting;

typedef enum { PORT_MEDIUM, PORT_SMALL, PORT_LARGE } PortSize;

typedef struct Interior Interior;

// Another way for an interior to look, while a gate is open.
typedef struct {
    Gate gate;
    const char *culture;
    Flooring flooring;
    int crowd;            // -1: as it was
    const Interior *seen; // a copy of the interior that looks so
} InteriorLook;

struct Interior {
    const char *id, *label, *description, *culture;
    InteriorSetting setting; // never SETTING_ANY once loaded
    Flooring flooring;
    bool space_backdrop;
    int crowd;            // -1: as many as suit it
    LIST(Room) rooms;     // at least one
    LIST(Portal) portals; // at least one
    LIST(Structure) structures;
    LIST(Decoration) decorations;
    LIST(Person) people;
    Vec2 spawn;
    Where spawn_at;  // nowhere when the author gave none
    Portal entrance; // a shorthand, folded into `portals`
    bool has_entrance;
    bool is_furnished; // by the game, since its rooms have kinds and no shapes
    PortSize size;
    int layout;
    int main_room;
    Effects on_enter, on_exit;
    LIST(InteriorLook) looks;
    Where where;
};

extern const Record interior_record;
extern const char *const setting_names[], *const decoration_names[];

// Completes one that has been read: gives it `usual_floor` if it has no rooms, and a portal if it
// has none, and moves everything onto the floor. One that is to be furnished needs it again after
// that.
void interior_lay_out(Reader *reader, Interior *interior, Rect usual_floor);
// Whether it has too few people to pass for a town or a busy port.
bool interior_is_lonely(const Interior *interior);

// The rooms' outlines, whose union is the floor.
Polygons interior_floor(Arena *arena, const Interior *interior);
// NULL when there is none.
const Person *interior_person(const Interior *interior, const char *id);
// Where those who are given no room go.
const Room *interior_main_room(const Interior *interior);
// By its id, or else by its label or kind. NULL when there is none.
const Room *interior_room(const Interior *interior, const char *name);
// The same, with an error for a name that finds none.
const Room *interior_expect_room(Reader *reader, const Interior *interior, const char *name,
                                 Where where);
// Whether it leads to a sibling interior or, for NULL, to the ship.
bool portal_leads_to(const Portal *portal, const char *sibling);
// The first that does, or NULL.
const Portal *interior_portal_to(const Interior *interior, const char *sibling);
