// Every way out of a game passes through here: to the menu, to another save, or out of the program.
// What the game has not kept is saved first, and if that fails the player is asked.
#pragma once

#include "app/screen_hooks.h"
#include "ui/dialog_base.h"

typedef enum { LEAVING_NOWHERE, LEAVING_FOR_MENU, LEAVING_FOR_SAVE, LEAVING_PROGRAM } LeavingFor;

// Zero it to start.
typedef struct {
    LeavingFor to;
    char path[FILENAME_MAX]; // of the save
    const char *notice;      // to show once that has loaded; a literal, or NULL
    bool is_asking, is_agreed;
    Diagnostics problems; // with a save that would not load
    DialogBase dialog;
} Leaving;

// Each only asks. It happens once the input in hand has been dealt with.
void leaving_for_menu(App *app);
void leaving_for_save(App *app, const char *path, const char *notice);
void leaving_program(App *app);

// Between passes.
void leaving_proceed(App *app);
// While this holds, a dialog stands in for the screen's own widgets.
bool leaving_has_dialog(const Leaving *leaving);
