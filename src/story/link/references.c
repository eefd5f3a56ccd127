// Checks that each name and address in a story stands for something.
#include <string.h>

#include "story/link/steps.h"

static const char *file_of(int kind) {
    return kind == NAME_SYSTEM ? "systems/" : catalogues[kind].field.key;
}

// Kinds from NAME_CULTURE on are art, for which the game can draw a default.
static bool is_art(int kind) {
    return kind >= NAME_CULTURE;
}

static const char *hint_for(Reader *reader, const Story *story, Reference reference) {
    const char *spelling = reader_hint(reader, &story->names[reference.kind], reference.id);
    if (*spelling) return spelling;
    for (int other = NAME_SYSTEM; !is_art(reference.kind) && !is_art(other); other++)
        if (index_find(&story->names[other], reference.id))
            return text_format(reader->scratch, "; that id is in %s, and not in %s", file_of(other),
                               file_of(reference.kind));
    if (reference.kind == NAME_ROOM_KIND && !story->room_kinds.count)
        return "; add \"furnishings\" to the \"modules\" in story.json";
    return text_format(reader->scratch, "; add it to %s", file_of(reference.kind));
}

void link_name(Reader *reader, const Story *story, Reference reference) {
    if (index_find(&story->names[reference.kind], reference.id)) return;
    const Severity severity = is_art(reference.kind) ? SEVERITY_WARNING : SEVERITY_ERROR;
    diagnose(reader->diagnostics, severity, reference.where, "unknown %s \"%s\"%s",
             catalogues[reference.kind].noun, reference.id, hint_for(reader, story, reference));
}

static bool link_interior(Reader *reader, const Story *story, Address address) {
    if (address.person)
        return reader_error(reader, address.where,
                            "this goes down to an interior, and no further; leave out \"/%s\"",
                            address.person);
    return link_address(reader, story, address);
}

static void link_destination(Reader *reader, const Story *story, Reference reference) {
    const Address address = address_parse(reader->scratch, reference.id, reference.where);
    if (!link_interior(reader, story, address)) return;
    const Site *site = system_site(story_system(story, address.system), address.site);
    if (!site || !site->interiors.count)
        reader_error(reader, reference.where,
                     "move_pilot needs somewhere to stand, as SYSTEM/SITE or SYSTEM/SITE/INTERIOR");
}

static void link_follower(Reader *reader, const Story *story, Reference reference) {
    const Person *person = story_person(story, reference.id);
    link_name(reader, story, (Reference){NAME_PERSON, reference.id, reference.where});
    if (person && !person->can_follow)
        reader_error(reader, reference.where, "no action of the story has \"%s\" follow the pilot",
                     person->id);
}

// One that is typed can only do what one of the story's own does.
static void link_typed_post(Reader *reader, const Story *story, Reference reference) {
    const char *id =
        text_slice(reader->scratch, reference.id, reference.id + strcspn(reference.id, ":"));
    const Person *person = story_person(story, id);
    const Locale *place = person && texts_has(person->addresses, reference.id)
                              ? index_find(&story->places, reference.id + strlen(id) + 1)
                              : NULL;
    const Person *copy = place ? interior_person(place->interior, id) : NULL;
    if (!copy || !copy->posts.count)
        reader_error(reader, reference.where, "the story never puts anyone at \"%s\"",
                     reference.id);
}

static void link_reference(Reader *reader, const Story *story, Reference reference) {
    const NpcPilot *pilot = story_pilot(story, reference.id);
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
    case REFERS_TO_DESTINATION: link_destination(reader, story, reference); break;
    case REFERS_TO_FOLLOWER: link_follower(reader, story, reference); break;
    case REFERS_TO_POST:
    case REFERS_TO_WHEREABOUTS: break; // link_cast has seen to those of the story itself
    case REFERS_TO_PLACE:
        if (!strchr(reference.id, '/'))
            reader_error(reader, reference.where,
                         "\"at\" needs SYSTEM/SITE; for a whole system, use \"in\"");
        link_interior(reader, story, address_parse(reader->scratch, reference.id, reference.where));
        break;
    case REFERS_TO_STALL: link_stall(reader, story, (Link){reference.id, reference.where}); break;
    default: link_name(reader, story, reference);
    }
}

static bool can_be_checked(int kind, const bool *unreadable) {
    if (!unreadable) return true;
    if (kind == REFERS_TO_STALL && (unreadable[NAME_MARKET] || unreadable[NAME_COMMODITY]))
        return false;
    if (kind == REFERS_TO_FOLLOWER) return !unreadable[NAME_PERSON] && !unreadable[NAME_SYSTEM];
    if (kind == REFERS_TO_STALL || kind == REFERS_TO_PLACE || kind == REFERS_TO_DESTINATION)
        return !unreadable[NAME_SYSTEM];
    return kind >= NAME_KIND_COUNT || !unreadable[kind];
}

void link_references(Reader *reader, const Story *story, const bool *unreadable) {
    EACH (const Reference, reference, reader->references)
        if (!unreadable && reference->kind == REFERS_TO_POST)
            link_typed_post(reader, story, *reference);
        else if (can_be_checked(reference->kind, unreadable))
            link_reference(reader, story, *reference);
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
