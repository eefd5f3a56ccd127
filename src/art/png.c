#include "art/png.h"

#include <string.h>

#include "base/files.h"

static cairo_status_t take_bytes(void *unread, unsigned char *into, unsigned size) {
    FileBytes *rest = unread;
    if (size > rest->size) return CAIRO_STATUS_READ_ERROR;
    memcpy(into, rest->bytes, size);
    *rest = (FileBytes){rest->bytes + size, rest->size - size};
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *load_png(const char *path) {
    Arena scratch = {0};
    FileBytes file = {0};
    if (file_read(&scratch, path, &file)) file.size = 0;
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(take_bytes, &file);
    arena_free(&scratch);
    return image;
}

bool paint_png(cairo_t *cr, const char *path, Rect box, PngFit fit) {
    if (!path) return false;
    cairo_surface_t *image = load_png(path);
    const bool is_good = cairo_surface_status(image) == CAIRO_STATUS_SUCCESS;
    if (is_good) {
        const Vec2 size = {cairo_image_surface_get_width(image),
                           cairo_image_surface_get_height(image)};
        const double scale = (fit == PNG_CROPPED ? fmax : fmin)(box.w / size.x, box.h / size.y);
        Rect placed = rect_around(rect_center(box), size.x * scale, size.y * scale);
        if (fit == PNG_STANDING) placed.y = box.y + box.h - placed.h;
        const Rect seen = rect_intersect(placed, box);
        cairo_save(cr);
        cairo_rectangle(cr, seen.x, seen.y, seen.w, seen.h);
        cairo_translate(cr, placed.x, placed.y);
        cairo_scale(cr, scale, scale);
        cairo_set_source_surface(cr, image, 0, 0);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
        cairo_fill(cr);
        cairo_restore(cr);
    }
    cairo_surface_destroy(image);
    return is_good;
}
