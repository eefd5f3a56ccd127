#include "draw/scenes/markers.h"

#include "draw/picture.h"
#include "draw/text/text.h"

static const double ARROW_MARGIN = 24;

void draw_objective_marker(Canvas *canvas, Vec2 at) {
    at.y += 3 * sin(canvas->time * 3);
    draw_mark(canvas, MARK_DIAMOND, at, 13, COLOR_NIGHT);
    draw_mark(canvas, MARK_DIAMOND, at, 10, COLOR_GOLD);
}

// How far a ray from `from` runs before it is in `box`. Infinite if it misses, or starts there.
static double distance_to(Rect box, Vec2 from, Vec2 way) {
    const Vec2 near = {(box.x - from.x) / way.x, (box.y - from.y) / way.y};
    const Vec2 far = {(box.x + box.w - from.x) / way.x, (box.y + box.h - from.y) / way.y};
    const double enters = fmax(fmin(near.x, far.x), fmin(near.y, far.y));
    const double leaves = fmin(fmax(near.x, far.x), fmax(near.y, far.y));
    return enters > 0 && enters <= leaves ? enters : INFINITY;
}

// The farthest that a box can go from the middle of the frame, and touch neither edge nor panel.
static double room_toward(const Canvas *canvas, const CoveredAreas *panels, Vec2 way,
                          Vec2 half_size) {
    const Vec2 middle = rect_center(canvas_area(canvas));
    double room =
        fmin((middle.x - half_size.x) / fabs(way.x), (middle.y - half_size.y) / fabs(way.y));
    for (int i = 0; i < panels->count; i++) {
        const Rect box = panels->boxes[i];
        room = fmin(room, distance_to(rect_around(rect_center(box), box.w + 2 * half_size.x,
                                                  box.h + 2 * half_size.y),
                                      middle, way));
    }
    return room;
}

bool edge_arrow_place(const Canvas *canvas, const CoveredAreas *panels, Vec2 to, Vec2 *at) {
    bool is_hidden = !rect_contains(canvas_area(canvas), to);
    for (int i = 0; i < panels->count; i++) is_hidden |= rect_contains(panels->boxes[i], to);
    const Vec2 middle = rect_center(canvas_area(canvas)), way = vec_unit(vec_sub(to, middle));
    if (!is_hidden || vec_length(way) == 0) return false;
    *at = vec_along(middle, way, room_toward(canvas, panels, way, vec(ARROW_MARGIN, ARROW_MARGIN)));
    return true;
}

bool draw_edge_arrow(Canvas *canvas, const CoveredAreas *panels, Vec2 to, Color color,
                     const char *label) {
    Vec2 at;
    if (!edge_arrow_place(canvas, panels, to, &at)) return false;
    const Vec2 middle = rect_center(canvas_area(canvas)), way = vec_unit(vec_sub(to, middle));
    const double room = vec_distance(middle, at);
    draw_mark(canvas, MARK_DOT, at, label ? 14 : 11, color_fade(COLOR_PANEL, 0.8));
    draw_arrow(canvas, at, label ? 10 : 7.5, vec_heading(way), color);
    if (!label) return true;
    const Vec2 half = {measure_tag_width(canvas, label) / 2 + 4, 14};
    const double behind = fmin((half.x + 14) / fabs(way.x), (half.y + 14) / fabs(way.y));
    double out = fmin(room - behind, room_toward(canvas, panels, way, half));
    for (int tries = 0;
         tries < 3 && !draw_tag_if_free(canvas, vec_along(middle, way, out), color, label); tries++)
        out -= behind;
    return true;
}

void draw_brackets(Canvas *canvas, Vec2 at, double radius, Color color) {
    const double arm = fmin(14, radius / 2), line = 2;
    for (int corner = 0; corner < 4; corner++) {
        const Vec2 out = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1};
        const Vec2 tip = vec_along(at, out, radius);
        canvas_fill(canvas, rect_around(vec(tip.x - out.x * (arm - line) / 2, tip.y), arm, line),
                    color);
        canvas_fill(canvas, rect_around(vec(tip.x, tip.y - out.y * (arm - line) / 2), line, arm),
                    color);
    }
}
