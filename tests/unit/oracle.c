#include "oracle.h"

#include <inttypes.h>

#include "base/hash_set.h"
#include "save/format.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/plot/place.h"
#include "world/plot/plot.h"
#include "world/plot/radio.h"
#include "world/plot/saying.h"
#include "world/plot/talk.h"
#include "world/port/locals.h"
#include "world/space/damage.h"
#include "world/space/encounters.h"
#include "world/space/guns.h"
#include "world/space/hunts.h"
#include "world/space/jump.h"
#include "world/space/population.h"
#include "world/state/contacts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"

enum { MOST_STATES = 12000 };

// All of the world that a random story can change.
typedef struct {
    Plot plot;
    Holdings holdings;
    LIST(Bulletin) bulletins;
    Place place;
    Talk talk;
    const char *hailed;
    Vec2 walker;
    int day;
    bool is_staging, can_end;
} State;

typedef struct {
    int from, to;
} Move;

typedef struct {
    Arena arena, scratch;
    World *world;
    RollWatch rolls;
    LIST(State) states;
    LIST(State) next; // where the moves from the current one lead
    LIST(Move) moves;
    HashSet known;
    int current;
    bool ends_here[RANDOM_ENDINGS], endings[RANDOM_ENDINGS];
} Explorer;

static State own_copy(Arena *into, State state) {
    Plot *plot = &state.plot;
    Holdings *holdings = &state.holdings;
    Texts *texts[] = {&plot->flags,      &plot->received,      &plot->unlocked, &plot->heard,
                      &plot->departures, &plot->struck_off,    &plot->shops,    &plot->scenes,
                      &plot->summoned,   &holdings->passengers};
    Tallies *tallies[] = {&plot->counts,  &plot->standing,    &plot->posted,    &plot->told,
                          &plot->rerolls, &plot->fixed_rolls, &holdings->items, &holdings->spares};
    for (int i = 0; i < COUNT_OF(texts); i++) LIST_UNSHARE(into, *texts[i]);
    for (int i = 0; i < COUNT_OF(tallies); i++) LIST_UNSHARE(into, *tallies[i]);
    LIST_UNSHARE(into, plot->missions);
    LIST_UNSHARE(into, plot->whereabouts);
    LIST_UNSHARE(into, holdings->loans);
    LIST_UNSHARE(into, holdings->ships);
    LIST_UNSHARE(into, state.bulletins);
    EACH (Progress, progress, plot->missions) LIST_UNSHARE(into, progress->passed);
    EACH (Ship, ship, holdings->ships) {
        LIST_UNSHARE(into, ship->fittings);
        LIST_UNSHARE(into, ship->hold);
    }
    return state;
}

static State state_of(const World *world) {
    const Vessel *hailed = vessel_find(world, world->talk.vessel);
    return (State){world->plot,
                   world->holdings,
                   {world->commerce.bulletins.items, world->commerce.bulletins.count},
                   world->place,
                   world->talk,
                   hailed ? hailed->id : NULL,
                   world->port.walker.at,
                   world->day,
                   world->is_staging};
}

static Vessel *ship_called(const World *world, const char *key) {
    EACH (Vessel, vessel, world->flight.vessels)
        if (!vessel->gone && text_equal(vessel->id, key)) return vessel;
    return NULL;
}

static World *restore(Explorer *explorer) {
    World *world = explorer->world;
    const State state = own_copy(&explorer->scratch, explorer->states.items[explorer->current]);
    world->plot = state.plot;
    world->holdings = state.holdings;
    world->commerce.bulletins.items = state.bulletins.items;
    world->commerce.bulletins.count = world->commerce.bulletins.capacity = state.bulletins.count;
    world->day = state.day;
    world->is_staging = state.is_staging;
    world->events.count = world->inbox.queue.count = 0;
    vessel_derive(world, own_vessel(world));
    place_put(world, (Address){state.place.system, state.place.site, state.place.interior});
    world->port.walker.at = state.walker;
    world->talk = state.talk;
    if (state.hailed) world->talk.vessel = ship_called(world, state.hailed)->serial;
    locals_refresh(world);
    return world;
}

static uint64_t hash_texts(uint64_t hash, Texts texts) {
    EACH (const Text, text, texts) hash = hash_text(hash, *text);
    return hash_number(hash, (uint64_t)texts.count);
}

// In any order, and with amounts past `most` as one.
static uint64_t hash_tallies(uint64_t hash, Tallies tallies, int64_t most) {
    uint64_t sum = 0;
    EACH (const Tally, tally, tallies)
        sum +=
            hash_number(hash_text(0, tally->id),
                        (uint64_t)whole_min(tally->amount,
                                            text_after(tally->id, "visits/") ? MOST_VISITS : most));
    return hash_number(hash, sum);
}

static uint64_t holdings_key(const Holdings *holdings) {
    uint64_t key = hash_tallies(hash_texts(0, holdings->passengers), holdings->items, COUNT_LIMIT),
             fleet = 0;
    const int64_t numbers[] = {holdings->credits, holdings_debt(holdings), holdings->loans.count,
                               convoy_lot(holdings, "ore").count,
                               convoy_lot(holdings, "junk").count};
    for (int i = 0; i < COUNT_OF(numbers); i++) key = hash_number(key, (uint64_t)numbers[i]);
    EACH (const Ship, ship, holdings->ships)
        fleet += hash_number(hash_text(hash_text(0, ship->type), text_or(ship->captain, "")),
                             4 * (uint64_t)ship->fittings.count + (ship->escorts ? 2 : 0) +
                                 (ship == holdings_ship(holdings)));
    return hash_number(key, fleet);
}

static uint64_t plot_key(const State *state) {
    const Plot *plot = &state->plot;
    const int64_t due = tally_get(plot->posted, "d");
    uint64_t key = hash_texts(hash_texts(hash_texts(0, plot->scenes), plot->summoned),
                              plot->struck_off),
             sum = 0;
    key = hash_tallies(hash_tallies(key, plot->counts, HIGHEST_COUNT), plot->standing,
                       STANDING_LIMIT);
    key = hash_number(hash_texts(key, plot->received),
                      (uint64_t)(due ? 1 + whole_max(0, due - state->day) : 0));
    EACH (const Tally, roll, plot->fixed_rolls)
        key = hash_number(hash_text(key, roll->id), (uint64_t)roll->amount);
    EACH (const Whereabouts, one, plot->whereabouts)
        key = hash_text(key + one->follows, text_or(one->place, ""));
    EACH (const Text, flag, plot->flags)
        if (random_story_tests_flag(*flag)) key = hash_text(key, *flag);
    EACH (const Progress, progress, plot->missions) {
        const bool is_active = progress->status == MISSION_ACTIVE;
        if (!is_active && progress->status != MISSION_DONE) continue;
        const bool is_timed = is_active && story_mission(game.story, progress->id)->deadline_days;
        sum += hash_number(hash_text(hash_text(0, progress->id), is_active ? progress->stage : ""),
                           is_timed ? (uint64_t)(state->day - progress->started_day) : 0);
    }
    return hash_number(key, sum);
}

static uint64_t key_of(const State *state) {
    const Talk *talk = &state->talk;
    const char *names[] = {state->place.system,
                           state->place.interior,
                           state->plot.destination,
                           state->hailed,
                           talk->with,
                           talk->scene,
                           talk->node};
    const int64_t numbers[] = {random_story_tests_days() ? whole_min(state->day, LATEST_DAY) : 0,
                               state->bulletins.count, state->is_staging, talk->is_closing,
                               talk->shopping};
    uint64_t key = hash_number(plot_key(state), holdings_key(&state->holdings));
    for (int i = 0; i < COUNT_OF(names); i++) key = hash_text(key, text_or(names[i], "-"));
    for (int i = 0; i < COUNT_OF(numbers); i++) key = hash_number(key, (uint64_t)numbers[i]);
    return key;
}

// The world has just been moved on from the current state.
static void arrive(Explorer *explorer) {
    World *world = explorer->world;
    world->unsettled = true;
    plot_settle(world);
    while (saying_now(world).has_more &&
           !command_run(world, (Command){.kind = COMMAND_CHOOSE}).kind)
        continue;
    while (world_situation(world) == SITUATION_FLYING && world->plot.summoned.count) {
        encounters_step(world);
        plot_settle(world);
    }
    if (world_situation(world) == SITUATION_ENDED)
        explorer->ends_here[world->plot.ending[1] - '0'] = true;
    else
        *LIST_PUSH(&explorer->scratch, explorer->next) =
            own_copy(&explorer->scratch, state_of(world));
}

static void try_command(Explorer *explorer, Command command) {
    if (!command_run(restore(explorer), command).kind) arrive(explorer);
}

static void try_landing(Explorer *explorer) {
    World *world = restore(explorer);
    const Site *site = world->system->sites.items;
    if (!site_is_there(world, site)) return;
    if (port_denies(world, site)) {
        radio_call_port(world, site);
        if (command_run(world, (Command){COMMAND_ASK, .topic = TOPIC_CLEARANCE}).kind) return;
    }
    place_land(world, site, site_dock(site));
    arrive(explorer);
}

static void try_jump(Explorer *explorer) {
    World *world = restore(explorer);
    const System *other =
        story_system(world->story, text_equal(world->place.system, "home") ? "far" : "home");
    if (jump_check_route(world, other).kind) return;
    place_arrive(world, other, (Motion){0});
    arrive(explorer);
}

// With `is_fatal` false it is only crippled.
static void try_shooting(Explorer *explorer, const char *shooter, bool is_fatal) {
    World *world = restore(explorer);
    Vessel *victim = ship_called(world, RANDOM_SHIP);
    const Vessel *attacker = shooter ? ship_called(world, shooter) : own_vessel(world);
    if (!victim || !attacker) return;
    if (shooter ? !hunt_is_on(world, attacker, victim)
                : !ship_is_armed(world->story, holdings_ship(&world->holdings)))
        return;
    const Hit hit = {attacker->serial, .damage = 1e6, .weapon = &stock_gun};
    damage_deal(world, victim, hit);
    victim->crippled = COUNT_LIMIT;
    if (is_fatal) damage_deal(world, victim, hit);
    arrive(explorer);
}

static void try_flying(Explorer *explorer) {
    try_landing(explorer);
    try_jump(explorer);
    try_command(explorer, (Command){COMMAND_JETTISON, "ore", .count = 1});
    try_command(explorer, (Command){COMMAND_JETTISON, "junk", .count = 1});
    World *world = restore(explorer);
    const Vessel *ship = ship_called(world, RANDOM_SHIP);
    if (!ship) return;
    target_set(world, (Target){TARGET_SHIP, .serial = ship->serial});
    if (!command_run(world, (Command){.kind = COMMAND_HAIL}).kind) arrive(explorer);
    try_shooting(explorer, NULL, true);
    try_shooting(explorer, NULL, false);
    try_shooting(explorer, RANDOM_HUNTER, false);
    try_shooting(explorer, RANDOM_HUNTER, true);
}

static void try_talking_to(Explorer *explorer, const Person *person) {
    World *world = restore(explorer);
    if (command_run(world, (Command){COMMAND_WALK_TO_PERSON, person->id}).kind) return;
    if (world->port.route.count)
        world->port.walker.at = world->port.route.items[world->port.route.count - 1];
    if (!command_run(world, (Command){.kind = COMMAND_TALK}).kind) arrive(explorer);
}

static void try_walking(Explorer *explorer) {
    const Interior *interior = explorer->world->interior;
    EACH (const Person, person, interior->people) try_talking_to(explorer, person);
    EACH (const Portal, portal, interior->portals) {
        World *world = restore(explorer);
        world->port.walker.at = portal->at;
        if (!command_run(
                 world,
                 (Command){COMMAND_GO, portal->leads_to.count ? portal->leads_to.items->id : NULL})
                 .kind)
            arrive(explorer);
    }
}

static void try_the_fleet(Explorer *explorer) {
    static const CommandKind kinds[] = {COMMAND_FLY_SHIP, COMMAND_ESCORT, COMMAND_DISMISS};
    const Holdings holdings = explorer->states.items[explorer->current].holdings;
    for (int i = 0; holdings.ships.count > 1 && i < COUNT_OF(kinds); i++)
        EACH (const Ship, ship, holdings.ships)
            try_command(explorer, (Command){kinds[i], ship->id});
}

static void try_everything(Explorer *explorer) {
    World *world = restore(explorer);
    if (world->is_staging) {
        world_begin(world, world->story->start_at);
        arrive(explorer);
    } else if (world->talk.shopping) {
        try_command(explorer, (Command){COMMAND_BUY, "key", .count = 1});
        try_command(explorer, (Command){COMMAND_SELL, "key", .count = 1});
        try_command(explorer, (Command){.kind = COMMAND_CLOSE_SHOP});
    } else if (world->talk.node) {
        for (int i = talk_replies(world).count - 1; i >= 0; i--)
            try_command(explorer, (Command){COMMAND_CHOOSE, .option = i});
        try_command(explorer, (Command){.kind = COMMAND_END_TALK});
    } else {
        (world->interior ? try_walking : try_flying)(explorer);
        try_the_fleet(explorer);
    }
}

// Every roll of a random story is tested at 50, so its two ends are all the ways that it can fall.
static void roll_instead(Explorer *explorer) {
    const char *name = explorer->rolls.unfixed.items[0];
    explorer->next.count = 0;
    memset(explorer->ends_here, 0, sizeof explorer->ends_here);
    for (int face = 1; face <= DIE_FACES; face += DIE_FACES - 1) {
        State state = own_copy(&explorer->scratch, explorer->states.items[explorer->current]);
        *LIST_PUSH(&explorer->scratch, state.plot.fixed_rolls) = (Tally){name, face};
        *LIST_PUSH(&explorer->scratch, explorer->next) = state;
    }
}

static void expand(Explorer *explorer) {
    arena_reset(&explorer->scratch);
    memset(&explorer->next, 0, sizeof explorer->next);
    memset(explorer->ends_here, 0, sizeof explorer->ends_here);
    explorer->rolls.unfixed.count = 0;
    try_everything(explorer);
    if (explorer->rolls.unfixed.count) roll_instead(explorer);
    for (int i = 0; i < RANDOM_ENDINGS; i++) {
        explorer->endings[i] |= explorer->ends_here[i];
        explorer->states.items[explorer->current].can_end |= explorer->ends_here[i];
    }
    EACH (const State, state, explorer->next) {
        const int index =
            hash_set_add(&explorer->known, key_of(state), explorer->states.count + 1) - 1;
        if (index == explorer->states.count) {
            const State kept = own_copy(&explorer->arena, *state);
            *LIST_PUSH(&explorer->arena, explorer->states) = kept;
        }
        *LIST_PUSH(&explorer->arena, explorer->moves) = (Move){explorer->current, index};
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
    Explorer explorer = {.world = world_new(game.story, "Pilot", 1)};
    explorer.world->roll_watch = &explorer.rolls;
    const State start = own_copy(&explorer.arena, state_of(explorer.world));
    *LIST_PUSH(&explorer.arena, explorer.states) = start;
    hash_set_add(&explorer.known, key_of(&start), 1);
    for (; explorer.current < explorer.states.count && explorer.states.count <= MOST_STATES;
         explorer.current++)
        expand(&explorer);
    const char *found = explorer.states.count > MOST_STATES
                            ? NULL
                            : text_format(&arena, "e0 %d, e1 %d, dead end %d", explorer.endings[0],
                                          explorer.endings[1], has_dead_end(&explorer));
    world_free(explorer.world);
    hash_set_free(&explorer.known);
    arena_free(&explorer.rolls.arena);
    arena_free(&explorer.scratch);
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
    if (strstr(out, "not ruled out") || strstr(out, "does not follow")) return NOT_PROVEN;
    const char *said =
        text_format(&arena, "e0 %d, e1 %d, dead end %d", strstr(out, "ending e0: played") != NULL,
                    strstr(out, "ending e1: played") != NULL, !strstr(out, " 0 dead ends"));
    const bool failed_to_play = strstr(out, "but not played") || strstr(out, "could not be played");
    if (text_equal(said, truth) && !failed_to_play) return AGREED;
    printf("story %" PRIu64 ": the game has %s; solve says %s%s\n", seed, truth, said,
           failed_to_play ? ", and could not play one that it found" : "");
    return DISAGREED;
}
