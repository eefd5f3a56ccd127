// What SpaceScreen and LocationScreen share: the panels around the edge, and conversations.
#pragma once

#include "app/app.h"

#define HUD_MARGIN 16.0
#define HUD_CREDITS_WIDTH 330.0 // the widest that it grows
#define HUD_COLUMN 300.0        // the width of the panels on the left

typedef struct {
    Action action;
    const char *label; // from TR_LATER
    Action partner;    // a second key that is shown beside it
} KeyHint;

typedef struct {
    Action action;
    const char *label, *reason;
    const char *name; // in its id, if not its action's
} Prompt;

typedef LIST(Prompt) Prompts;

// A panel that the scene's arrows keep clear of. Returns the room inside it.
Rect hud_panel(App *app, Rect box, double padding);
void hud_reserve(App *app, Rect box);
// The objective and the credits. Returns the room that is left in the left column.
Rect hud_status(App *app, const char *place);
// The Controls pane and the message log, down the rest of that column.
void hud_column(App *app, Rect column, const KeyHint *controls, int count);
// The things that can be done just now, in a bar whose foot is at `bottom`.
void hud_prompts(App *app, Prompts prompts, double bottom);
// The keys that work alike in flight and on foot. Call it last, after any hint that could send one.
void hud_keys(App *app);

// The log, at the foot of `column`, and the banner of the newest message.
void message_log_widgets(App *app, Rect column);

typedef struct {
    Scroll scroll;
} ConversationPane;

void conversation_widgets(App *app, ConversationPane *conversation);
