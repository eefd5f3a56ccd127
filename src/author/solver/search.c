#include "author/solver/search.h"

#include <stdio.h>

#include "author/solver/stubborn.h"
#include "platform/signals.h"
#include "platform/system.h"
#include "world/plot/plot.h"

// How many changes' worth a variable is followed beyond its tests and its start.
enum { USUAL_REACH = 3 };

enum { PROGRESS_INTERVAL = 500 }; // states

// Where a move led.
typedef struct {
    int move;
    uint64_t key;
    SearchState state;
} Successor;

static uint64_t key_now(Search *search) {
    Simulation *simulation = search->simulation;
    if (simulation_is_over(simulation)) {
        const Ending *ending = plot_ending(simulation->world);
        search->there.is_hopeless = false;
        return hash_text(1, ending ? ending->id : "");
    }
    lookahead_assess(&search->there, simulation);
    return search->there.key;
}

static bool dives(const Search *search) {
    return search->content != NO_CONTENT || search->until;
}

static bool has_found(const Search *search) {
    if (search->until) return search->way.count > 0;
    return search->content != NO_CONTENT && search->simulation->reached[search->content];
}

// A state that is already known needs no snapshot.
static Successor arrive(Search *search, int parent, int move) {
    Simulation *simulation = search->simulation;
    Successor next = {move,
                      key_now(search),
                      {parent, move, .is_over = simulation_is_over(simulation),
                       .is_hopeless = search->there.is_hopeless}};
    const bool is_leaf = next.state.is_over || next.state.is_hopeless,
               is_new = !hash_set_find(&search->known, next.key);
    if (next.state.is_over) next.state.ending = plot_ending(simulation->world);
    if (is_new && !is_leaf) {
        const Snapshot snapshot = simulation_snapshot(simulation, &next.state.arena);
        next.state.snapshot = arena_copy(&next.state.arena, &snapshot, sizeof snapshot);
    }
    if (search->heard && (is_new || is_leaf) && !simulation->position.is_before_start)
        simulation_look_around(
            simulation, (Relevance){.is_timed = search->here.is_timed || search->there.is_timed},
            search->heard);
    return next;
}

static int admit(Search *search, Successor *next) {
    const int index = hash_set_add(&search->known, next->key, search->states.count + 1) - 1;
    if (index < search->states.count) {
        arena_free(&next->state.arena);
        return index;
    }
    next->state.is_whole = !next->state.snapshot;
    *LIST_PUSH(&search->arena, search->states) = next->state;
    if (next->state.snapshot) *LIST_PUSH(&search->arena, search->waiting) = index;
    return index;
}

static bool is_worth_trying(const Search *search, const Snapshot *from, const Rule *rule) {
    const SimulationCursor *at = &from->position;
    if (rule->kind == MOVE_ROLL || at->is_before_start) return rule->kind == MOVE_BEGIN;
    if (at->node) return rule->kind == MOVE_CHOOSE && rule->talker == at->talker;
    if (rule->kind <= MOVE_AUTO || (rule->talker && rule->talker->scene)) return false;
    if (search->here.is_timed && rule->talker && rule->spot.site != at->spot.site) return false;
    EACH (const Literals, clause, rule->needs)
        if (lookahead_rules_out(&search->here, *clause)) return false;
    return true;
}

struct Expansion {
    Search *search;
    int index;
    const Snapshot *from;
    MoveOutcome *outcomes;      // by rule, after one for LEAVE
    VarWrites *changes;         // the same
    const char **awaited_rolls; // the same: one that the move went by, and that has not been made
    LIST(Successor) successors;
};

// One that has gone far from its tests and could still come back, and so makes states without end;
// or -1.
static int find_runaway(const Search *search) {
    EACH (const int, index, search->cone->vars) {
        const Var *var = &search->simulation->model->vars.items[*index];
        const VarForecast *was = &search->here.vars[*index], *now = &search->there.vars[*index];
        const VarPrecision *precision = &search->here.precisions[*index];
        if (!now->is_open || now->is_free || var->kind == CONDITION_STANDING) continue;
        const int64_t reach =
            USUAL_REACH * whole_max(1, search->stretch) * whole_max(var->rises, var->falls);
        const int64_t start = search->start_values[*index];
        const bool runs_up = now->value > was->value && now->can_step_down &&
                             precision->above.repeats &&
                             now->value > whole_max(var->highest, start) + reach;
        const bool runs_down = now->value < was->value && now->can_step_up &&
                               precision->below.repeats &&
                               now->value < whole_min(var->lowest, start) - reach;
        if (runs_up || runs_down) return *index;
    }
    return -1;
}

static void note_runaway(Search *search, int var) {
    EACH (const int, noted, search->runaways)
        if (*noted == var) return;
    *LIST_PUSH(&search->arena, search->runaways) = var;
}

static VarWrites changes_seen(Search *search) {
    VarWrites changes = {0};
    EACH (const int, var, search->cone->vars) {
        const VarForecast *was = &search->here.vars[*var], *now = &search->there.vars[*var];
        if (was->is_open && !was->is_free && now->value != was->value)
            *LIST_PUSH(&search->scratch, changes) = (VarWrite){*var, now->value - was->value};
    }
    return changes;
}

// Of the rolls that the last move went by: one that has not been made and can bear on a goal.
static const char *awaited_roll(const Search *search) {
    EACH (const Text, name, search->simulation->rolls.unfixed) {
        const int var = model_find_var(search->simulation->model, CONDITION_CHANCE, *name, 0);
        if (var >= 0 && search->here.vars[var].is_open) return *name;
    }
    return NULL;
}

// The move has just been made.
static MoveOutcome follow_move(Expansion *expansion, int move) {
    Search *search = expansion->search;
    Simulation *simulation = search->simulation;
    Successor next = arrive(search, expansion->index, move);
    int runaway = -1;
    if (!next.state.is_over && !next.state.is_hopeless) {
        search->must_restart |= lookahead_learn(&search->here, &search->there);
        runaway = find_runaway(search);
    }
    if (search->until && literal_holds(simulation->world, simulation->model, *search->until))
        search->way = search_path(&search->arena, search, expansion->index, move);
    if (has_found(search) && search->found && !next.state.is_over)
        *search->found = simulation_snapshot(simulation, search->found_arena);
    if (runaway >= 0) note_runaway(search, runaway);
    if (runaway >= 0 || next.key == search->here.key) {
        arena_free(&next.state.arena);
        return OUTCOME_IDLE;
    }
    if (!next.state.is_over) expansion->changes[move + 1] = changes_seen(search);
    *LIST_PUSH(&search->scratch, expansion->successors) = next;
    return next.state.is_over ? OUTCOME_ENDS : OUTCOME_MOVES_ON;
}

static MoveOutcome play_move(Expansion *expansion, int move) {
    Search *search = expansion->search;
    Simulation *simulation = search->simulation;
    if (has_found(search) ||
        (move != LEAVE &&
         !is_worth_trying(search, expansion->from, &simulation->model->rules.items[move])))
        return OUTCOME_REFUSED;
    simulation_restore(simulation, expansion->from);
    const bool is_made = simulation_move(simulation, lookahead_relevance(&search->here), move);
    expansion->awaited_rolls[move + 1] = awaited_roll(search);
    if (expansion->awaited_rolls[move + 1]) return OUTCOME_MOVES_ON;
    return is_made ? follow_move(expansion, move) : OUTCOME_REFUSED;
}

MoveOutcome expansion_try(Expansion *expansion, int rule) {
    MoveOutcome *outcome = &expansion->outcomes[rule + 1];
    if (!*outcome) *outcome = play_move(expansion, rule);
    return *outcome;
}

VarWrites expansion_changes(const Expansion *expansion, int rule) {
    return expansion->changes[rule + 1];
}

// What is only to be seen is never played, so nothing else would ask for its rolls.
static const char *roll_for_content(const Search *search) {
    const Model *model = search->simulation->model;
    for (int i = 0; search->content != NO_CONTENT && i < search->goals.count; i++)
        EACH (const Literal, literal, model->rules.items[search->goals.items[i]].reads)
            if (search->here.vars[literal->var].is_unrolled)
                return model->vars.items[literal->var].id;
    return NULL;
}

static const char *roll_awaited_by(const Expansion *expansion, const bool *chosen) {
    for (int move = LEAVE; move < expansion->search->simulation->model->rules.count; move++)
        if (expansion->awaited_rolls[move + 1] && (!chosen || chosen[move]))
            return expansion->awaited_rolls[move + 1];
    return roll_for_content(expansion->search);
}

// A roll comes to the same whenever it is made, so its ways of falling stand for all other moves.
static void roll_instead(Expansion *expansion, const char *roll) {
    Search *search = expansion->search;
    const Model *model = search->simulation->model;
    EACH (Successor, next, expansion->successors) arena_free(&next->state.arena);
    expansion->successors.count = 0;
    EACH (const VarUse, writer,
          model->vars.items[model_find_var(model, CONDITION_CHANCE, roll, 0)].writers) {
        if (model->rules.items[writer->rule].kind != MOVE_ROLL) continue;
        simulation_restore(search->simulation, expansion->from);
        simulation_move(search->simulation, lookahead_relevance(&search->here), writer->rule);
        follow_move(expansion, writer->rule);
    }
}

static void expand(Search *search, int index, bool wholly) {
    Simulation *simulation = search->simulation;
    arena_reset(&search->scratch);
    Expansion expansion = {
        search,
        index,
        search->states.items[index].snapshot,
        ARENA_ARRAY(&search->scratch, MoveOutcome, simulation->model->rules.count + 1),
        ARENA_ARRAY(&search->scratch, VarWrites, simulation->model->rules.count + 1),
        ARENA_ARRAY(&search->scratch, Text, simulation->model->rules.count + 1)};
    simulation_restore(simulation, expansion.from);
    lookahead_assess(&search->here, simulation);
    const bool *chosen = NULL;
    if (expansion.from->position.node) expansion_try(&expansion, LEAVE);
    if (expansion.from->position.is_before_start) {
        expansion_try(&expansion, simulation->model->beginning);
    } else if (wholly || search->here.is_timed || search->here.minds_place ||
               expansion.from->position.node) {
        EACH (const int, rule, search->here.mattering) expansion_try(&expansion, *rule);
    } else {
        chosen = (dives(search) ? stubborn_toward_goals
                                : stubborn_smallest)(&search->scratch, &search->here, &expansion);
    }
    const char *roll = roll_awaited_by(&expansion, chosen);
    if (roll) {
        roll_instead(&expansion, roll);
        chosen = NULL;
    }
    bool is_whole = true;
    EACH (Successor, next, expansion.successors) {
        if (!chosen || chosen[next->move] || next->state.is_over) {
            const SearchEdge edge = {index, admit(search, next), next->move};
            *LIST_PUSH(&search->arena, search->edges) = edge;
        } else {
            is_whole = false;
            arena_free(&next->state.arena);
        }
    }
    SearchState *state = &search->states.items[index];
    state->is_whole = is_whole;
    state->is_forced =
        roll || expansion.from->position.node || expansion.from->position.is_before_start;
    if (is_whole) arena_free(&state->arena);
}

// Spreads a mark backward along the edges.
typedef struct {
    int *first, *next; // chains of the edges into each state, ending in -1
    bool *is_marked;
    int *stack;
} Backward;

static Backward backward_of(Search *search) {
    Arena *scratch = &search->scratch;
    const int count = search->states.count;
    arena_reset(scratch);
    const Backward back = {ARENA_ARRAY(scratch, int, count),
                           ARENA_ARRAY(scratch, int, search->edges.count),
                           ARENA_ARRAY(scratch, bool, count), ARENA_ARRAY(scratch, int, count)};
    for (int i = 0; i < count; i++) back.first[i] = -1;
    for (int i = 0; i < search->edges.count; i++) {
        back.next[i] = back.first[search->edges.items[i].to];
        back.first[search->edges.items[i].to] = i;
    }
    return back;
}

static void mark_backward(const Search *search, const Backward *back, int state) {
    int stacked = 0;
    if (!back->is_marked[state]) back->stack[stacked++] = state;
    back->is_marked[state] = true;
    while (stacked) {
        for (int edge = back->first[back->stack[--stacked]]; edge >= 0; edge = back->next[edge]) {
            const int from = search->edges.items[edge].from;
            if (!back->is_marked[from]) back->stack[stacked++] = from;
            back->is_marked[from] = true;
        }
    }
}

// Stubborn sets alone could put a move off for ever. They cannot if every state leads to one that
// was searched wholly, so this does that for those that do not. Returns whether there were any.
static bool ground(Search *search) {
    const Backward back = backward_of(search);
    Indices adrift = {0};
    for (int i = 0; i < search->states.count; i++)
        if (search->states.items[i].is_whole && !search->states.items[i].is_forced &&
            !search->states.items[i].is_over && !search->states.items[i].is_hopeless)
            mark_backward(search, &back, i);
    for (int i = search->states.count - 1; i >= 0; i--) {
        if (back.is_marked[i] || search->states.items[i].is_whole) continue;
        *LIST_PUSH(&search->arena, adrift) = i;
        mark_backward(search, &back, i);
    }
    EACH (const int, state, adrift) expand(search, *state, true);
    return adrift.count > 0;
}

static void start(Search *search) {
    simulation_restore(search->simulation,
                       search->from ? search->from : &search->simulation->start);
    simulation_update_wealth(search->simulation);
}

static void forget_states(Search *search) {
    EACH (SearchState, state, search->states) arena_free(&state->arena);
    hash_set_free(&search->known);
    search->known = (HashSet){0};
    search->states.count = search->edges.count = search->waiting.count = 0;
    search->runaways.count = 0;
    search->must_restart = false;
}

// It is wiped by the next, and by an empty one.
static void show_progress(int states) {
    if (!system_has_terminal()) return;
    if (states)
        fprintf(stderr, "\rsearching: %d states", states);
    else
        fputs("\r\033[K", stderr);
    fflush(stderr);
}

// False when it stopped short.
static bool explore(Search *search) {
    start(search);
    EACH (const int, var, search->cone->vars)
        search->start_values[*var] =
            var_value(search->simulation->world, &search->simulation->model->vars.items[*var]);
    Successor first = arrive(search, -1, NO_MOVE);
    admit(search, &first);
    int served = 0;
    do {
        while (served < search->waiting.count) {
            if (search->states.count > search->bound || has_found(search) || search->must_restart ||
                signals_ask_to_stop())
                return false;
            const int state = dives(search) ? search->waiting.items[--search->waiting.count]
                                            : search->waiting.items[served++];
            expand(search, state, false);
            if (++search->expanded % PROGRESS_INTERVAL == 0) show_progress(search->states.count);
        }
    } while (!dives(search) && ground(search));
    return !search->must_restart;
}

void search_run(Search *search) {
    const Model *model = search->simulation->model;
    VarPrecision *precisions = ARENA_ARRAY(&search->arena, VarPrecision, model->vars.count);
    search->start_values = ARENA_ARRAY(&search->arena, int64_t, model->vars.count);
    const InfluenceCone cone =
        cone_of(&search->arena, model, search->goals, search->skips_gated_ships);
    search->cone = arena_copy(&search->arena, &cone, sizeof cone);
    search->here = lookahead_new(&search->arena, search->cone, precisions);
    search->there = lookahead_new(&search->arena, search->cone, precisions);
    search->here.minds_deadlines = search->there.minds_deadlines = !dives(search);
    bool is_finished = explore(search);
    while (search->must_restart && !has_found(search)) {
        forget_states(search);
        is_finished = explore(search);
    }
    if (search->expanded >= PROGRESS_INTERVAL) show_progress(0);
    search->is_complete = is_finished;
    if (!search->is_complete) return;
    const Backward back = backward_of(search);
    for (int i = 0; i < search->states.count; i++)
        if (search->states.items[i].is_over) mark_backward(search, &back, i);
    for (int i = 0; i < search->states.count; i++)
        search->states.items[i].can_end = back.is_marked[i];
}

void search_free(Search *search) {
    forget_states(search);
    arena_free(&search->arena);
    arena_free(&search->scratch);
}

Indices search_path(Arena *arena, const Search *search, int state, int last) {
    Indices moves = {0};
    if (last != NO_MOVE) *LIST_PUSH(arena, moves) = last;
    for (; state > 0; state = search->states.items[state].parent)
        *LIST_INSERT(arena, moves, 0) = search->states.items[state].move;
    return moves;
}

static bool play(Search *search, const int *moves, int count) {
    for (int i = 0; i < count; i++) {
        if (simulation_is_over(search->simulation)) return false;
        lookahead_assess(&search->here, search->simulation);
        if (!simulation_move(search->simulation, lookahead_relevance(&search->here), moves[i]) ||
            awaited_roll(search))
            return false;
    }
    return true;
}

bool search_replay(Search *search, Indices moves) {
    start(search);
    return play(search, moves.items, moves.count);
}

static bool is_dead_end(Search *search) {
    const int known = hash_set_find(&search->known, key_now(search));
    return search->there.is_hopeless || (known && !search->states.items[known - 1].can_end);
}

// From the state before the move that is left out.
static bool ends_alike(Search *search, const int *rest, int count, const Ending *ending) {
    if (ending)
        return play(search, rest, count) && simulation_is_over(search->simulation) &&
               plot_ending(search->simulation->world) == ending;
    return count && play(search, rest, count - 1) && !is_dead_end(search) &&
           play(search, rest + count - 1, 1) && is_dead_end(search);
}

void search_shorten(Search *search, Indices *moves, const Ending *ending) {
    Arena arena = {0};
    Snapshot *before = ARENA_ARRAY(&arena, Snapshot, moves->count);
    start(search);
    for (int i = 0; i < moves->count; i++) {
        before[i] = simulation_snapshot(search->simulation, &arena);
        play(search, &moves->items[i], 1);
    }
    for (int i = moves->count - 1; i >= 0; i--) {
        simulation_restore(search->simulation, &before[i]);
        if (ends_alike(search, &moves->items[i + 1], moves->count - i - 1, ending))
            LIST_REMOVE(*moves, &moves->items[i]);
    }
    arena_free(&arena);
}
