// Fills in what each system, site and person leaves to its graphics or its name, and joins lanes.
#include "story/game_flags.h"
#include "story/graphics.h"
#include "story/ids.h"
#include "story/link/steps.h"

static const double USUAL_SITE_SIZE = 45, LANDING_SIZES = 3.5;

void link_person(Story *story, Person *person) {
    const Graphic *outfit = graphics_find(story, GRAPHICS_CLOTHES, person->outfit);
    if (outfit) person->look.clothes = color_or(person->look.clothes, outfit->color);
    link_add_to_cast(story, (CastMember){person->name, person->title, person->look});
    if (person->depart_flag)
        index_add(&story->arena, &story->depart_flags, person->depart_flag, person->depart_flag);
}

static void link_site(Story *story, Site *site) {
    const Graphic *asset = graphics_of_site(story, site);
    if (asset) site->body.color = color_or(site->body.color, asset->color);
    if (site->body.size <= 0)
        site->body.size = asset && asset->size >= 1 ? asset->size : USUAL_SITE_SIZE;
    if (site->landing_distance <= 0 && asset) site->landing_distance = asset->landing_distance;
    if (site->landing_distance <= 0) site->landing_distance = LANDING_SIZES * site->body.size;
    EACH (Interior, interior, site->interiors) {
        EACH (const SiteLook, look, site->looks)
            if (look->culture && !interior->culture)
                *LIST_PUSH(&story->arena, interior->looks) =
                    (InteriorLook){look->gate, look->culture, .crowd = -1};
        interior->culture = text_or(interior->culture, site->culture);
        EACH (Person, person, interior->people) link_person(story, person);
    }
}

static void name_bodies(Reader *reader, System *system) {
    IdsInUse ids = {0};
    system->star.name = text_or(system->star.name, system->name);
    ids_assign(reader, &ids, &system->star.id, system->star.name, system->star.where);
    for (int i = 0; i < system->bodies.count; i++) {
        Body *body = &system->bodies.items[i];
        if (!body->name)
            body->name = passage_name(
                reader, text_format(reader->arena, "%s %d", system->name, i + 1), body->where);
        ids_assign(reader, &ids, &body->id, body->name, body->where);
    }
}

static void link_system(Reader *reader, Story *story, System *system) {
    Arena *arena = &story->arena;
    if (!system->name)
        system->name = passage_name(reader, text_from_id(arena, system->id), system->where);
    system->unlock_flag =
        text_or(system->unlock_flag,
                game_flag_name(arena, system->dark ? FLAG_CHARTED : FLAG_BEACON_LIT, system->id));
    name_bodies(reader, system);
    if (!system->has_map_position) { // a sunflower's spiral keeps any number of them apart
        const double nth = (double)(system - story->systems.items);
        system->map_position = vec_scale(vec_from_heading(137.5 * nth), 130 * sqrt(nth + 0.5));
    }
    EACH (Site, site, system->sites) link_site(story, site);
}

static void add_lane(Story *story, System *from, const System *to, Gate gate) {
    texts_add(&story->arena, &from->links, to->id);
    if (!gate_is_empty(&gate)) *LIST_PUSH(&story->arena, from->lanes) = (Lane){to->id, gate};
}

// Authors write a lane at either end; the rules find it at both.
static void link_lanes(Story *story, Arena *scratch) {
    System *systems = story->systems.items;
    Lanes *written = ARENA_ARRAY(scratch, Lanes, story->systems.count);
    for (int i = 0; i < story->systems.count; i++) {
        written[i] = systems[i].lanes;
        systems[i].lanes = (Lanes){0};
    }
    for (int i = 0; i < story->systems.count; i++) {
        EACH (const Lane, lane, written[i]) {
            const System *to = story_system(story, lane->to);
            if (!to || to == &systems[i]) continue;
            add_lane(story, &systems[i], to, lane->gate);
            add_lane(story, &systems[to - systems], &systems[i], lane->gate);
            story->has_lanes = true;
        }
    }
    EACH (System, system, story->systems)
        EACH (const Text, id, system->links)
            *LIST_PUSH(&story->arena, system->neighbours) =
                (int)(story_system(story, *id) - systems);
}

void link_systems(Reader *reader, Story *story) {
    EACH (System, system, story->systems) link_system(reader, story, system);
    EACH (Encounter, encounter, story->encounters) link_site(story, &encounter->wreck);
    link_lanes(story, reader->scratch);
}

static void link_interior_looks(Arena *arena, Interior *interior) {
    EACH (InteriorLook, look, interior->looks) {
        Interior *seen = arena_copy(arena, interior, sizeof *interior);
        seen->culture = text_or(look->culture, seen->culture);
        if (look->flooring.pattern) seen->flooring = look->flooring;
        if (look->crowd >= 0) seen->crowd = look->crowd;
        look->seen = seen;
    }
}

void link_looks(Arena *arena, Site *site) {
    EACH (Interior, interior, site->interiors) link_interior_looks(arena, interior);
    EACH (SiteLook, look, site->looks) {
        Site *seen = arena_copy(arena, site, sizeof *site);
        seen->description = text_or(look->description, seen->description);
        seen->culture = text_or(look->culture, seen->culture);
        seen->body.color = color_or(look->color, seen->body.color);
        seen->body.sprite = text_or(look->sprite, seen->body.sprite);
        if (look->design) seen->design = look->design;
        if (look->unlit >= 0) seen->unlit = look->unlit;
        if (look->surface) seen->body.surface = look->surface;
        look->seen = seen;
    }
}
