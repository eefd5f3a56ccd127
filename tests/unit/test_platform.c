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

// Each wake is up to 2 ms late, and one in fifty frames stalls.
TEST(game_time_follows_real_time_through_jitter_with_and_without_vsync) {
    static const double rates[] = {30, 50, 59.94, 60, 75, 120, 144, 240};
    Random random = {1};
    for (int i = 0; i < 2 * COUNT_OF(rates); i++) {
        const double refresh = 1 / rates[i / 2], start = 1000;
        const FramePace pace = {i % 2 ? 1 / floor(rates[i / 2]) : 1 / 60.0, .vsync = i % 2};
        Clock clock = {.last_frame = start};
        double now = start;
        int steps = 0;
        while (now < start + 100) {
            const double work = random_below(&random, 50) ? 0.001 : 0.03;
            const double ready = pace.vsync ? ceil((now + work) / refresh) * refresh : now + work;
            now = fmax(ready, clock_due(&clock, pace)) + random_between(&random, 0, 0.002);
            steps += clock_steps(&clock, clock_begin_frame(&clock, pace, now));
        }
        assert_in_range(steps, 6000 - 12, 6000 + 12);
    }
}

TEST(with_vsync_the_display_paces_the_game_and_without_it_the_game_keeps_its_own_time) {
    Clock clock = {.last_frame = 1000};
    assert_true(clock_due(&clock, (FramePace){1 / 144.0, .vsync = true}) < 1000 + 1 / 165.0);
    for (int frame = 1; frame <= 600; frame++)
        assert_true(clock_begin_frame(&clock, (FramePace){1 / 60.0}, 1000.002 + frame / 60.0) ==
                    1 / 60.0);
}

TEST(waking_from_sleep_brings_no_burst_of_steps) {
    Clock clock = {.last_frame = 1000};
    assert_int_equal(clock_steps(&clock, clock_begin_frame(&clock, (FramePace){1 / 60.0}, 5000)),
                     1);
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

TEST(a_stray_comma_or_a_comment_is_named_and_loses_no_setting) {
    static const char *const cases[][2] = {
        {"{'ui_scale': 150,\n'bindings': {'fire': {'key': ','},}}",
         "2:34: warning: a trailing comma"},
        {"{'ui_scale': 150, // mine, }\r\n'bindings': {'fire': {'key': ','}}}",
         "1:19: warning: JSON has no comments"},
        {"{, 'ui_scale': 150,, 'bindings': {'fire': {'key': ','}}, /* é\n */ }",
         "1:2: warning: a stray comma"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = settings_from(cases[i][0]);
        const char *typed = get("settings.json");
        assert_contains(report(), cases[i][1]);
        assert_null(settings_save(&settings, at("settings.json")));
        settings = settings_load(at("settings.json"), &diagnostics);
        assert_string_equal(report(), "");
        assert_int_equal(settings.ui_scale, 150);
        assert_int_equal(settings.bindings.of[ACTION_FIRE].keys[0], SDL_SCANCODE_COMMA);
        assert_string_equal(
            get(i ? text_format(&arena, "settings.json.bak%d", i + 1) : "settings.json.bak"),
            typed);
    }
}

TEST(settings_that_cannot_be_read_are_never_replaced) {
    Settings settings = settings_from("{'ui_scale': 150\n'fullscreen': true}");
    const char *typed = get("settings.json");
    assert_contains(report(), "settings.json:2:1: warning: a comma or colon is missing");
    assert_contains(settings_save(&settings, at("settings.json")), "left alone");
    assert_string_equal(get("settings.json"), typed);
}

TEST(an_empty_or_relative_xdg_data_home_counts_as_unset) {
    static const char *const cases[][2] = {{"", "/.local/share/farhaul"},
                                           {"here", "/.local/share/farhaul"},
                                           {"$PWD/data", "/data/farhaul"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        // A copy of the program, away from its build, takes itself to be installed.
        assert_fine(run(text_format(
            &arena,
            "--version >version; mkdir -p bin share/farhaul; cp '" PROGRAM "' bin; ln -sfn '" TESTS
            "/../config' share/farhaul/config; HOME=$PWD XDG_DATA_HOME=%s bin/farhaul new tale%d",
            cases[i][0], i)));
        assert_true(
            path_exists(text_format(&arena, "%s%s/stories/tale%d", folder, cases[i][1], i)));
    }
}

TEST(each_setting_and_each_binding_falls_back_alone) {
    const Settings settings = settings_from(
        "{'music_volume': 101, 'effects_volume': 15, 'ui_scale': 'big', 'background': 'mtue', "
        "'fullscreen': true, 'bindings': {'warp': {}, 'fire': 3, 'land': {'key': 'Lnad', 'button': "
        "'Y'}, 'hail': {'key': 'j'}}}");
    assert_int_equal(diagnostics.warnings, 6);
    assert_contains(report(), "did you mean \"mute\"?");
    assert_true(settings.music_volume == 80 && settings.effects_volume == 15 &&
                settings.fullscreen);
    assert_true(settings.ui_scale == 100 && settings.background == BACKGROUND_PAUSE);
    assert_int_equal(settings.bindings.of[ACTION_LAND].keys[0], SDL_SCANCODE_G);
    assert_int_equal(settings.bindings.of[ACTION_LAND].buttons[0], pad_named("y"));
    assert_int_equal(settings.bindings.of[ACTION_HAIL].keys[0], SDL_SCANCODE_J);
}

TEST(the_usual_bindings_have_no_conflict_and_changed_ones_are_kept) {
    Settings settings = settings_from("{}");
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (bindings_key_clash(&settings.bindings, action) ||
            bindings_button_clash(&settings.bindings, action))
            fail_msg("\"%s\" has a conflict", action_spec(action)->name);

    bindings_set_key(&settings.bindings, ACTION_FIRE, SDL_SCANCODE_UP);
    bindings_set_button(&settings.bindings, ACTION_TOW, pad_named("-righty"));
    assert_int_equal(settings.bindings.of[ACTION_THRUST].keys[1], SDL_SCANCODE_UNKNOWN);
    assert_int_equal(settings.bindings.of[ACTION_WALK_UP].keys[1], SDL_SCANCODE_UP);
    assert_int_equal(bindings_button_clash(&settings.bindings, ACTION_TOW), ACTION_ZOOM_IN);
    assert_null(settings_save(&settings, at("settings.json")));
    const Settings again = settings_load(at("settings.json"), &diagnostics);
    assert_memory_equal(&again.bindings, &settings.bindings, sizeof again.bindings);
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

// These two stand in for SDL's: a wide window on a display with two pixels to a point.
void SDL_GetWindowSize(__attribute__((unused)) SDL_Window *window, int *w, int *h) {
    if (w) *w = 1000;
    if (h) *h = 360;
}

void SDL_GetWindowSizeInPixels(__attribute__((unused)) SDL_Window *window, int *w, int *h) {
    *w = 2000;
    *h = 720;
}

TEST(the_pointer_is_found_in_a_dense_window_with_or_without_a_letterbox) {
    const Window matching = {0}, fixed = {.fixed_size = {640, 360}};
    assert_true(vec_distance(window_to_frame(&matching, vec(250, 90)), vec(500, 180)) == 0);
    assert_true(vec_distance(window_to_frame(&fixed, vec(250, 90)), vec(70, 90)) == 0);
    assert_true(vec_distance(window_from_frame(&fixed, vec(70, 90)), vec(250, 90)) == 0);
}

static bool comes(Input *input, InputKind kind) {
    bool came = false;
    for (InputEvent event; input_poll(input, &(Window){0}, &event);) came |= event.kind == kind;
    input_begin_frame(input, 0);
    return came;
}

TEST(a_pad_can_be_plugged_in_used_and_pulled_out) {
    Input input = {0};
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    const int index =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    assert_true(comes(&input, INPUT_SYSTEM));
    SDL_Joystick *stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_string_equal(action_key_name(ACTION_PAUSE), "Esc");

    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    assert_true(comes(&input, INPUT_BUTTON) && input_held(&input, ACTION_FIRE));
    assert_string_equal(action_key_name(ACTION_PAUSE), "Start");
    assert_string_equal(action_key_name(ACTION_JETTISON), "View");

    SDL_JoystickDetachVirtual(index);
    assert_true(comes(&input, INPUT_SYSTEM) && !input_held(&input, ACTION_FIRE));
    SDL_Quit();
}

RUN(CASE(a_stray_comma_or_a_comment_is_named_and_loses_no_setting),
    CASE(settings_that_cannot_be_read_are_never_replaced),
    CASE(an_empty_or_relative_xdg_data_home_counts_as_unset),
    CASE(game_time_follows_real_time_through_jitter_with_and_without_vsync),
    CASE(waking_from_sleep_brings_no_burst_of_steps),
    CASE(with_vsync_the_display_paces_the_game_and_without_it_the_game_keeps_its_own_time),
    CASE(each_setting_and_each_binding_falls_back_alone),
    CASE(the_usual_bindings_have_no_conflict_and_changed_ones_are_kept),
    CASE(a_pad_can_be_plugged_in_used_and_pulled_out),
    CASE(the_pointer_is_found_in_a_dense_window_with_or_without_a_letterbox),
    CASE(game_time_follows_real_time_at_any_refresh_rate),
    CASE(a_hitch_runs_at_most_five_steps_and_leaves_no_debt),
    CASE(older_names_for_anti_aliasing_are_still_read),
    CASE(a_bad_setting_falls_back_alone_and_its_file_is_kept),
    CASE(settings_of_format_1_open_whole), CASE(resolutions_fit_the_desktop_and_include_its_own),
    CASE(movement_keeps_its_position_on_a_french_or_russian_keyboard),
    CASE(a_held_key_repeats_for_moving_but_never_for_choosing))
