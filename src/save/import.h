// Takes a save from elsewhere, such as another machine, into the folder.
#pragma once

#include "save/list.h"

// It becomes the newest save there, under a name that no other has, so it replaces nothing and is
// never pushed out. Returns that name, or NULL with errors.
const char *save_import(Arena *arena, SaveFolder *folder, const char *path,
                        Diagnostics *diagnostics);
