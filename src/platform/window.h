// The window and its renderer. The game draws a frame of some size in pixels, which is either the
// window's own or a fixed one that is letterboxed into it.
//
// Sizes here are in pixels. SDL sizes windows and desktops, and places the pointer, in points, each
// of which is several pixels on a dense display.
#pragma once

#include <SDL.h>

#include "base/geometry.h"
#include "platform/page.h"

typedef enum { RENDERER_AUTO, RENDERER_GPU, RENDERER_SOFTWARE } RendererChoice;

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer; // NULL where a page shows frames that are drawn in memory
    const Page *page;       // that it fills, or NULL
    bool headless, vsync;
    bool uploads_frames; // they are drawn in memory, and the renderer only shows them
    Vec2 fixed_size;     // zero to match the window
} Window;

// NULL when it worked, or the cause.
const char *window_open(Window *window, bool headless, RendererChoice choice, Vec2 fixed_size);
void window_close(Window *window);
// As far as the desktop has room.
void window_resize(Window *window, Vec2 size);
// Fixes the frame's size and fits the window to it or, for zero, lets the frame follow the window.
void window_fix_size(Window *window, Vec2 size);

// At the desktop's own resolution.
void window_set_fullscreen(Window *window, bool fullscreen);
Vec2 window_pixel_size(const Window *window);
Vec2 window_frame_size(const Window *window);
// Where the frame goes, in the window's pixels.
Rect window_viewport(const Window *window);
// Between the pointer's coordinates and the frame's pixels.
Vec2 window_to_frame(const Window *window, Vec2 pointer);
Vec2 window_from_frame(const Window *window, Vec2 pixel);

Vec2 window_desktop_size(const Window *window);
// How long a frame should last.
double window_frame_seconds(const Window *window);
