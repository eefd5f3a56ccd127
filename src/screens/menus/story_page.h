// All that is told of a story or an add-on before it is played.
#pragma once

#include "app/app.h"

// Who made it, its version and its file, on one line.
const char *story_byline(Ui *ui, const StoryCard *card);
// What scripts know it by, which differs from that of any namesake among `cards`.
const char *story_widget_id(Ui *ui, const char *kind, StoryCards cards, const StoryCard *card);
// Returns what is left of the area that it scrolls in, for the caller to add to and end.
Rect story_page_begin(App *app, Rect box, Scroll *scroll, const StoryCard *listed);
// The name of the language that it would be played in. NULL when all is in English.
const char *story_language(App *app, const StoryCard *card);
