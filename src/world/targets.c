#include "world/targets.h"

#include "world/plot/flags.h"

static const double PERSON_SIZE = 20;

static int candidate_count(const World *world, TargetKind kind) {
    if ((kind == TARGET_PERSON) != (world->interior != NULL)) return 0;
    switch (kind) {
    case TARGET_SITE: return world->system->sites.count;
    case TARGET_SHIP: return world->flight.vessels.count;
    case TARGET_BODY: return 1 + world->system->bodies.count;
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
        return (Contact){{kind, vessel->id},
                         vessel->present ? vessel->resident->name : NULL,
                         vessel->motion.at,
                         vessel->type->size,
                         .vessel = vessel};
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

Contact contact_find(const World *world, Target target) {
    for (int i = 0; target.id && i < candidate_count(world, target.kind); i++) {
        const Contact contact = candidate(world, target.kind, i);
        if (contact.name && text_equal(contact.target.id, target.id)) return contact;
    }
    return (Contact){0};
}

Vec2 pilot_position(const World *world) {
    return world->interior ? world->port.walker.at : world->flight.motion.at;
}

void target_set(World *world, Target target) {
    if (target.kind != world->target.kind || !text_equal(target.id, world->target.id))
        world->flight.autopilot = false;
    world->target = target;
    if (target.kind == TARGET_SHIP) flag_set(world, "used_ships_target_mode");
    if (target.kind == TARGET_PERSON && target.id) flag_set(world, "targeted_person");
}

void target_refresh(World *world) {
    if ((world->target.kind == TARGET_PERSON) != (world->interior != NULL))
        world->target.kind = world->interior ? TARGET_PERSON : TARGET_SITE;
    if (contact_find(world, world->target).name) return;
    world->target.id = NULL;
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

void next_target_run(World *world, Command command) {
    Arena scratch = {0};
    const Contacts contacts = contacts_list(&scratch, world, world->target.kind);
    Target next = nearest(world, world->target.kind);
    for (int i = 0; i < contacts.count; i++)
        if (text_equal(contacts.items[i].target.id, world->target.id))
            next =
                contacts.items[(i + (command.count < 0 ? contacts.count - 1 : 1)) % contacts.count]
                    .target;
    target_set(world, next);
    arena_free(&scratch);
}

void next_target_mode_run(World *world, Command command) {
    (void)command;
    target_set(world, nearest(world, (world->target.kind + 1) % TARGET_PERSON));
}
