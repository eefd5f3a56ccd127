// Which of an author's content a simulation has come upon, or could with a word.
#include "author/solver/simulation.h"
#include "world/plot/effects.h"
#include "world/plot/plot.h"
#include "world/plot/talk.h"
#include "world/state/gates.h"
#include "world/state/progress.h"

enum { DEEPEST = 24 }; // replies that change something, in one conversation

void simulation_mark(Simulation *simulation, int content) {
    if (content != NO_CONTENT) simulation->reached[content] = true;
}

static bool is_unreached(const Simulation *simulation, int rule) {
    const int content = simulation->model->rules.items[rule].content;
    return content != NO_CONTENT && !simulation->reached[content];
}

static void mark_rule(Simulation *simulation, int rule) {
    simulation_mark(simulation, simulation->model->rules.items[rule].content);
}

static bool has_passed(const World *world, const Var *stage) {
    const Mission *mission = story_mission(world->story, stage->id);
    EACH (const Progress, progress, world->plot.missions)
        if (progress->id == mission->id)
            return mission_stage(mission, progress) >= &mission->stages.items[stage->amount];
    return false;
}

// The rules that come before the first party's are the plot's own.
static void mark_plot(Simulation *simulation) {
    const Model *model = simulation->model;
    const World *world = simulation->world;
    for (int i = 0; i < model->rules.count && !model->rules.items[i].talker; i++) {
        const Rule *rule = &model->rules.items[i];
        if (!is_unreached(simulation, i) || rule->kind > MOVE_AUTO) continue;
        const Var *first = &model->vars.items[rule->needs.items[0].items[0].var];
        const bool has_come = first->kind == VAR_STAGE      ? has_passed(world, first)
                              : first->kind == VAR_RECEIVED ? var_value(world, first) > 0
                                                            : rule_needs_hold(world, model, rule);
        if (has_come) mark_rule(simulation, i);
    }
}

typedef struct {
    Simulation *simulation;
    const Talker *talker;
    HashSet *seen;
} Hearing;

static bool has_more(const Simulation *simulation, const Talker *talker) {
    for (int i = talker->meeting; i < talker->end; i++)
        if (is_unreached(simulation, i)) return true;
    return false;
}

// Of all that the conversation could turn on.
static uint64_t circumstances(const Simulation *simulation, const Talker *talker) {
    const Model *model = simulation->model;
    uint64_t hash = hash_number((uint64_t)talker->meeting, simulation->position.is_rich);
    EACH (const Literal, literal, talker->tests)
        hash = hash_number(hash, literal_holds(simulation->world, model, *literal));
    return hash;
}

// A line that is said once, or in a shuffle, lets the next be heard too.
static void hear_speeches(Hearing hearing, const Node *node, Speeches speeches) {
    const World *world = hearing.simulation->world;
    EACH (const Speech, speech, speeches) {
        if (!gate_is_open(world, &speech->gate)) continue;
        EACH (const Line, line, speech->lines) {
            if (!gate_is_open(world, &line->gate)) continue;
            mark_rule(hearing.simulation, talker_line_rule(hearing.talker, node, line));
            if (!line->once && !speech->shuffle) break;
        }
    }
}

static void hear(Hearing hearing, const Node *node, int depth);

static void try_reply(Hearing hearing, const Rule *reply, int depth) {
    Simulation *simulation = hearing.simulation;
    const Node *next = dialogue_node(hearing.talker->dialogue, reply->option->next);
    if (!reply->effects.count) {
        hear_speeches(hearing, reply->node, reply->option->answer);
        if (next) hear(hearing, next, depth);
        return;
    }
    Arena arena = {0};
    const Snapshot before = simulation_snapshot(simulation, &arena);
    simulation_supply_for(simulation, reply);
    if (depth < DEEPEST && reply_is_open(simulation->world, reply)) {
        effects_run(simulation->world, reply->effects);
        plot_advance(simulation->world);
        mark_plot(simulation);
        hear_speeches(hearing, reply->node, reply->option->answer);
        if (next) hear(hearing, next, depth + 1);
    }
    simulation_restore(simulation, &before);
    arena_free(&arena);
}

static void hear(Hearing hearing, const Node *node, int depth) {
    Simulation *simulation = hearing.simulation;
    const Talker *talker = hearing.talker;
    const uint64_t key =
        hash_number(circumstances(simulation, talker), (uint64_t)talker_node_rule(talker, node));
    if (hash_set_find(hearing.seen, key)) return;
    hash_set_add(hearing.seen, key, 1);
    mark_rule(simulation, talker_node_rule(talker, node));
    hear_speeches(hearing, node, node->speeches);
    EACH (const Option, option, node->options) {
        const int rule = talker_option_rule(talker, node, option);
        if (!gate_is_open(simulation->world, &option->gate)) continue;
        mark_rule(simulation, rule);
        try_reply(hearing, &simulation->model->rules.items[rule], depth);
    }
}

static void call_on(Hearing hearing) {
    Simulation *simulation = hearing.simulation;
    const Talker *talker = hearing.talker;
    if (!talker_is_there(simulation->world, simulation->model, talker)) return;
    mark_rule(simulation, talker->meeting);
    const Node *opening =
        dialogue_node(talker->dialogue, talk_opening(simulation->world, talker->dialogue));
    if (!opening->effects.count) {
        hear(hearing, opening, 0);
        return;
    }
    Arena arena = {0};
    const Snapshot before = simulation_snapshot(simulation, &arena);
    talk_open_at(simulation->world, opening);
    plot_advance(simulation->world);
    hear(hearing, opening, 0);
    simulation_restore(simulation, &before);
    arena_free(&arena);
}

// A rich pilot can also call with whatever it takes to hear something new.
static void call_with_supplies(Hearing hearing) {
    Simulation *simulation = hearing.simulation;
    const Model *model = simulation->model;
    for (int i = hearing.talker->meeting; i < hearing.talker->end; i++) {
        if (!is_unreached(simulation, i)) continue;
        bool is_supplied = false;
        EACH (const Literal, literal, model->rules.items[i].reads)
            is_supplied |= var_is_supply(&model->vars.items[literal->var]);
        if (!is_supplied) continue;
        Arena arena = {0};
        const Snapshot before = simulation_snapshot(simulation, &arena);
        simulation_supply_for(simulation, &model->rules.items[i]);
        if (simulation->position.node)
            hear(hearing, simulation->position.node, 0);
        else
            call_on(hearing);
        simulation_restore(simulation, &before);
        arena_free(&arena);
    }
}

void simulation_look_around(Simulation *simulation, Relevance relevance, HashSet *seen) {
    const SimulationCursor here = simulation->position;
    mark_plot(simulation);
    simulation_mark(simulation, model_find_content(simulation->model, here.spot.system));
    if (here.spot.interior)
        simulation_mark(simulation, model_find_content(simulation->model, here.spot.interior));
    if (here.node) {
        mark_rule(simulation, here.talker->meeting);
        hear((Hearing){simulation, here.talker, seen}, here.node, 0);
        if (here.is_rich) call_with_supplies((Hearing){simulation, here.talker, seen});
    }
    EACH (const TalkerPointer, each, simulation->model->talkers) {
        const Talker *talker = *each;
        const bool is_near = talker->spot.site == here.spot.site &&
                             (!talker->spot.system || talker->spot.system == here.spot.system);
        if (here.node || simulation_is_over(simulation)) return;
        if (talker->scene || (relevance.is_timed && !is_near) || !has_more(simulation, talker) ||
            !simulation_can_reach(simulation, talker->spot))
            continue;
        const Hearing hearing = {simulation, talker, seen};
        simulation_put(simulation, talker->spot);
        call_on(hearing);
        if (here.is_rich) call_with_supplies(hearing);
        simulation_put(simulation, here.spot);
    }
}
