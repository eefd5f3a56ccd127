// A star system: its scenery, its sites and its ships.
// Authors give positions as fractions of SYSTEM_SIZE. Once loaded, they are in units.
#pragma once

#include "story/interior.h"
#include "story/ship_plan.h"

#define SYSTEM_SIZE ((Vec2){2400, 1800})
#define SYSTEM_CENTER ((Vec2){1200, 900})

typedef struct {
    const char *id, *name; // a site's body has no id of its own
    Vec2 at;
    double size; // radius
    Color color;
    Surface surface;
    const char *body_type; // a shorthand, folded into `surface`
    bool rings;
    const char *sprite;
    Where where; // nowhere for a star that the system does not have
} Body;

typedef enum { SITE_STATION, SITE_MOON } SiteKind;

typedef struct Marketplace Marketplace;

typedef struct {
    const char *id, *description, *faction, *asset, *culture;
    SiteKind kind;
    Body body;
    StationDesign design;
    double landing_distance;
    LIST(Interior) interiors;
    const char *market;
    double market_size;
    const Marketplace *marketplace; // NULL when it has no market
} Site;

typedef struct {
    const char *type, *commodity;
    double weight, mine_yield;
    Range size_range, speed_range;
} AsteroidKind;

typedef struct {
    Range per_chunk_range;
    LIST(AsteroidKind) types;
    Vec2 at;
    double radius; // 0: it is everywhere
} AsteroidField;

typedef struct {
    const char *event;
    double frequency;
    Gate gate;
} EncounterChance;

typedef struct {
    const char *id, *name, *description, *hazard, *unlock_flag, *station_asset, *moon_asset;
    double star_seed;
    LIST(Color) sky_colors;
    Vec2 map_position, player_start;
    bool is_charted; // whether the author gave a map position
    bool locked, unlock_silent;
    Texts links; // both ways and sorted, once loaded
    Body star;
    LIST(Body) bodies;
    LIST(Site) sites;
    Site station, moon; // shorthands, folded into `sites`
    LIST(ShipPlan) residents;
    Traffic traffic;
    Texts rumours;
    AsteroidField asteroid_field;
    LIST(EncounterChance) encounters;
    Effects on_enter, on_exit;
    Where where, unlock_flag_at;
} System;

extern const Record system_record;

// Each gives NULL when there is none.
const Site *system_site(const System *system, const char *id);
const Interior *site_interior(const Site *site, const char *id);
// Where a ship docks: the first interior with a way back to it, or else the first.
const Interior *site_dock(const Site *site);

// The first leg of a walk: a portal, and the interior to take it to, or NULL for the ship.
typedef struct {
    const Portal *portal; // NULL when there is no way
    const char *into;
} DoorRoute;

// The shortest way to an interior or, for NULL, to the ship.
DoorRoute site_way(const Site *site, const Interior *from, const char *goal);
