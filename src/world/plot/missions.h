// Missions in progress. One that was abandoned or failed can be started again.
#pragma once

#include "world/command.h"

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

void mission_start(World *world, const char *id);
// At the end of a beat: a mission that began in it sends its first stage's message, unless the beat
// has sent one already.
void missions_introduce(World *world);
// The story's starting mission, which always sends its first message.
void mission_open_story(World *world);
void mission_end(World *world, const char *id, MissionStatus status);
// Moves each mission on by at most one stage.
void missions_advance(World *world);

Refusal follow_mission_check(const World *world, Command command);
void follow_mission_run(World *world, Command command);
Refusal skip_mission_check(const World *world, Command command);
void skip_mission_run(World *world, Command command);
