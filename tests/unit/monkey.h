// Random keys, clicks and events, as a script. The sanitizers are the judge, with the exit status.
#pragma once

#include "fixture.h"

#define MONKEY_PICK(list) (list)[random_below(random, COUNT_OF(list))]

static inline const char *monkey_line(Random *random) {
    static const char *const common[] = {
        "Return", "Return", "Escape", "Up", "Down", "Down", "Left", "Right",
        "Tab",    "Space",  "t",      "g",  "f",    "e",    "y",    "Shift+Return"};
    static const char *const rare[] = {"F1",        "F2",     "F3",       "F5",    "F9",
                                       "`",         "-",      "=",        ".",     ".",
                                       "Backspace", "Delete", "PageDown", "PageUp"};
    static const char *const others[] = {
        "type Ж星%n",    "wheel 2",           "wheel -3",     "hold d 20",
        "hold w a 25",   "hold Space b 15",   "wait 30",      "event focus_lost",
        "event suspend", "event low_battery", "event resume", "event focus_gained",
        "event resume",  "event focus_gained"};
    static const char *const pad[] = {"pad a",        "pad a",        "pad b",
                                      "pad x",        "pad y",        "pad back",
                                      "pad start",    "pad dpup",     "pad dpdown",
                                      "pad dpleft",   "pad dpright",  "pad rightshoulder",
                                      "axis leftx 1", "axis leftx 0", "event pad_removed"};
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz11223344567";
    const int x = random_below(random, 1280), y = random_below(random, 720);
    switch (random_below(random, 11)) {
    case 0: return text_format(&arena, "click %d %d", x, y);
    case 1: return text_format(&arena, "click %d %d", 320 + x / 2, 180 + y * 2 / 3);
    case 2: return MONKEY_PICK(others);
    case 3: return x % 2 ? MONKEY_PICK(others) : text_format(&arena, "press %s", MONKEY_PICK(rare));
    case 4:
    case 5: return text_format(&arena, "press %c", letters[x % (COUNT_OF(letters) - 1)]);
    case 6: return MONKEY_PICK(pad);
    default: return text_format(&arena, "press %s", MONKEY_PICK(common));
    }
}

// `interlude` is played after every `interval` lines.
static inline const char *monkey_script(Random *random, int count, int interval,
                                        const char *interlude) {
    Texts script = {0};
    for (int i = 1; i <= count; i++) {
        const char *line = monkey_line(random);
        *LIST_PUSH(&arena, script) = line;
        if (i % interval == 0) *LIST_PUSH(&arena, script) = interlude;
    }
    return text_join(&arena, script, "\n");
}

// The monkey may choose Quit, after which the rest of its script is refused.
static inline bool monkey_survived(Run result) {
    const char *first_line_end = strchr(result.err, '\n');
    if (!first_line_end) return result.status == 0;
    return strstr(result.err, "found that it had quit\n") && !first_line_end[1];
}
