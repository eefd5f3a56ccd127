#include "world/state/dice.h"

static Random stream_of(const World *world, const char *name, int64_t nth) {
    return (Random){hash_number(hash_text(world->career.seed, name), (uint64_t)nth)};
}

int dice_roll(const World *world, const char *name) {
    const Tally *fixed = tally_find(world->plot.fixed_rolls, name);
    if (fixed) return (int)fixed->amount;
    RollWatch *watch = world->roll_watch;
    if (watch) texts_add(&watch->arena, &watch->unfixed, name);
    Random random = stream_of(world, name, tally_get(world->plot.rerolls, name));
    return 1 + random_below(&random, DIE_FACES);
}

void dice_reroll(World *world, const char *name) {
    const Tally *fixed = tally_find(world->plot.fixed_rolls, name);
    if (fixed) LIST_REMOVE(world->plot.fixed_rolls, fixed);
    tally_add(&world->arena, &world->plot.rerolls, name, 1);
}

void dice_fix(World *world, const char *name, int roll) {
    enum { MOST_FIXED = 10000 };
    if (world->plot.fixed_rolls.count < MOST_FIXED)
        *LIST_PUSH(&world->arena, world->plot.fixed_rolls) = (Tally){name, roll};
}

bool dice_is_fixed(const World *world, const char *name) {
    return tally_find(world->plot.fixed_rolls, name) != NULL;
}

static int common_divisor(int a, int b) {
    return b ? common_divisor(b, a % b) : a;
}

// A stride that shares no divisor with the count visits every place.
int dice_deal(const World *world, const char *name, int count, int64_t turn) {
    Random random = stream_of(world, name, -1);
    const int first = random_below(&random, count);
    int stride = 1 + random_below(&random, count);
    while (common_divisor(stride, count) > 1) stride++;
    return (int)((first + turn % count * stride) % count);
}
