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

Rect story_page_begin(Ui *ui, Rect box, Scroll *scroll, const StoryCard *card) {
    Canvas *canvas = ui->canvas;
    Rect area = ui_scroll_begin(ui, ui_inset(ui, box, 2 * GAP), scroll);
    if (card->cover) {
        draw_png(canvas, card->cover, rect_cut_top(&area, round(area.w / 2)), 0);
        rect_cut_top(&area, GAP);
    }
    draw_text_wrapped(canvas, &area, PEN(HEADING, COLOR_TEXT), card->name);
    draw_text_wrapped(canvas, &area, PEN(SMALL, COLOR_QUIET), story_byline(ui, card));
    draw_text_wrapped(canvas, &area, PEN(SMALL_STRONG, COLOR_GOLD), card->difficulty);
    rect_cut_top(&area, GAP);
    if (card->fault)
        draw_text_wrapped(
            canvas, &area, PEN(BODY, COLOR_LOSS),
            FILL(ui_arena(ui), TR("It cannot be read: {cause}."), {"cause", card->fault}));
    draw_text_wrapped(canvas, &area, PEN(BODY, COLOR_TEXT), card->description);
    rect_cut_top(&area, GAP);
    return area;
}
