// The input is a PO file. What can be read of it is written so that it reads the same with no
// error, and can be merged and shown.
#include "story/translation.h"

#include <stdlib.h>

#include "author/translate/steps.h"
#include "base/language.h"
#include "fuzz.h"
#include "world/words/placeholders.h"

static PoFile read_back(Arena *arena, const PoFile *file) {
    Diagnostics diagnostics = {0};
    char *text = text_copy(arena, po_print(arena, file));
    const PoFile again = po_parse(arena, (FileBytes){text, strlen(text)}, "again.po", &diagnostics);
    EACH (const Diagnostic, problem, diagnostics.list)
        if (!strstr(problem->message, "Plural-Forms") && !strstr(problem->message, "limit"))
            abort();
    diagnostics_free(&diagnostics);
    return again;
}

static void insist_on_the_same(const PoEntries a, const PoEntries b) {
    if (a.count != b.count) abort();
    for (int i = 0; i < a.count; i++) {
        const PoEntry *one = &a.items[i], *other = &b.items[i];
        if (!text_equal(one->id, other->id) || !text_equal(one->context, other->context) ||
            one->is_fuzzy != other->is_fuzzy || one->is_obsolete != other->is_obsolete ||
            one->forms.count != other->forms.count)
            abort();
        for (int form = 0; form < one->forms.count; form++)
            if (!text_equal(one->forms.items[form], other->forms.items[form])) abort();
    }
}

static void show(Arena *arena, const char *path, PoEntries entries) {
    Diagnostics diagnostics = {0};
    Language language = {"ru", conventions_of("ru")};
    translation_read(&language.interface, path, TRANSLATION_OF_INTERFACE, &diagnostics);
    translation_read(&language.story, path, TRANSLATION_OF_STORY, &diagnostics);
    language_use(&language);
    EACH (const PoEntry, entry, entries) {
        const Translated *line =
            phrasebook_find(&language.story, phrasebook_key(arena, entry->context, entry->id));
        if (line) phrasebook_add_at(&language.story, entry->id, line);
        placeholders_fill(arena, NULL, entry->id, NULL);
        language_name(arena, entry->id);
        FILL(arena, language_plural(entry->id, "", entry->where.line * (int64_t)1009),
             {"count", .number = 1234});
    }
    language_use(NULL);
    phrasebook_free(&language.interface);
    phrasebook_free(&language.story);
    diagnostics_free(&diagnostics);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    const char *path = fuzz_write(&arena, "ru.po", data, size);
    const PoFile file = po_load(&arena, path, &diagnostics);
    if (size < 30000) insist_on_the_same(file.entries, read_back(&arena, &file).entries);
    show(&arena, path, file.entries);

    PoEntries wanted = {0};
    EACH (const PoEntry, entry, file.entries)
        if (!entry->is_obsolete && entry->where.line % 3)
            *LIST_PUSH(&arena, wanted) = (PoEntry){
                entry->context,
                entry->where.line % 2 ? entry->id : text_format(&arena, "%s!", entry->id)};
    if (entries_merged(&arena, wanted, file.entries, 3).count < wanted.count) abort();
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return 0;
}
