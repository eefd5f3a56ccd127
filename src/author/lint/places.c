// Systems, interiors, people and portals that cannot be got to.
#include "author/lint/lint.h"
#include "author/model/floors.h"

// A gated prop may be meant to bar the way for a while, so only those that never move are solid
// here.
static void lint_floor(const Story *story, const Interior *interior, Diagnostics *diagnostics) {
    if (interior->portals.count + interior->people.count < 2) return;
    Arena scratch = {0};
    const Floor floor = floor_of(&scratch, story, interior, GATED_PROPS_NONE, NULL);
    EACH (const Person, person, interior->people)
        if (!floor_leads_to_person(&floor, person))
            diagnose(
                diagnostics, SEVERITY_WARNING, person->where,
                "%s cannot be walked to; join their room to the rest, or move what is in the way",
                person->name);
    EACH (const Portal, portal, interior->portals)
        if (!floor_leads_to_portal(&floor, portal))
            diagnose(diagnostics, SEVERITY_WARNING, portal->where,
                     "this portal cannot be walked to; join its room to the rest, or move what is "
                     "in the way");
    arena_free(&scratch);
}

static void enter_at(Arena *arena, Texts *queue, const System *system, const Site *site,
                     Address address) {
    if (text_equal(address.system, system->id) && text_equal(address.site, site->id) &&
        address.interior)
        *LIST_PUSH(arena, *queue) = address.interior;
}

// The ids of the interiors that can be reached from the dock, or from where the story puts the
// pilot.
static Index find_entered(Arena *arena, const Story *story, const System *system,
                          const Site *site) {
    Index interiors = {0}, entered = {0};
    EACH (const Interior, interior, site->interiors)
        index_add(arena, &interiors, interior->id, interior);
    Texts queue = {0};
    if (site->interiors.count) *LIST_PUSH(arena, queue) = site_dock(site)->id;
    enter_at(arena, &queue, system, site, story->start_at);
    EACH (const Address, destination, story->destinations)
        enter_at(arena, &queue, system, site, *destination);
    for (int i = 0; i < queue.count; i++) {
        const Interior *interior = index_find(&interiors, queue.items[i]);
        if (!interior || !index_add(arena, &entered, interior->id, interior)) continue;
        EACH (const Portal, portal, interior->portals)
            EACH (const Link, link, portal->leads_to) *LIST_PUSH(arena, queue) = link->id;
    }
    return entered;
}

static void lint_site(const Story *story, const System *system, const Site *site,
                      Diagnostics *diagnostics) {

    Arena scratch = {0};
    const Index entered = find_entered(&scratch, story, system, site);
    EACH (const Interior, interior, site->interiors) {
        if (site->kind != SITE_MOON && !index_find(&entered, interior->id))
            diagnose(diagnostics, SEVERITY_WARNING, interior->where,
                     "nothing leads to the interior \"%s\"; name it in a portal's "
                     "\"connected_locations\"",
                     interior->id);
        lint_floor(story, interior, diagnostics);
        lint_layout(story, interior, diagnostics);
    }
    arena_free(&scratch);
}

static void lint_lanes(const Story *story, Diagnostics *diagnostics) {
    Arena scratch = {0};
    Index reached = {0};
    Texts queue = {0};
    *LIST_PUSH(&scratch, queue) = story->start_at.system;
    index_add(&scratch, &reached, story->start_at.system, story);
    EACH (const Address, destination, story->destinations)
        if (index_add(&scratch, &reached, destination->system, story))
            *LIST_PUSH(&scratch, queue) = destination->system;
    for (int i = 0; i < queue.count; i++)
        EACH (const Text, link, story_system(story, queue.items[i])->links)
            if (index_add(&scratch, &reached, *link, story)) *LIST_PUSH(&scratch, queue) = *link;
    EACH (const System, system, story->systems)
        if (!index_find(&reached, system->id))
            diagnose(
                diagnostics, SEVERITY_WARNING, system->where,
                "no lane leads to the system \"%s\" from the start; add it to another's \"links\"",
                system->id);
    arena_free(&scratch);
}

void lint_places(const Story *story, Diagnostics *diagnostics) {
    if (story->has_lanes) lint_lanes(story, diagnostics);
    EACH (const System, system, story->systems)
        EACH (const Site, site, system->sites) lint_site(story, system, site, diagnostics);
}
