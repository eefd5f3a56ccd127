// The outfitter, and its Buy tab: outfits are bought as spares, and spares are bought back.
#include "screens/shop/ship_sheet.h"
#include "screens/shop/shop.h"
#include "world/trade/shop.h"

static void draw_weapon(Ui *ui, Rect *area, const Weapon *weapon) {
    const double rate = STEPS_PER_SECOND / ceil(weapon->fire_rate),
                 damage = weapon->damage * weapon->projectile_count * rate;
    ui_caption(ui, area, weapon_kind_names[weapon->kind], COLOR_GOLD);
    ui_fact(ui, area, "To shields, a second", ui_format(ui, "%.1f", damage * weapon->shield_factor),
            COLOR_TEXT);
    ui_fact(ui, area, "To hulls, a second", ui_format(ui, "%.1f", damage * weapon->hull_factor),
            COLOR_TEXT);
    ui_fact(ui, area, "Energy a second", ui_format(ui, "%.1f", weapon->energy * rate), COLOR_TEXT);
    ui_fact(ui, area, "Range", ui_number(ui, llround(weapon_range(weapon))), COLOR_TEXT);
}

static void draw_details(App *app, Rect *area, const Outfit *outfit) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Slot *slot = fitting_slot_for(world, outfit);
    shop_describe(app, area, &outfit->ware);
    if (outfit->slot_type == SLOT_WEAPON) draw_weapon(ui, area, &outfit->weapon);
    if (slot) {
        const ShipStats now = ship_stats(world->story, holdings_ship(&world->holdings));
        ui_caption(ui, area, "Once installed", COLOR_QUIET);
        ship_sheet(app, area, &now, fitting_outcome(app, slot->id, outfit->id));
    } else {
        const char *lack =
            holdings_ship(&world->holdings)
                ? ui_format(ui, "Your ship has no %s slot.", slot_type_names[outfit->slot_type])
                : "You have no ship to install it in.";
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
    const Rect buy_box = rect_cut_bottom(&area, BUTTON_HEIGHT);
    shop_explain(app, &area, buy);
    Rect page = ui_scroll_begin(ui, area, &state->side);
    draw_details(app, &page, outfit);
    ui_scroll_end(ui, page);
    app_button(
        app, buy_box,
        (Button){ui_format(ui, "Buy for %s", ui_credits(ui, shop_buy_price(world, outfit->id))),
                 .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "buy"},
        buy);
    app_button(app, sell_box,
               (Button){ui_format(ui, "Sell a spare for %s",
                                  ui_credits(ui, shop_sell_price(world, outfit->id))),
                        .shortcut = ACTION_SELL, .id = "sell"},
               sell);
}

// The stock, and then any other spares, which can only be sold.
static Texts listed_outfits(Ui *ui, const World *world) {
    Texts ids = {0}, seen = {0};
    const Texts sources[] = {shop_keeper(world)->shop.stock, shop_sellable(ui_arena(ui), world)};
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
                  spare ? ui_format(ui, "%s spare", ui_number(ui, spare)) : NULL);
        draw_text(&app->canvas, rect_cut_right(&row.box, 90), PEN(CAPITALS, COLOR_QUIET),
                  slot_type_names[outfit->slot_type]);
        shop_row_name(app, row.box, &outfit->ware);
    }
    ui_rows_end(ui, &rows);
    if (ids.count)
        side_panel(app, state, side, story_outfit(world->story, ids.items[state->wares.selected]));
    else
        draw_text(&app->canvas, body, PEN_CENTER(BODY, COLOR_QUIET), "Nothing is for sale.");
}

void outfitter_widgets(App *app, ShopState *state) {
    const TabSpec tabs[] = {{"buy", "Buy"}, {"install", "Install"}};
    Ui *ui = &app->ui;
    MenuBase menu = shop_begin(app);
    ui_tabs(ui, rect_cut_top(&menu.body, 36), tabs, COUNT_OF(tabs), &state->tab);
    rect_cut_top(&menu.body, 12);
    if (state->tab == 0) {
        buy_tab(app, state, menu.body);
        draw_text(&app->canvas, menu.footer, PEN(SMALL, COLOR_QUIET),
                  "What you buy is a spare until you install it. Until you launch, it sells back "
                  "for what you paid.");
    } else {
        fitting_widgets(app, state, &menu);
    }
    shop_end(app, &menu);
    fitting_picker_widgets(app, state);
}
