#include "world/trade/jobs.h"

#include "world/state/flags.h"
#include "world/state/inbox.h"
#include "world/state/placeholders.h"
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

static const char *fill(Arena *arena, const World *world, const Job *job, const char *text) {
    const JobTemplate *pattern = story_job(world->story, job->id);
    const System *system = story_system(world->story, job->system);
    const Body *body = job_body(world, job);
    const char *system_name = system ? system->name : job->system,
               *spot = body ? body->name : system_name;
    const char *subject = job->kind == JOB_SURVEY ? spot
                          : !pattern              ? NULL
                          : pattern->ship.key     ? pattern->ship.name
                          : pattern->subjects.count
                              ? pattern->subjects.items[job->pick % pattern->subjects.count]
                              : NULL;
    const Placeholder blanks[] = {
        {"subject", text_or(subject, text_from_id(arena, job_kind_names[job->kind]))},
        {"count", text_grouped(arena, job->count)},
        {"site", spot},
        {"system", system_name},
        {0}};
    return placeholders_fill_blanks(arena, text, blanks);
}

const char *job_title(Arena *arena, const World *world, const Job *job) {
    const JobTemplate *pattern = story_job(world->story, job->id);
    return fill(arena, world, job, pattern ? pattern->title : "{subject}: {site}");
}

const char *job_text(Arena *arena, const World *world, const Job *job) {
    const JobTemplate *pattern = story_job(world->story, job->id);
    return fill(arena, world, job, pattern ? pattern->text : NULL);
}

const char *job_objective(Arena *arena, const World *world, const Job *job) {
    static const char *const steps[] = {
        [JOB_FREIGHT] = "Dock at {site}, in {system}",
        [JOB_RUSH] = "Dock at {site}, in {system}",
        [JOB_PASSENGERS] = "Dock at {site}, in {system}",
        [JOB_BOUNTY] = "Cripple {subject}, in {system}",
        [JOB_ESCORT] = "See {subject} safe to {site}, in {system}",
        [JOB_SURVEY] = "Stay close to {site}, in {system}, for a few seconds",
    };
    const System *system = story_system(world->story, job->system);
    const bool is_namesake =
        system && job_body(world, job) && text_equal(job_body(world, job)->name, system->name);
    return fill(arena, world, job,
                job->kind == JOB_SURVEY && is_namesake
                    ? "Stay close to the planet {site} for a few seconds"
                    : steps[job->kind]);
}

const Job *jobs_in_hand(const World *world) {
    const Job *urgent = NULL;
    EACH (const Job, job, world->holdings.jobs) {
        if (text_equal(job->system, world->place.system)) return job;
        if (!urgent || job->due_day < urgent->due_day) urgent = job;
    }
    return urgent;
}

void job_finish(World *world, Job *job, const char *failure) {
    Arena scratch = {0};
    Career *career = &world->career;
    const JobTemplate *pattern = story_job(world->story, job->id);
    const char *title = world_keep(world, job_title(&scratch, world, job));
    arena_free(&scratch);
    Vessel *charge = job->kind == JOB_ESCORT ? vessel_find(world, job->vessel) : NULL;
    if (charge && !failure)
        vessel_remove(charge);
    else if (charge && !charge->crippled)
        vessel_begin_task(charge, TASK_JUMP);
    if (pattern && pattern->standing && job->faction)
        standing_set(world, job->faction,
                     standing_with(world, job->faction) + (failure ? -1 : 1) * pattern->standing);
    if (failure) {
        career->jobs_failed += career->jobs_failed < COUNT_LIMIT;
        inbox_post(world, (Message){"Job failed", title, failure});
    } else {
        career->jobs_done += career->jobs_done < COUNT_LIMIT;
        world_pay(world, job->pay, title);
        game_flag_set_about(world, FLAG_JOB_DONE, job_kind_names[job->kind]);
    }
    world->unsettled = true;
    LIST_REMOVE(world->holdings.jobs, job);
}

// Each of these goes backward, since finishing a job takes it out of the list.
void jobs_on_victory(World *world, const Vessel *loser) {
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        if (job->kind == JOB_BOUNTY && job->vessel == loser->serial) job_finish(world, job, NULL);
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
        job_finish(world, job,
                   is_alone ? "You docked, but the ship that you were guarding did not." : NULL);
    }
}

void jobs_on_leaving(World *world) {
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        if (is_left_adrift(world, job))
            job_finish(world, job, "You left the ship that you were guarding crippled and adrift.");
        else
            job->vessel = 0;
    }
}

void jobs_pass_day(World *world) {
    world->career.taken.count = 0;
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        if (job->due_day < world->day)
            job_finish(
                world, job,
                world_keep_format(world, "It was due on day %d, and time ran out.", job->due_day));
    }
}

void jobs_lose_freight(World *world) {
    for (int i = world->holdings.jobs.count - 1; i >= 0; i--) {
        Job *job = &world->holdings.jobs.items[i];
        if (job->kind != JOB_PASSENGERS && job->count)
            job_finish(world, job, "You surrendered its cargo.");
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
        if (job->count && is_over)
            job_finish(world, job, "You lost the ship that had room for it.");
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
    job_finish(world, job, "You gave it up.");
}
