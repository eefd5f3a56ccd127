// What can be targeted: sites, ships, bodies and drifters in flight, and people on foot.
#pragma once

#include "world/state/world.h"

// A thing in the pilot's surroundings. The pointer that matches its kind is set.
typedef struct {
    Target target;
    const char *name;
    Vec2 at;
    double size; // radius
    const Site *site;
    const Vessel *vessel;
    const Body *body;
    const Local *local;
    const Drifter *drifter;
    const Discovery *find; // these are targeted along with the sites
    Vec2 velocity;
} Contact;

#define FIND_REACH 260.0 // from which a discovery can be looked at
#define FIND_SIZE 34.0

typedef LIST(Contact) Contacts;

// To go through those of one kind without a list. One that is absent has no name.
int contact_count(const World *world, TargetKind kind);
Contact contact_nth(const World *world, TargetKind kind, int nth);
// Those of one kind that are here now, in the story's order.
Contacts contacts_list(Arena *arena, const World *world, TargetKind kind);
// Its `name` is NULL when there is no such thing here.
Contact contact_find(const World *world, Target target);

bool target_equal(Target a, Target b);
void target_set(World *world, Target target);
// Lets go of a target that has gone.
void target_refresh(World *world);

// NULL when there is none, or it has gone.
Drifter *drifter_find(const World *world, Serial serial);
const char *drifter_name(const World *world, const Drifter *drifter);
