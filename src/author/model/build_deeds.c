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

static void add_hook(ModelBuilder *builder, Effects hook) {
    builder_newest(builder)->runs_hooks |= hook.count > 0;
    builder_hook(builder, hook);
}

static void add_arrival(ModelBuilder *builder, Spot spot) {
    builder_rule(builder, (Rule){MOVE_GO, .where = spot.interior ? spot.interior->where
                                                                 : spot.system->where});
    builder_need_spot(builder, spot);
    add_hook(builder, spot.interior ? spot.interior->on_enter : spot.system->on_enter);
    if (spot.interior) {
        const char *site = text_format(&builder->scratch, "%s/%s", spot.system->id, spot.site->id);
        builder_content(builder, spot.interior, spot.interior->where, "the interior \"%s/%s\"",
                        site, spot.interior->id);
        builder_set_about(builder, FLAG_LANDED_AT, site);
        builder_set_about(builder, FLAG_LANDED, NULL);
        write_if_read(builder, CONDITION_AT, site, 1);
        write_if_read(builder, CONDITION_AT,
                      text_format(&builder->scratch, "%s/%s", site, spot.interior->id), 1);
    } else {
        builder_content(builder, spot.system, spot.system->where, "the system \"%s\"",
                        spot.system->id);
        builder_set_about(builder, FLAG_JUMPED_TO, spot.system->id);
        builder_set_about(builder, FLAG_JUMPED, NULL);
        write_if_read(builder, CONDITION_IN, spot.system->id, 1);
    }
    const Effects on_exit = spot.interior ? spot.interior->on_exit : spot.system->on_exit;
    if (!on_exit.count) return;
    builder_rule(builder, (Rule){MOVE_PASS_THROUGH, .where = on_exit.items[0].where});
    builder_need_spot(builder, spot);
    add_hook(builder, on_exit);
}

static void add_leaving(ModelBuilder *builder, MoveKind move, int place_kind) {
    builder_rule(builder, (Rule){move});
    builder_need_spot(builder, (Spot){0});
    builder_set_about(builder, FLAG_LAUNCHED, NULL);
    for (int i = 0; i < builder->model->vars.count; i++)
        if (builder->model->vars.items[i].kind == place_kind)
            builder_write(builder, place_kind, builder->model->vars.items[i].id, -1, NOWHERE);
}

static void add_travel(ModelBuilder *builder) {
    EACH (const System, system, builder->story->systems) {
        add_arrival(builder, (Spot){system});
        EACH (const Site, site, system->sites)
            EACH (const Interior, interior, site->interiors)
                add_arrival(builder, (Spot){system, site, interior});
    }
    add_leaving(builder, MOVE_GO, CONDITION_AT);
    add_leaving(builder, MOVE_PASS_THROUGH, CONDITION_IN);
}

void builder_at_talker(ModelBuilder *builder, const Talker *talker, Rule rule) {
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

static void add_feat(ModelBuilder *builder, const Talker *talker, MoveKind kind, GameFlag flag,
                     const char *subject) {
    if (!builder_is_read(builder, flag, subject)) return;
    const Rule rule = {kind, .ship = talker->ship, .id = builder_flag(builder, flag, subject)};
    builder_at_talker(builder, talker, rule);
    builder_set(builder, rule.id, NOWHERE);
    if (kind == MOVE_FIGHT &&
        (flag == FLAG_DEFEATED || flag == FLAG_CRIPPLED || flag == FLAG_DESTROYED))
        builder_need_guns(builder);
    const bool is_fatal = flag == FLAG_DESTROYED || flag == FLAG_CAPTURED;
    if (is_fatal && talker->ship->kind == PLAN_RESIDENT) {
        builder_set_about(builder, FLAG_CRIPPLED, talker->ship->name);
        builder_set_about(builder, FLAG_CRIPPLED, talker->name);
    }
    if ((is_fatal || flag == FLAG_CRIPPLED) && kind == MOVE_FIGHT) {
        builder_set_about(builder, FLAG_DEFEATED, talker->ship->name);
        builder_set_about(builder, FLAG_DEFEATED, talker->name);
    }
    if (is_fatal && talker->ship->kind == PLAN_RESIDENT)
        builder_write(builder, VAR_GONE, talker->ship->key, 1, NOWHERE);
}

static void add_ship_deeds(ModelBuilder *builder, const Talker *talker) {
    const ShipPlan *plan = talker->ship;
    const bool is_hulk = plan->kind == PLAN_HULK;
    for (GameFlag flag = 0; flag < GAME_FLAG_COUNT; flag++) {
        if (game_flags[flag].cause != SET_BY_BEATING ||
            (flag == FLAG_CRIPPLED && plan->kind != PLAN_RESIDENT))
            continue;
        add_feat(builder, talker, is_hulk ? MOVE_FEAT : MOVE_FIGHT, flag, plan->name);
        if (!text_equal(plan->name, talker->name))
            add_feat(builder, talker, MOVE_FIGHT, flag, talker->name);
    }
    EACH (const Text, item, plan->loot.items) {
        if (!builder_tested(builder, CONDITION_ITEM, *item)) continue;
        builder_at_talker(builder, talker,
                          (Rule){is_hulk ? MOVE_FEAT : MOVE_FIGHT, .ship = plan,
                                 .id = builder_flag(builder, FLAG_BOARDED, plan->name)});
        builder_need(builder, literal_not(builder_has(builder, CONDITION_ITEM, *item)));
        if (plan->kind == PLAN_RESIDENT)
            builder_need(builder, literal_not(builder_has(builder, CONDITION_FLAG,
                                                          builder_newest(builder)->id)));
        builder_set(builder, builder_newest(builder)->id, NOWHERE);
        builder_write(builder, CONDITION_ITEM, *item, 1, NOWHERE);
    }
    add_feat(builder, talker, MOVE_FIGHT, FLAG_HOSTILE_PILOT, talker->name);
    add_feat(builder, talker, MOVE_FEAT, FLAG_HAILED_IN_PASSING, talker->name);
    add_feat(builder, talker, MOVE_FEAT, FLAG_TALKED_TO, talker->name);
    if (plan->kind == PLAN_RAIDER)
        add_feat(builder, talker, MOVE_FEAT, FLAG_TRIBUTE_PAID, talker->name);
}

static void add_meeting(ModelBuilder *builder, const Talker *talker) {
    const GameFlag flag = talker->person ? FLAG_TALKED_TO : FLAG_HAILED;
    const bool is_any = talker->person && builder_is_read(builder, FLAG_TALKED_TO_ANYONE, NULL);
    if (!is_any && !builder_is_read(builder, flag, talker->name)) return;
    builder_at_talker(
        builder, talker,
        (Rule){MOVE_TALK, .follows = builder->model->rules.items[talker->meeting].follows});
    builder_set_about(builder, flag, talker->name);
    if (is_any) builder_set_about(builder, FLAG_TALKED_TO_ANYONE, NULL);
}

static void add_free_feat(ModelBuilder *builder, GameFlag flag, const char *subject) {
    if (!builder_is_read(builder, flag, subject)) return;
    const FlagCause cause = game_flags[flag].cause;
    const Rule rule = {cause == SET_BY_ANY_FIGHT ? MOVE_FIGHT : MOVE_FEAT,
                       .id = builder_flag(builder, flag, subject), .amount = cause != SET_ANYWHERE};
    builder_rule(builder, rule);
    if (cause != SET_ANYWHERE) builder_need_spot(builder, (Spot){0});
    if (cause == SET_BY_ANY_FIGHT) builder_need_guns(builder);
    builder_set(builder, rule.id, NOWHERE);
}

// The flags that the game sets for what the pilot does, wherever they do it.
static void add_free_feats(ModelBuilder *builder) {
    for (GameFlag flag = 0; flag < GAME_FLAG_COUNT; flag++) {
        const GameFlagInfo *info = &game_flags[flag];
        if (info->cause == SET_BY_A_RULE || info->cause == SET_BY_BEATING) continue;
        if (info->subject == ABOUT_NOTHING) add_free_feat(builder, flag, NULL);
        for (int i = 0; info->subject == ABOUT_JOB_KIND && job_kind_names[i]; i++)
            add_free_feat(builder, flag, job_kind_names[i]);
        for (int i = 0; info->subject == ABOUT_COMMODITY && i < builder->story->commodities.count;
             i++)
            add_free_feat(builder, flag, builder->story->commodities.items[i].id);
    }
}

// Only a standing below 0 that the story tests is worth the trouble.
static void add_provocations(ModelBuilder *builder) {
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

// It comes as soon as the pilot flies, whether they went out for it or for something else.
static void add_summons(ModelBuilder *builder) {
    EACH (const Encounter, encounter, builder->story->encounters) {
        if (model_find_var(builder->model, VAR_SUMMONED, encounter->id, 0) < 0) continue;
        const char *flag = builder_flag(builder, FLAG_EVENT, encounter->id);
        builder_rule(builder, (Rule){MOVE_FEAT, .id = flag, .amount = 1, .comes_in_flight = true});
        builder_need_spot(builder, (Spot){0});
        builder_need(builder, builder_has(builder, VAR_SUMMONED, encounter->id));
        builder_set(builder, flag, NOWHERE);
        builder_write(builder, VAR_SUMMONED, encounter->id, -1, NOWHERE);
    }
}

static void add_news_ending(ModelBuilder *builder, const News *news) {
    if (!news->days || !builder_tested(builder, CONDITION_NEWS, news->id)) return;
    builder_rule(builder, (Rule){MOVE_WAIT, .id = news->id, .amount = -1, .where = news->where});
    builder_need_spot(builder, (Spot){0});
    builder_need(builder, builder_has(builder, CONDITION_NEWS, news->id));
    builder_write(builder, CONDITION_NEWS, news->id, -1, NOWHERE);
}

static void add_chances(ModelBuilder *builder) {
    EACH (const System, system, builder->story->systems) {
        EACH (const EncounterChance, chance, system->encounters) {
            if (chance->frequency <= 0 || !builder_is_read(builder, FLAG_EVENT, chance->event))
                continue;
            builder_rule(builder,
                         (Rule){MOVE_FEAT, .id = builder_flag(builder, FLAG_EVENT, chance->event),
                                .amount = 1, .where = system->where});
            builder_need_spot(builder, (Spot){system});
            builder_need_gate(builder, &chance->gate);
            builder_set(builder, builder_newest(builder)->id, NOWHERE);
        }
    }
    EACH (const News, news, builder->story->news) {
        add_news_ending(builder, news);
        if (news->frequency <= 0 || !builder_tested(builder, CONDITION_NEWS, news->id)) continue;
        builder_rule(builder, (Rule){MOVE_WAIT, .id = news->id, .where = news->where});
        builder_need_spot(builder, (Spot){0});
        builder_need_gate(builder, &news->gate);
        builder_write(builder, CONDITION_NEWS, news->id, 1, NOWHERE);
    }
}

static void add_discoveries(ModelBuilder *builder) {
    EACH (const Discovery, discovery, builder->story->discoveries) {
        const char *flag = builder_flag(builder, FLAG_FOUND, discovery->id);
        builder_rule(builder, (Rule){MOVE_FEAT, .id = flag, .amount = 1, .discovery = discovery,
                                     .where = discovery->where});
        builder_need_spot(builder,
                          (Spot){story_system(builder->story, discovery->systems.items[0])});
        builder_content(builder, discovery, discovery->where, "the discovery \"%s\"",
                        discovery->id);
        builder_need_gate(builder, &discovery->gate);
        if (!discovery->stays)
            builder_need(builder, literal_not(builder_has(builder, CONDITION_FLAG, flag)));
        EACH (const Text, id, discovery->systems)
            builder_read_way_to(builder, (Spot){story_system(builder->story, *id)});
        builder_set(builder, flag, NOWHERE);
        builder_hook(builder, discovery->actions);
    }
}

void builder_add_deeds(ModelBuilder *builder) {
    EACH (const TalkerPointer, each, builder->model->talkers) {
        const Talker *talker = *each;
        if (talker->ship) add_ship_deeds(builder, talker);
        if (!talker->scene) add_meeting(builder, talker);
    }
    add_free_feats(builder);
    const bool can_earn = builder_add_shops(builder);
    add_summons(builder);
    add_provocations(builder);
    add_chances(builder);
    add_discoveries(builder);
    add_travel(builder);
    builder_add_supplies(builder, can_earn);
}
