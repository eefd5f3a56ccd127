// What the parts of the bot share. It plays its own copy of the story, so it goes by ids.
#pragma once

#include "author/bot/bot.h"
#include "script/script.h"

typedef struct {
    BotTask task;
    Arena *arena;
    App *app;
    const World *world;
    Script script;
    Walkthrough played;
    bool *is_done;     // by step
    bool *has_effect;  // by rule
    int *asserted;     // by mission, the MissionStatus that the script last expected, or -1
    const char *doubt; // the first step that could not be taken
} Bot;

// It has no `world` if the game did not start. Stop it either way.
void bot_start(Bot *bot, RunFrame *run_frame, Arena *arena, BotTask task);
void bot_stop(Bot *bot);
void bot_take_plan(Bot *bot, SolutionSteps steps);
void bot_take_step(Bot *bot, int index);

// Plays one line of script, and writes it down. It does nothing once the play is over.
void bot_input(Bot *bot, const char *format, ...) PRINTF_LIKE(2);
const char *bot_quoted(Bot *bot, const char *text);
// Names a widget, a person or a place for a script, as in @ware/ore.
const char *bot_id(Bot *bot, const char *kind, const char *name);
void bot_give_up(Bot *bot, const char *format, ...) PRINTF_LIKE(2);
// False once it has failed, or the story has ended.
bool bot_is_playing(const Bot *bot);
bool bot_is_on_screen(const Bot *bot, const char *screen);
// Runs an action by `do`, and lists it as assumed.
void bot_assume(Bot *bot, const char *action, int64_t amount, const char *why);
// Takes a step that is a roll, unless it has been taken.
void bot_fix_roll(Bot *bot, int step);
// The bot does not fight, so it takes a ship that is hunted to have been defended.
void bot_call_off_hunts(Bot *bot);
// It changes whenever a mission moves on or a dispatch arrives.
uint64_t bot_plot_fingerprint(const World *world);
// Lets time pass, until the pilot lands, arrives or is spoken to.
void bot_fly_on(Bot *bot, int seconds);

// talk.c
// Deals with whatever has come up, until the pilot is free to walk or fly.
void bot_clear_the_way(Bot *bot);
void bot_meet(Bot *bot, const Talker *talker);
// Goes to a reply of the open conversation, and takes it. False when there is no way to it.
bool bot_reply(Bot *bot, const Talker *talker, const Rule *goal);
void bot_open_shop(Bot *bot, const Talker *keeper);

// travel.c
bool bot_is_at(const Bot *bot, Spot spot);
// Whether its site is there, and no locked door is in the way.
bool bot_can_enter(const Bot *bot, Spot spot);
// It stops short if the story moves the pilot.
void bot_go_to(Bot *bot, Spot spot);
// The same, but calls the shop from the directory if it can. Returns whether it did.
bool bot_go_to_shop(Bot *bot, const Talker *keeper);
// In jumps, or NO_ROUTE.
int bot_jumps_to(const Bot *bot, Spot spot);
// Waits until that ship is in space, and targets it.
void bot_find_ship(Bot *bot, const ShipPlan *plan);
void bot_pass_a_day(Bot *bot);

// supplies.c
// The nearest open shop of that type that has `id`, which may be NULL for any.
const Talker *bot_nearest_shop(const Bot *bot, ShopType type, const char *id, const Site *but);
// Comes by what each literal asks for, and ends up at `spot` with all of it, unless that is NULL.
void bot_provide(Bot *bot, Literals supplies, const Spot *spot);
void bot_deal(Bot *bot, const Rule *rule);

// earning.c
typedef enum { SELL_ONE, SELL_ALL } SaleSize;

// In the open shop, of the ware that it names. A purchase is of up to `count`.
void bot_buy(Bot *bot, const char *id, int64_t count);
void bot_sell(Bot *bot, const char *id, SaleSize size);
void bot_buy_ship(Bot *bot, const Talker *yard, const char *type);
// The star map's best run, or the way to its start. False when it knows of none.
bool bot_make_a_run(Bot *bot);
// Trades, or with nothing to trade works, until it has that much.
void bot_earn(Bot *bot, Credits amount);
void bot_do_a_job(Bot *bot);

// feats.c
void bot_perform(Bot *bot, const Rule *rule);
