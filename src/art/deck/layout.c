// Works out where a deck's walls, signs and pools of light go.
#include <stdlib.h>

#include "art/deck/parts.h"
#include "art/props/prop.h"

static const double JOIN_GAP = 0.2;    // edges nearer than this meet
static const double GENTLE_BEND = 0.3; // the sine of the sharpest turn within one wall
static const double SIGN_HEIGHT = 16, SIGN_LETTER = 5.6, SIGN_PADDING = 18;
static const double SIGN_LIFT = 33;  // its centre, above the foot of the wall
static const double SIGN_SLANT = 12; // the most that the wall may drop under either end
static const double SIGN_GAP = 6, SIGN_NUDGE = 8;
static const double SHOP_REACH = 110;    // from a shopkeeper to the wall behind them
static const double AUTHOR_REACH = 90;   // an author's sign this near stands for a shop's
static const double POOL_SPACING = 230;  // between a room's ceiling lights
static const double GANGWAY_REACH = 190; // from the portal
enum { SHOP_NUDGES = 8, ROOM_NUDGES = 40, POOLS_ACROSS = 24 };

static const uint32_t shop_colors[] = {
    [SHOP_COMMODITIES] = 0xF4B860, [SHOP_ITEMS] = 0x8FE0A8,         [SHOP_SHIPS] = 0x5FD0E8,
    [SHOP_OUTFITS] = 0xF5917A,     [SHOP_MISSION_BOARD] = 0xC0A4F5, [SHOP_BANK] = 0x6FD9C0,
};

static int compare_left_ends(const void *a, const void *b) {
    const Vec2 first = ((const Edge *)a)->a, second = ((const Edge *)b)->a;
    if (first.x != second.x) return first.x > second.x ? 1 : -1;
    return (first.y > second.y) - (first.y < second.y);
}

// Rooms that overlap along one side give edges that overlap too, so this also swallows those.
static bool wall_extend(Arena *arena, DeckWall *wall, Edge edge) {
    Vec2 *end = &wall->foot.items[wall->foot.count - 1];
    const Vec2 before = end[-1];
    const Vec2 old_way = vec_unit(vec_sub(*end, before)), way = vec_unit(vec_sub(edge.b, edge.a));
    const double bend = fabs(vec_cross(old_way, way));
    if (bend > GENTLE_BEND || vec_dot(old_way, way) < 0 ||
        vec_distance(segment_nearest(before, *end, edge.a), edge.a) > JOIN_GAP)
        return false;
    if (edge.b.x <= end->x) return true;
    if (bend < 1e-6)
        *end = edge.b;
    else
        *LIST_PUSH(arena, wall->foot) = edge.b;
    return true;
}

static void add_far_edge(Arena *arena, Deck *deck, Edge edge) {
    EACH (DeckWall, wall, deck->walls)
        if (wall_extend(arena, wall, edge)) return;
    DeckWall *wall = LIST_PUSH(arena, deck->walls);
    *LIST_PUSH(arena, wall->foot) = edge.a;
    *LIST_PUSH(arena, wall->foot) = edge.b;
}

void lay_out_walls(Arena *arena, Deck *deck) {
    Edge *far = ARENA_ARRAY(arena, Edge, deck->floor.edges.count + 1);
    int count = 0;
    EACH (const Edge, edge, deck->floor.edges)
        if (edge->inward.y > 1e-3)
            far[count++] = edge->a.x < edge->b.x ? *edge : (Edge){edge->b, edge->a, edge->inward};
    qsort(far, (size_t)count, sizeof *far, compare_left_ends);
    for (int i = 0; i < count; i++) add_far_edge(arena, deck, far[i]);

    EACH (DeckWall, wall, deck->walls) {
        for (int i = 1; i < wall->foot.count; i++)
            wall->length += vec_distance(wall->foot.items[i - 1], wall->foot.items[i]);
        wall->bounds = polygon_bounds(wall->foot);
        wall->bounds.y -= WALL_HEIGHT;
        wall->bounds.h += WALL_HEIGHT;
    }
}

Vec2 wall_foot(const DeckWall *wall, double distance) {
    const Vec2 *foot = wall->foot.items;
    for (int i = 1; i < wall->foot.count; i++) {
        const double length = vec_distance(foot[i - 1], foot[i]);
        if (distance < length) return vec_lerp(foot[i - 1], foot[i], distance / length);
        distance -= length;
    }
    return foot[wall->foot.count - 1];
}

// NAN beyond the wall's ends, which fails every comparison.
static double wall_y_at(const DeckWall *wall, double x) {
    for (int i = 1; i < wall->foot.count; i++) {
        const Vec2 a = wall->foot.items[i - 1], b = wall->foot.items[i];
        if (x >= a.x && x < b.x) return lerp(a.y, b.y, (x - a.x) / (b.x - a.x));
    }
    return NAN;
}

Rect sign_bounds(Sign sign) {
    return rect_around(sign.at, text_length(sign.text) * SIGN_LETTER + SIGN_PADDING, SIGN_HEIGHT);
}

static bool sign_fits(const Deck *deck, const DeckWall *wall, Sign sign) {
    const Rect box = rect_inset(sign_bounds(sign), -SIGN_GAP / 2);
    for (int i = 0; i <= 2; i++) {
        const double x = box.x + box.w * i / 2;
        const bool is_level = fabs(wall_y_at(wall, x) - SIGN_LIFT - sign.at.y) <= SIGN_SLANT;
        if (!is_level || region_contains(&deck->floor, vec(x, box.y))) return false;
    }
    EACH (const Sign, other, deck->signs)
        if (rect_overlaps(rect_inset(box, -SIGN_GAP / 2), sign_bounds(*other))) return false;
    return true;
}

// Hangs the sign at its x, on a wall whose foot is within `rows` and, given a room, is that room's.
static bool hang_sign(Arena *arena, Deck *deck, Sign sign, Range rows, const Room *room) {
    EACH (const DeckWall, wall, deck->walls) {
        const double y = wall_y_at(wall, sign.at.x);
        if (!(y >= rows.low && y <= rows.high)) continue;
        if (room && !polygon_contains(room->polygon, vec(sign.at.x, y + 1))) continue;
        sign.at.y = y - SIGN_LIFT;
        if (!sign_fits(deck, wall, sign)) continue;
        *LIST_PUSH(arena, deck->signs) = sign;
        return true;
    }
    return false;
}

// 0, 1, -1, 2, -2...
static int outward(int attempt) {
    return attempt % 2 ? (attempt + 1) / 2 : -attempt / 2;
}

static bool author_has_sign(Arena *arena, const Deck *deck, Sign sign, double reach) {
    EACH (const Decoration, own, deck->interior->decorations) {
        if (own->type != DECORATION_SIGN || !own->text) continue;
        if (vec_distance(own->at, sign.at) < reach ||
            text_equal(text_upper(arena, own->text), text_upper(arena, sign.text)))
            return true;
    }
    return false;
}

static void add_shop_sign(Arena *arena, Deck *deck, const Person *keeper) {
    Sign sign = {vec(keeper->at.x, keeper->at.y - SHOP_REACH / 2), keeper->shop.name,
                 color_hex(shop_colors[keeper->shop.type])};
    if (author_has_sign(arena, deck, sign, AUTHOR_REACH)) return;
    for (int i = 0; i <= 2 * SHOP_NUDGES; i++) {
        sign.at.x = keeper->at.x + outward(i) * SIGN_NUDGE;
        if (hang_sign(arena, deck, sign, (Range){keeper->at.y - SHOP_REACH, keeper->at.y}, NULL))
            return;
    }
}

static void add_room_sign(Arena *arena, Deck *deck, const Room *room) {
    const Rect bounds = polygon_bounds(room->polygon);
    const double middle = rect_center(bounds).x;
    Sign sign = {vec(middle, bounds.y - SIGN_LIFT), room->label,
                 color_shade(deck->colors.wall_trim_color, 0.6)};
    if (author_has_sign(arena, deck, sign, AUTHOR_REACH)) return;
    EACH (const Sign, other, deck->signs)
        if (text_equal(other->text, sign.text)) return;
    for (int i = 0; i <= 2 * ROOM_NUDGES; i++) {
        sign.at.x = middle + outward(i) * bounds.w / (2 * ROOM_NUDGES);
        if (hang_sign(arena, deck, sign, (Range){bounds.y - 1, bounds.y + bounds.h}, room)) return;
    }
}

void lay_out_signs(Arena *arena, Deck *deck) {
    const Interior *interior = deck->interior;
    EACH (const Decoration, own, interior->decorations)
        if (own->type == DECORATION_SIGN && own->text)
            *LIST_PUSH(arena, deck->signs) =
                (Sign){own->at, own->text, color_or(own->color, deck->colors.wall_trim_color)};
    EACH (const Person, person, interior->people)
        if (person->shop.type != SHOP_NONE && deck_has_power(deck))
            add_shop_sign(arena, deck, person);
    if (interior->setting == SETTING_WILDERNESS) return;
    EACH (const Room, room, interior->rooms)
        if (room->label && *room->label) add_room_sign(arena, deck, room);
}

static void add_pool(Arena *arena, Deck *deck, Vec2 at, double radius, Color color,
                     double strength) {
    *LIST_PUSH(arena, deck->pools) = (LightPool){at, radius, color_fade(color, strength)};
}

static void add_room_pools(Arena *arena, Deck *deck, const Room *room) {
    const Rect bounds = polygon_bounds(room->polygon);
    const int columns = (int)clamp(round(bounds.w / POOL_SPACING), 1, POOLS_ACROSS);
    const int rows = (int)clamp(round(bounds.h / POOL_SPACING), 1, POOLS_ACROSS);
    const double w = bounds.w / columns, h = bounds.h / rows;
    const Color color = deck->interior->setting == SETTING_CITY ? LAMPLIGHT : color_hex(0xA8CBFF);
    for (int i = 0; i < columns * rows; i++) {
        const int column = i % columns, row = i / columns;
        const Vec2 at = {bounds.x + (column + 0.5) * w, bounds.y + (row + 0.5) * h};
        if (polygon_contains(room->polygon, at))
            add_pool(arena, deck, at, (w + h) * 0.36, color, 0.13);
    }
}

// At the nearest point of the outline that is not under a far wall, and has nothing beyond it.
void lay_out_gangway(Deck *deck) {
    const Portal *portal = interior_portal_to(deck->interior, NULL);
    double nearest = GANGWAY_REACH;
    EACH (const Edge, edge, deck->floor.edges) {
        const Vec2 at = portal ? segment_nearest(edge->a, edge->b, portal->at) : vec(0, 0);
        if (!portal || edge->inward.y > 0.3 || vec_distance(at, portal->at) >= nearest) continue;
        const Vec2 berth = vec_along(at, edge->inward, -BERTH_ROOM),
                   raised = {berth.x, berth.y + fmin(0, edge->inward.y) * -WALL_HEIGHT};
        if (region_contains(&deck->floor, berth) ||
            !region_is_clear(&deck->floor, berth, raised, 0.9 * BERTH_ROOM))
            continue;
        nearest = vec_distance(at, portal->at);
        deck->gangway = at;
        deck->out = vec_scale(edge->inward, -1);
    }
}

void lay_out_pools(Arena *arena, const Story *story, Deck *deck) {
    const Interior *interior = deck->interior;
    const Color trim = deck->colors.wall_trim_color;
    if (interior->setting != SETTING_WILDERNESS && deck->colors.walls != WALLS_RUINED &&
        deck_has_power(deck))
        EACH (const Room, room, interior->rooms) add_room_pools(arena, deck, room);
    EACH (const Structure, prop, interior->structures) {
        const Color light =
            prop_light((PropLook){.type = story_building_type(story, prop->building_type)});
        if (light.a && (deck_has_power(deck) || gate_is_empty(&prop->gate)))
            add_pool(arena, deck, vec(prop->at.x, prop->at.y + 16), 80, light, 0.24);
    }
    EACH (const Person, person, interior->people)
        if (person->shop.type != SHOP_NONE && deck_has_power(deck))
            add_pool(arena, deck, vec(person->at.x, person->at.y + 14), 105,
                     color_hex(shop_colors[person->shop.type]), 0.27);
    EACH (const Portal, portal, interior->portals)
        add_pool(arena, deck, portal->at, 80, portal->to_ship ? DOCK_GREEN : trim, 0.24);
    EACH (const Decoration, light, interior->decorations)
        if (light->type == DECORATION_LIGHT)
            add_pool(arena, deck, light->at, light->radius, color_or(light->color, trim), 0.36);
}
