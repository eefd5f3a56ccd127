// Fills in what each system, site and person leaves to its graphics or its name, and joins lanes.
#include "story/game_flags.h"
#include "story/graphics.h"
#include "story/ids.h"
#include "story/link/steps.h"

static const double USUAL_SITE_SIZE = 45, LANDING_SIZES = 3.5;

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
            link_add_to_cast(story, (CastMember){person->name, person->title, person->look});
            if (person->depart_flag)
                index_add(&story->arena, &story->depart_flags, person->depart_flag, person);
        }
    }
}

static void name_bodies(Reader *reader, System *system) {
    IdsInUse ids = {0};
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
        text_or(system->unlock_flag, game_flag_name(arena, FLAG_BEACON_LIT, system->id));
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

void link_systems(Reader *reader, Story *story) {
    EACH (System, system, story->systems) link_system(reader, story, system);
    EACH (Encounter, encounter, story->encounters) link_site(story, &encounter->wreck);
    link_lanes(story, reader->scratch);
}
