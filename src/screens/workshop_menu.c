// The workshop's frame. What its pages hold is in workshop_pages.h.
#include "screens/screens.h"
#include "screens/workshop_pages.h"

enum { LINE_LIMIT = 80, ROW_HEIGHT = 34 };
static const double NOTES_WIDTH = 400, INDENT = 18;

static const Page *const pages[] = {&offers_page, &flags_page, &missions_page, &places_page,
                                    &actions_page};

typedef struct {
    Bench bench;
    Arena list_arena;
    const char *listed_for; // the line, as it was
    Scroll notes;
    const Entry *described;
} State;

static void make_list(State *state) {
    Bench *bench = &state->bench;
    arena_reset(&state->list_arena);
    bench->entries.items = NULL;
    bench->entries.count = bench->entries.capacity = 0;
    state->listed_for = text_copy(bench->arena, bench->app->workbench.line.text);
    pages[bench->app->workbench.page]->list(bench);
}

static void enter(App *app) {
    State *state = app->screen_state;
    Workbench *workbench = &app->workbench;
    state->bench =
        (Bench){app, &state->list_arena, mentions_gather(&app->screen_arena, app->game.story)};
    workbench->line.selected = workbench->line.text[0] != '\0';
    make_list(state);
}

static void leave(App *app) {
    arena_free(&((State *)app->screen_state)->list_arena);
}

static void draw_entry(Canvas *canvas, Rect box, const Entry *entry) {
    if (entry->is_part) rect_cut_left(&box, INDENT);
    bench_draw_tick(canvas, vec(box.x + 6, box.y + box.h / 2), entry->tick);
    if (!entry->grammar) rect_cut_left(&box, 22);
    const Rect aside = {box.x + 0.6 * box.w, box.y, 0.4 * box.w, box.h};
    rect_cut_right(&box,
                   letter_line(canvas, aside, PEN_RIGHT(SMALL, COLOR_QUIET), entry->note) + GAP);
    letter_line(canvas, box, entry->is_part ? PEN(BODY, COLOR_TEXT) : PEN(STRONG, COLOR_TEXT),
                entry->label);
}

// Returns the selected one, or NULL.
static const Entry *entry_widgets(App *app, const Bench *bench, Rect box) {
    Ui *ui = &app->ui;
    Listing *listing = &app->workbench.listing;
    Rows rows = ui_rows_begin(ui, box, listing, bench->entries.count, ROW_HEIGHT, true);
    EACH (const Entry, entry, bench->entries) {
        const Row row = ui_row(ui, &rows, entry->label, true);
        if (row.visible) draw_entry(&app->canvas, row.box, entry);
    }
    ui_rows_end(ui, &rows);
    if (bench->entries.count) return &bench->entries.items[listing->selected];
    letter_line(&app->canvas, rect_cut_top(&box, 60), PEN_CENTER(BODY, COLOR_QUIET),
                app->workbench.line.text[0] ? "Nothing matches." : "There are none.");
    return NULL;
}

// The tabs, and the line under them.
static void head_widgets(App *app, State *state, MenuBase *menu) {
    Workbench *workbench = &app->workbench;
    const char *names[COUNT_OF(pages)];
    for (int i = 0; i < COUNT_OF(pages); i++) names[i] = pages[i]->name;
    const bool has_turned = ui_tabs(&app->ui, rect_cut_top(&menu->aside, BUTTON_HEIGHT), names,
                                    COUNT_OF(pages), &workbench->page);
    if (has_turned) workbench->line = (TextField){0};

    ui_text_field(&app->ui, rect_cut_top(&menu->body, BUTTON_HEIGHT), &workbench->line, LINE_LIMIT,
                  pages[workbench->page]->placeholder);
    rect_cut_top(&menu->body, 2 * GAP);
    if (!has_turned && text_equal(workbench->line.text, state->listed_for)) return;

    workbench->listing = (Listing){0};
    make_list(state);
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Workbench *workbench = &app->workbench;
    Ui *ui = &app->ui;
    MenuBase menu =
        menu_begin(ui, (MenuSpec){"Workshop", app->game.story->name, .width = 1040,
                                  .body_height = 470, .aside_width = 470, .scrolls = true});
    head_widgets(app, state, &menu);
    const Page *page = pages[workbench->page];
    const Rect notes = rect_cut_right(&menu.body, NOTES_WIDTH);
    rect_cut_right(&menu.body, 2 * GAP);
    const Entry *entry = entry_widgets(app, &state->bench, menu.body);
    if (entry != state->described) state->notes = (Scroll){0};
    state->described = entry;
    Rect area = ui_scroll_begin(ui, ui_inset(ui, notes, 2 * GAP), &state->notes);
    page->describe(&state->bench, &area, entry);
    ui_scroll_end(ui, area);

    if (page->button) {
        Button button = page->button(&state->bench, entry);
        button.shortcut = ACTION_CONFIRM;
        button.tone = TONE_PRIMARY;
        if (menu_button(ui, &menu, button)) {
            page->act(&state->bench, entry);
            app->canvas.still_is_fresh = false;
            make_list(state);
        }
    }
    if (menu_button(
            ui, &menu,
            (Button){.label = workbench->shows_outlines ? "Hide outlines" : "Show outlines"})) {
        workbench->shows_outlines = !workbench->shows_outlines;
        app_back(app);
    }
    if (menu_button(ui, &menu, (Button){.label = "Gallery"})) app_open(app, "gallery");
    if (menu_leave_button(ui, &menu, "Close") || ui_pressed(ui, ACTION_WORKSHOP)) app_back(app);
}

const ScreenHooks workshop_menu = {sizeof(State), enter, .widgets = widgets, .exit = leave};
