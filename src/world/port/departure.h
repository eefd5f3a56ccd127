// Someone whose `depart_flag` is set before the pilot's eyes, or who is moved elsewhere, walks out
// by a portal. From that moment they are no longer present, so they cannot be targeted or talked
// to.
//
// The walk needs nothing saved but the Local's own `goal`, which is the next corner on the way.
#pragma once

#include "world/state/world.h"

const Portal *departure_portal(const Interior *interior, const Person *person);
// Makes the next corner on the way their goal, unless they have arrived. False when there is no
// way.
bool local_head_for(const World *world, Local *local, Vec2 to);

// Whether their flag has ever been set, or the plot has them somewhere else.
bool departure_is_due(const World *world, const Person *person);
// Sets off someone who has just ceased to be present. With no way out, they are gone at once.
void departure_begin(const World *world, Local *local);
bool departure_is_under_way(const World *world, const Local *local);
// Only while it is under way.
void departure_step(const World *world, Local *local);
// 0, rising to 1 over the last paces before the portal.
double departure_fade(const World *world, const Local *local);
