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
    Texts reported; // characters, each of which is named once in a file
} TranslationLint;

static void lint_characters(TranslationLint *lint, const char *text, Where where) {
    for (const char *at = text; *at && lint->fonts_folder; at = text_next(at)) {
        if ((unsigned char)*at < 0x80) continue;
        if (!lint->fonts.folder) {
            if (fonts_open(&lint->fonts, lint->fonts_folder)) return;
            fonts_use(&lint->fonts, lint->story_fonts);
        }
        const char *character = text_slice(&lint->arena, at, text_next(at));
        if (!fonts_can_draw(&lint->fonts, text_codepoint(at)) &&
            texts_add(&lint->arena, &lint->reported, character))
            diagnose(
                lint->diagnostics, SEVERITY_WARNING, where,
                "no font has \"%s\" (U+%04X): not the game's, the story's or this system's; name "
                "one that does under \"fonts\" in story.json",
                character, (unsigned)text_codepoint(at));
    }
}

static void lint_file(TranslationLint *lint, const char *path, TranslationKind kind) {
    Phrasebook book = {0};
    Diagnostics known = {0};
    translation_read(&book, path, kind, lint->diagnostics);
    const PoFile file = po_load(&book.arena, path, &known);
    lint->reported = (Texts){0};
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
    EACH (const Text, folder, story->folders) lint_folder(&lint, *folder, TRANSLATION_OF_STORY);
    finish(&lint);
}

void lint_interface_translations(const char *folder, const char *fonts_folder,
                                 Diagnostics *diagnostics) {
    TranslationLint lint = {.diagnostics = diagnostics, .fonts_folder = fonts_folder};
    lint_folder(&lint, folder, TRANSLATION_OF_INTERFACE);
    finish(&lint);
}
