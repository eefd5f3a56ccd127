// Kills the game at 500 random moments while it saves over the same file. Each time, the save must
// load, and be the very game that an undisturbed run had at that step.
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/stopwatch.h"
#include "fixture.h"

enum { KILLS = 500, ROUNDS = 300 };
static const double LONGEST_LIFE = 0.03; // seconds, from its first save

// Each round passes a step, and saves over the one save.
static const char ROUND[] = "press Escape\nwait 1\npress Escape\nclick \"Save Game\"\nclick Here\n"
                            "press Return\npress y\n";

static void write_script(void) {
    Texts lines = {0};
    *LIST_PUSH(&arena, lines) = "options --story skirmish --at war --do hire_escort:merc\n"
                                "press Escape\nclick \"Save Game\"\ntype Here\npress Return\n";
    for (int i = 0; i < ROUNDS; i++) *LIST_PUSH(&arena, lines) = ROUND;
    put("saving.play", text_join(&arena, lines, ""));
}

static void nap(double seconds) {
    nanosleep(&(struct timespec){.tv_nsec = (long)(seconds * 1e9)}, NULL);
}

// False if the game had ended by itself.
static bool kill_while_saving(double life) {
    const char *script = at("saving.play"), *save = at("saves/Here.json");
    int status = 0;
    const pid_t child = fork();
    if (child < 0) return false;
    if (child == 0) {
        execl(PROGRAM, PROGRAM, "--headless", "--home", folder, "--script", script, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    while (!path_exists(save)) {
        if (waitpid(child, &status, WNOHANG)) return false;
        nap(0.0005);
    }
    nap(life);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    return WIFSIGNALED(status);
}

static bool is_whole(void) {
    Game loaded = game_load(at("saves/Here.json"), &shelf, NULL, &diagnostics);
    if (!loaded.world) return false;
    game.world = world_new(game.story, loaded.world->pilot, 1);
    act("hire_escort:merc");
    world_begin(game.world, (Address){.system = "war"});
    pass_steps((int)loaded.world->step);
    const bool is_same = save_hash(game.world) == save_hash(loaded.world);
    world_free(game.world);
    game.world = NULL;
    game_free(&loaded);
    return is_same;
}

int main(void) {
    Random random = {1};
    int whole = 0, in_mid_write = 0;
    fixture_set_up(NULL);
    shelve("skirmish");
    load("skirmish");
    write_script();
    for (int i = 0; i < KILLS && kill_while_saving(random_between(&random, 0, LONGEST_LIFE)); i++) {
        whole += is_whole();
        const Texts names = folder_list(&arena, at("saves"));
        EACH (const Text, name, names) file_remove(path_join(&arena, at("saves"), *name));
        in_mid_write += rmdir(at("saves")) != 0; // its hidden draft is still there
        folder_remove_tree(at("saves"));
    }
    printf(
        "%d kills, %d of them with the new save part written: the save loaded whole after %d\n%s",
        KILLS, in_mid_write, whole, report());
    fixture_tear_down(NULL);
    return whole != KILLS;
}
