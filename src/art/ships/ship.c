#include "art/ships/ship.h"

#include "art/png.h"
#include "art/ships/hulls.h"

// Lengths are those of the plans: hundredths of the ship's radius.
static const double plan_radius = 100, hull_reach = 195;

static const Range beam_range = {0.88, 1.12};
static const Range sweep_range = {-0.16, 0.14};
static const double sweep_root = 40; // nothing nearer the keel than this is swept
static const double shadow_spread = 3.5;
static const double small_pixel = 2.8; // with larger pixels, seams and shadows only muddy a ship

static const Color ink = {0x0A, 0x0E, 0x18, 255};
static const uint32_t paints[] = {0xD5DBE4, 0xD9D2C0, 0xB4C0CE, 0xC3CBC6};
static const uint32_t liveries[] = {0x2FB2CC, 0xE8843A, 0xD8504A, 0x4A7FE0, 0xE8B840, 0x44B584};
static const uint32_t freight[] = {0xD9823A, 0x8794A4, 0x3F7FA6, 0xB5533F, 0xCDBB98};

// One type's take on its plan.
typedef struct {
    HullLayout plan;
    uint64_t seed;
    unsigned fits;
    double beam;  // widens it
    double sweep; // how far aft its wings move for each unit outward
    Color coats[COAT_COUNT], flame;
    double hairline;
    bool is_small; // on the screen
    bool is_dead;
} Hull;

double ship_reach(const ShipType *type) {
    return type->size * hull_reach / plan_radius;
}

static Hull hull_of(ShipLook look) {
    Random random = {hash_text(0, look.type->id)};
    Hull hull = {.plan = hull_plan(look.type), .seed = random.state};
    hull.fits = random_below(&random, 2) ? FIT_A : FIT_NOT_A;
    hull.fits |= random_below(&random, 2) ? FIT_B : FIT_NOT_B;
    hull.beam = random_between(&random, beam_range.low, beam_range.high);
    hull.sweep = random_between(&random, sweep_range.low, sweep_range.high);

    const Culture culture = look.culture ? *look.culture : (Culture){0};
    const Color usual_paint = color_hex(paints[random_below(&random, COUNT_OF(paints))]);
    const Color usual_livery = color_hex(liveries[random_below(&random, COUNT_OF(liveries))]);
    const Color paint = color_or(look.type->color, usual_paint);
    const Color metal = color_or(culture.metal_color, color_hex(0x5E6A7C));
    hull.coats[COAT_PAINT] = paint;
    hull.coats[COAT_METAL] = color_mix(metal, paint, 0.28);
    hull.coats[COAT_DARK] = color_mix(metal, color_hex(0x2A303C), 0.7);
    hull.coats[COAT_LIVERY] = color_or(look.livery, usual_livery);
    hull.coats[COAT_GLASS] = color_or(culture.glass_color, color_hex(0x58CCEC));
    hull.coats[COAT_FIRE] = color_hex(0xFFA838);
    hull.flame = color_or(culture.thrust_color, color_hex(0x4C9CFF));
    hull.is_dead = look.is_dead;
    if (look.is_dead) hull.flame = hull.coats[COAT_GLASS] = hull.coats[COAT_FIRE] = ink;
    return hull;
}

static bool is_fitted(const Hull *hull, const HullPart *part) {
    return part->fit == FIT_ALWAYS || (part->fit & hull->fits);
}

static bool has_own_axis(const HullPart *part) {
    const HullForm form = part->form;
    const bool is_round = form == FORM_DOME || form == FORM_LIGHT || form == FORM_HOOP;
    return is_round || form == FORM_BODY || form == FORM_NOZZLE || form == FORM_STRIPE;
}

// Where a point of the plan lies on this hull. Pods move with the wing, but are not bent by it.
static Vec2 place(const Hull *hull, const HullPart *part, Vec2 point) {
    const double out = has_own_axis(part) ? part->axis : point.x;
    const double aft = part->form == FORM_CONTAINER ? 0 : fmax(0, out - sweep_root) * hull->sweep;
    return vec((part->axis + point.x) * hull->beam, point.y + aft);
}

// `grow` widens the outline and moves it aft, for a shadow.
static void trace_part(cairo_t *cr, const Hull *hull, const HullPart *part, double grow) {
    const int count = has_own_axis(part) ? 2 * part->count : part->count;
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++) {
        const bool is_back = i >= part->count;
        const Vec2 point = part->points[is_back ? count - 1 - i : i];
        const Vec2 at = place(hull, part, vec((point.x + grow) * (is_back ? -1 : 1), point.y));
        cairo_line_to(cr, at.x, at.y + grow);
    }
    cairo_close_path(cr);
}

static Rect part_bounds(const Hull *hull, const HullPart *part) {
    Rect bounds = {0};
    for (int i = 0; i < part->count; i++) {
        const Rect dot = rect_around(place(hull, part, part->points[i]), 0, 0);
        bounds = i ? rect_union(bounds, dot) : dot;
    }
    return bounds;
}

// Falls only on what is already painted.
static void fill_shadow(cairo_t *cr) {
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    brush_fill(cr, color_fade(ink, 0.35));
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}

static void fill_with_hairline(cairo_t *cr, const Hull *hull) {
    cairo_fill_preserve(cr);
    brush_stroke(cr, color_fade(ink, 0.5), hull->hairline);
}

// Bright along the axis and dark at both flanks, as if lit from straight above.
static void set_rounded(cairo_t *cr, const Hull *hull, const HullPart *part, Color color) {
    const Rect bounds = part_bounds(hull, part);
    brush_linear(cr, vec(part->axis * hull->beam, 0), color_shade(color, 0.32),
                 vec(bounds.x + bounds.w + 1, 0), color_shade(color, -0.27));
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REFLECT);
}

static void paint_canopy(cairo_t *cr, const Hull *hull, const HullPart *part) {
    const Rect bounds = part_bounds(hull, part);
    const Color glass = hull->coats[COAT_GLASS];
    trace_part(cr, hull, part, 0);
    brush_linear(cr, vec(0, bounds.y), color_mix(glass, ink, 0.1),
                 vec(0, bounds.y + bounds.h * 0.7), color_mix(glass, ink, 0.8));
    cairo_fill_preserve(cr);
    brush_stroke(cr, color_fade(ink, 0.85), 1.5 * hull->hairline);
    const double axis = part->axis * hull->beam;
    brush_ellipse(cr, vec(axis, bounds.y + 0.3 * bounds.h), 0.3 * (bounds.x + bounds.w - axis),
                  0.16 * bounds.h);
    brush_fill(cr, color_fade(color_shade(glass, 0.8), 0.5));
}

static void paint_body(cairo_t *cr, const Hull *hull, const HullPart *part) {
    if (!hull->is_small || part->axis == 0) {
        trace_part(cr, hull, part, shadow_spread);
        fill_shadow(cr);
    }
    trace_part(cr, hull, part, 0);
    set_rounded(cr, hull, part, hull->coats[part->coat]);
    fill_with_hairline(cr, hull);
}

static Vec2 round_center(const Hull *hull, const HullPart *part) {
    return place(hull, part, vec(0, part->points[0].y));
}

static void set_radial(cairo_t *cr, Vec2 center, Range radii, Color inner, Color outer) {
    cairo_pattern_t *gradient =
        cairo_pattern_create_radial(center.x, center.y, radii.low, center.x, center.y, radii.high);
    brush_stop(gradient, 0, inner);
    brush_stop(gradient, 1, outer);
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
}

// Round parts keep their radius whatever the beam, so that they stay round.
static void paint_dome(cairo_t *cr, const Hull *hull, const HullPart *part) {
    const Vec2 center = round_center(hull, part);
    const double radius = part->points[0].x, shadow = radius + shadow_spread;
    const Color color = hull->coats[part->coat];
    brush_ellipse(cr, vec(center.x, center.y + shadow_spread), shadow, shadow);
    fill_shadow(cr);
    brush_ellipse(cr, center, radius, radius);
    set_radial(cr, center, (Range){0.4 * radius, radius}, color_shade(color, 0.32),
               color_shade(color, -0.27));
    fill_with_hairline(cr, hull);
}

static void paint_light(cairo_t *cr, const Hull *hull, const HullPart *part) {
    const Vec2 center = round_center(hull, part);
    const double radius = part->points[0].x;
    const Color color = hull->coats[part->coat];
    const Color heart = color_shade(color, hull->is_dead ? 0.1 : 0.9);
    if (!hull->is_dead) brush_glow(cr, center, 2.2 * radius, color_fade(color, 0.8));
    brush_ellipse(cr, center, radius, radius);
    set_radial(cr, center, (Range){0.2 * radius, radius}, heart, color);
    fill_with_hairline(cr, hull);
}

static void paint_hoop(cairo_t *cr, const Hull *hull, const HullPart *part) {
    const Vec2 center = round_center(hull, part);
    const Range radii = {part->points[1].x, part->points[0].x};
    const Color color = hull->coats[part->coat];
    brush_ellipse(cr, center, radii.high, radii.high);
    brush_ellipse(cr, center, radii.low, radii.low);
    set_radial(cr, center, radii, color_shade(color, 0.25), color_shade(color, -0.2));
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    fill_with_hairline(cr, hull);
}

// The middle of a nozzle's lip, and half its width.
static Vec2 nozzle_mouth(const Hull *hull, const HullPart *part, double *radius) {
    const Vec2 lip = part->points[part->count - 1];
    *radius = lip.x * hull->beam;
    return place(hull, part, vec(0, lip.y));
}

static void paint_nozzle(cairo_t *cr, const Hull *hull, const HullPart *part) {
    double radius = 0;
    const Vec2 mouth = nozzle_mouth(hull, part, &radius);
    trace_part(cr, hull, part, 0);
    set_rounded(cr, hull, part, hull->coats[part->coat]);
    cairo_fill(cr);
    cairo_rectangle(cr, mouth.x - 0.75 * radius, mouth.y - 3, 1.5 * radius, 4);
    brush_fill(cr, color_shade(hull->flame, 0.4));
}

static void paint_wing(cairo_t *cr, const Hull *hull, const HullPart *part) {
    const Rect bounds = part_bounds(hull, part);
    const Color color = hull->coats[part->coat];
    trace_part(cr, hull, part, 0);
    brush_linear(cr, vec(0, bounds.y), color_shade(color, 0.22), vec(0, bounds.y + bounds.h),
                 color_shade(color, -0.25));
    fill_with_hairline(cr, hull);
}

static void paint_mark(cairo_t *cr, const Hull *hull, const HullPart *part) {
    trace_part(cr, hull, part, 0);
    brush_fill(cr, color_fade(hull->coats[part->coat], 0.88));
}

static void paint_seams(cairo_t *cr, const Hull *hull, const HullPart *part) {
    if (hull->is_small) return;
    for (int i = 0; i < part->count; i++) {
        const Vec2 at = place(hull, part, part->points[i]);
        (i % 2 ? cairo_line_to : cairo_move_to)(cr, at.x, at.y);
    }
    brush_stroke(cr, color_fade(ink, 0.3), hull->hairline);
}

static void paint_windows(cairo_t *cr, const Hull *hull, const HullPart *part) {
    const double pitch = 12;
    for (int i = 1; i < part->count; i += 2) {
        const Vec2 from = place(hull, part, part->points[i - 1]),
                   to = place(hull, part, part->points[i]);
        const int count = (int)(vec_distance(from, to) / pitch);
        for (int pane = 0; pane <= count; pane++)
            brush_round_rect(cr, rect_around(vec_lerp(from, to, (double)pane / count), 5.5, 7), 0);
    }
    brush_color(cr, hull->coats[part->coat]);
    cairo_fill_preserve(cr);
    brush_stroke(cr, color_fade(ink, 0.7), hull->hairline);
}

static void paint_container(cairo_t *cr, const Hull *hull, const HullPart *part, int side) {
    enum { RIBS = 4 };
    const Rect box = part_bounds(hull, part);
    const uint64_t dice = hash_number(hull->seed, (uint64_t)(2 * (part - hull->plan.parts) + side));
    const Color color =
        dice >> 62 ? color_hex(freight[dice % COUNT_OF(freight)]) : hull->coats[part->coat];
    cairo_rectangle(cr, box.x, box.y, box.w, box.h);
    brush_fill(cr, color_shade(color, -0.4));
    const Rect lid = rect_inset(box, 2);
    cairo_rectangle(cr, lid.x, lid.y, lid.w, lid.h);
    brush_linear(cr, vec(box.x, 0), color_shade(color, 0.18), vec(box.x + box.w, 0),
                 color_shade(color, -0.15));
    cairo_fill(cr);
    for (int i = 0; i < RIBS; i++)
        cairo_rectangle(cr, lid.x + 3, lid.y + lid.h * (i + 0.4) / RIBS, lid.w - 6, 2);
    brush_fill(cr, color_fade(ink, 0.2));
}

static void paint_turrets(cairo_t *cr, const Hull *hull, const HullPart *part, int side) {
    for (int i = 0; i < part->count; i++) {
        const Vec2 at = place(hull, part, part->points[i]);
        if (side && at.x == 0) continue;
        cairo_rectangle(cr, at.x - 5, at.y - 26, 3, 24);
        cairo_rectangle(cr, at.x + 2, at.y - 26, 3, 24);
        brush_ellipse(cr, at, 11, 11);
        brush_fill(cr, color_shade(hull->coats[COAT_DARK], -0.3));
        brush_ellipse(cr, at, 7.5, 7.5);
        brush_fill(cr, color_shade(hull->coats[part->coat], 0.25));
    }
}

// Green to starboard and red to port.
static void paint_lamp(cairo_t *cr, const Hull *hull, const HullPart *part, int side) {
    if (hull->is_dead) return;
    const Color color = color_hex(side ? 0xFF6A60 : 0x6FF0A0);
    const Vec2 at = place(hull, part, part->points[0]);
    brush_glow(cr, at, 14, color_fade(color, 0.8));
    cairo_rectangle(cr, at.x - 1.5, at.y - 2.5, 3, 5);
    brush_fill(cr, color_shade(color, 0.6));
}

// `side` is 0 for starboard and 1 for port.
static void paint_part(cairo_t *cr, const Hull *hull, const HullPart *part, int side) {
    switch (part->form) {
    case FORM_BODY: (part->coat == COAT_GLASS ? paint_canopy : paint_body)(cr, hull, part); break;
    case FORM_NOZZLE: paint_nozzle(cr, hull, part); break;
    case FORM_WING: paint_wing(cr, hull, part); break;
    case FORM_MARK:
    case FORM_STRIPE: paint_mark(cr, hull, part); break;
    case FORM_SEAMS: paint_seams(cr, hull, part); break;
    case FORM_WINDOWS: paint_windows(cr, hull, part); break;
    case FORM_CONTAINER: paint_container(cr, hull, part, side); break;
    case FORM_TURRET: paint_turrets(cr, hull, part, side); break;
    case FORM_LAMP: paint_lamp(cr, hull, part, side); break;
    case FORM_DOME: paint_dome(cr, hull, part); break;
    case FORM_LIGHT: paint_light(cr, hull, part); break;
    case FORM_HOOP: paint_hoop(cr, hull, part); break;
    }
}

static bool is_on_side(const Hull *hull, const HullPart *part, int side) {
    if (!is_fitted(hull, part)) return false;
    if (part->sides != SIDES_BOTH) return part->sides == (side ? SIDES_PORT : SIDES_STARBOARD);
    const bool is_on_keel = has_own_axis(part) && part->axis == 0;
    return side == 0 || !is_on_keel;
}

static void paint_scorches(cairo_t *cr, const Hull *hull) {
    enum { SCORCHES = 7 };
    Random random = {hull->seed};
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    brush_color(cr, color_fade(ink, 0.3));
    cairo_paint(cr);
    for (int i = 0; i < SCORCHES; i++) {
        const Vec2 at = {random_between(&random, -60, 60), lerp(-110, 120, (double)i / SCORCHES)};
        brush_glow(cr, at, random_between(&random, 35, 70), ink);
    }
}

void paint_ship(cairo_t *cr, ShipLook look) {
    if (look.type->size <= 0) return;
    Hull hull = hull_of(look);
    cairo_save(cr);
    cairo_scale(cr, look.type->size / plan_radius, look.type->size / plan_radius);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    Vec2 pixel = {1, 0};
    cairo_device_to_user_distance(cr, &pixel.x, &pixel.y);
    hull.hairline = clamp(0.6 * vec_length(pixel), 1.1, 2.2);
    hull.is_small = vec_length(pixel) > small_pixel;
    const bool has_sprite = paint_png(
        cr, look.type->sprite, rect_around(vec(0, 0), 3 * plan_radius, 3 * plan_radius), PNG_WHOLE);
    for (int i = 0; i < hull.plan.count && !has_sprite; i++) {
        const HullPart *part = &hull.plan.parts[i];
        for (int side = 0; side < 2; side++) {
            if (!is_on_side(&hull, part, side)) continue;
            cairo_save(cr);
            cairo_scale(cr, side ? -1 : 1, 1);
            paint_part(cr, &hull, part, side);
            cairo_restore(cr);
        }
    }
    if (hull.is_dead) paint_scorches(cr, &hull);
    cairo_restore(cr);
}

Nozzles ship_nozzles(ShipLook look) {
    const Hull hull = hull_of(look);
    const double scale = look.type->size / plan_radius;
    Nozzles nozzles = {.color = hull.flame};
    for (int i = 0; i < hull.plan.count; i++) {
        const HullPart *part = &hull.plan.parts[i];
        if (part->form != FORM_NOZZLE) continue;
        double radius = 0;
        const Vec2 mouth = vec_scale(nozzle_mouth(&hull, part, &radius), scale);
        for (int side = 0; side < 2 && nozzles.count < NOZZLE_LIMIT; side++) {
            if (!is_on_side(&hull, part, side)) continue;
            nozzles.mouths[nozzles.count] = vec(side ? -mouth.x : mouth.x, mouth.y);
            nozzles.radii[nozzles.count++] = radius * scale;
        }
    }
    return nozzles;
}
