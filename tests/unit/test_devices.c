// Keyboards, clipboards, pads and displays of the kinds that players have, with no display.
#include "draw/text/runs.h"
#include "fixture.h"
#include "platform/recorder.h"
#include "ui/widgets.h"

typedef struct {
    SDL_Scancode key;
    SDL_Keycode symbol;
} Legend;

static Window game_window;
static Input input;
static Bindings bindings;
static Recorder recorder;
static Legend layout[4];
static int density;
static SDL_Rect text_input_rect;

// These stand in for SDL's. A key that the layout leaves out has no symbol.
SDL_Keycode SDL_GetKeyFromScancode(SDL_Scancode scancode) {
    for (int i = 0; i < COUNT_OF(layout); i++)
        if (layout[i].key == scancode) return layout[i].symbol;
    return SDLK_UNKNOWN;
}

void SDL_GetWindowSizeInPixels(SDL_Window *window, int *w, int *h) {
    SDL_GetWindowSize(window, w, h);
    *w *= density;
    *h *= density;
}

void SDL_SetTextInputRect(const SDL_Rect *rect) {
    text_input_rect = *rect;
}

static int set_up(void **state) {
    input = (Input){0};
    bindings = bindings_usual();
    bindings_use(&bindings);
    hints_show_keys();
    memset(layout, 0, sizeof layout);
    density = 1;
    recorder = (Recorder){.stream = tmpfile()};
    return window_open(&game_window, true, RENDERER_SOFTWARE, vec(0, 0)) ? -1
                                                                         : fixture_set_up(state);
}

static int tear_down(void **state) {
    recorder_close(&recorder);
    window_close(&game_window);
    return fixture_tear_down(state);
}

#define DEVICE_CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

typedef struct {
    InputEvent last;
    const char *typed;
} Polled;

static Polled poll_all(void) {
    Polled polled = {.typed = ""};
    for (InputEvent event; input_poll(&input, &game_window, &event);) {
        if (event.kind == INPUT_SYSTEM && event.system < SYSTEM_PAD_ADDED) continue;
        recorder_event(&recorder, &event, &input, vec(0, 0));
        if (event.kind) polled.last = event;
        polled.typed = text_format(&arena, "%s%s", polled.typed, event.text);
    }
    input_begin_frame(&input, 0);
    return polled;
}

static const char *recorded(void) {
    enum { SIZE = 4096 };
    char *text = arena_alloc(&arena, SIZE);
    rewind(recorder.stream);
    assert_true(fread(text, 1, SIZE - 1, recorder.stream) > 0);
    return text;
}

static Polled press(SDL_Keysym key) {
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = key}});
    return poll_all();
}

static bool does(SDL_Scancode key, Action action) {
    const InputEvent event = press((SDL_Keysym){key}).last;
    return input_is(&event, action);
}

static void open_field(void) {
    input_set_field(&input, &game_window, &(Rect){100, 200, 300, 40});
}

static const char *paste(const char *clipboard) {
    SDL_SetClipboardText(clipboard);
    return press((SDL_Keysym){SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL}).typed;
}

TEST(text_input_is_on_only_while_a_field_is_shown) {
    Canvas canvas = {0};
    Ui ui = {.canvas = &canvas, .input = &input};
    assert_null(canvas_open(&canvas, &game_window, NULL, FONTS));
    assert_false(SDL_IsTextInputActive());
    density = 2;
    for (int shown = true; shown >= false; shown--) {
        TextField field = {0};
        ui_aim(&ui, NULL);
        canvas_begin(&canvas, AA_EDGES, false);
        ui_begin(&ui);
        if (shown) ui_text_field(&ui, (Rect){100, 200, 400, 48}, &field, 30, "");
        ui_end(&ui);
        assert_int_equal(SDL_IsTextInputActive(), shown);
    }
    assert_true(text_input_rect.x == 100 && text_input_rect.y == 200 && text_input_rect.h == 48);
    canvas_close(&canvas);
}

TEST(what_an_input_method_is_composing_is_held_until_it_is_typed) {
    open_field();
    SDL_PushEvent(&(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "xiao long"}});
    assert_string_equal(poll_all().typed, "");
    assert_string_equal(input.composing, "xiao long");
    SDL_PushEvent(&(SDL_Event){.text = {SDL_TEXTINPUT, .text = "小龙"}});
    assert_string_equal(poll_all().typed, "小龙");
    assert_string_equal(input.composing, "");
}

TEST(a_paste_is_typed_as_one_clean_line_and_only_into_a_field) {
    assert_string_equal(paste("Ada"), "");
    open_field();
    assert_string_equal(paste("\uFEFF\nZoë\r\n\tVa\x1b\x7f\xC2\x9Bne\n"), "Zoë Vane");
    assert_string_equal(paste("Zo\xEB Vane"), "Zo");
    assert_string_equal(paste(""), "");
    const char *long_text = "";
    for (int i = 0; i < PASTE_SIZE; i++) long_text = text_format(&arena, "%s€", long_text);
    const char *typed = paste(long_text);
    assert_int_equal(text_length(typed), (PASTE_SIZE - 1) / 3);
    assert_non_null(text_after(long_text, typed));
}

TEST(a_paste_comes_before_later_keys_and_is_recorded_as_its_text) {
    open_field();
    SDL_SetClipboardText("Ada");
    SDL_PushEvent(&(SDL_Event){
        .key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_INSERT, SDLK_INSERT, KMOD_RSHIFT}}});
    press((SDL_Keysym){SDL_SCANCODE_RETURN});
    assert_string_equal(recorded(), "send text \"Ada\"\nsend key 40 down # Return\n");
}

TEST(a_russian_keyboard_pastes_and_a_script_does_not) {
    open_field();
    SDL_SetClipboardText("Ада");
    layout[0] = (Legend){SDL_SCANCODE_A, 0x444};
    assert_string_equal(press((SDL_Keysym){SDL_SCANCODE_V, 0x43C, KMOD_LCTRL}).typed, "Ада");
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .windowID = MADE_UP_WINDOW,
                                       .keysym = {SDL_SCANCODE_INSERT, SDLK_INSERT, KMOD_LSHIFT}}});
    assert_string_equal(poll_all().typed, "");
}

TEST(hints_name_the_latin_letters_that_are_printed_on_the_keys) {
    static const SDL_Keycode arabic_hebrew_thai_russian[][2] = {
        {0x634, 0x635}, {0x5E9, '\''}, {0xE1F, 0xE44}, {0x444, 0x446}};
    for (int i = 0; i < COUNT_OF(arabic_hebrew_thai_russian); i++) {
        layout[0] = (Legend){SDL_SCANCODE_A, arabic_hebrew_thai_russian[i][0]};
        layout[1] = (Legend){SDL_SCANCODE_W, arabic_hebrew_thai_russian[i][1]};
        assert_string_equal(action_key_name(ACTION_TURN_LEFT), "A");
        assert_string_equal(action_key_name(ACTION_THRUST), "W");
    }
    layout[0] = (Legend){SDL_SCANCODE_A, SDLK_q};
    layout[1] = (Legend){SDL_SCANCODE_1, SDLK_AMPERSAND};
    assert_string_equal(action_key_name(ACTION_TURN_LEFT), "Q");
    assert_string_equal(action_key_name(ACTION_STAR_MAP), "1");
}

TEST(caps_lock_as_escape_pauses_and_is_recorded_as_escape) {
    const InputEvent event = press((SDL_Keysym){SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE}).last;
    assert_true(input_is(&event, ACTION_PAUSE));
    assert_string_equal(recorded(), "send key 41 down # Escape\n");
}

// The first key that does that and nothing that would get in its way.
static SDL_Scancode key_for(Action action, Action rival) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,
                                        SDL_SCANCODE_P};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (does(keys[i], action) && (rival == action || !does(keys[i], rival))) return keys[i];
    return SDL_SCANCODE_UNKNOWN;
}

TEST(no_pair_of_bindings_puts_the_pause_menu_out_of_reach) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_UNKNOWN, SDL_SCANCODE_ESCAPE,
                                        SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_P};
    static const Action rivals[] = {ACTION_LAND,    ACTION_TALK, ACTION_STAR_MAP, ACTION_QUICK_LOAD,
                                    ACTION_CONFIRM, ACTION_DOWN, ACTION_CANCEL};
    for (int r = 0; r < COUNT_OF(rivals); r++) {
        const Action rival = rivals[r];
        for (int pair = 0; pair < COUNT_OF(keys) * COUNT_OF(keys); pair++) {
            bindings = bindings_usual();
            bindings_set_key(&bindings, ACTION_PAUSE, keys[pair / COUNT_OF(keys)]);
            bindings_set_key(&bindings, rival, keys[pair % COUNT_OF(keys)]);
            const bool rival_is_for_menus = action_spec(rival)->scope == IN_MENUS;
            input.in_menu = false;
            assert_true(key_for(ACTION_PAUSE, rival_is_for_menus ? ACTION_PAUSE : rival));
            input.in_menu = true;
            assert_true(key_for(ACTION_CONFIRM, ACTION_PAUSE) &&
                        key_for(ACTION_DOWN, ACTION_PAUSE));
            assert_true(key_for(ACTION_CONFIRM, ACTION_DOWN) &&
                        key_for(ACTION_CANCEL, ACTION_CONFIRM));
        }
    }
}

TEST(escape_can_be_given_away_once_pause_has_another_key) {
    bindings_set_key(&bindings, ACTION_LAND, SDL_SCANCODE_ESCAPE);
    assert_false(does(SDL_SCANCODE_ESCAPE, ACTION_LAND));
    bindings_set_key(&bindings, ACTION_PAUSE, SDL_SCANCODE_P);
    assert_true(does(SDL_SCANCODE_ESCAPE, ACTION_LAND) && !does(SDL_SCANCODE_ESCAPE, ACTION_PAUSE));
    assert_string_equal(action_key_name(ACTION_PAUSE), "P");
    bindings_set_key(&bindings, ACTION_PAUSE, SDL_SCANCODE_UNKNOWN);
    assert_string_equal(action_key_name(ACTION_PAUSE), "Esc");
}

static SDL_Joystick *plug_in_pad(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    const int index =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    poll_all();
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

static double lean(SDL_Joystick *pad, Sint16 value) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, value);
    poll_all();
    return input_axis(&input, ACTION_TURN_LEFT, ACTION_TURN_RIGHT);
}

TEST(an_idle_pad_neither_cancels_a_stick_nor_is_missed) {
    SDL_Joystick *first = plug_in_pad(), *second = plug_in_pad();
    assert_true(lean(second, SDL_JOYSTICK_AXIS_MIN) == -1 && lean(second, 0) == 0);
    assert_true(lean(first, SDL_JOYSTICK_AXIS_MAX) == 1);
    assert_true(lean(second, -777) == 1);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    assert_int_equal(poll_all().last.kind, INPUT_NONE);
    assert_true(input_held(&input, ACTION_TURN_RIGHT));
    assert_true(lean(first, 0) == 0);
    assert_null(strstr(recorded(), "777"));
}

TEST(the_screensaver_is_held_off_only_with_the_focus) {
    input_send_system(SYSTEM_FOCUS_GAINED);
    poll_all();
    assert_false(SDL_IsScreenSaverEnabled());
    input_send_system(SYSTEM_FOCUS_LOST);
    poll_all();
    assert_true(SDL_IsScreenSaverEnabled());
}

TEST(on_a_dense_display_the_desktop_and_a_resolution_are_in_pixels) {
    density = 2;
    assert_true(vec_distance(window_desktop_size(&game_window), vec(3840, 2160)) == 0);
    window_fix_size(&game_window, vec(1600, 900));
    assert_true(vec_distance(window_pixel_size(&game_window), vec(1600, 900)) == 0);
    window_close(&game_window);
    assert_null(window_open(&game_window, true, RENDERER_SOFTWARE, vec(800, 600)));
    assert_true(vec_distance(window_pixel_size(&game_window), vec(800, 600)) == 0);
}

TEST(no_frame_is_painted_larger_than_the_device_can_hold) {
    Canvas canvas = {0};
    assert_null(canvas_open(&canvas, &game_window, NULL, FONTS));
    for (int side = 1024; side <= 4096; side *= 2) {
        canvas.device.largest_side = side;
        canvas_begin(&canvas, AA_SUPERSAMPLE, true);
        assert_in_range(canvas.target.width, SDL_min(side - 8, 2560), SDL_min(side, 2560));
        canvas_end(&canvas);
    }
    canvas_close(&canvas);
}

TEST(strong_text_is_heavier_than_the_body) {
    Fonts fonts = {0};
    const char *words = "Illicit little filings, listed in full";
    assert_null(fonts_open(&fonts, FONTS));
    assert_true(line_pixels(&fonts, &arena, (TextLine){words, {FONT_STRONG}}) >
                line_pixels(&fonts, &arena, (TextLine){words, {FONT_BODY}}));
    fonts_close(&fonts);
}

RUN(DEVICE_CASE(text_input_is_on_only_while_a_field_is_shown),
    DEVICE_CASE(what_an_input_method_is_composing_is_held_until_it_is_typed),
    DEVICE_CASE(a_paste_is_typed_as_one_clean_line_and_only_into_a_field),
    DEVICE_CASE(a_paste_comes_before_later_keys_and_is_recorded_as_its_text),
    DEVICE_CASE(a_russian_keyboard_pastes_and_a_script_does_not),
    DEVICE_CASE(hints_name_the_latin_letters_that_are_printed_on_the_keys),
    DEVICE_CASE(caps_lock_as_escape_pauses_and_is_recorded_as_escape),
    DEVICE_CASE(no_pair_of_bindings_puts_the_pause_menu_out_of_reach),
    DEVICE_CASE(escape_can_be_given_away_once_pause_has_another_key),
    DEVICE_CASE(an_idle_pad_neither_cancels_a_stick_nor_is_missed),
    DEVICE_CASE(the_screensaver_is_held_off_only_with_the_focus),
    DEVICE_CASE(on_a_dense_display_the_desktop_and_a_resolution_are_in_pixels),
    DEVICE_CASE(no_frame_is_painted_larger_than_the_device_can_hold),
    DEVICE_CASE(strong_text_is_heavier_than_the_body))
