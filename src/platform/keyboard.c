#include "platform/keyboard.h"

#include <string.h>

#include "base/language.h"
#include "base/text.h"

enum { FIRST_AFTER_LATIN = 0x370 }; // in Unicode

bool keyboard_key_types(SDL_Scancode key) {
    const bool is_on_keypad = key >= SDL_SCANCODE_KP_DIVIDE && key <= SDL_SCANCODE_KP_PERIOD;
    if (is_on_keypad) return key != SDL_SCANCODE_KP_ENTER;
    return (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_0) ||
           (key >= SDL_SCANCODE_SPACE && key <= SDL_SCANCODE_SLASH) ||
           key == SDL_SCANCODE_NONUSBACKSLASH || key == SDL_SCANCODE_INTERNATIONAL1 ||
           key == SDL_SCANCODE_INTERNATIONAL3;
}

bool keyboard_key_edits(SDL_Scancode key) {
    return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER ||
           key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_BACKSPACE;
}

static bool layout_is_latin(void) {
    return SDL_GetKeyFromScancode(SDL_SCANCODE_A) < FIRST_AFTER_LATIN;
}

// A keyboard for another script also has the US letters printed on it. Its own may be missing from
// the font, be bare accents, or look like the Latin letters of other keys.
const char *keyboard_key_label(SDL_Scancode key) {
    switch (key) {
    case SDL_SCANCODE_ESCAPE: return TR("Esc");
    case SDL_SCANCODE_LSHIFT: return TR("Shift");
    case SDL_SCANCODE_RETURN: return TR("Enter");
    case SDL_SCANCODE_SPACE: return TR_IN("key", "Space");
    case SDL_SCANCODE_TAB: return TR_IN("key", "Tab");
    case SDL_SCANCODE_BACKSPACE: return TR_IN("key", "Backspace");
    case SDL_SCANCODE_DELETE: return TR_IN("key", "Delete");
    case SDL_SCANCODE_INSERT: return TR_IN("key", "Insert");
    case SDL_SCANCODE_HOME: return TR_IN("key", "Home");
    case SDL_SCANCODE_END: return TR_IN("key", "End");
    case SDL_SCANCODE_PAGEUP: return TR_IN("key", "PageUp");
    case SDL_SCANCODE_PAGEDOWN: return TR_IN("key", "PageDown");
    case SDL_SCANCODE_UP: return TR_IN("key", "Up");
    case SDL_SCANCODE_DOWN: return TR_IN("key", "Down");
    case SDL_SCANCODE_LEFT: return TR_IN("key", "Left");
    case SDL_SCANCODE_RIGHT: return TR_IN("key", "Right");
    default: break;
    }
    // French and Czech keyboards need Shift for the digits, but those still name the keys.
    const bool is_digit = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
    const char *printed =
        layout_is_latin() && !is_digit ? SDL_GetKeyName(SDL_GetKeyFromScancode(key)) : "";
    return *printed ? printed : SDL_GetScancodeName(key);
}

SDL_Scancode keyboard_key_meant(SDL_Keysym key) {
    switch (key.sym) {
    case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
    case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
    case SDLK_RETURN: return SDL_SCANCODE_RETURN;
    default: return key.scancode;
    }
}

bool keyboard_asks_to_paste(SDL_Keysym key) {
    if (key.scancode == SDL_SCANCODE_INSERT) return (key.mod & KMOD_SHIFT) != 0;
    const bool is_v = key.sym == SDLK_v || (key.scancode == SDL_SCANCODE_V && !layout_is_latin());
    // With Alt as well it may be AltGr, which types a character.
    return is_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
}

static bool is_line_end_or_tab(const char *character) {
    return strchr("\t\n\v\f\r", *character) || text_after(character, "\xC2\x85") ||
           text_after(character, "\u2028") || text_after(character, "\u2029");
}

// Unicode's two ranges of control characters, and the byte-order mark.
static bool is_control(const char *character) {
    const unsigned char *bytes = (const unsigned char *)character;
    return bytes[0] < ' ' || bytes[0] == 0x7F || (bytes[0] == 0xC2 && bytes[1] < 0xA0) ||
           text_after(character, "\uFEFF");
}

void keyboard_read_clipboard(char *line, size_t size) {
    char *clipboard = SDL_GetClipboardText();
    const char *at = text_or(clipboard, "");
    const char *end = text_or(text_first_invalid(at, strlen(at)), at + strlen(at));
    size_t used = 0;
    bool needs_space = false;
    for (; at < end; at = text_next(at)) {
        if (is_line_end_or_tab(at)) {
            needs_space = used > 0;
            continue;
        }
        if (is_control(at)) continue;
        const size_t bytes = (size_t)(SDL_min(text_next(at), end) - at);
        if (used + needs_space + bytes >= size) break;
        if (needs_space) line[used++] = ' ';
        memcpy(line + used, at, bytes);
        used += bytes;
        needs_space = false;
    }
    line[used] = '\0';
    SDL_free(clipboard);
}
