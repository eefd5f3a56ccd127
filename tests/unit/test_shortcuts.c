// The shortcuts that keep a frame quick change no picture and no measure.
#include "art/noise.h"
#include "draw/scenes/backdrop.h"
#include "draw/text/runs.h"
#include "draw/text/text.h"
#include "fixture.h"
#include "pixels.h"

enum { CELLS = 200 };

TEST(a_row_of_noise_is_the_noise_at_each_of_its_points) {
    Random random = {1};
    for (uint32_t seed = 0; seed < 40; seed++) {
        const TilingNoise tiling = {.seed = seed, .octaves = 1 + (int)seed % 5};
        const double y = random_between(&random, -9, 9), step = random_between(&random, 0.01, 2);
        float cells[CELLS];
        noise_row(tiling, y, step, cells, CELLS);
        for (int i = 0; i < CELLS; i++)
            assert_float_equal(cells[i], noise_fractal(seed, i * step, y, tiling.octaves), 1e-5);
    }
}

TEST(tiling_noise_repeats_both_ways) {
    const TilingNoise tiling = {7, 4, 5, 3};
    float first[CELLS], later[CELLS];
    noise_row(tiling, 0.4, 0.1, first, CELLS);
    noise_row(tiling, 3.4, 0.1, later, CELLS);
    assert_true(fabsf(first[0] - first[25]) > 0.01);
    for (int i = 0; i + 50 < CELLS; i++) assert_float_equal(first[i], later[i + 50], 1e-5);
}

static void open_canvas(Canvas *canvas, Window *window) {
    assert_null(window_open(window, true, RENDERER_SOFTWARE, vec(1280, 720)));
    assert_null(canvas_open(canvas, window, NULL, FONTS));
}

// There are more than can be kept, and they differ in the first letter or in the font alone.
TEST(a_remembered_measure_is_of_that_text_in_that_font) {
    Window window = {0};
    Canvas canvas = {0};
    open_canvas(&canvas, &window);
    canvas_begin(&canvas, AA_EDGES, false);
    for (int i = 0; i < 2 * MEASURES_KEPT / 3; i++) {
        const char *text = text_format(&arena, "%d%d", i % 10, i / 10);
        for (Font font = FONT_BODY; font <= FONT_SMALL_STRONG; font++) {
            const double width =
                line_pixels(&canvas.fonts, &arena, (TextLine){text, {font}}) / canvas.fonts.scale;
            assert_float_equal(measure_width(&canvas, font, text), width, 0);
            assert_float_equal(measure_width(&canvas, font, text), width, 0);
        }
    }
    const double line = font_line_height(FONT_BODY);
    assert_float_equal(measure_height(&canvas, FONT_BODY, 200, "one two"), line, 0);
    assert_float_equal(measure_height(&canvas, FONT_BODY, 40, "one two"), 2 * line, 0);
    canvas_close(&canvas);
    window_close(&window);
}

TEST(a_thumbnail_has_the_pixels_of_a_screenshot_and_keeps_its_proportions) {
    Window window = {0};
    Canvas canvas = {0};
    open_canvas(&canvas, &window);
    canvas_begin(&canvas, AA_EDGES, true);
    canvas_fill(&canvas, canvas_area(&canvas), color_hex(0x102030));
    canvas_glow(&canvas, vec(300, 200), 250, color_hex(0xF08020));
    assert_null(canvas_screenshot(&canvas, at("screenshot.png")));
    assert_true(canvas_thumbnail(&canvas, at("whole.png"), 1280));
    assert_true(canvas_thumbnail(&canvas, at("small.png"), 256));
    assert_false(canvas_thumbnail(&canvas, at("no/such.png"), 256));
    canvas_close(&canvas);
    window_close(&window);

    cairo_surface_t *screenshot = cairo_image_surface_create_from_png(at("screenshot.png"));
    cairo_surface_t *whole = cairo_image_surface_create_from_png(at("whole.png"));
    cairo_surface_t *small = cairo_image_surface_create_from_png(at("small.png"));
    assert_int_equal(cairo_image_surface_get_width(whole), 1280);
    assert_memory_equal(cairo_image_surface_get_data(whole),
                        cairo_image_surface_get_data(screenshot), sizeof(uint32_t) * 1280 * 720);
    assert_int_equal(cairo_image_surface_get_width(small), 256);
    assert_int_equal(cairo_image_surface_get_height(small), 144);
    assert_int_equal(pixel_at(small, 250, 140), 0x102030);
    cairo_surface_destroy(screenshot);
    cairo_surface_destroy(whole);
    cairo_surface_destroy(small);
}

// Paints a large planet until it is all there, and returns the frames that it took.
static int bake_planet(Canvas *canvas, bool at_once, const char *screenshot) {
    const Body planet = {.name = "Wide", .size = 200, .color = {200, 150, 90, 255}, .rings = true};
    int frames = 0;
    canvas_forget(canvas);
    do {
        canvas_begin(canvas, AA_EDGES, true);
        canvas->must_finish = at_once;
        canvas_fill(canvas, canvas_area(canvas), color_hex(0));
        draw_far_planet(canvas, &planet, vec_scale(canvas->size, 0.5), planet.size);
        if (!canvas->is_unfinished) assert_null(canvas_screenshot(canvas, at(screenshot)));
        canvas_end(canvas);
        assert_true(++frames < 100);
    } while (canvas->is_unfinished);
    return frames;
}

TEST(a_planet_baked_in_bands_is_the_one_baked_at_once) {
    Window window = {0};
    Canvas canvas = {0};
    open_canvas(&canvas, &window);
    assert_int_equal(bake_planet(&canvas, true, "whole.png"), 1);
    bake_planet(&canvas, false, "banded.png");
    canvas_close(&canvas);
    window_close(&window);

    cairo_surface_t *whole = cairo_image_surface_create_from_png(at("whole.png")),
                    *banded = cairo_image_surface_create_from_png(at("banded.png"));
    assert_int_not_equal(pixel_at(whole, 640, 360), 0);
    const unsigned char *wanted = cairo_image_surface_get_data(whole),
                        *got = cairo_image_surface_get_data(banded);
    // A ring's edge may round the other way where a band cuts it.
    for (int i = 0; i < 720 * cairo_image_surface_get_stride(whole); i++)
        assert_in_range(abs(wanted[i] - got[i]), 0, 1);
    cairo_surface_destroy(whole);
    cairo_surface_destroy(banded);
}

RUN(CASE(a_thumbnail_has_the_pixels_of_a_screenshot_and_keeps_its_proportions),
    CASE(a_row_of_noise_is_the_noise_at_each_of_its_points), CASE(tiling_noise_repeats_both_ways),
    CASE(a_remembered_measure_is_of_that_text_in_that_font),
    CASE(a_planet_baked_in_bands_is_the_one_baked_at_once))
