// Credits over days, as a line.
#pragma once

#include "ui/widgets.h"
#include "world/state/commerce.h"

// A small one with no scale, for a row.
void line_chart_small(Canvas *canvas, Rect box, Prices values, Color color);

typedef struct {
    Prices values; // evenly spaced, oldest first
    Color color;
    Credits mark; // where a dashed line goes, if it has a label
    const char *mark_label;
} LineChart;

void line_chart(Ui *ui, Rect box, LineChart chart);
