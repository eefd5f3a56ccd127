#include "screens/shop/line_chart.h"

#include "art/brush.h"
#include "draw/picture.h"

// A quiet price should look quiet, so a chart always spans at least this share of its top.
static const double LEAST_SPAN = 0.3, SCALE_WIDTH = 6;

typedef struct {
    Rect box;
    Range range;
    Prices values;
} Plotting;

static Plotting plotting_of(Rect box, Prices values, const Credits *mark) {
    Range range = {INFINITY, -INFINITY};
    EACH (const Credits, value, values)
        range = (Range){fmin(range.low, (double)*value), fmax(range.high, (double)*value)};
    if (mark) range = (Range){fmin(range.low, (double)*mark), fmax(range.high, (double)*mark)};
    const double short_by =
        fmax(0, fmax(2, LEAST_SPAN * fabs(range.high)) - (range.high - range.low));
    return (Plotting){
        box, {floor(range.low - short_by / 2), ceil(range.high + short_by / 2)}, values};
}

static double height_of(const Plotting *plot, double value) {
    return plot->box.h * (plot->range.high - value) / (plot->range.high - plot->range.low);
}

static Vec2 point_of(const Plotting *plot, int nth) {
    return vec(plot->box.w * nth / fmax(1, plot->values.count - 1),
               height_of(plot, (double)plot->values.items[nth]));
}

static void trace(cairo_t *cr, const Plotting *plot) {
    for (int i = 0; i < plot->values.count; i++)
        cairo_line_to(cr, point_of(plot, i).x, point_of(plot, i).y);
}

static cairo_t *begin(Canvas *canvas, const Plotting *plot, Color color) {
    uint64_t key = hash_bytes(picture_key("plot", NULL), plot->values.items,
                              sizeof(Credits) * (size_t)plot->values.count);
    key = hash_bytes(hash_bytes(key, &plot->range, sizeof plot->range), &color, sizeof color);
    return picture_begin(canvas, (Picture){.key = key,
                                           .bounds = {-5, -5, plot->box.w + 10, plot->box.h + 10},
                                           .at = {plot->box.x, plot->box.y},
                                           .fleeting = true});
}

void line_chart_small(Canvas *canvas, Rect box, Prices values, Color color) {
    if (values.count < 2) return;
    const Plotting plot = plotting_of(box, values, NULL);
    cairo_t *cr = begin(canvas, &plot, color);
    if (cr) {
        trace(cr, &plot);
        brush_stroke(cr, color, 1.3);
    }
    picture_end(canvas);
}

static void paint_area(cairo_t *cr, const Plotting *plot, Color color) {
    const Vec2 last = point_of(plot, plot->values.count - 1);
    trace(cr, plot);
    cairo_line_to(cr, last.x, plot->box.h);
    cairo_line_to(cr, 0, plot->box.h);
    brush_linear(cr, vec(0, 0), color_fade(color, 0.3), vec(0, plot->box.h),
                 color_fade(color, 0.04));
    cairo_fill(cr);
    trace(cr, plot);
    brush_stroke(cr, color, 2);
    brush_ellipse(cr, last, 3.5, 3.5);
    brush_fill(cr, color);
}

static void dashes(Canvas *canvas, Rect line) {
    for (int x = 0; x + 4 < line.w; x += 8)
        canvas_fill(canvas, (Rect){line.x + x, line.y, 4, line.h}, COLOR_QUIET);
}

void line_chart(Ui *ui, Rect box, LineChart chart) {
    Canvas *canvas = ui->canvas;
    if (!chart.values.count) return;
    const Rect legend = rect_cut_bottom(&box, chart.mark_label ? 18 : 0);
    Plotting plot = plotting_of(box, chart.values, chart.mark_label ? &chart.mark : NULL);
    const char *top = ui_number(ui, (int64_t)plot.range.high),
               *bottom = ui_number(ui, (int64_t)plot.range.low);
    Rect scale =
        rect_cut_left(&plot.box, SCALE_WIDTH + fmax(measure_width(canvas, FONT_SMALL, top),
                                                    measure_width(canvas, FONT_SMALL, bottom)));
    rect_cut_right(&scale, SCALE_WIDTH);
    draw_text(canvas, rect_cut_top(&scale, 16), PEN_RIGHT(SMALL, COLOR_QUIET), top);
    draw_text(canvas, rect_cut_bottom(&scale, 16), PEN_RIGHT(SMALL, COLOR_QUIET), bottom);
    plot.box = rect_inset(plot.box, 4);
    cairo_t *cr = begin(canvas, &plot, chart.color);
    if (cr) paint_area(cr, &plot, chart.color);
    picture_end(canvas);
    if (!chart.mark_label) return;
    const double y = plot.box.y + height_of(&plot, (double)chart.mark);
    dashes(canvas, (Rect){plot.box.x, y, plot.box.w, 1});
    const double width = draw_text(canvas, legend, PEN_RIGHT(SMALL, COLOR_QUIET), chart.mark_label);
    dashes(canvas, (Rect){legend.x + legend.w - width - 26, rect_center(legend).y, 21, 1});
}
