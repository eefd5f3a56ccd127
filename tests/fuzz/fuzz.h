// What the fuzz targets share. Each input is written to a private folder and read the way that a
// user's file is. A broken promise aborts, which libFuzzer reports like a crash.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "save/list.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// It is removed as the program ends.
const char *fuzz_folder(void);
// Returns the path, of `name` inside that folder.
const char *fuzz_write(Arena *arena, const char *name, const void *bytes, size_t size);
// Plays at random for a few seconds, and then insists that a save of the game loads.
void fuzz_play(World *world, uint64_t seed);
