#include "draw/canvas.h"

#include <png.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static const Vec2 LEAST_SIZE = {1120, 720};
static const double THINNEST_STREAK = 1.3; // pixels; a finer one would shimmer as it moved
// The cache keeps this many frames' worth of pixels, and never less than the floor.
static const double CACHED_FRAMES = 3, CACHE_FLOOR_BYTES = 16 << 20;

const char *canvas_open(Canvas *canvas, const Window *window, Stopwatch *stopwatch,
                        const char *fonts_folder) {
#ifdef __GLIBC__
    // Left to itself it moves large pictures into the heap, where freeing them gives nothing back.
    mallopt(M_MMAP_THRESHOLD, 1000000);
#endif
    canvas->window = window;
    canvas->frame_scale = 1;
    canvas->stopwatch = stopwatch;
    device_open(&canvas->device, window);
    return fonts_open(&canvas->fonts, fonts_folder);
}

void canvas_forget(Canvas *canvas) {
    sprites_drop_idle(&canvas->sprites, 0);
    bitmap_free(&canvas->still);
    bitmap_free(&canvas->target);
    device_close(&canvas->device);
    canvas->still_is_fresh = false;
}

void canvas_forget_story(Canvas *canvas) {
    sprites_drop_all_but_lasting(&canvas->sprites);
    canvas->still_is_fresh = false;
}

void canvas_use_fonts(Canvas *canvas, Texts paths) {
    uint64_t stamp = 0;
    EACH (const Text, path, paths) stamp = hash_number(hash_text(stamp, *path), path_stamp(*path));
    if (stamp == canvas->fonts_stamp) return;
    fonts_use(&canvas->fonts, paths);
    canvas->fonts_stamp = stamp;
    canvas->has_new_fonts = true;
}

void canvas_choose_fonts_again(Canvas *canvas) {
    fonts_use(&canvas->fonts, canvas->fonts.story_paths);
    canvas->has_new_fonts = true;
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

double canvas_magnification(const Canvas *canvas) {
    return canvas->magnify > 0 ? canvas->magnify : 1;
}

// What the frame is painted on, in pixels.
static Vec2 painted_size(const Canvas *canvas) {
    return vec_scale(canvas->size, canvas->scale);
}

// Painted pixels to each of the frame's: two when supersampling, but no more than the device has
// room for in one bitmap. A picture that fills the frame is baked a little larger than it.
static double density_for(const Canvas *canvas, Vec2 frame, AntiAliasing aa_mode) {
    const double side = fmax(frame.x, frame.y), overhang = 4;
    const double room = (canvas->device.largest_side - overhang) / side;
    const bool doubles = aa_mode == AA_SUPERSAMPLE && 2 * side <= LARGEST_FRAME;
    return fmin(doubles ? 2 : 1, room);
}

bool canvas_claim(Canvas *canvas, Rect box) {
    EACH (const Rect, other, canvas->claimed)
        if (rect_overlaps(*other, box)) return false;
    *LIST_PUSH(&canvas->arena, canvas->claimed) = box;
    return true;
}

void canvas_begin(Canvas *canvas, AntiAliasing aa_mode, bool painting) {
    const Vec2 frame = window_frame_size(canvas->window);
    const double frame_scale =
        fmin(frame.x / LEAST_SIZE.x, frame.y / LEAST_SIZE.y) * canvas_magnification(canvas);
    const Vec2 size = vec_scale(frame, 1 / frame_scale);
    const double density = density_for(canvas, frame, aa_mode);
    const double scale = density * frame_scale;
    if (canvas->has_new_fonts || scale != canvas->scale || aa_mode != canvas->aa_mode ||
        vec_distance(size, canvas->size) > 0) {
        canvas_forget(canvas);
        fonts_set_scale(&canvas->fonts, scale);
        canvas->has_new_fonts = false;
    }
    arena_reset(&canvas->arena);
    canvas->shown = (Texts){0};
    memset(&canvas->drawn_texts, 0, sizeof canvas->drawn_texts);
    memset(&canvas->claimed, 0, sizeof canvas->claimed);
    canvas->size = size;
    canvas->frame_scale = frame_scale;
    canvas->scale = scale;
    canvas->aa_mode = aa_mode;
    canvas->painting = painting;
    canvas->clip = canvas_area(canvas);
    if (!painting) return;

    canvas->veiled = canvas->is_unfinished = false;
    canvas->must_finish = canvas->window->headless;
    canvas->baked_seconds = 0;
    const Rect viewport = window_viewport(canvas->window);
    const bool direct = density == 1 && viewport.x == 0 && viewport.y == 0 && viewport.w == frame.x;
    if (direct)
        bitmap_free(&canvas->target);
    else if (!canvas->target.width)
        canvas->target = bitmap_blank(&canvas->device, painted_size(canvas));
    device_set_target(&canvas->device, &canvas->target);
}

// Uses up the image.
static cairo_surface_t *shrunk(cairo_surface_t *image, int width) {
    const double scale = (double)width / cairo_image_surface_get_width(image);
    cairo_surface_t *small = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, width, (int)lround(cairo_image_surface_get_height(image) * scale));
    cairo_t *cr = cairo_create(small);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return small;
}

// What has been painted, at no more than `width` pixels across, for the caller to destroy.
static cairo_surface_t *read_shrunk(Canvas *canvas, int width) {
    cairo_surface_t *image = device_read(&canvas->device, painted_size(canvas));
    // By halves, which is as smooth as a wide filter and many times quicker.
    for (int now = cairo_image_surface_get_width(image); now > width;) {
        now = SDL_max(width, now / 2);
        image = shrunk(image, now);
    }
    return image;
}

const char *canvas_screenshot(Canvas *canvas, const char *path) {
    cairo_surface_t *image = read_shrunk(canvas, (int)window_frame_size(canvas->window).x);
    const cairo_status_t status = cairo_surface_write_to_png(image, path);
    cairo_surface_destroy(image);
    return status == CAIRO_STATUS_SUCCESS ? NULL : cairo_status_to_string(status);
}

// cairo's own writer cannot be told to compress lightly, and takes longer than a frame.
static bool write_png_quickly(Arena *scratch, cairo_surface_t *image, const char *path) {
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)width,
                     .height = (png_uint_32)height,
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    const int row_bytes = 3 * width;
    void *rows = arena_alloc(scratch, (size_t)row_bytes * (size_t)height);
    const int failure = SDL_ConvertPixels(
        width, height, SDL_PIXELFORMAT_RGB888, cairo_image_surface_get_data(image),
        cairo_image_surface_get_stride(image), SDL_PIXELFORMAT_RGB24, rows, row_bytes);
    return !failure && png_image_write_to_file(&png, path, false, rows, row_bytes, NULL);
}

bool canvas_thumbnail(Canvas *canvas, const char *path, int width) {
    cairo_surface_t *image = read_shrunk(canvas, width);
    const bool is_written = write_png_quickly(&canvas->arena, image, path);
    cairo_surface_destroy(image);
    return is_written;
}

static void show_target(Canvas *canvas) {
    const RunningSpan lap = stopwatch_start(canvas->stopwatch, canvas->scale > canvas->frame_scale
                                                                   ? "render.supersample"
                                                                   : "render.letterbox");
    const Rect viewport = window_viewport(canvas->window);
    const SDL_Rect box = {(int)viewport.x, (int)viewport.y, (int)viewport.w, (int)viewport.h};
    device_set_target(&canvas->device, &(Bitmap){0});
    if (box.x || box.y)
        device_fill(&canvas->device, (SDL_Rect){0, 0, 2 * box.x + box.w + 1, 2 * box.y + box.h + 1},
                    color_hex(0));
    device_stretch(&canvas->device, &canvas->target, box);
    stopwatch_stop(lap);
}

void canvas_end(Canvas *canvas) {
    if (!canvas->painting) return;
    RunningSpan lap = stopwatch_start(canvas->stopwatch, "render.composite");
    device_finish(&canvas->device);
    stopwatch_stop(lap);
    if (canvas->target.width) show_target(canvas);
    lap = stopwatch_start(canvas->stopwatch, "render.present");
    device_present(&canvas->device);
    stopwatch_stop(lap);
    if (!canvas->still_is_fresh) bitmap_free(&canvas->still);
    const double frame_bytes = 4 * painted_size(canvas).x * painted_size(canvas).y;
    // A menu's own pictures must not push out the scene, which is wanted as soon as it closes.
    const double budget = fmax(CACHE_FLOOR_BYTES, CACHED_FRAMES * frame_bytes) +
                          (canvas->still_is_fresh ? frame_bytes : 0);
    sprites_end_frame(&canvas->sprites, (size_t)budget);
}

bool canvas_still_begin(Canvas *canvas) {
    if (!canvas->painting || canvas->still_is_fresh) return false;
    if (!canvas->still.width) canvas->still = bitmap_blank(&canvas->device, painted_size(canvas));
    device_set_target(&canvas->device, &canvas->still);
    canvas->must_finish = true;
    return true;
}

void canvas_still_end(Canvas *canvas) {
    // What lies dimmed behind a menu is not there to be read.
    canvas->shown.count = canvas->drawn_texts.count = 0;
    if (!canvas->painting) return;
    canvas->still_is_fresh = true;
    device_set_target(&canvas->device, &canvas->target);
    device_copy(&canvas->device, &canvas->still, (Placing){.scale = {1, 1}, .opacity = 1});
}

Rect canvas_area(const Canvas *canvas) {
    return (Rect){0, 0, canvas->size.x, canvas->size.y};
}

void canvas_clip(Canvas *canvas, Rect clip) {
    canvas->clip = clip;
    const SDL_Rect pixels = to_pixels(canvas, clip);
    const bool whole = clip.w >= canvas->size.x && clip.h >= canvas->size.y;
    if (canvas->painting) device_clip(&canvas->device, whole ? NULL : &pixels);
}

void canvas_fill(Canvas *canvas, Rect rect, Color color) {
    if (!canvas->painting || !rect_overlaps(rect, canvas->clip)) return;
    SDL_Rect pixels = to_pixels(canvas, rect_intersect(rect, canvas->clip));
    pixels.w = SDL_max(pixels.w, 1);
    pixels.h = SDL_max(pixels.h, 1);
    device_fill(&canvas->device, pixels, color);
}

void canvas_streak(Canvas *canvas, Streak streak) {
    const Rect ends = rect_union(rect_around(streak.tail, 0, 0), rect_around(streak.head, 0, 0));
    if (!canvas->painting || !(streak.radius > 0) ||
        !rect_overlaps(rect_inset(ends, -streak.radius), canvas->clip))
        return;
    streak.tail = vec_scale(streak.tail, canvas->scale);
    streak.head = vec_scale(streak.head, canvas->scale);
    streak.radius = fmax(THINNEST_STREAK, streak.radius * canvas->scale);
    device_streak(&canvas->device, streak);
}

void canvas_glow(Canvas *canvas, Vec2 at, double radius, Color color) {
    canvas_streak(canvas, (Streak){at, at, radius, color, 0});
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, Color color) {
    canvas_streak(canvas, (Streak){from, to, THINNEST_STREAK / canvas->scale, color, 0});
}
