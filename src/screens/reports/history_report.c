// What has been said so far. It opens at the end.
#include "base/language.h"
#include "screens/screens.h"

static const double WIDTH = 720, SPEAKER_WIDTH = 160;

static void draw_utterance(App *app, Rect *page, const Utterance *utterance) {
    Canvas *canvas = &app->canvas;
    if (utterance->opens) {
        Rect rule = rect_cut_top(page, 30);
        rect_cut_left(&rule, draw_text(canvas, rule, PEN(CAPITALS, COLOR_QUIET),
                                       FILL(ui_arena(&app->ui), TR("Day {day}"),
                                            {"day", ui_digits(&app->ui, utterance->day)})) +
                                 GAP);
        canvas_fill(canvas, (Rect){rule.x, rule.y + 15, rule.w, 1}, COLOR_LINE);
    }
    Rect name = {page->x, page->y, SPEAKER_WIDTH - 2 * GAP, 0},
         words = {page->x + SPEAKER_WIDTH, page->y, page->w - SPEAKER_WIDTH, 0};
    draw_text_wrapped(
        canvas, &name, PEN(STRONG, utterance->speaker ? COLOR_GOLD : COLOR_FOCUS),
        utterance->is_written && utterance->speaker
            ? app_words(app, ui_name(&app->ui, utterance->speaker))
            : text_or(ui_name(&app->ui, utterance->speaker), app->session.world->pilot));
    draw_text_wrapped(canvas, &words, PEN(BODY, utterance->speaker ? COLOR_TEXT : COLOR_QUIET),
                      app_words(app, utterance->text));
    rect_cut_top(page, fmax(name.y, words.y) - page->y + GAP);
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    Scroll *scroll = app->screen_state;
    const Transcript *transcript = &app->session.transcript;
    MenuBase menu = menu_begin(ui, (MenuSpec){TR("Conversation History"), .width = WIDTH,
                                              .body_height = 480, .scrolls = true});
    ui_scroll_by_keys(ui, scroll);
    Rect page = ui_scroll_begin(ui, menu.body, scroll);
    for (int64_t n = whole_max(0, transcript->count - UTTERANCES_KEPT); n < transcript->count; n++)
        draw_utterance(app, &page, &transcript->utterances[n % UTTERANCES_KEPT]);
    const bool was_at_end = scroll->offset == scroll->limit;
    ui_scroll_end(ui, page);
    if (was_at_end) scroll->offset = scroll->limit;
    if (!transcript->count)
        draw_text(&app->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET),
                  TR("You have not talked to anyone yet."));
    if (menu_leave_button(ui, &menu, TR("Close")) || ui_pressed(ui, ACTION_HISTORY)) app_back(app);
}

const ScreenHooks history_report = {sizeof(Scroll), .widgets = widgets, .is_still = true};
