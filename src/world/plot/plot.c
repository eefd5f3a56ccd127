#include "world/plot/plot.h"

#include "world/plot/effects.h"
#include "world/plot/missions.h"
#include "world/plot/place.h"
#include "world/plot/talk.h"
#include "world/plot/travel.h"
#include "world/port/locals.h"
#include "world/port/walk.h"
#include "world/space/roster.h"
#include "world/state/charts.h"
#include "world/state/contacts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"
#include "world/state/inbox.h"
#include "world/state/standing.h"
#include "world/trade/shop.h"

// What is left after the last pass waits for the next step.
enum { PASS_LIMIT = 200, HOOK_DEPTH_LIMIT = 16, EFFECT_LIMIT = 2000 };

void plot_run_hook(World *world, Effects effects) {
    if (!effects.count || world->hook_depth == HOOK_DEPTH_LIMIT) return;
    world->actions_run = (int)whole_min(world->actions_run + effects.count, EFFECT_LIMIT);
    if (world->hook_depth > 0 && world->actions_run == EFFECT_LIMIT) return;
    const Refusal refusal = effects_check(world, effects);
    if (refusal.kind) {
        world_notify(world, (Notice){NOTICE_REFUSED, .refusal = refusal});
        return;
    }
    world->hook_depth++;
    effects_run(world, effects);
    world->hook_depth--;
}

static void announce_beacons(World *world) {
    EACH (const System, system, world->story->systems) {
        if (!system->locked || !system_is_open(world, system)) continue;
        if (!texts_add(&world->arena, &world->plot.unlocked, system->id) || system->unlock_silent)
            continue;
        if (!system->dark || system_is_dark(world, system))
            inbox_post(world, (Message){MESSAGE_BEACON, system->id});
    }
}

static bool has_come(const World *world, const Dispatch *dispatch) {
    const int64_t due = tally_get(world->plot.posted, dispatch->id);
    return due ? due <= world->day : !dispatch->is_sent;
}

static void receive_dispatches(World *world) {
    EACH (const Dispatch, dispatch, world->story->dispatches) {
        if (texts_has(world->plot.received, dispatch->id) || !has_come(world, dispatch) ||
            !gate_is_open(world, &dispatch->gate) || effects_check(world, dispatch->effects).kind)
            continue;
        texts_add(&world->arena, &world->plot.received, dispatch->id);
        shop_seal_deals(world, &dispatch->gate);
        game_flag_set_about(world, FLAG_DISPATCH, dispatch->id);
        flags_set(world, dispatch->on_receive_flags);
        standings_adjust(world, dispatch->on_receive_rep);
        if (dispatch->start_mission) mission_start(world, dispatch->start_mission);
        plot_run_hook(world, dispatch->effects);
        if (text_or(dispatch->body, dispatch->subject))
            inbox_post(world, (Message){MESSAGE_DISPATCH, dispatch->id});
    }
}

static bool opening_is_due(const World *world) {
    const Story *story = world->story;
    return story->starting_mission && !world->plot.opened &&
           (story->starting_mission_trigger == TRIGGER_NEW_GAME || holdings_ship(&world->holdings));
}

void plot_advance(World *world) {
    for (int pass = 0; world->unsettled && pass < PASS_LIMIT; pass++) {
        world->unsettled = false;
        if (opening_is_due(world)) mission_open_story(world);
        missions_advance(world);
        announce_beacons(world);
        receive_dispatches(world);
        if (world->actions_run == EFFECT_LIMIT) break;
    }
    missions_introduce(world);
    world->actions_run = world->days_waited = 0;
    world->has_sent_message = false;
}

static void move_pilot(World *world) {
    for (int moves = 0; world->plot.destination &&
                        (world_situation(world) & (SITUATION_FLYING | SITUATION_WALKING));
         moves++) {
        const Destination to = place_take_destination(world);
        if (to.interior && to.interior != world->interior && moves < MOST_MOVES_IN_A_ROW)
            place_move_to(world, to);
        plot_advance(world);
    }
}

void plot_settle(World *world) {
    if (world->is_staging) return;
    world->beats++;
    if (world->lost_to && world->difficulty == DIFFICULTY_STORY) {
        world->lost_to = NULL;
        travel_tow(world);
    }
    const bool changed = world->unsettled || world->plot.destination;
    plot_advance(world);
    move_pilot(world);
    talk_open_scene(world);
    if (world->talk.has_last_words) plot_advance(world);
    if (changed) {
        charts_refresh(world);
        walk_refresh(world);
        roster_refresh(world);
        talk_bind(world);
        locals_refresh(world);
        target_refresh(world);
    }
    inbox_release(world);
}

const Ending *plot_ending(const World *world) {
    if (world->plot.ending) return story_ending(world->story, world->plot.ending);
    EACH (const Ending, ending, world->story->endings)
        if (game_flag_is_set_about(world, FLAG_ENDING, ending->id)) return ending;
    return NULL;
}

const char *plot_verdict(const World *world, const FactionEpilogue *epilogue) {
    const char *band = standing_band_names[standing_band(standing_with(world, epilogue->id))],
               *by_band = NULL;
    EACH (const FactionFate, verdict, epilogue->verdicts) {
        const char *flag = text_after(verdict->id, "flag:");
        if (flag && flag_is_set(world, flag)) return verdict->text;
        if (text_equal(verdict->id, band) || (!by_band && text_equal(verdict->id, "neutral")))
            by_band = verdict->text;
    }
    return by_band;
}

Refusal play_on_check(const World *world, Command command) {
    (void)command;
    return refuse_if(world->lost_to || !plot_ending(world) || !plot_ending(world)->play_on,
                     REFUSAL_NOT_NOW);
}

void play_on_run(World *world, Command command) {
    (void)command;
    game_flag_clear(world, FLAG_STORY_OVER);
}
