// The plot as a web of actors that give and need facts. Only what joins two actors is drawn: a flag
// that one conversation keeps to itself, or that only changes words, is on that conversation's own
// chart.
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
    Index names, arrows, stand_ins;
} Web;

static Fact *fact(Web *web, const char *kind, const char *id) {
    const char *name = text_format(web->arena, "%s:%s", kind, id);
    const FactPointer *known = index_find(&web->names, name);
    if (known) return *known;
    FactPointer made = ARENA_NEW(web->arena, Fact);
    *LIST_PUSH(web->arena, web->facts) = made;
    index_add(web->arena, &web->names, name, arena_copy(web->arena, &made, sizeof(FactPointer)));
    return made;
}

static void cue(Web *web, End giver, const char *kind, const char *id) {
    Fact *given = fact(web, kind, id);
    *LIST_PUSH(web->arena, given->givers) = giver;
}

static void give(Web *web, End giver, const char *kind, const char *id) {
    cue(web, giver, kind, id);
    fact(web, kind, id)->label =
        text_equal(kind, "flag") ? id : text_format(web->arena, "%s:%s", kind, id);
}

static void need(Web *web, End needer, const char *kind, const char *id) {
    Fact *needed = fact(web, kind, id);
    *LIST_PUSH(web->arena, needed->needers) = needer;
}

static void give_flags(Web *web, End giver, Links flags) {
    EACH (const Link, flag, flags) give(web, giver, "flag", flag->id);
}

static void need_all(Web *web, End needer, Conditions conditions) {
    EACH (const Condition, condition, conditions)
        if (condition->id && !condition->negated)
            need(web, needer, condition_language.grammars[condition->kind].word, condition->id);
}

static void need_gate(Web *web, End needer, const Gate *gate) {
    need_all(web, needer, gate->all);
    need_all(web, needer, gate->any);
}

static void land_passengers(Web *web, End end, const char *name) {
    give(web, end, "count", name);
    EACH (const Passenger, passenger, web->story->passengers)
        give(web, end, "flag", text_format(web->arena, "%s:%s", name, passenger->id));
}

static void act(Web *web, End end, Effects effects) {
    EACH (const Effect, effect, effects) {
        const char *id = effect->id;
        switch (effect->kind) {
        case EFFECT_SET_FLAG:
        case EFFECT_SET_EXCLUSIVE_FLAG: give(web, end, "flag", id); break;
        case EFFECT_LIGHT_BEACON:
            give(web, end, "flag", story_system(web->story, id)->unlock_flag);
            break;
        case EFFECT_LAND_PASSENGERS: land_passengers(web, end, id); break;
        case EFFECT_ADD_COUNT: give(web, end, "count", id); break;
        case EFFECT_GIVE_ITEM: give(web, end, "item", id); break;
        case EFFECT_TAKE_ITEM: need(web, end, "item", id); break;
        case EFFECT_BOARD_PASSENGER: give(web, end, "passenger", id); break;
        case EFFECT_START_MISSION:
        case EFFECT_SEND_DISPATCH:
        case EFFECT_PLAY_SCENE:
        case EFFECT_START_EVENT:
        case EFFECT_END_STORY:
            cue(web, end, effect_language.grammars[effect->kind].word, id);
            break;
        default: break;
        }
    }
}

static End add_actor(Web *web, const char *attributes) {
    const Actor actor = {web->dot->ids++, attributes};
    return (End){arena_copy(web->arena, &actor, sizeof actor)};
}

static End add_box(Web *web, const char *name, const char *detail, const char *color) {
    return add_actor(web, text_format(web->arena, "fillcolor=\"%s\", label=<%s%s>", color,
                                      dot_heading(web->dot, name),
                                      dot_aside(web->dot, detail, DETAIL_COLOR)));
}

static void draw_actor(Web *web, Actor *actor) {
    if (!actor->is_drawn) fprintf(web->dot->out, "n%d [%s]\n", actor->id, actor->attributes);
    actor->is_drawn = true;
}

// A flag that the game sets about an actor, such as `talked_to:NAME`.
static void imply(Web *web, End end, GameFlag flag, const char *subject) {
    cue(web, end, "flag", game_flag_name(web->arena, flag, subject));
}

static void add_talker(Web *web, const Talker *talker) {
    const End end = add_box(web, talker->name, chart_whereabouts(web->arena, talker), "#dfeaf8");
    imply(web, end,
          talker->scene  ? FLAG_SCENE
          : talker->ship ? FLAG_HAILED
                         : FLAG_TALKED_TO,
          talker->name);
    for (GameFlag flag = 0; talker->ship && flag < GAME_FLAG_COUNT; flag++) {
        if (game_flags[flag].cause != SET_BY_BEATING) continue;
        imply(web, end, flag, talker->name);
        imply(web, end, flag, talker->ship->name);
    }
    if (talker->ship) {
        need_gate(web, end, &talker->ship->gate);
        if (!talker->spot.system) need(web, end, "start_event", talker->ship->owner);
    }
    if (talker->scene) need(web, end, "play_scene", talker->name);
    if (talker->person && talker->person->shop.type == SHOP_ITEMS)
        EACH (const Text, item, talker->person->shop.stock) give(web, end, "item", *item);
    // Someone who changes nothing needs nothing either, as far as the plot goes.
    bool acts = false;
    EACH (const Node, node, talker->dialogue->nodes)
        EACH (const Option, option, node->options) acts |= option->effects.count > 0;
    if (!acts) return;
    if (talker->spot.system && talker->spot.system->locked &&
        web->story->missions.count <= FEW_MISSIONS)
        need(web, end, "unlocked", talker->spot.system->id);
    if (talker->person) need_gate(web, end, &talker->person->gate);
    EACH (const Opening, opening, talker->dialogue->openings) need_gate(web, end, &opening->gate);
    EACH (const Node, node, talker->dialogue->nodes) {
        EACH (const Option, option, node->options) {
            need_gate(web, end, &option->gate);
            act(web, end, option->effects);
        }
    }
}

static const char *mission_card(Web *web, const Mission *mission) {
    Texts rows = {0};
    EACH (const Stage, stage, mission->stages)
        *LIST_PUSH(web->arena, rows) = text_format(
            web->arena, "<tr><td port=\"s%d\" align=\"left\">%s%s%s</td></tr>",
            (int)(stage - mission->stages.items) + 1,
            dot_words(web->dot, stage->text, LONGEST_LABEL), chart_gate(web->dot, &stage->goal),
            chart_effects(web->dot, stage->on_complete));
    return text_format(
        web->arena,
        "shape=plain, style=\"\", label=<<table border=\"0\" cellborder=\"1\" "
        "cellspacing=\"0\" cellpadding=\"4\" bgcolor=\"#f4fbf3\"><tr><td port=\"s0\" "
        "align=\"left\" bgcolor=\"#c4e8c2\">%s</td></tr>%s</table>>",
        dot_heading(web->dot, mission->title), text_join(web->arena, rows, ""));
}

static void add_mission(Web *web, const Mission *mission) {
    const End whole = add_actor(web, mission_card(web, mission));
    whole.actor->mission = mission;
    *LIST_PUSH(web->arena, web->missions) = whole;
    need(web, whole, "start_mission", mission->id);
    cue(web, whole, "mission", mission->id);
    give_flags(web, whole, mission->on_start_flags);
    act(web, whole, mission->on_fail);
    End end = whole;
    EACH (const Stage, stage, mission->stages) {
        end.stage++;
        need_gate(web, end, &stage->goal);
        act(web, end, stage->on_complete);
    }
    cue(web, end, "done", mission->id);
    give_flags(web, end, mission->on_end_flags);
    act(web, end, mission->on_success);
}

static void add_dispatch(Web *web, const Dispatch *dispatch) {
    // One that only brings words is not part of the plot.
    if (!dispatch->effects.count && !dispatch->on_receive_flags.count && !dispatch->start_mission &&
        !fact(web, "flag", game_flag_name(web->arena, FLAG_DISPATCH, dispatch->id))->needers.count)
        return;
    const End end = add_actor(web, text_format(web->arena, "fillcolor=\"#ece2f7\", label=<%s%s%s>",
                                               dot_heading(web->dot, dispatch->id),
                                               dot_aside(web->dot, "a dispatch", DETAIL_COLOR),
                                               chart_gate(web->dot, &dispatch->gate)));
    need(web, end, "send_dispatch", dispatch->id);
    need_gate(web, end, &dispatch->gate);
    imply(web, end, FLAG_DISPATCH, dispatch->id);
    give_flags(web, end, dispatch->on_receive_flags);
    if (dispatch->start_mission) cue(web, end, "start_mission", dispatch->start_mission);
    act(web, end, dispatch->effects);
}

static void add_system(Web *web, const System *system) {
    const End end =
        add_box(web, system->name, system->locked ? "a locked system" : "a system", "#e4e6ea");
    if (system->locked) need(web, end, "flag", system->unlock_flag);
    cue(web, end, "unlocked", system->id);
    act(web, end, system->on_enter);
    act(web, end, system->on_exit);
    EACH (const Site, site, system->sites) {
        EACH (const Interior, interior, site->interiors) {
            const End inside = add_box(web, interior->label, site->body.name, "#e4e6ea");
            act(web, inside, interior->on_enter);
            act(web, inside, interior->on_exit);
        }
    }
}

static void add_start(Web *web) {
    const Story *story = web->story;
    const End end = add_box(web, "New game", story->name, "#ffffff");
    if (story->starting_mission) cue(web, end, "start_mission", story->starting_mission);
    EACH (const StartFlag, flag, story->start.flags)
        if (flag->set) give(web, end, "flag", flag->id);
    EACH (const Tally, item, story->start.items) give(web, end, "item", item->id);
}

static const char *end_name(Web *web, End end, char side) {
    return end.actor->mission
               ? text_format(web->arena, "n%d:s%d:%c", end.actor->id, end.stage, side)
               : text_format(web->arena, "n%d", end.actor->id);
}

static void draw_arrow(Web *web, End from, End to, const char *color) {
    const char *arrow =
        text_format(web->arena, "%s -> %s", end_name(web, from, 'e'), end_name(web, to, 'w'));
    if (from.actor == to.actor || !index_add(web->arena, &web->arrows, arrow, arrow)) return;
    draw_actor(web, from.actor);
    draw_actor(web, to.actor);
    fprintf(web->dot->out, "%s [color=\"%s\"]\n", arrow, color);
}

static bool ends_have(Ends ends, const Actor *actor) {
    EACH (const End, end, ends)
        if (end->actor == actor) return true;
    return false;
}

static void draw_fact(Web *web, const Fact *shown) {
    // Neighbouring facts differ in colour, so that the eye can follow one through a crossing.
    static const char *const colors[] = {"#b8860b", "#c2571a", "#2b7a9b",
                                         "#7d56b0", "#3d8a4a", "#b04a78"};
    Ends needers = {0};
    EACH (const End, needer, shown->needers)
        if (!ends_have(shown->givers, needer->actor)) *LIST_PUSH(web->arena, needers) = *needer;
    if (!shown->givers.count || !needers.count) return;
    if (!shown->label) {
        EACH (const End, giver, shown->givers)
            EACH (const End, needer, needers) draw_arrow(web, *giver, *needer, "#39414d");
        return;
    }
    const char *color = colors[web->dot->ids % COUNT_OF(colors)];
    const End tag = add_actor(
        web, text_format(web->arena, "color=\"%s\", fillcolor=\"#fff6d6\", fontsize=10, label=<%s>",
                         color, dot_words(web->dot, shown->label, LONGEST_LABEL)));
    EACH (const End, giver, shown->givers) draw_arrow(web, *giver, tag, color);
    EACH (const End, needer, needers) draw_arrow(web, tag, *needer, color);
}

// An actor as it appears on one side of a mission's chart. Another mission is only named there.
static End stand_in(Web *web, const Actor *actor, const char *side) {
    const char *name = text_format(web->arena, "%d %s", actor->id, side);
    const End *known = index_find(&web->stand_ins, name);
    if (known) return *known;
    const End made = actor->mission ? add_box(web, actor->mission->title, "a mission", "#c4e8c2")
                                    : add_actor(web, actor->attributes);
    index_add(web->arena, &web->stand_ins, name, arena_copy(web->arena, &made, sizeof made));
    return made;
}

// Those of `ends` that are the mission's, moved to its `card`.
static Ends on_card(Web *web, Ends ends, Actor *card) {
    Ends moved = {0};
    EACH (const End, end, ends)
        if (end->actor->mission == card->mission)
            *LIST_PUSH(web->arena, moved) = (End){card, end->stage};
    return moved;
}

// The rest of them.
static Ends beside_card(Web *web, Ends ends, const Actor *card, const char *side) {
    Ends moved = {0};
    EACH (const End, end, ends)
        if (end->actor->mission != card->mission)
            *LIST_PUSH(web->arena, moved) = stand_in(web, end->actor, side);
    return moved;
}

// What starts it and moves it on is on the left, and what waits for it on the right.
static void chart_mission(Web *web, const Actor *mission) {
    dot_begin_chart(web->dot, text_format(web->arena, "%s: a mission", mission->mission->title));
    web->stand_ins = (Index){0};
    Actor *card = add_actor(web, mission->attributes).actor;
    card->mission = mission->mission;
    draw_actor(web, card);
    EACH (const FactPointer, each, web->facts) {
        const Fact *whole = *each;
        if (ends_have(whole->needers, mission))
            draw_fact(web, &(Fact){whole->label, beside_card(web, whole->givers, card, "left"),
                                   on_card(web, whole->needers, card)});
        if (ends_have(whole->givers, mission))
            draw_fact(web, &(Fact){whole->label, on_card(web, whole->givers, card),
                                   beside_card(web, whole->needers, card, "right")});
    }
    dot_end_chart(web->dot);
}

// Missions are only named, and what moves them on is left to their own charts. People come back in
// mission after mission, so those arrows would cross the whole chart.
static void draw_outline(Web *web) {
    EACH (const End, mission, web->missions)
        draw_actor(web, stand_in(web, mission->actor, "").actor);
    EACH (const FactPointer, each, web->facts) {
        Fact shown = {(*each)->label};
        EACH (const End, end, (*each)->givers)
            if (!end->actor->mission || end->stage || shown.label)
                *LIST_PUSH(web->arena, shown.givers) =
                    end->actor->mission ? stand_in(web, end->actor, "") : *end;
        EACH (const End, end, (*each)->needers)
            if (!end->stage)
                *LIST_PUSH(web->arena, shown.needers) =
                    end->actor->mission ? stand_in(web, end->actor, "") : *end;
        draw_fact(web, &shown);
    }
}

static void draw_whole(Web *web) {
    EACH (const End, mission, web->missions) draw_actor(web, mission->actor);
    EACH (const FactPointer, each, web->facts) draw_fact(web, *each);
}

void chart_plot(Dot *dot, const Story *story, Talkers talkers) {
    Web web = {dot, &dot->arena, story};
    dot_begin_chart(dot, text_format(web.arena, "%s: the plot", story->name));
    add_start(&web);
    EACH (const Mission, mission, story->missions) add_mission(&web, mission);
    EACH (const TalkerPointer, talker, talkers) add_talker(&web, *talker);
    EACH (const Dispatch, dispatch, story->dispatches) add_dispatch(&web, dispatch);
    EACH (const System, system, story->systems) add_system(&web, system);
    EACH (const Ending, ending, story->endings) {
        const End end = add_box(&web, ending->title,
                                text_format(web.arena, "the ending %s", ending->id), "#f9d3d0");
        draw_actor(&web, end.actor);
        need(&web, end, "end_story", ending->id);
        imply(&web, end, FLAG_ENDING, ending->id);
    }
    const bool is_long = web.missions.count > FEW_MISSIONS;
    if (is_long)
        draw_outline(&web);
    else
        draw_whole(&web);
    dot_end_chart(dot);
    if (is_long)
        EACH (const End, mission, web.missions) chart_mission(&web, mission->actor);
}
