// The workshop's frame. What its pages hold is in pages.h.
#include "screens/screens.h"
#include "screens/workshop/pages.h"

enum { LINE_LIMIT = 80, ROW_HEIGHT = 34 };
static const double NOTES_WIDTH = 400, INDENT = 18;

static const WorkshopPage *const pages[] = {&offers_page, &flags_page, &missions_page, &places_page,
                                            &actions_page};

typedef struct {
    WorkshopPass pass;
    Arena list_arena;
    const char *listed_for; // the line, as it was
    Scroll notes;
    const WorkshopEntry *described;
} State;

static void make_list(State *state) {
    WorkshopPass *pass = &state->pass;
    arena_reset(&state->list_arena);
    pass->entries.items = NULL;
    pass->entries.count = pass->entries.capacity = 0;
    state->listed_for = text_copy(pass->arena, workshop_memory(pass->app)->line.text);
    pages[workshop_memory(pass->app)->page]->list(pass);
}

static void enter(App *app) {
    State *state = app->screen_state;
    WorkshopMemory *memory = workshop_memory(app);
    state->pass = (WorkshopPass){app, &state->list_arena,
                                 mentions_gather(&app->screen_arena, app->session.story)};
    memory->line.selected = memory->line.text[0] != '\0';
    make_list(state);
}

static void leave(App *app) {
    arena_free(&((State *)app->screen_state)->list_arena);
}

static void draw_entry(Canvas *canvas, Rect box, const WorkshopEntry *entry) {
    if (entry->is_part) rect_cut_left(&box, INDENT);
    workshop_draw_tick(canvas, vec(box.x + 6, box.y + box.h / 2), entry->check);
    if (!entry->grammar) rect_cut_left(&box, 22);
    const Rect aside = {box.x + 0.6 * box.w, box.y, 0.4 * box.w, box.h};
    rect_cut_right(&box,
                   draw_text(canvas, aside, PEN_RIGHT(SMALL, COLOR_QUIET), entry->note) + GAP);
    draw_text(canvas, box, entry->is_part ? PEN(BODY, COLOR_TEXT) : PEN(STRONG, COLOR_TEXT),
              entry->label);
}

// Returns the selected one, or NULL.
static const WorkshopEntry *entry_widgets(App *app, const WorkshopPass *pass, Rect box) {
    Ui *ui = &app->ui;
    Listing *listing = &workshop_memory(app)->listing;
    Rows rows = ui_rows_begin(ui, box, listing, pass->entries.count, ROW_HEIGHT, true);
    EACH (const WorkshopEntry, entry, pass->entries) {
        const char *id = ui_id(ui, "entry", text_or(entry->id, entry->label));
        const Row row = ui_row(ui, &rows, id, entry->label, true);
        if (row.visible) draw_entry(&app->canvas, row.box, entry);
    }
    ui_rows_end(ui, &rows);
    if (pass->entries.count) return &pass->entries.items[listing->selected];
    draw_text(&app->canvas, rect_cut_top(&box, 60), PEN_CENTER(BODY, COLOR_QUIET),
              workshop_memory(app)->line.text[0] ? "Nothing matches." : "There are none.");
    return NULL;
}

// The tabs, and the line under them.
static void head_widgets(App *app, State *state, MenuBase *menu) {
    WorkshopMemory *memory = workshop_memory(app);
    TabSpec tabs[COUNT_OF(pages)];
    for (int i = 0; i < COUNT_OF(pages); i++) tabs[i] = (TabSpec){pages[i]->id, pages[i]->name};
    const bool has_turned = ui_tabs(&app->ui, rect_cut_top(&menu->aside, BUTTON_HEIGHT), tabs,
                                    COUNT_OF(pages), &memory->page);
    if (has_turned) memory->line = (TextField){0};

    ui_text_field(&app->ui, rect_cut_top(&menu->body, BUTTON_HEIGHT), &memory->line, LINE_LIMIT,
                  pages[memory->page]->placeholder);
    rect_cut_top(&menu->body, 2 * GAP);
    if (!has_turned && text_equal(memory->line.text, state->listed_for)) return;

    memory->listing = (Listing){0};
    make_list(state);
}

static void widgets(App *app) {
    State *state = app->screen_state;
    WorkshopMemory *memory = workshop_memory(app);
    Ui *ui = &app->ui;
    MenuBase menu =
        menu_begin(ui, (MenuSpec){"Workshop", app->session.story->name, .width = 1040,
                                  .body_height = 470, .aside_width = 470, .scrolls = true});
    head_widgets(app, state, &menu);
    const WorkshopPage *page = pages[memory->page];
    const Rect notes = rect_cut_right(&menu.body, NOTES_WIDTH);
    rect_cut_right(&menu.body, 2 * GAP);
    const WorkshopEntry *entry = entry_widgets(app, &state->pass, menu.body);
    if (entry != state->described) state->notes = (Scroll){0};
    state->described = entry;
    Rect area = ui_scroll_begin(ui, ui_inset(ui, notes, 2 * GAP), &state->notes);
    page->describe(&state->pass, &area, entry);
    ui_scroll_end(ui, area);

    if (page->button) {
        Button button = page->button(&state->pass, entry);
        button.shortcut = ACTION_CONFIRM;
        button.tone = TONE_PRIMARY;
        button.id = "act";
        if (menu_button(ui, &menu, button)) {
            page->act(&state->pass, entry);
            app->canvas.still_is_fresh = false;
            make_list(state);
        }
    }
    if (menu_button(ui, &menu,
                    (Button){.label = memory->shows_outlines ? "Hide outlines" : "Show outlines",
                             .id = "outlines"})) {
        memory->shows_outlines = !memory->shows_outlines;
        app_back(app);
    }
    if (menu_button(ui, &menu, (Button){"Gallery", .id = "gallery"})) app_open(app, "gallery");
    const World *world = app->session.world;
    if (menu_button(ui, &menu, (Button){world->talk.node ? "Reword" : "Edit", .id = "edit"}))
        app_go(app, world->talk.node ? "reword" : "editor");
    if (menu_leave_button(ui, &menu, "Close") || ui_pressed(ui, ACTION_WORKSHOP)) app_back(app);
}

const ScreenHooks workshop_menu = {sizeof(State), enter, .widgets = widgets, .exit = leave};
