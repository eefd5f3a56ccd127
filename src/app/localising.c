#include "app/localising.h"

#include "app/app.h"
#include "platform/system.h"
#include "story/pseudo_language.h"
#include "story/translation.h"

static const char *config_folder(Arena *arena, const App *app) {
    return path_join(arena, app->paths.library.shipped, "..");
}

Texts localising_interface_codes(Arena *arena, const App *app) {
    Texts codes = translation_codes(arena, config_folder(arena, app));
    const Texts own = translation_codes(arena, app->paths.home);
    EACH (const Text, code, own) texts_add(arena, &codes, *code);
    return codes;
}

// The first of the system's languages that the interface has; or else its first, for the stories.
static const char *system_language(Arena *arena, const App *app) {
    const Texts offered = localising_interface_codes(arena, app);
    const char *first = NULL, *found = NULL;
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language && !found; locale++) {
        const char *code = language_code_from(
            arena, locale->country ? text_format(arena, "%s_%s", locale->language, locale->country)
                                   : locale->language);
        if (!code) continue;
        first = text_or(first, code);
        if (language_fit(ENGLISH, code)) found = ENGLISH;
        EACH (const Text, other, offered)
            if (language_fit(*other, code)) found = code;
    }
    SDL_free(locales);
    return text_or(found, text_or(first, ENGLISH));
}

static void report(App *app, Diagnostics *problems) {
    const Diagnostic *first = diagnostics_first_error(problems);
    if (first)
        ui_notice(&app->ui,
                  FILL(&app->localising.arena,
                       TR("Part of a translation is left out. {file}, line {line}: {problem}"),
                       {"file", path_name(first->where.file)},
                       {"line", .number = first->where.line}, {"problem", first->message}));
    diagnostics_print(problems, stderr);
    diagnostics_free(problems);
}

// A page has its translations only once they have been asked for.
static void fetch(App *app, const char *folder) {
    if (!system_page()) return;
    Arena scratch = {0};
    const char *path = translation_path(&scratch, folder, app->localising.language.code);
    if (path) system_page()->fetch(path);
    arena_free(&scratch);
}

static uint64_t own_stamp(App *app) {
    Arena scratch = {0};
    const char *path = translation_path(&scratch, app->paths.home, app->localising.language.code);
    const uint64_t stamp = path ? path_stamp(path) : 0;
    arena_free(&scratch);
    return stamp;
}

void localising_check_own_file(App *app) {
    app->localising.is_stale |= own_stamp(app) != app->localising.own_stamp;
}

// The player's own corrections come first.
static void read_interface(App *app) {
    Localising *own = &app->localising;
    Language *language = &own->language;
    Diagnostics problems = {0};
    const char *const folders[] = {app->paths.home, config_folder(&own->arena, app)};
    *LIST_PUSH(&own->arena, own->retired) = language->interface;
    language->interface = (Phrasebook){0};
    own->own_stamp = own_stamp(app);
    if (text_equal(language->code, PSEUDO_LANGUAGE))
        translation_read_as_pseudo(&language->interface,
                                   path_join(&own->arena, folders[1], "lang/" INTERFACE_TEMPLATE),
                                   &problems);
    for (int i = 0; i < COUNT_OF(folders); i++) {
        fetch(app, folders[i]);
        const char *path = translation_path(&own->arena, folders[i], language->code);
        if (path) translation_read(&language->interface, path, TRANSLATION_OF_INTERFACE, &problems);
    }
    report(app, &problems);
}

static void settle(App *app) {
    Localising *own = &app->localising;
    const char *chosen = text_or(app->options.language, app->settings.language);
    own->language.code =
        *chosen ? text_copy(&own->arena, chosen) : system_language(&own->arena, app);
    own->language.conventions = conventions_of(own->language.code);
    language_use(&own->language);
    read_interface(app);
    // English words go with English numbers, unless the player has asked for others.
    if (!*chosen && !own->language.interface.by_key.count)
        own->language.conventions = conventions_of(NULL);
}

void localising_start(App *app) {
    Options *options = &app->options;
    if (!options->language && (options->script || options->headless)) options->language = ENGLISH;
    settle(app);
}

static void forget_listed(Localising *own) {
    EACH (ListedStory, listed, own->listed) phrasebook_free(&listed->book);
    own->listed.count = 0;
}

void localising_stop(App *app) {
    Localising *own = &app->localising;
    language_use(NULL);
    forget_listed(own);
    EACH (Phrasebook, book, own->retired) phrasebook_free(book);
    phrasebook_free(&own->language.interface);
    phrasebook_free(&own->language.story);
    arena_free(&own->arena);
    *own = (Localising){0};
}

void localising_follow_story(App *app) {
    Language *language = &app->localising.language;
    const Story *story = app->session.story;
    phrasebook_free(&language->story);
    canvas_use_fonts(&app->canvas, story ? story->fonts : (Texts){0});
    if (!story || !language->code) return;
    Diagnostics problems = {0};
    EACH (const Text, folder, story->folders) fetch(app, *folder);
    language->story = translation_of_story(story, language->code, &language->interface, &problems);
    report(app, &problems);
}

bool localising_refresh(App *app) {
    Localising *own = &app->localising;
    own->is_stale |= app->window.page && app->window.page->has_fetched();
    if (!own->is_stale) return false;
    own->is_stale = false;
    forget_listed(own);
    settle(app);
    localising_follow_story(app);
    canvas_choose_fonts_again(&app->canvas);
    return true;
}

void localising_choose(App *app, const char *code) {
    SDL_strlcpy(app->settings.language, code, sizeof app->settings.language);
    app->options.language = NULL;
    app->localising.is_stale = true;
    app_keep_settings(app);
}

bool localising_has(App *app, const StoryCard *card) {
    const char *code = language_code();
    return language_fit(card->language, code) || text_equal(code, PSEUDO_LANGUAGE) ||
           translation_path(ui_arena(&app->ui), card->folder, code);
}

// NULL when it has not been read yet.
static const Phrasebook *listed_book(const Localising *own, const char *key) {
    EACH (const ListedStory, listed, own->listed)
        if (text_equal(listed->key, key)) return &listed->book;
    return NULL;
}

// Its mistakes are for whoever goes on to play it. `folder` may be NULL.
static const Phrasebook *list_story(App *app, const char *key, const char *folder) {
    Localising *own = &app->localising;
    ListedStory *listed = LIST_PUSH(&own->arena, own->listed);
    listed->key = text_copy(&listed->book.arena, key);
    if (!folder) return &listed->book;
    Diagnostics ignored = {0};
    fetch(app, folder);
    const char *path = translation_path(&listed->book.arena, folder, language_code());
    if (path) translation_read(&listed->book, path, TRANSLATION_OF_STORY, &ignored);
    diagnostics_free(&ignored);
    return &listed->book;
}

static const char *as_listed(Arena *arena, const Phrasebook *book, const char *text) {
    if (!text) return NULL;
    if (text_equal(language_code(), PSEUDO_LANGUAGE)) return pseudo_text(arena, text);
    const Translated *found = phrasebook_find(book, text);
    if (!found) found = phrasebook_find(book, phrasebook_key(arena, "", text));
    return found ? text_copy(arena, found->forms.items[0]) : text;
}

StoryCard localising_card(App *app, StoryCard card) {
    Arena *arena = ui_arena(&app->ui);
    if (!card.folder) return card;
    const Phrasebook *book = listed_book(&app->localising, card.folder);
    if (!book) book = list_story(app, card.folder, card.folder);
    card.name = as_listed(arena, book, card.name);
    card.description = as_listed(arena, book, card.description);
    card.difficulty = as_listed(arena, book, card.difficulty);
    return card;
}

static const char *place_as_listed(Arena *arena, const Phrasebook *book, const char *place) {
    const PlaceNames names = save_label_place(arena, place);
    const char *system = as_listed(arena, book, names.system);
    if (!names.site) return FILL(arena, TR("In flight, {system}"), {"system", system});
    return FILL(arena, TR("{site}, {system}"), {"site", as_listed(arena, book, names.site)},
                {"system", system});
}

SaveLabel localising_label(App *app, const SaveSlot *slot) {
    Arena *arena = ui_arena(&app->ui);
    SaveLabel label = slot->label;
    if (!label.story || !label.place || !label.pilot) return label;
    const char *key = text_or(label.story_folder, label.story);
    const Phrasebook *book = listed_book(&app->localising, key);
    if (!book) book = list_story(app, key, game_story_folder(arena, &app->paths.library, &label));
    label.story_name = as_listed(arena, book, label.story_name);
    label.place = place_as_listed(arena, book, label.place);

    const char *ending = text_format(arena, " - %s", label.pilot);
    if (slot->kind == SLOT_NAMED || !text_ends_with(label.name, ending)) return label;
    const char *what =
        text_slice(arena, label.name, label.name + strlen(label.name) - strlen(ending));
    const char *words = language_text(what);
    label.name =
        text_format(arena, "%s%s", words != what ? words : as_listed(arena, book, what), ending);
    return label;
}
