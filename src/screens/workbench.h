// What the author's tools keep from one screen to the next, and across a reload of the story.
#pragma once

#include "base/lookout.h"
#include "ui/widgets.h"

typedef struct {
    Lookout lookout;
    Diagnostics problems; // of the last edit, while it is broken
} Watch;

typedef struct {
    Watch watch;
    bool shows_outlines;
    // The workshop
    int page;
    TextField line;
    Listing listing;
    // The gallery
    int wing;
    Listing exhibits;
} Workbench;
