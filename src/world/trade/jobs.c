#include "world/trade/jobs.h"

#include "world/state/flags.h"
#include "world/state/inbox.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"

Job *jobs_find(Jobs jobs, int64_t serial) {
    EACH (Job, job, jobs)
        if (job->serial == serial) return job;
    return NULL;
}

const Body *job_body(const World *world, const Job *job) {
    const System *system = story_system(world->story, job->system);
    if (!system) return NULL;
    const Site *site = job->kind == JOB_SURVEY ? NULL : system_site(system, job->spot);
    if (site) return &site->body;
    EACH (const Body, body, system->bodies)
        if (job->kind == JOB_SURVEY && text_equal(body->id, job->spot)) return body;
    return NULL;
}

const Job *jobs_in_hand(const World *world) {
    const Job *urgent = NULL;
    EACH (const Job, job, world->holdings.jobs) {
        if (text_equal(job->system, world->place.system)) return job;
        if (!urgent || job->due_day < urgent->due_day) urgent = job;
    }
    return urgent;
}

// Each choice that a job makes comes from its one number.
static const char *chosen(const Job *job, const char *purpose, Texts options) {
    return options.count ? options.items[random_below(
                               &(Random){hash_text((uint64_t)job->pick, purpose)}, options.count)]
                         : NULL;
}

const char *job_client(const World *world, const Job *job) {
    const JobTemplate *pattern = story_job(world->story, job->id);
    return pattern ? chosen(job, "client", pattern->clients) : NULL;
}

int job_loyalty(const World *world, const Job *job) {
    return (int)whole_min(tally_get(world->career.clients, job_client(world, job)), MOST_LOYALTY);
}

const char *job_ship_name(Arena *arena, const World *world, const Job *job) {
    const JobTemplate *pattern = story_job(world->story, job->id);
    if (!pattern || !pattern->name_starts.count) return NULL;
    const char *start = chosen(job, "start", pattern->name_starts),
               *end = chosen(job, "end", pattern->name_ends);
    return end ? text_format(arena, "%s %s", start, end) : start;
}

bool job_ward_has_arrived(const World *world, const Job *job) {
    static const double WITHIN = 250; // of its landing distance
    const Vessel *ward = vessel_find(world, job->vessel);
    const Site *site = system_site(world->system, job->spot);
    return ward && site &&
           vec_distance(ward->motion.at, site->body.at) < site->landing_distance + WITHIN;
}

const char *jobs_take_twist(World *world) {
    EACH (Job, job, world->holdings.jobs) {
        const JobTemplate *pattern = story_job(world->story, job->id);
        if (!pattern || job->has_twisted || !text_equal(job->system, world->place.system)) continue;
        Random random = {hash_text((uint64_t)job->pick, "twist")};
        job->has_twisted = true;
        EACH (const Twist, twist, pattern->twists) {
            const bool is_safe = world->system->danger <= 0 &&
                                 incident_is_harmful(story_incident(world->story, twist->incident));
            if (random_below(&random, DIE_FACES) < twist->chance && !is_safe)
                return twist->incident;
        }
    }
    return NULL;
}

// Pay that was raised for a dear ship is not earned in a cheap one.
static Credits pay_earned(const World *world, const Job *job) {
    const Ship *ship = holdings_ship(&world->holdings);
    if (!job->ship_price || !ship) return job->pay;
    const Credits price =
        whole_max(world->story->pay_ship_cost, ship_type_of(world->story, ship)->ware.price);
    return llround((double)job->pay * sqrt(fmin(1, (double)price / (double)job->ship_price)));
}

void job_finish(World *world, Job *job, JobOutcome outcome) {
    Career *career = &world->career;
    const JobTemplate *pattern = story_job(world->story, job->id);
    const bool has_failed = outcome != JOB_OUTCOME_DONE;
    Vessel *charge = job->kind == JOB_ESCORT ? vessel_find(world, job->vessel) : NULL;
    if (charge && !has_failed)
        vessel_remove(charge);
    else if (charge && !charge->crippled)
        vessel_begin_task(charge, TASK_JUMP);
    const bool is_to_blame = outcome != JOB_OUTCOME_BEATEN_TO_IT;
    if (pattern && pattern->standing && job->faction && is_to_blame)
        standing_set(world, job->faction,
                     standing_with(world, job->faction) +
                         (has_failed ? -1 : 1) * pattern->standing);
    if (has_failed) {
        career->jobs_failed += is_to_blame && career->jobs_failed < COUNT_LIMIT;
        inbox_post(world, (Message){MESSAGE_JOB_FAILED, .job = *job, .outcome = outcome});
    } else {
        career->jobs_done += career->jobs_done < COUNT_LIMIT;
        if (job_client(world, job))
            tally_add(&world->arena, &career->clients, job_client(world, job), 1);
        job->pay = pay_earned(world, job);
        world_pay(world, job->pay);
        world_notify(world, (Notice){NOTICE_JOB_PAID, .job = *job});
        game_flag_set_about(world, FLAG_JOB_DONE, job_kind_names[job->kind]);
    }
    world->unsettled = true;
    LIST_REMOVE(world->holdings.jobs, job);
}

// Each of these goes backward, since finishing a job takes it out of the list.
void jobs_on_victory(World *world, const Vessel *loser) {
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        if (job->kind == JOB_BOUNTY && job->vessel == loser->serial)
            job_finish(world, job, JOB_OUTCOME_DONE);
    }
}

void jobs_on_quarry_lost(World *world, const Vessel *quarry) {
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        if (job->kind == JOB_BOUNTY && job->vessel == quarry->serial)
            job_finish(world, job, JOB_OUTCOME_BEATEN_TO_IT);
    }
}

static bool is_left_adrift(const World *world, const Job *job) {
    const Vessel *charge = job->kind == JOB_ESCORT ? vessel_find(world, job->vessel) : NULL;
    return charge && charge->crippled;
}

void jobs_on_docking(World *world) {
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        if (job->kind == JOB_SURVEY || !text_equal(job->system, world->place.system) ||
            !text_equal(job->spot, world->place.site))
            continue;
        const bool is_alone =
            job->kind == JOB_ESCORT && (!job->vessel || is_left_adrift(world, job));
        if (job->kind == JOB_ESCORT && !is_alone && !job_ward_has_arrived(world, job)) continue;
        job_finish(world, job, is_alone ? JOB_OUTCOME_DOCKED_ALONE : JOB_OUTCOME_DONE);
    }
}

void jobs_on_leaving(World *world) {
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        if (is_left_adrift(world, job))
            job_finish(world, job, JOB_OUTCOME_LEFT_ADRIFT);
        else
            job->vessel = 0;
    }
}

void jobs_pass_day(World *world) {
    world->career.taken.count = 0;
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        if (job->due_day < world->day) job_finish(world, job, JOB_OUTCOME_LATE);
    }
}

void jobs_lose_freight(World *world) {
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        if (job->kind != JOB_PASSENGERS && job->count)
            job_finish(world, job, JOB_OUTCOME_SURRENDERED);
    }
}

void jobs_on_ship_lost(World *world) {
    const Holdings *holdings = &world->holdings;
    for (int i = holdings->jobs.count - 1; i >= 0; i--) {
        Job *job = &holdings->jobs.items[i];
        const bool is_over = job->kind == JOB_PASSENGERS
                                 ? convoy_berths_taken(world->story, holdings) >
                                       convoy_berths(world->story, holdings)
                                 : convoy_load(holdings) > convoy_capacity(world->story, holdings);
        if (job->count && is_over) job_finish(world, job, JOB_OUTCOME_NO_ROOM);
    }
}

Refusal drop_job_check(const World *world, Command command) {
    const Job *job = jobs_find(world->holdings.jobs, command.job);
    if (!job) return refuse_if(true, REFUSAL_NOT_NOW);
    return refuse_if(job->kind == JOB_PASSENGERS && !world_is_in_port(world), REFUSAL_NOT_IN_PORT);
}

// One that is handed back where and when it was taken leaves no mark.
void drop_job_run(World *world, Command command) {
    Job *job = jobs_find(world->holdings.jobs, command.job);
    EACH (const int64_t, serial, world->career.taken) {
        if (*serial != job->serial) continue;
        *LIST_PUSH(&world->arena, world->career.offers) = *job;
        LIST_REMOVE(world->career.taken, serial);
        LIST_REMOVE(world->holdings.jobs, job);
        return;
    }
    job_finish(world, job, JOB_OUTCOME_GIVEN_UP);
}
