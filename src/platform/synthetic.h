// Made-up input that SDL's queue cannot carry as it is: sdl2-compat crashes on a queued
// SDL_TEXTINPUT or SDL_DROPFILE, and loses the turns of a queued SDL_MOUSEWHEEL. Each goes through
// the queue as a user event, and so stays in order with the rest.
#pragma once

#include <SDL.h>

void synthetic_send_text(const char *text);
// Away from the player.
void synthetic_send_wheel(int turns);
void synthetic_send_drop(const char *path);
// Turns one of these into the event that a device would send, and leaves any other alone.
void synthetic_unwrap(SDL_Event *event);
