#include "story/ship_stats.h"

#include "story/names.h"

#define INFO(type, key, least, most, fallback, floor, doc, ...) {floor, __VA_ARGS__},
const ShipStatInfo ship_stat_infos[SHIP_STAT_COUNT] = {SHIP_STATS(INFO)};

double ship_stat_of(const ShipStats *stats, ShipStat stat) {
#define VALUE(type, key, ...) stats->key,
    return (const double[]){SHIP_STATS(VALUE)}[stat];
}

// A ship has too few slots for a sum to overflow.
void ship_stats_add(ShipStats *stats, const ShipStats *modifiers) {
#define ADD(type, key, ...) stats->key += modifiers->key;
    SHIP_STATS(ADD)
}

static double limited(double value, double of_hull, ShipStat stat) {
    const ShipStatInfo *info = &ship_stat_infos[stat];
    return clamp(value, fmin(of_hull, info->floor), info->ceiling > 0 ? info->ceiling : INFINITY);
}

void ship_stats_limit(ShipStats *stats, const ShipStats *hull) {
#define LIMIT(type, key, ...) stats->key = (type)limited(stats->key, hull->key, SHIP_STAT_##key);
    SHIP_STATS(LIMIT)
}
