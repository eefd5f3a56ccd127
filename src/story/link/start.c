// Works out where a new game begins, and checks the ship that it begins with.
#include <string.h>

#include "story/link/steps.h"

static const char *starting_system_id(Reader *reader, const Story *story) {
    const char *given = story->starting_system;
    if (!given) return story->systems.count == 1 ? story->systems.items[0].id : "default";
    given = text_or(text_after(given, "systems/"), given);
    return text_ends_with(given, ".json") ? text_slice(reader->arena, given, strrchr(given, '.'))
                                          : given;
}

// What a mistake in `start` is reported at.
static const Json *start_json(const Json *manifest) {
    const Json *start = json_get(manifest, "start");
    return start ? start : manifest;
}

static const char *starting_interior_id(const Start *start, const Site *site) {
    if (start->interior && !text_equal(start->interior, "default")) return start->interior;
    const Interior *usual = site_interior(site, "default");
    return usual ? usual->id : site_dock(site)->id;
}

static void link_place(Reader *reader, Story *story, const Json *manifest) {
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
    const Json *given = start_json(manifest);
    if (start->location == START_SPACE) {
        start->ship = text_or(start->ship, story->ships.player_type);
        if (!start->ship)
            reader_error(reader, where_of(given, "location"), "a start in space needs a \"ship\"");
        return;
    }
    const SiteKind kind = start->location == START_MOON ? SITE_MOON : SITE_STATION;
    EACH (const Site, site, system->sites) {
        if (site->kind != kind || !site->interiors.count) continue;
        at->site = site->id;
        at->interior = starting_interior_id(start, site);
        at->where = where_of(given, "interior");
        link_address(reader, story, *at);
        return;
    }
    if (!reader->diagnostics->errors) // else its interior may be one that failed to read
        reader_error(reader, where_of(given, "location"),
                     "the game starts on a %s, but \"%s\" has none with an interior",
                     kind == SITE_MOON ? "moon" : "station", system->id);
}

void link_start(Reader *reader, Story *story, const Json *manifest) {
    link_place(reader, story, manifest);
    const Start *start = &story->start;
    const Where where = where_of(start_json(manifest), "fitted");
    if (start->fitted.count && !start->ship)
        reader_error(reader, where, "\"fitted\" needs a \"ship\"");
    link_slots(reader, story,
               &(ShipPlan){.ship_type = start->ship, .outfits = start->fitted, .where = where});
}
