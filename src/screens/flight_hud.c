#include "screens/flight_hud.h"

#include "world/flight/encounters.h"
#include "world/flight/vessels.h"
#include "world/port/services.h"

static const double CELL = 100, CELL_GAP = 14, ESCORT_ROW = 22, ESCORTS_WIDTH = 184;

void share_gauge(Ui *ui, Rect box, const char *label, double share, Color color) {
    ui_gauge(ui, box, label, ui_format(ui, "%.0f%%", ceil(100 * share - 1e-6)), share, color);
}

static Rect next_cell(Rect *row) {
    const Rect cell = rect_cut_left(row, CELL);
    rect_cut_left(row, CELL_GAP);
    return cell;
}

// Only what this ship and this story have is shown. The upper row is for a fight.
double gauges_widgets(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const Vessel *own = own_vessel(world);
    const ShipStats *stats = &own->stats;
    const bool has_shield = stats->max_shield > 0, has_fuel = services_use_fuel(world);
    const bool has_two_rows = has_shield || own->guns.count || stats->afterburner > 0 || has_fuel;
    const double width = 3 * CELL + 2 * CELL_GAP + 32, height = has_two_rows ? 90 : 56;
    const Rect box = {(app->canvas.size.x - width) / 2, app->canvas.size.y - HUD_MARGIN - height,
                      width, height};
    hud_panel(app, box, 0);
    Rect upper = {box.x + 16, box.y + 10, width, 32}, lower = {upper.x, upper.y + 36, width, 32};
    Rect *second = has_two_rows ? &lower : &upper;

    const double hull = vessel_hull(world, own), speed = vec_length(own->motion.velocity);
    if (has_shield) share_gauge(ui, next_cell(&upper), "Shield", vessel_shield(own), COLOR_FOCUS);
    share_gauge(ui, next_cell(&upper), "Hull", hull, hull < 0.35 ? COLOR_LOSS : COLOR_GAIN);
    if (has_two_rows)
        share_gauge(ui, next_cell(&upper), "Energy", vessel_energy(own),
                    own->burned_out ? COLOR_LOSS : COLOR_GOLD);
    ui_gauge(ui, next_cell(second), "Speed", ui_format(ui, "%.1f", speed),
             speed / stats->max_velocity, speed < LANDING_SPEED ? COLOR_GAIN : COLOR_QUIET);
    const int64_t load = convoy_load(&world->holdings),
                  capacity = convoy_capacity(world->story, &world->holdings);
    ui_gauge(ui, next_cell(second), "Hold",
             ui_format(ui, "%s/%s", ui_number(ui, load), ui_number(ui, capacity)),
             (double)load / fmax(1, (double)capacity), COLOR_QUIET);
    const int fuel = ship_fuel(world->story, holdings_ship(&world->holdings));
    if (has_fuel)
        ui_gauge(ui, next_cell(second), "Fuel", ui_format(ui, "%d/%d", fuel, stats->fuel_capacity),
                 (double)fuel / stats->fuel_capacity, fuel > 1 ? COLOR_QUIET : COLOR_LOSS);
    return box.y;
}

void escorts_widgets(App *app, double top) {
    enum { MOST_LISTED = 4 };
    static const char *const orders[] = {"Gather", "Attack target", "Hold"};
    static const Action keys[] = {ACTION_ORDER_GATHER, ACTION_ORDER_ATTACK, ACTION_ORDER_HOLD};
    static const Order shown[] = {ORDER_ATTACK, ORDER_GATHER, ORDER_HOLD};
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const Vessel *escorts[MOST_LISTED];
    int count = 0;
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->ours && vessel->serial != OWN_SERIAL && count < MOST_LISTED)
            escorts[count++] = vessel;
    if (!count) return;
    Rect area = hud_panel(app,
                         (Rect){app->canvas.size.x - HUD_MARGIN - ESCORTS_WIDTH, top, ESCORTS_WIDTH,
                                (count + 3) * ESCORT_ROW + 24},
                         10);
    for (int i = 0; i < count; i++) {
        Rect row = rect_cut_top(&area, ESCORT_ROW);
        const char *state = escorts[i]->crippled
                                ? "Crippled"
                                : ui_format(ui, "%.0f%%", 100 * vessel_hull(world, escorts[i]));
        rect_cut_right(&row,
                       letter_line(ui->canvas, row,
                                   PEN_RIGHT(SMALL, escorts[i]->crippled ? COLOR_LOSS : COLOR_GAIN),
                                   state) +
                           GAP);
        letter_line(ui->canvas, row, PEN(SMALL, COLOR_TEXT), escorts[i]->name);
    }
    rect_cut_top(&area, 4);
    for (int i = 0; i < COUNT_OF(shown); i++) {
        Rect row = rect_cut_top(&area, ESCORT_ROW);
        if (world->flight.order == shown[i])
            draw_mark(ui->canvas, MARK_TICK, vec(row.x + row.w - 6, row.y + 11), 4.5, COLOR_GAIN);
        ui_hint(ui, &row, keys[shown[i]], orders[shown[i]], NULL);
    }
}

void demand_widgets(App *app, double bottom) {
    Ui *ui = &app->ui;
    const Vessel *raider = encounter_demander(app->game.world);
    if (!raider) return;
    const int seconds =
        (encounter_steps_left(app->game.world, raider) + STEPS_PER_SECOND - 1) / STEPS_PER_SECOND;
    const char *text = ui_format(ui, "%s opens fire in %d", vessel_voice(raider), seconds);
    const double width = fmin(420, letter_width(ui->canvas, FONT_STRONG, text) + 40);
    const Rect box = {(app->canvas.size.x - width) / 2, bottom - 34, width, 34};
    draw_box(ui->canvas, box, (Box){color_fade(COLOR_PANEL, 0.92), COLOR_LOSS, 8});
    letter_line(ui->canvas, rect_inset(box, 6), PEN_CENTER(STRONG, COLOR_LOSS), text);
}
