// The ways that each roll can fall. Faces that no condition tells apart are one way.
#include "author/model/builder.h"

// By measure: whether it is the least of a way.
static void find_ways(const Model *model, int var, bool *is_least) {
    is_least[0] = true;
    EACH (const VarUse, reader, model->vars.items[var].readers)
        EACH (const Literal, literal, model->rules.items[reader->rule].reads)
            if (literal->var == var) is_least[literal->least] = true;
}

// The search gives a roll that it has not made a value below 0.
static void add_roll(ModelBuilder *builder, int var) {
    const Var roll = builder->model->vars.items[var];
    bool is_least[DIE_FACES] = {0};
    find_ways(builder->model, var, is_least);
    for (int measure = DIE_FACES - 1; measure >= 0; measure--) {
        if (!is_least[measure]) continue;
        builder_rule(builder, (Rule){MOVE_ROLL, .id = roll.id, .amount = DIE_FACES - measure,
                                     .where = roll.readers.items[0].where});
        builder_need(builder, (Literal){var, 0, true});
        builder_write(builder, CONDITION_CHANCE, roll.id, DIE_FACES, NOWHERE);
    }
}

void builder_add_rolls(ModelBuilder *builder) {
    Model *model = builder->model;
    for (int i = 0; i < model->vars.count; i++)
        if (model->vars.items[i].kind == CONDITION_CHANCE && model->vars.items[i].readers.count)
            add_roll(builder, i);
    model->beginning = model->rules.count;
    builder_rule(builder, (Rule){MOVE_BEGIN});
}
