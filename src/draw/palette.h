// The interface's colours. None ever carries a meaning alone.
#pragma once

#include "base/color.h"

#define COLOR_NIGHT color_hex(0x05070E)
#define COLOR_PANEL color_hex(0x0E1522)
#define COLOR_INSET color_hex(0x141D2E)
#define COLOR_RAISED color_hex(0x1C2840)
#define COLOR_LINE color_hex(0x2A3A52)
#define COLOR_TEXT color_hex(0xE6EDF7)
#define COLOR_QUIET color_hex(0x8C9BB3)
#define COLOR_FOCUS color_hex(0x5FD0E8)
#define COLOR_GOLD color_hex(0xF4B860) // credits and objectives
#define COLOR_GAIN color_hex(0x6FD99A)
#define COLOR_LOSS color_hex(0xF0655F)
