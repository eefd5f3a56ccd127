#include "draw/software/raster.h"

#include "draw/software/rows.h"

enum { ROWS_AHEAD = 12, BLEND_AHEAD = 4 };
// Above this many pixels, cairo's vector code stretches a picture faster, for all its setting up.
enum { LARGE_COPY = 300 * 300 };
static const double SMALLEST_SCALE = 0.01; // below it, a sampler's steps would overflow

// The pixels between two parallel lines: `at_top` in row 0, and moved by `lean` in each row after.
typedef struct {
    Range at_top;
    double lean;
} Strip;

// Where start + x * slope.x + y * slope.y is within `limits`.
static Strip strip_where(double start, Vec2 slope, Range limits) {
    const double run = fabs(slope.x) < 1e-9 ? 1e9 : 1 / slope.x;
    const double a = (limits.low - start) * run, b = (limits.high - start) * run;
    return (Strip){a < b ? (Range){a, b} : (Range){b, a}, -slope.y * run};
}

static Range overlap(Range a, Range b) {
    return (Range){a.low > b.low ? a.low : b.low, a.high < b.high ? a.high : b.high};
}

static Range strip_row(Strip strip, int y) {
    return (Range){strip.at_top.low + y * strip.lean, strip.at_top.high + y * strip.lean};
}

static Range columns_of(SDL_Rect box) {
    return (Range){box.x, box.x + box.w - 1};
}

// The pixels of a row whose middles are within an extent.
static Range extent_row(const VisibleExtent *extent, int y) {
    const double rise = y + 0.5 - extent->center.y, middle = extent->center.x - 0.5;
    const double square = extent->radius * extent->radius - rise * rise,
                 half = square > 0 ? sqrt(square) : -1;
    return overlap(columns_of(extent->box), (Range){middle - half, middle + half});
}

// The whole numbers within a range.
typedef struct {
    int left, count;
} Span;

// The range is empty, or else not negative.
static Span span_within(Range range) {
    if (range.low > range.high) return (Span){0};
    const int left = (int)range.low + ((int)range.low < range.low);
    return (Span){left, (int)range.high - left + 1};
}

void raster_fill(const RasterTarget *raster, SDL_Rect rect, Color color) {
    const PixelBuffer out = pixels_in(raster->surface);
    if (!SDL_IntersectRect(&rect, &raster->clip, &rect)) return;
    const uint32_t share = color.a + 1U;
    const uint32_t paint = (uint32_t)color.a << 24 | (color.r * share >> 8) << 16 |
                           (color.g * share >> 8) << 8 | color.b * share >> 8;
    for (int y = rect.y; y < rect.y + rect.h; y++)
        row_fill(out.first + y * out.stride + rect.x, rect.w, paint);
}

static void copy_straight(const RasterTarget *raster, cairo_surface_t *image, VisibleExtent extent,
                          const Placing *placing) {
    const PixelBuffer out = pixels_in(raster->surface), in = pixels_in(image);
    const Vec2 corner = vec_sub(placing->at, placing->pivot);
    const int right = (int)corner.x, down = (int)corner.y;
    const bool is_solid = cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24;
    extent.box.x += right;
    extent.box.y += down;
    extent.center = vec_add(extent.center, corner);
    if (!SDL_IntersectRect(&extent.box, &raster->clip, &extent.box)) return;
    const int bottom = extent.box.y + extent.box.h;
    for (int y = extent.box.y; y < bottom; y++) {
        const Span span = span_within(extent_row(&extent, y));
        if (!span.count) continue;
        uint32_t *to = out.first + y * out.stride + span.left;
        const uint32_t *from = in.first + (y - down) * in.stride + (span.left - right);
        const ptrdiff_t below = y + BLEND_AHEAD < bottom ? BLEND_AHEAD * in.stride : 0;
        if (is_solid)
            memcpy(to, from, (size_t)span.count * sizeof *to);
        else
            row_blend(to, span.count, from, below, placing);
    }
}

// The same pixels, for one thread's use: cairo writes to a surface's record even as it reads it.
static cairo_surface_t *private_view(cairo_surface_t *image) {
    return cairo_image_surface_create_for_data(
        cairo_image_surface_get_data(image), cairo_image_surface_get_format(image),
        cairo_image_surface_get_width(image), cairo_image_surface_get_height(image),
        cairo_image_surface_get_stride(image));
}

static void copy_stretched(const RasterTarget *raster, cairo_surface_t *image, VisibleExtent extent,
                           Placing placing) {
    SDL_Rect box = extent_placed(extent, &placing).box;
    if (!SDL_IntersectRect(&box, &raster->clip, &box)) return;
    cairo_surface_t *from = private_view(image), *to = private_view(raster->surface);
    cairo_t *cr = cairo_create(to);
    cairo_rectangle(cr, box.x, box.y, box.w, box.h);
    cairo_clip(cr);
    cairo_translate(cr, placing.at.x, placing.at.y);
    cairo_scale(cr, placing.scale.x, placing.scale.y);
    cairo_set_source_surface(cr, from, -placing.pivot.x, -placing.pivot.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, placing.opacity);
    cairo_destroy(cr);
    cairo_surface_destroy(from);
    cairo_surface_destroy(to);
}

static int64_t fixed(double pixels) {
    return (int64_t)(pixels * 65536);
}

static void copy_sampled(const RasterTarget *raster, cairo_surface_t *image, VisibleExtent extent,
                         const Placing *placing) {
    const SDL_Rect box = extent.box;
    VisibleExtent covered = extent_placed(extent, placing);
    if (!SDL_IntersectRect(&covered.box, &raster->clip, &covered.box)) return;
    // More than a sampler's rounding comes to, so that it never leaves the box.
    const double slack = (covered.box.w + 4.0) / (double)fixed(1);
    const PixelBuffer out = pixels_in(raster->surface), in = pixels_in(image);
    const Vec2 axis = vec_turned(vec(1, 0), placing->spin), scale = placing->scale;
    const Vec2 across = {axis.x / scale.x, -axis.y / scale.y},
               down = {axis.y / scale.x, axis.x / scale.y};
    // Where in the image the middle of the target's first pixel falls.
    const Vec2 pivot = vec_sub(placing->pivot, vec(0.5, 0.5));
    const Vec2 left_edge = vec_along(pivot, across, 0.5 - placing->at.x);
    const Vec2 corner = vec_along(left_edge, down, 0.5 - placing->at.y);
    const Strip columns = strip_where(corner.x, vec(across.x, down.x),
                                      (Range){box.x + slack, box.x + box.w - 1 - slack}),
                rows = strip_where(corner.y, vec(across.y, down.y),
                                   (Range){box.y + slack, box.y + box.h - 1 - slack});
    for (int y = covered.box.y; y < covered.box.y + covered.box.h; y++) {
        const Range in_image = overlap(strip_row(columns, y), strip_row(rows, y));
        const Span span = span_within(overlap(extent_row(&covered, y), in_image));
        if (!span.count) continue;
        const Vec2 from = vec_along(vec_along(corner, down, y), across, span.left);
        // Only every other sample looks ahead, so the rows take turns at which.
        const Vec2 ahead = vec_along(vec_scale(down, ROWS_AHEAD), across, y % 2);
        const RowSampler sampler = {.in = in,
                                    .u = fixed(from.x),
                                    .v = fixed(from.y),
                                    .step_u = fixed(across.x),
                                    .step_v = fixed(across.y),
                                    .ahead = (ptrdiff_t)ahead.y * in.stride + (ptrdiff_t)ahead.x,
                                    .size = (size_t)(in.stride * (box.y + box.h))};
        row_sample(out.first + y * out.stride + span.left, span.count, sampler, placing);
    }
}

void raster_copy(const RasterTarget *raster, cairo_surface_t *image, VisibleExtent extent,
                 Placing placing) {
    const Vec2 scale = placing.scale;
    const SDL_Rect box = extent.box;
    if (box.w < 1 || placing.opacity <= 0 || fmin(scale.x, scale.y) < SMALLEST_SCALE) return;
    const bool is_large = box.w * scale.x * box.h * scale.y > LARGE_COPY;
    if (placing_is_straight(&placing))
        copy_straight(raster, image, extent, &placing);
    else if (placing.spin == 0 && !placing.glows && is_large)
        copy_stretched(raster, image, extent, placing);
    else if (box.w > 1 && box.h > 1)
        copy_sampled(raster, image, extent, &placing);
}

void raster_streak(const RasterTarget *raster, Streak streak) {
    const PixelBuffer out = pixels_in(raster->surface);
    const SDL_Rect clip = raster->clip;
    const double radius = streak.radius, length = vec_distance(streak.tail, streak.head);
    const Vec2 way = length > 1e-3
                         ? vec_scale(vec_sub(streak.head, streak.tail), 1 / (length * radius))
                         : vec(1 / radius, 0);
    const Vec2 side = {-way.y, way.x},
               start = vec_sub(vec(0.5, 0.5), vec_lerp(streak.tail, streak.head, 0.5));
    const double reach = length / 2 / radius,
                 dimming = streak.color.a * streak.taper / SDL_max(length, 1);
    const Strip along = strip_where(vec_dot(way, start), way, (Range){-reach - 1, reach + 1}),
                aside = strip_where(vec_dot(side, start), side, (Range){-1, 1});
    const StreakFalloff falloff = {.light = color_bits(streak.color) & 0xFFFFFF,
                                   .reach = (float)reach,
                                   .strength = (float)(streak.color.a - dimming * length / 2),
                                   .gain = (float)(dimming * radius),
                                   .step_along = (float)way.x,
                                   .step_aside = (float)side.x};
    const Range rows = streak_rows(&streak);
    const double bottom = clamp(rows.high, clip.y, clip.y + clip.h);
    for (int y = (int)clamp(rows.low, clip.y, clip.y + clip.h); y < bottom; y++) {
        const Range in_streak = overlap(strip_row(along, y), strip_row(aside, y));
        const Span span = span_within(overlap(columns_of(clip), in_streak));
        if (!span.count) continue;
        const Vec2 from = vec_add(start, vec(span.left, y));
        row_streak(out.first + y * out.stride + span.left, span.count, clip.x + clip.w - span.left,
                   &falloff, vec(vec_dot(way, from), vec_dot(side, from)));
    }
}
