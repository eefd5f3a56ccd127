#include "draw/raster.h"

// Pixels are looked at this many at a time, to skip the runs that are all clear or all solid.
enum { RUN = 16 };
// Above this many pixels, cairo's vector code stretches a picture faster, for all its setting up.
enum { LARGE_COPY = 300 * 300 };

// Two channels of a pixel with room to multiply, and all four.
static const uint32_t PAIR = 0x00FF00FF;
static const uint64_t QUAD = 0x00FF00FF00FF00FF;

typedef struct {
    uint32_t *first;
    ptrdiff_t stride;
    int width, height;
} Pixels;

static Pixels pixels_of(cairo_surface_t *surface) {
    return (Pixels){(void *)cairo_image_surface_get_data(surface),
                    cairo_image_surface_get_stride(surface) / 4,
                    cairo_image_surface_get_width(surface),
                    cairo_image_surface_get_height(surface)};
}

// `share` is in 256ths.
static inline uint32_t dimmed(uint32_t pixel, uint32_t share) {
    return ((pixel & PAIR) * share >> 8 & PAIR) | ((pixel >> 8 & PAIR) * share & ~PAIR);
}

static inline uint32_t over(uint32_t top, uint32_t under) {
    return top + dimmed(under, 256 - (top >> 24));
}

// Each channel stops at 255.
static inline uint32_t added(uint32_t a, uint32_t b) {
    const uint32_t high = 0x80808080, low = (a & ~high) + (b & ~high);
    const uint32_t carry = ((a & b) | ((a | b) & low)) & high;
    return (low ^ ((a ^ b) & high)) | carry | (carry - (carry >> 7));
}

static bool is_clear(const uint32_t *pixel, int count, ptrdiff_t stride) {
    for (int i = 0; i < count; i++)
        if (pixel[i * stride]) return false;
    return true;
}

SDL_Rect raster_extent(cairo_surface_t *image) {
    const Pixels in = pixels_of(image);
if (cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24) return (SDL_Rect){0, 0, in.width, in.height};
int top = 0, bottom = in.height, left = 0, right = in.width;
    while (top < bottom && is_clear(in.first + top * in.stride, in.width, 1)) top++;
    if (top == bottom) return (SDL_Rect){0};
    while (is_clear(in.first + (bottom - 1) * in.stride, in.width, 1)) bottom--;
    while (is_clear(in.first + left, in.height, in.stride)) left++;
    while (is_clear(in.first + right - 1, in.height, in.stride)) right--;
    SDL_Rect extent = {left - 1, top - 1, right - left + 2, bottom - top + 2};
    SDL_IntersectRect(&extent, &(SDL_Rect){0, 0, in.width, in.height}, &extent);
    return extent;
}



void raster_fill(const Raster *raster, SDL_Rect rect, Color color) {
    const Pixels out = pixels_of(raster->surface);
    if (!SDL_IntersectRect(&rect, &raster->clip, &rect)) return;
    const uint32_t paint = dimmed(color_bits(color) | 255U << 24, color.a + 1U);
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        uint32_t *row = out.first + y * out.stride + rect.x;
        for (int x = 0; x < rect.w; x++) row[x] = over(paint, row[x]);
    }
}

static void blend_row(uint32_t *restrict to, const uint32_t *restrict from, int count) {
    int x = 0;
    for (; x + RUN <= count; x += RUN) {
        uint32_t any = 0, all = UINT32_MAX;
        for (int i = x; i < x + RUN; i++) {
            any |= from[i];
            all &= from[i];
        }
        if (all >> 24 == 255)
            memcpy(to + x, from + x, RUN * sizeof *to);
        else if (any)
            for (int i = x; i < x + RUN; i++) to[i] = over(from[i], to[i]);
    }
    for (; x < count; x++) to[x] = over(from[x], to[x]);
}

static void copy_straight(const Raster *raster, cairo_surface_t *image, SDL_Rect part,
                          Placing placing) {
    const Pixels out = pixels_of(raster->surface), in = pixels_of(image);
    const int right = (int)(placing.at.x - placing.pivot.x),
              down = (int)(placing.at.y - placing.pivot.y);
    const uint32_t share = (uint32_t)(256 * placing.opacity);
    const bool is_solid = cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24;
    SDL_Rect box = {part.x + right, part.y + down, part.w, part.h};
    if (!SDL_IntersectRect(&box, &raster->clip, &box)) return;
    for (int y = box.y; y < box.y + box.h; y++) {
        uint32_t *restrict to = out.first + y * out.stride + box.x;
        const uint32_t *restrict from = in.first + (y - down) * in.stride + (box.x - right);
        if (is_solid)
            memcpy(to, from, (size_t)box.w * sizeof *to);
        else if (placing.glows)
            for (int x = 0; x < box.w; x++) to[x] = added(dimmed(from[x], share), to[x]);
        else if (share < 256)
            for (int x = 0; x < box.w; x++) to[x] = over(dimmed(from[x], share), to[x]);
        else
            blend_row(to, from, box.w);
    }
}

static void copy_stretched(const Raster *raster, cairo_surface_t *image, Placing placing) {
    const SDL_Rect *clip = &raster->clip;
    cairo_t *cr = cairo_create(raster->surface);
    cairo_rectangle(cr, clip->x, clip->y, clip->w, clip->h);
    cairo_clip(cr);
    cairo_translate(cr, placing.at.x, placing.at.y);
    cairo_scale(cr, placing.scale.x, placing.scale.y);
    cairo_set_source_surface(cr, image, -placing.pivot.x, -placing.pivot.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(cr, placing.opacity);
    cairo_destroy(cr);
}

static inline uint64_t spread(uint32_t pixel) { return (pixel | (uint64_t)pixel << 24) & QUAD; }

static inline uint64_t mixed(uint64_t a, uint64_t b, uint32_t share) {
    return (a * (256 - share) + b * share) >> 8 & QUAD;
}

// Narrows `span` to the x at which start + x * slope is within `limits`.
static Range narrowed(Range span, double start, double slope, Range limits) {
    if (fabs(slope) < 1e-9)
        return start >= limits.low && start <= limits.high ? span : (Range){1, 0};
    const double a = (limits.low - start) / slope, b = (limits.high - start) / slope;
    const double low = a < b ? a : b, high = a < b ? b : a;
    return (Range){low > span.low ? low : span.low, high < span.high ? high : span.high};
}

// `count` samples of `in`, each between four of its pixels, from `start` on by `step`.
static void sample_row(uint32_t *to, int count, const Pixels *in, Vec2 start, Vec2 step,
                       const Placing *placing) {
    const uint32_t share = (uint32_t)(256 * placing->opacity);
    const int64_t step_u = (int64_t)(step.x * 0x1p32), step_v = (int64_t)(step.y * 0x1p32);
    int64_t u = (int64_t)(start.x * 0x1p32), v = (int64_t)(start.y * 0x1p32);
    const uint32_t *const first = in->first;
    const ptrdiff_t stride = in->stride;
    const bool glows = placing->glows;
    for (int x = 0; x < count; x++, u += step_u, v += step_v) {
        const uint32_t *top = first + (v >> 32) * stride + (u >> 32), *bottom = top + stride;
        if (!(top[0] | top[1] | bottom[0] | bottom[1])) continue;
        const uint32_t across = (uint32_t)u >> 24, down = (uint32_t)v >> 24;
        const uint64_t blend = mixed(mixed(spread(top[0]), spread(top[1]), across),
                                     mixed(spread(bottom[0]), spread(bottom[1]), across), down);
        const uint64_t faded = blend * share >> 8 & QUAD;
        const uint32_t pixel = (uint32_t)(faded | faded >> 24);
        to[x] = glows ? added(pixel, to[x]) : over(pixel, to[x]);
    }
}

static Range rows_within(const Raster *raster, double top, double bottom) {
    const SDL_Rect *clip = &raster->clip;
    return (Range){clamp(top, clip->y, clip->y + clip->h), clamp(bottom, clip->y, clip->y + clip->h)};
}

static void copy_turned(const Raster *raster, cairo_surface_t *image, SDL_Rect part,
                        Placing placing) {
    const double slack = 1e-3; // keeps a rounding error from reading outside the part
    const Pixels out = pixels_of(raster->surface), in = pixels_of(image);
    const Vec2 axis = vec_turned(vec(1, 0), placing.spin), scale = placing.scale;
    const Vec2 across = {axis.x / scale.x, -axis.y / scale.y},
               down = {axis.y / scale.x, axis.x / scale.y};
    const Vec2 middle = vec_sub(vec(part.x + part.w / 2.0, part.y + part.h / 2.0), placing.pivot);
    const double level = placing.at.y + middle.x * scale.x * axis.y + middle.y * scale.y * axis.x;
    const double reach = (fabs(part.w * scale.x * axis.y) + fabs(part.h * scale.y * axis.x)) / 2;
    const Range rows = rows_within(raster, level - reach, level + reach);
    const Vec2 corner =
        vec_along(vec_along(vec_sub(placing.pivot, vec(0.5, 0.5)), across, 0.5 - placing.at.x),
                  down, 0.5 - placing.at.y);
    for (int y = (int)rows.low; y < rows.high; y++) {
        const Vec2 start = vec_along(corner, down, y);
        Range span = {raster->clip.x, raster->clip.x + raster->clip.w - 1};
        span = narrowed(span, start.x, across.x, (Range){part.x + slack, part.x + part.w - 1 - slack});
        span = narrowed(span, start.y, across.y, (Range){part.y + slack, part.y + part.h - 1 - slack});
        if (span.low > span.high) continue;
        const int left = (int)ceil(span.low);
        sample_row(out.first + y * out.stride + left, (int)span.high - left + 1, &in,
                   vec_along(start, across, left), across, &placing);
    }
}

void raster_copy(const Raster *raster, cairo_surface_t *image, SDL_Rect part, Placing placing) {
    const Vec2 corner = vec_sub(placing.at, placing.pivot), scale = placing.scale;
    if (part.w < 1 || placing.opacity <= 0 || fmin(scale.x, scale.y) < 1e-3) return;
    const bool is_whole = corner.x == floor(corner.x) && corner.y == floor(corner.y);
    if (placing.spin == 0 && scale.x == 1 && scale.y == 1 && is_whole)
        copy_straight(raster, image, part, placing);
    else if (placing.spin == 0 && !placing.glows && part.w * scale.x * part.h * scale.y > LARGE_COPY)
        copy_stretched(raster, image, placing);
    else if (part.w > 1 && part.h > 1)
        copy_turned(raster, image, part, placing);
}

// Without a branch, so that the compiler can do several pixels at once.
static inline float positive(float value) { return (value + fabsf(value)) / 2; }

void raster_streak(const Raster *raster, Streak streak) {
    const Pixels out = pixels_of(raster->surface);
    const double radius = streak.radius, length = vec_distance(streak.tail, streak.head);
    const Vec2 way = length > 1e-3 ? vec_scale(vec_sub(streak.head, streak.tail), 1 / length) : vec(1, 0);
    const Range rows = rows_within(raster, fmin(streak.tail.y, streak.head.y) - radius,
                                   fmax(streak.tail.y, streak.head.y) + radius);
    const uint32_t light = color_bits(streak.color) & 0xFFFFFF;
    const float end = (float)length, falloff = (float)(1 / (radius * radius)),
                strength = streak.color.a, dimming = (float)(streak.taper / fmax(length, 1)),
                step_along = (float)way.x, step_aside = (float)-way.y;
    for (int y = (int)rows.low; y < rows.high; y++) {
        const Vec2 start = vec_sub(vec(0.5, y + 0.5), streak.tail);
        Range span = {raster->clip.x, raster->clip.x + raster->clip.w - 1};
        span = narrowed(span, vec_dot(way, start), way.x, (Range){-radius, length + radius});
        span = narrowed(span, vec_cross(way, start), -way.y, (Range){-radius, radius});
        if (span.low > span.high) continue;
        const int left = (int)span.low, count = (int)span.high - left + 1;
        const Vec2 from = {start.x + left, start.y};
        const float first_along = (float)vec_dot(way, from), first_aside = (float)vec_cross(way, from);
        uint32_t *row = out.first + y * out.stride + left;
        for (int x = 0; x < count; x++) {
            const float along = first_along + (float)x * step_along,
                        aside = first_aside + (float)x * step_aside;
            const float behind = positive(-along), beyond = behind + positive(along - end);
            const float near = positive(1 - (beyond * beyond + aside * aside) * falloff);
            const float left_of_it = 1 - dimming * (positive(end - along) - behind);
            row[x] = added(dimmed(light, (uint32_t)(int)(strength * near * near * near * left_of_it)), row[x]);
        }
    }
}
