#include "fixture.h"

#include <stdlib.h>
#include <sys/wait.h>

#include "world/commands.h"
#include "world/new_game.h"
#include "world/step.h"
#include "world/words/messages.h"
#include "world/words/refusals.h"

Arena arena;
Diagnostics diagnostics;
const char *folder;
Library library;
Game game;

int fixture_set_up(void **state) {
    (void)state;
    folder = folder_make_temporary(&arena);
    library = (Library){at("stories"), at("shipped"), at("modules")};
    return folder ? 0 : -1;
}

int fixture_tear_down(void **state) {
    (void)state;
    game_free(&game);
    diagnostics_free(&diagnostics);
    folder_remove_tree(folder);
    arena_free(&arena);
    return 0;
}

const char *at(const char *path) {
    return path_join(&arena, folder, path);
}

void put(const char *path, const char *text) {
    path = at(path);
    assert_null(folder_make(text_slice(&arena, path, path_name(path))));
    assert_null(file_replace(path, text));
}

static const char *double_quoted(const char *json) {
    char *text = text_copy(&arena, json);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    return text;
}

void put_json(const char *path, const char *json) {
    put(path, double_quoted(json));
}

const char *get(const char *path) {
    FileBytes file = {0};
    assert_null(file_read(&arena, at(path), &file));
    return file.bytes;
}

void edit(const char *path, const char *old, const char *new) {
    const char *text = get(path), *found = strstr(text, double_quoted(old));
    if (!found)
        fail_msg("no %s in %s", old, path);
    else
        put(path, text_format(&arena, "%s%s%s", text_slice(&arena, text, found), double_quoted(new),
                              found + strlen(old)));
}

static int shell(const char *command) {
    const int status = system(command);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void shelve(const char *id) {
    assert_null(folder_make(library.own));
    assert_int_equal(
        shell(text_format(&arena, "cp -R '%s/stories/%s' '%s'", TESTS, id, library.own)), 0);
}

const char *report(void) {
    Texts lines = {0};
    EACH (const Diagnostic, diagnostic, diagnostics.list)
        *LIST_PUSH(&arena, lines) = diagnostic_text(&arena, diagnostic);
    diagnostics_free(&diagnostics);
    return text_join(&arena, lines, "\n");
}

const char *load(const char *id) {
    game_free(&game);
    game.story = story_load(path_join(&arena, library.own, id), library.modules, &diagnostics);
    return report();
}

World *begin(const char *id) {
    if (!library_find_id(&arena, &library, id)) shelve(id);
    assert_string_equal(load(id), "");
    game.world = world_new(game.story, "Tess", 1);
    world_begin(game.world, game.story->start_at);
    return game.world;
}

void act(const char *action) {
    if (!command_run_text(game.world, action, (Where){0}, &diagnostics)) fail_msg("%s", report());
}

void must(Command command) {
    const Refusal refusal = command_run(game.world, command);
    if (refusal.kind) fail_msg("command %d: %s", command.kind, refusal_text(&arena, refusal));
}

Command with_number(Command command, int number) {
    command.count = command.job = command.option = number;
    command.spoil = (Spoil)number;
    command.order = (EscortOrder)number;
    command.plea = (Plea)number;
    command.topic = (Topic)number;
    command.difficulty = (Difficulty)number;
    command.site = command.interior = command.slot;
    command.backward = number % 2;
    return command;
}

const char *text_of_message(const Message *message) {
    return message_words(&arena, game.world, message).text;
}

const char *logged_text(int nth) {
    assert_true(nth < game.world->inbox.log.count);
    return text_of_message(&game.world->inbox.log.items[nth]);
}

void pass_steps(int steps) {
    while (steps-- > 0) step_world(game.world, NULL);
}

void meet(const char *person) {
    must((Command){COMMAND_WALK_TO_PERSON, .id = person});
    while (game.world->port.route.count) pass_steps(1);
    must((Command){COMMAND_TALK});
}

const char *save_to(const char *path, const char *name) {
    static int64_t order;
    SaveCapture capture = save_capture(&arena, game.world);
    capture.label.name = name;
    capture.label.lineage = (Lineage){.playthrough = 1, .order = ++order};
    return game_write(capture, game.story, &library, path);
}

SaveSlots saves(void) {
    SaveSlots slots = {0};
    const Texts names = folder_list(&arena, at("saves"));
    EACH (const Text, name, names)
        *LIST_PUSH(&arena, slots) = slot_read(&arena, path_join(&arena, at("saves"), *name));
    slots_sort(&slots);
    return slots;
}

World *reload(void) {
    assert_null(save_to(at("saves/reload.json"), "Reload"));
    game_free(&game);
    game = game_load(at("saves/reload.json"), &library, (StoryRequest){0}, &diagnostics);
    if (!game.world) fail_msg("%s", report());
    return game.world;
}

Run run(const char *arguments) {
    // A sanitizer's finding must not pass for the program's own status of 1.
    const int status = shell(text_format(
        &arena,
        "cd '%s' && ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 '%s' %s >.out 2>.err",
        folder, PROGRAM, arguments));
    const Run result = {status, get(".out"), get(".err")};
    if (status < 0 || status > 2) fail_msg("the program crashed: %s", result.err);
    return result;
}

Run play(const char *arguments, const char *script) {
    put("test.play", script);
    return run(text_format(&arena, "--headless --home . --script test.play %s", arguments));
}
