// The frame-time overlay: each span's mean and peak over the last two seconds.
#include "base/language.h"
#include "screens/screens.h"

static void draw_line(Canvas *canvas, Rect *area, Color color, const char *name, const char *mean,
                      const char *peak) {
    Rect line = rect_cut_top(area, 17);
    draw_text(canvas, rect_cut_right(&line, 52), PEN_RIGHT(SMALL, color), peak);
    draw_text(canvas, rect_cut_right(&line, 52), PEN_RIGHT(SMALL, color), mean);
    draw_text(canvas, line, PEN(SMALL, color), name);
}

void frame_times_draw(App *app) {
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    const Stopwatch *stopwatch = &app->stopwatch;
    const World *world = app->session.world;
    const double height = 17.0 * (stopwatch->spans.count + 3) + 20;
    const Rect box = {16, canvas->size.y - 16 - height, 300, height};
    draw_box(canvas, box, (BoxStyle){COLOR_NIGHT, COLOR_LINE, 8});

    Rect area = rect_inset(box, 10);
    Texts names = {0};
    EACH (const Span, span, stopwatch->spans) texts_add(ui_arena(ui), &names, span->name);
    draw_line(canvas, &area, COLOR_GOLD, TR("ms a frame"), TR("mean"), TR("peak"));
    EACH (const Text, name, names) {
        EACH (const Span, span, stopwatch->spans) {
            if (span->name != *name) continue;
            const SpanSummary summary = stopwatch_summary(stopwatch, span);
            draw_line(canvas, &area, SDL_strchr(*name, '.') ? COLOR_QUIET : COLOR_TEXT, *name,
                      ui_decimal(ui, summary.mean, 2), ui_decimal(ui, summary.peak, 1));
        }
    }
    draw_line(canvas, &area, COLOR_TEXT, TR("frames a second"), NULL,
              ui_format(ui, "%.0f", app->clock.rate));
    if (world)
        draw_line(canvas, &area, COLOR_TEXT,
                  world->interior ? TR("interior zoom") : TR("space zoom"), NULL,
                  ui_decimal(ui, view_zoom(&app->session.view, world), 2));
}
