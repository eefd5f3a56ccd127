// Moving saves between machines, and between a browser and a desktop.
#pragma once

#include "app/app.h"

// A browser downloads the file. A desktop has it already, and opens its folder.
void transfer_export(App *app, const char *path, const char *name);
// Of a file that was dropped on the window, or picked.
void transfer_import(App *app, const char *path);
