#include "author/lint/lint.h"

#include "base/hash_set.h"

Talkers talkers_with_own_trees(Arena *arena, const Model *model) {
    Talkers talkers = {0};
    HashSet seen = {0};
    EACH (const TalkerPointer, talker, model->talkers) {
        const Dialogue *dialogue = (*talker)->dialogue;
        const uint64_t key = hash_number(0, (uintptr_t)dialogue);
        if (!dialogue->where.file || hash_set_find(&seen, key)) continue;
        hash_set_add(&seen, key, 1);
        *LIST_PUSH(arena, talkers) = *talker;
    }
    hash_set_free(&seen);
    return talkers;
}

bool is_ever_raised(const Model *model, int var) {
    for (int i = 0; var >= 0 && i < model->vars.items[var].writers.count; i++)
        if (model->vars.items[var].writers.items[i].up) return true;
    return false;
}

static bool is_ever_started(const Model *model, int kind, const char *id) {
    return is_ever_raised(model, model_find_var(model, kind, id, 0));
}

static void lint_unstarted(const Model *model, Diagnostics *diagnostics) {
    const Story *story = model->story;
    Arena scratch = {0};
    EACH (const Mission, mission, story->missions)
        if (!is_ever_started(model, VAR_CUE, text_format(&scratch, "start:%s", mission->id)))
            diagnose(diagnostics, SEVERITY_WARNING, mission->where,
                     "nothing starts the mission \"%s\"; add the action start_mission:%s",
                     mission->id, mission->id);
    EACH (const Ending, ending, story->endings)
        if (!is_ever_started(model, CONDITION_FLAG,
                             game_flag_name(&scratch, FLAG_ENDING, ending->id)))
            diagnose(diagnostics, SEVERITY_WARNING, ending->where,
                     "nothing leads to the ending \"%s\"; add the action end_story:%s", ending->id,
                     ending->id);
    EACH (const Scene, scene, story->scenes)
        if (!is_ever_started(model, VAR_SCENE, scene->id))
            diagnose(diagnostics, SEVERITY_WARNING, scene->where,
                     "nothing plays the scene \"%s\"; add the action play_scene:%s", scene->id,
                     scene->id);
    arena_free(&scratch);
}

void lint_story(const Story *story, Diagnostics *diagnostics) {
    Model model = model_build(story);
    lint_flags(&model, diagnostics);
    lint_unstarted(&model, diagnostics);
    lint_conversations(&model, diagnostics);
    lint_never_shown(&model, diagnostics);
    lint_places(story, diagnostics);
    lint_company(story, diagnostics);
    lint_fights(&model, diagnostics);
    lint_cast(&model, diagnostics);
    lint_idle_keys(&model, diagnostics);
    lint_placeholders(&model, diagnostics);
    lint_beats(&model, diagnostics);
    model_free(&model);
}
