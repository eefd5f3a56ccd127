#include "base/stopwatch.h"

#include <math.h>

#include "base/machine.h"
#include "base/text.h"

RunningSpan stopwatch_start(Stopwatch *stopwatch, const char *name) {
    return (RunningSpan){stopwatch, name, stopwatch ? machine_seconds() : 0};
}

static Span *span_named(Stopwatch *stopwatch, const char *name) {
    EACH (Span, span, stopwatch->spans)
        if (text_equal(span->name, name)) return span;
    Span *span = LIST_PUSH(&stopwatch->arena, stopwatch->spans);
    span->name = name;
    return span;
}

void stopwatch_stop(RunningSpan lap) {
    if (!lap.stopwatch) return;
    span_named(lap.stopwatch, lap.name)->seconds[lap.stopwatch->frames % STOPWATCH_FRAMES] +=
        machine_seconds() - lap.started;
}

void stopwatch_next_frame(Stopwatch *stopwatch) {
    stopwatch->frames++;
    EACH (Span, span, stopwatch->spans) span->seconds[stopwatch->frames % STOPWATCH_FRAMES] = 0;
}

SpanSummary stopwatch_summary(const Stopwatch *stopwatch, const Span *span) {
    const double frames = fmax(1, fmin(stopwatch->frames, STOPWATCH_FRAMES - 1));
    SpanSummary summary = {0};
    for (int i = 0; i < STOPWATCH_FRAMES; i++) {
        if (i == stopwatch->frames % STOPWATCH_FRAMES) continue; // still being timed
        summary.mean += 1000 * span->seconds[i] / frames;
        summary.peak = fmax(summary.peak, 1000 * span->seconds[i]);
    }
    return summary;
}
