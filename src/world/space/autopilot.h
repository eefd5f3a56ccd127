// Flies a ship to a place, or alongside another.
//
// Steering by feedback makes a slow-turning ship orbit its goal. So a trip is planned instead, as
// turn, burn, flip, coast and brake, by trying each heading and length of burn and keeping the
// quickest. The physics is exact, so the plan holds. When that is quicker, the ship stops and plans
// again.
#pragma once

#include "world/state/space.h"

typedef struct {
    Vec2 at;
    double radius;
} DockingZone;

// Whether the ship is within the berth, and slow enough to land.
bool autopilot_has_arrived(const Motion *motion, DockingZone berth);
Controls autopilot_to_berth(Course *course, const Motion *motion, const ShipStats *stats,
                            DockingZone berth);
// Closes to `gap` from something that moves, and matches its velocity.
Controls autopilot_alongside(const Motion *motion, const ShipStats *stats, const Motion *other,
                             double gap);
// Turns and burns toward a velocity.
Controls autopilot_match(const Motion *motion, const ShipStats *stats, Vec2 velocity);
