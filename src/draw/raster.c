#include "draw/raster.h"

#include "draw/quad.h"

// Pixels are looked at this many at a time, to skip the runs that are all clear or all solid.
enum { RUN = 2 * QUAD, ROWS_AHEAD = 4, LINE = 16 };
// Above this many pixels, cairo's vector code stretches a picture faster, for all its setting up.
enum { LARGE_COPY = 300 * 300 };
static const double SMALLEST_SCALE = 0.01; // below it, a scan's steps would overflow

typedef struct {
    uint32_t *first;
    ptrdiff_t stride;
    int width, height;
} Pixels;

static Pixels pixels_of(cairo_surface_t *surface) {
    return (Pixels){
        (void *)cairo_image_surface_get_data(surface), cairo_image_surface_get_stride(surface) / 4,
        cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
}

static Plane share_of(double opacity) {
    return (Plane){0} + (uint16_t)(256 * opacity);
}

static bool is_clear(const uint32_t *pixel, int count, ptrdiff_t stride) {
    for (int i = 0; i < count; i++)
        if (pixel[i * stride]) return false;
    return true;
}

SDL_Rect raster_extent(cairo_surface_t *image) {
    const Pixels in = pixels_of(image);
    if (cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24)
        return (SDL_Rect){0, 0, in.width, in.height};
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
    const Quad paint = quad_dimmed((Quad){0} + (color_bits(color) | 255U << 24),
                                   (Plane){0} + (uint16_t)(color.a + 1));
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        uint32_t *row = out.first + y * out.stride + rect.x;
        for (int left = rect.w; left > 0; left -= QUAD, row += QUAD)
            quad_store(row, left, quad_over(paint, quad_load(row, left)));
    }
}

static inline void lay(uint32_t *to, int count, Quad quad, bool glows) {
    const Quad under = quad_load(to, count);
    quad_store(to, count, glows ? quad_added(quad, under) : quad_over(quad, under));
}

static void blend_row(uint32_t *to, const uint32_t *from, int left, const Placing *placing) {
    const Plane share = share_of(placing->opacity);
    const bool glows = placing->glows, is_plain = !glows && placing->opacity >= 1;
    for (; is_plain && left >= RUN; left -= RUN, to += RUN, from += RUN) {
        const Quad first = quad_load(from, QUAD), second = quad_load(from + QUAD, QUAD);
        if (quad_is_zero(~(first & second) >> 24)) {
            memcpy(to, from, RUN * sizeof *to);
        } else if (!quad_is_zero(first | second)) {
            lay(to, QUAD, first, false);
            lay(to + QUAD, QUAD, second, false);
        }
    }
    for (; left > 0; left -= QUAD, to += QUAD, from += QUAD)
        lay(to, left, quad_dimmed(quad_load(from, left), share), glows);
}

static void copy_straight(const Raster *raster, cairo_surface_t *image, SDL_Rect part,
                          Placing placing) {
    const Pixels out = pixels_of(raster->surface), in = pixels_of(image);
    const int right = (int)(placing.at.x - placing.pivot.x),
              down = (int)(placing.at.y - placing.pivot.y);

    const bool is_solid = cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24;
    SDL_Rect box = {part.x + right, part.y + down, part.w, part.h};
    if (!SDL_IntersectRect(&box, &raster->clip, &box)) return;
    for (int y = box.y; y < box.y + box.h; y++) {
        uint32_t *restrict to = out.first + y * out.stride + box.x;
        const uint32_t *restrict from = in.first + (y - down) * in.stride + (box.x - right);
        // The next row of a wide image is too far off for the processor to foresee.
        for (int x = 0; y + 1 < box.y + box.h && x < box.w && !is_solid; x += LINE)
            __builtin_prefetch(from + in.stride + x);
        if (is_solid)
            memcpy(to, from, (size_t)box.w * sizeof *to);
        else
            blend_row(to, from, box.w, &placing);
    }
}

static void copy_stretched(const Raster *raster, cairo_surface_t *image, Placing placing) {
    const SDL_Rect *clip = &raster->clip;
    cairo_surface_mark_dirty(raster->surface); // or cairo takes a new one to be blank still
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

// Narrows `span` to the x at which start + x / run is within `limits`.
static inline Range narrowed(Range span, double start, double run, Range limits) {
    const double a = (limits.low - start) * run, b = (limits.high - start) * run;
    const double low = a < b ? a : b, high = a < b ? b : a;
    return (Range){low > span.low ? low : span.low, high < span.high ? high : span.high};
}

// The reciprocal of a slope, kept finite.
static double run_of(double slope) {
    return fabs(slope) < 1e-9 ? 1e9 : 1 / slope;
}

// Two pixels from each of two places.
static inline Quad pairs_at(const uint32_t *first, const uint32_t *second) {
    uint64_t pairs[2];
    memcpy(&pairs[0], first, sizeof *pairs);
    memcpy(&pairs[1], second, sizeof *pairs);
    return (Quad)(Halves){pairs[0], pairs[1]};
}

// The pixels on the left and on the right of four places, blended. `shift` picks the plane.
static inline Plane blend_across(Quad first, Quad second, int shift, Plane shares) {
    const Quad left = {first[0], first[2], second[0], second[2]},
               right = {first[1], first[3], second[1], second[3]};
    return plane_mixed((Plane)left >> shift & 255, (Plane)right >> shift & 255, shares);
}

// Where a row's samples are taken, in 65,536ths of a pixel.
typedef struct {
    int32_t u, v, step_u, step_v;
    int32_t ahead; // whole pixels of the image, from a sample to the one a few rows below it
} Scan;

// `count` samples of `in`, each from between four of its pixels.
static void sample_row(uint32_t *to, int count, const Pixels *in, Scan scan,
                       const Placing *placing) {
    const Plane share = share_of(placing->opacity);
    const bool glows = placing->glows;
    const uint32_t *const upper = in->first, *const lower = upper + in->stride;
    const int32_t stride = (int32_t)in->stride;
    const uint32_t size = (uint32_t)(stride * in->height);
    Wholes u = scan.u + (Wholes){0, 1, 2, 3} * scan.step_u,
           v = scan.v + (Wholes){0, 1, 2, 3} * scan.step_v;
    for (int left = count; left > 0;
         left -= QUAD, to += QUAD, u += QUAD * scan.step_u, v += QUAD * scan.step_v) {
        const Wholes at = ((v >> 16) * stride + (u >> 16)) & ((Wholes){0, 1, 2, 3} < left);
        // The scan crosses the image at a slant, which the processor does not foresee.
        for (int i = 0; i < QUAD; i++)
            __builtin_prefetch(upper +
                               ((uint32_t)(at[i] + scan.ahead) < size ? at[i] + scan.ahead : 0));
        const Quad a = pairs_at(upper + at[0], upper + at[1]),
                   b = pairs_at(upper + at[2], upper + at[3]);
        const Quad c = pairs_at(lower + at[0], lower + at[1]),
                   d = pairs_at(lower + at[2], lower + at[3]);
        if (quad_is_zero(a | b | c | d)) continue;
        const Plane across = quad_shares((Quad)u >> 8 & 255),
                    down = quad_shares((Quad)v >> 8 & 255);
        const Plane even =
            plane_mixed(blend_across(a, b, 0, across), blend_across(c, d, 0, across), down);
        const Plane odd =
            plane_mixed(blend_across(a, b, 8, across), blend_across(c, d, 8, across), down);
        lay(to, left, (Quad)(even * share >> 8 | (odd * share & 0xFF00)), glows);
    }
}

static int32_t fixed(double pixels) {
    return (int32_t)(pixels * 65536);
}

static Range rows_within(const Raster *raster, double top, double bottom) {
    const SDL_Rect *clip = &raster->clip;
    return (Range){clamp(top, clip->y, clip->y + clip->h),
                   clamp(bottom, clip->y, clip->y + clip->h)};
}

Rect raster_covered(SDL_Rect part, const Placing *placing) {
    const Vec2 axis = vec_turned(vec(1, 0), placing->spin), scale = placing->scale;
    const Vec2 middle = {(part.x + part.w / 2.0 - placing->pivot.x) * scale.x,
                         (part.y + part.h / 2.0 - placing->pivot.y) * scale.y};
    const Rect box = rect_around(vec_turned(middle, placing->spin),
                                 fabs(part.w * scale.x * axis.x) + fabs(part.h * scale.y * axis.y),
                                 fabs(part.w * scale.x * axis.y) + fabs(part.h * scale.y * axis.x));
    return (Rect){floor(box.x), floor(box.y), ceil(box.w) + 1, ceil(box.h) + 1};
}

static void copy_turned(const Raster *raster, cairo_surface_t *image, SDL_Rect part,
                        Placing placing) {
    const double slack = 0.2; // more than a scan's rounding comes to, so it never leaves the part
    const Pixels out = pixels_of(raster->surface), in = pixels_of(image);
    const Vec2 axis = vec_turned(vec(1, 0), placing.spin), scale = placing.scale;
    const Vec2 across = {axis.x / scale.x, -axis.y / scale.y},
               down = {axis.y / scale.x, axis.x / scale.y};
    const Rect box = raster_covered(part, &placing);
    const Range rows = rows_within(raster, placing.at.y + box.y, placing.at.y + box.y + box.h);
    const Vec2 corner =
        vec_along(vec_along(vec_sub(placing.pivot, vec(0.5, 0.5)), across, 0.5 - placing.at.x),
                  down, 0.5 - placing.at.y);
    const Vec2 run = {run_of(across.x), run_of(across.y)};
    const int32_t ahead =
        (int32_t)(lround(ROWS_AHEAD * down.y) * in.stride + lround(ROWS_AHEAD * down.x));
    for (int y = (int)rows.low; y < rows.high; y++) {
        const Vec2 start = vec_along(corner, down, y);
        Range span = {raster->clip.x, raster->clip.x + raster->clip.w - 1};
        span = narrowed(span, start.x, run.x, (Range){part.x + slack, part.x + part.w - 1 - slack});
        span = narrowed(span, start.y, run.y, (Range){part.y + slack, part.y + part.h - 1 - slack});
        if (span.low > span.high) continue;
        const int left = (int)ceil(span.low);
        const Vec2 from = vec_along(start, across, left);
        sample_row(out.first + y * out.stride + left, (int)span.high - left + 1, &in,
                   (Scan){fixed(from.x), fixed(from.y), fixed(across.x), fixed(across.y), ahead},
                   &placing);
    }
}

void raster_copy(const Raster *raster, cairo_surface_t *image, SDL_Rect part, Placing placing) {
    const Vec2 corner = vec_sub(placing.at, placing.pivot), scale = placing.scale;
    if (part.w < 1 || placing.opacity <= 0 || fmin(scale.x, scale.y) < SMALLEST_SCALE) return;
    const bool is_whole = corner.x == floor(corner.x) && corner.y == floor(corner.y);
    if (placing.spin == 0 && scale.x == 1 && scale.y == 1 && is_whole)
        copy_straight(raster, image, part, placing);
    else if (placing.spin == 0 && !placing.glows &&
             part.w * scale.x * part.h * scale.y > LARGE_COPY)
        copy_stretched(raster, image, placing);
    else if (part.w > 1 && part.h > 1)
        copy_turned(raster, image, part, placing);
}

void raster_streak(const Raster *raster, Streak streak) {
    const Pixels out = pixels_of(raster->surface);
    const double radius = streak.radius, length = vec_distance(streak.tail, streak.head);
    const Vec2 way =
        length > 1e-3 ? vec_scale(vec_sub(streak.head, streak.tail), 1 / length) : vec(1, 0);
    const Range rows = rows_within(raster, fmin(streak.tail.y, streak.head.y) - radius,
                                   fmax(streak.tail.y, streak.head.y) + radius);
    const int edge = raster->clip.x + raster->clip.w;
    const Quad light = (Quad){0} + (color_bits(streak.color) & 0xFFFFFF);
    const float end = (float)length, falloff = (float)(1 / (radius * radius)),
                strength = streak.color.a, dimming = (float)(streak.taper / fmax(length, 1)),
                step_along = (float)way.x, step_aside = (float)-way.y;
    const Vec2 run = {run_of(way.x), run_of(-way.y)};
    for (int y = (int)rows.low; y < rows.high; y++) {
        const Vec2 start = vec_sub(vec(0.5, y + 0.5), streak.tail);
        Range span = {raster->clip.x, raster->clip.x + raster->clip.w - 1};
        span = narrowed(span, vec_dot(way, start), run.x, (Range){-radius, length + radius});
        span = narrowed(span, vec_cross(way, start), run.y, (Range){-radius, radius});
        if (span.low > span.high) continue;
        const int left = (int)span.low, count = (int)span.high - left + 1;
        const Vec2 from = {start.x + left, start.y};
        const float first_along = (float)vec_dot(way, from),
                    first_aside = (float)vec_cross(way, from);
        uint32_t *row = out.first + y * out.stride + left;
        Reals x = {0, 1, 2, 3};
        for (int rest = count; rest > 0; rest -= QUAD, row += QUAD, x += (float)QUAD) {
            const Reals along = first_along + x * step_along, aside = first_aside + x * step_aside;
            const Reals behind = reals_positive(-along),
                        beyond = behind + reals_positive(along - end);
            const Reals near = reals_positive(1 - (beyond * beyond + aside * aside) * falloff);
            const Reals share = strength * near * near * near *
                                (1 - dimming * (reals_positive(end - along) - behind));
            // A whole quad is quicker, and adds nothing past the streak's end.
            lay(row, edge - (left + count - rest),
                quad_dimmed(light, quad_shares((Quad) __builtin_convertvector(share, Wholes))),
                true);
        }
    }
}
