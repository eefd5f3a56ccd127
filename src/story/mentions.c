#include "story/mentions.h"

typedef struct {
    Arena *arena;
    const Story *story;
    Mentions mentions;
    MentionContext context;
} Walk;

static void note(Walk *walk, MentionKind kind, const char *id, Where where) {
    if (id) *LIST_PUSH(walk->arena, walk->mentions) = (Mention){kind, id, where, walk->context};
}

static void walk_links(Walk *walk, MentionKind kind, Links flags) {
    EACH (const Link, flag, flags) note(walk, kind, flag->id, flag->where);
}

static void walk_conditions(Walk *walk, Conditions conditions) {
    EACH (const Condition, condition, conditions)
        if (condition->kind == CONDITION_FLAG)
            note(walk, MENTION_TESTS, condition->id, condition->where);
}

static void walk_gate(Walk *walk, const Gate *gate) {
    walk_conditions(walk, gate->all);
    walk_conditions(walk, gate->any);
}

static void walk_effects(Walk *walk, Effects effects) {
    EACH (const Effect, effect, effects) {
        const char *id = effect->id;
        switch (effect->kind) {
        case EFFECT_SET_FLAG:
        case EFFECT_SET_EXCLUSIVE_FLAG: note(walk, MENTION_SETS, id, effect->where); break;
        case EFFECT_CLEAR_FLAG: note(walk, MENTION_CLEARS, id, effect->where); break;
        case EFFECT_START_MISSION: note(walk, MENTION_STARTS, id, effect->where); break;
        case EFFECT_LIGHT_BEACON:
        case EFFECT_CHART:
            if (effect->kind == EFFECT_LIGHT_BEACON || story_system(walk->story, id)->dark)
                note(walk, MENTION_SETS, story_system(walk->story, id)->unlock_flag, effect->where);
            break;
        default: break;
        }
    }
}

static void walk_speeches(Walk *walk, Speeches speeches) {
    EACH (const Speech, speech, speeches) {
        walk_gate(walk, &speech->gate);
        EACH (const Line, line, speech->lines) walk_gate(walk, &line->gate);
    }
}

static void walk_dialogue(Walk *walk, const char *owner, const Person *person,
                          const Dialogue *dialogue) {
    walk->context = (MentionContext){owner, person, dialogue};
    EACH (const Opening, opening, dialogue->openings) walk_gate(walk, &opening->gate);
    EACH (const Node, node, dialogue->nodes) {
        walk->context = (MentionContext){owner, person, dialogue, node};
        walk_speeches(walk, node->speeches);
        walk_effects(walk, node->effects);
        EACH (const Option, option, node->options) {
            walk->context.option = option;
            walk_gate(walk, &option->gate);
            walk_effects(walk, option->effects);
            walk_speeches(walk, option->answer);
        }
    }
}

static void walk_person(Walk *walk, const Person *person) {
    walk->context = (MentionContext){person->name, person};
    walk_gate(walk, &person->gate);
    note(walk, MENTION_TESTS, person->depart_flag, person->depart_flag_at);
    EACH (const Stocked, stocked, person->shop.stock) walk_gate(walk, &stocked->gate);
    walk_dialogue(walk, person->name, person, &person->dialogue);
}

static void walk_interior(Walk *walk, const Interior *interior) {
    walk->context = (MentionContext){.owner = interior->label};
    walk_effects(walk, interior->on_enter);
    walk_effects(walk, interior->on_exit);
    EACH (const Structure, structure, interior->structures) walk_gate(walk, &structure->gate);
    EACH (const Portal, portal, interior->portals) walk_gate(walk, &portal->gate);
    EACH (const InteriorLook, look, interior->looks) walk_gate(walk, &look->gate);
    EACH (const Person, person, interior->people)
        if (!person->original) walk_person(walk, person);
}

static void walk_system(Walk *walk, const System *system) {
    walk->context = (MentionContext){.owner = system->name};
    if (system->locked) note(walk, MENTION_TESTS, system->unlock_flag, system->unlock_flag_at);
    walk_effects(walk, system->on_enter);
    walk_effects(walk, system->on_exit);
    EACH (const ShipPlan, plan, system->residents) walk_gate(walk, &plan->gate);
    EACH (const ShipPlan, plan, system->traffic.ships) walk_gate(walk, &plan->gate);
    EACH (const EncounterChance, chance, system->encounters) walk_gate(walk, &chance->gate);
    walk_gate(walk, &system->traffic.gate);
    EACH (const Lane, lane, system->lanes) walk_gate(walk, &lane->gate);
    EACH (const Site, site, system->sites) {
        walk_gate(walk, &site->gate);
        walk_gate(walk, &site->market.gate);
        walk_gate(walk, &site->services.gate);
        EACH (const SiteLook, look, site->looks) walk_gate(walk, &look->gate);
    }
    EACH (const Site, site, system->sites)
        EACH (const Interior, interior, site->interiors) walk_interior(walk, interior);
}

static void walk_mission(Walk *walk, const Mission *mission) {
    walk->context = (MentionContext){.owner = mission->title};
    walk_links(walk, MENTION_SETS, mission->on_start_flags);
    walk_links(walk, MENTION_SETS, mission->on_end_flags);
    walk_effects(walk, mission->on_success);
    walk_effects(walk, mission->on_fail);
    walk_gate(walk, &mission->failure);
    note(walk, MENTION_CLEARS, mission->escort_flag.id, mission->escort_flag.where);
    EACH (const Stage, stage, mission->stages) {
        walk_gate(walk, &stage->goal);
        walk_effects(walk, stage->on_complete);
        walk_links(walk, MENTION_CLEARS, stage->reset_flags);
    }
}

static void walk_dispatch(Walk *walk, const Dispatch *dispatch) {
    walk->context = (MentionContext){dispatch->sender, .dispatch = dispatch};
    walk_gate(walk, &dispatch->gate);
    walk_links(walk, MENTION_SETS, dispatch->on_receive_flags);
    walk_effects(walk, dispatch->effects);
    note(walk, MENTION_STARTS, dispatch->start_mission, dispatch->where);
}

static void walk_pilot(Walk *walk, const NpcPilot *pilot) {
    walk->context = (MentionContext){.owner = pilot->name};
    note(walk, MENTION_TESTS, pilot->escort_flag, pilot->escort_flag_at);
    walk_dialogue(walk, pilot->name, NULL, &pilot->dialogue);
    walk_dialogue(walk, pilot->name, NULL, &pilot->port_dialogue);
}

static void walk_exploration(Walk *walk, const Story *story) {
    EACH (const Discovery, discovery, story->discoveries) {
        walk->context = (MentionContext){.owner = discovery->name};
        walk_gate(walk, &discovery->gate);
        walk_effects(walk, discovery->actions);
    }
    EACH (const Venture, venture, story->ventures) {
        walk->context = (MentionContext){.owner = venture->id};
        EACH (const VentureStage, stage, venture->stages) walk_gate(walk, &stage->gate);
    }
    EACH (const Captain, captain, story->captains) {
        walk->context = (MentionContext){.owner = captain->name};
        walk_gate(walk, &captain->gate);
    }
    EACH (const MarketType, type, story->market_types) {
        walk->context = (MentionContext){.owner = type->id};
        EACH (const ProductionLine, line, type->lines) walk_gate(walk, &line->gate);
    }
}

Mentions mentions_gather(Arena *arena, const Story *story) {
    Walk whole = {arena, story, .context = {.owner = story->name}}, *walk = &whole;
    EACH (const StartFlag, flag, story->start.flags)
        if (flag->set) note(walk, MENTION_SETS, flag->id, flag->where);
    EACH (const Act, act, story->acts)
        note(walk, MENTION_TESTS, act->advance_flag.id, act->advance_flag.where);
    EACH (const Line, line, story->epilogue) walk_gate(walk, &line->gate);
    EACH (const Ending, ending, story->endings) {
        walk->context.owner = ending->title;
        EACH (const Line, line, ending->epilogue) walk_gate(walk, &line->gate);
        EACH (const FactionEpilogue, epilogue, ending->factions)
            EACH (const FactionFate, verdict, epilogue->verdicts)
                note(walk, MENTION_TESTS, text_after(verdict->id, "flag:"), verdict->where);
    }
    EACH (const System, system, story->systems) walk_system(walk, system);
    EACH (const Mission, mission, story->missions) walk_mission(walk, mission);
    EACH (const Dispatch, dispatch, story->dispatches) walk_dispatch(walk, dispatch);
    EACH (const Person, person, story->people) walk_person(walk, person);
    EACH (const NpcPilot, pilot, story->pilots) walk_pilot(walk, pilot);
    EACH (const Scene, scene, story->scenes) walk_dialogue(walk, scene->id, NULL, &scene->dialogue);
    EACH (const Encounter, encounter, story->encounters)
        EACH (const Interior, interior, encounter->wreck.interiors) walk_interior(walk, interior);
    EACH (const Incident, incident, story->incidents) {
        walk->context = (MentionContext){.owner = incident->name};
        walk_gate(walk, &incident->gate);
        EACH (const IncidentAnswer, answer, incident->answers) walk_gate(walk, &answer->gate);
    }
    walk_exploration(walk, story);
    return whole.mentions;
}
