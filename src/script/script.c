#include "script/script.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#include "platform/signals.h"
#include "world/commands.h"

enum { LINE_LIMIT = 8192, MOST_FRAMES = 1000000000 };

bool script_fail(Script *script, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: expected %s\n", script->name, script->line_number,
            text_vformat(&script->arena, format, arguments));
    va_end(arguments);
    return false;
}

const char *script_rest(Script *script) {
    return line_join(&script->arena, script->line.words, 1, script->line.words.count);
}

bool script_number(Script *script, int word, Range range, double *number) {
    const char *text = script->line.words.items[word];
    return (text_to_number(text, number) && *number >= range.low && *number <= range.high) ||
           script_fail(script, "a number from %.0f to %.0f, found \"%s\"", range.low, range.high,
                       text);
}

bool script_whole(Script *script, int word, Range range, int *number) {
    double value = 0;
    if (!script_number(script, word, range, &value)) return false;
    *number = (int)value;
    return value == *number || script_fail(script, "a whole number, found %g", value);
}

static void run_request(Script *script, FrameRequest request) {
    App *app = script->app;
    if (app->quitting) return;
    // In a window a script runs at the pace of play, but its frames are still exact.
    if (!app->window.headless) clock_wait(&app->clock, &app->window);
    request.seconds = script->frame_seconds;
    script->run_frame(app, request);
}

void script_frame(Script *script) {
    run_request(script, (FrameRequest){0});
}

static bool play_wait(Script *script) {
    int frames = 0;
    if (!script_whole(script, 1, (Range){0, MOST_FRAMES}, &frames)) return false;
    for (int i = 0; i < frames && !script->app->quitting; i++) script_frame(script);
    return true;
}

static bool play_frame(Script *script) {
    int steps = 0;
    if (!script_whole(script, 1, (Range){0, 100000}, &steps)) return false;
    run_request(script, (FrameRequest){.steps = steps, .counted = true});
    return true;
}

static bool play_hz(Script *script) {
    double hertz = 0;
    if (!script_number(script, 1, (Range){1, 10000}, &hertz)) return false;
    script->frame_seconds = 1 / hertz;
    return true;
}

static bool play_do(Script *script) {
    World *world = script->app->session.world;
    if (!world)
        return script_fail(script, "a game to act on, found the screen \"%s\"",
                           script->app->current_screen);
    Diagnostics diagnostics = {0};
    const bool done = command_run_text(world, script_rest(script), (Where){0}, &diagnostics);
    if (done)
        run_request(script, (FrameRequest){.counted = true});
    else
        script_fail(script, "an action that can be done, found: %s",
                    diagnostics_first_error(&diagnostics)->message);
    diagnostics_free(&diagnostics);
    return done;
}

static bool play_screenshot(Script *script) {
    const char *complaint = NULL, *path = script_rest(script);
    script->run_frame(script->app, (FrameRequest){.screenshot = path, .complaint = &complaint});
    return !complaint || script_fail(script, "to write \"%s\", found: %s", path, complaint);
}

static bool play_late_options(Script *script) {
    return script_fail(script, "\"options\" only as the first command, found it here");
}

typedef struct {
    const char *name, *form;
    int least, most; // arguments
    ScriptCommand *play;
} Verb;

static const Verb verbs[] = {
    {"options", "OPTION...", 0, INT_MAX, play_late_options},
    {"press", "KEY", 1, INT_MAX, play_press},
    {"hold", "KEY... FRAMES", 2, INT_MAX, play_hold},
    {"down", "KEY", 1, INT_MAX, play_down},
    {"up", "KEY", 1, INT_MAX, play_up},
    {"type", "TEXT", 1, INT_MAX, play_type},
    {"click", "LABEL, or X Y", 1, INT_MAX, play_click},
    {"tap", "LABEL, or X Y", 1, INT_MAX, play_tap},
    {"drop", "FILE", 1, INT_MAX, play_drop},
    {"drag", "LABEL LABEL", 2, 2, play_drag},
    {"wheel", "N", 1, 1, play_wheel},
    {"move", "X Y", 2, 2, play_move},
    {"pad", "BUTTON [FRAMES]", 1, 2, play_pad},
    {"axis", "NAME VALUE", 2, 2, play_axis},
    {"send", "KIND ...", 2, 5, play_send},
    {"resize", "WxH", 1, 1, play_resize},
    {"frame", "STEPS", 1, 1, play_frame},
    {"target", "NAME", 1, INT_MAX, play_target},
    {"walk", "NAME", 1, INT_MAX, play_walk},
    {"wait", "FRAMES", 1, 1, play_wait},
    {"hz", "N", 1, 1, play_hz},
    {"event", "NAME", 1, 1, play_event},
    {"do", "ACTION", 1, INT_MAX, play_do},
    {"expect", "PATH OP VALUE", 3, INT_MAX, play_expect},
    {"until", "PATH OP VALUE [within FRAMES]", 3, INT_MAX, play_until},
    {"dump", "[PATH]", 0, 1, play_dump},
    {"screenshot", "FILE", 1, INT_MAX, play_screenshot},
};

static bool play_line(Script *script) {
    const Texts words = script->line.words;
    NearestName nearest = {.typed = words.items[0]};
    for (const Verb *verb = verbs; verb < verbs + COUNT_OF(verbs); verb++) {
        nearest_consider(&nearest, verb->name);
        if (!text_equal(verb->name, words.items[0])) continue;
        if (words.count - 1 < verb->least || words.count - 1 > verb->most)
            return script_fail(script, "\"%s %s\", found \"%s\"", verb->name, verb->form,
                               line_join(&script->arena, words, 0, words.count));
        const bool only_looks =
            verb->play == play_expect || verb->play == play_dump || verb->play == play_screenshot;
        if (!only_looks && !script->app->quitting)
            recorder_script_line(
                &script->app->recorder,
                line_join(&script->arena, script->line.as_written, 0, words.count));
        if (!script->app->quitting) return verb->play(script);
        // Input to a game that has quit is moot, but nothing else may pass unseen.
        const bool is_moot = !only_looks && verb->play != play_until && verb->play != play_do;
        return is_moot || script_fail(script, "a running game, found that it had quit");
    }
    return script_fail(script, "a command, found \"%s\"%s", words.items[0],
                       nearest_hint(&script->arena, &nearest));
}

typedef enum { READ_NOTHING, READ_LINE, READ_GARBAGE } LineRead;

// A line ends in LF, CR or both. Nothing past its end is read, since a pipe may have no more yet.
static LineRead read_text(Script *script, char text[static LINE_LIMIT + 1]) {
    int next = getc(script->stream), length = 0;
    if (script->after_return && next == '\n') next = getc(script->stream);
    if (next == EOF) return READ_NOTHING;
    for (; next != EOF && next != '\n' && next != '\r'; next = getc(script->stream)) {
        if (!next || length == LINE_LIMIT) return READ_GARBAGE;
        text[length++] = (char)next;
    }
    text[length] = '\0';
    script->after_return = next == '\r';
    return ferror(script->stream) ? READ_NOTHING : READ_LINE;
}

// Leaves no words at the end of the script.
static bool read_line(Script *script) {
    char text[LINE_LIMIT + 1];
    script->line = (ScriptLine){0};
    while (!script->line.words.count) {
        const LineRead read = read_text(script, text);
        if (read == READ_NOTHING) break;
        arena_reset(&script->arena);
        script->line_number++;
        if (read == READ_GARBAGE)
            return script_fail(script,
                               "a line of UTF-8 text of at most %d bytes, found something else",
                               LINE_LIMIT);
        const char *unmarked = text_after(text, "\uFEFF");
        const char *wanted = line_split(&script->arena, unmarked ? unmarked : text, &script->line);
        if (wanted) return script_fail(script, "%s", wanted);
    }
    if (!ferror(script->stream) || signals_ask_to_stop()) return true;
    fprintf(stderr, "%s: error: cannot read the script: %s\n", script->name, strerror(errno));
    return false;
}

bool script_open(Script *script, const char *path, Arena *arena, Texts *options) {
    const bool piped = text_equal(path, "-");
    *script = (Script){.name = path, .stream = piped ? stdin : fopen(path, "r")};
    if (!script->stream) {
        fprintf(stderr, "%s: error: cannot read the script: %s\n", path, strerror(errno));
        return false;
    }
    if (!read_line(script)) return false;
    const Texts words = script->line.words;
    script->line_is_waiting = !words.count || !text_equal(words.items[0], "options");
    for (int i = 1; i < words.count && !script->line_is_waiting; i++)
        *LIST_PUSH(arena, *options) = text_copy(arena, words.items[i]);
    return true;
}

void script_begin(Script *script, App *app, RunFrame *run_frame) {
    script->app = app;
    script->run_frame = run_frame;
    script->frame_seconds = 1.0 / STEPS_PER_SECOND;
    while (!app->quitting && text_equal(app->current_screen, "loading")) script_frame(script);
}

bool script_run_line(Script *script, const char *text) {
    arena_reset(&script->arena);
    const char *wanted = line_split(&script->arena, text, &script->line);
    return wanted ? script_fail(script, "%s", wanted)
                  : !script->line.words.count || play_line(script);
}

ExitStatus script_play(Script *script, App *app, RunFrame *run_frame) {
    script_begin(script, app, run_frame);
    while (app->status == EXIT_FINE && !signals_ask_to_stop()) {
        if (!script->line_is_waiting && !read_line(script)) return EXIT_WRONG;
        script->line_is_waiting = false;
        if (!script->line.words.count) break;
        if (!play_line(script)) return EXIT_WRONG;
    }
    if (signals_ask_to_stop()) script_frame(script); // in which the game saves
    return app->status;
}

void script_close(Script *script) {
    if (script->stream && script->stream != stdin) fclose(script->stream);
    arena_free(&script->arena);
    arena_free(&script->scratch);
}
