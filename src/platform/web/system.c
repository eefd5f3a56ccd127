// The game's side of the page. page/bridge.js is the other.
#include "platform/system.h"

#include <emscripten.h>
#include <stdlib.h>

#include "platform/synthetic.h"

bool page_has_gpu(void);
void page_alert(const char *message);
void page_put_image(const uint32_t *rgba, int width, int height);
void page_set_fullscreen(bool is_fullscreen);
bool page_is_fullscreen(void);
void page_place_text_field(int x, int y, int width, int height);
StorageState page_storage(void);
void page_download(const char *path, const char *name);
void page_ask_for_files(void);
bool page_fetch(const char *path);
bool page_has_fetched(void);

EMSCRIPTEN_KEEPALIVE void game_take_text(const char *text);
EMSCRIPTEN_KEEPALIVE void game_take_composition(const char *text);
EMSCRIPTEN_KEEPALIVE void game_take_file(const char *path);

void game_take_text(const char *text) {
    synthetic_send_text(text);
}

void game_take_composition(const char *text) {
    SDL_PushEvent(&(SDL_Event){.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)}});
}

void game_take_file(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

// SDL would go over each frame twice, and once in JavaScript.
static void show_frame(const void *pixels, int width, int height) {
    typedef uint8_t FourPixels __attribute__((vector_size(16), aligned(4)));
    static const FourPixels opaque = {255};
    static FourPixels *rgba;
    static size_t room;
    const size_t count = (size_t)width * (size_t)height, fours = count / 4;
    if (room < count) {
        free(rgba);
        rgba = malloc(4 * (room = count));
        if (!rgba) abort();
    }
    const FourPixels *from = pixels;
    for (size_t i = 0; i < fours; i++)
        rgba[i] = __builtin_shufflevector(from[i], opaque, 2, 1, 0, 16, 6, 5, 4, 16, 10, 9, 8, 16,
                                          14, 13, 12, 16);
    uint32_t *each = (void *)rgba;
    for (size_t i = 4 * fours; i < count; i++)
        each[i] = __builtin_bswap32(((const uint32_t *)pixels)[i] << 8 | 255);
    page_put_image(each, width, height);
}

static void place_text_field(const SDL_Rect *points) {
    const SDL_Rect box = points ? *points : (SDL_Rect){0};
    page_place_text_field(box.x, box.y, box.w, box.h);
}

const Page *system_page(void) {
    static const Page page = {.show_frame = show_frame,
                              .set_fullscreen = page_set_fullscreen,
                              .is_fullscreen = page_is_fullscreen,
                              .place_text_field = place_text_field,
                              .storage = page_storage,
                              .download = page_download,
                              .ask_for_files = page_ask_for_files,
                              .fetch = page_fetch,
                              .has_fetched = page_has_fetched};
    return &page;
}

void system_begin(void) {
}

const char *system_data_folder(Arena *arena) {
    (void)arena;
    return "/home/player";
}

bool system_has_gpu(void) {
    return page_has_gpu();
}

bool system_has_terminal(void) {
    return false;
}

void system_alert(const char *message) {
    page_alert(message);
}

FILE *system_nameless_file(void) {
    return tmpfile();
}

// A page cannot read them.
FontFiles system_fonts_for(Arena *arena, uint32_t character, const char *language) {
    (void)arena, (void)character, (void)language;
    return (FontFiles){0};
}

void system_fonts_release(void) {
}
