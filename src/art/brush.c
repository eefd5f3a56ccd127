#include "art/brush.h"

void brush_color(cairo_t *cr, Color color) {
    cairo_set_source_rgba(cr, color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0);
}

void brush_stop(cairo_pattern_t *gradient, double at, Color color) {
    cairo_pattern_add_color_stop_rgba(gradient, at, color.r / 255.0, color.g / 255.0,
                                      color.b / 255.0, color.a / 255.0);
}

void brush_linear(cairo_t *cr, Vec2 from, Color from_color, Vec2 to, Color to_color) {
    cairo_pattern_t *gradient = cairo_pattern_create_linear(from.x, from.y, to.x, to.y);
    brush_stop(gradient, 0, from_color);
    brush_stop(gradient, 1, to_color);
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
}

void brush_round_rect(cairo_t *cr, Rect rect, double radius) {
    radius = clamp(radius, 0, fmax(0, fmin(rect.w, rect.h) / 2));
    const Rect inner = rect_inset(rect, radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, inner.x + inner.w, inner.y, radius, -PI / 2, 0);
    cairo_arc(cr, inner.x + inner.w, inner.y + inner.h, radius, 0, PI / 2);
    cairo_arc(cr, inner.x, inner.y + inner.h, radius, PI / 2, PI);
    cairo_arc(cr, inner.x, inner.y, radius, PI, 1.5 * PI);
    cairo_close_path(cr);
}

void brush_ellipse(cairo_t *cr, Vec2 center, double radius_x, double radius_y) {
    if (radius_x <= 0 || radius_y <= 0) return; // a flat matrix would spoil the whole context
    cairo_save(cr);
    cairo_translate(cr, center.x, center.y);
    cairo_scale(cr, radius_x, radius_y);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, 1, 0, 2 * PI);
    cairo_close_path(cr);
    cairo_restore(cr);
}

void brush_polygon(cairo_t *cr, const Vec2 *points, int count) {
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++) cairo_line_to(cr, points[i].x, points[i].y);
    cairo_close_path(cr);
}

void brush_fill(cairo_t *cr, Color color) {
    brush_color(cr, color);
    cairo_fill(cr);
}

void brush_stroke(cairo_t *cr, Color color, double width) {
    brush_color(cr, color);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void brush_glow(cairo_t *cr, Vec2 center, double radius, Color color) {
    enum { STOPS = 6 };
    cairo_pattern_t *gradient =
        cairo_pattern_create_radial(center.x, center.y, 0, center.x, center.y, radius);
    for (int i = 0; i <= STOPS; i++) {
        const double out = (double)i / STOPS;
        brush_stop(gradient, out, color_fade(color, (1 - out) * (1 - out)));
    }
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
    brush_ellipse(cr, center, radius, radius);
    cairo_fill(cr);
}
