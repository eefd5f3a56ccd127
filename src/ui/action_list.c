// Every action that the screen beneath would answer to, those that the pad has no button for first.
#include "base/language.h"
#include "ui/menu_base.h"
#include "ui/overlays.h"

enum { ROWS_SHOWN = 9 };

// Not those that are held down, nor those that only move the focus or press what has it.
static bool is_worth_listing(const Ui *ui, Action action) {
    const ActionSpec *spec = action_spec(action);
    if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        return !ui->over_menu && !hints_are_for_touch();
    if (action == ACTION_CONTROLS) return !hints_are_for_touch();
    return !spec->is_held && spec->scope != IN_MENUS && action != ACTION_MORE &&
           (action < ACTION_CHOICE_FIRST || action > ACTION_CHOICE_LAST);
}

void action_list_widgets(Ui *ui, const ActionOffers *offers) {
    LIST(Action) actions = {0};
    for (int bound = false; bound <= true; bound++)
        for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
            if (offers->of[action].label && is_worth_listing(ui, action) &&
                (action_binding(action)->buttons[0] != PAD_NONE) == bound)
                *LIST_PUSH(ui_arena(ui), actions) = action;

    canvas_fill(ui->canvas, canvas_area(ui->canvas), color_fade(COLOR_NIGHT, 0.7));
    MenuBase menu = menu_begin(
        ui, (MenuSpec){TR("Actions"), .width = 520, .scrolls = true,
                       .body_height = menu_column_height(SDL_min(actions.count, ROWS_SHOWN))});
    Rect column = ui_scroll_begin(ui, menu.body, &ui->overlay.scroll);
    EACH (const Action, action, actions) {
        const ActionOffer offer = offers->of[*action];
        const char *own =
            hints_are_for_pad() ? action_button_label(*action) : action_key_label(*action);
        if (hints_are_for_touch()) own = NULL;
        if (!menu_column_button(ui, &column,
                                (Button){offer.label, text_copy(ui_arena(ui), text_or(own, "")),
                                         offer.reason,
                                         .id = ui_id(ui, "action", action_spec(*action)->name)}))
            continue;
        input_relay(ui->input, *action);
        ui->overlay.kind = OVERLAY_NONE;
    }
    ui_scroll_end(ui, column);
    if (menu_leave_button(ui, &menu, TR("Close")) || ui_pressed(ui, ACTION_MORE))
        ui->overlay.kind = OVERLAY_NONE;
}
