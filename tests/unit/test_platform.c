#include "fixture.h"
#include "platform/clock.h"
#include "platform/input.h"
#include "platform/resolutions.h"
#include "platform/settings.h"

TEST(game_time_follows_real_time_at_any_refresh_rate) {
    static const double rates[] = {30, 50, 59.94, 60, 75, 120, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Clock clock = {0};
        int steps = 0;
        for (int frame = 0; frame < rates[i] * 100; frame++)
            steps += clock_steps(&clock, 1 / rates[i]);
        assert_in_range(steps, 6000 - 12, 6000 + 12);
    }
}

TEST(a_hitch_runs_at_most_five_steps_and_leaves_no_debt) {
    Clock clock = {0};
    assert_int_equal(clock_steps(&clock, 30), 5);
    assert_int_equal(clock_steps(&clock, 1 / 60.0), 1);
}

static Settings settings_from(const char *json) {
    put_json("settings.json", json);
    return settings_load(at("settings.json"), &diagnostics);
}

TEST(older_names_for_anti_aliasing_are_still_read) {
    assert_int_equal(settings_load(at("none.json"), &diagnostics).aa_mode, AA_EDGES);
    assert_int_equal(settings_from("{'aa_mode': 'gfxdraw'}").aa_mode, AA_EDGES);
    assert_int_equal(settings_from("{'supersample_aa': true}").aa_mode, AA_SUPERSAMPLE);
    assert_int_equal(settings_from("{'supersample_aa': true, 'aa_mode': 'off'}").aa_mode, AA_OFF);
    assert_string_equal(report(), "");
}

TEST(a_bad_setting_falls_back_alone_and_its_file_is_kept) {
    Settings settings = settings_from("{'aa_mode': 'off',\n'resolution': [5, 5]}");
    const char *typed = get("settings.json");
    assert_contains(report(), "settings.json:2:15: warning: \"resolution\" must be");
    assert_true(settings.aa_mode == AA_OFF && settings.resolution.x == 0);
    assert_null(settings_save(&settings, at("settings.json")));
    assert_string_equal(get("settings.json.bak"), typed);
}

TEST(settings_of_format_1_open_whole) {
    const Settings settings = settings_load(TESTS "/saves/settings-1.json", &diagnostics);
    assert_string_equal(report(), "");
    assert_true(settings.aa_mode == AA_SUPERSAMPLE && settings.brief_alert &&
                !settings.show_controls);
    assert_true(settings.resolution.x == 1600 && settings.resolution.y == 900);
}

TEST(resolutions_fit_the_desktop_and_include_its_own) {
    const Vec2 desktop = {1500, 1000};
    assert_string_equal(text_join(&arena, aspects_fitting(&arena, desktop), " "),
                        "3:2 16:9 16:10 4:3");
    const Points sizes = resolutions_fitting(&arena, "3:2", desktop);
    assert_true(sizes.count == 3 && sizes.items[0].x == 1080 && sizes.items[2].x == 1500);
}

static InputEvent feed(Input *input, SDL_KeyboardEvent key) {
    InputEvent event = {0};
    SDL_Init(SDL_INIT_EVENTS);
    SDL_PushEvent(&(SDL_Event){.key = key});
    input_poll(input, &(Window){0}, &event);
    SDL_Quit();
    return event;
}

TEST(movement_keeps_its_position_on_a_french_or_russian_keyboard) {
    static const SDL_Keycode letters[] = {SDLK_z, 0x446};
    for (int i = 0; i < COUNT_OF(letters); i++) {
        Input input = {0};
        feed(&input, (SDL_KeyboardEvent){SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, letters[i]}});
        assert_true(input_held(&input, ACTION_THRUST) && !input_held(&input, ACTION_VIEW_LEFT));
    }
}

TEST(a_held_key_repeats_for_moving_but_never_for_choosing) {
    Input input = {0};
    const InputEvent enter = feed(
        &input, (SDL_KeyboardEvent){SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_RETURN}});
    const InputEvent up =
        feed(&input, (SDL_KeyboardEvent){SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_UP}});
    assert_false(input_is(&enter, ACTION_CONFIRM));
    assert_true(input_is(&up, ACTION_UP) && !input_held(&input, ACTION_THRUST));
}

RUN(CASE(game_time_follows_real_time_at_any_refresh_rate),
    CASE(a_hitch_runs_at_most_five_steps_and_leaves_no_debt),
    CASE(older_names_for_anti_aliasing_are_still_read),
    CASE(a_bad_setting_falls_back_alone_and_its_file_is_kept),
    CASE(settings_of_format_1_open_whole), CASE(resolutions_fit_the_desktop_and_include_its_own),
    CASE(movement_keeps_its_position_on_a_french_or_russian_keyboard),
    CASE(a_held_key_repeats_for_moving_but_never_for_choosing))
