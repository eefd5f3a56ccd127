// Making and reading small pictures.
#pragma once

#include "art/brush.h"

static inline cairo_surface_t *filled(cairo_format_t format, int width, int height, Color color) {
    cairo_surface_t *image = cairo_image_surface_create(format, width, height);
    cairo_t *cr = cairo_create(image);
    brush_color(cr, color);
    cairo_paint(cr);
    cairo_destroy(cr);
    return image;
}

static inline uint32_t pixel_at(cairo_surface_t *image, int x, int y) {
    const uint32_t *pixels = (void *)cairo_image_surface_get_data(image);
    return pixels[y * (cairo_image_surface_get_stride(image) / 4) + x] & 0xFFFFFF;
}
