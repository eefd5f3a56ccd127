#include "story/terrain.h"

#include "base/random.h"

enum { MOST_LUMPS = 80, TRIES = 600 };
static const double CORE_SHARE = 0.09; // of a well

const char *const terrain_kind_names[] = {"reef", "graveyard", "dust", "gas",
                                          "well", "mines",     NULL};

static const Field feature_fields[] = {
    WHERE(Feature),
    ONE(Feature, kind, "What it [does](combat.md#terrain).", .required = true,
        .choices = terrain_kind_names),
    ONE(Feature, name, "Shown as the pilot comes to it. Default: its kind.", .words = WORDS_NAME),
    ONE(Feature, at.x, "A fraction of 2400 units.", .key = "x", .min = -1000, .max = 1000,
        .fallback = 0.5),
    ONE(Feature, at.y, "A fraction of 1800 units.", .key = "y", .min = -1000, .max = 1000,
        .fallback = 0.5),
    ONE(Feature, radius, "In units.", .min = 100, .max = 1500, .fallback = 400),
    ONE(Feature, color, "Of rock, dust or gas."),
};
const Record feature_record = RECORD(Feature, feature_fields, "a piece of terrain");

static const Field flares_fields[] = {
    ONE(Flares, every_seconds, "Between flares.", .required = true, .min = 10, .max = 3600),
    ONE(Flares, seconds, "How long each lasts.", .min = 1, .max = 60, .fallback = 5),
    ONE(Flares, damage,
        "The share of a ship's hull and shield together that a second in the open takes.", .min = 0,
        .max = 1, .fallback = 0.04),
};
const Record flares_record = RECORD(Flares, flares_fields, "flares");

bool feature_is_solid(const Feature *feature) {
    return feature->kind == TERRAIN_REEF || feature->kind == TERRAIN_GRAVEYARD ||
           feature->kind == TERRAIN_WELL;
}

bool feature_is_hazard(const Feature *feature) {
    return feature_is_solid(feature) || feature->kind == TERRAIN_MINES;
}

static bool has_room_for(const Feature *feature, Lump lump, double gap) {
    EACH (const Lump, other, feature->lumps)
        if (vec_distance(other->at, lump.at) < other->radius + lump.radius + gap) return false;
    return vec_distance(lump.at, feature->at) + lump.radius <= feature->radius;
}

// The gaps are wide enough for the largest of the usual ships.
void feature_scatter(Arena *arena, Feature *feature) {
    if (feature->kind == TERRAIN_WELL)
        *LIST_PUSH(arena, feature->lumps) = (Lump){feature->at, CORE_SHARE * feature->radius};
    if (!feature_is_hazard(feature) || feature->kind == TERRAIN_WELL) return;
    const bool is_mined = feature->kind == TERRAIN_MINES;
    const Range size = is_mined ? (Range){8, 8} : (Range){30, 72};
    Random random = {hash_number(hash_number(0, (uint64_t)llround(feature->at.x)),
                                 (uint64_t)llround(feature->at.y))};
    for (int i = 0; i < TRIES && feature->lumps.count < MOST_LUMPS; i++) {
        const double x = random_between(&random, -1, 1), y = random_between(&random, -1, 1);
        const Lump lump = {vec_along(feature->at, vec(x, y), feature->radius),
                           random_between(&random, size.low, size.high)};
        if (has_room_for(feature, lump, is_mined ? 150 : 110))
            *LIST_PUSH(arena, feature->lumps) = lump;
    }
}
