// `farhaul new` copies config/starter. The copy gets its own schemas, so that an editor finds them
// wherever the game is installed and wherever the story is sent.
#include <stdio.h>
#include <string.h>

#include "author/commands.h"
#include "data/json.h"

static const char SHIPPED_SCHEMAS[] = "../schema/", OWN_SCHEMAS[] = ".schema/";

static const char *copy_file(Arena *arena, const char *from, const char *to) {
    FileBytes file = {0};
    const char *cause = file_read(arena, from, &file);
    if (cause) return cause;
    const char *link = strstr(file.bytes, SHIPPED_SCHEMAS);
    if (!link) return file_copy(from, to);
    return file_replace(to, text_format(arena, "%s%s%s", text_slice(arena, file.bytes, link),
                                        OWN_SCHEMAS, text_after(link, SHIPPED_SCHEMAS)));
}

static const char *copy_tree(Arena *arena, const char *from, const char *to) {
    if (!path_is_folder(from)) return copy_file(arena, from, to);
    const char *cause = folder_make(to);
    const Texts names = folder_list(arena, from);
    EACH (const Text, name, names)
        if (!cause)
            cause = copy_tree(arena, path_join(arena, from, *name), path_join(arena, to, *name));
    return cause;
}

// An empty folder will do, even one that is under version control.
static bool is_vacant(Arena *arena, const char *folder) {
    return !path_exists(folder) || (path_is_folder(folder) && !folder_list(arena, folder).count &&
                                    !path_exists(path_join(arena, folder, OWN_SCHEMAS)));
}

// As a shell needs it, so that the commands that are printed can be pasted.
static const char *shell_word(Arena *arena, const char *word) {
    if (!strpbrk(word, " \t\n!\"#$&'()*;<>?[\\]`{|}~")) return word;
    if (!strpbrk(word, "!\"$\\`")) return text_format(arena, "\"%s\"", word); // on Windows too
    const char *quoted = "";
    for (const char *quote; (quote = strchr(word, '\'')); word = quote + 1)
        quoted = text_format(arena, "%s%s'\\''", quoted, text_slice(arena, word, quote));
    return text_format(arena, "'%s%s'", quoted, word);
}

static const char *write_addon(Arena *arena, const Library *library, const char *folder,
                               const char *extends) {
    const char *cause = NULL, *story = library_find(arena, library, extends, &cause);
    if (!story) return cause;
    const StoryCard card = library_card(arena, story);
    if (card.extends)
        return text_format(arena, "\"%s\" is an add-on itself; extend \"%s\"", extends,
                           card.extends);
    const char *id = json_print(arena, json_text(arena, card.id), JSON_ONE_LINE);
    const char *name =
        json_print(arena, json_text(arena, text_from_id(arena, library_story_id(arena, folder))),
                   JSON_ONE_LINE);
    cause = folder_make(folder);
    if (!cause)
        cause =
            file_replace(path_join(arena, folder, "story.json"),
                         text_format(arena,
                                     "{\n"
                                     "  \"_\": \"Each file here lies over the story's file of the "
                                     "same name, and holds only what it changes.\",\n"
                                     "  \"extends\": %s,\n"
                                     "  \"name\": %s,\n"
                                     "  \"description\": \"What it adds, for the story picker.\",\n"
                                     "  \"version\": \"1\"\n"
                                     "}\n",
                                     id, name));
    return cause;
}

static ExitStatus start(Arena *arena, const Library *library, const char *name,
                        const char *extends) {
    const bool is_path = !path_is_plain_name(name);
    const char *folder = is_path ? name : path_join(arena, library->own, name),
               *starter = path_join(arena, library->shipped, "../starter"), *cause = NULL;
    if (!is_vacant(arena, folder))
        cause = "something is there already";
    else if (!is_path && path_exists(path_join(arena, library->shipped, name)))
        cause = "one of the game's own stories has that name";
    else if (extends)
        cause = write_addon(arena, library, folder, extends);
    else if (!path_is_folder(starter))
        cause = "the game's config/starter is missing";
    else
        cause = copy_tree(arena, starter, folder);
    if (cause) {
        fprintf(stderr, "farhaul: error: cannot start a story in \"%s\": %s\n", folder, cause);
        return EXIT_WRONG;
    }
    if (!extends && write_schemas(path_join(arena, folder, OWN_SCHEMAS)) != EXIT_FINE)
        return EXIT_WRONG;
    const char *word = shell_word(arena, name);
    printf("Your %s is in %s. %s\n\n"
           "Play it, and see each edit at once:  farhaul --story %s --watch\n"
           "Find its mistakes:                   farhaul check %s --strict\n"
           "Prove that it can be finished:       farhaul solve %s\n\n"
           "The manual's %s.md goes on from here.\n",
           extends ? "add-on" : "story", folder,
           extends ? "In the game, F4 and then Edit draws in it."
                   : "Its story.json says what each file is for.",
           word, word, word, extends ? "addons" : "tutorial");
    return EXIT_FINE;
}

ExitStatus start_story(const Library *library, const char *name, const char *extends) {
    if (!*name) {
        fputs("farhaul: error: new needs a name or a folder\n", stderr);
        return EXIT_USAGE;
    }
    Arena arena = {0};
    const ExitStatus status = start(&arena, library, name, extends);
    arena_free(&arena);
    return status;
}
