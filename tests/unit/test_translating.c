// `farhaul translate`, `check` and the language setting, in the real program.
#include <stdlib.h>

#include "data/po.h"
#include "fixture.h"

#define STORY "stories/tale/"
#define PO STORY "lang/de.po"
#define TALK "walk @person/ida\npress t\n"
#define GREETING "Good day, {pilot}. You have {credits} in {plural:day|one day|{day} days}."

static void write_story(void) {
    put_json(STORY "story.json",
             "{'name': 'Tale', 'description': 'A tale.', 'start': {'credits': 1500}}");
    put_json(STORY "dispatches.json", "{'hello': {'sender': 'Ida', 'body': 'Welcome aboard.'}}");
    put_json(STORY "systems/default.json",
             "{'name': 'Home', 'station': {'name': 'Quay', 'interiors': {'default': {'npcs': ["
             "{'id': 'ida', 'name': 'Ida', 'title': 'Clerk', 'dialogue_tree': {'nodes': {'start': {"
             "'text': '" GREETING
             "', 'options': [{'id': 'ask', 'label': 'Is it far?', 'answer': 'Yes.'},"
             "{'id': 'bye', 'label': 'I must be going now.'}]}}}},"
             "{'id': 'bo', 'name': 'Bo', 'greeting': 'Yes.'}]}}}}");
}

// Every entry of that original, or only the nth from 1.
static void fill_in(const char *path, const char *original, const char *words, int only) {
    PoFile file = po_load(&arena, at(path), &diagnostics);
    int met = 0;
    EACH (PoEntry, entry, file.entries)
        if (text_equal(entry->id, original) && (++met == only || !only))
            entry->forms.items[0] = words;
    assert_true(met);
    put(path, po_print(&arena, &file));
}

static void translate_story(void) {
    write_story();
    assert_contains(run("translate tale de --home .").out, "de.po: 0 of ");
    fill_in(PO, GREETING,
            "{credits} hast du, {pilot}, an {plural:day|einem Tag|{day} Tagen}. 100%s %n", 0);
    fill_in(PO, "Yes.", "Jawohl.", 1);
    fill_in(PO, "Yes.", "Jo.", 2);
    fill_in(PO, "I must be going now.", "Ich muss los.", 0);
    fill_in(PO, "Ida", "Frau Ida", 0);
    fill_in(PO, "Tale", "Märchen", 0);
    fill_in(PO, "Quay", "Kai", 0);
    fill_in(PO, "Welcome aboard.", "Willkommen an Bord.", 0);
}

static const char *seen_in_german(void) {
    const Run ran = play("--story tale --language de", TALK "dump text");
    assert_fine(ran);
    assert_string_equal(ran.err, "");
    return ran.out;
}

TEST(each_entry_says_who_speaks_where_and_in_reply_to_what) {
    translate_story();
    assert_contains(get(PO),
                    "#. Ida (Clerk) speaks, in Default, Quay.\n#. In reply to “Is it far?”\n"
                    "#: systems/default.json\nmsgctxt");
    assert_contains(get(PO),
                    "#. The pilot replies to Ida, in Default, Quay.\n#. In reply to “Good day");
    const char *before = get(PO);
    assert_contains(run("translate tale de --home .").out, ": 8 of ");
    assert_string_equal(get(PO), before);
}

TEST(what_is_translated_is_shown_and_the_rest_falls_back_line_by_line) {
    translate_story();
    const char *seen = seen_in_german();
    assert_contains(seen, "1.500 hast du, Pilot, an einem Tag. 100%s %n");
    assert_contains(seen, "\"Frau Ida\",\"Clerk\"");
    assert_contains(seen, "Is it far?");
    assert_fine(play("--story tale --language de",
                     TALK "click @reply/ask\nexpect text has Jawohl.\n"
                          "press Escape\nwalk @person/bo\npress t\nexpect text has Jo."));
}

TEST(a_reworded_line_is_marked_and_a_moved_or_restored_one_is_kept) {
    translate_story();
    edit(STORY "systems/default.json", "I must be going now.", "I really must be going.");
    edit(STORY "systems/default.json", "\"id\": \"bo\"", "\"id\": \"bob\"");
    edit(STORY "dispatches.json", ", \"body\": \"Welcome aboard.\"", "");
    edit(PO, "#. The \"name\" of story.json.\n", "# Grimm?\n");
    assert_contains(run("translate tale de --home .").out, ", 1 to review, ");
    assert_contains(get(PO), "#, fuzzy\n#| msgid \"I must be going now.\"\n");
    assert_contains(get(PO), "/bob/greeting\"\nmsgid \"Yes.\"\nmsgstr \"Jo.\"");
    assert_contains(get(PO), "#~ msgstr \"Willkommen an Bord.\"");
    assert_contains(get(PO), "# Grimm?\n");
    assert_contains(seen_in_german(), "I really must be going.");

    write_story();
    assert_contains(run("translate tale de --home .").out, ": 8 of ");
    assert_contains(seen_in_german(), "Ich muss los.");
}

TEST(each_speaker_keeps_their_own_words_through_a_renaming_and_many_rewordings) {
    translate_story();
    fill_in(PO, "Is it far?", "Ist es weit?", 0);
    const char *clean = get(PO);
    edit(STORY "systems/default.json", "\"id\": \"bo\"", "\"id\": \"bob\"");
    edit(STORY "systems/default.json", "\"id\": \"ida\"", "\"id\": \"idah\"");
    assert_fine(run("translate tale de --home ."));
    assert_contains(get(PO), "/text\"\nmsgid \"Yes.\"\nmsgstr \"Jawohl.\"");
    assert_contains(get(PO), "/bob/greeting\"\nmsgid \"Yes.\"\nmsgstr \"Jo.\"");

    write_story();
    put(PO, clean);
    edit(STORY "systems/default.json", "Is it far?", "How long by road?");
    edit(STORY "systems/default.json", "I must be going now.", "Cheerio.");
    assert_contains(run("check tale --home .").err,
                    "the story has no such msgid, so this is never shown (2 ");
    assert_contains(run("translate tale de --home .").out, ", 2 to review, ");
    assert_contains(get(PO), "msgid \"Cheerio.\"\nmsgstr \"Ich muss los.\"");
}

TEST(a_line_that_is_not_done_does_not_borrow_another_speakers) {
    translate_story();
    fill_in(PO, "Yes.", "", 2);
    assert_fine(
        play("--story tale --language de", "walk @person/bo\npress t\nexpect text has Yes."));
}

static void shell(const char *command) {
    assert_int_equal(system(text_format(&arena, "cd '%s' && %s", folder, command)),
                     0); // NOLINT(cert-env33-c)
}

TEST(a_file_gives_the_same_game_however_it_was_saved) {
    static const char *const rewrites[] = {
        "msgfmt --check -o /dev/null clean.po 2>/dev/null && msgmerge -q -w 30 clean.po clean.po",
        "msgcat --sort-output --indent --no-location clean.po",
        "sed 's/$/\\r/' clean.po",
        "tr '\\n' '\\r' <clean.po",
        "printf '\\357\\273\\277' && cat clean.po",
        "grep -v '^$' clean.po"};
    translate_story();
    put("clean.po", get(PO));
    const char *seen = seen_in_german();
    for (int i = 0; i < COUNT_OF(rewrites); i++) {
        shell(text_format(&arena, "(%s) >" PO, rewrites[i]));
        assert_string_equal(seen_in_german(), seen);
        assert_contains(run("translate tale de --home .").out, ": 8 of ");
    }
}

TEST(check_finds_mistakes_by_line_and_translate_loses_nothing_to_them) {
    translate_story();
    put(PO, "msgid \"Ida\"\nmsgstr \"Frau Ida\"\n\nmsgid \"Quay\"\nmsgstr \"{kai}\"\n\n"
            "msgid \"Home\"\nmsgstr \"\U0010FFFD\"\n\nmsgid \"Bo\"\nmsgstr \"Herr Bo\n");
    const char *before = get(PO);
    const Run checked = run("check tale --home .");
    assert_int_equal(checked.status, 1);
    assert_contains(checked.err, "de.po:5:1: error: {kai} is not in the original");
    assert_contains(checked.err, "de.po:8:1: warning: no font has");
    assert_contains(checked.err, "de.po:11:1: error: this text has no closing quote");
    assert_int_equal(run("translate tale de --home .").status, 1);
    assert_string_equal(get(PO), before);
    assert_fine(play("--story tale --language de",
                     "expect text has \"de.po\"\n" TALK "expect text has \"Frau Ida\""));
    assert_int_equal(run("translate tale ../x --home .").status, 2);
}

TEST(the_setting_changes_a_game_at_once_and_lasts) {
    translate_story();
    assert_fine(
        play("--story tale",
             "until text has \"Welcome aboard.\"\npress F5\npress Escape\nclick @settings\n"
             "click @tab/language\nclick @language/de\nexpect text has Sprache\npress Escape\n"
             "click @load_game\nexpect text has Märchen\nexpect text has \"Kai, Home\"\n"
             "expect text lacks \"Quick save\"\n"
             "press Escape\npress Escape\nexpect text has \"Willkommen an Bord.\""));
    assert_contains(get("settings.json"), "\"de\"");
    assert_fine(play("", "expect text has \"New Game\""));
}

static const char *language_of_a_run(const char *system_language) {
    setenv("LANG", system_language, 1);
    unsetenv("LANGUAGE");
    const Run ran =
        play("", "click @settings\nclick @tab/language\nclick @language/system\ndump language");
    unsetenv("LANG");
    return text_trim(&arena, ran.out);
}

TEST(it_follows_the_system) {
    assert_string_equal(language_of_a_run("pt_PT.UTF-8"), "\"pt_PT\"");
    assert_string_equal(language_of_a_run("C.UTF-8"), "\"en\"");
    assert_fine(play("--language pt-pt", "expect text lacks \"New Game\""));
}

TEST(a_shipped_story_is_translated_and_corrected_by_an_addon) {
    assert_contains(run("translate last_ferry de --home .").out, "(100%)");
    fill_in("stories/last_ferry_de/lang/de.po", "Harbourmaster", "Hafenkönigin", 0);
    assert_fine(run("pack last_ferry_de --out fix.zip --strict --home ."));
    assert_fine(play("--story fix.zip --language de", "expect text has Hafenkönigin"));
    assert_fine(play("--story last_ferry --language de", "expect text lacks Hafenkönigin"));
}

TEST(a_module_and_an_addon_each_answer_for_their_own_words) {
    write_story();
    edit(STORY "story.json", "\"name\"", "\"modules\": [\"kit\"], \"name\"");
    put_json(STORY "modules/kit/items.json", "{'rope': {'name': 'Rope'}}");
    assert_contains(run("translate tale de --module kit --home .").out, "kit/lang/de.po: 0 of 1 ");
    fill_in(STORY "modules/kit/lang/de.po", "Rope", "Seil", 0);
    assert_fine(run("translate tale de --home ."));
    assert_null(strstr(get(PO), "Rope"));
    put(PO, "msgid \"Rope\"\nmsgstr \"Tau\"");
    assert_contains(run("translate tale de --home .").out, ": 1 of ");
    assert_null(file_remove(at(PO)));
    assert_int_equal(run("translate last_ferry it --module furnishings --home .").status, 1);
    put_json("stories/more/story.json", "{'extends': 'tale'}");
    put_json("stories/more/items.json", "{'lamp': {'name': 'Lamp'}}");
    assert_contains(run("translate more de --home .").out, "more/lang/de.po: 0 of 1 ");
    fill_in("stories/more/lang/de.po", "Lamp", "Lampe", 0);
    assert_fine(play("--story more --language de --do give_item:rope --do give_item:lamp",
                     "press 2\nexpect text has Seil\nexpect text has Lampe"));
}

TEST(a_player_corrects_the_interface_or_adds_a_language) {
    assert_contains(run("translate --interface de --home .").out, "(100%)");
    assert_contains(run("translate --interface it --home .").out, "(0%)");
    fill_in("lang/de.po", "New Game", "Auf geht’s", 0);
    fill_in("lang/it.po", "New Game", "Nuova partita", 0);
    assert_fine(play("--language de", "expect text has \"Auf geht’s\""));
    assert_fine(
        play("--language it", "expect text has \"Nuova partita\"\nexpect text has \"Load Game\""));
}

TEST(what_ships_is_whole_and_up_to_date_and_gettext_accepts_it) {
    shell("cp -R '" TESTS "/../config' fresh && '" TESTS "/../assets/collect_words' fresh/lang && "
          "cmp fresh/lang/farhaul.pot '" TESTS "/../config/lang/farhaul.pot'");
    shell("for file in fresh/lang/*.po fresh/*/*/lang/*.po; do "
          "msgfmt --check --statistics -o /dev/null $file 2>said && "
          "test $(wc -l <said) = 1 && ! grep -E 'fuzzy|untranslated' said || exit 1; done");
    static const char *const codes[] = {"de", "es", "zh_CN"};
    for (int i = 0; i < COUNT_OF(codes); i++)
        assert_contains(
            run(text_format(&arena, "translate fresh/stories/last_ferry %s --home .", codes[i]))
                .out,
            "(100%), 0 to review, 0 to do");
}

RUN(CASE(each_entry_says_who_speaks_where_and_in_reply_to_what),
    CASE(what_is_translated_is_shown_and_the_rest_falls_back_line_by_line),
    CASE(a_reworded_line_is_marked_and_a_moved_or_restored_one_is_kept),
    CASE(each_speaker_keeps_their_own_words_through_a_renaming_and_many_rewordings),
    CASE(a_line_that_is_not_done_does_not_borrow_another_speakers),
    CASE(a_file_gives_the_same_game_however_it_was_saved),
    CASE(check_finds_mistakes_by_line_and_translate_loses_nothing_to_them),
    CASE(the_setting_changes_a_game_at_once_and_lasts), CASE(it_follows_the_system),
    CASE(a_shipped_story_is_translated_and_corrected_by_an_addon),
    CASE(a_module_and_an_addon_each_answer_for_their_own_words),
    CASE(a_player_corrects_the_interface_or_adds_a_language),
    CASE(what_ships_is_whole_and_up_to_date_and_gettext_accepts_it))
