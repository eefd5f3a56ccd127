// What trade adds to the HUD: the job in hand, and patrols' scans.
#pragma once

#include "screens/hud/hud.h"

// The job that is due first, cut from the top of the HUD's column.
void job_panel(App *app, Rect *column);
// The reach of each patrol that would find something, and a scan or survey that is under way.
void scan_widgets(App *app);
