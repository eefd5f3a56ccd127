// What each platform does in its own way, beyond SDL.
#pragma once

#include <stdio.h>

#include "base/text.h"
#include "platform/page.h"

// Before anything is printed.
void system_begin(void);
// Where a player's files go, or NULL when they have no home.
const char *system_data_folder(Arena *arena);
// Whether there is a graphics processor, and not only a driver that emulates one.
bool system_has_gpu(void);
// Whether someone is watching stderr.
bool system_has_terminal(void);
// Tells a player who would not see stderr why the game has stopped.
void system_alert(const char *message);
// It is gone once it is closed. NULL when none can be made.
FILE *system_nameless_file(void);
// NULL but in a browser.
const Page *system_page(void);

typedef struct {
    const char *path;
    long index; // of the font in a file of several
} FontFile;

typedef LIST(FontFile) FontFiles;

// The installed fonts that may have a character, the best for a reader of that language first.
FontFiles system_fonts_for(Arena *arena, uint32_t character, const char *language);
void system_fonts_release(void);
