// What is painted or laid on a floor: decorations, inlays and portals.
#include "art/deck/parts.h"

static const double PORTAL_RADIUS = 26;
static const double LANE_WIDTH = 22, ARROW_SPACING = 30;
static const Range INLAY_RADIUS = {34, 84};

static bool is_near(Rect area, Vec2 at, double radius) {
    return rect_contains(rect_inset(area, -radius - 4), at);
}

// `count` arcs around the origin, each filling `share` of its turn.
static void paint_dashes(cairo_t *cr, double radius, int count, double share, double width,
                         Color color) {
    const double turn = 2 * PI / count;
    for (int i = 0; i < count; i++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, 0, 0, radius, (i + 0.5 - share / 2) * turn, (i + 0.5 + share / 2) * turn);
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    brush_stroke(cr, color, width);
}

// Points along x.
static void paint_arrow(cairo_t *cr, double x, double size, Color color) {
    const Vec2 corners[] = {{x - size, -size},      {x - size * 0.2, -size}, {x + size * 0.8, 0},
                            {x - size * 0.2, size}, {x - size, size},        {x, 0}};
    SHAPE_POLYGON(cr, corners, color);
}

static void paint_rug(cairo_t *cr, const Decoration *rug, Color color) {
    const Rect bounds = rect_around(vec(0, 0), rug->width, rug->depth);
    const double unit = fmin(fmin(bounds.w, bounds.h) / 16, 5);
    const Color cloth = color_mix(color, color_hex(0x241F2E), 0.5);
    const Color thread = color_fade(color_mix(color, LAMPLIGHT, 0.5), 0.45);
    shape_round_rect(cr, (Rect){bounds.x, bounds.y + 1.2, bounds.w, bounds.h}, 3,
                     shadow_color(0.35));
    shape_round_rect(cr, bounds, 3, color_shade(cloth, -0.22));
    shape_rect(cr, rect_inset(bounds, 2 * unit), cloth);
    for (int i = 1; i <= 2; i++) {
        brush_round_rect(cr, rect_inset(bounds, i * unit), 0);
        brush_stroke(cr, thread, 1.2 / i);
    }
    for (int i = 1; i <= 3; i++) {
        const double x = (bounds.w / 2 - 3 * unit) * i / 3, y = (bounds.h / 2 - 3 * unit) * i / 3;
        const Vec2 diamond[] = {{-x, 0}, {0, -y}, {x, 0}, {0, y}};
        SHAPE_POLYGON(cr, diamond, color_fade(thread, 0.2));
    }
}

static void paint_ring(cairo_t *cr, double radius, Color color) {
    const Vec2 middle = {0, 0};
    shape_oval(cr, middle, radius, radius, shadow_color(0.17));
    shape_ring(cr, middle, radius, radius, 1.4, color_fade(color, 0.6));
    paint_dashes(cr, radius * 0.88, 12, 0.86, fmin(radius * 0.08, 7), color_fade(color, 0.16));
}

// A compass rose, for a room that would otherwise be bare.
static void paint_inlay(cairo_t *cr, double radius, Color color) {
    enum { POINTS = 8 };
    paint_ring(cr, radius, color_fade(color, 0.6));
    for (int i = 0; i < POINTS; i++) {
        const double heading = 360.0 * i / POINTS;
        const Vec2 tip = vec_scale(vec_from_heading(heading), radius * (i % 2 ? 0.45 : 0.74));
        for (int side = -1; side <= 1; side += 2) {
            const Vec2 waist = vec_from_heading(heading + side * 180.0 / POINTS);
            const Vec2 half[] = {{0, 0}, tip, vec_scale(waist, radius * 0.22)};
            SHAPE_POLYGON(cr, half, side < 0 ? color_fade(color, 0.17) : shadow_color(0.18));
        }
    }
}

static void paint_pad(cairo_t *cr, double radius, Color color) {
    enum { BEACONS = 8 };
    const Vec2 middle = {0, 0};
    shape_oval(cr, middle, radius, radius, color_hex(0x262C39));
    shape_ring(cr, middle, radius, radius, 2, color_hex(0x667086));
    paint_dashes(cr, radius * 0.91, 28, 0.5, radius * 0.08, color_fade(color_hex(0xE8B450), 0.7));
    shape_oval(cr, middle, radius * 0.8, radius * 0.8, highlight_color(0.05));
    paint_dashes(cr, radius * 0.56, 4, 0.72, radius * 0.04, color_fade(color, 0.7));
    shape_ring(cr, middle, radius * 0.14, radius * 0.14, radius * 0.03, highlight_color(0.35));
    for (int i = 0; i < BEACONS; i++) {
        cairo_rotate(cr, 2 * PI / BEACONS);
        if (i % 2) paint_arrow(cr, -radius * 0.5, radius * 0.08, highlight_color(0.35));
        shape_oval(cr, vec(radius * 0.8, 0), 4, 4, color_fade(color, 0.22));
        shape_oval(cr, vec(radius * 0.8, 0), 1.7, 1.7, color_shade(color, 0.5));
    }
}

static void paint_lane(cairo_t *cr, const Decoration *lane, Color color, Rect area) {
    const Range seen = stretch_within(lane->at, lane->to, rect_inset(area, -ARROW_SPACING));
    if (seen.low >= seen.high) return;
    const Vec2 run = vec_sub(lane->to, lane->at);
    const Rect strip = {seen.low, -LANE_WIDTH / 2, seen.high - seen.low, LANE_WIDTH};
    cairo_rotate(cr, atan2(run.y, run.x));
    shape_rect(cr, strip, shadow_color(0.28));
    shape_rect(cr, (Rect){strip.x, strip.y, strip.w, 0.9}, color_fade(color, 0.3));
    shape_rect(cr, (Rect){strip.x, -strip.y - 0.9, strip.w, 0.9}, color_fade(color, 0.3));
    const int last = (int)(seen.high / ARROW_SPACING - 0.7);
    for (int i = (int)(seen.low / ARROW_SPACING); i <= last; i++)
        paint_arrow(cr, (i + 0.5) * ARROW_SPACING, 5, color_fade(color, 0.55));
}

// A lane where nobody has laid a floor is only worn into the ground.
static void paint_track(cairo_t *cr, const Decoration *lane) {
    for (int i = 0; i < 4; i++)
        shape_line(cr, lane->at, lane->to, LANE_WIDTH * (1.3 - 0.22 * i),
                   color_fade(color_hex(0xC8A878), 0.07));
}

static void paint_shape(cairo_t *cr, const Decoration *paint, Color color, Rect area) {
    if (paint->points.count < 2 ||
        !rect_overlaps(rect_inset(polygon_bounds(paint->points), -paint->line_width - 1), area))
        return;
    // Thin enough for the floor's pattern to show through.
    const Color coat = color_fade(color, 0.7);
    cairo_new_path(cr);
    EACH (const Vec2, point, paint->points) cairo_line_to(cr, point->x, point->y);
    if (paint->shape != PAINT_LINE) cairo_close_path(cr);
    if (paint->line_width > 0)
        brush_stroke(cr, coat, paint->line_width);
    else
        brush_fill(cr, coat);
}

static void paint_decoration(cairo_t *cr, const Decoration *decoration, Color color, Rect area) {
    const Vec2 at = decoration->at;
    const double radius = decoration->radius;
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    switch (decoration->type) {
    case DECORATION_RUG:
        if (is_near(area, at, fmax(decoration->width, decoration->depth) / 2))
            paint_rug(cr, decoration, color);
        break;
    case DECORATION_RING:
        if (is_near(area, at, radius)) paint_ring(cr, radius, color);
        break;
    case DECORATION_PAD:
        if (is_near(area, at, radius)) paint_pad(cr, radius, color);
        break;
    case DECORATION_LANE: paint_lane(cr, decoration, color, area); break;
    default: break; // a light is a pool, and a sign is the caller's
    }
    cairo_restore(cr);
}

static void paint_room_inlay(cairo_t *cr, const Deck *deck, const Room *room, Rect area) {
    const Rect bounds = polygon_bounds(room->polygon);
    const Vec2 at = rect_center(bounds);
    const double radius = fmin(fmin(bounds.w, bounds.h) * 0.24, INLAY_RADIUS.high);
    if (radius < INLAY_RADIUS.low || !is_near(area, at, radius) ||
        !region_fits(&deck->floor, at, radius * 1.4))
        return;
    EACH (const Portal, portal, deck->interior->portals)
        if (vec_distance(portal->at, at) < radius + PORTAL_RADIUS) return;
    EACH (const Room, other, deck->interior->rooms)
        if (other != room &&
            rect_overlaps(polygon_bounds(other->polygon), rect_around(at, 2 * radius, 2 * radius)))
            return;
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    paint_inlay(cr, radius, deck->colors.wall_trim_color);
    cairo_restore(cr);
}

void paint_decorations(cairo_t *cr, const Deck *deck, Rect area) {
    const Interior *interior = deck->interior;
    if (!interior->decorations.count && !deck_is_hewn(deck) && deck->colors.walls != WALLS_RUINED)
        EACH (const Room, room, interior->rooms) paint_room_inlay(cr, deck, room, area);
    EACH (const Decoration, decoration, interior->decorations) {
        const Color color = color_or(decoration->color, deck->colors.wall_trim_color);
        if (!decoration->type && decoration->shape)
            paint_shape(cr, decoration, color, area);
        else if (decoration->type == DECORATION_LANE && interior->setting == SETTING_WILDERNESS)
            paint_track(cr, decoration);
        else
            paint_decoration(cr, decoration, color, area);
    }
}

static void paint_portal(cairo_t *cr, const Portal *portal, Color color) {
    const Vec2 middle = {0, 0};
    const double radius = PORTAL_RADIUS;
    shape_oval(cr, middle, radius, radius, color_shade(color, -0.78));
    shape_ring(cr, middle, radius, radius, 5, color_fade(color, 0.16));
    shape_ring(cr, middle, radius, radius, 1.5, color);
    paint_dashes(cr, radius - 5.5, portal->to_ship ? 4 : 8, 0.7, 3, color_fade(color, 0.55));
    shape_oval(cr, middle, radius - 11, radius - 11, color_fade(color, 0.16));
    if (portal->to_ship) {
        static const Vec2 ship[] = {{0, -11}, {8, 8}, {0, 4}, {-8, 8}};
        SHAPE_POLYGON(cr, ship, color);
    } else {
        cairo_rotate(cr, -PI / 2);
        paint_arrow(cr, -2.5, 6, color_fade(color, 0.6));
        paint_arrow(cr, 4.5, 6, color);
    }
}

void paint_portals(cairo_t *cr, const Deck *deck, Rect area) {
    EACH (const Portal, portal, deck->interior->portals) {
        if (!is_near(area, portal->at, PORTAL_RADIUS)) continue;
        cairo_save(cr);
        cairo_translate(cr, portal->at.x, portal->at.y);
        paint_portal(cr, portal, portal->to_ship ? DOCK_GREEN : deck->colors.wall_trim_color);
        cairo_restore(cr);
    }
}
