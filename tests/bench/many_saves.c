// Launching, Continue, F5 and F9 with 5,000 saves, beside the same with 5. Each must take at most
// twice the time and the memory, and no frame of the list may freeze.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for wait4
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/machine.h"
#include "fixture.h"

enum { FEW = 5, MANY = 5000, A_PLAYTHROUGH = 25, TRIES = 7, REPEATS = 20 };

typedef struct {
    double seconds, mebibytes;
} Cost;

// A third each are autosaves, named saves and saves of release 1.
static void fill_home(const char *home, int count) {
    const char *saves = path_join(&arena, at(home), "saves");
    FileBytes old = {0};
    file_read(&arena, RELEASE_1 "/default/endings/jubilee.json", &old);
    folder_make(saves);
    for (int i = 1; i <= count; i++) {
        Arena scratch = {0};
        SaveCapture capture = save_capture(&scratch, game.world);
        capture.label.name = text_format(&scratch, "Save%d", i);
        capture.label.lineage =
            (Lineage){.playthrough = 1 + (uint64_t)i / A_PLAYTHROUGH, .order = i};
        const char *path = i % 3 == 2
                               ? slot_rolling_path(&scratch, saves, SLOT_AUTOSAVE, &capture.label)
                               : slot_new_path(&scratch, saves, capture.label.name);
        FILE *file = fopen(path, "w");
        fputs(i % 3 ? save_print(&scratch, &capture) : old.bytes, file);
        fclose(file);
        arena_free(&scratch);
    }
}

static Cost run_once(const char *home, const char *script) {
    put("run.play", script);
    const char *home_path = at(home), *script_path = at("run.play");
    const double start = machine_seconds();
    const pid_t child = fork();
    if (child == 0) {
        execl(PROGRAM, PROGRAM, "--headless", "--home", home_path, "--script", script_path,
              (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage = {0};
    if (wait4(child, &status, 0, &usage) < 0 || status) exit(EXIT_FAILURE);
    return (Cost){machine_seconds() - start, (double)usage.ru_maxrss / 1024};
}

static Cost best_of(const char *home, const char *script) {
    Cost best = {INFINITY, INFINITY};
    for (int i = 0; i < TRIES; i++) {
        const Cost cost = run_once(home, script);
        best = (Cost){fmin(best.seconds, cost.seconds), fmin(best.mebibytes, cost.mebibytes)};
    }
    return best;
}

// What one more `line` costs, after `start`.
static Cost cost_of(const char *home, const char *start, const char *line) {
    if (!line) return best_of(home, start);
    const char *script = start;
    for (int i = 0; i < REPEATS; i++) script = text_format(&arena, "%s\n%s", script, line);
    const Cost with = best_of(home, script), without = best_of(home, start);
    return (Cost){(with.seconds - without.seconds) / REPEATS, with.mebibytes};
}

int main(void) {
    static const struct {
        const char *name, *start, *line;
    } cases[] = {
        {"Launch", "expect screen == menu", NULL},
        {"Launch and Continue", "click Continue\nexpect story == default", NULL},
        {"F5", "click Continue", "press F5"},
        {"F9", "click Continue\npress F5", "press F9"},
    };
    bool holds = true;
    fixture_set_up(NULL);
    library.shipped = TESTS "/../config/stories";
    library.modules = TESTS "/../config/modules";
    game = game_load(RELEASE_1 "/default/endings/jubilee.json", &library, (StoryRequest){0},
                     &diagnostics);
    fill_home("few", FEW);
    fill_home("many", MANY);
    printf("The first launch after 5,000 saves were copied in: %.0f ms\n",
           1000 * run_once("many", "").seconds);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Cost few = cost_of("few", cases[i].start, cases[i].line);
        const Cost many = cost_of("many", cases[i].start, cases[i].line);
        printf("%-20s %6.1f and %6.1f ms, %.2fx; %5.1f and %5.1f MiB, %.2fx\n", cases[i].name,
               1000 * few.seconds, 1000 * many.seconds, many.seconds / few.seconds, few.mebibytes,
               many.mebibytes, many.mebibytes / few.mebibytes);
        holds &= many.seconds <= 2 * few.seconds && many.mebibytes <= 2 * few.mebibytes;
    }
    const double opening = best_of("many", "click Load").seconds - best_of("many", "").seconds;
    const double frame = cost_of("many", "click Load", "wait 1").seconds;
    printf("The list of 5,000 opens in %.0f ms, and fills in over 20 frames of %.0f ms\n",
           1000 * opening, 1000 * frame);
    fixture_tear_down(NULL);
    return !holds || opening > 0.1 || frame > 0.1;
}
