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

// Every opening moves this variable too, for what could use any part of the map.
static const char *const ANY_WAY = "*";

typedef struct {
    Gate gate;
    const char *scope; // the pocket or the site that it bears on
    bool is_beacon;
} Way;

typedef LIST(Way) Ways;

static int index_of(const ModelBuilder *builder, const System *system) {
    return (int)(system - builder->story->systems.items);
}

static const char *pocket_of(const ModelBuilder *builder, const System *system) {
    return builder->story->systems.items[builder->pockets.innermost[index_of(builder, system)]].id;
}

static const char *scope_of(ModelBuilder *builder, const System *system, const Site *site) {
    return text_format(builder->arena, "%s/%s", system->id, site->id);
}

static void list_way(ModelBuilder *builder, Ways *ways, Way way) {
    if (!gate_is_empty(&way.gate)) *LIST_PUSH(&builder->scratch, *ways) = way;
}

static void list_lanes(ModelBuilder *builder, Ways *ways, const System *system) {
    const int *depth = builder->pockets.depth;
    EACH (const Lane, lane, system->lanes) {
        const System *to = story_system(builder->story, lane->to),
                     *deeper = depth[index_of(builder, to)] > depth[index_of(builder, system)]
                                   ? to
                                   : system;
        if (to > system) list_way(builder, ways, (Way){lane->gate, pocket_of(builder, deeper)});
    }
}

static Ways list_ways(ModelBuilder *builder) {
    Ways ways = {0};
    EACH (const System, system, builder->story->systems) {
        Gate lit = {0};
        if (system->locked)
            *LIST_PUSH(&builder->scratch, lit.all) = (Condition){
                CONDITION_FLAG, .id = system->unlock_flag, .where = system->unlock_flag_at};
        list_way(builder, &ways, (Way){lit, pocket_of(builder, system), true});
        list_lanes(builder, &ways, system);
        EACH (const Site, site, system->sites) {
            const char *scope = scope_of(builder, system, site);
            list_way(builder, &ways, (Way){site->gate, scope});
            EACH (const Interior, interior, site->interiors)
                EACH (const Portal, portal, interior->portals)
                    list_way(builder, &ways, (Way){portal->gate, scope});
        }
    }
    return ways;
}

void builder_find_ways(ModelBuilder *builder) {
    builder->pockets = pockets_find(&builder->scratch, builder->story);
    const Ways ways = list_ways(builder);
    EACH (const Way, way, ways) {
        texts_add(&builder->scratch, &builder->guarded, way->scope);
        builder->model->has_gated_ways |= !way->is_beacon;
    }
}

// The guarded pockets that it is in, and its site if that is guarded.
static Texts guards_of(ModelBuilder *builder, Spot spot) {
    Texts guards = {0};
    if (!spot.system || !builder->guarded.count) return guards;
    const Pockets *pockets = &builder->pockets;
    for (int at = index_of(builder, spot.system); at != NO_POCKET && !pockets->is_near[at];
         at = pockets->mouth[pockets->innermost[at]]) {
        const char *pocket = pocket_of(builder, &builder->story->systems.items[at]);
        if (texts_has(builder->guarded, pocket)) *LIST_PUSH(&builder->scratch, guards) = pocket;
    }
    const char *site = spot.site ? scope_of(builder, spot.system, spot.site) : NULL;
    if (site && texts_has(builder->guarded, site)) *LIST_PUSH(&builder->scratch, guards) = site;
    return guards;
}

bool builder_is_guarded(ModelBuilder *builder, Spot spot) {
    return guards_of(builder, spot).count > 0;
}

void builder_read_way_to(ModelBuilder *builder, Spot spot) {
    const Model *model = builder->model;
    const Texts guards = guards_of(builder, spot);
    EACH (const Text, scope, guards)
        builder_read(builder, builder_has(builder, VAR_ROUTES, *scope));
    if (builder->guarded.count || model->has_one_way_doors || model->closing_ports.count)
        builder_read(builder, builder_has(builder, VAR_ROUTES, NULL));
}

void builder_read_every_way(ModelBuilder *builder) {
    builder_read(builder, builder_has(builder, VAR_ROUTES, ANY_WAY));
    builder_read(builder, builder_has(builder, VAR_ROUTES, NULL));
}

static void add_opening(ModelBuilder *builder, const Gate *gate, const char *scope) {
    builder_rule(builder, (Rule){MOVE_AUTO});
    builder_need_gate(builder, gate);
    builder_write(builder, VAR_ROUTES, scope, 1, NOWHERE);
}

void builder_add_ways(ModelBuilder *builder) {
    const Ways ways = list_ways(builder);
    EACH (const Way, way, ways) {
        *LIST_PUSH(&builder->scratch, builder->ways) = way->gate;
        note_fleeting(builder, way->gate.all);
        note_fleeting(builder, way->gate.any);
        add_opening(builder, &way->gate, way->scope);
        builder_write(builder, VAR_ROUTES, ANY_WAY, 1, NOWHERE);
    }
}

// Each flag on the one way there. None can be cleared again, so it is needed for as long as the
// pilot is there.
static void need_the_way(ModelBuilder *builder, int rule) {
    const Pockets *pockets = &builder->pockets;
    const Spot spot = builder->model->rules.items[rule].spot;
    Conditions flags = {0};
    for (int at = index_of(builder, spot.system); at != NO_POCKET;
         at = pockets->mouth[pockets->innermost[at]]) {
        const System *system = &builder->story->systems.items[at];
        if (system->locked && !text_equal(system->id, builder->story->start_at.system))
            *LIST_PUSH(&builder->scratch, flags) =
                (Condition){CONDITION_FLAG, .id = system->unlock_flag};
    }
    for (int i = 0; spot.site && i < spot.site->gate.all.count &&
                    !text_equal(spot.system->id, builder->story->start_at.system);
         i++)
        if (spot.site->gate.all.items[i].kind == CONDITION_FLAG &&
            !spot.site->gate.all.items[i].negated)
            *LIST_PUSH(&builder->scratch, flags) =
                (Condition){CONDITION_FLAG, .id = spot.site->gate.all.items[i].id};
    EACH (const Condition, flag, flags)
        builder_add_need(builder, rule, builder_literal(builder, flag));
}

void builder_add_closing_ways(ModelBuilder *builder) {
    EACH (const Gate, gate, builder->ways) {
        if (!builder_can_change(builder, gate, false)) continue;
        builder->model->can_shut_ways = true;
        builder_rule(builder, (Rule){MOVE_AUTO});
        builder_read_gate(builder, gate, false);
        builder_write(builder, VAR_ROUTES, NULL, -1, NOWHERE);
    }
    // A pilot who can be shut in somewhere may need any way at all to get out.
    const Model *model = builder->model;
    if (model->can_shut_ways || model->has_one_way_doors || model->closing_ports.count ||
        builder->story->destinations.count) {
        EACH (const Gate, gate, builder->ways) add_opening(builder, gate, NULL);
        return;
    }
    for (int i = 0; builder->ways.count && i < model->rules.count; i++)
        if (model->rules.items[i].spot.system) need_the_way(builder, i);
}
