// A job, in words.
#pragma once

#include "world/state/world.h"

const char *job_title(Arena *arena, const World *world, const Job *job);
const char *job_text(Arena *arena, const World *world, const Job *job);
// What the pilot must do next.
const char *job_objective(Arena *arena, const World *world, const Job *job);
// Why it failed. NULL for JOB_OUTCOME_DONE.
const char *job_failure_text(Arena *arena, const Job *job, JobOutcome outcome);
