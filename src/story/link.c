#include "story/link.h"

#include <string.h>

#include "story/graphics.h"
#include "story/ids.h"

static const double USUAL_SITE_SIZE = 45, LANDING_SIZES = 3.5;
static const double USUAL_SHIP_SIZE = 14, HEALTH_PER_SIZE = 2.5, LEAST_USUAL_HEALTH = 20;

static const char *file_of(int kind) {
    return kind == NAME_SYSTEM ? "systems/" : catalogues[kind].field.key;
}

static void link_name(Reader *reader, const Story *story, Reference reference) {
    const Index *names = &story->names[reference.kind];
    if (index_find(names, reference.id)) return;
    const char *hint = reader_hint(reader, names, reference.id);
    const Catalogue *catalogue = &catalogues[reference.kind];
    for (NameKind other = NAME_SYSTEM; other < NAME_CULTURE && !*hint; other++)
        if (reference.kind < NAME_CULTURE && index_find(&story->names[other], reference.id))
            hint = text_format(reader->scratch, "; that id is in %s, and not in %s",
                               file_of((int)other), file_of(reference.kind));
    diagnose(
        reader->diagnostics, reference.kind >= NAME_CULTURE ? SEVERITY_WARNING : SEVERITY_ERROR,
        reference.where, "unknown %s \"%s\"%s", catalogue->noun, reference.id,
        text_or(hint, text_format(reader->scratch, "; add it to %s", file_of(reference.kind))));
}

static void link_reference(Reader *reader, const Story *story, Reference reference) {
    const Pilot *pilot = story_pilot(story, reference.id);
    switch (reference.kind) {
    case REFERS_TO_LOAN:
        if (!story->loan.amount)
            reader_error(reader, reference.where,
                         "take_loan needs an amount, here or as \"loan\" in story.json");
        break;
    case REFERS_TO_HIRE:
        if (pilot && !pilot->ship.ship_type)
            reader_error(reader, reference.where,
                         "to be hired, \"%s\" needs a \"ship\" in pilots.json", pilot->id);
        break;
    case REFERS_TO_PLACE:
        if (!strchr(reference.id, '/'))
            reader_error(reader, reference.where,
                         "\"at\" needs SYSTEM/SITE; for a whole system, use \"in\"");
        link_address(reader, story, address_parse(reader->scratch, reference.id, reference.where));
        break;
    case REFERS_TO_STALL: link_stall(reader, story, (Link){reference.id, reference.where}); break;
    default: link_name(reader, story, reference);
    }
}

static bool can_be_checked(int kind, const bool *unreadable) {
    if (!unreadable) return true;
    if (kind == REFERS_TO_STALL && (unreadable[NAME_MARKET] || unreadable[NAME_COMMODITY]))
        return false;
    if (kind == REFERS_TO_STALL || kind == REFERS_TO_PLACE) return !unreadable[NAME_SYSTEM];
    return kind >= NAME_KIND_COUNT || !unreadable[kind];
}

void link_references(Reader *reader, const Story *story, const bool *unreadable) {
    EACH (const Reference, reference, reader->references)
        if (can_be_checked(reference->kind, unreadable)) link_reference(reader, story, *reference);
}

bool link_address(Reader *reader, const Story *story, Address address) {
    const System *system = story_system(story, address.system);
    if (!system) {
        link_name(reader, story, (Reference){NAME_SYSTEM, address.system, address.where});
        return false;
    }
    const Site *site = system_site(system, address.site);
    const Interior *interior = site ? site_interior(site, address.interior) : NULL;
    const char *noun = NULL;
    NearestName nearest = {0};
    if (address.site && !site) {
        noun = "site";
        nearest.typed = address.site;
        EACH (const Site, other, system->sites) nearest_consider(&nearest, other->id);
    } else if (site && address.interior && !interior) {
        noun = "interior";
        nearest.typed = address.interior;
        EACH (const Interior, other, site->interiors) nearest_consider(&nearest, other->id);
    } else if (interior && address.person && !interior_person(interior, address.person)) {
        noun = "person";
        nearest.typed = address.person;
        EACH (const Person, other, interior->people) nearest_consider(&nearest, other->id);
    }
    return !noun || reader_error(reader, address.where, "there is no %s \"%s\" there%s", noun,
                                 nearest.typed, nearest_hint(reader->scratch, &nearest));
}

// Of two with one name, the first is the one who speaks.
static void add_voice(Story *story, Voice voice) {
    if (voice.id)
        index_add(&story->arena, &story->voices, voice.id,
                  arena_copy(&story->arena, &voice, sizeof voice));
}

static void gather_voices(Story *story) {
    EACH (const Scene, scene, story->scenes)
        EACH (const Voice, voice, scene->cast) add_voice(story, *voice);
    EACH (const Pilot, pilot, story->pilots)
        add_voice(story, (Voice){pilot->name, .look = pilot->look});
    EACH (const Passenger, passenger, story->passengers) add_voice(story, passenger->voice);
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

static void link_site(Story *story, Site *site) {
    const Graphic *asset = graphics_of_site(story, site);
    if (asset) site->body.color = color_or(site->body.color, asset->color);
    if (site->body.size <= 0)
        site->body.size = asset && asset->size >= 1 ? asset->size : USUAL_SITE_SIZE;
    if (site->landing_distance <= 0 && asset) site->landing_distance = asset->landing_distance;
    if (site->landing_distance <= 0) site->landing_distance = LANDING_SIZES * site->body.size;
    EACH (Interior, interior, site->interiors) {
        interior->culture = text_or(interior->culture, site->culture);
        EACH (Person, person, interior->people) {
            const Graphic *outfit = graphics_find(story, GRAPHICS_CLOTHES, person->outfit);
            if (outfit) person->look.clothes = color_or(person->look.clothes, outfit->color);
            add_voice(story, (Voice){person->name, person->title, person->look});
            if (person->depart_flag)
                index_add(&story->arena, &story->depart_flags, person->depart_flag, person);
        }
    }
}

static void name_bodies(Reader *reader, System *system) {
    Ids ids = {0};
    system->star.name = text_or(system->star.name, system->name);
    ids_assign(reader, &ids, &system->star.id, system->star.name, system->star.where);
    for (int i = 0; i < system->bodies.count; i++) {
        Body *body = &system->bodies.items[i];
        body->name = text_or(body->name, text_format(reader->arena, "%s %d", system->name, i + 1));
        ids_assign(reader, &ids, &body->id, body->name, body->where);
    }
}

static void link_system(Reader *reader, Story *story, System *system) {
    Arena *arena = &story->arena;
    system->name = text_or(system->name, text_from_id(arena, system->id));
    system->unlock_flag =
        text_or(system->unlock_flag, text_format(arena, "beacon_%s_lit", system->id));
    name_bodies(reader, system);
    if (!system->is_charted) { // a sunflower's spiral keeps any number of them apart
        const double nth = (double)(system - story->systems.items);
        system->map_position = vec_scale(vec_from_heading(137.5 * nth), 130 * sqrt(nth + 0.5));
    }
    EACH (Site, site, system->sites) link_site(story, site);
}

// Authors write a lane at either end; the rules find it at both.
static void link_lanes(Story *story, Arena *scratch) {
    Texts *written = ARENA_ARRAY(scratch, Texts, story->systems.count);
    for (int i = 0; i < story->systems.count; i++) {
        written[i] = story->systems.items[i].links;
        story->systems.items[i].links = (Texts){0};
    }
    for (int i = 0; i < story->systems.count; i++) {
        System *from = &story->systems.items[i];
        EACH (const Text, id, written[i]) {
            const System *to = story_system(story, *id);
            if (!to || to == from) continue;
            texts_add(&story->arena, &from->links, to->id);
            texts_add(&story->arena, &story->systems.items[to - story->systems.items].links,
                      from->id);
            story->has_lanes = true;
        }
    }
}

static const char *starting_system_id(Reader *reader, const Story *story) {
    const char *given = story->starting_system;
    if (!given) return story->systems.count == 1 ? story->systems.items[0].id : "default";
    given = text_or(text_after(given, "systems/"), given);
    return text_ends_with(given, ".json") ? text_slice(reader->arena, given, strrchr(given, '.'))
                                          : given;
}

static void link_start(Reader *reader, Story *story, const Json *manifest) {
    Start *start = &story->start;
    Address *at = &story->start_at;
    *at = (Address){.system = starting_system_id(reader, story),
                    .where = where_of(manifest, "starting_system")};
    const System *system = story_system(story, at->system);
    if (!system) {
        if (story->starting_system)
            link_address(reader, story, *at);
        else
            reader_error(reader, at->where,
                         "story.json needs \"starting_system\", since there are several");
        return;
    }
    const Json *given = json_get(manifest, "start") ? json_get(manifest, "start") : manifest;
    if (start->location == START_SPACE) {
        start->ship = text_or(start->ship, story->ships.player_type);
        if (!start->ship)
            reader_error(reader, where_of(given, "location"), "a start in space needs a \"ship\"");
        return;
    }
    const SiteKind kind = start->location == START_MOON ? SITE_MOON : SITE_STATION;
    EACH (const Site, site, system->sites) {
        if (site->kind != kind || !site->interiors.count) continue;
        const Interior *usual =
            site_interior(site, "default") ? site_interior(site, "default") : site_dock(site);
        at->site = site->id;
        at->interior = start->interior && !text_equal(start->interior, "default") ? start->interior
                                                                                  : usual->id;
        at->where = where_of(given, "interior");
        link_address(reader, story, *at);
        return;
    }
    if (!reader->diagnostics->errors) // else its interior may be one that failed to read
        reader_error(reader, where_of(given, "location"),
                     "the game starts on a %s, but \"%s\" has none with an interior",
                     kind == SITE_MOON ? "moon" : "station", system->id);
}

void link_story(Reader *reader, Story *story, const Json *manifest, const bool *unreadable) {
    story->name = text_or(story->name, text_from_id(reader->arena, story->id));
    read_record(reader, &pilot_record, json_new(reader->scratch, JSON_OBJECT),
                &story->unnamed_pilot);
    if (!story->loan.limit) story->loan.limit = story->loan.amount;
    EACH (ShipType, type, story->ship_types) link_ship_type(story, type);
    EACH (System, system, story->systems) link_system(reader, story, system);
    EACH (Encounter, encounter, story->encounters) link_site(story, &encounter->wreck);
    gather_voices(story);
    mark_sent_dispatches(reader, story);
    link_lanes(story, reader->scratch);
    link_markets(reader, story);
    link_references(reader, story, unreadable);
    link_plans(reader, story);
    if (unreadable[NAME_SYSTEM]) return;
    link_start(reader, story, manifest);
    const Start *start = &story->start;
    const Where where =
        where_of(json_get(manifest, "start") ? json_get(manifest, "start") : manifest, "fitted");
    if (start->fitted.count && !start->ship)
        reader_error(reader, where, "\"fitted\" needs a \"ship\"");
    link_slots(reader, story,
               &(ShipPlan){.ship_type = start->ship, .outfits = start->fitted, .where = where});
    EACH (const News, news, story->news)
        EACH (const Link, site, news->sites)
            if (!unreadable[NAME_MARKET]) link_marketplace(reader, story, *site);
    EACH (const Mission, mission, story->missions)
        EACH (const Stage, stage, mission->stages)
            if (stage->marker.system) link_address(reader, story, stage->marker);
}
