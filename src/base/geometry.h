// Plane geometry. x runs right and y down. A heading is in degrees, clockwise from up.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/list.h"
#include "base/maths.h"

typedef struct {
    double x, y;
} Vec2;

typedef struct {
    double x, y, w, h;
} Rect;

typedef struct {
    double low, high;
} Range;

typedef LIST(Vec2) Points;

static inline double clamp(double value, double low, double high) {
    if (value < low) return low;
    return value > high ? high : value;
}

static inline int64_t whole_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t whole_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline double lerp(double a, double b, double share) {
    return a + (b - a) * share;
}

static inline double radians(double degrees) {
    return degrees * (PI / 180);
}

static inline Vec2 vec(double x, double y) {
    return (Vec2){x, y};
}

static inline Vec2 vec_add(Vec2 a, Vec2 b) {
    return vec(a.x + b.x, a.y + b.y);
}

static inline Vec2 vec_sub(Vec2 a, Vec2 b) {
    return vec(a.x - b.x, a.y - b.y);
}

static inline Vec2 vec_scale(Vec2 a, double factor) {
    return vec(a.x * factor, a.y * factor);
}

// `from`, moved by `amount` times `direction`.
static inline Vec2 vec_along(Vec2 from, Vec2 direction, double amount) {
    return vec_add(from, vec_scale(direction, amount));
}

static inline Vec2 vec_lerp(Vec2 a, Vec2 b, double share) {
    return vec_along(a, vec_sub(b, a), share);
}

static inline double vec_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(Vec2 a) {
    return sqrt(vec_dot(a, a));
}

static inline double vec_distance(Vec2 a, Vec2 b) {
    return vec_length(vec_sub(a, b));
}

// Of length 1, except that zero stays zero.
Vec2 vec_unit(Vec2 a);
// No longer than `length`.
Vec2 vec_limit(Vec2 a, double length);
Vec2 vec_turned(Vec2 a, double degrees);
Vec2 vec_from_heading(double heading);
double vec_heading(Vec2 a);

// In [0, 360).
double heading_wrap(double heading);
// The shortest turn between two headings, in [-180, 180].
double heading_turn(double from, double to);

Rect rect_around(Vec2 center, double w, double h);
// A negative margin grows it.
Rect rect_inset(Rect rect, double margin);
Rect rect_intersect(Rect a, Rect b);
Rect rect_union(Rect a, Rect b);
Vec2 rect_center(Rect rect);
bool rect_contains(Rect rect, Vec2 point);
bool rect_overlaps(Rect a, Rect b);

// Each takes a strip off one side of `rect`, and returns the strip.
Rect rect_cut_top(Rect *rect, double size);
Rect rect_cut_bottom(Rect *rect, double size);
Rect rect_cut_left(Rect *rect, double size);
Rect rect_cut_right(Rect *rect, double size);

Vec2 segment_nearest(Vec2 a, Vec2 b, Vec2 point);
// The gap between segments ab and cd: 0 when they cross.
double segment_gap(Vec2 a, Vec2 b, Vec2 c, Vec2 d);
// The share of `move` after which a point at `offset` from a disc's centre meets it; above 1 if
// never.
static inline double disc_first_touch(Vec2 offset, Vec2 move, double radius) {
    const double outside = vec_dot(offset, offset) - radius * radius, along = vec_dot(offset, move);
    if (outside <= 0) return 0;
    const double span = vec_dot(move, move), room = along * along - span * outside;
    return along < 0 && room >= 0 ? (-along - sqrt(room)) / span : 2;
}

Points polygon_from_rect(Arena *arena, Rect rect);
Points polygon_from_circle(Arena *arena, Vec2 center, double radius);
bool polygon_contains(Points polygon, Vec2 point);
Rect polygon_bounds(Points polygon);
