// Two pilots of one name start, play, save, load, die and quit at random, while the clock jumps
// about. After every step, what docs/playing.md promises of saves must still hold.
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixture.h"
#include "save/history.h"

enum { STEPS = 260, MOST_GAMES = 4, CHECKPOINTS = 7, MOST_OTHERS = 6 };

static Random dice;
static pid_t process;
static FILE *to_game, *from_game;
static int games_begun, deeds_done;

static void launch(void) {
    int in[2] = {0}, out[2] = {0};
    assert_true(pipe(in) == 0 && pipe(out) == 0);
    process = fork();
    if (process == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        close(in[1]);
        setenv("FALSE_CLOCK", at("clock"), true);
        setenv("LD_PRELOAD", FALSE_CLOCK, true);
        setenv("ASAN_OPTIONS", "verify_asan_link_order=0", true);
        execl(PROGRAM, PROGRAM, "--headless", "--home", folder, "--script", "-", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(in[0]);
    close(out[1]);
    to_game = fdopen(in[1], "w");
    from_game = fdopen(out[0], "r");
}

static void await_exit(void) {
    int status = -1;
    fclose(to_game);
    waitpid(process, &status, 0);
    fclose(from_game);
    assert_int_equal(status, 0);
}

// Plays some lines, and returns that part of the state.
static const char *ask(const char *lines, const char *path) {
    char answer[256] = "";
    fprintf(to_game, "%s\ndump %s\n", lines, path);
    fflush(to_game);
    if (!fgets(answer, sizeof answer, from_game)) fail_msg("the game stopped at: %s", lines);
    return text_trim(&arena, answer);
}

static int number(const char *path) {
    return (int)strtol(ask("", path), NULL, 10);
}

static void tell(const char *lines) {
    ask(lines, "frame");
}

static bool is_on(const char *screen) {
    return text_equal(ask("", "screen"), text_quoted(&arena, screen));
}

static SaveSlots peek_all(void) {
    SaveFolder saves = {at("saves"), &library};
    const SaveSlots slots = save_list_whole(&arena, &saves).slots;
    save_folder_close(&saves);
    return slots;
}

static bool has_path(SaveSlots slots, const char *path) {
    EACH (const SaveSlot, slot, slots)
        if (text_equal(slot->path, path)) return true;
    return false;
}

// Whether some save of the same playthrough makes up for one that has gone.
typedef bool MakesUp(const SaveLabel *other, const SaveLabel *gone);

static bool is_made_up_for(SaveSlots slots, const SaveLabel *gone, MakesUp *makes_up) {
    EACH (const SaveSlot, slot, slots)
        if (slot->label.lineage.playthrough == gone->lineage.playthrough &&
            makes_up(&slot->label, gone))
            return true;
    return false;
}

static bool is_as_late_a_day(const SaveLabel *other, const SaveLabel *gone) {
    return other->day >= gone->day;
}

static bool is_as_long_played(const SaveLabel *other, const SaveLabel *gone) {
    return other->step >= gone->step;
}

static bool is_a_later_port(const SaveLabel *other, const SaveLabel *gone) {
    return other->safety == SAFETY_PORT && other->lineage.order > gone->lineage.order;
}

static bool is_the_same_checkpoint(const SaveLabel *other, const SaveLabel *gone) {
    return text_equal(other->lineage.checkpoint, gone->lineage.checkpoint);
}

static bool is_further_down_its_line(const SaveLabel *other, const SaveLabel *gone) {
    return other->lineage.line == gone->lineage.line && other->lineage.order > gone->lineage.order;
}

static int lines_played_since(SaveSlots slots, const SaveLabel *gone) {
    Texts lines = {0};
    EACH (const SaveSlot, slot, slots) {
        const Lineage lineage = slot->label.lineage;
        if (lineage.playthrough == gone->lineage.playthrough && lineage.order > gone->lineage.order)
            texts_add(&arena, &lines, text_grouped(&arena, lineage.line));
    }
    return lines.count;
}

static void check_what_went(SaveSlots before, SaveSlots after, bool was_a_look) {
    EACH (const SaveSlot, slot, before) {
        if (has_path(after, slot->path)) continue;
        const SaveLabel *gone = &slot->label;
        bool has_saved_since = false;
        EACH (const SaveSlot, new, after)
            has_saved_since |= !has_path(before, new->path) &&
                               new->label.lineage.playthrough == gone->lineage.playthrough;
        assert_true(has_saved_since);
        assert_int_not_equal(slot->kind, SLOT_NAMED);
        assert_true(!was_a_look || gone->lineage.is_glance);
        assert_true(is_made_up_for(after, gone, is_as_late_a_day));
        assert_true(is_made_up_for(after, gone, is_as_long_played));
        assert_true(gone->safety != SAFETY_PORT || is_made_up_for(after, gone, is_a_later_port));
        assert_true(!gone->lineage.checkpoint ||
                    is_made_up_for(after, gone, is_the_same_checkpoint));
        assert_true(is_made_up_for(after, gone, is_further_down_its_line) ||
                    lines_played_since(after, gone) > 10);
    }
}

static void check_what_came(SaveSlots before, SaveSlots after) {
    EACH (const SaveSlot, slot, after) {
        int kept = 0;
        EACH (const SaveSlot, other, after)
            kept +=
                other->kind && other->label.lineage.playthrough == slot->label.lineage.playthrough;
        assert_null(slot->problem);
        assert_in_range(kept, 0, 2 * LINES_KEPT + HISTORY_KEPT + CHECKPOINTS + MOST_OTHERS);
        if (before.count && !has_path(before, slot->path))
            assert_true(slot->label.lineage.order > before.items[0].label.lineage.order);
    }
}

// The purse is a mark that no other moment of any game has.
static void do_a_deed(void) {
    tell(text_format(&arena, "do earn_credits:%d", 1000 * ++deeds_done - number("credits")));
}

static void assert_deed_is_kept(void) {
    const SaveSlots slots = peek_all();
    EACH (const SaveSlot, slot, slots)
        if (slot->label.credits == 1000 * (Credits)deeds_done) return;
    fail_msg("no save has deed %d", deeds_done);
}

// From the menu. Each game counts which it is.
static void begin_or_continue(void) {
    if (games_begun < 2 || (games_begun < MOST_GAMES && !random_below(&dice, 8))) {
        tell(text_format(&arena,
                         "click \"New Game\"\nclick Career\npress Return\ntype Robin\n"
                         "press Return\ndo add_count:game:%d",
                         ++games_begun));
        return;
    }
    tell("click Continue");
    assert_int_equal(number("credits"), peek_all().items[0].label.credits);
}

// Until there is a pilot at large.
static void get_going(void) {
    for (;;) {
        if (is_on("menu")) begin_or_continue();
        if (!is_on("ending")) return;
        tell("wait 100");
        if (strstr(ask("", "widgets.1.label"), "Load last save"))
            tell("click \"Load last save\"\nwait 120\nexpect ship.hull == 20");
        else
            tell("press Right\npress Return");
    }
}

static void load_any(void) {
    const int rows_down = random_below(&dice, peek_all().count);
    tell("press Escape\nclick \"Load Game\"");
    for (int i = 0; i < rows_down; i++) fputs("press Down\n", to_game);
    tell("press Return");
}

static void travel(void) {
    const bool is_docked = is_on("station"), is_hunted = number("counts.hunted");
    if (is_docked) tell("press g");
    if (!is_hunted) tell("target Hub\npress f\nuntil screen == station");
}

static void leave_program(void) {
    if (random_below(&dice, 2)) {
        fputs("event quit\n", to_game);
    } else {
        kill(process, SIGHUP);
        kill(process, SIGHUP);
    }
    await_exit();
    launch();
}

static void leave_game(void) {
    const int game_was = number("counts.game"), way = random_below(&dice, 8);
    do_a_deed();
    if (way < 3) {
        tell("press F9");
        assert_int_equal(number("counts.game"), game_was);
        if (number("credits") == 1000 * deeds_done) return; // it has no quick save
    } else if (way < 6 && peek_all().count) {
        load_any();
    } else if (way == 7) {
        leave_program();
    } else {
        tell("press Escape\nclick \"Quit to Menu\"");
    }
    assert_deed_is_kept();
}

static void talk(void) {
    static const char *const replies[] = {"Retire.", "Vanish.", "Get on.", "Get further."};
    if (is_on("station"))
        tell(text_format(&arena, "press t\nclick \"%s\"",
                         replies[random_below(&dice, COUNT_OF(replies))]));
}

static void die(void) {
    if (is_on("station")) tell("press g");
    if (!peek_all().count) return;
    tell("do add_count:hunted:1\ndo set_flag:hunted\nuntil ship.hull < 20");
    if (random_below(&dice, 2)) tell("press F5");
    tell("until screen == ending");
}

// Returns whether the step only looked in on a save.
static bool take_a_step(SaveSlots *before) {
    const int step = random_below(&dice, 20);
    if (step < 6) travel();
    if (step >= 6 && step < 12) leave_game();
    if (step == 12 || step == 13) tell("press F5");
    if (step == 14) talk();
    if (step == 15) die();
    if (step == 16)
        tell(text_format(
            &arena,
            "press Escape\nclick \"Save Game\"\npress n\ntype Mine%d\npress Return\npress Escape",
            number("frame") + 100000 * before->count));
    if (step == 17) put("clock", text_format(&arena, "%d", random_below(&dice, 2000000000)));
    if (step < 18 || !before->count) return false;
    load_any();
    check_what_went(*before, peek_all(), false);
    *before = peek_all();
    if (!is_on("ending")) tell("wait 2\npress Escape\nclick \"Quit to Menu\"");
    return true;
}

TEST(no_step_breaks_a_promise) {
    dice = (Random){strtoull(text_or(getenv("SEED"), "1"), NULL, 10)};
    signal(SIGPIPE, SIG_IGN);
    shelve("career");
    put("clock", "1800000000");
    launch();
    int removed = 0;
    for (int i = 0; i < STEPS; i++) {
        SaveSlots before = peek_all();
        get_going();
        check_what_went(before, peek_all(), false);
        before = peek_all();
        const bool was_a_look = take_a_step(&before);
        const SaveSlots after = peek_all();
        check_what_went(before, after, was_a_look);
        check_what_came(before, after);
        EACH (const SaveSlot, slot, before) removed += !has_path(after, slot->path);
    }
    await_exit();
    assert_true(games_begun >= 2 && removed > 20);
}

RUN(CASE(no_step_breaks_a_promise))
