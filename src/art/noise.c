#include "art/noise.h"

#include "base/geometry.h"

static double lattice(uint32_t seed, int x, int y) {
    uint32_t mixed = seed + (uint32_t)x * 0x27D4EB2DU + (uint32_t)y * 0x165667B1U;
    mixed = (mixed ^ mixed >> 15) * 0x85EBCA6BU;
    mixed = (mixed ^ mixed >> 13) * 0xC2B2AE35U;
    return (mixed ^ mixed >> 16) * 0x1p-32;
}

static int cell_of(double place) {
    return (int)place - (place < (int)place);
}

static int wrap(int cell, int period) {
    return period ? (cell % period + period) % period : cell;
}

static double smooth(double share) {
    return share * share * (3 - 2 * share);
}

// One octave along a line of constant y. Distances are in the octave's own cells.
typedef struct {
    uint32_t seed;
    int scale, period;
    double shift;    // which keeps the octaves' lattices apart
    int top, bottom; // the rows of the lattice that it lies between
    double down;
    double weight;
} Line;

static Line line_of(TilingNoise tiling, int octave, double y) {
    const int scale = 1 << octave, period_y = tiling.period_y * scale;
    const double place = y * scale + 0.61 * octave;
    const int row = cell_of(place);
    return (Line){.seed = tiling.seed + (uint32_t)octave * 0x9E3779B9U,
                  .scale = scale,
                  .period = tiling.period_x * scale,
                  .shift = 0.37 * octave,
                  .top = wrap(row, period_y),
                  .bottom = wrap(row + 1, period_y),
                  .down = smooth(place - row),
                  .weight = (1 << (tiling.octaves - 1 - octave)) / ((1 << tiling.octaves) - 1.0)};
}

// Its share of the noise, where it crosses a column of the lattice.
static double crossing(const Line *line, int column) {
    const int x = wrap(column, line->period);
    return line->weight * lerp(lattice(line->seed, x, line->top),
                               lattice(line->seed, x, line->bottom), line->down);
}

double noise_fractal(uint32_t seed, double x, double y, int octaves) {
    double sum = 0;
    for (int octave = 0; octave < octaves; octave++) {
        const Line line = line_of((TilingNoise){.seed = seed, .octaves = octaves}, octave, y);
        const double place = x * line.scale + line.shift;
        const int column = cell_of(place);
        sum += lerp(crossing(&line, column), crossing(&line, column + 1), smooth(place - column));
    }
    return sum;
}

void noise_row(TilingNoise tiling, double y, double step, float *cells, int count) {
    for (int i = 0; i < count; i++) cells[i] = 0;
    for (int octave = 0; octave < tiling.octaves; octave++) {
        const Line line = line_of(tiling, octave, y);
        const double stride = step * line.scale;
        int column = cell_of(line.shift);
        double left = crossing(&line, column), right = crossing(&line, column + 1);
        for (int i = 0; i < count; i++) {
            const double place = i * stride + line.shift;
            for (; place >= column + 1; column++) {
                left = right;
                right = crossing(&line, column + 2);
            }
            cells[i] += (float)lerp(left, right, smooth(place - column));
        }
    }
}
