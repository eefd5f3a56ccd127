// Files as people really have them, two copies of the game, and stories from strangers.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "fixture.h"

static void reverse_keys(Json *json) {
    // The one order that has a meaning: a station docks at its first interior with a way out.
    const bool keeps_order = json->kind != JSON_OBJECT || text_equal(json->key, "interiors");
    Json *reversed = NULL;
    for (Json *child = json->first, *next = NULL; child; child = next) {
        next = child->next;
        reverse_keys(child);
        if (keeps_order) continue;
        child->next = reversed;
        json->first = reversed = child;
    }
}

static void append(Texts *parts, const char *start, const char *end) {
    *LIST_PUSH(&arena, *parts) = text_slice(&arena, start, end);
}

// Reordered, with a byte-order mark and CRLF, each "e" as an escape, and 12 as 12.0 or 120e-1.
static void respell(const char *path) {
    Json *json = json_load(&arena, at(path), &diagnostics);
    reverse_keys(json);
    Texts parts = {0};
    *LIST_PUSH(&arena, parts) = "\uFEFF";
    bool quoted = false;
    for (const char *letter = json_print(&arena, json, JSON_INDENTED), *end; *letter;
         letter = end) {
        const bool is_number = !quoted && *letter >= '1' && *letter <= '9';
        const size_t digits = strspn(letter, "0123456789");
        end = letter + (*letter == '\\'     ? 2
                        : !quoted && digits ? strspn(letter, "0123456789.e+-")
                                            : 1);
        quoted ^= *letter == '"';
        if (*letter == '\n') *LIST_PUSH(&arena, parts) = "\r";
        if (quoted && *letter == 'e')
            *LIST_PUSH(&arena, parts) = "\\u0065";
        else
            append(&parts, letter, end);
        if (is_number && letter + digits == end)
            *LIST_PUSH(&arena, parts) = parts.count % 2 ? ".0" : "0e-1";
    }
    put(path, text_join(&arena, parts, ""));
}

static void respell_folder(const char *path) {
    const Texts names = folder_list(&arena, at(path));
    EACH (const Text, name, names) {
        const char *inner = path_join(&arena, path, *name);
        (path_is_folder(at(inner)) ? respell_folder : respell)(inner);
    }
}

static const char *outcome(const char *home, const char *start) {
    put("test.play", "wait 200\nhold w d 20\ndump hash");
    const Run result =
        run(text_format(&arena, "--headless --script test.play --home '%s' %s", home, start));
    assert_string_equal(result.err, "");
    assert_int_equal(strlen(result.out), 19);
    return result.out;
}

TEST(a_story_spelt_another_way_in_an_accented_folder_is_the_same_game) {
    static const char *const starts[] = {"--story proving-ground", "--story skirmish --at war"};
    const char *before[COUNT_OF(starts)];
    shelve("proving-ground");
    shelve("skirmish");
    for (int i = 0; i < COUNT_OF(starts); i++) before[i] = outcome(".", starts[i]);
    respell_folder("stories");
    assert_contains(get("stories/skirmish/story.json"), "\"cr\\u0065dits\":\t2000");
    folder_make(at("Zoë & 星 100%"));
    assert_int_equal(rename(at("stories"), at("Zoë & 星 100%/stories")), 0);
    for (int i = 0; i < COUNT_OF(starts); i++)
        assert_string_equal(outcome("Zoë & 星 100%", starts[i]), before[i]);
}

TEST(a_save_spelt_another_way_of_a_story_with_an_accented_name_is_the_same_game) {
    shelve("skirmish");
    assert_int_equal(rename(at("stories/skirmish"), at("stories/mêlée")), 0);
    play("--story mêlée --at war", "wait 150\npress Escape\nclick Save\ntype Here\npress Return");
    const char *before = outcome(".", "--load Here");
    respell("saves/Here.json");
    assert_string_equal(outcome(".", "--load Here"), before);
}

TEST(settings_spelt_another_way_are_the_same) {
    static const char script[] = "click Settings\ndump text\ndump widgets";
    put_json("settings.json", "{'aa_mode': 'supersample', 'resolution': [1000, 800]}");
    const char *before = play("", script).out;
    respell("settings.json");
    const Run after = play("", script);
    assert_string_equal(after.err, "");
    assert_string_equal(after.out, before);
    file_remove(at("settings.json"));
    assert_string_not_equal(play("", script).out, before);
}

TEST(a_locale_with_a_decimal_comma_changes_nothing) {
    static const char script[] = "hold w 9\npress Escape\nclick Save\npress Return\ndump ship";
    shelve("skirmish");
    put("comma.def",
        "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    // It complains of the missing categories, and writes the locale all the same.
    (void)!system(
        text_format(&arena, "cd '%s' && localedef -c -i ./comma.def ./comma 2>/dev/null", folder));
    if (!path_exists(at("comma/LC_NUMERIC"))) skip();
    const char *usual = play("--story skirmish", script).out;
    folder_remove_tree(at("saves"));
    setenv("LOCPATH", folder, true);
    setenv("LC_NUMERIC", "comma", true);
    const char *with_comma = play("--story skirmish", script).out;
    unsetenv("LOCPATH");
    unsetenv("LC_NUMERIC");
    assert_string_equal(with_comma, usual);
    assert_null(saves().items[0].problem);
}

// The names all come to the same file name, so the copies race for each one.
TEST(two_copies_that_save_at_once_lose_nothing) {
    enum { SAVES = 12 };
    static const char *const pilots[] = {"Ж", "星"};
    shelve("tin-errand");
    for (int copy = 0; copy < COUNT_OF(pilots); copy++) {
        const char *script = "press Escape\n", *name = "";
        for (int i = 0; i < SAVES; i++) {
            name = text_format(&arena, "%s%s", name, pilots[copy]);
            script = text_format(
                &arena,
                "%sclick \"Save Game\"\npress n\ntype %s\npress Return\nexpect text has Saved!\n",
                script, name);
        }
        put(text_format(&arena, "%d.play", copy), script);
    }
    play("--story tin-errand", "press Escape\nclick Save\npress Return");
    const Run result = run("--version >version; for copy in 0 1; do '" PROGRAM
                           "' --headless --home . --story tin-errand "
                           "--script $copy.play 2>$copy.err & done; wait; cat 0.err 1.err");
    assert_string_equal(result.out, "");
    const SaveSlots slots = saves();
    int named = 0;
    EACH (const SaveSlot, slot, slots) {
        assert_null(slot->problem);
        named += text_after(slot->label.name, pilots[0]) || text_after(slot->label.name, pilots[1]);
    }
    assert_int_equal(named, 2 * SAVES);
}

TEST(a_game_that_has_run_out_of_bounds_still_saves_and_loads) {
    World *world = begin("skirmish");
    world->step = CREDITS_LIMIT;
    world->flight.vessels.items->motion.at.x = 1e12;
    pass_steps(2);
    assert_int_equal(reload()->step, CREDITS_LIMIT);
}

TEST(a_stamp_changes_with_its_file) {
    assert_true(path_stamp(at("a")) == 0);
    put("a", "1");
    const uint64_t first = path_stamp(at("a"));
    assert_true(first && path_stamp(at("a")) == first);
    put("a", "2");
    assert_true(path_stamp(at("a")) != first);
}

TEST(a_draft_that_a_kill_left_is_cleared_away_once_it_is_old) {
    put("saves/.draft-old", "{");
    put("saves/.draft-new", "{");
    put("saves/.mine", "");
    assert_int_equal(utime(at("saves/.draft-old"), &(struct utimbuf){0}), 0);
    assert_int_equal(utime(at("saves/.mine"), &(struct utimbuf){0}), 0);
    assert_fine(play("", ""));
    assert_false(path_exists(at("saves/.draft-old")));
    assert_true(path_exists(at("saves/.draft-new")) && path_exists(at("saves/.mine")));
}

static int mode_of(const char *path) {
    struct stat status = {0};
    stat(at(path), &status);
    return (int)(status.st_mode & 0777);
}

TEST(a_replaced_file_keeps_its_permissions_and_a_link_stays_a_link) {
    const mode_t usual = umask(022);
    put("dotfiles/settings.json", "old");
    assert_int_equal(mode_of("dotfiles/settings.json"), 0644);
    assert_int_equal(chmod(at("dotfiles/settings.json"), 0660), 0);
    assert_int_equal(symlink("dotfiles/settings.json", at("settings.json")), 0);
    assert_int_equal(symlink("dotfiles/later.json", at("later.json")), 0);
    put("settings.json", "new");
    put("later.json", "made");
    assert_string_equal(get("dotfiles/settings.json"), "new");
    assert_string_equal(get("dotfiles/later.json"), "made");
    assert_int_equal(mode_of("dotfiles/settings.json"), 0660);
    umask(usual);
}

TEST(no_link_leads_a_story_outside_its_folder) {
    static const char *const links[][2] = {{"story.json", "outside/secret.json"},
                                           {"items.json", "outside/secret.json"},
                                           {"systems/ember.json", "outside/secret.json"},
                                           {"systems", "outside"},
                                           {"modules/kit", "outside"},
                                           {"modules/kit/items.json", "outside/secret.json"},
                                           {"modules/kit/module.json", "outside/secret.json"}};
    put_json("outside/secret.json", "{'name': 'hunter2', 'hunter2': 0}");
    put_json("outside/items.json", "{'hunter2': {'hunter2': 0}}");
    for (int i = 0; i < COUNT_OF(links); i++) {
        folder_remove_tree(library.own);
        shelve("tin-errand");
        edit("stories/tin-errand/story.json", "'name':", "'modules': ['kit'], 'name':");
        put("stories/tin-errand/modules/kit/module.json", "{}");
        const char *link = at(path_join(&arena, "stories/tin-errand", links[i][0]));
        folder_remove_tree(link);
        assert_int_equal(symlink(at(links[i][1]), link), 0);
        const char *found = load("tin-errand");
        assert_contains(found, i == 4 ? "there is no module" : "leads outside");
        assert_null(strstr(found, "hunter2"));
        assert_string_not_equal(library_list(&arena, &library).items[0].name, "hunter2");
    }
}

TEST(a_pipe_in_a_story_is_refused_and_not_waited_on) {
    shelve("tin-errand");
    assert_int_equal(mkfifo(at("stories/tin-errand/events.json"), 0600), 0);
    assert_contains(load("tin-errand"), "it is not an ordinary file");
}

TEST(a_name_or_a_text_past_its_limit_is_refused) {
    static const struct {
        const char *key;
        int limit;
    } cases[] = {{"name", 300}, {"description", 30000}};
    shelve("tin-errand");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int over = 0; over <= 1; over++) {
            put_json("stories/tin-errand/cultures.json",
                     text_format(&arena, "{'_note': '%40000s'}", ""));
            put_json("stories/tin-errand/items.json",
                     text_format(&arena, "{'parcel': {'%s': '%*s'}}", cases[i].key,
                                 cases[i].limit + over, ""));
            assert_int_equal(strstr(load("tin-errand"), "longer than the limit") != NULL, over);
        }
    }
}

RUN(CASE(a_replaced_file_keeps_its_permissions_and_a_link_stays_a_link),
    CASE(a_story_spelt_another_way_in_an_accented_folder_is_the_same_game),
    CASE(a_save_spelt_another_way_of_a_story_with_an_accented_name_is_the_same_game),
    CASE(settings_spelt_another_way_are_the_same),
    CASE(a_locale_with_a_decimal_comma_changes_nothing),
    CASE(two_copies_that_save_at_once_lose_nothing),
    CASE(a_game_that_has_run_out_of_bounds_still_saves_and_loads),
    CASE(a_stamp_changes_with_its_file),
    CASE(a_draft_that_a_kill_left_is_cleared_away_once_it_is_old),
    CASE(no_link_leads_a_story_outside_its_folder),
    CASE(a_pipe_in_a_story_is_refused_and_not_waited_on),
    CASE(a_name_or_a_text_past_its_limit_is_refused))
