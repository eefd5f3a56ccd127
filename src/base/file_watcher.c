#include "base/file_watcher.h"

#include <math.h>

#include "base/files.h"
#include "base/random.h"

static const double ROUND_SECONDS = 0.3, SETTLE_SECONDS = 0.12;

// What editors leave beside a file, and the scripts that an author records there.
static bool is_litter(const char *name) {
    static const char *const endings[] = {"~", "#", ".bak", ".swp", ".tmp", ".play"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(name, endings[i])) return true;
    return false;
}

// A folder's own stamp tells when a name in it comes or goes. Links may lead in a circle.
static void survey_path(FileWatcher *watcher, Texts *entered, const char *path) {
    Arena *arena = &watcher->survey_arena;
    const uint64_t stamp = path_stamp(path);
    *LIST_PUSH(arena, watcher->seen) = (WatchedFile){path, stamp};
    if (!path_is_folder(path)) {
        watcher->digest = hash_number(hash_text(watcher->digest, path), stamp);
        return;
    }
    if (!texts_add(arena, entered, text_or(path_resolve(arena, path), path))) return;
    const Texts names = folder_list(arena, path);
    EACH (const Text, name, names)
        if (!is_litter(*name)) survey_path(watcher, entered, path_join(arena, path, *name));
}

static void survey(FileWatcher *watcher) {
    arena_reset(&watcher->survey_arena);
    watcher->seen.items = NULL;
    watcher->seen.count = watcher->seen.capacity = watcher->next = 0;
    watcher->digest = 0;
    Texts entered = {0};
    EACH (const Text, root, watcher->roots) survey_path(watcher, &entered, *root);
}

void file_watcher_add(FileWatcher *watcher, const char *folder) {
    const char *kept = text_copy(&watcher->arena, folder);
    *LIST_PUSH(&watcher->arena, watcher->roots) = kept;
    survey(watcher);
    watcher->reported = watcher->digest;
}

static bool sees_change(FileWatcher *watcher, double seconds) {
    const int count = watcher->seen.count;
    for (int due = (int)ceil(count * fmin(1, seconds / ROUND_SECONDS)); due > 0; due--) {
        const WatchedFile *entry = &watcher->seen.items[watcher->next];
        watcher->next = (watcher->next + 1) % count;
        if (path_stamp(entry->path) != entry->stamp) return true;
    }
    return false;
}

bool file_watcher_step(FileWatcher *watcher, double seconds) {
    if (watcher->wait > seconds) {
        watcher->wait -= seconds;
        return false;
    }
    if (watcher->wait == 0 && !sees_change(watcher, seconds)) return false;
    const uint64_t before = watcher->digest;
    survey(watcher);
    watcher->wait = watcher->digest == before ? 0 : SETTLE_SECONDS;
    if (watcher->wait > 0 || watcher->digest == watcher->reported) return false;
    watcher->reported = watcher->digest;
    return true;
}

void file_watcher_free(FileWatcher *watcher) {
    arena_free(&watcher->arena);
    arena_free(&watcher->survey_arena);
    *watcher = (FileWatcher){0};
}
