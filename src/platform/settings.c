#include "platform/settings.h"

#include "data/reader.h"

enum { SETTINGS_FORMAT = 1 };

bool is_frame_size(Vec2 size) {
    return fmin(size.x, size.y) >= SMALLEST_FRAME && fmax(size.x, size.y) <= LARGEST_FRAME &&
           size.x == floor(size.x) && size.y == floor(size.y);
}

static void finish_settings(Reader *reader, const Json *json, void *record) {
    Settings *settings = record;
    const Json *supersample = json_get(json, "supersample_aa");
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

static const Field settings_fields[] = {
    IGNORED("format", "The file's version."),
    ONE(Settings, aa_mode, "Anti-aliasing.", .choices = aa_names, .fallback = AA_EDGES),
    IGNORED("supersample_aa", "Stands for an `aa_mode` of `supersample` when there is none."),
    ONE(Settings, resolution, "The frame's size, or [0, 0] to match the window."),
    ONE(Settings, brief_alert, "Whether the unread alert stops by itself."),
    ONE(Settings, show_controls, "Whether the Controls pane is open.", .fallback = true),
};
static const Record settings_record =
    RECORD(Settings, settings_fields, "the settings", .finish = finish_settings);

Settings settings_load(const char *path, Diagnostics *diagnostics) {
    Arena scratch = {0};
    Diagnostics found = {0};
    Settings settings = {0};
    Reader reader = {.arena = &scratch, .scratch = &scratch, .diagnostics = &found};
    read_record(&reader, &settings_record,
                path_exists(path) ? json_load(&scratch, path, &found) : NULL, &settings);
    EACH (const Diagnostic, problem, found.list)
        diagnose(diagnostics, SEVERITY_WARNING, problem->where, "%s", problem->message);
    settings.was_damaged = found.list.count > 0;
    diagnostics_free(&found);
    arena_free(&scratch);
    return settings;
}

const char *settings_save(Settings *settings, const char *path) {
    Arena scratch = {0};
    const char *cause = settings->was_damaged && path_exists(path)
                            ? file_copy(path, text_format(&scratch, "%s.bak", path))
                            : NULL;
    Json *json = json_new(&scratch, JSON_OBJECT);
    json_add(json, "format", json_number(&scratch, SETTINGS_FORMAT));
    json_merge(json, record_write(&scratch, &settings_record, settings));
    if (!cause) cause = file_replace(path, json_print(&scratch, json, JSON_INDENTED));
    if (!cause) settings->was_damaged = false;
    arena_free(&scratch);
    return cause;
}
