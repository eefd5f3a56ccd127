// What can be targeted: sites, ships, bodies and drifters in flight, and people on foot.
#pragma once

#include "world/command.h"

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
    Vec2 velocity;
} Contact;

typedef LIST(Contact) Contacts;

// Those of one kind that are here now, in the story's order.
Contacts contacts_list(Arena *arena, const World *world, TargetKind kind);
// Its `name` is NULL when there is no such thing here.
Contact contact_find(const World *world, Target target);

bool target_equal(Target a, Target b);
void target_set(World *world, Target target);
// Lets go of a target that has gone.
void target_refresh(World *world);

Refusal target_check(const World *world, Command command);
void target_run(World *world, Command command);
Refusal target_nearest_check(const World *world, Command command);
void target_nearest_run(World *world, Command command);
void next_target_run(World *world, Command command);
void next_target_mode_run(World *world, Command command);
