#include "world/space/voyage.h"

#include "world/space/encounters.h"
#include "world/space/jump.h"
#include "world/space/tactics.h"
#include "world/space/weather.h"
#include "world/state/contacts.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/lanes.h"
#include "world/state/vessels.h"
#include "world/trade/jobs.h"

enum { BREATHER = 40 }; // steps before each jump, in which to look around and change one's mind

Refusal voyage_check(const World *world, Command command) {
    const System *to = story_system(world->story, command.id);
    if (!to) return refuse_if(true, REFUSAL_NO_DESTINATION);
    if (!holdings_ship(&world->holdings)) return refuse_if(true, REFUSAL_NO_SHIP);
    const Site *site = system_site(to, command.site);
    if (command.site && (!site || !site_is_there(world, site)))
        return refuse_if(true, REFUSAL_NOWHERE_TO_LAND);
    if (to == world->system) return refuse_if(!site || site == world->site, REFUSAL_ALREADY_HERE);
    return jump_check_route(world, to);
}

void voyage_run(World *world, Command command) {
    Arena scratch = {0};
    Flight *flight = &world->flight;
    const System *to = story_system(world->story, command.id);
    const Itinerary itinerary = itinerary_to(&scratch, world, to);
    flight->destination = to == world->system ? NULL : to->id;
    flight->autopilot = world->incident.has_helm = false;
    world->voyage = (Voyage){.under_way = true, .site = command.site};
    if (itinerary.runs_dry_at)
        world_notify(world, (Notice){NOTICE_FUEL_RUNS_OUT, itinerary.runs_dry_at->name});
    else if (world->interior && world->story->confirm_launch)
        world_notify(world, (Notice){NOTICE_COURSE_SET});
    arena_free(&scratch);
}

static void fly_to(World *world, Target target) {
    target_set(world, target);
    world->flight.autopilot = true;
    world->flight.course = (Course){0};
}

static void go_on(World *world, const System *to) {
    Arena scratch = {0};
    const Itinerary itinerary = itinerary_to(&scratch, world, to);
    const Refusal refusal = jump_check(world, (Command){0});
    if (itinerary.hops.count && itinerary.hops.items[0].refuels) {
        const Site *port = haven_nearest(world, world->system, own_vessel(world)->motion.at);
        world_notify(world, (Notice){NOTICE_FUEL_STOP, port->body.name});
        fly_to(world, (Target){TARGET_SITE, port->id});
        world->voyage.refuelling = true;
    } else if (refusal.kind) {
        world_notify(world, (Notice){NOTICE_REFUSED, .refusal = refusal});
        world->voyage = (Voyage){0};
    } else {
        jump_run(world, (Command){0});
    }
    arena_free(&scratch);
}

void voyage_step(World *world) {
    Voyage *voyage = &world->voyage;
    if (!voyage->under_way || world_situation(world) != SITUATION_FLYING) return;
    if (helm_steers(world->helm) || voyage->refuelling != world->flight.autopilot) {
        *voyage = (Voyage){0};
        return;
    }
    const System *to = story_system(world->story, world->flight.destination);
    if (to && to != world->system && (world->incident.has_helm || jump_check_drive(world).kind))
        return;
    if (!to || to == world->system) {
        const Site *site = system_site(world->system, voyage->site);
        const Job *job = jobs_in_hand(world);
        const Body *wanted =
            job && job->kind == JOB_SURVEY && text_equal(job->system, world->place.system)
                ? job_body(world, job)
                : NULL;
        if (wanted) {
            fly_to(world, (Target){TARGET_BODY, wanted->id});
            world_notify(world, (Notice){NOTICE_OFF_TO_SURVEY, wanted->name});
        } else if (site && site_is_there(world, site)) {
            fly_to(world, (Target){TARGET_SITE, site->id});
        }
        *voyage = (Voyage){0};
    } else if (!voyage->refuelling && ++voyage->waited >= BREATHER) {
        voyage->waited = 0;
        go_on(world, to);
    }
}

void voyage_on_docking(World *world) {
    if (world->voyage.refuelling)
        world_notify(world, (Notice){NOTICE_REFUELLED});
    else
        world->voyage = (Voyage){0};
    world->voyage.refuelling = false;
}

bool voyage_is_calm(const World *world) {
    return (world_situation(world) & (SITUATION_FLYING | SITUATION_JUMPING)) &&
           !tactics_nearest_threat(world, SIGHT) && !encounter_demander(world) &&
           !world->incident.has_helm && !weather_threatens(world) && !own_vessel(world)->shaken;
}
