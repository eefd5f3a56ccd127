#include "platform/recorder.h"

#include "base/language.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "platform/system.h"

static void add_option(Recorder *recorder, const char *name, const char *value) {
    if (value)
        recorder->options = text_format(&recorder->arena, "%s %s %s", recorder->options, name,
                                        text_quoted(&recorder->arena, value));
}

static const char *portable_name(Arena *arena, const Paths *paths, const char *story) {
    return library_find_id(arena, &paths->library, story)
               ? story
               : text_or(path_resolve(arena, story), story);
}

// Paths are made absolute, so that the script plays from any folder.
static void note_options(Recorder *recorder, const Options *options, const Paths *paths) {
    Arena *arena = &recorder->arena;
    const char *story = options->story, *load = options->load;
    if (story) story = portable_name(arena, paths, story);
    if (load)
        load = path_is_inside(paths->saves, load) ? path_name(load)
                                                  : text_or(path_resolve(arena, load), load);
    recorder->options = text_format(arena, "options --seed %" PRIu64, options->seed);
    add_option(recorder, "--story", story);
    EACH (const Text, addon, options->addons)
        add_option(recorder, "--addon", portable_name(arena, paths, *addon));
    add_option(recorder, "--only", options->only ? path_resolve(arena, options->only) : NULL);
    add_option(recorder, "--load", load);
    add_option(recorder, "--pilot", options->pilot);
    EACH (const Text, effect, options->effects) add_option(recorder, "--do", *effect);
    add_option(recorder, "--at", options->at);
    add_option(recorder, "--language",
               text_equal(language_code(), ENGLISH) ? NULL : language_code());
    if (options->watch) recorder->options = text_format(arena, "%s --watch", recorder->options);
    if (options->size.x > 0)
        add_option(recorder, "--size",
                   text_format(arena, "%.0fx%.0f", options->size.x, options->size.y));
    if (path_is_folder(paths->library.own))
        add_option(recorder, "--home",
                   path_resolve(arena, path_join(arena, paths->library.own, "..")));
    recorder->options = text_format(arena, "%s --snapshot ", recorder->options);
}

static void take_snapshot(Recorder *recorder, const Paths *paths) {
    Arena *arena = &recorder->arena;
    const Texts names = home_files(arena, paths->home);
    recorder->snapshot.folder = paths->home;
    EACH (const Text, name, names) folder_snapshot_add(&recorder->snapshot, *name);
    folder_snapshot_keep(&recorder->snapshot, paths->settings);
}

static const char *begin_recording(Recorder *recorder, const char *path, const Paths *paths) {
    Arena *arena = &recorder->arena;
    const char *folder = text_format(arena, "%s.files", path);
    recorder->stream = fopen(path, "w+");
    if (!recorder->stream) return strerror(errno);
    fprintf(recorder->stream, "%s%s\n", recorder->options, text_quoted(arena, path_name(folder)));
    const Texts stale = home_files(arena, folder);
    EACH (const Text, name, stale) file_remove(path_join(arena, folder, *name));
    return home_copy(paths->home, folder);
}

const char *recorder_open(Recorder *recorder, const Options *options, const Paths *paths) {
    *recorder = (Recorder){.copies_script = options->script != NULL};
    note_options(recorder, options, paths);
    take_snapshot(recorder, paths);
    if (options->record) return begin_recording(recorder, options->record, paths);
    recorder->stream = system_nameless_file();
    if (recorder->stream) fputs("\n", recorder->stream); // in place of the options
    return NULL;
}

static void set_waited(Recorder *recorder, int frames) {
    recorder->waited = frames;
    snprintf(recorder->pending, sizeof recorder->pending, "wait %d\n", frames);
}

const char *recorder_close(Recorder *recorder) {
    const char *failure = recorder->failure;
    if (recorder->stream) {
        fputs(recorder->pending, recorder->stream);
        if (fclose(recorder->stream) != 0 && !failure) failure = strerror(errno);
    }
    folder_snapshot_free(&recorder->snapshot);
    arena_free(&recorder->arena);
    *recorder = (Recorder){0};
    return failure;
}

// The line belongs to the frame that has just begun, so the frames before that are written first.
static void write_line(Recorder *recorder, const char *format, ...) PRINTF_LIKE(2);
static void write_line(Recorder *recorder, const char *format, ...) {
    if (!recorder->stream || recorder->failure) return;
    if (recorder->waited > 1) {
        fprintf(recorder->stream, "wait %d\n", recorder->waited - 1);
        set_waited(recorder, 1);
    }
    va_list arguments;
    va_start(arguments, format);
    vfprintf(recorder->stream, format, arguments);
    va_end(arguments);
    fputc('\n', recorder->stream);
    if (fflush(recorder->stream) != 0) recorder->failure = strerror(errno);
}

static void note_size(Recorder *recorder, Vec2 size) {
    if (vec_distance(size, recorder->frame_size) > 0)
        write_line(recorder, "send size %.0f %.0f", size.x, size.y);
    recorder->frame_size = size;
}

void recorder_frame(Recorder *recorder, double seconds, Vec2 frame_size) {
    if (recorder->copies_script) return;
    set_waited(recorder, recorder->waited + 1);
    if (1 / seconds != recorder->hertz) write_line(recorder, "hz %.2f", 1 / seconds);
    recorder->hertz = 1 / seconds;
    note_size(recorder, frame_size);
}

static const char *stroke_name(bool is_release, bool is_repeat) {
    if (is_release) return "up";
    return is_repeat ? "again" : "down";
}

static void write_key(Recorder *recorder, const SDL_KeyboardEvent *key) {
    write_line(recorder, "send key %d %s%s # %s", (int)key->keysym.scancode,
               stroke_name(key->type == SDL_KEYUP, key->repeat),
               key->keysym.mod & KMOD_SHIFT ? " shift" : "",
               SDL_GetScancodeName(key->keysym.scancode));
}

static const char *mouse_button_name(Uint8 button) {
    switch (button) {
    case SDL_BUTTON_LEFT: return "left";
    case SDL_BUTTON_RIGHT: return "right";
    default: return "middle";
    }
}

static void write_click(Recorder *recorder, const SDL_MouseButtonEvent *click, Vec2 at) {
    write_line(recorder, "send %s %.0f %.0f %s", mouse_button_name(click->button), at.x, at.y,
               stroke_name(click->type == SDL_MOUSEBUTTONUP, click->clicks > 1));
}

// A replay stops just short of quitting, so that more can be added to it. That frame ran no step.
static void write_system_event(Recorder *recorder, SystemEvent event) {
    if (event != SYSTEM_QUIT) {
        write_line(recorder, "send event %s", system_event_names[event]);
        return;
    }
    write_line(recorder, "frame 0");
    set_waited(recorder, 0);
}

void recorder_event(Recorder *recorder, const InputEvent *event, const Input *input,
                    Vec2 frame_size) {
    const SDL_Event *source = &event->source;
    if (recorder->copies_script) return;
    note_size(recorder, frame_size);
    Arena scratch = {0};
    switch (source->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: write_key(recorder, &source->key); break;
    case SDL_TEXTINPUT:
        write_line(recorder, "send text %s", text_quoted(&scratch, event->text));
        break;
    case SDL_MOUSEMOTION:
        write_line(recorder, "send move %.0f %.0f", input->pointer.x, input->pointer.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: write_click(recorder, &source->button, input->pointer); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        write_line(recorder, "send finger %d %.0f %.0f %s", event->finger, event->at.x, event->at.y,
                   finger_stroke_names[event->stroke]);
        break;
    case SDL_MOUSEWHEEL: write_line(recorder, "send wheel %d", event->amount); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (source->cbutton.button < SDL_CONTROLLER_BUTTON_MAX)
            write_line(recorder, "send pad %s %s", pad_name(PAD_BUTTON(source->cbutton.button)),
                       source->type == SDL_CONTROLLERBUTTONUP ? "up" : "down");
        break;
    case SDL_CONTROLLERAXISMOTION:
        write_line(recorder, "send axis %s %d",
                   SDL_GameControllerGetStringForAxis(source->caxis.axis), source->caxis.value);
        break;
    default:
        if (event->kind == INPUT_SYSTEM) write_system_event(recorder, event->system);
    }
    arena_free(&scratch);
}

void recorder_script_line(Recorder *recorder, const char *line) {
    write_line(recorder, "%s", line);
}
