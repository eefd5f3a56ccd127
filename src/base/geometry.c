#include "base/geometry.h"

Vec2 vec_unit(Vec2 a) {
    const double length = vec_length(a);
    return length > 0 ? vec_scale(a, 1 / length) : a;
}

Vec2 vec_limit(Vec2 a, double length) {
    const double now = vec_length(a);
    return now > length ? vec_scale(a, length / now) : a;
}

Vec2 vec_turned(Vec2 a, double degrees) {
    const SineCosine turn = maths_sine_cosine(degrees);
    return vec(a.x * turn.cosine - a.y * turn.sine, a.x * turn.sine + a.y * turn.cosine);
}

Vec2 vec_from_heading(double heading) {
    return vec_turned(vec(0, -1), heading);
}

double vec_heading(Vec2 a) {
    return heading_wrap(maths_angle(-a.y, a.x));
}

double heading_wrap(double heading) {
    const double wrapped = heading - 360 * floor(heading / 360);
    return wrapped < 360 ? wrapped : 0;
}

double heading_turn(double from, double to) {
    return remainder(to - from, 360);
}

Rect rect_around(Vec2 center, double w, double h) {
    return (Rect){center.x - w / 2, center.y - h / 2, w, h};
}

Rect rect_inset(Rect rect, double margin) {
    return (Rect){rect.x + margin, rect.y + margin, rect.w - 2 * margin, rect.h - 2 * margin};
}

Rect rect_intersect(Rect a, Rect b) {
    const double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
    return (Rect){x, y, fmax(0, fmin(a.x + a.w, b.x + b.w) - x),
                  fmax(0, fmin(a.y + a.h, b.y + b.h) - y)};
}

Rect rect_union(Rect a, Rect b) {
    const double x = fmin(a.x, b.x), y = fmin(a.y, b.y);
    return (Rect){x, y, fmax(a.x + a.w, b.x + b.w) - x, fmax(a.y + a.h, b.y + b.h) - y};
}

Vec2 rect_center(Rect rect) {
    return vec(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

bool rect_contains(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

Rect rect_cut_top(Rect *rect, double size) {
    rect->y += size;
    rect->h -= size;
    return (Rect){rect->x, rect->y - size, rect->w, size};
}

Rect rect_cut_bottom(Rect *rect, double size) {
    rect->h -= size;
    return (Rect){rect->x, rect->y + rect->h, rect->w, size};
}

Rect rect_cut_left(Rect *rect, double size) {
    rect->x += size;
    rect->w -= size;
    return (Rect){rect->x - size, rect->y, size, rect->h};
}

Rect rect_cut_right(Rect *rect, double size) {
    rect->w -= size;
    return (Rect){rect->x + rect->w, rect->y, size, rect->h};
}

Vec2 segment_nearest(Vec2 a, Vec2 b, Vec2 point) {
    const Vec2 run = vec_sub(b, a);
    const double square = vec_dot(run, run);
    if (square <= 0) return a;
    return vec_along(a, run, clamp(vec_dot(vec_sub(point, a), run) / square, 0, 1));
}

static bool straddles(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const Vec2 run = vec_sub(b, a);
    return vec_cross(run, vec_sub(c, a)) * vec_cross(run, vec_sub(d, a)) < 0;
}

static double point_gap(Vec2 a, Vec2 b, Vec2 point) {
    return vec_distance(segment_nearest(a, b, point), point);
}

double segment_gap(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    if (straddles(a, b, c, d) && straddles(c, d, a, b)) return 0;
    return fmin(fmin(point_gap(a, b, c), point_gap(a, b, d)),
                fmin(point_gap(c, d, a), point_gap(c, d, b)));
}

Points polygon_from_rect(Arena *arena, Rect rect) {
    const double right = rect.x + rect.w, bottom = rect.y + rect.h;
    const Vec2 corners[] = {{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}};
    return (Points){arena_copy(arena, corners, sizeof corners), 4, 4};
}

Points polygon_from_circle(Arena *arena, Vec2 center, double radius) {
    enum { SIDES = 40 };
    Points polygon = {ARENA_ARRAY(arena, Vec2, SIDES), SIDES, SIDES};
    for (int i = 0; i < SIDES; i++)
        polygon.items[i] = vec_along(center, vec_from_heading(360.0 * i / SIDES), radius);
    return polygon;
}

bool polygon_contains(Points polygon, Vec2 point) {
    bool inside = false;
    for (int i = 0, before = polygon.count - 1; i < polygon.count; before = i++) {
        const Vec2 a = polygon.items[before], b = polygon.items[i];
        if ((a.y > point.y) == (b.y > point.y)) continue;
        if (point.x < lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y))) inside = !inside;
    }
    return inside;
}

Rect polygon_bounds(Points polygon) {
    Rect bounds = {0};
    EACH (const Vec2, corner, polygon) {
        const Rect dot = {corner->x, corner->y, 0, 0};
        bounds = corner == polygon.items ? dot : rect_union(bounds, dot);
    }
    return bounds;
}
