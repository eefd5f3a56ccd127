#include "screens/ship_sheet.h"

#include "draw/backdrop.h"

#include "world/port/services.h"

// A number that is 0 before and after is something that the ship does not have, and is left out.
static void stat_line(Ui *ui, Rect *area, const char *label, double before, double after) {
    if (before == 0 && after == 0) return;
    const char *value = ui_format(ui, "%.6g", round(after * 1000) / 1000);
    const bool changes = fabs(after - before) > 1e-9;
    if (changes)
        value = ui_format(ui, "%.6g → %s %s", round(before * 1000) / 1000, value,
                          after > before ? "▲" : "▼");
    Rect line = rect_cut_top(area, 20);
    letter_line(ui->canvas, line,
                PEN_RIGHT(SMALL_STRONG, !changes         ? COLOR_TEXT
                                        : after > before ? COLOR_GAIN
                                                         : COLOR_LOSS),
                value);
    letter_line(ui->canvas, line, PEN(SMALL, COLOR_QUIET), label);
}

void ship_sheet(App *app, Rect *area, const ShipStats *before, ShipStats stats) {
    Ui *ui = &app->ui;
    if (!before) before = &stats;
    stat_line(ui, area, "Cargo", before->cargo_capacity, stats.cargo_capacity);
    stat_line(ui, area, "Hidden hold", before->hidden_hold, stats.hidden_hold);
    stat_line(ui, area, "Berths", before->berths, stats.berths);
    stat_line(ui, area, "Top speed", before->max_velocity, stats.max_velocity);
    stat_line(ui, area, "Thrust", before->max_thrust, stats.max_thrust);
    stat_line(ui, area, "Turn rate", before->rotation_speed, stats.rotation_speed);
    stat_line(ui, area, "Hull", before->max_health, stats.max_health);
    stat_line(ui, area, "Shield", before->max_shield, stats.max_shield);
    if (before->shield_recharge != stats.shield_recharge)
        stat_line(ui, area, "Shield a second", before->shield_recharge, stats.shield_recharge);
    if (before->max_energy != stats.max_energy)
        stat_line(ui, area, "Energy", before->max_energy, stats.max_energy);
    stat_line(ui, area, "Energy a second", before->energy_recharge, stats.energy_recharge);
    stat_line(ui, area, "Afterburner, % faster", 100 * before->afterburner,
              100 * stats.afterburner);
    if (services_use_fuel(app->game.world))
        stat_line(ui, area, "Jumps of fuel", before->fuel_capacity, stats.fuel_capacity);
}

void ship_row(App *app, Rect box, const Ship *ship, const char *value) {
    const ShipType *type = ship_type_of(app->game.story, ship);
    const bool is_flown = ship == holdings_ship(&app->game.world->holdings);
    ship_preview(app, rect_inset(rect_cut_left(&box, 52), 3), type, 45);
    Rect upper = {box.x + GAP, box.y + 7, box.w - GAP, 22},
         lower = {upper.x, upper.y + 22, upper.w, 20};
    const char *duty = is_flown        ? "Flying"
                       : ship->captain ? "Hired escort"
                       : ship->escorts ? "Escort"
                                       : "In storage";
    rect_cut_right(&upper, letter_line(&app->canvas, upper, PEN_RIGHT(STRONG, COLOR_GOLD), value));
    letter_line(&app->canvas, upper, PEN(STRONG, COLOR_TEXT), ship->name);
    rect_cut_right(
        &lower,
        letter_line(&app->canvas, lower,
                    PEN_RIGHT(SMALL, is_flown || ship->escorts ? COLOR_GAIN : COLOR_QUIET), duty));
    letter_line(&app->canvas, lower, PEN(SMALL, COLOR_QUIET),
                ship->is_prize ? ui_format(&app->ui, "%s, a prize", type->ware.name)
                               : type->ware.name);
}

double ship_preview(App *app, Rect box, const ShipType *type, double heading) {
    const double radius = fmin(box.w, box.h) / 2, zoom = 1.15 * radius / ship_reach(type);
    draw_mark(&app->canvas, MARK_GLOW, rect_center(box), radius, color_fade(COLOR_FOCUS, 0.22));
    draw_ship(&app->canvas, ship_look(app->game.story, type, NULL), rect_center(box), zoom, heading,
              0);
    return zoom;
}
