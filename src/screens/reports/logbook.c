// The logbook: rumours not yet followed, finds that are not done with, and all that has been found.
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "screens/screens.h"
#include "screens/shop/trade_words.h"
#include "world/state/charts.h"
#include "world/state/lanes.h"
#include "world/words/messages.h"

enum { TAB_RUMOURS, TAB_UNFINISHED, TAB_FINDS, TAB_COUNT };
static const double ROW_HEIGHT = 56, SIDE_WIDTH = 380;

typedef struct {
    int tab;
    Listing lists[TAB_COUNT];
    Scroll side;
    RouteMap route_map;
} State;

typedef struct {
    const Discovery *discovery;
    int day; // on which it was found, or 0
    // Of one that is unfinished.
    int jumps;
    const char *left;
} LogbookLine;

typedef LIST(LogbookLine) LogbookLines;

static LogbookLines rumours(Arena *arena, const World *world) {
    LogbookLines lines = {0};
    EACH (const Text, id, world->plot.rumours) {
        const Discovery *discovery = story_discovery(world->story, *id);
        if (discovery && discovery->rumour && discovery_awaits(world, discovery))
            *LIST_PUSH(arena, lines) = (LogbookLine){discovery};
    }
    return lines;
}

// The newest first.
static LogbookLines finds(Arena *arena, const World *world) {
    LogbookLines lines = {0};
    for (int i = world->plot.finds.count - 1; i >= 0; i--) {
        const Tally find = world->plot.finds.items[i];
        const Discovery *discovery = story_discovery(world->story, find.id);
        if (discovery) *LIST_PUSH(arena, lines) = (LogbookLine){discovery, (int)find.amount};
    }
    return lines;
}

static int compare_nearness(const void *left, const void *right) {
    const LogbookLine *a = left, *b = right;
    return a->jumps != b->jumps ? a->jumps - b->jumps : strcmp(a->discovery->id, b->discovery->id);
}

// The nearest first.
static LogbookLines unfinished(Arena *arena, const World *world, const RouteMap *route_map) {
    const LogbookLines found = finds(arena, world);
    LogbookLines lines = {0};
    EACH (const LogbookLine, line, found) {
        const Discovery *discovery = line->discovery;
        if (!discovery_awaits(world, discovery) || gate_is_empty(&discovery->gate)) continue;
        const System *system = discovery_system(world, discovery);
        const int jumps = route_map_jumps(route_map, system);
        *LIST_PUSH(arena, lines) =
            (LogbookLine){discovery, line->day, jumps == NO_ROUTE ? COUNT_LIMIT : jumps,
                          text_or(discovery->unfinished,
                                  discovery->look == FIND_BEACON ? system->while_dark : NULL)};
    }
    if (lines.count) qsort(lines.items, (size_t)lines.count, sizeof *lines.items, compare_nearness);
    return lines;
}

static void draw_line(App *app, const State *state, Rect box, LogbookLine line) {
    Ui *ui = &app->ui;
    const System *system = discovery_system(app->session.world, line.discovery);
    const int jumps = route_map_jumps(&state->route_map, system);
    const char *aside = jumps == NO_ROUTE ? NULL : distance_text(ui, jumps);
    if (state->tab == TAB_FINDS)
        aside = FILL(ui_arena(ui), TR("Day {day}"), {"day", ui_digits(ui, line.day)});
    rect_cut_right(&box, GAP + draw_text(ui->canvas, box, PEN_RIGHT(SMALL, COLOR_QUIET), aside));
    rect_cut_top(&box, 3);
    draw_text(ui->canvas, rect_cut_top(&box, 23), PEN(BODY, COLOR_TEXT), line.discovery->name);
    draw_text(ui->canvas, rect_cut_top(&box, 17), PEN(SMALL, COLOR_QUIET),
              line.left ? ui_join(ui, system->name, " · ", app_words(app, line.left))
                        : system->name);
}

static void draw_page(App *app, State *state, Rect box, LogbookLine line) {
    Ui *ui = &app->ui;
    const char *words = line.day ? line.discovery->entry
                                 : rumour_text(ui_arena(ui), app->session.world, line.discovery);
    Rect area = ui_scroll_begin(ui, box, &state->side);
    draw_text_wrapped(ui->canvas, &area, PEN(HEADING, COLOR_GOLD), line.discovery->name);
    rect_cut_top(&area, GAP);
    draw_text_wrapped(ui->canvas, &area, PEN(BODY, COLOR_TEXT), app_words(app, words));
    rect_cut_top(&area, GAP);
    draw_text_wrapped(ui->canvas, &area, PEN(BODY, COLOR_GOLD), app_words(app, line.left));
    ui_scroll_end(ui, area);
}

static void enter(App *app) {
    State *state = app->screen_state;
    const World *world = app->session.world;
    state->route_map = route_map_from(&app->screen_arena, world, world->system);
    if (rumours(&app->screen_arena, world).count || !world->plot.finds.count) return;
    state->tab =
        unfinished(&app->screen_arena, world, &state->route_map).count ? TAB_UNFINISHED : TAB_FINDS;
}

static void widgets(App *app) {
    State *state = app->screen_state;
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const LogbookLines all[TAB_COUNT] = {rumours(ui_arena(ui), world),
                                         unfinished(ui_arena(ui), world, &state->route_map),
                                         finds(ui_arena(ui), world)};
    const TabSpec tabs[TAB_COUNT] = {
        {"rumours", TR("Rumours")}, {"unfinished", TR("Unfinished")}, {"finds", TR("Found")}};
    const char *const when_empty[TAB_COUNT] = {
        TR("Nothing to follow up. Rumours are heard in port."), TR("You have left nothing undone."),
        TR("Nothing yet. Look out for faint signals.")};
    MenuBase menu = menu_begin(ui, (MenuSpec){TR("Logbook"),
                                              FILL(ui_arena(ui), TR("{found} of {all} found"),
                                                   {"found", .number = all[TAB_FINDS].count},
                                                   {"all", .number = discoveries_dealt(world)}),
                                              .width = 880, .body_height = 420});
    ui_hold_focus(ui);
    state->tab =
        (state->tab + TAB_COUNT + ui_pressed(ui, ACTION_NEXT) - ui_pressed(ui, ACTION_PREVIOUS)) %
        TAB_COUNT;
    ui_tabs(ui, rect_cut_top(&menu.body, 36), tabs, TAB_COUNT, &state->tab);
    rect_cut_top(&menu.body, 12);
    const LogbookLines lines = all[state->tab];
    Listing *list = &state->lists[state->tab];
    bool closes = menu_leave_button(ui, &menu, TR("Close")) || ui_pressed(ui, ACTION_LOGBOOK);
    if (!lines.count) {
        draw_text(ui->canvas, menu.body, PEN_CENTER(BODY, COLOR_QUIET), when_empty[state->tab]);
    } else {
        const Rect side = ui_inset(ui, rect_cut_right(&menu.body, SIDE_WIDTH), 18);
        rect_cut_right(&menu.body, 20);
        Rows rows = ui_rows_begin(ui, menu.body, list, lines.count, ROW_HEIGHT, true);
        EACH (const LogbookLine, line, lines) {
            const Row row = ui_row(ui, &rows, ui_id(ui, "discovery", line->discovery->id),
                                   line->discovery->name, true);
            if (row.visible) draw_line(app, state, row.box, *line);
        }
        ui_rows_end(ui, &rows);
        const LogbookLine chosen = lines.items[list->selected];
        draw_page(app, state, side, chosen);
        closes |= app_menu_button(
            app, &menu,
            (Button){TR("Set course"), .shortcut = ACTION_CONFIRM, .tone = TONE_PRIMARY,
                     .id = "set_course"},
            (Command){COMMAND_SET_DESTINATION, discovery_system(world, chosen.discovery)->id});
    }
    if (closes) app_back(app);
}

const ScreenHooks logbook = {sizeof(State), enter, .widgets = widgets};
