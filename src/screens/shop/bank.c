// The bank: borrowing and repaying, beside the ledger of what the pilot has been worth.
#include "world/trade/bank.h"
#include "base/language.h"
#include "screens/shop/line_chart.h"
#include "screens/shop/shop.h"
#include "screens/shop/trade_words.h"

enum { TAB_BORROW, TAB_REPAY, ROUND_SUMS = 3 };
static const double LOANS_WIDTH = 360, ROW_HEIGHT = 40;

// The largest few round sums below the most, and then the most itself.
static Prices sums_up_to(Ui *ui, Credits most) {
    Prices sums = {0};
    for (Credits power = 100; power < most; power *= 10) {
        *LIST_PUSH(ui_arena(ui), sums) = power;
        if (5 * power < most) *LIST_PUSH(ui_arena(ui), sums) = 5 * power;
    }
    while (sums.count > ROUND_SUMS) LIST_REMOVE(sums, sums.items);
    if (most) *LIST_PUSH(ui_arena(ui), sums) = most;
    return sums;
}

static void draw_terms(App *app, Rect *area) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const CreditLimit limit = bank_limit(world);
    ui_fact(ui, area, TR("You owe"), ui_credits(ui, holdings_debt(&world->holdings)),
            holdings_debt(&world->holdings) ? COLOR_LOSS : COLOR_TEXT);
    const char *rate = language_percent(ui_arena(ui), 100 * world->story->loan.interest, -1);
    ui_fact(ui, area, FILL(ui_arena(ui), TR("Interest, at {rate} a day"), {"rate", rate}),
            ui_credits(ui, bank_interest(world)), COLOR_TEXT);
    ui_fact(ui, area, TR("Your limit"), ui_credits(ui, limit.total), COLOR_TEXT);
    if (bank_instalment(world))
        ui_fact(ui, area,
                FILL(ui_arena(ui),
                     TR_PLURAL("Instalment, every day", "Instalment, every {days} days",
                               world->story->loan.instalment_days),
                     {"days", .number = world->story->loan.instalment_days}),
                ui_credits(ui, bank_instalment(world)), COLOR_TEXT);
    if (world->holdings.overdue)
        ui_fact(ui, area, TR("Overdue"), ui_credits(ui, world->holdings.overdue), COLOR_LOSS);
    draw_text_wrapped(ui->canvas, area, PEN(SMALL, COLOR_QUIET),
                      FILL(ui_arena(ui),
                           TR("That is {base} to anyone, {for_worth} for what you are worth, "
                              "{for_jobs} for jobs done, and {for_interest} for interest borne."),
                           {"base", .number = limit.base}, {"for_worth", .number = limit.for_worth},
                           {"for_jobs", .number = limit.for_jobs},
                           {"for_interest", .number = limit.for_interest}));
    rect_cut_top(area, 2 * GAP);
}

static const char *largest_sum_note(const World *world, bool repays, Credits sum) {
    if (!repays) return TR("To your limit");
    return sum == holdings_debt(&world->holdings) ? TR("All of it") : TR("All you have");
}

static const char *why_no_sums(const World *world, bool repays) {
    if (!repays) return TR("You are at your limit.");
    if (holdings_debt(&world->holdings)) return TR("You have nothing to pay with.");
    return TR("You owe nothing.");
}

static void loan_widgets(App *app, ShopState *state, Rect area) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const bool repays = state->tab == TAB_REPAY;
    const Prices sums =
        sums_up_to(ui, repays ? bank_most_to_repay(world) : bank_most_to_borrow(world));
    const Rect button = rect_cut_bottom(&area, BUTTON_HEIGHT);
    draw_terms(app, &area);
    Rows rows = ui_rows_begin(ui, area, &state->wares, sums.count, ROW_HEIGHT, true);
    EACH (const Credits, sum, sums) {
        const bool is_most = sum == &sums.items[sums.count - 1];
        const char *note = is_most ? largest_sum_note(world, repays, *sum) : NULL;
        const char *id = ui_id(ui, "sum", is_most ? "most" : ui_digits(ui, *sum));
        const Row row = ui_row(ui, &rows, id, text_or(note, ui_credits(ui, *sum)), true);
        draw_text(ui->canvas, row.box, PEN(STRONG, COLOR_TEXT), ui_credits(ui, *sum));
        draw_text(ui->canvas, row.box, PEN_RIGHT(SMALL, COLOR_QUIET), note);
    }
    ui_rows_end(ui, &rows);
    const Command deal = {repays ? COMMAND_REPAY : COMMAND_BORROW,
                          .count = sums.count ? sums.items[state->wares.selected] : 0};
    const char *label = repays ? TR("Repay") : TR("Borrow");
    if (sums.count)
        label = FILL(ui_arena(ui), repays ? TR("Repay {sum}") : TR("Borrow {sum}"),
                     {"sum", ui_credits(ui, deal.count)});
    if (!sums.count)
        draw_text(ui->canvas, area, PEN_CENTER(BODY, COLOR_QUIET), why_no_sums(world, repays));
    app_button(app, button,
               (Button){label, .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY,
                        .id = repays ? "repay" : "borrow"},
               deal);
}

static void draw_ledger(App *app, Rect area) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Worth worth = bank_worth(world);
    Prices values = {0};
    EACH (const WorthOnDay, past, world->career.worth_history)
        *LIST_PUSH(ui_arena(ui), values) = past->worth;
    *LIST_PUSH(ui_arena(ui), values) = worth.net;
    ui_caption(ui, &area, TR("Net worth"), COLOR_QUIET);
    draw_text(ui->canvas, rect_cut_top(&area, 34),
              PEN(TITLE, worth.net < 0 ? COLOR_LOSS : COLOR_GOLD), ui_credits(ui, worth.net));
    Rect parts = rect_cut_bottom(&area, 4 * 24);
    ui_fact(ui, &parts, TR("Credits"), ui_number(ui, worth.credits), COLOR_TEXT);
    ui_fact(ui, &parts, TR("Cargo, at cost"), ui_number(ui, worth.cargo), COLOR_TEXT);
    ui_fact(ui, &parts, TR("Ships and outfits, second-hand"), ui_number(ui, worth.ships),
            COLOR_TEXT);
    ui_fact(ui, &parts, TR("Debt"), ui_number(ui, -worth.debt),
            worth.debt ? COLOR_LOSS : COLOR_TEXT);
    if (values.count < 2) {
        draw_text(ui->canvas, area, PEN_CENTER(BODY, COLOR_QUIET),
                  TR("The ledger gains a line each day."));
        return;
    }
    rect_cut_bottom(&area, GAP);
    const Rect days = rect_cut_bottom(&area, 20);
    draw_text(ui->canvas, days, PEN(SMALL, COLOR_QUIET),
              FILL(ui_arena(ui), TR("Day {day}"),
                   {"day", ui_digits(ui, world->career.worth_history.items[0].day)}));
    draw_text(ui->canvas, days, PEN_RIGHT(SMALL, COLOR_QUIET),
              FILL(ui_arena(ui), TR("Day {day}"), {"day", ui_digits(ui, world->day)}));
    rect_cut_top(&area, GAP);
    line_chart(ui, area, (LineChart){values, COLOR_GOLD, 0, TR("breaking even")});
}

void bank_widgets(App *app, ShopState *state) {
    const TabSpec tabs[] = {{"borrow", TR("Borrow")}, {"repay", TR("Repay")}};
    MenuBase menu = shop_begin(app);
    shop_tabs(app, state, &menu.body, tabs, COUNT_OF(tabs));
    const Rect loans = rect_cut_left(&menu.body, LOANS_WIDTH);
    rect_cut_left(&menu.body, 3 * GAP);
    draw_ledger(app, ui_inset(&app->ui, menu.body, 18));
    loan_widgets(app, state, loans);
    shop_end(app, &menu);
}
