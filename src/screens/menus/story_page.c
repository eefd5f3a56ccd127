#include "screens/menus/story_page.h"

#include "base/files.h"
#include "base/language.h"

const char *story_byline(Ui *ui, const StoryCard *card) {
    Arena *arena = ui_arena(ui);
    Texts parts = {0};
    if (card->author)
        *LIST_PUSH(arena, parts) = FILL(arena, TR("By {author}"), {"author", card->author});
    if (card->version)
        *LIST_PUSH(arena, parts) = FILL(arena, TR("Version {version}"), {"version", card->version});
    *LIST_PUSH(arena, parts) =
        card->file ? path_join(arena, "stories", card->file) : TR("Comes with the game");
    return text_join(arena, parts, " · ");
}

const char *story_widget_id(Ui *ui, const char *kind, StoryCards cards, const StoryCard *card) {
    int nth = 1;
    for (const StoryCard *other = cards.items; other < card; other++)
        nth += text_equal(other->id, card->id);
    return nth == 1 ? ui_id(ui, kind, card->id) : ui_format(ui, "%s/%s#%d", kind, card->id, nth);
}

const char *story_language(App *app, const StoryCard *card) {
    const bool is_usual = language_fit(ENGLISH, language_code()) &&
                          language_fit(ENGLISH, card->language ? card->language : ENGLISH);
    if (is_usual || !card->folder || card->fault) return NULL;
    return language_own_name(localising_has(app, card)
                                 ? text_or(conventions_of(language_code())->code, language_code())
                                 : card->language);
}

// NULL when there is nothing to say.
static const char *language_note(App *app, const StoryCard *card) {
    if (!story_language(app, card) || language_fit(card->language, language_code())) return NULL;
    if (!localising_has(app, card)) return TR("This has not been translated into your language.");
    return card->file || app->options.only ? NULL : TR("This is model-translated.");
}

Rect story_page_begin(App *app, Rect box, Scroll *scroll, const StoryCard *listed) {
    Ui *ui = &app->ui;
    const StoryCard shown = localising_card(app, *listed), *card = &shown;
    Canvas *canvas = ui->canvas;
    Rect area = ui_scroll_begin(ui, ui_inset(ui, box, 2 * GAP), scroll);
    if (card->cover) {
        draw_png(canvas, card->cover, rect_cut_top(&area, round(area.w / 2)), 0);
        rect_cut_top(&area, GAP);
    }
    draw_text_wrapped(canvas, &area, PEN(HEADING, COLOR_TEXT), card->name);
    draw_text_wrapped(canvas, &area, PEN(SMALL, COLOR_QUIET), story_byline(ui, card));
    draw_text_wrapped(canvas, &area, PEN(SMALL_STRONG, COLOR_GOLD), card->difficulty);
    draw_text_wrapped(canvas, &area, PEN(SMALL, COLOR_QUIET), language_note(app, card));
    rect_cut_top(&area, GAP);
    if (card->fault)
        draw_text_wrapped(
            canvas, &area, PEN(BODY, COLOR_LOSS),
            FILL(ui_arena(ui), TR("It cannot be read: {cause}."), {"cause", card->fault}));
    draw_text_wrapped(canvas, &area, PEN(BODY, COLOR_TEXT), card->description);
    rect_cut_top(&area, GAP);
    return area;
}
