#include "screens/ship_sheet.h"

#include "draw/backdrop.h"

static void stat_line(Ui *ui, Rect *area, const char *label, double before, double after) {
    const char *now = ui_format(ui, "%.6g", round(after * 1000) / 1000);
    if (fabs(after - before) < 1e-9)
        ui_fact(ui, area, label, now, COLOR_TEXT);
    else
        ui_fact(ui, area, label,
                ui_format(ui, "%.6g → %s %s", round(before * 1000) / 1000, now,
                          after > before ? "▲" : "▼"),
                after > before ? COLOR_GAIN : COLOR_LOSS);
}

void ship_sheet(Ui *ui, Rect *area, const ShipStats *before, ShipStats stats) {
    if (!before) before = &stats;
    stat_line(ui, area, "Cargo", before->cargo_capacity, stats.cargo_capacity);
    stat_line(ui, area, "Top speed", before->max_velocity, stats.max_velocity);
    stat_line(ui, area, "Thrust", before->max_thrust, stats.max_thrust);
    stat_line(ui, area, "Turn rate", before->rotation_speed, stats.rotation_speed);
    stat_line(ui, area, "Hull", before->max_health, stats.max_health);
}

double ship_preview(App *app, Rect box, const ShipType *type, double heading) {
    const double radius = fmin(box.w, box.h) / 2, zoom = 1.15 * radius / ship_reach(type);
    draw_mark(&app->canvas, MARK_GLOW, rect_center(box), radius, color_fade(COLOR_FOCUS, 0.22));
    draw_ship(&app->canvas, ship_look(app->game.story, type, NULL), rect_center(box), zoom, heading,
              0);
    return zoom;
}
