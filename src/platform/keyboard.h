// What the system's keyboard adds to keys by position: its layout, and the clipboard.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Whether a text field takes that key as a character.
bool keyboard_key_types(SDL_Scancode key);
// Enter, Escape and Backspace, with which any text field is worked.
bool keyboard_key_edits(SDL_Scancode key);
// What is printed on the key. It lasts only until the next call.
const char *keyboard_key_label(SDL_Scancode key);
// The key's position, unless the layout has made one that edits out of it, as of Caps Lock.
SDL_Scancode keyboard_key_meant(SDL_Keysym key);

// Ctrl+V or Shift+Insert.
bool keyboard_asks_to_paste(SDL_Keysym key);
// The clipboard's text as one line with no control characters, and as much of it as fits.
void keyboard_read_clipboard(char *line, size_t size);
