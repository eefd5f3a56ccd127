// Plays a plan through the game's real screens, and writes down the input as a script.
//
// The plan says what to do. The bot sees to the rest as it comes: routes, fuel, fines and
// scenes.
#pragma once

#include "app/app.h"
#include "author/solver/simulation.h"

typedef struct {
    const Model *model;
    const Library *library;
    const char *story;    // as the command line named it
    const char *name;     // of the script, less its ".play"
    const Ending *ending; // NULL when the plan leads into a dead end
    SolutionSteps steps;
    bool earns;       // it trades for its money and goods, and never uses `do`
    const char *save; // the file that it starts from, or NULL for a new game
    Texts addons;     // as the command line named them
} BotTask;

// Every use of one action by `do`, added up.
typedef struct {
    const char *action, *why;
    int64_t amount; // 0 when it takes none
    int times;
} Assumption;

typedef struct {
    Texts lines;
    LIST(Assumption) assumptions;
    const char *failure; // NULL when it came to where the plan leads
    int64_t steps;
    int days;
} Walkthrough;

Walkthrough bot_play(RunFrame *run_frame, Arena *arena, BotTask task);
