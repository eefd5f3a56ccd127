#include "world/state/message.h"

static MessageWords of_dispatch(const Dispatch *dispatch) {
    if (!dispatch) return (MessageWords){0};
    if (!dispatch->body) return (MessageWords){dispatch->sender, .text = dispatch->subject};
    return (MessageWords){dispatch->sender, dispatch->subject,
                          text_or(dispatch->body, dispatch->subject)};
}

static const Stage *find_stage(const Mission *mission, const Message *message) {
    EACH (const Stage, stage, mission->stages)
        if (text_equal(stage->id, message->stage)) return stage;
    const Stage *reworded = NULL;
    EACH (const Stage, stage, mission->stages) {
        if (!stage_goes_by_its_text(stage) || gate_hash(&stage->goal) != message->stage_goal)
            continue;
        if (reworded) return NULL; // no words are better than another stage's
        reworded = stage;
    }
    return reworded;
}

static MessageWords of_stage(const Story *story, const Message *message) {
    const Mission *mission = story_mission(story, message->id);
    const Stage *stage = mission ? find_stage(mission, message) : NULL;
    if (!stage) return (MessageWords){0};
    return (MessageWords){text_or(stage->message.sender, mission->title),
                          .text = stage->message.text};
}

static const Person *find_person(const Site *site, const Message *message) {
    if (!site || !text_equal(site->id, message->place.site)) return NULL;
    const Interior *interior = site_interior(site, message->place.interior);
    if (!interior) return NULL;
    EACH (const Person, person, interior->people)
        if (text_equal(person->id, message->id)) return person;
    return NULL;
}

static MessageWords of_remark(const Story *story, const Message *message) {
    const System *system = story_system(story, message->place.system);
    const Person *person =
        system ? find_person(system_site(system, message->place.site), message) : NULL;
    EACH (const Encounter, encounter, story->encounters)
        if (!person) person = find_person(&encounter->wreck, message);
    if (!person) return (MessageWords){0};
    return (MessageWords){person->name, .text = person->ambient.message};
}

static MessageWords of_passing_hail(const NpcPilot *pilot) {
    if (!pilot) return (MessageWords){0};
    return (MessageWords){pilot->name, .text = pilot->one_way_hail.message};
}

static MessageWords of_encounter(const Encounter *encounter, MessageKind kind) {
    if (!encounter) return (MessageWords){0};
    if (kind == MESSAGE_SURVIVOR)
        return (MessageWords){encounter->survivor, .text = encounter->survivor_says};
    return (MessageWords){.subject = encounter->name, .text = encounter->description};
}

static MessageWords of_news(const News *news) {
    if (!news) return (MessageWords){0};
    return (MessageWords){.subject = news->title, .text = news->text};
}

static MessageWords of_phase(const ShipPlan *plan, const Message *message) {
    if (!plan || message->nth >= plan->phases.count) return (MessageWords){0};
    return (MessageWords){message->speaker, .text = plan->phases.items[message->nth].says};
}

static MessageWords of_incident(const Incident *incident, const Message *message) {
    if (!incident || message->nth > LINE_SUCCESS) return (MessageWords){0};
    const IncidentAnswer *answer = incident_answer(incident, message->stage);
    const char *const lines[] = {[LINE_OPENING] = incident->text,
                                 [LINE_REPLY] = answer ? answer->reply : NULL,
                                 [LINE_FAILURE] = answer ? answer->failure : NULL,
                                 [LINE_SPRUNG] = incident->sprung,
                                 [LINE_SUCCESS] = incident->success};
    return (MessageWords){message->speaker, incident->name, lines[message->nth]};
}

MessageWords message_as_written(const Story *story, const Message *message) {
    const char *id = message->id;
    switch (message->kind) {
    case MESSAGE_VERBATIM: return message->words;
    case MESSAGE_DISPATCH: return of_dispatch(story_dispatch(story, id));
    case MESSAGE_STAGE: return of_stage(story, message);
    case MESSAGE_REMARK: return of_remark(story, message);
    case MESSAGE_PASSING_HAIL: return of_passing_hail(story_pilot(story, id));
    case MESSAGE_RAIDER:
    case MESSAGE_SENSORS:
    case MESSAGE_SURVIVOR: return of_encounter(story_encounter(story, id), message->kind);
    case MESSAGE_MARKET_NEWS: return of_news(story_news(story, id));
    case MESSAGE_PHASE: return of_phase(index_find(&story->plans, id), message);
    case MESSAGE_INCIDENT: return of_incident(story_incident(story, id), message);
    case MESSAGE_RUMOUR:
    case MESSAGE_LANE_LIT:
    case MESSAGE_STALLED:
    case MESSAGE_THREATENED:
    case MESSAGE_RELIEVED:
    case MESSAGE_CAPTAIN:
    case MESSAGE_SEIZED:
    case MESSAGE_OVERDUE:
    case MESSAGE_BEACON:
    case MESSAGE_JOB_FAILED: break;
    }
    return (MessageWords){0};
}
