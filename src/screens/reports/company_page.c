// The company on one page: what each venture and captain has earned, and which need the pilot.
#include "screens/reports/company_page.h"
#include "base/language.h"
#include "screens/screens.h"
#include "screens/shop/trade_words.h"
#include "world/state/gates.h"
#include "world/trade/company.h"
#include "world/trade/ventures.h"
#include "world/words/company.h"

enum { LOW_STORES = 30 }; // days
static const double ROW_HEIGHT = 54, SIDE_WIDTH = 380;

typedef struct {
    Listing list;
    Scroll side;
    OrdersDialog orders;
} State;

// A venture or a captain.
typedef struct {
    const Venture *venture;
    const Captain *captain;
    const char *id, *name, *doing;
    bool needs_pilot;
    Credits earned;
} Concern;

typedef LIST(Concern) Concerns;

static const char *port_name(const World *world, const char *key) {
    const Marketplace *place = index_find(&world->story->marketplace_keys, key);
    return place ? place->site->body.name : key;
}

static Concern of_venture(Ui *ui, const World *world, const Venture *venture) {
    const VentureStage *stage = venture_stage(world, venture);
    const Stake *stake = venture_stake(world, venture);
    const Rate *need = venture_scarcest(world, venture);
    const Incident *threat = stake ? story_incident(world->story, stake->threat) : NULL;
    Concern concern = {venture,
                       NULL,
                       ui_id(ui, "venture", venture->id),
                       port_name(world, venture->site.id),
                       stage->name,
                       .earned = stake ? stake->earned : 0};
    const int days = stake && need ? venture_days_of(world, venture, need) : COUNT_LIMIT;
    concern.needs_pilot = threat || days < LOW_STORES;
    if (threat)
        concern.doing = FILL(ui_arena(ui), TR("Threatened: {threat}"), {"threat", threat->name});
    else if (concern.needs_pilot && need)
        concern.doing =
            FILL(ui_arena(ui), days ? TR("Low on {ware}") : TR("Stalled for want of {ware}"),
                 {"ware", story_ware_name(world->story, NAME_COMMODITY, need->id)});
    return concern;
}

static Concern of_captain(Ui *ui, const World *world, const Captain *captain) {
    const Commission *commission = captain_commission(world, captain->id);
    Concern concern = {NULL, captain, ui_id(ui, "captain", captain->id), captain->name,
                       TR("Has no ship")};
    if (!commission) return concern;
    const Venture *venture = story_venture(world->story, commission->supplies);
    concern.earned = commission->earned;
    concern.needs_pilot = commission->trouble;
    concern.doing = venture ? FILL(ui_arena(ui), TR("Supplies {port}"),
                                   {"port", port_name(world, venture->site.id)})
                            : ui_join(ui, port_name(world, commission->from), " → ",
                                      port_name(world, commission->to));
    if (commission->trouble) concern.doing = trouble_text(commission->trouble);
    return concern;
}

static Concerns concerns_of(Ui *ui, const World *world) {
    Concerns concerns = {0};
    EACH (const Venture, venture, world->story->ventures)
        if (venture_stage(world, venture))
            *LIST_PUSH(ui_arena(ui), concerns) = of_venture(ui, world, venture);
    EACH (const Captain, captain, world->story->captains)
        if (gate_is_open(world, &captain->gate) || captain_commission(world, captain->id))
            *LIST_PUSH(ui_arena(ui), concerns) = of_captain(ui, world, captain);
    return concerns;
}

static void draw_row(Ui *ui, Rect box, const Concern *concern) {
    draw_mark(ui->canvas, concern->venture ? MARK_RING : MARK_DIAMOND,
              rect_center(rect_cut_left(&box, 20)), 6,
              concern->needs_pilot ? COLOR_LOSS : COLOR_FOCUS);
    rect_cut_left(&box, GAP);
    rect_cut_top(&box, 4);
    Rect head = rect_cut_top(&box, 23);
    rect_cut_right(&head, GAP + draw_text(ui->canvas, head,
                                          PEN_RIGHT(STRONG, change_color(concern->earned)),
                                          ui_credits(ui, concern->earned)));
    draw_text(ui->canvas, head, PEN(BODY, COLOR_TEXT), concern->name);
    draw_text(ui->canvas, rect_cut_top(&box, 18),
              PEN(SMALL, concern->needs_pilot ? COLOR_LOSS : COLOR_QUIET), concern->doing);
}

static void draw_venture_trouble(App *app, Rect *area, const Venture *venture) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Stake *stake = venture_stake(world, venture);
    const Incident *threat = stake ? story_incident(world->story, stake->threat) : NULL;
    if (venture_is_earning(world, venture)) return;
    Texts lacking = {0};
    EACH (const Rate, need, venture->needs)
        if (!venture_days_of(world, venture, need))
            *LIST_PUSH(ui_arena(ui), lacking) =
                story_ware_name(world->story, NAME_COMMODITY, need->id);
    if (threat)
        draw_text_wrapped(ui->canvas, area, PEN(SMALL_STRONG, COLOR_LOSS),
                          FILL(ui_arena(ui),
                               TR("Held up: {threat}. Go and settle it, by words, money or guns, "
                                  "and you will be paid what you have missed."),
                               {"threat", threat->name}));
    if (lacking.count)
        draw_text_wrapped(
            ui->canvas, area, PEN(SMALL_STRONG, COLOR_LOSS),
            FILL(ui_arena(ui),
                 TR("It is out of {wares}. Sell some at its market, or have a captain supply it."),
                 {"wares", language_list(ui_arena(ui), lacking, NULL)}));
    rect_cut_top(area, GAP);
}

static void draw_venture(App *app, Rect *area, const Venture *venture) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const VentureStage *stage = venture_stage(world, venture);
    const bool is_earning = venture_is_earning(world, venture);
    draw_venture_trouble(app, area, venture);
    ui_gauge(ui, rect_cut_top(area, 34), stage->name, NULL,
             (double)(stage - venture->stages.items + 1) / venture->stages.count, COLOR_GOLD);
    rect_cut_top(area, GAP);
    draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_TEXT), app_words(app, stage->next));
    rect_cut_top(area, GAP);
    ui_fact(ui, area, TR("System"), venture_place(world, venture)->system->name, COLOR_TEXT);
    if (!stage->income) return;
    ui_fact(ui, area, TR("Earns"),
            FILL(ui_arena(ui), is_earning ? TR("{wage} a day") : TR("Nothing, in place of {wage}"),
                 {"wage", ui_credits(ui, stage->income)}),
            is_earning ? COLOR_GOLD : COLOR_LOSS);
    rect_cut_top(area, GAP);
    if (venture->needs.count)
        ui_caption(ui, area, TR("Stores, from what is sold there"), COLOR_QUIET);
    EACH (const Rate, need, venture->needs) {
        const int days = venture_days_of(world, venture, need);
        ui_fact(ui, area, story_ware_name(world->story, NAME_COMMODITY, need->id),
                days_text(ui, days), days < LOW_STORES ? COLOR_LOSS : COLOR_TEXT);
    }
}

static void draw_captain(App *app, Rect *area, const Captain *captain) {
    Ui *ui = &app->ui;
    const Commission *commission = captain_commission(app->session.world, captain->id);
    draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_TEXT),
                      app_words(app, captain->description));
    rect_cut_top(area, GAP);
    ui_fact(ui, area, TR_IN("a captain's share of the profit", "Keeps"),
            ui_percent(ui, 100 * captain->share), COLOR_TEXT);
    ui_fact(ui, area, TR_IN("a captain's speed, in per cent", "Pace"),
            ui_percent(ui, 100 * captain->pace), COLOR_TEXT);
    ui_fact(ui, area, TR("Gets away from robbers"), ui_percent(ui, 100 * captain->caution),
            COLOR_TEXT);
    if (!commission) return;
    rect_cut_top(area, GAP);
    ui_fact(ui, area, TR("Ship"), ui_name(ui, commission->ship.name), COLOR_TEXT);
    EACH (const Lot, lot, commission->ship.hold)
        ui_fact(
            ui, area, TR("Carrying"),
            lot_text(ui, lot->count, story_ware_name(app->session.story, NAME_COMMODITY, lot->id)),
            COLOR_TEXT);
    if (commission->days_left)
        ui_fact(ui, area, TR("Next port in"), days_text(ui, commission->days_left), COLOR_TEXT);
    ui_fact(ui, area, TR("Last trip"), ui_credits(ui, commission->last_trip),
            change_color(commission->last_trip));
    if (commission->robberies)
        ui_fact(ui, area, TR("Times robbed"), ui_number(ui, commission->robberies), COLOR_LOSS);
}

// Returns whether the page should close.
static bool buttons(App *app, State *state, MenuBase *menu, const Concern *concern) {
    const World *world = app->session.world;
    if (concern->venture)
        return app_menu_button(
            app, menu,
            (Button){TR("Set course"), .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY,
                     .id = "set_course"},
            (Command){COMMAND_SET_DESTINATION, venture_place(world, concern->venture)->system->id});
    const bool has_ship = captain_commission(world, concern->captain->id);
    if (menu_button(&app->ui, menu,
                    (Button){has_ship ? TR("New orders") : TR("Give a ship"),
                             .reason = orders_obstacle(app, concern->captain),
                             .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "orders"}))
        orders_open(app, &state->orders, concern->captain);
    if (has_ship)
        app_menu_button(
            app, menu,
            (Button){TR("Take the ship back"), .shortcut = ACTION_DELETE, .id = "recall"},
            (Command){COMMAND_RECALL, concern->captain->id});
    return false;
}

static void enter(App *app) {
    State *state = app->screen_state;
    const Concerns concerns = concerns_of(&app->ui, app->session.world);
    for (int i = concerns.count - 1; i >= 0; i--)
        if (concerns.items[i].needs_pilot) state->list.selected = i;
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    if (state->orders.captain) {
        orders_widgets(app, &state->orders);
        return;
    }
    const Concerns concerns = concerns_of(ui, app->session.world);
    Credits earned = 0;
    EACH (const Concern, concern, concerns)
        earned = (Credits)clamp((double)(earned + concern->earned), -CREDITS_LIMIT, CREDITS_LIMIT);
    const char *pattern =
        company_is_waiting(app->session.world)
            ? TR("{sum} earned so far. It is waiting for you to get back to work.")
            : TR("{sum} earned so far");
    MenuBase menu = menu_begin(
        ui, (MenuSpec){TR("Company"), FILL(ui_arena(ui), pattern, {"sum", ui_credits(ui, earned)}),
                       .width = 920, .body_height = 440});
    ui_hold_focus(ui);
    bool closes = menu_leave_button(ui, &menu, TR("Close")) || ui_pressed(ui, ACTION_COMPANY);
    if (concerns.count) {
        const Rect side = ui_inset(ui, rect_cut_right(&menu.body, SIDE_WIDTH), 18);
        rect_cut_right(&menu.body, 20);
        Rows rows = ui_rows_begin(ui, menu.body, &state->list, concerns.count, ROW_HEIGHT, true);
        EACH (const Concern, concern, concerns) {
            const Row row = ui_row(ui, &rows, concern->id, concern->name, true);
            if (row.visible) draw_row(ui, row.box, concern);
        }
        ui_rows_end(ui, &rows);
        const Concern *chosen = &concerns.items[state->list.selected];
        Rect area = ui_scroll_begin(ui, side, &state->side);
        draw_text_wrapped(ui->canvas, &area, PEN(HEADING, COLOR_TEXT), chosen->name);
        rect_cut_top(&area, GAP);
        if (chosen->venture)
            draw_venture(app, &area, chosen->venture);
        else
            draw_captain(app, &area, chosen->captain);
        ui_scroll_end(ui, area);
        closes |= buttons(app, state, &menu, chosen);
    } else {
        draw_text(ui->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET),
                  TR("You have no stations, and no captains."));
    }
    if (closes) app_back(app);
}

const ScreenHooks company_page = {sizeof(State), enter, .widgets = widgets};
