// Reads the headers of an Ogg Vorbis or WAV file, to tell with no sound device whether it will
// play. It allows only what every supported SDL2_mixer plays, both as a sound and as music.
#pragma once

#include "base/files.h"

enum { LONGEST_SOUND_SECONDS = 20 }; // music may be longer

// NULL and the file's length when it will play, or else why not.
const char *sound_format_check(FileBytes file, double *seconds);
