// `farhaul translate`: settles which texts and which file, and writes it.
#include <time.h>

#include "author/commands.h"
#include "author/translate/steps.h"
#include "base/archive.h"
#include "base/conventions.h"
#include "story/load.h"

typedef struct {
    Arena arena;
    Diagnostics problems;
    const Library *library;
    const char *code;

    const char *title, *folder; // of what is translated, and where its lang/ is
    const char *manifest;       // a story.json to start that folder with, or NULL
    const char *seed;           // a folder whose translation a new file starts from, or NULL
    PoEntries wanted;
} Translating;

static bool fail(const char *complaint) {
    fprintf(stderr, "farhaul: error: %s\n", complaint);
    return false;
}

static bool want_interface(Translating *work, const Paths *paths) {
    work->title = "Farhaul";
    work->folder = paths->home;
    work->seed = path_join(&work->arena, paths->library.shipped, "..");
    work->wanted =
        po_load(&work->arena, path_join(&work->arena, work->seed, "lang/" INTERFACE_TEMPLATE),
                &work->problems)
            .entries;
    return !work->problems.errors;
}

// A speaker may be given by an id, which nobody sees.
static bool is_seen(const Story *story, const Passage *passage) {
    const bool is_speaker = passage->field && text_equal(field_key(passage->field), "speaker");
    return passage->words != WORDS_GAME && !(is_speaker && story_person(story, passage->text));
}

static bool is_addon_folder(const Story *story, const char *folder) {
    EACH (const AddOn, addon, story->addons)
        if (text_equal(addon->folder, folder)) return true;
    return false;
}

// One that changes nothing but the language answers for the whole story.
static bool is_only_a_translation(Arena *arena, const char *folder) {
    const Texts names = folder_list(arena, folder);
    EACH (const Text, name, names)
        if (!text_equal(*name, "story.json") &&
            (text_ends_with(*name, ".json") || text_equal(*name, "systems") ||
             text_equal(*name, "interiors") || text_equal(*name, "modules")))
            return false;
    return true;
}

// What the story's modules have translated for themselves or, with `is_own`, what its own file has.
static Phrasebook done_already(Translating *work, const Story *story, bool is_own) {
    Phrasebook book = {0};
    Diagnostics ignored = {0};
    EACH (const Text, folder, story->folders) {
        const char *path = translation_path(&work->arena, *folder, work->code);
        const bool is_module =
            !text_equal(*folder, story->folder) && !is_addon_folder(story, *folder);
        if (path && (is_own ? text_equal(*folder, work->folder) : is_module))
            translation_read(&book, path, TRANSLATION_OF_STORY, &ignored);
    }
    diagnostics_free(&ignored);
    return book;
}

// Those that are written in `only`; or, for NULL, all of the story's but for what is left to a
// module.
static void want_passages(Translating *work, const Story *story, const char *only) {
    Arena *arena = &work->arena;
    Phrasebook modules = done_already(work, story, false), own = done_already(work, story, true);
    PassageList passages = {0};
    EACH (const Passage, passage, story->passages) {
        if (!is_seen(story, passage)) continue;
        const char *folder = translation_folder_of(story, passage);
        const char *key = phrasebook_key(arena, passage_context(arena, passage), passage->text);
        const bool is_left = !text_equal(folder, story->folder) && phrasebook_find(&modules, key) &&
                             !phrasebook_find(&own, key) && !index_find(&own.unfinished, key);
        if (only ? text_equal(folder, only) : !is_left && !is_addon_folder(story, folder))
            *LIST_PUSH(arena, passages) = passage;
    }
    work->wanted = template_of(arena, story, passages);
    phrasebook_free(&modules);
    phrasebook_free(&own);
}

static bool want_module(Translating *work, const Story *story, const char *name, bool is_in_place) {
    EACH (const Text, folder, story->folders)
        if (text_equal(path_name(*folder), name) && !text_equal(*folder, story->folder))
            work->folder = *folder;
    if (!work->folder)
        return fail(text_format(&work->arena, "the story has no module \"%s\"", name));
    if (library_is_read_only(work->library, work->folder) &&
        !(is_in_place && path_is_inside(work->library->shipped, story->folder)))
        return fail(text_format(&work->arena,
                                "the module \"%s\" is not yours to change; without --module, its "
                                "words go in the story's file",
                                name));
    work->title = name;
    want_passages(work, story, work->folder);
    return true;
}

static const char *json_string(Arena *arena, const char *text) {
    return json_print(arena, json_text(arena, text), JSON_ONE_LINE);
}

// What is nobody's to change gets its translation in an add-on of the player's own.
static void divert_to_addon(Translating *work, const Story *story, const StoryCard *card) {
    Arena *arena = &work->arena;
    work->seed = card->folder;
    work->folder =
        path_join(arena, work->library->own, text_format(arena, "%s_%s", card->id, work->code));
    work->manifest =
        text_format(arena, "{\n  \"extends\": %s,\n  \"name\": %s,\n  \"language\": %s\n}\n",
                    json_string(arena, story->id),
                    json_string(arena, text_format(arena, "%s · %s", card->name,
                                                   language_own_name(work->code))),
                    json_string(arena, work->code));
}

static void want_story(Translating *work, const Story *story, const StoryCard *card,
                       bool is_in_place) {
    work->title = card->name;
    work->folder = card->folder;
    const bool is_of_addon = card->extends && !is_only_a_translation(&work->arena, card->folder);
    if (card->extends && !is_of_addon) work->seed = story->folder;
    if (!is_in_place) divert_to_addon(work, story, card);
    want_passages(work, story, is_of_addon ? card->folder : NULL);
}

static PoEntry new_header(Translating *work) {
    const Conventions *usual = conventions_of(work->code);
    char today[32] = "";
    const time_t now = time(NULL);
    strftime(today, sizeof today, "%Y-%m-%d %H:%M+0000", gmtime(&now));
    char *title = text_copy(&work->arena, work->title);
    for (char *at = title; (at = strchr(at, '\n'));) *at = ' ';
    PoEntry header = {.id = ""};
    *LIST_PUSH(&work->arena, header.forms) = text_format(
        &work->arena,
        "Project-Id-Version: %s\nPO-Revision-Date: %s\nLast-Translator: \nLanguage-Team: \n"
        "Language: %s\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n"
        "Content-Transfer-Encoding: 8bit\nPlural-Forms: nplurals=%d; plural=%s;\n",
        title, today, work->code, usual->plural_forms, usual->plural_rule);
    return header;
}

// As it is spelt in the folder, if it is there already.
static const char *own_path(Translating *work) {
    Arena *arena = &work->arena;
    const char *path = translation_path(arena, work->folder, work->code);
    if (path && text_equal(language_code_from(arena, path_name(path)), work->code)) return path;
    return text_format(arena, "%s/lang/%s.po", work->folder, work->code);
}

static void report_coverage(const char *path, PoEntries entries) {
    int all = 0, done = 0, reworded = 0;
    EACH (const PoEntry, entry, entries) {
        all += !entry->is_obsolete;
        done += po_entry_is_done(entry);
        reworded += entry->is_fuzzy && !entry->is_obsolete;
    }
    printf("%s: %d of %d translated (%d%%), %d to review, %d to do\n", path, done, all,
           all ? 100 * done / all : 100, reworded, all - done - reworded);
}

static bool update(Translating *work) {
    Arena *arena = &work->arena;
    const char *path = own_path(work);
    const char *start = path_exists(path) ? path
                        : work->seed      ? translation_path(arena, work->seed, work->code)
                                          : NULL;
    PoFile file = start ? po_load(arena, start, &work->problems) : (PoFile){0};
    if (work->problems.errors) {
        diagnostics_print(&work->problems, stderr);
        diagnostics_free(&work->problems);
        return fail(
            text_format(arena, "\"%s\" is left as it is, so that nothing in it is lost", start));
    }
    if (start != path || !file.header.forms.count) file.header = new_header(work);
    const int forms = start == path && file.plural_rule ? file.plural_forms
                                                        : conventions_of(work->code)->plural_forms;
    file.entries = entries_merged(arena, work->wanted, file.entries, forms);

    const char *manifest = path_join(arena, work->folder, "story.json");
    const char *cause = folder_make(path_join(arena, work->folder, "lang"));
    if (!cause && work->manifest && !path_exists(manifest))
        cause = file_replace(manifest, work->manifest);
    if (!cause) cause = file_replace(path, po_print(arena, &file));
    if (cause) return fail(text_format(arena, "cannot write \"%s\": %s", path, cause));
    report_coverage(path, file.entries);
    if (start != path && !conventions_of(work->code)->code)
        printf("The game does not know the language \"%s\", so see to Plural-Forms in the file. A "
               "code is a "
               "language's and not a country's: Japanese is ja, Ukrainian uk and Chinese zh_CN.\n",
               work->code);
    if (work->manifest)
        printf(
            "It is an add-on. See each change at once: farhaul --story %s --language %s --watch\n",
            path_name(work->folder), work->code);
    return true;
}

static bool translate_story(Translating *work, const Options *options) {
    const char *name = options->stories.items[0], *complaint = NULL;
    const char *folder = library_find(&work->arena, work->library, name, &complaint);
    if (!folder) return fail(complaint);
    Story *story = story_open(work->library, (StoryRequest){folder}, &work->problems);
    if (!story) return false;
    diagnostics_free(&work->problems); // its warnings are for `check`
    const StoryCard card = library_card(&work->arena, folder);
    // One of the game's own is changed only by whoever names its folder.
    const bool is_in_place =
        !archive_split(&work->arena, folder).zip &&
        (text_equal(folder, name) || !library_is_read_only(work->library, folder));
    if (!options->module) want_story(work, story, &card, is_in_place);
    const bool is_fine =
        (!options->module || want_module(work, story, options->module, is_in_place)) &&
        update(work);
    if (is_fine && work->manifest && !library_find_id(&work->arena, work->library, story->id))
        printf("It needs its story, so first put %s in %s.\n", name, work->library->own);
    story_free(story);
    return is_fine;
}

ExitStatus translate(const Options *options, const Paths *paths) {
    Translating work = {.library = &paths->library};
    const char *typed = options->stories.items[options->stories.count - 1];
    work.code = language_code_from(&work.arena, typed);
    ExitStatus status = EXIT_USAGE;
    if (!work.code || text_equal(work.code, PSEUDO_LANGUAGE))
        fail(text_format(&work.arena, "\"%s\" is not a language's code, such as de or pt_BR",
                         typed));
    else if (options->is_of_interface)
        status = want_interface(&work, paths) && update(&work) ? EXIT_FINE : EXIT_WRONG;
    else
        status = translate_story(&work, options) ? EXIT_FINE : EXIT_WRONG;
    diagnostics_print(&work.problems, stderr);
    diagnostics_free(&work.problems);
    arena_free(&work.arena);
    return status;
}
