// The numbers that a hull has and that outfits change. The struct, the keys of a ship type and of
// an outfit, the sum of the two, and the shipyard's sheet all come from this one list.
#pragma once

#include "base/language.h"

// X(type, key, a hull's least, most and default, the floor that no outfit takes it below, the doc,
//   and then members of ShipStatInfo)
// clang-format off
#define SHIP_STATS(X) \
    X(int, cargo_capacity, 0, 1e6, 0, 0, "Units of cargo.", TR_LATER_IN("how much a ship holds", "Cargo")) \
    X(int, hidden_hold, 0, 1e6, 0, 0, "Units of contraband that a scan misses.", TR_LATER("Hidden hold")) \
    X(int, berths, 0, 1e6, 1, 0, "For passengers.", TR_LATER("Berths")) \
    X(double, max_velocity, 0.5, 30, 3, 1.6, "Top speed, in units a step. Most have 1.6 to 5.5.", TR_LATER("Top speed")) \
    X(double, max_thrust, 0.01, 5, 0.12, 0.07, "Speed gained in a step. Most ships have 0.07 to 0.4.", TR_LATER_IN("how hard a ship pushes", "Thrust")) \
    X(double, rotation_speed, 0.1, 45, 4, 0.8, "Degrees a step. Most have 0.8 to 9.", TR_LATER("Turn rate")) \
    X(double, max_health, 1, 1e9, 0, 1, "Its hull. Default: 2.5 times the size, and at least 20.", TR_LATER("Hull")) \
    X(double, max_shield, 0, 1e9, 0, 0, "Damage that its shield takes before the hull does.", TR_LATER("Shield")) \
    X(double, shield_recharge, 0, 1e9, 3, 0, "Shield regained in a second, from energy, once the hits stop.", \
      TR_LATER("Shield a second"), .is_minor = true) \
    X(double, max_energy, 1, 1e9, 60, 1, "The pool for guns, shield and afterburner.", TR_LATER("Energy"), .is_minor = true) \
    X(double, energy_recharge, 0, 1e9, 10, 0, "Energy regained in a second.", TR_LATER("Energy a second")) \
    X(double, afterburner, 0, 3, 0, 0, "The share that its afterburner adds to top speed, for 24 energy a second.", \
      TR_LATER("Afterburner, % faster"), .is_share = true, .ceiling = 3) \
    X(int, fuel_capacity, 1, 1000, 4, 1, "Jumps on a full tank, if the story has `upkeep.fuel_price`.", \
      TR_LATER("Jumps of fuel"), .needs_fuel_price = true) \
    X(double, mass, 0, 1e6, 0, 0, \
      "With any on the hull, outfits and cargo weigh on its thrust and turning.", \
      TR_LATER("Mass"), .is_burden = true) \
    X(int, crew, 0, 1e6, 0, 0, "Who boards or is boarded, in a story with `law`.", TR_LATER("Crew"))

#define SHIP_STAT_MEMBER(type, key, ...) type key;
typedef struct { SHIP_STATS(SHIP_STAT_MEMBER) } ShipStats;

#define SHIP_STAT_ENUMERATOR(type, key, ...) SHIP_STAT_##key,
typedef enum { SHIP_STATS(SHIP_STAT_ENUMERATOR) SHIP_STAT_COUNT } ShipStat;
// clang-format on

typedef struct {
    double floor; // though a hull may start lower
    const char *label;
    double ceiling;        // 0 for none
    bool is_minor;         // shown only when it changes
    bool is_share;         // shown as a percentage
    bool is_burden;        // less is better
    bool needs_fuel_price; // or it means nothing
} ShipStatInfo;

extern const ShipStatInfo ship_stat_infos[SHIP_STAT_COUNT];

double ship_stat_of(const ShipStats *stats, ShipStat stat);
void ship_stats_add(ShipStats *stats, const ShipStats *modifiers);
// Brings a hull's stats, with its outfits' added, within each floor and ceiling.
void ship_stats_limit(ShipStats *stats, const ShipStats *hull);
