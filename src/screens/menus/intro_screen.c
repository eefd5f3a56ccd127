#include "base/language.h"
#include "screens/menus/prose_page.h"
#include "screens/screens.h"

static void widgets(App *app) {
    const Story *story = app->session.story;
    Paragraphs paragraphs = {0};
    EACH (const Text, paragraph, story->intro.body)
        LIST_PUSH(ui_arena(&app->ui), paragraphs)->text = *paragraph;
    if (prose_page_widgets(app, app->screen_state,
                           (ProsePage){text_or(story->intro.title, story->name), paragraphs,
                                       .button = {TR("Begin"), .id = "begin"}}))
        app_go(app, app_world_screen(app));
}

const ScreenHooks intro_screen = {sizeof(Scroll), .widgets = widgets};
