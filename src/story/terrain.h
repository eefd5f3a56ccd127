// What lies in a system's space to be flown through or round: its terrain, and its star's flares.
#pragma once

#include "base/color.h"
#include "base/geometry.h"
#include "data/reader.h"

typedef enum {
    TERRAIN_REEF,
    TERRAIN_GRAVEYARD,
    TERRAIN_DUST,
    TERRAIN_GAS,
    TERRAIN_WELL,
    TERRAIN_MINES
} TerrainKind;

extern const char *const terrain_kind_names[];

// One of the things that are scattered over a feature.
typedef struct {
    Vec2 at;
    double radius;
} Lump;

typedef struct {
    TerrainKind kind;
    const char *name;
    Vec2 at;
    double radius;
    Color color;
    Where where;
    // Filled in once it is read: a reef's rocks, a graveyard's hulls, a well's core, or the mines
    LIST(Lump) lumps;
} Feature;

typedef struct {
    double every_seconds; // 0 for a star that never flares
    double seconds, damage;
} Flares;

extern const Record feature_record, flares_record;

// Once its position is in units. The same place and size always give the same lumps.
void feature_scatter(Arena *arena, Feature *feature);
// Whether its lumps stop ships and shots.
bool feature_is_solid(const Feature *feature);
// Whether flying through it blindly could do harm.
bool feature_is_hazard(const Feature *feature);
