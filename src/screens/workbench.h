// What the author's tools keep from one screen to the next.
#pragma once

#include <stdbool.h>

typedef struct {
    bool shows_outlines;
} Workbench;
