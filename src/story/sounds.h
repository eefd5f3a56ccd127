// The game's sounds and themes by name, and the files that an author puts in their place.
#pragma once

#include "data/fields.h"

typedef enum {
    SOUND_NONE,
    SOUND_TICK,
    SOUND_PRESS,
    SOUND_BACK,
    SOUND_REFUSAL,
    SOUND_SAVED,
    SOUND_MESSAGE,
    SOUND_OBJECTIVE,
    SOUND_EARN,
    SOUND_SPEND,
    SOUND_TALK,
    SOUND_STEP,
    SOUND_DOOR,
    SOUND_DOCK,
    SOUND_LAUNCH,
    SOUND_JUMP,
    SOUND_ARRIVAL,
    SOUND_ENGINE,
    SOUND_AFTERBURNER,
    SOUND_TARGET,
    SOUND_ALARM,
    SOUND_CANNON,
    SOUND_SPREAD,
    SOUND_BEAM,
    SOUND_TURRET,
    SOUND_MISSILE,
    SOUND_SHIELD_HIT,
    SOUND_HULL_HIT,
    SOUND_CRIPPLED,
    SOUND_EXPLOSION,
    SOUND_ROCK_HIT,
    SOUND_ROCK_BROKEN,
    SOUND_SCOOP,
    SOUND_WINDUP,
    SOUND_SYSTEM,
    SOUND_PULSE,
    SOUND_FUSE,
    SOUND_INCIDENT,
    SOUND_BEACON,
    SOUND_COUNT
} Sound;

typedef enum { THEME_NONE, THEME_MENU, THEME_SPACE, THEME_PORT, THEME_DANGER, THEME_COUNT } Theme;

// Each is the path of a file, or NULL for the game's own.
typedef struct {
    const char *sounds[SOUND_COUNT];
    const char *music[THEME_COUNT];
} Soundtrack;

// One of the game's sounds or, if it is given, a file.
typedef struct {
    Sound sound;
    const char *file;
} SoundChoice;

// Both are of a Soundtrack.
extern const Record sounds_record, music_record;

// As a story writes it.
const char *sound_name(Sound sound);
const char *theme_name(Theme theme);
// Reads one SoundChoice.
bool parse_sound_choice(Reader *reader, const Json *json, void *choice);
