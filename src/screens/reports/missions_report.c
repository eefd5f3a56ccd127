// The mission log: active missions first, each with its stages so far.
#include "base/language.h"
#include "screens/screens.h"
#include "world/commands.h"
#include "world/state/progress.h"
#include "world/trade/jobs.h"
#include "world/words/jobs.h"

static void enter(App *app) {
    app_do(app, (Command){COMMAND_NOTE, .flag = FLAG_VIEWED_MISSIONS});
}

static void draw_stage(App *app, Rect *area, const Stage *stage, bool done, bool failed) {
    Canvas *canvas = &app->canvas;
    const Vec2 mark = {area->x + 8, area->y + 11};
    if (done)
        draw_mark(canvas, MARK_TICK, mark, 5, COLOR_GAIN);
    else if (failed)
        draw_mark(canvas, MARK_CROSS, mark, 5, COLOR_LOSS);
    else
        draw_arrow(canvas, mark, 6, 90, COLOR_GOLD);
    Rect text = {area->x + 26, area->y, area->w - 26, 0};
    draw_text_wrapped(canvas, &text, PEN(BODY, done || failed ? COLOR_QUIET : COLOR_TEXT),
                      app_words(app, stage->text));
    rect_cut_top(area, 4 - text.h);
}

static const char *status_text(App *app, const Mission *mission, const Progress *progress) {
    static const char *const statuses[] = {TR_LATER("Active"), TR_LATER("Complete"),
                                           TR_LATER("Abandoned"), TR_LATER("Failed")};
    const World *world = app->session.world;
    if (progress->status == MISSION_ACTIVE && mission->deadline_days) {
        const char *days = ui_digits(&app->ui, mission_days_left(world, mission, progress));
        return FILL(ui_arena(&app->ui), TR("Days left: {days}"), {"days", days});
    }
    if (progress == mission_followed(world)) return TR("Following");
    return language_text(statuses[progress->status]);
}

static Color status_color(const Progress *progress) {
    switch (progress->status) {
    case MISSION_ACTIVE: return COLOR_GOLD;
    case MISSION_DONE: return COLOR_GAIN;
    default: return COLOR_QUIET;
    }
}

static void draw_mission(App *app, Rect *area, const Mission *mission, const Progress *progress) {
    const bool active = progress->status == MISSION_ACTIVE;
    const bool done = progress->status == MISSION_DONE;
    const char *status = status_text(app, mission, progress);
    Rect head = rect_cut_top(area, 32);
    const Pen status_pen = PEN_RIGHT(CAPITALS, status_color(progress));
    rect_cut_right(&head, draw_text(&app->canvas, head, status_pen, status) + GAP);
    draw_text(&app->canvas, head, PEN(HEADING, active ? COLOR_TEXT : COLOR_QUIET),
              app_words(app, mission->title));
    const Stage *current = mission_stage(mission, progress);
    for (const Stage *stage = mission->stages.items; stage <= current; stage++)
        draw_stage(app, area, stage, stage < current || done, !active);
    rect_cut_top(area, 2 * GAP);
}

static void draw_missions(App *app, Rect *area, bool active) {
    const World *world = app->session.world;
    for (int i = world->plot.missions.count - 1; i >= 0; i--) {
        const Progress *progress = &world->plot.missions.items[i];
        const Mission *mission = story_mission(world->story, progress->id);
        if (mission && active == (progress->status == MISSION_ACTIVE))
            draw_mission(app, area, mission, progress);
    }
}

static void draw_jobs(App *app, Rect *area) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    EACH (const Job, job, world->holdings.jobs) {
        Rect head = rect_cut_top(area, 32);
        const char *terms =
            FILL(ui_arena(ui), TR("{pay} · days left: {days}"), {"pay", ui_credits(ui, job->pay)},
                 {"days", ui_digits(ui, job->due_day - world->day)});
        rect_cut_right(&head,
                       draw_text(ui->canvas, head, PEN_RIGHT(CAPITALS, COLOR_FOCUS), terms) + GAP);
        draw_text(ui->canvas, head, PEN(HEADING, COLOR_TEXT),
                  app_words(app, job_title(ui_arena(ui), world, job)));
        draw_stage(app, area, &(Stage){.text = job_objective(ui_arena(ui), world, job)}, false,
                   false);
        rect_cut_top(area, 2 * GAP);
    }
}

// The one that has gone longest without being followed takes its turn.
static void follow_button(App *app, MenuBase *menu) {
    const World *world = app->session.world;
    EACH (const Progress, progress, world->plot.missions) {
        if (progress->status != MISSION_ACTIVE || progress == mission_followed(world)) continue;
        app_menu_button(
            app, menu,
            (Button){TR("Follow another"), .shortcut = ACTION_NEXT, .id = "follow_another"},
            (Command){COMMAND_FOLLOW_MISSION, .id = progress->id});
        return;
    }
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Act *act = mission_act(world);
    MenuBase menu =
        menu_begin(ui, (MenuSpec){TR("Mission Log"), act ? app_words(app, act->name) : NULL,
                                  .width = 720, .body_height = 420, .scrolls = true});
    ui_scroll_by_keys(ui, app->screen_state);
    Rect area = ui_scroll_begin(ui, menu.body, app->screen_state);
    if (!mission_followed(world) && !world->holdings.jobs.count)
        draw_text(&app->canvas, rect_cut_top(&area, 40), PEN(BODY, COLOR_QUIET),
                  TR("No active missions. People in port may have work."));
    draw_missions(app, &area, true);
    draw_jobs(app, &area);
    draw_missions(app, &area, false);
    ui_scroll_end(ui, area);

    if (menu_leave_button(ui, &menu, TR("Close")) || ui_pressed(ui, ACTION_MISSIONS)) app_back(app);
    follow_button(app, &menu);
    for (int i = world->plot.missions.count - 1; i >= 0; i--) { // the one that is followed first
        const Progress *progress = &world->plot.missions.items[i];
        const Command skip = {COMMAND_SKIP_MISSION, .id = progress->id};
        if (command_check(world, skip).kind) continue;
        const char *label =
            FILL(ui_arena(ui), TR("Skip {mission}"),
                 {"mission", app_words(app, story_mission(world->story, progress->id)->title)});
        if (menu_button(ui, &menu, (Button){label, .shortcut = ACTION_SKIP, .id = "skip"}))
            app_do(app, skip);
        break;
    }
}

const ScreenHooks missions_report = {sizeof(Scroll), enter, .widgets = widgets};
