// The gallery: a grid of a story's exhibits, with one of them shown large. It needs no world.
#include "screens/screens.h"
#include "screens/workshop/gallery.h"
#include "screens/workshop/workshop.h"

enum { COLUMNS = 4 };
static const double FEATURE_WIDTH = 400, FEATURE_HEIGHT = 290, CARD_HEIGHT = 134, NAME_HEIGHT = 28;
static const TabSpec tabs[GALLERY_COUNT] = {{"ships", "Ships"},     {"stations", "Stations"},
                                            {"planets", "Planets"}, {"people", "People"},
                                            {"props", "Props"},     {"sounds", "Sounds"}};

typedef struct {
    Exhibits tabs[GALLERY_COUNT];
} State;

typedef struct {
    int tab;
    Listing exhibits;
} GalleryMemory;

static void enter(App *app) {
    State *state = app->screen_state;
    for (GalleryTab tab = 0; tab < GALLERY_COUNT; tab++)
        state->tabs[tab] = exhibits_gather(&app->screen_arena, app->session.story, tab);
}

// Its own sound is not to be covered by the interface's.
static void play(App *app, const Exhibit *exhibit) {
    if (!exhibit->sound && !exhibit->theme) return;
    app->ui.cue = CUE_NONE;
    if (exhibit->sound) audio_play(&app->audio, exhibit->sound);
    if (exhibit->theme)
        app->screen_theme = app->screen_theme == exhibit->theme ? THEME_NONE : exhibit->theme;
}

static void follow_keys(Ui *ui, Listing *listing, int count, double height) {
    const int across = ui_pressed(ui, ACTION_RIGHT) - ui_pressed(ui, ACTION_LEFT),
              down = ui_pressed(ui, ACTION_DOWN) - ui_pressed(ui, ACTION_UP);
    const int wanted = listing->selected + across + COLUMNS * down;
    if (wanted >= 0) listing->selected = SDL_max(0, SDL_min(wanted, count - 1));
    if (!across && !down) return;
    const int row = listing->selected / COLUMNS;
    listing->scroll.offset =
        clamp(listing->scroll.offset, (row + 1) * CARD_HEIGHT - height, row * CARD_HEIGHT);
    ui->cue = CUE_MOVED;
}

static bool card_widget(App *app, Rect box, const Exhibit *exhibit, bool selected) {
    Canvas *canvas = &app->canvas;
    const WidgetResult touch =
        ui_widget(&app->ui, (Widget){exhibit->name, .box = box, .focused = selected,
                                     .hints_at = ACTION_RIGHT, .id = exhibit->id});
    if (!rect_overlaps(box, canvas->clip)) return touch.clicked;
    draw_box(canvas, box,
             (BoxStyle){selected || touch.hovered ? color_mix(COLOR_INSET, COLOR_FOCUS, 0.2)
                                                  : COLOR_INSET,
                        selected ? COLOR_FOCUS : COLOR_LINE, 10});
    box = rect_inset(box, 3);
    draw_text(canvas, rect_inset(rect_cut_bottom(&box, NAME_HEIGHT), 4),
              PEN_CENTER(SMALL_STRONG, COLOR_TEXT), exhibit->name);
    exhibit_draw(canvas, app->session.story, exhibit, box, false);
    return touch.clicked;
}

static void grid_widgets(App *app, Rect box, Exhibits exhibits) {
    Listing *listing = &SCREEN_MEMORY(&app->memory, GalleryMemory)->exhibits;
    Rect area = ui_scroll_begin(&app->ui, box, &listing->scroll), row = {0};
    const double width = floor((area.w + GAP) / COLUMNS);
    for (int i = 0; i < exhibits.count; i++) {
        if (i % COLUMNS == 0) row = rect_cut_top(&area, CARD_HEIGHT);
        const Rect card = {row.x + i % COLUMNS * width, row.y, width - GAP, row.h - GAP};
        if (!card_widget(app, card, &exhibits.items[i], i == listing->selected)) continue;
        listing->selected = i;
        play(app, &exhibits.items[i]);
    }
    ui_scroll_end(&app->ui, area);
}

static void draw_feature(App *app, Rect area, const Exhibit *exhibit) {
    Canvas *canvas = &app->canvas;
    exhibit_draw(canvas, app->session.story, exhibit, rect_cut_top(&area, FEATURE_HEIGHT), true);
    rect_cut_top(&area, GAP);
    draw_text(canvas, rect_cut_top(&area, 34), PEN(TITLE, COLOR_TEXT), exhibit->name);
    draw_text(canvas, rect_cut_top(&area, 22), PEN(STRONG, COLOR_FOCUS), exhibit->note);
    draw_text(canvas, rect_cut_bottom(&area, 20), PEN(SMALL, COLOR_GOLD),
              app_where_text(app, exhibit->where));
    rect_cut_top(&area, GAP / 2);
    draw_text_abridged(canvas, area, PEN(BODY, COLOR_QUIET), exhibit->description);
}

// The arrow keys belong to the grid, so it has them before the tabs can.
static void widgets(App *app) {
    const State *state = app->screen_state;
    GalleryMemory *memory = SCREEN_MEMORY(&app->memory, GalleryMemory);
    Ui *ui = &app->ui;
    MenuBase menu = menu_begin(ui, (MenuSpec){"Gallery", app->session.story->name, .width = 1080,
                                              .body_height = 490, .aside_width = 540});
    ui_hold_focus(ui);
    follow_keys(ui, &memory->exhibits, state->tabs[memory->tab].count, menu.body.h);
    const int before = memory->tab;
    ui_tabs(ui, rect_cut_top(&menu.aside, BUTTON_HEIGHT), tabs, GALLERY_COUNT, &memory->tab);
    Rect hints = rect_cut_left(&menu.footer, ui_hint_width(ui, ACTION_NEXT, "Next kind") + GAP);
    ui_hint(ui, &hints, ACTION_NEXT, "Next kind", NULL);
    const int turn = ui_pressed(ui, ACTION_NEXT) - ui_pressed(ui, ACTION_PREVIOUS);
    memory->tab = (memory->tab + turn + GALLERY_COUNT) % GALLERY_COUNT;
    if (memory->tab != before) memory->exhibits = (Listing){0};

    const Exhibits exhibits = state->tabs[memory->tab];
    const Rect feature = rect_cut_right(&menu.body, FEATURE_WIDTH);
    rect_cut_right(&menu.body, 2 * GAP);
    grid_widgets(app, menu.body, exhibits);
    if (menu_leave_button(ui, &menu, "Back")) app_back(app);
    if (!exhibits.count) {
        draw_text(&app->canvas, rect_union(menu.body, feature), PEN_CENTER(BODY, COLOR_QUIET),
                  "This story has none.");
        return;
    }
    const Exhibit *exhibit = &exhibits.items[memory->exhibits.selected];
    draw_feature(app, feature, exhibit);
    const bool is_playing = exhibit->theme && exhibit->theme == app->screen_theme;
    if (memory->tab == GALLERY_SOUNDS &&
        menu_button(ui, &menu,
                    (Button){is_playing ? "Stop" : "Play", .shortcut = ACTION_CONFIRM,
                             .tone = TONE_PRIMARY, .id = "play"}))
        play(app, exhibit);
}

const ScreenHooks gallery_screen = {sizeof(State), enter, .widgets = widgets};
