#include "draw/bands.h"

enum { BAND_PIXELS = 90000, MOST_HELD = 16384 };

// NULL when it is all outside the clip.
static Held *hold(Bands *bands, HeldKind kind, double top, double bottom) {
    SDL_Rect clip = bands->raster.clip;
    const int first = (int)clamp(top, clip.y, clip.y + clip.h),
              end = (int)ceil(clamp(bottom, clip.y, clip.y + clip.h));
    if (first >= end) return NULL;
    if (bands->held.count == MOST_HELD) bands_flush(bands);
    Held *call = LIST_PUSH(&bands->arena, bands->held);
    call->kind = kind;
    call->clip = (SDL_Rect){clip.x, first, clip.w, end - first};
    return call;
}

void bands_fill(Bands *bands, SDL_Rect rect, Color color) {
    Held *call = hold(bands, HELD_FILL, rect.y, rect.y + rect.h);
    if (!call) return;
    call->fill.rect = rect;
    call->fill.color = color;
}

void bands_copy(Bands *bands, cairo_surface_t *image, SDL_Rect part, Placing placing) {
    const Rect box = raster_covered(part, &placing);
    Held *call = hold(bands, HELD_COPY, placing.at.y + box.y, placing.at.y + box.y + box.h);
    if (!call) return;
    call->copy.image = cairo_surface_reference(image);
    call->copy.part = part;
    call->copy.placing = placing;
}

void bands_streak(Bands *bands, Streak streak) {
    Held *call = hold(bands, HELD_STREAK, fmin(streak.tail.y, streak.head.y) - streak.radius,
                      fmax(streak.tail.y, streak.head.y) + streak.radius);
    if (call) call->streak = streak;
}

static void draw_band(const Bands *bands, int top, int bottom) {
    EACH (const Held, call, bands->held) {
        const SDL_Rect *clip = &call->clip;
        const int first = SDL_max(top, clip->y), end = SDL_min(bottom, clip->y + clip->h);
        if (first >= end) continue;
        const Raster band = {bands->raster.surface, {clip->x, first, clip->w, end - first}};
        switch (call->kind) {
        case HELD_FILL: raster_fill(&band, call->fill.rect, call->fill.color); break;
        case HELD_COPY:
            raster_copy(&band, call->copy.image, call->copy.part, call->copy.placing);
            break;
        case HELD_STREAK: raster_streak(&band, call->streak); break;
        }
    }
}

static void forget(Bands *bands) {
    EACH (const Held, call, bands->held)
        if (call->kind == HELD_COPY) cairo_surface_destroy(call->copy.image);
    bands->held.count = 0;
}

void bands_flush(Bands *bands) {
    if (!bands->held.count) return;
    const int rows =
        1 + BAND_PIXELS / SDL_max(1, cairo_image_surface_get_width(bands->raster.surface));
    for (int top = 0; top < cairo_image_surface_get_height(bands->raster.surface); top += rows)
        draw_band(bands, top, top + rows);
    cairo_surface_mark_dirty(bands->raster.surface);
    forget(bands);
}

void bands_free(Bands *bands) {
    forget(bands);
    arena_free(&bands->arena);
    *bands = (Bands){0};
}
