#include "app/sound.h"

// Loudness is heard on a curve, and this spreads it evenly along a slider.
static double gain_of(int percent) {
    return pow(percent / 100.0, 1.6);
}

void sound_mix(App *app, bool time_passes) {
    static const Sound of_cue[] = {[CUE_MOVED] = SOUND_TICK,
                                   [CUE_PRESSED] = SOUND_PRESS,
                                   [CUE_LEFT] = SOUND_BACK,
                                   [CUE_REFUSED] = SOUND_REFUSAL};
    if (text_equal(app->current_screen, "loading"))
        return; // it is not yet known which theme is due
    const Settings *settings = &app->settings;
    const Listener listener = {app->session.view.framing.angle, time_passes, !settings->brief_alert,
                               app->frame_seconds};
    const Theme theme =
        app->session.world && !text_equal(app->current_screen, "intro")
            ? soundscape_listen(&app->session.soundscape, &app->audio, app->session.world, listener)
            : THEME_MENU;
    audio_play(&app->audio, of_cue[app->ui.cue]);
    app->ui.cue = CUE_NONE;

    const bool is_muted = app->life_cycle.asleep || (app->life_cycle.in_background &&
                                                     settings->background != BACKGROUND_PLAY);
    const double master = is_muted ? 0 : gain_of(settings->master_volume);
    audio_update(&app->audio, app->screen_theme ? app->screen_theme : theme,
                 (Volumes){master * gain_of(settings->music_volume),
                           master * gain_of(settings->effects_volume)},
                 app->frame_seconds);
}
