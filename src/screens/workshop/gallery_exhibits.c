// Finds a story's exhibits.
#include "screens/workshop/gallery.h"

typedef struct {
    Arena *arena;
    const Story *story;
    Exhibits exhibits;
    Index people; // by name, since one person may stand in several places
} Collection;

static void add(Collection *collection, Exhibit exhibit) {
    if (exhibit.look &&
        !index_add(collection->arena, &collection->people, exhibit.name, exhibit.look))
        return;
    exhibit.id = text_format(collection->arena, "exhibit/%d", collection->exhibits.count);
    *LIST_PUSH(collection->arena, collection->exhibits) = exhibit;
}

static void add_ships(Collection *collection) {
    EACH (const ShipType, type, collection->story->ship_types)
        add(collection, (Exhibit){type->ware.name, type->id, type->ware.description, .ship = type});
}

static void add_stations(Collection *collection) {
    EACH (const System, system, collection->story->systems)
        EACH (const Site, site, system->sites)
            if (site->kind == SITE_STATION)
                add(collection, (Exhibit){site->body.name, system->name, site->description,
                                          site->body.where, .station = site});
}

static void add_planets(Collection *collection) {
    EACH (const System, system, collection->story->systems) {
        const Body *star = &system->star;
        EACH (const Body, body, system->bodies)
            add(collection,
                (Exhibit){body->name, system->name, .where = body->where, .planet = body});
        EACH (const Site, site, system->sites)
            if (site->kind == SITE_MOON)
                add(collection, (Exhibit){site->body.name, system->name, site->description,
                                          site->body.where, .planet = &site->body});
        if (star->where.file)
            add(collection, (Exhibit){star->name, system->name, system->description, star->where,
                                      .star = star});
    }
}

// The people there, or else the things that can be talked to.
static void add_locals(Collection *collection, bool things) {
    EACH (const System, system, collection->story->systems)
        EACH (const Site, site, system->sites)
            EACH (const Interior, interior, site->interiors)
                EACH (const Person, person, interior->people)
                    if (things == (person->prop.art != PROP_ANY))
                        add(collection,
                            (Exhibit){person->name, site->body.name, person->title, person->where,
                                      .look = things ? NULL : &person->look,
                                      .prop = things ? &person->prop : NULL});
}

static void add_cast_member(Collection *collection, const CastMember *speaker, const char *note) {
    add(collection, (Exhibit){speaker->id, note, speaker->title, .look = &speaker->look});
}

static void add_people(Collection *collection) {
    const Story *story = collection->story;
    add_locals(collection, false);
    EACH (const NpcPilot, pilot, story->pilots)
        add(collection, (Exhibit){text_or(pilot->name, pilot->id), "Pilot", .look = &pilot->look});
    EACH (const Passenger, passenger, story->passengers)
        add_cast_member(collection, &passenger->speaker, "Passenger");
    EACH (const Scene, scene, story->scenes)
        EACH (const CastMember, speaker, scene->cast)
            add_cast_member(collection, speaker, "In a scene");
}

static void add_props(Collection *collection) {
    EACH (const BuildingType, type, collection->story->building_types)
        add(collection, (Exhibit){text_or(type->name, type->id), type->id, .prop = type});
    add_locals(collection, true);
}

static Exhibit recording(Arena *arena, const char *id, const char *file) {
    return (Exhibit){text_from_id(arena, id), id,
                     file ? text_format(arena, "The story's own: %s", path_name(file))
                          : "The game's own."};
}

static void add_sounds(Collection *collection) {
    const Soundtrack *soundtrack = &collection->story->soundtrack;
    for (Theme theme = THEME_NONE + 1; theme < THEME_COUNT; theme++) {
        Exhibit exhibit = recording(collection->arena, theme_name(theme), soundtrack->music[theme]);
        exhibit.name = text_format(collection->arena, "%s music", exhibit.name);
        exhibit.theme = theme;
        add(collection, exhibit);
    }
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Exhibit exhibit =
            recording(collection->arena, sound_name(sound), soundtrack->sounds[sound]);
        exhibit.sound = sound;
        add(collection, exhibit);
    }
}

Exhibits exhibits_gather(Arena *arena, const Story *story, GalleryTab tab) {
    static void (*const adders[GALLERY_COUNT])(Collection *) = {
        add_ships, add_stations, add_planets, add_people, add_props, add_sounds};
    Collection collection = {arena, story};
    adders[tab](&collection);
    return collection.exhibits;
}
