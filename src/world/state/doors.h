// Which portals are locked, and the ways through a site that are left.
#pragma once

#include "world/state/world.h"

// The first leg of a walk: a portal, and the interior to take it to, or NULL for the ship.
typedef struct {
    const Portal *portal; // NULL when there is no way
    const char *into;
} DoorRoute;

// The shortest way to an interior or, for NULL, to the ship. With no `world`, nothing is locked.
DoorRoute site_way(const World *world, const Site *site, const Interior *from, const char *goal);
// Whether every way to it from a ship is locked, so that a ship does not set down there either.
bool interior_is_locked(const World *world, const Site *site, const Interior *interior);
