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

bool game_flag_is_set(const World *world, GameFlag flag) {
    return flag_is_set(world, game_flags[flag].start);
}

void game_flag_set(World *world, GameFlag flag) {
    flag_set(world, game_flags[flag].start);
}

void game_flag_clear(World *world, GameFlag flag) {
    flag_clear(world, game_flags[flag].start);
}

bool game_flag_is_set_about(const World *world, GameFlag flag, const char *subject) {
    Arena scratch = {0};
    const bool is_set = flag_is_set(world, game_flag_name(&scratch, flag, subject));
    arena_free(&scratch);
    return is_set;
}

void game_flag_set_about(World *world, GameFlag flag, const char *subject) {
    Arena scratch = {0};
    flag_set(world, game_flag_name(&scratch, flag, subject));
    arena_free(&scratch);
}

void game_flag_clear_about(World *world, GameFlag flag, const char *subject) {
    Arena scratch = {0};
    flag_clear(world, game_flag_name(&scratch, flag, subject));
    arena_free(&scratch);
}

void flags_set(World *world, Links flags) {
    EACH (const Link, flag, flags) flag_set(world, flag->id);
}

void flag_bought_ship(World *world, const char *type) {
    game_flag_set(world, FLAG_BOUGHT_ANY_SHIP);
    game_flag_set_about(world, FLAG_BOUGHT_SHIP, type);
}

void note_run(World *world, Command command) {
    game_flag_set(world, command.flag);
}
