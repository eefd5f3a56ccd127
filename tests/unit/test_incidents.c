// Incidents, terrain, slot sizes and named foes, as the default story has them.
#include "save/game.h"
#include "skirmish.h"
#include "world/space/incident_answers.h"
#include "world/space/incident_odds.h"
#include "world/space/incidents.h"
#include "world/space/sides.h"
#include "world/space/terrain.h"
#include "world/state/cover.h"
#include "world/state/gates.h"
#include "world/state/notoriety.h"
#include "world/step.h"

enum { AN_HOUR = 3600 * SECOND };

static World *fly(const char *ship, const char *system, uint64_t seed) {
    if (!game.story)
        game.story = story_load(TESTS "/../config/stories/default", TESTS "/../config/modules",
                                &diagnostics);
    world_free(game.world);
    World *world = game.world = world_new(game.story, "Tess", seed);
    act(text_format(&arena, "give_ship:%s", ship));
    act("earn_credits:5000");
    act("loot_cargo:medicine:6");
    world_begin(world, (Address){.system = system});
    return world;
}

static World *meet_incident(const char *id, uint64_t seed) {
    World *world = fly("wren", "tilth", seed);
    act(text_format(&arena, "start_incident:%s", id));
    pass_steps(2);
    assert_string_equal(world->incident.id, id);
    return world;
}

TEST(every_answer_costs_what_it_showed_and_every_incident_ends) {
    fly("wren", "tilth", 1);
    assert_true(game.story->incidents.count >= 15);
    EACH (const Incident, incident, game.story->incidents) {
        EACH (const IncidentAnswer, answer, incident->answers) {
            World *world = meet_incident(incident->id, 1);
            if (!gate_is_open(world, &answer->gate)) continue;
            world->difficulty = DIFFICULTY_STORY;
            const AnswerTerms terms = answer_terms(world, answer);
            must((Command){COMMAND_ANSWER, answer->id});
            if (answer->chance == DIE_FACES) {
                assert_int_equal(world->holdings.credits, 5000 + terms.credits);
                assert_int_equal(convoy_load(&world->holdings), 6 + terms.cargo);
            }
            for (int i = 0; i < 245 * SECOND && world->incident.id; i++) {
                if (world->customs.caught) must((Command){COMMAND_PLEAD});
                pass_steps(1);
            }
            if (world->incident.id) fail_msg("%s never ends after %s", incident->id, answer->id);
        }
    }
}

static void assert_saves_go_on_the_same(World *steady, int seconds) {
    World *stopped = game_carry_over(steady, steady->story, "save", &diagnostics);
    for (int step = 1; stopped && step <= seconds * SECOND; step++) {
        steady->helm = stopped->helm = (Helm){step % 200 < 30, step % 90 < 20, .fire = true};
        step_world(steady, NULL);
        step_world(stopped, NULL);
        steady->events.count = stopped->events.count = 0;
        if (step % 131) continue;
        World *loaded = game_carry_over(stopped, steady->story, "save", &diagnostics);
        world_free(stopped);
        stopped = loaded;
        if (!stopped || save_hash(stopped) != save_hash(steady))
            fail_msg("%s differs at step %d", text_or(steady->incident.id, "the fight"), step);
    }
    world_free(stopped);
}

TEST(a_game_saved_in_any_incident_goes_on_the_same) {
    fly("wren", "tilth", 1);
    EACH (const Incident, incident, game.story->incidents)
        assert_saves_go_on_the_same(meet_incident(incident->id, 2), 22);
}

TEST(so_does_one_among_miners_or_just_after_mines_are_switched_off) {
    assert_saves_go_on_the_same(fly("wren", "rime", 1), 45);
    World *world = meet_incident("toll", 1);
    must((Command){COMMAND_ANSWER, "pay"});
    assert_saves_go_on_the_same(world, 3);
}

TEST(taking_back_a_sale_takes_back_just_its_suspicion) {
    World *world = fly("wren", "harrow", 1);
    const Faction *law = story_faction(game.story, "meridian");
    suspicion_add(world, law, 14000);
    const double before = inspection_chance(world, law);
    suspicion_add(world, law, 90001);
    assert_true(before < 1 && inspection_chance(world, law) == 1);
    suspicion_add(world, law, -90001);
    assert_true(inspection_chance(world, law) == before);
}

TEST(a_ship_that_others_crippled_has_a_crew_and_taking_it_is_a_crime) {
    World *world = meet_incident("distress", 1);
    Vessel *boat = incident_ship(world, CAST_ADRIFT);
    world->flight.boarded = boat->serial;
    const Command take = {COMMAND_PLUNDER, .spoil = SPOIL_PRIZE};
    assert_int_equal(command_check(world, take).kind, REFUSAL_CREW_RESIST);
    boat->is_stormed = true;
    const Credits price = boat->type->ware.price;
    must(take);
    assert_true(harm_owed(world, "outlanes") >= price / 2);
}

TEST(surrendering_to_a_convoys_attackers_earns_no_reward) {
    World *world = meet_incident("convoy", 1);
    Vessel *raider = incident_ship(world, CAST_ATTACKER);
    sides_set_mood(world, raider, MOOD_ANGRY);
    pass_steps(2);
    sides_make_peace(world, incident_ship(world, CAST_ATTACKER));
    pass_steps(2);
    assert_null(world->incident.id);
    assert_int_equal(world->holdings.credits, 5000);
}

TEST(patrolled_space_never_runs_out_of_incidents) {
    World *world = fly("wren", "gannet", 1);
    int met = 0;
    world->step = AN_HOUR;
    holdings_ship(&world->holdings)->hold.count = 0;
    for (int arrival = 0; arrival < 300; arrival++) {
        incident_on_arrival(world);
        pass_steps(1);
        met += world->incident.id != NULL;
        if (world->incident.id) incident_end(world);
    }
    assert_in_range(met, 30, 70);
}

TEST(a_named_foe_goes_through_every_phase_and_gives_up_one_trophy) {
    World *world = fly("bastion", "rime", 1);
    act("start_event:mother_carey");
    UNTIL(ship_called("Mother Carey"), 30);
    UNTIL(ship_called("Mother Carey")->phase == 1, 30);
    strike("Mother Carey", NULL, 1e6);
    assert_false(ship_called("Mother Carey")->crippled);
    UNTIL(ship_called("Mother Carey")->errand.task == TASK_HIDE, 5);
    assert_int_equal(world->flight.devices.count, 5);
    assert_saves_go_on_the_same(world, 16);
    for (int i = 0; i < 60 && !ship_called("Mother Carey")->crippled; i++) {
        holdings_ship(&world->holdings)->damage = 0;
        if (ship_called("Mother Carey")->present) strike("Mother Carey", NULL, 300);
        pass_steps(SECOND);
    }
    assert_int_equal(ship_called("Mother Carey")->phase, 3);
    assert_int_equal(tally_get(world->holdings.spares, "nightlight"), 1);
}

TEST(nothing_harmful_comes_in_the_first_ten_minutes_or_in_patrolled_space) {
    World *world = fly("wren", "shingle", 1);
    const System *patrolled = story_system(game.story, "harrow");
    world->step = (int64_t)599 * SECOND;
    assert_true(incident_risk(world, world->system) == 0);
    world->step = AN_HOUR;
    const double laden = incident_risk(world, world->system);
    assert_true(laden > 0.25 && incident_risk(world, patrolled) == 0);
    holdings_ship(&world->holdings)->hold.count = 0;
    assert_true(incident_risk(world, world->system) < laden / 2);
}

TEST(none_of_the_last_five_kinds_comes_again) {
    World *world = fly("wren", "shingle", 1);
    world->step = AN_HOUR;
    Texts met = {0};
    while (met.count < 40) {
        incident_on_arrival(world);
        pass_steps(1);
        if (!world->incident.id) continue;
        for (int back = 1; back <= INCIDENTS_REMEMBERED && back <= met.count; back++)
            assert_string_not_equal(met.items[met.count - back], world->incident.id);
        *LIST_PUSH(&arena, met) = incident_now(world)->id;
        incident_end(world);
    }
}

TEST(rocks_stop_shots_dust_hides_and_gas_fills_the_tank) {
    World *world = fly("wren", "rime", 1);
    int kinds = 0;
    EACH (const Feature, feature, world->system->terrain) {
        kinds |= 1 << feature->kind;
        if (feature->kind == TERRAIN_REEF) {
            const Lump rock = feature->lumps.items[0];
            assert_true(terrain_stops_shot(world->system,
                                           vec_add(rock.at, vec(-rock.radius - 5, 0)),
                                           vec(10, 0)) <= 1);
            continue;
        }
        holdings_ship(&world->holdings)->fuel_used = 2;
        vessel_put(own_vessel(world), (Motion){.at = feature->at});
        pass_steps(SKIM_STEPS + 2);
        assert_int_equal(vessel_is_veiled(world, own_vessel(world)), feature->kind == TERRAIN_DUST);
        assert_int_equal(holdings_ship(&world->holdings)->fuel_used,
                         feature->kind == TERRAIN_GAS ? 1 : 2);
    }
    assert_int_equal(kinds, 1 << TERRAIN_REEF | 1 << TERRAIN_DUST | 1 << TERRAIN_GAS);
}

TEST(the_autopilot_reaches_every_port_unhurt_from_any_side) {
    fly("wren", "tilth", 1);
    EACH (const System, system, game.story->systems) {
        for (int bearing = 0; bearing < 360 && system->danger > 0 && system->sites.count;
             bearing += 30) {
            World *world = fly(bearing % 60 ? "wren" : "ox", system->id, 1);
            if (!site_is_there(world, &system->sites.items[0])) break;

            const Vec2 start = terrain_clear_point(
                system, vec_along(SYSTEM_CENTER, vec_from_heading(bearing), 2600));
            vessel_put(own_vessel(world), (Motion){.at = start});
            must((Command){COMMAND_TARGET, .target = {TARGET_SITE, system->sites.items[0].id}});
            must((Command){COMMAND_AUTOPILOT});
            UNTIL(world->site || world->flight.descending_to, 60);
            assert_true(holdings_ship(&world->holdings)->damage == 0);
        }
    }
}

TEST(a_small_ship_cannot_mount_a_large_shield_and_a_full_hold_slows_it) {
    World *world = fly("wren", "tally", 1);
    Ship *ship = holdings_ship(&world->holdings);
    ledger_add_spare(ledger_of(world), "citadel_shield", 1);
    assert_int_equal(ledger_fit(ledger_of(world), "shield_1", "citadel_shield").kind,
                     REFUSAL_SLOT_TOO_SMALL);
    assert_true(ship_stats(game.story, ship).max_thrust >
                1.05 * own_vessel(world)->stats.max_thrust);
}

TEST(a_saved_binding_wins_over_a_new_usual_key) {
    put_json("settings.json", "{'bindings': {'hail': {'key': 'L'}}}");
    assert_fine(play("--story default --do give_ship:wren --at sol_alpha",
                     "press l\nexpect flags lacks used_system\n"
                     "pad leftshoulder\nexpect flags has used_system\n"));
}

RUN(CASE(every_answer_costs_what_it_showed_and_every_incident_ends),
    CASE(a_game_saved_in_any_incident_goes_on_the_same),
    CASE(so_does_one_among_miners_or_just_after_mines_are_switched_off),
    CASE(taking_back_a_sale_takes_back_just_its_suspicion),
    CASE(a_ship_that_others_crippled_has_a_crew_and_taking_it_is_a_crime),
    CASE(surrendering_to_a_convoys_attackers_earns_no_reward),
    CASE(patrolled_space_never_runs_out_of_incidents),
    CASE(a_named_foe_goes_through_every_phase_and_gives_up_one_trophy),
    CASE(nothing_harmful_comes_in_the_first_ten_minutes_or_in_patrolled_space),
    CASE(none_of_the_last_five_kinds_comes_again),
    CASE(rocks_stop_shots_dust_hides_and_gas_fills_the_tank),
    CASE(the_autopilot_reaches_every_port_unhurt_from_any_side),
    CASE(a_small_ship_cannot_mount_a_large_shield_and_a_full_hold_slows_it),
    CASE(a_saved_binding_wins_over_a_new_usual_key))
