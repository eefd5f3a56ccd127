#include "draw/software/rows.h"

#include "draw/software/quad.h"

// PixelBuffer are looked at this many at a time, to skip the runs that are all clear or all solid.
enum { RUN = 2 * QUAD };

static WideChannels share_of(double opacity) {
    return (WideChannels){0} + (uint16_t)(256 * opacity);
}

static inline void composite(uint32_t *to, int count, PixelQuad quad, bool glows) {
    const PixelQuad under = quad_load(to, count);
    quad_store(to, count, glows ? quad_added(quad, under) : quad_over(quad, under));
}

void row_fill(uint32_t *to, int count, uint32_t paint) {
    for (; count > 0; count -= QUAD, to += QUAD)
        composite(to, count, (PixelQuad){0} + paint, false);
}

void row_blend(uint32_t *to, int count, const uint32_t *from, ptrdiff_t below,
               const Placing *placing) {
    const WideChannels share = share_of(placing->opacity);
    const bool glows = placing->glows, is_plain = !glows && placing->opacity >= 1;
    for (; is_plain && count >= RUN; count -= RUN, to += RUN, from += RUN) {
        __builtin_prefetch(from + below);
        const PixelQuad first = quad_load(from, QUAD), second = quad_load(from + QUAD, QUAD);
        if (quad_is_zero(~(first & second) >> 24)) {
            memcpy(to, from, RUN * sizeof *to);
        } else if (!quad_is_zero(first | second)) {
            composite(to, QUAD, first, false);
            composite(to + QUAD, QUAD, second, false);
        }
    }
    for (; count > 0; count -= QUAD, to += QUAD, from += QUAD)
        composite(to, count, quad_dimmed(quad_load(from, count), share), glows);
}

// Around the sampler's next four samples, or `count` if that is fewer. It moves the sampler past
// them.
static inline BilinearTaps next_taps(RowSampler *sampler, int count) {
    ptrdiff_t at[QUAD];
    for (int i = 0; i < QUAD; i++, sampler->u += sampler->step_u, sampler->v += sampler->step_v)
        at[i] = i < count
                    ? (ptrdiff_t)((sampler->v >> 16) * sampler->in.stride + (sampler->u >> 16))
                    : 0;
    for (int i = 0; i < QUAD; i += 2)
        if ((size_t)(at[i] + sampler->ahead) < sampler->size)
            __builtin_prefetch(sampler->in.first + at[i] + sampler->ahead);
    return taps_at(sampler->in.first, sampler->in.first + sampler->in.stride, at);
}

// How far each of four samples is past a whole pixel. It wraps as the sampler moves on.
static WideChannels fractions(int64_t start, int64_t step) {
    return (uint16_t)start + (WideChannels){0, 0, 1, 1, 2, 2, 3, 3} * (uint16_t)step;
}

void row_sample(uint32_t *to, int count, RowSampler sampler, const Placing *placing) {
    const WideChannels share = share_of(placing->opacity);
    const bool glows = placing->glows;
    WideChannels across = fractions(sampler.u, sampler.step_u),
                 down = fractions(sampler.v, sampler.step_v);
    for (; count >= QUAD; count -= QUAD, to += QUAD) {
        const BilinearTaps taps = next_taps(&sampler, QUAD);
        if (!taps_are_clear(taps))
            composite(to, QUAD, taps_mixed(taps, across >> 8, down >> 8, share), glows);
        across += (uint16_t)(QUAD * sampler.step_u);
        down += (uint16_t)(QUAD * sampler.step_v);
    }
    if (count > 0)
        composite(to, count, taps_mixed(next_taps(&sampler, count), across >> 8, down >> 8, share),
                  glows);
}

void row_streak(uint32_t *to, int count, int room, const StreakFalloff *falloff, Vec2 from) {
    const StreakFalloff form = *falloff; // a copy, which writing pixels cannot be taken to change
    const PixelQuad light = (PixelQuad){0} + form.light;
    FloatQuad along = (float)from.x + (FloatQuad){0, 1, 2, 3} * form.step_along,
              aside = (float)from.y + (FloatQuad){0, 1, 2, 3} * form.step_aside;
    for (; count > 0; count -= QUAD, room -= QUAD, to += QUAD) {
        // `along`, kept between the two ends.
        const FloatQuad within =
            (floats_absolute(along + form.reach) - floats_absolute(along - form.reach)) / 2;
        const FloatQuad beyond = along - within,
                        near = floats_positive(1 - aside * aside - beyond * beyond);
        const FloatQuad share = near * near * (near * (form.strength + form.gain * within));
        composite(
            to, room,
            quad_dimmed(light, quad_shares((PixelQuad) __builtin_convertvector(share, IntQuad))),
            true);
        along += QUAD * form.step_along;
        aside += QUAD * form.step_aside;
    }
}
