// The plot as a graph of actors that give and need facts. Only what joins two actors is drawn: a
// flag that one conversation keeps to itself, or that only changes words, is on that conversation's
// own chart.
#include "author/graph/charts.h"

enum { LONGEST_LABEL = 90 }; // characters
enum { FEW_MISSIONS = 3 };   // with more, each has a chart of its own
static const char DETAIL_COLOR[] = "#4a5360";

typedef struct {
    int id;
    const char *attributes;
    const Mission *mission; // when it is that mission's card
    bool is_drawn;
} Actor;

// An actor, or one stage of a mission.
typedef struct {
    Actor *actor;
    int stage; // from 1; 0 for the whole
} End;

typedef LIST(End) Ends;

// A flag, item, passenger or counter. With no label, it is a cue: an arrow from giver to needer.
typedef struct {
    const char *label;
    Ends givers, needers;
} Fact;

typedef Fact *FactPointer;

typedef struct {
    Dot *dot;
    Arena *arena;
    const Story *story;
    LIST(FactPointer) facts;
    Ends missions;
    Index names, arrows, proxies;
} PlotGraph;

static Fact *fact(PlotGraph *graph, const char *kind, const char *id) {
    const char *name = text_format(graph->arena, "%s:%s", kind, id);
    const FactPointer *known = index_find(&graph->names, name);
    if (known) return *known;
    FactPointer made = ARENA_NEW(graph->arena, Fact);
    *LIST_PUSH(graph->arena, graph->facts) = made;
    index_add(graph->arena, &graph->names, name,
              arena_copy(graph->arena, &made, sizeof(FactPointer)));
    return made;
}

static void cue(PlotGraph *graph, End giver, const char *kind, const char *id) {
    Fact *given = fact(graph, kind, id);
    *LIST_PUSH(graph->arena, given->givers) = giver;
}

static void give(PlotGraph *graph, End giver, const char *kind, const char *id) {
    cue(graph, giver, kind, id);
    fact(graph, kind, id)->label =
        text_equal(kind, "flag") ? id : text_format(graph->arena, "%s:%s", kind, id);
}

static void need(PlotGraph *graph, End needer, const char *kind, const char *id) {
    Fact *needed = fact(graph, kind, id);
    *LIST_PUSH(graph->arena, needed->needers) = needer;
}

static void give_flags(PlotGraph *graph, End giver, Links flags) {
    EACH (const Link, flag, flags) give(graph, giver, "flag", flag->id);
}

static void need_all(PlotGraph *graph, End needer, Conditions conditions) {
    EACH (const Condition, condition, conditions)
        if (condition->id && !condition->negated)
            need(graph, needer, condition_notation.grammars[condition->kind].word, condition->id);
}

static void need_gate(PlotGraph *graph, End needer, const Gate *gate) {
    need_all(graph, needer, gate->all);
    need_all(graph, needer, gate->any);
}

static void land_passengers(PlotGraph *graph, End end, const char *name) {
    give(graph, end, "count", name);
    EACH (const Passenger, passenger, graph->story->passengers)
        give(graph, end, "flag", text_format(graph->arena, "%s:%s", name, passenger->id));
}

static void act(PlotGraph *graph, End end, Effects effects) {
    EACH (const Effect, effect, effects) {
        const char *id = effect->id;
        switch (effect->kind) {
        case EFFECT_SET_FLAG:
        case EFFECT_SET_EXCLUSIVE_FLAG: give(graph, end, "flag", id); break;
        case EFFECT_CHART:
        case EFFECT_LIGHT_BEACON:
            give(graph, end, "flag", story_system(graph->story, id)->unlock_flag);
            break;
        case EFFECT_LAND_PASSENGERS: land_passengers(graph, end, id); break;
        case EFFECT_SET_COUNT:
        case EFFECT_ADD_COUNT: give(graph, end, "count", id); break;
        case EFFECT_GIVE_ITEM: give(graph, end, "item", id); break;
        case EFFECT_TAKE_ITEM: need(graph, end, "item", id); break;
        case EFFECT_BOARD_PASSENGER: give(graph, end, "passenger", id); break;
        case EFFECT_START_MISSION:
        case EFFECT_SEND_DISPATCH:
        case EFFECT_PLAY_SCENE:
        case EFFECT_START_EVENT:
        case EFFECT_END_STORY:
            cue(graph, end, effect_notation.grammars[effect->kind].word, id);
            break;
        default: break;
        }
    }
}

static End add_actor(PlotGraph *graph, const char *attributes) {
    const Actor actor = {graph->dot->ids++, attributes};
    return (End){arena_copy(graph->arena, &actor, sizeof actor)};
}

static End add_box(PlotGraph *graph, const char *name, const char *detail, const char *color) {
    return add_actor(graph, text_format(graph->arena, "fillcolor=\"%s\", label=<%s%s>", color,
                                        dot_heading(graph->dot, name),
                                        dot_aside(graph->dot, detail, DETAIL_COLOR)));
}

static void draw_actor(PlotGraph *graph, Actor *actor) {
    if (!actor->is_drawn) fprintf(graph->dot->out, "n%d [%s]\n", actor->id, actor->attributes);
    actor->is_drawn = true;
}

// A flag that the game sets about an actor, such as `talked_to:NAME`.
static void imply(PlotGraph *graph, End end, GameFlag flag, const char *subject) {
    cue(graph, end, "flag", game_flag_name(graph->arena, flag, subject));
}

static GameFlag meeting_flag(const Talker *talker) {
    if (talker->scene) return FLAG_SCENE;
    return talker->ship ? FLAG_HAILED : FLAG_TALKED_TO;
}

static void add_talker(PlotGraph *graph, const Talker *talker) {
    const End end =
        add_box(graph, talker->name, chart_whereabouts(graph->arena, talker), "#dfeaf8");
    imply(graph, end, meeting_flag(talker), talker->name);
    for (GameFlag flag = 0; talker->ship && flag < GAME_FLAG_COUNT; flag++) {
        if (game_flags[flag].cause != SET_BY_BEATING) continue;
        imply(graph, end, flag, talker->name);
        imply(graph, end, flag, talker->ship->name);
    }
    if (talker->ship) {
        need_gate(graph, end, &talker->ship->gate);
        if (!talker->spot.system) need(graph, end, "start_event", talker->ship->owner);
    }
    if (talker->scene) need(graph, end, "play_scene", talker->name);
    if (talker->person && talker->person->shop.type == SHOP_ITEMS)
        EACH (const Stocked, item, talker->person->shop.stock) give(graph, end, "item", item->id);
    // Someone who changes nothing needs nothing either, as far as the plot goes.
    bool acts = dialogue_acts_on_opening(talker->dialogue);
    EACH (const Node, node, talker->dialogue->nodes)
        EACH (const Option, option, node->options) acts |= option->effects.count > 0;
    if (!acts) return;
    if (talker->spot.system && talker->spot.system->locked &&
        graph->story->missions.count <= FEW_MISSIONS)
        need(graph, end, "unlocked", talker->spot.system->id);
    if (talker->person) need_gate(graph, end, &talker->person->gate);
    EACH (const Opening, opening, talker->dialogue->openings) need_gate(graph, end, &opening->gate);
    EACH (const Node, node, talker->dialogue->nodes) {
        act(graph, end, node->effects);
        EACH (const Option, option, node->options) {
            need_gate(graph, end, &option->gate);
            act(graph, end, option->effects);
        }
    }
}

static const char *mission_card(PlotGraph *graph, const Mission *mission) {
    Texts rows = {0};
    EACH (const Stage, stage, mission->stages)
        *LIST_PUSH(graph->arena, rows) = text_format(
            graph->arena, "<tr><td port=\"s%d\" align=\"left\">%s%s%s</td></tr>",
            (int)(stage - mission->stages.items) + 1,
            dot_words(graph->dot, stage->text, LONGEST_LABEL), chart_gate(graph->dot, &stage->goal),
            chart_effects(graph->dot, stage->on_complete));
    return text_format(
        graph->arena,
        "shape=plain, style=\"\", label=<<table border=\"0\" cellborder=\"1\" "
        "cellspacing=\"0\" cellpadding=\"4\" bgcolor=\"#f4fbf3\"><tr><td port=\"s0\" "
        "align=\"left\" bgcolor=\"#c4e8c2\">%s</td></tr>%s</table>>",
        dot_heading(graph->dot, mission->title), text_join(graph->arena, rows, ""));
}

static void add_mission(PlotGraph *graph, const Mission *mission) {
    const End whole = add_actor(graph, mission_card(graph, mission));
    whole.actor->mission = mission;
    *LIST_PUSH(graph->arena, graph->missions) = whole;
    need(graph, whole, "start_mission", mission->id);
    cue(graph, whole, "mission", mission->id);
    give_flags(graph, whole, mission->on_start_flags);
    act(graph, whole, mission->on_fail);
    End end = whole;
    EACH (const Stage, stage, mission->stages) {
        end.stage++;
        need_gate(graph, end, &stage->goal);
        act(graph, end, stage->on_complete);
    }
    cue(graph, end, "done", mission->id);
    give_flags(graph, end, mission->on_end_flags);
    act(graph, end, mission->on_success);
}

static void add_dispatch(PlotGraph *graph, const Dispatch *dispatch) {
    // One that only brings words is not part of the plot.
    const bool acts =
        dispatch->effects.count || dispatch->on_receive_flags.count || dispatch->start_mission;
    const char *received = game_flag_name(graph->arena, FLAG_DISPATCH, dispatch->id);
    if (!acts && !fact(graph, "flag", received)->needers.count) return;
    const End end =
        add_actor(graph, text_format(graph->arena, "fillcolor=\"#ece2f7\", label=<%s%s%s>",
                                     dot_heading(graph->dot, dispatch->id),
                                     dot_aside(graph->dot, "a dispatch", DETAIL_COLOR),
                                     chart_gate(graph->dot, &dispatch->gate)));
    need(graph, end, "send_dispatch", dispatch->id);
    need_gate(graph, end, &dispatch->gate);
    imply(graph, end, FLAG_DISPATCH, dispatch->id);
    give_flags(graph, end, dispatch->on_receive_flags);
    if (dispatch->start_mission) cue(graph, end, "start_mission", dispatch->start_mission);
    act(graph, end, dispatch->effects);
}

static void add_system(PlotGraph *graph, const System *system) {
    const End end =
        add_box(graph, system->name, system->locked ? "a locked system" : "a system", "#e4e6ea");
    if (system->locked) need(graph, end, "flag", system->unlock_flag);
    cue(graph, end, "unlocked", system->id);
    act(graph, end, system->on_enter);
    act(graph, end, system->on_exit);
    EACH (const Lane, lane, system->lanes) need_gate(graph, end, &lane->gate);
    EACH (const Site, site, system->sites) {
        need_gate(graph, end, &site->gate);
        EACH (const Interior, interior, site->interiors) {
            const End inside = add_box(graph, interior->label, site->body.name, "#e4e6ea");
            act(graph, inside, interior->on_enter);
            act(graph, inside, interior->on_exit);
            EACH (const Portal, portal, interior->portals) need_gate(graph, inside, &portal->gate);
        }
    }
}

static void add_start(PlotGraph *graph) {
    const Story *story = graph->story;
    const End end = add_box(graph, "New game", story->name, "#ffffff");
    if (story->starting_mission) cue(graph, end, "start_mission", story->starting_mission);
    EACH (const StartFlag, flag, story->start.flags)
        if (flag->set) give(graph, end, "flag", flag->id);
    EACH (const Tally, item, story->start.items) give(graph, end, "item", item->id);
}

static const char *end_name(PlotGraph *graph, End end, char side) {
    return end.actor->mission
               ? text_format(graph->arena, "n%d:s%d:%c", end.actor->id, end.stage, side)
               : text_format(graph->arena, "n%d", end.actor->id);
}

static void draw_arrow(PlotGraph *graph, End from, End to, const char *color) {
    const char *arrow =
        text_format(graph->arena, "%s -> %s", end_name(graph, from, 'e'), end_name(graph, to, 'w'));
    if (from.actor == to.actor || !index_add(graph->arena, &graph->arrows, arrow, arrow)) return;
    draw_actor(graph, from.actor);
    draw_actor(graph, to.actor);
    fprintf(graph->dot->out, "%s [color=\"%s\"]\n", arrow, color);
}

static bool ends_have(Ends ends, const Actor *actor) {
    EACH (const End, end, ends)
        if (end->actor == actor) return true;
    return false;
}

static void draw_fact(PlotGraph *graph, const Fact *shown) {
    // Neighbouring facts differ in colour, so that the eye can follow one through a crossing.
    static const char *const colors[] = {"#b8860b", "#c2571a", "#2b7a9b",
                                         "#7d56b0", "#3d8a4a", "#b04a78"};
    Ends needers = {0};
    EACH (const End, needer, shown->needers)
        if (!ends_have(shown->givers, needer->actor)) *LIST_PUSH(graph->arena, needers) = *needer;
    if (!shown->givers.count || !needers.count) return;
    if (!shown->label) {
        EACH (const End, giver, shown->givers)
            EACH (const End, needer, needers) draw_arrow(graph, *giver, *needer, "#39414d");
        return;
    }
    const char *color = colors[graph->dot->ids % COUNT_OF(colors)];
    const End tag =
        add_actor(graph, text_format(graph->arena,
                                     "color=\"%s\", fillcolor=\"#fff6d6\", fontsize=10, label=<%s>",
                                     color, dot_words(graph->dot, shown->label, LONGEST_LABEL)));
    EACH (const End, giver, shown->givers) draw_arrow(graph, *giver, tag, color);
    EACH (const End, needer, needers) draw_arrow(graph, tag, *needer, color);
}

// An actor as it appears on one side of a mission's chart. Another mission is only named there.
static End proxy_for(PlotGraph *graph, const Actor *actor, const char *side) {
    const char *name = text_format(graph->arena, "%d %s", actor->id, side);
    const End *known = index_find(&graph->proxies, name);
    if (known) return *known;
    const End made = actor->mission ? add_box(graph, actor->mission->title, "a mission", "#c4e8c2")
                                    : add_actor(graph, actor->attributes);
    index_add(graph->arena, &graph->proxies, name, arena_copy(graph->arena, &made, sizeof made));
    return made;
}

// Those of `ends` that are the mission's, moved to its `card`.
static Ends on_card(PlotGraph *graph, Ends ends, Actor *card) {
    Ends moved = {0};
    EACH (const End, end, ends)
        if (end->actor->mission == card->mission)
            *LIST_PUSH(graph->arena, moved) = (End){card, end->stage};
    return moved;
}

// The rest of them.
static Ends beside_card(PlotGraph *graph, Ends ends, const Actor *card, const char *side) {
    Ends moved = {0};
    EACH (const End, end, ends)
        if (end->actor->mission != card->mission)
            *LIST_PUSH(graph->arena, moved) = proxy_for(graph, end->actor, side);
    return moved;
}

// What starts it and moves it on is on the left, and what waits for it on the right.
static void chart_mission(PlotGraph *graph, const Actor *mission) {
    dot_begin_chart(graph->dot,
                    text_format(graph->arena, "%s: a mission", mission->mission->title));
    graph->proxies = (Index){0};
    Actor *card = add_actor(graph, mission->attributes).actor;
    card->mission = mission->mission;
    draw_actor(graph, card);
    EACH (const FactPointer, each, graph->facts) {
        const Fact *whole = *each;
        if (ends_have(whole->needers, mission))
            draw_fact(graph, &(Fact){whole->label, beside_card(graph, whole->givers, card, "left"),
                                     on_card(graph, whole->needers, card)});
        if (ends_have(whole->givers, mission))
            draw_fact(graph, &(Fact){whole->label, on_card(graph, whole->givers, card),
                                     beside_card(graph, whole->needers, card, "right")});
    }
    dot_end_chart(graph->dot);
}

static End in_outline(PlotGraph *graph, End end) {
    return end.actor->mission ? proxy_for(graph, end.actor, "") : end;
}

// Missions are only named, and what moves them on is left to their own charts. People come back in
// mission after mission, so those arrows would cross the whole chart.
static void draw_outline(PlotGraph *graph) {
    EACH (const End, mission, graph->missions)
        draw_actor(graph, proxy_for(graph, mission->actor, "").actor);
    EACH (const FactPointer, each, graph->facts) {
        Fact shown = {(*each)->label};
        EACH (const End, end, (*each)->givers)
            if (!end->actor->mission || end->stage || shown.label)
                *LIST_PUSH(graph->arena, shown.givers) = in_outline(graph, *end);
        EACH (const End, end, (*each)->needers)
            if (!end->stage) *LIST_PUSH(graph->arena, shown.needers) = in_outline(graph, *end);
        draw_fact(graph, &shown);
    }
}

static void draw_whole(PlotGraph *graph) {
    EACH (const End, mission, graph->missions) draw_actor(graph, mission->actor);
    EACH (const FactPointer, each, graph->facts) draw_fact(graph, *each);
}

void chart_plot(Dot *dot, const Story *story, Talkers talkers) {
    PlotGraph graph = {dot, &dot->arena, story};
    dot_begin_chart(dot, text_format(graph.arena, "%s: the plot", story->name));
    add_start(&graph);
    EACH (const Mission, mission, story->missions) add_mission(&graph, mission);
    EACH (const TalkerPointer, talker, talkers) add_talker(&graph, *talker);
    EACH (const Dispatch, dispatch, story->dispatches) add_dispatch(&graph, dispatch);
    EACH (const System, system, story->systems) add_system(&graph, system);
    EACH (const Ending, ending, story->endings) {
        const End end = add_box(&graph, ending->title,
                                text_format(graph.arena, "the ending %s", ending->id), "#f9d3d0");
        draw_actor(&graph, end.actor);
        need(&graph, end, "end_story", ending->id);
        imply(&graph, end, FLAG_ENDING, ending->id);
    }
    const bool is_long = graph.missions.count > FEW_MISSIONS;
    if (is_long)
        draw_outline(&graph);
    else
        draw_whole(&graph);
    dot_end_chart(dot);
    if (is_long)
        EACH (const End, mission, graph.missions) chart_mission(&graph, mission->actor);
}
