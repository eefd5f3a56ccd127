// Takes the steps of linking in order, and does those that are too small for a file of their own.
#include <string.h>

#include "base/random.h"
#include "story/furnish/furnish.h"
#include "story/link/steps.h"

static const double USUAL_SHIP_SIZE = 14, HEALTH_PER_SIZE = 2.5, LEAST_USUAL_HEALTH = 20;

// Every entry's struct begins with its id.
static void index_catalogue(Story *story, NameKind kind) {
    const Field *field = &catalogues[kind].field;
    AnyList list;
    memcpy(&list, (const char *)story + field->offset, sizeof list);
    for (int i = 0; i < list.count; i++) {
        const void *entry = list.items + field->size * (size_t)i;
        index_add(&story->arena, &story->names[kind], *(const Text *)entry, entry);
    }
}

void link_add_to_cast(Story *story, CastMember member) {
    if (member.id)
        index_add(&story->arena, &story->cast, member.id,
                  arena_copy(&story->arena, &member, sizeof member));
}

static void gather_cast(Story *story) {
    EACH (const Scene, scene, story->scenes)
        EACH (const CastMember, member, scene->cast) link_add_to_cast(story, *member);
    EACH (const NpcPilot, pilot, story->pilots)
        link_add_to_cast(story, (CastMember){pilot->name, .look = pilot->look});
    EACH (const Passenger, passenger, story->passengers)
        link_add_to_cast(story, passenger->speaker);
    EACH (const Person, person, story->people)
        index_add(&story->arena, &story->cast, person->id,
                  arena_copy(&story->arena,
                             &(CastMember){person->name, person->title, person->look},
                             sizeof(CastMember)));
}

static void mark_sent_dispatches(const Reader *reader, Story *story) {
    EACH (const Reference, reference, reader->references) {
        const Dispatch *sent =
            reference->kind == NAME_DISPATCH ? story_dispatch(story, reference->id) : NULL;
        if (sent) story->dispatches.items[sent - story->dispatches.items].is_sent = true;
    }
}

static void link_ship_type(const Story *story, ShipType *type) {
    const Graphic *graphic = index_find(&story->graphic_sections[GRAPHICS_SHIPS], type->id);
    if (graphic) type->color = color_or(type->color, graphic->color);
    if (type->size <= 0)
        type->size =
            graphic && graphic->size >= 1 ? fmin(graphic->size, SHIP_SIZE_LIMIT) : USUAL_SHIP_SIZE;
    if (type->stats.max_health <= 0)
        type->stats.max_health = fmax(LEAST_USUAL_HEALTH, HEALTH_PER_SIZE * type->size);
}

// `owner` is its system or event.
static void finish_site(Reader *reader, Story *story, const char *owner, Site *site) {
    EACH (Interior, interior, site->interiors) {
        const uint64_t seed = hash_text(hash_text(hash_text(0, owner), site->id), interior->id);
        if (!interior->is_furnished || furnish(reader, story, interior, seed))
            link_standing_room(reader, story, interior);
    }
    link_looks(&story->arena, site);
}

void link_story(Reader *reader, Story *story, const Json *manifest, const bool *unreadable) {
    link_cast_passengers(reader, story);
    for (NameKind kind = NAME_SYSTEM; kind < NAME_KIND_COUNT; kind++) index_catalogue(story, kind);
    if (!story->name) story->name = passage_name_from_id(reader, story->id);
    read_record(reader, &pilot_record, json_new(reader->scratch, JSON_OBJECT),
                &story->unnamed_pilot);
    if (!story->loan.limit) story->loan.limit = story->loan.amount;
    EACH (ShipType, type, story->ship_types) link_ship_type(story, type);
    EACH (Person, person, story->people) link_person(story, person);
    link_systems(reader, story);
    gather_cast(story);
    if (!unreadable[NAME_SYSTEM] && !unreadable[NAME_PERSON]) link_cast(reader, story);
    mark_sent_dispatches(reader, story);
    link_markets(reader, story);
    EACH (System, system, story->systems)
        EACH (Site, site, system->sites) finish_site(reader, story, system->id, site);
    EACH (Encounter, encounter, story->encounters)
        finish_site(reader, story, encounter->id, &encounter->wreck);
    link_references(reader, story, unreadable);
    link_plans(reader, story);
    if (unreadable[NAME_SYSTEM]) return;
    link_start(reader, story, manifest);
    link_discoveries(reader, story);
    if (!unreadable[NAME_MARKET]) link_ventures(reader, story);
    EACH (const News, news, story->news)
        EACH (const Link, site, news->sites)
            if (!unreadable[NAME_MARKET]) link_marketplace(reader, story, *site);
    EACH (const Mission, mission, story->missions)
        EACH (const Stage, stage, mission->stages)
            if (stage->marker.system) link_address(reader, story, stage->marker);
}
