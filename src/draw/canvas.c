#include "draw/canvas.h"

static const Vec2 LEAST_SIZE = {1120, 720};

const char *canvas_open(Canvas *canvas, const Window *window, Stopwatch *stopwatch,
                        const char *fonts_folder) {
    canvas->window = window;
    canvas->frame_scale = 1;
    canvas->stopwatch = stopwatch;
    SDL_SetRenderDrawBlendMode(window->renderer, SDL_BLENDMODE_BLEND);
    return fonts_open(&canvas->fonts, fonts_folder);
}

static void drop_texture(SDL_Texture **texture) {
    if (*texture) SDL_DestroyTexture(*texture);
    *texture = NULL;
}

void canvas_forget(Canvas *canvas) {
    sprites_clear(&canvas->sprites);
    drop_texture(&canvas->still);
    drop_texture(&canvas->target);
    canvas->still_is_fresh = false;
}

void canvas_close(Canvas *canvas) {
    canvas_forget(canvas);
    fonts_close(&canvas->fonts);
    arena_free(&canvas->arena);
}

static SDL_Rect to_pixels(const Canvas *canvas, Rect rect) {
    const double scale = canvas->scale, left = round(rect.x * scale), top = round(rect.y * scale);
    return (SDL_Rect){(int)left, (int)top, (int)(round((rect.x + rect.w) * scale) - left),
                      (int)(round((rect.y + rect.h) * scale) - top)};
}

static SDL_Texture *new_target(const Canvas *canvas, Vec2 size) {
    SDL_Texture *texture =
        SDL_CreateTexture(canvas->window->renderer, SDL_PIXELFORMAT_RGB888,
                          SDL_TEXTUREACCESS_TARGET, (int)lround(size.x), (int)lround(size.y));
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return texture;
}

void canvas_begin(Canvas *canvas, AntiAliasing aa_mode, bool painting) {
    const Vec2 frame = window_frame_size(canvas->window);
    const double frame_scale = fmin(frame.x / LEAST_SIZE.x, frame.y / LEAST_SIZE.y);
    const Vec2 size = vec_scale(frame, 1 / frame_scale);
    const bool doubled = aa_mode == AA_SUPERSAMPLE && 2 * fmax(frame.x, frame.y) <= LARGEST_FRAME;
    const double scale = doubled ? 2 * frame_scale : frame_scale;
    if (scale != canvas->scale || aa_mode != canvas->aa_mode ||
        vec_distance(size, canvas->size) > 0) {
        canvas_forget(canvas);
        fonts_set_scale(&canvas->fonts, scale);
    }
    arena_reset(&canvas->arena);
    canvas->shown = (Texts){0};
    canvas->size = size;
    canvas->frame_scale = frame_scale;
    canvas->scale = scale;
    canvas->aa_mode = aa_mode;
    canvas->painting = painting;
    canvas->clip = canvas_area(canvas);
    if (!painting) return;

    const Rect viewport = window_viewport(canvas->window);
    const bool direct = !doubled && viewport.x == 0 && viewport.y == 0 && viewport.w == frame.x;
    if (direct)
        drop_texture(&canvas->target);
    else if (!canvas->target)
        canvas->target = new_target(canvas, vec_scale(size, scale));
    SDL_SetRenderTarget(canvas->window->renderer, canvas->target);
}

const char *canvas_screenshot(Canvas *canvas, const char *path) {
    SDL_Renderer *renderer = canvas->window->renderer;
    const Vec2 frame = window_frame_size(canvas->window);
    SDL_Texture *shrunk = canvas->scale > canvas->frame_scale ? new_target(canvas, frame) : NULL;
    if (shrunk) {
        SDL_SetRenderTarget(renderer, shrunk);
        SDL_RenderCopy(renderer, canvas->target, NULL, NULL);
    }
    const SDL_Rect all = {0, 0, (int)frame.x, (int)frame.y};
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, all.w, all.h);
    SDL_RenderReadPixels(renderer, &all, SDL_PIXELFORMAT_RGB888,
                         cairo_image_surface_get_data(image),
                         cairo_image_surface_get_stride(image));
    cairo_surface_mark_dirty(image);
    const cairo_status_t status = cairo_surface_write_to_png(image, path);
    cairo_surface_destroy(image);
    SDL_SetRenderTarget(renderer, canvas->target);
    drop_texture(&shrunk);
    return status == CAIRO_STATUS_SUCCESS ? NULL : cairo_status_to_string(status);
}

void canvas_end(Canvas *canvas) {
    if (!canvas->painting) return;
    SDL_Renderer *renderer = canvas->window->renderer;
    if (canvas->target) {
        const Lap lap = stopwatch_start(canvas->stopwatch, canvas->scale > canvas->frame_scale
                                                               ? "render.supersample"
                                                               : "render.letterbox");
        const Rect viewport = window_viewport(canvas->window);
        SDL_SetRenderTarget(renderer, NULL);
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
        SDL_RenderCopy(
            renderer, canvas->target, NULL,
            &(SDL_Rect){(int)viewport.x, (int)viewport.y, (int)viewport.w, (int)viewport.h});
        SDL_RenderFlush(renderer);
        stopwatch_stop(lap);
    }
    const Lap lap = stopwatch_start(canvas->stopwatch, "render.present");
    SDL_RenderPresent(renderer);
    stopwatch_stop(lap);
    sprites_end_frame(&canvas->sprites);
}

bool canvas_still_begin(Canvas *canvas) {
    if (!canvas->painting || canvas->still_is_fresh) return false;
    if (!canvas->still) canvas->still = new_target(canvas, vec_scale(canvas->size, canvas->scale));
    SDL_SetRenderTarget(canvas->window->renderer, canvas->still);
    return true;
}

void canvas_still_end(Canvas *canvas) {
    canvas->shown.count = 0; // what lies dimmed behind a menu is not there to be read
    if (!canvas->painting) return;
    canvas->still_is_fresh = true;
    SDL_SetRenderTarget(canvas->window->renderer, canvas->target);
    SDL_RenderCopy(canvas->window->renderer, canvas->still, NULL, NULL);
}

Rect canvas_area(const Canvas *canvas) {
    return (Rect){0, 0, canvas->size.x, canvas->size.y};
}

void canvas_clip(Canvas *canvas, Rect clip) {
    canvas->clip = clip;
    const SDL_Rect pixels = to_pixels(canvas, clip);
    const bool whole = clip.w >= canvas->size.x && clip.h >= canvas->size.y;
    if (canvas->painting) SDL_RenderSetClipRect(canvas->window->renderer, whole ? NULL : &pixels);
}

void canvas_fill(Canvas *canvas, Rect rect, Color color) {
    if (!canvas->painting || !rect_overlaps(rect, canvas->clip)) return;
    SDL_Rect pixels = to_pixels(canvas, rect_intersect(rect, canvas->clip));
    pixels.w = SDL_max(pixels.w, 1);
    pixels.h = SDL_max(pixels.h, 1);
    SDL_SetRenderDrawColor(canvas->window->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(canvas->window->renderer, &pixels);
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, Color color) {
    if (!canvas->painting) return;
    const Vec2 a = vec_scale(from, canvas->scale), b = vec_scale(to, canvas->scale);
    SDL_SetRenderDrawColor(canvas->window->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderDrawLine(canvas->window->renderer, (int)a.x, (int)a.y, (int)b.x, (int)b.y);
}

void canvas_copy(Canvas *canvas, const Sprite *sprite, Vec2 pixel) {
    if (!sprite->texture) return;
    SDL_SetTextureBlendMode(sprite->texture, SDL_BLENDMODE_BLEND);
    SDL_RenderCopy(
        canvas->window->renderer, sprite->texture, NULL,
        &(SDL_Rect){(int)lround(pixel.x), (int)lround(pixel.y), sprite->width, sprite->height});
}
