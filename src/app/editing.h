// The editor's changes to the story in play: where they go, showing them, and taking them back.
#pragma once

#include "app/screen_hooks.h"
#include "story/edit/revision.h"

typedef enum { EDIT_NONE, EDIT_OPENS, EDIT_MADE, EDIT_UNDONE, EDIT_REDONE } EditStep;

// Zero it to start.
typedef struct {
    Arena arena;
    LIST(FileChanges) history;
    int done;              // how many of those stand
    EditStep pending;      // what has been written, and is not yet shown
    const char *new_addon; // the folder of one that was made for it
} Editing;

// Has the story loaded again with its documents, if it was without. The rest need those.
void editing_open(App *app);
// An empty one, which lasts for the pass.
Revision editing_begin(App *app);
// Each writes the files, or says why not. The story follows once the input in hand is dealt with.
bool editing_commit(App *app, const Revision *revision);
void editing_undo(App *app);
void editing_redo(App *app);
// Between passes.
void editing_proceed(App *app);
