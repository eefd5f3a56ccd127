// PO files as people and their tools write them, plural rules, and the codes of languages.
#include <stdlib.h>

#include "base/language.h"
#include "base/plural.h"
#include "fixture.h"
#include "story/translation_faults.h"

#define HEADER(forms) "msgid \"\"\nmsgstr \"Plural-Forms: " forms "\\n\"\n\n"

static PoFile parsed(const char *text) {
    diagnostics_free(&diagnostics);
    return po_parse(&arena, (FileBytes){text_copy(&arena, text), strlen(text)}, "x.po",
                    &diagnostics);
}

TEST(every_part_of_an_entry_is_read_and_written_back) {
    const char *text =
        HEADER("nplurals=2; plural=(n > 1);") "# mine\n#. note\n#: a.json\n#, fuzzy, "
                                              "no-c-format\n#| msgid \"Old\"\nmsgctxt \"here\"\n"
                                              "msgid \"\"\n\"One\\n\"\n\"two \\\"\\\\\\t\"\nmsgstr "
                                              "\"Eins\"\n\n"
                                              "msgid \"day\"\nmsgid_plural \"days\"\nmsgstr[0] "
                                              "\"jour\"\nmsgstr[1] \"jours\"\n\n"
                                              "#~ msgid \"Gone\"\n#~ msgstr \"Weg\"\n";
    const PoFile file = parsed(text);
    assert_int_equal(diagnostics.errors, 0);
    assert_string_equal(file.entries.items[0].id, "One\ntwo \"\\\t");
    assert_string_equal(file.entries.items[0].previous_id, "Old");
    assert_false(po_entry_is_done(&file.entries.items[0]));
    assert_true(po_entry_is_done(&file.entries.items[1]));
    assert_true(file.entries.items[2].is_obsolete);
    assert_string_equal(file.plural_rule, "(n > 1)");
    assert_string_equal(po_print(&arena, &file), text);
}

TEST(a_mistake_is_named_by_its_line_and_loses_only_its_own_entry) {
    static const char *const cases[][2] = {
        {"msgid \"a\"\nmsgstr \"b\n", "x.po:5:1: error: this text has no closing quote"},
        {"msgid \"a\"\nmsgstr \"say \"b\"\"\n", "x.po:5:1: error: there is more after"},
        {"msgid \"a\"\nmsgstr „b“\n", "x.po:5:1: error: curly quotes"},
        {"msgid \"a\"\nmsgstr \"C:\\x\"\n", "x.po:5:1: error: a bad escape"},
        {"msgid \"a\"\nb\nmsgstr \"b\"\n", "x.po:5:1: error: msgid, msgstr or a comment"},
        {"msgid \"a\"\n", "x.po:6:1: error: a msgstr is missing"},
        {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr \"c\"\n",
         "x.po:6:1: error: an entry with a msgid_plural"},
        {"msgid \"first\"\nmsgstr \"again\"\n", "x.po:5:1: error: this entry is also on line 2"},
        {"<<<<<<< HEAD\n", "x.po:4:1: error: a merge conflict"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const PoFile file = parsed(
            text_format(&arena, "msgid \"first\"\nmsgstr \"1\"\n\n%s\nmsgid \"last\"\nmsgstr \"2\"",
                        cases[i][0]));
        assert_int_equal(diagnostics.errors, 1);
        assert_contains(report(), cases[i][1]);
        assert_int_equal(file.entries.count, 2);
        assert_string_equal(file.entries.items[0].forms.items[0], "1");
        assert_string_equal(file.entries.items[1].forms.items[0], "2");
    }
    parsed("msgid \"a\"\nmsgstr \"gr\xFC\"");
    assert_contains(report(), "x.po:2:1: error: the file is not UTF-8");
}

TEST(plural_rules_are_those_of_gettext) {
    static const int64_t counts[] = {0, 1, 2, 5, 11, 21, 22, 100, 103, 111, -1};
    static const char *const forms[][2] = {{"ru", "20122012120"},
                                           {"fr", "00111111110"},
                                           {"ar", "01234445341"},
                                           {"pl", "20122212120"},
                                           {"zh_CN", "00000000000"}};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const Conventions *language = conventions_of(forms[i][0]);
        assert_true(plural_rule_is_sound(language->plural_rule, language->plural_forms));
        for (int n = 0; n < COUNT_OF(counts); n++)
            assert_int_equal(plural_form(language->plural_rule, counts[n]), forms[i][1][n] - '0');
    }
    assert_int_equal(plural_form("1 + 2 * 2 - !n - 7 / 0 - 8 / 4 / 2", 0), 3);
    static const char *const broken[] = {"", "n", "(n != 1", "n ? 1", "n != 1 1", "exit(1)"};
    for (int i = 0; i < COUNT_OF(broken); i++) assert_false(plural_rule_is_sound(broken[i], 2));
    parsed(HEADER("nplurals=2; plural=n;"));
    assert_contains(report(), "Plural-Forms must read like");
}

TEST(a_code_is_the_same_however_it_is_spelt) {
    static const char *const cases[][2] = {{"DE", "de"},
                                           {"pt-br", "pt_BR"},
                                           {"de_AT.UTF-8@euro", "de_AT"},
                                           {"zh", "zh_CN"},
                                           {"zh-Hans-SG", "zh_CN"},
                                           {"zh_HK", "zh_TW"},
                                           {"es-419", "es_419"},
                                           {"german"},
                                           {"../de"},
                                           {"de/x"},
                                           {""},
                                           {"C"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_true(text_equal(language_code_from(&arena, cases[i][0]), cases[i][1]));
    assert_true(language_fit("de", "de_AT") > language_fit("de_CH", "de_AT"));
    assert_true(language_fit("pt_BR", "pt"));
    assert_false(language_fit("zh_CN", "zh_TW"));
}

TEST(numbers_and_dates_follow_the_language) {
    setenv("TZ", "UTC", 1);
    language_use(&(Language){"de", conventions_of("de_AT")});
    const char *german =
        text_format(&arena, "%s|%s|%s|%s", FILL(&arena, "{n}", {"n", .number = -1234567}),
                    language_decimal(&arena, 2.5, 1), language_percent(&arena, 0.25, -1),
                    language_time(&arena, 1e9));
    language_use(NULL);
    assert_string_equal(german, "-1.234.567|2,5|0,25\u00A0%|09.09.2001 01:46");
    assert_string_equal(language_time(&arena, 1e9), "2001-09-09 01:46");
}

TEST(a_translation_must_keep_its_placeholders) {
    static const char *const cases[][3] = {
        // The original, a translation into a language of three forms, and its fault.
        {"{count:a} of {day}", "{em:{day}}: {plural:count:a|x|y|{count:a} z}"},
        {"Hello, {pilot}.", "Hallo."},
        {"{He shrugs.} No.", "{Er zuckt die Achseln.} Nein."},
        {"{plural:day|a|b}", "c"},
        {"{day}", "{Day}", "{Day} is not in the original; did you mean \"day\"?"},
        {"{day}", "Tag", "the original's {day} is missing"},
        {"{day}", "{day", "a brace has no partner"},
        {"{if:met|a|b}", "{if:seen|a|b}", "{if:seen} is not in the original"},
        {"{day}", "{day} {plural:day|a|b}", "has 2 forms, and the language has 3"},
        {"a", "{plural:debt|a|b|c}", "cannot go by \"debt\""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const PoEntry entry = {.id = cases[i][0], .forms = {(Text[]){cases[i][1]}, 1, 1}};
        const char *fault = translation_fault(&arena, &entry, 3, TRANSLATION_OF_STORY);
        if (cases[i][2])
            assert_contains(fault, cases[i][2]);
        else if (fault)
            fail_msg("%s: %s", cases[i][1], fault);
    }
}

RUN(CASE(every_part_of_an_entry_is_read_and_written_back),
    CASE(a_mistake_is_named_by_its_line_and_loses_only_its_own_entry),
    CASE(plural_rules_are_those_of_gettext), CASE(a_code_is_the_same_however_it_is_spelt),
    CASE(numbers_and_dates_follow_the_language), CASE(a_translation_must_keep_its_placeholders))
