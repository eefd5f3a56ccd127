// The author's tools in the game.
#pragma once

#include "app/app.h"

// What the workshop keeps from one visit to the next, and across a reload of the story.
typedef struct {
    bool shows_outlines;
    int page;
    TextField line;
    Listing listing;
} WorkshopMemory;

static inline WorkshopMemory *workshop_memory(App *app) {
    return SCREEN_MEMORY(&app->memory, WorkshopMemory);
}

// What they draw over the world, and their key. It follows the widgets of a screen that simulates.
void workshop_overlay(App *app);
// The errors of a broken edit, over any screen.
void workshop_error_banner(App *app);
