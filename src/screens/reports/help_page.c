// How to play, in the player's own keys.
#include "base/language.h"
#include "screens/screens.h"

typedef struct {
    const char *heading, *text; // {name} stands for that action's key
} Advice;

static const Advice basics[] = {
    {TR_LATER("What to do next"),
     TR_LATER(
         "Your objective is at the top left, and a gold marker shows where it is. {missions} opens "
         "the mission log. If you miss a line, {history} shows all that has been said.")},
    {TR_LATER_IN("help topic", "Flying"),
     TR_LATER("{thrust} thrusts, and {turn_left} and {turn_right} turn. Nothing slows you down by "
              "itself: hold {reverse} to face against your drift, and then thrust.")},
    {TR_LATER("Landing"),
     TR_LATER("Choose a port with {target_next}, and {autopilot} flies there and lands. By hand, "
              "come to a near stop inside its ring and press {land}.")},
    {TR_LATER("Other systems"),
     TR_LATER("Choose one on the star map, {star_map}, and jump with {jump}. Each launch and each "
              "jump takes a day. Walking and reading take none.")},
    {TR_LATER("In port"),
     TR_LATER("Walk up to someone and press {talk}. {target_next} picks a person and {approach} "
              "walks you there; a click does both. Stand on a portal and press {exit} to leave.")},
    {TR_LATER("Trading"),
     TR_LATER("Buy where a thing is cheap, and sell where it is dear. In a shop, {confirm} trades "
              "one and {confirm_all} all that you can. A dimmed button says what it needs.")},
    {TR_LATER("Trouble"),
     TR_LATER("{target_nearest} targets the nearest threat, and {fire} fires. You can also {hail} "
              "to talk your way out, or run. A crippled ship can be boarded with {land}.")},
    {TR_LATER("Saving"),
     TR_LATER(
         "The game saves itself as you travel, every few minutes and when you leave. {quick_save} "
         "makes a quick save and {quick_load} loads it. The pause menu keeps saves by name.")},
};

typedef struct {
    int tab;
    Scroll scroll;
} State;

static const char *with_keys(Ui *ui, const char *text) {
    const char *done = "";
    for (const char *open; (open = SDL_strchr(text, '{')); text = SDL_strchr(open, '}') + 1)
        done = ui_format(
            ui, "%s%s[%s]", done, text_slice(ui_arena(ui), text, open),
            action_key_name_for(text_slice(ui_arena(ui), open + 1, SDL_strchr(open, '}'))));
    return ui_format(ui, "%s%s", done, text);
}

static void draw_basics(Ui *ui, Rect *page) {
    for (const Advice *advice = basics; advice < basics + COUNT_OF(basics); advice++) {
        ui_caption(ui, page, language_text(advice->heading), COLOR_GOLD);
        draw_text_wrapped(ui->canvas, page, PEN(BODY, COLOR_TEXT),
                          with_keys(ui, language_text(advice->text)));
        rect_cut_top(page, 12);
    }
}

static void draw_keys(Ui *ui, Rect *page, ActionScope scope) {
    ui_caption(ui, page, scope_title(scope), COLOR_GOLD);
    Rect row = {0};
    int count = 0;
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        if (action_spec(action)->scope != scope) continue;
        if (count++ % 2 == 0) row = rect_cut_top(page, 26);
        Rect cell = rect_cut_left(&row, page->w / 2), cap = rect_cut_left(&cell, 96);
        ui_keycap(ui, &cap, action);
        draw_text(ui->canvas, cell, PEN(BODY, COLOR_TEXT), action_label(action));
    }
    rect_cut_top(page, 12);
}

static void widgets(App *app) {
    const TabSpec tabs[] = {{"basics", TR("How to play")}, {"controls", TR("Controls")}};
    Ui *ui = &app->ui;
    State *state = app->screen_state;
    MenuBase menu =
        menu_begin(ui, (MenuSpec){TR("Help"), .width = 720, .body_height = 520, .scrolls = true});
    if (ui_tabs(ui, rect_cut_top(&menu.body, 36), tabs, COUNT_OF(tabs), &state->tab))
        state->scroll.offset = 0;
    rect_cut_top(&menu.body, 2 * GAP);
    ui_scroll_by_keys(ui, &state->scroll);
    Rect page = ui_scroll_begin(ui, menu.body, &state->scroll);
    if (state->tab == 0) draw_basics(ui, &page);
    for (ActionScope scope = 0; state->tab == 1 && scope <= IN_MENUS; scope++)
        draw_keys(ui, &page, scope);
    ui_scroll_end(ui, page);
    if (menu_leave_button(ui, &menu, TR("Close")) || ui_pressed(ui, ACTION_HELP)) app_back(app);
}

const ScreenHooks help_page = {sizeof(State), .widgets = widgets, .is_still = true};
