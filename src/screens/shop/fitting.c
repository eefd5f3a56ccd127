// The outfitter's Install tab: the ship's slots beside its spares, by drag or by key.
#include "base/language.h"
#include "screens/shop/ship_sheet.h"
#include "screens/shop/shop.h"
#include "screens/shop/trade_words.h"
#include "world/trade/shop.h"

static const double COLUMN_WIDTH = 250, DRAG_DISTANCE = 6;

// One pass of the tab.
typedef struct {
    App *app;
    ShopState *state;
    const Ship *ship;
    const ShipType *type;
    Texts spares;
    const Slot *under_pointer;
} Bay;

ShipStats fitting_outcome(App *app, const char *slot, const char *outfit) {
    const Ledger trial = ledger_trial(ui_arena(&app->ui), app->session.world);
    if (outfit) ledger_add_spare(trial, outfit, 1);
    ledger_fit(trial, slot, outfit);
    return ship_stats(trial.story, holdings_ship(trial.holdings));
}

const Slot *fitting_slot_for(const World *world, const Outfit *outfit) {
    const Ship *ship = holdings_ship(&world->holdings);
    const Slot *found = NULL;
    if (!ship) return NULL;
    EACH (const Slot, slot, ship_type_of(world->story, ship)->slots)
        if (slot->type == outfit->slot_type &&
            (!found || (ship_fitted(ship, found->id) && !ship_fitted(ship, slot->id))))
            found = slot;
    return found;
}

static bool is_dragging(const Bay *bay) {
    const Drag *drag = &bay->state->drag;
    return drag->outfit && vec_distance(drag->picked_at, ui_pointer(&bay->app->ui)) > DRAG_DISTANCE;
}

static bool would_take(const Bay *bay, const Slot *slot) {
    const Outfit *carried = story_outfit(bay->app->session.story, bay->state->drag.outfit);
    return is_dragging(bay) && carried && carried->slot_type == slot->type;
}

static void pick_up(Bay *bay, FittingColumn column, const char *outfit, const char *slot) {
    bay->state->column = column;
    bay->state->drag = (Drag){outfit, slot, ui_pointer(&bay->app->ui)};
}

static void slot_list(Bay *bay, Rect box) {
    Ui *ui = &bay->app->ui;
    const bool active = bay->state->column == COLUMN_SLOTS;
    ui_caption(ui, &box, TR("Slots"), COLOR_QUIET);
    Rows rows = ui_rows_begin(ui, box, &bay->state->slots, bay->type->slots.count, 56, active);
    EACH (const Slot, slot, bay->type->slots) {
        const char *fitted = ship_fitted(bay->ship, slot->id),
                   *title = text_from_id(ui_arena(ui), slot->id);
        const char *name =
            fitted ? story_ware_name(bay->app->session.story, NAME_OUTFIT, fitted) : TR("Empty");
        Row row = ui_row(ui, &rows, ui_id(ui, "slot", slot->id),
                         ui_format(ui, "%s: %s", title, name), active);
        if (row.hovered) bay->under_pointer = slot;
        if (row.clicked) pick_up(bay, COLUMN_SLOTS, fitted, slot->id);
        const Rect socket = rect_around(rect_center(rect_cut_left(&row.box, 36)), 36, 36);
        const Ware *ware = story_ware(bay->app->session.story, NAME_OUTFIT, fitted);
        draw_box(ui->canvas, socket,
                 (BoxStyle){COLOR_NIGHT, would_take(bay, slot) ? COLOR_GAIN : COLOR_LINE, 6});
        if (ware) draw_icon(ui->canvas, ware, rect_center(socket), 13);
        draw_text(ui->canvas, (Rect){row.box.x + 10, row.box.y + 7, row.box.w - 10, 16},
                  PEN(CAPITALS, COLOR_QUIET), title);
        draw_text(ui->canvas, (Rect){row.box.x + 10, row.box.y + 23, row.box.w - 10, 22},
                  PEN(BODY, fitted ? COLOR_TEXT : COLOR_QUIET), name);
    }
    ui_rows_end(ui, &rows);
    if (!bay->type->slots.count)
        draw_text(ui->canvas, rect_cut_top(&box, 40), PEN(BODY, COLOR_QUIET),
                  TR("This ship has no slots."));
}

static void spare_list(Bay *bay, Rect box) {
    Ui *ui = &bay->app->ui;
    const bool active = bay->state->column == COLUMN_SPARES;
    const Rect head = rect_cut_top(&box, 20);
    ui_widget(ui, (Widget){TR("Spares"), .box = head, .id = "spares"});
    draw_text(ui->canvas, head, PEN(CAPITALS, COLOR_QUIET), TR("Spares"));
    Rows rows =
        ui_rows_begin(ui, box, &bay->state->spares, bay->spares.count, SHOP_ROW_HEIGHT, active);
    EACH (const Text, id, bay->spares) {
        Row row =
            ui_row(ui, &rows, ui_id(ui, "spare", *id), shop_ware(bay->app, *id)->name, active);
        if (row.clicked) pick_up(bay, COLUMN_SPARES, *id, NULL);
        rect_cut_right(
            &row.box,
            draw_text(
                ui->canvas, row.box, PEN_RIGHT(SMALL, COLOR_QUIET),
                ui_format(ui, "×%s", ui_number(ui, shop_owned(bay->app->session.world, *id)))) +
                GAP);
        shop_row_name(bay->app, row.box, shop_ware(bay->app, *id));
    }
    ui_rows_end(ui, &rows);
    if (!bay->spares.count)
        draw_text(ui->canvas, rect_cut_top(&box, 40), PEN(BODY, COLOR_QUIET),
                  TR("No spare outfits."));
}

static const char *initial_of(Ui *ui, const char *word) {
    return text_slice(ui_arena(ui), word, text_next(word));
}

static void diagram(Bay *bay, Rect box) {
    Ui *ui = &bay->app->ui;
    const double scale = ship_preview(bay->app, box, bay->type, 0) * bay->type->size * 1.4;
    for (int i = 0; i < bay->type->slots.count; i++) {
        const Slot *slot = &bay->type->slots.items[i];
        const char *fitted = ship_fitted(bay->ship, slot->id);
        const Ware *ware = story_ware(bay->app->session.story, NAME_OUTFIT, fitted);
        const Rect socket =
            rect_around(vec_along(rect_center(box), vec_limit(slot->at, 1.1), scale), 32, 32);
        const bool selected = bay->state->column == COLUMN_SLOTS && i == bay->state->slots.selected;
        draw_box(ui->canvas, socket,
                 (BoxStyle){color_fade(COLOR_NIGHT, 0.75),
                            would_take(bay, slot) ? COLOR_GAIN
                            : selected            ? COLOR_FOCUS
                                                  : COLOR_QUIET,
                            16});
        if (ware)
            draw_icon(ui->canvas, ware, rect_center(socket), 11);
        else
            draw_text(ui->canvas, socket, PEN_CENTER(CAPITALS, COLOR_QUIET),
                      initial_of(ui, slot_type_text(slot->type)));
        if (rect_contains(socket, ui_pointer(ui))) bay->under_pointer = slot;
        if (!ui_clicked_in(ui, socket)) continue;
        bay->state->slots.selected = i;
        pick_up(bay, COLUMN_SLOTS, fitted, slot->id);
    }
}

// What letting go, or else confirming, would do. With no slot there is nothing to do.
static Command intent(const Bay *bay) {
    const ShopState *state = bay->state;
    if (is_dragging(bay) && bay->under_pointer)
        return (Command){COMMAND_FIT, state->drag.outfit, .slot = bay->under_pointer->id};
    if (is_dragging(bay)) return (Command){COMMAND_FIT, .slot = state->drag.from_slot};
    if (state->column == COLUMN_SLOTS)
        return (Command){COMMAND_FIT, .slot = bay->type->slots.count
                                                  ? bay->type->slots.items[state->slots.selected].id
                                                  : NULL};
    const Outfit *spare =
        bay->spares.count
            ? story_outfit(bay->app->session.story, bay->spares.items[state->spares.selected])
            : NULL;
    const Slot *slot = spare ? fitting_slot_for(bay->app->session.world, spare) : NULL;
    return (Command){COMMAND_FIT, spare ? spare->id : NULL, .slot = slot ? slot->id : NULL};
}

static void drop(Bay *bay, Command command) {
    const char *from = bay->state->drag.from_slot;
    if (!command.slot || (command.id && text_equal(command.slot, from))) return;
    const bool moves = command.id && from && would_take(bay, bay->under_pointer);
    if (moves && !app_do(bay->app, (Command){COMMAND_FIT, .slot = from})) return;
    if (command.id && from && !moves)
        ui_refuse(&bay->app->ui, TR("It does not fit that slot"));
    else
        app_do(bay->app, command);
}

static void buttons(Bay *bay, MenuBase *menu, Command command) {
    App *app = bay->app;
    Ui *ui = &app->ui;
    const bool opens_picker =
        bay->state->column == COLUMN_SLOTS && command.slot && !ship_fitted(bay->ship, command.slot);
    const char *label = opens_picker                         ? TR("Choose an outfit")
                        : bay->state->column == COLUMN_SLOTS ? TR("Uninstall")
                                                             : TR("Install spare");
    const char *reason = !command.slot  ? (command.id ? TR("Your ship has no slot for it")
                                                      : TR("Nothing is selected"))
                         : opens_picker ? NULL
                                        : app_reason(app, command);
    if (menu_button(ui, menu,
                    (Button){label, .reason = reason, .shortcut = ACTION_CONFIRM,
                             .tone = TONE_PRIMARY, .id = "fit"})) {
        if (opens_picker)
            bay->state->picking = true;
        else
            app_do(app, command);
    }
    if (bay->state->column == COLUMN_SPARES && command.id) {
        const Button sell = {
            FILL(ui_arena(ui), TR("Sell for {price}"),
                 {"price", ui_credits(ui, shop_sell_price(app->session.world, command.id))}),
            .shortcut = ACTION_SELL, .id = "sell"};
        app_button(app, rect_cut_left(&menu->footer, ui_button_width(ui, sell)), sell,
                   (Command){COMMAND_SELL, command.id, .count = 1});
    }
    rect_cut_left(&menu->footer, 12);
    ui_keycap(ui, &menu->footer, ACTION_NEXT);
    draw_text(ui->canvas, menu->footer,
              PEN(SMALL, reason && command.slot ? COLOR_LOSS : COLOR_QUIET),
              reason && command.slot ? reason : TR("Slots / Spares, or drag between them"));
}

void fitting_widgets(App *app, ShopState *state, MenuBase *menu) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    Bay bay = {app, state, holdings_ship(&world->holdings),
               .spares = shop_sellable(ui_arena(ui), world)};
    if (!bay.ship) {
        draw_text(&app->canvas, menu->body, PEN_CENTER(BODY, COLOR_QUIET),
                  TR("You have no ship to install anything in."));
        return;
    }
    bay.type = ship_type_of(world->story, bay.ship);
    if (ui_pressed(ui, ACTION_NEXT) || ui_pressed(ui, ACTION_PREVIOUS))
        state->column = !state->column;
    Rect body = menu->body;
    slot_list(&bay, rect_cut_left(&body, COLUMN_WIDTH));
    spare_list(&bay, rect_cut_right(&body, COLUMN_WIDTH));
    Rect middle = ui_inset(ui, (Rect){body.x + 20, body.y, body.w - 40, body.h}, 16);
    const ShipStats now = ship_stats(world->story, bay.ship);
    // Room for one more, so that the diagram stays put as outfits are tried.
    const int lines = (int)whole_max(10, ship_sheet_lines(app, &now, now) + 1);
    Rect sheet = rect_cut_bottom(&middle, lines * SHIP_SHEET_LINE);
    diagram(&bay, middle);

    const Command command = intent(&bay);
    ship_sheet(app, &sheet, &now, fitting_outcome(app, command.slot, command.id));
    buttons(&bay, menu, command);
    if (is_dragging(&bay) && shop_ware(app, state->drag.outfit))
        draw_icon(&app->canvas, shop_ware(app, state->drag.outfit), ui_pointer(ui), 18);
    if (!ui_took(ui, INPUT_RELEASE)) return;
    if (is_dragging(&bay)) drop(&bay, command);
    state->drag = (Drag){0};
}

void fitting_picker_widgets(App *app, ShopState *state) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    if (!state->picking) return;
    const ShipType *type = ship_type_of(world->story, holdings_ship(&world->holdings));
    const Slot *slot = state->slots.selected < type->slots.count
                           ? &type->slots.items[state->slots.selected]
                           : NULL;
    Choices choices = {0};
    Texts ids = {0};
    EACH (const Tally, spare, world->holdings.spares) {
        const Outfit *outfit = story_outfit(world->story, spare->id);
        if (!outfit || !slot || outfit->slot_type != slot->type) continue;
        *LIST_PUSH(ui_arena(ui), ids) = outfit->id;
        *LIST_PUSH(ui_arena(ui), choices) = (Button){
            outfit->ware.name,
            .reason = app_reason(app, (Command){COMMAND_FIT, outfit->id, .slot = slot->id}),
            .id = ui_id(ui, "spare", outfit->id)};
    }
    dialog_cover(ui, 0);
    const Answer answer =
        dialog_choose(ui, &state->picker, TR("Install which?"),
                      ids.count ? NULL : TR("None of your spares fits this slot."), choices);
    if (answer == ANSWER_PICKED && slot && ids.count)
        app_do(app, (Command){COMMAND_FIT, ids.items[state->picker.pick], .slot = slot->id});
    if (answer) state->picking = false;
}
