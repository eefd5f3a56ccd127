// Translations: the PO files in a folder's lang/, made ready to be shown.
#pragma once

#include "base/phrasebook.h"
#include "data/po.h"
#include "story/story.h"

// What the game's own words are in before they are translated. It lies in config/lang/.
#define INTERFACE_TEMPLATE "farhaul.pot"

// Of each PO file in `folder`/lang.
Texts translation_codes(Arena *arena, const char *folder);
// The one that best serves a reader of `code`, or NULL.
const char *translation_path(Arena *arena, const char *folder, const char *code);

typedef enum { TRANSLATION_OF_INTERFACE, TRANSLATION_OF_STORY } TranslationKind;

// Adds what is done in one file, under what the book has already. A mistake is reported, and only
// its own entry is left out. A story's entry is also found by its original alone.
void translation_read(Phrasebook *book, const char *path, TranslationKind kind,
                      Diagnostics *diagnostics);
// The interface in the pseudo-language.
void translation_read_as_pseudo(Phrasebook *book, const char *path, Diagnostics *diagnostics);
// Of a story with its modules and add-ons, of which the strongest wins line by line. It borrows
// from the story, and from `interface` for the words that the game supplies.
Phrasebook translation_of_story(const Story *story, const char *code, const Phrasebook *interface,
                                Diagnostics *diagnostics);
// Those of a story's folders that a passage was written in.
const char *translation_folder_of(const Story *story, const Passage *passage);
