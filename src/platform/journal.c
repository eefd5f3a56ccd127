#include "platform/journal.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static void add_option(Journal *journal, const char *name, const char *value) {
    if (value)
        journal->options = text_format(&journal->arena, "%s %s %s", journal->options, name,
                                       text_quoted(&journal->arena, value));
}

// Paths are made absolute, so that the script plays from any folder.
static void note_options(Journal *journal, const Options *options, const Paths *paths) {
    Arena *arena = &journal->arena;
    const char *story = options->story, *load = options->load;
    if (story && !shelf_find_id(arena, &paths->shelf, story))
        story = text_or(path_resolve(arena, story), story);
    if (load)
        load = path_is_inside(paths->saves, load) ? path_name(load)
                                                  : text_or(path_resolve(arena, load), load);
    journal->options = text_format(arena, "options --seed %" PRIu64, options->seed);
    add_option(journal, "--story", story);
    add_option(journal, "--load", load);
    add_option(journal, "--pilot", options->pilot);
    EACH (const Text, effect, options->effects) add_option(journal, "--do", *effect);
    add_option(journal, "--at", options->at);
    if (options->watch) journal->options = text_format(arena, "%s --watch", journal->options);
    if (options->size.x > 0)
        add_option(journal, "--size",
                   text_format(arena, "%.0fx%.0f", options->size.x, options->size.y));
    if (path_is_folder(paths->shelf.own))
        add_option(journal, "--home",
                   path_resolve(arena, path_join(arena, paths->shelf.own, "..")));
    journal->options = text_format(arena, "%s --snapshot ", journal->options);
}

static void take_snapshot(Journal *journal, const Paths *paths) {
    Arena *arena = &journal->arena;
    const Texts names = home_files(arena, paths->home);
    journal->snapshot.folder = paths->home;
    EACH (const Text, name, names) originals_add(&journal->snapshot, *name);
    originals_keep(&journal->snapshot, paths->settings);
}

static const char *begin_recording(Journal *journal, const char *path, const Paths *paths) {
    Arena *arena = &journal->arena;
    const char *folder = text_format(arena, "%s.files", path);
    journal->stream = fopen(path, "w+");
    if (!journal->stream) return strerror(errno);
    fprintf(journal->stream, "%s%s\n", journal->options, text_quoted(arena, path_name(folder)));
    const Texts stale = home_files(arena, folder);
    EACH (const Text, name, stale) file_remove(path_join(arena, folder, *name));
    return home_copy(paths->home, folder);
}

const char *journal_open(Journal *journal, const Options *options, const Paths *paths) {
    *journal = (Journal){.copies_script = options->script != NULL};
    note_options(journal, options, paths);
    take_snapshot(journal, paths);
    if (options->record) return begin_recording(journal, options->record, paths);
    journal->stream = tmpfile();
    if (journal->stream) fputs("\n", journal->stream); // in place of the options
    return NULL;
}

static void set_waited(Journal *journal, int frames) {
    journal->waited = frames;
    snprintf(journal->pending, sizeof journal->pending, "wait %d\n", frames);
}

const char *journal_close(Journal *journal) {
    const char *failure = journal->failure;
    if (journal->stream) {
        fputs(journal->pending, journal->stream);
        if (fclose(journal->stream) != 0 && !failure) failure = strerror(errno);
    }
    originals_free(&journal->snapshot);
    arena_free(&journal->arena);
    *journal = (Journal){0};
    return failure;
}

// The line belongs to the frame that has just begun, so the frames before that are written first.
static void write_line(Journal *journal, const char *format, ...) PRINTF_LIKE(2);
static void write_line(Journal *journal, const char *format, ...) {
    if (!journal->stream || journal->failure) return;
    if (journal->waited > 1) {
        fprintf(journal->stream, "wait %d\n", journal->waited - 1);
        set_waited(journal, 1);
    }
    va_list arguments;
    va_start(arguments, format);
    vfprintf(journal->stream, format, arguments);
    va_end(arguments);
    fputc('\n', journal->stream);
    if (fflush(journal->stream) != 0) journal->failure = strerror(errno);
}

static void note_size(Journal *journal, Vec2 size) {
    if (vec_distance(size, journal->frame_size) > 0)
        write_line(journal, "send size %.0f %.0f", size.x, size.y);
    journal->frame_size = size;
}

void journal_frame(Journal *journal, double seconds, Vec2 frame_size) {
    if (journal->copies_script) return;
    set_waited(journal, journal->waited + 1);
    if (1 / seconds != journal->hertz) write_line(journal, "hz %.2f", 1 / seconds);
    journal->hertz = 1 / seconds;
    note_size(journal, frame_size);
}

static void write_key(Journal *journal, const SDL_KeyboardEvent *key) {
    write_line(journal, "send key %d %s%s # %s", (int)key->keysym.scancode,
               key->type == SDL_KEYUP ? "up"
               : key->repeat          ? "again"
                                      : "down",
               key->keysym.mod & KMOD_SHIFT ? " shift" : "",
               SDL_GetScancodeName(key->keysym.scancode));
}

static void write_click(Journal *journal, const SDL_MouseButtonEvent *click, Vec2 at) {
    write_line(journal, "send %s %.0f %.0f %s",
               click->button == SDL_BUTTON_LEFT    ? "left"
               : click->button == SDL_BUTTON_RIGHT ? "right"
                                                   : "middle",
               at.x, at.y,
               click->type == SDL_MOUSEBUTTONUP ? "up"
               : click->clicks > 1              ? "again"
                                                : "down");
}

// A replay stops just short of quitting, so that more can be added to it. That frame ran no step.
static void write_system_event(Journal *journal, SystemEvent event) {
    if (event != SYSTEM_QUIT) {
        write_line(journal, "send event %s", system_event_names[event]);
        return;
    }
    write_line(journal, "frame 0");
    set_waited(journal, 0);
}

void journal_event(Journal *journal, const InputEvent *event, const Input *input, Vec2 frame_size) {
    const SDL_Event *source = &event->source;
    if (journal->copies_script) return;
    note_size(journal, frame_size);
    Arena scratch = {0};
    switch (source->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: write_key(journal, &source->key); break;
    case SDL_TEXTINPUT:
        write_line(journal, "send text %s", text_quoted(&scratch, event->text));
        break;
    case SDL_MOUSEMOTION:
        write_line(journal, "send move %.0f %.0f", input->pointer.x, input->pointer.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: write_click(journal, &source->button, input->pointer); break;
    case SDL_MOUSEWHEEL: write_line(journal, "send wheel %d", event->amount); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (source->cbutton.button < SDL_CONTROLLER_BUTTON_MAX)
            write_line(journal, "send pad %s %s", pad_name(PAD_BUTTON(source->cbutton.button)),
                       source->type == SDL_CONTROLLERBUTTONUP ? "up" : "down");
        break;
    case SDL_CONTROLLERAXISMOTION:
        write_line(journal, "send axis %s %d",
                   SDL_GameControllerGetStringForAxis(source->caxis.axis), source->caxis.value);
        break;
    default:
        if (event->kind == INPUT_SYSTEM) write_system_event(journal, event->system);
    }
    arena_free(&scratch);
}

void journal_script_line(Journal *journal, const char *line) {
    write_line(journal, "%s", line);
}
