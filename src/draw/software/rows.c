#include "draw/software/rows.h"

#include "draw/software/quad.h"

// Pixels are looked at this many at a time, to skip the runs that are all clear or all solid.
enum { RUN = 2 * QUAD };

static Plane share_of(double opacity) {
    return (Plane){0} + (uint16_t)(256 * opacity);
}

static inline void lay(uint32_t *to, int count, Quad quad, bool glows) {
    const Quad under = quad_load(to, count);
    quad_store(to, count, glows ? quad_added(quad, under) : quad_over(quad, under));
}

void row_fill(uint32_t *to, int count, uint32_t paint) {
    for (; count > 0; count -= QUAD, to += QUAD) lay(to, count, (Quad){0} + paint, false);
}

void row_blend(uint32_t *to, int count, const uint32_t *from, ptrdiff_t below,
               const Placing *placing) {
    const Plane share = share_of(placing->opacity);
    const bool glows = placing->glows, is_plain = !glows && placing->opacity >= 1;
    for (; is_plain && count >= RUN; count -= RUN, to += RUN, from += RUN) {
        __builtin_prefetch(from + below);
        const Quad first = quad_load(from, QUAD), second = quad_load(from + QUAD, QUAD);
        if (quad_is_zero(~(first & second) >> 24)) {
            memcpy(to, from, RUN * sizeof *to);
        } else if (!quad_is_zero(first | second)) {
            lay(to, QUAD, first, false);
            lay(to + QUAD, QUAD, second, false);
        }
    }
    for (; count > 0; count -= QUAD, to += QUAD, from += QUAD)
        lay(to, count, quad_dimmed(quad_load(from, count), share), glows);
}

// Around the scan's next four samples, or `count` if that is fewer. It moves the scan past them.
static inline Corners take_corners(Scan *scan, int count) {
    ptrdiff_t at[QUAD];
    for (int i = 0; i < QUAD; i++, scan->u += scan->step_u, scan->v += scan->step_v)
        at[i] = i < count ? (scan->v >> 16) * scan->in.stride + (scan->u >> 16) : 0;
    for (int i = 0; i < QUAD; i += 2)
        if ((size_t)(at[i] + scan->ahead) < scan->size)
            __builtin_prefetch(scan->in.first + at[i] + scan->ahead);
    return corners_at(scan->in.first, scan->in.first + scan->in.stride, at);
}

// How far each of four samples is past a whole pixel. It wraps as the scan moves on.
static Plane fractions(int64_t start, int64_t step) {
    return (uint16_t)start + (Plane){0, 0, 1, 1, 2, 2, 3, 3} * (uint16_t)step;
}

void row_sample(uint32_t *to, int count, Scan scan, const Placing *placing) {
    const Plane share = share_of(placing->opacity);
    const bool glows = placing->glows;
    Plane across = fractions(scan.u, scan.step_u), down = fractions(scan.v, scan.step_v);
    for (; count >= QUAD; count -= QUAD, to += QUAD) {
        const Corners corners = take_corners(&scan, QUAD);
        if (!corners_are_clear(corners))
            lay(to, QUAD, corners_mixed(corners, across >> 8, down >> 8, share), glows);
        across += (uint16_t)(QUAD * scan.step_u);
        down += (uint16_t)(QUAD * scan.step_v);
    }
    if (count > 0)
        lay(to, count, corners_mixed(take_corners(&scan, count), across >> 8, down >> 8, share),
            glows);
}

void row_shine(uint32_t *to, int count, int room, const Shine *shine, Vec2 from) {
    const Shine form = *shine; // a copy, which writing pixels cannot be taken to change
    const Quad light = (Quad){0} + form.light;
    Reals along = (float)from.x + (Reals){0, 1, 2, 3} * form.step_along,
          aside = (float)from.y + (Reals){0, 1, 2, 3} * form.step_aside;
    for (; count > 0; count -= QUAD, room -= QUAD, to += QUAD) {
        // `along`, kept between the two ends.
        const Reals within =
            (reals_absolute(along + form.reach) - reals_absolute(along - form.reach)) / 2;
        const Reals beyond = along - within,
                    near = reals_positive(1 - aside * aside - beyond * beyond);
        const Reals share = near * near * (near * (form.strength + form.gain * within));
        lay(to, room,
            quad_dimmed(light, quad_shares((Quad) __builtin_convertvector(share, Wholes))), true);
        along += QUAD * form.step_along;
        aside += QUAD * form.step_aside;
    }
}
