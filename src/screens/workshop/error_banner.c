// The errors of an edit that would not load, over any screen.
#include "screens/workshop/workshop.h"

enum { ERRORS_SHOWN = 3 };
static const double BANNER_WIDTH = 620, PADDING = 16, MARGIN = 16, LINE_HEIGHT = 22,
                    TALLEST_MESSAGE = 66;

static double message_height(Canvas *canvas, const Diagnostic *error) {
    return fmin(TALLEST_MESSAGE,
                measure_height(canvas, FONT_BODY, BANNER_WIDTH - 2 * PADDING, error->message));
}

void workshop_error_banner(App *app) {
    const Diagnostics *problems = &app->reload.problems;
    if (!problems->errors || !app->session.story) return;
    Canvas *canvas = &app->canvas;
    const Diagnostic *shown[ERRORS_SHOWN];
    int count = 0;
    double height = 2 * PADDING + LINE_HEIGHT;
    EACH (const Diagnostic, error, problems->list) {
        if (error->severity != SEVERITY_ERROR || count == ERRORS_SHOWN) continue;
        shown[count++] = error;
        height += GAP + LINE_HEIGHT + message_height(canvas, error);
    }
    const Rect box = {(canvas->size.x - BANNER_WIDTH) / 2, MARGIN, BANNER_WIDTH, height};
    draw_box(canvas, box, (BoxStyle){color_mix(COLOR_PANEL, COLOR_LOSS, 0.1), COLOR_LOSS, 8});
    Rect area = rect_inset(box, PADDING);
    const Rect head = rect_cut_top(&area, LINE_HEIGHT);
    draw_text(canvas, head, PEN(STRONG, COLOR_LOSS),
              problems->errors == 1
                  ? "The edit has an error"
                  : ui_format(&app->ui, "The edit has %d errors", problems->errors));
    draw_text(canvas, head, PEN_RIGHT(SMALL, COLOR_QUIET), "The last good story plays on");
    for (int i = 0; i < count; i++) {
        rect_cut_top(&area, GAP);
        draw_text(canvas, rect_cut_top(&area, LINE_HEIGHT), PEN(SMALL_STRONG, COLOR_GOLD),
                  app_where_text(app, shown[i]->where));
        draw_text_abridged(canvas, rect_cut_top(&area, message_height(canvas, shown[i])),
                           PEN(BODY, COLOR_TEXT), shown[i]->message);
    }
}
