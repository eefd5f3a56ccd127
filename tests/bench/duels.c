// The duel table: the shipped ships and weapons against each other, flown through the helm by a
// pilot with keys for controls and a person's reaction time. It fails if the balance is off.
#include <math.h>
#include <stdlib.h>

#include "fixture.h"
#include "world/new_game.h"
#include "world/space/guns.h"
#include "world/state/vessels.h"
#include "world/step.h"

enum {
    SEEDS = 40,
    LONGEST = 120 * STEPS_PER_SECOND,
    REACTION = 15, // steps between looks at the screen
};
static const double HAND_ERROR = 7;  // degrees, either way
static const double AS_QUICK = 1.15; // times the quickest win
static const double MOST_WINS = 0.8;

typedef struct {
    const char *type, *outfits;
} Foe;

static const Foe foes[] = {
    {"magpie", "'scrap_gun'"},
    {"wasp", "'gravel_gun'"},
    {"shrike", "'rivet_cannon', 'rivet_cannon'"},
    {"anvil", "'deck_turret', 'scrap_gun'"},
    {"kestrel", "'slug_driver', 'sun_lance', 'hailstorm'"},
};

typedef enum { FIGHT, RUN_AWAY } Intent;

typedef struct {
    const char *ship, *weapon; // in every weapon slot; may be NULL
    const Foe *foe;
    Intent intent;
} Duel;

typedef struct {
    int won, fled, lost;   // the foe was crippled; it got away; the pilot died
    double seconds[SEEDS]; // of each win or, for one who runs, each escape
    double hull;           // the mean share that was left after those
} Results;

static void write_story(void) {
    static const char *const shared[] = {"ship_types.json", "ship_outfits.json"};
    Texts ships = {0};
    for (int i = 0; i < COUNT_OF(foes); i++)
        *LIST_PUSH(&arena, ships) =
            text_format(&arena,
                        "{'ship_type': '%s', 'outfits': [%s], 'faction': 'foes', "
                        "'requires_flag': '%s'}",
                        foes[i].type, foes[i].outfits, foes[i].type);
    put_json("stories/duel/story.json", "{'modules': ['armoury', 'furnishings'], "
                                        "'start': {'location': 'space', 'ship': 'wren'}}");
    put_json("stories/duel/factions.json", "{'foes': {'starting_standing': -100}}");
    put_json("stories/duel/systems/ring.json",
             text_format(&arena, "{'ai_ships': [%s]}", text_join(&arena, ships, ", ")));
    for (int i = 0; i < COUNT_OF(shared); i++)
        file_copy(path_join(&arena, TESTS "/../config/stories/default", shared[i]),
                  path_join(&arena, at("stories/duel"), shared[i]));
    library.modules = TESTS "/../config/modules";
    fputs(load("duel"), stderr);
}

static World *stage(Duel duel, Random *random) {
    game.world = world_new(game.story, "Tess", (uint64_t)random_below(random, 1000000));
    World *world = game.world;
    act(text_format(&arena, "give_ship:%s", duel.ship));
    act(text_format(&arena, "set_flag:%s", duel.foe->type));
    Ship *ship = holdings_ship(&world->holdings);
    EACH (const Slot, slot, ship_type_of(game.story, ship)->slots)
        if (slot->type == SLOT_WEAPON) ship_set_fitting(&world->arena, ship, slot->id, duel.weapon);
    world_begin(world, game.story->start_at);

    Vessel *own = own_vessel(world), *foe = own + 1;
    const double bearing = random_between(random, 0, 360);
    own->motion.heading = random_between(random, 0, 360);
    vessel_put(foe, (Motion){vec_along(own->motion.at, vec_from_heading(bearing), 600),
                             .heading = heading_wrap(bearing + 180)});
    must((Command){COMMAND_TARGET_NEAREST});
    return world;
}

// What the pilot means to do until the next look.
typedef struct {
    double heading;
    bool thrust, fire;
} Wish;

static Wish look(const World *world, const Vessel *foe, Intent intent, Random *random) {
    const Vessel *own = own_vessel(world);
    const Vec2 way = vec_sub(foe->motion.at, own->motion.at);
    const double distance = vec_length(way);
    const double closing =
        vec_dot(vec_sub(own->motion.velocity, foe->motion.velocity), way) / fmax(1, distance);
    if (intent == RUN_AWAY) return (Wish){vec_heading(way) + 180, true, distance < own->range};

    const AimPoint mark = guns_own_mark(world);
    const double heading = guns_heading(own, &mark) + random_between(random, -1, 1) * HAND_ERROR;
    const double reach = weapon_range(own->guns.items[0].weapon);
    const bool is_lined_up = fabs(heading_turn(own->motion.heading, heading)) < 25;
    return (Wish){heading, is_lined_up && distance > 0.6 * own->range && closing < 1.5,
                  distance < 1.1 * reach && (is_lined_up || !guns_need_aiming(own))};
}

static Helm helm_for(const Vessel *own, Wish request) {
    const double off = heading_turn(own->motion.heading, request.heading);
    return (Helm){fabs(off) < own->stats.rotation_speed ? 0 : copysign(1, off), request.thrust,
                  .fire = request.fire};
}

// One who runs is safe after the half minute that it takes to cross a system to its port.
static void fight(Duel duel, Random *random, Results *results) {
    World *world = stage(duel, random);
    const int limit = duel.intent == RUN_AWAY ? 30 * STEPS_PER_SECOND : LONGEST;
    const Vessel *foe = NULL;
    Wish request = {0};
    while ((foe = vessel_in_space(world, world->target.serial)) && !foe->crippled &&
           !world->lost_to && world->step < limit) {
        if (world->step % REACTION == 0) request = look(world, foe, duel.intent, random);
        world->helm = helm_for(own_vessel(world), request);
        step_world(world, NULL);
        world->events.count = 0;
    }
    if (world->lost_to) {
        results->lost++;
    } else if (duel.intent == RUN_AWAY || (foe && foe->crippled)) {
        results->seconds[results->won++] = (double)world->step / STEPS_PER_SECOND;
        results->hull += (vessel_hull(world, own_vessel(world)) - results->hull) / results->won;
    } else {
        results->fled++;
    }
    world_free(world);
    game.world = NULL;
}

static int compare_seconds(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static Results series(Duel duel) {
    Results results = {0};
    Random random = {1};
    for (int i = 0; i < SEEDS; i++) fight(duel, &random, &results);
    qsort(results.seconds, (size_t)results.won, sizeof(double), compare_seconds);
    return results;
}

static double median(const Results *results) {
    return results->seconds[results->won / 2];
}

static bool claim(bool holds, const char *what) {
    printf("%s: %s\n\n", what, holds ? "yes" : "NO");
    return holds;
}

static bool starter_beats_the_weakest_pirate(void) {
    const Results results = series((Duel){"wren", "rivet_cannon", foes});
    int timely = 0;
    for (int i = 0; i < results.won; i++)
        timely += results.seconds[i] >= 15 && results.seconds[i] <= 45;
    printf("Wren with a Rivet Cannon against a Magpie, %d duels: won %d (%d in 15 to 45 s, median "
           "%.0f s, %.0f%% of the hull left), it fled from %d, lost %d\n",
           SEEDS, results.won, timely, median(&results), 100 * results.hull, results.fled,
           results.lost);
    return claim(timely >= MOST_WINS * SEEDS, "An armed starter wins 8 in 10, in 15 to 45 s");
}

static bool haulers_get_away(void) {
    static const Duel duels[] = {{"wren", NULL, foes, RUN_AWAY},
                                 {"swift", NULL, foes, RUN_AWAY},
                                 {"dray", NULL, foes, RUN_AWAY},
                                 {"dray", "deck_turret", foes, RUN_AWAY},
                                 {"ox", NULL, foes, RUN_AWAY}};
    bool holds = true;
    for (const Duel *duel = duels; duel < duels + COUNT_OF(duels); duel++) {
        const Results results = series(*duel);
        printf("%s, %s, running from a Magpie for 30 s: lived %d of %d, %.0f%% of the hull left\n",
               story_ware_name(game.story, NAME_SHIP_TYPE, duel->ship),
               text_or(duel->weapon, "unarmed"), results.won, SEEDS, 100 * results.hull);
        holds &= results.won == SEEDS;
    }
    return claim(holds, "A hauler outlasts or outruns it");
}

// The best buy is the cheapest weapon that wins about as often and as quickly as any.
static int best_buy(const Results *results, const char *const *weapons, int count) {
    int most = 0, best = -1;
    double quickest = INFINITY;
    for (int i = 0; i < count; i++) most = (int)whole_max(most, results[i].won);
    for (int i = 0; i < count; i++)
        if (results[i].won >= 0.9 * most) quickest = fmin(quickest, median(&results[i]));
    for (int i = 0; i < count; i++)
        if (results[i].won >= 0.9 * most && median(&results[i]) <= AS_QUICK * quickest &&
            (best < 0 || story_outfit(game.story, weapons[i])->ware.price <
                             story_outfit(game.story, weapons[best])->ware.price))
            best = i;
    return best;
}

enum { KINDS = 5 };

static bool weapons_differ(const char *ship, const char *const weapons[KINDS], const Foe *first,
                           int foe_count) {
    int first_best = -1;
    bool differ = false;
    printf("| %s against |", story_ware_name(game.story, NAME_SHIP_TYPE, ship));
    for (int i = 0; i < KINDS; i++)
        printf(" %s |", story_ware_name(game.story, NAME_OUTFIT, weapons[i]));
    puts("\n|---|---|---|---|---|---|");
    for (const Foe *foe = first; foe < first + foe_count; foe++) {
        Results results[KINDS];
        for (int i = 0; i < KINDS; i++) results[i] = series((Duel){ship, weapons[i], foe});
        const int best = best_buy(results, weapons, KINDS);
        printf("| %s |", story_ware_name(game.story, NAME_SHIP_TYPE, foe->type));
        for (int i = 0; i < KINDS; i++) {
            const char *bold = i == best ? "**" : "";
            printf(" %s%d-%d-%d", bold, results[i].won, results[i].fled, results[i].lost);
            if (results[i].won) printf(", %.0f s", median(&results[i]));
            printf("%s |", bold);
        }
        putchar('\n');
        if (foe == first) first_best = best;
        differ |= best != first_best;
    }
    return claim(differ, "No weapon is the best buy against every foe");
}

int main(void) {
    static const char *const light[] = {"rivet_cannon", "gravel_gun", "arc_beam", "deck_turret",
                                        "harpoon_rack"};
    static const char *const heavy[] = {"slug_driver", "hailstorm", "sun_lance", "sentry_turret",
                                        "torpedo_tube"};
    fixture_set_up(NULL);
    write_story();
    bool holds = game.story != NULL;
    if (holds) {
        holds &= starter_beats_the_weakest_pirate();
        holds &= haulers_get_away();
        puts("Won-drawn-lost, and the median time of a win. The best buy is in bold.\n");
        holds &= weapons_differ("shrike", light, foes, 4);
        holds &= weapons_differ("mole", light, foes, 4);
        holds &= weapons_differ("kestrel", heavy, foes + 1, 4);
    }
    fixture_tear_down(NULL);
    return !holds;
}
