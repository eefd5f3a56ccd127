// gettext's PO files, read and written as text.
#pragma once

#include "base/files.h"
#include "data/diagnostics.h"

typedef struct {
    const char *context, *id, *id_plural; // the first and last may be NULL
    Texts forms;                          // its msgstr, or each msgstr[N]
    Texts comments;                       // the translator's own
    Texts notes, places;                  // for the translator: "#." and "#:"
    Texts flags;                          // other than "fuzzy"
    const char *previous_id;              // that a fuzzy translation was made for, or NULL
    bool is_fuzzy, is_obsolete;
    Where where; // of its msgstr
} PoEntry;

typedef LIST(PoEntry) PoEntries;

typedef struct {
    PoEntry header; // it has no forms when the file has none
    PoEntries entries;
    const char *plural_rule; // sound; or NULL when the header gives none
    int plural_forms;
} PoFile;

// An entry with a mistake is reported as an error, and left out. The rest are read.
PoFile po_parse(Arena *arena, FileBytes source, const char *path, Diagnostics *diagnostics);
PoFile po_load(Arena *arena, const char *path, Diagnostics *diagnostics);
const char *po_print(Arena *arena, const PoFile *file);

// The value of a field of the header, or NULL.
const char *po_header_field(Arena *arena, const PoFile *file, const char *name);
// Whether each of its forms has words.
bool po_entry_is_filled(const PoEntry *entry);
// Whether the game would show it: filled, not fuzzy, and not obsolete.
bool po_entry_is_done(const PoEntry *entry);
