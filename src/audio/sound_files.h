// An author's own sound files. Effects are decoded when first played, and music is streamed.
// The sound device must be open. Zero it to start.
#pragma once

#include <SDL_mixer.h>

#include "audio/synth.h"

typedef struct {
    const char *path;
    Mix_Chunk *chunk; // NULL for a file that will not play
} SoundFile;

typedef struct {
    Arena arena, track_arena;
    LIST(SoundFile) effects;
    size_t bytes;
    const char *track_path;
    Mix_Music *track; // NULL when that file will not play
    double track_level;
} SoundFiles;

// A file that will not play gives no frames, and one warning.
SoundClip sound_files_clip(SoundFiles *recordings, const char *path);
// Fades toward a track or, for NULL, toward none. Returns false if it will not play.
bool sound_files_stream(SoundFiles *recordings, const char *path, double volume, double seconds);
// No clip may be playing.
void sound_files_free(SoundFiles *recordings);
