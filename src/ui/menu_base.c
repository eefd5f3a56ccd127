#include "ui/menu_base.h"

static const double PADDING = 28, MARGIN = 20, TITLE_HEIGHT = 32, SUBTITLE_HEIGHT = 22,
                    SPACING = 2 * GAP;

static const double LEAST_BODY = 160; // of a menu that scrolls

double menu_body_width(double width) {
    return width - 2 * PADDING;
}

MenuBase menu_begin(Ui *ui, MenuSpec spec) {
    Canvas *canvas = ui->canvas;
    ui->over_menu |= ui->layer != LAYER_OVERLAY;
    const double title_width = menu_body_width(spec.width) - spec.aside_width;
    const double title_height =
        fmin(2 * TITLE_HEIGHT,
             fmax(TITLE_HEIGHT, measure_height(canvas, FONT_TITLE, title_width, spec.title)));
    const double heading = title_height + (spec.subtitle ? SUBTITLE_HEIGHT : 0);
    const double footer = spec.no_footer ? 0 : BUTTON_HEIGHT + SPACING;
    const double frame = 2 * PADDING + heading + SPACING + footer;
    const double height = fmin(canvas->size.y - 2 * MARGIN, frame + spec.body_height);
    const double least_body = spec.scrolls ? fmin(LEAST_BODY, spec.body_height) : spec.body_height;
    ui_need(ui, vec(spec.width + 2 * MARGIN, frame + least_body + 2 * MARGIN));
    MenuBase menu = {
        .body = ui_sheet(ui, rect_around(rect_center(canvas_area(canvas)), spec.width, height),
                         PADDING)};

    Rect head = rect_cut_top(&menu.body, heading);
    menu.aside = rect_cut_right(&head, spec.aside_width);
    if (measure_height(canvas, FONT_TITLE, head.w, spec.title) > title_height)
        draw_text(canvas, rect_cut_top(&head, title_height), PEN(TITLE, COLOR_TEXT), spec.title);
    else
        draw_text_wrapped(canvas, &head, PEN(TITLE, COLOR_TEXT), spec.title);
    draw_text(canvas, head, PEN(SMALL, COLOR_QUIET), spec.subtitle);
    rect_cut_top(&menu.body, SPACING);
    menu.footer = rect_cut_bottom(&menu.body, footer);
    rect_cut_top(&menu.footer, SPACING);
    return menu;
}

bool menu_button(Ui *ui, MenuBase *menu, Button button) {
    const Rect box = rect_cut_left(&menu->footer, ui_button_width(ui, button));
    rect_cut_left(&menu->footer, GAP);
    return ui_button(ui, box, button);
}

bool menu_leave_button(Ui *ui, MenuBase *menu, const char *label) {
    const Button button = {.label = label, .shortcut = ACTION_CANCEL, .id = "back"};
    return ui_button(ui, rect_cut_right(&menu->footer, ui_button_width(ui, button)), button);
}

double menu_column_height(int buttons) {
    return buttons * (BUTTON_HEIGHT + GAP) - GAP;
}

Rect menu_column_row(Rect *column) {
    if (column->h < 0) rect_cut_top(column, GAP);
    return rect_cut_top(column, BUTTON_HEIGHT);
}

bool menu_column_button(Ui *ui, Rect *column, Button button) {
    button.explains = true;
    return ui_button(ui, menu_column_row(column), button);
}
