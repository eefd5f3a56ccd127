// The job board: what is on offer, sorted by any column, and the jobs that the pilot has.
#include <stdlib.h>

#include "base/language.h"
#include "screens/shop/shop.h"
#include "screens/shop/trade_words.h"
#include "world/commands.h"
#include "world/trade/job_board.h"
#include "world/trade/jobs.h"
#include "world/words/jobs.h"

enum { TAB_OFFERS, TAB_TAKEN };
typedef enum { BY_PAY, BY_RATE, BY_DAYS, BY_WAY, SORT_COUNT } Sort;

static const double ROW_HEIGHT = 54;
static const char *const heads[SORT_COUNT] = {TR_LATER_IN("what a job pays", "Pay"),
                                              TR_LATER("Per jump"), TR_LATER("Days left"),
                                              TR_LATER("On my way")};
static const char *const head_ids[SORT_COUNT] = {"sort/pay", "sort/rate", "sort/days", "sort/way"};
static const char *const kind_labels[] = {
    [JOB_FREIGHT] = TR_LATER("freight"),       [JOB_RUSH] = TR_LATER("rush"),
    [JOB_PASSENGERS] = TR_LATER("passengers"), [JOB_BOUNTY] = TR_LATER("bounty"),
    [JOB_ESCORT] = TR_LATER("escort"),         [JOB_SURVEY] = TR_LATER("survey")};
static const double widths[SORT_COUNT] = {72, 84, 88, 96};

typedef struct {
    Job job;
    bool on_way;
    bool is_open; // it can be taken, or has been
    double rank;  // the lowest comes first
} Posting;

typedef LIST(Posting) Postings;

static Credits rate_of(const Job *job) {
    return job->pay / SDL_max(1, job->jumps);
}

static int by_rank(const void *a, const void *b) {
    const Posting *first = a, *second = b;
    if (first->is_open != second->is_open) return first->is_open ? -1 : 1;
    if (first->rank != second->rank) return first->rank < second->rank ? -1 : 1;
    return (first->job.serial > second->job.serial) - (first->job.serial < second->job.serial);
}

static Postings sorted(Ui *ui, const World *world, const ShopState *state) {
    const Jobs jobs = state->tab == TAB_TAKEN ? world->holdings.jobs : world->career.offers;
    Postings postings = {0};
    EACH (const Job, job, jobs) {
        const bool on_way = job_is_on_the_way(world, &state->route_map, job);
        const double ranks[SORT_COUNT] = {-(double)job->pay, -(double)rate_of(job), job->due_day,
                                          -(double)rate_of(job) - on_way * (double)CREDITS_LIMIT};
        const bool is_open =
            state->tab == TAB_TAKEN ||
            !command_check(world, (Command){COMMAND_TAKE_JOB, .job = job->serial}).kind;
        *LIST_PUSH(ui_arena(ui), postings) = (Posting){*job, on_way, is_open, ranks[state->sort]};
    }
    if (postings.count) qsort(postings.items, (size_t)postings.count, sizeof(Posting), by_rank);
    return postings;
}

static void head_widgets(Ui *ui, ShopState *state, Rect box) {
    box = (Rect){box.x + 12, box.y, box.w - 24, box.h};
    Rect columns = rect_cut_right(&box, widths[0] + widths[1] + widths[2] + widths[3]);
    draw_text(ui->canvas, box, PEN(CAPITALS, COLOR_QUIET), TR("Job"));
    for (int i = 0; i < SORT_COUNT; i++) {
        const Rect head = rect_cut_left(&columns, widths[i]);
        const WidgetResult touch =
            ui_widget(ui, (Widget){language_text(heads[i]), .box = head, .id = head_ids[i]});
        if (touch.clicked) state->sort = i;
        const double width = draw_text(
            ui->canvas, (Rect){head.x + GAP, head.y, head.w - GAP, head.h},
            PEN_RIGHT(CAPITALS, i == state->sort || touch.hovered ? COLOR_FOCUS : COLOR_QUIET),
            language_text(heads[i]));
        if (i == state->sort)
            draw_arrow(ui->canvas, vec(head.x + head.w - width - 8, rect_center(head).y), 4, 180,
                       COLOR_FOCUS);
    }
}

static const char *load_text(Ui *ui, const Job *job) {
    const Argument count = {"count", .number = job->count};
    if (job->kind == JOB_PASSENGERS)
        return FILL(ui_arena(ui), TR_PLURAL("{count} berth", "{count} berths", job->count), count);
    if (job->count)
        return FILL(ui_arena(ui), TR_PLURAL("{count} unit", "{count} units", job->count), count);
    if (job->kind == JOB_SURVEY) return TR("survey");
    return job->kind == JOB_BOUNTY || job->kind == JOB_ESCORT ? TR("a fight") : TR("takes no room");
}

static void draw_row(App *app, Rect box, const Posting *posting) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Job *job = &posting->job;
    const System *system = story_system(world->story, job->system);
    const Rect way = rect_cut_right(&box, widths[BY_WAY]);
    if (posting->on_way)
        draw_mark(ui->canvas, MARK_TICK, vec(way.x + way.w - 10, rect_center(way).y), 6,
                  COLOR_GAIN);
    draw_text(ui->canvas, rect_cut_right(&box, widths[BY_DAYS]), PEN_RIGHT(BODY, COLOR_TEXT),
              ui_number(ui, job->due_day - world->day));
    draw_text(ui->canvas, rect_cut_right(&box, widths[BY_RATE]), PEN_RIGHT(BODY, COLOR_QUIET),
              ui_number(ui, rate_of(job)));
    draw_text(ui->canvas, rect_cut_right(&box, widths[BY_PAY]), PEN_RIGHT(STRONG, COLOR_GOLD),
              ui_number(ui, job->pay));
    rect_cut_top(&box, 4);
    draw_text(ui->canvas, rect_cut_top(&box, 23),
              PEN(BODY, posting->is_open ? COLOR_TEXT : COLOR_QUIET),
              app_words(app, job_title(ui_arena(ui), world, job)));
    draw_text(ui->canvas, rect_cut_top(&box, 18), PEN(SMALL, COLOR_QUIET),
              ui_format(ui, "%s · %s · %s", system ? language_passage(system->name) : job->system,
                        distance_text(ui, job->jumps), load_text(ui, job)));
}

static void side_panel(App *app, ShopState *state, Rect area, const Job *job) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const bool is_taken = state->tab == TAB_TAKEN;
    const Command command = {is_taken ? COMMAND_DROP_JOB : COMMAND_TAKE_JOB, .job = job->serial};
    const System *system = story_system(world->story, job->system);
    const Rect button = rect_cut_bottom(&area, BUTTON_HEIGHT);
    shop_explain(app, &area, command);
    Rect page = ui_scroll_begin(ui, area, &state->side);
    ui_caption(ui, &page, language_text(kind_labels[job->kind]), COLOR_GOLD);
    shop_describe(app, &page,
                  &(Ware){app_words(app, job_title(ui_arena(ui), world, job)),
                          job_text(ui_arena(ui), world, job)});
    draw_text_wrapped(ui->canvas, &page, PEN(BODY, COLOR_TEXT),
                      job_objective(ui_arena(ui), world, job));
    rect_cut_top(&page, 12);
    ui_fact(ui, &page, TR_IN("what a job pays", "Pay"), ui_credits(ui, job->pay), COLOR_GOLD);
    if (job_client(world, job))
        ui_fact(ui, &page, job_loyalty(world, job) ? TR("Regular client") : TR("Client"),
                job_client(world, job), job_loyalty(world, job) ? COLOR_GAIN : COLOR_TEXT);
    ui_fact(ui, &page, TR("Due by"),
            FILL(ui_arena(ui), TR("day {day}"), {"day", ui_digits(ui, job->due_day)}), COLOR_TEXT);
    const Itinerary trip = system
                               ? route_map_itinerary(ui_arena(ui), world, &state->route_map, system)
                               : (Itinerary){0};
    if (trip.hops.count)
        ui_fact(ui, &page, TR("The trip takes"), days_text(ui, itinerary_days(world, &trip)),
                COLOR_TEXT);
    if (job->kind == JOB_PASSENGERS)
        ui_fact(ui, &page, TR("Free berths"),
                ui_number(ui, convoy_free_berths(world->story, &world->holdings)), COLOR_TEXT);
    if (system && system->hazard)
        ui_fact(ui, &page, TR("Danger"), hazard_text(ui, system), COLOR_LOSS);
    ui_scroll_end(ui, page);
    app_button(app, button,
               is_taken ? (Button){TR("Give it up"), .id = "give_up", .shortcut = ACTION_DELETE,
                                   .tone = TONE_BAD}
                        : (Button){TR("Accept"), .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY,
                                   .id = "accept"},
               command);
}

void job_board_widgets(App *app, ShopState *state) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const char *taken = FILL(ui_arena(ui), TR("Your jobs ({count})"),
                             {"count", ui_digits(ui, world->holdings.jobs.count)});
    const TabSpec tabs[] = {{"offers", TR("Offers")}, {"taken", taken}};
    MenuBase menu = shop_begin(app);
    shop_tabs(app, state, &menu.body, tabs, COUNT_OF(tabs));
    const Rect side = ui_inset(ui, rect_cut_right(&menu.body, SHOP_SIDE_WIDTH - 30), 16);
    rect_cut_right(&menu.body, 16);
    head_widgets(ui, state, rect_cut_top(&menu.body, 26));
    const Postings postings = sorted(ui, world, state);
    Rows rows = ui_rows_begin(ui, menu.body, &state->wares, postings.count, ROW_HEIGHT, true);
    EACH (const Posting, posting, postings) {
        const char *id = ui_id(ui, "job", ui_digits(ui, posting->job.serial));
        const Row row = ui_row(ui, &rows, id,
                               app_words(app, job_title(ui_arena(ui), world, &posting->job)), true);
        if (row.visible) draw_row(app, row.box, posting);
    }
    ui_rows_end(ui, &rows);
    if (postings.count)
        side_panel(app, state, side, &postings.items[state->wares.selected].job);
    else
        draw_text(ui->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET),
                  state->tab == TAB_TAKEN ? TR("You have taken no jobs.")
                                          : TR("No work is posted today."));
    if (menu_button(ui, &menu, (Button){TR("Sort"), .shortcut = ACTION_SORT, .id = "sort"}))
        state->sort = (state->sort + 1) % SORT_COUNT;
    shop_end(app, &menu);
}
