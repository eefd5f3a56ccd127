// A star system: its scenery, its sites and its ships.
// Authors give positions as fractions of SYSTEM_SIZE. Once loaded, they are in units.
#pragma once

#include "story/interior.h"
#include "story/ship_plan.h"
#include "story/terrain.h"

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

typedef struct Site Site;

// Another way for a site to look, while a gate is open.
typedef struct {
    Gate gate;
    const char *culture, *sprite, *description;
    Color color;
    StationDesign design;
    Surface surface;
    double unlit;     // below 0 for the site's own
    const Site *seen; // a copy of the site that looks so
} SiteLook;

typedef struct {
    const char *type;
    Gate gate;
} SiteMarket;

typedef struct {
    Gate gate;
} SiteServices;

struct Site {
    const char *id, *description, *faction, *asset, *culture;
    SiteKind kind;
    Body body;
    StationDesign design;
    double landing_distance;
    LIST(Interior) interiors;
    const char *hulk; // the ship type that it is a wreck of
    double unlit;     // the share of it that is in darkness
    SiteServices services;
    SiteMarket market;
    double market_size;
    const Marketplace *marketplace; // NULL when it has no market
    Gate gate;
    LIST(SiteLook) looks;
};

typedef struct {
    const char *to;
    Gate gate;
} Lane;

typedef LIST(Lane) Lanes;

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
    const char *id, *name, *description, *while_dark, *hazard, *unlock_flag, *station_asset,
        *moon_asset;
    double star_seed;
    LIST(Color) sky_colors;
    Vec2 map_position, player_start;
    bool has_map_position; // of the author's own
    bool locked, unlock_silent;
    bool dark;            // it is locked until it is charted, and its beacon is another matter
    Texts discoveries;    // that may be dealt to it
    Lanes lanes;          // as written; once loaded, only those with gates, from either end
    Texts links;          // all that a lane leads to, sorted
    LIST(int) neighbours; // the same, by their places in the story's list
    Body star;
    LIST(Body) bodies;
    LIST(Site) sites;
    Site station, moon; // shorthands, folded into `sites`
    LIST(ShipPlan) residents;
    Traffic traffic;
    Texts rumours;
    AsteroidField asteroid_field;
    LIST(Feature) terrain;
    Flares flares;
    double danger;           // the share of laden arrivals that meet an incident
    double arrival_distance; // 0 for the story's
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
