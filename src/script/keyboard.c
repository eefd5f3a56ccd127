// A script's keys, typing and system events. Each becomes the SDL event that a device would send.
#include "platform/synthetic.h"
#include "script/script.h"

typedef struct {
    SDL_Scancode code;
    Uint16 modifiers;
} Key;

static bool find_key(Script *script, const char *name, Key *key) {
    const char *bare = SDL_strncasecmp(name, "Shift+", 6) == 0 ? name + 6 : name;
    *key = (Key){SDL_GetScancodeFromName(SDL_strcasecmp(bare, "Enter") == 0 ? "Return" : bare),
                 bare == name ? KMOD_NONE : KMOD_LSHIFT};
    const bool shift_is_down = script->app->input.down[SDL_SCANCODE_LSHIFT] ||
                               script->app->input.down[SDL_SCANCODE_RSHIFT];
    if (shift_is_down) key->modifiers = KMOD_LSHIFT;
    if (key->code) return true;
    NearestName nearest = {.typed = bare};
    for (SDL_Scancode code = 0; code < SDL_NUM_SCANCODES; code++)
        nearest_consider(&nearest, SDL_GetScancodeName(code));
    return script_fail(script, "a key's name, found \"%s\"%s", name,
                       nearest_hint(&script->arena, &nearest));
}

static void send_key(Key key, bool down) {
    const SDL_Keycode symbol = SDL_GetKeyFromScancode(key.code);
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .windowID = MADE_UP_WINDOW,
                                       .state = down,
                                       .keysym = {key.code, symbol, key.modifiers, 0}}});
    const char letter[2] = {(char)(key.modifiers ? SDL_toupper(symbol & 0x7F) : symbol)};
    if (down && symbol >= ' ' && symbol <= '~') synthetic_send_text(letter);
}

static void tap(Script *script, Key key) {
    send_key(key, true);
    send_key(key, false);
    script_frame(script);
}

void script_tap(Script *script, Action action) {
    tap(script, (Key){.code = action_binding(action)->keys[0]});
}

bool play_press(Script *script) {
    Key key;
    if (!find_key(script, script_rest(script), &key)) return false;
    tap(script, key);
    return true;
}

static bool half_tap(Script *script, bool down) {
    Key key;
    if (!find_key(script, script_rest(script), &key)) return false;
    send_key(key, down);
    script_frame(script);
    return true;
}

bool play_down(Script *script) {
    return half_tap(script, true);
}

bool play_up(Script *script) {
    return half_tap(script, false);
}

// The release is handled at the start of the next frame, so no further step runs for it.
bool play_hold(Script *script) {
    const Texts words = script->line.words;
    const int count = words.count - 2;
    Key *keys = ARENA_ARRAY(&script->arena, Key, count);
    int frames = 0;
    if (!script_whole(script, words.count - 1, (Range){0, 1e9}, &frames)) return false;
    for (int i = 0; i < count; i++)
        if (!find_key(script, words.items[i + 1], &keys[i])) return false;
    for (int i = 0; i < count && frames; i++) send_key(keys[i], true);
    for (int i = 0; i < frames && !script->app->quitting; i++) script_frame(script);
    for (int i = 0; i < count; i++) send_key(keys[i], false);
    return true;
}

bool play_type(Script *script) {
    synthetic_send_text(script_rest(script));
    script_frame(script);
    return true;
}

bool script_send_system(Script *script, const char *name) {
    for (SystemEvent event = 0; event < SYSTEM_EVENT_COUNT; event++) {
        if (!text_equal(system_event_names[event], name)) continue;
        input_send_system(event);
        return true;
    }
    return script_fail(script,
                       "focus_lost, focus_gained, suspend, resume, low_battery, quit, pad_added or "
                       "pad_removed, found \"%s\"",
                       name);
}

bool play_event(Script *script) {
    if (!script_send_system(script, script_rest(script))) return false;
    script_frame(script);
    return true;
}
