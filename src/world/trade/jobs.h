// The jobs that the pilot has taken: their ships, their deadlines, and being paid.
#pragma once

#include "world/state/command.h"

// NULL when there is none.
Job *jobs_find(Jobs jobs, int64_t serial);
// Its site's or planet's. NULL for a bounty, or when the story has lost the place.
const Body *job_body(const World *world, const Job *job);
// One that is for this system, or else the one that is due first. NULL with none.
const Job *jobs_in_hand(const World *world);

enum { MOST_LOYALTY = 5 };

// Each is NULL unless its template has names to choose from.
const char *job_client(const World *world, const Job *job);
const char *job_ship_name(Arena *arena, const World *world, const Job *job);
// The jobs done for that client, up to MOST_LOYALTY.
int job_loyalty(const World *world, const Job *job);
bool job_ward_has_arrived(const World *world, const Job *job);
// The incident that a job has waiting in this system, or NULL. Each job has one chance of one.
const char *jobs_take_twist(World *world);

// Pays it, or says why not. Either way it leaves the list.
void job_finish(World *world, Job *job, JobOutcome outcome);
void jobs_on_victory(World *world, const Vessel *loser);
// Someone else has beaten it.
void jobs_on_quarry_lost(World *world, const Vessel *quarry);
// Fails the newest jobs, until the rest fit in what is left of the convoy.
void jobs_on_ship_lost(World *world);
void jobs_on_docking(World *world);
// Just before the pilot leaves a system.
void jobs_on_leaving(World *world);
void jobs_pass_day(World *world);
// Fails every job whose freight is in the hold.
void jobs_lose_freight(World *world);

Refusal drop_job_check(const World *world, Command command);
void drop_job_run(World *world, Command command);
