// What each platform does in its own way, beyond SDL. platform/posix/ has it for Linux and its
// like.
#pragma once

#include "base/text.h"

// Where a player's files go, or NULL when they have no home.
const char *system_data_folder(Arena *arena);
// Whether there is a graphics processor, and not only a driver that emulates one.
bool system_has_gpu(void);
// Whether someone is watching stderr.
bool system_has_terminal(void);
