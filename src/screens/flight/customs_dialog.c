// A patrol has found contraband: hand it over, pay them off, or run.
#include "base/language.h"
#include "screens/screens.h"
#include "screens/shop/trade_words.h"
#include "world/space/customs.h"
#include "world/state/vessels.h"

static const double WIDTH = 640;

static const char *charge(Ui *ui, const World *world, const Vessel *patrol) {
    const Lots exposed = customs_exposed(ui_arena(ui), world, patrol->faction);
    const char *found = "";
    EACH (const Lot, lot, exposed) {
        const char *next =
            lot_text(ui, lot->count, story_ware_name(world->story, NAME_COMMODITY, lot->id));
        found = *found
                    ? FILL(ui_arena(ui), TR("{goods} and {more}"), {"goods", found}, {"more", next})
                    : next;
    }
    return FILL(ui_arena(ui),
                TR("“My scan shows {goods}, which {faction} does not allow. How would you like to "
                   "do this?”"),
                {"goods", found}, {"faction", patrol->faction->name});
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Vessel *patrol = vessel_find(world, world->customs.scanner);
    const char *said = charge(ui, world, patrol);
    const Button pleas[PLEA_COUNT] = {
        {TR("Hand it over"),
         FILL(ui_arena(ui), TR("and pay a fine of {fine}"),
              {"fine", ui_credits(ui, customs_price(world, PLEA_SUBMIT))}),
         .id = "submit"},
        {TR("Offer a bribe"),
         FILL(ui_arena(ui), TR("{bribe}, and keep the cargo"),
              {"bribe", ui_credits(ui, customs_price(world, PLEA_BRIBE))}),
         .id = "bribe"},
        {TR("Run for it"), TR("They open fire, and your standing falls"), .tone = TONE_BAD,
         .id = "run"},
    };
    const double height =
        measure_height(ui->canvas, FONT_BODY, menu_body_width(WIDTH), said) + 2 * GAP;
    MenuBase menu =
        menu_begin(ui, (MenuSpec){TR("Contraband"), vessel_speaker_name(patrol), WIDTH,
                                  height + menu_column_height(PLEA_COUNT), .no_footer = true});
    draw_text_wrapped(ui->canvas, &menu.body, PEN(BODY, COLOR_TEXT), said);
    rect_cut_top(&menu.body, 2 * GAP);
    menu.body.h = 0;
    for (Plea plea = 0; plea < PLEA_COUNT && world->customs.caught; plea++) {
        const Command command = {COMMAND_PLEAD, .plea = plea};
        Button button = pleas[plea];
        button.reason = app_reason(app, command);
        if (menu_column_button(ui, &menu.body, button)) app_do(app, command);
    }
    if (ui_pressed(ui, ACTION_PAUSE)) app_open(app, "pause");
}

const ScreenHooks customs_dialog = {.widgets = widgets};
