// Furniture, cargo and machines.
#include "art/props/parts.h"

static const uint32_t goods[] = {0xD9A04C, 0x5FA8C4, 0xC4605A, 0x78B072, 0xD8D2C2, 0x9A7CC4};

static void paint_bottle(cairo_t *cr, Vec2 foot, Color color) {
    shape_round_rect(cr, (Rect){foot.x - 1.6, foot.y - 6, 3.2, 6}, 1, color);
    shape_rect(cr, (Rect){foot.x - 0.6, foot.y - 9, 1.2, 3.5}, color);
    shape_rect(cr, (Rect){foot.x - 1, foot.y - 5.2, 0.7, 4}, highlight_color(0.45));
}

static void paint_cup(cairo_t *cr, Vec2 foot, Color drink) {
    shape_oval(cr, vec(foot.x + 0.5, foot.y), 2.4, 1, shadow_color(0.25));
    shape_round_rect(cr, (Rect){foot.x - 1.6, foot.y - 4, 3.2, 4}, 0.8, color_hex(0xDDE4EA));
    shape_oval(cr, vec(foot.x, foot.y - 3.5), 1.3, 0.7, drink);
}

void paint_screen(cairo_t *cr, Rect screen, Color color, uint64_t seed) {
    enum { LINES = 3 };
    shape_round_rect(cr, rect_inset(screen, -1), 1.5, color_hex(0x1A2130));
    shape_panel(cr, screen, 0.8, color_shade(color, -0.35), color_shade(color, -0.65));
    for (int i = 0; i < LINES; i++)
        shape_rect(cr,
                   (Rect){screen.x + 1.4, screen.y + screen.h * (i + 0.7) / (LINES + 0.8),
                          (screen.w - 2.8) * seeded_between(seed, i, 0.4, 1), screen.h / 9},
                   color_shade(color, 0.5));
}

// The body that a counter and a bar share. Returns its top.
static Rect paint_desk(cairo_t *cr, const Prop *prop, double panel_width, Color light) {
    paint_shadow(cr, prop_footprint(prop), 2);
    const BlockFaces body = paint_block(cr, prop_footprint(prop), prop->height, prop->color);
    const int panels = prop_repeats(prop->width, panel_width);
    for (int i = 0; i < panels; i++)
        shape_round_rect(cr, rect_inset(prop_column(body.front, i, panels), 1.6), 1,
                         shadow_color(0.17));
    shape_panel(cr, (Rect){body.front.x, body.front.y + 2, prop->width, prop->height * 0.55}, 0,
                color_fade(light, 0.32), color_fade(light, 0));
    shape_rect(cr, (Rect){body.front.x + 1, body.front.y + 2.4, prop->width - 2, 0.9}, light);
    const Rect slab = {body.top.x - 1.5, body.top.y + 2, body.top.w + 3, body.top.h};
    return paint_block(cr, slab, 2.2, color_shade(prop->color, 0.14)).top;
}

void paint_counter(cairo_t *cr, const Prop *prop) {
    const Rect top = paint_desk(cr, prop, 24, prop->trim);
    if (prop->width < 40) return;
    const double side = seeded_below(prop->seed, 0, 2) ? 1 : -1, y = rect_center(top).y;
    const double x = side * (prop->width / 2 - 14);
    shape_round_rect(cr, rect_around(vec(x, y + 1.5), 8, 3), 1, shadow_color(0.5));
    paint_screen(cr, rect_around(vec(x, y - 4.5), 13, 8), prop->trim, prop->seed);
    shape_rect(cr, rect_around(vec(1.2 - x, y + 1), 9, 6), color_hex(0xA9A496));
    shape_rect(cr, rect_around(vec(-x, y), 9, 6), color_hex(0xE3DECF));
}

void paint_bar(cairo_t *cr, const Prop *prop) {
    const Rect top = paint_desk(cr, prop, 8, color_hex(0xFF9F6B));
    shape_line(cr, vec(top.x + 3, prop->depth / 2 - 2), vec(top.x + top.w - 3, prop->depth / 2 - 2),
               1, color_hex(0xC9A25A));
    const int places = prop_repeats(prop->width, 13);
    for (int i = 0; i < places; i++) {
        const Vec2 place = rect_center(prop_column(top, i, places));
        const Vec2 at = {place.x, place.y + top.h * seeded_between(prop->seed, 100 + i, -0.1, 0.3)};
        const int thing = seeded_below(prop->seed, i, 3);
        if (fabs(at.x) < 12) continue; // the bartender's place
        if (thing == 0) paint_bottle(cr, at, SEEDED_COLOR(prop->seed, 200 + i, goods));
        if (thing == 1) paint_cup(cr, at, color_hex(0xC98A35));
    }
}

void paint_stool(cairo_t *cr, const Prop *prop) {
    paint_round_shadow(cr, vec(0, 0), 5, 3);
    paint_drum(cr, rect_around(vec(0, 0), 8, 4.5), 0.8, color_shade(prop->metal, -0.25));
    paint_drum(cr, rect_around(vec(0, -1), 2, 1), 8, prop->metal);
    paint_drum(cr, rect_around(vec(0, -8.5), 12, 8), 2.5, prop->color);
    shape_oval(cr, vec(-1, -11.6), 3.5, 2, highlight_color(0.14));
}

void paint_table(cairo_t *cr, const Prop *prop) {
    const double w = prop->width, d = prop->depth;
    const Vec2 top = {0, -prop->height};
    const Rect slab = rect_around(vec(0, top.y + 2.4), w, d);
    if (w > 2 * d || d > 1.5 * w) {
        paint_shadow(cr, rect_inset(prop_footprint(prop), 2), 2);
        for (int side = -1; side <= 1; side += 2)
            paint_block(cr, rect_around(vec(side * (w / 2 - 4), 0), 3, d - 3), prop->height - 2,
                        prop->metal);
        paint_block(cr, slab, 2.4, prop->color);
    } else {
        paint_round_shadow(cr, vec(0, 1), w * 0.44, d * 0.42);
        paint_drum(cr, rect_around(vec(0, d * 0.14), w * 0.42, d * 0.36), 1,
                   color_shade(prop->metal, -0.3));
        paint_drum(cr, rect_around(vec(0, d * 0.14), 4, 2), prop->height, prop->metal);
        paint_drum(cr, slab, 2.4, prop->color);
        shape_ring(cr, top, w / 2 - 2, d / 2 - 1.6, 0.6, shadow_color(0.18));
    }
    paint_cup(cr, vec(w * seeded_between(prop->seed, 0, 0.12, 0.28), top.y + d * 0.1),
              color_hex(0x5A3A22));
    shape_oval(cr, vec(-w * 0.18, top.y), 4, 2.6, color_hex(0xD5DAE0));
    shape_oval(cr, vec(-w * 0.18, top.y - 0.3), 2.2, 1.4, SEEDED_COLOR(prop->seed, 1, goods));
}

void paint_bench(cairo_t *cr, const Prop *prop) {
    const Rect ground = prop_footprint(prop);
    const double seat = prop->height * 0.45;
    const int places = prop_repeats(prop->width, 18);
    paint_shadow(cr, rect_inset(ground, 1), 2);
    for (int side = -1; side <= 1; side += 2)
        paint_block(cr, rect_around(vec(side * (ground.w / 2 - 4), 0), 3, ground.h - 1), seat,
                    color_shade(prop->metal, -0.2));
    for (int i = 0; i < places; i++) {
        const Rect place = rect_inset(prop_column(ground, i, places), 0.3);
        paint_block(cr, (Rect){place.x, place.y - seat, place.w, 2.6}, prop->height - seat,
                    prop->color);
        paint_block(cr, (Rect){place.x, place.y + 5 - seat, place.w, place.h - 2.5}, 2.8,
                    prop->color);
    }
}

static void paint_leaf(cairo_t *cr, Vec2 root, double heading, double length, Color color) {
    const Vec2 way = vec_from_heading(heading), across = {-way.y, way.x};
    const Vec2 tip = vec_add(vec_along(root, way, length), vec(0, fabs(way.x) * 4));
    const Vec2 belly = vec_along(root, way, length * 0.65);
    shape_bend(cr, root, vec_along(belly, across, length * 0.3), tip);
    shape_bend(cr, tip, vec_along(belly, across, -length * 0.3), root);
    brush_fill(cr, color);
    shape_curve(cr, root, belly, vec_lerp(belly, tip, 0.7), 0.45, highlight_color(0.22));
}

void paint_plant(cairo_t *cr, const Prop *prop) {
    static const struct {
        double heading, length, shade;
    } leaves[] = {{-66, 20, -0.42}, {68, 20, -0.48}, {-16, 27, -0.36}, {24, 26, -0.42},
                  {-44, 23, -0.16}, {48, 22, -0.26}, {4, 24, -0.08},   {-78, 14, -0.05},
                  {80, 14, -0.15},  {-24, 17, 0.1},  {26, 15, 0.04}};
    const Rect pot = rect_around(vec(0, 0), 17, 11);
    paint_round_shadow(cr, vec(0, 0), 10, 6);
    paint_drum(cr, pot, 10, color_shade(prop->metal, 0.1));
    paint_drum_band(cr, pot, 6.5, 0.9, color_fade(prop->trim, 0.6));
    shape_oval(cr, vec(0, -10), 7, 4.2, color_hex(0x2C231F));
    for (int i = 0; i < COUNT_OF(leaves); i++)
        paint_leaf(cr, vec(leaves[i].heading / 40, -10),
                   leaves[i].heading + seeded_between(prop->seed, i, -8, 8),
                   leaves[i].length * seeded_between(prop->seed, 20 + i, 0.88, 1.08),
                   color_shade(prop->color, leaves[i].shade));
}

static void paint_crate(cairo_t *cr, Rect ground, double height, Color color) {
    const BlockFaces crate = paint_block(cr, ground, height, color);
    const Rect front = crate.front;
    shape_round_rect(cr, rect_inset(crate.top, fmin(2, ground.h / 4)), 0.6, shadow_color(0.12));
    for (int i = 1; i <= 7; i += 6)
        shape_rect(cr, prop_column(rect_union(crate.top, front), i, 9), shadow_color(0.24));
    shape_rect(cr, rect_around(rect_center(front), front.w * 0.3, front.h * 0.26),
               highlight_color(0.5));
}

static Color cargo_color(const Prop *prop, int which) {
    const Color odd_one = SEEDED_COLOR(prop->seed, 5000 + which, goods);
    const bool is_odd = which > 0 && seeded_below(prop->seed, which, 3) == 0;
    return color_shade(color_mix(prop->color, color_shade(odd_one, -0.2), is_odd ? 0.75 : 0),
                       seeded_between(prop->seed, -1 - which, -0.14, 0.04));
}

// The ground under one of several things that share a footprint, back row first.
static Rect cargo_place(const Prop *prop, int index, int columns, int rows) {
    const int row = index / columns;
    Rect place = prop_column(prop_footprint(prop), index % columns, columns);
    place.h /= rows;
    place.y += row * place.h;
    return rect_inset(place, 0.5);
}

void paint_crates(cairo_t *cr, const Prop *prop) {
    const int columns = prop_repeats(prop->width, 21), rows = prop_repeats(prop->depth, 15);
    const bool is_stacked = columns * rows > 1 && prop->height > 20;
    const double height = prop->height * (is_stacked ? 0.52 : 0.66);
    paint_shadow(cr, prop_footprint(prop), 2);
    for (int i = 0; i < columns * rows; i++) {
        Rect place = cargo_place(prop, i, columns, rows);
        paint_crate(cr, place, height, cargo_color(prop, i));
        if (!is_stacked || i >= columns || (prop->seed + (uint64_t)i) % 2) continue;
        place.y -= height;
        paint_crate(cr, rect_inset(place, 1.2), prop->height - height, cargo_color(prop, 2000 + i));
    }
}

void paint_barrels(cairo_t *cr, const Prop *prop) {
    const int columns = prop_repeats(prop->width, 17), rows = prop_repeats(prop->depth, 12);
    paint_shadow(cr, rect_inset(prop_footprint(prop), 1), 7);
    for (int i = 0; i < columns * rows; i++) {
        const Rect place = cargo_place(prop, i, columns, rows);
        const double height = prop->height * seeded_between(prop->seed, 2000 + i, 0.86, 1);
        const Vec2 lid = {rect_center(place).x, rect_center(place).y - height};
        paint_drum(cr, place, height, cargo_color(prop, i));
        paint_drum_band(cr, place, height * 0.22, 1, shadow_color(0.35));
        paint_drum_band(cr, place, height * 0.5, 2.6, highlight_color(0.22));
        paint_drum_band(cr, place, height * 0.78, 1, shadow_color(0.35));
        shape_oval(cr, lid, place.w * 0.41, place.h * 0.39, shadow_color(0.2));
        shape_oval(cr, vec(lid.x + place.w * 0.18, lid.y), 1.3, 0.9, highlight_color(0.5));
    }
}

static void paint_wares(cairo_t *cr, Rect bay, uint64_t seed) {
    const int count = prop_repeats(bay.w, 7);
    for (int i = 0; i < count; i++) {
        Rect place = prop_column(bay, i, count);
        const Color color = color_shade(SEEDED_COLOR(seed, i, goods), -0.12);
        const int thing = seeded_below(seed, 100 + i, 6);
        if (thing == 0) continue;
        if (thing < 3 && bay.h >= 9) {
            paint_bottle(cr, vec(rect_center(place).x, bay.y + bay.h), color);
            continue;
        }
        const Rect box = rect_cut_bottom(&place, bay.h * seeded_between(seed, 200 + i, 0.45, 0.8));
        shape_panel(cr, (Rect){box.x + 0.6, box.y, box.w - 1.2, box.h}, 0.6, color,
                    color_shade(color, -0.25));
        shape_rect(cr, rect_around(rect_center(box), box.w * 0.45, 1.2), highlight_color(0.45));
    }
}

void paint_shelf(cairo_t *cr, const Prop *prop) {
    paint_shadow(cr, prop_footprint(prop), 1);
    Rect inside =
        rect_inset(paint_block(cr, prop_footprint(prop), prop->height, prop->color).front, 2);
    const int boards = prop_repeats(inside.h, 13);
    const double pitch = inside.h / boards;
    for (int i = 0; i < boards; i++) {
        Rect bay = rect_cut_top(&inside, pitch);
        shape_rect(cr, rect_cut_bottom(&bay, 1.4), prop->color);
        shape_panel(cr, bay, 0, color_shade(prop->color, -0.78), color_shade(prop->color, -0.58));
        paint_wares(cr, bay, hash_number(prop->seed, (uint64_t)i));
    }
}

void paint_terminal(cairo_t *cr, const Prop *prop) {
    paint_shadow(cr, (Rect){-7, -4, 14, 9}, 2);
    paint_block(cr, (Rect){-6, -4, 12, 9}, 13, prop->color);
    shape_rect(cr, (Rect){-0.5, -5, 1, 8}, color_fade(prop->trim, 0.8));
    paint_block(cr, (Rect){-10, -17, 20, 2.5}, 17, prop->color);
    const Rect keys = rect_inset(paint_block(cr, (Rect){-10, -13, 20, 6}, 2, prop->color).top, 1.6);
    for (int i = 0; i < 5; i++)
        shape_rect(cr, rect_inset(prop_column(keys, i, 5), 0.5),
                   i < 4 ? shadow_color(0.45) : LAMPLIGHT);
    paint_screen(cr, (Rect){-7.5, -29, 15, 11}, prop->trim, prop->seed);
    brush_glow(cr, vec(0, -23), 24, color_fade(prop->trim, 0.4));
}

void paint_vault(cairo_t *cr, const Prop *prop) {
    enum { BOLTS = 12 };
    const Color brass = color_hex(0xD9B060);
    paint_shadow(cr, prop_footprint(prop), 2);
    const BlockFaces body = paint_block(cr, prop_footprint(prop), prop->height, prop->color);
    const Vec2 hub = rect_center(body.front);
    const double r = fmin(body.front.w, body.front.h) * 0.4;
    shape_round_rect(cr, rect_inset(body.top, 2.5), 1, shadow_color(0.12));
    shape_oval(cr, vec(hub.x, hub.y + r * 0.04), r * 1.09, r * 1.09, shadow_color(0.5));
    shape_panel(cr, rect_around(hub, 2 * r, 2 * r), r, color_shade(prop->color, 0.25),
                color_shade(prop->color, -0.2));
    shape_oval(cr, hub, r * 0.68, r * 0.68, shadow_color(0.25));
    for (int i = 0; i < BOLTS; i++) {
        const Vec2 way = vec_from_heading(360.0 * i / BOLTS);
        shape_oval(cr, vec_along(hub, way, r * 0.84), r * 0.05, r * 0.05, shadow_color(0.5));
        if (i % 2) shape_line(cr, hub, vec_along(hub, way, r * 0.52), r * 0.07, brass);
    }
    shape_ring(cr, hub, r * 0.36, r * 0.36, r * 0.08, brass);
    shape_oval(cr, hub, r * 0.13, r * 0.13, color_shade(brass, 0.3));
    for (int side = -1; side <= 1; side += 2)
        shape_round_rect(cr,
                         rect_around(vec(hub.x - r, hub.y + side * r * 0.4), r * 0.34, r * 0.24), 1,
                         color_shade(prop->color, 0.1));
    shape_oval(cr, vec(hub.x + r, hub.y - r), 1.3, 1.3, color_hex(0x6FD99A));
}

void paint_vat(cairo_t *cr, const Prop *prop) {
    enum { BUBBLES = 8 };
    const Rect ground = prop_footprint(prop), tank = rect_inset(ground, 1.5);
    const double h = prop->height, rim = h * 0.14;
    paint_round_shadow(cr, vec(0, 0), ground.w / 2, ground.h / 2);
    paint_drum(cr, ground, rim, prop->metal);
    paint_drum(cr, (Rect){tank.x, tank.y - rim, tank.w, tank.h}, h - 2 * rim, prop->color);
    for (int i = 0; i < BUBBLES; i++) {
        const Vec2 at = {tank.w * seeded_between(prop->seed, i, -0.32, 0.32),
                         tank.h * 0.3 - lerp(rim, h - rim, (double)i / BUBBLES)};
        const double size = seeded_between(prop->seed, 20 + i, 0.6, 1.6);
        shape_oval(cr, at, size, size, highlight_color(0.45));
    }
    shape_round_rect(cr, (Rect){-tank.w * 0.36, rim - h, tank.w * 0.07, h - 2 * rim + tank.h * 0.2},
                     1, highlight_color(0.3));
    paint_drum(cr, (Rect){ground.x, ground.y - h + rim, ground.w, ground.h}, rim, prop->metal);
    paint_drum(cr, rect_around(vec(0, -h), ground.w * 0.4, ground.h * 0.4), 2.5,
               color_shade(prop->metal, -0.15));
    brush_glow(cr, vec(0, ground.h * 0.25 - h / 2), fmin(ground.w, h + ground.h / 2) / 2 + 15,
               color_fade(prop->color, 0.45));
}
