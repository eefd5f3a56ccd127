// What a pilot can do that no author wrote: travel, fly, fight and wait. A deed gets a rule
// only where the story tests something that it changes.
#include "author/model/draft.h"

const Var *draft_tested(const Draft *draft, int kind, const char *id) {
    const int index = model_find_var(draft->model, kind, id, 0);
    return index >= 0 && draft->model->vars.items[index].readers.count
               ? &draft->model->vars.items[index]
               : NULL;
}

static void write_if_read(Draft *draft, int kind, const char *id, int64_t change) {
    if (draft_tested(draft, kind, id)) draft_write(draft, kind, id, change, NOWHERE);
}

static void draft_arrival(Draft *draft, Spot spot) {
    draft_rule(draft,
               (Rule){MOVE_GO, .where = spot.interior ? spot.interior->where : spot.system->where});
    draft_need_spot(draft, spot);
    draft_hook(draft, spot.interior ? spot.interior->on_enter : spot.system->on_enter);
    if (spot.interior) {
        const char *site = text_format(&draft->scratch, "%s/%s", spot.system->id, spot.site->id);
        draft_content(draft, spot.interior, spot.interior->where, "the interior \"%s/%s\"", site,
                      spot.interior->id);
        draft_set_about(draft, "landed_at", site);
        draft_set_about(draft, "landed_on_landing_site", NULL);
        draft_set_about(draft, "landed_on_landable", NULL);
        write_if_read(draft, CONDITION_AT, site, 1);
        write_if_read(draft, CONDITION_AT,
                      text_format(&draft->scratch, "%s/%s", site, spot.interior->id), 1);
    } else {
        draft_content(draft, spot.system, spot.system->where, "the system \"%s\"", spot.system->id);
        draft_set_about(draft, "jumped_to", spot.system->id);
        draft_set_about(draft, "completed_jump", NULL);
        write_if_read(draft, CONDITION_IN, spot.system->id, 1);
    }
    const Effects on_exit = spot.interior ? spot.interior->on_exit : spot.system->on_exit;
    if (!on_exit.count) return;
    draft_rule(draft, (Rule){MOVE_PASS_THROUGH, .where = on_exit.items[0].where});
    draft_need_spot(draft, spot);
    draft_hook(draft, on_exit);
}

static void draft_leaving(Draft *draft, MoveKind move, int place_kind) {
    draft_rule(draft, (Rule){move});
    draft_need_spot(draft, (Spot){0});
    draft_set_about(draft, "boarded_ship", NULL);
    for (int i = 0; i < draft->model->vars.count; i++)
        if (draft->model->vars.items[i].kind == place_kind)
            draft_write(draft, place_kind, draft->model->vars.items[i].id, -1, NOWHERE);
}

static void draft_travel(Draft *draft) {
    EACH (const System, system, draft->story->systems) {
        draft_arrival(draft, (Spot){system});
        EACH (const Site, site, system->sites)
            EACH (const Interior, interior, site->interiors)
                draft_arrival(draft, (Spot){system, site, interior});
    }
    draft_leaving(draft, MOVE_GO, CONDITION_AT);
    draft_leaving(draft, MOVE_PASS_THROUGH, CONDITION_IN);
}

void draft_at_party(Draft *draft, const Party *party, Rule rule) {
    const Model *model = draft->model;
    rule.party = party;
    rule.spot = party->spot;
    rule.where = model->rules.items[party->meeting].where;
    draft_rule(draft, rule);
    EACH (const Literals, clause, model->rules.items[party->meeting].needs)
        *LIST_PUSH(draft->arena, draft_newest(draft)->needs) = *clause;
    for (int i = party->meeting; i < party->end; i++) {
        const Rule *other = &model->rules.items[i];
        if (i != party->meeting &&
            (!other->option || other->effects.count == other->option->effects.count))
            continue;
        EACH (const Literal, literal, other->reads) draft_read(draft, *literal);
    }
}

static void draft_feat(Draft *draft, const Party *party, MoveKind kind, const char *what,
                       const char *name) {
    if (!draft_is_read(draft, what, name)) return;
    const Rule rule = {kind, .ship = party->ship, .id = draft_flag(draft, what, name)};
    draft_at_party(draft, party, rule);
    draft_set(draft, rule.id, NOWHERE);
    const bool is_fatal = text_equal(what, "destroyed") || text_equal(what, "captured");
    if (is_fatal && kind == MOVE_FIGHT) {
        draft_set_about(draft, "defeated", party->ship->name);
        draft_set_about(draft, "defeated", party->name);
    }
    if (is_fatal && party->ship->casting == CAST_RESIDENT)
        draft_write(draft, VAR_GONE, party->ship->key, 1, NOWHERE);
}

static void draft_ship_deeds(Draft *draft, const Party *party) {
    static const char *const outcomes[] = {"defeated", "destroyed", "boarded", "captured", "aided"};
    const ShipPlan *plan = party->ship;
    const bool is_hulk = plan->casting == CAST_HULK;
    for (int i = 0; i < COUNT_OF(outcomes); i++) {
        draft_feat(draft, party, is_hulk ? MOVE_FEAT : MOVE_FIGHT, outcomes[i], plan->name);
        if (!text_equal(plan->name, party->name))
            draft_feat(draft, party, MOVE_FIGHT, outcomes[i], party->name);
    }
    EACH (const Text, item, plan->loot.items) {
        if (!draft_tested(draft, CONDITION_ITEM, *item)) continue;
        draft_at_party(draft, party,
                       (Rule){is_hulk ? MOVE_FEAT : MOVE_FIGHT, .ship = plan,
                              .id = draft_flag(draft, "boarded", plan->name)});
        draft_need(draft, literal_not(draft_has(draft, CONDITION_ITEM, *item)));
        if (plan->casting == CAST_RESIDENT)
            draft_need(draft,
                       literal_not(draft_has(draft, CONDITION_FLAG, draft_newest(draft)->id)));
        draft_set(draft, draft_newest(draft)->id, NOWHERE);
        draft_write(draft, CONDITION_ITEM, *item, 1, NOWHERE);
    }
    draft_feat(draft, party, MOVE_FIGHT, "hostile_to_player", party->name);
    draft_feat(draft, party, MOVE_FEAT, "one_way_hail_seen", party->name);
    draft_feat(draft, party, MOVE_FEAT, "talked_to", party->name);
    if (plan->casting == CAST_RAIDER)
        draft_feat(draft, party, MOVE_FEAT, "pirate_tribute_paid", party->name);
}

static void draft_meeting(Draft *draft, const Party *party) {
    const char *what = party->person ? "talked_to" : "hailed_pilot";
    const bool is_any = party->person && draft_is_read(draft, "talked_to_npc", NULL);
    if (!is_any && !draft_is_read(draft, what, party->name)) return;
    draft_at_party(draft, party, (Rule){MOVE_TALK});
    draft_set_about(draft, what, party->name);
    if (is_any) draft_set_about(draft, "talked_to_npc", NULL);
}

// The flags that the game sets for what the pilot does, wherever they do it.
static void draft_feats(Draft *draft) {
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
    for (int i = 0; i < COUNT_OF(on_foot); i++) *LIST_PUSH(&draft->scratch, flags) = on_foot[i];
    for (int i = 0; i < COUNT_OF(in_flight); i++) *LIST_PUSH(&draft->scratch, flags) = in_flight[i];
    for (int i = 0; job_kind_names[i]; i++)
        *LIST_PUSH(&draft->scratch, flags) = draft_flag(draft, "job_done", job_kind_names[i]);
    EACH (const Good, good, draft->story->commodities) {
        *LIST_PUSH(&draft->scratch, flags) = draft_flag(draft, "scooped", good->id);
        *LIST_PUSH(&draft->scratch, flags) = draft_flag(draft, "jettisoned", good->id);
    }
    for (int i = 0; i < flags.count; i++) {
        if (!draft_is_read(draft, flags.items[i], NULL)) continue;
        draft_rule(draft,
                   (Rule){text_equal(flags.items[i], "defeated_ship") ? MOVE_FIGHT : MOVE_FEAT,
                          .id = flags.items[i], .amount = i >= COUNT_OF(on_foot)});
        if (i >= COUNT_OF(on_foot)) draft_need_spot(draft, (Spot){0});
        draft_set(draft, flags.items[i], NOWHERE);
    }
}

// Only a standing below 0 that the story tests is worth the trouble.
static void draft_provocations(Draft *draft) {
    Texts factions = {0};
    EACH (const PartyPointer, party, draft->model->parties)
        if ((*party)->ship && (*party)->ship->faction)
            texts_add(&draft->scratch, &factions, (*party)->ship->faction);
    EACH (const Text, faction, factions) {
        const Var *var = draft_tested(draft, CONDITION_STANDING, *faction);
        if (!var || var->lowest > 0) continue;
        draft_rule(draft, (Rule){MOVE_PROVOKE, .id = *faction, .amount = var->lowest - 1});
        draft_need_spot(draft, (Spot){0});
        draft_write(draft, CONDITION_STANDING, *faction, -1, NOWHERE);
    }
}

static void draft_chances(Draft *draft) {
    EACH (const System, system, draft->story->systems) {
        EACH (const EncounterChance, chance, system->encounters) {
            if (chance->frequency <= 0 || !draft_is_read(draft, "event", chance->event)) continue;
            draft_rule(draft, (Rule){MOVE_FEAT, .id = draft_flag(draft, "event", chance->event),
                                     .amount = 1, .where = system->where});
            draft_need_spot(draft, (Spot){system});
            draft_need_gate(draft, &chance->gate);
            draft_set(draft, draft_newest(draft)->id, NOWHERE);
        }
    }
    EACH (const News, news, draft->story->news) {
        if (news->frequency <= 0 || !draft_tested(draft, CONDITION_NEWS, news->id)) continue;
        draft_rule(draft, (Rule){MOVE_WAIT, .id = news->id, .where = news->where});
        draft_need_spot(draft, (Spot){0});
        draft_need_gate(draft, &news->gate);
        draft_write(draft, CONDITION_NEWS, news->id, 1, NOWHERE);
    }
}

// A rule for coming by each amount that something which fires by itself is waiting for.
static void draft_supplies(Draft *draft, bool can_earn) {
    const Model *model = draft->model;
    Index known = {0};
    for (int i = 0, count = can_earn ? model->rules.count : 0; i < count; i++) {
        const Rule waiting = model->rules.items[i];
        EACH (const Literal, literal, waiting.reads) {
            const Var var = model->vars.items[literal->var];
            const bool is_market = var.kind == CONDITION_STOCK || var.kind == CONDITION_PRICE;
            const bool is_supplied =
                var_is_supply(&var) &&
                (waiting.kind == MOVE_AUTO || (!waiting.party && !waiting.kind)) &&
                (is_market || !literal->negated);
            const char *name = is_supplied || var.kind == CONDITION_JOBS
                                   ? text_format(&draft->scratch, "%d %lld %d", literal->var,
                                                 (long long)literal->least, literal->negated)
                                   : NULL;
            if (!name || !index_add(&draft->scratch, &known, name, name)) continue;
            draft_rule(draft,
                       (Rule){is_supplied ? MOVE_SUPPLY : MOVE_WORK, .amount = literal->least,
                              .supply = *literal, .where = literal->where});
            draft_need(draft, draft_has(draft, CONDITION_SHIP, NULL));
            draft_read(draft, draft_has(draft, VAR_ROUTES, NULL));
            draft_write(draft, var.kind, var.id, is_supplied && literal->negated ? -1 : 1, NOWHERE);
        }
    }
}

// Two things that happen without anyone's choosing: days pass, and a pilot with a ship can earn.
static void draft_tides(Draft *draft, bool can_earn) {
    const int count = draft->model->vars.count;
    draft_rule(draft, (Rule){MOVE_AUTO});
    for (int i = 0; i < count; i++) {
        const Var var = draft->model->vars.items[i];
        if (var_is_clock(&var))
            draft_write(draft, var.kind, var.id, var.kind == VAR_DELAY ? -1 : 1, NOWHERE);
    }
    for (int i = 0; i < count; i++) {
        const Var var = draft->model->vars.items[i];
        if ((var.kind != VAR_DELAY || !var.rises) && var.kind != VAR_ELAPSED) continue;
        draft_rule(draft, (Rule){MOVE_WAIT, .supply = {i, var.highest, var.kind == VAR_DELAY}});
        draft_need(draft, draft_has(draft, CONDITION_SHIP, NULL));
        draft_need(draft, draft_has(draft, var.kind == VAR_DELAY ? VAR_POSTED : CONDITION_MISSION,
                                    var.id));
        draft_write(draft, var.kind, var.id, var.kind == VAR_DELAY ? -1 : 1, NOWHERE);
    }
    if (!can_earn) return;
    draft_rule(draft, (Rule){MOVE_AUTO});
    draft_need(draft, draft_has(draft, CONDITION_SHIP, NULL));
    draft_read(draft, draft_has(draft, VAR_ROUTES, NULL));
    for (int i = 0; i < count; i++) {
        const Var var = draft->model->vars.items[i];
        if (!var_is_supply(&var)) continue;
        draft_write(draft, var.kind, var.id, 1, NOWHERE);
        draft_write(draft, var.kind, var.id, -1, NOWHERE);
    }
}

void draft_deeds(Draft *draft) {
    const bool can_earn = draft_shops(draft);
    EACH (const PartyPointer, each, draft->model->parties) {
        const Party *party = *each;
        if (party->ship) draft_ship_deeds(draft, party);
        if (!party->scene) draft_meeting(draft, party);
    }
    draft_feats(draft);
    draft_provocations(draft);
    draft_chances(draft);
    draft_travel(draft);
    draft_supplies(draft, can_earn);
    draft_tides(draft, can_earn);
}
