// Gives each person of people.json a copy in every interior that the plot can bring them to, which
// is there while their whereabouts say so.
#include <string.h>

#include "story/link/steps.h"

enum { MOST_COPIES = 20000 };

static Person *cast_person(Story *story, const char *id) {
    const Person *person = story_person(story, id);
    return person ? &story->people.items[person - story->people.items] : NULL;
}

void link_cast_passengers(Reader *reader, Story *story) {
    Index passengers = {0};
    EACH (const Passenger, passenger, story->passengers)
        index_add(reader->scratch, &passengers, passenger->id, passenger->id);
    Texts named = {0};
    EACH (const Reference, reference, reader->references)
        if (reference->kind == NAME_PASSENGER) texts_add(reader->scratch, &named, reference->id);
    EACH (const Person, person, story->people)
        if (texts_has(named, person->id) && !index_find(&passengers, person->id))
            *LIST_PUSH(&story->arena, story->passengers) =
                (Passenger){person->id,
                            person->title,
                            {person->name, person->title, person->look},
                            person->berths};
}

static const char *room_hint(Reader *reader, const Site *site, const Interior *within,
                             const char *typed) {
    NearestName nearest = {.typed = typed};
    EACH (const Interior, interior, site->interiors) {
        if (!within) nearest_consider(&nearest, interior->id);
        EACH (const Room, room, interior->rooms)
            if (!within || interior == within) nearest_consider(&nearest, room->id);
    }
    return nearest_hint(reader->scratch, &nearest);
}

// The part after the site is an interior if there is one of that name, and otherwise a room.
static bool find_locale(Reader *reader, const Story *story, Link place, Locale *found) {
    const Address address = address_parse(reader->scratch, place.id, place.where);
    if (!link_address(reader, story, (Address){address.system, address.site, .where = place.where}))
        return false;
    const Site *site = system_site(story_system(story, address.system), address.site);
    if (!site || !site->interiors.count)
        return reader_error(
            reader, place.where,
            "\"%s\" is nowhere to stand; name a site that has an interior, as SYSTEM/SITE",
            place.id);
    const Interior *named = site_interior(site, address.interior);
    const char *room = named ? address.person : address.interior;
    *found = (Locale){site, named ? named : site_dock(site), .is_whole_site = !address.interior};
    if (!room) return true;
    EACH (const Interior, interior, site->interiors) {
        if ((named && interior != named) || (!named && address.person) ||
            !interior_room(interior, room))
            continue;
        *found = (Locale){site, interior, interior_room(interior, room)->id};
        return true;
    }
    return reader_error(reader, place.where, "there is no %s \"%s\" there%s",
                        named ? "room" : "interior or room", room,
                        room_hint(reader, site, named, room));
}

// NULL, with an error, when there is no such place.
static const Locale *locale_at(Reader *reader, Story *story, Link place) {
    Locale found = {0};
    if (!index_find(&story->places, place.id) && find_locale(reader, story, place, &found))
        index_add(&story->arena, &story->places, place.id,
                  arena_copy(&story->arena, &found, sizeof found));
    return index_find(&story->places, place.id);
}

static void add_condition(Arena *arena, Conditions *conditions, Condition condition) {
    *LIST_PUSH(arena, *conditions) = condition;
}

// NULL, with an error, when someone else there has their id.
static Person *copy_in(Reader *reader, Story *story, Interior *interior, const Person *person) {
    EACH (Person, other, interior->people) {
        if (other->original == person) return other;
        if (!text_equal(other->id, person->id)) continue;
        reader_error(reader, other->where,
                     "the id \"%s\" is also in people.json, and they can come here", person->id);
        return NULL;
    }
    Arena *arena = &story->arena;
    Person *copy = LIST_PUSH(arena, interior->people);
    *copy = *person;
    copy->original = person;
    copy->is_placed = false;
    if (story_passenger(story, person->id))
        add_condition(arena, &copy->whereabouts.all,
                      (Condition){CONDITION_PASSENGER, true, person->id, .where = person->where});
    if (person->can_follow)
        add_condition(arena, &copy->whereabouts.any,
                      (Condition){CONDITION_WITH, .id = person->id, .where = person->where});
    return copy;
}

static Interior *own_interior(const Locale *place) {
    Interior *interiors = place->site->interiors.items;
    return &interiors[place->interior - interiors];
}

static void add_post(Reader *reader, Story *story, const Person *person, const Locale *place,
                     const char *address) {
    Person *copy = copy_in(reader, story, own_interior(place), person);
    if (!copy) return;
    const char *room = place->room;
    const bool is_home = text_equal(strchr(address, ':') + 1, person->home.id);
    Post *post = NULL;
    EACH (Post, other, copy->posts)
        if (text_equal(other->room, room)) post = other;
    if (!post) post = LIST_PUSH(&story->arena, copy->posts);
    if (!post->is_home) *post = (Post){room, person->at, is_home && person->is_placed, is_home};
}

// So that one condition says whether they have been put anywhere in it.
static void name_interior(Story *story, const System *system, const Site *site,
                          Interior *interior) {
    Arena *arena = &story->arena;
    const Locale whole = {site, interior};
    EACH (Person, copy, interior->people) {
        if (!copy->posts.count) continue;
        const char *place = text_format(arena, "%s/%s/%s", system->id, site->id, interior->id);
        const char *address = text_format(arena, "%s:%s", copy->id, place);
        index_add(arena, &story->places, place, arena_copy(arena, &whole, sizeof whole));
        texts_add(arena, &cast_person(story, copy->id)->addresses, address);
        add_condition(arena, &copy->whereabouts.any,
                      (Condition){CONDITION_PERSON_AT, .id = address, .where = copy->where});
    }
}

static void link_whereabouts(Reader *reader, Story *story, Reference reference) {
    const char *colon = strchr(reference.id, ':');
    if (!colon) {
        reader_error(reader, reference.where,
                     "\"%s\" needs a place after it, as PERSON:SYSTEM/SITE", reference.id);
        return;
    }
    const char *id = text_slice(reader->scratch, reference.id, colon);
    Person *person = cast_person(story, id);
    const Locale *place = locale_at(reader, story, (Link){colon + 1, reference.where});
    if (!person) link_name(reader, story, (Reference){NAME_PERSON, id, reference.where});
    if (!person || !place) return;
    texts_add(&story->arena, &person->addresses, reference.id);
    if (reference.kind == REFERS_TO_POST) add_post(reader, story, person, place, reference.id);
}

static void add_followers(Reader *reader, Story *story, Interior *interior, int *copies) {
    EACH (const Person, person, story->people) {
        if (!person->can_follow || *copies > MOST_COPIES) continue;
        if (++*copies > MOST_COPIES)
            reader_error(reader, person->where,
                         "followers times interiors is more than the limit of 20,000");
        copy_in(reader, story, interior, person);
    }
}

void link_cast(Reader *reader, Story *story) {
    EACH (const Reference, reference, reader->references) {
        Person *follower =
            reference->kind == REFERS_TO_FOLLOWER ? cast_person(story, reference->id) : NULL;
        if (follower) follower->can_follow = true;
        if (reference->kind == REFERS_TO_DESTINATION)
            *LIST_PUSH(&story->arena, story->destinations) =
                address_parse(&story->arena, reference->id, reference->where);
    }
    EACH (const Reference, reference, reader->references)
        if (reference->kind == REFERS_TO_POST || reference->kind == REFERS_TO_WHEREABOUTS)
            link_whereabouts(reader, story, *reference);
    int copies = 0;
    EACH (const System, system, story->systems) {
        EACH (const Site, site, system->sites) {
            EACH (Interior, interior, site->interiors) {
                name_interior(story, system, site, interior);
                add_followers(reader, story, interior, &copies);
            }
        }
    }
}
