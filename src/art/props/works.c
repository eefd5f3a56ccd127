// Kits for foundries, mines, yards and holds.
#include "art/props/kit.h"

// clang-format off
static const KitPiece furnace[] = {
    SHADOW(0, 0, 64, 34), ONCE(BLOCK, OWN, 0, 0, 0, 64, 34, 0, 42),
    ROW(2, 32, 0, DRUM, IRON, 10, -16, -4, 16, 10, 42, 22), ROW(2, 32, 0, OVAL, FIRE, -25, -16, -68, 5.5, 3),
    ROW(2, 54, 0, PANEL, IRON, 0, -27, -4, 5, 42, 0), ROW(6, 8.4, 0, PANEL, HAZARD, -10, -21, -21, 4, 3, 0),
    ONCE(PANEL, IRON, -50, 0, 0, 40, 30, 11), ONCE(PANEL, FIRE, 0, 0, 1, 34, 25, 9),
    ONCE(OVAL, FIRE, 65, 0, 7, 13, 6), ROW(4, 8, 0, ROD, IRON, -40, 1.6, -12, -11, -12, 13),
    ONCE(GLOW, FIRE, 0, 0, 4, 36)};
KIT(furnace, SCALED, 64, 34, 58, 0x6A5650, .light = 0xFF8A30);

static const KitPiece crucible[] = {
    SHADOW(0, 0, 36, 24), ROW(2, 32, 0, BLOCK, IRON, 10, -16, 0, 5, 12, 0, 26),
    ONCE(DRUM, OWN, -10, 0, 0, 22, 16, 3, 6), ONCE(DRUM, OWN, 0, 0, 0, 28, 20, 8, 18),
    ONCE(OVAL, FIRE, 0, 0, -26, 11.5, 7.8), ONCE(OVAL, FIRE, 65, -1, -26, 7, 4.4),
    ONCE(ROD, FIRE, 25, 2, 3, -19, 3, -12), ONCE(GLOW, FIRE, 0, 0, -26, 28)};
KIT(crucible, SCALED, 36, 26, 30, 0x5A5458, .light = 0xFF8A30);

static const KitPiece conveyor[] = {
    SHADOW(0, 0, 96, 20), ROW(4, 28, 0, BLOCK, IRON, 0, -42, 0, 4, 18, 0, 8),
    ONCE(BLOCK, OWN, 0, 0, 0, 96, 20, 7, 6), ONCE(PANEL, IRON, -25, 0, -13, 96, 15, 0),
    ROW(16, 6, 0, PANEL, SHEEN, -50, -45, -13, 1, 15, 0), ROW(8, 12, 0, OVAL, IRON, -30, -42, 0, 1.8, 1.8),
    ROW(3, 31, 0, BLOCK, GOODS, -10, -32, 0, 14, 9, 13, 8)};
KIT(conveyor, TILED, 96, 20, 22, 0xC8A040);

static const KitPiece pipes[] = {
    SHADOW(0, 0, 64, 12), ROW(2, 44, 0, BLOCK, IRON, 0, -22, -3, 4, 5, 0, 38),
    ONCE(PANEL, OWN, -10, 0, -4, 64, 9, 0), ONCE(PANEL, METAL, -15, 0, -17, 64, 7, 0),
    ONCE(PANEL, OWN, 0, 0, -29, 64, 6, 0), ROW(3, 0, -12, PANEL, SHEEN, 0, 0, -6.5, 64, 1.2, 0),
    ROW(2, 44, 0, PANEL, METAL, -30, -22, -4, 4, 12, 1), ROW(2, 44, 0, PANEL, METAL, -30, -22, -23, 4, 22, 1),
    ONCE(HOOP, RED, 0, 6, -17, 5.5, 5.5, 1.6), ONCE(ROD, RED, 0, 1, 1, -17, 11, -17), ONCE(ROD, RED, 0, 1, 6, -22, 6, -12),
    ONCE(OVAL, WHITE, 0, -9, -30, 3.6, 3.6), ONCE(ROD, IRON, 0, 0.8, -9, -30, -7, -32)};
KIT(pipes, TILED, 64, 12, 38, 0xB0784C);

static const KitPiece tank[] = {
    SHADOW(0, 0, 46, 32), ONCE(DRUM, IRON, 0, 0, 0, 48, 34, 0, 5), ONCE(DRUM, OWN, 0, 0, 0, 44, 30, 5, 22),
    ONCE(DRUM, TRIM, -25, 0, 0, 44, 30, 27, 5), ONCE(DRUM, OWN, 0, 0, 0, 44, 30, 32, 18),
    ONCE(OVAL, OWN, 25, -2, -52, 16, 10), ONCE(DRUM, METAL, -10, 0, 0, 12, 8, 53, 4),
    ROW(2, 7, 0, ROD, IRON, 0, 1, 7, 14, 7, -38), ROW(9, 0, -5.5, ROD, IRON, 0, 0.9, 7, 10, 14, 10),
    ONCE(FLAT, HAZARD, 0, -9, -8, -4, 1, -14, 1)};
KIT(tank, SCALED, 48, 34, 56, 0xB8C0C4);

static const KitPiece generator[] = {
    SHADOW(0, 0, 60, 28), ONCE(BLOCK, IRON, 5, 0, 0, 60, 28, 0, 6), ONCE(BLOCK, OWN, 0, -18, 0, 20, 22, 6, 26),
    ONCE(PANEL, METAL, -10, 10, -14, 36, 28, 9), ROW(4, 7.5, 0, PANEL, BRASS, -25, -2, -14, 3.6, 30, 1.5),
    ROW(3, 7.5, 0, PANEL, TRIM, 20, 1.8, -14, 1.6, 20, 1), ONCE(PANEL, SHEEN, 0, 10, -22, 30, 2, 1),
    ONCE(SCREEN, TRIM, 0, -18, -13, 13, 8), ROW(3, 5, 0, OVAL, GOODS, 25, -23, -2, 1.4, 1.4),
    ONCE(DRUM, IRON, 10, -20, -3, 7, 5, 32, 9), ONCE(GLOW, TRIM, 0, 10, -14, 26)};
KIT(generator, SCALED, 60, 28, 36, 0x5F8078, .light = 0x5FD0E8);

static const KitPiece crane[] = {
    SHADOW(0, 0, 30, 22), ONCE(BLOCK, IRON, 5, 0, 0, 30, 22, 0, 8), ROW(4, 7, 0, PANEL, HAZARD, 0, -10.5, 7, 3.5, 5, 0),
    ROW(2, 10, 0, ROD, OWN, -10, 2, -5, -8, -5, -88), ROW(5, 0, -16, ROD, OWN, -30, 1.2, -5, -8, 5, -16, -5, -24),
    ONCE(ROD, IRON, 20, 0.8, -20, -88, 0, -102, 36, -88), ONCE(ROD, OWN, 0, 2, 0, -88, 0, -102),
    ONCE(PANEL, OWN, 0, 8, -86, 60, 6, 1), ONCE(BLOCK, IRON, 0, -17, 0, 11, 5, 74, 11),
    ONCE(BLOCK, OWN, 0, 0, 2, 16, 8, 62, 13), ONCE(PANEL, GLASS, -10, 1, -63, 10, 6, 1),
    ONCE(ROD, IRON, 30, 0.9, 30, -84, 30, -50), ONCE(BLOCK, GOODS, 0, 30, 0, 17, 9, 34, 12)};
KIT(crane, SCALED, 30, 22, 96, 0xE0B038);

static const KitPiece hull[] = {
    SHADOW(0, 0, 168, 52), ROW(3, 54, 0, BLOCK, HAZARD, -25, -54, 0, 9, 54, 0, 12),
    ONCE(ROD, IRON, 10, 4, -10, -22, 80, -24), ONCE(ROD, IRON, 20, 2, -10, -52, 50, -46, 82, -26, 50, -4, -10, 2),
    ROW(4, 14, 0, HOOP, METAL, -10, 8, -25, 5, 24, 2.2), ONCE(HOOP, METAL, -10, 66, -25, 3, 12, 2),
    ROW(2, 0, 24, PANEL, IRON, 0, -80, -37, 16, 17, 3), ONCE(FLAT, METAL, -15, -66, -48, -74, -72, -58, -72, -34, -50),
    ONCE(PANEL, OWN, 0, -38, -25, 78, 54, 10), ONCE(PANEL, INK, 0, -38, -6, 76, 15, 7), ONCE(PANEL, TRIM, -20, -38, -30, 78, 5, 0),
    ONCE(FLAT, OWN, -8, 0, -52, 22, -50, 22, -36, 10, -36, 10, -20, 0, -20), ROW(3, 19, 0, ROD, INK, 0, 0.9, -58, -51, -58, 1),
    ROW(4, 13, 0, PANEL, IRON, -20, -54, -19, 6, 4, 1.5), ONCE(GLOW, WHITE, 0, 22, -36, 14),
    ROW(2, 9, 0, ROD, HAZARD, -10, 1.3, -30, 28, -26, -10), ROW(6, 0.6, -6, ROD, HAZARD, -10, 1, -29.5, 24, -20.5, 24)};
KIT(hull, SCALED, 170, 56, 54, 0xB4BCC8);

static const KitPiece ship[] = {
    SHADOW(0, 2, 128, 44), ROW(2, 74, 0, ROD, IRON, 0, 3, -36, -8, -40, 16), ROW(2, 74, 0, PANEL, IRON, 10, -40, 17, 13, 3, 1),
    ONCE(FLAT, METAL, -20, -38, -36, -54, -58, -36, -58, -4, -36), ONCE(PANEL, IRON, 0, -62, -20, 16, 22, 4),
    ONCE(BLOB, OWN, 0, -60, -44, 14, -48, 54, -34, 76, -14, 46, 2, -60, 4), ONCE(BLOB, INK, 0, -56, -10, 68, -14, 44, 1, -56, 3),
    ONCE(PANEL, TRIM, -15, -8, -21, 96, 4, 1), ONCE(BLOB, GLASS, -25, 18, -42, 44, -36, 58, -24, 20, -26),
    ROW(3, 11, 0, OVAL, GLASS, -20, -24, -31, 3, 3), ONCE(FLAT, METAL, -5, -42, -12, 8, -12, -30, 14, -54, 14),
    ONCE(PANEL, OWN, -10, -42, 13, 34, 8, 4)};
KIT(ship, SCALED, 136, 48, 44, 0xD5DBE4);

static const KitPiece drill[] = {
    SHADOW(0, 0, 44, 30), ONCE(OVAL, IRON, -60, 0, 3, 13, 8), ROW(2, 26, 2, ROCK, WOOD, -25, -13, 11, 5, 5),
    ROW(2, 36, 0, BLOCK, IRON, 10, -18, 0, 8, 28, 0, 6), ONCE(ROD, OWN, -10, 3, -18, -2, -9, -62, 9, -62, 18, -2),
    ROW(2, 0, -16, ROD, OWN, -30, 1.6, -13, -30, 13, -30), ONCE(ROD, METAL, 0, 4, 0, -50, 0, -18),
    ONCE(FLAT, METAL, 15, -8, -22, 8, -22, 0, 6), ROW(3, 0, 6, ROD, INK, 0, 1.4, -4, -17, 4, -20),
    ONCE(BLOCK, OWN, 0, 0, 0, 22, 12, 48, 14), ROW(4, 4, 0, PANEL, INK, 0, -6, -49, 2, 8, 0),
    ONCE(GLOW, FIRE, 10, 0, -70, 12), ONCE(OVAL, FIRE, 40, 0, -70, 2.4, 2.4)};
KIT(drill, SCALED, 44, 30, 66, 0xD89838);

static const KitPiece cart[] = {
    ROW(6, 8, 0, PANEL, WOOD, -35, -20, 2, 3.5, 20, 0), ROW(2, 0, 12, ROD, METAL, -10, 1.3, -24, -4, 24, -4),
    SHADOW(0, 0, 30, 14), ONCE(BLOCK, OWN, 0, 0, 0, 32, 16, 4, 13), ONCE(PANEL, IRON, -40, 0, -17, 28, 12, 1),
    ROW(3, 8, 0, ROCK, WHITE, -45, -8, -16, 6, 10), ROW(2, 10, 0, ROCK, BRASS, -10, -5, -12, 4.5, 7),
    ROW(2, 18, 0, OVAL, IRON, -20, -9, 5, 4, 4), ROW(2, 18, 0, OVAL, METAL, 0, -9, 5, 1.4, 1.4)};
KIT(cart, SCALED, 34, 18, 22, 0xA0603C);

static const KitPiece ice[] = {
    SHADOW(0, 0, 44, 26), ROW(2, 22, 0, BLOCK, OWN, -5, -11, -5, 21, 14, 0, 15), ONCE(BLOCK, OWN, 20, -3, -5, 20, 13, 15, 14),
    ONCE(BLOCK, OWN, 10, 8, 8, 19, 10, 0, 11), ONCE(ROCK, OWN, 15, -13, 12, 6, 8),
    ROW(2, 4, 0, ROD, SHEEN, 0, 1.2, -9, -16, -4, -25), ONCE(ROD, SHEEN, 0, 1.2, 3, 11, 8, 4), ONCE(GLOW, OWN, -40, 0, -10, 32)};
KIT(ice, SCALED, 44, 26, 30, 0xA8DCF4);

static const KitPiece heap[] = {
    SHADOW(0, 2, 46, 24), ONCE(BLOB, OWN, -30, -28, 12, -12, -14, 0, -28, 14, -12, 28, 12), ONCE(ROCK, OWN, 5, 0, -10, 8, 11),
    ROW(2, 13, 1, ROCK, OWN, -5, -7, -3, 8, 11), ROW(3, 13, 0, ROCK, OWN, 0, -13, 6, 8, 11), ROW(5, 9.5, 0, ROCK, OWN, -10, -19, 12, 5, 6),
    ROW(3, 9, -6, ROCK, BRASS, 10, -14, 2, 2, 3)};
KIT(heap, SCALED, 48, 28, 22, 0x86705E);

static const KitPiece workbench[] = {
    SHADOW(0, 0, 64, 20), ONCE(BLOCK, METAL, -25, 0, -9, 62, 2, 0, 36), ROW(6, 9, 0, ROD, WHITE, -25, 1.3, -23, -39, -23, -29),
    ROW(6, 9, 0, PANEL, GOODS, 0, -23, -39, 4.5, 3, 1), ROW(2, 42, 0, BLOCK, OWN, 0, -21, 0, 20, 18, 0, 13),
    ROW(3, 0, 3.8, PANEL, SHEEN, 0, -21, -1, 10, 1, 0), ONCE(BLOCK, WOOD, 10, 0, 0, 64, 20, 13, 3),
    ONCE(BLOCK, IRON, 20, 22, 3, 9, 6, 16, 5), ONCE(HOOP, METAL, 15, -4, -16, 5, 3.4, 2.4), ONCE(BLOCK, RED, 0, -20, 0, 13, 6, 16, 4)};
KIT(workbench, SCALED, 64, 20, 38, 0xB0524C);

static const KitPiece wreckage[] = {
    ONCE(OVAL, INK, 0, 0, 3, 36, 18), ONCE(ROD, IRON, 15, 3, -4, 0, 8, -30, 18, -33),
    ONCE(FLAT, OWN, -10, -26, 6, -22, -20, -12, -14, -6, -26, 2, -8, -2, 8), ONCE(FLAT, HAZARD, -35, -24, -4, -23, -9, 1, -5, 0, 0),
    ONCE(FLAT, OWN, -35, 2, 10, 10, -14, 28, -6, 24, 2, 29, 12), ONCE(ROD, IRON, 0, 2.6, -20, 14, 16, -2),
    ONCE(ROD, RED, -25, 0.9, 18, -33, 21, -24, 18, -18), ROW(4, 14, -1, ROCK, IRON, 12, -24, 16, 4, 5), ONCE(GLOW, TRIM, 30, 18, -18, 8)};
KIT(wreckage, SCALED, 56, 30, 28, 0x7C8490);

static const KitPiece rover[] = {
    SHADOW(0, 0, 70, 32), ONCE(BLOCK, IRON, 10, 0, 0, 66, 26, 6, 7), ONCE(BLOCK, GOODS, -10, -22, 0, 18, 18, 13, 11),
    ONCE(BLOCK, OWN, 0, 10, 0, 42, 24, 13, 19), ROW(3, 12, 0, PANEL, GLASS, -25, -1, -13, 9, 8, 2),
    ONCE(PANEL, FIRE, -10, 10, -5, 42, 2.5, 0), ONCE(ROD, METAL, 0, 1, -4, -36, -4, -50), ONCE(OVAL, WHITE, -15, 16, -35, 7, 4.5),
    ROW(3, 23, 0, OVAL, IRON, -45, -23, 9, 9, 9), ROW(3, 23, 0, OVAL, METAL, -10, -23, 9, 4, 4), ONCE(GLOW, GLASS, 40, 34, 0, 14)};
KIT(rover, SCALED, 70, 32, 34, 0xD8D6CC);

static const KitPiece solar[] = {
    SHADOW(0, 0, 54, 20), ROW(2, 36, 0, ROD, IRON, 10, 2.4, -18, 6, -18, -10), ONCE(PANEL, METAL, 0, 0, -16, 56, 28, 1),
    ROW(5, 10.8, 0, PANEL, OWN, 10, -21.6, -22.4, 9.8, 12, 0), ROW(5, 10.8, 0, PANEL, OWN, -15, -21.6, -9.6, 9.8, 12, 0),
    ONCE(FLAT, SHEEN, -20, -4, -29, 6, -29, -8, -3, -18, -3)};
KIT(solar, TILED, 56, 22, 26, 0x2C4E94);

static const KitPiece tarp[] = {
    SHADOW(0, 0, 52, 28), ONCE(BLOCK, WOOD, 0, 13, 2, 24, 22, 0, 14), ONCE(PANEL, RED, -10, 17, 8, 8, 4, 0),
    ONCE(BLOB, OWN, 0, -30, 18, -26, -16, -20, -36, 6, -36, 10, -22, 28, -22, 27, 2, 6, 0, 2, 18),
    ROW(2, 14, 0, ROD, INK, 0, 1.5, -20, -18, -21, 10), ONCE(ROD, WHITE, -35, 0.9, -12, -35, -13, -14, -12, 16),
    ONCE(ROD, WHITE, -35, 0.9, -27, -6, 0, -8, 27, -10)};
KIT(tarp, SCALED, 52, 28, 26, 0x58644A);

static const KitPiece cage[] = {
    SHADOW(0, 0, 40, 26), ONCE(BLOCK, IRON, 0, 0, 0, 40, 26, 0, 3), ONCE(PANEL, IRON, -55, 0, -8, 38, 34, 0),
    ONCE(BLOB, LEAF, -45, -14, 10, -10, -12, 10, -14, 14, 10), ROW(2, 7, 0, OVAL, HAZARD, 25, -2, -4, 1.6, 1.1),
    ROW(7, 6.2, 0, ROD, OWN, 0, 1.3, -18.6, 10, -18.6, -20), ONCE(BLOCK, OWN, -20, 0, 0, 40, 26, 30, 3), ONCE(PANEL, BRASS, 0, 12, 0, 4, 5, 1)};
KIT(cage, SCALED, 40, 26, 34, 0x8A92A0);

static const KitPiece bars[] = {
    SHADOW(0, 0, 64, 6), ROW(8, 8, 0, ROD, OWN, 0, 1.6, -28, 1, -28, -46), ROW(3, 0, -23, PANEL, OWN, -25, 0, 0, 64, 3, 0),
    ONCE(PANEL, IRON, 10, 16, -23, 7, 9, 1), ONCE(OVAL, RED, 20, 16, -24, 1.2, 1.2)};
KIT(bars, TILED, 64, 6, 48, 0x8A92A0);

static const KitPiece console[] = {
    SHADOW(0, 0, 64, 20), ONCE(BLOCK, OWN, -10, 0, -7, 62, 5, 0, 32), ROW(3, 20, 0, SCREEN, TRIM, 0, -20, -28, 16, 11),
    ONCE(BLOCK, OWN, 0, 0, 3, 64, 14, 0, 14), ROW(9, 6, 0, PANEL, GOODS, 25, -24, -13.5, 3.4, 2.2, 0),
    ROW(3, 20, 0, PANEL, INK, 0, -20, -8, 15, 4, 1), ONCE(PANEL, TRIM, 0, 0, 0, 60, 1, 0), ONCE(GLOW, TRIM, -30, 0, -26, 34)};
KIT(console, TILED, 64, 20, 34, 0x566078, .light = 0x5FD0E8);

static const KitPiece hologram[] = {
    SHADOW(0, 0, 38, 26), ONCE(DRUM, IRON, 12, 0, 0, 40, 28, 0, 11), ONCE(HOOP, OWN, 0, 0, -11, 15, 10, 1.4),
    ONCE(FLAT, SHEEN, -25, -5, -11, 5, -11, 14, -34, -14, -34), ONCE(GLOW, OWN, 0, 0, -37, 30), ONCE(HOOP, OWN, 40, 0, -37, 12, 12, 1),
    ONCE(HOOP, OWN, 20, 0, -37, 5, 12, 0.6), ONCE(HOOP, OWN, 20, 0, -37, 12, 4, 0.6), ONCE(HOOP, OWN, 0, 0, -37, 21, 6.5, 0.6),
    ONCE(OVAL, WHITE, 0, 17, -33, 1.7, 1.7)};
KIT(hologram, SCALED, 40, 28, 46, 0x5FD0E8, .light = 0x5FD0E8);
// clang-format on
