// Rewords what is being said, or one of the replies to it.
#include "screens/screens.h"
#include "story/edit/wording.h"
#include "ui/text_area.h"
#include "world/plot/saying.h"
#include "world/plot/talk.h"

static const double ROW_HEIGHT = 32, AREA_HEIGHT = 170;
enum { MOST_ROWS_SHOWN = 6 };

typedef struct {
    LIST(Wording) wordings; // the line, and then the replies
    Listing listing;
    int shown; // the one that is in `area`
    TextArea area;
} State;

static void enter(App *app) {
    State *state = app->screen_state;
    const World *world = app->session.world;
    const Dialogue *dialogue = world->talk.node ? talk_speaker(world).dialogue : NULL;
    editing_open(app);
    if (!world->story->source || !dialogue) return;
    const Revision revision = editing_begin(app);
    const Line *line = saying_now(world).line;
    if (line)
        *LIST_PUSH(&app->screen_arena, state->wordings) =
            wording_of_line(&revision, world->story, world->interior, dialogue, line);
    const Replies replies = talk_replies(world);
    EACH (const Option, reply, replies) {
        const Wording wording =
            wording_of_reply(&revision, world->story, world->interior, dialogue, reply);
        if (wording.holder && (!reply->odds || reply->is_success))
            *LIST_PUSH(&app->screen_arena, state->wordings) = wording;
    }
    if (state->wordings.count) text_area_start(&state->area, state->wordings.items[0].text);
}

static void list_widgets(Ui *ui, State *state, Rect box) {
    Rows rows = ui_rows_begin(ui, box, &state->listing, state->wordings.count, ROW_HEIGHT, false);
    for (int i = 0; i < state->wordings.count; i++) {
        const Wording *wording = &state->wordings.items[i];
        const bool is_reply = text_equal(wording->key, "label");
        const Row row =
            ui_row(ui, &rows, ui_id(ui, "words", ui_digits(ui, i)), wording->text, true);
        if (row.visible)
            draw_text(ui->canvas, row.box, PEN(SMALL, is_reply ? COLOR_FOCUS : COLOR_TEXT),
                      ui_format(ui, "%s%s", is_reply ? "Reply: " : "", wording->text));
    }
    ui_rows_end(ui, &rows);
    if (state->listing.selected != state->shown)
        text_area_start(&state->area, state->wordings.items[state->listing.selected].text);
    state->shown = state->listing.selected;
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    const double list_height = ROW_HEIGHT * SDL_min(state->wordings.count, MOST_ROWS_SHOWN) + GAP;
    const Wording *wording = state->wordings.count ? &state->wordings.items[state->shown] : NULL;
    MenuBase menu = menu_begin(
        ui,
        (MenuSpec){"Reword",
                   wording && wording->holder ? app_where_text(app, wording->holder->where) : NULL,
                   .width = 800, .body_height = list_height + AREA_HEIGHT});
    ui_hold_focus(ui);
    if (wording) {
        ui_text_area(ui, rect_cut_bottom(&menu.body, AREA_HEIGHT), &state->area);
        rect_cut_bottom(&menu.body, GAP);
        list_widgets(ui, state, menu.body);
    } else {
        draw_text(ui->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET),
                  "These words are the game's own.");
    }
    const Button save = {
        "Save", .reason = wording && state->area.text[0] ? NULL : "There is nothing to save",
        .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY, .id = "save"};
    if (menu_button(ui, &menu, save) && wording) {
        Revision revision = editing_begin(app);
        wording_change(&revision, *wording, state->area.text);
        if (editing_commit(app, &revision) || !revision.refusal) app_go(app, app_world_screen(app));
    }
    const Editing *editing = &app->session.editing;
    if (menu_button(ui, &menu,
                    (Button){"Undo the last edit",
                             .reason = editing->done ? NULL : "Nothing has been changed",
                             .id = "undo"}))
        editing_undo(app);
    if (menu_leave_button(ui, &menu, "Cancel")) app_go(app, app_world_screen(app));
}

const ScreenHooks reword_dialog = {sizeof(State), enter, .widgets = widgets};
