// Reads the interface's source for words that would not be translated.
//
// A literal is taken for words when, less its printf conversions, it has a capital and then a small
// letter, or a space beside two letters. So one word in lower case passes for an id. Nor is it seen
// whether an entry marked TR_LATER is ever given to language_text.
#include <ctype.h>

#include "base/files.h"
#include "fixture.h"

static const char *const SCANNED[] = {"screens",  "ui",   "app",   "draw",
                                      "platform", "save", "world", "main.c"};

// These speak to authors, to the command line or to the system, or describe a file's format.
static const char *const PASSED_OVER[] = {
    "screens/workshop",
    "screens/editor",
    "app/editing.c",
    "app/reload.c",
    "app/reload.h",
    "platform/options.c",
    "platform/paths.c",
    "platform/posix",
    "platform/recorder.c",
    "platform/window.c",
    "platform/windows",
    "platform/web",
    "platform/crash_report.c",
    "save/anchors.c",
    "save/format.c",
    "save/space_tables.c",
    "save/trade_tables.c",
    "save/world_tables.c",
    "save/words_tables.c",
    "world/words/obstacles.c",
    "world/bind.c",
    "draw/scenes/title.c", // its names only seed the art
};

static const char *const LOOKUPS[] = {"TR", "TR_LATER", "TR_PLURAL", "TR_IN", "TR_LATER_IN"};

// Calls whose literals are diagnostics, keys or formats.
static const char *const UNSHOWN[] = {
    "app_fail", "app_log",  "diagnose",    "reader_error", "script_fail", "fprintf", "printf",
    "puts",     "strftime", "picture_key", "ONE",          "IGNORED",     "VOLUME",  "RECORD"};

static const char *const ALLOWED_LITERALS[] = {
    "Pilot",           // the default of --pilot
    "CON PRN AUX NUL", // names that Windows keeps
    "In flight",       // in a save's label
    "The ",            // looked for in a story's names
};

typedef struct {
    const char *file;
    int line;
    Texts calls; // for each open bracket, the name before it
    Texts faults;
} Scan;

static bool is_one_of(const char *text, const char *const *list, int count) {
    for (int i = 0; i < count; i++)
        if (text_equal(text, list[i])) return true;
    return false;
}

static bool is_inside(const Scan *scan, const char *const *names, int count) {
    EACH (const Text, call, scan->calls)
        if (is_one_of(*call, names, count)) return true;
    return false;
}

static bool is_letter(char c) {
    return isalpha((unsigned char)c);
}

// Each printf conversion and each escape becomes a "#".
static const char *without_codes(const char *text) {
    char *plain = text_copy(&arena, text), *end = plain;
    for (const char *c = text; *c; c++) {
        const bool is_code = *c == '%' || *c == '\\';
        *end++ = *c;
        if (is_code) end[-1] = '#';
        if (*c == '%') c += strspn(c + 1, "+-.0123456789l");
        if (is_code && c[1]) c++;
    }
    *end = '\0';
    return plain;
}

static bool reads_as_words(const char *literal) {
    const char *plain = without_codes(literal);
    for (const char *c = plain; c[0] && c[1]; c++) {
        if (!is_letter(c[0]) || !is_letter(c[1])) continue;
        if (isupper((unsigned char)c[0]) && islower((unsigned char)c[1])) return true;
        if (c[2] == ' ' || (c > plain && c[-1] == ' ')) return true;
    }
    return false;
}

static const char *fault_of(const Scan *scan, const char *literal) {
    if (is_inside(scan, LOOKUPS, COUNT_OF(LOOKUPS)))
        return strchr(literal, '%') ? "has a %, and so reads as a format" : NULL;
    const bool is_excused = is_inside(scan, UNSHOWN, COUNT_OF(UNSHOWN)) ||
                            is_one_of(literal, ALLOWED_LITERALS, COUNT_OF(ALLOWED_LITERALS));
    return !is_excused && reads_as_words(literal) ? "needs TR" : NULL;
}

static const char *closing_quote(const char *opening) {
    const char *c = opening + 1;
    while (*c && *c != *opening) c += *c == '\\' && c[1] ? 2 : 1;
    assert_true(*c);
    return c;
}

static const char *name_before(const char *source, const char *bracket) {
    const char *start = bracket;
    while (start > source && (isalnum((unsigned char)start[-1]) || start[-1] == '_')) start--;
    return text_slice(&arena, start, bracket);
}

static void judge(Scan *scan, const char *literal) {
    const char *fault = fault_of(scan, literal);
    if (fault)
        *LIST_PUSH(&arena, scan->faults) =
            text_format(&arena, "%s:%d: \"%s\" %s\n", scan->file, scan->line, literal, fault);
}

// A line for each.
static const char *faults_in(const char *file, const char *source) {
    Scan scan = {file, .line = 1};
    for (const char *c = source; *c; c++) {
        if (text_after(c, "//")) {
            c += strcspn(c, "\n") - 1;
        } else if (*c == '"' || *c == '\'') {
            const char *end = closing_quote(c);
            if (*c == '"') judge(&scan, text_slice(&arena, c + 1, end));
            c = end;
        } else if (*c == '(') {
            *LIST_PUSH(&arena, scan.calls) = name_before(source, c);
        } else if (*c == ')' && scan.calls.count) {
            scan.calls.count--;
        } else if (*c == '\n') {
            scan.line++;
        }
    }
    return text_join(&arena, scan.faults, "");
}

// Of a file or a folder in src/.
static const char *faults_under(const char *name) {
    if (is_one_of(name, PASSED_OVER, COUNT_OF(PASSED_OVER))) return "";
    const char *path = path_join(&arena, TESTS "/../src", name);
    if (!path_is_folder(path)) {
        FileBytes file = {0};
        assert_null(file_read(&arena, path, &file));
        return faults_in(name, file.bytes);
    }
    const Texts children = folder_list(&arena, path);
    Texts faults = {0};
    EACH (const Text, child, children) {
        const char *found = faults_under(path_join(&arena, name, *child));
        *LIST_PUSH(&arena, faults) = found;
    }
    return text_join(&arena, faults, "");
}

TEST(the_scan_finds_bare_words_and_formats) {
    assert_contains(faults_in("a.c", "\nbutton(TR(\"Buy\"), \"Sell\");"),
                    "a.c:2: \"Sell\" needs TR");
    assert_contains(faults_in("a.c", "format(\"%d left\", days);"), "needs TR");
    assert_contains(faults_in("a.c", "format(TR(\"Day %d\"), day);"), "reads as a format");
}

TEST(the_scan_passes_ids_numbers_comments_and_diagnostics) {
    const char *source = "f(\"new_game\", '\"', \"%s · %.1f\"); // \"Not code\"\n"
                         "app_fail(app, format(\"no such save\"));";
    assert_string_equal(faults_in("a.c", source), "");
}

TEST(every_word_of_the_interface_goes_through_the_lookup) {
    const char *faults = "";
    for (int i = 0; i < COUNT_OF(SCANNED); i++)
        faults = text_format(&arena, "%s%s", faults, faults_under(SCANNED[i]));
    if (*faults) fail_msg("\n%s", faults);
}

RUN(CASE(the_scan_finds_bare_words_and_formats),
    CASE(the_scan_passes_ids_numbers_comments_and_diagnostics),
    CASE(every_word_of_the_interface_goes_through_the_lookup))
