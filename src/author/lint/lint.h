// The warnings that need the whole story: what can never happen, and what would trip a player up.
#pragma once

#include "author/model/model.h"

void lint_story(const Story *story, Diagnostics *diagnostics);
// Of each of its folders. With no `fonts_folder`, no character is looked for.
void lint_translations(const Story *story, const char *fonts_folder, Diagnostics *diagnostics);
// Those of the game's own words, in `folder`/lang.
void lint_interface_translations(const char *folder, const char *fonts_folder,
                                 Diagnostics *diagnostics);

// The parts of lint_story.
void lint_flags(const Model *model, Diagnostics *diagnostics);
void lint_conversations(const Model *model, Diagnostics *diagnostics);
void lint_places(const Story *story, Diagnostics *diagnostics);
void lint_company(const Story *story, Diagnostics *diagnostics);
void lint_layout(const Story *story, const Interior *interior, Diagnostics *diagnostics);
void lint_never_shown(const Model *model, Diagnostics *diagnostics);
void lint_fights(const Model *model, Diagnostics *diagnostics);
void lint_cast(const Model *model, Diagnostics *diagnostics);
void lint_idle_keys(const Model *model, Diagnostics *diagnostics);
void lint_placeholders(const Model *model, Diagnostics *diagnostics);
void lint_beats(const Model *model, Diagnostics *diagnostics);

// One for each conversation that an author wrote, though a pilot may fly many ships.
Talkers talkers_with_own_trees(Arena *arena, const Model *model);
// Whether any rule raises it. It may be -1.
bool is_ever_raised(const Model *model, int var);
