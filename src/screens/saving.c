#include "screens/saving.h"

enum { THUMBNAIL_WIDTH = 256 }; // pixels

bool save_game(App *app, const char *path, const char *name) {
    Keeping *keeping = &app->keeping;
    const char *cause = game_save(app->game.world, &app->paths.shelf, path, name);
    app_log(app, cause ? "could not save" : "saved", path_name(path));
    if (cause) {
        fprintf(stderr, "%s: error: could not save: %s\n", path, cause);
        ui_notice(&app->ui, ui_format(&app->ui, "Could not save: %s", cause));
        return false;
    }
    // The hash is dear, and out of a menu the next step makes it stale.
    keeping->saved_hash = app->input.in_menu ? save_hash(app->game.world) : 0;
    const char *thumbnail = slots_thumbnail_path(ui_arena(&app->ui), path);
    file_remove(thumbnail);
    // A headless game paints nothing unless its script does.
    if (app->canvas.sprites.frame)
        SDL_strlcpy(keeping->thumbnail_due, thumbnail, sizeof keeping->thumbnail_due);
    return true;
}

static bool has_living_pilot(const App *app) {
    const World *world = app->game.world;
    return world && !world->is_staging && world_situation(world) != SITUATION_ENDED;
}

static bool save_as_kind(App *app, SlotKind kind) {
    const World *world = app->game.world;
    const char *path = slots_rolling_path(ui_arena(&app->ui), app->paths.saves, kind, world);
    const char *name = ui_format(&app->ui, "%s - %s",
                                 kind == SLOT_AUTOSAVE ? "Autosave" : "Quick save", world->pilot);
    return save_game(app, path, name);
}

bool save_is_due(const App *app) {
    return has_living_pilot(app) && save_hash(app->game.world) != app->keeping.saved_hash;
}

bool save_automatically(App *app) {
    return !save_is_due(app) || save_as_kind(app, SLOT_AUTOSAVE);
}

void save_on_arrival(App *app) {
    Keeping *keeping = &app->keeping;
    const World *world = app->game.world;
    const bool has_arrived = keeping->system && (world->system != keeping->system ||
                                                 (world->site && world->site != keeping->site));
    keeping->system = world->system;
    keeping->site = world->site;
    if (has_arrived && has_living_pilot(app)) save_as_kind(app, SLOT_AUTOSAVE);
}

void save_quickly(App *app) {
    if (!has_living_pilot(app)) {
        ui_refuse(&app->ui, "There is no game to save");
    } else if (save_as_kind(app, SLOT_QUICK)) {
        ui_notice(&app->ui, "Saved!");
        audio_play(&app->audio, SOUND_SAVED);
    }
}

void load_quickly(App *app) {
    const World *world = app->game.world;
    const SaveSlots slots = slots_list(ui_arena(&app->ui), app->paths.saves);
    EACH (const SaveSlot, slot, slots) {
        if (slot->kind != SLOT_QUICK || slot->problem || (world && !slot_is_of(slot, world)))
            continue;
        Diagnostics problems = {0};
        app_load(app, slot->path, &problems);
        ui_notice(&app->ui, problems.errors ? diagnostics_first_error(&problems)->message
                                            : "Loaded the quick save.");
        diagnostics_free(&problems);
        return;
    }
    ui_refuse(&app->ui, ui_format(&app->ui, "There is no quick save. %s makes one.",
                                  action_key_name(ACTION_QUICK_SAVE)));
}

// A save is whole without its picture, so a failure here is passed over.
bool save_thumbnail(App *app) {
    char *path = app->keeping.thumbnail_due;
    if (!*path) return false;
    Canvas *canvas = &app->canvas;
    canvas_begin(canvas, app->settings.aa_mode, true);
    app->ui.widgets.count = 0;
    canvas->must_finish = true;
    draw_world(canvas, &app->view, app->game.world, false);
    folder_make(text_slice(&canvas->arena, path, path_name(path)));
    canvas_thumbnail(canvas, path, THUMBNAIL_WIDTH);
    *path = '\0';
    return true;
}
