#include "screens/shop/ship_sheet.h"

#include "base/language.h"
#include "draw/scenes/backdrop.h"
#include "screens/shop/trade_words.h"
#include "world/state/havens.h"

typedef struct {
    const char *label;
    double before, after;
    bool is_burden;
} Stat;

typedef LIST(Stat) Stats;

// A number that is 0 before and after is something that the ship does not have, and is left out.
static Stats stats_shown(App *app, const ShipStats *before, const ShipStats *after) {
    Stats shown = {0};
    for (ShipStat stat = 0; stat < SHIP_STAT_COUNT; stat++) {
        const ShipStatInfo *info = &ship_stat_infos[stat];
        if (info->needs_fuel_price && !fuel_is_charged(app->session.world)) continue;
        const double scale = info->is_share ? 100 : 1;
        const Stat line = {language_text(info->label), scale * ship_stat_of(before, stat),
                           scale * ship_stat_of(after, stat), info->is_burden};
        if (line.before != line.after || (line.after != 0 && !info->is_minor))
            *LIST_PUSH(ui_arena(&app->ui), shown) = line;
    }
    return shown;
}

static void stat_line(Ui *ui, Rect *area, const Stat *stat) {
    const double before = stat->before, after = stat->after;
    const char *value = ui_decimal(ui, round(after * 1000) / 1000, -1);
    Color color = COLOR_TEXT;
    if (fabs(after - before) > 1e-9) {
        const bool rises = after > before;
        value = ui_format(ui, "%s → %s %s", ui_decimal(ui, round(before * 1000) / 1000, -1), value,
                          rises ? "▲" : "▼");
        color = rises != stat->is_burden ? COLOR_GAIN : COLOR_LOSS;
    }
    Rect line = rect_cut_top(area, SHIP_SHEET_LINE);
    draw_text(ui->canvas, line, PEN_RIGHT(SMALL_STRONG, color), value);
    draw_text(ui->canvas, line, PEN(SMALL, COLOR_QUIET), stat->label);
}

void ship_sheet(App *app, Rect *area, const ShipStats *before, ShipStats stats) {
    const Stats shown = stats_shown(app, before ? before : &stats, &stats);
    EACH (const Stat, stat, shown) stat_line(&app->ui, area, stat);
}

int ship_sheet_lines(App *app, const ShipStats *before, ShipStats stats) {
    return stats_shown(app, before, &stats).count;
}

void active_system_sheet(App *app, Rect *area, ActiveSystem system) {
    ui_caption(&app->ui, area, active_system_text(system), COLOR_FOCUS);
    draw_text_wrapped(&app->canvas, area, PEN(SMALL, COLOR_TEXT), active_system_help(system));
    rect_cut_top(area, GAP);
}

static const char *duty_text(const Ship *ship, bool is_flown) {
    if (is_flown) return TR("Flying");
    if (ship->captain) return TR("Hired escort");
    return ship->escorts ? TR("Escort") : TR("In storage");
}

void ship_row(App *app, Rect box, const Ship *ship, const char *value) {
    const ShipType *type = ship_type_of(app->session.story, ship);
    const bool is_flown = ship == holdings_ship(&app->session.world->holdings);
    ship_preview(app, rect_inset(rect_cut_left(&box, 52), 3), type, 45);
    Rect upper = {box.x + GAP, box.y + 7, box.w - GAP, 22};
    Rect lower = {upper.x, upper.y + 22, upper.w, 20};
    const char *duty = duty_text(ship, is_flown);
    rect_cut_right(&upper, draw_text(&app->canvas, upper, PEN_RIGHT(STRONG, COLOR_GOLD), value));
    draw_text(&app->canvas, upper, PEN(STRONG, COLOR_TEXT), ui_name(&app->ui, ship->name));
    const Pen duty_pen = PEN_RIGHT(SMALL, is_flown || ship->escorts ? COLOR_GAIN : COLOR_QUIET);
    rect_cut_right(&lower, draw_text(&app->canvas, lower, duty_pen, duty));
    draw_text(&app->canvas, lower, PEN(SMALL, COLOR_QUIET),
              ship->is_prize
                  ? FILL(ui_arena(&app->ui), TR("{ship}, a prize"), {"ship", type->ware.name})
                  : type->ware.name);
}

double ship_preview(App *app, Rect box, const ShipType *type, double heading) {
    const double radius = fmin(box.w, box.h) / 2, zoom = 1.15 * radius / ship_reach(type);
    draw_mark(&app->canvas, MARK_GLOW, rect_center(box), radius, color_fade(COLOR_FOCUS, 0.22));
    draw_ship(&app->canvas, ship_look(app->session.story, type, NULL), rect_center(box), zoom,
              heading, 0);
    return zoom;
}
