// What the settings menu shares with its tab of languages and the picker of aspect ratios.
#pragma once

#include "app/app.h"

typedef struct {
    const char *aspect; // whose resolutions are listed; NULL until the menu is opened
} SettingsMemory;

static inline SettingsMemory *settings_menu_memory(App *app) {
    return SCREEN_MEMORY(&app->memory, SettingsMemory);
}

// Codes, sorted. Zero it to start.
typedef struct {
    Texts of_interface, all;
} LanguageList;

void language_tab(App *app, LanguageList *list, Rect *column);
