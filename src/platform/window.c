#include "platform/window.h"

#include "base/files.h"

static const Vec2 USUAL_SIZE = {1280, 720}, HEADLESS_DESKTOP = {1920, 1080};

// SDL calls a software OpenGL accelerated, and loading it costs 100 MiB, so look for a device.
static bool has_gpu(void) {
    Arena scratch = {0};
    bool found = path_exists("/dev/nvidia0");
    const Texts devices = folder_list(&scratch, "/dev/dri");
    EACH (const Text, device, devices) found |= text_after(*device, "renderD") != NULL;
    arena_free(&scratch);
    return found;
}

static Vec2 fitted_to_desktop(const Window *window, Vec2 size) {
    const Vec2 desktop = window_desktop_size(window);
    return window->headless
               ? size
               : vec_scale(size, fmin(1, fmin(desktop.x / size.x, desktop.y / size.y)));
}

const char *window_open(Window *window, bool headless, RendererChoice choice, Vec2 fixed_size) {
    const bool gpu =
        !headless && (choice == RENDERER_GPU || (choice == RENDERER_AUTO && has_gpu()));
    *window = (Window){.headless = headless, .vsync = gpu, .fixed_size = fixed_size};
    if (headless) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Farhaul");
    // Without this the software renderer shows its frames through OpenGL after all.
    if (!gpu) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    // Batching gains it nothing, and would book all drawing to the moment that a frame is shown.
    if (!gpu) SDL_SetHint(SDL_HINT_RENDER_BATCHING, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return SDL_GetError();
    if (text_equal(SDL_GetCurrentVideoDriver(), "offscreen") && !SDL_GetHint(SDL_HINT_VIDEODRIVER))
        return "there is no display; --headless runs without one";

    const Vec2 size = fitted_to_desktop(window, fixed_size.x > 0 ? fixed_size : USUAL_SIZE);
    window->handle =
        SDL_CreateWindow("Farhaul", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, (int)size.x,
                         (int)size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) return SDL_GetError();
    SDL_SetWindowMinimumSize(window->handle, 160, 120);
    window->renderer = SDL_CreateRenderer(window->handle, -1,
                                          gpu ? SDL_RENDERER_PRESENTVSYNC : SDL_RENDERER_SOFTWARE);
    return window->renderer ? NULL : SDL_GetError();
}

void window_close(Window *window) {
    if (window->renderer) SDL_DestroyRenderer(window->renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

void window_fix_size(Window *window, Vec2 size) {
    window->fixed_size = size;
    if (size.x <= 0) return;
    size = fitted_to_desktop(window, size);
    SDL_SetWindowSize(window->handle, (int)size.x, (int)size.y);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (!window->headless)
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

static Vec2 pixel_size(const Window *window) {
    int width = 1, height = 1;
    SDL_GetWindowSizeInPixels(window->handle, &width, &height);
    return vec(width, height);
}

static double pixels_per_point(const Window *window) {
    int width = 1;
    SDL_GetWindowSize(window->handle, &width, NULL);
    return pixel_size(window).x / width;
}

Vec2 window_frame_size(const Window *window) {
    return window->fixed_size.x > 0 ? window->fixed_size : pixel_size(window);
}

Rect window_viewport(const Window *window) {
    const Vec2 pixels = pixel_size(window), frame = window_frame_size(window);
    const double scale = fmin(pixels.x / frame.x, pixels.y / frame.y);
    const double width = round(frame.x * scale), height = round(frame.y * scale);
    return (Rect){floor((pixels.x - width) / 2), floor((pixels.y - height) / 2), width, height};
}

Vec2 window_to_frame(const Window *window, Vec2 pointer) {
    const Rect viewport = window_viewport(window);
    const Vec2 pixel = vec_scale(pointer, pixels_per_point(window));
    return vec_scale(vec_sub(pixel, vec(viewport.x, viewport.y)),
                     window_frame_size(window).x / viewport.w);
}

Vec2 window_from_frame(const Window *window, Vec2 pixel) {
    const Rect viewport = window_viewport(window);
    return vec_scale(
        vec_along(vec(viewport.x, viewport.y), pixel, viewport.w / window_frame_size(window).x),
        1 / pixels_per_point(window));
}

static SDL_DisplayMode desktop_mode(const Window *window) {
    SDL_DisplayMode mode = {.w = (int)HEADLESS_DESKTOP.x, .h = (int)HEADLESS_DESKTOP.y};
    if (!window->headless)
        SDL_GetDesktopDisplayMode(window->handle ? SDL_GetWindowDisplayIndex(window->handle) : 0,
                                  &mode);
    return mode;
}

Vec2 window_desktop_size(const Window *window) {
    const SDL_DisplayMode mode = desktop_mode(window);
    return vec(mode.w, mode.h);
}

double window_frame_seconds(const Window *window) {
    const int hertz = window->vsync ? desktop_mode(window).refresh_rate : 0;
    return 1.0 / (hertz > 0 ? hertz : 60);
}
