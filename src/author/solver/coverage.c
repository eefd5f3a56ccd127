// Which of an author's content a rehearsal has come upon, or could with a word.
#include "author/solver/rehearsal.h"
#include "world/plot/effects.h"
#include "world/plot/flags.h"
#include "world/plot/missions.h"
#include "world/plot/plot.h"
#include "world/plot/talk.h"

enum { DEEPEST = 24 }; // replies that change something, in one conversation

void rehearsal_mark(Rehearsal *rehearsal, int content) {
    if (content != NO_CONTENT) rehearsal->reached[content] = true;
}

static bool is_unreached(const Rehearsal *rehearsal, int rule) {
    const int content = rehearsal->model->rules.items[rule].content;
    return content != NO_CONTENT && !rehearsal->reached[content];
}

static void mark_rule(Rehearsal *rehearsal, int rule) {
    rehearsal_mark(rehearsal, rehearsal->model->rules.items[rule].content);
}

static bool has_passed(const World *world, const Var *stage) {
    const Mission *mission = story_mission(world->story, stage->id);
    EACH (const Progress, progress, world->plot.missions)
        if (progress->id == mission->id)
            return mission_stage(mission, progress) >= &mission->stages.items[stage->amount];
    return false;
}

// The rules that come before the first party's are the plot's own.
static void mark_plot(Rehearsal *rehearsal) {
    const Model *model = rehearsal->model;
    const World *world = rehearsal->world;
    for (int i = 0; i < model->rules.count && !model->rules.items[i].party; i++) {
        const Rule *rule = &model->rules.items[i];
        if (!is_unreached(rehearsal, i) || rule->kind > MOVE_AUTO) continue;
        const Var *first = &model->vars.items[rule->needs.items[0].items[0].var];
        const bool has_come = first->kind == VAR_STAGE      ? has_passed(world, first)
                              : first->kind == VAR_RECEIVED ? var_value(world, first) > 0
                                                            : rule_needs_hold(world, model, rule);
        if (has_come) mark_rule(rehearsal, i);
    }
}

typedef struct {
    Rehearsal *rehearsal;
    const Party *party;
    HashSet *seen;
} Hearing;

static bool has_more(const Rehearsal *rehearsal, const Party *party) {
    for (int i = party->meeting; i < party->end; i++)
        if (is_unreached(rehearsal, i)) return true;
    return false;
}

// Of all that the conversation could turn on.
static uint64_t circumstances(const Rehearsal *rehearsal, const Party *party) {
    const Model *model = rehearsal->model;
    uint64_t hash = hash_number((uint64_t)party->meeting, rehearsal->standing.is_rich);
    EACH (const Literal, literal, party->tests)
        hash = hash_number(hash, literal_holds(rehearsal->world, model, *literal));
    return hash;
}

static void hear(Hearing hearing, const Node *node, int depth);

static void try_reply(Hearing hearing, const Rule *reply, int depth) {
    Rehearsal *rehearsal = hearing.rehearsal;
    const Node *next = dialogue_node(hearing.party->dialogue, reply->option->next);
    if (!reply->effects.count) {
        if (next) hear(hearing, next, depth);
        return;
    }
    Arena arena = {0};
    const Snapshot before = rehearsal_snapshot(rehearsal, &arena);
    rehearsal_supply_for(rehearsal, reply);
    if (depth < DEEPEST && reply_is_open(rehearsal->world, reply)) {
        effects_run(rehearsal->world, reply->effects);
        plot_advance(rehearsal->world);
        mark_plot(rehearsal);
        if (next) hear(hearing, next, depth + 1);
    }
    rehearsal_restore(rehearsal, &before);
    arena_free(&arena);
}

static void hear(Hearing hearing, const Node *node, int depth) {
    Rehearsal *rehearsal = hearing.rehearsal;
    const Party *party = hearing.party;
    const uint64_t key =
        hash_number(circumstances(rehearsal, party), (uint64_t)party_node_rule(party, node));
    if (hash_set_find(hearing.seen, key)) return;
    hash_set_add(hearing.seen, key, 1);
    mark_rule(rehearsal, party_node_rule(party, node));
    EACH (const Line, line, node->lines) {
        if (!gate_is_open(rehearsal->world, &line->gate)) continue;
        mark_rule(rehearsal, party_line_rule(party, node, line));
        break;
    }
    EACH (const Option, option, node->options) {
        const int rule = party_option_rule(party, node, option);
        if (!gate_is_open(rehearsal->world, &option->gate)) continue;
        mark_rule(rehearsal, rule);
        try_reply(hearing, &rehearsal->model->rules.items[rule], depth);
    }
}

static void call_on(Hearing hearing) {
    Rehearsal *rehearsal = hearing.rehearsal;
    const Party *party = hearing.party;
    if (!party_is_there(rehearsal->world, rehearsal->model, party)) return;
    mark_rule(rehearsal, party->meeting);
    const Node *opening =
        dialogue_node(party->dialogue, talk_opening(rehearsal->world, party->dialogue));
    hear(hearing, opening, 0);
}

// A rich pilot can also call with whatever it takes to hear something new.
static void call_with_supplies(Hearing hearing) {
    Rehearsal *rehearsal = hearing.rehearsal;
    const Model *model = rehearsal->model;
    for (int i = hearing.party->meeting; i < hearing.party->end; i++) {
        bool is_supplied = false;
        EACH (const Literal, literal, model->rules.items[i].reads)
            is_supplied |= var_is_supply(&model->vars.items[literal->var]);
        if (!is_supplied || !is_unreached(rehearsal, i)) continue;
        Arena arena = {0};
        const Snapshot before = rehearsal_snapshot(rehearsal, &arena);
        rehearsal_supply_for(rehearsal, &model->rules.items[i]);
        if (rehearsal->standing.node)
            hear(hearing, rehearsal->standing.node, 0);
        else
            call_on(hearing);
        rehearsal_restore(rehearsal, &before);
        arena_free(&arena);
    }
}

void rehearsal_look_around(Rehearsal *rehearsal, Stakes stakes, HashSet *seen) {
    const Standing here = rehearsal->standing;
    mark_plot(rehearsal);
    rehearsal_mark(rehearsal, model_find_content(rehearsal->model, here.spot.system));
    if (here.spot.interior)
        rehearsal_mark(rehearsal, model_find_content(rehearsal->model, here.spot.interior));
    if (here.node) {
        mark_rule(rehearsal, here.party->meeting);
        hear((Hearing){rehearsal, here.party, seen}, here.node, 0);
        if (here.is_rich) call_with_supplies((Hearing){rehearsal, here.party, seen});
    }
    EACH (const PartyPointer, each, rehearsal->model->parties) {
        const Party *party = *each;
        const bool is_near = party->spot.site == here.spot.site &&
                             (!party->spot.system || party->spot.system == here.spot.system);
        if (here.node || rehearsal_is_over(rehearsal)) return;
        if (party->scene || (stakes.is_timed && !is_near) || !has_more(rehearsal, party) ||
            !rehearsal_can_reach(rehearsal, party->spot))
            continue;
        const Hearing hearing = {rehearsal, party, seen};
        rehearsal_put(rehearsal, party->spot);
        call_on(hearing);
        if (here.is_rich) call_with_supplies(hearing);
        rehearsal_put(rehearsal, here.spot);
    }
}
