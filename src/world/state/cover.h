// What hides a ship, and what shelters it.
#pragma once

#include "world/state/world.h"

#define SHADOW_LENGTH 750.0 // behind whatever shelters from a flare
#define SEEN_WITHIN 200.0   // however well it is hidden

// The first piece of the system's terrain of that kind which holds the point, or NULL.
const Feature *feature_at(const World *world, TerrainKind kind, Vec2 at);
// In dust or running silent, and it has not fired lately.
bool vessel_is_veiled(const World *world, const Vessel *vessel);
bool vessel_is_hidden_from(const World *world, const Vessel *vessel, const Vessel *seer);
// From flares: in dust, at a port, or in the shadow of a planet or a rock.
bool point_is_sheltered(const World *world, Vec2 at);
