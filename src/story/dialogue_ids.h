// Gives an id to each reply and line that has none. docs/stories.md lists the defaults, which
// scripts and translations rely on: changing one breaks them.
#pragma once

#include "story/dialogue.h"

// Each takes the siblings of one list, and reports an id that is given twice.
void dialogue_ids_for_replies(Reader *reader, Option *replies, int count);
void dialogue_ids_for_lines(Reader *reader, Line *lines, int count);
void dialogue_ids_for_speeches(Reader *reader, Speech *speeches, int count);
