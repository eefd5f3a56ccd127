#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "world/commands.h"
#include "world/step.h"

enum { TURNS = 40, TRIES = 12, LONGEST_WAIT = 16 };

static void remove_folder(void) {
    folder_remove_tree(fuzz_folder());
}

const char *fuzz_folder(void) {
    static Arena arena;
    static const char *folder;
    if (!folder) {
        folder = folder_make_temporary(&arena);
        atexit(remove_folder);
    }
    return folder;
}

const char *fuzz_write(Arena *arena, const char *name, const void *bytes, size_t size) {
    const char *path = path_join(arena, fuzz_folder(), name);
    folder_make(text_slice(arena, path, path_name(path)));
    FILE *file = fopen(path, "wb");
    if (file) {
        fwrite(bytes, 1, size, file);
        fclose(file);
    }
    return path;
}

#define ANY(list) ((list).count ? (list).items[random_below(random, (list).count)].id : NULL)

static const char *any_id(const World *world, Random *random) {
    const Index *names = &world->story->names[random_below(random, NAME_KIND_COUNT)];
    switch (random_below(random, 5)) {
    case 0: return ANY(world->port.locals);
    case 1: return world->site ? ANY(world->site->interiors) : ANY(world->story->systems);
    case 2: return random_below(random, 2) ? ANY(world->holdings.ships) : NULL;
    default: return names->count ? names->slots[random_below(random, names->capacity)].name : NULL;
    }
}

// Walks are cut short by stepping straight to their end, so that a turn gets somewhere.
static void take_turn(World *world, Random *random) {
    for (int i = 0; i < TRIES; i++) {
        const int number = random_below(random, 4);
        const Command command = {
            random_below(random, COMMAND_NOTE),
            any_id(world, random),
            ANY(ship_type_of(world->story, holdings_ship(&world->holdings))->slots),
            .count = number,
            .option = number,
            .job = number,
            .spoil = number,
            .order = number,
            .plea = number,
            .topic = number,
            .difficulty = number,
            .text = "Name"};
        command_run(world, command);
    }
    if (world->interior && world->port.route.count) {
        const Points route = world->port.route;
        world->port.walker.at = random_below(random, 2) ? route.items[route.count - 1]
                                                        : world->interior->portals.items->at;
        world->port.route.count = 0;
    }
    world->helm = (Helm){.thrust = !random_below(random, 8), .fire = random_below(random, 2)};
    for (int steps = random_below(random, LONGEST_WAIT); steps > 0; steps--)
        step_world(world, NULL);
    world->events.count = 0;
}

void fuzz_play(World *world, uint64_t seed) {
    Random random = {seed};
    for (int turn = 0; turn < TURNS; turn++) take_turn(world, &random);

    Diagnostics diagnostics = {0};
    World *loaded = game_carry_over(world, world->story, "save", &diagnostics);
    if (!loaded) {
        diagnostics_print(&diagnostics, stderr);
        abort();
    }
    step_world(loaded, NULL);
    world_free(loaded);
    diagnostics_free(&diagnostics);
}
