// Kits for gardens, wards, quarters and camps.
#include "art/props/kit.h"

// clang-format off
static const KitPiece planter[] = {
    SHADOW(0, 0, 72, 22), ONCE(BLOCK, METAL, 0, 0, 0, 72, 22, 0, 10), ONCE(PANEL, WOOD, -60, 0, -10, 68, 18, 1),
    ROW(6, 11, 0, BLOB, OWN, -25, -34, -13, -32, -27, -23, -27, -21, -13), ROW(6, 11, 0, OVAL, OWN, 0, -28.5, -22, 3, 3),
    ROW(5, 12, 0, OVAL, OWN, -12, -24, -9, 6, 5), ROW(5, 12, 0, OVAL, OWN, 25, -25, -10.5, 3.4, 2.8), ROW(4, 16, 0, OVAL, RED, 10, -25, -18, 1.5, 1.5),
    ROW(2, 68, 0, ROD, METAL, -20, 1.4, -34, -10, -34, -38), ONCE(PANEL, METAL, 0, 0, -39, 72, 3, 1), ONCE(PANEL, GLASS, 50, 0, -37, 64, 1.4, 0)};
KIT(planter, TILED, 72, 22, 34, 0x62B458, .light = 0xC9F0A0);

static const KitPiece fruit_tree[] = {
    SHADOW(2, 0, 36, 14), ONCE(OVAL, WOOD, -55, 0, 0, 12, 7), ONCE(ROD, WOOD, -25, 4.5, 0, 0, -1, -16, 0, -30), ONCE(ROD, WOOD, -25, 2.4, -11, -32, -1, -18, 11, -32),
    ROW(3, 14, 0, OVAL, LEAF, -40, -14, -37, 12, 10), ROW(2, 24, 1, OVAL, LEAF, -25, -12, -46, 13, 11), ONCE(OVAL, LEAF, -12, 0, -53, 15, 12),
    ROW(3, 8, -5, OVAL, LEAF, 8, -16, -49, 6, 4.5), ROW(4, 12, 1, OVAL, OWN, 0, -19, -37, 2.3, 2.3), ROW(3, 12, -1, OVAL, OWN, 12, -11, -45, 2.3, 2.3),
    ROW(2, 12, 3, OVAL, OWN, 20, -5, -58, 2.2, 2.2), ONCE(OVAL, OWN, -10, 12, 5, 2.2, 2)};
KIT(fruit_tree, SCALED, 18, 12, 62, 0xF0703C);

static const KitPiece hive[] = {
    SHADOW(0, 0, 18, 14), ROW(2, 12, 0, BLOCK, WOOD, -20, -6, 0, 3, 12, 0, 4), ROW(3, 0, -6, BLOCK, OWN, 0, 0, 0, 17, 12, 4, 6),
    ONCE(BLOCK, WHITE, -10, 0, 0, 20, 14, 22, 2), ONCE(PANEL, IRON, -40, 0, 0, 8, 1.6, 1), ROW(3, 5, -9, OVAL, HAZARD, 20, 5, -4, 0.9, 0.7)};
KIT(hive, SCALED, 18, 14, 26, 0xE0C070);

static const KitPiece shrub[] = {
    SHADOW(0, 0, 26, 12), ROW(3, 8, 0, OVAL, OWN, -35, -8, -3, 7, 7), ROW(2, 10, 0, OVAL, OWN, -15, -5, -10, 7.5, 7),
    ROW(2, 8, -3, OVAL, OWN, 10, -7, -11, 4, 3), ROW(3, 7, 2, OVAL, GOODS, 35, -7, -9, 1.3, 1.3)};
KIT(shrub, SCALED, 26, 14, 18, 0x4C9A68);

static const KitPiece fungus[] = {
    SHADOW(0, 0, 22, 12), ONCE(ROD, WHITE, -25, 3.6, -2, 0, -1, -12, -3, -22), ONCE(BLOB, OWN, 0, -19, -18, -12, -33, 6, -33, 13, -18),
    ROW(3, 6, -1, OVAL, OWN, 60, -9, -24, 1.6, 1.2), ROW(2, 17, 1, ROD, WHITE, -25, 2.2, -9, 4, -9, -4),
    ROW(2, 17, 1, BLOB, OWN, 15, -16, -2, -13, -10, -5, -10, -2, -2), ONCE(GLOW, OWN, 0, -2, -18, 28)};
KIT(fungus, SCALED, 24, 14, 30, 0x58D8C0, .light = 0x58D8C0);

static const KitPiece bed[] = {
    SHADOW(0, 0, 52, 24), ONCE(ROD, METAL, 10, 1, -21, -12, -21, -44, -15, -44), ONCE(PANEL, GLASS, 20, -15, -39, 4.5, 8, 2),
    ONCE(BLOCK, METAL, 0, -24.5, 0, 3, 24, 0, 18), ONCE(BLOCK, WHITE, 0, 0, 0, 47, 22, 5, 6), ONCE(PANEL, WHITE, 60, -16, -12.5, 10, 15, 3),
    ONCE(BLOCK, OWN, 0, 7, 0, 32, 23, 5, 7), ONCE(BLOCK, OWN, 50, -7, 0, 5, 23, 5, 7.4), ONCE(BLOCK, METAL, 0, 24.5, 0, 3, 24, 0, 14)};
KIT(bed, SCALED, 52, 24, 34, 0x62B8B0);

static const KitPiece bunk[] = {
    SHADOW(0, 0, 52, 22), ROW(2, 0, -26, BLOCK, WHITE, -15, 0, 0, 48, 20, 4, 5), ROW(2, 0, -26, PANEL, WHITE, 30, -17, -10, 9, 13, 3),
    ROW(2, 0, -26, BLOCK, OWN, 0, 7, 0, 34, 21, 4, 6), ROW(2, 49, 0, BLOCK, METAL, -15, -24.5, 9.5, 3, 3, 0, 40),
    ONCE(ROD, METAL, -10, 1.2, 14, 11, 14, -25), ROW(5, 0, -7, ROD, METAL, -10, 1.1, 14, 7, 24, 7)};
KIT(bunk, SCALED, 52, 22, 40, 0x5A70A0);

static const KitPiece scanner[] = {
    SHADOW(0, 0, 36, 24), ONCE(BLOCK, OWN, 0, 0, -5, 36, 14, 0, 38), ONCE(OVAL, IRON, -30, 0, -15, 12, 12), ONCE(HOOP, TRIM, 10, 0, -15, 12.5, 12.5, 1.8),
    ONCE(BLOCK, OWN, 10, 0, 6, 15, 16, 0, 9), ONCE(PANEL, TRIM, -30, 0, -3, 11, 13, 2), ONCE(PANEL, RED, 0, 0, -43, 9, 3, 0), ONCE(PANEL, RED, 0, 0, -43, 3, 9, 0),
    ONCE(GLOW, TRIM, -20, 0, -15, 24)};
KIT(scanner, SCALED, 36, 24, 40, 0xE0E8EA, .light = 0x7FF0D0);

static const KitPiece cryopod[] = {
    SHADOW(0, 0, 26, 20), ONCE(BLOCK, IRON, 10, 0, 0, 26, 20, 0, 6), ONCE(PANEL, METAL, 15, 0, -24, 24, 54, 11), ONCE(PANEL, OWN, -15, 0, -27, 16, 38, 8),
    ONCE(OVAL, INK, 0, 0, -37, 3.4, 4), ONCE(PANEL, INK, 0, 0, -21, 10, 23, 4), ONCE(ROD, SHEEN, 0, 1.6, -5, -39, -5, -18),
    ROW(3, 4, 0, OVAL, TRIM, 20, -4, -3, 1, 1), ONCE(GLOW, OWN, -20, 0, -27, 26)};
KIT(cryopod, SCALED, 26, 20, 48, 0x8FDCF4, .light = 0x8FDCF4);

static const KitPiece lockers[] = {
    SHADOW(0, 0, 48, 14), ONCE(BLOCK, OWN, 0, 0, 0, 48, 14, 0, 42), ROW(4, 11.6, 0, PANEL, OWN, -12, -17.4, -14, 10.2, 38, 1),
    ROW(4, 11.6, 0, PANEL, INK, 0, -17.4, -28, 6, 4, 0), ROW(4, 11.6, 0, PANEL, WHITE, -10, -14.4, -13, 1.2, 5, 0), ROW(2, 23, 3, PANEL, GOODS, 20, -19, -21, 3.4, 4, 0)};
KIT(lockers, TILED, 48, 14, 42, 0x5C8098);

static const KitPiece desk[] = {
    SHADOW(0, 0, 38, 18), ONCE(BLOCK, METAL, -20, -17, 0, 3, 17, 0, 13), ONCE(BLOCK, OWN, -15, 11, 0, 15, 17, 0, 13), ROW(2, 0, 5, PANEL, SHEEN, 0, 11, 0, 6, 1, 0),
    ONCE(BLOCK, OWN, 10, 0, 0, 40, 20, 13, 2.4), ONCE(FLAT, WHITE, 0, -8, -19, 1, -20, 2, -11, -7, -10), ONCE(BLOCK, GOODS, 0, 12, 0, 8, 9, 15, 3),
    ONCE(ROD, BRASS, -20, 1, -15, -18, -16, -28, -12, -30), ONCE(OVAL, LEAF, -10, -10, -29, 4.5, 2.2), ONCE(GLOW, FIRE, 60, -9, -22, 14)};
KIT(desk, SCALED, 40, 20, 24, 0x94704C);

static const KitPiece chair[] = {
    SHADOW(0, 0, 13, 10), ROW(2, 10, 0, BLOCK, METAL, -25, -5, 0, 1.8, 11, 0, 7), ONCE(BLOCK, OWN, 0, 0, -5, 13, 2.4, 7, 14), ONCE(BLOCK, OWN, 10, 0, 1, 14, 10, 6, 2.4)};
KIT(chair, SCALED, 14, 12, 22, 0x4F7FA0, .seats = SEATS_FRONT);

static const KitPiece sofa[] = {
    SHADOW(0, 0, 54, 20), ONCE(BLOCK, OWN, -10, 0, -7, 52, 6, 0, 20), ROW(2, 21, 0, BLOCK, OWN, 8, -10.5, 3, 20.6, 14, 1, 7),
    ROW(2, 48, 0, BLOCK, OWN, 0, -24, 1, 6, 18, 0, 13), ONCE(PANEL, BRASS, 0, -15, -13, 9, 8, 2.5)};
KIT(sofa, SCALED, 54, 20, 22, 0x9A4850, .seats = SEATS_FRONT);

static const KitPiece stove[] = {
    SHADOW(0, 0, 48, 20), ONCE(BLOCK, OWN, 0, 0, 0, 48, 20, 0, 17), ONCE(PANEL, IRON, -30, -10, 3, 20, 9, 1.5), ONCE(PANEL, FIRE, -10, -10, 3.5, 16, 5, 1),
    ROW(3, 6, 0, OVAL, IRON, 0, 7, -3, 1.5, 1.5), ROW(2, 22, 0, HOOP, FIRE, 0, -11, -16, 7, 4.6, 1.2), ONCE(DRUM, BRASS, -20, -11, 0, 14, 9, 17, 8),
    ONCE(OVAL, IRON, -20, 11, -17.5, 7, 4.6), ONCE(OVAL, HAZARD, 30, 11, -17.5, 3, 2), ONCE(ROD, SHEEN, 0, 2.2, -11, -29, -13, -34, -10, -39)};
KIT(stove, SCALED, 48, 20, 28, 0xB4BAC2);

static const KitPiece arcade[] = {
    SHADOW(0, 0, 22, 16), ONCE(BLOCK, OWN, 0, 0, -2, 22, 12, 0, 42), ONCE(PANEL, TRIM, 25, 0, -34, 18, 5, 1), ONCE(PANEL, IRON, -60, 0, -22, 17, 15, 2),
    ROW(4, 3.6, 0, PANEL, GOODS, 35, -5.4, -26, 2.2, 2, 0), ONCE(FLAT, WHITE, 0, 1, -20, 3, -16, -1, -16), ONCE(BLOCK, OWN, 10, 0, 5, 22, 6, 13, 3),
    ROW(3, 5, 0, OVAL, GOODS, 30, -5, -11, 1.4, 1.1), ONCE(GLOW, TRIM, -20, 0, -26, 22)};
KIT(arcade, SCALED, 22, 16, 42, 0x7048A0, .light = 0xE070D0);

static const KitPiece piano[] = {
    SHADOW(0, 0, 48, 20), ONCE(BLOCK, OWN, 0, 0, -4, 48, 12, 0, 32), ROW(2, 42, 0, BLOCK, OWN, -10, -21, 7, 3, 5, 0, 12), ONCE(BLOCK, OWN, 5, 0, 6, 48, 8, 12, 3),
    ONCE(PANEL, WHITE, 20, 0, -8.6, 43, 5.4, 0), ROW(12, 3.5, 0, PANEL, IRON, -60, -19.2, -9.7, 1.5, 3.2, 0), ROW(2, 6.6, 0, PANEL, WHITE, -5, -3.3, -20, 6, 8, 0)};
KIT(piano, SCALED, 48, 20, 34, 0x5A3A2C);

static const KitPiece telescope[] = {
    SHADOW(0, 0, 20, 12), ONCE(ROD, WOOD, -10, 1.8, -10, 4, 0, -24, 10, 4), ONCE(ROD, WOOD, -35, 1.8, 0, -24, 1, -4), ONCE(ROD, IRON, 10, 2.6, -14, -20, -8, -24),
    ONCE(ROD, OWN, -15, 5.5, -8, -24, 6, -33), ONCE(ROD, OWN, 10, 7.5, 6, -33, 14, -38), ONCE(OVAL, GLASS, 20, 15.5, -39, 2.2, 3), ONCE(OVAL, IRON, 0, 0, -25, 2.4, 2.4)};
KIT(telescope, SCALED, 22, 14, 42, 0xD9B060);

static const KitPiece urn[] = {
    SHADOW(0, 0, 28, 16), ONCE(BLOCK, WOOD, 0, 0, 0, 28, 16, 0, 14), ONCE(DRUM, OWN, 0, -5, -1, 13, 8, 14, 15), ONCE(DRUM, OWN, -10, -5, -1, 4, 3, 29, 2.5),
    ONCE(ROD, IRON, 0, 1.3, -5, -15, -5, -12), ROW(2, 5, -3, DRUM, WHITE, 0, 6, 4, 4, 2.6, 14, 3), ONCE(ROD, SHEEN, 0, 1.8, -5, -35, -7, -39, -4, -43)};
KIT(urn, SCALED, 28, 16, 36, 0xD09858);

static const KitPiece tent[] = {
    SHADOW(0, 0, 64, 38), ONCE(FLAT, OWN, 10, -32, 20, -28, -18, 0, -52, 0, -20), ONCE(FLAT, OWN, -30, 32, 20, 28, -18, 0, -52, 0, -20),
    ONCE(FLAT, OWN, -12, -32, 20, 0, -20, 32, 20), ONCE(FLAT, IRON, -50, -11, 20, 0, -12, 11, 20), ONCE(GLOW, FIRE, 40, 0, 10, 15),
    ONCE(ROD, WHITE, -30, 0.7, -40, 22, 0, -21, 40, 22), ONCE(ROD, OWN, 30, 1.2, 0, -20, 0, -52)};
KIT(tent, SCALED, 64, 40, 38, 0xC88848);

static const KitPiece campfire[] = {
    ONCE(OVAL, IRON, -50, 0, 0, 11, 7), ROW(4, 6, 0, ROCK, WHITE, -55, -9, -4, 3, 4), ONCE(ROD, WOOD, -30, 2.6, -7, 3, 6, -3), ONCE(ROD, WOOD, -15, 2.6, 7, 3, -6, -3),
    ONCE(BLOB, FIRE, 0, -8, 3, -5, -10, 1, -22, 1, -22, 4, -10, 8, 3), ONCE(BLOB, FIRE, 65, -4, 2, 0, -12, 0, -12, 4, 2),
    ROW(4, 6.4, 0, ROCK, WHITE, -45, -9.6, 8, 3.2, 4), ONCE(GLOW, FIRE, 0, 0, -6, 32)};
KIT(campfire, SCALED, 24, 16, 20, 0xFF8A30, .light = 0xFF8A30);

static const KitPiece luggage[] = {
    SHADOW(0, 0, 30, 16), ONCE(ROD, METAL, 0, 1, -11, -18, -11, -29, -5, -29, -5, -18), ONCE(BLOCK, GOODS, 0, -8, -3, 13, 7, 0, 17),
    ONCE(BLOCK, OWN, 0, 5, 3, 20, 10, 0, 8), ROW(2, 10, 0, PANEL, INK, 0, 0, -1, 1.8, 18, 0), ONCE(BLOCK, GOODS, 0, 6, 2, 13, 7, 8, 5), ONCE(PANEL, WHITE, 0, -9, -9, 4, 3, 0)};
KIT(luggage, SCALED, 30, 16, 24, 0x94603C);
// clang-format on
