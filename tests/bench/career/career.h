// One whole career in the default story, through the real screens and with no `do`: the campaign,
// every region and station, and a company.
#pragma once

#include <stdbool.h>

// Prints its figures, and returns whether they hold. `plot` is a file to draw its income in, and
// `saves` a folder for a save of each hour. Either may be NULL.
bool live_a_whole_career(const char *plot, const char *saves);
