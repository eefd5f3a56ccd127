// Which of one playthrough's autosaves and quick saves are kept. Their number is bounded, and these
// are never among those that go:
//
// - the tip of the current line of play, and of the last ten that were left;
// - the furthest by stages passed, by day and by time played;
// - the last in a port, and the last that was safe;
// - the newest quick save, and the newest for each checkpoint;
// - any whose file the game did not name, as with those of format 1.
//
// Of the rest, a few autosaves stay as a history that thins with age.
#pragma once

#include "save/slots.h"

enum { LINES_KEPT = 11, HISTORY_KEPT = 10 };

// The paths of those that are no longer wanted. `slots` are newest first. A glance, which the
// newest may be, pushes out nothing but the glance that it went on from.
Texts history_surplus(Arena *arena, SaveSlots slots);
