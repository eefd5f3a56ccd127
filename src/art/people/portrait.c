// A figure's head and shoulders, close up. All but the backdrop is drawn around the head's origin.
#include "art/people/head.h"
#include "art/png.h"

static const Vec2 HEAD_AT = {64, 68};
static const double ZOOM = 1.08;
static const double EYE_Y = 1, EYE_HALF_WIDTH = 6.4, MOUTH_Y = 23;
static const double HEM = 96; // below the bottom of the frame

static const double shoulders[] = {
    [BUILD_SLIGHT] = 47, [BUILD_AVERAGE] = 55, [BUILD_BROAD] = 65, [BUILD_CHILD] = 38};
static const double necks[] = {
    [BUILD_SLIGHT] = 10, [BUILD_AVERAGE] = 12, [BUILD_BROAD] = 15, [BUILD_CHILD] = 8};

static Color skin_shadow(const Look *look, double depth) {
    return color_mix(look->skin, color_hex(0x3E1518), depth);
}

static void paint_backdrop(cairo_t *cr, const Look *look) {
    const Color night = color_hex(0x111827);
    shape_panel(cr, PORTRAIT_BOUNDS, 0, color_mix(look->clothes, night, 0.62),
                color_mix(look->clothes, night, 0.88));
    brush_glow(cr, vec(HEAD_AT.x - 8, HEAD_AT.y - 4), 100,
               color_fade(color_shade(look->clothes, 0.45), 0.8));
    shape_ring(cr, HEAD_AT, 56, 56, 7, highlight_color(0.035));
}

static void paint_shoulders(cairo_t *cr, const Look *look) {
    const double wide = shoulders[look->build], neck = necks[look->build];
    const Vec2 jacket[] = {{-neck, 43},     {neck, 43},      {neck + 10, 51},  {wide, 57},
                           {wide + 3, HEM}, {wide + 3, HEM}, {-wide - 3, HEM}, {-wide - 3, HEM},
                           {-wide, 57},     {-neck - 10, 51}};
    shape_outline(cr, jacket, COUNT_OF(jacket));
    brush_linear(cr, vec(-wide, 50), color_shade(look->clothes, 0.12), vec(wide, HEM),
                 color_shade(look->clothes, -0.35));
    cairo_fill(cr);
    for (int side = -1; side <= 1; side += 2)
        shape_curve(cr, vec(side * (wide - 12), 61), vec(side * (wide - 17), 72),
                    vec(side * (wide - 15), HEM), 1.2, shadow_color(0.22));
    shape_panel(cr, (Rect){-neck, 16, 2 * neck, 42}, neck, skin_shadow(look, 0.65),
                skin_shadow(look, 0.08));
}

static void paint_lapels(cairo_t *cr, const Look *look, const FigureTraits *traits) {
    const double neck = necks[look->build];
    const Vec2 shirt[] = {{-neck - 2, 47}, {-neck - 2, 47}, {0, 63},
                          {neck + 2, 47},  {neck + 2, 47},  {8, HEM},
                          {8, HEM},        {-8, HEM},       {-8, HEM}};
    SHAPE_BLOB(cr, shirt, traits->shirt);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 lapel[] = {{side * neck, 42},       {side * (neck + 14), 56},
                              {side * (neck + 7), 62}, {side * (neck + 10), 67},
                              {side * 5, HEM},         {side * (neck - 2), 60}};
        brush_polygon(cr, lapel, COUNT_OF(lapel));
        brush_color(cr, color_shade(look->clothes, side < 0 ? 0.2 : -0.04));
        cairo_fill_preserve(cr);
        brush_stroke(cr, shadow_color(0.28), 0.8);
    }
}

// A band around the neck that dips in front.
static void paint_neckband(cairo_t *cr, double half, double top, double height, Color color) {
    shape_bend(cr, vec(-half, top), vec(0, top + 12), vec(half, top));
    shape_bend(cr, vec(half + 2, top + height), vec(0, top + height + 14),
               vec(-half - 2, top + height));
    cairo_close_path(cr);
    brush_linear(cr, vec(-half, 0), color_shade(color, 0.06), vec(half, 0),
                 color_shade(color, -0.25));
    cairo_fill(cr);
}

static void paint_collar(cairo_t *cr, const Look *look, const FigureTraits *traits) {
    static const Vec2 scarf_end[] = {{-17, 56}, {-4, 58}, {-6, HEM}, {-21, HEM}};
    const double neck = necks[look->build];
    const Color dark = color_shade(look->clothes, -0.4);
    switch (traits->collar) {
    case COLLAR_OPEN: paint_lapels(cr, look, traits); break;
    case COLLAR_HIGH:
        paint_neckband(cr, neck + 2, 40, 11, dark);
        shape_line(cr, vec(0, 47), vec(0, HEM), 1.6, color_shade(dark, -0.3));
        shape_oval(cr, vec(-6, 51.5), 1.6, 1.6, traits->accent);
        break;
    case COLLAR_SCARF:
        SHAPE_POLYGON(cr, scarf_end, color_shade(traits->accent, -0.2));
        paint_neckband(cr, neck + 7, 47, 9, color_shade(traits->accent, -0.1));
        paint_neckband(cr, neck + 4, 40, 9, traits->accent);
        break;
    default:
        paint_neckband(cr, neck + 1, 47, 5, traits->shirt);
        for (int side = -1; side <= 1; side += 2) {
            shape_round_rect(cr, (Rect){side * (neck + 13) - 4, 51, 8, HEM - 51}, 2, dark);
            shape_round_rect(cr, (Rect){side * (neck + 13) - 5, 70, 10, 6}, 1.5,
                             color_hex(0xB9B6AC));
        }
        return;
    }
    shape_round_rect(cr, (Rect){neck + 13, 71, 11, 4}, 1, traits->accent);
}

static void trace_eye(cairo_t *cr, Vec2 inner, Vec2 outer, double opening) {
    const Vec2 middle = vec_lerp(inner, outer, 0.5);
    shape_bend(cr, inner, vec(middle.x, middle.y - opening * 2.2), outer);
    shape_bend(cr, outer, vec(middle.x, middle.y + opening * 1.6), inner);
}

static void paint_eye(cairo_t *cr, const Look *look, const FigureTraits *traits, int side) {
    const double x = side * traits->eye_gap, opening = traits->eye_opening;
    const Vec2 inner = {x - side * EYE_HALF_WIDTH * 0.9, EYE_Y + 0.8};
    const Vec2 outer = {x + side * EYE_HALF_WIDTH, EYE_Y}, iris = {x, EYE_Y - 0.3};
    const Color lash = color_hex(0x231719);
    shape_oval(cr, vec(x, EYE_Y - 1.8), 8, opening + 2, color_fade(skin_shadow(look, 0.6), 0.16));
    cairo_save(cr);
    trace_eye(cr, inner, outer, opening);
    cairo_clip(cr);
    shape_oval(cr, iris, 8, 8, color_hex(0xF3EDE6));
    shape_oval(cr, iris, 3.7, 3.7, color_shade(traits->eyes, -0.4));
    shape_oval(cr, vec(x, iris.y + 0.4), 2.9, 2.9, traits->eyes);
    shape_oval(cr, iris, 1.7, 1.7, lash);
    shape_oval(cr, vec(x - 1.3, iris.y - 1.2), 0.95, 0.95, highlight_color(0.95));
    cairo_restore(cr);
    shape_curve(cr, inner, vec(x, EYE_Y - opening * 2.2), vec(outer.x + side * 0.6, outer.y), 1.4,
                lash);

    const double brow = EYE_Y - opening - 5.2;
    shape_curve(cr, vec(inner.x, brow + traits->brow_tilt), vec(x + side * 2, brow - 3),
                vec(outer.x + side * 1.5, brow + 1), traits->brow_width,
                color_shade(look->hair_color, -0.25));
}

static void paint_cheeks(cairo_t *cr, const Look *look, const FigureTraits *traits) {
    static const Vec2 freckles[] = {{9, 10}, {13, 12.5}, {16, 9.5}, {19, 12}, {15, 15}};
    for (int side = -1; side <= 1; side += 2) {
        brush_glow(cr, vec(side * 16, 13), 11, color_fade(color_hex(0xE0564E), 0.3));
        for (int i = 0; traits->has_freckles && i < COUNT_OF(freckles); i++)
            shape_oval(cr, vec(side * freckles[i].x, freckles[i].y), 0.65, 0.65,
                       skin_shadow(look, 0.35));
    }
}

static void paint_nose(cairo_t *cr, const Look *look, const FigureTraits *traits) {
    const double half = traits->nose_width;
    const Vec2 shaded_side[] = {{1.5, 0}, {3, 5}, {half + 2, 14}, {0, 16}, {2, 10}};
    SHAPE_BLOB(cr, shaded_side, color_fade(skin_shadow(look, 0.5), 0.35));
    shape_curve(cr, vec(-half, 13.6), vec(0, 17), vec(half, 13.6), 1.2, skin_shadow(look, 0.42));
    shape_oval(cr, vec(-0.8, 11), 1.7, 1.5, highlight_color(0.17));
}

static void paint_mouth(cairo_t *cr, const Look *look, const FigureTraits *traits) {
    const double smile = traits->smile;
    const Vec2 left = {-traits->mouth_width, MOUTH_Y - smile * 0.3};
    const Vec2 right = {traits->mouth_width, left.y - traits->parting * 0.5};
    shape_bend(cr, left, vec(0, MOUTH_Y - 2.6 + smile * 0.3), right);
    shape_bend(cr, right, vec(0, MOUTH_Y + 6.5 + smile * 0.7), left);
    brush_fill(cr, color_mix(skin_shadow(look, 0.12), color_hex(0xB5484C), 0.36));
    shape_curve(cr, left, vec(0, MOUTH_Y + smile * 0.8), right, 1.2, skin_shadow(look, 0.75));
    shape_oval(cr, vec(-1, MOUTH_Y + 2.2 + smile * 0.2), 2.6, 0.6, highlight_color(0.18));
}

static void paint_glasses(cairo_t *cr, const FigureTraits *traits) {
    const Color frame = color_hex(0x2A2430);
    for (int side = -1; side <= 1; side += 2) {
        const Rect lens = rect_around(vec(side * (traits->eye_gap + 0.5), EYE_Y + 0.5), 19, 14);
        shape_round_rect(cr, lens, 5.5, highlight_color(0.1));
        brush_round_rect(cr, lens, 5.5);
        brush_stroke(cr, frame, 1.2);
        shape_line(cr, vec(side * (traits->eye_gap + 10), EYE_Y - 1), vec(side * 28, EYE_Y - 2),
                   1.2, frame);
    }
    shape_curve(cr, vec(-3, EYE_Y - 1), vec(0, EYE_Y - 3), vec(3, EYE_Y - 1), 1.2, frame);
}

// The hair's own shape, dropped a little and kept to the face.
static void paint_hair_shadow(cairo_t *cr, const Look *look, const FigureTraits *traits) {
    if (look->hair == HAIR_BALD) return;
    cairo_save(cr);
    trace_face(cr, traits);
    cairo_clip(cr);
    cairo_push_group(cr);
    cairo_translate(cr, 0.8, 2.6);
    paint_hair(cr, look, traits);
    cairo_pattern_t *hair = cairo_pop_group(cr);
    brush_color(cr, color_fade(skin_shadow(look, 0.7), 0.3));
    cairo_mask(cr, hair);
    cairo_pattern_destroy(hair);
    cairo_restore(cr);
}

void paint_portrait(cairo_t *cr, const Figure *figure) {
    const Look *look = &figure->look;
    const FigureTraits traits = traits_of(figure);
    shape_begin(cr);
    brush_round_rect(cr, PORTRAIT_BOUNDS, 0);
    cairo_clip(cr);
    paint_backdrop(cr, look);
    if (paint_png(cr, look->portrait, PORTRAIT_BOUNDS, PNG_CROPPED)) {
        cairo_restore(cr);
        return;
    }
    cairo_translate(cr, HEAD_AT.x, HEAD_AT.y);
    if (look->build == BUILD_CHILD) cairo_transform(cr, &(cairo_matrix_t){0.96, 0, 0, 0.86, 0, 16});
    cairo_scale(cr, ZOOM, ZOOM);

    paint_hair_behind(cr, look);
    paint_shoulders(cr, look);
    paint_collar(cr, look, &traits);
    paint_face_blank(cr, look, &traits);
    paint_cheeks(cr, look, &traits);
    paint_hair_shadow(cr, look, &traits);
    paint_beard(cr, look, &traits);
    paint_mouth(cr, look, &traits);
    paint_nose(cr, look, &traits);
    paint_eye(cr, look, &traits, -1);
    paint_eye(cr, look, &traits, 1);
    if (traits.has_glasses) paint_glasses(cr, &traits);
    paint_hair(cr, look, &traits);
    if (traits.has_earring)
        shape_ring(cr, vec(29 * traits.parting, 14.5), 2.4, 3.2, 1.4, color_hex(0xF0C060));
    cairo_restore(cr);
}
