// `farhaul new` copies config/starter. The copy gets its own schemas, so that an editor finds them
// wherever the game is installed and wherever the story is sent.
#include <stdio.h>
#include <string.h>

#include "author/commands.h"
#include "base/files.h"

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

static ExitStatus start(Arena *arena, const Library *library, const char *name) {
    const bool is_path = !path_is_plain_name(name);
    const char *folder = is_path ? name : path_join(arena, library->own, name),
               *starter = path_join(arena, library->shipped, "../starter"), *cause = NULL;
    if (!is_vacant(arena, folder))
        cause = "something is there already";
    else if (!is_path && path_exists(path_join(arena, library->shipped, name)))
        cause = "it would hide the game's own story of that name";
    else if (!path_is_folder(starter))
        cause = "the game's config/starter is missing";
    else
        cause = copy_tree(arena, starter, folder);
    if (cause) {
        fprintf(stderr, "farhaul: error: cannot start a story in \"%s\": %s\n", folder, cause);
        return EXIT_WRONG;
    }
    if (write_schemas(path_join(arena, folder, OWN_SCHEMAS)) != EXIT_FINE) return EXIT_WRONG;
    const char *word = shell_word(arena, name);
    printf("Your story is in %s. Its story.json says what each file is for.\n\n"
           "Play it, and see each edit at once:  farhaul --story %s --watch\n"
           "Find its mistakes:                   farhaul check %s --strict\n"
           "Prove that it can be finished:       farhaul solve %s\n\n"
           "The manual's tutorial.md goes on from here.\n",
           folder, word, word, word);
    return EXIT_FINE;
}

ExitStatus start_story(const Library *library, const char *name) {
    if (!*name) {
        fputs("farhaul: error: new needs a name or a folder\n", stderr);
        return EXIT_USAGE;
    }
    Arena arena = {0};
    const ExitStatus status = start(&arena, library, name);
    arena_free(&arena);
    return status;
}
