// The settings' list of languages: the interface's, and any that only a story is in.
#include "base/language.h"
#include "screens/menus/settings_menu.h"
#include "story/translation.h"

static LanguageList gather(App *app) {
    Arena *arena = &app->screen_arena;
    LanguageList list = {.of_interface = localising_interface_codes(arena, app)};
    texts_add(arena, &list.of_interface, ENGLISH);
    list.all = list.of_interface;
    LIST_UNSHARE(arena, list.all);
    StoryCards cards = library_list(arena, &app->paths.library);
    if (app->options.only) *LIST_PUSH(arena, cards) = library_card(arena, app->options.only);
    EACH (const StoryCard, card, cards) {
        Texts codes = translation_codes(arena, card->folder);
        texts_add(arena, &codes, card->language);
        EACH (const Text, code, codes) texts_add(arena, &list.all, *code);
    }
    return list;
}

static const char *note_on(const LanguageList *list, const char *code) {
    EACH (const Text, offered, list->of_interface)
        if (language_fit(*offered, code)) return NULL;
    return TR("Stories only");
}

void language_tab(App *app, LanguageList *list, Rect *column) {
    if (!list->all.count) *list = gather(app);
    Ui *ui = &app->ui;
    const char *chosen = text_or(app->options.language, app->settings.language);
    draw_text_wrapped(
        &app->canvas, column, PEN(SMALL, COLOR_QUIET),
        TR("The translations that come with the game are model-translated. To correct "
           "one, or to add your own, see translating.md in the manual."));
    rect_cut_top(column, GAP);
    if (menu_column_button(ui, column,
                           (Button){TR("Follow the system"),
                                    .note = *chosen ? NULL : TR("Selected"),
                                    .id = "language/system"}))
        localising_choose(app, "");
    EACH (const Text, code, list->all) {
        const char *note = text_equal(*code, chosen) ? TR("Selected") : note_on(list, *code);
        if (menu_column_button(ui, column,
                               (Button){language_own_name(*code), .note = note,
                                        .id = ui_id(ui, "language", *code)}))
            localising_choose(app, *code);
    }
}
