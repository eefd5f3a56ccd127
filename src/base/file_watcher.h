// Notices when the files under some folders change. It looks at a few of them at a time, so that a
// large tree costs no one frame much, and it waits for a burst of writes to end.
#pragma once

#include "base/text.h"

typedef struct {
    const char *path;
    uint64_t stamp;
} WatchedFile;

// Zero it to start.
typedef struct {
    Arena arena, survey_arena;
    Texts roots;
    LIST(WatchedFile) seen;    // of files and folders, at the last survey
    uint64_t digest, reported; // of the files alone: at that survey, and at the last report
    int next;                  // the one to look at again
    double wait;               // seconds until a change may have settled; 0 when there is none
} FileWatcher;

// Whatever is in the folder now is no news.
void file_watcher_add(FileWatcher *watcher, const char *folder);
// True once for each change, when it has settled. `seconds` have passed since the last call.
bool file_watcher_step(FileWatcher *watcher, double seconds);
void file_watcher_free(FileWatcher *watcher);
