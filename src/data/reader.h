// Reads JSON into structs by their field tables, and reports every mistake that it meets.
// A wrong value leaves its default, so one run finds them all.
#pragma once

#include "base/index.h"
#include "base/memo.h"

#include "data/passages.h"

// A name that something else must declare. The reader collects them for its caller to check.
typedef struct {
    int kind;
    const char *id;
    Where where;
} Reference;

// The art keys of one file that no field reads.
typedef struct {
    Where first;
    Texts keys; // sorted, each once
    bool has_more;
} UnusedArt;

struct Reader {
    Arena *arena;   // owns what is read
    Arena *scratch; // owns references, and all else that is needed only while reading
    Diagnostics *diagnostics;
    const char *folder;  // that paths in the files are relative to, and must stay inside
    Texts other_folders; // a path that is written in one of these is sought there first
    bool forgiving;      // errors count as warnings
    ReaderScope *scope;
    Passages *passages; // may be NULL. The list is in `scratch`, and what it points to in `arena`.
    Memo *memo;         // of earlier reads of much the same files; may be NULL
    // Gives the file that stands for a record with `or_file`. NULL, with an error, if it cannot.
    const Json *(*include)(Reader *reader, const Record *record, const char *name, Where asked_at);
    void *include_context;
    int failed_includes; // whatever refers into those cannot be checked
    LIST(Reference) references;
    LIST(UnusedArt) unused_art;
    Index unused_art_places; // by file, an int: its place in `unused_art`
    int64_t values_loaded, work_done;
    bool is_exhausted; // a limit on the whole was passed, so nothing more is read
};

// `json` may be NULL, which gives the defaults.
void read_record(Reader *reader, const Record *record, const Json *json, void *value);
// Reads one field of the struct at `owner`.
void read_field(Reader *reader, const Field *field, const Json *json, void *owner);

// Once all is read: gives one note for each file that has art keys which no field reads.
void reader_note_unused_art(Reader *reader);

// The path of the file `name` inside `folder`. NULL, with an error, if it is missing or outside.
const char *reader_path(Reader *reader, const char *folder, const char *name, Where asked_at);
// The same for a picture or a sound, by the text that names it.
const char *reader_asset(Reader *reader, const Json *name);
// Loads `name` from inside `folder`, into `trees` or the memo. NULL, with an error at `asked_at` or
// in the file, if it cannot.
const Json *reader_load(Reader *reader, Arena *trees, const char *folder, const char *name,
                        Where asked_at);

// For `parse` and `finish` hooks. Reporting an error returns false.
bool reader_error(Reader *reader, Where where, const char *format, ...) PRINTF_LIKE(3);
bool reader_expect(Reader *reader, const Json *json, JsonKind kind);
// Exactly `count` numbers in a list. `form` shows them, as in "[x, y]".
bool reader_numbers(Reader *reader, const Json *json, double *numbers, int count, const char *form);
// Asks before a check whose cost grows faster than its input. `work` is in comparisons.
bool reader_afford(Reader *reader, int64_t work, Where where);
// An error even where mistakes are forgiven, since what follows goes unread.
void reader_stop_at_limit(Reader *reader, Where where, const char *cause);
// "; did you mean ...?", or "" when none of the names is close or there are too many mistakes.
const char *reader_hint(Reader *reader, const Index *names, const char *typed);
void reader_refer(Reader *reader, int kind, const char *id, Where where);
// The keys and names that lead to what is being read, as "home/station/bar/Ida". It stays the same
// when a list is reordered, so a save can know things by it.
const char *reader_scope(Reader *reader);
// The same with only ids and names, so that it is one for all the parts of a thing.
const char *reader_owner(Reader *reader);
bool reader_is_inside(const Reader *reader, const Record *record);
// The place of an object's member, or of the object when it has none.
Where where_of(const Json *object, const char *key);
