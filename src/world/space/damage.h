// What a hit does: the shield takes it first, and then the hull. Any ship but the player's own is
// crippled before it is destroyed.
#pragma once

#include "world/state/world.h"

#define CRIPPLED_BELOW 0.25 // of its hull

typedef struct {
    Serial by; // 0 for nobody
    Vec2 at;
    double damage;
    const Weapon *weapon;
    double spares; // the share of the hull that it leaves, however hard it is
} Hit;

void damage_deal(World *world, Vessel *victim, Hit hit);
// A crash, a blast or a burn takes a share of hull and shield together. It destroys nobody.
void damage_by_nature(World *world, Vessel *victim, double share, Vec2 at);
// The pilot has destroyed or taken it.
void damage_record_kill(World *world, const Vessel *vessel);
// Shots pass through a ship that has only just been crippled, so that there is time to hold fire.
bool damage_is_spared(const Vessel *vessel);
// Its engines and guns stop, by damage or by surrender. `victor` may be NULL.
void damage_cripple(World *world, Vessel *vessel, const Vessel *victor);
void damage_patch_up(World *world, Vessel *vessel);
// A cripple drifts, until its crew get it going again.
void cripple_step(World *world, Vessel *vessel);
// The player's side has beaten it: standing, flags and bounties follow, once.
void damage_credit_victory(World *world, Vessel *loser);
// A cripple that is left to its hunter does not get away.
void damage_on_leaving(World *world);
