// A ship that a story has set on another. It is the one way to lose a resident that the pilot has
// not shot down themselves.
#pragma once

#include "world/state/world.h"

// Whether it is after that ship now. Nobody hunts while the pilot is away in port.
bool hunt_is_on(const World *world, const Vessel *hunter, const Vessel *other);
// The same, but a cripple is left for a while, in which it can still be saved.
bool hunt_strikes(const World *world, const Vessel *hunter, const Vessel *other);
// The ship that it would strike, wherever that is in the system, or NULL.
const Vessel *hunt_quarry(const World *world, const Vessel *hunter);
// Whether its quarry flies with the pilot.
bool hunt_threatens_pilot(const World *world, const Vessel *hunter);
