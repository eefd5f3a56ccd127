#include "draw/camera.h"

#include <stdlib.h>

#include "draw/lettering.h"
#include "draw/picture.h"

static const double NOTCH = 1.2;

Vec2 camera_project(const Camera *camera, Vec2 world) {
    return vec_along(camera->center, vec_turned(vec_sub(world, camera->focus), camera->angle),
                     camera->zoom);
}

Vec2 camera_unproject(const Camera *camera, Vec2 canvas) {
    return vec_along(camera->focus, vec_turned(vec_sub(canvas, camera->center), -camera->angle),
                     1 / camera->zoom);
}

double zoom_at_notch(ZoomRange range, int notch) {
    return clamp(range.usual * pow(NOTCH, notch), fmin(range.min, range.usual),
                 fmax(range.max, range.usual));
}

int zoom_turn(ZoomRange range, int notch, int turns) {
    const int way = turns > 0 ? 1 : -1;
    for (int i = 0;
         i < abs(turns) && zoom_at_notch(range, notch + way) != zoom_at_notch(range, notch); i++)
        notch += way;
    return notch;
}

void draw_objective_marker(Canvas *canvas, Vec2 at) {
    at.y += 3 * sin(canvas->time * 3);
    draw_mark(canvas, MARK_DIAMOND, at, 13, COLOR_NIGHT);
    draw_mark(canvas, MARK_DIAMOND, at, 10, COLOR_GOLD);
}

void draw_edge_arrow(Canvas *canvas, Rect within, Vec2 to, Color color, const char *label) {
    if (rect_contains((Rect){within.x - 20, 40, canvas->size.x - within.x, canvas->size.y - 80},
                      to))
        return;
    const Vec2 center = rect_center(within), way = vec_unit(vec_sub(to, center));
    const Vec2 at = vec(center.x + way.x * within.w / 2, center.y + way.y * within.h / 2);
    draw_mark(canvas, MARK_DOT, at, 14, color_fade(COLOR_PANEL, 0.8));
    draw_arrow(canvas, at, 10, vec_heading(way), color);
    if (label)
        letter_tag(canvas,
                   vec(at.x - way.x * (22 + letter_width(canvas, FONT_SMALL, label) / 2),
                       at.y - way.y * 28),
                   color, label);
}
