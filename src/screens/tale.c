#include "screens/tale.h"

static const double WIDTH = 680, SPACING = 14, HEADING_HEIGHT = 20;

TaleAnswer tale_widgets(App *app, Scroll *scroll, Tale tale) {
    Ui *ui = &app->ui;
    const Passages passages = tale.passages;
    double height = 0;
    EACH (const Passage, passage, passages)
        height += (passage->heading ? HEADING_HEIGHT : 0) +
                  letter_height(&app->canvas, FONT_BODY, menu_body_width(WIDTH),
                                app_words(app, passage->text)) +
                  SPACING;
    MenuBase menu = menu_begin(
        ui, (MenuSpec){app_words(app, tale.title), .width = WIDTH, .body_height = height});
    ui_scroll_by_keys(ui, scroll);
    Rect page = ui_scroll_begin(ui, menu.body, scroll);
    EACH (const Passage, passage, passages) {
        if (passage->heading) ui_caption(ui, &page, passage->heading, COLOR_GOLD);
        letter_wrapped(&app->canvas, &page, PEN(BODY, COLOR_TEXT), app_words(app, passage->text));
        rect_cut_top(&page, SPACING);
    }
    ui_scroll_end(ui, page);
    const bool finishes =
        menu_button(ui, &menu,
                    (Button){tale.button, .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY}) ||
        ui_pressed(ui, ACTION_CANCEL);
    const bool other =
        tale.other_button && menu_button(ui, &menu, (Button){tale.other_button, .tone = TONE_GOOD});
    return finishes ? TALE_FINISHED : other ? TALE_OTHER : TALE_READING;
}
