#include "platform/synthetic.h"

#include <string.h>

#include "base/text.h"

// The `code` of each is one character's bytes, or the number of turns. A drop's path is `data1`.
enum { WRAPPED_CHARACTER = SDL_USEREVENT + 1, WRAPPED_WHEEL, WRAPPED_DROP };

void synthetic_send_text(const char *text) {
    for (; *text; text = text_next(text)) {
        SDL_Event event = {.user = {.type = WRAPPED_CHARACTER}};
        const size_t size = (size_t)(text_next(text) - text);
        memcpy(&event.user.code, text, SDL_min(size, sizeof event.user.code));
        SDL_PushEvent(&event);
    }
}

void synthetic_send_wheel(int turns) {
    SDL_PushEvent(&(SDL_Event){.user = {.type = WRAPPED_WHEEL, .code = turns}});
}

void synthetic_send_drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.user = {.type = WRAPPED_DROP, .data1 = SDL_strdup(path)}});
}

void synthetic_unwrap(SDL_Event *event) {
    const Sint32 code = event->user.code;
    if (event->type == WRAPPED_WHEEL) {
        *event = (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = code}};
    } else if (event->type == WRAPPED_DROP) {
        *event = (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = event->user.data1}};
    } else if (event->type == WRAPPED_CHARACTER) {
        *event = (SDL_Event){.text = {.type = SDL_TEXTINPUT}};
        memcpy(event->text.text, &code, sizeof code);
    }
}
