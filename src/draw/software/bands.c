#include "draw/software/bands.h"

enum { BAND_PIXELS = 130000, MOST_HELD = 16384 };

// NULL when it is all outside the clip.
static Held *hold(Bands *bands, HeldKind kind, Range rows) {
    const SDL_Rect clip = bands->raster.clip;
    const int first = (int)clamp(rows.low, clip.y, clip.y + clip.h),
              end = (int)ceil(clamp(rows.high, clip.y, clip.y + clip.h));
    if (first >= end) return NULL;
    if (bands->held.count == MOST_HELD) bands_flush(bands);
    Held *call = LIST_PUSH(&bands->arena, bands->held);
    call->kind = kind;
    call->clip = clip;
    *LIST_PUSH(&bands->arena, bands->rows) = (HeldRows){first, end};
    return call;
}

void bands_fill(Bands *bands, SDL_Rect rect, Color color) {
    Held *call = hold(bands, HELD_FILL, (Range){rect.y, rect.y + rect.h});
    if (!call) return;
    call->fill.rect = rect;
    call->fill.color = color;
}

void bands_copy(Bands *bands, cairo_surface_t *image, Extent extent, Placing placing) {
    const SDL_Rect box = extent_placed(extent, &placing).box;
    Held *call = hold(bands, HELD_COPY, (Range){box.y, box.y + box.h});
    if (!call) return;
    call->copy.image = cairo_surface_reference(image);
    call->copy.extent = extent;
    call->copy.placing = placing;
}

void bands_streak(Bands *bands, Streak streak) {
    Held *call = hold(bands, HELD_STREAK, streak_rows(&streak));
    if (call) call->streak = streak;
}

static int band_rows(const Bands *bands) {
    return 1 + BAND_PIXELS / SDL_max(1, cairo_image_surface_get_width(bands->raster.surface));
}

static void draw_band(const Bands *bands, int number) {
    const int top = number * band_rows(bands), bottom = top + band_rows(bands);
    for (int i = 0; i < bands->held.count; i++) {
        const HeldRows rows = bands->rows.items[i];
        const int first = SDL_max(top, rows.top), end = SDL_min(bottom, rows.bottom);
        if (first >= end) continue;
        const Held *call = &bands->held.items[i];
        const Raster band = {bands->raster.surface,
                             {call->clip.x, first, call->clip.w, end - first}};
        switch (call->kind) {
        case HELD_FILL: raster_fill(&band, call->fill.rect, call->fill.color); break;
        case HELD_COPY:
            raster_copy(&band, call->copy.image, call->copy.extent, call->copy.placing);
            break;
        case HELD_STREAK: raster_streak(&band, call->streak); break;
        }
    }
}

static void forget(Bands *bands) {
    EACH (const Held, call, bands->held)
        if (call->kind == HELD_COPY) cairo_surface_destroy(call->copy.image);
    bands->held.count = bands->rows.count = 0;
}

void bands_flush(Bands *bands) {
    if (!bands->held.count) return;
    if (!bands->pool) bands->pool = thread_pool_hire(SDL_GetCPUCount() - 1);
    const int height = cairo_image_surface_get_height(bands->raster.surface);
    thread_pool_do(bands->pool, (ThreadJob){draw_band, bands, 1 + (height - 1) / band_rows(bands)});
    cairo_surface_mark_dirty(bands->raster.surface);
    forget(bands);
}

void bands_free(Bands *bands) {
    forget(bands);
    thread_pool_dismiss(bands->pool);
    arena_free(&bands->arena);
    *bands = (Bands){0};
}
