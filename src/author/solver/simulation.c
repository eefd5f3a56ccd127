#include "author/solver/simulation.h"

#include <string.h>

#include "world/new_game.h"
#include "world/plot/discoveries.h"
#include "world/plot/missions.h"
#include "world/plot/plot.h"
#include "world/state/dice.h"
#include "world/state/flags.h"
#include "world/state/standing.h"
#include "world/trade/fleet.h"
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
    Tallies *tallies[] = {&plot->counts,  &plot->standing,  &plot->posted,    &plot->fixed_rolls,
                          &plot->rerolls, &holdings->items, &holdings->spares};
    for (int i = 0; i < COUNT_OF(sets); i++) OWN(*sets[i]);
    for (int i = 0; i < COUNT_OF(tallies); i++) OWN(*tallies[i]);
    OWN(plot->missions);
    OWN(plot->whereabouts);
    OWN(holdings->loans);
    OWN(holdings->ships);
    OWN(snapshot->bulletins);
    EACH (Ship, ship, holdings->ships) {
        OWN(ship->fittings);
        OWN(ship->hold);
    }
    holdings->receipts.count = 0;
}

Snapshot simulation_snapshot(Simulation *simulation, Arena *arena) {
    const World *world = simulation->world;
    Snapshot snapshot = {
        simulation->position, world->plot,
        world->holdings,      {world->commerce.bulletins.items, world->commerce.bulletins.count},
        .day = world->day,    .jobs_done = world->career.jobs_done};
    unshare(arena, &snapshot, 0);
    EACH (const MarketGood, good, simulation->stalls)
        *LIST_PUSH(arena, snapshot.sold) = good->stall->sold;
    return snapshot;
}

void simulation_restore(Simulation *simulation, const Snapshot *snapshot) {
    World *world = simulation->world;
    Snapshot copy = *snapshot;
    arena_reset(&simulation->scratch);
    unshare(&simulation->scratch, &copy, SPARE_ROOM);
    world->plot = copy.plot;
    world->holdings = copy.holdings;
    world->commerce.bulletins.items = copy.bulletins.items;
    world->commerce.bulletins.count = copy.bulletins.count;
    world->commerce.bulletins.capacity = copy.bulletins.capacity;
    world->day = copy.day;
    world->career.jobs_done = copy.jobs_done;
    world->inbox.queue.count = world->events.count = 0;
    for (int i = 0; i < simulation->stalls.count; i++) {
        simulation->stalls.items[i].stall->sold = copy.sold.items[i];
        simulation->stalls.items[i].stall->stock = simulation->stocks.items[i];
    }
    simulation->position = copy.position;
    simulation_put(simulation, copy.position.spot);
}

static void take_stock(Simulation *simulation) {
    const Model *model = simulation->model;
    Arena *arena = &simulation->arena;
    EACH (const TalkerPointer, each, model->talkers) {
        const Talker *talker = *each;
        if (talker->scene) index_add(arena, &simulation->scenes, talker->scene->id, talker);
        if (talker->person && talker->person->shop.type && talker->spot.site)
            *LIST_PUSH(arena, simulation->shops) = talker;
    }
    for (int i = 0; i < model->rules.count; i++)
        if (model->rules.items[i].kind == MOVE_WAIT && !model->rules.items[i].id)
            *LIST_PUSH(arena, simulation->countdowns) = i;
    EACH (const Var, var, model->vars) {
        if (var->kind != CONDITION_SOLD && var->kind != CONDITION_STOCK &&
            var->kind != CONDITION_PRICE)
            continue;
        const MarketGood good = market_good_at(simulation->world, var->id);
        *LIST_PUSH(arena, simulation->stalls) = good;
        *LIST_PUSH(arena, simulation->stocks) = good.stall->stock;
    }
}

// A conversation can be opened again, but a scene cannot, so it goes on from where it is.
static void resume(Simulation *simulation) {
    World *world = simulation->world;
    const Talker *talker = index_find(&simulation->scenes, world->talk.scene);
    if (talker && !world->talk.is_closing) {
        simulation->position.talker = talker;
        simulation->position.node = dialogue_node(talker->dialogue, world->talk.node);
    }
    if (!world_is_in_port(world)) simulation->position.spot = (Spot){world->system};
    world->talk = (Talk){0};
    world->flight.boarded = 0;
}

static void settle_wholly(Simulation *simulation) {
    const size_t count = (size_t)simulation->model->rules.count;
    bool *everything = memset(arena_alloc(&simulation->scratch, count), true, count);
    simulation_settle(simulation, (Relevance){everything});
}

static void begin(Simulation *simulation) {
    World *world = simulation->world;
    simulation->position.is_before_start = false;
    plot_run_hook(world, world->system->on_enter);
    if (world->interior) plot_run_hook(world, world->interior->on_enter);
    settle_wholly(simulation);
}

// A start that goes by a roll has to wait for it, and so is the first move.
static void open_new_game(Simulation *simulation) {
    simulation->world->is_staging = false;
    simulation->world->roll_watch = &simulation->rolls;
    simulation->position.is_before_start = true;
    const Snapshot before = simulation_snapshot(simulation, &simulation->arena);
    begin(simulation);
    if (simulation->rolls.unfixed.count) simulation_restore(simulation, &before);
}

void simulation_open(Simulation *simulation, const Model *model, World *loaded) {
    World *world = loaded ? loaded : world_new(model->story, "Pilot", 1);
    *simulation = (Simulation){model, world, {{world->system, world->site, world->interior}}};
    simulation->reached = ARENA_ARRAY(&simulation->arena, bool, model->contents.count);
    take_stock(simulation);
    if (loaded) {
        resume(simulation);
        settle_wholly(simulation);
    } else {
        open_new_game(simulation);
    }
    simulation->start = simulation_snapshot(simulation, &simulation->arena);
}

void simulation_close(Simulation *simulation) {
    world_free(simulation->world);
    arena_free(&simulation->arena);
    arena_free(&simulation->scratch);
    arena_free(&simulation->rolls.arena);
    hash_set_free(&simulation->flag_vars);
}

bool simulation_is_over(const Simulation *simulation) {
    return !simulation->position.node && game_flag_is_set(simulation->world, FLAG_STORY_OVER);
}

void simulation_note(Simulation *simulation, SolutionStep step) {
    if (simulation->steps) *LIST_PUSH(&simulation->arena, *simulation->steps) = step;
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
static void accomplish(Simulation *simulation, const Rule *rule) {
    World *world = simulation->world;
    EACH (const VarWrite, write, rule->writes) {
        const Var *var = &simulation->model->vars.items[write->var];
        if (var->kind == CONDITION_FLAG) flag_set(world, var->id);

        if (var->kind == CONDITION_ITEM) ledger_add_item(ledger_of(world), var->id, 1);
        if (var->kind == VAR_GONE) texts_add(&world->arena, &world->plot.struck_off, var->id);
    }
}

Command rule_fleet_command(const World *world, const Rule *rule) {
    const Holdings *holdings = &world->holdings;
    EACH (const Ship, ship, holdings->ships) {
        if (rule->kind == MOVE_DISMISS && text_equal(ship->captain, rule->id))
            return (Command){COMMAND_DISMISS, ship->id};
        if (rule->kind != MOVE_DISMISS && !ship->captain && ship != holdings_ship(holdings) &&
            text_equal(ship->type, rule->id))
            return (Command){rule->kind == MOVE_FLY ? COMMAND_FLY_SHIP : COMMAND_ESCORT, ship->id};
    }
    return (Command){.kind = COMMAND_DISMISS};
}

// It has to be within reach wherever it is dealt.
static bool discover(Simulation *simulation, const Rule *rule) {
    EACH (const Text, id, rule->discovery->systems)
        if (!simulation_can_reach(simulation, (Spot){story_system(simulation->model->story, *id)}))
            return false;
    simulation_mark(simulation, rule->content);
    discovery_reach(simulation->world, rule->discovery);
    return true;
}

static bool do_deed(Simulation *simulation, const Rule *rule) {
    World *world = simulation->world;
    const bool is_rich = simulation->position.is_rich;
    if (!rule_needs_hold(world, simulation->model, rule)) return false;
    simulation_note(simulation, (SolutionStep){STEP_DEED, .rule = rule});
    switch (rule->kind) {
    case MOVE_SKIP: mission_end(world, rule->id, MISSION_ABANDONED); return true;
    case MOVE_WAIT:
        if (rule->id) (rule->amount ? news_end : news_start)(world, rule->id);
        while (!rule->id && !literal_holds(world, simulation->model, rule->supply)) world->day++;
        return true;
    case MOVE_JETTISON:
        ledger_unload(ledger_of(world), rule->id,
                      whole_min(rule->amount, convoy_lot(&world->holdings, rule->id).count));
        game_flag_set_about(world, FLAG_JETTISONED, rule->id);
        return true;
    case MOVE_FLY:
    case MOVE_ESCORT:
    case MOVE_DISMISS: {
        const Command command = rule_fleet_command(world, rule);
        if (fleet_check(world, command).kind) return false;
        fleet_run(world, command);
        return true;
    }
    case MOVE_SUPPLY: return simulation_supply(simulation, rule->supply);
    case MOVE_PROVOKE: standing_set(world, rule->id, rule->amount); return simulation->roams;
    case MOVE_WORK:
        world->career.jobs_done = (int)whole_max(world->career.jobs_done, rule->amount);
        return is_rich && simulation_seller(simulation, SHOP_MISSION_BOARD, NULL);
    case MOVE_FEAT:
    case MOVE_FIGHT:
        if (rule->discovery) return discover(simulation, rule);
        accomplish(simulation, rule);
        return rule->kind == MOVE_FEAT || simulation->may_assume;
    default: return simulation_deal(simulation, rule);
    }
}

static bool act(Simulation *simulation, Relevance relevance, const Rule *rule) {
    if (rule->kind == MOVE_GO || rule->kind == MOVE_PASS_THROUGH) {
        if (rule->is_errand) simulation_supply_for(simulation, rule);
        return simulation_go(simulation, relevance, rule);
    }

    if (rule->kind <= MOVE_AUTO || (rule->kind == MOVE_WAIT && relevance.is_timed) ||
        (rule->talker &&
         (rule->talker->scene || (rule->kind == MOVE_CHOOSE && rule->talker->acts_on_opening))))
        return false;
    const bool has_spot = rule_has_spot(rule);
    if (has_spot && !simulation_can_reach(simulation, rule->spot)) return false;
    const bool was_set = rule->kind == MOVE_FEAT && flag_is_set(simulation->world, rule->id);
    simulation_supply_for(simulation, rule);
    if (has_spot && !simulation_travel(simulation, relevance, rule->spot)) return false;
    if ((rule->kind == MOVE_FLY || rule->kind == MOVE_ESCORT) &&
        !simulation_dock(simulation, relevance))
        return false;
    const bool has_come =
        rule->kind == MOVE_FEAT && !was_set && flag_is_set(simulation->world, rule->id);
    if (simulation->position.node || simulation->was_stopped || simulation_is_over(simulation) ||
        has_come)
        return true;
    if (rule->kind != MOVE_TALK && rule->kind != MOVE_CHOOSE) {
        if (!do_deed(simulation, rule)) return false;
        simulation_settle(simulation, relevance);
        return true;
    }
    if (!rule->talker || !talker_is_there(simulation->world, simulation->model, rule->talker))
        return false;
    simulation_meet(simulation, rule);
    if (rule->talker->acts_on_opening && simulation->position.node) return true;
    return simulation_reply(simulation, relevance, rule->kind == MOVE_CHOOSE ? rule : NULL);
}

bool simulation_move(Simulation *simulation, Relevance relevance, int number) {
    World *world = simulation->world;
    const Rule *rule = number == LEAVE ? NULL : &simulation->model->rules.items[number];
    simulation->rolls.unfixed.count = 0;
    simulation->was_stopped = false;
    simulation->route_map.story = NULL; // so that any roll on a lane is read again
    if (rule && rule->kind == MOVE_ROLL) {
        simulation_note(simulation, (SolutionStep){STEP_ROLL, .rule = rule});
        dice_fix(world, rule->id, (int)rule->amount);
        return true;
    }
    if (simulation->position.is_before_start != (number == simulation->model->beginning))
        return false;
    if (simulation->position.is_before_start) {

        begin(simulation);
    } else if (!simulation->position.node) {
        if (!rule || !act(simulation, relevance, rule)) return false;
    } else {
        if (rule && (rule->kind != MOVE_CHOOSE || rule->talker != simulation->position.talker))
            return false;
        if (rule) simulation_supply_for(simulation, rule);
        if (!simulation_reply(simulation, relevance, rule)) return false;
    }
    if (simulation->roams && simulation_is_over(simulation) && plot_ending(world) &&
        plot_ending(world)->play_on) {
        game_flag_clear(world, FLAG_STORY_OVER);
        simulation_settle(simulation, relevance);
    }
    simulation_update_wealth(simulation);
    return true;
}

bool simulation_has_rolled(const Simulation *simulation, const Var *roll) {
    return !simulation->world->roll_watch || dice_is_fixed(simulation->world, roll->id);
}
