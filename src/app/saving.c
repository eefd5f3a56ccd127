#include "app/saving.h"

#include "app/leaving.h"
#include "base/language.h"

enum { THUMBNAIL_WIDTH = 256 }; // pixels
static const double BANNER_SECONDS = 2;

bool saving_is_possible(const App *app) {
    const World *world = app->session.world;
    return world && !world->is_staging && !world->lost_to && !app->is_rehearsal;
}

static StorageState storage_of(const App *app) {
    return app->window.page ? app->window.page->storage() : STORAGE_DONE;
}

const char *saving_trouble(const App *app) {
    if (storage_of(app) == STORAGE_FULL)
        return TR("The browser's storage is full, so new saves last only until this tab closes. "
                  "Delete or export some in Load Game.");
    if (storage_of(app) == STORAGE_REFUSED)
        return TR("The browser will not store saves, so they last only until this tab closes. "
                  "Export them in Load Game.");
    return NULL;
}

void saving_follow(App *app) {
    SaveReceipts *receipts = &app->receipts;
    if (!receipts->owed || storage_of(app) == STORAGE_BUSY) return;
    const bool was_asked_for = receipts->owed > RECEIPT_IF_IT_FAILS;
    if (saving_trouble(app)) {
        if (was_asked_for || storage_of(app) != receipts->last_told)
            ui_notice(&app->ui, saving_trouble(app));
    } else if (was_asked_for) {
        audio_play(&app->audio, SOUND_SAVED);
        if (receipts->owed == RECEIPT_NOTICE)
            ui_notice(&app->ui, TR("Saved!"));
        else
            receipts->banner_ends = app->canvas.time + BANNER_SECONDS;
    }
    receipts->last_told = storage_of(app);
    receipts->owed = RECEIPT_NONE;
}

void saving_await(App *app, SaveReceipt receipt) {
    app->receipts.owed = SDL_max(app->receipts.owed, receipt);
    saving_follow(app);
}

bool saving_write(App *app, SaveRequest request) {
    Arena *arena = ui_arena(&app->ui);
    const SaveResult result = playthrough_save(arena, &app->session.playthrough, &app->saves,
                                               app->session.world, request);
    app_log(app, result.cause ? "could not save" : "saved", path_name(result.path));
    if (result.cause) {
        fprintf(stderr, "%s: error: could not save: %s\n", result.path, result.cause);
        ui_notice(&app->ui,
                  FILL(ui_arena(&app->ui), TR("Could not save: {cause}"), {"cause", result.cause}));
        return false;
    }
    saving_await(app, RECEIPT_IF_IT_FAILS);
    // A headless game paints nothing unless its script does.
    if (app->canvas.sprites.frame)
        *LIST_PUSH(&app->session.thumbnails.arena, app->session.thumbnails.paths) =
            text_copy(&app->session.thumbnails.arena, result.path);
    return true;
}

const char *saving_name(App *app, const char *what) {
    return ui_format(&app->ui, "%s - %s", what, app->session.world->pilot);
}

void saving_quick_save(App *app) {
    if (!saving_is_possible(app)) {
        ui_refuse(&app->ui, TR("There is no game to save"));
    } else if (saving_write(app,
                            (SaveRequest){SLOT_QUICK, saving_name(app, TR_LATER("Quick save"))})) {
        saving_await(app, RECEIPT_NOTICE);
        // Or it would go on listing the quick save that this one replaced.
        app_refresh(app, "load");
    }
}

// With no game in hand, it is the newest of any playthrough.
void saving_quick_load(App *app) {
    const uint64_t playthrough = app->session.world ? app->session.playthrough.last.playthrough : 0;
    const char *path = save_folder_newest_quick(ui_arena(&app->ui), &app->saves, playthrough).path;
    if (path)
        leaving_for_save(app, path, TR("Loaded the quick save."));
    else
        ui_refuse(&app->ui, FILL(ui_arena(&app->ui), TR("There is no quick save. {key} makes one."),
                                 {"key", action_key_name(ACTION_QUICK_SAVE)}));
}

// A save is whole without its picture, so a failure here is passed over.
bool saving_paint_thumbnail(App *app) {
    const Texts paths = app->session.thumbnails.paths;
    if (!paths.count) return false;
    Canvas *canvas = &app->canvas;
    canvas_begin(canvas, app->settings.aa_mode, true);
    app->ui.widgets.count = 0;
    canvas->must_finish = true;
    draw_world(canvas, &app->session.view, app->session.world, false);
    EACH (const Text, save, paths) {
        if (!path_exists(*save)) continue;
        const char *path = slot_thumbnail_path(&canvas->arena, *save);
        folder_make(text_slice(&canvas->arena, path, path_name(path)));
        canvas_thumbnail(canvas, path, THUMBNAIL_WIDTH);
    }
    arena_free(&app->session.thumbnails.arena);
    app->session.thumbnails.paths = (Texts){0};
    return true;
}
