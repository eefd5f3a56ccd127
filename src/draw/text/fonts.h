// The game's type styles, and the faces that draw them: its own, and for a character that those
// lack, the story's, the spare ones that come with the game, or the system's.
#pragma once

#include <SDL_ttf.h>

#include "base/files.h"
#include "base/hash_set.h"

typedef enum {
    FONT_BODY,
    FONT_STRONG,
    FONT_SMALL,
    FONT_SMALL_STRONG,
    FONT_CAPITALS,
    FONT_HEADING,
    FONT_TITLE,
    FONT_LOGO,
    FONT_COUNT
} Font;

// A line that is too long for its place is set smaller, by up to so many steps.
enum { SHRINK_STEPS = 4, MEASURES_KEPT = 8192 };

typedef struct {
    Font font;
    int shrink;
} TypeStyle;

// One font of one file.
typedef struct {
    const char *path;
    long index;
    FileBytes bytes; // of a story's, which may be in a zip
    bool is_own, is_broken;
    TTF_Font *sized[FONT_COUNT][SHRINK_STEPS + 1]; // each is opened when it is first wanted
} Face;

enum { OWN_FACES = 3 };

typedef struct {
    const char *folder;
    double scale; // pixels to a unit
    Face own[OWN_FACES];
    // Shaping text is dear, and every frame measures the same words.
    HashSet measures;

    Arena arena; // of the rest
    Texts story_paths;
    LIST(Face *) others; // the story's first
    HashSet chosen;      // by character, what was found for it
} Fonts;

// It borrows the folder. NULL when it worked, or the cause.
const char *fonts_open(Fonts *fonts, const char *folder);
void fonts_close(Fonts *fonts);
void fonts_set_scale(Fonts *fonts, double scale);
// Takes a story's fonts in place of any before, and forgets which face draws what.
void fonts_use(Fonts *fonts, Texts paths);

// The face that has a character. The style's own stands in when none has, and it is NULL while a
// page is fetching the one that will.
Face *fonts_face_for(Fonts *fonts, Font font, uint32_t character);

typedef enum {
    FONT_CARRIED, // by the game or the story, and so on every machine
    FONT_OF_SYSTEM,
    FONT_NOWHERE
} FontSource;

FontSource fonts_source_of(Fonts *fonts, uint32_t character);
// NULL if the file cannot be read.
TTF_Font *fonts_sized(Fonts *fonts, Face *face, TypeStyle style);
// The same, of the style's own face.
TTF_Font *fonts_usual(Fonts *fonts, TypeStyle style);

// In units.
double font_line_height(Font font);
// Keeps a measure in `measures`, until the scale changes or there are too many, and returns it.
int fonts_remember(Fonts *fonts, uint64_t key, int measure);
