// Whereabouts that are tested for and can never come about, and followers who can vanish.
#include <string.h>

#include "author/lint/lint.h"

static bool starts_there(const Story *story, const Person *person, const char *address) {
    const Locale *home = index_find(&story->places, person->home.id);
    return home && locale_includes(index_find(&story->places, strchr(address, ':') + 1), home);
}

// `advice` is the action that would bring it about.
static void lint_never_true(const Model *model, int kind, const char *id, const char *advice,
                            Diagnostics *diagnostics) {
    const int index = model_find_var(model, kind, id, 0);
    if (index < 0 || is_ever_raised(model, index) || !model->vars.items[index].readers.count)
        return;
    diagnose(diagnostics, SEVERITY_WARNING, model->vars.items[index].readers.items[0].where,
             "%s:%s is tested, but never so; add the action %s:%s",
             condition_notation.grammars[kind].word, id, advice, id);
}

void lint_cast(const Model *model, Diagnostics *diagnostics) {
    const Story *story = model->story;
    EACH (const Person, person, story->people) {
        lint_never_true(model, CONDITION_WITH, person->id, "follow", diagnostics);
        EACH (const Text, address, person->addresses)
            if (!starts_there(story, person, *address))
                lint_never_true(model, CONDITION_PERSON_AT, *address, "move_person", diagnostics);
        if (person->can_follow && (!gate_is_empty(&person->gate) || person->depart_flag))
            diagnose(diagnostics, SEVERITY_WARNING, person->where,
                     "%s can follow the pilot, and with:%s would still hold while a gate hid them; "
                     "bring them on with move_person, and take them off with send_away",
                     person->name, person->id);
    }
}
