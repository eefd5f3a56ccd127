// A ship's numbers and its picture, as the shipyard, the outfitter and the fleet show them.
#pragma once

#include "app/app.h"

enum { SHIP_SHEET_LINE = 20, SHIP_ROW_HEIGHT = 60 };

// Lists `stats`, cut from the top of `area`. Where `before` differs, shows the change. It may be
// NULL.
void ship_sheet(App *app, Rect *area, const ShipStats *before, ShipStats stats);
int ship_sheet_lines(App *app, const ShipStats *before, ShipStats stats);
// Draws it as large as fits, and returns the zoom that it took.
double ship_preview(App *app, Rect box, const ShipType *type, double heading);
// One of the fleet, in a list. `value` may be NULL.
void ship_row(App *app, Rect box, const Ship *ship, const char *value);
void active_system_sheet(App *app, Rect *area, ActiveSystem system);
