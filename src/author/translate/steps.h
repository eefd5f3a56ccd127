// The steps of `farhaul translate`.
#pragma once

#include "story/translation.h"

typedef LIST(const Passage *) PassageList;

// An empty entry for each, in order, with notes for its translator. A name has just one.
PoEntries template_of(Arena *arena, const Story *story, PassageList passages);

// By a line's address, the Texts that say who speaks it, where, and in reply to what.
typedef struct {
    HashSet addresses; // one more than a place in `lists`
    LIST(Texts) lists;
} SpeakerNotes;

SpeakerNotes speaker_notes_gather(Arena *arena, const Story *story);
Texts speaker_notes_on(const SpeakerNotes *notes, const char *text);

// The template's entries with all that `old` has done. One whose original has changed is marked
// fuzzy, and one that is no longer wanted is kept at the end as obsolete.
PoEntries entries_merged(Arena *arena, PoEntries wanted, PoEntries old, int plural_forms);
