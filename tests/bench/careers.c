// How fast each way of life pays in the default story, and how long a trader takes to climb.
//
// With the ids of ways of life, such as `piracy`, or `whole` for the whole career, it tries only
// those. With a folder, it draws its plots there, and with a second keeps the career's saves in
// that.
#include <math.h>
#include <stdlib.h>

#include "../story_load.h"
#include "career/career.h"
#include "lives/lives.h"
#include "world/new_game.h"
#include "world/space/incident_odds.h"
#include "world/trade/bank.h"

enum { SEEDS = 5, CLIMBS = 3, LONGEST_MINUTES = 720 };

// Of laden arrivals in that system, the share that bring an incident.
static double incident_share(const char *system) {
    enum { ARRIVALS = 2000 };
    World *world = start_career(1, NULL);
    act("loot_cargo:machine_parts:12");
    world_begin(world, (Address){.system = system});
    world->step = (int64_t)3600 * STEPS_PER_SECOND;
    int met = 0;
    for (int i = 0; i < ARRIVALS; i++) met += incident_roll(world) != NULL;
    printf("%-32s %6.0f%% of laden arrivals bring an incident\n", system, 100.0 * met / ARRIVALS);
    return (double)met / ARRIVALS;
}

static double hourly(const char *name, Life live, const Kit *kit, double trading) {
    const Takings takings = live_for_an_hour(live, kit, SEEDS);
    printf("%-32s %6.0f cr an hour  %.2fx", name, takings.earned,
           takings.earned / (trading > 0 ? trading : takings.earned));
    if (takings.harm > 0) printf(", and a pardon would cost %.0f", takings.harm);
    putchar('\n');
    fflush(stdout);
    return takings.earned;
}

// The largest hold that leaves enough to fill it, of those that add half as much again.
static const ShipType *next_ship(const ShipType *largest) {
    const Holdings *holdings = &game.world->holdings;
    const Credits means =
        holdings->credits + ship_type_of(game.story, holdings_ship(holdings))->ware.price * 6 / 10;
    const ShipType *best = NULL;
    int hold = (int)convoy_capacity(game.story, holdings) * 3 / 2;
    EACH (const ShipType, type, game.story->ship_types) {
        if (type->stats.cargo_capacity < hold ||
            type->ware.price + (type == largest ? 0 : 60 * (Credits)type->stats.cargo_capacity) >
                means)
            continue;
        best = type;
        hold = type->stats.cargo_capacity;
    }
    return best;
}

// The yard is taken to be a jump and a call out of the way.
static void trade_up(const ShipType *type) {
    const Ship *old = holdings_ship(&game.world->holdings);
    act(text_format(&arena, "earn_credits:%lld",
                    (long long)ship_type_of(game.story, old)->ware.price * 6 / 10));
    act(text_format(&arena, "spend_credits:%lld", (long long)type->ware.price));
    act(text_format(&arena, "replace_ship:%s", type->id));
    allow_for_calls(2);
}

static void write_plot(const char *path, Points worth, Points ships) {
    if (!worth.count) return;
    FILE *svg = fopen(path, "w");
    assert_non_null(svg);
    const Vec2 last = worth.items[worth.count - 1];
    const double hours = ceil(last.x / 60), top = ceil(last.y / 1e5) * 1e5;
    fputs("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 300' font-family='sans-serif' "
          "font-size='12' fill='#8C9BB3'>\n<rect width='640' height='300' rx='8' fill='#0E1522'/>\n"
          "<text x='70' y='22' fill='#E6EDF7'>The benchmark trader's net worth, in credits. Dots "
          "are new ships.</text>\n",
          svg);
    for (int i = 0; i <= 4; i++)
        fprintf(svg,
                "<path d='M70 %d H620' stroke='#2A3A52'/><text x='62' y='%d' "
                "text-anchor='end'>%s</text>\n",
                265 - 56 * i, 269 - 56 * i, text_grouped(&arena, (int64_t)top * i / 4));
    for (int hour = 0; hour <= hours; hour++)
        fprintf(svg, "<text x='%.0f' y='285' text-anchor='middle'>%d h</text>\n",
                70 + 550 * hour / hours, hour);
    fputs("<polyline fill='none' stroke='#F4B860' stroke-width='2' points='", svg);
    EACH (const Vec2, point, worth)
        fprintf(svg, "%.0f,%.0f ", 70 + 550 * point->x / 60 / hours, 265 - 224 * point->y / top);
    fputs("'/>\n", svg);
    EACH (const Vec2, point, ships)
        fprintf(svg, "<circle cx='%.0f' cy='%.0f' r='4' fill='#5FD0E8'/>\n",
                70 + 550 * point->x / 60 / hours, 265 - 224 * point->y / top);
    fputs("</svg>\n", svg);
    fclose(svg);
}

static bool climb(int seed, const char *plot) {
    const ShipType *largest = game.story->ship_types.items;
    EACH (const ShipType, type, game.story->ship_types)
        if (type->stats.cargo_capacity > largest->stats.cargo_capacity) largest = type;
    const World *world = start_career(seed, NULL);
    Points worth = {0}, ships = {0};
    printf("trader %d:", seed);
    for (int turn = 0; minutes() < LONGEST_MINUTES &&
                       !text_equal(holdings_ship(&world->holdings)->type, largest->id);
         turn++) {
        trade(turn);
        const Vec2 now = {minutes(), (double)bank_worth(world).net};
        const ShipType *type = next_ship(largest);
        *LIST_PUSH(&arena, worth) = now;
        if (!type) continue;
        trade_up(type);
        *LIST_PUSH(&arena, ships) = now;
        printf(" %s at %.0f min;", type->id, now.x);
    }
    printf(" day %d\n", world->day);
    if (plot) write_plot(plot, worth, ships);
    return ships.count && ships.items[0].x >= 20 && ships.items[0].x <= 40 && minutes() >= 240 &&
           minutes() <= 480;
}

typedef struct {
    const char *id, *name;
    Life live;
    Range target; // beside trading
    const Kit *late;
} WayOfLife;

static const Kit hauler = {"heron"}, runner = {"heron", {"smugglers_keel", "smugglers_keel"}},
                 digger = {"heron", {"rock_drill", "rock_drill"}},
                 fighter = {"kestrel", {"slug_driver", "sun_lance", "slug_driver"}};

static const WayOfLife ways[] = {
    {"shuttle", "one route, over and over", shuttle, {-INFINITY, 0.75}},
    {"idling", "the same, idling the days away", idle, {-INFINITY, 0.75}},
    {"jobs", "freight and passenger jobs", work, {0.7, 1.5}, &hauler},
    {"mining", "mining", mine, {0.7, 1.5}, &digger},
    {"salvage", "salvage", salvage, {0.7, 1.5}, &hauler},
    {"bounties", "bounties", hunt, {0.7, 1.5}, &fighter},
    {"piracy", "piracy", raid, {0.7, 1.5}, &fighter},
    {"smuggling", "smuggling", smuggle, {0.7, 1.5}, &runner}};

static bool is_within(Range target, double share) {
    return share >= target.low && share <= target.high;
}

static bool try_ways(Texts chosen) {
    const double trading = hourly("trading by the map's best runs", trade, NULL, 0),
                 late_trading = hourly("  late", trade, &hauler, 0);
    bool holds = true;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const WayOfLife *way = &ways[i];
        if (chosen.count && !texts_has(chosen, way->id)) continue;
        const double share = hourly(way->name, way->live, NULL, trading) / trading;
        holds &= is_within(way->target, share);
        if (way->late)
            holds &= is_within(way->target,
                               hourly("  late", way->live, way->late, late_trading) / late_trading);
    }
    return holds;
}

static bool is_way(const char *id) {
    if (text_equal(id, "whole")) return true;
    for (int i = 0; i < COUNT_OF(ways); i++)
        if (text_equal(ways[i].id, id)) return true;
    return false;
}

int main(int argc, char **argv) {
    fixture_set_up(NULL);
    game.story =
        story_load(TESTS "/../config/stories/default", TESTS "/../config/modules", &diagnostics);
    Texts chosen = {0}, folders = {0};
    for (int i = 1; i < argc; i++) texts_add(&arena, is_way(argv[i]) ? &chosen : &folders, argv[i]);
    const char *plots = folders.count ? folders.items[0] : NULL;
    const bool lives_whole = texts_has(chosen, "whole");
    bool holds = (lives_whole && chosen.count == 1) || try_ways(chosen);
    if (!chosen.count) {
        holds &= fabs(incident_share("shingle") - 0.55) <= 0.15;
        holds &= fabs(incident_share("gannet") - 1.0 / 6) <= 0.05;
        for (int seed = 1; seed <= CLIMBS; seed++)
            holds &= climb(seed, seed == 1 && plots ? path_join(&arena, plots, "worth.svg") : NULL);
    }
    if (lives_whole || !chosen.count)
        holds &= live_a_whole_career(plots ? path_join(&arena, plots, "income.svg") : NULL,
                                     folders.count > 1 ? folders.items[1] : NULL);
    fixture_tear_down(NULL);
    return !holds;
}
