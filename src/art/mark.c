#include "art/mark.h"

static void trace(cairo_t *cr, const Vec2 *points, int count, double scale) {
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++) cairo_line_to(cr, points[i].x * scale, points[i].y * scale);
}

static void trace_brackets(cairo_t *cr, double radius) {
    const double arm = 1 - fmin(0.5, 14 / radius);
    for (int corner = 0; corner < 4; corner++) {
        const double x = corner & 1 ? 1 : -1;
        const double y = corner & 2 ? 1 : -1;
        trace(cr, (Vec2[]){{x * arm, y}, {x, y}, {x, y * arm}}, 3, radius);
    }
}

void paint_mark(cairo_t *cr, MarkShape shape, double radius, Color color) {
    const Vec2 origin = {0, 0};
    double line = 0; // 0 fills
    switch (shape) {
    case MARK_GLOW: brush_glow(cr, origin, radius, color); return;
    case MARK_DOT: brush_ellipse(cr, origin, radius, radius); break;
    case MARK_SQUARE: trace(cr, (Vec2[]){{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, 4, radius); break;
    case MARK_DIAMOND: trace(cr, (Vec2[]){{0, -1}, {0.8, 0}, {0, 1}, {-0.8, 0}}, 4, radius); break;
    case MARK_ARROW:
        trace(cr, (Vec2[]){{0, -1}, {0.75, 0.8}, {0, 0.4}, {-0.75, 0.8}}, 4, radius);
        break;
    case MARK_RING:
    case MARK_FOOT_RING:
        brush_ellipse(cr, origin, radius, shape == MARK_RING ? radius : radius * 0.42);
        line = 1.6;
        break;
    case MARK_BRACKETS:
        trace_brackets(cr, radius);
        line = 2;
        break;
    case MARK_TICK:
        trace(cr, (Vec2[]){{-1, 0}, {-0.3, 0.7}, {1, -0.7}}, 3, radius);
        line = 2;
        break;
    case MARK_CROSS:
        trace(cr, (Vec2[]){{-1, -1}, {1, 1}}, 2, radius * 0.8);
        trace(cr, (Vec2[]){{1, -1}, {-1, 1}}, 2, radius * 0.8);
        line = 2;
        break;
    }
    if (line > 0)
        brush_stroke(cr, color, line);
    else
        brush_fill(cr, color);
}
