#include "story/game_flags.h"

#define ROW(name, ...) [FLAG_##name] = {__VA_ARGS__},
const GameFlagInfo game_flags[GAME_FLAG_COUNT] = {GAME_FLAGS(ROW)};

const char *game_flag_name(Arena *arena, GameFlag flag, const char *subject) {
    const GameFlagInfo *info = &game_flags[flag];
    return subject ? text_format(arena, "%s%s%s", info->start, subject, text_or(info->end, ""))
                   : info->start;
}

const char *game_flag_form(Arena *arena, GameFlag flag) {
    static const char *const subjects[] = {
        [ABOUT_NAME] = "NAME",     [ABOUT_COMMODITY] = "COMMODITY", [ABOUT_JOB_KIND] = "KIND",
        [ABOUT_SYSTEM] = "SYSTEM", [ABOUT_SITE] = "SYSTEM/SITE",    [ABOUT_ID] = "ID"};
    return game_flag_name(arena, flag, subjects[game_flags[flag].subject]);
}

GameFlag game_flag_named(const char *name) {
    for (GameFlag flag = 0; flag < GAME_FLAG_COUNT; flag++) {
        const GameFlagInfo *info = &game_flags[flag];
        const char *rest = text_after(name, info->start);
        if (rest && (info->subject ? text_ends_with(rest, text_or(info->end, "")) : !*rest))
            return flag;
    }
    return GAME_FLAG_COUNT;
}

const char *game_flag_whom(const char *name) {
    const GameFlag flag = game_flag_named(name);
    return flag < GAME_FLAG_COUNT && game_flags[flag].subject == ABOUT_NAME
               ? text_after(name, game_flags[flag].start)
               : NULL;
}
