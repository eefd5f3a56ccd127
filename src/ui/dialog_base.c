#include "ui/dialog_base.h"

#include "base/language.h"

Answer dialog_choose(Ui *ui, DialogBase *dialog, const char *title, const char *subtitle,
                     Choices choices) {
    MenuBase menu = menu_begin(ui, (MenuSpec){title, subtitle, .width = 560, .scrolls = true,
                                              .body_height = menu_column_height(choices.count)});
    Answer answer = ANSWER_PENDING;
    Rect column = ui_scroll_begin(ui, menu.body, &dialog->scroll);
    for (int i = 0; i < choices.count; i++) {
        if (!menu_column_button(ui, &column, choices.items[i])) continue;
        dialog->pick = i;
        answer = ANSWER_PICKED;
    }
    ui_scroll_end(ui, column);
    return menu_leave_button(ui, &menu, TR("Cancel")) ? ANSWER_CANCELLED : answer;
}

void dialog_cover(Ui *ui, int first_focus) {
    ui_begin_dialog(ui, first_focus);
    canvas_fill(ui->canvas, canvas_area(ui->canvas), color_fade(COLOR_NIGHT, 0.78));
}

Answer dialog_confirm(Ui *ui, const char *title, const char *message) {
    const double width = 480,
                 height = measure_height(ui->canvas, FONT_BODY, menu_body_width(width), message);
    dialog_cover(ui, 1);
    MenuBase menu = menu_begin(ui, (MenuSpec){title, .width = width, .body_height = height});
    draw_text_wrapped(ui->canvas, &menu.body, PEN(BODY, COLOR_TEXT), message);
    const bool yes = menu_button(
        ui, &menu, (Button){TR("Yes"), .shortcut = ACTION_YES, .tone = TONE_GOOD, .id = "yes"});
    const bool no = menu_button(
        ui, &menu, (Button){TR("No"), .shortcut = ACTION_NO, .tone = TONE_BAD, .id = "no"});
    if (yes) return ANSWER_PICKED;
    return no || ui_pressed(ui, ACTION_CANCEL) ? ANSWER_CANCELLED : ANSWER_PENDING;
}

Answer dialog_problems(Ui *ui, DialogBase *dialog, const char *title, const Diagnostics *problems) {
    const char *count =
        FILL(ui_arena(ui), TR_PLURAL("{count} error", "{count} errors", problems->errors),
             {"count", ui_digits(ui, problems->errors)});
    dialog_cover(ui, 0);
    MenuBase menu = menu_begin(ui, (MenuSpec){title, count, .width = 820, .scrolls = true,
                                              .body_height = 66.0 * problems->errors + 24});
    ui_scroll_by_keys(ui, &dialog->scroll);
    Rect area = ui_scroll_begin(ui, menu.body, &dialog->scroll);
    EACH (const Diagnostic, problem, problems->list) {
        if (problem->severity != SEVERITY_ERROR) continue;
        const Where where = problem->where;
        draw_text_wrapped(ui->canvas, &area, PEN(SMALL, COLOR_GOLD),
                          ui_format(ui, "%s:%d:%d", where.file, where.line, where.column));
        draw_text_wrapped(ui->canvas, &area, PEN(BODY, COLOR_TEXT), problem->message);
        rect_cut_top(&area, 12);
    }
    ui_scroll_end(ui, area);
    return menu_leave_button(ui, &menu, TR("Back")) ? ANSWER_CANCELLED : ANSWER_PENDING;
}
