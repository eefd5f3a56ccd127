// The software compositor.
#include "draw/backend/device.h"
#include "fixture.h"
#include "pixels.h"

enum { WIDTH = 1001, HEIGHT = 600, SIDE = 160 };

static void drawing_in_bands_matches_drawing_at_once_and_keeps_to_the_clip(void **state) {
    (void)state;
    const SDL_Rect clip = {3, 5, WIDTH - 10, HEIGHT - 9};
    const Color night = color_hex(0x102030);
    const RasterTarget whole = {filled(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, night), clip};
    BandRenderer bands = {.raster = {filled(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, night), clip}};
    cairo_surface_t *sprite = filled(CAIRO_FORMAT_ARGB32, 37, 23, (Color){200, 120, 40, 160});
    const Placing stretched = {{0, 0}, {100, 40}, {16, 16}, 0, 0.5};
    raster_copy(&whole, sprite, extent_of(sprite), stretched);
    bands_copy(&bands, sprite, extent_of(sprite), stretched);
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        const Vec2 at = {random_below(&random, WIDTH + 80) - 40,
                         random_below(&random, HEIGHT + 80) - 40};
        const double scale = i % 3 ? random_between(&random, 0.02, 3) : 1,
                     spin = i % 3 ? random_between(&random, 0, 360) : 0;
        const Placing placing = {{18, 11}, at, {scale, scale}, spin, i % 2 ? 1 : 0.5, i % 5 == 0};
        const Streak streak = {
            at, vec_along(at, vec_from_heading(spin), i), 1 + i % 9, {40, 90, 200, 200}, i % 2};
        raster_copy(&whole, sprite, extent_of(sprite), placing);
        bands_copy(&bands, sprite, extent_of(sprite), placing);
        raster_streak(&whole, streak);
        bands_streak(&bands, streak);
    }
    bands_flush(&bands);
    int changed = 0, differing = 0, strayed = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const uint32_t pixel = pixel_at(whole.surface, x, y);
            differing += pixel != pixel_at(bands.raster.surface, x, y);
            changed += pixel != 0x102030;
            strayed += pixel != 0x102030 && !SDL_PointInRect(&(SDL_Point){x, y}, &clip);
        }
    }
    assert_int_equal(differing, 0);
    assert_int_equal(strayed, 0);
    assert_true(changed > WIDTH * HEIGHT / 3);
    cairo_surface_destroy(sprite);
    cairo_surface_destroy(whole.surface);
    cairo_surface_destroy(bands.raster.surface);
    bands_free(&bands);
}

static void a_turned_picture_lands_where_it_points_and_light_stops_at_white(void **state) {
    (void)state;
    const RasterTarget raster = {filled(CAIRO_FORMAT_RGB24, 100, 100, color_hex(0)),
                                 {0, 0, 100, 100}};
    cairo_surface_t *bar = filled(CAIRO_FORMAT_ARGB32, 40, 10, color_hex(0xC08040));
    raster_copy(&raster, bar, extent_of(bar), (Placing){{0, 5}, {50, 50}, {1, 1}, 90, 1});
    assert_int_equal(pixel_at(raster.surface, 50, 80), 0xC08040);
    assert_int_equal(pixel_at(raster.surface, 80, 50), 0);
    for (int i = 0; i < 3; i++)
        raster_streak(&raster, (Streak){{50, 70}, {50, 90}, 8, color_hex(0xFFFFFF), 0});
    assert_int_equal(pixel_at(raster.surface, 50, 80), 0xFFFFFF);
    cairo_surface_destroy(bar);
    cairo_surface_destroy(raster.surface);
}

// Noise in a disc, with a clear margin.
static cairo_surface_t *speckled_disc(Random *random, int side) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    const PixelBuffer pixels = pixels_in(image);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            if (hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0) > side / 2.0 - 3) continue;
            const int alpha = x < side / 2 ? 255 : random_below(random, 256);
            pixels.first[y * pixels.stride + x] =
                (uint32_t)alpha << 24 | (uint32_t)random_below(random, alpha + 1) << 8;
        }
    }
    return image;
}

// The channel that begins at bit `shift`, between pixels.
static double channel_between(cairo_surface_t *image, Vec2 at, int shift) {
    const PixelBuffer pixels = pixels_in(image);
    const int side = cairo_image_surface_get_width(image);
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        const int x = (int)floor(at.x - 0.5) + i % 2, y = (int)floor(at.y - 0.5) + i / 2;
        if (x < 0 || y < 0 || x >= side || y >= side) continue;
        sum += (pixels.first[y * pixels.stride + x] >> shift & 255) * (1 - fabs(x + 0.5 - at.x)) *
               (1 - fabs(y + 0.5 - at.y));
    }
    return sum;
}

static double green_at(cairo_surface_t *image, int x, int y) {
    return pixel_at(image, x, y) >> 8 & 255;
}

static void a_picture_is_mixed_as_exact_arithmetic_would_however_it_is_placed(void **state) {
    (void)state;
    const int ground = 90;
    Random random = {2};
    for (int i = 0; i < 60; i++) {
        cairo_surface_t *disc = speckled_disc(&random, 20 + i);
        const RasterTarget raster = {filled(CAIRO_FORMAT_RGB24, SIDE, SIDE, color_hex(ground << 8)),
                                     {0, 0, SIDE, SIDE}};
        Placing placing = {{10, 12}, {80, 75}, {1, 1}, 0, i % 2 ? 1 : 0.6, i % 5 == 0};
        if (i % 3) {
            placing.at = vec(random_between(&random, 0, SIDE), random_between(&random, 0, SIDE));
            placing.scale = vec(random_between(&random, 0.4, 2), random_between(&random, 0.4, 2));
            placing.spin = i % 4 ? random_between(&random, 0, 360) : 90 * (i / 4.0);
        }
        raster_copy(&raster, disc, extent_of(disc), placing);
        double worst = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                const Vec2 out =
                    vec_turned(vec_sub(vec(x + 0.5, y + 0.5), placing.at), -placing.spin);
                const Vec2 from =
                    vec_add(placing.pivot, vec(out.x / placing.scale.x, out.y / placing.scale.y));
                const double hidden = placing.glows ? 0 : channel_between(disc, from, 24) / 255;
                const double green =
                    ground + placing.opacity * (channel_between(disc, from, 8) - ground * hidden);
                worst = fmax(worst, fabs(fmin(green, 255) - green_at(raster.surface, x, y)));
            }
        }
        assert_in_range(worst, 0, 3);
        cairo_surface_destroy(disc);
        cairo_surface_destroy(raster.surface);
    }
}

static void a_streak_fades_to_its_edges_and_toward_its_tail(void **state) {
    (void)state;
    Random random = {3};
    for (int i = 0; i < 40; i++) {
        const RasterTarget raster = {filled(CAIRO_FORMAT_RGB24, SIDE, SIDE, color_hex(0)),
                                     {0, 0, SIDE, SIDE}};
        const Vec2 tail = {random_between(&random, 0, SIDE), random_between(&random, 0, SIDE)},
                   way = vec_from_heading(i % 2 ? random_between(&random, 0, 360) : 45 * i);
        const double length = 2 * i;
        const Streak streak = {
            tail, vec_along(tail, way, length), 1 + i % 13, {0, 255, 0, 200}, i % 3 / 2.0};
        raster_streak(&raster, streak);
        double worst = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                const Vec2 at = {x + 0.5, y + 0.5};
                const double along = clamp(vec_dot(vec_sub(at, tail), way), 0, length),
                             out = vec_distance(at, vec_along(tail, way, along)) / streak.radius;
                const double green = 200 * pow(fmax(0, 1 - out * out), 3) *
                                     (1 - streak.taper * (length - along) / fmax(length, 1));
                worst = fmax(worst, fabs(green - green_at(raster.surface, x, y)));
            }
        }
        assert_in_range(worst, 0, 2);
        cairo_surface_destroy(raster.surface);
    }
}

static cairo_surface_t *drawn(Bitmap *bitmap, Placing placing) {
    Device device = {
        .bands.raster = {filled(CAIRO_FORMAT_RGB24, SIDE, SIDE, color_hex(0)), {0, 0, SIDE, SIDE}}};
    cairo_surface_t *surface = device.bands.raster.surface;
    device_copy(&device, bitmap, placing);
    device_finish(&device);
    device_close(&device);
    return surface;
}

static void a_slowly_turning_picture_leaves_nothing_of_where_it_was(void **state) {
    (void)state;
    Bitmap bar = bitmap_from(&(Device){0}, filled(CAIRO_FORMAT_ARGB32, 100, 20, color_hex(0xFF00)));
    int strays = 0, holes = 0;
    for (int i = 1; i < 300; i++) {
        const Placing placing = {{50, 10}, {80, 80}, {1, 1}, 0.35 * i, 1, .lingers = true};
        cairo_surface_t *surface = drawn(&bar, placing);
        assert_non_null(bar.transformed.image);
        for (int y = 0; y < SIDE; y += 2) {
            for (int x = 0; x < SIDE; x += 2) {
                const Vec2 out =
                    vec_turned(vec_sub(vec(x + 0.5, y + 0.5), placing.at), -placing.spin);
                const double beyond = fmax(fabs(out.x) - 50, fabs(out.y) - 10);
                strays += beyond > 2 && pixel_at(surface, x, y);
                holes += beyond < -2 && pixel_at(surface, x, y) != 0xFF00;
            }
        }
        cairo_surface_destroy(surface);
    }
    assert_int_equal(strays, 0);
    assert_int_equal(holes, 0);
    bitmap_free(&bar);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_in_bands_matches_drawing_at_once_and_keeps_to_the_clip),
        cmocka_unit_test(a_turned_picture_lands_where_it_points_and_light_stops_at_white),
        cmocka_unit_test(a_picture_is_mixed_as_exact_arithmetic_would_however_it_is_placed),
        cmocka_unit_test(a_streak_fades_to_its_edges_and_toward_its_tail),
        cmocka_unit_test(a_slowly_turning_picture_leaves_nothing_of_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
