// What the parts of a whole career share.
#pragma once

#include "author/bot/parts.h"
#include "fixture.h"

enum { CAREER_HOURS = 20 };

// diary.c watches each frame.
typedef struct {
    double minutes, trading_minutes;
    Credits traded, company; // profits
} Hour;

typedef struct {
    double minutes; // of the game, of reading, and an allowance at each port
    const char *goal;
    bool is_trading;       // for no goal but money
    int novelties, orders; // to captains
    double last_novelty, longest_wait;
    const char *waited_for;
    int most_runs;
    const char *most_run;
    Range prices; // as shares of their bases
    Hour hours[CAREER_HOURS];
} Diary;

extern Diary diary;
RunFrame watch_frame;
void diary_set_goal(const char *goal);
void diary_note_new(const char *what);
void diary_close(void);

// errands.c
// Does what the solver says, until a mission moves on. False when it finds no way to `goal`, which
// is a condition of the forms done:MISSION and flag:NAME.
bool work_toward(Bot *bot, const char *goal);
bool has_achieved(const Bot *bot, const char *goal);
// Flies to the signals in this system.
void look_around(Bot *bot);
// Goes to the nearest system or port that is new, within that many jumps. False when there is none.
bool explore(Bot *bot, int jumps);

// business.c
void make_a_run(Bot *bot);
// Buys ships, and gives captains their orders.
void mind_the_business(Bot *bot);
Credits company_earnings(const World *world);

// plot.c
void draw_income(const char *path, double finished_at);
