#include "world/space/job_ships.h"

#include "world/space/encounters.h"
#include "world/space/escorts.h"
#include "world/space/population.h"
#include "world/space/roster.h"
#include "world/state/vessels.h"
#include "world/trade/jobs.h"

static const double QUARRY_COMES = 3, QUARRY_RETURNS = 30; // seconds

static const double RAIDER_DISTANCE = 650;

static void christen(World *world, Vessel *vessel, const Job *job) {
    Arena scratch = {0};
    vessel->alias = world_keep(world, job_ship_name(&scratch, world, job));
    vessel_derive(world, vessel);
    arena_free(&scratch);
}

// While the pilot is in port, the ward finishes the trip by itself.
static void await_ward(World *world, Job *job) {
    const Vessel *ward = vessel_find(world, job->vessel);
    if (!ward || !world_is_in_port(world) || !text_equal(job->spot, world->place.site)) return;
    if (ward->crippled)
        job_finish(world, job, JOB_OUTCOME_DOCKED_ALONE);
    else if (job_ward_has_arrived(world, job))
        job_finish(world, job, JOB_OUTCOME_DONE);
}

static void hunt(World *world, Job *job, const ShipPlan *plan) {
    if (vessel_find(world, job->vessel) || world->interior ||
        !world_every(world, job->vessel ? QUARRY_RETURNS : QUARRY_COMES))
        return;
    const ShipStats *stats = &story_ship_type(world->story, plan->ship_type)->stats;
    Vessel *quarry = encounter_bring_raider(world, plan, roster_arrival(world, stats), MOOD_ANGRY);
    if (job->vessel) encounter_reopen_wounds(world, quarry);
    christen(world, quarry, job);
    job->vessel = quarry->serial;
    world_notify(world, (Notice){NOTICE_QUARRY_HERE, quarry->name});
}

static void guard(World *world, Job *job, const JobTemplate *pattern, bool is_there) {
    if (job->vessel && !vessel_find(world, job->vessel)) {
        job_finish(world, job, JOB_OUTCOME_CHARGE_LOST);
        return;
    }
    if (world->interior && is_there) await_ward(world, job);
    if (world->interior || world->flight.jump.to) return;
    if (!job->vessel) {
        Vessel *ward = vessel_spawn(world, &pattern->ship, escort_station(world, NULL));
        christen(world, ward, job);
        job->vessel = ward->serial;
    }
    if (!is_there || job->progress || !pattern->raider.key) return;
    const Vec2 at = own_vessel(world)->motion.at, inward = vec_unit(vec_sub(SYSTEM_CENTER, at));
    Vessel *raider =
        encounter_bring_raider(world, &pattern->raider,
                               (Motion){vec_along(at, inward, RAIDER_DISTANCE),
                                        .heading = heading_wrap(vec_heading(inward) + 180)},
                               MOOD_ANGRY);
    raider->foe = job->vessel;
    job->progress = 1;
    world_notify(world, (Notice){NOTICE_RAIDER_WAITING, raider->name});
}

static void survey(World *world, Job *job) {
    const Body *body = job_body(world, job);
    if (!body || world->interior ||
        vec_distance(own_vessel(world)->motion.at, body->at) > body->size + SURVEY_REACH)
        return;
    if (!job->progress) world_notify(world, (Notice){NOTICE_SURVEYING, body->name});
    if (++job->progress < SURVEY_STEPS) return;
    const JobTemplate *pattern = story_job(world->story, job->id);
    if (pattern && pattern->finds.count)
        *LIST_PUSH(&world->arena, world->plot.summoned) =
            pattern->finds.items[job->pick % pattern->finds.count];
    job_finish(world, job, JOB_OUTCOME_DONE);
}

// Backward, since finishing a job takes it out of the list.
void job_ships_step(World *world) {
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        const JobTemplate *pattern = story_job(world->story, job->id);
        const bool is_there = text_equal(job->system, world->place.system);
        const bool has_ship = pattern && pattern->kind == job->kind && pattern->ship.key;
        if (job->kind == JOB_SURVEY && is_there)
            survey(world, job);
        else if (job->kind == JOB_BOUNTY && is_there && has_ship)
            hunt(world, job, &pattern->ship);
        else if (job->kind == JOB_ESCORT && has_ship)
            guard(world, job, pattern, is_there);
    }
}
