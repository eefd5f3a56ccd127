// What the unit tests share: a scratch folder, stories written on the spot, and the real program.
#pragma once

// clang-format off
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
// clang-format on
#include <string.h>

#include "../story_load.h"
#include "save/list.h"
#include "world/state/command.h"

// All of it is made afresh for each test, and cleared away after it.
extern Arena arena;
extern Diagnostics diagnostics;
extern const char *folder;
extern Library library;
extern Game game;

int fixture_set_up(void **state);
int fixture_tear_down(void **state);

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define CASE(name) cmocka_unit_test_setup_teardown(name, fixture_set_up, fixture_tear_down)
#define RUN(...)                                                                                   \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        const char *whole_text = (text);                                                           \
        if (!whole_text || !strstr(whole_text, part))                                              \
            fail_msg("no \"%s\" in: %s", part, whole_text);                                        \
    } while (0)

#define assert_fine(result)                                                                        \
    do {                                                                                           \
        const Run ran = (result);                                                                  \
        if (ran.status) fail_msg("status %d: %s", ran.status, ran.err);                            \
    } while (0)

// Paths are within the scratch folder. In JSON, ' stands for ".
const char *at(const char *path);
void put(const char *path, const char *text);
void put_json(const char *path, const char *json);
const char *get(const char *path);
// Replaces the one place where `old` stands.
void edit(const char *path, const char *old, const char *new);
// Copies one of tests/stories to stories/ID.
void shelve(const char *id);

// Loads stories/ID, and returns every diagnostic, a line each.
const char *load(const char *id);
const char *report(void);
// Shelves a test story if need be, and starts a game of it.
World *begin(const char *id);
void act(const char *action);
void must(Command command);
// Gives each of a command's numbers and choices the same value.
Command with_number(Command command, int number);
void pass_steps(int steps);
// Walks up to someone and talks.
void meet(const char *person);
const char *text_of_message(const Message *message);
// Of a message in the log, counting from the oldest.
const char *logged_text(int nth);
// Writes the game as a named save.
const char *save_to(const char *path, const char *name);
// All that are in saves/, newest first, each read whole.
SaveSlots saves(void);
// Saves the game, frees it, and loads it again.
World *reload(void);

typedef struct {
    int status;
    const char *out, *err;
} Run;

// Runs the real program in the scratch folder. The arguments are for a shell.
Run run(const char *arguments);
// Headless, with the scratch folder as its home.
Run play(const char *arguments, const char *script);
