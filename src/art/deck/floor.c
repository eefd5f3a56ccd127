// The floor: its colours, its pattern, its border and the light on it.
#include "art/deck/parts.h"

static const double SHADE_REACH = 44; // from a wall, to where its shade ends
static const double LIGHT_STEP = 7;   // between samples of light and shade
static const double BRIGHTEST = 220;  // of 255, that light can add
static const double BORDER = 11, SIDEWALK = 17;

// What lights and shades one area.
typedef struct {
    LIST(Edge) edges;
    LIST(LightPool) pools;
} Lighting;

static FloorPattern pattern_of(const Deck *deck) {
    const Interior *interior = deck->interior;
    if (interior->flooring.pattern) return interior->flooring.pattern;
    if (interior->setting == SETTING_WILDERNESS) return deck->land;
    if (interior->setting == SETTING_CITY) return FLOOR_PAVING;
    return deck->colors.floor ? deck->colors.floor : FLOOR_TILES;
}

static void paint_pattern(cairo_t *cr, const Deck *deck, FloorPattern pattern, Rect area) {
    if (pattern >= FLOOR_GROUND)
        paint_ground(cr, deck, pattern, area);
    else
        paint_paving(cr, pattern, deck->seed, area);
}

// A named room differs a little from its neighbours even when its author did not say how.
static Color room_color(const Deck *deck, const Room *room) {
    static const uint32_t tints[] = {0x2F6F78, 0x7A5A48, 0x54487F, 0x35588F};
    if (!room->label || deck->interior->setting != SETTING_STATION) return room->floor_color;
    const Color tint = color_hex(tints[(room - deck->interior->rooms.items) % COUNT_OF(tints)]);
    return color_or(room->floor_color, color_mix(deck->colors.floor_color, tint, 0.2));
}

static void paint_rooms(cairo_t *cr, const Deck *deck, Rect area) {
    shape_rect(cr, area, deck->colors.floor_color);
    EACH (const Room, room, deck->interior->rooms) {
        const Color color = room_color(deck, room);
        if (!color.a || !rect_overlaps(polygon_bounds(room->polygon), area)) continue;
        brush_polygon(cr, room->polygon.items, room->polygon.count);
        brush_fill(cr, color);
    }
}

// A room with a pattern of its own is laid over the rest.
static void paint_own_patterns(cairo_t *cr, const Deck *deck, Rect area) {
    EACH (const Room, room, deck->interior->rooms) {
        if (!room->flooring.pattern || !rect_overlaps(polygon_bounds(room->polygon), area))
            continue;
        cairo_save(cr);
        brush_polygon(cr, room->polygon.items, room->polygon.count);
        cairo_clip(cr);
        shape_rect(cr, area, color_or(room_color(deck, room), deck->colors.floor_color));
        paint_pattern(cr, deck, room->flooring.pattern, area);
        cairo_restore(cr);
    }
}

// An inlaid band around a station's floor, or a street's sidewalk and kerb.
static void paint_border(cairo_t *cr, const Deck *deck, Rect area) {
    const Color floor = deck->colors.floor_color;
    const bool is_street = deck->interior->setting == SETTING_CITY;
    const double width = is_street ? SIDEWALK : BORDER;
    trace_edges(cr, deck, area, width + 3);
    brush_color(cr, is_street ? color_shade(floor, 0.3)
                              : color_mix(floor, deck->colors.wall_trim_color, 0.3));
    cairo_set_line_width(cr, 2 * (width + (is_street ? 2.2 : 1)));
    cairo_stroke_preserve(cr);
    brush_stroke(cr, color_shade(floor, is_street ? 0.15 : -0.1), 2 * width);
}

static Color shade_at(const void *context, Vec2 at) {
    const Lighting *lighting = context;
    double gap = SHADE_REACH;
    EACH (const Edge, edge, lighting->edges) {
        const double distance = vec_distance(segment_nearest(edge->a, edge->b, at), at);
        if (distance < gap) gap = distance;
    }
    const double depth = 1 - gap / SHADE_REACH;
    return shadow_color(0.46 * depth * depth);
}

// Pools that overlap must not burn out.
static uint8_t soft_limit(double light) {
    return (uint8_t)(light / (1 + light / BRIGHTEST));
}

static Color light_at(const void *context, Vec2 at) {
    const Lighting *lighting = context;
    double red = 0, green = 0, blue = 0;
    EACH (const LightPool, pool, lighting->pools) {
        const Vec2 away = vec_sub(at, pool->at);
        const double depth = 1 - vec_dot(away, away) / (pool->radius * pool->radius);
        if (!(depth > 0)) continue;
        const double strength = depth * depth * depth * pool->color.a / 255;
        red += pool->color.r * strength;
        green += pool->color.g * strength;
        blue += pool->color.b * strength;
    }
    return (Color){soft_limit(red), soft_limit(green), soft_limit(blue), 255};
}

static void paint_lighting(cairo_t *cr, const Deck *deck, Rect area) {
    const Rect sampled = rect_inset(area, -2 * LIGHT_STEP);
    Arena scratch = {0};
    Lighting lighting = {0};
    EACH (const Edge, edge, deck->floor.edges) {
        const Range stretch = stretch_within(edge->a, edge->b, rect_inset(sampled, -SHADE_REACH));
        if (stretch.low <= stretch.high) *LIST_PUSH(&scratch, lighting.edges) = *edge;
    }
    EACH (const LightPool, pool, deck->pools)
        if (rect_contains(rect_inset(sampled, -pool->radius), pool->at))
            *LIST_PUSH(&scratch, lighting.pools) = *pool;

    if (lighting.edges.count && deck->interior->setting != SETTING_WILDERNESS)
        paint_wash(cr, area, LIGHT_STEP, shade_at, &lighting);
    cairo_set_operator(cr, CAIRO_OPERATOR_ADD);
    if (lighting.pools.count) paint_wash(cr, area, LIGHT_STEP, light_at, &lighting);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    arena_free(&scratch);
}

// Always clockwise, or rooms that overlap would cancel each other out.
static void trace_room(cairo_t *cr, Points room) {
    double area = 0;
    for (int i = 0; i < room.count; i++)
        area += vec_cross(room.items[i], room.items[(i + 1) % room.count]);
    cairo_new_sub_path(cr);
    for (int i = 0; i < room.count; i++) {
        const Vec2 corner = room.items[area > 0 ? i : room.count - 1 - i];
        cairo_line_to(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
}

void paint_floor(cairo_t *cr, const Deck *deck, Rect area) {
    Rect extent = {0};
    EACH (const Points, room, deck->floor.fills) {
        const Rect part = rect_intersect(rect_inset(polygon_bounds(*room), -2), area);
        if (part.w > 0 && part.h > 0) extent = extent.w > 0 ? rect_union(extent, part) : part;
    }
    if (extent.w <= 0) return;

    // Cutting out a group once is much faster than clipping every mark to the rooms.
    cairo_push_group(cr);
    paint_rooms(cr, deck, extent);
    paint_pattern(cr, deck, pattern_of(deck), extent);
    paint_own_patterns(cr, deck, extent);
    if (!deck_is_hewn(deck)) paint_border(cr, deck, extent);
    paint_decorations(cr, deck, extent);
    paint_lighting(cr, deck, extent);
    cairo_pop_group_to_source(cr);
    EACH (const Points, room, deck->floor.fills)
        if (rect_overlaps(polygon_bounds(*room), extent)) trace_room(cr, *room);
    cairo_fill(cr);
}
