// Missions in progress. One that was abandoned or failed can be started again.
#pragma once

#include "world/state/command.h"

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
