#include "world/state/world.h"

#include "world/state/flags.h"
#include "world/state/vessels.h"

enum { MOST_EVENTS = 400 }; // that wait to be shown
static const double FARTHEST_SEEN = 1500;

const char *const difficulty_names[] = {"story", "normal", "hard", NULL};

const char *const incident_stage_names[] = {"asking", "under_way", "fight", "race", NULL};

World *world_blank(void) {
    Arena arena = {0};
    World *world = ARENA_NEW(&arena, World);
    world->arena = arena;
    return world;
}

void world_free(World *world) {
    if (!world) return;
    arena_free(&world->port.floor_arena);
    arena_free(&world->flight.grid.arena);
    EACH (Vessel, vessel, world->flight.vessels) arena_free(&vessel->arena);
    Arena arena = world->arena; // the world lives inside it
    arena_free(&arena);
}

Situation world_situation(const World *world) {
    // A last scene or answer plays out before the ending shows.
    const bool has_scene =
        world->talk.scene || world->plot.scenes.count || world->talk.has_last_words;
    if (world->lost_to || (!has_scene && game_flag_is_set(world, FLAG_STORY_OVER)))
        return SITUATION_ENDED;
    if (world->talk.shopping) return SITUATION_SHOPPING;
    if (world->talk.node) return SITUATION_TALKING;
    if (world->interior) return SITUATION_WALKING;
    if (world->flight.boarded) return SITUATION_BOARDING;
    if (world->customs.caught) return SITUATION_CAUGHT;
    if (world->flight.descending_to) return SITUATION_DESCENDING;
    return world->flight.jump.to ? SITUATION_JUMPING : SITUATION_FLYING;
}

bool world_is_in_port(const World *world) {
    return world->interior && !world->flight.boarded;
}

const char *world_keep(World *world, const char *text) {
    return index_intern(&world->arena, &world->texts, text);
}

const char *world_keep_format(World *world, const char *format, ...) {
    Arena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *kept = world_keep(world, text_vformat(&scratch, format, arguments));
    va_end(arguments);
    arena_free(&scratch);
    return kept;
}

void world_show(World *world, Event event) {
    const bool is_unseen =
        event.kind > EVENT_MOVED &&
        (world->interior ||
         vec_distance(event.motion.at, own_vessel(world)->motion.at) > FARTHEST_SEEN);
    if (!is_unseen && world->events.count < MOST_EVENTS)
        *LIST_PUSH(&world->arena, world->events) = event;
}

// A name may belong to a ship that is gone by the time that it is shown.
void world_notify(World *world, Notice notice) {
    if (notice.name) notice.name = world_keep(world, notice.name);
    if (notice.refusal.name) notice.refusal.name = world_keep(world, notice.refusal.name);
    world_show(world, (Event){EVENT_NOTICE, .notice = notice});
}

void world_pay(World *world, Credits amount) {
    world->holdings.credits = whole_min(world->holdings.credits + amount, CREDITS_LIMIT);
    world->unsettled = true;
}

int64_t world_roll(World *world, Range range) {
    return (int64_t)clamp(floor(random_between(&world->random, range.low, range.high + 1)), 0,
                          fmax(0, range.high));
}

bool world_every(const World *world, double seconds) {
    const int64_t steps = world->flight.steps_here;
    return steps > 0 && steps % whole_max(1, llround(seconds * STEPS_PER_SECOND)) == 0;
}

Ledger ledger_of(World *world) {
    return (Ledger){&world->arena, world->story, &world->holdings};
}

Ledger ledger_trial(Arena *scratch, const World *world) {
    Holdings *copy = arena_copy(scratch, &world->holdings, sizeof *copy);
    LIST_UNSHARE(scratch, copy->loans);
    LIST_UNSHARE(scratch, copy->ships);
    LIST_UNSHARE(scratch, copy->items);
    LIST_UNSHARE(scratch, copy->spares);
    LIST_UNSHARE(scratch, copy->receipts);
    LIST_UNSHARE(scratch, copy->survivors);
    LIST_UNSHARE(scratch, copy->passengers);
    LIST_UNSHARE(scratch, copy->jobs);
    EACH (Ship, ship, copy->ships) {
        LIST_UNSHARE(scratch, ship->fittings);
        LIST_UNSHARE(scratch, ship->hold);
    }
    return (Ledger){scratch, world->story, copy};
}
