#include "screens/hud/touch_hud.h"

#include "base/language.h"
#include "screens/hud/hud.h"
#include "world/space/guns.h"
#include "world/state/vessels.h"

static const double MENU_HEIGHT = 48;
static const Vec2 BUTTON_SIZE = {84, 66};

void touch_menu_widgets(App *app, Rect *column) {
    const KeyHint buttons[] = {
        {ACTION_MORE, TR("Actions")}, {ACTION_STAR_MAP, TR("Map")}, {ACTION_PAUSE, TR("Pause")}};
    Rect row = rect_cut_top(column, MENU_HEIGHT);
    const double width = (row.w + GAP) / COUNT_OF(buttons) - GAP;
    hud_reserve(app, row);
    rect_cut_top(column, GAP);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        touch_button(&app->ui, rect_cut_left(&row, width), buttons[i].action, buttons[i].label);
        rect_cut_left(&row, GAP);
    }
}

// From the right.
static void flight_button(App *app, Rect *row, Action action, const char *label) {
    touch_button(&app->ui, rect_cut_right(row, BUTTON_SIZE.x), action, label);
    rect_cut_right(row, GAP);
}

void touch_flight_widgets(App *app) {
    const Vessel *own = own_vessel(app->session.world);
    const Vec2 size = app->canvas.size;
    Rect upper = {0, size.y / 2 - BUTTON_SIZE.y - GAP, size.x - HUD_MARGIN, BUTTON_SIZE.y};
    Rect lower = {0, size.y / 2, upper.w, BUTTON_SIZE.y};
    flight_button(app, &upper, ACTION_REVERSE, TR("Brake"));
    flight_button(app, &upper, ACTION_TARGET_NEXT, TR("Target"));
    flight_button(app, &upper, ACTION_TARGET_NEAREST, TR("Threat"));
    if (own->guns.count) flight_button(app, &lower, ACTION_FIRE, TR("Fire"));
    if (own->active)
        flight_button(app, &lower, ACTION_SYSTEM, TR_IN("use the ship's active system", "System"));
    if (guns_include_heavy(own)) flight_button(app, &lower, ACTION_FIRE_HEAVY, TR("Heavy"));
    if (own->stats.afterburner > 0) flight_button(app, &lower, ACTION_AFTERBURNER, TR("Boost"));
}
