// Locked systems, and doors, lanes and sites that have gates, which all change where the pilot can
// get to.
#include "author/model/builder.h"

// The search keeps no count of these between moves.
static void note_fleeting(ModelBuilder *builder, Conditions conditions) {
    EACH (const Condition, condition, conditions) {
        const Var var = {(int)condition->kind};
        if (var_is_supply(&var) || var_is_place(&var))
            builder_note_unmodelled(builder, condition->where,
                                    "a door, lane or site depends on this condition");
    }
}

static void add_opening(ModelBuilder *builder, const Gate *gate) {
    *LIST_PUSH(&builder->scratch, builder->ways) = *gate;
    builder_rule(builder, (Rule){MOVE_AUTO});
    builder_need_gate(builder, gate);
    builder_write(builder, VAR_ROUTES, NULL, 1, NOWHERE);
}

static void add_way(ModelBuilder *builder, const Gate *gate) {
    if (gate_is_empty(gate)) return;
    builder->model->has_gated_ways = true;
    note_fleeting(builder, gate->all);
    note_fleeting(builder, gate->any);
    add_opening(builder, gate);
}

static void add_beacon(ModelBuilder *builder, const System *system) {
    Gate lit = {0};
    *LIST_PUSH(&builder->scratch, lit.all) =
        (Condition){CONDITION_FLAG, .id = system->unlock_flag, .where = system->unlock_flag_at};
    add_opening(builder, &lit);
}

void builder_add_ways(ModelBuilder *builder) {
    EACH (const System, system, builder->story->systems) {
        if (system->locked) add_beacon(builder, system);
        EACH (const Lane, lane, system->lanes)
            if (story_system(builder->story, lane->to) > system) add_way(builder, &lane->gate);
        EACH (const Site, site, system->sites) {
            add_way(builder, &site->gate);
            EACH (const Interior, interior, site->interiors)
                EACH (const Portal, portal, interior->portals) add_way(builder, &portal->gate);
        }
    }
}

void builder_add_closing_ways(ModelBuilder *builder) {
    EACH (const Gate, gate, builder->ways) {
        if (!builder_can_change(builder, gate, false)) continue;
        builder->model->can_shut_ways = true;
        builder_rule(builder, (Rule){MOVE_AUTO});
        builder_read_gate(builder, gate, false);
        builder_write(builder, VAR_ROUTES, NULL, -1, NOWHERE);
    }
}
