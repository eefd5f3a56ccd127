#include "world/words/obstacles.h"

#include "world/plot/effects.h"
#include "world/plot/talk.h"
#include "world/state/dice.h"
#include "world/state/gates.h"
#include "world/words/refusals.h"

static void add(Arena *arena, Obstacles *found, const char *text, Where where) {
    *LIST_PUSH(arena, *found) = (Obstacle){text, where};
}

static const char *condition_words(Arena *arena, const World *world, const Condition *condition) {
    static const char *const states[CONDITION_KIND_COUNT][2] = {
        [CONDITION_FLAG] = {"The flag", "set"},
        [CONDITION_SHIP] = {"The ship", "flown"},
        [CONDITION_MISSION] = {"Mission", "active"},
        [CONDITION_DONE] = {"Mission", "finished"},
        [CONDITION_ESCORT] = {"The escort", "hired"},
        [CONDITION_ARMED] = {"The ship", "armed"},
        [CONDITION_NEWS] = {"The news", "happening"},
        [CONDITION_PASSENGER] = {"A passenger", "aboard"},
        [CONDITION_WITH] = {"The person", "following"},
        [CONDITION_PERSON_AT] = {"The person and place", "together"},
    };
    const ConditionKind kind = condition->kind;
    const char *name = condition->id ? text_format(arena, " \"%s\"", condition->id) : "";
    const char *must = condition->negated ? "must not be" : "must be";
    if (kind == CONDITION_IN || kind == CONDITION_AT)
        return text_format(arena, "The pilot %s in%s.", must, name);
    if (kind == CONDITION_CHANCE)
        return text_format(arena, "The roll%s %s at most %s, and is %d.", name, must,
                           text_grouped(arena, condition->amount), dice_roll(world, condition->id));
    if (kind == CONDITION_SHIP && !condition->id)
        return condition->negated ? "The pilot must have no ship." : "The pilot must have a ship.";
    if (states[kind][0])
        return text_format(arena, "%s%s %s %s.", states[kind][0], name, must, states[kind][1]);
    return text_format(arena, "%s%s must be %s %s, and is %s.",
                       kind == CONDITION_STANDING
                           ? "Standing with"
                           : text_from_id(arena, condition_notation.grammars[kind].word),
                       name, condition->negated ? "below" : "at least",
                       text_grouped(arena, condition_least(condition)),
                       text_grouped(arena, condition_measure(world, kind, condition->id)));
}

void obstacles_in_gate(Arena *arena, Obstacles *found, const World *world, const Gate *gate) {
    EACH (const Condition, condition, gate->all)
        if (!condition_holds(world, condition))
            add(arena, found, condition_words(arena, world, condition), condition->where);
    if (gate_is_open(world, &(Gate){.any = gate->any})) return;
    EACH (const Condition, condition, gate->any)
        add(arena, found,
            text_format(arena, "%s: %s", condition == gate->any.items ? "Either" : "Or",
                        condition_words(arena, world, condition)),
            condition->where);
}

// The first to be refused. A shop's keeper will be at hand by the time that it is opened.
void obstacles_in_effects(Arena *arena, Obstacles *found, const World *world, Effects effects) {
    for (int count = 1; count <= effects.count; count++) {
        const Effect *last = &effects.items[count - 1];
        const Refusal refusal = effects_check(world, (Effects){effects.items, count, count});
        if (!refusal.kind || refusal.kind == REFUSAL_NO_SHOP) continue;
        add(arena, found,
            text_format(arena, "\"%s\" would be refused: %s.",
                        effect_notation.grammars[last->kind].word, refusal_text(arena, refusal)),
            last->where);
        return;
    }
}

static void in_option(Arena *arena, Obstacles *found, const World *world, const Option *option) {
    obstacles_in_gate(arena, found, world, &option->gate);
    obstacles_in_effects(arena, found, world, option->effects);
}

// The way to a node that has the fewest obstacles, of those found so far.
typedef struct {
    Obstacles obstacles;
    bool is_found, is_followed;
} Approach;

static void offer(Approach *ways, const Dialogue *dialogue, const char *id, Obstacles obstacles) {
    const Node *node = id ? dialogue_node(dialogue, id) : NULL;
    Approach *way = node ? &ways[node - dialogue->nodes.items] : NULL;
    if (way && (!way->is_found || obstacles.count < way->obstacles.count))
        *way = (Approach){obstacles, .is_found = true};
}

// The first opening whose gate is open hides those after it, and the root.
static void offer_openings(Arena *arena, Approach *ways, const World *world,
                           const Dialogue *dialogue) {
    Obstacles hidden = {0};
    EACH (const Opening, opening, dialogue->openings) {
        Obstacles obstacles = hidden;
        LIST_UNSHARE(arena, obstacles);
        obstacles_in_gate(arena, &obstacles, world, &opening->gate);
        offer(ways, dialogue, opening->node, obstacles);
        if (!obstacles.count)
            add(arena, &hidden,
                text_format(arena, "The conversation opens at \"%s\" instead.", opening->node),
                opening->where);
    }
    offer(ways, dialogue, dialogue->root, hidden);
}

static void on_the_way(Arena *arena, Obstacles *found, const World *world, MentionContext context) {
    const Dialogue *dialogue = context.dialogue;
    const Node *nodes = dialogue->nodes.items;
    Approach *ways = ARENA_ARRAY(arena, Approach, dialogue->nodes.count), *best = NULL;
    offer_openings(arena, ways, world, dialogue);
    for (;; best = NULL) {
        for (Approach *way = ways; way < ways + dialogue->nodes.count; way++)
            if (way->is_found && !way->is_followed &&
                (!best || way->obstacles.count < best->obstacles.count))
                best = way;
        if (!best || &nodes[best - ways] == context.node) break;
        best->is_followed = true;
        EACH (const Option, option, nodes[best - ways].options) {
            Obstacles obstacles = best->obstacles;
            LIST_UNSHARE(arena, obstacles);
            in_option(arena, &obstacles, world, option);
            offer(ways, dialogue, option->next, obstacles);
        }
    }
    if (!best) {
        add(arena, found, text_format(arena, "Nothing leads to the node \"%s\".", context.node->id),
            context.node->where);
        return;
    }
    EACH (const Obstacle, obstacle, best->obstacles)
        add(arena, found, text_format(arena, "On the way there: %s", obstacle->text),
            obstacle->where);
}

static void in_person(Arena *arena, Obstacles *found, const World *world, const Person *person) {
    obstacles_in_gate(arena, found, world, &person->gate);
    obstacles_in_gate(arena, found, world, &person->whereabouts);
    if (person->depart_flag && texts_has(world->plot.departures, person->depart_flag))
        add(arena, found,
            text_format(arena, "%s left for good when \"%s\" was set.", person->name,
                        person->depart_flag),
            person->depart_flag_at);
}

static void in_dispatch(Arena *arena, Obstacles *found, const World *world,
                        const Dispatch *dispatch) {
    const int64_t due = tally_get(world->plot.posted, dispatch->id);
    if (texts_has(world->plot.received, dispatch->id)) {
        add(arena, found, "The dispatch has come already, and comes only once.", dispatch->where);
        return;
    }
    if (dispatch->is_sent && !due)
        add(arena, found, "No action has sent the dispatch yet.", dispatch->where);
    if (due > world->day)
        add(arena, found,
            text_format(arena, "The dispatch is due on day %s.", text_grouped(arena, due)),
            dispatch->where);
    obstacles_in_gate(arena, found, world, &dispatch->gate);
    obstacles_in_effects(arena, found, world, dispatch->effects);
}

void obstacles_in_context(Arena *arena, Obstacles *found, const World *world,
                          MentionContext context) {
    if (context.person) in_person(arena, found, world, context.person);
    if (context.node && context.node != talk_node(world)) on_the_way(arena, found, world, context);
    if (context.option) in_option(arena, found, world, context.option);
    if (context.dispatch) in_dispatch(arena, found, world, context.dispatch);
}
