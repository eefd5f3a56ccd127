// The player's settings, kept in settings.json.
#pragma once

#include "platform/bindings.h"

#include "data/fields.h"

typedef enum { AA_OFF, AA_EDGES, AA_SUPERSAMPLE, AA_MODE_COUNT } AntiAliasing;

enum { SMALLEST_FRAME = 240, LARGEST_FRAME = 8192 }; // pixels, either way

enum { SMALLEST_UI_SCALE = 75, LARGEST_UI_SCALE = 200 }; // per cent

// What happens while another window has the focus.
typedef enum {
    BACKGROUND_PAUSE,
    BACKGROUND_MUTE,
    BACKGROUND_PLAY,
    BACKGROUND_COUNT
} BackgroundMode;

typedef struct {
    AntiAliasing aa_mode;
    Vec2 resolution; // zero to match the window
    bool fullscreen;
    int master_volume, music_volume, effects_volume; // per cent
    bool mouse_steering, stick_points;
    Bindings bindings;
    int ui_scale;
    bool less_motion, brief_alert, show_controls;
    BackgroundMode background;
    char language[20]; // a code, or "" to follow the system
    // Of the file that they came from
    bool stands_in;       // no sense could be made of it, so these are the defaults
    uint64_t clean_stamp; // its path_stamp, or 0 if it had something that was not used
} Settings;

// A missing file gives the defaults. A bad setting falls back alone, and a comment or a stray comma
// is passed over, each with a warning.
Settings settings_load(const char *path, Diagnostics *diagnostics);
// NULL when it worked, or the cause. A file that the defaults stand in for is never replaced. One
// that holds anything which would be lost, such as an edit made since, is first copied to PATH.bak.
const char *settings_save(Settings *settings, const char *path);
bool is_frame_size(Vec2 size);
