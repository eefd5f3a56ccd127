// What the program does when the system signals it: it stops in good order when asked to, and
// leaves a report when it crashes.
#pragma once

#include <stdbool.h>

// The crash report must have been prepared.
void signals_catch(void);
void signals_release(void);
// Whether the program has been told to end, as by Ctrl+C, a closing terminal or logging off.
bool signals_ask_to_stop(void);
