#include "art/ships/flotsam.h"

#include "art/shapes.h"

enum { RIM_CORNERS = 14, CRATERS = 5 };
static const double FACET_OVERLAP = 0.01;

// A corner of a rock's surface. `height` is toward the eye.
typedef struct {
    Vec2 at;
    double height;
} Crag;

static Vec2 rim_corner(const RockLook *look, int nth) {
    const Points outline = look->outline;
    const Rect bounds = polygon_bounds(outline);
    if (outline.count >= 3 && bounds.w + bounds.h > 0)
        return vec_limit(vec_scale(vec_sub(outline.items[nth * outline.count / RIM_CORNERS],
                                           rect_center(bounds)),
                                   2 / fmax(bounds.w, bounds.h)),
                         1.25);
    const double heading = 360.0 * (nth + seeded_between(look->seed, nth, -0.3, 0.3)) / RIM_CORNERS;
    const double lobes = 0.11 * sin(radians(2 * heading)) +
                         0.07 * sin(radians(3 * heading) + (double)(look->seed % 7));
    return vec_scale(vec_from_heading(heading),
                     seeded_between(look->seed, 20 + nth, 0.92, 1.08) + lobes);
}

static void paint_facet(cairo_t *cr, const Crag corners[3], Color color, Vec2 light) {
    const Vec2 a = vec_sub(corners[1].at, corners[0].at), b = vec_sub(corners[2].at, corners[0].at);
    const double rise_a = corners[1].height - corners[0].height,
                 rise_b = corners[2].height - corners[0].height;
    const double area = vec_cross(a, b);
    if (fabs(area) < 1e-6) return;
    const Vec2 fall = {(rise_b * a.y - rise_a * b.y) / area, (rise_a * b.x - rise_b * a.x) / area};
    const double facing = (1.1 * vec_dot(fall, light) + 0.5) / sqrt(1 + vec_dot(fall, fall));
    // Each side is moved out to close the hairlines between facets, which is quicker than a stroke.
    Vec2 outline[6];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        const Vec2 way = vec_unit(vec_sub(corners[(i / 2 + 1) % 3].at, corners[i / 2].at));
        outline[i] = vec_along(corners[(i + 1) / 2 % 3].at, vec(way.y, -way.x),
                               copysign(FACET_OVERLAP, area));
    }
    brush_polygon(cr, outline, COUNT_OF(outline));
    brush_color(cr, facing > 0.85
                        ? color_mix(color, color_hex(0xFFF0DC), 0.7 * (facing - 0.85))
                        : color_mix(color, color_hex(0x10141F), fmin(0.84, 0.8 * (0.85 - facing))));
    cairo_fill(cr);
}

static void paint_pits(cairo_t *cr, const RockLook *look, Vec2 light) {
    for (int i = 0; i < CRATERS; i++) {
        const Vec2 at = vec_scale(
            vec_from_heading(137.5 * i + seeded_between(look->seed, 100, 0, 360)), 0.2 + 0.11 * i);
        const double size = seeded_between(look->seed, 110 + i, 0.05, 0.17);
        shape_oval(cr, vec_along(at, light, -0.3 * size), size, size, highlight_color(0.13));
        shape_oval(cr, at, size, size, shadow_color(0.3));
    }
    for (int i = 0; i < look->seams && look->ore.a; i++) {
        const Vec2 at = vec_scale(vec_from_heading(seeded_between(look->seed, 120 + i, 0, 360)),
                                  seeded_between(look->seed, 150 + i, 0.15, 0.68));
        const Vec2 way =
            vec_scale(vec_from_heading(seeded_between(look->seed, 180 + i, 0, 360)), 0.12);
        const Vec2 fleck[] = {vec_add(at, way),
                              {at.x - way.y * 0.4, at.y + way.x * 0.4},
                              vec_sub(at, way),
                              {at.x + way.y * 0.4, at.y - way.x * 0.4}};
        brush_glow(cr, at, 0.24, color_fade(look->ore, 0.5));
        SHAPE_POLYGON(cr, fleck, color_shade(look->ore, 0.25));
    }
}

void paint_rock(cairo_t *cr, const RockLook *look, double light) {
    static const uint32_t stones[] = {0x8C8178, 0x7E7A7C, 0x96826C, 0x77706A};
    enum { INNER_CORNERS = RIM_CORNERS / 2 };
    const Color color = color_or(look->color, SEEDED_COLOR(look->seed, 99, stones));
    const Vec2 to_star = vec_from_heading(light);
    const Crag peak = {
        {seeded_between(look->seed, 40, -0.15, 0.15), seeded_between(look->seed, 41, -0.15, 0.15)},
        0.8};
    Crag rim[RIM_CORNERS], inner[INNER_CORNERS];
    for (int i = 0; i < RIM_CORNERS; i++) {
        rim[i] = (Crag){rim_corner(look, i), seeded_between(look->seed, 50 + i, 0, 0.18)};
        if (i % 2 == 0)
            inner[i / 2] =
                (Crag){vec_scale(rim[i].at, seeded_between(look->seed, 70 + i, 0.48, 0.72)),
                       seeded_between(look->seed, 71 + i, 0.5, 0.75)};
    }
    shape_begin(cr);
    // Each rock in view is lit afresh about once a second.
    if (cairo_get_antialias(cr) != CAIRO_ANTIALIAS_NONE)
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    for (int i = 0; i < INNER_CORNERS; i++) {
        const int left = 2 * i;
        const Crag here = inner[i], next = inner[(i + 1) % INNER_CORNERS], between = rim[left + 1];
        paint_facet(cr, (Crag[]){here, rim[left], between}, color, to_star);
        paint_facet(cr, (Crag[]){next, between, rim[(left + 2) % RIM_CORNERS]}, color, to_star);
        paint_facet(cr, (Crag[]){here, between, next}, color, to_star);
        paint_facet(cr, (Crag[]){peak, here, next}, color, to_star);
    }
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    paint_pits(cr, look, to_star);
    cairo_restore(cr);
}

void paint_nugget(cairo_t *cr, Color color) {
    static const Vec2 whole[] = {{-0.9, -0.2}, {-0.3, -0.9}, {0.6, -0.7},
                                 {0.95, 0.2},  {0.2, 0.9},   {-0.6, 0.6}};
    static const Vec2 lit[] = {{-0.9, -0.2}, {-0.3, -0.9}, {0.6, -0.7}, {0.1, -0.05}};
    static const Vec2 shaded[] = {{0.95, 0.2}, {0.2, 0.9}, {-0.6, 0.6}, {0.1, -0.05}};
    SHAPE_POLYGON(cr, whole, color);
    SHAPE_POLYGON(cr, lit, color_shade(color, 0.5));
    SHAPE_POLYGON(cr, shaded, color_shade(color, -0.4));
}

void paint_canister(cairo_t *cr, Color color) {
    shape_round_rect(cr, (Rect){-1.05, -0.75, 2.1, 1.5}, 0.25, color_hex(0x161B27));
    shape_panel(cr, (Rect){-0.95, -0.62, 1.9, 1.24}, 0.18, color_shade(color, 0.3),
                color_shade(color, -0.35));
    for (int side = -1; side <= 1; side += 2)
        shape_panel(cr, rect_around(vec(side * 0.6, 0), 0.26, 1.4), 0.08, color_hex(0xDDE3EC),
                    color_hex(0x6C7788));
    shape_rect(cr, rect_around(vec(0, 0), 0.45, 0.35), highlight_color(0.7));
}

void paint_debris(cairo_t *cr, Color color, uint64_t seed) {
    Vec2 corners[5];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = vec_scale(vec_from_heading(72 * i + seeded_between(seed, i, -25, 25)),
                               seeded_between(seed, 10 + i, 0.35, 1.2));
    SHAPE_POLYGON(cr, corners, color_shade(color, -0.4));
    brush_polygon(cr, corners, 3);
    brush_fill(cr, color);
}

void paint_missile(cairo_t *cr, Color color) {
    static const Vec2 fins[] = {{0, 0.1}, {0.55, 1}, {-0.55, 1}};
    SHAPE_POLYGON(cr, fins, color_shade(color, -0.2));
    shape_round_rect(cr, (Rect){-0.24, -1.2, 0.48, 2.1}, 0.24, color_hex(0xDDE3EC));
    shape_round_rect(cr, (Rect){-0.24, -1.2, 0.48, 0.65}, 0.24, color);
}

// Clear in the middle, and brightest at a radius of 1.
static void paint_bubble(cairo_t *cr, Color color, double hollow) {
    static const struct {
        double out, opacity, whiteness;
    } stops[] = {{0, 0, 0}, {0.55, 0.16, 0}, {0.8, 0.55, 0.1}, {0.88, 1, 0.6}, {1, 0, 0}};
    cairo_pattern_t *rim = cairo_pattern_create_radial(0, 0, hollow, 0, 0, 1.06);
    for (int i = 0; i < COUNT_OF(stops); i++)
        brush_stop(rim, stops[i].out,
                   color_fade(color_shade(color, stops[i].whiteness), stops[i].opacity));
    cairo_set_source(cr, rim);
    cairo_pattern_destroy(rim);
    cairo_paint(cr);
}

void paint_ripple(cairo_t *cr, Color color) {
    paint_bubble(cr, color, 0.5);
    brush_linear(cr, vec(0, -1), highlight_color(1), vec(0, 0.25), highlight_color(0));
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_IN);
    cairo_paint(cr);
}

void paint_shock_wave(cairo_t *cr, Color color) {
    paint_bubble(cr, color, 0.78);
}
