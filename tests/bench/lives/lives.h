// Ways of life in the default story, played by the player's commands and knowing only what a player
// could see.
#pragma once

#include "captain.h"

enum { REACTION = 15 }; // steps between looks at the screen

// Takes one turn: a trip, a job or a round.
typedef void (*Life)(int turn);

void trade(int turn);
void shuttle(int turn);
void idle(int turn);
void work(int turn);
void hunt(int turn);
void mine(int turn);
void salvage(int turn);
void raid(int turn);
void smuggle(int turn);

typedef struct {
    const char *ship, *outfits[7];
} Kit;

// With no `kit`, the loan is spent on the starter ship. With one it is late, and every beacon is
// lit.
World *start_career(int seed, const Kit *kit);

typedef struct {
    double earned; // not counting ships
    double harm;   // done to others, and not made good
} Takings;

// The mean over that many seeds.
Takings live_for_an_hour(Life live, const Kit *kit, int seeds);

// The game's own time at normal speed, plus an allowance at each port for a person to read prices
// and decide.
double minutes(void);
void start_clock(void);
void allow_for_calls(int count);
// Allows for a call if the pilot is at another port than last time, or has been out at work.
void count_call(void);
void go_out_to_work(const System *system);
void call_at(const System *system, const Site *site);

// Of the pilot's shortest gun.
double reach(void);
// Points at the target and fires for a moment, as keys would.
void shoot(void);
// Makes for the target for a moment. True once aboard.
bool close_in(void);

void fit(const char *outfit);
void arm(const char *weapon);
// At the market that the pilot knows to pay best, for the trip that it takes.
void sell_load(void);
// As a pilot would have, who had been round the markets before taking up a trade.
void learn_prices(void);
bool is_late(void);
