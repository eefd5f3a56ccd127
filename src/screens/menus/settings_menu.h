// What the settings menu shares with the picker of aspect ratios.
#pragma once

#include "app/app.h"

typedef struct {
    const char *aspect; // whose resolutions are listed; NULL until the menu is opened
} SettingsMemory;

static inline SettingsMemory *settings_menu_memory(App *app) {
    return SCREEN_MEMORY(&app->memory, SettingsMemory);
}
