// Plays a script of input and expectations. Lines are read as they are needed, so another program
// can drive the game through a pipe.
#pragma once

#include "app/app.h"
#include "script/line.h"

typedef struct {
    const char *name;
    FILE *stream;
    int line_number;
    ScriptLine line;
    bool after_return;    // the last line ended in CR, so an LF that comes next belongs to it
    bool line_is_waiting; // read while looking for `options`, and not yet run
    Arena arena;          // lasts for one line
    Arena scratch;        // lasts for one look at the state
    App *app;
    RunFrame *run_frame;
    double frame_seconds;
} Script;

// Opens it, and gives the words of its `options` line, if it starts with one. Reports any failure.
bool script_open(Script *script, const char *path, Arena *arena, Texts *options);
ExitStatus script_play(Script *script, App *app, RunFrame *run_frame);
// For a caller that makes its lines up as it goes: runs the game past its loading card, and plays
// one.
void script_begin(Script *script, App *app, RunFrame *run_frame);
bool script_run_line(Script *script, const char *text);
void script_close(Script *script);

// For the commands. Each returns whether it worked. Failing reports "expected ..." at the line.
typedef bool ScriptCommand(Script *script);
bool script_fail(Script *script, const char *format, ...) PRINTF_LIKE(2);
void script_frame(Script *script);
// The line's words from the first argument on, as one text.
const char *script_rest(Script *script);
bool script_number(Script *script, int word, Range range, double *number);
bool script_whole(Script *script, int word, Range range, int *number);

ScriptCommand play_press, play_hold, play_down, play_up, play_type, play_click, play_tap, play_drop,
    play_drag, play_wheel, play_move, play_resize, play_event, play_target, play_walk, play_expect,
    play_until, play_dump, play_pad, play_axis, play_send;

// Each reads the line's words from that one on.
bool script_point(Script *script, int word, Vec2 *pixel);
bool script_pad_button(Script *script, int word, PadButton *button);
bool script_pad_axis(Script *script, int word, SDL_GameControllerAxis *axis);

// Each queues an event. `clicks` is 0 to let go, and 2 for a double click.
void script_send_move(Script *script, Vec2 pixel);
void script_send_click(Script *script, Vec2 pixel, Uint8 button, int clicks);
void script_send_finger(Script *script, int id, Vec2 pixel, FingerStroke stroke);
void script_send_pad(PadButton button, bool down);
void script_send_axis(SDL_GameControllerAxis axis, int value);
bool script_send_system(Script *script, const char *name);
// Taps the key that is bound to an action.
void script_tap(Script *script, Action action);
