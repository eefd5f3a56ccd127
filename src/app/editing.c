#include "app/editing.h"

#include "app/app.h"

void editing_open(App *app) {
    if (!app->session.story->source) app->session.editing.pending = EDIT_OPENS;
}

static const char *unused_folder(Arena *arena, const Library *library, const char *story) {
    const char *id = text_format(arena, "%s_edits", story);
    for (int number = 2; path_exists(path_join(arena, library->own, id)); number++)
        id = text_format(arena, "%s_edits_%d", story, number);
    return path_join(arena, library->own, id);
}

// It is the last add-on that is the author's own, or else the story, or else a new add-on.
Revision editing_begin(App *app) {
    const Story *story = app->session.story;
    const Library *library = &app->paths.library;
    Revision revision = {ui_arena(&app->ui), story->source, library, .is_addon = true};
    EACH (const AddOn, addon, story->addons)
        if (addon->folder && !library_is_read_only(library, addon->folder))
            revision.folder = addon->folder;
    if (revision.folder) return revision;
    revision.is_addon = library_is_read_only(library, story->folder);
    revision.folder =
        revision.is_addon ? unused_folder(revision.arena, library, story->id) : story->folder;
    return revision;
}

static const char *start_addon(App *app, const char *folder) {
    Editing *editing = &app->session.editing;
    const Story *story = app->session.story;
    Revision manifest = {ui_arena(&app->ui), story->source, &app->paths.library, folder, true};
    Arena *arena = manifest.arena;
    Json *root = json_new(arena, JSON_OBJECT);
    json_add(root, "extends", json_text(arena, story->id));
    json_add(root, "name", json_text(arena, text_format(arena, "My changes to %s", story->name)));
    revision_create(&manifest, "story.json", root);
    const char *cause = text_or(manifest.refusal, revision_write(arena, manifest.files, false));
    if (!cause) editing->new_addon = text_copy(&editing->arena, folder);
    return cause;
}

static const char *keep(Editing *editing, const char *text) {
    return text ? text_copy(&editing->arena, text) : NULL;
}

static bool refuse(App *app, const char *cause) {
    if (cause) ui_refuse(&app->ui, cause);
    return cause != NULL;
}

bool editing_commit(App *app, const Revision *revision) {
    Editing *editing = &app->session.editing;
    if (revision->is_stale) editing->pending = EDIT_OPENS;
    FileChanges changes = {0};
    EACH (const FileChange, file, revision->files)
        if (!revision->refusal && !text_equal(file->before, file->after))
            *LIST_PUSH(&editing->arena, changes) = (FileChange){
                keep(editing, file->path), keep(editing, file->before), keep(editing, file->after)};
    if (refuse(app, revision->refusal) || !changes.count ||
        (!path_exists(revision->folder) && refuse(app, start_addon(app, revision->folder))) ||
        refuse(app, revision_write(revision->arena, changes, false)))
        return false;
    editing->history.count = editing->done++;
    *LIST_PUSH(&editing->arena, editing->history) = changes;
    editing->pending = EDIT_MADE;
    return true;
}

static bool step(App *app, bool is_undoing) {
    Editing *editing = &app->session.editing;
    const FileChanges changes = editing->history.items[editing->done - is_undoing];
    if (refuse(app, revision_write(ui_arena(&app->ui), changes, is_undoing))) return false;
    editing->done += is_undoing ? -1 : 1;
    return true;
}

void editing_undo(App *app) {
    Editing *editing = &app->session.editing;
    if (editing->done && step(app, true)) editing->pending = EDIT_UNDONE;
}

void editing_redo(App *app) {
    Editing *editing = &app->session.editing;
    if (editing->done < editing->history.count && step(app, false)) editing->pending = EDIT_REDONE;
}

static void take_back(App *app, EditStep made, const Diagnostic *error) {
    Editing *editing = &app->session.editing;
    if (made != EDIT_OPENS && !step(app, made != EDIT_UNDONE)) return;
    if (made == EDIT_MADE) editing->history.count--;
    ui_refuse(&app->ui, ui_format(&app->ui, "%s: %s (%s)",
                                  made == EDIT_OPENS ? "The story has an error"
                                                     : "That would break the story",
                                  error->message, text_or(app_where_text(app, error->where), "")));
}

static void tell_of_new_addon(App *app) {
    const AddOns addons = app->session.story->addons;
    const char *options = ui_format(&app->ui, "--story %s", addons.items[0].id);
    for (int i = 1; i < addons.count; i++)
        options = ui_format(&app->ui, "%s --addon %s", options, addons.items[i].id);
    ui_notice(&app->ui,
              ui_format(&app->ui,
                        "Your changes are the add-on stories/%s. To carry on with it later: %s",
                        addons.items[addons.count - 1].id, options));
}

void editing_proceed(App *app) {
    Editing *editing = &app->session.editing;
    const EditStep made = editing->pending;
    if (!made) return;
    editing->pending = EDIT_NONE;
    Arena scratch = {0};
    Diagnostics problems = {0};
    StoryRequest request = story_request_for(app->session.story);
    request.keeps_source = true;
    LIST_UNSHARE(&scratch, request.addons);
    if (editing->new_addon)
        *LIST_PUSH(&scratch, request.addons) = (AddOn){.folder = editing->new_addon};
    const bool had_source = app->session.story->source != NULL;
    const bool is_loaded = reload_story(app, request, &problems);
    if (!is_loaded) take_back(app, made, diagnostics_first_error(&problems));
    if (editing->new_addon && is_loaded) {
        tell_of_new_addon(app);
        app->session.playthrough.has_new_addons = true;
    } else if (editing->new_addon) {
        folder_remove_tree(editing->new_addon);
    }
    if (made == EDIT_OPENS && is_loaded && had_source)
        ui_refuse(&app->ui,
                  "A file was changed elsewhere, and has been loaded again. Try once more.");
    editing->new_addon = NULL;
    if (is_loaded) reload_stop(&app->reload); // or the watcher would take it for news
    diagnostics_free(&problems);
    arena_free(&scratch);
}
