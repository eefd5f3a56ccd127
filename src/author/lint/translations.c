// Each PO file's own mistakes, and the characters that would be drawn as boxes.
#include "author/lint/lint.h"
#include "base/conventions.h"
#include "draw/text/fonts.h"
#include "story/translation.h"

typedef struct {
    Arena arena;
    Diagnostics *diagnostics;
    Fonts fonts; // opened when there is first a character to look for
    const char *fonts_folder;
    Texts story_fonts;
    Texts reported;        // characters, each of which is named once in a file
    bool has_noted_system; // likewise
    Index originals;       // of the story; empty when entries are not to be matched to them
} TranslationLint;

static void lint_characters(TranslationLint *lint, const char *text, Where where) {
    for (const char *at = text; *at && lint->fonts_folder; at = text_next(at)) {
        if ((unsigned char)*at < 0x80) continue;
        if (!lint->fonts.folder) {
            if (fonts_open(&lint->fonts, lint->fonts_folder)) return;
            fonts_use(&lint->fonts, lint->story_fonts);
        }
        const char *character = text_slice(&lint->arena, at, text_next(at));
        const FontSource source = fonts_source_of(&lint->fonts, text_codepoint(at));
        if (source == FONT_CARRIED || (source == FONT_OF_SYSTEM && lint->has_noted_system) ||
            !texts_add(&lint->arena, &lint->reported, character))
            continue;
        lint->has_noted_system |= source == FONT_OF_SYSTEM;
        diagnose(
            lint->diagnostics, source == FONT_NOWHERE ? SEVERITY_WARNING : SEVERITY_NOTE, where,
            "%s \"%s\" (U+%04X), which %s; name a font that has it under \"fonts\" in story.json",
            source == FONT_NOWHERE ? "no font has" : "only this system's fonts have", character,
            (unsigned)text_codepoint(at),
            source == FONT_NOWHERE ? "is drawn as a box" : "other players may see as a box");
    }
}

static void note_strays(TranslationLint *lint, const PoFile *file) {
    const PoEntry *first = NULL;
    int count = 0;
    EACH (const PoEntry, entry, file->entries)
        if (po_entry_is_done(entry) && !index_find(&lint->originals, entry->id) && !count++)
            first = entry;
    if (first)
        diagnose(lint->diagnostics, SEVERITY_NOTE, first->where,
                 "the story has no such msgid, so this is never shown (%d in the file); `farhaul "
                 "translate` brings it up to date",
                 count);
}

static void lint_file(TranslationLint *lint, const char *path, TranslationKind kind) {
    Phrasebook book = {0};
    Diagnostics known = {0};
    translation_read(&book, path, kind, lint->diagnostics);
    const PoFile file = po_load(&book.arena, path, &known);
    lint->reported = (Texts){0};
    lint->has_noted_system = false;
    if (lint->originals.count) note_strays(lint, &file);
    EACH (const PoEntry, entry, file.entries)
        EACH (const Text, form, entry->forms)
            if (!entry->is_obsolete) lint_characters(lint, *form, entry->where);
    diagnostics_free(&known);
    phrasebook_free(&book);
}

static void lint_folder(TranslationLint *lint, const char *folder, TranslationKind kind) {
    const char *shelf = path_join(&lint->arena, folder, "lang");
    const Texts names = folder_list(&lint->arena, shelf);
    EACH (const Text, name, names) {
        const char *path = path_join(&lint->arena, shelf, *name);
        if (!text_ends_with(*name, ".po") || !path_is_inside(folder, path)) continue;
        if (language_code_from(&lint->arena, *name))
            lint_file(lint, path, kind);
        else
            diagnose(
                lint->diagnostics, SEVERITY_WARNING, (Where){path, 1, 1},
                "nothing reads this file; name it by its language's code, as de.po or pt_BR.po");
    }
}

static void finish(TranslationLint *lint) {
    if (lint->fonts.folder) fonts_close(&lint->fonts);
    arena_free(&lint->arena);
}

void lint_translations(const Story *story, const char *fonts_folder, Diagnostics *diagnostics) {
    TranslationLint lint = {
        .diagnostics = diagnostics, .fonts_folder = fonts_folder, .story_fonts = story->fonts};
    EACH (const Passage, passage, story->passages)
        lint_characters(&lint, passage->text, passage->where);
    Index originals = {0};
    EACH (const Passage, passage, story->passages)
        index_add(&lint.arena, &originals, passage->text, passage);
    EACH (const Text, folder, story->folders) {
        // A stronger one may have replaced what a weaker translates.
        lint.originals = folder == story->folders.items ? originals : (Index){0};
        lint_folder(&lint, *folder, TRANSLATION_OF_STORY);
    }
    finish(&lint);
}

void lint_interface_translations(const char *folder, const char *fonts_folder,
                                 Diagnostics *diagnostics) {
    TranslationLint lint = {.diagnostics = diagnostics, .fonts_folder = fonts_folder};
    lint_folder(&lint, folder, TRANSLATION_OF_INTERFACE);
    finish(&lint);
}
