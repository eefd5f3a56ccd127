// The far walls, and the cap and hull that run all the way around a deck.
#include "art/deck/parts.h"

static const double CAP_WIDTH = 6, HULL_WIDTH = 12, SIGN_GLOW = 20;
static const double BAY_WIDTH = 50, CRAG_WIDTH = 21; // stretched to divide a wall evenly
static const double BAY_SAG = 5;       // a bay that curves more than this is left plain
static const double BAY_FACING = 0.45; // as is one seen more nearly edge on than this cosine

static void trace_foot(cairo_t *cr, const DeckWall *wall, double lift) {
    EACH (const Vec2, corner, wall->foot) cairo_line_to(cr, corner->x, corner->y - lift);
}

// Adds the part of the face between two heights to the path.
static void trace_band(cairo_t *cr, const DeckWall *wall, double low, double high) {
    cairo_new_sub_path(cr);
    trace_foot(cr, wall, high);
    for (int i = wall->foot.count - 1; i >= 0; i--)
        cairo_line_to(cr, wall->foot.items[i].x, wall->foot.items[i].y - low);
    cairo_close_path(cr);
}

static void paint_band(cairo_t *cr, const DeckWall *wall, double low, double high, Color color) {
    trace_band(cr, wall, low, high);
    brush_fill(cr, color);
}

// Strokes the whole silhouette. The faces and the floor then cover the inner half of the stroke.
static void paint_rim(cairo_t *cr, const Deck *deck, Rect area, double width, Color color) {
    trace_edges(cr, deck, area, width);
    EACH (const DeckWall, wall, deck->walls) {
        if (!rect_overlaps(wall->bounds, rect_inset(area, -width))) continue;
        const Vec2 first = wall->foot.items[0], last = wall->foot.items[wall->foot.count - 1];
        cairo_move_to(cr, first.x, first.y);
        trace_foot(cr, wall, WALL_HEIGHT);
        cairo_line_to(cr, last.x, last.y);
    }
    brush_stroke(cr, color, 2 * width);
}

static void paint_face(cairo_t *cr, const DeckWall *wall, Color color, Rect area) {
    paint_band(cr, wall, -1, WALL_HEIGHT, color);
    for (int i = 1; i < wall->foot.count; i++) {
        const Vec2 a = wall->foot.items[i - 1], b = wall->foot.items[i];
        if (b.x < area.x || a.x > area.x + area.w) continue;
        const Vec2 way = vec_unit(vec_sub(b, a));
        const Vec2 face[] = {a, b, {b.x, b.y - WALL_HEIGHT}, {a.x, a.y - WALL_HEIGHT}};
        const double turned = 0.3 * (1 - way.x) + 0.1 * fabs(way.y) + 0.06 * way.y;
        brush_polygon(cr, face, COUNT_OF(face));
        brush_linear(cr, vec_along(a, vec(way.y, -way.x), WALL_HEIGHT * way.x),
                     shadow_color(turned), a, shadow_color(turned + 0.3));
        cairo_fill(cr);
    }
}

static void paint_crag(cairo_t *cr, const Deck *deck, Vec2 foot, uint64_t seed) {
    const Color rock = deck->colors.wall_color;
    shape_rock(cr, vec(foot.x, foot.y - 20), seeded_between(seed, 20, 16, 22),
               WALL_HEIGHT * seeded_between(seed, 21, 0.72, 0.98),
               color_shade(rock, seeded_between(seed, 22, -0.34, -0.18)), seed);
    shape_rock(cr, vec(foot.x + seeded_between(seed, 23, -6, 6), foot.y + 4),
               seeded_between(seed, 24, 13, 19), WALL_HEIGHT * seeded_between(seed, 25, 0.5, 0.92),
               color_shade(rock, seeded_between(seed, 26, -0.2, 0)), seed + 1);
}

static bool is_free(const Deck *deck, Vec2 a, Vec2 b) {
    const Rect fittings = {a.x + 6, fmin(a.y, b.y) - 44, b.x - a.x - 12, fabs(a.y - b.y) + 32};
    EACH (const Sign, sign, deck->signs)
        if (rect_overlaps(fittings, sign_bounds(*sign))) return false;
    for (int i = 0; i < 2; i++) {
        const Vec2 foot = vec_lerp(a, b, i ? 0.9 : 0.1);
        if (region_contains(&deck->floor, vec(foot.x, foot.y - WALL_HEIGHT))) return false;
    }
    return true;
}

static void paint_bay(cairo_t *cr, const DeckWall *wall, WallBay bay) {
    const Vec2 a = wall_foot(wall, bay.number * bay.width);
    const Vec2 b = wall_foot(wall, (bay.number + 1) * bay.width);
    const Vec2 middle = vec_lerp(a, b, 0.5), way = vec_scale(vec_sub(b, a), 1 / bay.width);
    const Vec2 foot = wall_foot(wall, (bay.number + 0.5) * bay.width);
    if (deck_is_hewn(bay.deck)) {
        paint_crag(cr, bay.deck, foot, bay.seed);
        return;
    }
    if (way.x < BAY_FACING || vec_distance(foot, middle) > BAY_SAG) return;
    bay.is_free = bay.width > BAY_WIDTH * 0.7 && is_free(bay.deck, a, b);
    cairo_save(cr);
    cairo_transform(cr, &(cairo_matrix_t){way.x, way.y, 0, 1, middle.x, middle.y});
    paint_bay_face(cr, &bay);
    cairo_restore(cr);
}

static void paint_bays(cairo_t *cr, const Deck *deck, const DeckWall *wall, Rect area) {
    const double usual = deck_is_hewn(deck) ? CRAG_WIDTH : BAY_WIDTH;
    const int count = (int)clamp(round(wall->length / usual), 1, 1e9);
    WallBay bay = {.deck = deck,
                   .width = wall->length / count,
                   .wall_seed = hash_number(deck->seed, (uint64_t)(wall - deck->walls.items))};
    Rect reach = rect_inset(area, -2 * CRAG_WIDTH);
    reach.h += WALL_HEIGHT;
    double start = 0;
    for (int i = 1; i < wall->foot.count; i++) {
        const Vec2 a = wall->foot.items[i - 1], b = wall->foot.items[i];
        const Range seen = stretch_within(a, b, reach);
        if (seen.low <= seen.high) {
            bay.number = (int)clamp((start + seen.low) / bay.width, bay.number, count);
            for (; bay.number < count && bay.number * bay.width <= start + seen.high;
                 bay.number++) {
                bay.seed = hash_number(bay.wall_seed, (uint64_t)bay.number);
                paint_bay(cr, wall, bay);
            }
        }
        start += vec_distance(a, b);
    }
}

static void paint_trim(cairo_t *cr, const Deck *deck, const DeckWall *wall) {
    const Color trim = deck->colors.wall_trim_color;
    paint_band(cr, wall, WALL_HEIGHT - 2.5, WALL_HEIGHT, shadow_color(0.35));
    paint_band(cr, wall, 0, 7, highlight_color(0.06));
    paint_band(cr, wall, -1, 1.2, shadow_color(0.65));
    const WallStyle style = deck->colors.walls;
    if (deck->interior->setting == SETTING_CITY || style == WALLS_TIMBER || style == WALLS_ARCHES ||
        style == WALLS_RUINED) {
        paint_band(cr, wall, 7, 8, highlight_color(0.12));
        return;
    }
    paint_band(cr, wall, 4, 14, color_fade(trim, 0.07));
    paint_band(cr, wall, 6.5, 11, color_fade(trim, 0.14));
    paint_band(cr, wall, 8, 9.4, color_fade(trim, 0.9));
}

// Where one room lies close below another, the upper room's cap runs across the lower's wall.
static void paint_near_caps(cairo_t *cr, const Deck *deck, Rect area, Color color) {
    EACH (const Edge, edge, deck->floor.edges) {
        const Range seen = stretch_within(edge->a, edge->b, rect_inset(area, -CAP_WIDTH));
        if (edge->inward.y > -0.3 || seen.low > seen.high) continue;
        const Vec2 cap[] = {edge->a, edge->b, vec_along(edge->b, edge->inward, 1 - CAP_WIDTH),
                            vec_along(edge->a, edge->inward, 1 - CAP_WIDTH)};
        SHAPE_POLYGON(cr, cap, color);
    }
}

static void paint_sign_glow(cairo_t *cr, Sign sign, Rect area) {
    const Rect box = sign_bounds(sign);
    if (!rect_overlaps(rect_inset(box, -2 * SIGN_GLOW), area)) return;
    cairo_save(cr);
    cairo_translate(cr, sign.at.x, sign.at.y);
    cairo_scale(cr, box.w / 2 + 2 * SIGN_GLOW, box.h / 2 + SIGN_GLOW);
    brush_glow(cr, vec(0, 0), 1, color_fade(sign.color, 0.7));
    cairo_restore(cr);
}

void paint_walls(cairo_t *cr, const Deck *deck, Rect area) {
    const Color color = deck->colors.wall_color, cap = color_shade(color, 0.13);
    const bool is_built = !deck_is_hewn(deck);
    if (!is_built && deck_is_in_space(deck))
        paint_rim(cr, deck, area, 2 * HULL_WIDTH, color_shade(color, -0.68));
    if (is_built && deck->interior->setting == SETTING_CITY) {
        paint_rim(cr, deck, area, CAP_WIDTH, shadow_color(0.35));
        paint_rim(cr, deck, area, CAP_WIDTH / 2, cap);
    } else if (is_built) {
        paint_rim(cr, deck, area, HULL_WIDTH, color_shade(color, -0.68));
        paint_rim(cr, deck, area, CAP_WIDTH, color_shade(color, 0.3));
        paint_rim(cr, deck, area, CAP_WIDTH - 1, cap);
    }
    EACH (const DeckWall, wall, deck->walls) {
        if (!rect_overlaps(wall->bounds, rect_inset(area, -2 * CRAG_WIDTH))) continue;
        if (is_built)
            paint_face(cr, wall, color, area);
        else
            paint_band(cr, wall, -1, WALL_HEIGHT * 0.7, color_shade(color, -0.55));
        paint_bays(cr, deck, wall, area);
        if (is_built) paint_trim(cr, deck, wall);
    }
    if (is_built && deck->interior->setting == SETTING_STATION)
        paint_near_caps(cr, deck, area, cap);
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP); // a glow must not spill into space
    EACH (const Sign, sign, deck->signs) paint_sign_glow(cr, *sign, area);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}
