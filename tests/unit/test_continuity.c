// Save, load and continue equals never having stopped.
#include "fixture.h"
#include "world/commands.h"
#include "world/new_game.h"
#include "world/step.h"

#define PICK(random, list) (list)[random_below(random, COUNT_OF(list))]

static void random_input(World *world, Random *random) {
    static const char *const ids[] = {"ore",      "salt",  "pod",    "anchor",  "gnat",
                                      "mug",      "Clerk", "Trader", "Fitter",  "Dealer",
                                      "Stroller", "vault", "attic",  "default", "city",
                                      "far",      "home",  "dark",   NULL,      NULL};
    static const char *const actions[] = {
        "set_flag:burst",    "set_flag:gate_open", "clear_flag:gate_open",
        "set_flag:ambush",   "clear_flag:ambush",  "start_mission:rush",
        "light_beacon:dark", "take_loan",          "loot_cargo:ore:2"};
    if (random_below(random, 60) == 0) {
        const bool idle = random_below(random, 5);
        world->helm =
            idle ? (Helm){0}
                 : (Helm){random_below(random, 3) - 1, random_below(random, 2),
                          random_below(random, 2), vec_from_heading(random_below(random, 360))};
    }
    if (random_below(random, 400) == 0)
        command_run_text(world, PICK(random, actions), (Where){0}, &diagnostics);
    Command command = {.kind = random_below(random, COMMAND_NOTE)};
    if (command.kind == COMMAND_DEPART && random_below(random, 10)) command.kind = COMMAND_TALK;
    command.id = PICK(random, ids);
    command.slot = random_below(random, 2) ? "left" : "drive";
    command = with_number(command, random_below(random, 4));
    if (world->interior)
        command.point =
            world->interior->portals.items[random_below(random, world->interior->portals.count)].at;
    // Mostly let a trip finish, or the game would never get anywhere.
    const bool travelling = world->flight.autopilot || world->port.route.count;
    if (random_below(random, travelling ? 200 : 2) == 0) command_run(world, command);
}

static World *through_a_save(World *world) {
    World *loaded = game_carry_over(world, world->story, "save", &diagnostics);
    if (!loaded)
        fail_msg("%s", report());
    else
        loaded->helm = world->helm;
    world_free(world);
    return loaded;
}

TEST(a_world_that_is_saved_at_any_step_goes_on_the_same) {
    unsigned situations = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        World *steady = begin("proving-ground"), *stopped = world_new(game.story, "Tess", 1);
        world_begin(stopped, game.story->start_at);
        Random first = {seed}, second = {seed}, when = {seed + 100};
        for (int step = 0; step < 6000; step++) {
            random_input(steady, &first);
            random_input(stopped, &second);
            if (random_below(&when, 40) == 0) {
                situations |= world_situation(stopped);
                stopped = through_a_save(stopped);
                if (save_hash(stopped) != save_hash(steady))
                    fail_msg("seed %d differs at %d", (int)seed, step);
            }
            step_world(steady, NULL);
            step_world(stopped, NULL);
        }
        assert_true(save_hash(stopped) == save_hash(steady));
        world_free(stopped);
        diagnostics_free(&diagnostics); // refused actions
    }
    assert_int_equal(situations & (SITUATION_BOARDING - 1),
                     SITUATION_BOARDING - 1); // it was saved in each
}

// Mostly fighting, with now and then a chase, a boarding, a hail or an order.
static void battle_input(World *world, Random *random) {
    static const CommandKind kinds[] = {
        COMMAND_TARGET_NEAREST, COMMAND_TARGET_NEAREST, COMMAND_AUTOPILOT,
        COMMAND_BOARD,          COMMAND_PLUNDER,        COMMAND_CAST_OFF,
        COMMAND_ORDER,          COMMAND_HAIL,           COMMAND_ASK,
        COMMAND_END_TALK,       COMMAND_JETTISON,       COMMAND_GO};
    if (random_below(random, 40) == 0) {
        const bool steers = random_below(random, 4) == 0;
        world->helm = (Helm){steers, steers, .fire = random_below(random, 3),
                             .boost = steers && random_below(random, 2)};
    }
    Command command = {PICK(random, kinds), random_below(random, 2) ? "gold" : NULL};
    command = with_number(command, random_below(random, 5));
    if (random_below(random, world_situation(world) == SITUATION_FLYING ? 12 : 2) == 0)
        command_run(world, command);
}

static World *go_to_war(const char *system, uint64_t seed) {
    World *world = world_new(game.story, "Tess", seed);
    ship_set_fitting(&world->arena, holdings_ship(&world->holdings), "weapon_1",
                     seed % 2 ? "turret" : "missile");
    world->difficulty = DIFFICULTY_STORY;
    command_run_text(world, "hire_escort:merc", (Where){0}, &diagnostics);
    command_run_text(world, "loot_cargo:gold:5", (Where){0}, &diagnostics);
    world_begin(world, (Address){system, .site = text_equal(system, "town") ? "station" : NULL});
    return world;
}

TEST(a_battle_or_a_busy_port_that_is_saved_at_any_step_goes_on_the_same) {
    int with_shots = 0, with_visitors = 0, with_cripples = 0;
    begin("skirmish");
    for (uint64_t seed = 1; seed <= 3; seed++) {
        const char *system = seed == 3 ? "town" : "war";
        World *steady = go_to_war(system, seed), *stopped = go_to_war(system, seed);
        Random first = {seed}, second = {seed}, when = {seed + 100};
        for (int step = 0; step < 3000; step++) {
            if (seed < 3) {
                battle_input(steady, &first);
                battle_input(stopped, &second);
            }
            if (random_below(&when, 60) == 0) {
                stopped = through_a_save(stopped);
                with_shots += stopped->flight.shots.count > 0;
                with_visitors += stopped->port.locals.count > 2;
                EACH (const Vessel, vessel, stopped->flight.vessels)
                    with_cripples += vessel->crippled > 0;
            }
            step_world(steady, NULL);
            step_world(stopped, NULL);
            if (step % 500 == 499 && save_hash(stopped) != save_hash(steady))
                fail_msg("seed %d differs by %d", (int)seed, step);
        }
        world_free(steady);
        world_free(stopped);
    }
    assert_true(with_shots > 30 && with_visitors > 3 && with_cripples > 10);
}

// Random keys, and then enough to back out of whatever they opened. It ends on the pause menu.
static const char *random_keys(Random *random, int count) {
    static const char *const lines[] = {
        "hold w 20", "hold a 9",      "hold d w 30",  "hold s 15",   "press e",
        "press t",   "press f",       "press g",      "press r",     "press v",
        "wait 200",  "press Down",    "press Return", "press Right", "press 3",
        "press m",   "click 700 300", "click 560 420"};
    Texts script = {0};
    for (int i = 0; i < count; i++) *LIST_PUSH(&arena, script) = PICK(random, lines);
    return text_join(&arena, script, "\n");
}

static const char *to_the_pause_menu(const char *start, const char *keys) {
    for (int escapes = 0; escapes < 5; escapes++) {
        keys = text_format(&arena, "%s\npress Escape", keys);
        if (text_equal(play(start, text_format(&arena, "%s\ndump screen", keys)).out,
                       "\"pause\"\n"))
            return keys;
    }
    fail_msg("Escape never led to the pause menu");
    return NULL;
}

TEST(the_program_goes_on_the_same_after_a_save_a_quit_and_a_load) {
    shelve("proving-ground");
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Random random = {seed};
        const char *start =
            seed % 2 ? "--story proving-ground" : "--story proving-ground --at home";
        const char *before = to_the_pause_menu(start, random_keys(&random, 25)),
                   *after = random_keys(&random, 25);
        folder_remove_tree(at("saves"));
        const Run steady = play(
            start,
            text_format(
                &arena,
                "%s\nclick Save\ntype here\npress Return\npress Escape\n%s\ndump hash\ndump step",
                before, after));
        const Run stopped =
            play("--load here", text_format(&arena, "wait 1\n%s\ndump hash\ndump step", after));
        assert_string_equal(steady.err, "");
        assert_int_equal(strcspn(steady.out, "\n"), 18);
        assert_string_equal(stopped.out, steady.out);
    }
}

RUN(CASE(a_world_that_is_saved_at_any_step_goes_on_the_same),
    CASE(a_battle_or_a_busy_port_that_is_saved_at_any_step_goes_on_the_same),
    CASE(the_program_goes_on_the_same_after_a_save_a_quit_and_a_load))
