// Kills the game at 500 random moments while it saves over the same file. Each time, the save must
// load, and be the very game that an undisturbed run had at that step. Then it does the same while
// the game quick saves, and so writes one file and removes another: F9 must find the newest whole.
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/stopwatch.h"
#include "fixture.h"
#include "world/new_game.h"

enum { KILLS = 500, ROUNDS = 300 };
static const double LONGEST_LIFE = 0.03; // seconds, from its first save

// Each round passes a step, and saves over the one save.
static const char ROUND[] = "press Escape\nwait 1\npress Escape\nclick \"Save Game\"\nclick Here\n"
                            "press Return\npress y\n";

static const char QUICK_ROUND[] = "press Escape\npress F5\npress Escape\n";

static void write_script(const char *round) {
    Texts lines = {0};
    *LIST_PUSH(&arena, lines) =
        "options --story skirmish --at war --do hire_escort:merc\n"
        "press F5\npress Escape\nclick \"Save Game\"\ntype Here\npress Return\n";
    for (int i = 0; i < ROUNDS; i++) *LIST_PUSH(&arena, lines) = round;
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

static const char *newest_quick_save(void) {
    SaveFolder saves = {at("saves"), &library};
    const char *path = save_folder_newest_quick(&arena, &saves, 0).path;
    save_folder_close(&saves);
    return text_or(path, "none");
}

static bool is_whole(const char *path) {
    Game loaded = game_load(path, &library, (StoryRequest){0}, &diagnostics);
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

static bool soak(const char *kind, const char *round) {
    Random random = {1};
    int whole = 0, in_mid_write = 0;
    write_script(round);
    for (int i = 0; i < KILLS && kill_while_saving(random_between(&random, 0, LONGEST_LIFE)); i++) {
        whole += is_whole(at("saves/Here.json")) && is_whole(newest_quick_save());
        const Texts names = folder_list(&arena, at("saves"));
        EACH (const Text, name, names) file_remove(path_join(&arena, at("saves"), *name));
        file_remove(at("saves/" SAVE_POINTER_FILE));
        in_mid_write += rmdir(at("saves")) != 0; // its hidden draft is still there
        folder_remove_tree(at("saves"));
    }
    printf("%s: %d kills, %d of them with a new file part written: all loaded whole after %d\n%s",
           kind, KILLS, in_mid_write, whole, report());
    return whole == KILLS;
}

int main(void) {
    fixture_set_up(NULL);
    shelve("skirmish");
    load("skirmish");
    const bool named_hold = soak("Named saves", ROUND),
               quick_hold = soak("Quick saves", QUICK_ROUND);
    fixture_tear_down(NULL);
    return !named_hold || !quick_hold;
}
