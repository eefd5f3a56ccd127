// The tour of the screens trusts the state document's `flaws`, so here it is shown some.
#include "fixture.h"
#include "script/presentation.h"

static const Rect SCREEN = {0, 0, 1280, 720};

static App *blank_app(void) {
    App *app = ARENA_NEW(&arena, App);
    app->ui.canvas = &app->canvas;
    return app;
}

static void add_line(App *app, const char *text, Rect ink, Rect clip) {
    *LIST_PUSH(&arena, app->canvas.drawn_texts) = (DrawnText){text, ink, clip};
    app->ui.end_text++;
}

static const char *flaws_of(const App *app) {
    return json_print(&arena, json_get(presentation_document(&arena, app), "flaws"), JSON_ONE_LINE);
}

TEST(lines_may_touch_but_not_overlap) {
    App *app = blank_app();
    add_line(app, "One", (Rect){10, 10, 50, 22}, SCREEN);
    add_line(app, "Below", (Rect){10, 30, 50, 22}, SCREEN);
    add_line(app, "Beside", (Rect){60, 10, 50, 22}, SCREEN);
    assert_string_equal(flaws_of(app), "[]");
    add_line(app, "Over", (Rect){100, 14, 50, 22}, SCREEN);
    assert_string_equal(flaws_of(app), "[\"“Beside” overlaps “Over”\"]");
}

TEST(only_a_list_that_scrolls_may_cut_a_line_and_only_across) {
    const Rect list = {0, 0, 200, 100};
    App *app = blank_app();
    add_line(app, "Last", (Rect){10, 90, 50, 22}, list);
    assert_contains(flaws_of(app), "“Last” is clipped");
    *LIST_PUSH(&arena, app->ui.scrolled) = list;
    assert_string_equal(flaws_of(app), "[]");
    add_line(app, "Wide", (Rect){10, 10, 300, 22}, list);
    assert_contains(flaws_of(app), "“Wide” is clipped");
}

TEST(a_widget_needs_a_key_of_its_own) {
    App *app = blank_app();
    *LIST_PUSH(&arena, app->ui.widgets) = (Widget){"No", .shortcut = ACTION_NO, .id = "no"};
    assert_string_equal(flaws_of(app), "[]");
    *LIST_PUSH(&arena, app->ui.widgets) = (Widget){"New", .shortcut = ACTION_NEW_SAVE, .id = "new"};
    *LIST_PUSH(&arena, app->ui.widgets) = (Widget){"Pointer only", .id = "pointer"};
    assert_contains(flaws_of(app), "“New” has the key or button of “No”");
    assert_contains(flaws_of(app), "no key reaches “Pointer only”");
}

TEST(a_widget_needs_an_id_that_no_other_in_its_layer_has) {
    App *app = blank_app();
    *LIST_PUSH(&arena, app->ui.widgets) = (Widget){"Buy", .focusable = true, .id = "buy"};
    *LIST_PUSH(&arena, app->ui.widgets) = (Widget){"Elsewhere", .id = "buy", .layer = LAYER_DIALOG};
    assert_string_equal(flaws_of(app), "[]");
    *LIST_PUSH(&arena, app->ui.widgets) = (Widget){"Buy more", .focusable = true, .id = "buy"};
    *LIST_PUSH(&arena, app->ui.widgets) = (Widget){"Nameless", .focusable = true};
    assert_contains(flaws_of(app), "“Buy more” repeats the id buy");
    assert_contains(flaws_of(app), "“Nameless” has no id");
}

RUN(CASE(lines_may_touch_but_not_overlap),
    CASE(only_a_list_that_scrolls_may_cut_a_line_and_only_across),
    CASE(a_widget_needs_a_key_of_its_own),
    CASE(a_widget_needs_an_id_that_no_other_in_its_layer_has))
