// How the trading screens put distances, ages and changes.
#pragma once

#include "ui/widgets.h"

// "1 jump", "3 days".
const char *counted(Ui *ui, int64_t count, const char *noun);
// "this system", or the jumps.
const char *distance_text(Ui *ui, int jumps);
// "today", or how long ago.
const char *age_text(Ui *ui, int days);
// With an arrow, so that its colour is not all that tells.
const char *change_text(Ui *ui, int64_t change);
Color change_color(int64_t change);
