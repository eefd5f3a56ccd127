// The port's directory: a shop that the pilot has opened once can be opened from anywhere there.
#pragma once

#include "world/command.h"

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
// Whether talking to them now could open their shop.
bool keeper_will_serve(const World *world, const Person *keeper);
// Adds the shop of whoever is being talked to, who is in that interior.
void directory_note(World *world, const char *interior);

Refusal call_shop_check(const World *world, Command command);
void call_shop_run(World *world, Command command);
