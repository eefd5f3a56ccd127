#include "art/props/prop.h"

#include "art/png.h"
#include "art/props/kit.h"

static const double SHADOW_SPREAD = 4;
static const Footprint SMALLEST = {10, 6};
static const double LOWEST = 6;
static const Range STRETCH = {0.8, 1.35}; // how far a scaled prop may leave its proportions

static PropPainter paint_plain_block;

static const PropDesign designs[] = {
    [PROP_ANY] = {paint_plain_block, FITTED, {32, 24}, 20, 8, 0x6C7A94, false},
    [PROP_COUNTER] = {paint_counter, FITTED, {90, 18}, 16, 12, 0x8A6C48, false},
    [PROP_BAR] = {paint_bar, FITTED, {120, 18}, 16, 14, 0x7A4438, false},
    [PROP_STOOL] = {paint_stool, SCALED, {12, 9}, 11, 6, 0xB0524C, true, .seats = SEATS_BACK},
    [PROP_TABLE] = {paint_table, FITTED, {36, 24}, 14, 8, 0x8F7354, false},
    [PROP_BENCH] = {paint_bench, FITTED, {54, 14}, 18, 8, 0x5F7C9C, false, .seats = SEATS_FRONT},
    [PROP_PLANT] = {paint_plant, SCALED, {20, 14}, 36, 16, 0x4FAE6E, true},
    [PROP_CRATES] = {paint_crates, FITTED, {42, 26}, 28, 8, 0xB57A3C, false},
    [PROP_BARRELS] = {paint_barrels, FITTED, {34, 22}, 20, 8, 0x4A7F9E, false},
    [PROP_SHELF] = {paint_shelf, FITTED, {56, 12}, 42, 8, 0x66728A, false},
    [PROP_TERMINAL] = {paint_terminal, SCALED, {20, 12}, 32, 16, 0x5C6A85, true},
    [PROP_VAULT] = {paint_vault, FITTED, {56, 22}, 48, 8, 0x737F94, false},
    [PROP_VAT] = {paint_vat, FITTED, {32, 22}, 44, 16, 0x5FD9A0, true, .light = 0x5FD9A0},
    [PROP_STALL] = {paint_stall, FITTED, {70, 24}, 52, 10, 0xC25B4E, false},
    [PROP_LAMP] = {paint_lamp, SCALED, {10, 8}, 58, 44, 0xFFD9A0, false},
    [PROP_FOUNTAIN] = {paint_fountain, FITTED, {72, 48}, 32, 10, 0x8A93A6, true},
    [PROP_BUILDING] = {paint_building, FITTED, {120, 64}, 66, 14, 0x77748A, false},
    [PROP_DOME] = {paint_dome, FITTED, {110, 70}, 48, 10, 0x7FC4D8, true},
    [PROP_TREE] = {paint_tree, SCALED, {18, 12}, 78, 30, 0x4C9A68, true},
    [PROP_BOULDER] = {paint_boulder, FITTED, {38, 24}, 24, 10, 0x77706E, true},
    [PROP_CRYSTAL] = {paint_crystal, SCALED, {26, 16}, 38, 26, 0x9C8CF5, true, .light = 0x9C8CF5},
    [PROP_MAST] = {paint_mast, SCALED, {24, 16}, 100, 16, 0x9AA4B8, true},
};

Rect prop_footprint(const Prop *prop) {
    return rect_around(vec(0, 0), prop->width, prop->depth);
}

int prop_repeats(double length, double size) {
    enum { MOST = 40 }; // beyond this they grow instead
    return (int)clamp(round(length / size), 1, MOST);
}

Rect prop_column(Rect rect, int index, int count) {
    return (Rect){rect.x + rect.w * index / count, rect.y, rect.w / count, rect.h};
}

void paint_shadow(cairo_t *cr, Rect ground, double corner) {
    ground.x += 1;
    ground.y += 1.5;
    for (int i = 0; i <= SHADOW_SPREAD; i++)
        shape_round_rect(cr, rect_inset(ground, -i), corner + i, shadow_color(0.1));
}

void paint_round_shadow(cairo_t *cr, Vec2 center, double radius_x, double radius_y) {
    for (int i = 0; i <= SHADOW_SPREAD; i++)
        shape_oval(cr, vec(center.x + 1, center.y + 1), radius_x + i - 1, radius_y + i * 0.8 - 1,
                   shadow_color(0.1));
}

BlockFaces paint_block(cairo_t *cr, Rect ground, double height, Color color) {
    const BlockFaces block = {{ground.x, ground.y - height, ground.w, ground.h},
                              {ground.x, ground.y + ground.h - height, ground.w, height}};
    shape_round_rect(cr, rect_union(block.top, block.front), 1.5, color_shade(color, -0.3));
    shape_panel(cr, block.front, 1.5, color_shade(color, -0.22), color_shade(color, -0.44));
    shape_panel(cr, block.top, 1.5, color, color_shade(color, 0.1));
    shape_rect(cr, (Rect){ground.x + 0.6, block.front.y - 0.8, ground.w - 1.2, 0.8},
               highlight_color(0.25));
    return block;
}

void paint_drum(cairo_t *cr, Rect ground, double height, Color color) {
    const Vec2 foot = rect_center(ground);
    brush_ellipse(cr, foot, ground.w / 2, ground.h / 2);
    cairo_rectangle(cr, ground.x, foot.y - height, ground.w, height);
    brush_linear(cr, vec(ground.x + ground.w / 4, 0), color_shade(color, -0.08),
                 vec(ground.x + ground.w, 0), color_shade(color, -0.52));
    cairo_fill(cr);
    shape_oval(cr, vec(foot.x, foot.y - height), ground.w / 2, ground.h / 2,
               color_shade(color, 0.14));
}

void paint_drum_band(cairo_t *cr, Rect ground, double height, double width, Color color) {
    cairo_save(cr);
    cairo_translate(cr, rect_center(ground).x, rect_center(ground).y - height);
    cairo_scale(cr, ground.w / 2, ground.h / 2);
    cairo_arc(cr, 0, 0, 1, 0.2, PI - 0.2);
    cairo_restore(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    brush_stroke(cr, color, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
}

static void paint_plain_block(cairo_t *cr, const Prop *prop) {
    paint_shadow(cr, prop_footprint(prop), 2);
    const BlockFaces block = paint_block(cr, prop_footprint(prop), prop->height, prop->color);
    shape_round_rect(cr, rect_inset(block.top, 2.5), 1, shadow_color(0.1));
    const int panels = prop_repeats(prop->width, 22);
    for (int i = 0; i < panels; i++)
        shape_round_rect(cr, rect_inset(prop_column(block.front, i, panels), 2.4), 1,
                         shadow_color(0.16));
}

// An author's outline, as a low slab.
static void paint_outline(cairo_t *cr, Points outline, Color color) {
    static const struct { double drop, shade; } layers[] = {{3, -0.5}, {2, -0.42}, {1, -0.34}};
    const Rect bounds = polygon_bounds(outline);
    for (int i = 0; i < COUNT_OF(layers); i++) {
        cairo_save(cr);
        cairo_translate(cr, 0, layers[i].drop);
        brush_polygon(cr, outline.items, outline.count);
        brush_stroke(cr, shadow_color(0.13), 2 * (SHADOW_SPREAD - i));
        brush_polygon(cr, outline.items, outline.count);
        brush_fill(cr, color_shade(color, layers[i].shade));
        cairo_restore(cr);
    }
    brush_polygon(cr, outline.items, outline.count);
    brush_linear(cr, vec(0, bounds.y), color_shade(color, 0.12), vec(0, bounds.y + bounds.h),
                 color_shade(color, -0.14));
    cairo_fill_preserve(cr);
    brush_stroke(cr, color_shade(color, 0.28), 0.8);
}

static const PropDesign *const kits[] = {
    [PROP_FURNACE] = &furnace_design,
    [PROP_CRUCIBLE] = &crucible_design,
    [PROP_CONVEYOR] = &conveyor_design,
    [PROP_PIPES] = &pipes_design,
    [PROP_TANK] = &tank_design,
    [PROP_GENERATOR] = &generator_design,
    [PROP_CRANE] = &crane_design,
    [PROP_HULL] = &hull_design,
    [PROP_SHIP] = &ship_design,
    [PROP_DRILL] = &drill_design,
    [PROP_CART] = &cart_design,
    [PROP_ICE] = &ice_design,
    [PROP_HEAP] = &heap_design,
    [PROP_WORKBENCH] = &workbench_design,
    [PROP_WRECKAGE] = &wreckage_design,
    [PROP_ROVER] = &rover_design,
    [PROP_SOLAR] = &solar_design,
    [PROP_TARP] = &tarp_design,
    [PROP_CAGE] = &cage_design,
    [PROP_BARS] = &bars_design,
    [PROP_CONSOLE] = &console_design,
    [PROP_HOLOGRAM] = &hologram_design,
    [PROP_PLANTER] = &planter_design,
    [PROP_FRUIT_TREE] = &fruit_tree_design,
    [PROP_HIVE] = &hive_design,
    [PROP_SHRUB] = &shrub_design,
    [PROP_FUNGUS] = &fungus_design,
    [PROP_BED] = &bed_design,
    [PROP_BUNK] = &bunk_design,
    [PROP_SCANNER] = &scanner_design,
    [PROP_CRYOPOD] = &cryopod_design,
    [PROP_LOCKERS] = &lockers_design,
    [PROP_DESK] = &desk_design,
    [PROP_CHAIR] = &chair_design,
    [PROP_SOFA] = &sofa_design,
    [PROP_STOVE] = &stove_design,
    [PROP_ARCADE] = &arcade_design,
    [PROP_PIANO] = &piano_design,
    [PROP_TELESCOPE] = &telescope_design,
    [PROP_URN] = &urn_design,
    [PROP_TENT] = &tent_design,
    [PROP_CAMPFIRE] = &campfire_design,
    [PROP_LUGGAGE] = &luggage_design,
    [PROP_CHALKBOARD] = &chalkboard_design,
    [PROP_BOOKCASE] = &bookcase_design,
    [PROP_LECTERN] = &lectern_design,
    [PROP_PEW] = &pew_design,
    [PROP_ALTAR] = &altar_design,
    [PROP_CANDLES] = &candles_design,
    [PROP_STATUE] = &statue_design,
    [PROP_BANNER] = &banner_design,
    [PROP_DAIS] = &dais_design,
    [PROP_RAILING] = &railing_design,
    [PROP_TURNSTILE] = &turnstile_design,
    [PROP_DEPARTURES] = &departures_design,
    [PROP_GRAVE] = &grave_design,
};

static const PropDesign *design_of(PropLook look) {
    const PropArt art = look.type ? look.type->art : PROP_ANY;
    return art < COUNT_OF(designs) ? &designs[art] : kits[art];
}

static bool has_outline(PropLook look) {
    return look.type && look.type->art == PROP_ANY && look.type->local_points.count >= 3;
}

// At the size that the author asked for.
static Prop prop_of(PropLook look) {
    const PropDesign *design = design_of(look);
    const BuildingType type = look.type ? *look.type : (BuildingType){0};
    const Culture culture = look.culture ? *look.culture : (Culture){0};
    const Footprint natural = design->footprint, given = type.footprint;
    const double width = given.width > 0 ? fmax(given.width, SMALLEST.width) : natural.width;
    const double growth = design->grows ? pow(width / natural.width, 0.75) : 1;
    return (Prop){
        .design = design,
        .width = width,
        .depth = given.depth > 0 ? fmax(given.depth, SMALLEST.depth) : natural.depth,
        .height = fmax(type.height > 0 ? type.height : design->height * growth, LOWEST),
        .color = color_or(look.color, color_or(type.color, color_hex(design->color))),
        .metal = color_or(culture.metal_color, color_hex(0x7C8AA5)),
        .glass = color_or(culture.glass_color, LAMPLIGHT),
        .trim = color_or(culture.wall_trim_color, color_hex(0x5FD0E8)),
        .seed = look.seed,
    };
}

// Gives a scaled prop its natural size, and returns the magnification that makes up for it.
static Vec2 prop_rescale(Prop *prop, const PropDesign *design) {
    if (design->sizing == FITTED) return vec(1, 1);
    if (design->sizing == TILED) {
        const double whole =
            prop_repeats(prop->width, design->footprint.width) * design->footprint.width;
        const Vec2 scale = {prop->width / whole, prop->height / design->height};
        prop->width = whole;
        prop->depth = design->footprint.depth;
        prop->height = design->height;
        return scale;
    }
    const double tall = prop->height / design->height, wide = prop->width / design->footprint.width;
    prop->width = design->footprint.width;
    prop->depth = design->footprint.depth;
    prop->height = design->height;
    return vec(clamp(wide, tall * STRETCH.low, tall * STRETCH.high), tall);
}

Rect prop_bounds(PropLook look) {
    const PropDesign *design = design_of(look);
    if (has_outline(look))
        return rect_inset(polygon_bounds(look.type->local_points), -design->margin);
    Prop prop = prop_of(look);
    const Vec2 scale = prop_rescale(&prop, design);
    Rect box = rect_inset(prop_footprint(&prop), -design->margin);
    box.y -= prop.height;
    box.h += prop.height;
    return (Rect){box.x * scale.x, box.y * scale.y, box.w * scale.x, box.h * scale.y};
}

Rect prop_body(PropLook look) {
    const Prop prop = prop_of(look);
    return (Rect){-prop.width / 2, -prop.depth / 2 - prop.height, prop.width,
                  prop.depth + prop.height};
}

void paint_prop(cairo_t *cr, PropLook look) {
    const PropDesign *design = design_of(look);
    Prop prop = prop_of(look);
    if (look.type && paint_png(cr, look.type->sprite, prop_body(look), PNG_STANDING)) return;
    shape_begin(cr);
    if (has_outline(look)) {
        paint_outline(cr, look.type->local_points, prop.color);
    } else {
        const Vec2 scale = prop_rescale(&prop, design);
        cairo_scale(cr, scale.x, scale.y);
        const int tiles =
            design->sizing == TILED ? prop_repeats(prop.width, design->footprint.width) : 1;
        cairo_translate(cr, (1 - tiles) * design->footprint.width / 2, 0);
        for (int i = 0; i < tiles; i++, prop.seed++) {
            design->paint(cr, &prop);
            cairo_translate(cr, design->footprint.width, 0);
        }
    }
    cairo_restore(cr);
}

Color prop_light(PropLook look) {
    return design_of(look)->light ? color_hex(design_of(look)->light) : (Color){0};
}

Seats prop_seats(PropLook look) {
    const double elbow_room = 22;
    const Prop prop = prop_of(look);
    const int count = prop.design->seats ? prop_repeats(prop.width, elbow_room) : 0;
    return (Seats){count, prop.width / (count + 0.3), prop.design->seats == SEATS_BACK};
}

uint64_t prop_hash(PropLook look) {
    const BuildingType *type = look.type ? look.type : &(BuildingType){0};
    const uint64_t hash =
        HASH_REALS(hash_number(culture_hash(look.culture), look.seed), color_bits(look.color),
                   look.type != NULL, type->art, color_bits(type->color), type->height,
                   type->footprint.width, type->footprint.depth);
    return hash_number(HASH_ITEMS(hash, type->local_points), (uintptr_t)type->sprite);
}
