#include "story/translation.h"

#include "base/conventions.h"
#include "base/plural.h"
#include "story/pseudo_language.h"
#include "story/translation_faults.h"

// NULL when it is no PO file of a language.
static const char *code_of(Arena *arena, const char *name) {
    return text_ends_with(name, ".po") ? language_code_from(arena, name) : NULL;
}

Texts translation_codes(Arena *arena, const char *folder) {
    const Texts names = folder_list(arena, path_join(arena, folder, "lang"));
    Texts codes = {0};
    EACH (const Text, name, names)
        if (code_of(arena, *name)) texts_add(arena, &codes, code_of(arena, *name));
    return codes;
}

const char *translation_path(Arena *arena, const char *folder, const char *code) {
    const char *shelf = path_join(arena, folder, "lang"), *best = NULL;
    const Texts names = folder_list(arena, shelf);
    int best_fit = 0;
    EACH (const Text, name, names) {
        const char *offered = code_of(arena, *name), *path = path_join(arena, shelf, *name);
        const bool is_copy = strchr(*name, '.') != strrchr(*name, '.'); // such as de.old.po
        const int fit = offered ? 2 * language_fit(offered, code) - is_copy : 0;
        if (fit > best_fit && path_is_inside(folder, path)) best = path, best_fit = fit;
    }
    return best;
}

static const Translated *keep(Phrasebook *book, Texts forms, const char *plural_rule) {
    return arena_copy(&book->arena, &(Translated){forms, plural_rule}, sizeof(Translated));
}

// A file that does not say how it counts goes by its name.
static void settle_plurals(Arena *arena, PoFile *file, const char *path) {
    if (file->plural_rule) return;
    const Conventions *usual = conventions_of(language_code_from(arena, path_name(path)));
    file->plural_rule = usual->plural_rule;
    file->plural_forms = usual->plural_forms;
}

void translation_read(Phrasebook *book, const char *path, TranslationKind kind,
                      Diagnostics *diagnostics) {
    Arena *arena = &book->arena, scratch = {0};
    PoFile file = po_load(arena, path, diagnostics);
    settle_plurals(arena, &file, path);
    EACH (const PoEntry, entry, file.entries) {
        if (entry->is_obsolete) continue;
        arena_reset(&scratch);
        const bool is_done = po_entry_is_done(entry);
        const char *key = phrasebook_key(arena, entry->context, entry->id);
        const char *fault =
            is_done ? translation_fault(&scratch, entry, file.plural_forms, kind) : NULL;
        if (fault) diagnose(diagnostics, SEVERITY_ERROR, entry->where, "%s", fault);
        if (fault || !is_done) {
            index_add(arena, &book->unfinished, key, key);
            continue;
        }
        const Translated *translated = keep(book, entry->forms, file.plural_rule);
        phrasebook_add(book, key, translated);
        if (kind == TRANSLATION_OF_STORY && entry->context)
            phrasebook_add(book, phrasebook_key(arena, "", entry->id), translated);
    }
    arena_free(&scratch);
}

static const Translated *as_pseudo(Phrasebook *book, const char *one, const char *many,
                                   const char *plural_rule) {
    Texts forms = {0};
    *LIST_PUSH(&book->arena, forms) = pseudo_text(&book->arena, one);
    if (many) *LIST_PUSH(&book->arena, forms) = pseudo_text(&book->arena, many);
    return keep(book, forms, plural_rule);
}

void translation_read_as_pseudo(Phrasebook *book, const char *path, Diagnostics *diagnostics) {
    const PoFile file = po_load(&book->arena, path, diagnostics);
    EACH (const PoEntry, entry, file.entries)
        phrasebook_add(book, phrasebook_key(&book->arena, entry->context, entry->id),
                       as_pseudo(book, entry->id, entry->id_plural, ENGLISH_PLURAL_RULE));
}

// A line that the author has moved keeps its translation, until the file has an entry for its new
// place.
static const Translated *find(Arena *scratch, const Phrasebook *book, const Passage *passage) {
    const char *key = phrasebook_key(scratch, passage_context(scratch, passage), passage->text);
    const Translated *found = phrasebook_find(book, key);
    if (found || index_find(&book->unfinished, key)) return found;
    return phrasebook_find(book, phrasebook_key(scratch, "", passage->text));
}

Phrasebook translation_of_story(const Story *story, const char *code, const Phrasebook *interface,
                                Diagnostics *diagnostics) {
    Phrasebook book = {0};
    Arena scratch = {0};
    const bool is_pseudo = text_equal(code, PSEUDO_LANGUAGE);
    for (int i = 0; i < story->folders.count && !is_pseudo; i++) {
        const char *path = translation_path(&book.arena, story->folders.items[i], code);
        if (path) translation_read(&book, path, TRANSLATION_OF_STORY, diagnostics);
    }
    const bool has_own = book.by_key.count > 0;
    EACH (const Passage, passage, story->passages) {
        const Translated *found = NULL;
        if (passage->words == WORDS_GAME)
            found = phrasebook_find(interface, passage->key);
        else if (is_pseudo)
            found =
                as_pseudo(&book, passage->text, NULL, conventions_of(story->language)->plural_rule);
        else if (has_own)
            found = find(&scratch, &book, passage);
        if (found) phrasebook_add_at(&book, passage->text, found);
        if (found && passage->words != WORDS_PROSE) phrasebook_add(&book, passage->text, found);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return book;
}

const char *translation_folder_of(const Story *story, const Passage *passage) {
    const char *best = NULL;
    EACH (const Text, folder, story->folders) {
        const char *rest = passage->where.file ? text_after(passage->where.file, *folder) : NULL;
        const bool is_within = rest && (*rest == '/' || text_ends_with(*folder, "/"));
        if (is_within && (!best || strlen(*folder) > strlen(best))) best = *folder;
    }
    return text_or(best, story->folder);
}
