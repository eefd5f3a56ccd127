#include "base/lookout.h"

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
static void survey_path(Lookout *lookout, Texts *entered, const char *path) {
    Arena *arena = &lookout->survey_arena;
    const uint64_t stamp = path_stamp(path);
    *LIST_PUSH(arena, lookout->seen) = (Stamped){path, stamp};
    if (!path_is_folder(path)) {
        lookout->digest = hash_number(hash_text(lookout->digest, path), stamp);
        return;
    }
    if (!texts_add(arena, entered, text_or(path_resolve(arena, path), path))) return;
    const Texts names = folder_list(arena, path);
    EACH (const Text, name, names)
        if (!is_litter(*name)) survey_path(lookout, entered, path_join(arena, path, *name));
}

static void survey(Lookout *lookout) {
    arena_reset(&lookout->survey_arena);
    lookout->seen.items = NULL;
    lookout->seen.count = lookout->seen.capacity = lookout->next = 0;
    lookout->digest = 0;
    Texts entered = {0};
    EACH (const Text, root, lookout->roots) survey_path(lookout, &entered, *root);
}

void lookout_add(Lookout *lookout, const char *folder) {
    const char *kept = text_copy(&lookout->arena, folder);
    *LIST_PUSH(&lookout->arena, lookout->roots) = kept;
    survey(lookout);
    lookout->reported = lookout->digest;
}

static bool sees_change(Lookout *lookout, double seconds) {
    const int count = lookout->seen.count;
    for (int due = (int)ceil(count * fmin(1, seconds / ROUND_SECONDS)); due > 0; due--) {
        const Stamped *entry = &lookout->seen.items[lookout->next];
        lookout->next = (lookout->next + 1) % count;
        if (path_stamp(entry->path) != entry->stamp) return true;
    }
    return false;
}

bool lookout_step(Lookout *lookout, double seconds) {
    if (lookout->wait > seconds) {
        lookout->wait -= seconds;
        return false;
    }
    if (lookout->wait == 0 && !sees_change(lookout, seconds)) return false;
    const uint64_t before = lookout->digest;
    survey(lookout);
    lookout->wait = lookout->digest == before ? 0 : SETTLE_SECONDS;
    if (lookout->wait > 0 || lookout->digest == lookout->reported) return false;
    lookout->reported = lookout->digest;
    return true;
}

void lookout_free(Lookout *lookout) {
    arena_free(&lookout->arena);
    arena_free(&lookout->survey_arena);
    *lookout = (Lookout){0};
}
