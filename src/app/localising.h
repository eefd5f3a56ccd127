// Which language the game is shown in, and the translations that it has in hand for that.
#pragma once

#include "app/screen_hooks.h"
#include "base/language.h"
#include "save/slots.h"
#include "story/library.h"

// Of a story that is only listed, and not loaded.
typedef struct {
    const char *key; // its folder, or its id
    Phrasebook book;
} ListedStory;

// Zero it to start.
typedef struct {
    Arena arena;
    Language language;
    bool is_stale;      // a setting or a file has changed
    uint64_t own_stamp; // of the player's own translation of the interface
    LIST(ListedStory) listed;
    LIST(Phrasebook) retired; // of the interface, whose words a screen may still hold
} Localising;

// Settles on a language by the command line, the settings or the system, and reads the interface.
void localising_start(App *app);
void localising_stop(App *app);
// Whenever the session has another story, or none.
void localising_follow_story(App *app);
// For --watch: goes stale if the player's own translation has changed.
void localising_check_own_file(App *app);
// Between passes. Takes up a choice or a changed file, and returns whether there was one.
bool localising_refresh(App *app);

// Makes it the setting. "" follows the system.
void localising_choose(App *app, const char *code);
// Of the game's own translations and the player's, sorted.
Texts localising_interface_codes(Arena *arena, const App *app);

// Whether it is written in the current language, or has a translation into it.
bool localising_has(App *app, const StoryCard *card);
// Its name, description and difficulty, where they are translated. They last for the pass.
StoryCard localising_card(App *app, StoryCard card);
// Likewise its story's name and its place, and its own name if the game gave it.
SaveLabel localising_label(App *app, const SaveSlot *slot);
