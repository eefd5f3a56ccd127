// Aboard a crippled ship: what can be taken from it, and what can be done with it.
#include "base/language.h"
#include "screens/screens.h"
#include "screens/shop/ship_sheet.h"
#include "screens/shop/trade_words.h"
#include "world/space/boarding.h"
#include "world/state/vessels.h"

typedef struct {
    const char *label, *note;
    Command command;
    const char *id;
} Offer;
typedef LIST(Offer) Offers;

static Command plunder(Spoil spoil, const char *id) {
    return (Command){COMMAND_PLUNDER, id, .spoil = spoil};
}

static Offers spoils_of(App *app, const Vessel *vessel) {
    Ui *ui = &app->ui;
    Arena *arena = ui_arena(ui);
    const Story *story = app->session.story;
    Offers offers = {0};
    if (vessel->ours) return offers;
    Texts valuables = {0};
    if (vessel->credits) *LIST_PUSH(arena, valuables) = ui_credits(ui, vessel->credits);
    EACH (const Text, item, vessel->items)
        *LIST_PUSH(arena, valuables) = story_ware_name(story, NAME_ITEM, *item);
    if (valuables.count)
        *LIST_PUSH(arena, offers) =
            (Offer){language_list(arena, valuables, NULL), TR("In the safe"),
                    plunder(SPOIL_VALUABLES, NULL), "valuables"};
    EACH (const Lot, lot, vessel->ship.hold)
        *LIST_PUSH(arena, offers) =
            (Offer){lot_text(ui, lot->count, story_ware_name(story, NAME_COMMODITY, lot->id)),
                    TR("Cargo"), plunder(SPOIL_CARGO, lot->id), ui_id(ui, "ware", lot->id)};
    EACH (const Fitting, fitting, vessel->ship.fittings)
        *LIST_PUSH(arena, offers) =
            (Offer){story_ware_name(story, NAME_OUTFIT, fitting->outfit), TR("Outfit, as a spare"),
                    plunder(SPOIL_OUTFIT, fitting->id), ui_id(ui, "slot", fitting->id)};
    return offers;
}

static const char *consequences_text(Ui *ui, const Vessel *vessel) {
    if (vessel->ours) return TR("Patch it up, and it can fly again.");
    if (!vessel->faction) return TR("A prize has no papers, and sells for little.");
    return FILL(ui_arena(ui),
                TR("Taking anything costs standing with {faction}. "
                   "A prize has no papers, and sells for little."),
                {"faction", vessel->faction->name});
}

static void describe(App *app, Rect area, const Vessel *vessel) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    ship_preview(app, rect_cut_top(&area, 130), vessel->type, 50);
    ui_fact(ui, &area, TR("Its hold"), ui_number(ui, vessel->stats.cargo_capacity), COLOR_TEXT);
    ui_fact(ui, &area, TR("Your free room"),
            ui_number(ui, convoy_room(world->story, &world->holdings)), COLOR_TEXT);
    if (boarding_odds(world, vessel))
        ui_fact(ui, &area, TR("Your crew, and theirs"),
                ui_format(ui, "%d : %d", own_vessel(world)->stats.crew, vessel->stats.crew),
                COLOR_TEXT);
    rect_cut_top(&area, GAP);
    draw_text_wrapped(
        ui->canvas, &area, PEN(SMALL, COLOR_QUIET),
        boarding_odds(world, vessel)
            ? TR("Fail to storm it, and you are hurt. Escorts help, and so does a surrender.")
            : consequences_text(ui, vessel));
}

// NULL when any can be.
static const char *why_none_taken(App *app, Offers offers) {
    EACH (const Offer, offer, offers)
        if (!app_reason(app, offer->command)) return NULL;
    return offers.count ? app_reason(app, offers.items[0].command) : TR("There is nothing to take");
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    const Vessel *vessel = boarding_vessel(app->session.world);
    const Offers offers = spoils_of(app, vessel);
    const bool is_ours = vessel->ours;
    MenuBase menu = menu_begin(
        ui, (MenuSpec){FILL(ui_arena(ui), TR("Aboard {ship}"), {"ship", ui_name(ui, vessel->name)}),
                       vessel->faction ? vessel->faction->name : vessel->type->ware.name,
                       .width = 820, .body_height = 290});
    describe(app, ui_inset(ui, rect_cut_right(&menu.body, 270), 16), vessel);
    rect_cut_right(&menu.body, 20);

    Offers chosen = {0};
    Rect column = ui_scroll_begin(ui, menu.body, app->screen_state);
    EACH (const Offer, offer, offers)
        if (menu_column_button(ui, &column,
                               (Button){offer->label, offer->note,
                                        .reason = app_reason(app, offer->command),
                                        .id = offer->id}))
            chosen = (Offers){arena_copy(ui_arena(ui), offer, sizeof *offer), 1, 1};
    ui_scroll_end(ui, column);
    if (!offers.count)
        draw_text(ui->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET),
                  TR("There is nothing to take."));

    if (menu_button(ui, &menu,
                    (Button){TR("Take all"), .reason = why_none_taken(app, offers),
                             .shortcut = ACTION_CONFIRM_ALL, .tone = TONE_PRIMARY,
                             .id = "take_all"}))
        chosen = offers;
    const int odds = boarding_odds(app->session.world, vessel);
    const Command prize = plunder(odds ? SPOIL_STORM : SPOIL_PRIZE, NULL),
                  aid = plunder(SPOIL_AID, NULL);
    const char *label =
        odds ? FILL(ui_arena(ui), TR("Storm it: {chance}"), {"chance", ui_percent(ui, odds)})
             : TR("Take as prize");
    const bool captures = !is_ours && menu_button(ui, &menu,
                                                  (Button){label, .reason = app_reason(app, prize),
                                                           .id = odds ? "storm" : "take_as_prize"});
    const bool aids = menu_button(
        ui, &menu, (Button){TR("Patch them up"), .tone = TONE_GOOD, .id = "patch_them_up"});
    const bool leaves = menu_leave_button(ui, &menu, TR("Cast off"));
    EACH (const Offer, offer, chosen) app_do(app, offer->command);
    if (captures)
        app_do(app, prize);
    else if (aids)
        app_do(app, aid);
    else if (leaves)
        app_do(app, (Command){.kind = COMMAND_CAST_OFF});
}

const ScreenHooks boarding_menu = {sizeof(Scroll), .widgets = widgets};
