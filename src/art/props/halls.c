// Kits for schools, chapels, courts and terminals.
#include "art/props/kit.h"

// clang-format off
static const KitPiece chalkboard[] = {
    SHADOW(0, 0, 60, 8), ROW(2, 54, 0, BLOCK, WOOD, -10, -27, 0, 3, 8, 0, 14), ONCE(PANEL, WOOD, 10, 0, -28, 64, 34, 1.5), ONCE(PANEL, OWN, 0, 0, -28.5, 59, 29, 0),
    ONCE(HOOP, WHITE, -10, -15, -29, 10, 7, 0.6), ONCE(OVAL, HAZARD, 30, -15, -29, 2.4, 2.4), ONCE(OVAL, WHITE, 0, -7, -33, 1.3, 1.3),
    ROW(3, 0, 6.5, ROD, WHITE, -15, 0.7, 2, -36, 5, -38, 7, -35, 11, -37, 14, -35, 18, -37, 24, -36), ONCE(PANEL, WHITE, 0, 14, -13, 5, 1.4, 0)};
KIT(chalkboard, SCALED, 64, 8, 46, 0x2A4A3E);

static const KitPiece bookcase[] = {
    SHADOW(0, 0, 56, 12), ONCE(BLOCK, OWN, 0, 0, 0, 56, 12, 0, 46), ROW(3, 0, -14, PANEL, OWN, -72, 0, -3, 51, 12, 0),
    ROW(12, 4, 0, PANEL, GOODS, -15, -22, -2, 3.4, 10, 0), ROW(9, 4.4, 0, PANEL, GOODS, -10, -22, -15.5, 3.8, 9, 0), ROW(11, 3.6, 0, PANEL, GOODS, -15, -13, -30, 3, 10, 0),
    ROW(3, 0, -14, PANEL, SHEEN, 0, -3, -4, 36, 0.7, 0), ONCE(OVAL, BRASS, 0, 20, -15, 3.4, 3.8)};
KIT(bookcase, TILED, 56, 12, 46, 0x7A5438);

static const KitPiece lectern[] = {
    SHADOW(0, 0, 18, 13), ONCE(BLOCK, OWN, -10, 0, 0, 18, 13, 0, 3), ONCE(BLOCK, OWN, 0, 0, 0, 11, 8, 3, 17), ONCE(BLOCK, OWN, 10, 0, 0, 21, 12, 19, 3),
    ROW(2, 7.4, 0, PANEL, WHITE, 0, -3.7, -22.6, 7, 8.4, 0.6), ONCE(ROD, RED, 0, 1.2, 0, -26, 0, -13), ONCE(OVAL, BRASS, 0, 0, -6, 2.6, 2.6)};
KIT(lectern, SCALED, 20, 14, 26, 0x8A6040);

// Seen from behind, so that a congregation faces the far wall.
static const KitPiece pew[] = {
    SHADOW(0, 0, 72, 14), ONCE(BLOCK, OWN, 5, 0, -2, 70, 10, 5, 3), ONCE(BLOCK, OWN, 0, 0, 5.5, 70, 3, 1, 15),
    ROW(3, 22, 0, PANEL, INK, 0, -22, -1.5, 19, 9, 1), ROW(2, 69, 0, BLOCK, OWN, -8, -34.5, 0, 3, 14, 0, 17)};
KIT(pew, TILED, 72, 14, 18, 0x86593A, .seats = SEATS_BACK);

static const KitPiece altar[] = {
    SHADOW(0, 0, 60, 24), ONCE(BLOCK, WHITE, -40, 0, 1, 62, 26, 0, 3), ONCE(BLOCK, WHITE, -12, 0, -1, 52, 18, 3, 17), ONCE(PANEL, OWN, 0, 0, -14, 18, 32, 0),
    ROW(2, 15, 0, PANEL, BRASS, 0, -7.5, -14, 1, 32, 0), ONCE(GLOW, FIRE, 55, 0, -43, 28), ONCE(ROD, BRASS, -10, 2, 0, -23, 0, -35), ONCE(HOOP, BRASS, 10, 0, -43, 8, 8, 1.6),
    ONCE(FLAT, WHITE, 40, 0, -55, 1.7, -44.7, 12, -43, 1.7, -41.3, 0, -31, -1.7, -41.3, -12, -43, -1.7, -44.7),
    ROW(2, 38, 0, DRUM, WHITE, 10, -19, -1, 3, 2, 20, 9), ROW(2, 38, 0, OVAL, FIRE, 50, -19, -33, 1.3, 2.4), ROW(2, 38, 0, GLOW, FIRE, 20, -19, -33, 10)};
KIT(altar, SCALED, 56, 22, 50, 0x7A3A78, .light = 0xFFC880);

static const KitPiece candles[] = {
    SHADOW(0, 0, 24, 10), ROW(2, 20, 0, BLOCK, IRON, 0, -10, 0, 2, 10, 0, 12), ONCE(BLOCK, BRASS, -30, 0, 0, 26, 12, 11, 2),
    ROW(4, 6, 0, DRUM, OWN, 0, -9, -3, 2.8, 1.8, 13, 9), ROW(3, 6, 0, DRUM, OWN, 0, -6, 3, 2.8, 1.8, 13, 5),
    ROW(4, 6, 0, OVAL, FIRE, 50, -9, -27.6, 1.1, 2.1), ROW(3, 6, 0, OVAL, FIRE, 50, -6, -17.6, 1.1, 2.1), ONCE(GLOW, FIRE, 15, 0, -22, 28)};
KIT(candles, SCALED, 26, 12, 28, 0xF0E4C8, .light = 0xFFB060);

static const KitPiece statue[] = {
    SHADOW(0, 0, 30, 22), ONCE(BLOCK, WHITE, -40, 0, 0, 30, 22, 0, 4), ONCE(BLOCK, WHITE, -28, 0, 0, 23, 16, 4, 15), ONCE(PANEL, BRASS, -10, 0, -3, 11, 5, 0),
    ONCE(FLAT, OWN, -25, -6, -51, 4, -51, 3, -19, -12, -21), ROW(2, 5.6, 0, ROD, OWN, -8, 4.4, -2.6, -19, -2, -36), ONCE(BLOB, OWN, 0, -8, -54, 8, -54, 6, -31, -6, -31),
    ONCE(ROD, OWN, 8, 3.2, 5, -50, 11, -56, 13, -66), ONCE(ROD, OWN, 0, 3.2, -6, -50, -10, -42, -5, -37), ONCE(OVAL, OWN, 12, 0, -57.5, 4.2, 4.8),
    ONCE(GLOW, FIRE, 60, 13, -70, 11), ONCE(OVAL, BRASS, 35, 13, -70, 2.6, 2.6)};
KIT(statue, SCALED, 30, 22, 68, 0x6FA898);

static const KitPiece banner[] = {
    SHADOW(0, 0, 12, 7), ONCE(DRUM, BRASS, -30, 0, 0, 11, 7, 0, 2), ONCE(ROD, BRASS, -25, 1.6, 0, -2, 0, -64),
    ONCE(FLAT, OWN, 0, -10, -59, 10, -59, 10, -16, 0, -23, -10, -16), ROW(2, 15, 0, PANEL, BRASS, 0, -7.5, -40, 0.9, 38, 0),
    ONCE(FLAT, BRASS, 15, 0, -50, 4.5, -42, 0, -34, -4.5, -42), ONCE(ROD, BRASS, 0, 1.6, -12, -59, 12, -59), ONCE(OVAL, BRASS, 20, 0, -65, 2, 2)};
KIT(banner, SCALED, 22, 8, 66, 0xA83840);

static const KitPiece dais[] = {
    SHADOW(0, 0, 110, 28), ROW(2, 80, 0, BLOCK, OWN, -5, -40, 3, 30, 20, 0, 15), ROW(2, 80, 0, PANEL, INK, 0, -40, 6, 23, 9, 1),
    ONCE(BLOCK, OWN, 0, 0, 5, 52, 18, 0, 20), ONCE(BLOCK, OWN, 18, 0, 5, 56, 19, 20, 2), ROW(2, 36, 0, PANEL, INK, 0, -18, 4, 9, 14, 1),
    ONCE(OVAL, BRASS, -10, 0, 4, 8, 8), ONCE(ROD, OWN, -50, 1, -5, 5, -4, 1, 4, 1, 5, 5), ONCE(ROD, OWN, -50, 1, 0, -1, 0, 9),
    ONCE(ROD, WOOD, -45, 1.2, 12, -15, 20, -18), ONCE(ROD, WOOD, -45, 3, 19, -20, 21, -16), ROW(2, 54, 5, PANEL, WHITE, 0, -14, -17, 8, 7, 0)};
KIT(dais, SCALED, 110, 28, 24, 0x7A4C30);

static const KitPiece railing[] = {
    SHADOW(0, 0, 64, 5), ROW(8, 8, 0, ROD, OWN, -30, 1.3, -28, 0, -28, -15), ONCE(PANEL, OWN, -30, 0, -2, 64, 1.6, 0), ONCE(PANEL, OWN, 10, 0, -16, 64, 2.8, 0),
    ROW(2, 61, 0, BLOCK, OWN, 0, -30.5, 0, 3, 4, 0, 19)};
KIT(railing, TILED, 64, 6, 20, 0xB89860);

static const KitPiece turnstile[] = {
    ROW(3, 20, 0, SHADOW, INK, 0, -20, 0, 8, 16), ROW(2, 20, 0, PANEL, GLASS, -20, -10, -8, 12, 7, 1), ROW(3, 20, 0, BLOCK, OWN, 0, -20, 0, 8, 16, 0, 17),
    ROW(3, 20, 0, PANEL, IRON, -20, -20, -18, 5, 7, 1), ROW(3, 20, 0, FLAT, LEAF, 45, -20, -6, -17.5, -1, -22.5, -1)};
KIT(turnstile, TILED, 48, 16, 20, 0xB8C0CC);

static const KitPiece departures[] = {
    SHADOW(0, 0, 70, 8), ROW(2, 60, 0, BLOCK, METAL, -15, -30, 0, 3.6, 6, 0, 24), ONCE(PANEL, METAL, -20, 0, -41, 76, 40, 2.5), ONCE(PANEL, IRON, -70, 0, -41, 72, 36, 1.5),
    ONCE(PANEL, TRIM, -15, 0, -55.5, 70, 5, 0), ROW(5, 0, 5.4, PANEL, OWN, 0, -28, -48.6, 9, 2.4, 0), ROW(3, 0, 10.8, PANEL, WHITE, -10, -5, -48.6, 30, 2.4, 0),
    ROW(2, 0, 10.8, PANEL, WHITE, -10, -9, -43.2, 22, 2.4, 0), ROW(3, 0, 5.4, PANEL, LEAF, 30, 25, -48.6, 14, 2.4, 0), ROW(2, 0, 5.4, PANEL, RED, 10, 25, -32.4, 14, 2.4, 0)};
KIT(departures, SCALED, 76, 8, 60, 0xF4B860);

static const KitPiece grave[] = {
    ONCE(OVAL, INK, 0, 0, 8, 9, 9), SHADOW(0, 0, 17, 7), ONCE(PANEL, OWN, -30, 0, -12, 16, 24, 7), ONCE(PANEL, OWN, 0, 0, -10, 16, 23, 7), ONCE(BLOCK, OWN, -10, 0, 1, 19, 5, 0, 3),
    ROW(3, 0, 3, PANEL, INK, 0, 0, -14, 8, 1, 0), ROW(3, 2.6, 0.6, OVAL, GOODS, 35, -3, 7, 1.5, 1.3)};
KIT(grave, SCALED, 18, 10, 22, 0x9A9CA4);
// clang-format on
