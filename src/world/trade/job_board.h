// What a job board offers. It follows from the board and the day, so looking twice changes nothing,
// and each deadline is worked out from the route that the pilot's ship would fly.
#pragma once

#include "world/state/command.h"
#include "world/state/lanes.h"

// Fills in the offers of the board that has just been opened.
void job_board_open(World *world);
// Whether the pilot's course, story or other jobs already lead through its system.
bool job_is_on_the_way(const World *world, const RouteMap *from_here, const Job *job);

Refusal take_job_check(const World *world, Command command);
void take_job_run(World *world, Command command);
