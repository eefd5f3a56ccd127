// The port's directory: a shop that has been opened once, without the walk.
#include "base/language.h"
#include "screens/screens.h"
#include "world/trade/directory.h"

static void widgets(App *app) {
    Ui *ui = &app->ui;
    DialogBase *dialog = app->screen_state;
    const World *world = app->session.world;
    const Shopfronts all = directory_list(ui_arena(ui), world);
    LIST(Command) calls = {0};
    Choices choices = {0};
    EACH (const Shopfront, front, all) {
        const Person *keeper = front->keeper;
        const Command call = {COMMAND_CALL_SHOP, keeper->id, .interior = front->interior->id};
        if (keeper->shop.black_market && !front->is_known) continue; // it does not advertise
        *LIST_PUSH(ui_arena(ui), calls) = call;
        *LIST_PUSH(ui_arena(ui), choices) = (Button){
            keeper->shop.name, keeper->name,
            keeper->prop.art && !front->is_known ? TR("Not yet visited") : app_reason(app, call),
            .id = ui_format(ui, "shop/%s/%s", front->interior->id, keeper->id)};
    }
    const Answer answer = dialog_choose(
        ui, dialog, FILL(ui_arena(ui), TR("{site} Directory"), {"site", world->site->body.name}),
        choices.count ? TR("Once you have met a trader, you can call them from anywhere in port.")
                      : TR("Nobody keeps a shop here."),
        choices);
    if (answer == ANSWER_PICKED && calls.count) app_do(app, calls.items[dialog->pick]);
    if (answer || ui_pressed(ui, ACTION_DIRECTORY)) app_back(app);
}

const ScreenHooks directory_dialog = {sizeof(DialogBase), .widgets = widgets};
