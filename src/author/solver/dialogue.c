// Conversations and scenes in a rehearsal.
#include "author/solver/rehearsal.h"
#include "world/plot/effects.h"
#include "world/plot/flags.h"
#include "world/plot/plot.h"
#include "world/plot/talk.h"

enum { LONGEST_TALK = 1000 }; // replies, or scenes in a row

bool party_is_there(const World *world, const Model *model, const Party *party) {
    return rule_needs_hold(world, model, &model->rules.items[party->meeting]);
}

bool reply_is_open(const World *world, const Rule *reply) {
    return gate_is_open(world, &reply->option->gate) && !effects_check(world, reply->effects).kind;
}

typedef struct {
    const Node *node;
    const Rule *first;
} Lead;

const Rule *reply_toward(const World *world, const Model *model, const Party *party,
                         const Node *node, const Rule *goal, const bool *barred) {
    if (goal && goal->node == node) return reply_is_open(world, goal) ? goal : NULL;
    Arena scratch = {0};
    bool *seen = ARENA_ARRAY(&scratch, bool, party->dialogue->nodes.count);
    LIST(Lead) leads = {0};
    const Rule *found = NULL;
    *LIST_PUSH(&scratch, leads) = (Lead){node};
    seen[node - party->dialogue->nodes.items] = true;
    for (int i = 0; i < leads.count && !found; i++) {
        const Lead lead = leads.items[i];
        bool is_last_word = true;
        EACH (const Option, option, lead.node->options) {
            const int number = party_option_rule(party, lead.node, option);
            const Rule *reply = &model->rules.items[number], *first = i ? lead.first : reply;
            if (found || !reply_is_open(world, reply)) continue;
            is_last_word = false;
            if (reply != goal &&
                ((barred && barred[number]) || reply->effects.count != option->effects.count))
                continue;
            const Node *next = dialogue_node(party->dialogue, option->next);
            if (goal ? reply == goal : !next) found = first;
            if (!next || seen[next - party->dialogue->nodes.items]) continue;
            seen[next - party->dialogue->nodes.items] = true;
            *LIST_PUSH(&scratch, leads) = (Lead){next, first};
        }
        if (!goal && !found && is_last_word) found = lead.first;
    }
    arena_free(&scratch);
    return found;
}

static void advance(Rehearsal *rehearsal) {
    World *world = rehearsal->world;
    do {
        world->unsettled = true;
        plot_advance(world);
        world->unsettled = false;

        EACH (const Text, id, world->plot.summoned) flag_set_about(world, "event", *id);
        world->plot.summoned.count = 0;
    } while (world->unsettled);
    rehearsal->atlas.story = NULL;
}

static void open_node(Rehearsal *rehearsal, const Party *party, const char *id) {
    const Node *node = dialogue_node(party->dialogue, id);
    rehearsal->standing.party = node ? party : NULL;
    rehearsal->standing.node = node;
}

void rehearsal_meet(Rehearsal *rehearsal, const Rule *rule) {
    World *world = rehearsal->world;
    const Party *party = rule->party;
    rehearsal_note(rehearsal, (Step){STEP_MEET, .rule = rule});
    open_node(rehearsal, party, talk_opening(world, party->dialogue));
    flag_set_about(world, party->person ? "talked_to" : "hailed_pilot", party->name);
    if (party->person) flag_set(world, "talked_to_npc");
    if (party->person) flag_set(world, "targeted_person");
    advance(rehearsal);
}

static void choose(Rehearsal *rehearsal, const Rule *reply) {
    rehearsal_note(rehearsal, (Step){STEP_CHOOSE, .rule = reply});
    open_node(rehearsal, reply->party, reply->option->next);
    if (!reply->effects.count) return;
    effects_run(rehearsal->world, reply->effects);
    advance(rehearsal);
}

static bool has_reply(const Rehearsal *rehearsal) {
    const Standing *at = &rehearsal->standing;
    EACH (const Option, option, at->node->options)
        if (reply_is_open(
                rehearsal->world,
                &rehearsal->model->rules.items[party_option_rule(at->party, at->node, option)]))
            return true;
    return false;
}

// Takes replies that do not matter until it has taken `goal` or, for NULL, is out.
static bool talk_through(Rehearsal *rehearsal, Stakes stakes, const Rule *goal) {
    Standing *at = &rehearsal->standing;
    for (int replies = 0; at->node && replies < LONGEST_TALK; replies++) {
        if (!goal && (!at->party->scene || !has_reply(rehearsal))) {
            rehearsal_note(rehearsal, (Step){STEP_LEAVE});
            open_node(rehearsal, at->party, NULL);
            break;
        }
        const Rule *reply = reply_toward(rehearsal->world, rehearsal->model, at->party, at->node,
                                         goal, stakes.matters);
        if (!reply) return false;
        choose(rehearsal, reply);
        if (reply == goal) return true;
    }
    return !goal && !at->node;
}

static bool any_matters(Stakes stakes, int first, int end) {
    while (first < end && !stakes.matters[first]) first++;
    return first < end;
}

void rehearsal_settle(Rehearsal *rehearsal, Stakes stakes) {
    World *world = rehearsal->world;
    Texts *queue = &world->plot.scenes;
    advance(rehearsal);
    for (int scenes = 0; queue->count && !rehearsal->standing.node && scenes < LONGEST_TALK;
         scenes++) {
        const Party *party = index_find(&rehearsal->scenes, queue->items[0]);
        LIST_REMOVE(*queue, queue->items);
        open_node(rehearsal, party, talk_opening(world, party->dialogue));
        flag_set_about(world, "scene", party->name);
        advance(rehearsal);
        if (any_matters(stakes, party->meeting, party->end)) break;
        rehearsal_mark(rehearsal, rehearsal->model->rules.items[party->meeting].content);
        talk_through(rehearsal, stakes, NULL);
    }
}

// Whether staying in the conversation offers anything that starting it again would not.
static bool is_worth_staying(const Rehearsal *rehearsal, Stakes stakes, const Rule *reply) {
    const Party *party = reply->party;
    bool leads_on = false;
    EACH (const int, later, reply->follows) leads_on |= stakes.matters[*later];
    if (party->scene || !leads_on) return leads_on;
    return !text_equal(talk_opening(rehearsal->world, party->dialogue), reply->option->next) ||
           !party_is_there(rehearsal->world, rehearsal->model, party);
}

bool rehearsal_reply(Rehearsal *rehearsal, Stakes stakes, const Rule *reply) {
    if (!talk_through(rehearsal, stakes, reply)) return false;
    if (reply && rehearsal->standing.node) {
        if (is_worth_staying(rehearsal, stakes, reply)) return true;
        if (!talk_through(rehearsal, stakes, NULL)) return true;
    }
    rehearsal_settle(rehearsal, stakes);
    return true;
}
