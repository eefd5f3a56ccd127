#include "world/state/flags.h"

bool flag_is_set(const World *world, const char *flag) {
    return texts_has(world->plot.flags, flag);
}

void flag_set(World *world, const char *flag) {
    if (flag_is_set(world, flag)) return;
    flag = world_keep(world, flag);
    texts_add(&world->arena, &world->plot.flags, flag);
    if (index_find(&world->story->depart_flags, flag))
        texts_add(&world->arena, &world->plot.departures, flag);
    world->unsettled = true;
}

void flag_clear(World *world, const char *flag) {
    world->unsettled |= texts_remove(&world->plot.flags, flag);
}

bool flag_is_set_about(const World *world, const char *what, const char *name) {
    Arena scratch = {0};
    const bool set = flag_is_set(world, text_format(&scratch, "%s:%s", what, name));
    arena_free(&scratch);
    return set;
}

void flag_set_about(World *world, const char *what, const char *name) {
    flag_set(world, world_keep_format(world, "%s:%s", what, name));
}

void flag_clear_about(World *world, const char *what, const char *name) {
    flag_clear(world, world_keep_format(world, "%s:%s", what, name));
}

void flags_set(World *world, Links flags) {
    EACH (const Link, flag, flags) flag_set(world, flag->id);
}

void flag_bought_ship(World *world, const char *type) {
    flag_set(world, "bought_ship");
    flag_set_about(world, "bought_ship", type);
}

void note_run(World *world, Command command) {
    flag_set(world, command.id);
}
