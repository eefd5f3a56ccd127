// The last few things that happened, each stamped with its frame, for a crash report.
// Zero it to start.
#pragma once

#include "base/text.h"

enum { LOG_LINES = 60, LOG_LINE_SIZE = 160 };

typedef struct {
    char lines[LOG_LINES][LOG_LINE_SIZE]; // the nth is at n % LOG_LINES
    int64_t count;
} Log;

// A long line is cut short.
void log_add(Log *log, int64_t frame, const char *what, const char *detail);
