#include "art/ships/fittings.h"

#include "art/icon.h"

#define STEEL color_hex(0x3A4252)

static void paint_barrel(cairo_t *cr, double x, Vec2 size, Color color) {
    brush_round_rect(cr, (Rect){x - size.x / 2, -size.y, size.x, size.y}, 0.1);
    brush_fill(cr, STEEL);
    brush_round_rect(cr, (Rect){x - size.x / 2, -size.y, size.x, 0.5}, 0.1);
    brush_fill(cr, color);
}

static void paint_boss(cairo_t *cr, Vec2 radii, Color color) {
    brush_ellipse(cr, vec(0, 0), radii.x, radii.y);
    brush_fill(cr, STEEL);
    brush_ellipse(cr, vec(0, 0), 0.6 * radii.x, 0.6 * radii.y);
    brush_fill(cr, color);
}

static void paint_weapon(cairo_t *cr, WeaponKind kind, Color color) {
    switch (kind) {
    case WEAPON_CANNON: paint_barrel(cr, 0, vec(0.6, 3.4), color); break;
    case WEAPON_BEAM: paint_barrel(cr, 0, vec(1, 2.2), color); break;
    case WEAPON_SPREAD:
        for (int i = -1; i <= 1; i++) paint_barrel(cr, 0.55 * i, vec(0.42, 2), color);
        break;
    case WEAPON_TURRET:
    case WEAPON_MISSILE:
        for (int side = -1; side <= 1; side += 2)
            paint_barrel(cr, 0.45 * side, kind == WEAPON_TURRET ? vec(0.35, 2.2) : vec(0.75, 1.8),
                         color);
        break;
    }
    paint_boss(cr, kind == WEAPON_TURRET ? vec(1.1, 1.1) : vec(0.75, 0.75), color);
}

void paint_fitting(cairo_t *cr, const Outfit *outfit, double hull_size) {
    const Color color = icon_color(outfit->ware.icon, outfit->ware.name);
    const double unit = 0.62 * sqrt(hull_size);
    cairo_save(cr);
    cairo_scale(cr, unit, unit);
    if (outfit->slot_type == SLOT_WEAPON) {
        paint_weapon(cr, outfit->weapon.kind, color);
    } else if (outfit->slot_type == SLOT_UTILITY) {
        brush_round_rect(cr, (Rect){-1, -0.8, 2, 1.6}, 0.3);
        brush_fill(cr, STEEL);
        brush_round_rect(cr, (Rect){-0.7, -0.5, 1.4, 1}, 0.2);
        brush_fill(cr, color);
    } else {
        paint_boss(cr, outfit->slot_type == SLOT_ENGINE ? vec(0.8, 1.3) : vec(1.3, 0.8), color);
    }
    cairo_restore(cr);
}
