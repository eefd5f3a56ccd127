// An interior is a place to walk: rooms, the things and people in them, and the ways out.
// Units are absolute. A person is about 40 tall, and stands at their feet.
#pragma once

#include "base/region.h"
#include "story/person.h"

#define WALKER_RADIUS 5.0

typedef struct {
    const char *label, *shape;
    Points polygon; // a rect or circle is folded into this
    Vec2 center;
    double radius; // 0 unless it is a circle
    Color floor_color;
    FloorPattern floor_pattern;
} Room;

typedef struct {
    Vec2 at;
    Links leads_to; // sibling interiors
    bool to_ship;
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

typedef struct {
    DecorationType type;
    Vec2 at, to;
    double width, depth, radius;
    Color color;
    const char *text;
} Decoration;

typedef enum { SETTING_ANY, SETTING_STATION, SETTING_CITY, SETTING_WILDERNESS } Setting;
typedef struct {
    const char *id, *label, *description, *culture;
    Setting setting; // never SETTING_ANY once loaded
    FloorPattern floor_pattern;
    bool space_backdrop;
    int crowd;            // -1: as many as suit it
    LIST(Room) rooms;     // at least one
    LIST(Portal) portals; // at least one
    LIST(Structure) structures;
    LIST(Decoration) decorations;
    LIST(Person) people;
    Vec2 spawn;
    Portal entrance; // a shorthand, folded into `portals`
    Effects on_enter, on_exit;
    Where where;
} Interior;

extern const Record interior_record;
extern const char *const setting_names[];

// The rooms' outlines, whose union is the floor.
Polygons interior_floor(Arena *arena, const Interior *interior);
// NULL when there is none.
const Person *interior_person(const Interior *interior, const char *id);
// Whether it leads to a sibling interior or, for NULL, to the ship.
bool portal_leads_to(const Portal *portal, const char *sibling);
// The first that does, or NULL.
const Portal *interior_portal_to(const Interior *interior, const char *sibling);
