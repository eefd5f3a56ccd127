// One edit of a story: new texts for some of its files, worked out from changes to what was loaded.
//
// A value that is written in the folder being edited is changed where it stands. If that folder is
// an add-on, any other is changed by a patch there. Nothing is written until `revision_write`.
#pragma once

#include "story/library.h"
#include "story/source/source.h"

typedef struct {
    const char *path;
    const char *before, *after; // NULL where there is no such file
} FileChange;

typedef LIST(FileChange) FileChanges;

typedef struct {
    Arena *arena;
    const StorySource *source;
    const Library *library;
    const char *folder; // that is being edited
    bool is_addon;
    FileChanges files;
    const char *refusal; // once there is one, nothing more is done
    bool is_stale;       // that was because a file has changed since it was loaded
} Revision;

// The value that a struct was read from, by its `where`; or the whole of a file, by its name. NULL
// when there is none. The rest take such values, or parts of them, and refuse NULL.
const Json *revision_find(const Revision *revision, Where where);
const Json *revision_file(const Revision *revision, const char *name);
const Json *revision_parent(const Revision *revision, const Json *value);

// `shorthand` is the key that `object` stands for, if it may be written without its braces.
void revision_set(Revision *revision, const Json *object, const char *shorthand, const char *key,
                  const Json *value);
// The same, one level down: it sets a member of `object`'s member `outer`, which need not exist.
void revision_set_within(Revision *revision, const Json *object, const char *outer, const char *key,
                         const Json *value);
// To the list that is `object`'s member `key`, which need not exist.
void revision_append(Revision *revision, const Json *object, const char *key, const Json *item);
void revision_remove(Revision *revision, const Json *value);
void revision_create(Revision *revision, const char *name, const Json *root);
void revision_refuse(Revision *revision, const char *why);

// Writes all of the changes or none, forward or back. It never writes over a file that is not as it
// expects. NULL when it worked, or the cause.
const char *revision_write(Arena *arena, FileChanges files, bool is_undoing);
