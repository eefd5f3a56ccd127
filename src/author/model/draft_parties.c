// Finds everyone who can be talked to, and says when they are there.
#include "author/model/draft.h"

static Party *begin(Draft *draft, Party party, Where where) {
    Party *kept = arena_copy(draft->arena, &party, sizeof party);
    *LIST_PUSH(draft->arena, draft->model->parties) = kept;
    kept->meeting = draft->model->rules.count;
    draft_rule(draft, (Rule){party.scene ? MOVE_NONE : MOVE_TALK, .party = kept, .where = where});
    if (!party.scene) draft_need_spot(draft, party.spot);
    return kept;
}

static void draft_person(Draft *draft, Spot spot, const Person *person, const Encounter *wreck) {
    Party *party = begin(draft, (Party){person->name, spot, person, .dialogue = &person->dialogue},
                         person->where);
    draft_content(draft, person, person->where, "%s", person->name);
    draft_need_gate(draft, &person->gate);
    if (wreck)
        draft_need(draft, draft_has(draft, CONDITION_FLAG, draft_flag(draft, "event", wreck->id)));
    if (person->depart_flag) {
        draft_need(draft, literal_not(draft_has(draft, VAR_DEPARTED, person->depart_flag)));
        draft_read(draft, (Literal){draft_var(draft, CONDITION_FLAG, person->depart_flag, 0), 1,
                                    true, person->depart_flag_at});
        texts_add(&draft->scratch, &draft->depart_flags, person->depart_flag);
    }
    draft_dialogue(draft, party);
}

static void draft_need_ship(Draft *draft, const ShipPlan *plan) {
    draft_need_gate(draft, &plan->gate);
    if (plan->casting == CAST_RESIDENT)
        draft_need(draft, literal_not(draft_has(draft, VAR_GONE, plan->key)));
    if (plan->casting == CAST_HIRE)
        draft_need(draft, draft_has(draft, CONDITION_ESCORT, plan->pilot));
    if (story_encounter(draft->story, plan->owner) &&
        (plan->casting == CAST_RAIDER || plan->casting == CAST_HULK))
        draft_need(draft,
                   draft_has(draft, CONDITION_FLAG, draft_flag(draft, "event", plan->owner)));
}

// A ship with no pilot has nothing of the author's to say, but can still be fought.
static void draft_ship(Draft *draft, const System *system, const ShipPlan *plan) {
    if (!plan->key) return;
    const Pilot *pilot = story_pilot(draft->story, plan->pilot);
    const Dialogue *dialogue = &(pilot ? pilot : &draft->story->unnamed_pilot)->dialogue;
    Party *party = begin(
        draft,
        (Party){pilot ? pilot->name : plan->name, {system}, .ship = plan, .dialogue = dialogue},
        plan->where);
    if (plan->casting == CAST_RESIDENT)
        draft_content(draft, plan, plan->where, "the ship %s", plan->name);
    draft_need_ship(draft, plan);
    draft_dialogue(draft, party);
}

static void draft_system(Draft *draft, const System *system) {
    EACH (const Site, site, system->sites)
        EACH (const Interior, interior, site->interiors)
            EACH (const Person, person, interior->people)
                draft_person(draft, (Spot){system, site, interior}, person, NULL);
    EACH (const ShipPlan, plan, system->residents) draft_ship(draft, system, plan);
    EACH (const ShipPlan, plan, system->traffic.ships) draft_ship(draft, system, plan);
}

void draft_parties(Draft *draft) {
    const Story *story = draft->story;
    EACH (const System, system, story->systems) draft_system(draft, system);
    EACH (const Encounter, encounter, story->encounters) {
        draft_ship(draft, NULL, &encounter->ship);
        draft_ship(draft, NULL, &encounter->pirate);
        EACH (const Interior, interior, encounter->wreck.interiors)
            EACH (const Person, person, interior->people)
                draft_person(draft, (Spot){0}, person, encounter);
    }
    EACH (const Pilot, pilot, story->pilots) draft_ship(draft, NULL, &pilot->ship);
    EACH (const JobTemplate, job, story->jobs)
        if (job->ship.pilot) draft_ship(draft, NULL, &job->ship);
    EACH (const Scene, scene, story->scenes) {
        Party *party = begin(
            draft, (Party){scene->id, .scene = scene, .dialogue = &scene->dialogue}, scene->where);
        draft_content(draft, scene, scene->where, "the scene \"%s\"", scene->id);
        draft_need(draft, draft_has(draft, VAR_SCENE, scene->id));
        draft_dialogue(draft, party);
    }
}
