#include "screens/hud/flight_hud.h"

#include "base/language.h"
#include "screens/shop/trade_words.h"
#include "world/space/encounters.h"
#include "world/space/guns.h"
#include "world/space/systems.h"
#include "world/state/havens.h"
#include "world/state/vessels.h"

static const Range CELL = {86, 104};
static const double CELL_GAP = 12, CELL_HEIGHT = 36, PADDING = 14, ESCORT_ROW = 22,
                    ESCORTS_WIDTH = 184;
static const double LOW_HULL = 0.35, STRIP_WIDTH = 340;

typedef struct {
    const char *label, *value;
    double share;
    Color color;
    double lately; // what the share was a moment ago, if that was more
} Gauge;

typedef LIST(Gauge) Gauges;

// Anything at all shows as at least 1%.
static const char *percent(Ui *ui, double share) {
    return ui_percent(ui, (int)ceil(100 * share - 1e-6));
}

void share_gauge(Ui *ui, Rect box, const char *label, double share, Color color) {
    ui_gauge(ui, box, label, percent(ui, share), share, color);
}

static Gauge count_gauge(Ui *ui, const char *label, int64_t count, int64_t most, Color color) {
    return (Gauge){label, ui_format(ui, "%s/%s", ui_number(ui, count), ui_number(ui, most)),
                   (double)count / fmax(1, (double)most), color};
}

static const char *with_key(Ui *ui, Action action, const char *label) {
    return action_key_cap(action) ? ui_format(ui, "%s %s", action_key_cap(action), label) : label;
}

static Gauge heavy_gauge(Ui *ui, const Vessel *own) {
    int full = 0;
    EACH (const Gun, gun, own->guns) full += gun->weapon->ammo;
    const int rounds = guns_rounds_left(own);
    return (Gauge){with_key(ui, ACTION_FIRE_HEAVY, TR("Heavy")), ui_digits(ui, rounds),
                   (double)rounds / fmax(1, full), rounds ? COLOR_GOLD : COLOR_LOSS};
}

static Gauge system_gauge(Ui *ui, const Vessel *own) {
    const int wait = own->timers.cooldown;
    return (Gauge){with_key(ui, ACTION_SYSTEM, active_system_text(own->active)),
                   wait ? ui_digits(ui, whole_seconds(wait)) : "",
                   1 - (double)wait / system_cooldown(own->active),
                   wait ? COLOR_QUIET : COLOR_FOCUS};
}

// Only what this ship and this story have.
static Gauges gauges_of(App *app) {
    Ui *ui = &app->ui;
    Arena *arena = ui_arena(ui);
    const World *world = app->session.world;
    const Vessel *own = own_vessel(world);
    const ShipStats *stats = &own->stats;
    const double hull = vessel_hull(world, own), shield = vessel_shield(own),
                 energy = vessel_energy(own), speed = vec_length(own->motion.velocity);
    const int64_t capacity = convoy_capacity(world->story, &world->holdings),
                  berths = convoy_berths(world->story, &world->holdings),
                  passengers = berths - convoy_free_berths(world->story, &world->holdings);
    const int fuel = ship_fuel(world->story, holdings_ship(&world->holdings));
    Gauges gauges = {0};
    if (stats->max_shield > 0)
        *LIST_PUSH(arena, gauges) = (Gauge){TR("Shield"), percent(ui, shield), shield, COLOR_FOCUS,
                                            app->session.view.framing.late_shield};
    *LIST_PUSH(arena, gauges) =
        (Gauge){TR("Hull"), percent(ui, hull), hull, hull < LOW_HULL ? COLOR_LOSS : COLOR_GAIN,
                app->session.view.framing.late_hull};
    if (own->guns.count || stats->afterburner > 0)
        *LIST_PUSH(arena, gauges) = (Gauge){TR("Energy"), percent(ui, energy), energy,
                                            own->burned_out ? COLOR_LOSS : COLOR_GOLD};
    if (guns_include_heavy(own)) *LIST_PUSH(arena, gauges) = heavy_gauge(ui, own);
    if (own->active) *LIST_PUSH(arena, gauges) = system_gauge(ui, own);
    *LIST_PUSH(arena, gauges) =
        (Gauge){TR("Speed"), ui_decimal(ui, speed, 1), speed / stats->max_velocity,
                speed < LANDING_SPEED ? COLOR_GAIN : COLOR_QUIET};
    if (capacity)
        *LIST_PUSH(arena, gauges) = count_gauge(
            ui, TR_IN("cargo hold", "Hold"), convoy_load(&world->holdings), capacity, COLOR_QUIET);
    if (passengers || (berths && !capacity))
        *LIST_PUSH(arena, gauges) = count_gauge(ui, TR("Berths"), passengers, berths, COLOR_QUIET);
    if (fuel_is_charged(world))
        *LIST_PUSH(arena, gauges) =
            count_gauge(ui, TR_IN("on a gauge", "Fuel"), fuel, stats->fuel_capacity,
                        fuel > 1 ? COLOR_QUIET : COLOR_LOSS);
    return gauges;
}

// In one row where there is room between the corners' panels, and else in two.
double gauges_widgets(App *app) {
    Canvas *canvas = &app->canvas;
    const Gauges gauges = gauges_of(app);
    const double room = canvas->size.x - 2 * (HUD_COLUMN + HUD_MARGIN + GAP + PADDING) + CELL_GAP;
    const int rows = (int)clamp(ceil(gauges.count / floor(room / (CELL.low + CELL_GAP))), 1, 3),
              columns = (gauges.count + rows - 1) / rows;
    const double pitch = clamp(room / columns, CELL.low + CELL_GAP, CELL.high + CELL_GAP);
    const double width = columns * pitch - CELL_GAP + 2 * PADDING, height = rows * CELL_HEIGHT + 18;
    const Rect box = {(canvas->size.x - width) / 2, canvas->size.y - HUD_MARGIN - height, width,
                      height};
    hud_panel(app, box, 0);
    if (vessel_hull(app->session.world, own_vessel(app->session.world)) < LOW_HULL)
        draw_box(canvas, box, (BoxStyle){.line = COLOR_LOSS, .radius = 8});
    for (int i = 0; i < gauges.count; i++) {
        const Gauge *gauge = &gauges.items[i];
        const int row = i / columns;
        const Rect cell = {box.x + PADDING + (i % columns) * pitch, box.y + 10 + row * CELL_HEIGHT,
                           pitch - CELL_GAP, 32};
        ui_gauge(&app->ui, cell, gauge->label, gauge->value, gauge->share, gauge->color);
        if (gauge->lately > gauge->share + 0.005)
            canvas_fill(canvas,
                        (Rect){cell.x + cell.w * gauge->share, cell.y + 24,
                               cell.w * (gauge->lately - gauge->share), 4},
                        COLOR_TEXT);
    }
    return box.y;
}

void escorts_widgets(App *app, Vec2 corner) {
    enum { MOST_LISTED = 4 };
    static const char *const orders[] = {TR_LATER("Gather"), TR_LATER("Attack target"),
                                         TR_LATER_IN("order to escorts", "Hold")};
    static const Action keys[] = {ACTION_ORDER_GATHER, ACTION_ORDER_ATTACK, ACTION_ORDER_HOLD};
    static const EscortOrder shown[] = {ORDER_ATTACK, ORDER_GATHER, ORDER_HOLD};
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Vessel *escorts[MOST_LISTED];
    int count = 0;
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->ours && vessel->serial != OWN_SERIAL && count < MOST_LISTED)
            escorts[count++] = vessel;
    if (!count) return;
    Rect area = hud_panel(
        app,
        (Rect){corner.x - ESCORTS_WIDTH, corner.y, ESCORTS_WIDTH, (count + 3) * ESCORT_ROW + 24},
        10);
    for (int i = 0; i < count; i++) {
        Rect row = rect_cut_top(&area, ESCORT_ROW);
        const char *state = escorts[i]->crippled
                                ? TR("Crippled")
                                : ui_percent(ui, 100 * vessel_hull(world, escorts[i]));
        rect_cut_right(&row,
                       draw_text(ui->canvas, row,
                                 PEN_RIGHT(SMALL, escorts[i]->crippled ? COLOR_LOSS : COLOR_GAIN),
                                 state) +
                           GAP);
        draw_text(ui->canvas, row, PEN(SMALL, COLOR_TEXT), ui_name(ui, escorts[i]->name));
    }
    rect_cut_top(&area, 4);
    for (int i = 0; i < COUNT_OF(shown); i++) {
        Rect row = rect_cut_top(&area, ESCORT_ROW);
        if (world->flight.order == shown[i])
            draw_mark(ui->canvas, MARK_TICK, vec(row.x + row.w - 6, row.y + 11), 4.5, COLOR_GAIN);
        ui_hint(ui, &row, keys[shown[i]], language_text(orders[shown[i]]), NULL);
    }
}

void demand_widgets(App *app, double bottom) {
    Ui *ui = &app->ui;
    const Vessel *raider = encounter_demander(app->session.world);
    if (!raider) return;
    const int seconds = whole_seconds(encounter_steps_left(app->session.world, raider));
    const char *text = FILL(ui_arena(ui), TR("{ship} opens fire in {seconds}"),
                            {"ship", ui_name(ui, vessel_speaker_name(raider))},
                            {"seconds", ui_digits(ui, seconds)});
    const double width = fmin(420, measure_width(ui->canvas, FONT_STRONG, text) + 40);
    const Rect box = {(app->canvas.size.x - width) / 2, bottom - 34, width, 34};
    hud_reserve(app, box);
    draw_box(ui->canvas, box, (BoxStyle){color_fade(COLOR_PANEL, 0.92), COLOR_LOSS, 8});
    draw_text(ui->canvas, rect_inset(box, 6), PEN_CENTER(STRONG, COLOR_LOSS), text);
}

void hud_strip(App *app, const char *label, const char *value, double share, Color color) {
    const Vec2 size = app->canvas.size;
    const Rect box = {(size.x - STRIP_WIDTH) / 2, fmax(HUD_MARGIN, app->ui.notices_top),
                      STRIP_WIDTH, 50};
    ui_gauge(&app->ui, hud_panel(app, box, 10), label, value, share, color);
    app->ui.notices_top = box.y + box.h + GAP;
}
