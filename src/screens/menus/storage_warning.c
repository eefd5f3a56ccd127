#include "app/saving.h"
#include "screens/screens.h"

void storage_warning_draw(App *app) {
    const char *trouble = saving_trouble(app);
    if (!trouble) return;
    Canvas *canvas = &app->canvas;
    const double width = canvas->size.x - 4 * GAP,
                 height = measure_height(canvas, FONT_STRONG, width, trouble);
    const Rect strip = {0, 0, canvas->size.x, height + 2 * GAP};
    app->ui.notices_top = strip.h;
    canvas_fill(canvas, strip, color_mix(COLOR_NIGHT, COLOR_LOSS, 0.35));
    draw_text_wrapped(canvas, &(Rect){2 * GAP, GAP, width, 0}, PEN_CENTER(STRONG, COLOR_TEXT),
                      trouble);
}
