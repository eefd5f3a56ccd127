// What stands in a street or in the wild.
#include "art/props/parts.h"

static void paint_produce(cairo_t *cr, Rect table, uint64_t seed) {
    static const uint32_t produce[] = {0xE59A3C, 0x8FBF5A, 0xD2574E, 0xE3CF6A, 0x9A6CC0};
    static const Vec2 heap[] = {{-2, -2}, {2, -2}, {-3.6, 1}, {0, 1}, {3.6, 1}};
    const int trays = prop_repeats(table.w, 16);
    for (int i = 0; i < trays; i++) {
        const Rect tray = rect_inset(prop_column(table, i, trays), 1.2);
        shape_round_rect(cr, tray, 1, shadow_color(0.45));
        for (int j = 0; j < COUNT_OF(heap); j++)
            shape_oval(cr, vec_add(rect_center(tray), heap[j]), 2.1, 2.1,
                       color_shade(SEEDED_COLOR(seed, i, produce), j < 2 ? -0.2 : 0.04 * j - 0.1));
    }
}

void paint_stall(cairo_t *cr, const Prop *prop) {
    const Rect ground = prop_footprint(prop);
    const Color wood = color_hex(0x8A6C48);
    const Rect awning = {ground.x - 3, ground.y - prop->height, ground.w + 6, ground.h * 0.62};
    paint_shadow(cr, ground, 2);
    const BlockFaces table = paint_block(cr, ground, fmin(13, prop->height / 3), wood);
    shape_rect(cr, rect_inset(table.front, table.front.h / 5), color_shade(prop->color, -0.35));
    paint_produce(cr, table.top, prop->seed);
    for (int side = -1; side <= 1; side += 2)
        shape_line(cr, vec(side * (ground.w / 2 - 1), awning.y + 2),
                   vec(side * (ground.w / 2 - 1), ground.h / 2 - 1), 2, color_shade(wood, -0.3));
    const int stripes = prop_repeats(awning.w, 17) * 2 + 1;
    for (int i = 0; i < stripes; i++) {
        const Rect stripe = prop_column(awning, i, stripes);
        const Color color = i % 2 ? color_hex(0xE6DECE) : prop->color;
        shape_round_rect(cr, (Rect){stripe.x, stripe.y + stripe.h - 4, stripe.w, 8.5}, 4,
                         color_shade(color, -0.24));
        shape_panel(cr, stripe, 0, color_shade(color, -0.16), color_shade(color, 0.06));
    }
}

void paint_lamp(cairo_t *cr, const Prop *prop) {
    static const Vec2 hood[] = {{-6.5, -55}, {-2, -59.5}, {2, -59.5}, {6.5, -55}};
    const Color iron = color_shade(prop->metal, -0.35);
    cairo_save(cr);
    cairo_scale(cr, 1, 0.62);
    brush_glow(cr, vec(0, 0), 48, color_fade(prop->color, 0.42));
    cairo_restore(cr);
    paint_round_shadow(cr, vec(0, 0), 3.5, 2);
    paint_drum(cr, rect_around(vec(0, 0), 7, 4.5), 5, iron);
    paint_drum(cr, rect_around(vec(0, -5), 2.4, 1.4), 41, iron);
    brush_glow(cr, vec(0, -51), 28, color_fade(prop->color, 0.65));
    shape_panel(cr, (Rect){-3.8, -56, 7.6, 10}, 2.5, color_shade(prop->color, 0.8), prop->color);
    shape_round_rect(cr, (Rect){-3, -46.8, 6, 1.8}, 0.8, iron);
    SHAPE_POLYGON(cr, hood, iron);
}

void paint_fountain(cairo_t *cr, const Prop *prop) {
    enum { JETS = 6 };
    const Color water = color_hex(0x4AA6CC), spray = color_fade(color_hex(0xCDF0FF), 0.6);
    const double w = prop->width, d = prop->depth, h = prop->height, rim = h * 0.22;
    const Vec2 pool = {0, -rim};
    paint_round_shadow(cr, vec(0, 0), w / 2, d / 2);
    paint_drum(cr, prop_footprint(prop), rim, prop->color);
    shape_oval(cr, pool, w * 0.43, d * 0.41, color_shade(prop->color, -0.5));
    shape_oval(cr, vec(0, pool.y + d * 0.03), w * 0.42, d * 0.38, color_shade(water, -0.25));
    for (int i = 1; i <= 3; i++) {
        shape_oval(cr, pool, w * 0.11 * i, d * 0.1 * i, color_fade(water, 0.4));
        shape_ring(cr, pool, w * 0.115 * i, d * 0.105 * i, 0.6, color_fade(spray, 0.4));
    }
    paint_drum(cr, rect_around(pool, w * 0.1, d * 0.1), h * 0.4, prop->color);
    paint_drum(cr, rect_around(vec(0, -h * 0.6), w * 0.3, d * 0.26), h * 0.07, prop->color);
    shape_oval(cr, vec(0, -h * 0.67), w * 0.12, d * 0.1, water);
    for (int i = 0; i < JETS; i++) {
        const Vec2 way = vec_from_heading(360.0 * (i + 0.5) / JETS);
        const Vec2 splash = {way.x * w * 0.3, pool.y + way.y * d * 0.26};
        shape_curve(cr, vec(0, -h * 0.7), vec(splash.x * 0.7, -h * 1.5), splash, 1, spray);
        shape_oval(cr, splash, 2.4, 1.2, spray);
    }
}

static void paint_storey(cairo_t *cr, const Prop *prop, Rect storey, int number) {
    const int windows = prop_repeats(storey.w, 22);
    for (int i = 0; i < windows; i++) {
        const Rect bay = prop_column(storey, i, windows);
        const Rect pane = rect_around(rect_center(bay), bay.w * 0.52, bay.h * 0.46);
        if (number == 0 && fabs(rect_center(bay).x) < 17) continue; // the door's place
        const bool is_lit = seeded_below(prop->seed, number * windows + i, 4) > 0;
        if (is_lit) shape_round_rect(cr, rect_inset(pane, -3), 3, color_fade(prop->glass, 0.12));
        shape_rect(cr, rect_inset(pane, -0.9), shadow_color(0.55));
        shape_panel(cr, pane, 0, is_lit ? color_shade(prop->glass, -0.25) : color_hex(0x1C2438),
                    is_lit ? prop->glass : color_hex(0x2E3B58));
        shape_rect(cr, rect_around(rect_center(pane), 0.7, pane.h), shadow_color(0.5));
    }
    shape_rect(cr, (Rect){storey.x, storey.y, storey.w, 1.2}, shadow_color(0.25));
}

static void paint_rooftop(cairo_t *cr, const Prop *prop, Rect roof) {
    shape_round_rect(cr, rect_inset(roof, 2.8), 1, shadow_color(0.3));
    if (roof.w < 50 || roof.h < 30) return;
    const double side = seeded_below(prop->seed, -1, 2) ? 1 : -1, y = rect_center(roof).y;
    const Rect panels = rect_around(vec(side * roof.w * 0.18, y), roof.w * 0.42, roof.h * 0.5);
    const int count = prop_repeats(panels.w, 12);
    for (int i = 0; i < count; i++)
        shape_panel(cr, rect_inset(prop_column(panels, i, count), 0.7), 0.5, color_hex(0x3C5C94),
                    color_hex(0x1E3054));
    const Rect fan = rect_around(vec(-side * roof.w * 0.28, y + 3), 17, 12);
    paint_shadow(cr, rect_inset(fan, 2), 1);
    shape_oval(cr, rect_center(paint_block(cr, fan, 6, prop->metal).top), 5.5, 4,
               shadow_color(0.55));
}

void paint_building(cairo_t *cr, const Prop *prop) {
    paint_shadow(cr, prop_footprint(prop), 2);
    const BlockFaces shell = paint_block(cr, prop_footprint(prop), prop->height, prop->color);
    paint_rooftop(cr, prop, shell.top);
    const int storeys = prop_repeats(prop->height, 32);
    Rect front = shell.front;
    for (int i = 0; i < storeys; i++)
        paint_storey(cr, prop, rect_cut_bottom(&front, prop->height / storeys), i);
    const double tall = fmin(29, prop->height * 0.75), wide = fmin(19, prop->width / 2);
    const Rect door = {-wide / 2, prop->depth / 2 - tall, wide, tall};
    shape_rect(cr, (Rect){door.x - 1.5, door.y - 1.5, wide + 3, tall + 1.5}, shadow_color(0.55));
    shape_panel(cr, door, 0, color_shade(prop->metal, -0.15), color_shade(prop->metal, -0.45));
    shape_rect(cr, rect_around(rect_center(door), 0.8, tall), shadow_color(0.6));
    shape_round_rect(cr, (Rect){door.x - 2, door.y - 3, wide + 4, 1.8}, 1, prop->trim);
    brush_glow(cr, vec(0, door.y - 2), fmin(wide, tall), color_fade(prop->trim, 0.4));
}

// Adds an arch from one side of an ellipse to the other: over its top, or under its bottom.
static void trace_arch(cairo_t *cr, Vec2 center, double radius_x, double rise) {
    cairo_save(cr);
    cairo_translate(cr, center.x, center.y);
    cairo_scale(cr, rise > 0 ? radius_x : -radius_x, rise);
    cairo_arc(cr, 0, 0, 1, PI, 2 * PI);
    cairo_restore(cr);
}

void paint_dome(cairo_t *cr, const Prop *prop) {
    enum { SHRUBS = 12, RIBS = 6 };
    const double base = fmin(8, prop->height / 4), rx = prop->width * 0.48, ry = prop->depth * 0.47;
    const double rise = hypot(prop->height - base, ry);
    const Vec2 middle = {0, -base}, crown = {0, -base - rise * 0.8};
    paint_round_shadow(cr, vec(0, 0), prop->width / 2, prop->depth / 2);
    paint_drum(cr, prop_footprint(prop), base, prop->metal);
    shape_oval(cr, middle, rx, ry, color_hex(0x22382F));
    for (int i = 0; i < SHRUBS; i++) {
        const Vec2 at = {rx * seeded_between(prop->seed, i, -0.6, 0.6),
                         middle.y + ry * (1.1 * i / SHRUBS - 0.55)};
        shape_oval(cr, at, rx * 0.17, fmin(rx, ry) * 0.24,
                   color_shade(color_hex(0x4FAE6E), -0.12 * (i % 4)));
    }
    trace_arch(cr, middle, rx, rise);
    trace_arch(cr, middle, rx, -ry);
    brush_linear(cr, vec(-rx * 0.6, -base - rise), color_fade(color_shade(prop->color, 0.3), 0.85),
                 vec(rx * 0.4, ry), color_fade(color_shade(prop->color, -0.45), 0.4));
    cairo_fill_preserve(cr);
    const Color frame = color_fade(color_shade(prop->metal, 0.45), 0.7);
    brush_stroke(cr, frame, 1);
    for (int i = 1; i < RIBS; i++) {
        const Vec2 foot = {rx * cos(PI * i / RIBS), middle.y + ry * sin(PI * i / RIBS)};
        shape_curve(cr, crown, vec(foot.x * 0.95, lerp(crown.y, foot.y, 0.15)), foot, 0.8, frame);
    }
    paint_drum_band(cr, rect_around(middle, rx * 1.72, ry * 1.5), rise * 0.42, 0.8, frame);
    shape_oval(cr, crown, rx * 0.12, ry * 0.11, color_shade(prop->metal, 0.2));
    const double wide = fmin(22, rx * 0.6), tall = fmin(22, prop->height * 0.5);
    const Rect porch = {-wide / 2, prop->depth * 0.4, wide, prop->depth * 0.1 + 1};
    shape_panel(cr,
                rect_inset(paint_block(cr, porch, tall, prop->metal).front, fmin(wide, tall) / 6),
                2, prop->glass, color_shade(prop->glass, -0.35));
}

void paint_tree(cairo_t *cr, const Prop *prop) {
    static const Vec2 trunk[] = {{-7, 2},  {-7, 2},   {-2, -5}, {-3, -44},
                                 {3, -44}, {2.5, -5}, {7, 2},   {7, 2}};
    static const struct {
        Vec2 at;
        double radius, shade;
    } boughs[] = {{{-17, -44}, 13, -0.4}, {{17, -45}, 13, -0.48},  {{1, -42}, 14, -0.45},
                  {{13, -60}, 14, -0.28}, {{-14, -58}, 14, -0.14}, {{-1, -67}, 13, -0.04},
                  {{0, -53}, 12, -0.16}};
    const Color bark = color_hex(0x5E4634);
    paint_round_shadow(cr, vec(2, 0), 21, 9);
    SHAPE_BLOB(cr, trunk, bark);
    shape_curve(cr, vec(3.5, 0), vec(0.5, -8), vec(1.6, -36), 1.6, shadow_color(0.3));
    shape_curve(cr, vec(0, -22), vec(-8, -26), vec(-12, -38), 2.4, bark);
    for (int i = 0; i < COUNT_OF(boughs); i++) {
        const Vec2 at = vec_add(boughs[i].at, vec(seeded_between(prop->seed, i, -3, 3),
                                                  seeded_between(prop->seed, 10 + i, -2, 2)));
        const double r = boughs[i].radius;
        const Color color = color_shade(prop->color, boughs[i].shade);
        shape_oval(cr, at, r * 0.85, r * 0.75, color);
        for (int j = 0; j < 8; j++) {
            const Vec2 way = vec_from_heading(45 * j + 17 * i);
            shape_oval(cr, vec(at.x + way.x * r * 0.7, at.y + way.y * r * 0.58), r * 0.4, r * 0.35,
                       color_shade(color, -0.06 * (way.x + way.y * 1.5)));
        }
    }
}

void paint_boulder(cairo_t *cr, const Prop *prop) {
    const double w = prop->width, d = prop->depth, tall = prop->height + d * 0.4;
    const double side = seeded_below(prop->seed, 20, 2) ? 1 : -1;
    paint_round_shadow(cr, vec(0, d * 0.12), w / 2, d * 0.38);
    shape_rock(cr, vec(0, d * 0.28 - tall * 0.04), w * 0.44, tall * 0.95, prop->color, prop->seed);
    shape_rock(cr, vec(side * w * 0.32, d * 0.42), w * 0.16, fmin(tall * 0.3, w * 0.3),
               color_shade(prop->color, -0.1), prop->seed + 1);
}

static void paint_shard(cairo_t *cr, Vec2 root, double heading, double length, Color color) {
    const double half = 2 + length * 0.075, shoulder = half * 1.7 - length;
    const Vec2 shard[] = {
        {-half * 0.7, 0}, {-half, shoulder}, {0, -length}, {half, shoulder}, {half * 0.7, 0}};
    const Vec2 shaded[] = {{0.5, 1}, {0.8, shoulder + 1.5}, shard[2], shard[3], shard[4]};
    const Vec2 lit[] = {shard[1], shard[2], shaded[1]};
    cairo_save(cr);
    cairo_translate(cr, root.x, root.y);
    cairo_rotate(cr, radians(heading));
    brush_polygon(cr, shard, COUNT_OF(shard));
    brush_linear(cr, vec(0, 0), color_shade(color, -0.3), shard[2], color_shade(color, 0.4));
    cairo_fill(cr);
    SHAPE_POLYGON(cr, shaded, shadow_color(0.3));
    SHAPE_POLYGON(cr, lit, highlight_color(0.45));
    cairo_restore(cr);
}

void paint_crystal(cairo_t *cr, const Prop *prop) {
    static const struct {
        Vec2 root;
        double heading, length;
    } shards[] = {{{-5, -1}, -24, 26},
                  {{5, -1}, 24, 28},
                  {{0, 1}, 0, 38},
                  {{-6, 4}, -48, 15},
                  {{5, 5}, 38, 16}};
    paint_round_shadow(cr, vec(0, 2), 12, 6);
    brush_glow(cr, vec(0, -10), 38, color_fade(prop->color, 0.55));
    for (int i = 0; i < COUNT_OF(shards); i++)
        paint_shard(cr, shards[i].root, shards[i].heading + seeded_between(prop->seed, i, -7, 7),
                    shards[i].length * seeded_between(prop->seed, 10 + i, 0.85, 1.05), prop->color);
    for (int i = -1; i <= 1; i++)
        shape_rock(cr, vec(i * 7, 8 - i * i), 4.5, 5, color_hex(0x4A4652),
                   prop->seed + (uint64_t)i);
}

void paint_mast(cairo_t *cr, const Prop *prop) {
    enum { BRACES = 8 };
    const Color beacon = color_hex(0xFF6A5F), dark = color_shade(prop->color, -0.35);
    const Vec2 foot = {8, -3}, head = {1.5, -84};
    paint_shadow(cr, rect_inset(prop_footprint(prop), 1), 2);
    paint_block(cr, prop_footprint(prop), 4, color_shade(prop->metal, -0.25));
    for (int i = 0; i < BRACES; i++) {
        const Vec2 low = vec_lerp(foot, head, (double)i / BRACES);
        const Vec2 high = vec_lerp(foot, head, (i + 1.0) / BRACES);
        shape_line(cr, low, vec(-high.x, high.y), 0.8, dark);
        shape_line(cr, vec(-low.x, low.y), high, 0.8, dark);
    }
    shape_line(cr, vec(-foot.x, foot.y), vec(-head.x, head.y), 1.6, prop->color);
    shape_line(cr, foot, head, 1.6, color_shade(prop->color, -0.2));
    shape_line(cr, vec(0, head.y), vec(0, -99), 1.2, prop->color);
    shape_line(cr, vec(-7, -86), vec(7, -86), 1, prop->color);
    shape_oval(cr, vec(7, -66), 7.5, 9.5, color_shade(prop->color, 0.35));
    shape_oval(cr, vec(8, -66.4), 5.6, 7.8, color_shade(prop->color, -0.1));
    shape_line(cr, vec(8, -66), vec(16, -70), 0.9, color_shade(prop->color, 0.5));
    brush_glow(cr, vec(0, -100), 15, color_fade(beacon, 0.75));
    shape_oval(cr, vec(0, -100), 1.9, 1.9, color_shade(beacon, 0.4));
}
