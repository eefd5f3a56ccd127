// What comes with time and money: days pass, and a pilot with a ship can earn and buy.
#include <string.h>

#include "author/model/builder.h"
#include "world/state/notoriety.h"

// Whether nothing can keep the pilot from that shop.
static bool is_always_open(ModelBuilder *builder, const Talker *keeper) {
    const Person *person = keeper->person;
    return person && keeper->spot.site && gate_is_empty(&person->gate) &&
           gate_is_empty(&person->whereabouts) && !person->depart_flag &&
           !person->dialogue.where.file && !person->shop.black_market &&
           gate_is_empty(&keeper->spot.site->market.gate) &&
           !builder_is_guarded(builder, keeper->spot);
}

static bool is_always_sold(ModelBuilder *builder, const char *commodity) {
    EACH (const TalkerPointer, keeper, builder->model->talkers) {
        const Marketplace *place = (*keeper)->spot.site ? (*keeper)->spot.site->marketplace : NULL;
        if (!place || !(*keeper)->person || (*keeper)->person->shop.type != SHOP_COMMODITIES ||
            (*keeper)->person->shop.stock.count ||
            market_type_dealing(place->type, commodity) < 0 ||
            site_bans(builder->story, place->site, commodity))
            continue;
        if (is_always_open(builder, *keeper)) return true;
    }
    return false;
}

static bool can_always_work(ModelBuilder *builder) {
    bool has_work = false;
    EACH (const JobTemplate, job, builder->story->jobs)
        has_work |= job->kind == JOB_FREIGHT && job->weight > 0 && gate_is_empty(&job->gate);
    EACH (const TalkerPointer, keeper, builder->model->talkers)
        if (has_work && (*keeper)->person && (*keeper)->person->shop.type == SHOP_MISSION_BOARD &&
            !(*keeper)->person->shop.jobs.count && is_always_open(builder, *keeper))
            return true;
    return false;
}

// Whether a rich pilot can come by it with no lock opened.
static bool is_always_at_hand(ModelBuilder *builder, const Var *var) {
    if (var->kind == CONDITION_CARGO) return is_always_sold(builder, var->id);
    if (var->kind == CONDITION_STOCK) return is_always_sold(builder, strrchr(var->id, '/') + 1);
    if (var->kind != CONDITION_BERTHS && var->kind != CONDITION_ARMED) return true;
    EACH (const TalkerPointer, keeper, builder->model->talkers) {
        if (!(*keeper)->person || !is_always_open(builder, *keeper)) continue;
        const Shop *shop = &(*keeper)->person->shop;
        EACH (const Stocked, stocked, shop->stock) {
            const Outfit *outfit =
                shop->type == SHOP_OUTFITS ? story_outfit(builder->story, stocked->id) : NULL;
            if (gate_is_empty(&stocked->gate) &&
                (var->kind == CONDITION_BERTHS ? shop->type == SHOP_SHIPS
                                               : outfit && outfit->slot_type == SLOT_WEAPON))
                return true;
        }
    }
    return false;
}

static void read_ways_to_supply(ModelBuilder *builder, const Var *var) {
    if (can_always_work(builder) && is_always_at_hand(builder, var))
        builder_read(builder, builder_has(builder, VAR_ROUTES, NULL));
    else
        builder_read_every_way(builder);
}

// A rule for coming by each amount that something which fires by itself is waiting for.
static void add_supplies(ModelBuilder *builder, bool can_earn) {
    const Model *model = builder->model;
    Index known = {0};
    for (int i = 0, count = can_earn ? model->rules.count : 0; i < count; i++) {
        const Rule waiting = model->rules.items[i];
        EACH (const Literal, literal, waiting.reads) {
            const Var var = model->vars.items[literal->var];
            const bool is_market = var.kind == CONDITION_STOCK || var.kind == CONDITION_PRICE;
            const bool is_supplied =
                var_is_supply(&var) &&
                (waiting.kind == MOVE_AUTO || (!waiting.talker && !waiting.kind)) &&
                (is_market || !literal->negated);
            const char *name = is_supplied || var.kind == CONDITION_JOBS
                                   ? text_format(&builder->scratch, "%d %lld %d", literal->var,
                                                 (long long)literal->least, literal->negated)
                                   : NULL;
            if (!name || !index_add(&builder->scratch, &known, name, name)) continue;
            builder_rule(builder,
                         (Rule){is_supplied ? MOVE_SUPPLY : MOVE_WORK, .amount = literal->least,
                                .supply = *literal, .where = literal->where});
            builder_need(builder, builder_has(builder, CONDITION_SHIP, NULL));
            read_ways_to_supply(builder, &var);
            builder_write(builder, var.kind, var.id, is_supplied && literal->negated ? -1 : 1,
                          NOWHERE);
        }
    }
}

static const Rule *arrival_for(const Model *model, int place) {
    EACH (const Rule, rule, model->rules)
        EACH (const VarWrite, write, rule->writes)
            if (rule->kind == MOVE_GO && write->var == place && write->change > 0) return rule;
    return NULL;
}

// A supply or a place makes no state of its own, so what waits for several of them at once needs a
// rule that brings them together.
static void add_errand(ModelBuilder *builder, const Rule waiting) {
    const Model *model = builder->model;
    Literals load = {0};
    const Rule *arrival = NULL;
    int place = 0;
    EACH (const Literals, clause, waiting.needs) {
        if (clause->count != 1 || clause->items[0].negated) continue;
        const Literal literal = clause->items[0];

        if (var_is_supply(&model->vars.items[literal.var]))
            *LIST_PUSH(&builder->scratch, load) = literal;
        if (!var_is_place(&model->vars.items[literal.var]) || (arrival && arrival->spot.site))
            continue;
        place = literal.var;
        arrival = arrival_for(model, place);
    }
    if (load.count < (arrival ? 1 : 2)) return;
    if (arrival) {
        const Spot spot = arrival->spot;
        builder_rule(builder, (Rule){MOVE_GO, .where = waiting.where, .is_errand = true});
        builder_need_spot(builder, spot);
        builder_write(builder, model->vars.items[place].kind, model->vars.items[place].id, 1,
                      NOWHERE);
    } else {
        builder_rule(builder, (Rule){MOVE_SUPPLY, .amount = load.items[0].least,
                                     .supply = load.items[0], .where = waiting.where});
        builder_need(builder, builder_has(builder, CONDITION_SHIP, NULL));
    }
    EACH (const Literal, literal, load) {
        const Var var = model->vars.items[literal->var];
        builder_need(builder, *literal);
        read_ways_to_supply(builder, &var);
        builder_write(builder, var.kind, var.id, 1, NOWHERE);
    }
}

// Of what is always at hand, or else of the rest, which may wait on any lock or keeper.
static void add_earning(ModelBuilder *builder, bool is_sure) {
    const bool can_work = can_always_work(builder);
    builder_rule(builder, (Rule){MOVE_AUTO});
    builder_need(builder, builder_has(builder, CONDITION_SHIP, NULL));
    builder_read(builder, builder_has(builder, VAR_ROUTES, NULL));
    if (!is_sure) {
        builder_read_every_way(builder);
        builder_read_livelihoods(builder);
    }
    for (int i = 0; i < builder->model->vars.count; i++) {
        const Var var = builder->model->vars.items[i];
        if (!var_is_supply(&var) || is_sure != (can_work && is_always_at_hand(builder, &var)))
            continue;
        builder_write(builder, var.kind, var.id, 1, NOWHERE);
        builder_write(builder, var.kind, var.id, -1, NOWHERE);
    }
}

// Two things that happen without anyone's choosing: days pass, and a pilot with a ship can earn.
static void add_time_and_earning(ModelBuilder *builder, bool can_earn) {
    const int count = builder->model->vars.count;
    builder_rule(builder, (Rule){MOVE_AUTO});
    for (int i = 0; i < count; i++) {
        const Var var = builder->model->vars.items[i];
        if (var_is_clock(&var))
            builder_write(builder, var.kind, var.id, var.kind == VAR_DELAY ? -1 : 1, NOWHERE);
    }
    for (int i = 0; i < count; i++) {
        const Var var = builder->model->vars.items[i];
        if ((var.kind != VAR_DELAY || !var.rises) && var.kind != VAR_ELAPSED) continue;
        builder_rule(builder, (Rule){MOVE_WAIT, .supply = {i, var.highest, var.kind == VAR_DELAY}});
        builder_need(builder, builder_has(builder, CONDITION_SHIP, NULL));
        builder_need(
            builder,
            builder_has(builder, var.kind == VAR_DELAY ? VAR_POSTED : CONDITION_MISSION, var.id));
        builder_write(builder, var.kind, var.id, var.kind == VAR_DELAY ? -1 : 1, NOWHERE);
    }
    if (!can_earn) return;
    add_earning(builder, true);
    add_earning(builder, false);
}

void builder_add_supplies(ModelBuilder *builder, bool can_earn) {
    const int count = builder->model->rules.count;
    add_supplies(builder, can_earn);
    for (int i = 0; i < count && can_earn; i++)
        if (builder->model->rules.items[i].kind == MOVE_AUTO)
            add_errand(builder, builder->model->rules.items[i]);

    add_time_and_earning(builder, can_earn);
}
