// The port's directory: a shop that the pilot has opened once can be opened from anywhere there.
#pragma once

#include "world/state/world.h"

typedef struct {
    const Interior *interior;
    const Person *keeper;
    bool is_known;
} Shopfront;

typedef LIST(Shopfront) Shopfronts;

// Every shop of this port whose keeper is there, known or not.
Shopfronts directory_list(Arena *arena, const World *world);
// Whether the pilot has opened that shop.
bool directory_knows(const World *world, const System *system, const Site *site, Shopfront entry);
// Adds the shop of whoever is being talked to, who is in that interior.
void directory_note(World *world, const char *interior);
