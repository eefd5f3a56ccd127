// What the tests of life in space share: the skirmish story, and ships by name.
#pragma once

#include "fixture.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/space/damage.h"
#include "world/state/vessels.h"

enum { SECOND = STEPS_PER_SECOND };

#define assert_refused(why, ...)                                                                   \
    assert_int_equal(command_check(game.world, (Command){__VA_ARGS__}).kind, why)

// Steps until the condition holds, and fails if that takes longer than so many seconds.
#define UNTIL(condition, seconds)                                                                  \
    for (int steps_left = (seconds)*SECOND; !(condition); pass_steps(1))                           \
        if (steps_left-- == 0) fail_msg("never: %s", #condition)

// In flight in one of its systems, at rest and heading up. `weapon` may be NULL.
static inline World *fly_in(const char *system, const char *weapon) {
    World *world = begin("skirmish");
    ship_set_fitting(&world->arena, holdings_ship(&world->holdings), "weapon_1", weapon);
    world_begin(world, (Address){.system = system});
    return world;
}

// NULL when it is not in the system. The pointer lasts until a ship comes or goes.
static inline Vessel *ship_called(const char *name) {
    EACH (Vessel, vessel, game.world->flight.vessels)
        if (!vessel->gone && text_equal(vessel->name, name)) return vessel;
    return NULL;
}

static inline void aim_at(const char *name) {
    must((Command){COMMAND_TARGET, .target = {TARGET_SHIP, .serial = ship_called(name)->serial}});
}

// `by` is a name, or NULL for the player.
static inline void strike(const char *name, const char *by, double damage) {
    damage_deal(
        game.world, name ? ship_called(name) : own_vessel(game.world),
        (Hit){by ? ship_called(by)->serial : OWN_SERIAL, .damage = damage, .weapon = &stock_gun});
}

static inline void board(const char *name) {
    Motion beside = ship_called(name)->motion;
    beside.at.x += 60;
    vessel_put(own_vessel(game.world), beside);
    aim_at(name);
    must((Command){.kind = COMMAND_BOARD});
}

static inline void fire_once(void) {
    game.world->helm.fire = true;
    pass_steps(1);
    game.world->helm.fire = false;
}
