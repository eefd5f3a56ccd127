#include "world/plot/objective.h"

#include "world/state/contacts.h"
#include "world/state/doors.h"
#include "world/state/gates.h"
#include "world/state/progress.h"
#include "world/trade/jobs.h"

// With no open way, it points to the lock that is in the way.
static const Portal *portal_toward(const World *world, const char *goal) {
    const Portal *open = site_way(world, world->site, world->interior, goal).portal;
    return open ? open : site_way(NULL, world->site, world->interior, goal).portal;
}

Waypoint objective_waypoint(const World *world) {
    const Address goal = objective_address(world);
    const Portal *to_ship =
        world->interior && world->voyage.under_way ? portal_toward(world, NULL) : NULL;
    if (to_ship) return (Waypoint){true, to_ship->at, .portal = to_ship};
    const Job *job = world->interior || text_equal(goal.system, world->place.system)
                         ? NULL
                         : jobs_in_hand(world);
    if (job && text_equal(job->system, world->place.system) && job_body(world, job))
        return (Waypoint){true, job_body(world, job)->at, .body = job_body(world, job),
                          .site = job->kind == JOB_SURVEY ? NULL
                                                          : system_site(world->system, job->spot)};
    if (!goal.system) return (Waypoint){0};
    const Site *site =
        text_equal(goal.system, world->place.system) ? system_site(world->system, goal.site) : NULL;
    if (!world->interior)
        return site && site_is_there(world, site)
                   ? (Waypoint){true, site->body.at, .site = site, .body = &site->body}
                   : (Waypoint){0};
    if (site == world->site &&
        (!goal.interior || text_equal(goal.interior, world->place.interior))) {
        const Contact person = contact_find(world, (Target){TARGET_PERSON, goal.person});
        return (Waypoint){person.local != NULL, person.at, .local = person.local};
    }
    const Portal *portal = site == world->site ? portal_toward(world, goal.interior) : NULL;
    if (!portal) portal = portal_toward(world, NULL);
    return portal ? (Waypoint){true, portal->at, .portal = portal} : (Waypoint){0};
}
