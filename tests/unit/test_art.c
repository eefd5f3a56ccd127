// Authors' own pictures.
#include "art/png.h"
#include "base/files.h"
#include "fixture.h"
#include "pixels.h"
#include "story/png.h"

#include <stdio.h>
#include <unistd.h>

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

// Only a checksum can tell.
static void flip_bit(const char *path, long bytes_from_end) {
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    assert_int_equal(fseek(file, -bytes_from_end, SEEK_END), 0);
    const int byte = fgetc(file);
    assert_int_equal(fseek(file, -bytes_from_end, SEEK_END), 0);
    fputc(byte ^ 1, file);
    assert_int_equal(fclose(file), 0);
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
    flip_bit(write_png(&arena, story, "flipped.png", 8), 20);
    assert_null(file_replace(path_join(&arena, story, "text.png"), "a photograph"));

    read_png(&arena, story, "wide.png", "1025 by 8");
    read_png(&arena, story, "cut.png", "damaged");
    read_png(&arena, story, "flipped.png", "damaged");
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
        cmocka_unit_test(an_authors_png_is_drawn_and_a_bad_one_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
