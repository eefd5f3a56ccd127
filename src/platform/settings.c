#include "platform/settings.h"

#include <string.h>

#include "base/language.h"
#include "data/reader.h"

enum { SETTINGS_FORMAT = 1 };

bool is_frame_size(Vec2 size) {
    return fmin(size.x, size.y) >= SMALLEST_FRAME && fmax(size.x, size.y) <= LARGEST_FRAME &&
           size.x == floor(size.x) && size.y == floor(size.y);
}

// A name that is not known leaves the usual one.
static void read_binding(Reader *reader, const Json *json, Action action, Bindings *bindings) {
    JSON_EACH (part, json) {
        if (!reader_expect(reader, part, JSON_TEXT)) continue;
        const SDL_Scancode key = SDL_GetScancodeFromName(part->text);
        const PadButton button = pad_named(part->text);
        if (text_equal(part->key, "key") && (key || !*part->text))
            bindings_set_key(bindings, action, key);
        else if (text_equal(part->key, "button") && (button || !*part->text))
            bindings_set_button(bindings, action, button);
        else
            reader_error(reader, part->where, "unknown %s \"%s\"", part->key, part->text);
    }
}

static void read_bindings(Reader *reader, const Json *json, Bindings *bindings) {
    if (!json || !reader_expect(reader, json, JSON_OBJECT)) return;
    JSON_EACH (entry, json) {
        const Action action = action_named(entry->key);
        if (!action)
            reader_error(reader, entry->key_where, "unknown action \"%s\"", entry->key);
        else if (reader_expect(reader, entry, JSON_OBJECT))
            read_binding(reader, entry, action, bindings);
    }
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (!json_get(json, action_spec(action)->name)) bindings_give_way(bindings, action);
}

// Only what the player has changed.
static Json *write_bindings(Arena *arena, const Bindings *bindings) {
    Json *json = json_new(arena, JSON_OBJECT);
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        const Binding *now = &bindings->of[action], *usual = &action_spec(action)->usual;
        Json *entry = json_new(arena, JSON_OBJECT);
        if (now->keys[0] != usual->keys[0])
            json_add(entry, "key", json_text(arena, SDL_GetScancodeName(now->keys[0])));
        if (now->buttons[0] != usual->buttons[0])
            json_add(entry, "button", json_text(arena, pad_name(now->buttons[0])));
        if (entry->count) json_add(json, action_spec(action)->name, entry);
    }
    return json;
}

static void read_language(Reader *reader, const Json *json, Settings *settings) {
    if (!json || !reader_expect(reader, json, JSON_TEXT) || !*json->text) return;
    const char *code = language_code_from(reader->scratch, json->text);
    if (code)
        SDL_strlcpy(settings->language, code, sizeof settings->language);
    else
        reader_error(reader, json->where,
                     "\"language\" must be a code, such as \"de\" or \"pt_BR\"");
}

static void finish_settings(Reader *reader, const Json *json, void *record) {
    Settings *settings = record;
    const Json *supersample = json_get(json, "supersample_aa");
    read_bindings(reader, json_get(json, "bindings"), &settings->bindings);
    read_language(reader, json_get(json, "language"), settings);
    if (settings->aa_mode == AA_MODE_COUNT) settings->aa_mode = AA_EDGES;
    if (supersample && reader_expect(reader, supersample, JSON_BOOL) && supersample->truth &&
        !json_get(json, "aa_mode"))
        settings->aa_mode = AA_SUPERSAMPLE;
    if (vec_length(settings->resolution) > 0 && !is_frame_size(settings->resolution)) {
        reader_error(
            reader, where_of(json, "resolution"),
            "\"resolution\" must be whole numbers from %d to %d, or [0, 0] to match the window",
            SMALLEST_FRAME, LARGEST_FRAME);
        settings->resolution = vec(0, 0);
    }
}

// "gfxdraw" is another name for "edges".
static const char *const aa_names[] = {"off", "edges", "supersample", "gfxdraw", NULL};

static const char *const background_names[] = {"pause", "mute", "play", NULL};

#define VOLUME(name, doc, usual) ONE(Settings, name, doc, .min = 0, .max = 100, .fallback = (usual))

static const Field settings_fields[] = {
    IGNORED("format", "The file's version."),
    ONE(Settings, aa_mode, "Anti-aliasing.", .choices = aa_names, .fallback = AA_EDGES),
    IGNORED("supersample_aa", "Stands for an `aa_mode` of `supersample` when there is none."),
    ONE(Settings, resolution, "The frame's size, or [0, 0] to match the window."),
    ONE(Settings, fullscreen, "Whether the game fills the screen."),
    VOLUME(master_volume, "Of all sound.", 80),
    VOLUME(music_volume, "Of the music.", 80),
    VOLUME(effects_volume, "Of the rest.", 100),
    ONE(Settings, mouse_steering, "Whether the ship turns toward the pointer."),
    ONE(Settings, stick_points, "Whether the ship turns to where the left stick leans."),
    IGNORED("language", "Its code, or \"\" to follow the system."),
    IGNORED("bindings", "Each action whose key or button is not the usual one."),
    ONE(Settings, ui_scale, "Of the interface.", .min = SMALLEST_UI_SCALE, .max = LARGEST_UI_SCALE,
        .fallback = 100),
    ONE(Settings, less_motion, "Whether to do without shakes and flashes."),
    ONE(Settings, background, "What happens without the focus.", .choices = background_names),
    ONE(Settings, brief_alert, "Whether the unread alert stops by itself."),
    ONE(Settings, show_controls, "Whether the Controls pane is open.", .fallback = true),
};
static const Record settings_record =
    RECORD(Settings, settings_fields, "the settings", .finish = finish_settings);

// NULL when there is no file, or no sense can be made of it.
static const Json *parse_file(Arena *arena, const char *path, Diagnostics *found) {
    if (!path_stamp(path)) return NULL;
    FileBytes file = {0};
    const char *cause = file_read(arena, path, &file);
    if (cause) {
        diagnose(found, SEVERITY_ERROR, (Where){path, 1, 1}, "cannot read the file: %s", cause);
        return NULL;
    }
    json_mend(file, path, found);
    const bool is_blank = strspn(file.bytes, " \t\r\n") == file.size;
    return is_blank ? json_new(arena, JSON_OBJECT) : json_parse(arena, file, path, found);
}

Settings settings_load(const char *path, Diagnostics *diagnostics) {
    Arena scratch = {0};
    Diagnostics found = {0};
    Settings settings = {.bindings = bindings_usual()};
    Reader reader = {.arena = &scratch, .scratch = &scratch, .diagnostics = &found};
    const uint64_t stamp = path_stamp(path);
    const Json *json = parse_file(&scratch, path, &found);
    read_record(&reader, &settings_record, json, &settings);
    EACH (const Diagnostic, problem, found.list)
        diagnose(diagnostics, SEVERITY_WARNING, problem->where, "%s", problem->message);
    settings.stands_in = stamp && (!json || json->kind != JSON_OBJECT);
    settings.clean_stamp = found.list.count ? 0 : stamp;
    diagnostics_free(&found);
    arena_free(&scratch);
    return settings;
}

static const char *back_up(Arena *arena, const char *path) {
    const char *backup = text_format(arena, "%s.bak", path);
    for (int number = 2; path_exists(backup); number++)
        backup = text_format(arena, "%s.bak%d", path, number);
    return file_copy(path, backup);
}

const char *settings_save(Settings *settings, const char *path) {
    const uint64_t stamp = path_stamp(path);
    if (settings->stands_in && stamp)
        return TR("settings.json could not be read, so it is left alone");
    Arena scratch = {0};
    const char *cause = stamp && stamp != settings->clean_stamp ? back_up(&scratch, path) : NULL;
    Json *json = json_new(&scratch, JSON_OBJECT);
    json_add(json, "format", json_number(&scratch, SETTINGS_FORMAT));
    json_merge(json, record_write(&scratch, &settings_record, settings));
    json_add(json, "language", json_text(&scratch, settings->language));
    json_add(json, "bindings", write_bindings(&scratch, &settings->bindings));
    if (!cause) cause = file_replace(path, json_print(&scratch, json, JSON_INDENTED));
    if (!cause) {
        settings->stands_in = false;
        settings->clean_stamp = path_stamp(path);
    }
    arena_free(&scratch);
    return cause;
}
