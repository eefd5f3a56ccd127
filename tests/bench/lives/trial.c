#include <math.h>

#include "lives.h"
#include "world/new_game.h"
#include "world/trade/bank.h"

enum { TRIAL_MINUTES = 60 };

static void take_up(const Kit *kit) {
    act(text_format(&arena, "replace_ship:%s", kit->ship));
    act("earn_credits:10000");
    EACH (const System, system, game.story->systems)
        if (system->locked && !system->dark)
            act(text_format(&arena, "light_beacon:%s", system->id));
    for (int i = 0; i < COUNT_OF(kit->outfits) && kit->outfits[i]; i++) fit(kit->outfits[i]);
}

World *start_career(int seed, const Kit *kit) {
    world_free(game.world);
    World *world = game.world = world_new(game.story, "Tess", (uint64_t)seed);
    world->difficulty = DIFFICULTY_STORY;
    world_begin(world, game.story->start_at);
    act("take_loan");
    act("buy_ship:wren");
    act("abandon_mission:first_cargo");
    start_clock();
    captain_pays_amends = true;
    if (kit) take_up(kit);
    return world;
}

Takings live_for_an_hour(Life live, const Kit *kit, int seeds) {
    Takings mean = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        const World *world = start_career(seed, kit);
        act("earn_credits:1500");
        const Worth before = bank_worth(world);
        for (int turn = 0; minutes() < TRIAL_MINUTES; turn++) live(turn);
        const Worth after = bank_worth(world);
        mean.earned +=
            (double)(after.net - after.ships - before.net + before.ships) * 60 / minutes() / seeds;
        EACH (const Tally, harm, world->career.harm) mean.harm += (double)harm->amount / seeds;
    }
    return mean;
}
