#include "world/targets.h"

#include "world/combat/tactics.h"
#include "world/flight/drifters.h"
#include "world/flight/vessels.h"
#include "world/plot/flags.h"

static const double PERSON_SIZE = 20;

static int candidate_count(const World *world, TargetKind kind) {
    if ((kind == TARGET_PERSON) != (world->interior != NULL)) return 0;
    switch (kind) {
    case TARGET_SITE: return world->system->sites.count;
    case TARGET_SHIP: return world->flight.vessels.count;
    case TARGET_BODY: return 1 + world->system->bodies.count;
    case TARGET_DRIFTER: return world->flight.drifters.count;
    case TARGET_PERSON: return world->port.locals.count;
    }
    return 0;
}

// Has no name when that one is absent.
static Contact candidate(const World *world, TargetKind kind, int nth) {
    const System *system = world->system;
    if (kind == TARGET_SITE) {
        const Site *site = &system->sites.items[nth];
        return (Contact){
            {kind, site->id}, site->body.name, site->body.at, site->body.size, .site = site};
    }
    if (kind == TARGET_SHIP) {
        const Vessel *vessel = &world->flight.vessels.items[nth];
        return (Contact){{kind, .serial = vessel->serial},
                         nth && vessel->present ? vessel->name : NULL,
                         vessel->motion.at,
                         vessel->type->size,
                         .vessel = vessel,
                         .velocity = vessel->motion.velocity};
    }
    if (kind == TARGET_DRIFTER) {
        const Drifter *drifter = &world->flight.drifters.items[nth];
        return (Contact){{kind, .serial = drifter->serial},
                         drifter->gone ? NULL : drifter_name(world, drifter),
                         drifter->at,
                         drifter->size,
                         .drifter = drifter,
                         .velocity = drifter->velocity};
    }
    if (kind == TARGET_BODY) {
        const Body *body = nth ? &system->bodies.items[nth - 1] : &system->star;
        return (Contact){{kind, body->id},
                         body->where.file ? body->name : NULL,
                         body->at,
                         body->size,
                         .body = body};
    }
    const Local *local = &world->port.locals.items[nth];
    return (Contact){{kind, local->id},
                     local->present ? local->person->name : NULL,
                     local->gait.at,
                     PERSON_SIZE,
                     .local = local};
}

Contacts contacts_list(Arena *arena, const World *world, TargetKind kind) {
    Contacts contacts = {0};
    for (int i = 0; i < candidate_count(world, kind); i++) {
        const Contact contact = candidate(world, kind, i);
        if (contact.name) *LIST_PUSH(arena, contacts) = contact;
    }
    return contacts;
}

bool target_equal(Target a, Target b) {
    return a.kind == b.kind && a.serial == b.serial && text_equal(a.id, b.id);
}

Contact contact_find(const World *world, Target target) {
    for (int i = 0; (target.id || target.serial) && i < candidate_count(world, target.kind); i++) {
        const Contact contact = candidate(world, target.kind, i);
        if (contact.name && target_equal(contact.target, target)) return contact;
    }
    return (Contact){0};
}

// Where the pilot is, in the same units as the contacts.
static Vec2 pilot_position(const World *world) {
    return world->interior ? world->port.walker.at : own_vessel(world)->motion.at;
}

void target_set(World *world, Target target) {
    if (!target_equal(target, world->target)) world->flight.autopilot = false;
    world->target = target;
    if (target.kind == TARGET_SHIP) flag_set(world, "used_ships_target_mode");
    if (target.kind == TARGET_PERSON && target.id) flag_set(world, "targeted_person");
}

void target_refresh(World *world) {
    if ((world->target.kind == TARGET_PERSON) != (world->interior != NULL))
        world->target.kind = world->interior ? TARGET_PERSON : TARGET_SITE;
    if (contact_find(world, world->target).name) return;
    // Rocks are no mode of their own, so cycling goes back to where it began.
    world->target =
        (Target){.kind = world->target.kind == TARGET_DRIFTER ? TARGET_SITE : world->target.kind};
    world->flight.autopilot = false;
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
    for (int i = 0; i < candidate_count(world, kind); i++) {
        const Contact contact = candidate(world, kind, i);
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
    for (TargetKind kind = TARGET_SHIP; kind <= TARGET_DRIFTER;
         kind += TARGET_DRIFTER - TARGET_SHIP) {
        for (int i = 0; i < candidate_count(world, kind); i++) {
            const Contact contact = candidate(world, kind, i);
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
