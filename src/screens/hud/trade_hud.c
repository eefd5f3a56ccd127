#include "screens/hud/trade_hud.h"

#include "base/language.h"
#include "screens/hud/flight_hud.h"
#include "world/space/customs.h"
#include "world/space/job_ships.h"
#include "world/state/vessels.h"
#include "world/trade/jobs.h"
#include "world/words/jobs.h"

enum { RING_DOTS = 72 };
static const double PADDING = 12;

static const char *days_left_text(Ui *ui, int days) {
    if (!days) return TR("Due today");
    return FILL(ui_arena(ui), TR_PLURAL("{days} day left", "{days} days left", days),
                {"days", .number = days});
}

void job_panel(App *app, Rect *column) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Job *job = jobs_in_hand(world);
    if (!job) return;
    const char *step = job_objective(ui_arena(ui), world, job);
    const int others = world->holdings.jobs.count - 1, days = job->due_day - world->day;
    const double height =
        fmin(60, measure_height(ui->canvas, FONT_SMALL, column->w - 2 * PADDING, step));
    Rect area = ui_panel(ui, rect_cut_top(column, 2 * PADDING + 14 + height), PADDING);
    rect_cut_top(column, GAP);
    area.y -= 5;
    draw_text(ui->canvas, (Rect){area.x, area.y, area.w, 20},
              PEN_RIGHT(SMALL, days > 1 ? COLOR_QUIET : COLOR_LOSS), days_left_text(ui, days));
    ui_caption(
        ui, &area,
        others ? FILL(ui_arena(ui), TR("Job, and {count} more"), {"count", ui_digits(ui, others)})
               : TR("Job"),
        COLOR_FOCUS);
    draw_text_wrapped(ui->canvas, &area, PEN(SMALL, COLOR_TEXT), step);
}

static bool would_find_something(Ui *ui, const World *world, const Vessel *patrol) {
    return customs_exposed(ui_arena(ui), world, patrol->faction).count > 0;
}

static void draw_reach(App *app, const Vessel *patrol) {
    const Camera camera = view_camera(&app->session.view, &app->canvas, app->session.world);
    const Vec2 center = vec_lerp(patrol->before.at, patrol->motion.at, app->session.view.blend);
    for (int i = 0; i < RING_DOTS; i++)
        draw_mark(&app->canvas, MARK_DOT,
                  camera_project(&camera, vec_along(center, vec_from_heading(360.0 * i / RING_DOTS),
                                                    SCAN_REACH)),
                  2, color_fade(COLOR_LOSS, 0.8));
}

void scan_widgets(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Vessel *nearest = NULL, *scanner = vessel_find(world, world->customs.scanner);
    double gap = 2 * SCAN_REACH;
    EACH (const Vessel, vessel, world->flight.vessels) {
        if (!customs_would_scan(world, vessel) || !would_find_something(ui, world, vessel))
            continue;
        draw_reach(app, vessel);
        const double beyond =
            vec_distance(vessel->motion.at, own_vessel(world)->motion.at) - SCAN_REACH;
        if (beyond < gap) nearest = vessel;
        gap = fmin(gap, beyond);
    }
    const Job *job = jobs_in_hand(world);
    if (scanner)
        hud_strip(app, TR("Being scanned"),
                  nearest ? TR("Contraband aboard") : TR("Nothing to find"),
                  (double)world->customs.steps / SCAN_STEPS, nearest ? COLOR_LOSS : COLOR_FOCUS);
    else if (nearest)
        hud_strip(app, TR("Patrol ahead"),
                  FILL(ui_arena(ui), TR("{distance} to its scan"),
                       {"distance", ui_format(ui, "%.0f", fmax(0, gap))}),
                  1 - gap / (2 * SCAN_REACH), COLOR_GOLD);
    else if (job && job->kind == JOB_SURVEY && job->progress &&
             text_equal(job->system, world->place.system))
        hud_strip(app, TR("Surveying"), TR("Stay close"), (double)job->progress / SURVEY_STEPS,
                  COLOR_GAIN);
}
