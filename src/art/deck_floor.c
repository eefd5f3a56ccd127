// The floor: its colours, its pattern, its border and the light on it.
#include "art/deck_parts.h"

static const double SHADE_REACH = 44; // from a wall, to where its shade ends
static const double LIGHT_STEP = 7;   // between samples of light and shade
static const double BRIGHTEST = 220;  // of 255, that light can add
static const double BORDER = 11, SIDEWALK = 17;

// Rows of slabs. Each is a pale wash, so that it suits any floor's colour.
typedef struct {
    double width, height;
    double stagger; // of every other row, as a share of the width
    void (*paint)(cairo_t *cr, Rect slab, uint64_t seed);
} Paving;

// What lights and shades one area.
typedef struct {
    LIST(Edge) edges;
    LIST(Pool) pools;
} Lighting;

static Color sheen(double opacity) {
    return color_fade(color_hex(0xA9BEE6), opacity);
}

static void paint_tile(cairo_t *cr, Rect slab, uint64_t seed) {
    slab = rect_inset(slab, 0.55);
    daub_rect(cr, slab, sheen(daub_dice(seed, 0, 0.1, 0.135)));
    daub_rect(cr, (Rect){slab.x, slab.y, slab.w, 0.8}, daub_light(0.05));
}

static void paint_plate(cairo_t *cr, Rect slab, uint64_t seed) {
    enum { SLOTS = 7 };
    paint_tile(cr, slab, seed);
    const Rect inner = rect_inset(slab, 4.5);
    for (int i = 0; i < 4; i++)
        daub_rect(
            cr,
            rect_around(vec(inner.x + (i % 2) * inner.w, inner.y + (i > 1) * inner.h), 1.5, 1.5),
            daub_dark(0.35));
    if (daub_choice(seed, 2, 9)) return;
    for (int i = 1; i <= SLOTS; i++)
        daub_rect(cr, (Rect){inner.x + inner.w * i / (SLOTS + 1) - 1, inner.y + 6, 2, inner.h - 12},
                  daub_dark(0.28));
}

static void paint_hexagon(cairo_t *cr, Rect slab, uint64_t seed) {
    const Vec2 at = rect_center(slab);
    const double x = slab.w / 2 - 0.6, tip = slab.h * 2 / 3 - 0.7, side = tip / 2;
    const Vec2 corners[] = {{at.x, at.y - tip}, {at.x + x, at.y - side}, {at.x + x, at.y + side},
                            {at.x, at.y + tip}, {at.x - x, at.y + side}, {at.x - x, at.y - side}};
    DAUB_FACET(cr, corners, sheen(daub_dice(seed, 0, 0.09, 0.14)));
}

static void paint_flagstone(cairo_t *cr, Rect slab, uint64_t seed) {
    daub_rect(cr, rect_inset(slab, daub_dice(seed, 1, 0.5, 0.9)),
              sheen(daub_dice(seed, 0, 0.07, 0.16)));
}

static const Paving pavings[] = {
    [FLOOR_TILES] = {30, 30, 0, paint_tile},
    [FLOOR_PLATES] = {64, 40, 0.5, paint_plate},
    [FLOOR_HEX] = {38, 30, 0.5, paint_hexagon},
    [FLOOR_PAVING] = {26, 15, 0.5, paint_flagstone},
};

static FloorPattern pattern_of(const Interior *interior) {
    if (interior->floor_pattern != FLOOR_ANY) return interior->floor_pattern;
    if (interior->setting == SETTING_WILDERNESS) return FLOOR_GROUND;
    return interior->setting == SETTING_CITY ? FLOOR_PAVING : FLOOR_TILES;
}

static void paint_paving(cairo_t *cr, const Paving *paving, uint64_t seed, Rect area) {
    const double w = paving->width, h = paving->height;
    const Cells cells = cells_over(rect_inset(area, -h / 4), w, h);
    daub_rect(cr, area, daub_dark(0.36));
    for (int row = cells.top; row <= cells.bottom; row++) {
        const double shift = row % 2 ? paving->stagger : 0;
        for (int column = cells.left - (shift > 0); column <= cells.right; column++)
            paving->paint(cr, (Rect){(column + shift) * w, row * h, w, h},
                          cell_seed(seed, column, row));
    }
}

// A named room differs a little from its neighbours even when its author did not say how.
static Color room_color(const Deck *deck, const Room *room) {
    static const uint32_t tints[] = {0x2F6F78, 0x7A5A48, 0x54487F, 0x35588F};
    if (!room->label || deck->interior->setting != SETTING_STATION) return room->floor_color;
    const Color tint = color_hex(tints[(room - deck->interior->rooms.items) % COUNT_OF(tints)]);
    return color_or(room->floor_color, color_mix(deck->colors.floor_color, tint, 0.2));
}

static void paint_rooms(cairo_t *cr, const Deck *deck, Rect area) {
    daub_rect(cr, area, deck->colors.floor_color);
    EACH (const Room, room, deck->interior->rooms) {
        const Color color = room_color(deck, room);
        if (!color.a || !rect_overlaps(polygon_bounds(room->polygon), area)) continue;
        brush_polygon(cr, room->polygon.items, room->polygon.count);
        brush_fill(cr, color);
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
    return daub_dark(0.46 * depth * depth);
}

// Pools that overlap must not burn out.
static uint8_t soft_limit(double light) {
    return (uint8_t)(light / (1 + light / BRIGHTEST));
}

static Color light_at(const void *context, Vec2 at) {
    const Lighting *lighting = context;
    double red = 0, green = 0, blue = 0;
    EACH (const Pool, pool, lighting->pools) {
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
    EACH (const Pool, pool, deck->pools)
        if (rect_contains(rect_inset(sampled, -pool->radius), pool->at))
            *LIST_PUSH(&scratch, lighting.pools) = *pool;

    if (lighting.edges.count) paint_wash(cr, area, LIGHT_STEP, shade_at, &lighting);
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
    const FloorPattern pattern = pattern_of(deck->interior);
    if (pattern == FLOOR_GROUND)
        paint_ground(cr, deck, extent);
    else
        paint_paving(cr, &pavings[pattern], deck->seed, extent);
    if (deck->interior->setting != SETTING_WILDERNESS) paint_border(cr, deck, extent);
    paint_decorations(cr, deck, extent);
    paint_lighting(cr, deck, extent);
    cairo_pop_group_to_source(cr);
    EACH (const Points, room, deck->floor.fills)
        if (rect_overlaps(polygon_bounds(*room), extent)) trace_room(cr, *room);
    cairo_fill(cr);
}
