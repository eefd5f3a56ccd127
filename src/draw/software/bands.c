#include "draw/software/bands.h"

enum { BAND_PIXELS = 130000, MOST_CALLS = 16384 };

// NULL when it is all outside the clip.
static DrawCall *record(BandRenderer *bands, DrawCallKind kind, Range rows) {
    const SDL_Rect clip = bands->raster.clip;
    const int first = (int)clamp(rows.low, clip.y, clip.y + clip.h),
              end = (int)ceil(clamp(rows.high, clip.y, clip.y + clip.h));
    if (first >= end) return NULL;
    if (bands->calls.count == MOST_CALLS) bands_flush(bands);
    DrawCall *call = LIST_PUSH(&bands->arena, bands->calls);
    call->kind = kind;
    call->clip = clip;
    *LIST_PUSH(&bands->arena, bands->rows) = (RowRange){first, end};
    return call;
}

void bands_fill(BandRenderer *bands, SDL_Rect rect, Color color) {
    DrawCall *call = record(bands, DRAW_CALL_FILL, (Range){rect.y, rect.y + rect.h});
    if (!call) return;
    call->fill.rect = rect;
    call->fill.color = color;
}

void bands_copy(BandRenderer *bands, cairo_surface_t *image, VisibleExtent extent,
                Placing placing) {
    const SDL_Rect box = extent_placed(extent, &placing).box;
    DrawCall *call = record(bands, DRAW_CALL_COPY, (Range){box.y, box.y + box.h});
    if (!call) return;
    call->copy.image = cairo_surface_reference(image);
    call->copy.extent = extent;
    call->copy.placing = placing;
}

void bands_streak(BandRenderer *bands, Streak streak) {
    DrawCall *call = record(bands, DRAW_CALL_STREAK, streak_rows(&streak));
    if (call) call->streak = streak;
}

void draw_call_run(const DrawCall *call, const RasterTarget *target) {
    switch (call->kind) {
    case DRAW_CALL_FILL: raster_fill(target, call->fill.rect, call->fill.color); break;
    case DRAW_CALL_COPY:
        raster_copy(target, call->copy.image, call->copy.extent, call->copy.placing);
        break;
    case DRAW_CALL_STREAK: raster_streak(target, call->streak); break;
    }
}

static int band_rows(const BandRenderer *bands) {
    return 1 + BAND_PIXELS / SDL_max(1, cairo_image_surface_get_width(bands->raster.surface));
}

static void draw_band(const void *context, int number) {
    const BandRenderer *bands = context;
    const int top = number * band_rows(bands), bottom = top + band_rows(bands);
    for (int i = 0; i < bands->calls.count; i++) {
        const RowRange rows = bands->rows.items[i];
        const int first = SDL_max(top, rows.top), end = SDL_min(bottom, rows.bottom);
        if (first >= end) continue;
        const DrawCall *call = &bands->calls.items[i];
        const RasterTarget band = {bands->raster.surface,
                                   {call->clip.x, first, call->clip.w, end - first}};
        draw_call_run(call, &band);
    }
}

static void drop_calls(BandRenderer *bands) {
    EACH (const DrawCall, call, bands->calls)
        if (call->kind == DRAW_CALL_COPY) cairo_surface_destroy(call->copy.image);
    bands->calls.count = bands->rows.count = 0;
}

void bands_flush(BandRenderer *bands) {
    if (!bands->calls.count) return;
    if (!bands->pool) bands->pool = thread_pool_new(SDL_GetCPUCount() - 1);
    const int height = cairo_image_surface_get_height(bands->raster.surface);
    const int band_count = 1 + (height - 1) / band_rows(bands);
    thread_pool_run(bands->pool, (ThreadJob){draw_band, bands, band_count});
    cairo_surface_mark_dirty(bands->raster.surface);
    drop_calls(bands);
}

void bands_free(BandRenderer *bands) {
    drop_calls(bands);
    thread_pool_free(bands->pool);
    arena_free(&bands->arena);
    *bands = (BandRenderer){0};
}
