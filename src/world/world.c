#include "world/world.h"

#include "world/combat/shots.h"
#include "world/flight/drifters.h"
#include "world/flight/encounters.h"
#include "world/flight/flight.h"
#include "world/flight/rocks.h"
#include "world/flight/roster.h"
#include "world/flight/vessels.h"
#include "world/flight/voyage.h"
#include "world/place.h"
#include "world/plot/flags.h"
#include "world/plot/inbox.h"
#include "world/plot/plot.h"
#include "world/port/locals.h"
#include "world/port/walk.h"
#include "world/targets.h"
#include "world/trade/customs.h"
#include "world/trade/fleet.h"
#include "world/trade/jobs.h"
#include "world/trade/supply.h"

enum { MOST_EVENTS = 400 }; // that wait to be shown
static const double FARTHEST_SEEN = 1500;

const char *const difficulty_names[] = {"story", "normal", "hard", NULL};

World *world_blank(void) {
    Arena arena = {0};
    World *world = ARENA_NEW(&arena, World);
    world->arena = arena;
    return world;
}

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

void world_free(World *world) {
    if (!world) return;
    arena_free(&world->port.floor_arena);
    arena_free(&world->flight.grid.arena);
    EACH (Vessel, vessel, world->flight.vessels) arena_free(&vessel->arena);
    Arena arena = world->arena; // the world lives inside it
    arena_free(&arena);
}

Situation world_situation(const World *world) {
    // A last scene plays out before the ending shows.
    const bool has_scene = world->talk.scene || world->plot.scenes.count;
    if (world->lost_to || (!has_scene && flag_is_set(world, "story_over"))) return SITUATION_ENDED;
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

static void step_player(World *world) {
    world->flight.steps_here++;
    voyage_step(world);
    if (world->interior)
        walk_step(world);
    else
        flight_step(world);
    space_survey(world);
    flight_fire(world);
}

static void step_surroundings(World *world) {
    rocks_step(world);
    drifters_step(world);
    encounters_step(world);
    roster_step(world);
    jobs_step(world);
    customs_step(world);
    vessels_sweep(world);
    target_refresh(world);
}

static void step_plot(World *world) {
    inbox_step(world);
    plot_settle(world);
}

bool step_world(World *world, Stopwatch *stopwatch) {
    static const struct {
        const char *name;
        void (*step)(World *world);
    } parts[] = {
        {"sim.player", step_player}, {"sim.ai_ships", vessels_step},
        {"sim.shots", shots_step},   {"sim.space", step_surroundings},
        {"sim.npcs", locals_step},   {"sim.missions", step_plot},
    };
    const Situation before = world_situation(world);
    if (!(before & (SITUATION_FLYING | SITUATION_JUMPING | SITUATION_WALKING))) return false;
    world->step++;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const RunningSpan lap = stopwatch_start(stopwatch, parts[i].name);
        parts[i].step(world);
        stopwatch_stop(lap);
    }
    return world_situation(world) == before;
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

void world_notice(World *world, const char *format, ...) {
    Arena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    world_show(world, (Event){EVENT_NOTICE, .text = world_keep(
                                                world, text_vformat(&scratch, format, arguments))});
    va_end(arguments);
    arena_free(&scratch);
}

void world_pay(World *world, Credits amount, const char *reason) {
    Arena scratch = {0};
    world->holdings.credits = whole_min(world->holdings.credits + amount, CREDITS_LIMIT);
    world->unsettled = true;
    world_notice(world, "%s: +%s cr", reason, text_grouped(&scratch, amount));
    arena_free(&scratch);
}

int64_t world_roll(World *world, Range range) {
    return (int64_t)clamp(floor(random_between(&world->random, range.low, range.high + 1)), 0,
                          fmax(0, range.high));
}

bool world_every(const World *world, double seconds) {
    const int64_t steps = world->flight.steps_here;
    return steps > 0 && steps % whole_max(1, llround(seconds * STEPS_PER_SECOND)) == 0;
}
