// Times named spans of each frame, and keeps the last two seconds or so. Zero it to start.
#pragma once

#include "base/list.h"

enum { STOPWATCH_FRAMES = 120 };

typedef struct {
    const char *name; // a literal
    double seconds[STOPWATCH_FRAMES];
} Span;

typedef struct {
    Arena arena;
    LIST(Span) spans;
    int frames; // finished so far
} Stopwatch;

typedef struct {
    Stopwatch *stopwatch;
    const char *name;
    double started;
} RunningSpan;

typedef struct {
    double mean, peak; // milliseconds a frame
} SpanSummary;

// With no stopwatch, neither reads the clock.
RunningSpan stopwatch_start(Stopwatch *stopwatch, const char *name);
void stopwatch_stop(RunningSpan lap);
void stopwatch_next_frame(Stopwatch *stopwatch);
SpanSummary stopwatch_summary(const Stopwatch *stopwatch, const Span *span);
