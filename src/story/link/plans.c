// Fills in each ship plan from its pilot and type, and gives it the key that saves know it by.
#include "base/language.h"
#include "story/link/steps.h"

void link_slots(Reader *reader, const Story *story, const ShipPlan *plan) {
    const ShipType *type = story_ship_type(story, plan->ship_type);
    if (!type) return;
    int room[SLOT_TYPE_COUNT] = {0};
    EACH (const Slot, slot, type->slots) room[slot->type]++;
    EACH (const Text, id, plan->outfits) {
        const Outfit *outfit = story_outfit(story, *id);
        if (outfit && room[outfit->slot_type]-- <= 0)
            reader_error(reader, plan->where, "\"%s\" has no free %s slot for \"%s\"", type->id,
                         slot_type_names[outfit->slot_type], *id);
    }
}

static Routine usual_routine(const ShipPlan *plan) {
    if (plan->kind == PLAN_TRAFFIC) return ROUTINE_DOCK;
    if (plan->kind == PLAN_RAIDER || plan->kind == PLAN_WING) return ROUTINE_WANDER;
    if (plan->kind == PLAN_INCIDENT) return ROUTINE_IDLE;
    return plan->route.count ? ROUTINE_SHUTTLE : ROUTINE_IDLE;
}

static Person pilot_on_foot(Reader *reader, const ShipPlan *plan, const NpcPilot *pilot) {
    const bool is_named = plan->pilot != NULL;
    return (Person){
        .id = plan->key,
        .name = is_named ? pilot->name
                         : passage_name(reader, text_format(reader->arena, "%s pilot", plan->name),
                                        plan->where),
        .title = is_named ? plan->name : passage_of_game(reader, TR_LATER("Just docked")),
        .look = pilot->look,
        .dialogue = pilot->port_dialogue,
    };
}

static void link_plan(Reader *reader, Story *story, ShipPlan *plan, PlanKind kind,
                      const char *owner);

// Ships that have no id of their own are known by their place in the list.
static void link_group(Reader *reader, Story *story, ShipPlans plans, PlanKind kind,
                       const char *owner, const char *faction) {
    EACH (ShipPlan, plan, plans) {
        plan->id = text_format(reader->arena, "%d", (int)(plan - plans.items));
        plan->faction = text_or(plan->faction, faction);
        link_plan(reader, story, plan, kind, owner);
    }
}

static void link_wings(Reader *reader, Story *story, ShipPlan *plan) {
    link_group(reader, story, plan->guards, PLAN_WING, plan->key, plan->faction);
    for (int i = 0; i < plan->phases.count; i++) {
        link_group(reader, story, plan->phases.items[i].calls, PLAN_WING,
                   text_format(reader->arena, "%s/%d", plan->key, i), plan->faction);
        if (i && plan->phases.items[i].below >= plan->phases.items[i - 1].below)
            reader_error(reader, plan->where,
                         "each phase needs a lower \"below\" than the one before");
    }
}

static void link_plan(Reader *reader, Story *story, ShipPlan *plan, PlanKind kind,
                      const char *owner) {
    static const char *const prefixes[] = {"ship", "traffic", "raider", "hulk",
                                           "hire", "charge",  "wing",   "incident"};
    const NpcPilot *pilot = story_pilot(story, plan->pilot);
    plan->kind = kind;
    plan->owner = owner;
    plan->key =
        text_format(reader->arena, "%s/%s/%s", prefixes[kind], owner, text_or(plan->id, ""));
    const char *type_name = story_ware_name(story, NAME_SHIP_TYPE, plan->ship_type);
    plan->name = text_or(plan->name, pilot ? pilot->name : type_name);
    if (pilot) plan->faction = text_or(plan->faction, pilot->faction);
    if (pilot && !plan->routine) plan->routine = pilot->routine;
    if (!plan->routine) plan->routine = usual_routine(plan);
    plan->ashore = pilot_on_foot(reader, plan, pilot ? pilot : &story->unnamed_pilot);
    link_slots(reader, story, plan);
    index_add(reader->arena, &story->plans, plan->key, plan);
    link_wings(reader, story, plan);
    if (kind == PLAN_RESIDENT && pilot && pilot->escort_flag)
        *LIST_PUSH(reader->arena, story->followers) = plan;
}

static void link_encounter(Reader *reader, Story *story, Encounter *encounter) {
    ShipPlan *ship = &encounter->ship, *pirate = &encounter->pirate;
    if (encounter->kind == ENCOUNTER_SPECIAL_ASTEROID) return;
    if (!ship->ship_type && story->ship_types.count)
        ship->ship_type = story->ship_types.items[0].id;
    if (!ship->ship_type) {
        reader_error(reader, encounter->where, "this event needs a \"ship_type\"");
        return;
    }
    link_plan(reader, story, ship, encounter->kind == ENCOUNTER_DERELICT ? PLAN_HULK : PLAN_RAIDER,
              encounter->id);
    if (pirate->pilot) pirate->ship_type = text_or(pirate->ship_type, ship->ship_type);
    pirate->id = "trap";
    if (pirate->ship_type) link_plan(reader, story, pirate, PLAN_RAIDER, encounter->id);
}

static void link_job_ship(Reader *reader, Story *story, const JobTemplate *job, ShipPlan *plan,
                          PlanKind kind) {
    if (!plan->where.file || !story->ship_types.count) return;
    plan->ship_type = text_or(plan->ship_type, story->ship_types.items[0].id);
    plan->id = plan == &job->raider ? "raider" : NULL;
    link_plan(reader, story, plan, kind, text_format(reader->arena, "job:%s", job->id));
}

// Every name that a resident goes by.
static Index name_residents(Arena *arena, const Story *story) {
    Index names = {0};
    EACH (const System, system, story->systems) {
        EACH (const ShipPlan, plan, system->residents) {
            const NpcPilot *pilot = story_pilot(story, plan->pilot);
            const char *each[] = {plan->id, plan->name, plan->pilot, pilot ? pilot->name : NULL};
            for (int i = 0; i < COUNT_OF(each); i++)
                if (each[i]) index_add(arena, &names, each[i], plan);
        }
    }
    return names;
}

static void link_hunt(Reader *reader, Story *story, const Index *residents, ShipPlan *plan) {
    if (!plan->hunts.id) return;
    plan->quarry = index_find(residents, plan->hunts.id);
    if (!plan->quarry || plan->quarry == plan)
        reader_error(reader, plan->hunts.where, "no other ship in any \"ai_ships\" is \"%s\"%s",
                     plan->hunts.id,
                     plan->quarry ? "" : reader_hint(reader, residents, plan->hunts.id));
    else
        *LIST_PUSH(reader->arena, story->hunters) = plan;
}

static void link_hunts(Reader *reader, Story *story) {
    const Index residents = name_residents(reader->scratch, story);
    EACH (System, system, story->systems) {
        EACH (ShipPlan, plan, system->residents) link_hunt(reader, story, &residents, plan);
        EACH (ShipPlan, plan, system->traffic.ships) link_hunt(reader, story, &residents, plan);
    }
    EACH (Encounter, encounter, story->encounters)
        link_hunt(reader, story, &residents, &encounter->ship);
}

void link_plans(Reader *reader, Story *story) {
    EACH (JobTemplate, job, story->jobs) {
        link_job_ship(reader, story, job, &job->ship,
                      job->kind == JOB_ESCORT ? PLAN_CHARGE : PLAN_RAIDER);
        link_job_ship(reader, story, job, &job->raider, PLAN_RAIDER);
    }
    EACH (System, system, story->systems) {
        EACH (ShipPlan, plan, system->residents)
            link_plan(reader, story, plan, PLAN_RESIDENT, system->id);
        EACH (ShipPlan, plan, system->traffic.ships)
            link_plan(reader, story, plan, PLAN_TRAFFIC, system->id);
    }
    EACH (Encounter, encounter, story->encounters) link_encounter(reader, story, encounter);
    EACH (NpcPilot, pilot, story->pilots) {
        pilot->ship.pilot = pilot->id;
        if (pilot->ship.ship_type) link_plan(reader, story, &pilot->ship, PLAN_HIRE, pilot->id);
    }
    EACH (Faction, faction, story->factions)
        link_group(reader, story, faction->help, PLAN_WING, faction->id, faction->id);
    EACH (Incident, incident, story->incidents) {
        EACH (ShipPlan, plan, incident->ships)
            plan->is_local = incident->is_local && !plan->faction;
        link_group(reader, story, incident->ships, PLAN_INCIDENT, incident->id, incident->faction);
    }
    link_hunts(reader, story);
}
