#include "platform/window.h"

#include "platform/system.h"

static const Vec2 USUAL_SIZE = {1280, 720}, HEADLESS_DESKTOP = {1920, 1080};

Vec2 window_pixel_size(const Window *window) {
    int width = 1, height = 1;
    SDL_GetWindowSizeInPixels(window->handle, &width, &height);
    return vec(width, height);
}

static double pixels_per_point(const Window *window) {
    int width = 1;
    SDL_GetWindowSize(window->handle, &width, NULL);
    return window_pixel_size(window).x / width;
}

// Its size is in points.
static SDL_DisplayMode desktop_mode(const Window *window) {
    SDL_DisplayMode mode = {.w = (int)HEADLESS_DESKTOP.x, .h = (int)HEADLESS_DESKTOP.y};
    if (!window->headless)
        SDL_GetDesktopDisplayMode(window->handle ? SDL_GetWindowDisplayIndex(window->handle) : 0,
                                  &mode);
    return mode;
}

static SDL_Point fitted_to_desktop(const Window *window, Vec2 points) {
    const SDL_DisplayMode desktop = desktop_mode(window);
    const double room = fmin(desktop.w / points.x, desktop.h / points.y);
    if (!window->headless && room < 1) points = vec_scale(points, room);
    return (SDL_Point){(int)lround(points.x), (int)lround(points.y)};
}

// These show a frame straight from memory. The rest, such as Wayland, need a renderer for it. SDL
// can hide one behind a window surface, but 2.26 makes that too small on a dense display.
static bool driver_has_framebuffer(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return text_equal(driver, "x11") || text_equal(driver, "windows") ||
           text_equal(driver, "dummy") || text_equal(driver, "offscreen");
}

const char *window_open(Window *window, bool headless, RendererChoice choice, Vec2 fixed_size) {
    const bool gpu =
        !headless && (choice == RENDERER_GPU || (choice == RENDERER_AUTO && system_has_gpu()));
    const Page *page = headless ? NULL : system_page();
    *window = (Window){
        .page = page, .headless = headless, .vsync = gpu || page, .fixed_size = fixed_size};
    if (headless) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Farhaul");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); // the list of candidates, which the game does not draw
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    // Batching gains it nothing, and would book all drawing to the moment that a frame is shown.
    if (!gpu) SDL_SetHint(SDL_HINT_RENDER_BATCHING, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1"); // until the window has the focus
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Left to itself sdl2-compat takes points for pixels, and opens a tiny window on a dense
    // display.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return SDL_GetError();
    if (text_equal(SDL_GetCurrentVideoDriver(), "offscreen") && !SDL_GetHint(SDL_HINT_VIDEODRIVER))
        return "there is no display; --headless runs without one";
    window->uploads_frames = !gpu && !driver_has_framebuffer();
    const bool uses_framebuffer = !gpu && !window->uploads_frames;
    // Without this the software renderer shows its frames through OpenGL after all.
    if (uses_framebuffer) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");

    const SDL_Point size = fitted_to_desktop(window, fixed_size.x > 0 ? fixed_size : USUAL_SIZE);
    window->handle =
        SDL_CreateWindow("Farhaul", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) return SDL_GetError();
    SDL_SetWindowMinimumSize(window->handle, 160, 120);
    SDL_StopTextInput(); // SDL begins with it on
    // Only a window can tell how dense its display is.
    if (fixed_size.x > 0 && pixels_per_point(window) != 1) {
        window_resize(window, fixed_size);
        SDL_SetWindowPosition(window->handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
    if (page && !gpu) return NULL;
    const Uint32 kind = uses_framebuffer ? SDL_RENDERER_SOFTWARE : 0;
    window->renderer =
        SDL_CreateRenderer(window->handle, -1, gpu && !page ? SDL_RENDERER_PRESENTVSYNC : kind);
    return window->renderer ? NULL : SDL_GetError();
}

void window_close(Window *window) {
    if (window->renderer) SDL_DestroyRenderer(window->renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

void window_resize(Window *window, Vec2 size) {
    if (window->page) return;
    const SDL_Point points =
        fitted_to_desktop(window, vec_scale(size, 1 / pixels_per_point(window)));
    SDL_SetWindowSize(window->handle, points.x, points.y);
}

void window_fix_size(Window *window, Vec2 size) {
    window->fixed_size = size;
    if (size.x > 0) window_resize(window, size);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (window->page)
        window->page->set_fullscreen(fullscreen);
    else if (!window->headless)
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

Vec2 window_frame_size(const Window *window) {
    return window->fixed_size.x > 0 ? window->fixed_size : window_pixel_size(window);
}

Rect window_viewport(const Window *window) {
    const Vec2 pixels = window_pixel_size(window), frame = window_frame_size(window);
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

Vec2 window_desktop_size(const Window *window) {
    const SDL_DisplayMode mode = desktop_mode(window);
    const double density = pixels_per_point(window);
    return vec(round(mode.w * density), round(mode.h * density));
}

double window_frame_seconds(const Window *window) {
    const int hertz = window->vsync ? desktop_mode(window).refresh_rate : 0;
    return 1.0 / (hertz > 0 ? hertz : 60);
}
