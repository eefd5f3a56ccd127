#include "ui/overlays.h"

#include "ui/widgets.h"

static void open_overlay(Ui *ui, OverlayKind kind) {
    ui->overlay = (Overlay){.kind = kind};
    ui->focus[LAYER_OVERLAY] = 0;
}

void overlays_widgets(Ui *ui) {
    const bool needs_keyboard = ui->field && !ui->had_field && !ui->field->text[0] &&
                                (hints_are_for_pad() || hints_are_for_touch());
    if (ui->field && (ui_pressed(ui, ACTION_KEYBOARD) || needs_keyboard))
        open_overlay(ui, OVERLAY_KEYBOARD);
    if (ui->main_scroll && ui->main_scroll->limit > 0) {
        ui_offer(ui, ACTION_PAGE_UP, NULL, NULL);
        ui_offer(ui, ACTION_PAGE_DOWN, NULL, NULL);
    }
    if (ui_pressed(ui, ACTION_MORE)) open_overlay(ui, OVERLAY_ACTIONS);
    if (ui->overlay.kind == OVERLAY_KEYBOARD && !ui->field) ui->overlay.kind = OVERLAY_NONE;
    if (!ui->overlay.kind) return;

    const ActionOffers offers = ui->offers;
    ui_begin_layer(ui, LAYER_OVERLAY);
    if (ui->overlay.kind == OVERLAY_ACTIONS)
        action_list_widgets(ui, &offers);
    else
        screen_keyboard_widgets(ui);
}
