#include "screens/tale.h"

static const double WIDTH = 680, SPACING = 14, HEADING_HEIGHT = 20;

bool tale_widgets(App *app, Scroll *scroll, const char *title, Passages passages,
                  const char *button) {
    Ui *ui = &app->ui;
    double height = 0;
    EACH (const Passage, passage, passages)
        height += (passage->heading ? HEADING_HEIGHT : 0) +
                  letter_height(&app->canvas, FONT_BODY, menu_body_width(WIDTH),
                                app_words(app, passage->text)) +
                  SPACING;
    MenuBase menu =
        menu_begin(ui, (MenuSpec){app_words(app, title), .width = WIDTH, .body_height = height});
    ui_scroll_by_keys(ui, scroll);
    Rect page = ui_scroll_begin(ui, menu.body, scroll);
    EACH (const Passage, passage, passages) {
        if (passage->heading) ui_caption(ui, &page, passage->heading, COLOR_GOLD);
        letter_wrapped(&app->canvas, &page, PEN(BODY, COLOR_TEXT), app_words(app, passage->text));
        rect_cut_top(&page, SPACING);
    }
    ui_scroll_end(ui, page);
    return menu_button(ui, &menu,
                       (Button){button, .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY}) ||
           ui_pressed(ui, ACTION_CANCEL);
}
