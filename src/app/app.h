// The application: all that lasts for the whole run, and what a screen can ask of it.
#pragma once

#include "app/leaving.h"
#include "app/life_cycle.h"
#include "app/localising.h"
#include "app/reload.h"
#include "app/session.h"
#include "platform/clock.h"
#include "platform/log.h"
#include "platform/paths.h"
#include "platform/recorder.h"
#include "ui/dialog_base.h"

enum { MODAL_DEPTH = 4 }; // a place, then pause, settings and its aspect picker

// The screens around the current one, by name.
typedef struct {
    const char *next; // asked for, and switched to once the input has been handled
    const char *covered[MODAL_DEPTH];
    int covered_count;
} ScreenStack;

// What the player is to be told of a save, once it is known to be stored.
typedef enum { RECEIPT_NONE, RECEIPT_IF_IT_FAILS, RECEIPT_NOTICE, RECEIPT_BANNER } SaveReceipt;

typedef struct {
    SaveReceipt owed;
    StorageState last_told;
    double banner_ends; // by the canvas's time
} SaveReceipts;

struct App {
    Arena arena;
    Options options;
    Paths paths;
    Settings settings;

    // The machine
    Window window;
    Input input;
    Clock clock;
    Audio audio;
    Canvas canvas;
    Ui ui;

    // Services
    LifeCycle life_cycle;
    SaveFolder saves;
    SaveReceipts receipts;
    Leaving leaving;
    Reload reload;
    Localising localising;
    Recorder recorder;
    Log log;
    Stopwatch stopwatch;

    Session session;
    uint64_t games_begun;

    const char *current_screen;
    Arena screen_arena; // emptied at each switch
    void *screen_state; // the current screen's own, zeroed before it is entered
    Theme screen_theme; // its choice, in place of the music that suits the game
    ScreenStack screen_stack;
    ScreenMemory memory; // for the whole run; the session has another

    int64_t frames;
    double frame_seconds;
    bool show_frame_times, screenshot_asked;
    bool is_rehearsal; // a bot is playing, and nothing is saved
    bool quitting;
    ExitStatus status;
};

// What a frame should do. A window gives only the time.
typedef struct {
    double seconds;
    int steps; // if `counted`, in place of what the time would give
    bool counted;
    const char *screenshot; // if set, only the frame's picture is made, and written there
    const char **complaint; // why it could not be
} FrameRequest;

typedef void RunFrame(App *app, FrameRequest request);

// Reads the settings, and opens the window. Says why if it cannot.
bool app_start(App *app);
// Frees all that app_start and play have made, even after a failed start.
void app_stop(App *app);

// Leaves for a screen, forgetting any that were covered.
void app_go(App *app, const char *screen);
// Covers the current screen with a modal, and returns to it.
void app_open(App *app, const char *screen);
void app_back(App *app);
// If that screen is showing, enters it again, so that it lists things afresh.
void app_refresh(App *app, const char *screen);
// The one that `app_back` would return to, or NULL.
const char *app_covered_screen(const App *app);
// The screen that shows what the pilot is in the middle of.
const char *app_world_screen(const App *app);

// Takes over a game, in place of any other.
void app_set_game(App *app, Game game);
void app_start_world(App *app, const char *pilot);
// Runs a command. If it is refused, says why.
bool app_do(App *app, Command command);
// A button that runs a command, and is dimmed when that would be refused. Each returns whether it
// ran.
bool app_button(App *app, Rect box, Button button, Command command);
bool app_menu_button(App *app, MenuBase *menu, Button button, Command command);
// Why a command would be refused, or NULL.
const char *app_reason(App *app, Command command);
// A story's text, with its placeholders filled in.
const char *app_words(App *app, const char *text);
// "FILE:LINE:COLUMN", with the file named from inside its story. It lasts for the pass.
const char *app_where_text(App *app, Where where);
// Tells the player what a save has lost.
void app_show_warnings(App *app, const Diagnostics *diagnostics, const char *save_path);
// A line for a crash report.
void app_log(App *app, const char *what, const char *detail);
// Applies the settings and writes them, and says if it could not.
void app_keep_settings(App *app);
// Says what went wrong, and ends the run.
void app_fail(App *app, const char *complaint);
