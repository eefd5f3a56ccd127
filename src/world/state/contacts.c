#include "world/state/contacts.h"
#include "world/state/vessels.h"

#include <stdlib.h>

#include "base/language.h"
#include "world/state/charts.h"
#include "world/state/cover.h"
#include "world/state/flags.h"
#include "world/state/gates.h"

static const double PERSON_SIZE = 20;

int contact_count(const World *world, TargetKind kind) {
    if ((kind == TARGET_PERSON) != (world->interior != NULL)) return 0;
    switch (kind) {
    case TARGET_SITE: return world->system->sites.count + world->system->discoveries.count;
    case TARGET_SHIP: return world->flight.vessels.count;
    case TARGET_BODY: return 1 + world->system->bodies.count;
    case TARGET_DRIFTER: return world->flight.drifters.count;
    case TARGET_PERSON: return world->port.locals.count;
    }
    return 0;
}

static Contact contact_of_find(const World *world, const Discovery *find) {
    if (discovery_system(world, find) != world->system || !discovery_awaits(world, find))
        return (Contact){0};
    const bool is_recognised = find->look == FIND_BEACON || discovery_is_found(world, find) ||
                               texts_has(world->plot.rumours, find->id);
    return (Contact){{TARGET_SITE, find->target_id},
                     is_recognised ? find->name : TR("Faint signal"),
                     discovery_position(world, find),
                     FIND_SIZE,
                     .find = find};
}

Contact contact_nth(const World *world, TargetKind kind, int nth) {
    const System *system = world->system;
    if (kind == TARGET_SITE && nth >= system->sites.count)
        return contact_of_find(
            world,
            story_discovery(world->story, system->discoveries.items[nth - system->sites.count]));
    if (kind == TARGET_SITE) {
        const Site *site = &system->sites.items[nth];
        return (Contact){{kind, site->id},
                         site_is_there(world, site) ? site->body.name : NULL,
                         site->body.at,
                         site->body.size,
                         .site = site};
    }
    if (kind == TARGET_SHIP) {
        const Vessel *vessel = &world->flight.vessels.items[nth];
        const bool is_seen = nth && vessel->present &&
                             !(vessel->hostile && !vessel->crippled &&
                               vessel_is_hidden_from(world, vessel, own_vessel(world)));
        return (Contact){{kind, .serial = vessel->serial},
                         is_seen ? vessel->name : NULL,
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
                     local->walker.at,
                     PERSON_SIZE,
                     .local = local};
}

Contacts contacts_list(Arena *arena, const World *world, TargetKind kind) {
    Contacts contacts = {0};
    for (int i = 0; i < contact_count(world, kind); i++) {
        const Contact contact = contact_nth(world, kind, i);
        if (contact.name) *LIST_PUSH(arena, contacts) = contact;
    }
    return contacts;
}

bool target_equal(Target a, Target b) {
    return a.kind == b.kind && a.serial == b.serial && text_equal(a.id, b.id);
}

Contact contact_find(const World *world, Target target) {
    for (int i = 0; (target.id || target.serial) && i < contact_count(world, target.kind); i++) {
        const Contact contact = contact_nth(world, target.kind, i);
        if (contact.name && target_equal(contact.target, target)) return contact;
    }
    return (Contact){0};
}

void target_set(World *world, Target target) {
    if (!target_equal(target, world->target)) world->flight.autopilot = false;
    world->target = target;
    if (target.kind == TARGET_SHIP) game_flag_set(world, FLAG_TARGETED_SHIPS);
    if (target.kind == TARGET_PERSON && target.id) game_flag_set(world, FLAG_TARGETED_PERSON);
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

static int compare_serials(const void *serial, const void *drifter) {
    const Serial wanted = *(const Serial *)serial, found = ((const Drifter *)drifter)->serial;
    return (wanted > found) - (wanted < found);
}

Drifter *drifter_find(const World *world, Serial serial) {
    const Flight *flight = &world->flight;
    if (!flight->drifters.count) return NULL;
    Drifter *drifter = bsearch(&serial, flight->drifters.items, (size_t)flight->drifters.count,
                               sizeof(Drifter), compare_serials);
    return drifter && !drifter->gone ? drifter : NULL;
}

const char *drifter_name(const World *world, const Drifter *drifter) {
    const Encounter *vein = story_encounter(world->story, drifter->event);
    const Graphic *look = story_asteroid_type(world->story, drifter->look);
    if (drifter->kind != DRIFTER_ROCK)
        return text_or(story_ware_name(world->story, NAME_COMMODITY, drifter->cargo.id),
                       TR("Debris"));
    if (vein) return vein->name;
    return text_or(look ? look->name : NULL, TR("Asteroid"));
}
