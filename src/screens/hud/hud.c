#include "screens/hud/hud.h"

#include "base/language.h"
#include "screens/hud/touch_hud.h"
#include "screens/hud/trade_hud.h"
#include "world/plot/objective.h"
#include "world/state/flags.h"
#include "world/state/progress.h"

static const double PADDING = 14, CONTROL_ROW = 25;

void hud_reserve(App *app, Rect box) {
    CoveredAreas *panels = &app->session.view.panels;
    if (panels->count < PANEL_LIMIT) panels->boxes[panels->count++] = box;
}

Rect hud_panel(App *app, Rect box, double padding) {
    hud_reserve(app, box);
    return ui_panel(&app->ui, box, padding);
}

static void objective_panel(App *app, Rect *column) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Progress *progress = mission_followed(world);
    if (!progress || world->talk.scene) return; // the next step would give the scene away
    const Mission *mission = story_mission(world->story, progress->id);
    const char *text = app_words(app, mission_stage(mission, progress)->text);
    const double text_height =
        fmin(200, measure_height(&app->canvas, FONT_BODY, column->w - 2 * PADDING, text));
    const bool has_footnote = mission->deadline_days || mission->skippable;
    Rect area = hud_panel(
        app, rect_cut_top(column, 2 * PADDING + 14 + text_height + (has_footnote ? 26 : 0)),
        PADDING);
    rect_cut_top(column, GAP);
    area.y -= 4;
    area.h += 8;
    ui_caption(ui, &area, app_words(app, mission->title), COLOR_GOLD);
    Rect footnote = rect_cut_bottom(&area, has_footnote ? HINT_HEIGHT : 0);
    draw_text_abridged(&app->canvas, (Rect){area.x, area.y, area.w, text_height},
                       PEN(BODY, COLOR_TEXT), text);
    if (mission->skippable)
        ui_hint(ui, &footnote, ACTION_MISSIONS, TR("Skip in the mission log"), NULL);
    if (mission->deadline_days)
        draw_text(&app->canvas, footnote, PEN_RIGHT(SMALL, COLOR_GOLD),
                  FILL(ui_arena(ui), TR("Days left: {days}"),
                       {"days", ui_digits(ui, mission_days_left(world, mission, progress))}));
}

// A line for each mission that is not followed, but whose time is running.
static void deadline_panels(App *app, Rect *column) {
    enum { MOST_SHOWN = 2 };
    const World *world = app->session.world;
    int shown = 0;
    EACH (const Progress, progress, world->plot.missions) {
        const Mission *mission = story_mission(world->story, progress->id);
        if (!mission || !mission->deadline_days || progress->status != MISSION_ACTIVE ||
            progress == mission_followed(world) || world->talk.scene || shown++ >= MOST_SHOWN)
            continue;
        const Rect box = hud_panel(app, rect_cut_top(column, 30), 0);
        Rect line = {box.x + PADDING, box.y, box.w - 2 * PADDING, box.h};
        rect_cut_top(column, GAP);
        rect_cut_right(
            &line,
            GAP + draw_text(&app->canvas, line, PEN_RIGHT(SMALL, COLOR_GOLD),
                            FILL(ui_arena(&app->ui), TR("Days left: {days}"),
                                 {"days", ui_digits(&app->ui, mission_days_left(world, mission,
                                                                                progress))})));
        draw_text(&app->canvas, line, PEN(SMALL, COLOR_TEXT), app_words(app, mission->title));
    }
}

Rect hud_status(App *app, const char *place) {
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    const World *world = app->session.world;
    // Where nobody is watching, there is nobody to count for.
    const Credits shown =
        app->window.headless ? world->holdings.credits : view_credits(&app->session.view, world);
    app->session.view.panels.count = 0;
    const char *credits = ui_credits(ui, shown),
               *day = FILL(ui_arena(ui), TR("Day {day}"), {"day", ui_digits(ui, world->day)});
    const double width = clamp(fmax(measure_width(canvas, FONT_HEADING, credits) +
                                        measure_width(canvas, FONT_SMALL, day) + 16,
                                    measure_width(canvas, FONT_SMALL, place)) +
                                   2 * PADDING,
                               184, HUD_CREDITS_WIDTH);
    Rect credits_box =
        hud_panel(app, (Rect){canvas->size.x - HUD_MARGIN - width, HUD_MARGIN, width, 62}, PADDING);
    credits_box.y -= 5;
    const Rect upper = rect_cut_top(&credits_box, 26);
    draw_text(canvas, upper,
              PEN(HEADING, shown < world->holdings.credits ? COLOR_GAIN : COLOR_GOLD), credits);
    draw_text(canvas, upper, PEN_RIGHT(SMALL, COLOR_QUIET), day);
    draw_text(canvas, rect_cut_top(&credits_box, 18), PEN(SMALL, COLOR_QUIET), place);

    Rect column = {HUD_MARGIN, HUD_MARGIN, HUD_COLUMN, canvas->size.y - 2 * HUD_MARGIN};
    objective_panel(app, &column);
    deadline_panels(app, &column);
    job_panel(app, &column);
    hud_reserve(app, (Rect){HUD_MARGIN, HUD_MARGIN, HUD_COLUMN, column.y - HUD_MARGIN - GAP});
    return column;
}

typedef struct {
    bool is_held_open; // though its keys have been learnt
} ControlsMemory;

static ControlsMemory *memory_of(App *app) {
    return SCREEN_MEMORY(&app->session.memory, ControlsMemory);
}

// A pilot who has steered by hand, landed and jumped knows the keys.
static bool shows_controls(App *app) {
    const World *world = app->session.world;
    const bool has_learnt = game_flag_is_set(world, FLAG_THRUST) &&
                            game_flag_is_set(world, FLAG_LANDED) &&
                            game_flag_is_set(world, FLAG_JUMPED);
    return app->settings.show_controls && (!has_learnt || memory_of(app)->is_held_open);
}

static bool would_hide_objective(const App *app, Rect box) {
    const World *world = app->session.world;
    const Waypoint waypoint = objective_waypoint(world);
    const Camera camera = view_camera(&app->session.view, &app->canvas, world);
    return world->interior && waypoint.exists &&
           rect_contains(rect_inset(box, -30), camera_project(&camera, waypoint.at));
}

// Some pages are only in stories that have a use for them.
static bool story_has_key(const Story *story, Action action) {
    if (action == ACTION_LOGBOOK) return story->discoveries.count > 0;
    return action != ACTION_COMPANY || story->ventures.count || story->captains.count;
}

// Of one column of them, which grows for a language of long words.
static double controls_width(Ui *ui, const KeyHint *controls, int count, double usual) {
    double widest = 0;
    for (const KeyHint *hint = controls; hint < controls + count; hint++)
        widest = fmax(widest, ui_hint_width(ui, hint->action, language_text(hint->label)) - GAP +
                                  (hint->partner ? ui_hint_width(ui, hint->partner, "") - 18 : 0));
    return clamp(widest, usual, (ui->canvas->size.x < 1100 ? 1.1 : 1.3) * usual);
}

static void controls_pane(App *app, Rect *column, const KeyHint *controls, int count) {
    Ui *ui = &app->ui;
    int rows = shows_controls(app) ? (count + 1) / 2 : 0;
    if (rows && would_hide_objective(app, (Rect){column->x, column->y, column->w,
                                                 HINT_HEIGHT + 3 * GAP + rows * CONTROL_ROW}))
        rows = 0;
    const double half = (column->w - 2 * GAP - 4) / 2;
    const double widths[] = {controls_width(ui, controls, rows, half),
                             controls_width(ui, controls + rows, rows ? count - rows : 0, half)};
    Rect box = rect_cut_top(column, HINT_HEIGHT + 2 * GAP + (rows ? rows * CONTROL_ROW + GAP : 0));
    box.w += widths[0] + widths[1] - 2 * half;
    const double heading = ui_hint_width(ui, ACTION_CONTROLS, TR("Controls")) +
                           ui_hint_width(ui, ACTION_STAR_MAP, TR("Map")) +
                           ui_hint_width(ui, ACTION_PAUSE, TR("Pause")) + GAP + 4;
    const bool shows_map = heading <= fmax(box.w, 1.1 * column->w);
    if (shows_map) box.w = fmax(box.w, heading);
    Rect area = hud_panel(app, box, GAP);
    rect_cut_top(column, GAP);
    rect_cut_left(&area, 4);
    Rect head = rect_cut_top(&area, HINT_HEIGHT);
    ui_hint(ui, &head, ACTION_CONTROLS, TR("Controls"), NULL);
    if (shows_map) ui_hint(ui, &head, ACTION_STAR_MAP, TR("Map"), NULL);
    ui_hint(ui, &head, ACTION_PAUSE, TR("Pause"), NULL);
    if (rows) canvas_fill(&app->canvas, (Rect){area.x, area.y + 5, area.w - 4, 1}, COLOR_LINE);
    for (int i = 0; rows && i < count; i++) {
        const int side = i / rows;
        Rect cell = {area.x + side * widths[0], area.y + GAP + 3 + (i % rows) * CONTROL_ROW,
                     widths[side], HINT_HEIGHT};
        if (controls[i].partner) {
            ui_keycap(ui, &cell, controls[i].partner);
            rect_cut_left(&cell, -4);
        }
        const char *id = ui_id(ui, "control", action_spec(controls[i].action)->name);
        ui_hint_with_id(ui, &cell, id, controls[i].action, language_text(controls[i].label), NULL);
    }
}

void hud_column(App *app, Rect column, const KeyHint *controls, int count) {
    if (app->session.view.transition == TRANSITION_DOCKING) return;
    LIST(KeyHint) shown = {0};
    for (int i = 0; i < count; i++)
        if (story_has_key(app->session.story, controls[i].action) &&
            (controls[i].action != ACTION_DIRECTORY || world_is_in_port(app->session.world)))
            *LIST_PUSH(ui_arena(&app->ui), shown) = controls[i];
    touch_stick(&app->ui);
    if (hints_are_for_touch())
        touch_menu_widgets(app, &column);
    else
        controls_pane(app, &column, shown.items, shown.count);
    message_log_widgets(app, column);
}

void hud_prompts(App *app, Prompts prompts, double bottom) {
    Ui *ui = &app->ui;
    if (!prompts.count || app->session.view.transition == TRANSITION_DOCKING) return;
    double width = 0;
    EACH (const Prompt, prompt, prompts) width += ui_hint_width(ui, prompt->action, prompt->label);
    width = fmin(width, app->canvas.size.x - 2 * (HUD_COLUMN + 2 * HUD_MARGIN));
    const Rect box = {(app->canvas.size.x - width) / 2 - 6, bottom - 38, width + 12, 38};
    Rect row = hud_panel(app, box, GAP);
    row.x += 4;
    EACH (const Prompt, prompt, prompts) {
        const char *name = text_or(prompt->name, action_spec(prompt->action)->name);
        ui_hint_with_id(ui, &row, ui_id(ui, "prompt", name), prompt->action, prompt->label,
                        prompt->reason);
    }
}

void hud_keys(App *app) {
    Ui *ui = &app->ui;
    view_turn_zoom(&app->session.view, app->session.world,
                   ui_wheel(ui) + ui_pressed(ui, ACTION_ZOOM_IN) - ui_pressed(ui, ACTION_ZOOM_OUT));
    if (ui_pressed(ui, ACTION_TARGET_NEXT)) app_do(app, (Command){.kind = COMMAND_NEXT_TARGET});
    if (ui_pressed(ui, ACTION_TARGET_PREVIOUS))
        app_do(app, (Command){COMMAND_NEXT_TARGET, .backward = true});
    if (ui_pressed(ui, ACTION_STAR_MAP)) app_open(app, "star_map");
    if (ui_pressed(ui, ACTION_POSSESSIONS)) app_open(app, "possessions");
    if (ui_pressed(ui, ACTION_MISSIONS)) app_open(app, "missions");
    if (ui_pressed(ui, ACTION_FLEET)) app_open(app, "fleet");
    const Story *story = app->session.story;
    if (story_has_key(story, ACTION_LOGBOOK) && ui_pressed(ui, ACTION_LOGBOOK))
        app_open(app, "logbook");
    if (story_has_key(story, ACTION_COMPANY) && ui_pressed(ui, ACTION_COMPANY))
        app_open(app, "company");
    if (ui_pressed(ui, ACTION_PAUSE)) app_open(app, "pause");
    if (ui_pressed(ui, ACTION_CONTROLS)) {
        app->settings.show_controls = memory_of(app)->is_held_open = !shows_controls(app);
        app_keep_settings(app);
    }
}
