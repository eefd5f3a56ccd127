#include "world/new_game.h"

#include "world/plot/place.h"
#include "world/plot/plot.h"
#include "world/space/population.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/standing.h"
#include "world/trade/fleet.h"
#include "world/trade/supply.h"

static void give_start(World *world, const Start *start) {
    Arena *arena = &world->arena;
    const Ledger ledger = ledger_of(world);
    world->holdings.credits = start->credits;
    if (start->ship) ledger_add_ship(ledger, start->ship);
    if (start->ship)
        ship_equip(arena, world->story, holdings_ship(&world->holdings), start->fitted);
    EACH (const Text, outfit, start->outfits) tally_add(arena, &world->holdings.spares, *outfit, 1);
    EACH (const Tally, item, start->items)
        tally_add(arena, &world->holdings.items, item->id, item->amount);
    EACH (const StartFlag, flag, start->flags)
        if (flag->set) flag_set(world, flag->id);
    EACH (const Tally, standing, start->reputation)
        standing_set(world, standing->id, standing->amount);
}

World *world_new(const Story *story, const char *pilot, uint64_t seed) {
    World *world = world_blank();
    world->story = story;
    world->pilot = world_keep(world, pilot);
    world->random.state = seed;
    world->day = 1;
    world->difficulty = DIFFICULTY_NORMAL;
    world->is_staging = true;
    vessel_spawn_fleet(world, NULL, (Motion){0});
    give_start(world, &story->start);
    EACH (const System, system, story->systems)
        if (system->locked && system_is_open(world, system))
            texts_add(&world->arena, &world->plot.unlocked, system->id);
    world->commerce.random.state = hash_text(seed, "markets");
    world->career.seed = hash_text(seed, "jobs");
    supply_begin(world);
    place_put(world, story->start_at);
    return world;
}

void world_begin(World *world, Address at) {
    world->is_staging = false;
    place_put(world, at);
    plot_run_hook(world, world->system->on_enter);
    if (world->interior) plot_run_hook(world, world->interior->on_enter);
    plot_settle(world);
}
