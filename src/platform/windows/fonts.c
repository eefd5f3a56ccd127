#include <SDL.h>

#include "base/conventions.h"
#include "base/files.h"
#include "platform/system.h"

// Those that every Windows 10 has. Between them they cover the scripts in common use.
static const struct {
    const char *file, *language; // that it goes first for, or NULL
} fonts[] = {{"segoeui.ttf"},      {"msyh.ttc"},     {"msjh.ttc", "zh_TW"}, {"YuGothM.ttc", "ja"},
             {"malgun.ttf", "ko"}, {"LeelawUI.ttf"}, {"Nirmala.ttf"},       {"Nirmala.ttc"},
             {"ebrima.ttf"},       {"gadugi.ttf"},   {"mmrtext.ttf"},       {"himalaya.ttf"},
             {"seguisym.ttf"}};

FontFiles system_fonts_for(Arena *arena, uint32_t character, const char *language) {
    (void)character;
    const char *folder = path_from_user(arena, text_or(SDL_getenv("WINDIR"), "C:/Windows"));
    FontFiles files = {0};
    for (int i = 0; i < COUNT_OF(fonts); i++) {
        const int place =
            fonts[i].language && language_fit(fonts[i].language, language) ? 0 : files.count;
        *LIST_INSERT(arena, files, place) =
            (FontFile){text_format(arena, "%s/Fonts/%s", folder, fonts[i].file)};
    }
    return files;
}

void system_fonts_release(void) {
}
