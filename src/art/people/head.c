#include "art/people/head.h"

typedef struct {
    const Vec2 *corners;
    int count;
} Shape;

#define SHAPE(corners)                                                                             \
    { corners, COUNT_OF(corners) }

// clang-format off
static const Vec2 cropped[] = {
    {-28, 2}, {-28, 2}, {-32, -24}, {-20, -42}, {20, -42}, {32, -24}, {28, 2}, {28, 2},
    {25, -10}, {23, -25}, {0, -24}, {-23, -25}, {-25, -10}};
static const Vec2 swept[] = {
    {-28, 4}, {-28, 4}, {-36, -18}, {-30, -41}, {-6, -50}, {14, -45}, {28, -43}, {36, -22},
    {28, 4}, {28, 4}, {25, -12}, {16, -26}, {16, -26}, {6, -17}, {-14, -14}, {-14, -14},
    {-10, -20}, {-10, -20}, {-24, -16}};
static const Vec2 fringe[] = {
    {-25, 32}, {-25, 32}, {-37, 20}, {-36, -28}, {-18, -46}, {18, -46}, {36, -28}, {37, 20},
    {25, 32}, {25, 32}, {28, 8}, {23, -15}, {23, -15}, {13, -14}, {13, -14}, {10, -23}, {10, -23},
    {7, -14}, {7, -14}, {-10, -14}, {-23, -15}, {-23, -15}, {-28, 8}};
static const Vec2 parted[] = {
    {-31, 66}, {-31, 66}, {-41, 42}, {-35, 6}, {-36, -30}, {-14, -47}, {18, -46}, {36, -28},
    {35, 6}, {40, 38}, {32, 58}, {32, 58}, {25, 36}, {29, 0}, {20, -16}, {8, -28}, {8, -28},
    {-4, -16}, {-27, -10}, {-27, 16}, {-21, 46}};
static const Vec2 drawn_back[] = {
    {-28, 3}, {-28, 3}, {-34, -24}, {-20, -44}, {20, -44}, {34, -24}, {28, 3}, {28, 3},
    {23, -16}, {-3, -27}, {-3, -27}, {-23, -19}};
static const Vec2 bob_behind[] = {{-35, -36}, {35, -36}, {39, 28}, {28, 38}, {-28, 38}, {-39, 28}};
static const Vec2 long_behind[] = {{-34, -36}, {34, -36}, {39, 50}, {32, 70}, {-32, 70}, {-39, 50}};
static const Vec2 bun_behind[] = {{-15, -60}, {15, -60}, {17, -34}, {-17, -34}};
static const Vec2 cap_crown[] = {
    {-31, -15}, {-31, -15}, {-34, -38}, {-14, -47}, {14, -47}, {34, -38}, {31, -15}, {31, -15}};
static const Vec2 cap_peak[] = {{-33, -21}, {0, -26}, {33, -21}, {31, -12}, {0, -13}, {-31, -12}};
static const Vec2 moustache[] = {
    {0, 17.5}, {6, 15}, {13, 20}, {14, 24}, {14, 24}, {6, 21.5}, {0, 20.5}, {-6, 21.5},
    {-14, 24}, {-14, 24}, {-13, 20}, {-6, 15}};
// clang-format on

// What is over the head, and what is behind it.
static const struct {
    Shape over, behind;
} styles[] = {
    [HAIR_CROPPED] = {SHAPE(cropped), {0}},
    [HAIR_SHORT] = {SHAPE(swept), {0}},
    [HAIR_BOB] = {SHAPE(fringe), SHAPE(bob_behind)},
    [HAIR_LONG] = {SHAPE(parted), SHAPE(long_behind)},
    [HAIR_BUN] = {SHAPE(drawn_back), SHAPE(bun_behind)},
    [HAIR_CURLS] = {SHAPE(cropped), {0}},
    [HAIR_CAP] = {SHAPE(cropped), {0}},
};

FigureTraits traits_of(const Figure *figure) {
    static const uint32_t eyes[] = {0x5A3A22, 0x3A2618, 0x3F6F8F, 0x4F7550, 0x7A5C2E};
    static const uint32_t shirts[] = {0xDDD8CC, 0x262B38, 0xB9C6D4, 0x3A3038};
    static const uint32_t accents[] = {0xE8B450, 0xC9584C, 0x5DB7C4, 0xE3DCCB};
    static const uint32_t trousers[] = {0x151B2A, 0x201D24, 0x3D3329, 0x172226};
    const uint64_t seed = hash_text(figure->seed, "traits");
    const bool is_child = figure->look.build == BUILD_CHILD;
    const double heft = is_child ? 0 : (int)figure->look.build - BUILD_AVERAGE;
    return (FigureTraits){.jaw = seeded_between(seed, 0, 21, 26) + 2 * heft,
                          .chin = seeded_between(seed, 1, 7, 12) + 2 * heft,
                          .eye_gap = seeded_between(seed, 2, 11, 13),
                          .eye_opening = seeded_between(seed, 3, 2.9, 4.1) + is_child,
                          .brow_tilt = seeded_between(seed, 4, -1.8, 1.2),
                          .brow_width = seeded_between(seed, 5, 1.6, 2.8),
                          .nose_width = seeded_between(seed, 6, 3, 5.4) - 1.2 * is_child,
                          .mouth_width = seeded_between(seed, 7, 6.5, 9.5) - 2 * is_child,
                          .smile = seeded_between(seed, 8, 1, 5),
                          .parting = seeded_below(seed, 9, 2) ? 1 : -1,
                          .has_earring = !is_child && seeded_below(seed, 10, 3) == 0,
                          .has_glasses = seeded_below(seed, 11, 7) == 0,
                          .has_freckles = seeded_below(seed, 12, is_child ? 2 : 6) == 0,
                          .collar = is_child ? COLLAR_SCARF
                                             : (Collar)seeded_below(seed, 13, COLLAR_COUNT),
                          .eyes = SEEDED_COLOR(seed, 14, eyes),
                          .shirt = SEEDED_COLOR(seed, 15, shirts),
                          .accent = SEEDED_COLOR(seed, 16, accents),
                          .trousers = SEEDED_COLOR(seed, 17, trousers)};
}

void trace_face(cairo_t *cr, const FigureTraits *traits) {
    const Vec2 face[] = {
        {-13, -39},         {13, -39},           {28, -26},          {28, 4},  {traits->jaw, 25},
        {traits->chin, 37}, {-traits->chin, 37}, {-traits->jaw, 25}, {-28, 4}, {-28, -26}};
    shape_outline(cr, face, COUNT_OF(face));
}

// An arch of curls from ear to ear.
static void paint_curls(cairo_t *cr, Vec2 reach, double sweep, double size, Color color) {
    enum { CURLS = 10 };
    for (int i = 0; i <= CURLS; i++) {
        const Vec2 way = vec_from_heading(sweep * (2.0 * i / CURLS - 1));
        const Vec2 at = {way.x * reach.x, way.y * reach.y - 12};
        const double radius = size * (i % 2 ? 0.85 : 1);
        shape_oval(cr, at, radius, radius, color);
        cairo_arc(cr, at.x, at.y, radius * 0.55, PI, 1.6 * PI);
        brush_stroke(cr, color_shade(color, 0.14), 1.2);
    }
}

void paint_hair_behind(cairo_t *cr, const Look *look) {
    const Color color = color_shade(look->hair_color, -0.25);
    const Shape shape = styles[look->hair].behind;
    shape_outline(cr, shape.corners, shape.count);
    brush_fill(cr, color);
    if (look->hair == HAIR_CURLS) paint_curls(cr, vec(30, 30), 122, 13, color);
}

void paint_face_blank(cairo_t *cr, const Look *look, const FigureTraits *traits) {
    const Color shade = color_mix(look->skin, color_hex(0x5A2422), 0.24);
    for (int side = -1; side <= 1; side += 2) {
        shape_oval(cr, vec(side * 28, 5), 4.6, 7.5, color_mix(look->skin, shade, 0.5));
        shape_oval(cr, vec(side * 29, 5), 1.8, 4, shade);
    }
    trace_face(cr, traits);
    brush_linear(cr, vec(-8, -6), color_shade(look->skin, 0.04), vec(38, 8), shade);
    cairo_fill(cr);
}

void paint_beard(cairo_t *cr, const Look *look, const FigureTraits *traits) {
    if (look->beard == BEARD_NONE) return;
    const bool is_full = look->beard == BEARD_FULL;
    const double jaw = traits->jaw + is_full * 3, chin = traits->chin + is_full * 4;
    const double tip = is_full ? 46 : 37;
    const Vec2 beard[] = {{28, 0},      {28, 0},    {28, 8},  {jaw, 26}, {chin, tip},
                          {-chin, tip}, {-jaw, 26}, {-28, 8}, {-28, 0},  {-28, 0},
                          {-22, 18},    {-8, 16},   {8, 16},  {22, 18}};
    if (look->beard != BEARD_MOUSTACHE)
        SHAPE_BLOB(cr, beard, color_fade(look->hair_color, is_full ? 1 : 0.3));
    if (is_full) shape_oval(cr, vec(0, 24.5), 9, 4.2, color_shade(look->skin, -0.08));
    if (look->beard != BEARD_STUBBLE)
        SHAPE_BLOB(cr, moustache, color_shade(look->hair_color, -0.1));
}

static void paint_cap(cairo_t *cr, const Look *look, const FigureTraits *traits) {
    SHAPE_BLOB(cr, cap_crown, color_shade(look->clothes, -0.12));
    shape_curve(cr, vec(-24, -34), vec(-18, -42), vec(-6, -42), 2.5, highlight_color(0.16));
    SHAPE_BLOB(cr, cap_peak, color_shade(look->clothes, -0.5));
    shape_round_rect(cr, (Rect){-5, -37, 10, 7}, 2, traits->accent);
}

void paint_hair(cairo_t *cr, const Look *look, const FigureTraits *traits) {
    if (look->hair == HAIR_BALD) {
        shape_oval(cr, vec(-8, -28), 10, 4.5, highlight_color(0.13));
        return;
    }
    const Shape shape = styles[look->hair].over;
    const Color color = look->hair_color;
    cairo_save(cr);
    cairo_scale(cr, traits->parting, 1);
    shape_outline(cr, shape.corners, shape.count);
    cairo_restore(cr);
    brush_linear(cr, vec(-20, -44), color_shade(color, 0.1), vec(24, 20),
                 color_shade(color, -0.18));
    cairo_fill(cr);
    if (look->hair == HAIR_CAP) {
        paint_cap(cr, look, traits);
    } else if (look->hair == HAIR_CURLS) {
        paint_curls(cr, vec(25, 18), 84, 9, color);
    } else {
        shape_curve(cr, vec(-25, -25), vec(-20, -37), vec(-4, -38), 2.2, highlight_color(0.14));
        shape_curve(cr, vec(-18, -26), vec(-14, -32), vec(-6, -33), 1.1, highlight_color(0.11));
    }
}
