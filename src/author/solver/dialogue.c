// Conversations and scenes in a simulation.
#include "author/model/floors.h"
#include "author/solver/simulation.h"
#include "world/plot/effects.h"
#include "world/plot/plot.h"
#include "world/plot/talk.h"
#include "world/state/flags.h"
#include "world/state/gates.h"

enum { LONGEST_TALK = 1000 }; // replies, or scenes in a row

static bool is_barred(const World *world, const Talker *talker) {
    if (!talker->can_be_barred) return false;
    Arena scratch = {0};
    const Floor floor =
        floor_of(&scratch, world->story, talker->spot.interior, GATED_PROPS_OF_WORLD, world);
    const bool is_reached = floor_leads_to_person(&floor, talker->person);
    arena_free(&scratch);
    return !is_reached;
}

bool talker_is_there(const World *world, const Model *model, const Talker *talker) {
    return rule_needs_hold(world, model, &model->rules.items[talker->meeting]) &&
           !is_barred(world, talker);
}

bool reply_is_open(const World *world, const Rule *reply) {
    return gate_is_open(world, &reply->option->gate) &&
           !(reply->option->odds ? reply_check(world, reply->option)
                                 : effects_check(world, reply->effects))
                .kind;
}

typedef struct {
    const Node *node;
    const Rule *first;
} Lead;

const Rule *reply_toward(const World *world, const Model *model, const Talker *talker,
                         const Node *node, const Rule *goal, const bool *barred) {
    if (goal && goal->node == node) return reply_is_open(world, goal) ? goal : NULL;
    Arena scratch = {0};
    bool *seen = ARENA_ARRAY(&scratch, bool, talker->dialogue->nodes.count);
    LIST(Lead) leads = {0};
    const Rule *found = NULL;
    *LIST_PUSH(&scratch, leads) = (Lead){node};
    seen[node - talker->dialogue->nodes.items] = true;
    for (int i = 0; i < leads.count && !found; i++) {
        const Lead lead = leads.items[i];
        bool is_last_word = true;
        EACH (const Option, option, lead.node->options) {
            const int number = talker_option_rule(talker, lead.node, option);
            const Rule *reply = &model->rules.items[number], *first = i ? lead.first : reply;
            if (found || !reply_is_open(world, reply)) continue;
            is_last_word = false;
            if (reply != goal &&
                ((barred && barred[number]) || reply->effects.count != option->effects.count))
                continue;
            const Node *next = dialogue_node(talker->dialogue, option->next);
            if (goal ? reply == goal : !next) found = first;
            if (!next || seen[next - talker->dialogue->nodes.items]) continue;
            seen[next - talker->dialogue->nodes.items] = true;
            *LIST_PUSH(&scratch, leads) = (Lead){next, first};
        }
        if (!goal && !found && is_last_word) found = lead.first;
    }
    arena_free(&scratch);
    return found;
}

static void advance(Simulation *simulation) {
    World *world = simulation->world;
    do {
        world->unsettled = true;
        plot_advance(world);
        world->unsettled = false;

        if (simulation->position.spot.site || simulation->position.node ||
            world->plot.scenes.count || world->plot.destination)
            break;
        EACH (const Text, id, world->plot.summoned) game_flag_set_about(world, FLAG_EVENT, *id);
        world->plot.summoned.count = 0;
    } while (world->unsettled);
    simulation->route_map.story = NULL;
}

// An ending cuts a conversation short, but not a scene.
static void open_node(Simulation *simulation, const Talker *talker, const char *id) {
    const bool is_cut_short =
        !talker->scene && game_flag_is_set(simulation->world, FLAG_STORY_OVER);
    const Node *node = is_cut_short ? NULL : dialogue_node(talker->dialogue, id);
    simulation->position.talker = node ? talker : NULL;
    simulation->position.node = node;
}

static const Node *open_dialogue(World *world, const Talker *talker) {
    const Node *node = dialogue_node(talker->dialogue, talk_opening(world, talker->dialogue));
    talk_open_at(world, node);
    return node;
}

void simulation_meet(Simulation *simulation, const Rule *rule) {
    World *world = simulation->world;
    const Talker *talker = rule->talker;
    simulation_note(simulation, (SolutionStep){STEP_MEET, .rule = rule});
    const Node *opening = open_dialogue(world, talker);
    game_flag_set_about(world, talker->person ? FLAG_TALKED_TO : FLAG_HAILED, talker->name);
    if (talker->person) game_flag_set(world, FLAG_TALKED_TO_ANYONE);
    if (talker->person) game_flag_set(world, FLAG_TARGETED_PERSON);
    advance(simulation);
    open_node(simulation, talker, opening->id);
}

static void choose(Simulation *simulation, const Rule *reply) {
    simulation_note(simulation, (SolutionStep){STEP_CHOOSE, .rule = reply});
    effects_run(simulation->world, reply->effects);
    if (reply->effects.count) advance(simulation);
    open_node(simulation, reply->talker, reply->option->next);
}

static bool has_reply(const Simulation *simulation) {
    const SimulationCursor *at = &simulation->position;
    EACH (const Option, option, at->node->options)
        if (reply_is_open(
                simulation->world,
                &simulation->model->rules.items[talker_option_rule(at->talker, at->node, option)]))
            return true;
    return false;
}

// Takes replies that do not matter until it has taken `goal` or, for NULL, is out.
static bool talk_through(Simulation *simulation, Relevance relevance, const Rule *goal) {
    SimulationCursor *at = &simulation->position;
    for (int replies = 0; at->node && replies < LONGEST_TALK; replies++) {
        if (!goal && (!at->talker->scene || !has_reply(simulation))) {
            simulation_note(simulation, (SolutionStep){STEP_LEAVE});
            open_node(simulation, at->talker, NULL);
            break;
        }
        const Rule *reply = reply_toward(simulation->world, simulation->model, at->talker, at->node,
                                         goal, relevance.matters);
        if (!reply) return false;
        choose(simulation, reply);
        if (reply == goal) return true;
    }
    return !goal && !at->node;
}

static bool any_matters(Relevance relevance, int first, int end) {
    while (first < end && !relevance.matters[first]) first++;
    return first < end;
}

static bool is_due_to_move(const Simulation *simulation) {
    const World *world = simulation->world;
    return world->plot.destination &&
           (world->plot.scenes.count || !game_flag_is_set(world, FLAG_STORY_OVER));
}

void simulation_settle(Simulation *simulation, Relevance relevance) {
    World *world = simulation->world;
    Texts *queue = &world->plot.scenes;
    advance(simulation);
    for (int turns = 0, moves = 0; (queue->count || is_due_to_move(simulation)) &&
                                   !simulation->position.node && turns < LONGEST_TALK;
         turns++) {
        if (is_due_to_move(simulation)) {
            simulation_move_pilot(simulation, moves++);
            advance(simulation);
            continue;
        }
        moves = 0;
        const Talker *talker = index_find(&simulation->scenes, queue->items[0]);
        LIST_REMOVE(*queue, queue->items);
        open_node(simulation, talker, open_dialogue(world, talker)->id);
        game_flag_set_about(world, FLAG_SCENE, talker->name);
        advance(simulation);
        if (any_matters(relevance, talker->meeting, talker->end)) break;
        simulation_mark(simulation, simulation->model->rules.items[talker->meeting].content);
        talk_through(simulation, relevance, NULL);
    }
}

// Whether staying in the conversation offers anything that starting it again would not.
static bool is_worth_staying(const Simulation *simulation, Relevance relevance, const Rule *reply) {
    const Talker *talker = reply->talker;
    bool leads_on = false;
    EACH (const int, later, reply->follows) leads_on |= relevance.matters[*later];
    if (talker->scene || talker->acts_on_opening || simulation->world->plot.destination ||
        !leads_on)
        return leads_on;
    return !text_equal(talk_opening(simulation->world, talker->dialogue), reply->option->next) ||
           !talker_is_there(simulation->world, simulation->model, talker);
}

bool simulation_reply(Simulation *simulation, Relevance relevance, const Rule *reply) {
    if (!talk_through(simulation, relevance, reply)) return false;
    if (reply && simulation->position.node) {
        if (is_worth_staying(simulation, relevance, reply)) return true;
        if (!talk_through(simulation, relevance, NULL)) return true;
    }
    simulation_settle(simulation, relevance);
    return true;
}
