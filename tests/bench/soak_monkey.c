// soak_monkey [FRAMES [SEED]]: a million frames of random input, in sessions that start on each
// kind of screen and all over the shipped stories. A session that fails leaves its script behind.
#include <stdlib.h>

#include "monkey.h"

enum { SESSION_LINES = 500 };

static const char BOARDING[] =
    "options --story skirmish --at range --do hire_escort:merc\ntarget Dummy\npress 5\n"
    "until ship_named.Dummy.crippled == true\npress f\nuntil screen == boarding";

static const char *const openings[] = {
    "",
    "click Settings",
    "click Settings\nclick Aspect",
    "click \"New Game\"\npress Return\npress Return",
    "options --story proving-ground\nwalk Fitter\npress t\npress Right",
    "options --story proving-ground\nwalk Dealer\npress t",
    "options --story proving-ground\npress Escape\nclick Save\npress Return\nclick Load",
    "options --story proving-ground --at home\ntarget Pebble\npress f\nuntil screen != game",
    "options --story tin-errand --do end_story:kept",
    "options --story skirmish --at war --do hire_escort:merc --do loot_cargo:gold:9",
    "options --story skirmish --at town/station/market\nwait 900",
    "options --story skirmish --at lanes --do set_flag:toll --do set_flag:hulk\nwait 130",
    "options --story skirmish --at border --do loot_cargo:gold:9\nuntil screen == customs",
    BOARDING,
};

// In flight in each system, and in each interior, with a ship and money to spend.
static void add_places(Arena *kept, Texts *starts, const char *id, const Story *story) {
    const char *options =
        text_format(kept, "options --story %s --do give_ship:%s --do earn_credits:90000 --at", id,
                    story->ship_types.items[0].id);
    EACH (const System, system, story->systems) {
        *LIST_PUSH(kept, *starts) = text_format(kept, "%s %s", options, system->id);
        EACH (const Site, site, system->sites)
            EACH (const Interior, interior, site->interiors)
                *LIST_PUSH(kept, *starts) =
                    text_format(kept, "%s %s/%s/%s", options, system->id, site->id, interior->id);
    }
}

static Texts shipped_starts(Arena *kept) {
    const char *shipped = TESTS "/../config/stories";
    const Texts ids = folder_list(kept, shipped);
    Texts starts = {0};
    EACH (const Text, id, ids) {
        Story *story =
            story_load(path_join(kept, shipped, *id), TESTS "/../config/modules", &diagnostics);
        if (story) add_places(kept, &starts, *id, story);
        story_free(story);
    }
    diagnostics_free(&diagnostics);
    return starts;
}

// What a session printed is a screen's name and the frames so far, again and again.
static int64_t tally_screens(Arena *kept, Tallies *screens, const char *out) {
    int64_t frames = 0;
    for (const char *end; *out == '"' && (end = strchr(out + 1, '"'));) {
        char *next = NULL;
        const int64_t now = strtoll(end + 1, &next, 10);
        tally_add(kept, screens, text_slice(kept, out + 1, end), now - frames);
        frames = now;
        out = next + strspn(next, "\n");
    }
    return frames;
}

int main(int argc, char **argv) {
    Arena kept = {0};
    Tallies screens = {0};
    Random random = {argc > 2 ? strtoull(argv[2], NULL, 10) : 1};
    const int64_t wanted = argc > 1 ? strtoll(argv[1], NULL, 10) : 1000000;
    const Texts places = shipped_starts(&kept);
    int64_t frames = 0;
    int sessions = 0, failures = 0;
    for (; frames < wanted && failures < 5; sessions++) {
        fixture_set_up(NULL);
        shelve("proving-ground");
        shelve("skirmish");
        shelve("tin-errand");
        const char *opening = sessions % 2 && places.count
                                  ? places.items[random_below(&random, places.count)]
                                  : openings[sessions / 2 % COUNT_OF(openings)];
        Texts parts = {0};
        *LIST_PUSH(&arena, parts) = opening;
        for (int half = 0; half < 2; half++) {
            const char *part =
                monkey_script(&random, SESSION_LINES / 2, 5, "dump screen\ndump frame");
            *LIST_PUSH(&arena, parts) = text_format(&arena, "%s\nscreenshot monkey.png", part);
        }
        const char *script = text_join(&arena, parts, "\n");
        put("test.play", script);
        const int status = system(
            text_format(&arena, "cd '%s' && '%s' --headless --home . --script test.play >out 2>err",
                        folder, PROGRAM));
        const Run result = {status, get("out"), get("err")};
        frames += tally_screens(&kept, &screens, result.out);
        if (!monkey_survived(result)) {
            const char *copy = text_format(&arena, "monkey-%d.play", sessions);
            file_replace(copy, script);
            printf("%s failed: %.1500s\n", copy, result.err);
            failures++;
        }
        fixture_tear_down(NULL);
    }
    printf("%lld frames in %d sessions, of which %d failed. Frames on each screen:\n ",
           (long long)frames, sessions, failures);
    EACH (const Tally, screen, screens) printf(" %s %lld,", screen->id, (long long)screen->amount);
    putchar('\n');
    arena_free(&kept);
    return failures > 0;
}
