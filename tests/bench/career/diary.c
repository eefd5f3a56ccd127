// How long a career has taken, what was new in it, and what it earned.
#include <math.h>

#include "../../../src/main.h"
#include "parts.h"
#include "world/plot/saying.h"
#include "world/state/charts.h"

enum { PORT_SECONDS = 30, WORDS_A_MINUTE = 240 };

Diary diary = {.prices = {1, 1}};

static struct {
    HashSet known;
    int64_t step;
    int day;
    const Site *port;
    const Line *line;
    Credits company;
    Lots hold;
    Credits credits;
    Tallies bought_at; // by commodity, one more than the marketplace's index
    Tallies runs;      // for the goal
} last;

static Hour *this_hour(void) {
    return &diary.hours[(int)fmin(diary.minutes / 60, CAREER_HOURS - 1)];
}

static void pass(double minutes) {
    diary.minutes += minutes;
    this_hour()->minutes += minutes;
    if (diary.is_trading) this_hour()->trading_minutes += minutes;
}

void diary_note_new(const char *what) {
    if (diary.minutes - diary.last_novelty > diary.longest_wait) {
        diary.longest_wait = diary.minutes - diary.last_novelty;
        diary.waited_for = text_format(&arena, "%s, at %.1f h", what, diary.minutes / 60);
    }
    diary.last_novelty = diary.minutes;
    diary.novelties++;
}

static bool is_new(const char *kind, const char *id) {
    const uint64_t key = hash_text(hash_text(0, kind), id);
    if (hash_set_find(&last.known, key)) return false;
    hash_set_add(&last.known, key, 1);
    return true;
}

static void come_upon(const char *kind, const char *id) {
    if (id && is_new(kind, id)) diary_note_new(text_format(&arena, "%s %s", kind, id));
}

static void watch_novelties(const World *world) {
    const Ship *ship = holdings_ship(&world->holdings);
    come_upon("the system", world->system->id);
    come_upon("the interior", world->interior ? world->interior->label : NULL);
    come_upon("the incident", world->incident.id);
    come_upon("the scene", world->talk.scene);
    come_upon("the ship", ship ? ship->type : NULL);
    if (world->system->dark && !system_is_dark(world, world->system))
        come_upon("the light in", world->system->id);
    EACH (const Progress, progress, world->plot.missions)
        if (is_new(progress->id, text_or(progress->stage, "")))
            diary_note_new(text_format(&arena, "a stage of %s", progress->id));
    EACH (const Discovery, discovery, world->story->discoveries)
        if (texts_has(discovery->systems, world->system->id) &&
            discovery_is_found(world, discovery))
            come_upon("the discovery", discovery->id);
}

static void watch_reading(const World *world) {
    const Line *line = world->talk.node && !world->talk.shopping ? saying_now(world).line : NULL;
    if (line && line != last.line && is_new("the line", line->text)) {
        int words = 1;
        for (const char *at = line->text; *at; at++) words += *at == ' ';
        pass((double)words / WORDS_A_MINUTE);
    }
    last.line = line;
}

static void count_run(const World *world, const char *good) {
    const int64_t from = tally_get(last.bought_at, good);
    const char *run =
        text_format(&arena, "%s from %s to %s", good,
                    from ? world->story->marketplaces.items[from - 1].site->body.name : "elsewhere",
                    world->site->body.name);
    if (diary.is_trading || !is_new(run, text_format(&arena, "%d", world->day))) return;
    tally_set(&arena, &last.runs, run, tally_get(last.runs, run) + 1);
    if (tally_get(last.runs, run) <= diary.most_runs) return;
    diary.most_runs = (int)tally_get(last.runs, run);
    diary.most_run = text_format(&arena, "%s, for %s", run, diary.goal);
}

static Lot lot_of(Lots lots, const char *id) {
    EACH (const Lot, lot, lots)
        if (text_equal(lot->id, id)) return *lot;
    return (Lot){0};
}

static void watch_trade(const World *world) {
    const Ship *ship = holdings_ship(&world->holdings);
    const Lots hold = ship ? ship->hold : (Lots){0};
    EACH (const Lot, lot, hold) {
        if (lot->count <= lot_of(last.hold, lot->id).count) continue;
        const Marketplace *place = world->site ? world->site->marketplace : NULL;
        tally_set(&arena, &last.bought_at, lot->id, place ? place->index + 1 : 0);
    }
    EACH (const Lot, lot, last.hold)
        if (world->site && lot->count > lot_of(hold, lot->id).count) count_run(world, lot->id);
    last.hold.count = 0;
    EACH (const Lot, lot, hold) *LIST_PUSH(&arena, last.hold) = *lot;
}

static void watch_money(const World *world) {
    const Credits company = company_earnings(world);
    Credits means = world->holdings.credits - holdings_debt(&world->holdings) - company;
    EACH (const Lot, lot, last.hold) means += lot->cost;
    if (diary.is_trading) this_hour()->traded += means - last.credits;
    this_hour()->company += company - last.company;
    last.credits = means;
    last.company = company;
}

static void watch_prices(const World *world) {
    EACH (const Marketplace, place, world->story->marketplaces) {
        for (int i = 0; i < place->type->dealings.count; i++) {
            const MarketGood good = market_good_nth(world, place, i);
            const double level = market_good_price(good) / (double)good.dealing->good->ware.price;
            diary.prices = (Range){fmin(diary.prices.low, level), fmax(diary.prices.high, level)};
        }
    }
}

void watch_frame(App *app, FrameRequest request) {
    run_frame(app, request);
    const World *world = app->session.world;
    if (!world) return;
    pass((double)(world->step - last.step) / STEPS_PER_SECOND / 60);
    if (world->site && world->site != last.port) pass(PORT_SECONDS / 60.0);
    if (world->day != last.day) watch_prices(world);
    last.step = world->step;
    last.port = world->site;
    last.day = world->day;
    watch_novelties(world);
    watch_reading(world);
    watch_trade(world);
    watch_money(world);
}

void diary_set_goal(const char *goal) {
    diary.goal = goal;
    last.runs = (Tallies){0};
}

void diary_close(void) {
    hash_set_free(&last.known);
}
