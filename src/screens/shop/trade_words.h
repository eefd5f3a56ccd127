// How the trading screens put distances, ages and changes.
#pragma once

#include "story/system.h"
#include "story/wares.h"
#include "ui/widgets.h"

// "1 day", "3 days".
const char *days_text(Ui *ui, int days);
// "12 Ore".
const char *lot_text(Ui *ui, int64_t count, const char *ware);
// "this system", or the jumps.
const char *distance_text(Ui *ui, int jumps);
// "today", or how long ago.
const char *age_text(Ui *ui, int days);
// In lower case, as "weapon".
const char *slot_type_text(SlotType type);
// With an arrow, so that its colour is not all that tells.
const char *change_text(Ui *ui, int64_t change);
Color change_color(int64_t change);
const char *active_system_text(ActiveSystem system);
// What it does, in a sentence.
const char *active_system_help(ActiveSystem system);
// NULL for SIZE_ANY.
const char *slot_size_text(SlotSize size);
// With a capital. The system must have one.
const char *hazard_text(Ui *ui, const System *system);
const char *slot_name(Ui *ui, const Slot *slot);
