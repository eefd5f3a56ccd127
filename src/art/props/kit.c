#include "art/props/kit.h"

static Color material_color(const Prop *prop, PieceMaterial material, uint64_t seed) {
    static const uint32_t goods[] = {0xC9944C, 0x4F8FB0, 0xB85550, 0x68A066, 0xCFC8B6, 0x8A6CB4};
    static const uint32_t fixed[] = {
        [MATERIAL_IRON] = 0x3C4250,  [MATERIAL_WOOD] = 0x8A6444,  [MATERIAL_WHITE] = 0xE2E6E8,
        [MATERIAL_BRASS] = 0xD9B060, [MATERIAL_FIRE] = 0xFF8A30,  [MATERIAL_LEAF] = 0x4FA062,
        [MATERIAL_RED] = 0xD8504A,   [MATERIAL_HAZARD] = 0xE8BC3C};
    switch (material) {
    case MATERIAL_OWN: return prop->color;
    case MATERIAL_METAL: return color_shade(prop->metal, -0.15);
    case MATERIAL_GLASS: return prop->glass;
    case MATERIAL_TRIM: return prop->trim;
    case MATERIAL_GOODS: return SEEDED_COLOR(seed, 0, goods);
    case MATERIAL_INK: return shadow_color(0.3);
    case MATERIAL_SHEEN: return highlight_color(0.25);
    default: return color_hex(fixed[material]);
    }
}

static void paint_outline_of(cairo_t *cr, const KitPiece *piece, Color color) {
    const int first = piece->form == PIECE_ROD, count = piece->count / 2;
    Points points = {(Vec2[PIECE_NUMBERS / 2]){{0, 0}}, count, count};
    for (int i = 0; i < count; i++)
        points.items[i] = vec(piece->numbers[first + 2 * i], piece->numbers[first + 2 * i + 1]);
    if (piece->form == PIECE_ROD) {
        EACH (const Vec2, point, points) cairo_line_to(cr, point->x, point->y);
        brush_stroke(cr, color, piece->numbers[0]);
        return;
    }
    const Rect bounds = polygon_bounds(points);
    (piece->form == PIECE_FLAT ? brush_polygon : shape_outline)(cr, points.items, count);
    brush_linear(cr, vec(bounds.x + bounds.w / 3, bounds.y), color_shade(color, 0.1),
                 vec(bounds.x + bounds.w / 2, bounds.y + bounds.h), color_shade(color, -0.18));
    cairo_fill(cr);
}

static void paint_piece(cairo_t *cr, const KitPiece *piece, Color color, uint64_t seed) {
    const double *n = piece->numbers;
    const Vec2 at = {n[0], n[1]};
    const Rect box = rect_around(at, n[2], n[3]), lifted = {box.x, box.y - n[4], box.w, box.h};
    switch (piece->form) {
    case PIECE_BLOCK: paint_block(cr, lifted, n[5], color); break;
    case PIECE_DRUM: paint_drum(cr, lifted, n[5], color); break;
    case PIECE_SHADOW: paint_shadow(cr, rect_inset(box, 1), fmin(box.w, box.h) / 3); break;
    case PIECE_PANEL:
        shape_panel(cr, box, n[4], color_shade(color, 0.08), color_shade(color, -0.14));
        break;
    case PIECE_SCREEN: paint_screen(cr, box, color, seed); break;
    case PIECE_OVAL: shape_oval(cr, at, n[2], n[3], color); break;
    case PIECE_HOOP: shape_ring(cr, at, n[2], n[3], n[4], color); break;
    case PIECE_GLOW: brush_glow(cr, at, n[2], color_fade(color, 0.6)); break;
    case PIECE_ROCK: shape_rock(cr, at, n[2], n[3], color, seed); break;
    default: paint_outline_of(cr, piece, color);
    }
}

void paint_kit(cairo_t *cr, const Prop *prop) {
    for (int i = 0; i < prop->design->count; i++) {
        const KitPiece *piece = &prop->design->pieces[i];
        for (int copy = 0; copy < piece->copies; copy++) {
            const uint64_t seed = hash_number(hash_number(prop->seed, (uint64_t)i), (uint64_t)copy);
            cairo_save(cr);
            cairo_translate(cr, piece->step.x * copy, piece->step.y * copy);
            paint_piece(
                cr, piece,
                color_shade(material_color(prop, piece->material, seed), piece->shade / 100.0),
                seed);
            cairo_restore(cr);
        }
    }
}
