#include "art/planets/sky.h"

#include <stdlib.h>

#include "art/noise.h"

// The nebula is soft, so it is worked out on a small grid of about this many cells and enlarged.
enum { GRID_CELLS = 352 * 198, CLOUD_CELLS = 66, OCTAVES = 5 };

static const Color deep_space = {0x05, 0x07, 0x0E, 255};
static const double curl = 115;       // cells that the gas drifts, from one extreme to the other
static const double gas_floor = 0.44; // noise below this is empty space
static const double gas_peak = 0.83;

static const uint32_t tint_pairs[][2] = {
    {0x8A2F86, 0x14587E}, {0x1B7486, 0x40308C}, {0x9C4A2A, 0x1C4474}, {0x2F4FA8, 0x7A2858},
    {0x1F7A66, 0x1E3C82}, {0x9A2E4C, 0x3A2C80}, {0x5E3AA8, 0x166468}, {0x94642A, 0x54286A},
};

// One sheet of noise that wraps both ways. Every layer reads it, each from its own place.
typedef struct {
    float *cells;
    int width, height;
} Grid;

Sky sky_of(const System *system) {
    Sky sky = {.seed = hash_bytes(hash_text(0, system->id), &system->star_seed, sizeof(double))};
    const uint32_t *pair = tint_pairs[sky.seed % COUNT_OF(tint_pairs)];
    for (int i = 0; i < COUNT_OF(sky.tints); i++)
        sky.tints[i] =
            i < system->sky_colors.count ? system->sky_colors.items[i] : color_hex(pair[i]);
    return sky;
}

// Centred on one half, so that no seed makes a sky that is all gas or all void.
static void fill_grid(Grid grid, uint32_t seed) {
    const TilingNoise tiling = {seed, OCTAVES, grid.width / CLOUD_CELLS + 1,
                                grid.height / CLOUD_CELLS + 1};
    float *row = grid.cells;
    for (int y = 0; y < grid.height; y++, row += grid.width)
        noise_row(tiling, (double)y * tiling.period_y / grid.height,
                  (double)tiling.period_x / grid.width, row, grid.width);
    const int count = grid.width * grid.height;
    double sum = 0;
    for (int i = 0; i < count; i++) sum += grid.cells[i];
    const float shift = (float)(0.5 - sum / count);
    for (int i = 0; i < count; i++) grid.cells[i] += shift;
}

static double grid_at(const Grid *grid, double x, double y) {
    while (x < 0) x += grid->width;
    while (y < 0) y += grid->height;
    while (x >= grid->width) x -= grid->width;
    while (y >= grid->height) y -= grid->height;
    const int left = (int)x, right = left + 1 < grid->width ? left + 1 : 0;
    const int row = (int)y, top = row * grid->width;
    const int bottom = row + 1 < grid->height ? top + grid->width : 0;
    return lerp(lerp(grid->cells[top + left], grid->cells[top + right], x - left),
                lerp(grid->cells[bottom + left], grid->cells[bottom + right], x - left), y - row);
}

static double density(double noise) {
    const double share = clamp((noise - gas_floor) / (gas_peak - gas_floor), 0, 1.2);
    return share * share;
}

static uint32_t channel(uint8_t base, uint8_t first, uint8_t second, const double gas[2]) {
    const double light = first * gas[0] + second * gas[1];
    return (uint32_t)(base + light / (1 + light / 230) + 0.5); // the thickest gas rolls off
}

static uint32_t sky_pixel(const Grid *grid, const Color tints[2], double x, double y) {
    const double w = grid->width, h = grid->height;
    const Vec2 drift = {curl * (grid_at(grid, x + 0.31 * w, h - y) - 0.5),
                        curl * (grid_at(grid, w - x, y + 0.43 * h) - 0.5)};
    const double crease = grid_at(grid, 2 * x + drift.y, 2 * y - drift.x) - 0.5;
    const double wisps = 0.6 + 0.55 / (1 + 160 * crease * crease);
    const double gas[2] = {
        wisps * density(grid_at(grid, x + drift.x / 2, y + drift.y / 2)),
        (0.8 + crease) * density(grid_at(grid, 0.6 * w - x + drift.y / 2, h - y + drift.x / 2))};
    return 0xFFU << 24 | channel(deep_space.r, tints[0].r, tints[1].r, gas) << 16 |
           channel(deep_space.g, tints[0].g, tints[1].g, gas) << 8 |
           channel(deep_space.b, tints[0].b, tints[1].b, gas);
}

static void fill_image(cairo_surface_t *image, Sky sky) {
    uint32_t *row = (void *)cairo_image_surface_get_data(image);
    if (!row) return;
    Grid grid = {NULL, cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    grid.cells = calloc((size_t)grid.width * (size_t)grid.height, sizeof *grid.cells);
    if (!grid.cells) return;
    fill_grid(grid, (uint32_t)(sky.seed >> 32));
    const int stride = cairo_image_surface_get_stride(image) / (int)sizeof *row;
    for (int y = 0; y < grid.height; y++, row += stride)
        for (int x = 0; x < grid.width; x++) row[x] = sky_pixel(&grid, sky.tints, x, y);
    cairo_surface_mark_dirty(image);
    free(grid.cells);
}

void paint_sky(cairo_t *cr, Sky sky, Vec2 size) {
    if (size.x <= 0 || size.y <= 0) return;
    const int width = (int)lround(sqrt(GRID_CELLS * clamp(size.x / size.y, 0.1, 10)));
    const int height = GRID_CELLS / width;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    fill_image(image, sky);

    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    cairo_scale(cr, size.x / width, size.y / height);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_surface_destroy(image);
}
