#include "save/anchors.h"

#include <stdlib.h>
#include <string.h>

#include "save/tables.h"
#include "world/state/progress.h"

TABLE(stage_anchor, StageAnchor, "a stage", JUST(StageAnchor, mission), WHOLE(StageAnchor, index),
      WHOLE(StageAnchor, count), JUST(StageAnchor, goal));
TABLE(name_anchor, NameAnchor, "a name", JUST(NameAnchor, key), JUST(NameAnchor, name));
static const Field anchors_fields[] = {ALL_OF(Anchors, stages, stage_anchor),
                                       ALL_OF(Anchors, names, name_anchor)};
const Record anchors_record = RECORD(Anchors, anchors_fields, "the anchors");

// Anyone whom a flag can name.
typedef struct {
    const char *key, *name, *seed;
} Named;

typedef LIST(Named) Cast;

static void add_people(Arena *arena, Cast *cast, const char *place, const Site *site) {
    EACH (const Interior, interior, site->interiors)
        EACH (const Person, person, interior->people)
            *LIST_PUSH(arena, *cast) =
                (Named){text_format(arena, "person/%s/%s/%s", place, interior->id, person->id),
                        person->name, person->look.seed};
}

static Cast cast_of(Arena *arena, const Story *story) {
    Cast cast = {0};
    EACH (const System, system, story->systems)
        EACH (const Site, site, system->sites)
            add_people(arena, &cast, text_format(arena, "%s/%s", system->id, site->id), site);
    EACH (const Encounter, encounter, story->encounters)
        add_people(arena, &cast, encounter->id, &encounter->wreck);
    EACH (const NpcPilot, pilot, story->pilots)
        *LIST_PUSH(arena, cast) =
            (Named){text_format(arena, "pilot/%s", pilot->id), pilot->name, pilot->look.seed};
    for (int i = 0; i < story->plans.capacity; i++) {
        const ShipPlan *plan = story->plans.slots[i].thing;
        if (!plan) continue;
        *LIST_PUSH(arena, cast) = (Named){plan->key, plan->name};
        if (!plan->pilot)
            *LIST_PUSH(arena, cast) =
                (Named){text_format(arena, "ashore/%s", plan->key), plan->ashore.name};
    }
    return cast;
}

Anchors anchors_of(Arena *arena, const World *world) {
    Anchors anchors = {0};
    EACH (const Progress, progress, world->plot.missions) {
        const Mission *mission = story_mission(world->story, progress->id);
        if (!mission || progress->status != MISSION_ACTIVE) continue;
        const Stage *stage = mission_stage(mission, progress);
        if (text_equal(stage->id, progress->stage))
            *LIST_PUSH(arena, anchors.stages) =
                (StageAnchor){mission->id, (int)(stage - mission->stages.items),
                              mission->stages.count, gate_hash(&stage->goal)};
    }
    Texts flagged = {0};
    EACH (const Text, flag, world->plot.flags)
        if (game_flag_whom(*flag)) texts_add(arena, &flagged, game_flag_whom(*flag));
    const Cast cast = flagged.count ? cast_of(arena, world->story) : (Cast){0};
    EACH (const Named, named, cast)
        if (texts_has(flagged, named->name))
            *LIST_PUSH(arena, anchors.names) = (NameAnchor){named->key, named->name};
    return anchors;
}

static const Stage *stage_with_id(const Mission *mission, const char *id) {
    EACH (const Stage, stage, mission->stages)
        if (text_equal(stage->id, id)) return stage;
    return NULL;
}

// With no anchor: the stages that were passed, and have gone, are taken to have been reworded.
static const Stage *stage_by_position(const Mission *mission, const Progress *progress) {
    int index = 0;
    EACH (const Text, id, progress->passed) {
        const Stage *passed = stage_with_id(mission, *id);
        if (passed)
            index = (int)(passed - mission->stages.items) + 1;
        else if (index < mission->stages.count &&
                 stage_goes_by_its_text(&mission->stages.items[index]))
            index++;
    }
    const Stage *stage = index < mission->stages.count ? &mission->stages.items[index] : NULL;
    return stage && stage_goes_by_its_text(stage) ? stage : NULL;
}

// Of those with the anchor's goal, the nearest to where it was.
static const Stage *stage_by_goal(const Mission *mission, const StageAnchor *anchor) {
    const Stage *nearest = NULL;
    int least = mission->stages.count + anchor->index;
    for (int i = 0; i < mission->stages.count; i++) {
        const Stage *stage = &mission->stages.items[i];
        if (gate_hash(&stage->goal) != anchor->goal || abs(i - anchor->index) > least) continue;
        nearest = stage;
        least = abs(i - anchor->index);
    }
    return nearest;
}

// A text is the weakest of ids, since rewording one stage can hand its text to another.
static const Stage *find_stage(const Mission *mission, const Progress *progress,
                               const StageAnchor *anchor) {
    const Stage *same_id = stage_with_id(mission, progress->stage);
    if (same_id && (!anchor || !stage_goes_by_its_text(same_id))) return same_id;
    if (!anchor) return stage_by_position(mission, progress);
    const bool has_same_shape =
        anchor->count == mission->stages.count && anchor->index < anchor->count;
    const Stage *same_place = has_same_shape ? &mission->stages.items[anchor->index] : NULL;
    const Stage *same_goal = stage_by_goal(mission, anchor);
    if (same_goal && (same_goal == same_place || !same_id)) return same_goal;
    if (same_id) return same_id;
    return same_place && stage_goes_by_its_text(same_place) ? same_place : NULL;
}

static void follow_stage(World *world, const Mission *mission, Progress *progress,
                         const StageAnchor *anchor) {
    const Stage *stage = find_stage(mission, progress, anchor);
    if (!stage || text_equal(stage->id, progress->stage)) return;
    progress->stage = stage->id;
    progress->passed.count = 0;
    for (const Stage *passed = mission->stages.items; passed < stage; passed++)
        *LIST_PUSH(&world->arena, progress->passed) = passed->id;
}

static void follow_stages(World *world, const Story *story, const Anchors *anchors) {
    Arena scratch = {0};
    Index by_mission = {0};
    for (int i = 0; anchors && i < anchors->stages.count; i++)
        index_add(&scratch, &by_mission, anchors->stages.items[i].mission,
                  &anchors->stages.items[i]);
    EACH (Progress, progress, world->plot.missions) {
        const Mission *mission = story_mission(story, progress->id);
        if (mission && progress->status == MISSION_ACTIVE)
            follow_stage(world, mission, progress, index_find(&by_mission, mission->id));
    }
    arena_free(&scratch);
}

// With no anchors, a seed that is nobody's name is taken for the name that its owner once had.
static Index former_names(Arena *arena, Cast cast, const Anchors *anchors) {
    Index former = {0}, in_use = {0};
    if (anchors) {
        EACH (const NameAnchor, anchor, anchors->names)
            index_add(arena, &former, anchor->key, anchor->name);
        return former;
    }
    EACH (const Named, named, cast) index_add(arena, &in_use, named->name, named);
    EACH (const Named, named, cast)
        if (named->seed && !index_find(&in_use, named->seed))
            index_add(arena, &former, named->key, named->seed);
    return former;
}

// A flag with the old name stays too, for a gate that still has it, unless someone else has been
// given that name.
static void follow_names(World *world, const Story *story, const Anchors *anchors) {
    Arena scratch = {0};
    Texts *flags = &world->plot.flags, gained = {0};
    Index kept_names = {0}, given_names = {0};
    const Cast cast = cast_of(&scratch, story);
    const Index former = former_names(&scratch, cast, anchors);
    EACH (const Named, named, cast) {
        const char *old = index_find(&former, named->key);
        const bool is_kept = text_equal(old, named->name);
        index_add(&scratch, is_kept ? &kept_names : &given_names, named->name, named);
        for (int i = 0; old && !is_kept && i < flags->count; i++) {
            const char *flag = flags->items[i], *name = game_flag_whom(flag);
            if (text_equal(name, old))
                *LIST_PUSH(&scratch, gained) =
                    world_keep_format(world, "%.*s%s", (int)(name - flag), flag, named->name);
        }
    }
    for (int i = flags->count - 1; gained.count && anchors && i >= 0; i--) {
        const char *name = game_flag_whom(flags->items[i]);
        if (index_find(&given_names, name) && !index_find(&kept_names, name))
            LIST_REMOVE(*flags, &flags->items[i]);
    }
    texts_sort(flags);
    EACH (const Text, flag, gained) texts_add(&world->arena, flags, *flag);
    arena_free(&scratch);
}

void anchors_follow(World *world, const Story *story, const Anchors *anchors) {
    follow_stages(world, story, anchors);
    follow_names(world, story, anchors);
}
