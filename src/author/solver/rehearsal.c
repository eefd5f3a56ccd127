#include "author/solver/rehearsal.h"

#include <string.h>

#include "world/plot/flags.h"
#include "world/plot/missions.h"
#include "world/plot/plot.h"
#include "world/trade/news.h"

enum { SPARE_ROOM = 8 }; // in a restored list, so that a move seldom has to grow it

static void *copy_items(Arena *arena, const void *items, int count, int room, size_t size) {
    if (!count && !room) return NULL;
    void *copy = arena_alloc(arena, (size_t)(count + room) * size);
    return count ? memcpy(copy, items, (size_t)count * size) : copy;
}

#define OWN(list)                                                                                  \
    ((list).items = copy_items(arena, (list).items, (list).count, room, sizeof *(list).items),     \
     (list).capacity = (list).count + room)

// Gives each list that a move can change its own items.
static void unshare(Arena *arena, Snapshot *snapshot, int room) {
    Plot *plot = &snapshot->plot;
    Holdings *holdings = &snapshot->holdings;
    Texts *sets[] = {&plot->flags,      &plot->received, &plot->unlocked, &plot->departures,
                     &plot->struck_off, &plot->scenes,   &plot->summoned, &holdings->passengers};
    Tallies *tallies[] = {&plot->counts, &plot->standing, &plot->posted, &holdings->items,
                          &holdings->spares};
    for (int i = 0; i < COUNT_OF(sets); i++) OWN(*sets[i]);
    for (int i = 0; i < COUNT_OF(tallies); i++) OWN(*tallies[i]);
    OWN(plot->missions);
    OWN(holdings->loans);
    OWN(holdings->ships);
    OWN(snapshot->bulletins);
    EACH (Ship, ship, holdings->ships) {
        OWN(ship->fittings);
        OWN(ship->hold);
    }
    holdings->receipts.count = 0;
}

Snapshot rehearsal_snapshot(Rehearsal *rehearsal, Arena *arena) {
    const World *world = rehearsal->world;
    Snapshot snapshot = {
        rehearsal->standing, world->plot,
        world->holdings,     {world->commerce.bulletins.items, world->commerce.bulletins.count},
        .day = world->day,   .jobs_done = world->career.jobs_done};
    unshare(arena, &snapshot, 0);
    EACH (const Counter, counter, rehearsal->stalls)
        *LIST_PUSH(arena, snapshot.sold) = counter->stall->sold;
    return snapshot;
}

void rehearsal_restore(Rehearsal *rehearsal, const Snapshot *snapshot) {
    World *world = rehearsal->world;
    Snapshot copy = *snapshot;
    arena_reset(&rehearsal->scratch);
    unshare(&rehearsal->scratch, &copy, SPARE_ROOM);
    world->plot = copy.plot;
    world->holdings = copy.holdings;
    world->commerce.bulletins.items = copy.bulletins.items;
    world->commerce.bulletins.count = copy.bulletins.count;
    world->commerce.bulletins.capacity = copy.bulletins.capacity;
    world->day = copy.day;
    world->career.jobs_done = copy.jobs_done;
    world->inbox.queue.count = world->events.count = 0;
    for (int i = 0; i < rehearsal->stalls.count; i++) {
        rehearsal->stalls.items[i].stall->sold = copy.sold.items[i];
        rehearsal->stalls.items[i].stall->stock = rehearsal->stocks.items[i];
    }
    rehearsal->standing = copy.standing;
    rehearsal_put(rehearsal, copy.standing.spot);
}

static void take_stock(Rehearsal *rehearsal) {
    const Model *model = rehearsal->model;
    Arena *arena = &rehearsal->arena;
    EACH (const PartyPointer, each, model->parties) {
        const Party *party = *each;
        if (party->scene) index_add(arena, &rehearsal->scenes, party->scene->id, party);
        if (party->person && party->person->shop.type && party->spot.site)
            *LIST_PUSH(arena, rehearsal->shops) = party;
    }
    EACH (const Var, var, model->vars) {
        if (var->kind != CONDITION_SOLD && var->kind != CONDITION_STOCK &&
            var->kind != CONDITION_PRICE)
            continue;
        const Counter counter = counter_at(rehearsal->world, var->id);
        *LIST_PUSH(arena, rehearsal->stalls) = counter;
        *LIST_PUSH(arena, rehearsal->stocks) = counter.stall->stock;
    }
}

// A conversation can be opened again, but a scene cannot, so it goes on from where it is.
static void resume(Rehearsal *rehearsal) {
    World *world = rehearsal->world;
    const Party *party = index_find(&rehearsal->scenes, world->talk.scene);
    if (party) {
        rehearsal->standing.party = party;
        rehearsal->standing.node = dialogue_node(party->dialogue, world->talk.node);
    }
    if (!world_is_in_port(world)) rehearsal->standing.spot = (Spot){world->system};
    world->talk = (Talk){0};
    world->flight.boarded = 0;
}

static void begin(World *world) {
    world->is_staging = false;
    plot_run_hook(world, world->system->on_enter);
    if (world->interior) plot_run_hook(world, world->interior->on_enter);
}

void rehearsal_open(Rehearsal *rehearsal, const Model *model, World *loaded) {
    World *world = loaded ? loaded : world_new(model->story, "Pilot", 1);
    *rehearsal = (Rehearsal){model, world, {{world->system, world->site, world->interior}}};
    rehearsal->reached = ARENA_ARRAY(&rehearsal->arena, bool, model->contents.count);
    take_stock(rehearsal);
    if (loaded)
        resume(rehearsal);
    else
        begin(world);
    bool *everything = ARENA_ARRAY(&rehearsal->arena, bool, model->rules.count);
    memset(everything, true, (size_t)model->rules.count);
    rehearsal_settle(rehearsal, (Stakes){everything});
    rehearsal->start = rehearsal_snapshot(rehearsal, &rehearsal->arena);
}

void rehearsal_close(Rehearsal *rehearsal) {
    world_free(rehearsal->world);
    arena_free(&rehearsal->arena);
    arena_free(&rehearsal->scratch);
}

bool rehearsal_is_over(const Rehearsal *rehearsal) {
    return !rehearsal->standing.node && flag_is_set(rehearsal->world, "story_over");
}

void rehearsal_note(Rehearsal *rehearsal, Step step) {
    if (rehearsal->steps) *LIST_PUSH(&rehearsal->arena, *rehearsal->steps) = step;
}

bool literal_holds(const World *world, const Model *model, Literal literal) {
    return (var_value(world, &model->vars.items[literal.var]) >= literal.least) != literal.negated;
}

bool rule_needs_hold(const World *world, const Model *model, const Rule *rule) {
    EACH (const Literals, clause, rule->needs) {
        bool holds = false;
        EACH (const Literal, literal, *clause)
            holds = holds || literal_holds(world, model, *literal);
        if (!holds) return false;
    }
    return true;
}

// Whatever the rule says that it sets, it sets.
static void accomplish(Rehearsal *rehearsal, const Rule *rule) {
    World *world = rehearsal->world;
    EACH (const Write, write, rule->writes) {
        const Var *var = &rehearsal->model->vars.items[write->var];
        if (var->kind == CONDITION_FLAG) flag_set(world, var->id);
        if (var->kind == CONDITION_ITEM) ledger_add_item(ledger_of(world), var->id, 1);
        if (var->kind == VAR_GONE) texts_add(&world->arena, &world->plot.struck_off, var->id);
    }
}

static bool do_deed(Rehearsal *rehearsal, const Rule *rule) {
    World *world = rehearsal->world;
    const bool is_rich = rehearsal->standing.is_rich;
    if (!rule_needs_hold(world, rehearsal->model, rule)) return false;
    rehearsal_note(rehearsal, (Step){STEP_DEED, .rule = rule});
    switch (rule->kind) {
    case MOVE_SKIP: mission_end(world, rule->id, MISSION_ABANDONED); return true;
    case MOVE_WAIT:
        if (rule->id) news_start(world, rule->id);
        while (!rule->id && !literal_holds(world, rehearsal->model, rule->supply)) world->day++;
        return true;
    case MOVE_SUPPLY: return rehearsal_conjure(rehearsal, rule->supply);
    case MOVE_PROVOKE: standing_set(world, rule->id, rule->amount); return rehearsal->roams;
    case MOVE_WORK:
        world->career.jobs_done = (int)whole_max(world->career.jobs_done, rule->amount);
        return is_rich && rehearsal_seller(rehearsal, SHOP_MISSION_BOARD, NULL);
    case MOVE_FEAT:
    case MOVE_FIGHT:
        accomplish(rehearsal, rule);
        return rule->kind == MOVE_FEAT || rehearsal->may_assume;
    default: return rehearsal_deal(rehearsal, rule);
    }
}

static bool act(Rehearsal *rehearsal, Stakes stakes, const Rule *rule) {
    if (rule->kind == MOVE_GO || rule->kind == MOVE_PASS_THROUGH)
        return rehearsal_go(rehearsal, stakes, rule);
    if (rule->kind <= MOVE_AUTO || (rule->kind == MOVE_WAIT && stakes.is_timed) ||
        (rule->party && rule->party->scene))
        return false;
    const bool has_spot = rule_has_spot(rule);
    if (has_spot && !rehearsal_can_reach(rehearsal, rule->spot)) return false;
    rehearsal_supply_for(rehearsal, rule);
    if (has_spot && !rehearsal_travel(rehearsal, stakes, rule->spot)) return false;
    if (rehearsal->standing.node || rehearsal_is_over(rehearsal)) return true;
    if (rule->kind != MOVE_TALK && rule->kind != MOVE_CHOOSE) {
        if (!do_deed(rehearsal, rule)) return false;
        rehearsal_settle(rehearsal, stakes);
        return true;
    }
    if (!party_is_there(rehearsal->world, rehearsal->model, rule->party)) return false;
    rehearsal_meet(rehearsal, rule);
    return rehearsal_reply(rehearsal, stakes, rule->kind == MOVE_CHOOSE ? rule : NULL);
}

bool rehearsal_move(Rehearsal *rehearsal, Stakes stakes, int number) {
    World *world = rehearsal->world;
    const Rule *rule = number == LEAVE ? NULL : &rehearsal->model->rules.items[number];
    if (!rehearsal->standing.node) {
        if (!rule || !act(rehearsal, stakes, rule)) return false;
    } else {
        if (rule && (rule->kind != MOVE_CHOOSE || rule->party != rehearsal->standing.party))
            return false;
        if (rule) rehearsal_supply_for(rehearsal, rule);
        if (!rehearsal_reply(rehearsal, stakes, rule)) return false;
    }
    if (rehearsal->roams && rehearsal_is_over(rehearsal) && plot_ending(world) &&
        plot_ending(world)->play_on) {
        flag_clear(world, "story_over");
        rehearsal_settle(rehearsal, stakes);
    }
    rehearsal_reckon(rehearsal);
    return true;
}
