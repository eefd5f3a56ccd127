#include "world/space/targets.h"

#include "world/space/tactics.h"
#include "world/state/contacts.h"
#include "world/state/vessels.h"

// Where the pilot is, in the same units as the contacts.
static Vec2 pilot_position(const World *world) {
    return world->interior ? world->port.walker.at : own_vessel(world)->motion.at;
}

Refusal target_check(const World *world, Command command) {
    return refuse_if(!contact_find(world, command.target).name, REFUSAL_NO_TARGET);
}

void target_run(World *world, Command command) {
    target_set(world, command.target);
}

static Target nearest(const World *world, TargetKind kind) {
    Target best = {.kind = kind};
    double best_distance = INFINITY;
    for (int i = 0; i < contact_count(world, kind); i++) {
        const Contact contact = contact_nth(world, kind, i);
        const double distance = vec_distance(contact.at, pilot_position(world));
        if (!contact.name || distance >= best_distance) continue;
        best = contact.target;
        best_distance = distance;
    }
    return best;
}

// What most wants the pilot's attention comes first, however far it is.
static int urgency(const World *world, const Contact *contact) {
    if (contact->vessel) return contact->vessel->crippled && !contact->vessel->plundered ? 3 : 0;
    if (contact->drifter->kind == DRIFTER_ROCK) return contact->drifter->event ? 2 : 1;
    return convoy_room(world->story, &world->holdings) ? 4 : 0;
}

static Target most_pressing(const World *world) {
    const Vessel *threat = tactics_nearest_threat(world, 2 * SIGHT);
    if (threat) return (Target){TARGET_SHIP, .serial = threat->serial};
    Target best = {0};
    double best_cost = 0;
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->errand.task == TASK_HIDE) return best; // finding it is the pilot's task
    for (TargetKind kind = TARGET_SHIP; kind <= TARGET_DRIFTER;
         kind += TARGET_DRIFTER - TARGET_SHIP) {
        for (int i = 0; i < contact_count(world, kind); i++) {
            const Contact contact = contact_nth(world, kind, i);
            const double distance = vec_distance(contact.at, pilot_position(world)),
                         cost = distance - 2 * SIGHT * urgency(world, &contact);
            if (!contact.name || distance >= 2 * SIGHT || cost >= best_cost) continue;
            best = contact.target;
            best_cost = cost;
        }
    }
    return best;
}

Refusal target_nearest_check(const World *world, Command command) {
    (void)command;
    return refuse_if(!most_pressing(world).serial, REFUSAL_NOTHING_NEAR);
}

void target_nearest_run(World *world, Command command) {
    (void)command;
    target_set(world, most_pressing(world));
}

void next_target_run(World *world, Command command) {
    Arena scratch = {0};
    const Contacts contacts = contacts_list(&scratch, world, world->target.kind);
    Target next = nearest(world, world->target.kind);
    for (int i = 0; i < contacts.count; i++)
        if (target_equal(contacts.items[i].target, world->target))
            next =
                contacts.items[(i + (command.backward ? contacts.count - 1 : 1)) % contacts.count]
                    .target;
    target_set(world, next);
    arena_free(&scratch);
}

void next_target_mode_run(World *world, Command command) {
    (void)command;
    const TargetKind mode = world->target.kind;
    target_set(world, nearest(world, mode >= TARGET_BODY ? TARGET_SITE : mode + 1));
}
