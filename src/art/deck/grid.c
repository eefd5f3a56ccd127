// Finds the parts of endless patterns and long edges that one area needs.
#include <string.h>

#include "art/deck/parts.h"

CellRange cells_over(Rect area, double width, double height) {
    return (CellRange){(int)floor(area.x / width), (int)floor(area.y / height),
                       (int)floor((area.x + area.w) / width),
                       (int)floor((area.y + area.h) / height)};
}

uint64_t cell_seed(uint64_t seed, int column, int row) {
    return hash_number(hash_number(seed, (uint64_t)column), (uint64_t)row);
}

Range stretch_within(Vec2 a, Vec2 b, Rect area) {
    const double LONGEST = 1e9; // keeps a count of steps along it within an int
    const Vec2 way = vec_unit(vec_sub(b, a)), offset = vec_sub(rect_center(area), a);
    const double along = (fabs(way.x) * area.w + fabs(way.y) * area.h) / 2;
    const double across = (fabs(way.y) * area.w + fabs(way.x) * area.h) / 2;
    if (fabs(vec_cross(way, offset)) > across) return (Range){1, 0};
    const double middle = vec_dot(way, offset);
    return (Range){fmax(0, middle - along),
                   fmin(fmin(vec_distance(a, b), LONGEST), middle + along)};
}

void trace_edges(cairo_t *cr, const Deck *deck, Rect area, double reach) {
    Vec2 pen = {NAN, NAN};
    EACH (const Edge, edge, deck->floor.edges) {
        const Range stretch = stretch_within(edge->a, edge->b, rect_inset(area, -reach));
        if (stretch.low > stretch.high) continue;
        // A join costs far less to stroke than two caps.
        if (!(vec_distance(pen, edge->a) < 1e-6)) cairo_move_to(cr, edge->a.x, edge->a.y);
        cairo_line_to(cr, edge->b.x, edge->b.y);
        pen = edge->b;
    }
}

static uint32_t premultiplied(Color color) {
    return color_bits((Color){(uint8_t)(color.r * color.a / 255),
                              (uint8_t)(color.g * color.a / 255),
                              (uint8_t)(color.b * color.a / 255), color.a});
}

void paint_wash(cairo_t *cr, Rect area, double step, WashColorAt *tint, const void *context) {
    const CellRange cells = cells_over(rect_inset(area, -step), step, step);
    const int columns = cells.right - cells.left + 1, rows = cells.bottom - cells.top + 1;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, columns, rows);
    unsigned char *bytes = cairo_image_surface_get_data(image); // NULL when it is too large
    const size_t stride = (size_t)cairo_image_surface_get_stride(image);
    if (bytes) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                const Vec2 at = {cells.left + column + 0.5, cells.top + row + 0.5};
                const uint32_t pixel = premultiplied(tint(context, vec_scale(at, step)));
                memcpy(bytes + (size_t)row * stride + (size_t)column * sizeof pixel, &pixel,
                       sizeof pixel);
            }
        }
        cairo_surface_mark_dirty(image);
        cairo_save(cr);
        cairo_scale(cr, step, step);
        cairo_set_source_surface(cr, image, cells.left, cells.top);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
        cairo_paint(cr);
        cairo_restore(cr);
    }
    cairo_surface_destroy(image);
}
