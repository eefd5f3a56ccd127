#include "art/people/figure.h"

#include "art/people/head.h"
#include "art/png.h"

// Heights above the feet, as y.
static const double HIP = -14, SHOULDER = -27.5, HEAD = -34;
static const double HEAD_SCALE = 0.18; // a portrait's units to a figure's
static const double STEP = 5.2, STEP_LIFT = 2.2, ARM_SWING = 4, BREATH = 0.55;

static const double half_widths[] = {
    [BUILD_SLIGHT] = 4.7, [BUILD_AVERAGE] = 5.6, [BUILD_BROAD] = 6.9, [BUILD_CHILD] = 5.6};
static const double SEAT_DROP = 3.5, CHILD_SCALE = 0.68, CHILD_HEAD = 1.28;

// One figure at one instant. From the side it faces right, and is mirrored to face left.
typedef struct {
    const Look *look;
    FigureTraits traits;
    bool is_side, is_back;
    double half_width;
    double swing; // -1 to 1: how far forward the first leg is
    double lift;  // -1 to 1: which foot is in the air
} Stance;

uint64_t figure_seed(Look given, const char *name) {
    return hash_text(0, text_or(given.seed, name));
}

Figure figure_of(Look given, const char *name) {
    return figure_from_seed(given, figure_seed(given, name));
}

Figure figure_from_seed(Look given, uint64_t seed) {
    enum { GREYS = 2 }; // the last of the hairs
    static const uint32_t skins[] = {0xF2CFB2, 0xE8B994, 0xD9A47C, 0xC68C62,
                                     0xAC7350, 0x8F5B3D, 0x744931};
    static const uint32_t hairs[] = {0x1F1A1D, 0x2B201C, 0x3F2A1E, 0x5E3C24, 0x241F28,
                                     0x8C4526, 0xC29A55, 0x8E8F96, 0xD8D6D2};
    static const uint32_t jackets[] = {0xC07A3A, 0x3F83A0, 0x5F8A55, 0x8562AD, 0xB0524C, 0x4A5F9A,
                                       0xB9A05A, 0x3E8F84, 0x9A5C78, 0x8791A3, 0x8A6548};

    Look look = given;
    look.skin = color_or(given.skin, SEEDED_COLOR(seed, 0, skins));
    look.hair_color = color_or(given.hair_color, SEEDED_COLOR(seed, 1, hairs));
    look.clothes = color_or(given.clothes, SEEDED_COLOR(seed, 2, jackets));
    if (!look.hair) look.hair = (Hair)(HAIR_BALD + seeded_below(seed, 3, HAIR_CAP));
    if (look.build == BUILD_CHILD && !given.hair && look.hair == HAIR_BALD) look.hair = HAIR_SHORT;
    if (look.build == BUILD_CHILD && !given.hair_color.a)
        look.hair_color = color_hex(hairs[seeded_below(seed, 1, COUNT_OF(hairs) - GREYS)]);
    if (!look.build) look.build = (Build)(BUILD_SLIGHT + seeded_below(seed, 4, BUILD_BROAD));
    return (Figure){look, seed};
}

// `side` is -1 or 1. From the side, -1 is the farther of the two.
static void paint_leg(cairo_t *cr, const Stance *stance, int side) {
    const double forward = side * stance->swing, lift = fmax(0, side * stance->lift) * STEP_LIFT;
    const double shade = stance->is_side && side < 0 ? -0.25 : 0;
    const double x = stance->is_side ? side * 0.5 : side * stance->half_width * 0.46;
    const Vec2 hip = {x, HIP};
    const double downward = stance->is_back ? -forward : forward;
    const Vec2 ankle =
        stance->is_side ? vec(x + forward * STEP, -2.4 - lift) : vec(x, -2.4 - lift + downward);
    const Vec2 knee = vec_add(vec_lerp(hip, ankle, 0.5), vec(stance->is_side ? lift * 1.4 : 0, 0));
    shape_curve(cr, hip, knee, ankle, 2.2 + stance->half_width * 0.33,
                color_shade(stance->traits.trousers, 0.05 + shade));
    const Rect boot = {ankle.x - 2.2, ankle.y - 0.4, stance->is_side ? 5.8 : 4.4, 3.1};
    shape_round_rect(cr, boot, 1.4, color_hex(0x15171F));
    shape_rect(cr, (Rect){boot.x + 1, boot.y + 0.5, boot.w - 2, 0.6}, highlight_color(0.13));
}

static void paint_bent_leg(cairo_t *cr, const Stance *stance, int side) {
    const double x = stance->is_side ? 6.5 + side : side * stance->half_width * 0.55;
    const double width = 2.4 + stance->half_width * 0.33;
    const Vec2 knee = {x, HIP + SEAT_DROP + (stance->is_side ? 0.5 : 4)};
    const Vec2 ankle = {x, stance->is_side ? -2.4 : 1};
    const Color cloth = color_shade(stance->traits.trousers, 0.05);
    shape_line(cr, knee, ankle, width, cloth);
    shape_line(cr, vec(stance->is_side ? -1 : 0.8 * x, HIP + SEAT_DROP + 0.5), knee, width + 0.5,
               color_shade(cloth, 0.1));
    shape_round_rect(cr, (Rect){ankle.x - 2.2, ankle.y - 0.4, stance->is_side ? 5.8 : 4.4, 3.1},
                     1.4, color_hex(0x15171F));
}

static void paint_arm(cairo_t *cr, const Stance *stance, int side) {
    const double forward = -side * stance->swing;
    const double x = stance->is_side ? -0.3 : side * (stance->half_width + 0.3);
    const Vec2 shoulder = {x, SHOULDER + 2.6};
    const double downward = stance->is_back ? -forward : forward;
    const Vec2 hand_from_side = {x + 0.6 + forward * ARM_SWING, HIP - 0.8 - fabs(forward)};
    const Vec2 hand_face_on = {x + side * 1.2, HIP - 1.2 + downward * 1.2};
    const Vec2 hand = stance->is_side ? hand_from_side : hand_face_on;
    const Vec2 elbow =
        vec_add(vec_lerp(shoulder, hand, 0.5), vec(stance->is_side ? -1 : side * 0.8, 0));
    const bool is_shaded = stance->is_side ? side < 0 : side > 0;
    shape_oval(cr, hand, 1.55, 1.7, color_shade(stance->look->skin, is_shaded ? -0.14 : 0));
    shape_curve(cr, shoulder, elbow, vec_lerp(hand, elbow, 0.42), 3.3,
                color_shade(stance->look->clothes, is_shaded ? -0.34 : -0.15));
}

static void paint_collar(cairo_t *cr, const Stance *stance, double half) {
    const FigureTraits *traits = &stance->traits;
    const bool is_front = !stance->is_side && !stance->is_back;
    const Vec2 opening[] = {{-2.5, SHOULDER}, {2.5, SHOULDER}, {0.9, HIP - 2}, {-0.9, HIP - 2}};
    const Color dark = color_shade(stance->look->clothes, -0.4);
    switch (traits->collar) {
    case COLLAR_OPEN:
        if (is_front) SHAPE_POLYGON(cr, opening, traits->shirt);
        break;
    case COLLAR_HIGH:
        shape_round_rect(cr, (Rect){-3, SHOULDER - 1.2, 6, 2.8}, 1, dark);
        if (is_front) shape_rect(cr, (Rect){-0.3, SHOULDER, 0.6, HIP - SHOULDER}, dark);
        break;
    case COLLAR_SCARF:
        shape_round_rect(cr, (Rect){-3.7, SHOULDER - 1, 7.4, 3.4}, 1.6, traits->accent);
        if (is_front) shape_round_rect(cr, (Rect){-2.6, SHOULDER + 1, 2, 5.5}, 0.6, traits->accent);
        break;
    default:
        for (int side = -1; side <= 1; side += 2)
            shape_rect(cr,
                       (Rect){side * half * 0.55 - 0.65, SHOULDER + 0.3, 1.3, HIP - SHOULDER - 2},
                       dark);
    }
    if (is_front) shape_rect(cr, (Rect){half - 3, SHOULDER + 4, 2, 1}, traits->accent);
}

static void paint_torso(cairo_t *cr, const Stance *stance) {
    const Color jacket = stance->look->clothes;
    const double half = stance->half_width * (stance->is_side ? 0.72 : 1), waist = half - 0.5;
    const Vec2 torso[] = {{-half - 0.5, SHOULDER}, {0, SHOULDER - 0.6}, {half + 0.5, SHOULDER},
                          {waist, HIP - 5},        {half, HIP + 1.4},   {half, HIP + 1.4},
                          {-half, HIP + 1.4},      {-half, HIP + 1.4},  {-waist, HIP - 5}};
    shape_outline(cr, torso, COUNT_OF(torso));
    brush_linear(cr, vec(-half, SHOULDER), color_shade(jacket, 0.14), vec(half + 2, SHOULDER + 6),
                 color_shade(jacket, -0.2));
    cairo_fill(cr);
    shape_rect(cr, (Rect){-1.6, SHOULDER - 2, 3.2, 2.8}, color_shade(stance->look->skin, -0.22));
    paint_collar(cr, stance, half);
    shape_rect(cr, (Rect){-waist - 0.2, HIP - 2.2, 2 * waist + 0.4, 1.5}, shadow_color(0.65));
    if (!stance->is_side && !stance->is_back)
        shape_rect(cr, (Rect){-0.9, HIP - 2.2, 1.8, 1.5}, color_hex(0xC9C2AC));
}

// Larger than a portrait's, to survive being two pixels across.
static void paint_eye(cairo_t *cr, const Stance *stance, double x) {
    if (stance->traits.has_glasses) shape_oval(cr, vec(x, 3), 10, 8.5, highlight_color(0.4));
    shape_oval(cr, vec(x, 3), 4.3, 5.6, color_hex(0x1D1820));
    shape_oval(cr, vec(x - 1.2, 1), 1.2, 1.4, highlight_color(0.8));
}

static void paint_head_front(cairo_t *cr, const Stance *stance) {
    paint_face_blank(cr, stance->look, &stance->traits);
    paint_beard(cr, stance->look, &stance->traits);
    paint_eye(cr, stance, -12);
    paint_eye(cr, stance, 12);
    shape_curve(cr, vec(-6, 22), vec(0, 26), vec(6, 22), 2.6, color_fade(color_hex(0x5A2422), 0.6));
    paint_hair(cr, stance->look, &stance->traits);
}

static void paint_head_back(cairo_t *cr, const Stance *stance) {
    static const Vec2 scalp[] = {{-31, -42}, {31, -42}, {30, 8}, {18, 28}, {-18, 28}, {-30, 8}};
    const Look *look = stance->look;
    paint_face_blank(cr, look, &stance->traits);
    paint_hair_behind(cr, look);
    if (look->hair != HAIR_BALD) SHAPE_BLOB(cr, scalp, color_shade(look->hair_color, -0.1));
    FigureTraits from_behind = stance->traits;
    from_behind.parting *= -1;
    from_behind.accent = (Color){0}; // a cap's badge
    paint_hair(cr, look, &from_behind);
}

static void paint_head_side(cairo_t *cr, const Stance *stance) {
    static const Vec2 scalp[] = {{-32, -42}, {24, -46}, {34, -16}, {34, -16}, {6, -20},
                                 {0, 4},     {-12, 6},  {-16, 28}, {-34, 10}};
    static const Vec2 beard[] = {{-4, 2}, {4, 16}, {30, 14}, {28, 42}, {2, 40}, {-8, 18}};
    const Look *look = stance->look;
    const bool has_bun = look->hair == HAIR_BUN;
    const Vec2 hair_offset = has_bun ? vec(-18, 6) : vec(-12, 0);
    cairo_save(cr);
    cairo_translate(cr, hair_offset.x, hair_offset.y);
    cairo_scale(cr, has_bun ? 1 : 0.7, 1);
    paint_hair_behind(cr, look);
    cairo_restore(cr);
    trace_face(cr, &stance->traits);
    brush_fill(cr, look->skin);
    shape_oval(cr, vec(10, 18), 17, 18, look->skin);
    shape_oval(cr, vec(27, 9), 6, 5.5, look->skin);
    if (look->beard == BEARD_MOUSTACHE) shape_oval(cr, vec(22, 19), 9, 3.5, look->hair_color);
    if (look->beard == BEARD_STUBBLE) SHAPE_BLOB(cr, beard, color_fade(look->hair_color, 0.3));
    if (look->beard == BEARD_FULL) SHAPE_BLOB(cr, beard, look->hair_color);
    paint_eye(cr, stance, 16);
    if (look->hair != HAIR_BALD) SHAPE_BLOB(cr, scalp, look->hair_color);
    if (look->hair == HAIR_BOB || look->hair == HAIR_LONG)
        shape_oval(cr, vec(-14, 4), 19, 32, look->hair_color);
    else
        shape_oval(cr, vec(-6, 7), 5, 7, color_shade(look->skin, -0.14));
    if (look->hair == HAIR_CURLS)
        for (int i = 0; i < 4; i++)
            shape_oval(cr, vec(-22 + i * 14, -30 - 6 * sin(i)), 13, 14, look->hair_color);
    if (look->hair == HAIR_CAP) {
        shape_round_rect(cr, (Rect){-32, -45, 62, 31}, 15, color_shade(look->clothes, -0.12));
        shape_round_rect(cr, (Rect){-30, -21, 76, 8}, 4, color_shade(look->clothes, -0.5));
    }
}

static void enter_head(cairo_t *cr, const Stance *stance) {
    const double size = stance->look->build == BUILD_CHILD ? CHILD_HEAD : 1;
    cairo_save(cr);
    cairo_translate(cr, 0, SHOULDER + size * (HEAD - SHOULDER));
    cairo_scale(cr, size * HEAD_SCALE, size * HEAD_SCALE);
}

static void paint_upper_body(cairo_t *cr, const Stance *stance) {
    if (!stance->is_side && !stance->is_back) {
        enter_head(cr, stance);
        paint_hair_behind(cr, stance->look);
        cairo_restore(cr);
    }
    paint_arm(cr, stance, -1);
    if (!stance->is_side) paint_arm(cr, stance, 1);
    paint_torso(cr, stance);
    if (stance->is_side) paint_arm(cr, stance, 1);
    enter_head(cr, stance);
    if (stance->is_side)
        paint_head_side(cr, stance);
    else if (stance->is_back)
        paint_head_back(cr, stance);
    else
        paint_head_front(cr, stance);
    cairo_restore(cr);
}

void paint_figure(cairo_t *cr, const Figure *figure, Pose pose) {
    const double phase = 2 * PI * pose.frame / STRIDE_FRAMES;
    const Stance stance = {.look = &figure->look,
                           .traits = traits_of(figure),
                           .is_side = pose.facing == FACING_LEFT || pose.facing == FACING_RIGHT,
                           .is_back = pose.facing == FACING_UP,
                           .half_width = half_widths[figure->look.build],
                           .swing = pose.walking ? sin(phase) : 0,
                           .lift = pose.walking ? cos(phase) : 0};
    const bool is_child = figure->look.build == BUILD_CHILD;
    shape_begin(cr);
    if (is_child)
        cairo_transform(
            cr, &(cairo_matrix_t){CHILD_SCALE, 0, 0, CHILD_SCALE, 0, pose.seated ? -SEAT_DROP : 0});
    for (int i = 0; i < 3 && !pose.seated; i++)
        shape_oval(cr, vec(0, 0), stance.half_width + 5 - 1.6 * i, 4.2 - 0.8 * i,
                   shadow_color(0.17));
    if (pose.facing == FACING_LEFT) cairo_scale(cr, -1, 1);
    const Rect sprite_box = {FIGURE_BOUNDS.x, FIGURE_BOUNDS.y + 2 - fabs(stance.lift),
                             FIGURE_BOUNDS.w, -FIGURE_BOUNDS.y};
    if (paint_png(cr, figure->look.sprite, sprite_box, PNG_STANDING)) {
        cairo_restore(cr);
        return;
    }
    for (int side = -1; side <= 1 && !(pose.seated && stance.is_back); side += 2)
        (pose.seated ? paint_bent_leg : paint_leg)(cr, &stance, side);
    if (pose.seated) cairo_translate(cr, 0, SEAT_DROP);
    cairo_translate(
        cr, 0, pose.walking ? fabs(stance.swing) - 0.6 : -BREATH * (pose.frame % BREATH_FRAMES));
    paint_upper_body(cr, &stance);
    cairo_restore(cr);
}
