// What the bot does for the flags that the game itself sets.
#include "author/bot/parts.h"
#include "world/plot/discoveries.h"
#include "world/space/guns.h"
#include "world/state/charts.h"
#include "world/state/contacts.h"
#include "world/state/flags.h"
#include "world/state/havens.h"
#include "world/state/progress.h"
#include "world/state/vessels.h"

enum { ATTEMPTS = 600 };

// Each is tried again until its flag is set.
static const struct {
    const char *lines[2];
    bool is_on_foot;
} drills[GAME_FLAG_COUNT] = {
    [FLAG_WALKED_INTERIOR] = {{"hold d 2", "hold a 2"}, true},
    [FLAG_TARGETED_PERSON] = {{"press e"}, true},
    [FLAG_VIEWED_MISSIONS] = {{"press 3", "press Escape"}},
    [FLAG_VIEWED_POSSESSIONS] = {{"press 2", "press Escape"}},
    [FLAG_SCROLLED_MESSAGES] = {{"move 100 680", "wheel 1"}},
    [FLAG_TURNED] = {{"hold d 2"}},
    [FLAG_TURNED_LEFT] = {{"hold a 2"}},
    [FLAG_TURNED_RIGHT] = {{"hold d 2"}},
    [FLAG_TURNED_BOTH_WAYS] = {{"hold a 2", "hold d 2"}},
    [FLAG_THRUST] = {{"hold w 2"}},
    [FLAG_BRAKED] = {{"hold s 2"}},
    [FLAG_USED_AFTERBURNER] = {{"hold b 2"}},
    [FLAG_FIRED] = {{"hold Space 2"}},
    [FLAG_FIRED_HEAVY] = {{"press k"}},
    [FLAG_USED_SYSTEM] = {{"press l"}},
    [FLAG_TARGETED_SHIPS] = {{"press t"}},
    [FLAG_USED_AUTOPILOT] = {{"press e", "press f"}},
    [FLAG_FOLLOWED_SHIP] = {{"press t", "press f"}},
    [FLAG_ORDERED_ESCORTS] = {{"press 6"}},
};

static void drill(Bot *bot, GameFlag flag) {
    const World *world = bot->world;
    const Site *haven = drills[flag].is_on_foot && !world->interior
                            ? haven_nearest(world, world->system, SYSTEM_CENTER)
                            : NULL;
    if (haven) bot_go_to(bot, (Spot){world->system, haven, site_dock(haven)});
    for (int i = 0; i < COUNT_OF(drills[flag].lines) && drills[flag].lines[i]; i++)
        bot_input(bot, "%s", drills[flag].lines[i]);
}

static void brake(Bot *bot) {
    const double slow = bot->world->story->brake_slow_threshold;
    bot_input(bot, "hz 60");
    for (int i = 0;
         i < ATTEMPTS && vec_length(own_vessel(bot->world)->motion.velocity) < slow + 0.2; i++)
        bot_input(bot, "hold w 2");
    const Vessel *own = own_vessel(bot->world);
    bot_input(bot, "hold s %d", (int)(180 / own->stats.rotation_speed) + 2);
    own = own_vessel(bot->world);
    bot_input(bot, "hold w %d",
              (int)ceil(vec_length(own->motion.velocity) / own->stats.max_thrust));
    bot_input(bot, "hz 12");
}

// One pass at the nearest rock, or at what has come loose from it.
static void mine(Bot *bot) {
    const World *world = bot->world;
    EACH (const System, system, world->story->systems)
        if (!world->flight.drifters.count && system->asteroid_field.per_chunk_range.high >= 1 &&
            bot_jumps_to(bot, (Spot){system}) != NO_ROUTE)
            bot_go_to(bot, (Spot){system});
    bot_input(bot, "press Tab");
    if (!world->flight.autopilot) bot_input(bot, "press f");
    bot_fly_on(bot, 4);
    const AimPoint mark = guns_own_mark(world);
    const Vessel *own = own_vessel(world);
    if (!mark.serial || !own->guns.count ||
        vec_distance(mark.motion.at, own->motion.at) > own->range)
        return;
    const double turn = heading_turn(own->motion.heading, guns_heading(own, &mark));
    bot_input(bot, "hz 60");
    bot_input(bot, "hold %s %d", turn < 0 ? "a" : "d",
              (int)fmax(1, round(fabs(turn) / own->stats.rotation_speed)));
    bot_input(bot, "hz 12");
    bot_input(bot, "hold Space 30");
}

static void search_wreck(Bot *bot) {
    const World *world = bot->world;
    if (!world->interior || world_is_in_port(world)) return;
    EACH (const Person, thing, world->interior->people) {
        if (!thing->salvage) continue;
        bot_input(bot, "walk %s", bot_id(bot, "person", thing->id));
        bot_input(bot, "press t");
        bot_clear_the_way(bot);
    }
}

static void attempt(Bot *bot, const Rule *rule) {
    const GameFlag flag = game_flag_named(rule->id);
    if (flag < GAME_FLAG_COUNT && drills[flag].lines[0]) {
        drill(bot, flag);
    } else if (flag == FLAG_SLOWED) {
        brake(bot);
    } else if (flag == FLAG_COLLECTED_ORE || flag == FLAG_SCOOPED) {
        mine(bot);
    } else if (flag == FLAG_TOOK_JOB || flag == FLAG_JOB_DONE) {
        bot_do_a_job(bot);
    } else if (flag == FLAG_EVENT) {
        bot_go_to(bot, rule->spot);
        bot_fly_on(bot, 30);
    } else if (rule->ship && (flag == FLAG_BOARDED || flag == FLAG_HAILED_IN_PASSING)) {
        bot_go_to(bot, rule->spot);
        bot_find_ship(bot, rule->ship);
        if (!bot->world->flight.autopilot) bot_input(bot, "press f");
        bot_fly_on(bot, 10);
        search_wreck(bot);
    } else {
        bot_give_up(bot, "it does not know how to set the flag %s", rule->id);
    }
}

// What boarding is for, if it is for an item. NULL when the pilot has it, or there is none.
static const char *spoil_lacking(const Bot *bot, const Rule *rule) {
    EACH (const VarWrite, write, rule->writes) {
        const Var *var = &bot->task.model->vars.items[write->var];
        if (var->kind == CONDITION_ITEM && !var_value(bot->world, var)) return var->id;
    }
    return NULL;
}

static bool is_accomplished(const Bot *bot, const Rule *rule) {
    const World *world = bot->world;
    switch (rule->kind) {
    case MOVE_SKIP: return !mission_is(world, rule->id, MISSION_ACTIVE);
    case MOVE_WORK: return world->career.jobs_done >= rule->amount;
    case MOVE_WAIT:
        return rule->id ? news_is_happening(world, rule->id) == !rule->amount
                        : literal_holds(world, bot->task.model, rule->supply) ||
                              !rule_needs_hold(world, bot->task.model, rule);
    default: return flag_is_set(world, rule->id) && !spoil_lacking(bot, rule);
    }
}

static void skip(Bot *bot, const char *mission) {
    const World *world = bot->world;
    bot_input(bot, "press 3");
    for (int i = 0; i < world->plot.missions.count && mission_followed(world) &&
                    !text_equal(mission_followed(world)->id, mission);
         i++)
        bot_input(bot, "click @follow_another");
    bot_input(bot, "press k");
}

static void jettison(Bot *bot, const char *commodity, bool is_all) {
    bot_go_to(bot, (Spot){0});
    if (!convoy_lot(&bot->world->holdings, commodity).count) return;
    bot_input(bot, "press j");
    bot_input(bot, "click %s", bot_id(bot, "ware", commodity));
    bot_input(bot, "click %s", is_all ? "@jettison_all" : "@jettison_one");
    bot_input(bot, "click @back");
}

static void arrange_fleet(Bot *bot, const Rule *rule) {
    const char *ship = rule_fleet_command(bot->world, rule).id;
    if (!ship)
        bot_give_up(bot, "it could not do this: %s",
                    rule_describe(bot->arena, bot->task.model, rule));
    bot_input(bot, "press 4");
    bot_input(bot, "click %s", bot_id(bot, "ship", text_or(ship, "")));
    bot_input(bot, "click @%s",
              rule->kind == MOVE_FLY      ? "fly"
              : rule->kind == MOVE_ESCORT ? "escort"
                                          : "dismiss");
    bot_clear_the_way(bot);
}

static void seek_out(Bot *bot, const char *id) {
    const World *world = bot->world;
    const Discovery *discovery = story_discovery(world->story, id);
    for (int i = 0; i < ATTEMPTS && bot_is_playing(bot); i++) {
        bot_go_to(bot, (Spot){discovery_system(world, discovery)});
        if (!discovery->stays && discovery_is_found(world, discovery)) return;
        if (discovery_at_hand(world) == discovery) {
            bot_input(bot, "press g");
            return;
        }
        const uint64_t before = bot_plot_fingerprint(world);
        if (!text_equal(world->target.id, discovery->target_id))
            bot_input(bot, "target %s", bot_id(bot, "discovery", discovery->id));
        if (!world->flight.autopilot || world->incident.has_helm) bot_input(bot, "press f");
        bot_fly_on(bot, 60);
        const bool is_news = !discovery->stays || bot_plot_fingerprint(world) != before;
        if (world->talk.scene || (is_news && discovery_is_found(world, discovery))) return;
    }
    bot_give_up(bot, "it could not get to %s", discovery->name);
}

void bot_perform(Bot *bot, const Rule *rule) {
    if (rule->discovery) {
        seek_out(bot, rule->discovery->id);
        return;
    }
    if (rule->kind == MOVE_SUPPLY) {
        Literal supply = rule->supply;
        bot_provide(bot, (Literals){&supply, 1, 1}, NULL);
        return;
    }
    if (rule->kind == MOVE_FLY || rule->kind == MOVE_ESCORT || rule->kind == MOVE_DISMISS) {
        arrange_fleet(bot, rule);
        return;
    }
    if (rule->kind == MOVE_JETTISON) {
        jettison(bot, rule->id, rule->amount > 1);
        return;
    }
    if (rule->kind == MOVE_FIGHT) {
        EACH (const VarWrite, write, rule->writes) {
            const Var *var = &bot->task.model->vars.items[write->var];
            if (var->kind == CONDITION_FLAG &&
                (text_equal(var->id, rule->id) || !flag_is_set(bot->world, var->id)))
                bot_assume(bot, text_format(bot->arena, "set_flag:%s", var->id), 0,
                           "the outcome of a fight");
        }
        if (spoil_lacking(bot, rule))
            bot_assume(bot, text_format(bot->arena, "give_item:%s", spoil_lacking(bot, rule)), 0,
                       "the outcome of a fight");
        return;
    }
    // A stage that the flag completes may clear it again at once, so a drill stops when the plot
    // moves.
    const uint64_t before = bot_plot_fingerprint(bot->world);
    for (int i = 0; bot_is_playing(bot) && !is_accomplished(bot, rule) &&
                    (rule->kind != MOVE_FEAT || bot_plot_fingerprint(bot->world) == before);
         i++) {
        if (i == ATTEMPTS)
            bot_give_up(bot, "it could not do this: %s",
                        rule_describe(bot->arena, bot->task.model, rule));
        if (rule->kind == MOVE_SKIP)
            skip(bot, rule->id);
        else if (rule->kind == MOVE_WORK)
            bot_do_a_job(bot);
        else if (rule->kind == MOVE_WAIT)
            bot_pass_a_day(bot);
        else
            attempt(bot, rule);
        bot_clear_the_way(bot);
    }
}
