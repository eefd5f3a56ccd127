#include "oracle.h"

#include <inttypes.h>

#include "base/hash_set.h"
#include "save/format.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/plot/place.h"
#include "world/plot/plot.h"
#include "world/plot/radio.h"
#include "world/plot/talk.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/standing.h"

enum { MOST_STATES = 6000 };

typedef struct {
    World *world; // until it has been expanded
    bool can_end;
} State;

typedef struct {
    int from, to;
} Move;

typedef struct {
    Arena arena;
    LIST(State) states;
    LIST(Move) moves;
    HashSet known;
    int current;
    bool endings[RANDOM_ENDINGS];
} Explorer;

static World *copy_of(const World *world) {
    Arena scratch = {0};
    const SaveCapture capture = save_capture(&scratch, world);
    Json *save = json_new(&scratch, JSON_OBJECT);
    json_add(save, "world", capture.world);
    json_add(save, "anchors", capture.anchors);
    World *copy = save_read_world(save, world->story, &diagnostics);
    if (!copy) fail_msg("%s", report());
    arena_free(&scratch);
    return copy;
}

static uint64_t hash_texts(uint64_t hash, Texts texts) {
    EACH (const Text, text, texts) hash = hash_text(hash, *text);
    return hash_number(hash, (uint64_t)texts.count);
}

static bool is_ever_tested(const char *flag) {
    static const char *const tested[] = {"talked_to:Al", "jumped_to:far", "dispatch:d",
                                         "beacon_far_lit"};
    for (int i = 0; i < COUNT_OF(tested); i++)
        if (text_equal(flag, tested[i])) return true;
    return game_flag_named(flag) == GAME_FLAG_COUNT;
}

// Of all that a random story can test or change.
static uint64_t key_of(const World *world) {
    const Plot *plot = &world->plot;
    const Holdings *holdings = &world->holdings;
    const char *names[] = {world->place.system, world->place.interior, world->talk.scene,
                           world->talk.node};
    const int64_t due = tally_get(plot->posted, "d");
    const int64_t numbers[] = {whole_min(tally_get(plot->counts, "n"), HIGHEST_COUNT),
                               whole_min(world->day, LATEST_DAY),
                               due ? 1 + whole_max(0, due - world->day) : 0,
                               standing_with(world, "guild"),
                               holdings->credits,
                               tally_get(holdings->items, "key"),
                               convoy_lot(holdings, "ore").count,
                               convoy_lot(holdings, "junk").count};
    uint64_t key = hash_texts(hash_texts(0, plot->scenes), holdings->passengers);
    for (int i = 0; i < COUNT_OF(names); i++) key = hash_text(key, text_or(names[i], "-"));
    for (int i = 0; i < COUNT_OF(numbers); i++) key = hash_number(key, (uint64_t)numbers[i]);
    EACH (const Text, flag, plot->flags)
        if (is_ever_tested(*flag)) key = hash_text(key, *flag);
    EACH (const Progress, progress, plot->missions) {
        key = hash_number(hash_text(key, progress->id), progress->status);
        if (progress->status != MISSION_ACTIVE) continue;
        const bool is_timed = story_mission(world->story, progress->id)->deadline_days;
        key = hash_number(hash_text(key, progress->stage),
                          is_timed ? (uint64_t)(world->day - progress->started_day) : 0);
    }
    return key;
}

// It takes the world over.
static void arrive(Explorer *explorer, World *world) {
    if (world_situation(world) == SITUATION_ENDED) {
        explorer->endings[world->plot.ending[1] - '0'] = true;
        if (explorer->states.items) explorer->states.items[explorer->current].can_end = true;
        world_free(world);
        return;
    }
    const int index = hash_set_add(&explorer->known, key_of(world), explorer->states.count + 1) - 1;
    if (index == explorer->states.count)
        *LIST_PUSH(&explorer->arena, explorer->states) = (State){world};
    else
        world_free(world);
    *LIST_PUSH(&explorer->arena, explorer->moves) = (Move){explorer->current, index};
}

// `at` is where the pilot walks to first, if they are on foot.
static void try_command(Explorer *explorer, const World *from, Vec2 at, Command command) {
    World *world = copy_of(from);
    world->port.walker.at = at;
    if (command_run(world, command).kind)
        world_free(world);
    else
        arrive(explorer, world);
}

static void try_landing(Explorer *explorer, const World *from, const Site *site) {
    World *world = copy_of(from);
    if (port_denies(world, site)) {
        radio_call_port(world, site);
        if (command_run(world, (Command){COMMAND_ASK, .topic = TOPIC_CLEARANCE}).kind) {
            world_free(world);
            return;
        }
    }
    place_land(world, site, site_dock(site));
    plot_settle(world);
    arrive(explorer, world);
}

static void try_flying(Explorer *explorer, const World *from) {
    try_landing(explorer, from, from->system->sites.items);
    EACH (const System, system, from->story->systems) {
        if (system == from->system || !system_is_open(from, system)) continue;
        World *world = copy_of(from);
        place_arrive(world, system, (Motion){0});
        plot_settle(world);
        arrive(explorer, world);
    }
    EACH (const Good, good, from->story->commodities)
        if (convoy_lot(&from->holdings, good->id).count)
            try_command(explorer, from, vec(0, 0),
                        (Command){COMMAND_JETTISON, good->id, .count = 1});
}

static void try_everything(Explorer *explorer, const World *world) {
    const Vec2 here = world->port.walker.at;
    if (world->talk.node) {
        for (int i = 0; i < talk_replies(world).count; i++)
            if (!command_check(world, (Command){COMMAND_CHOOSE, .option = i}).kind)
                try_command(explorer, world, here, (Command){COMMAND_CHOOSE, .option = i});
        try_command(explorer, world, here, (Command){.kind = COMMAND_END_TALK});
    } else if (world->interior) {
        try_command(explorer, world, world->interior->people.items->at,
                    (Command){.kind = COMMAND_TALK});
        EACH (const Portal, portal, world->interior->portals) {
            const char *into = portal->leads_to.count ? portal->leads_to.items->id : NULL;
            try_command(explorer, world, portal->at, (Command){COMMAND_GO, into});
        }
    } else {
        try_flying(explorer, world);
    }
}

static bool has_dead_end(Explorer *explorer) {
    State *states = explorer->states.items;
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        for (int i = explorer->moves.count - 1; i >= 0; i--) {
            const Move move = explorer->moves.items[i];
            if (states[move.from].can_end || !states[move.to].can_end) continue;
            has_spread = states[move.from].can_end = true;
        }
    }
    EACH (const State, state, explorer->states)
        if (!state->can_end) return true;
    return false;
}

// Its endings and whether it has a dead end, as words; or NULL when it has too many states.
static const char *explore(void) {
    Explorer explorer = {0};
    World *start = world_new(game.story, "Pilot", 1);
    world_begin(start, game.story->start_at);
    arrive(&explorer, start);
    for (; explorer.current < explorer.states.count; explorer.current++) {
        World *world = explorer.states.items[explorer.current].world;
        if (explorer.states.count <= MOST_STATES) try_everything(&explorer, world);
        world_free(world);
    }
    const char *found = explorer.states.count > MOST_STATES
                            ? NULL
                            : text_format(&arena, "e0 %d, e1 %d, dead end %d", explorer.endings[0],
                                          explorer.endings[1], has_dead_end(&explorer));
    hash_set_free(&explorer.known);
    arena_free(&explorer.arena);
    return found;
}

Agreement oracle_compare(uint64_t seed) {
    random_story_write(seed);
    const char *complaints = load("random");
    if (!game.story) fail_msg("story %" PRIu64 ": %s", seed, complaints);
    const char *truth = explore();
    if (!truth) return TOO_LARGE;
    const char *out = run("solve stories/random").out;
    if (strstr(out, "not proven")) return NOT_PROVEN;
    const char *said =
        text_format(&arena, "e0 %d, e1 %d, dead end %d", strstr(out, "ending e0: played") != NULL,
                    strstr(out, "ending e1: played") != NULL, !strstr(out, " 0 dead ends"));
    const bool failed_to_play = strstr(out, "not played");
    if (text_equal(said, truth) && !failed_to_play) return AGREED;
    printf("story %" PRIu64 ": the game has %s; solve says %s%s\n", seed, truth, said,
           failed_to_play ? ", and could not play one that it found" : "");
    return DISAGREED;
}
