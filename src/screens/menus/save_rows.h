// The list of saves that the load and save screens share, and deleting from it.
#pragma once

#include "app/app.h"
#include "save/list.h"

typedef enum { ROWS_BY_PLAYTHROUGH, ROWS_NAMED_ONLY } RowChoice;

// A run of rows under one heading.
typedef struct {
    const SaveSlot *newest; // NULL for the saves that are damaged
    int count;
    bool is_in_hand;
} SaveGroup;

typedef struct {
    SaveSlot *slot;
    int group;
} SaveRow;

typedef enum { DELETING_NOTHING, DELETING_SAVE, DELETING_PLAYTHROUGH } Deletion;

// It lives in the screen's arena.
typedef struct {
    RowChoice choice;
    SaveList list;
    LIST(SaveRow) rows;
    LIST(SaveGroup) groups;
    Listing listing;
    bool has_moved; // the player has chosen a row, which stays chosen as the list changes
    Deletion deletion;
    uint64_t in_hand; // the playthrough that is being played, or 0
} SaveRows;

void save_rows_open(App *app, SaveRows *rows, RowChoice choice);
// Once a frame: reads some more of a long list, and checks the saves that are near the chosen one.
void save_rows_update(SaveRows *rows);
// Reads all that is left.
void save_rows_finish(SaveRows *rows);

// Begins a menu whose body is the list.
MenuBase save_rows_begin_menu(App *app, SaveRows *rows, const char *title);
// NULL when there are no rows.
SaveSlot *save_rows_selected(const SaveRows *rows);
// The buttons that delete and leave, and any question about deleting.
void save_rows_end_menu(App *app, SaveRows *rows, MenuBase *menu);
