#include "world/commands.h"

#include <string.h>

#include "story/link.h"
#include "world/plot/discoveries.h"
#include "world/plot/effects.h"
#include "world/plot/missions.h"
#include "world/plot/offers.h"
#include "world/plot/plot.h"
#include "world/plot/radio.h"
#include "world/plot/talk.h"
#include "world/plot/travel.h"
#include "world/port/walk.h"
#include "world/space/boarding.h"
#include "world/space/customs.h"
#include "world/space/drifters.h"
#include "world/space/escorts.h"
#include "world/space/flight.h"
#include "world/space/guns.h"
#include "world/space/incident_answers.h"
#include "world/space/jump.h"
#include "world/space/systems.h"
#include "world/space/targets.h"
#include "world/space/voyage.h"
#include "world/state/flags.h"
#include "world/state/inbox.h"
#include "world/trade/bank.h"
#include "world/trade/captains.h"
#include "world/trade/fleet.h"
#include "world/trade/job_board.h"
#include "world/trade/jobs.h"
#include "world/trade/shop.h"
#include "world/words/refusals.h"

typedef struct {
    unsigned situations;
    Refusal (*check)(const World *world, Command command); // NULL: always allowed
    void (*run)(World *world, Command command);
} CommandRow;

enum {
    AT_LARGE = SITUATION_FLYING | SITUATION_WALKING,
    ANY_TIME = 2 * SITUATION_ENDED - 1,
};

static Refusal difficulty_check(const World *world, Command command) {
    return refuse_if(world->lost_to || command.difficulty >= DIFFICULTY_COUNT, REFUSAL_NOT_NOW);
}

static void difficulty_run(World *world, Command command) {
    world->difficulty = command.difficulty;
}

// A command with no row is refused in every situation.
static const CommandRow rows[COMMAND_KIND_COUNT] = {
    [COMMAND_TARGET] = {AT_LARGE, target_check, target_run},
    [COMMAND_NEXT_TARGET] = {AT_LARGE, NULL, next_target_run},
    [COMMAND_NEXT_TARGET_MODE] = {SITUATION_FLYING, NULL, next_target_mode_run},
    [COMMAND_TARGET_NEAREST] = {SITUATION_FLYING, target_nearest_check, target_nearest_run},
    [COMMAND_AUTOPILOT] = {SITUATION_FLYING, autopilot_check, autopilot_run},
    [COMMAND_LAND] = {SITUATION_FLYING, land_check, land_run},
    [COMMAND_LAND_AT] = {SITUATION_DESCENDING, land_at_check, land_at_run},
    [COMMAND_WAVE_OFF] = {SITUATION_DESCENDING, NULL, wave_off_run},
    [COMMAND_FIRE_HEAVY] = {SITUATION_FLYING, fire_heavy_check, fire_heavy_run},
    [COMMAND_USE_SYSTEM] = {SITUATION_FLYING, use_system_check, use_system_run},
    [COMMAND_ANSWER] = {SITUATION_FLYING, answer_check, answer_run},
    [COMMAND_SWITCH_ROUTE] = {AT_LARGE, NULL, switch_route_run},
    [COMMAND_DEPART] = {SITUATION_WALKING, depart_check, depart_run},
    [COMMAND_HAIL] = {SITUATION_FLYING, hail_check, hail_run},
    [COMMAND_BOARD] = {SITUATION_FLYING, board_check, board_run},
    [COMMAND_PLUNDER] = {SITUATION_BOARDING, plunder_check, plunder_run},
    [COMMAND_CAST_OFF] = {SITUATION_BOARDING, NULL, cast_off_run},
    [COMMAND_ORDER] = {SITUATION_FLYING, order_check, order_run},
    [COMMAND_JETTISON] = {AT_LARGE, jettison_check, jettison_run},
    [COMMAND_TOW] = {SITUATION_FLYING, tow_check, tow_run},
    [COMMAND_SET_DESTINATION] = {ANY_TIME, destination_check, destination_run},
    [COMMAND_JUMP] = {AT_LARGE, jump_check, jump_run},
    [COMMAND_VOYAGE] = {AT_LARGE, voyage_check, voyage_run},
    [COMMAND_PLEAD] = {SITUATION_CAUGHT, plea_check, plea_run},
    [COMMAND_WALK_TO] = {SITUATION_WALKING, walk_check, walk_run},
    [COMMAND_WALK_TO_PERSON] = {SITUATION_WALKING, walk_check, walk_run},
    [COMMAND_GO] = {SITUATION_WALKING, go_check, go_run},
    [COMMAND_TALK] = {SITUATION_WALKING, talk_check, talk_run},
    [COMMAND_CHOOSE] = {SITUATION_TALKING, choose_check, choose_run},
    [COMMAND_ASK] = {SITUATION_TALKING, ask_check, ask_run},
    [COMMAND_END_TALK] = {SITUATION_TALKING, end_talk_check, end_talk_run},
    [COMMAND_BUY] = {SITUATION_SHOPPING, trade_check, trade_run},
    [COMMAND_SELL] = {SITUATION_SHOPPING, trade_check, trade_run},
    [COMMAND_FIT] = {SITUATION_SHOPPING, trade_check, trade_run},
    [COMMAND_UNDO] = {SITUATION_SHOPPING, undo_check, undo_run},
    [COMMAND_BORROW] = {SITUATION_SHOPPING, bank_check, bank_run},
    [COMMAND_REPAY] = {SITUATION_SHOPPING, bank_check, bank_run},
    [COMMAND_TAKE_JOB] = {SITUATION_SHOPPING, take_job_check, take_job_run},
    [COMMAND_DROP_JOB] = {AT_LARGE | SITUATION_SHOPPING, drop_job_check, drop_job_run},
    [COMMAND_CALL_SHOP] = {SITUATION_WALKING, call_shop_check, call_shop_run},
    [COMMAND_CLOSE_SHOP] = {SITUATION_SHOPPING, NULL, close_shop_run},
    [COMMAND_TRADE_IN] = {SITUATION_SHOPPING, trade_check, trade_run},
    [COMMAND_INSPECT] = {SITUATION_FLYING, inspect_check, inspect_run},
    [COMMAND_COMMISSION] = {AT_LARGE, commission_check, commission_run},
    [COMMAND_RECALL] = {AT_LARGE, recall_check, recall_run},
    [COMMAND_FLY_SHIP] = {AT_LARGE, fleet_check, fleet_run},
    [COMMAND_ESCORT] = {AT_LARGE, fleet_check, fleet_run},
    [COMMAND_NAME_SHIP] = {AT_LARGE, fleet_check, fleet_run},
    [COMMAND_DISMISS] = {AT_LARGE, fleet_check, fleet_run},
    [COMMAND_SET_DIFFICULTY] = {ANY_TIME, difficulty_check, difficulty_run},
    [COMMAND_SKIP_MISSION] = {ANY_TIME, skip_mission_check, skip_mission_run},
    [COMMAND_FOLLOW_MISSION] = {ANY_TIME, follow_mission_check, follow_mission_run},
    [COMMAND_PLAY_ON] = {SITUATION_ENDED, play_on_check, play_on_run},
    [COMMAND_DISMISS_ALERT] = {ANY_TIME, NULL, dismiss_alert_run},
    [COMMAND_NOTE] = {ANY_TIME, NULL, note_run},
    [COMMAND_EFFECT] = {ANY_TIME, effect_check, effect_run},
};

Refusal command_check(const World *world, Command command) {
    const CommandRow *row = &rows[command.kind];
    if (!(row->situations & world_situation(world))) return refuse_if(true, REFUSAL_NOT_NOW);
    return row->check ? row->check(world, command) : ALLOWED;
}

Refusal command_run(World *world, Command command) {
    const Refusal refusal = command_check(world, command);
    if (refusal.kind) return refusal;
    command.id = world_keep(world, command.id);
    command.slot = world_keep(world, command.slot);
    command.site = world_keep(world, command.site);
    command.interior = world_keep(world, command.interior);
    command.text = world_keep(world, command.text);
    command.target.id = world_keep(world, command.target.id);
    command.effect.id = world_keep(world, command.effect.id);
    rows[command.kind].run(world, command);
    world->unsettled = true;
    plot_settle(world);
    return ALLOWED;
}

bool command_run_text(World *world, const char *action, Where where, Diagnostics *diagnostics) {
    Arena scratch = {0};
    Reader reader = {.arena = &scratch, .scratch = &scratch, .diagnostics = diagnostics};
    Command command = {.kind = COMMAND_EFFECT};
    const int errors_before = diagnostics->errors;
    if (text_first_invalid(action, strlen(action)))
        reader_error(&reader, where, "an action must be UTF-8 text");
    else
        parse_effect(&reader, &(Json){.kind = JSON_TEXT, .text = action, .where = where},
                     &command.effect);
    link_references(&reader, world->story, NULL);
    const Refusal refusal =
        diagnostics->errors == errors_before ? command_run(world, command) : ALLOWED;
    if (refusal.kind)
        reader_error(&reader, where, "\"%s\" was refused: %s", action,
                     refusal_text(&scratch, refusal));
    arena_free(&scratch);
    return diagnostics->errors == errors_before;
}
