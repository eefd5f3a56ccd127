// What a web page does for the game, where a desktop has a window and a disk.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// A browser takes a while to store the files that the game has written, and may not.
typedef enum { STORAGE_DONE, STORAGE_BUSY, STORAGE_FULL, STORAGE_REFUSED } StorageState;

typedef struct {
    // Pixels are 0x00RRGGBB, with no gap between rows.
    void (*show_frame)(const void *pixels, int width, int height);
    void (*set_fullscreen)(bool is_fullscreen);
    bool (*is_fullscreen)(void); // the player can also leave it by the browser's own means
    void (*place_text_field)(const SDL_Rect *points); // or NULL for none
    StorageState (*storage)(void);
    // As a file of that name.
    void (*download)(const char *path, const char *name);
    // Those that are picked arrive as if they had been dropped on the window.
    void (*ask_for_files)(void);
    // Translations and large fonts are empty files until they are asked for. It gives false while
    // that one is still on its way.
    bool (*fetch)(const char *path);
    bool (*has_fetched)(void); // any, since this was last asked
} Page;
