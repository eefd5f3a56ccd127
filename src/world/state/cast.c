#include "world/state/cast.h"

#include <string.h>

// NULL while they are where they started.
static Whereabouts *whereabouts_of(const World *world, const char *id) {
    EACH (Whereabouts, entry, world->plot.whereabouts)
        if (text_equal(entry->person, id)) return entry;
    return NULL;
}

static void put(World *world, Whereabouts now) {
    Whereabouts *entry = whereabouts_of(world, now.person);
    if (!entry) entry = LIST_PUSH(&world->arena, world->plot.whereabouts);
    *entry = now;
}

static const Person *person_of(const Story *story, const char *address) {
    Arena scratch = {0};
    const Person *person = story_person(story, text_slice(&scratch, address, strchr(address, ':')));
    arena_free(&scratch);
    return person;
}

void cast_move(World *world, const char *address) {
    put(world, (Whereabouts){person_of(world->story, address)->id, strchr(address, ':') + 1});
}

void cast_follow(World *world, const char *id) {
    put(world, (Whereabouts){id, .follows = true});
}

void cast_send_away(World *world, const char *id) {
    put(world, (Whereabouts){id});
}

bool cast_is_following(const World *world, const char *id) {
    const Whereabouts *entry = whereabouts_of(world, id);
    const Person *person = entry ? story_person(world->story, id) : NULL;
    return person && entry->follows && person->can_follow;
}

// NULL when they are in no place. Where the story no longer puts them, they go home.
static const Locale *locale_of(const World *world, const Person *person) {
    const Whereabouts *entry = whereabouts_of(world, person->id);
    if (entry && !entry->place && (!entry->follows || person->can_follow)) return NULL;
    const Locale *place = entry ? index_find(&world->story->places, entry->place) : NULL;
    const Person *copy = place ? interior_person(place->interior, person->id) : NULL;
    return copy && copy->posts.count ? place : index_find(&world->story->places, person->home.id);
}

bool cast_is_at(const World *world, const char *address) {
    const Locale *place = locale_of(world, person_of(world->story, address));
    return place &&
           locale_includes(index_find(&world->story->places, strchr(address, ':') + 1), place);
}

Vec2 cast_post(const World *world, const Person *person) {
    const Locale *place = person->posts.count > 1 ? locale_of(world, person) : NULL;
    EACH (const Post, post, person->posts)
        if (place && text_equal(post->room, place->room)) return post->at;
    return person->at;
}
