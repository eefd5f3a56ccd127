// The game's face: its logo, its icon, and the scenes behind its menus.
#pragma once

#include "draw/canvas.h"
#include "story/system.h"

// As large as fits in `box`, at its left.
void draw_logo(Canvas *canvas, Rect box);
void emblem_set_window_icon(const Window *window);

// When `calm`, nothing in it moves.
void draw_title_scene(Canvas *canvas, bool calm);
// A system's own sky and its largest planet, for a story's first and last pages.
void draw_vista(Canvas *canvas, const System *system, bool calm);
