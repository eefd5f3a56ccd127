#include "screens/menus/rebinding.h"

#include "base/language.h"

static const double ROW_HEIGHT = 34, CLASH_HEIGHT = 18, CELL_WIDTH = 110;
static const double PATIENCE = 6; // seconds; a pad has no button to spare for giving up

static const char *clashes_of(App *app, Action action) {
    const Action by_key = bindings_key_clash(&app->settings.bindings, action);
    const Action by_button = bindings_button_clash(&app->settings.bindings, action);
    const Action other = by_key ? by_key : by_button;
    if (!other) return NULL;
    return FILL(ui_arena(&app->ui), TR("Conflict: {key} is also “{action}”"),
                {"key", by_key ? action_key_label(action) : action_button_label(action)},
                {"action", action_label(other)});
}

static BoxStyle row_style(bool is_focused, bool clashes) {
    if (is_focused) return (BoxStyle){color_mix(COLOR_INSET, COLOR_FOCUS, 0.2), COLOR_FOCUS, 6};
    return (BoxStyle){COLOR_INSET, clashes ? COLOR_LOSS : COLOR_INSET, 6};
}

static bool action_row(App *app, Rect *column, Action action) {
    Canvas *canvas = &app->canvas;
    const char *label = action_label(action), *clash = clashes_of(app, action);
    Rect box = rect_cut_top(column, ROW_HEIGHT + (clash ? CLASH_HEIGHT : 0));
    rect_cut_top(column, 4);
    const char *id = ui_id(&app->ui, "action", action_spec(action)->name);
    const WidgetResult touch =
        ui_widget(&app->ui, (Widget){label, .box = box, .focusable = true, .id = id});
    draw_box(canvas, box, row_style(touch.focused, clash != NULL));
    Rect line = {box.x + 14, box.y, box.w - 28, ROW_HEIGHT};
    draw_text(canvas, (Rect){line.x, line.y + ROW_HEIGHT - 6, line.w, CLASH_HEIGHT},
              PEN(SMALL, COLOR_LOSS), clash);
    draw_text(canvas, rect_cut_right(&line, CELL_WIDTH), PEN_CENTER(STRONG, COLOR_TEXT),
              text_or(action_button_label(action), "–"));
    draw_text(canvas, rect_cut_right(&line, CELL_WIDTH), PEN_CENTER(STRONG, COLOR_TEXT),
              text_or(action_key_label(action), "–"));
    draw_text(canvas, line, PEN(BODY, COLOR_TEXT), label);
    return touch.activated;
}

static void scope_heading(Ui *ui, Rect *column, ActionScope scope) {
    rect_cut_top(column, 12);
    Rect line = rect_cut_top(column, 24);
    line.w -= 14;
    draw_text(ui->canvas, rect_cut_right(&line, CELL_WIDTH), PEN_CENTER(CAPITALS, COLOR_QUIET),
              TR("Gamepad"));
    draw_text(ui->canvas, rect_cut_right(&line, CELL_WIDTH), PEN_CENTER(CAPITALS, COLOR_QUIET),
              TR("Key"));
    draw_text(ui->canvas, line, PEN(CAPITALS, COLOR_GOLD), scope_title(scope));
}

void rebinding_rows(App *app, Rebinding *rebinding, Rect *column) {
    for (ActionScope scope = 0; scope < SCOPE_COUNT; scope++) {
        scope_heading(&app->ui, column, scope);
        for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
            if (action_spec(action)->scope == scope && action_row(app, column, action))
                *rebinding = (Rebinding){action, .asked_at = app->canvas.time};
    }
}

// Returns whether the wait is over. Escape gives up, unless it is the action's usual key.
static bool take_press(App *app, Action action) {
    Ui *ui = &app->ui;
    const InputEvent event = ui->event;
    if (event.repeated || !(ui_took(ui, INPUT_KEY) || ui_took(ui, INPUT_BUTTON))) return false;
    if (event.key == SDL_SCANCODE_ESCAPE && action_spec(action)->usual.keys[0] != event.key)
        return true;
    if (event.kind == INPUT_KEY)
        bindings_set_key(&app->settings.bindings, action, event.key);
    else
        bindings_set_button(&app->settings.bindings, action, event.button);
    app_keep_settings(app);
    ui->cue = CUE_PRESSED;
    return true;
}

static void await_press(App *app, Rebinding *rebinding) {
    Ui *ui = &app->ui;
    const Action action = rebinding->awaited;
    const double left = rebinding->asked_at + PATIENCE - app->canvas.time;
    dialog_cover(ui, 0);
    ui_hold_focus(ui);
    MenuBase menu =
        menu_begin(ui, (MenuSpec){action_label(action), .width = 460, .body_height = 24});
    const bool is_over = take_press(app, action);
    draw_text(ui->canvas, menu.body, PEN(BODY, COLOR_TEXT),
              FILL(ui_arena(ui), TR("Press a key or a button within {seconds} s."),
                   {"seconds", ui_format(ui, "%.0f", ceil(left))}));
    if (menu_leave_button(ui, &menu, TR("Cancel")) || is_over || left <= 0)
        rebinding->awaited = ACTION_NONE;
}

void rebinding_dialogs(App *app, Rebinding *rebinding) {
    if (rebinding->awaited) await_press(app, rebinding);
    if (!rebinding->confirming_reset) return;
    const Answer answer = dialog_confirm(&app->ui, TR("Reset the Controls?"),
                                         TR("Every action goes back to its usual key and button."));
    if (answer) rebinding->confirming_reset = false;
    if (answer != ANSWER_PICKED) return;
    app->settings.bindings = bindings_usual();
    app_keep_settings(app);
}
