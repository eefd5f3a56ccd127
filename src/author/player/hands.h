// What the parts of the player share. It plays its own copy of the story, so it goes by ids.
#pragma once

#include "author/player/player.h"
#include "script/script.h"

typedef struct {
    Assignment task;
    Arena *arena;
    App *app;
    const World *world;
    Script script;
    Walkthrough played;
    bool *is_done;     // by step
    bool *has_effect;  // by rule
    const char *doubt; // the first step that could not be taken
} Player;

// Plays one line of script, and writes it down. It does nothing once the play is over.
void say(Player *player, const char *format, ...) PRINTF_LIKE(2);
const char *quoted(Player *player, const char *text);
void give_up(Player *player, const char *format, ...) PRINTF_LIKE(2);
// False once it has failed, or the story has ended.
bool is_playing(const Player *player);
bool is_on_screen(const Player *player, const char *screen);
// Runs an action by `do`, and lists it as assumed.
void assume(Player *player, const char *action, int64_t amount, const char *why);
// It changes whenever a mission moves on or a dispatch arrives.
uint64_t plot_fingerprint(const World *world);
// Lets time pass, until the pilot lands, arrives or is spoken to.
void fly_on(Player *player, int seconds);

// voice.c
// Deals with whatever has come up, until the pilot is free to walk or fly.
void clear_the_way(Player *player);
void meet(Player *player, const Party *party);
// Goes to a reply of the open conversation, and takes it. False when there is no way to it.
bool reply(Player *player, const Party *party, const Rule *goal);
void open_shop(Player *player, const Party *keeper);

// legs.c
bool is_at(const Player *player, Spot spot);
void go_to(Player *player, Spot spot);
// The same, but calls the shop from the directory if it can. Returns whether it did.
bool go_to_shop(Player *player, const Party *keeper);
// In jumps, or NO_ROUTE.
int jumps_to(const Player *player, Spot spot);
// Waits until that ship is in space, and targets it.
void find_ship(Player *player, const ShipPlan *plan);
void pass_a_day(Player *player);

// purse.c
// The nearest open shop of that type that has `id`, which may be NULL for any.
const Party *nearest_shop(const Player *player, ShopType type, const char *id, const Site *but);
// Comes by what each literal asks for, and ends up at `spot` with all of it, unless that is NULL.
void provide(Player *player, Literals supplies, const Spot *spot);
void deal(Player *player, const Rule *rule);

// living.c
// In the open shop, of the ware that it names: up to `count`, or for a sale all.
void buy(Player *player, const char *id, int64_t count);
void sell(Player *player, const char *id);
void buy_ship(Player *player, const Party *yard, const char *type);
// Trades, or with nothing to trade works, until the purse holds that much.
void earn(Player *player, Credits amount);
void do_a_job(Player *player);

// feats.c
void perform(Player *player, const Rule *rule);
