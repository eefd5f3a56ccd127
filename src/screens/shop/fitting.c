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
} FittingPass;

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
        if (slot_takes(slot, outfit) &&
            (!found || (ship_fitted(ship, found->id) && !ship_fitted(ship, slot->id))))
            found = slot;
    return found;
}

static bool is_dragging(const FittingPass *pass) {
    const Drag *drag = &pass->state->drag;
    return drag->outfit &&
           vec_distance(drag->picked_at, ui_pointer(&pass->app->ui)) > DRAG_DISTANCE;
}

static bool would_take(const FittingPass *pass, const Slot *slot) {
    const Outfit *carried = story_outfit(pass->app->session.story, pass->state->drag.outfit);
    return is_dragging(pass) && carried && slot_takes(slot, carried);
}

static void pick_up(FittingPass *pass, FittingColumn column, const char *outfit, const char *slot) {
    pass->state->column = column;
    pass->state->drag = (Drag){outfit, slot, ui_pointer(&pass->app->ui)};
}

static void slot_list(FittingPass *pass, Rect box) {
    Ui *ui = &pass->app->ui;
    const bool active = pass->state->column == COLUMN_SLOTS;
    ui_caption(ui, &box, TR("Slots"), COLOR_QUIET);
    Rows rows = ui_rows_begin(ui, box, &pass->state->slots, pass->type->slots.count, 56, active);
    EACH (const Slot, slot, pass->type->slots) {
        const char *fitted = ship_fitted(pass->ship, slot->id);
        const char *title = slot_name(ui, slot);
        const char *name =
            fitted ? story_ware_name(pass->app->session.story, NAME_OUTFIT, fitted) : TR("Empty");
        Row row =
            ui_row(ui, &rows, ui_id(ui, "slot", slot->id), ui_join(ui, title, ": ", name), active);
        if (row.hovered) pass->under_pointer = slot;
        if (row.clicked) pick_up(pass, COLUMN_SLOTS, fitted, slot->id);
        const Rect socket = rect_around(rect_center(rect_cut_left(&row.box, 36)), 36, 36);
        const Ware *ware = story_ware(pass->app->session.story, NAME_OUTFIT, fitted);
        draw_box(ui->canvas, socket,
                 (BoxStyle){COLOR_NIGHT, would_take(pass, slot) ? COLOR_GAIN : COLOR_LINE, 6});
        if (ware) draw_icon(ui->canvas, ware, rect_center(socket), 13);
        draw_text(ui->canvas, (Rect){row.box.x + 10, row.box.y + 7, row.box.w - 10, 16},
                  PEN(CAPITALS, COLOR_QUIET), title);
        draw_text(ui->canvas, (Rect){row.box.x + 10, row.box.y + 7, row.box.w - 10, 16},
                  PEN_RIGHT(CAPITALS, COLOR_QUIET), slot_size_text(slot->size));
        draw_text(ui->canvas, (Rect){row.box.x + 10, row.box.y + 23, row.box.w - 10, 22},
                  PEN(BODY, fitted ? COLOR_TEXT : COLOR_QUIET), name);
    }
    ui_rows_end(ui, &rows);
    if (!pass->type->slots.count)
        draw_text(ui->canvas, rect_cut_top(&box, 40), PEN(BODY, COLOR_QUIET),
                  TR("This ship has no slots."));
}

static void spare_list(FittingPass *pass, Rect box) {
    Ui *ui = &pass->app->ui;
    const bool active = pass->state->column == COLUMN_SPARES;
    const Rect head = rect_cut_top(&box, 20);
    ui_widget(ui, (Widget){TR("Spares"), .box = head, .id = "spares"});
    draw_text(ui->canvas, head, PEN(CAPITALS, COLOR_QUIET), TR("Spares"));
    Rows rows =
        ui_rows_begin(ui, box, &pass->state->spares, pass->spares.count, SHOP_ROW_HEIGHT, active);
    EACH (const Text, id, pass->spares) {
        Row row =
            ui_row(ui, &rows, ui_id(ui, "spare", *id), shop_ware(pass->app, *id)->name, active);
        if (row.clicked) pick_up(pass, COLUMN_SPARES, *id, NULL);
        rect_cut_right(
            &row.box,
            draw_text(
                ui->canvas, row.box, PEN_RIGHT(SMALL, COLOR_QUIET),
                ui_format(ui, "×%s", ui_number(ui, shop_owned(pass->app->session.world, *id)))) +
                GAP);
        shop_row_name(pass->app, row.box, shop_ware(pass->app, *id));
    }
    ui_rows_end(ui, &rows);
    if (!pass->spares.count)
        draw_text(ui->canvas, rect_cut_top(&box, 40), PEN(BODY, COLOR_QUIET),
                  TR("No spare outfits."));
}

static const char *slot_letter(SlotType type) {
    static const char *const letters[SLOT_TYPE_COUNT] = {
        [SLOT_WEAPON] = TR_LATER_IN("one letter for a weapon slot", "W"),
        [SLOT_ENGINE] = TR_LATER_IN("one letter for an engine slot", "E"),
        [SLOT_SHIELD] = TR_LATER_IN("one letter for a shield slot", "S"),
        [SLOT_UTILITY] = TR_LATER_IN("one letter for a utility slot", "U")};
    return language_text(letters[type]);
}

static Color socket_color(const FittingPass *pass, const Slot *slot, bool is_selected) {
    if (would_take(pass, slot)) return COLOR_GAIN;
    return is_selected ? COLOR_FOCUS : COLOR_QUIET;
}

typedef LIST(Vec2) Sockets;

// 0, 1, -1, 2, -2 and so on.
static int outward(int nth) {
    return nth % 2 ? (nth + 1) / 2 : -nth / 2;
}

// Slots need not say where they are, so one that would cover another moves along the hull, and then
// across.
static Rect place_socket(Arena *arena, Sockets *placed, Vec2 wanted) {
    enum { SIDE = 32, PITCH = 36, IN_A_LINE = 5 };
    for (int nth = 0;; nth++) {
        const Vec2 at =
            vec_along(wanted, vec(outward(nth / IN_A_LINE), outward(nth % IN_A_LINE)), PITCH);
        bool covers = false;
        EACH (const Vec2, other, *placed) covers |= vec_distance(at, *other) < SIDE / 2.0;
        if (covers) continue;
        *LIST_PUSH(arena, *placed) = at;
        return rect_around(at, SIDE, SIDE);
    }
}

static void diagram(FittingPass *pass, Rect box) {
    Ui *ui = &pass->app->ui;
    const double scale = ship_preview(pass->app, box, pass->type, 0) * pass->type->size * 1.4;
    Sockets sockets = {0};
    for (int i = 0; i < pass->type->slots.count; i++) {
        const Slot *slot = &pass->type->slots.items[i];
        const char *fitted = ship_fitted(pass->ship, slot->id);
        const Ware *ware = story_ware(pass->app->session.story, NAME_OUTFIT, fitted);
        const Rect socket = place_socket(
            ui_arena(ui), &sockets, vec_along(rect_center(box), vec_limit(slot->at, 1.1), scale));
        const bool selected =
            pass->state->column == COLUMN_SLOTS && i == pass->state->slots.selected;
        draw_box(ui->canvas, socket,
                 (BoxStyle){color_fade(COLOR_NIGHT, 0.75), socket_color(pass, slot, selected), 16});
        if (ware)
            draw_icon(ui->canvas, ware, rect_center(socket), 11);
        else
            draw_text(ui->canvas, socket, PEN_CENTER(CAPITALS, COLOR_QUIET),
                      slot_letter(slot->type));
        if (rect_contains(socket, ui_pointer(ui))) pass->under_pointer = slot;
        if (!ui_clicked_in(ui, socket)) continue;
        pass->state->slots.selected = i;
        pick_up(pass, COLUMN_SLOTS, fitted, slot->id);
    }
}

static const char *selected_slot_id(const FittingPass *pass) {
    if (!pass->type->slots.count) return NULL;
    return pass->type->slots.items[pass->state->slots.selected].id;
}

static const Outfit *selected_spare(const FittingPass *pass) {
    if (!pass->spares.count) return NULL;
    return story_outfit(pass->app->session.story, pass->spares.items[pass->state->spares.selected]);
}

// What letting go, or else confirming, would do. With no slot there is nothing to do.
static Command intent(const FittingPass *pass) {
    const ShopState *state = pass->state;
    if (is_dragging(pass) && pass->under_pointer)
        return (Command){COMMAND_FIT, state->drag.outfit, .slot = pass->under_pointer->id};
    if (is_dragging(pass)) return (Command){COMMAND_FIT, .slot = state->drag.from_slot};
    if (state->column == COLUMN_SLOTS)
        return (Command){COMMAND_FIT, .slot = selected_slot_id(pass)};
    const Outfit *spare = selected_spare(pass);
    if (!spare) return (Command){.kind = COMMAND_FIT};
    const Slot *slot = fitting_slot_for(pass->app->session.world, spare);
    return (Command){COMMAND_FIT, spare->id, .slot = slot ? slot->id : NULL};
}

static void drop(FittingPass *pass, Command command) {
    const char *from = pass->state->drag.from_slot;
    if (!command.slot || (command.id && text_equal(command.slot, from))) return;
    const bool moves = command.id && from && would_take(pass, pass->under_pointer);
    if (moves && !app_do(pass->app, (Command){COMMAND_FIT, .slot = from})) return;
    if (command.id && from && !moves)
        ui_refuse(&pass->app->ui, TR("It does not fit that slot"));
    else
        app_do(pass->app, command);
}

static const char *fit_label(const FittingPass *pass) {
    return pass->state->column == COLUMN_SLOTS ? TR("Uninstall") : TR("Install spare");
}

// Why the command cannot be done, or NULL.
static const char *fit_reason(App *app, Command command) {
    if (command.slot) return app_reason(app, command);
    return command.id ? TR("Your ship has no slot for it") : TR("Nothing is selected");
}

static void buttons(FittingPass *pass, MenuBase *menu, Command command) {
    App *app = pass->app;
    Ui *ui = &app->ui;
    const bool opens_picker = pass->state->column == COLUMN_SLOTS && command.slot &&
                              !ship_fitted(pass->ship, command.slot);
    const char *label = opens_picker ? TR("Choose an outfit") : fit_label(pass);
    const char *reason = opens_picker ? NULL : fit_reason(app, command);
    if (menu_button(ui, menu,
                    (Button){label, .reason = reason, .shortcut = ACTION_CONFIRM,
                             .tone = TONE_PRIMARY, .id = "fit"})) {
        if (opens_picker)
            pass->state->picking = true;
        else
            app_do(app, command);
    }
    if (pass->state->column == COLUMN_SPARES && command.id) {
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
    FittingPass pass = {app, state, holdings_ship(&world->holdings),
                        .spares = shop_sellable(ui_arena(ui), world)};
    if (!pass.ship) {
        draw_text(&app->canvas, menu->body, PEN_CENTER(BODY, COLOR_QUIET),
                  TR("You have no ship to install anything in."));
        return;
    }
    pass.type = ship_type_of(world->story, pass.ship);
    if (ui_pressed(ui, ACTION_NEXT) || ui_pressed(ui, ACTION_PREVIOUS))
        state->column = !state->column;
    Rect body = menu->body;
    slot_list(&pass, rect_cut_left(&body, COLUMN_WIDTH));
    spare_list(&pass, rect_cut_right(&body, COLUMN_WIDTH));
    Rect middle = ui_inset(ui, (Rect){body.x + 20, body.y, body.w - 40, body.h}, 16);
    const ShipStats now = ship_stats(world->story, pass.ship);
    // Room for one more, so that the diagram stays put as outfits are tried.
    const int lines = (int)whole_max(10, ship_sheet_lines(app, &now, now) + 1);
    Rect sheet = rect_cut_bottom(&middle, lines * SHIP_SHEET_LINE);
    diagram(&pass, middle);

    const Command command = intent(&pass);
    ship_sheet(app, &sheet, &now, fitting_outcome(app, command.slot, command.id));
    buttons(&pass, menu, command);
    if (is_dragging(&pass) && shop_ware(app, state->drag.outfit))
        draw_icon(&app->canvas, shop_ware(app, state->drag.outfit), ui_pointer(ui), 18);
    if (!ui_took(ui, INPUT_RELEASE)) return;
    if (is_dragging(&pass)) drop(&pass, command);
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
