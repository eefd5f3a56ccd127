// Gives a captain a ship, and a route or a venture to supply.
#include "base/language.h"
#include "screens/reports/company_page.h"
#include "screens/screens.h"
#include "screens/shop/trade_words.h"
#include "world/commands.h"
#include "world/trade/ventures.h"
#include "world/words/refusals.h"

enum { ROUTES_SHOWN = 8 };

typedef LIST(const Ship *) ShipPointers;

static ShipPointers spare_ships(Arena *arena, const World *world) {
    ShipPointers ships = {0};
    EACH (const Ship, ship, world->holdings.ships)
        if (ship_is_spare(world, ship)) *LIST_PUSH(arena, ships) = ship;
    return ships;
}

const char *orders_obstacle(App *app, const Captain *captain) {
    Arena *arena = ui_arena(&app->ui);
    const World *world = app->session.world;
    if (captain_commission(world, captain->id) || spare_ships(arena, world).count) return NULL;
    return refusal_text(arena, refuse_if(true, REFUSAL_NO_SPARE_SHIP));
}

static void take_ship(App *app, OrdersDialog *orders, const Ship *ship) {
    orders->ship = ship;
    orders->routes = captain_routes(&app->screen_arena, app->session.world, orders->captain, ship);
    orders->dialog = (DialogBase){0};
}

void orders_open(App *app, OrdersDialog *orders, const Captain *captain) {
    const Commission *commission = captain_commission(app->session.world, captain->id);
    *orders = (OrdersDialog){captain};
    if (commission) take_ship(app, orders, &commission->ship);
}

static void ask_for_ship(App *app, OrdersDialog *orders) {
    Ui *ui = &app->ui;
    const Story *story = app->session.story;
    const ShipPointers ships = spare_ships(ui_arena(ui), app->session.world);
    Choices choices = {0};
    for (int i = 0; i < ships.count; i++) {
        const Ship *ship = ships.items[i];
        const char *pattern =
            ship_is_armed(story, ship) ? TR("Holds {count}, armed") : TR("Holds {count}, unarmed");
        *LIST_PUSH(ui_arena(ui), choices) =
            (Button){ui_name(ui, ship->name),
                     FILL(ui_arena(ui), pattern,
                          {"count", .number = ship_stats(story, ship).cargo_capacity}),
                     .id = ui_id(ui, "ship", ship->id)};
    }
    const Answer answer =
        dialog_choose(ui, &orders->dialog, orders->captain->name,
                      TR("Which ship? You can take it back at any time."), choices);
    if (answer == ANSWER_PICKED && ships.items)
        take_ship(app, orders, ships.items[orders->dialog.pick]);
    if (answer == ANSWER_CANCELLED) *orders = (OrdersDialog){0};
}

static Button route_choice(Ui *ui, const CaptainRoute *route) {
    const char *pattern =
        // TRANSLATORS: {days} comes with its unit, as "3 days".
        route->risk > 0 ? TR("{sum} in {days} · {risk} risk") : TR("{sum} in {days}");
    return (Button){FILL(ui_arena(ui), TR("{one} and {other}"),
                         {"one", route->from->site->body.name},
                         {"other", route->to->site->body.name}),
                    FILL(ui_arena(ui), pattern, {"sum", ui_credits(ui, route->profit)},
                         {"days", days_text(ui, route->days)},
                         {"risk", ui_percent(ui, ceil(100 * route->risk))}),
                    .id = ui_format(ui, "route/%s/%s", route->from->key, route->to->key)};
}

static void ask_for_work(App *app, OrdersDialog *orders) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Command base = {COMMAND_COMMISSION, orders->captain->id, .ship = orders->ship->id};
    LIST(Command) commands = {0};
    Choices choices = {0};
    for (int i = 0; i < orders->routes.count && i < ROUTES_SHOWN; i++) {
        const CaptainRoute *route = &orders->routes.items[i];
        Command *command = LIST_PUSH(ui_arena(ui), commands);
        *command = base;
        command->from = route->from->key;
        command->to = route->to->key;
        *LIST_PUSH(ui_arena(ui), choices) = route_choice(ui, route);
    }
    EACH (const Venture, venture, world->story->ventures) {
        Command supply = base;
        supply.venture = venture->id;
        if (command_check(world, supply).kind) continue;
        *LIST_INSERT(ui_arena(ui), commands, 0) = supply;
        *LIST_INSERT(ui_arena(ui), choices, 0) = (Button){
            FILL(ui_arena(ui), TR("Supply {port}"),
                 {"port", venture_place(world, venture)->site->body.name}),
            TR("Trades from it while it is stocked"), .id = ui_id(ui, "supply", venture->id)};
    }
    const Answer answer = dialog_choose(
        ui, &orders->dialog, orders->captain->name,
        choices.count
            ? TR("Your part of a round trip, at today's prices. It falls as a route is worked.")
            : TR("You know of no route that would pay. Visit more markets."),
        choices);
    if (answer == ANSWER_PICKED && commands.items) app_do(app, commands.items[orders->dialog.pick]);
    if (answer) *orders = (OrdersDialog){0};
}

void orders_widgets(App *app, OrdersDialog *orders) {
    (orders->ship ? ask_for_work : ask_for_ship)(app, orders);
}
