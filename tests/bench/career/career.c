#include "career.h"

#include <math.h>

#include "parts.h"
#include "world/plot/plot.h"
#include "world/state/charts.h"
#include "world/state/flags.h"
#include "world/trade/bank.h"
#include "world/trade/ventures.h"

enum {
    LONGEST_WAIT = 15,
    MOST_RUNS = 3,
    TURNS = 40,
    LAST_HOURS = 3,
    RESTLESS_AFTER = 3,
    DEAREST_PROJECT = 260000
};
static const double LEVEL = 1.2; // the last hours' income, beside that of those before
static const Range PRICE_BOUNDS = {0.329, 3.01};

// In an order that a player might take them. Where a stage can also be bought off, a flag picks the
// errand.
static const char *const goals[] = {"done:a_ship_of_your_own",
                                    "done:winnow_pump",
                                    "done:shallows_window",
                                    "done:the_dress",
                                    "done:thrift_revival",
                                    "done:shallows_answering",
                                    "flag:shallows_jinny_hired",
                                    "done:sallow_filters",
                                    "done:an_appointment",
                                    "done:ovens_way_in",
                                    "done:ovens_trivet",
                                    "done:ovens_patience",
                                    "flag:ovens_bibi_hired",
                                    "flag:has_hymnals",
                                    "flag:has_books",
                                    "flag:wilf_spoke",
                                    "done:the_books",
                                    "done:tontine_kind_enquiries",
                                    "done:tontine_resting",
                                    "done:marl_new_term",
                                    "flag:tontine_wray_hired",
                                    "flag:leg_billed",
                                    "done:the_leg",
                                    "done:nine_per_cent",
                                    "flag:speck_loose",
                                    "done:the_bees",
                                    "flag:anders_under",
                                    "done:thursday",
                                    "done:cold_way_in",
                                    "done:perdure_waking",
                                    "done:cold_two_berths",
                                    "done:cold_siege",
                                    "flag:cold_ragna_hired",
                                    "done:pound_way_in",
                                    "flag:pennywhistle_band_home",
                                    "done:pennywhistle_revival",
                                    "done:pound_sale",
                                    "flag:pound_teague_alive",
                                    "done:the_seventh"};
static const char *const last_goals[] = {"flag:starter_landed", "flag:false_sailing",
                                         "done:break_the_squeeze"};

static const char *save_folder;

static void keep_hourly_save(Bot *bot) {
    static int saved;
    const int hour = (int)(diary.minutes / 60);
    if (!save_folder || hour == saved || !bot_is_playing(bot)) return;
    saved = hour;
    SaveCapture capture = save_capture(&arena, bot->world);
    capture.label.name = text_format(&arena, "Hour %d", hour);
    const char *path = text_format(&arena, "%s/hour-%d.json", save_folder, hour);
    assert_null(game_write(capture, bot->world->story, bot->task.library, path));
}

// Between errands it looks at what is next door, and makes a run or two to pay its way.
static void take_a_turn(Bot *bot) {
    if (!holdings_ship(&bot->world->holdings) || !bot_is_playing(bot)) return;
    look_around(bot);
    explore(bot, 1);
    const bool is_over = plot_ending(bot->world) != NULL;
    for (int i = 0; i < 2 && (is_over || diary.minutes - diary.last_novelty < RESTLESS_AFTER); i++)
        make_a_run(bot);
    mind_the_business(bot);
    keep_hourly_save(bot);
}

static void achieve(Bot *bot, const char *goal) {
    if (!bot_is_playing(bot) || has_achieved(bot, goal)) return;
    diary_set_goal(goal);
    for (int turn = 0; bot_is_playing(bot) && !has_achieved(bot, goal); turn++) {
        if (turn == TURNS || !work_toward(bot, goal))
            bot_give_up(bot, "it found no way to %s", goal);
        take_a_turn(bot);
    }
    const Ship *ship = holdings_ship(&bot->world->holdings);
    printf("  %5.1f h  day %4d  %9s cr  %-10s %s\n", diary.minutes / 60, bot->world->day,
           text_grouped(&arena, bank_worth(bot->world).net), ship ? ship->type : "", goal);
    fflush(stdout);
}

static bool report_story(const World *world) {
    int systems = 0, finds = 0, stations = 0;
    EACH (const System, system, world->story->systems)
        systems += flag_is_set(world, game_flag_name(&arena, FLAG_JUMPED_TO, system->id));
    EACH (const Discovery, discovery, world->story->discoveries)
        finds += discovery_is_found(world, discovery);
    EACH (const Venture, venture, world->story->ventures)
        stations += flag_is_set(world, text_format(&arena, "%s_thriving", venture->id));
    printf("an ending at %.1f h, with %d of %d systems seen, %d of %d discoveries, %d stations and "
           "%d captains\n",
           diary.minutes / 60, systems, world->story->systems.count, finds,
           world->story->discoveries.count, stations, world->company.commissions.count);
    printf("%d new things; the longest wait was %.1f min, for %s\n", diary.novelties,
           diary.longest_wait, diary.waited_for);
    printf("the run most repeated for one goal: %d times, %s\n", diary.most_runs, diary.most_run);
    return diary.minutes <= CAREER_HOURS * 60 && stations >= 5 &&
           world->company.commissions.count && diary.longest_wait <= LONGEST_WAIT &&
           diary.most_runs <= MOST_RUNS;
}

static Hour sum_of_hours(int first) {
    Hour sum = {0};
    for (const Hour *hour = &diary.hours[first]; hour < &diary.hours[first + LAST_HOURS]; hour++)
        sum = (Hour){sum.minutes + hour->minutes, sum.trading_minutes + hour->trading_minutes,
                     sum.traded + hour->traded, sum.company + hour->company};
    return sum;
}

static bool report_income(void) {
    const Hour early = sum_of_hours(CAREER_HOURS - 2 * LAST_HOURS),
               late = sum_of_hours(CAREER_HOURS - LAST_HOURS);
    const double pilot = (double)late.traded * 60 / late.trading_minutes,
                 company = (double)late.company * 60 / late.minutes,
                 before = (double)early.traded * 60 / early.trading_minutes +
                          (double)early.company * 60 / early.minutes;
    printf(
        "in the last %d hours, the pilot made %.0f cr an hour and the company %.0f: %.2fx the %d "
        "before\n",
        LAST_HOURS, pilot, company, (pilot + company) / before, LAST_HOURS);
    printf("captains were given %d orders; prices stayed within %.2fx to %.2fx of their bases\n",
           diary.orders, diary.prices.low, diary.prices.high);
    return company > 0 && company < pilot && pilot + company <= LEVEL * before &&
           diary.prices.low >= PRICE_BOUNDS.low && diary.prices.high <= PRICE_BOUNDS.high;
}

static void play_on(Bot *bot) {
    if (bot->played.failure) return;
    assert_true(script_run_line(&bot->script, "wait 600"));
    assert_true(script_run_line(&bot->script, "click @play_on"));
}

static bool has_time(const Bot *bot) {
    return bot_is_playing(bot) && diary.minutes < CAREER_HOURS * 60;
}

static bool live(Bot *bot, const char *plot) {
    for (int i = 0; i < COUNT_OF(goals); i++) achieve(bot, goals[i]);
    EACH (const System, system, bot->world->story->systems)
        if (system->dark) achieve(bot, text_format(&arena, "flag:beacon_%s_lit", system->id));
    diary_set_goal("the rest of the map");
    while (bot_is_playing(bot) && explore(bot, COUNT_LIMIT)) take_a_turn(bot);
    for (int i = 0; i < COUNT_OF(last_goals); i++) achieve(bot, last_goals[i]);
    const double finished_at = diary.minutes;
    bool holds = report_story(bot->world);
    play_on(bot);
    EACH (const Venture, venture, bot->world->story->ventures) {
        if (venture->stages.count == 1) continue;
        while (has_time(bot) && bot->world->holdings.credits < DEAREST_PROJECT) take_a_turn(bot);
        achieve(bot, text_format(&arena, "flag:%s_project", venture->id));
    }
    while (has_time(bot)) take_a_turn(bot);
    holds &= report_income();
    if (plot) draw_income(plot, finished_at);
    return holds;
}

bool live_a_whole_career(const char *plot, const char *saves) {
    const Library shipped = {folder, TESTS "/../config/stories", TESTS "/../config/modules"};
    Model model = model_build(game.story);
    Bot bot;
    save_folder = saves;
    puts("a whole career:");
    bot_start(&bot, watch_frame, &arena,
              (BotTask){&model, &shipped, "default", "career", .earns = true});
    const bool holds = bot.world && live(&bot, plot) && !bot.played.failure;
    if (bot.played.failure) printf("the bot gave up: %s\n", bot.played.failure);
    if (saves)
        file_replace(path_join(&arena, saves, "career.play"),
                     text_join(&arena, bot.played.lines, "\n"));
    bot_stop(&bot);
    diary_close();
    model_free(&model);
    return holds;
}
