#include "world/words/jobs.h"

#include "base/language.h"
#include "world/trade/jobs.h"

static const char *kind_text(JobKind kind) {
    switch (kind) {
    case JOB_FREIGHT: return TR("Freight");
    case JOB_RUSH: return TR("Rush");
    case JOB_PASSENGERS: return TR("Passengers");
    case JOB_BOUNTY: return TR("Bounty");
    case JOB_ESCORT: return TR_IN("kind of job", "Escort");
    case JOB_SURVEY: return TR("Survey");
    }
    return "";
}

static const char *subject_of(Arena *arena, const World *world, const Job *job, const char *site) {
    const JobTemplate *pattern = story_job(world->story, job->id);
    if (job->kind == JOB_SURVEY) return site;
    if (pattern && pattern->ship.key)
        return text_or(language_name(arena, job_ship_name(arena, world, job)),
                       text_or(pattern->ship.name, kind_text(job->kind)));
    if (pattern && pattern->subjects.count)
        return pattern->subjects.items[job->pick % pattern->subjects.count];
    return kind_text(job->kind);
}

static const char *fill(Arena *arena, const World *world, const Job *job, const char *text) {
    const System *system = story_system(world->story, job->system);
    const Body *body = job_body(world, job);
    const char *system_name = system ? system->name : text_or(job->system, "");
    const char *site = body ? body->name : system_name;
    return FILL(arena, text_or(text, ""), {"subject", subject_of(arena, world, job, site)},
                {"client", text_or(job_client(world, job), TR("Someone"))},
                {"count", .number = job->count}, {"site", site}, {"system", system_name});
}

const char *job_title(Arena *arena, const World *world, const Job *job) {
    const JobTemplate *pattern = story_job(world->story, job->id);
    return fill(arena, world, job, pattern ? pattern->title : TR("{subject}: {site}"));
}

const char *job_text(Arena *arena, const World *world, const Job *job) {
    const JobTemplate *pattern = story_job(world->story, job->id);
    return fill(arena, world, job, pattern ? pattern->text : NULL);
}

static bool shares_its_systems_name(const World *world, const Job *job) {
    const System *system = story_system(world->story, job->system);
    const Body *body = job_body(world, job);
    return system && body && text_equal(body->name, system->name);
}

static const char *objective_pattern(const World *world, const Job *job) {
    switch (job->kind) {
    case JOB_FREIGHT:
    case JOB_RUSH:
    case JOB_PASSENGERS: return TR("Dock at {site}, in {system}");
    case JOB_BOUNTY: return TR("Cripple {subject}, in {system}");
    case JOB_ESCORT: return TR("See {subject} safe to {site}, in {system}");
    case JOB_SURVEY:
        return shares_its_systems_name(world, job)
                   ? TR("Stay close to the planet {site} for a few seconds")
                   : TR("Stay close to {site}, in {system}, for a few seconds");
    }
    return NULL;
}

const char *job_objective(Arena *arena, const World *world, const Job *job) {
    return fill(arena, world, job, objective_pattern(world, job));
}

const char *job_failure_text(Arena *arena, const Job *job, JobOutcome outcome) {
    switch (outcome) {
    case JOB_OUTCOME_DONE: break;
    case JOB_OUTCOME_LATE:
        return FILL(arena, TR("It was due on day {day}, and time ran out."),
                    {"day", text_format(arena, "%d", job->due_day)});
    case JOB_OUTCOME_GIVEN_UP: return TR("You gave it up.");
    case JOB_OUTCOME_SURRENDERED: return TR("You surrendered its cargo.");
    case JOB_OUTCOME_NO_ROOM: return TR("You lost the ship that had room for it.");
    case JOB_OUTCOME_DOCKED_ALONE:
        return TR("You docked, but the ship that you were guarding did not.");
    case JOB_OUTCOME_LEFT_ADRIFT:
        return TR("You left the ship that you were guarding crippled and adrift.");
    case JOB_OUTCOME_BEATEN_TO_IT:
        return TR("Someone else beat it first. It is not held against you.");
    case JOB_OUTCOME_CHARGE_LOST: return TR("The ship that you were guarding was destroyed.");
    }
    return NULL;
}
