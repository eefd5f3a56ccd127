// Six builds of about one price, each put to six trials in the default story. It fails unless each
// is the best at its own.
#include <math.h>

#include "../story_load.h"
#include "lives/lives.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/space/population.h"
#include "world/space/sides.h"
#include "world/state/vessels.h"

enum { SEEDS = 3, FIGHTS = 10, LONGEST_FIGHT = 180 * STEPS_PER_SECOND };

static double trading(const Kit *kit) {
    return live_for_an_hour(trade, kit, SEEDS).earned;
}

static double smuggling(const Kit *kit) {
    return live_for_an_hour(smuggle, kit, SEEDS).earned;
}

static double mining(const Kit *kit) {
    return live_for_an_hour(mine, kit, SEEDS).earned;
}

// Seconds from the first port to the furthest.
static double running(const Kit *kit) {
    const World *world = start_career(1, kit);
    const System *far = story_system(game.story, "rime");
    captain_fly(far, far->sites.items);
    return world->site == far->sites.items ? (double)world->step / STEPS_PER_SECOND : INFINITY;
}

static const Vessel *nearest_foe(void) {
    const Vec2 at = own_vessel(game.world)->motion.at;
    const Vessel *nearest = NULL;
    EACH (const Vessel, vessel, game.world->flight.vessels)
        if (vessel->present && vessel->hostile && !vessel->crippled &&
            vessel->errand.task != TASK_JUMP && vessel->errand.task != TASK_FLEE &&
            (!nearest ||
             vec_distance(vessel->motion.at, at) < vec_distance(nearest->motion.at, at)))
            nearest = vessel;
    return nearest;
}

static void back_away(const Vessel *foe) {
    World *world = game.world;
    const double away = vec_heading(vec_sub(own_vessel(world)->motion.at, foe->motion.at));
    for (int i = 0; i < REACTION; i++) {
        const Vessel *own = own_vessel(world);
        const Controls controls = motion_aim(&own->motion, &own->stats, away, 1);
        world->helm = (Helm){controls.turn, controls.thrust > 0};
        captain_step();
    }
}

typedef struct {
    double seconds, damage;
} Cost;

typedef struct {
    const ShipPlan *plan;
    int count;
    double distance;
} Gang;

// A ship that outranges and outruns its foe keeps away.
static Cost fight(const Kit *kit, int seed, Gang gang) {
    World *world = start_career(seed, kit);
    world->difficulty = DIFFICULTY_NORMAL;
    world_begin(world, (Address){.system = "halcyon"});
    for (int i = 0; i < gang.count; i++) {
        const Vec2 way = vec_from_heading(47.0 * seed + 20 * i);
        Vessel *foe =
            vessel_spawn(world, gang.plan,
                         (Motion){vec_along(own_vessel(world)->motion.at, way, gang.distance)});
        sides_set_mood(world, foe, MOOD_ANGRY);
    }
    const int64_t began = world->step;
    double damage = 0;
    captain_step();
    for (const Vessel *foe; (foe = nearest_foe());) {
        const Vessel *own = own_vessel(world);
        if (!own->guns.count || world->lost_to || world->interior ||
            world->step - began > LONGEST_FIGHT)
            return (Cost){INFINITY, INFINITY};
        const double before = vessel_stamina(world, own),
                     distance = vec_distance(foe->motion.at, own->motion.at);
        command_run(world,
                    (Command){COMMAND_TARGET, .target = {TARGET_SHIP, .serial = foe->serial}});
        if (reach() > 1.5 * foe->range && own->stats.max_velocity > foe->stats.max_velocity &&
            distance < 1.5 * foe->range)
            back_away(foe);
        else
            shoot();
        damage += fmax(0, before - vessel_stamina(world, own_vessel(world)));
    }
    return (Cost){(double)(world->step - began) / STEPS_PER_SECOND, damage};
}

static Cost mean_cost(const Kit *kit, Gang gang) {
    Cost mean = {0};
    for (int seed = 1; seed <= FIGHTS; seed++) {
        const Cost cost = fight(kit, seed, gang);
        mean = (Cost){mean.seconds + cost.seconds / FIGHTS, mean.damage + cost.damage / FIGHTS};
    }
    return mean;
}

// Seconds to beat or drive off four small raiders that are already close.
static double brawling(const Kit *kit) {
    return mean_cost(kit, (Gang){&story_encounter(game.story, "small_time")->ship, 4, 200}).seconds;
}

// Damage taken in beating an armoured ship with a turret.
static double sniping(const Kit *kit) {
    const ShipPlan *anvil = story_system(game.story, "keel")->traffic.ships.items;
    while (!text_equal(anvil->ship_type, "anvil")) anvil++;
    return mean_cost(kit, (Gang){anvil, 1, 800}).damage;
}

typedef struct {
    const char *name;
    Kit kit;
    const char *trial;
    double (*score)(const Kit *kit);
    bool is_less_better;
} ShipBuild;

static const ShipBuild builds[] = {
    {"Hauler",
     {"dray", {"crate_spine", "crate_spine", "tug_drive", "deck_turret"}},
     "Trade, cr an hour",
     trading},
    {"Runner",
     {"swift", {"comet_drive", "comet_drive", "kick_motor", "flicker_screen"}},
     "Alder to Rime, s",
     running,
     true},
    {"Smuggler",
     {"dray", {"smugglers_keel", "smugglers_keel", "long_nozzle"}},
     "Smuggling, cr an hour",
     smuggling},
    {"Miner",
     {"mole", {"rock_drill", "rock_drill", "crate_spine", "tug_drive", "spare_cell"}},
     "Mining, cr an hour",
     mining},
    {"Brawler",
     {"shrike", {"hailstorm", "hailstorm", "bulwark_shield", "spare_cell"}},
     "Four raiders, s",
     brawling,
     true},
    {"Sniper",
     {"shrike", {"rail_spike", "rail_spike", "long_nozzle", "spare_cell"}},
     "Damage from an Anvil",
     sniping,
     true},
};

static Credits price_of(const Kit *kit) {
    Credits price = story_ware(game.story, NAME_SHIP_TYPE, kit->ship)->price;
    for (const char *const *id = kit->outfits; *id; id++)
        price += story_outfit(game.story, *id)->ware.price;
    return price;
}

int main(void) {
    fixture_set_up(NULL);
    game.story =
        story_load(TESTS "/../config/stories/default", TESTS "/../config/modules", &diagnostics);
    bool holds = true;
    printf("| |");
    for (int i = 0; i < COUNT_OF(builds); i++) printf(" %s |", builds[i].name);
    printf("\n|---|---|---|---|---|---|---|\n| Price |");
    for (int i = 0; i < COUNT_OF(builds); i++)
        printf(" %s |", text_grouped(&arena, price_of(&builds[i].kit)));
    for (const ShipBuild *own = builds; own < builds + COUNT_OF(builds); own++) {
        const double best = own->score(&own->kit);
        printf("\n| %s |", own->trial);
        for (const ShipBuild *other = builds; other < builds + COUNT_OF(builds); other++) {
            const double score = other == own ? best : own->score(&other->kit);
            holds &= other == own || (own->is_less_better ? best < score : best > score);
            printf(other == own ? " **%s** |" : " %s |",
                   isinf(score) ? "Fails" : text_grouped(&arena, llround(score)));
        }
    }
    putchar('\n');
    fixture_tear_down(NULL);
    return !holds;
}
