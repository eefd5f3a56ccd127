// The software compositor, and authors' own pictures.
#include "art/png.h"
#include "base/files.h"
#include "draw/bands.h"
#include "fixture.h"
#include "story/png.h"

#include <stdio.h>
#include <unistd.h>

enum { WIDTH = 1001, HEIGHT = 300 };

static cairo_surface_t *filled(cairo_format_t format, int width, int height, Color color) {
    cairo_surface_t *image = cairo_image_surface_create(format, width, height);
    cairo_t *cr = cairo_create(image);
    brush_color(cr, color);
    cairo_paint(cr);
    cairo_destroy(cr);
    return image;
}

static uint32_t pixel_at(cairo_surface_t *image, int x, int y) {
    const uint32_t *pixels = (void *)cairo_image_surface_get_data(image);
    return pixels[y * (cairo_image_surface_get_stride(image) / 4) + x] & 0xFFFFFF;
}

static void drawing_in_bands_matches_drawing_at_once_and_keeps_to_the_clip(void **state) {
    (void)state;
    const SDL_Rect clip = {3, 5, WIDTH - 10, HEIGHT - 9};
    const Color night = color_hex(0x102030);
    const Raster whole = {filled(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, night), clip};
    Bands bands = {.raster = {filled(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, night), clip}};
    cairo_surface_t *sprite = filled(CAIRO_FORMAT_ARGB32, 37, 23, (Color){200, 120, 40, 160});
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        const Vec2 at = {random_below(&random, WIDTH + 80) - 40,
                         random_below(&random, HEIGHT + 80) - 40};
        const double scale = i % 3 ? random_between(&random, 0.02, 3) : 1,
                     spin = i % 3 ? random_between(&random, 0, 360) : 0;
        const Placing placing = {{18, 11}, at, {scale, scale}, spin, i % 2 ? 1 : 0.5, i % 5 == 0};
        const Streak streak = {
            at, vec_along(at, vec_from_heading(spin), i), 1 + i % 9, {40, 90, 200, 200}, i % 2};
        raster_copy(&whole, sprite, raster_extent(sprite), placing);
        bands_copy(&bands, sprite, raster_extent(sprite), placing);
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
    const Raster raster = {filled(CAIRO_FORMAT_RGB24, 100, 100, color_hex(0)), {0, 0, 100, 100}};
    cairo_surface_t *bar = filled(CAIRO_FORMAT_ARGB32, 40, 10, color_hex(0xC08040));
    raster_copy(&raster, bar, raster_extent(bar), (Placing){{0, 5}, {50, 50}, {1, 1}, 90, 1});
    assert_int_equal(pixel_at(raster.surface, 50, 80), 0xC08040);
    assert_int_equal(pixel_at(raster.surface, 80, 50), 0);
    for (int i = 0; i < 3; i++)
        raster_streak(&raster, (Streak){{50, 70}, {50, 90}, 8, color_hex(0xFFFFFF), 0});
    assert_int_equal(pixel_at(raster.surface, 50, 80), 0xFFFFFF);
    cairo_surface_destroy(bar);
    cairo_surface_destroy(raster.surface);
}

static const char *write_png(Arena *arena, const char *folder, const char *name, int side) {
    const char *path = path_join(arena, folder, name);
    cairo_surface_t *image = filled(CAIRO_FORMAT_ARGB32, side, 8, color_hex(0x20C040));
    assert_int_equal(cairo_surface_write_to_png(image, path), CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(image);
    return path;
}

// With no `complaint`, it must be accepted. Returns the path that was read.
static const char *read_png(Arena *arena, const char *folder, const char *name,
                            const char *complaint) {
    Diagnostics diagnostics = {0};
    Reader reader = {arena, arena, &diagnostics, folder};
    const Json json = {.kind = JSON_TEXT, .text = name, .where = {"pilots.json", 7, 3}};
    const char *path = NULL;
    assert_int_equal(parse_png(&reader, &json, &path), !complaint);
    assert_int_equal(diagnostics.list.count, complaint != NULL);
    if (complaint) {
        assert_non_null(strstr(diagnostics.list.items[0].message, complaint));
        assert_int_equal(diagnostics.list.items[0].where.line, 7);
        assert_null(path);
    }
    diagnostics_free(&diagnostics);
    return path;
}

static void an_authors_png_is_drawn_and_a_bad_one_is_named(void **state) {
    (void)state;
    Arena arena = {0};
    const char *outside = folder_make_temporary(&arena),
               *story = path_join(&arena, outside, "story");
    assert_null(folder_make(story));
    write_png(&arena, story, "good.png", 8);
    write_png(&arena, story, "wide.png", PNG_SIDE_LIMIT + 1);
    assert_int_equal(truncate(write_png(&arena, story, "cut.png", 8), 50), 0);
    assert_int_equal(truncate(write_png(&arena, story, "huge.png", 8), PNG_BYTES_LIMIT + 1), 0);
    assert_int_equal(
        symlink(write_png(&arena, outside, "other.png", 8), path_join(&arena, story, "link.png")),
        0);
    assert_null(file_replace(path_join(&arena, story, "text.png"), "a photograph"));

    read_png(&arena, story, "wide.png", "1025 by 8");
    read_png(&arena, story, "cut.png", "damaged");
    read_png(&arena, story, "huge.png", "4 MiB");
    read_png(&arena, story, "text.png", "not a PNG");
    read_png(&arena, story, "absent.png", "no file");
    read_png(&arena, story, "../other.png", "outside");
    read_png(&arena, story, "link.png", "outside");

    cairo_surface_t *page = filled(CAIRO_FORMAT_RGB24, 40, 20, color_hex(0));
    cairo_t *cr = cairo_create(page);
    assert_true(
        paint_png(cr, read_png(&arena, story, "good.png", NULL), (Rect){0, 0, 40, 20}, PNG_WHOLE));
    assert_int_equal(pixel_at(page, 20, 10), 0x20C040);
    assert_int_equal(pixel_at(page, 4, 10), 0);
    cairo_destroy(cr);
    cairo_surface_destroy(page);
    folder_remove_tree(outside);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_in_bands_matches_drawing_at_once_and_keeps_to_the_clip),
        cmocka_unit_test(a_turned_picture_lands_where_it_points_and_light_stops_at_white),
        cmocka_unit_test(an_authors_png_is_drawn_and_a_bad_one_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
