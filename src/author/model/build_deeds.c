// What a pilot can do that no author wrote: travel, fly, fight and wait. A deed gets a rule
// only where the story tests something that it changes.
#include "author/model/builder.h"

const Var *builder_tested(const ModelBuilder *builder, int kind, const char *id) {
    const int index = model_find_var(builder->model, kind, id, 0);
    return index >= 0 && builder->model->vars.items[index].readers.count
               ? &builder->model->vars.items[index]
               : NULL;
}

static void write_if_read(ModelBuilder *builder, int kind, const char *id, int64_t change) {
    if (builder_tested(builder, kind, id)) builder_write(builder, kind, id, change, NOWHERE);
}

static void builder_arrival(ModelBuilder *builder, Spot spot) {
    builder_rule(builder, (Rule){MOVE_GO, .where = spot.interior ? spot.interior->where
                                                                 : spot.system->where});
    builder_need_spot(builder, spot);
    builder_hook(builder, spot.interior ? spot.interior->on_enter : spot.system->on_enter);
    if (spot.interior) {
        const char *site = text_format(&builder->scratch, "%s/%s", spot.system->id, spot.site->id);
        builder_content(builder, spot.interior, spot.interior->where, "the interior \"%s/%s\"",
                        site, spot.interior->id);
        builder_set_about(builder, "landed_at", site);
        builder_set_about(builder, "landed_on_landing_site", NULL);
        builder_set_about(builder, "landed_on_landable", NULL);
        write_if_read(builder, CONDITION_AT, site, 1);
        write_if_read(builder, CONDITION_AT,
                      text_format(&builder->scratch, "%s/%s", site, spot.interior->id), 1);
    } else {
        builder_content(builder, spot.system, spot.system->where, "the system \"%s\"",
                        spot.system->id);
        builder_set_about(builder, "jumped_to", spot.system->id);
        builder_set_about(builder, "completed_jump", NULL);
        write_if_read(builder, CONDITION_IN, spot.system->id, 1);
    }
    const Effects on_exit = spot.interior ? spot.interior->on_exit : spot.system->on_exit;
    if (!on_exit.count) return;
    builder_rule(builder, (Rule){MOVE_PASS_THROUGH, .where = on_exit.items[0].where});
    builder_need_spot(builder, spot);
    builder_hook(builder, on_exit);
}

static void builder_leaving(ModelBuilder *builder, MoveKind move, int place_kind) {
    builder_rule(builder, (Rule){move});
    builder_need_spot(builder, (Spot){0});
    builder_set_about(builder, "boarded_ship", NULL);
    for (int i = 0; i < builder->model->vars.count; i++)
        if (builder->model->vars.items[i].kind == place_kind)
            builder_write(builder, place_kind, builder->model->vars.items[i].id, -1, NOWHERE);
}

static void builder_travel(ModelBuilder *builder) {
    EACH (const System, system, builder->story->systems) {
        builder_arrival(builder, (Spot){system});
        EACH (const Site, site, system->sites)
            EACH (const Interior, interior, site->interiors)
                builder_arrival(builder, (Spot){system, site, interior});
    }
    builder_leaving(builder, MOVE_GO, CONDITION_AT);
    builder_leaving(builder, MOVE_PASS_THROUGH, CONDITION_IN);
}

void builder_at_party(ModelBuilder *builder, const Talker *talker, Rule rule) {
    const Model *model = builder->model;
    rule.talker = talker;
    rule.spot = talker->spot;
    rule.where = model->rules.items[talker->meeting].where;
    builder_rule(builder, rule);
    EACH (const Literals, clause, model->rules.items[talker->meeting].needs)
        *LIST_PUSH(builder->arena, builder_newest(builder)->needs) = *clause;
    for (int i = talker->meeting; i < talker->end; i++) {
        const Rule *other = &model->rules.items[i];
        if (i != talker->meeting &&
            (!other->option || other->effects.count == other->option->effects.count))
            continue;
        EACH (const Literal, literal, other->reads) builder_read(builder, *literal);
    }
}

static void builder_feat(ModelBuilder *builder, const Talker *talker, MoveKind kind,
                         const char *what, const char *name) {
    if (!builder_is_read(builder, what, name)) return;
    const Rule rule = {kind, .ship = talker->ship, .id = builder_flag(builder, what, name)};
    builder_at_party(builder, talker, rule);
    builder_set(builder, rule.id, NOWHERE);
    const bool is_fatal = text_equal(what, "destroyed") || text_equal(what, "captured");
    if (is_fatal && kind == MOVE_FIGHT) {
        builder_set_about(builder, "defeated", talker->ship->name);
        builder_set_about(builder, "defeated", talker->name);
    }
    if (is_fatal && talker->ship->kind == PLAN_RESIDENT)
        builder_write(builder, VAR_GONE, talker->ship->key, 1, NOWHERE);
}

static void builder_ship_deeds(ModelBuilder *builder, const Talker *talker) {
    static const char *const outcomes[] = {"defeated", "destroyed", "boarded", "captured", "aided"};
    const ShipPlan *plan = talker->ship;
    const bool is_hulk = plan->kind == PLAN_HULK;
    for (int i = 0; i < COUNT_OF(outcomes); i++) {
        builder_feat(builder, talker, is_hulk ? MOVE_FEAT : MOVE_FIGHT, outcomes[i], plan->name);
        if (!text_equal(plan->name, talker->name))
            builder_feat(builder, talker, MOVE_FIGHT, outcomes[i], talker->name);
    }
    EACH (const Text, item, plan->loot.items) {
        if (!builder_tested(builder, CONDITION_ITEM, *item)) continue;
        builder_at_party(builder, talker,
                         (Rule){is_hulk ? MOVE_FEAT : MOVE_FIGHT, .ship = plan,
                                .id = builder_flag(builder, "boarded", plan->name)});
        builder_need(builder, literal_not(builder_has(builder, CONDITION_ITEM, *item)));
        if (plan->kind == PLAN_RESIDENT)
            builder_need(builder, literal_not(builder_has(builder, CONDITION_FLAG,
                                                          builder_newest(builder)->id)));
        builder_set(builder, builder_newest(builder)->id, NOWHERE);
        builder_write(builder, CONDITION_ITEM, *item, 1, NOWHERE);
    }
    builder_feat(builder, talker, MOVE_FIGHT, "hostile_to_player", talker->name);
    builder_feat(builder, talker, MOVE_FEAT, "one_way_hail_seen", talker->name);
    builder_feat(builder, talker, MOVE_FEAT, "talked_to", talker->name);
    if (plan->kind == PLAN_RAIDER)
        builder_feat(builder, talker, MOVE_FEAT, "pirate_tribute_paid", talker->name);
}

static void builder_meeting(ModelBuilder *builder, const Talker *talker) {
    const char *what = talker->person ? "talked_to" : "hailed_pilot";
    const bool is_any = talker->person && builder_is_read(builder, "talked_to_npc", NULL);
    if (!is_any && !builder_is_read(builder, what, talker->name)) return;
    builder_at_party(builder, talker, (Rule){MOVE_TALK});
    builder_set_about(builder, what, talker->name);
    if (is_any) builder_set_about(builder, "talked_to_npc", NULL);
}

// The flags that the game sets for what the pilot does, wherever they do it.
static void builder_feats(ModelBuilder *builder) {
    static const char *const on_foot[] = {"walked_interior", "targeted_person",
                                          "viewed_mission_log", "viewed_possessions",
                                          "scrolled_message_log"};
    static const char *const in_flight[] = {"used_turn",
                                            "turned_left",
                                            "turned_right",
                                            "turned_both_ways",
                                            "used_thrust",
                                            "used_brake",
                                            "braked_below_threshold",
                                            "used_ships_target_mode",
                                            "used_autopilot",
                                            "used_autopilot_on_ship",
                                            "used_afterburner",
                                            "fired_weapon",
                                            "ordered_escorts",
                                            "collected_ore",
                                            "salvaged",
                                            "rescued_survivor",
                                            "surrendered",
                                            "towed",
                                            "passed_scan",
                                            "caught_smuggling",
                                            "bribed_patrol",
                                            "defeated_ship",
                                            "took_job"};
    Texts flags = {0};
    for (int i = 0; i < COUNT_OF(on_foot); i++) *LIST_PUSH(&builder->scratch, flags) = on_foot[i];
    for (int i = 0; i < COUNT_OF(in_flight); i++)
        *LIST_PUSH(&builder->scratch, flags) = in_flight[i];
    for (int i = 0; job_kind_names[i]; i++)
        *LIST_PUSH(&builder->scratch, flags) = builder_flag(builder, "job_done", job_kind_names[i]);
    EACH (const Good, good, builder->story->commodities) {
        *LIST_PUSH(&builder->scratch, flags) = builder_flag(builder, "scooped", good->id);
        *LIST_PUSH(&builder->scratch, flags) = builder_flag(builder, "jettisoned", good->id);
    }
    for (int i = 0; i < flags.count; i++) {
        if (!builder_is_read(builder, flags.items[i], NULL)) continue;
        builder_rule(builder,
                     (Rule){text_equal(flags.items[i], "defeated_ship") ? MOVE_FIGHT : MOVE_FEAT,
                            .id = flags.items[i], .amount = i >= COUNT_OF(on_foot)});
        if (i >= COUNT_OF(on_foot)) builder_need_spot(builder, (Spot){0});
        builder_set(builder, flags.items[i], NOWHERE);
    }
}

// Only a standing below 0 that the story tests is worth the trouble.
static void builder_provocations(ModelBuilder *builder) {
    Texts factions = {0};
    EACH (const TalkerPointer, talker, builder->model->talkers)
        if ((*talker)->ship && (*talker)->ship->faction)
            texts_add(&builder->scratch, &factions, (*talker)->ship->faction);
    EACH (const Text, faction, factions) {
        const Var *var = builder_tested(builder, CONDITION_STANDING, *faction);
        if (!var || var->lowest > 0) continue;
        builder_rule(builder, (Rule){MOVE_PROVOKE, .id = *faction, .amount = var->lowest - 1});
        builder_need_spot(builder, (Spot){0});
        builder_write(builder, CONDITION_STANDING, *faction, -1, NOWHERE);
    }
}

static void builder_chances(ModelBuilder *builder) {
    EACH (const System, system, builder->story->systems) {
        EACH (const EncounterChance, chance, system->encounters) {
            if (chance->frequency <= 0 || !builder_is_read(builder, "event", chance->event))
                continue;
            builder_rule(builder,
                         (Rule){MOVE_FEAT, .id = builder_flag(builder, "event", chance->event),
                                .amount = 1, .where = system->where});
            builder_need_spot(builder, (Spot){system});
            builder_need_gate(builder, &chance->gate);
            builder_set(builder, builder_newest(builder)->id, NOWHERE);
        }
    }
    EACH (const News, news, builder->story->news) {
        if (news->frequency <= 0 || !builder_tested(builder, CONDITION_NEWS, news->id)) continue;
        builder_rule(builder, (Rule){MOVE_WAIT, .id = news->id, .where = news->where});
        builder_need_spot(builder, (Spot){0});
        builder_need_gate(builder, &news->gate);
        builder_write(builder, CONDITION_NEWS, news->id, 1, NOWHERE);
    }
}

// A rule for coming by each amount that something which fires by itself is waiting for.
static void builder_supplies(ModelBuilder *builder, bool can_earn) {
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
            builder_read(builder, builder_has(builder, VAR_ROUTES, NULL));
            builder_write(builder, var.kind, var.id, is_supplied && literal->negated ? -1 : 1,
                          NOWHERE);
        }
    }
}

// Two things that happen without anyone's choosing: days pass, and a pilot with a ship can earn.
static void builder_tides(ModelBuilder *builder, bool can_earn) {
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
    builder_rule(builder, (Rule){MOVE_AUTO});
    builder_need(builder, builder_has(builder, CONDITION_SHIP, NULL));
    builder_read(builder, builder_has(builder, VAR_ROUTES, NULL));
    for (int i = 0; i < count; i++) {
        const Var var = builder->model->vars.items[i];
        if (!var_is_supply(&var)) continue;
        builder_write(builder, var.kind, var.id, 1, NOWHERE);
        builder_write(builder, var.kind, var.id, -1, NOWHERE);
    }
}

void builder_add_deeds(ModelBuilder *builder) {
    const bool can_earn = builder_add_shops(builder);
    EACH (const TalkerPointer, each, builder->model->talkers) {
        const Talker *talker = *each;
        if (talker->ship) builder_ship_deeds(builder, talker);
        if (!talker->scene) builder_meeting(builder, talker);
    }
    builder_feats(builder);
    builder_provocations(builder);
    builder_chances(builder);
    builder_travel(builder);
    builder_supplies(builder, can_earn);
    builder_tides(builder, can_earn);
}
