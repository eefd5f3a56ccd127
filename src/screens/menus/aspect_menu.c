// Picks which resolutions the settings menu lists. Nothing is applied until one of those is picked.
#include "base/language.h"
#include "platform/resolutions.h"
#include "screens/menus/settings_menu.h"
#include "screens/screens.h"

static const char *aspect_note(App *app, const char *aspect, bool is_native) {
    if (text_equal(aspect, settings_menu_memory(app)->aspect)) return TR("Selected");
    return is_native ? TR("Native") : NULL;
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    const Texts aspects = aspects_fitting(ui_arena(ui), window_desktop_size(&app->window));
    MenuBase menu = menu_begin(ui, (MenuSpec){TR("Aspect Ratio"), .width = 420, .scrolls = true,
                                              .body_height = menu_column_height(aspects.count)});
    Rect column = ui_scroll_begin(ui, menu.body, app->screen_state);
    EACH (const Text, aspect, aspects) {
        const char *note = aspect_note(app, *aspect, aspect == aspects.items);
        if (!menu_column_button(
                ui, &column,
                (Button){language_text(*aspect), .note = note, .id = ui_id(ui, "aspect", *aspect)}))
            continue;
        settings_menu_memory(app)->aspect = *aspect;
        app_back(app);
    }
    ui_scroll_end(ui, column);
    if (menu_leave_button(ui, &menu, TR("Back"))) app_back(app);
}

const ScreenHooks aspect_menu = {sizeof(Scroll), .widgets = widgets};
