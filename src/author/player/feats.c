// What the player does for the flags that the game itself sets.
#include "author/player/hands.h"
#include "world/combat/guns.h"
#include "world/flight/vessels.h"
#include "world/plot/flags.h"
#include "world/plot/missions.h"
#include "world/port/services.h"
#include "world/targets.h"
#include "world/trade/news.h"

enum { ATTEMPTS = 600 };

// Each is tried again until its flag is set.
static const struct {
    const char *flag, *lines[3];
    bool is_on_foot;
} drills[] = {
    {"walked_interior", {"hold d 2", "hold a 2"}, true},
    {"targeted_person", {"press e"}, true},
    {"viewed_mission_log", {"press 3", "press Escape"}},
    {"viewed_possessions", {"press 2", "press Escape"}},
    {"scrolled_message_log", {"move 100 680", "wheel 1"}},
    {"used_turn", {"hold d 2"}},
    {"turned_left", {"hold a 2"}},
    {"turned_right", {"hold d 2"}},
    {"turned_both_ways", {"hold a 2", "hold d 2"}},
    {"used_thrust", {"hold w 2"}},
    {"used_brake", {"hold s 2"}},
    {"used_afterburner", {"hold b 2"}},
    {"fired_weapon", {"hold Space 2"}},
    {"used_ships_target_mode", {"press t"}},
    {"used_autopilot", {"press e", "press f"}},
    {"used_autopilot_on_ship", {"press t", "press f"}},
    {"ordered_escorts", {"press 6"}},
};

static bool drill(Player *player, const char *flag) {
    const World *world = player->world;
    for (int i = 0; i < COUNT_OF(drills); i++) {
        if (!text_equal(drills[i].flag, flag)) continue;
        const Site *haven = drills[i].is_on_foot && !world->interior
                                ? services_haven(world, world->system, SYSTEM_CENTER)
                                : NULL;
        if (haven) go_to(player, (Spot){world->system, haven, site_dock(haven)});
        for (int line = 0; line < COUNT_OF(drills[i].lines) && drills[i].lines[line]; line++)
            say(player, "%s", drills[i].lines[line]);
        return true;
    }
    return false;
}

static void brake(Player *player) {
    const double slow = player->world->story->brake_slow_threshold;
    say(player, "hz 60");
    for (int i = 0;
         i < ATTEMPTS && vec_length(own_vessel(player->world)->motion.velocity) < slow + 0.2; i++)
        say(player, "hold w 2");
    const Vessel *own = own_vessel(player->world);
    say(player, "hold s %d", (int)(180 / own->stats.rotation_speed) + 2);
    own = own_vessel(player->world);
    say(player, "hold w %d", (int)ceil(vec_length(own->motion.velocity) / own->stats.max_thrust));
    say(player, "hz 12");
}

// One pass at the nearest rock, or at what has come loose from it.
static void mine(Player *player) {
    const World *world = player->world;
    EACH (const System, system, world->story->systems)
        if (!world->flight.drifters.count && system->asteroid_field.per_chunk_range.high >= 1 &&
            jumps_to(player, (Spot){system}) != NO_ROUTE)
            go_to(player, (Spot){system});
    say(player, "press Tab");
    if (!world->flight.autopilot) say(player, "press f");
    fly_on(player, 4);
    const Mark mark = guns_own_mark(world);
    const Vessel *own = own_vessel(world);
    if (!mark.serial || !own->guns.count ||
        vec_distance(mark.motion.at, own->motion.at) > own->range)
        return;
    const double turn = heading_turn(own->motion.heading, guns_heading(own, &mark));
    say(player, "hz 60");
    say(player, "hold %s %d", turn < 0 ? "a" : "d",
        (int)fmax(1, round(fabs(turn) / own->stats.rotation_speed)));
    say(player, "hz 12");
    say(player, "hold Space 30");
}

static void search_wreck(Player *player) {
    const World *world = player->world;
    if (!world->interior || world_is_in_port(world)) return;
    EACH (const Person, thing, world->interior->people) {
        if (!thing->salvage) continue;
        say(player, "walk %s", quoted(player, thing->name));
        say(player, "press t");
        clear_the_way(player);
    }
}

static void attempt(Player *player, const Rule *rule) {
    const char *flag = rule->id;
    if (drill(player, flag)) return;
    if (text_equal(flag, "braked_below_threshold")) {
        brake(player);
    } else if (text_equal(flag, "collected_ore") || text_after(flag, "scooped:")) {
        mine(player);
    } else if (text_equal(flag, "took_job") || text_after(flag, "job_done:")) {
        do_a_job(player);
    } else if (text_after(flag, "event:")) {
        go_to(player, rule->spot);
        fly_on(player, 30);
    } else if (rule->ship &&
               (text_after(flag, "boarded:") || text_after(flag, "one_way_hail_seen:"))) {
        go_to(player, rule->spot);
        find_ship(player, rule->ship);
        if (!player->world->flight.autopilot) say(player, "press f");
        fly_on(player, 10);
        search_wreck(player);
    } else {
        give_up(player, "it does not know how to set the flag %s", flag);
    }
}

// What boarding is for, if it is for an item. NULL when the pilot has it, or there is none.
static const char *spoil_lacking(const Player *player, const Rule *rule) {
    EACH (const Write, write, rule->writes) {
        const Var *var = &player->task.model->vars.items[write->var];
        if (var->kind == CONDITION_ITEM && !var_value(player->world, var)) return var->id;
    }
    return NULL;
}

static bool is_accomplished(const Player *player, const Rule *rule) {
    const World *world = player->world;
    switch (rule->kind) {
    case MOVE_SKIP: return !mission_is(world, rule->id, MISSION_ACTIVE);
    case MOVE_WORK: return world->career.jobs_done >= rule->amount;
    case MOVE_WAIT:
        return rule->id ? news_is_happening(world, rule->id)
                        : literal_holds(world, player->task.model, rule->supply) ||
                              !rule_needs_hold(world, player->task.model, rule);
    default: return flag_is_set(world, rule->id) && !spoil_lacking(player, rule);
    }
}

static void skip(Player *player, const char *mission) {
    const World *world = player->world;
    say(player, "press 3");
    for (int i = 0; i < world->plot.missions.count && mission_followed(world) &&
                    !text_equal(mission_followed(world)->id, mission);
         i++)
        say(player, "click \"Follow another\"");
    say(player, "press k");
}

void perform(Player *player, const Rule *rule) {
    if (rule->kind == MOVE_SUPPLY) {
        Literal supply = rule->supply;
        provide(player, (Literals){&supply, 1, 1}, NULL);
        return;
    }
    if (rule->kind == MOVE_FIGHT) {
        EACH (const Write, write, rule->writes) {
            const Var *var = &player->task.model->vars.items[write->var];
            if (var->kind == CONDITION_FLAG &&
                (text_equal(var->id, rule->id) || !flag_is_set(player->world, var->id)))
                assume(player, text_format(player->arena, "set_flag:%s", var->id), 0,
                       "the outcome of a fight");
        }
        if (spoil_lacking(player, rule))
            assume(player, text_format(player->arena, "give_item:%s", spoil_lacking(player, rule)),
                   0, "the outcome of a fight");
        return;
    }
    // A stage that the flag completes may clear it again at once, so a drill stops when the plot
    // moves.
    const uint64_t before = plot_fingerprint(player->world);
    for (int i = 0; is_playing(player) && !is_accomplished(player, rule) &&
                    (rule->kind != MOVE_FEAT || plot_fingerprint(player->world) == before);
         i++) {
        if (i == ATTEMPTS)
            give_up(player, "it could not do this: %s",
                    rule_describe(player->arena, player->task.model, rule));
        if (rule->kind == MOVE_SKIP)
            skip(player, rule->id);
        else if (rule->kind == MOVE_WORK)
            do_a_job(player);
        else if (rule->kind == MOVE_WAIT)
            pass_a_day(player);
        else
            attempt(player, rule);
        clear_the_way(player);
    }
}
