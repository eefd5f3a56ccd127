// The flight HUD's account of what is targeted.
#include "base/language.h"
#include "screens/hud/flight_hud.h"
#include "screens/shop/trade_words.h"
#include "world/commands.h"
#include "world/space/rocks.h"
#include "world/space/sides.h"
#include "world/state/contacts.h"
#include "world/state/gates.h"
#include "world/state/havens.h"
#include "world/state/standing.h"
#include "world/state/vessels.h"

static const double WIDTH = 300, PADDING = 14, BARS_HEIGHT = 36, LIKENESS = 52;
static const double TALLEST_SHARE = 0.16; // of the frame, that a description may take

static const char *kind_of(const World *world, Contact target) {
    if (target.vessel) return target.vessel->type->ware.name;
    if (target.find) return TR("Signal");
    if (target.site && target.site->hulk) return TR("Wreck");
    if (target.drifter)
        return target.drifter->kind == DRIFTER_ROCK ? TR("Rock") : TR("Loose cargo");
    if (target.site) return target.site->kind == SITE_MOON ? TR("Moon") : TR("Station");
    return target.body == &world->system->star ? TR("Star") : TR("Planet");
}

static const Faction *faction_of(const World *world, Contact target) {
    if (target.vessel) return target.vessel->faction;
    return target.site ? story_faction(world->story, target.site->faction) : NULL;
}

static bool is_hostile(const World *world, Contact target) {
    if (target.vessel) return sides_is_unfriendly(target.vessel);
    return target.site && port_denies(world, target.site);
}

static void draw_regard(App *app, Rect line, Contact target) {
    static const char *const regards[] = {TR_LATER("Unfriendly"), TR_LATER("Neutral"),
                                          TR_LATER("Friendly")};
    const World *world = app->session.world;
    const Vessel *vessel = target.vessel;
    const Faction *faction = faction_of(world, target);
    const StandingBand regard =
        faction ? standing_band(standing_with(world, faction->id)) : STANDING_NEUTRAL;
    const char *mood = faction ? language_text(regards[regard]) : NULL;
    Color color = regard == STANDING_ALLIED ? COLOR_GAIN : COLOR_QUIET;
    if (vessel && (vessel->ours || vessel->mood == MOOD_TRUCE)) {
        mood = vessel->ours ? TR("Escort") : TR("Truce");
        color = COLOR_GAIN;
    } else if (is_hostile(world, target)) {
        mood = TR("Hostile");
        color = COLOR_LOSS;
    }
    const char *whose = faction ? faction->name : kind_of(world, target);
    draw_text(&app->canvas, line, PEN(SMALL, color),
              mood ? ui_join(&app->ui, whose, " · ", mood) : whose);
}

static const char *doing(App *app, const Vessel *vessel) {
    static const char *const tasks[] = {[TASK_REST] = TR_LATER("Holding"),
                                        [TASK_CRUISE] = TR_LATER("Under way"),
                                        [TASK_CALL] = TR_LATER("Inbound"),
                                        [TASK_ORBIT] = TR_LATER("On patrol"),
                                        [TASK_MINE] = TR_LATER("Mining"),
                                        [TASK_FLEE] = TR_LATER("Running"),
                                        [TASK_JUMP] = TR_LATER("Jumping out"),
                                        [TASK_AWAY] = NULL,
                                        [TASK_HIDE] = NULL};
    const World *world = app->session.world;
    const Vessel *foe = vessel_in_space(world, vessel->foe);
    const Site *site = system_site(world->system, vessel->errand.site);
    const Task task = vessel->errand.task;
    if (vessel->crippled) return vessel_is(vessel, PLAN_HULK) ? TR("Adrift") : TR("Crippled");
    if (vessel->mood == MOOD_DEMANDING) return TR("Waiting for your answer");
    const bool attacks = foe && task != TASK_FLEE && task != TASK_JUMP;
    if (attacks && foe->serial == OWN_SERIAL) return TR("Attacking you");
    if (attacks)
        return FILL(ui_arena(&app->ui), TR("Attacking {ship}"),
                    {"ship", ui_name(&app->ui, foe->name)});
    if (vessel->ours) return world->flight.order == ORDER_HOLD ? TR("Holding") : TR("In formation");
    if (task == TASK_CALL && site)
        return FILL(ui_arena(&app->ui), TR("Bound for {place}"), {"place", site->body.name});
    return tasks[task] ? language_text(tasks[task]) : NULL;
}

static const char *cargo_text(App *app, Lot lot) {
    return lot_text(&app->ui, lot.count,
                    story_ware_name(app->session.story, NAME_COMMODITY, lot.id));
}

static const char *scan_of(App *app, const Vessel *vessel) {
    const Ship *ship = vessel_ship(app->session.world, vessel);
    Arena *arena = ui_arena(&app->ui);
    Texts parts = {0};
    EACH (const Lot, lot, ship->hold) *LIST_PUSH(arena, parts) = cargo_text(app, *lot);
    EACH (const Fitting, fitting, ship->fittings)
        *LIST_PUSH(arena, parts) =
            story_ware_name(app->session.story, NAME_OUTFIT, fitting->outfit);
    return parts.count ? language_list(arena, parts, NULL) : TR("nothing aboard");
}

static const char *about(App *app, Contact target) {
    const World *world = app->session.world;
    const bool scans = ship_can_scan(world->story, holdings_ship(&world->holdings));
    if (target.site)
        return app_words(app, site_as_seen(app->session.world, target.site)->description);
    if (target.find) return TR("Fly close to see what it is.");
    if (target.drifter && target.drifter->cargo.count)
        return FILL(ui_arena(&app->ui), TR("Holds {cargo}"),
                    {"cargo", cargo_text(app, target.drifter->cargo)});
    if (!target.vessel) return NULL;
    const char *line =
        ui_join(&app->ui, target.vessel->type->ware.name, " · ", doing(app, target.vessel));
    if (!target.vessel->faction) line = doing(app, target.vessel);
    if (target.vessel->plan && target.vessel->plan->phases.count &&
        !text_equal(vessel_speaker_name(target.vessel), target.name))
        line =
            ui_join(&app->ui, ui_name(&app->ui, vessel_speaker_name(target.vessel)), " · ", line);
    return scans ? FILL(ui_arena(&app->ui), TR("{ship}. Scan: {findings}"), {"ship", line},
                        {"findings", scan_of(app, target.vessel)})
                 : line;
}

static void draw_bars(App *app, Rect row, Contact target) {
    const Vessel *vessel = target.vessel;
    if (vessel && vessel->stats.max_shield > 0) {
        share_gauge(&app->ui, rect_cut_left(&row, row.w / 2 - GAP), TR("Shield"),
                    vessel_shield(vessel), COLOR_FOCUS);
        rect_cut_left(&row, 2 * GAP);
    }
    const double hull =
        vessel ? vessel_hull(app->session.world, vessel) : rock_soundness(target.drifter);
    share_gauge(&app->ui, row, vessel ? TR("Hull") : TR("Rock"), hull,
                vessel && vessel->crippled ? COLOR_LOSS : COLOR_GAIN);
}

static void draw_identity(App *app, Rect area, Contact target) {
    Canvas *canvas = &app->canvas;
    const Rect frame = rect_cut_left(&area, LIKENESS);
    draw_box(canvas, frame, (BoxStyle){COLOR_NIGHT, COLOR_LINE, 6});
    canvas_clip(canvas, rect_inset(frame, 1));
    draw_likeness(canvas, &app->session.view, app->session.world, target, rect_center(frame),
                  LIKENESS / 2 - 3);
    canvas_clip(canvas, canvas_area(canvas));
    rect_cut_left(&area, 12);
    const char *name = ui_name(&app->ui, target.name);
    const bool is_long = measure_width(canvas, FONT_HEADING, name) > area.w;
    draw_text(canvas, rect_cut_top(&area, 29),
              (Pen){is_long ? FONT_STRONG : FONT_HEADING, COLOR_TEXT}, name);
    draw_regard(app, rect_cut_top(&area, 20), target);
}

void target_panel_widgets(App *app) {
    static const char *const modes[] = {
        TR_LATER("Target · Landing sites"), TR_LATER("Target · Ships"),
        TR_LATER("Target · Stars and planets"), "", TR_LATER("Target · Rocks and cargo")};
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    const World *world = app->session.world;
    const Contact target = contact_find(world, world->target);
    const bool has_bars = target.vessel || (target.drifter && target.drifter->kind == DRIFTER_ROCK);
    const char *text = about(app, target);
    const double text_height = measure_height(canvas, FONT_SMALL, WIDTH - 2 * PADDING, text);
    const double text_room =
        fmin(text_height, font_line_height(FONT_SMALL) *
                              floor(TALLEST_SHARE * canvas->size.y / font_line_height(FONT_SMALL)));
    const double height = target.name ? 82 + LIKENESS + has_bars * BARS_HEIGHT + text_room : 70;
    Rect area = hud_panel(app,
                          (Rect){canvas->size.x - HUD_MARGIN - WIDTH,
                                 canvas->size.y - HUD_MARGIN - height, WIDTH, height},
                          PADDING);
    rect_cut_top(&area, -4);
    const double figure = draw_text(
        canvas, (Rect){area.x, area.y, area.w, 18},
        PEN_RIGHT(SMALL, target.name ? COLOR_TEXT : COLOR_QUIET),
        target.name ? ui_number(ui, llround(vec_distance(target.at, own_vessel(world)->motion.at)))
                    : TR_IN("no target", "None"));
    area.w -= figure + GAP;
    ui_caption(ui, &area, language_text(modes[world->target.kind]), COLOR_QUIET);
    area.w += figure + GAP;
    Rect row = rect_cut_bottom(&area, HINT_HEIGHT);
    row.w += 12;
    if (!target.name) {
        ui_hint(ui, &row, ACTION_TARGET_NEXT, TR("Nearest"), NULL);
    } else {
        draw_identity(app, rect_cut_top(&area, LIKENESS), target);
        rect_cut_top(&area, 6);
        if (has_bars) draw_bars(app, rect_cut_bottom(&area, BARS_HEIGHT + 2), target);
        draw_text_abridged(canvas, (Rect){area.x, area.y, area.w, text_room},
                           PEN(SMALL, COLOR_QUIET), text);
        if (!world->incident.has_helm)
            ui_hint(ui, &row, ACTION_AUTOPILOT,
                    world->flight.autopilot ? TR("Disengage") : TR("Autopilot"), NULL);
    }
    if (!command_check(world, (Command){.kind = COMMAND_HAIL}).kind)
        ui_hint(ui, &row, ACTION_HAIL, TR("Hail"), NULL);
    if (ui_hint_width(ui, ACTION_TARGET_MODE, TR("Mode")) <= row.w)
        ui_hint(ui, &row, ACTION_TARGET_MODE, TR("Mode"), NULL);
}
