// The player's settings, kept in settings.json.
#pragma once

#include "platform/bindings.h"

#include "data/fields.h"

typedef enum { AA_OFF, AA_EDGES, AA_SUPERSAMPLE, AA_MODE_COUNT } AntiAliasing;

enum { SMALLEST_FRAME = 240, LARGEST_FRAME = 8192 }; // pixels, either way

enum { SMALLEST_UI_SCALE = 75, LARGEST_UI_SCALE = 200 }; // per cent

// What happens while another window has the focus.
typedef enum { BACKGROUND_PAUSE, BACKGROUND_MUTE, BACKGROUND_PLAY, BACKGROUND_COUNT } Background;

typedef struct {
    AntiAliasing aa_mode;
    Vec2 resolution; // zero to match the window
    bool fullscreen;
    int master_volume, music_volume, effects_volume; // per cent
    bool mouse_steering, stick_points;
    Bindings bindings;
    int ui_scale;
    bool less_motion, brief_alert, show_controls;
    Background background;
    bool was_damaged; // the file had something in it that could not be used
} Settings;

// A missing file gives the defaults. A bad setting falls back alone, with a warning.
Settings settings_load(const char *path, Diagnostics *diagnostics);
// NULL when it worked, or the cause. A damaged file is first copied to PATH.bak.
const char *settings_save(Settings *settings, const char *path);
bool is_frame_size(Vec2 size);
