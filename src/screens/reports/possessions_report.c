#include "base/language.h"
#include "screens/screens.h"
#include "screens/shop/ship_sheet.h"
#include "world/state/standing.h"

static void enter(App *app) {
    app_do(app, (Command){COMMAND_NOTE, .flag = FLAG_VIEWED_POSSESSIONS});
}

static void section(Ui *ui, Rect *area, const char *title, bool empty) {
    if (area->h < 0) rect_cut_top(area, 2 * GAP);
    ui_caption(ui, area, title, COLOR_GOLD);
    if (empty) ui_fact(ui, area, TR("None"), NULL, COLOR_TEXT);
}

static void ware_line(App *app, Rect *area, NameKind kind, const char *id, const char *value) {
    const Ware *ware = story_ware(app->session.story, kind, id);
    Rect line = rect_cut_top(area, 26);
    if (ware) draw_icon(&app->canvas, ware, vec(line.x + 10, line.y + 13), 10);
    rect_cut_left(&line, 28);
    rect_cut_right(&line, draw_text(&app->canvas, line, PEN_RIGHT(BODY, COLOR_QUIET), value) + GAP);
    draw_text(&app->canvas, line, PEN(BODY, COLOR_TEXT), ware ? ware->name : id);
}

static const char *duty_text(const Ship *ship, const Ship *flown) {
    if (ship == flown) return TR("Flying");
    return ship->escorts ? TR("Escort") : TR("In storage");
}

static Color standing_color(int standing) {
    if (standing == 0) return COLOR_TEXT;
    return standing > 0 ? COLOR_GAIN : COLOR_LOSS;
}

static void standing_line(Ui *ui, Rect *area, const World *world, const Faction *faction) {
    const int standing = standing_with(world, faction->id);
    const char *name = faction->name;
    if (faction_is_hostile(world, faction->id))
        name = FILL(ui_arena(ui), TR("{faction} (hostile)"), {"faction", faction->name});
    const char *value = standing ? ui_format(ui, "%+d", standing) : "0";
    ui_fact(ui, area, name, value, standing_color(standing));
}

static void money_and_ships(App *app, Rect *area) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Holdings *holdings = &world->holdings;
    const Ship *flown = holdings_ship(holdings);
    section(ui, area, TR("Money"), false);
    ui_fact(ui, area, TR("Credits"), ui_credits(ui, holdings->credits), COLOR_GOLD);
    EACH (const Loan, loan, holdings->loans)
        ui_fact(ui, area,
                FILL(ui_arena(ui), TR("Loan from {lender}"), {"lender", ui_name(ui, loan->lender)}),
                ui_credits(ui, loan->owed), COLOR_LOSS);
    if (holdings->arrears)
        ui_fact(ui, area, TR("Unpaid bills"), ui_credits(ui, holdings->arrears), COLOR_LOSS);
    section(ui, area, TR("Ships"), !holdings->ships.count);
    EACH (const Ship, ship, holdings->ships)
        ui_fact(ui, area, duty_text(ship, flown), ui_name(ui, ship->name), COLOR_TEXT);
    if (flown) ship_sheet(app, area, NULL, ship_stats(world->story, flown));
    if (world->story->factions.count) section(ui, area, TR("Standing"), false);
    EACH (const Faction, faction, world->story->factions) standing_line(ui, area, world, faction);
}

static void passengers(App *app, Rect *area) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const int64_t berths = convoy_free_berths(world->story, &world->holdings);
    const char *title =
        TR_PLURAL("Passengers · {berths} berth free", "Passengers · {berths} berths free", berths);
    section(ui, area, FILL(ui_arena(ui), title, {"berths", .number = berths}), false);
    EACH (const Text, id, world->holdings.passengers) {
        const Passenger *passenger = story_passenger(world->story, *id);
        if (!passenger) continue;
        ui_fact(ui, area, passenger->speaker.id, ui_number(ui, passenger->berths), COLOR_TEXT);
        draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_QUIET),
                          app_words(app, passenger->description));
    }
}

static void goods(App *app, Rect *area) {
    static const Ship no_ship = {0};
    Ui *ui = &app->ui;
    const Holdings *holdings = &app->session.world->holdings;
    const Ship *flown = holdings_ship(holdings), *ship = flown ? flown : &no_ship;
    const Lots cargo = convoy_cargo(ui_arena(ui), holdings);
    section(ui, area,
            FILL(ui_arena(ui), TR("Cargo · {load} of {capacity}"),
                 {"load", .number = convoy_load(holdings)},
                 {"capacity", .number = convoy_capacity(app->session.story, holdings)}),
            !cargo.count);
    EACH (const Lot, lot, cargo)
        ware_line(app, area, NAME_COMMODITY, lot->id, ui_number(ui, lot->count));
    if (holdings_freight(holdings))
        ui_fact(ui, area, TR("Freight for jobs"), ui_number(ui, holdings_freight(holdings)),
                COLOR_TEXT);
    if (holdings->passengers.count) passengers(app, area);
    if (holdings->survivors.count) section(ui, area, TR("Rescued"), false);
    EACH (const Survivor, survivor, holdings->survivors)
        ui_fact(ui, area, ui_name(ui, survivor->name), TR("To any port"), COLOR_TEXT);
    section(ui, area, TR("Personal items"), !holdings->items.count);
    EACH (const Tally, item, holdings->items) {
        const Ware *ware = story_ware(app->session.story, NAME_ITEM, item->id);
        ware_line(app, area, NAME_ITEM, item->id, ui_number(ui, item->amount));
        Rect note = {area->x + 28, area->y, area->w - 28, 0};
        if (ware)
            draw_text_wrapped(&app->canvas, &note, PEN(SMALL, COLOR_QUIET),
                              app_words(app, ware->description));
        rect_cut_top(area, -note.h);
    }
    section(ui, area, TR("Outfits"), !ship->fittings.count && !holdings->spares.count);
    EACH (const Fitting, fitting, ship->fittings)
        ware_line(app, area, NAME_OUTFIT, fitting->outfit, TR("Installed"));
    EACH (const Tally, spare, holdings->spares)
        ware_line(app, area, NAME_OUTFIT, spare->id,
                  FILL(ui_arena(ui), TR("{count} spare"), {"count", .number = spare->amount}));
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    MenuBase menu = menu_begin(ui, (MenuSpec){TR("Possessions"), app->session.world->pilot,
                                              .width = 820, .body_height = 420, .scrolls = true});
    ui_scroll_by_keys(ui, app->screen_state);
    Rect left = ui_scroll_begin(ui, menu.body, app->screen_state);
    Rect right = rect_cut_right(&left, left.w / 2 - 24);
    rect_cut_right(&left, 48);
    money_and_ships(app, &left);
    goods(app, &right);
    ui_scroll_end(ui, left.h < right.h ? left : right);
    if (menu_leave_button(ui, &menu, TR("Close")) || ui_pressed(ui, ACTION_POSSESSIONS))
        app_back(app);
}

const ScreenHooks possessions_report = {sizeof(Scroll), enter, .widgets = widgets};
