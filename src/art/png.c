#include "art/png.h"

bool paint_png(cairo_t *cr, const char *path, Rect box, PngFit fit) {
    if (!path) return false;
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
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
