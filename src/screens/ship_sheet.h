// A ship's numbers and its picture, as the shipyard, the outfitter and the possessions show them.
#pragma once

#include "screens/app.h"

enum { SHIP_SHEET_HEIGHT = 5 * 24 };

// Lists `stats`, cut from the top of `area`. Where `before` differs, shows the change. It may be
// NULL.
void ship_sheet(Ui *ui, Rect *area, const ShipStats *before, ShipStats stats);
// Draws it as large as fits, and returns the zoom that it took.
double ship_preview(App *app, Rect box, const ShipType *type, double heading);
