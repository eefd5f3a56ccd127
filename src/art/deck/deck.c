#include "art/deck/deck.h"

#include "art/deck/parts.h"
#include "art/planets/planet.h"

// How far the hull, or a portal at the floor's edge, reaches beyond the walls.
static const double HULL_REACH = 30;
static const double HORIZON_GAP = 36; // above the farthest floor, and so behind its wall
// Cairo's coordinates, and the numbers of grid cells, are good only so far from the origin.
static const Rect PAINTABLE = {-1e8, -1e8, 2e8, 2e8};

// Greyed, so that the brightest moon is still a backdrop for people.
static Color ground_color(const Site *site) {
    const Color grass = color_hex(0x5C9A50), own = planet_surface(&site->body) == SURFACE_OCEAN
                                                       ? grass
                                                       : planet_color(&site->body);
    return color_shade(color_mix(own, color_hex(0x57535A), 0.42), -0.14);
}

static FloorPattern land_of(const Site *site) {
    switch (planet_surface(&site->body)) {
    case SURFACE_ICE: return FLOOR_ICE;
    case SURFACE_DESERT: return FLOOR_SAND;
    case SURFACE_OCEAN:
    case SURFACE_JUNGLE: return FLOOR_GRASS;
    default: return FLOOR_GROUND;
    }
}

static Culture default_colors(InteriorSetting setting, Color ground) {
    Culture colors = {.metal_color = color_hex(0x7C8AA5),
                      .glass_color = color_hex(0x8FD8F0),
                      .thrust_color = color_hex(0x7FC8FF),
                      .wall_color = color_hex(0x4A5873),
                      .floor_color = color_hex(0x37435A),
                      .wall_trim_color = color_hex(0x5FD0E8)};
    if (setting == SETTING_CITY) {
        colors.glass_color = color_hex(0xFFCF87);
        colors.wall_color = color_hex(0x6B6878);
        colors.floor_color = color_mix(color_hex(0x424453), ground, 0.2);
        colors.wall_trim_color = color_hex(0xF4B860);
    } else if (setting == SETTING_WILDERNESS) {
        colors.wall_color = color_shade(ground, -0.15);
        colors.floor_color = ground;
    }
    return colors;
}

static Culture settle_colors(const Culture *culture, InteriorSetting setting, Color ground) {
    const Culture usual = default_colors(setting, ground);
    Culture colors = culture ? *culture : usual;
    colors.metal_color = color_or(colors.metal_color, usual.metal_color);
    colors.glass_color = color_or(colors.glass_color, usual.glass_color);
    colors.thrust_color = color_or(colors.thrust_color, usual.thrust_color);
    colors.wall_trim_color = color_or(colors.wall_trim_color, usual.wall_trim_color);
    // Nobody built the wilderness.
    const bool is_built = setting != SETTING_WILDERNESS;
    colors.wall_color = is_built ? color_or(colors.wall_color, usual.wall_color) : usual.wall_color;
    colors.floor_color = is_built ? color_or(colors.floor_color, usual.floor_color) : ground;
    return colors;
}

static uint64_t hash_interior(uint64_t hash, const Interior *interior) {
    hash =
        HASH_REALS(hash, interior->setting, interior->space_backdrop, interior->flooring.pattern);
    EACH (const Room, room, interior->rooms)
        hash = HASH_REALS(HASH_ITEMS(hash, room->polygon), room->label != NULL,
                          color_bits(room->floor_color), room->flooring.pattern);
    EACH (const Portal, portal, interior->portals)
        hash = HASH_REALS(hash, portal->at.x, portal->at.y, portal->to_ship);
    EACH (const Decoration, paint, interior->decorations)
        hash = HASH_REALS(HASH_ITEMS(hash, paint->points), paint->type, paint->shape,
                          paint->line_width, paint->at.x, paint->at.y, paint->to.x, paint->to.y,
                          paint->width, paint->depth, paint->radius, color_bits(paint->color));
    return hash;
}

static uint64_t look_of(const Deck *deck) {
    uint64_t hash =
        HASH_REALS(hash_number(culture_hash(&deck->colors), deck->seed), deck->site->kind,
                   deck->site->unlit, deck->land, color_bits(deck->ground), deck->gangway.x,
                   deck->gangway.y, deck->out.x, deck->out.y);
    EACH (const Sign, sign, deck->signs)
        hash = HASH_REALS(hash_text(hash, sign->text), sign->at.x, sign->at.y,
                          color_bits(sign->color));
    EACH (const LightPool, pool, deck->pools)
        hash = HASH_REALS(hash, pool->at.x, pool->at.y, pool->radius, color_bits(pool->color));
    return hash_interior(hash, deck->interior);
}

Deck deck_of(Arena *arena, const Story *story, const Site *site, const Interior *interior) {
    const Culture *culture = interior->culture ? story_culture(story, interior->culture) : NULL;
    Deck deck = {.site = site,
                 .interior = interior,
                 .floor = region_trace(arena, interior_floor(arena, interior), (Polygons){0}),
                 .ground = ground_color(site),
                 .land = land_of(site),
                 .seed = hash_text(hash_text(0, site->body.name), interior->id)};
    deck.colors = settle_colors(culture, interior->setting, deck.ground);
    deck.haze = color_mix(color_shade(deck.ground, 0.15),
                          color_hex(deck.land == FLOOR_SAND ? 0xE08858 : 0x5888D0), 0.55);
    deck.horizon = deck.floor.bounds.y - HORIZON_GAP;
    lay_out_walls(arena, &deck);
    lay_out_gangway(&deck);
    lay_out_signs(arena, &deck);
    lay_out_pools(arena, story, &deck);
    deck.look = look_of(&deck);
    return deck;
}

bool deck_has_power(const Deck *deck) {
    return deck->site->unlit <= 0.5;
}

bool deck_is_in_space(const Deck *deck) {
    return deck->interior->setting == SETTING_STATION && deck->interior->space_backdrop;
}

bool deck_covers(const Deck *deck, Rect area) {
    if (!deck_is_in_space(deck))
        return deck->interior->setting == SETTING_STATION ||
               area.y + area.h > deck->horizon - SKY_GLOW;
    Rect reach = rect_inset(area, -HULL_REACH);
    reach.h += WALL_HEIGHT;
    EACH (const Points, room, deck->floor.fills)
        if (rect_overlaps(polygon_bounds(*room), reach)) return true;
    return false;
}

static bool is_all_floor(const Deck *deck, Rect area) {
    const Vec2 middle = rect_center(area);
    return region_fits(&deck->floor, middle, hypot(area.w, area.h) / 2 + 1);
}

void paint_deck(cairo_t *cr, const Deck *deck, Rect area) {
    area = rect_intersect(area, PAINTABLE);
    if (area.w <= 0 || area.h <= 0) return;
    shape_begin(cr);
    cairo_rectangle(cr, area.x, area.y, area.w, area.h);
    cairo_clip(cr);
    if (!is_all_floor(deck, area)) {
        if (!deck_is_in_space(deck)) paint_surroundings(cr, deck, area);
        paint_walls(cr, deck, area);
    }
    paint_floor(cr, deck, area); // after the walls, so that none hides another room
    if (deck_is_hewn(deck)) paint_scree(cr, deck, area);
    paint_portals(cr, deck, area); // whole, even where one is set into a wall
    cairo_restore(cr);
}

void paint_scenery(cairo_t *cr, const Structure *scenery) {
    const Color color = color_or(scenery->color, color_hex(0x55627C));
    const Rect bounds = polygon_bounds(scenery->points);
    shape_begin(cr);
    brush_polygon(cr, scenery->points.items, scenery->points.count);
    brush_linear(cr, vec(0, bounds.y), color_shade(color, 0.06), vec(0, bounds.y + bounds.h),
                 color_shade(color, -0.14));
    cairo_fill_preserve(cr);
    cairo_clip_preserve(cr);
    brush_color(cr, highlight_color(0.12));
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    brush_stroke(cr, shadow_color(0.45), 1.6);
    cairo_restore(cr);
}
