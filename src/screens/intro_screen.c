#include "screens/screens.h"
#include "screens/tale.h"

static void widgets(App *app) {
    const Story *story = app->game.story;
    Passages passages = {0};
    EACH (const Text, paragraph, story->intro.body)
        LIST_PUSH(ui_arena(&app->ui), passages)->text = *paragraph;
    if (tale_widgets(app, app->screen_state,
                     (Tale){text_or(story->intro.title, story->name), passages, .button = "Begin"}))
        app_go(app, app_world_screen(app));
}

const ScreenHooks intro_screen = {sizeof(Scroll), .widgets = widgets};
