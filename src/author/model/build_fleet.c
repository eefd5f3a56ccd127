// What the pilot can do from the fleet menu: change ships, take one along, and let a hired one go.
#include "author/model/builder.h"

static void write_convoy(ModelBuilder *builder, int64_t change) {
    builder_write(builder, CONDITION_BERTHS, NULL, change, NOWHERE);
    builder_write(builder, VAR_ROOM, NULL, change, NOWHERE);
}

void builder_read_what_it_carries(ModelBuilder *builder, const char *ship_type) {
    const ShipStats stats = story_ship_type(builder->story, ship_type)->stats;
    builder_read(builder, (Literal){builder_var(builder, VAR_ROOM, NULL, 0), stats.cargo_capacity});
    if (builder->story->passengers.count)
        builder_read(builder,
                     (Literal){builder_var(builder, CONDITION_BERTHS, NULL, 0), stats.berths});
}

static void add_hull_move(ModelBuilder *builder, MoveKind kind, const char *type) {
    builder_rule(builder, (Rule){kind, .id = type});
    builder_need(builder, builder_has(builder, VAR_OWNED, type));
    EACH (const ShipType, other, builder->story->ship_types)
        if (model_find_var(builder->model, VAR_OWNED, other->id, 0) >= 0) {
            builder_read(builder, builder_has(builder, VAR_OWNED, other->id));
            builder_read_what_it_carries(builder, other->id);
        }
    builder_read(builder, (Literal){builder_var(builder, VAR_OWNED, type, 0), 2});
    if (kind == MOVE_ESCORT) {
        write_convoy(builder, 1);
        write_convoy(builder, -1);
        return;
    }
    builder_change_ship(builder, type, NOWHERE);
    builder_write(builder, CONDITION_ARMED, NULL, 1, NOWHERE);
}

static void add_dismissal(ModelBuilder *builder, const NpcPilot *pilot) {
    if (model_find_var(builder->model, CONDITION_ESCORT, pilot->id, 0) < 0) return;
    builder_rule(builder, (Rule){MOVE_DISMISS, .id = pilot->id});
    builder_need(builder, builder_has(builder, CONDITION_ESCORT, pilot->id));
    if (pilot->ship.ship_type) builder_read_what_it_carries(builder, pilot->ship.ship_type);
    builder_write(builder, CONDITION_ESCORT, pilot->id, -1, NOWHERE);
    write_convoy(builder, -1);
}

void builder_add_fleet(ModelBuilder *builder) {
    const Story *story = builder->story;
    if (builder->keeps_old_hulls && story->start.ship)
        builder_var(builder, VAR_OWNED, story->start.ship, 0);
    EACH (const ShipType, type, story->ship_types) {
        if (!builder->keeps_old_hulls || model_find_var(builder->model, VAR_OWNED, type->id, 0) < 0)
            continue;
        add_hull_move(builder, MOVE_FLY, type->id);
        add_hull_move(builder, MOVE_ESCORT, type->id);
    }
    EACH (const NpcPilot, pilot, story->pilots) add_dismissal(builder, pilot);
}

void builder_need_guns(ModelBuilder *builder) {
    Gate armed = {0};
    *LIST_PUSH(&builder->scratch, armed.any) = (Condition){.kind = CONDITION_ARMED};
    EACH (const NpcPilot, pilot, builder->story->pilots)
        if (pilot->ship.ship_type && (pilot->ship.has_stock_gun || pilot->ship.outfits.count))
            *LIST_PUSH(&builder->scratch, armed.any) =
                (Condition){CONDITION_ESCORT, .id = pilot->id};
    builder_need_gate(builder, &armed);
}
