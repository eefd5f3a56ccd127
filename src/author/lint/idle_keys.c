// Keys that load, but that cannot do what they were surely written for.
#include "author/lint/lint.h"

static void lint_answers(const Talker *talker, Diagnostics *diagnostics) {
    Arena scratch = {0};
    Index nodes = {0};
    EACH (const Node, node, talker->dialogue->nodes) index_add(&scratch, &nodes, node->id, node);
    EACH (const Node, node, talker->dialogue->nodes) {
        EACH (const Option, option, node->options) {
            if (talker->ship && talker->ship->kind == PLAN_HIRE && option->answer.count &&
                effects_include(option->effects, EFFECT_DISMISS_ESCORT))
                diagnose(diagnostics, SEVERITY_WARNING, option->where,
                         "an escort who is dismissed is gone before they can answer; put "
                         "dismiss_escort on a reply in this one's \"options\"");
            const Speech *only = option->answer.count == 1 ? option->answer.items : NULL;
            if (only && only->lines.count == 1 && index_find(&nodes, only->lines.items[0].text))
                diagnose(diagnostics, SEVERITY_WARNING, only->where,
                         "this is said aloud; to go to that node, write {\"next\": \"%s\"}",
                         only->lines.items[0].text);
        }
    }
    arena_free(&scratch);
}

static void lint_locks(const Site *site, Diagnostics *diagnostics) {
    EACH (const Interior, interior, site->interiors)
        EACH (const Portal, portal, interior->portals)
            if (portal->locked && gate_is_empty(&portal->gate))
                diagnose(diagnostics, SEVERITY_WARNING, portal->where,
                         "this portal has \"locked\" but no gate, so it is always open; add "
                         "\"requires\"");
}

static void lint_hunter(const Story *story, const ShipPlan *hunter, Diagnostics *diagnostics) {
    bool is_armed = hunter->has_stock_gun;
    EACH (const Text, id, hunter->outfits)
        is_armed |= story_outfit(story, *id)->slot_type == SLOT_WEAPON;
    if (!is_armed)
        diagnose(diagnostics, SEVERITY_WARNING, hunter->hunts.where,
                 "this hunter has no gun; add one to its \"outfits\"");
}

static void lint_rolls(const Model *model, Diagnostics *diagnostics) {
    EACH (const Var, var, model->vars)
        if (var->kind == CONDITION_CHANCE && !var->readers.count)
            diagnose(diagnostics, SEVERITY_WARNING, var->writers.items[0].where,
                     "no condition chance:%s:PERCENT reads this roll", var->id);
}

void lint_idle_keys(const Model *model, Diagnostics *diagnostics) {
    const Story *story = model->story;
    Arena scratch = {0};
    const Talkers talkers = talkers_with_own_trees(&scratch, model);
    EACH (const TalkerPointer, talker, talkers) lint_answers(*talker, diagnostics);
    arena_free(&scratch);
    EACH (const System, system, story->systems)
        EACH (const Site, site, system->sites) lint_locks(site, diagnostics);
    for (int i = 0; i < story->hunters.count; i++)
        lint_hunter(story, story->hunters.items[i], diagnostics);
    lint_rolls(model, diagnostics);
}
