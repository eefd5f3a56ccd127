// People and props that stand on one another, and props that are off the floor.
#include "author/lint/lint.h"

// In units. A prop may hang on a wall, a little beyond the floor.
static const double SAME_SPOT = 4, WALL_MARGIN = 60;

// Two things that have gates may be meant to take each other's place.
static bool is_gated(const Gate *gate) {
    return !gate_is_empty(gate);
}

static bool comes_and_goes(const Person *person) {
    return is_gated(&person->gate) || person->depart_flag || person->original;
}

// Its base. Empty for a prop that can be walked over, and for scenery.
static Rect base_of(const Story *story, const Structure *structure) {
    const BuildingType *type = story_building_type(story, structure->building_type);
    if (!type) return (Rect){0};
    return rect_around(structure->at, type->footprint.width, type->footprint.depth);
}

static bool is_solid(Rect base) {
    return base.w > 0 && base.h > 0;
}

static void lint_person(const Story *story, const Interior *interior, const Person *person,
                        Diagnostics *diagnostics) {
    for (const Person *other = interior->people.items; other < person; other++) {
        if (comes_and_goes(person) && comes_and_goes(other)) continue;
        if (vec_distance(person->at, other->at) >= SAME_SPOT) continue;
        diagnose(diagnostics, SEVERITY_WARNING, person->where,
                 "%s stands on the same spot as %s; move one of them", person->name, other->name);
        return;
    }
    if (person->prop.art) return; // a thing may rest on another
    EACH (const Structure, structure, interior->structures) {
        if (comes_and_goes(person) && is_gated(&structure->gate)) continue;
        if (!is_solid(base_of(story, structure))) continue;
        if (vec_distance(person->at, structure->at) >= SAME_SPOT) continue;
        diagnose(diagnostics, SEVERITY_WARNING, person->where,
                 "%s stands inside the prop \"%s\"; move one of them", person->name,
                 structure->building_type);
        return;
    }
}

static void lint_prop(const Story *story, const Interior *interior, const Structure *prop,
                      Diagnostics *diagnostics) {
    if (!is_solid(base_of(story, prop))) return;
    for (const Structure *other = interior->structures.items; other < prop; other++) {
        if (is_gated(&prop->gate) && is_gated(&other->gate)) continue;
        if (vec_distance(prop->at, other->at) >= SAME_SPOT || !is_solid(base_of(story, other)))
            continue;
        diagnose(diagnostics, SEVERITY_WARNING, prop->where,
                 "this \"%s\" stands on the same spot as a \"%s\"; move one of them",
                 prop->building_type, other->building_type);
        return;
    }
}

// Outdoors there is ground beyond the floor, and buildings stand on it.
static void lint_props_off_floor(const Story *story, const Interior *interior,
                                 Diagnostics *diagnostics) {
    if (interior->setting != SETTING_STATION || !interior->structures.count) return;
    Arena scratch = {0};
    const Region floor = region_trace(&scratch, interior_floor(&scratch, interior), (Polygons){0});
    EACH (const Structure, prop, interior->structures) {
        if (!prop->building_type) continue;
        const Rect base = base_of(story, prop);
        const double reach = fmax(base.w, base.h) / 2 + WALL_MARGIN;
        if (vec_distance(region_nearest(&floor, prop->at, WALKER_RADIUS), prop->at) > reach)
            diagnose(diagnostics, SEVERITY_WARNING, prop->where,
                     "this \"%s\" is outside every room; its x and y are in the interior's units",
                     prop->building_type);
    }
    arena_free(&scratch);
}

void lint_layout(const Story *story, const Interior *interior, Diagnostics *diagnostics) {
    EACH (const Person, person, interior->people)
        if (!person->original || person->posts.count)
            lint_person(story, interior, person, diagnostics);
    EACH (const Structure, prop, interior->structures)
        lint_prop(story, interior, prop, diagnostics);
    lint_props_off_floor(story, interior, diagnostics);
}
