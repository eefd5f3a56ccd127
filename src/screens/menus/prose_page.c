#include "screens/menus/prose_page.h"

static const double WIDTH = 680, SPACING = 14, HEADING_HEIGHT = 20;

static double paragraph_height(App *app, const Paragraph *paragraph) {
    const double heading = paragraph->heading ? HEADING_HEIGHT : 0;
    const char *text = app_words(app, paragraph->text);
    return heading + measure_height(&app->canvas, FONT_BODY, menu_body_width(WIDTH), text) +
           SPACING;
}

ProseAnswer prose_page_widgets(App *app, Scroll *scroll, ProsePage prose) {
    Ui *ui = &app->ui;
    const Paragraphs paragraphs = prose.paragraphs;
    double height = 0;
    EACH (const Paragraph, paragraph, paragraphs) height += paragraph_height(app, paragraph);
    MenuBase menu = menu_begin(
        ui, (MenuSpec){app_words(app, prose.title), .width = WIDTH, .body_height = height});
    ui_scroll_by_keys(ui, scroll);
    Rect page = ui_scroll_begin(ui, menu.body, scroll);
    EACH (const Paragraph, paragraph, paragraphs) {
        if (paragraph->heading) ui_caption(ui, &page, paragraph->heading, COLOR_GOLD);
        draw_text_wrapped(&app->canvas, &page, PEN(BODY, COLOR_TEXT),
                          app_words(app, paragraph->text));
        rect_cut_top(&page, SPACING);
    }
    ui_scroll_end(ui, page);
    prose.button.shortcut = ACTION_CONFIRM;
    prose.button.tone = TONE_PRIMARY;
    prose.other_button.tone = TONE_GOOD;
    const bool finishes = menu_button(ui, &menu, prose.button) || ui_pressed(ui, ACTION_CANCEL);
    const bool other = prose.other_button.label && menu_button(ui, &menu, prose.other_button);
    if (finishes) return PROSE_FINISHED;
    return other ? PROSE_OTHER : PROSE_READING;
}
