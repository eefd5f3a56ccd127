// What the application asks of a screen.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct App App;

// Any hook but `widgets` may be NULL.
typedef struct {
    size_t state_size;
    void (*enter)(App *app);
    void (*input)(App *app);   // once a frame, for what is held down
    void (*widgets)(App *app); // once for each input event, and once to paint
    void (*exit)(App *app);
    bool is_still; // nothing on it moves by itself, so it is seldom painted while it is left alone
} ScreenHooks;
