#include "art/stations/modules.h"

#include "art/ships/flotsam.h"

static const double shadow_length = 5;
static const double window_pitch = 7, solar_cell = 9;

static const Color ink = {0x0A, 0x0E, 0x18, 255};
static const uint32_t freight[] = {0xD9823A, 0x8794A4, 0x3F7FA6, 0xB5533F, 0xCDBB98};

// `facing` runs from -1 for a face turned from the star to 1 for one turned to it.
static Color lit(Color color, double facing) {
    facing = clamp(facing, -1, 1);
    return facing > 0 ? color_mix(color, color_hex(0xFFF8EC), 0.68 * facing)
                      : color_mix(color, ink, -0.8 * facing);
}

static void fill_rect(cairo_t *cr, Rect rect, Color color) {
    cairo_rectangle(cr, rect.x, rect.y, rect.w, rect.h);
    brush_fill(cr, color);
}

// Falls only on what is already painted.
static void fill_shadow(cairo_t *cr) {
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    brush_fill(cr, color_fade(ink, 0.45));
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}

static void paint_disc(const ModulePainter *painter, Vec2 center, double radius, Color color,
                       double bulge) {
    brush_ellipse(painter->cr, center, radius, radius);
    brush_linear(painter->cr, vec_along(center, painter->light, radius), lit(color, bulge),
                 vec_along(center, painter->light, -radius), lit(color, -bulge));
    cairo_fill(painter->cr);
}

// A cylinder that lies along y, as three faces with cut corners.
static void paint_tube(const ModulePainter *painter, Rect box, Color color) {
    const double flank = 0.27 * box.w, cut = fmin(0.16 * box.w, box.h / 4);
    const double top = box.y, bottom = box.y + box.h;
    fill_rect(painter->cr, (Rect){box.x + flank / 2, top, box.w - flank, box.h}, lit(color, -0.05));
    for (int side = -1; side <= 1; side += 2) {
        const double edge = box.x + box.w * (side + 1) / 2, ridge = edge - side * flank;
        const double lip = edge - side * flank / 2;
        const Vec2 face[] = {{ridge, top},         {lip, top},    {edge, top + cut},
                             {edge, bottom - cut}, {lip, bottom}, {ridge, bottom}};
        brush_polygon(painter->cr, face, COUNT_OF(face));
        brush_fill(painter->cr, lit(color, 0.75 * side * painter->light.x - 0.2));
    }
}

static void paint_truss(const ModulePainter *painter, Rect box) {
    cairo_t *cr = painter->cr;
    const int bays = (int)(box.h / box.w);
    cairo_rectangle(cr, box.x, box.y, box.w, box.h);
    for (int i = 0; i <= bays; i++)
        cairo_line_to(cr, box.x + box.w * (i % 2), box.y + box.h * i / bays);
    brush_stroke(cr, lit(painter->metal, -0.28), 1.6);
}

static void paint_habitat(ModulePainter *painter, Rect box) {
    cairo_t *cr = painter->cr;
    const Vec2 fall = vec_scale(painter->light, -shadow_length);
    cairo_rectangle(cr, box.x + fall.x, box.y + fall.y, box.w, box.h);
    fill_shadow(cr);
    paint_tube(painter, box, painter->metal);
    fill_rect(cr, (Rect){box.x, box.y + 0.16 * box.w, box.w, 4}, color_fade(painter->trim, 0.85));
    const Rect deck = {box.x + 0.33 * box.w, box.y + 0.16 * box.w + 7, 0.34 * box.w,
                       box.h - 0.32 * box.w - 9};
    for (int i = 1; i < 4; i++) cairo_rectangle(cr, box.x, deck.y + deck.h * i / 3, box.w, 0.9);
    brush_fill(cr, color_fade(ink, 0.35));
    fill_rect(cr, deck, lit(painter->metal, -0.85));
    const int rows = (int)(deck.h / window_pitch * 1.4), columns = 1 + (int)(deck.w / window_pitch);
    const Vec2 cell = {deck.w / columns, deck.h / rows};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (random_below(&painter->random, 5))
                cairo_rectangle(cr, deck.x + cell.x * (column + 0.25),
                                deck.y + cell.y * (row + 0.25), cell.x / 2, cell.y / 2);
    brush_fill(cr, painter->window);
}

static void paint_solar(const ModulePainter *painter, Rect box) {
    cairo_t *cr = painter->cr;
    const double glint = 0.5 - 0.5 * painter->light.y;
    fill_rect(cr, box, lit(painter->metal, -0.3));
    const Rect cells = rect_inset(box, 1.1);
    const int columns = (int)lround(cells.w / solar_cell), rows = (int)lround(cells.h / solar_cell);
    for (int row = 0; row < rows; row++) {
        const double sheen = (0.3 + 0.7 * glint) * (1 - 0.7 * row / rows) * (row % 2 ? 0.8 : 1);
        fill_rect(cr,
                  (Rect){cells.x, cells.y + cells.h * row / rows, cells.w, cells.h / rows - 0.5},
                  color_mix(color_hex(0x0E1E48), color_hex(0x3A74CC), sheen));
    }
    for (int i = 1; i < columns; i++)
        cairo_rectangle(cr, cells.x + cells.w * i / columns - 0.3, cells.y, 0.6, cells.h);
    brush_fill(cr, color_fade(color_hex(0x9CC0F0), 0.3));
}

static void paint_cargo(ModulePainter *painter, Rect box) {
    const int count = (int)(box.h / 13);
    for (int i = 0; i < count; i++) {
        const Color color = color_hex(freight[random_below(&painter->random, COUNT_OF(freight))]);
        const Rect crate = {box.x, box.y + box.h * i / count, box.w, box.h / count - 1.5};
        const Rect lid = rect_inset(crate, 1.3);
        fill_rect(painter->cr, crate, lit(color, -0.6));
        fill_rect(painter->cr,
                  (Rect){lid.x + painter->light.x, lid.y + painter->light.y, lid.w, lid.h}, color);
    }
}

// A bay that opens outward between two jaws.
static void paint_dock(const ModulePainter *painter, Rect box) {
    cairo_t *cr = painter->cr;
    const double jaw = 0.24 * box.w;
    const Rect bay = {box.x + jaw, box.y + 3, box.w - 2 * jaw, 0.6 * box.h};
    paint_tube(painter, (Rect){box.x, box.y + 0.4 * box.h, box.w, 0.6 * box.h}, painter->metal);
    cairo_rectangle(cr, bay.x, bay.y, bay.w, bay.h);
    brush_linear(cr, vec(0, bay.y), lit(painter->metal, -0.9), vec(0, bay.y + 1.2 * bay.h),
                 painter->window);
    cairo_fill(cr);
    for (int side = 0; side < 2; side++) {
        const double x = box.x + side * (box.w - jaw);
        paint_tube(painter, (Rect){x, box.y, jaw, 0.75 * box.h}, painter->metal);
        fill_rect(cr, (Rect){x, box.y + 5, jaw, 4}, painter->trim);
    }
}

static void paint_sphere(const ModulePainter *painter, Vec2 center, double radius, Color color) {
    brush_ellipse(painter->cr, center, radius, radius);
    brush_linear(painter->cr, vec_along(center, painter->light, radius), lit(color, 0.2),
                 vec_along(center, painter->light, -radius), lit(color, -0.9));
    cairo_fill(painter->cr);
    brush_glow(painter->cr, vec_along(center, painter->light, 0.4 * radius), 0.6 * radius,
               color_fade(color_shade(color, 0.9), 0.8));
}

static void trace_spokes(cairo_t *cr, Vec2 center, Range radii, int count) {
    for (int i = 0; i < count; i++) {
        const Vec2 way = vec_from_heading(360.0 * i / count);
        cairo_move_to(cr, center.x + way.x * radii.low, center.y + way.y * radii.low);
        cairo_line_to(cr, center.x + way.x * radii.high, center.y + way.y * radii.high);
    }
}

static void paint_garden(const ModulePainter *painter, Vec2 center, double radius) {
    const double glass = 0.8 * radius;
    paint_disc(painter, center, radius, lit(painter->metal, -0.15), 0.8);
    paint_sphere(painter, center, glass, color_hex(0x30A878));
    brush_ellipse(painter->cr, center, glass / 2, glass / 2);
    trace_spokes(painter->cr, center, (Range){glass / 2, glass}, 8);
    brush_stroke(painter->cr, color_fade(lit(painter->metal, 0.6), 0.55), 0.9);
}

static void paint_dish(const ModulePainter *painter, Vec2 center, double radius) {
    const Color white = color_shade(painter->metal, 0.3);
    paint_disc(painter, center, radius, white, 0.5);
    paint_disc(painter, center, 0.9 * radius, lit(white, -0.15), -0.7);
    trace_spokes(painter->cr, center, (Range){0, 0.9 * radius}, 3);
    brush_stroke(painter->cr, lit(painter->metal, -0.7), 1.3);
    paint_disc(painter, center, 0.17 * radius, painter->trim, 0.7);
}

static void trace_sector(cairo_t *cr, Range radii, double from, double to) {
    const Vec2 a = vec_from_heading(from), b = vec_from_heading(to);
    const Vec2 corners[] = {vec_scale(a, radii.low), vec_scale(a, radii.high),
                            vec_scale(b, radii.high), vec_scale(b, radii.low)};
    brush_polygon(cr, corners, COUNT_OF(corners));
}

static Range band(Range radii, double from, double to) {
    return (Range){lerp(radii.low, radii.high, from), lerp(radii.low, radii.high, to)};
}

// `standing` of its `segments` are there.
static void paint_ring_windows(ModulePainter *painter, Range radii, int segments, int standing) {
    const double step = 360.0 / segments;
    const int panes = (int)(radians(step) * radii.high / window_pitch);
    for (int i = 0; i < standing; i++) {
        for (int pane = 0; pane < panes; pane++) {
            const double from = step * (i + 0.12 + 0.76 * (pane + 0.2) / panes);
            if (random_below(&painter->random, 5))
                trace_sector(painter->cr, radii, from, from + 0.46 * step / panes);
        }
    }
    brush_fill(painter->cr, painter->window);
}

static void paint_ring(ModulePainter *painter, Range radii, double share) {
    enum { SEGMENTS = 24, TRIM_EVERY = 3 };
    cairo_t *cr = painter->cr;
    const double step = 360.0 / SEGMENTS, joint = 0.3; // degrees
    const int standing = (int)(share * SEGMENTS);
    for (int i = 0; i < standing; i++) trace_sector(cr, radii, i * step, (i + 1) * step);
    brush_fill(cr, lit(painter->metal, -0.92));
    for (int i = 0; i < standing; i++) {
        const double from = i * step + joint, to = (i + 1) * step - joint;
        const double facing = vec_dot(vec_from_heading((from + to) / 2), painter->light);
        const double wear = random_between(&painter->random, -0.06, 0.06);
        trace_sector(cr, band(radii, 0, 0.2), from, to);
        brush_fill(cr, lit(painter->metal, -0.5 * facing - 0.3));
        trace_sector(cr, band(radii, 0.44, 0.76), from, to);
        brush_fill(cr, lit(i % TRIM_EVERY == 1 ? painter->trim : painter->metal,
                           0.4 * facing + wear - 0.14));
        trace_sector(cr, band(radii, 0.76, 1), from, to);
        brush_fill(cr, lit(painter->metal, 0.9 * facing - 0.1));
    }
    paint_ring_windows(painter, band(radii, 0.26, 0.38), SEGMENTS, standing);
}

static void trace_hub(const ModulePainter *painter, Vec2 center, double radius) {
    for (int i = 0; i < painter->hub.count; i++) {
        const Vec2 at = vec_along(center, painter->hub.corners[i], radius);
        cairo_line_to(painter->cr, at.x, at.y);
    }
    cairo_close_path(painter->cr);
}

static void paint_hub(ModulePainter *painter, double radius) {
    cairo_t *cr = painter->cr;
    const HubOutline *hub = &painter->hub;
    const Vec2 center = {0, 0};
    const double roof = 0.8 * radius;
    trace_hub(painter, vec_scale(painter->light, -1.5 * shadow_length), radius);
    fill_shadow(cr);
    trace_hub(painter, center, radius);
    brush_fill(cr, lit(painter->metal, -0.1));
    for (int i = 0; i < hub->count; i++) {
        const Vec2 a = hub->corners[i], b = hub->corners[(i + 1) % hub->count];
        const Vec2 face[] = {vec_scale(a, roof), vec_scale(a, radius), vec_scale(b, radius),
                             vec_scale(b, roof)};
        const Vec2 normal = vec_unit(vec_scale(vec(b.y - a.y, a.x - b.x), vec_cross(a, b)));
        brush_polygon(cr, face, COUNT_OF(face));
        brush_fill(cr, lit(painter->metal, 0.9 * vec_dot(normal, painter->light) - 0.1));
    }
    brush_ellipse(cr, center, 0.64 * radius, 0.64 * radius);
    brush_fill(cr, lit(painter->metal, -0.85));
    paint_ring_windows(painter, (Range){0.53 * radius, 0.6 * radius}, 12, 12);
    paint_disc(painter, center, 0.48 * radius, painter->metal, 0.8);
    paint_sphere(painter, center, 0.32 * radius, painter->core);
    brush_glow(cr, center, 0.6 * radius, color_fade(painter->core, 0.6));
}

static void paint_furnace(const ModulePainter *painter, Vec2 center, double radius) {
    const Color fire = color_hex(0xFF7A24);
    paint_disc(painter, center, radius, lit(painter->metal, -0.3), 0.8);
    paint_disc(painter, center, 0.72 * radius, ink, 0);
    paint_disc(painter, center, 0.62 * radius, fire, 0);
    brush_glow(painter->cr, center, 0.8 * radius, color_hex(0xFFF0B0));
    trace_spokes(painter->cr, center, (Range){0.3 * radius, 0.95 * radius}, 8);
    brush_stroke(painter->cr, lit(painter->metal, -0.8), 2.4);
    brush_glow(painter->cr, center, 1.7 * radius, color_fade(fire, 0.5));
}

// Its fins glow, the more so near the station.
static void paint_radiator(const ModulePainter *painter, Rect box) {
    const int fins = (int)(box.h / 7);
    fill_rect(painter->cr, box, lit(painter->metal, -0.7));
    for (int i = 0; i < fins; i++)
        fill_rect(painter->cr,
                  (Rect){box.x + 1.5, box.y + 1.5 + (box.h - 1.5) * i / fins, box.w - 3, 4},
                  color_mix(color_hex(0x5A2020), color_hex(0xF07830), (double)i / fins));
}

// Two faces that meet in a ridge, and come to a point.
static void paint_blade(const ModulePainter *painter, Rect box, double waist, Color color) {
    const double middle = box.x + box.w / 2, bottom = box.y + box.h;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 face[] = {{middle - side * 0.3, box.y},
                             {middle + side * box.w / 2, box.y + waist * box.h},
                             {middle + side * box.w / 3, bottom},
                             {middle - side * 0.3, bottom}};
        brush_polygon(painter->cr, face, COUNT_OF(face));
        brush_fill(painter->cr, lit(color, 0.6 * side * painter->light.x - 0.1));
    }
}

static void paint_slip(const ModulePainter *painter, Rect box) {
    const Rect ship = rect_inset(box, 0.2 * box.w);
    for (int side = 0; side < 2; side++)
        paint_truss(painter, (Rect){box.x + side * (box.w - 7), box.y, 7, box.h});
    paint_blade(painter, (Rect){ship.x, ship.y - 6, ship.w, 0.62 * ship.h}, 0.7,
                color_shade(painter->metal, 0.25));
    for (int i = 0; i < 5; i++)
        fill_rect(painter->cr,
                  (Rect){ship.x + 3, ship.y + ship.h * (0.62 + 0.09 * i), ship.w - 6, 2},
                  color_hex(0xB5683F));
    fill_rect(painter->cr, (Rect){ship.x + ship.w / 2 - 1.5, ship.y + ship.h / 2, 3, 0.6 * ship.h},
              color_hex(0xB5683F));
    for (int i = 1; i <= 2; i++)
        fill_rect(painter->cr, (Rect){box.x - 2, box.y + box.h * 0.3 * i, box.w + 4, 4.5},
                  color_hex(0xE0B038));
    brush_glow(painter->cr, vec(ship.x + 4, ship.y + 0.52 * ship.h), 13, color_hex(0xCFE8FF));
}

static void paint_scoop(const ModulePainter *painter, Rect box) {
    enum { STAVES = 7 };
    const Vec2 throat = {box.x + box.w / 2, box.y + box.h};
    for (int i = 0; i < STAVES; i++) {
        const double left = (double)i / STAVES - 0.5, right = (i + 0.94) / STAVES - 0.5;
        const Vec2 stave[] = {{throat.x + left * box.w, box.y},
                              {throat.x + right * box.w, box.y},
                              {throat.x + right * 28, throat.y},
                              {throat.x + left * 28, throat.y}};
        brush_polygon(painter->cr, stave, COUNT_OF(stave));
        brush_fill(painter->cr, lit(i % 3 ? painter->metal : painter->trim,
                                    (left + right) * painter->light.x - 0.2));
    }
    brush_ellipse(painter->cr, vec(throat.x, box.y), box.w / 2, 13);
    brush_color(painter->cr, color_shade(painter->core, -0.7));
    cairo_fill_preserve(painter->cr);
    brush_stroke(painter->cr, painter->core, 2.5);
}

static void paint_gun(const ModulePainter *painter, Vec2 center, double radius) {
    paint_disc(painter, center, radius, lit(painter->metal, -0.45), 0.6);
    for (int side = -1; side <= 1; side += 2)
        paint_tube(painter,
                   rect_around(vec(center.x + side * 0.26 * radius, center.y - 1.1 * radius),
                               0.24 * radius, 1.7 * radius),
                   lit(painter->metal, -0.4));
    paint_disc(painter, center, 0.72 * radius, painter->metal, 0.8);
    paint_disc(painter, center, 0.28 * radius, painter->trim, 0.5);
}

static void paint_spire(const ModulePainter *painter, Rect box) {
    paint_blade(painter, box, 0.68, painter->metal);
    paint_blade(painter,
                (Rect){box.x + 0.36 * box.w, box.y + 0.36 * box.h, 0.28 * box.w, 0.42 * box.h}, 0.6,
                painter->window);
    brush_glow(painter->cr, vec(box.x + box.w / 2, box.y + 6), 11, painter->window);
}

static void paint_bedrock(ModulePainter *painter, Vec2 center, double radius) {
    cairo_translate(painter->cr, center.x, center.y);
    cairo_scale(painter->cr, radius, radius);
    paint_rock(painter->cr, &(RockLook){.seed = random_next(&painter->random)},
               painter->light_heading);
}

static Rect module_box(const StationModule *module, double aside) {
    return (Rect){aside - module->width / 2, -module->far, module->width,
                  module->far - module->near};
}

void paint_module(ModulePainter *painter, const StationModule *module, double aside) {
    const Rect box = module_box(module, aside);
    switch (module->kind) {
    case MODULE_TRUSS: paint_truss(painter, box); break;
    case MODULE_TUBE: paint_tube(painter, box, lit(painter->metal, -0.2)); break;
    case MODULE_HABITAT: paint_habitat(painter, box); break;
    case MODULE_SOLAR: paint_solar(painter, box); break;
    case MODULE_CARGO: paint_cargo(painter, box); break;
    case MODULE_DOCK: paint_dock(painter, box); break;
    case MODULE_TANK: paint_sphere(painter, rect_center(box), box.h / 2, painter->metal); break;
    case MODULE_GARDEN: paint_garden(painter, rect_center(box), box.h / 2); break;
    case MODULE_DISH: paint_dish(painter, rect_center(box), box.h / 2); break;
    case MODULE_FURNACE: paint_furnace(painter, rect_center(box), box.h / 2); break;
    case MODULE_RADIATOR: paint_radiator(painter, box); break;
    case MODULE_SLIP: paint_slip(painter, box); break;
    case MODULE_SCOOP: paint_scoop(painter, box); break;
    case MODULE_GUN: paint_gun(painter, rect_center(box), box.h / 2); break;
    case MODULE_SPIRE: paint_spire(painter, box); break;
    case MODULE_ROCK: paint_bedrock(painter, rect_center(box), box.h / 2); break;
    case MODULE_ARC: paint_ring(painter, (Range){module->near, module->far}, 0.7); break;
    case MODULE_RING: paint_ring(painter, (Range){module->near, module->far}, 1); break;
    case MODULE_HUB: paint_hub(painter, module->far); break;
    }
}
