#include "art/icon.h"
#include "art/png.h"

// A picture is a stack of facets, lit from the upper left. Lengths are hundredths of its reach.
static const double picture_reach = 100, line_width = 7;
static const double facet_falloff = 0.14; // how much lighter a facet starts, and darker it ends

typedef enum {
    CUT_FLAT,  // a polygon
    CUT_CURVE, // a polygon with its corners rounded away; a doubled corner stays sharp
    CUT_BOX,   // between two corners, slightly rounded
    CUT_OVAL,  // a centre, then two radii
    CUT_COG,   // a centre, then the radii of the roots and the tips of its teeth
    CUT_LINES, // each between two points
} Cut;

typedef enum {
    MATERIAL_OWN,
    MATERIAL_STEEL,
    MATERIAL_GOLD,
    MATERIAL_PAPER,
    MATERIAL_GLASS
} IconMaterial;

typedef struct {
    Cut cut;
    IconMaterial material;
    int shade; // percent toward white, or toward black when negative
    int count;
    const Vec2 *points;
} Facet;

#define FACET(cut, material, shade, ...)                                                           \
    {                                                                                              \
        CUT_##cut, MATERIAL_##material, shade, COUNT_OF(((const Vec2[]){__VA_ARGS__})),            \
            (const Vec2[]) {                                                                       \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

static const Facet crate[] = {
    FACET(FLAT, OWN, -15, {-82, -48}, {0, -60}, {2, 94}, {-82, 48}),
    FACET(FLAT, OWN, -42, {82, -48}, {0, -60}, {0, 94}, {82, 48}),
    FACET(FLAT, OWN, 25, {0, -94}, {82, -48}, {0, -2}, {-82, -48}),
    FACET(FLAT, OWN, 8, {0, -78}, {54, -48}, {0, -18}, {-54, -48}),
    FACET(FLAT, OWN, -34, {-69, -25}, {-13, 6}, {-13, 71}, {-69, 40}),
    FACET(FLAT, OWN, -58, {69, -25}, {13, 6}, {13, 71}, {69, 40}),
    FACET(LINES, OWN, -12, {-68, 38}, {-14, 8}),
    FACET(LINES, OWN, -40, {68, 38}, {14, 8}),
};

static const Facet barrel[] = {
    FACET(OVAL, OWN, -25, {0, 66}, {64, 26}),
    FACET(FLAT, OWN, -15, {-64, 30}, {64, 30}, {64, 66}, {-64, 66}),
    FACET(OVAL, STEEL, -15, {0, 32}, {68, 27}),
    FACET(OVAL, OWN, -12, {0, 22}, {64, 26}),
    FACET(FLAT, OWN, -8, {-64, -20}, {64, -20}, {64, 22}, {-64, 22}),
    FACET(OVAL, STEEL, -5, {0, -16}, {68, 27}),
    FACET(OVAL, OWN, -5, {0, -26}, {64, 26}),
    FACET(FLAT, OWN, 0, {-64, -66}, {64, -66}, {64, -26}, {-64, -26}),
    FACET(LINES, OWN, 40, {-42, -40}, {-42, -14}, {-42, 14}, {-42, 34}, {-42, 62}, {-42, 76}),
    FACET(OVAL, OWN, 45, {0, -66}, {66, 26}),
    FACET(OVAL, OWN, 8, {0, -66}, {54, 19}),
    FACET(OVAL, STEEL, -45, {24, -66}, {12, 6}),
};

static const Facet gem[] = {
    FACET(FLAT, OWN, 0, {-50, -72}, {50, -72}, {92, -20}, {0, 88}, {-92, -20}),
    FACET(FLAT, OWN, 35, {-50, -72}, {-36, -20}, {-92, -20}),
    FACET(FLAT, OWN, 65, {-50, -72}, {0, -72}, {-36, -20}),
    FACET(FLAT, OWN, 38, {0, -72}, {36, -20}, {-36, -20}),
    FACET(FLAT, OWN, 18, {0, -72}, {50, -72}, {36, -20}),
    FACET(FLAT, OWN, -18, {-92, -20}, {-36, -20}, {0, 88}),
    FACET(FLAT, OWN, -45, {92, -20}, {36, -20}, {0, 88}),
    FACET(FLAT, PAPER, 80, {-52, -94}, {-46, -68}, {-22, -62}, {-46, -56}, {-52, -30}, {-58, -56},
          {-82, -62}, {-58, -68}),
};

static const Facet rock[] = {
    FACET(FLAT, OWN, -15, {-88, 4}, {-58, -58}, {4, -82}, {62, -52}, {86, 14}, {50, 70}, {-44, 72}),
    FACET(FLAT, OWN, 28, {-58, -58}, {4, -82}, {62, -52}, {22, -16}, {-36, -14}),
    FACET(FLAT, OWN, 6, {-88, 4}, {-58, -58}, {-36, -14}, {-50, 34}),
    FACET(FLAT, OWN, -36, {62, -52}, {86, 14}, {34, 36}, {22, -16}),
    FACET(FLAT, OWN, -52, {86, 14}, {50, 70}, {-44, 72}, {-50, 34}, {34, 36}),
    FACET(FLAT, OWN, 62, {-22, 2}, {-6, -4}, {4, 10}, {-12, 20}),
    FACET(FLAT, OWN, -25, {40, 62}, {56, 40}, {84, 44}, {94, 70}, {76, 88}, {48, 84}),
    FACET(FLAT, OWN, 20, {40, 62}, {56, 40}, {84, 44}, {70, 64}),
};

static const Facet vial[] = {
    FACET(CURVE, GLASS, 0, {-22, -70}, {-22, -70}, {22, -70}, {22, -70}, {22, -30}, {26, -18},
          {70, 56}, {84, 92}, {0, 92}, {-84, 92}, {-70, 56}, {-26, -18}, {-22, -30}),
    FACET(CURVE, OWN, -8, {-35, 10}, {-35, 10}, {35, 10}, {35, 10}, {62, 56}, {73, 85}, {0, 85},
          {-73, 85}, {-62, 56}),
    FACET(OVAL, OWN, 40, {0, 10}, {35, 8}),
    FACET(OVAL, OWN, 55, {18, 54}, {9, 9}),
    FACET(OVAL, OWN, 55, {-2, 36}, {5, 5}),
    FACET(LINES, PAPER, 60, {-30, 30}, {-48, 64}),
    FACET(BOX, GOLD, -35, {-17, -96}, {17, -68}),
    FACET(BOX, STEEL, 45, {-30, -76}, {30, -62}),
};

static const Facet leaf[] = {
    FACET(CURVE, OWN, -28, {84, -86}, {84, -86}, {88, 0}, {30, 82}, {-56, 58}, {-56, 58},
          {-40, -30}),
    FACET(CURVE, OWN, 12, {84, -86}, {84, -86}, {-10, -84}, {-84, -24}, {-56, 58}, {-56, 58}),
    FACET(LINES, OWN, 48, {-80, 84}, {54, -54}, {-28, 30}, {-36, -20}, {4, -3}, {-2, -48},
          {-28, 30}, {22, 36}, {4, -3}, {50, 2}),
};

static const Facet gear[] = {
    FACET(COG, OWN, -52, {3, 6}, {66, 90}),      FACET(COG, OWN, 8, {-2, -4}, {66, 90}),
    FACET(OVAL, OWN, -30, {-2, -4}, {48, 48}),   FACET(OVAL, OWN, 30, {-2, -4}, {34, 34}),
    FACET(OVAL, STEEL, -82, {-2, -4}, {19, 19}),
};

static const Facet chip[] = {
    FACET(LINES, GOLD, 0, {-40, -88}, {-40, 88}, {-13, -88}, {-13, 88}, {13, -88}, {13, 88},
          {40, -88}, {40, 88}),
    FACET(LINES, GOLD, 0, {-88, -40}, {88, -40}, {-88, -13}, {88, -13}, {-88, 13}, {88, 13},
          {-88, 40}, {88, 40}),
    FACET(BOX, OWN, -58, {-64, -60}, {66, 68}),
    FACET(BOX, OWN, -18, {-66, -66}, {62, 58}),
    FACET(BOX, OWN, -62, {-38, -40}, {36, 34}),
    FACET(BOX, OWN, 42, {-27, -29}, {25, 23}),
    FACET(OVAL, OWN, 60, {-51, -52}, {6, 6}),
};

static const Facet paper[] = {
    FACET(FLAT, OWN, -25, {-78, -66}, {40, -84}, {62, 76}, {-54, 94}),
    FACET(FLAT, PAPER, 0, {-56, -92}, {30, -92}, {70, -52}, {70, 78}, {-56, 78}),
    FACET(FLAT, PAPER, -30, {30, -92}, {70, -52}, {30, -52}),
    FACET(BOX, OWN, -10, {-38, -68}, {14, -50}),
    FACET(LINES, STEEL, -25, {-35, -26}, {48, -26}, {-35, -2}, {48, -2}, {-35, 22}, {4, 22}),
    FACET(OVAL, OWN, -15, {36, 46}, {20, 20}),
    FACET(OVAL, OWN, 30, {36, 46}, {10, 10}),
};

static const Facet gun[] = {
    FACET(FLAT, STEEL, 15, {-26, -8}, {56, -82}, {68, -68}, {-14, 6}),
    FACET(FLAT, STEEL, -15, {-6, 14}, {76, -60}, {88, -46}, {6, 28}),
    FACET(FLAT, OWN, 25, {42, -76}, {58, -90}, {96, -48}, {80, -34}),
    FACET(FLAT, STEEL, -35, {-56, 40}, {4, 40}, {20, 78}, {-72, 78}),
    FACET(BOX, STEEL, -5, {-86, 72}, {34, 90}),
    FACET(FLAT, OWN, -30, {-84, 18}, {-8, -44}, {38, 6}, {-30, 66}, {-62, 60}),
    FACET(FLAT, OWN, 15, {-84, 18}, {-66, -8}, {-8, -44}, {16, -18}, {-66, 54}),
    FACET(OVAL, STEEL, -55, {-28, 22}, {19, 19}),
    FACET(OVAL, STEEL, 35, {-28, 22}, {9, 9}),
};

static const Facet beam[] = {
    FACET(FLAT, OWN, 10, {10, -16}, {98, -30}, {98, 30}, {10, 16}),
    FACET(FLAT, OWN, 85, {10, -6}, {98, -11}, {98, 11}, {10, 6}),
    FACET(BOX, STEEL, -10, {-92, -30}, {-4, 30}),
    FACET(OVAL, STEEL, -35, {0, 0}, {18, 48}),
    FACET(OVAL, OWN, 50, {4, 0}, {9, 30}),
    FACET(LINES, OWN, 0, {-72, -20}, {-72, 20}, {-52, -20}, {-52, 20}, {-32, -20}, {-32, 20}),
};

static const Facet turret[] = {
    FACET(FLAT, STEEL, -25, {-10, -14}, {70, -88}, {86, -72}, {8, 4}),
    FACET(FLAT, STEEL, 10, {10, 8}, {84, -56}, {97, -40}, {26, 26}),
    FACET(OVAL, OWN, 0, {-14, 24}, {58, 52}),
    FACET(OVAL, OWN, 45, {-30, 6}, {20, 14}),
    FACET(BOX, STEEL, -30, {-92, 44}, {64, 84}),
};

static const Facet missile[] = {
    FACET(FLAT, OWN, -25, {-24, 20}, {24, 20}, {60, 78}, {-60, 78}),
    FACET(CURVE, GOLD, 20, {-18, 70}, {-18, 70}, {18, 70}, {18, 70}, {0, 110}),
    FACET(BOX, STEEL, 15, {-26, -46}, {26, 70}),
    FACET(CURVE, OWN, 10, {-26, -40}, {-26, -40}, {-24, -74}, {0, -98}, {0, -98}, {24, -74},
          {26, -40}, {26, -40}),
    FACET(LINES, OWN, -15, {-22, 0}, {22, 0}),
};

static const Facet scatter[] = {
    FACET(FLAT, STEEL, 0, {-94, -18}, {-30, -18}, {14, -46}, {14, 46}, {-30, 18}, {-94, 18}),
    FACET(OVAL, STEEL, -50, {14, 0}, {14, 46}),
    FACET(OVAL, OWN, 20, {52, -52}, {13, 13}),
    FACET(OVAL, OWN, 40, {82, -20}, {13, 13}),
    FACET(OVAL, OWN, 10, {50, 4}, {13, 13}),
    FACET(OVAL, OWN, 30, {76, 50}, {13, 13}),
};

static const Facet plate[] = {
    FACET(FLAT, OWN, -40, {-70, -56}, {90, -56}, {90, 88}, {-70, 88}),
    FACET(FLAT, OWN, 5, {-90, -84}, {44, -84}, {70, -58}, {70, 62}, {-90, 62}),
    FACET(LINES, OWN, -30, {-86, -10}, {66, -10}),
    FACET(OVAL, STEEL, 40, {-64, -58}, {9, 9}),
    FACET(OVAL, STEEL, 40, {36, -50}, {9, 9}),
    FACET(OVAL, STEEL, 40, {-64, 36}, {9, 9}),
    FACET(OVAL, STEEL, 40, {44, 36}, {9, 9}),
};

static const Facet cell[] = {
    FACET(BOX, STEEL, 10, {-22, -96}, {22, -70}),
    FACET(BOX, STEEL, -40, {-54, -76}, {54, 94}),
    FACET(FLAT, OWN, 25, {16, -58}, {-36, 18}, {-4, 18}, {-16, 78}, {36, -4}, {4, -4}),
};

static const Facet engine[] = {
    FACET(CURVE, OWN, 15, {-44, 24}, {-44, 24}, {44, 24}, {44, 24}, {36, 64}, {0, 98}, {0, 98},
          {-36, 64}),
    FACET(CURVE, OWN, 85, {-24, 24}, {-24, 24}, {24, 24}, {24, 24}, {18, 52}, {0, 74}, {0, 74},
          {-18, 52}),
    FACET(BOX, STEEL, -35, {-56, -76}, {56, -44}),
    FACET(FLAT, STEEL, -35, {-22, -34}, {22, -34}, {46, -6}, {58, 28}, {-58, 28}, {-46, -6}),
    FACET(FLAT, STEEL, 15, {-22, -34}, {4, -34}, {10, 28}, {-58, 28}, {-46, -6}),
    FACET(BOX, STEEL, 10, {-38, -94}, {38, -32}),
    FACET(FLAT, OWN, -8, {-38, -72}, {38, -72}, {38, -52}, {-38, -52}),
    FACET(BOX, STEEL, -12, {-62, 20}, {62, 33}),
};

static const Facet shield[] = {
    FACET(CURVE, STEEL, 15, {0, -94}, {0, -94}, {36, -70}, {80, -66}, {80, -66}, {82, 44}, {0, 96},
          {0, 96}, {-82, 44}, {-80, -66}, {-80, -66}, {-36, -70}),
    FACET(CURVE, OWN, -32, {0, -76}, {0, -76}, {30, -57}, {65, -53}, {65, -53}, {66, 35}, {0, 78},
          {0, 78}, {-66, 35}, {-65, -53}, {-65, -53}, {-30, -57}),
    FACET(CURVE, OWN, 8, {0, -76}, {0, -76}, {0, 78}, {0, 78}, {-66, 35}, {-65, -53}, {-65, -53},
          {-30, -57}),
    FACET(FLAT, OWN, 70, {0, -32}, {38, 0}, {38, 22}, {0, -8}, {-38, 22}, {-38, 0}),
};

static const Facet pod[] = {
    FACET(BOX, STEEL, -45, {-52, 40}, {52, 66}),
    FACET(OVAL, STEEL, 12, {-56, 0}, {40, 50}),
    FACET(OVAL, STEEL, -22, {56, 0}, {40, 50}),
    FACET(FLAT, OWN, -35, {-54, -50}, {54, -50}, {54, 50}, {-54, 50}),
    FACET(FLAT, OWN, 0, {-54, -50}, {54, -50}, {54, 20}, {-54, 20}),
    FACET(LINES, OWN, 50, {-44, -34}, {44, -34}),
    FACET(BOX, STEEL, -30, {-60, -55}, {-44, 55}),
    FACET(BOX, STEEL, -45, {44, -55}, {60, 55}),
    FACET(BOX, STEEL, -70, {-22, -16}, {22, 12}),
    FACET(BOX, GOLD, 25, {-14, -8}, {14, 4}),
};

static const Facet star[] = {
    FACET(FLAT, OWN, -30, {0, -92}, {25, -28}, {94, -24}, {40, 19}, {58, 86}, {0, 48}, {-58, 86},
          {-40, 19}, {-94, -24}, {-25, -28}),
    FACET(FLAT, OWN, 35, {0, 6}, {0, -92}, {-25, -28}),
    FACET(FLAT, OWN, 15, {0, 6}, {94, -24}, {25, -28}),
    FACET(FLAT, OWN, -5, {0, 6}, {58, 86}, {40, 19}),
    FACET(FLAT, OWN, 5, {0, 6}, {-58, 86}, {-40, 19}),
    FACET(FLAT, OWN, 25, {0, 6}, {-94, -24}, {-25, -28}),
};

static const Facet blade[] = {
    FACET(FLAT, STEEL, 35, {88, -88}, {40, -72}, {-42, 14}, {-28, 28}),
    FACET(FLAT, STEEL, -20, {88, -88}, {72, -40}, {-14, 42}, {-28, 28}),
    FACET(FLAT, OWN, -10, {-44, 26}, {-26, 44}, {-66, 84}, {-84, 66}),
    FACET(FLAT, GOLD, 0, {-56, -6}, {6, 56}, {-6, 68}, {-68, 6}),
    FACET(OVAL, GOLD, -10, {-76, 76}, {15, 15}),
};

static const struct {
    const Facet *facets;
    int count;
} pictures[] = {
    [ICON_ANY] = {crate, COUNT_OF(crate)},
    [ICON_CRATE] = {crate, COUNT_OF(crate)},
    [ICON_BARREL] = {barrel, COUNT_OF(barrel)},
    [ICON_GEM] = {gem, COUNT_OF(gem)},
    [ICON_ROCK] = {rock, COUNT_OF(rock)},
    [ICON_VIAL] = {vial, COUNT_OF(vial)},
    [ICON_LEAF] = {leaf, COUNT_OF(leaf)},
    [ICON_GEAR] = {gear, COUNT_OF(gear)},
    [ICON_CHIP] = {chip, COUNT_OF(chip)},
    [ICON_PAPER] = {paper, COUNT_OF(paper)},
    [ICON_GUN] = {gun, COUNT_OF(gun)},
    [ICON_ENGINE] = {engine, COUNT_OF(engine)},
    [ICON_SHIELD] = {shield, COUNT_OF(shield)},
    [ICON_POD] = {pod, COUNT_OF(pod)},
    [ICON_STAR] = {star, COUNT_OF(star)},
    [ICON_BLADE] = {blade, COUNT_OF(blade)},
    [ICON_BEAM] = {beam, COUNT_OF(beam)},
    [ICON_TURRET] = {turret, COUNT_OF(turret)},
    [ICON_MISSILE] = {missile, COUNT_OF(missile)},
    [ICON_SCATTER] = {scatter, COUNT_OF(scatter)},
    [ICON_PLATE] = {plate, COUNT_OF(plate)},
    [ICON_CELL] = {cell, COUNT_OF(cell)},
};

static const uint32_t usual_colors[] = {0xDC8C44, 0x62D496, 0x94A8C8, 0xF0BE58, 0x58BCE4,
                                        0xE46C64, 0xA888E4, 0x48C4BC, 0xA4CC58, 0xE488B4};

// From the middle of each side to the next, pulled toward the corner between.
static void trace_curve(cairo_t *cr, const Vec2 *points, int count) {
    for (int i = 0; i < count; i++) {
        const Vec2 before = points[(i + count - 1) % count], after = points[(i + 1) % count];
        const Vec2 from = vec_lerp(points[i], before, 0.5), to = vec_lerp(points[i], after, 0.5);
        const Vec2 a = vec_lerp(points[i], from, 1.0 / 3), b = vec_lerp(points[i], to, 1.0 / 3);
        cairo_line_to(cr, from.x, from.y);
        cairo_curve_to(cr, a.x, a.y, b.x, b.y, to.x, to.y);
    }
    cairo_close_path(cr);
}

static void trace_cog(cairo_t *cr, Vec2 center, double root, double tip) {
    enum { TEETH = 8 };
    const Vec2 tooth[] = {{-14, root}, {-9, tip}, {9, tip}, {14, root}}; // degrees, radius
    for (int i = 0; i < TEETH; i++) {
        for (int j = 0; j < COUNT_OF(tooth); j++) {
            const Vec2 way = vec_from_heading(360.0 * i / TEETH + tooth[j].x);
            cairo_line_to(cr, center.x + way.x * tooth[j].y, center.y + way.y * tooth[j].y);
        }
    }
    cairo_close_path(cr);
}

static void trace_facet(cairo_t *cr, const Facet *facet) {
    const Vec2 a = facet->points[0], b = facet->points[1];
    switch (facet->cut) {
    case CUT_FLAT: brush_polygon(cr, facet->points, facet->count); break;
    case CUT_CURVE: trace_curve(cr, facet->points, facet->count); break;
    case CUT_BOX: brush_round_rect(cr, (Rect){a.x, a.y, b.x - a.x, b.y - a.y}, line_width); break;
    case CUT_OVAL: brush_ellipse(cr, a, b.x, b.y); break;
    case CUT_COG: trace_cog(cr, a, b.x, b.y); break;
    case CUT_LINES:
        for (int i = 0; i < facet->count; i++)
            (i % 2 ? cairo_line_to : cairo_move_to)(cr, facet->points[i].x, facet->points[i].y);
        break;
    }
}

static void paint_facet(cairo_t *cr, const Facet *facet, Color own) {
    const Color materials[] = {[MATERIAL_OWN] = own,
                               [MATERIAL_STEEL] = color_hex(0xA4B2C6),
                               [MATERIAL_GOLD] = color_hex(0xF0C068),
                               [MATERIAL_PAPER] = color_hex(0xECE8DC),
                               [MATERIAL_GLASS] = color_fade(color_hex(0xC4E0F4), 0.5)};
    const Color color = color_shade(materials[facet->material], facet->shade / 100.0);
    trace_facet(cr, facet);
    brush_linear(cr, vec(-70, -50), color_shade(color, facet_falloff), vec(70, 50),
                 color_shade(color, -facet_falloff));
    (facet->cut == CUT_LINES ? cairo_stroke : cairo_fill)(cr);
}

Color icon_color(Icon icon, const char *id) {
    return color_or(icon.color, color_hex(usual_colors[hash_text(0, id) % COUNT_OF(usual_colors)]));
}

void paint_icon(cairo_t *cr, Icon icon, const char *id) {
    if (paint_png(cr, icon.sprite, (Rect){-1, -1, 2, 2}, PNG_WHOLE)) return;
    cairo_save(cr);
    cairo_scale(cr, 1 / picture_reach, 1 / picture_reach);
    cairo_set_line_width(cr, line_width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (int i = 0; i < pictures[icon.shape].count; i++)
        paint_facet(cr, &pictures[icon.shape].facets[i], icon_color(icon, id));
    cairo_restore(cr);
}
