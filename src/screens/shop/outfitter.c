// The outfitter, and its Buy tab: outfits are bought as spares, and spares are bought back.
#include "base/language.h"
#include "screens/shop/ship_sheet.h"
#include "screens/shop/shop.h"
#include "screens/shop/trade_words.h"
#include "world/trade/shop.h"

static void draw_weapon(Ui *ui, Rect *area, const Weapon *weapon) {
    static const char *const kinds[] = {[WEAPON_CANNON] = TR_LATER("cannon"),
                                        [WEAPON_SPREAD] = TR_LATER("spread"),
                                        [WEAPON_BEAM] = TR_LATER("beam"),
                                        [WEAPON_TURRET] = TR_LATER("turret"),
                                        [WEAPON_MISSILE] = TR_LATER("missile")};
    const double rate = STEPS_PER_SECOND / ceil(weapon->fire_rate + weapon->windup),
                 damage = weapon->damage * weapon->projectile_count * rate;
    ui_caption(ui, area, language_text(kinds[weapon->kind]), COLOR_GOLD);
    ui_fact(ui, area, TR("To shields, a second"), ui_decimal(ui, damage * weapon->shield_factor, 1),
            COLOR_TEXT);
    ui_fact(ui, area, TR("To hulls, a second"), ui_decimal(ui, damage * weapon->hull_factor, 1),
            COLOR_TEXT);
    ui_fact(ui, area, TR_IN("that a weapon uses", "Energy a second"),
            ui_decimal(ui, weapon->energy * rate, 1), COLOR_TEXT);
    ui_fact(ui, area, TR("Range"), ui_number(ui, llround(weapon_range(weapon))), COLOR_TEXT);
    if (weapon->ammo)
        ui_fact(ui, area, TR("Heavy: rounds"),
                FILL(ui_arena(ui), TR("{count}, at {price}"), {"count", .number = weapon->ammo},
                     {"price", ui_credits(ui, weapon->ammo_price)}),
                COLOR_GOLD);
}

static void draw_details(App *app, Rect *area, const Outfit *outfit) {
    static const char *const lacks[SLOT_TYPE_COUNT] = {
        [SLOT_WEAPON] = TR_LATER("Your ship has no weapon slot."),
        [SLOT_ENGINE] = TR_LATER("Your ship has no engine slot."),
        [SLOT_SHIELD] = TR_LATER("Your ship has no shield slot."),
        [SLOT_UTILITY] = TR_LATER("Your ship has no utility slot."),
    };
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Slot *slot = fitting_slot_for(world, outfit);
    shop_describe(app, area, &outfit->ware);
    if (outfit->slot_type == SLOT_WEAPON) draw_weapon(ui, area, &outfit->weapon);
    if (outfit->active) active_system_sheet(app, area, outfit->active);
    if (slot) {
        const ShipStats now = ship_stats(world->story, holdings_ship(&world->holdings));
        ui_caption(ui, area, TR("Once installed"), COLOR_QUIET);
        ship_sheet(app, area, &now, fitting_outcome(app, slot->id, outfit->id));
    } else {
        const char *lack =
            holdings_ship(&world->holdings)
                ? (outfit->size > SIZE_SMALL ? TR("Your ship has no slot that is large enough.")
                                             : language_text(lacks[outfit->slot_type]))
                : TR("You have no ship to install it in.");
        draw_text_wrapped(&app->canvas, area, PEN(SMALL, COLOR_GOLD), lack);
    }
}

static void side_panel(App *app, ShopState *state, Rect area, const Outfit *outfit) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Command buy = {COMMAND_BUY, outfit->id, .count = 1},
                  sell = {COMMAND_SELL, outfit->id, .count = 1};
    const Rect sell_box = rect_cut_bottom(&area, BUTTON_HEIGHT);
    rect_cut_bottom(&area, GAP);
    const Rect fit_box = rect_cut_bottom(&area, BUTTON_HEIGHT);
    rect_cut_bottom(&area, GAP);
    const Rect buy_box = rect_cut_bottom(&area, BUTTON_HEIGHT);
    shop_explain(app, &area, buy);
    Rect page = ui_scroll_begin(ui, area, &state->side);
    draw_details(app, &page, outfit);
    ui_scroll_end(ui, page);
    app_button(app, buy_box,
               (Button){FILL(ui_arena(ui), TR("Buy for {price}"),
                             {"price", ui_credits(ui, shop_buy_price(world, outfit->id))}),
                        .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "buy"},
               buy);
    const Slot *slot = fitting_slot_for(world, outfit);
    const char *reason = slot ? app_reason(app, buy) : TR("Your ship has no slot for it");
    if (ui_button(ui, fit_box,
                  (Button){TR("Buy and install"), .reason = reason, .shortcut = ACTION_CONFIRM_ALL,
                           .id = "buy_and_install"}) &&
        slot && app_do(app, buy))
        app_do(app, (Command){COMMAND_FIT, outfit->id, .slot = slot->id});
    app_button(app, sell_box,
               (Button){FILL(ui_arena(ui), TR("Sell a spare for {price}"),
                             {"price", ui_credits(ui, shop_sell_price(world, outfit->id))}),
                        .shortcut = ACTION_SELL, .id = "sell"},
               sell);
}

// The stock, and then any other spares, which can only be sold.
static Texts listed_outfits(Ui *ui, const World *world) {
    Texts ids = {0}, seen = {0};
    const Texts sources[] = {shop_stock(ui_arena(ui), world), shop_sellable(ui_arena(ui), world)};
    for (int i = 0; i < COUNT_OF(sources); i++)
        EACH (const Text, id, sources[i])
            if (texts_add(ui_arena(ui), &seen, *id)) *LIST_PUSH(ui_arena(ui), ids) = *id;
    return ids;
}

static void buy_tab(App *app, ShopState *state, Rect body) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Texts ids = listed_outfits(ui, world);
    const Rect side = ui_inset(ui, rect_cut_right(&body, SHOP_SIDE_WIDTH), 18);
    rect_cut_right(&body, 20);
    Rows rows = ui_rows_begin(ui, body, &state->wares, ids.count, SHOP_ROW_HEIGHT, true);
    EACH (const Text, id, ids) {
        const Outfit *outfit = story_outfit(world->story, *id);
        Row row = ui_row(ui, &rows, ui_id(ui, "ware", *id), outfit->ware.name, true);
        if (!row.visible) continue;
        const int64_t spare = shop_owned(world, *id);
        draw_text(&app->canvas, rect_cut_right(&row.box, 120), PEN_RIGHT(STRONG, COLOR_TEXT),
                  ui_credits(ui, shop_buy_price(world, *id)));
        draw_text(&app->canvas, rect_cut_right(&row.box, 90), PEN_RIGHT(SMALL, COLOR_GAIN),
                  spare ? FILL(ui_arena(ui), TR("{count} spare"), {"count", .number = spare})
                        : NULL);
        draw_text(&app->canvas, rect_cut_right(&row.box, 80), PEN(CAPITALS, COLOR_QUIET),
                  slot_type_text(outfit->slot_type));
        if (outfit->size)
            draw_text(&app->canvas, rect_cut_right(&row.box, 76),
                      PEN(CAPITALS, fitting_slot_for(world, outfit) ? COLOR_QUIET : COLOR_LOSS),
                      slot_size_text(outfit->size));
        shop_row_name(app, row.box, &outfit->ware);
    }
    ui_rows_end(ui, &rows);
    if (ids.count)
        side_panel(app, state, side, story_outfit(world->story, ids.items[state->wares.selected]));
    else
        draw_text(&app->canvas, body, PEN_CENTER(BODY, COLOR_QUIET), TR("Nothing is for sale."));
}

void outfitter_widgets(App *app, ShopState *state) {
    const TabSpec tabs[] = {{"buy", TR("Buy")}, {"install", TR("Install")}};
    Ui *ui = &app->ui;
    MenuBase menu = shop_begin(app);
    if (state->tab == 0 && ui_pressed(ui, ACTION_NEXT)) state->tab = 1;
    ui_tabs(ui, rect_cut_top(&menu.body, 36), tabs, COUNT_OF(tabs), &state->tab);
    rect_cut_top(&menu.body, 12);
    if (state->tab == 0) {
        buy_tab(app, state, menu.body);
        draw_text(&app->canvas, menu.footer, PEN(SMALL, COLOR_QUIET),
                  TR("What you buy is a spare until you install it. Until you launch, it sells "
                     "back for what you paid."));
    } else {
        fitting_widgets(app, state, &menu);
    }
    shop_end(app, &menu);
    fitting_picker_widgets(app, state);
}
