// How far the pilot is through each mission.
#pragma once

#include "world/state/world.h"

// NULL when it has never been started.
Progress *mission_progress(const World *world, const char *id);
bool mission_is(const World *world, const char *id, MissionStatus status);
// The current stage. If the story has lost it, the one after the last that was passed.
const Stage *mission_stage(const Mission *mission, const Progress *progress);
// Negative once it is overdue. Only for a mission with a deadline.
int mission_days_left(const World *world, const Mission *mission, const Progress *progress);
// The active mission that was started or chosen last, which the HUD follows. NULL with none.
const Progress *mission_followed(const World *world);
// NULL when the story has no acts.
const Act *mission_act(const World *world);
// The current stage's marker. Its `system` is NULL when there is none.
Address objective_address(const World *world);
