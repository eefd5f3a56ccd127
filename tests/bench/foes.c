// The named foes of the default story against two pilots, on Normal: one who dodges and uses the
// ship's system, in a ship that suits the foe; and one who sits and fires, in the next class up.
// Both have keys for controls and a person's reaction time.
#include <math.h>

#include "fixture.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/space/guns.h"
#include "world/space/wings.h"
#include "world/state/cover.h"
#include "world/state/flags.h"
#include "world/state/vessels.h"
#include "world/step.h"

enum { SEEDS = 20, LONGEST = 420 * STEPS_PER_SECOND, REACTION = 15 };
enum { MOST_OUTFITS = 8, MOST_ACTIONS = 8 };
static const double HAND_ERROR = 5; // degrees, either way

typedef struct {
    const char *ship, *outfits[MOST_OUTFITS];
} Loadout;

static const Loadout shrike = {"shrike",
                               {"rivet_cannon", "slug_driver", "bulwark_shield", "spare_cell"}},
                     kestrel = {"kestrel",
                                {"slug_driver", "slug_driver", "sun_lance", "bulwark_shield",
                                 "kettle_reactor"}},
                     bastion = {"bastion",
                                {"slug_driver", "slug_driver", "slug_driver", "sun_lance",
                                 "bulwark_shield", "kettle_reactor"}};

typedef struct {
    const char *name, *system, *summons[MOST_ACTIONS];
    const Loadout *fitting, *next_class;
} Foe;

static const Foe foes[] = {
    {"Ansa Bruk", "shingle", {"start_mission:right_of_way"}, &shrike, &kestrel},
    {"Mother Carey", "rime", {"start_event:mother_carey"}, &kestrel, &bastion},
    {"The Receiver", "sallow", {"start_mission:winding_up"}, &kestrel, &bastion},
    // With a convoy of five, three of them armed.
    {"Marshal Stroud",
     "winnow",
     {"start_mission:break_the_squeeze", "set_flag:decoy_out", "set_flag:class_armed",
      "set_flag:convoy_sails", "set_flag:hostile_to_player:Marshal Stroud",
      "start_incident:held_in_the_lane"},
     &kestrel,
     &bastion},
};

// What the pilot means to do until the next look.
typedef struct {
    double heading;
    bool thrust, fire, dodges;
} Wish;

static Vessel *find(const Foe *foe) {
    EACH (Vessel, vessel, game.world->flight.vessels)
        if (!vessel->gone && vessel->pilot && text_equal(vessel_speaker_name(vessel), foe->name))
            return vessel;
    return NULL;
}

static void stage(const Foe *foe, const Loadout *loadout, uint64_t seed) {
    world_free(game.world);
    World *world = game.world = world_new(game.story, "Tess", seed);
    Texts outfits = {0};
    for (const char *const *id = loadout->outfits; *id; id++) *LIST_PUSH(&arena, outfits) = *id;
    act(text_format(&arena, "give_ship:%s", loadout->ship));
    ship_equip(&world->arena, game.story, holdings_ship(&world->holdings), outfits);
    world_begin(world, (Address){.system = foe->system});
    world->incident = (IncidentState){0};
    for (const char *const *action = foe->summons; *action; action++) act(*action);
    for (int i = 0; i < 600 && !find(foe); i++) pass_steps(1);
    assert_non_null(find(foe));
    // Past any parley.
    world->talk = (Talk){0};
    world->plot.scenes.count = 0;
    vessel_put(own_vessel(world),
               (Motion){.at = vec_along(find(foe)->motion.at, vec_from_heading(47.0 * (double)seed),
                                        600)});
}

static const Vessel *nearest_foe(const Vessel *besides) {
    const World *world = game.world;
    const Vessel *own = own_vessel(world), *nearest = NULL;
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel != besides && vessel->present && vessel->hostile && !vessel->crippled &&
            vessel->errand.task != TASK_FLEE && !vessel_is_hidden_from(world, vessel, own) &&
            (!nearest || vec_distance(vessel->motion.at, own->motion.at) <
                             vec_distance(nearest->motion.at, own->motion.at)))
            nearest = vessel;
    return nearest;
}

static Wish attack(const Vessel *mark, Random *random) {
    const Vessel *own = own_vessel(game.world);
    command_run(game.world,
                (Command){COMMAND_TARGET, .target = {TARGET_SHIP, .serial = mark->serial}});
    const Vec2 way = vec_sub(mark->motion.at, own->motion.at);
    const double heading =
        guns_heading(own, &(AimPoint){mark->serial, mark->motion, mark->type->size}) +
        random_between(random, -1, 1) * HAND_ERROR;
    const double closing =
        vec_dot(vec_sub(own->motion.velocity, mark->motion.velocity), vec_unit(way));
    const bool is_lined_up = fabs(heading_turn(own->motion.heading, heading)) < 20;
    return (Wish){heading, is_lined_up && vec_length(way) > 0.6 * own->range && closing < 1.5,
                  is_lined_up && vec_length(way) < 1.1 * own->range};
}

static const Gun *about_to_fire(const Vessel *vessel) {
    const Vessel *own = own_vessel(game.world);
    EACH (const Gun, gun, vessel->guns) {
        if (!vessel->hostile || vessel->crippled || !gun->charge ||
            gun->weapon->damage < 0.1 * own->stats.max_shield)
            continue;
        const double flight =
            vec_distance(vessel->motion.at, own->motion.at) / gun->weapon->projectile_speed;
        const Vec2 then = vec_along(own->motion.at, own->motion.velocity, gun->charge + flight),
                   end =
                       vec_along(vessel->motion.at, vec_unit(vec_sub(gun->lock, vessel->motion.at)),
                                 weapon_range(gun->weapon));
        if (vec_distance(segment_nearest(vessel->motion.at, end, then), then) <
            2.5 * own->type->size)
            return gun;
    }
    return NULL;
}

// Across the line of a gun that is winding up, by whichever side is the lesser turn.
static bool dodge(Wish *wish) {
    const Vessel *own = own_vessel(game.world);
    EACH (const Vessel, vessel, game.world->flight.vessels) {
        const Gun *gun = about_to_fire(vessel);
        if (!gun) continue;
        const double line = vec_heading(vec_sub(vessel->motion.at, gun->lock));
        *wish = (Wish){line + copysign(90, heading_turn(line, own->motion.heading)), true,
                       .dodges = gun->charge <= REACTION};
        return true;
    }
    return false;
}

static Wish fly_well(const Vessel *foe, Random *random) {
    const World *world = game.world;
    const Vessel *own = own_vessel(world), *other = nearest_foe(foe);
    const Phase *phase = vessel_phase(foe);
    const Vec2 way = vec_sub(foe->motion.at, own->motion.at);
    const double off_bow = heading_turn(foe->motion.heading, vec_heading(way) + 180);
    Wish aside = {0};
    if (dodge(&aside)) return aside;
    if (foe->errand.task == TASK_HIDE) {
        const double heading = vec_heading(way) + random_between(random, -1, 1) * HAND_ERROR;
        const bool is_lined_up = fabs(heading_turn(own->motion.heading, heading)) < 8;
        // It takes a while to pick her out.
        const bool is_found = foe->errand.steps > 2 * STEPS_PER_SECOND;
        return (Wish){heading, is_lined_up && vec_length(way) > own->range,
                      is_lined_up && is_found};
    }
    const bool is_guarded = phase && phase->trick == TRICK_WARD && wing_strength(world, foe);
    if (other && (is_guarded || vessel_is_hidden_from(world, foe, own) ||
                  vec_distance(other->motion.at, own->motion.at) < own->range))
        return attack(other, random);
    if (phase && phase->trick == TRICK_PROW && fabs(off_bow) < 80 &&
        vec_length(way) < 2 * own->range) {
        const Vec2 flank = vec_along(
            foe->motion.at,
            vec_from_heading(foe->motion.heading + copysign(fabs(off_bow) + 70, off_bow)), 150);
        const Vec2 wanted =
            vec_scale(vec_unit(vec_sub(flank, own->motion.at)), own->stats.max_velocity);
        return (Wish){vec_heading(vec_sub(wanted, own->motion.velocity)), true};
    }
    return attack(foe, random);
}

static Wish sit_and_fire(Random *random) {
    const Vessel *mark = nearest_foe(NULL);
    return (Wish){mark ? attack(mark, random).heading : 0, .fire = true};
}

// Returns the seconds that a win took, or 0.
static double fight(const Foe *foe, bool is_skilled, uint64_t seed) {
    stage(foe, is_skilled ? foe->fitting : foe->next_class, seed);
    World *world = game.world;
    Random random = {seed};
    Wish wish = {0};
    for (int step = 0; step < LONGEST && !world->lost_to && !world->interior; step++) {
        const Vessel *vessel = find(foe), *own = own_vessel(world);
        if (!vessel) break;
        if (vessel->crippled) return (double)step / STEPS_PER_SECOND;
        if (step % REACTION == 0)
            wish = is_skilled ? fly_well(vessel, &random) : sit_and_fire(&random);
        const double off = heading_turn(own->motion.heading, wish.heading);
        world->helm = (Helm){fabs(off) < own->stats.rotation_speed / 2 ? 0 : copysign(1, off),
                             wish.thrust, .fire = wish.fire};
        step_world(world, NULL);
        if (wish.dodges) command_run(world, (Command){.kind = COMMAND_USE_SYSTEM});
        world->events.count = 0;
    }
    return 0;
}

static int series(const Foe *foe, bool is_skilled) {
    int won = 0, lost = 0;
    double total = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const double seconds = fight(foe, is_skilled, seed);
        won += seconds > 0;
        lost += game.world->lost_to != 0;
        total += seconds;
    }
    printf(" %s: %d-%d-%d",
           story_ware_name(game.story, NAME_SHIP_TYPE,
                           (is_skilled ? foe->fitting : foe->next_class)->ship),
           won, SEEDS - won - lost, lost);
    if (won) printf(", %.0f s", total / won);
    printf(" |");
    return won;
}

// For tuning, it takes one foe's name, and then a copy of the story's folder.
int main(int argc, char **argv) {
    fixture_set_up(NULL);
    game.story = story_load(argc > 2 ? argv[2] : TESTS "/../config/stories/default",
                            TESTS "/../config/modules", &diagnostics);
    bool holds = true;
    puts("Won-drawn-lost, and the mean time of a win.\n\n| Foe | Dodging | Sitting "
         "|\n|---|---|---|");
    for (const Foe *foe = foes; foe < foes + COUNT_OF(foes); foe++) {
        if (argc > 1 && !text_equal(argv[1], foe->name)) continue;
        printf("| %s |", foe->name);
        holds &= series(foe, true) >= 0.7 * SEEDS;
        holds &= series(foe, false) <= 0.2 * SEEDS;
        putchar('\n');
    }
    fixture_tear_down(NULL);
    return !holds;
}
