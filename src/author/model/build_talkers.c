// Finds everyone who can be talked to, and says when they are there.
#include "author/model/builder.h"

static Talker *begin(ModelBuilder *builder, Talker talker, Where where) {
    Talker *kept = arena_copy(builder->arena, &talker, sizeof talker);
    *LIST_PUSH(builder->arena, builder->model->talkers) = kept;
    kept->meeting = builder->model->rules.count;
    builder_rule(builder,
                 (Rule){talker.scene ? MOVE_NONE : MOVE_TALK, .talker = kept, .where = where});
    if (!talker.scene) builder_need_spot(builder, talker.spot);
    return kept;
}

static void add_person(ModelBuilder *builder, Spot spot, const Person *person,
                       const Encounter *wreck, bool can_be_barred) {
    const Person *written = person->original ? person->original : person;
    Talker *talker = begin(builder,
                           (Talker){person->name, spot, person, .dialogue = &written->dialogue,
                                    .can_be_barred = can_be_barred},
                           person->where);
    builder_content(builder, written, person->where, "%s", person->name);
    builder_need_gate(builder, &person->whereabouts);
    builder_need_gate(builder, &person->gate);
    if (can_be_barred) builder_read_props(builder, spot.interior);
    if (wreck)
        builder_need(builder, builder_has(builder, CONDITION_FLAG,
                                          builder_flag(builder, FLAG_EVENT, wreck->id)));
    if (person->depart_flag) {
        builder_need(builder, literal_not(builder_has(builder, VAR_DEPARTED, person->depart_flag)));
        builder_read(builder,
                     (Literal){builder_var(builder, CONDITION_FLAG, person->depart_flag, 0), 1,
                               true, person->depart_flag_at});
        texts_add(&builder->scratch, &builder->depart_flags, person->depart_flag);
    }
    builder_add_dialogue(builder, talker);
}

static void need_ship(ModelBuilder *builder, const ShipPlan *plan) {
    builder_need_gate(builder, &plan->gate);
    if (plan->kind == PLAN_TRAFFIC)
        builder_need_gate(builder, &story_system(builder->story, plan->owner)->traffic.gate);
    if (plan->kind == PLAN_RESIDENT)
        builder_need(builder, literal_not(builder_has(builder, VAR_GONE, plan->key)));
    if (plan->kind == PLAN_HIRE)
        builder_need(builder, builder_has(builder, CONDITION_ESCORT, plan->pilot));
    if (story_encounter(builder->story, plan->owner) &&
        (plan->kind == PLAN_RAIDER || plan->kind == PLAN_HULK))
        builder_need(builder, builder_has(builder, CONDITION_FLAG,
                                          builder_flag(builder, FLAG_EVENT, plan->owner)));
}

// A ship with no pilot has nothing of the author's to say, but can still be fought.
static void add_ship(ModelBuilder *builder, const System *system, const ShipPlan *plan) {
    if (!plan->key) return;
    const NpcPilot *pilot = story_pilot(builder->story, plan->pilot);
    const Dialogue *dialogue = &(pilot ? pilot : &builder->story->unnamed_pilot)->dialogue;
    Talker *talker = begin(
        builder,
        (Talker){pilot ? pilot->name : plan->name, {system}, .ship = plan, .dialogue = dialogue},
        plan->where);
    if (plan->kind == PLAN_RESIDENT)
        builder_content(builder, plan, plan->where, "the ship %s", plan->name);
    need_ship(builder, plan);
    builder_add_dialogue(builder, talker);
}

static void add_people(ModelBuilder *builder, Spot spot) {
    const bool *can_be_barred = builder_find_barred(builder, spot.interior);
    for (int i = 0; i < spot.interior->people.count; i++)
        add_person(builder, spot, &spot.interior->people.items[i], NULL, can_be_barred[i]);
}

static void add_system(ModelBuilder *builder, const System *system) {
    EACH (const Site, site, system->sites)
        EACH (const Interior, interior, site->interiors)
            add_people(builder, (Spot){system, site, interior});
    EACH (const ShipPlan, plan, system->residents) add_ship(builder, system, plan);
    EACH (const ShipPlan, plan, system->traffic.ships) add_ship(builder, system, plan);
}

void builder_add_talkers(ModelBuilder *builder) {
    const Story *story = builder->story;
    EACH (const System, system, story->systems) add_system(builder, system);
    EACH (const Encounter, encounter, story->encounters) {
        add_ship(builder, NULL, &encounter->ship);
        add_ship(builder, NULL, &encounter->pirate);
        EACH (const Interior, interior, encounter->wreck.interiors)
            EACH (const Person, person, interior->people)
                add_person(builder, (Spot){0}, person, encounter, false);
    }
    EACH (const NpcPilot, pilot, story->pilots) add_ship(builder, NULL, &pilot->ship);
    EACH (const JobTemplate, job, story->jobs)
        if (job->ship.pilot) add_ship(builder, NULL, &job->ship);
    EACH (const Scene, scene, story->scenes) {
        Talker *talker =
            begin(builder, (Talker){scene->id, .scene = scene, .dialogue = &scene->dialogue},
                  scene->where);
        builder_content(builder, scene, scene->where, "the scene \"%s\"", scene->id);
        builder_need(builder, builder_has(builder, VAR_SCENE, scene->id));
        builder_add_dialogue(builder, talker);
    }
}
