#include "screens/hud/incident_hud.h"

#include "base/language.h"
#include "draw/scenes/terrain.h"
#include "screens/hud/flight_hud.h"
#include "world/space/handling.h"
#include "world/space/incident_answers.h"
#include "world/space/incidents.h"
#include "world/space/tactics.h"
#include "world/space/terrain.h"
#include "world/space/weather.h"
#include "world/state/cover.h"
#include "world/state/vessels.h"

static const double WIDEST = 460, PADDING = 12, HEAD_HEIGHT = 22;

void incident_prompts(App *app, Prompts *prompts) {
    Arena *arena = ui_arena(&app->ui);
    const World *world = app->session.world;
    if (incident_can_be_answered(world))
        *LIST_PUSH(arena, *prompts) = (Prompt){ACTION_HAIL, TR("Answer"), .name = "answer"};
    if (world->incident.has_helm)
        *LIST_PUSH(arena, *prompts) =
            (Prompt){ACTION_AUTOPILOT,
                     incident_now(world)->threatens || incident_now(world)->bait >= DIE_FACES
                         ? TR("Run for it")
                         : TR("Carry on"),
                     .name = "carry_on"};
}

static const char *standing_text(Ui *ui, const World *world, const Incident *incident) {
    if (world->incident.stage == INCIDENT_RACE) return TR("First to dock wins");
    if (world->incident.stage == INCIDENT_ASKING && incident->storm.seconds > 0)
        // TRANSLATORS: Of a storm.
        return FILL(ui_arena(ui), TR("It breaks in {seconds}"),
                    {"seconds", .number = whole_seconds(incident_steps_left(world))});
    if (world->incident.stage != INCIDENT_ASKING || !incident->answers.count) return NULL;
    return FILL(ui_arena(ui),
                incident->threatens ? TR("They open fire in {seconds}")
                                    : TR("{seconds} s to answer"),
                {"seconds", .number = whole_seconds(incident_steps_left(world))});
}

double incident_widgets(App *app, double bottom) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Incident *incident = incident_now(world);
    if (!incident || world->incident.stage == INCIDENT_FIGHT) return bottom;
    const Color color = incident->threatens ? COLOR_LOSS : COLOR_GOLD;
    const char *advice = app_words(app, incident->advice);
    const double width = fmin(WIDEST, app->canvas.size.x - 2 * (HUD_COLUMN + 2 * HUD_MARGIN)),
                 height =
                     HEAD_HEIGHT + 16 +
                     (advice ? measure_height(ui->canvas, FONT_SMALL, width - 2 * PADDING, advice)
                             : 0);
    const Rect box = {(app->canvas.size.x - width) / 2, bottom - height, width, height};
    hud_reserve(app, box);
    draw_box(ui->canvas, box, (BoxStyle){color_fade(COLOR_PANEL, 0.92), color, 8});
    Rect area = {box.x + PADDING, box.y + 8, box.w - 2 * PADDING, box.h - 16};
    Rect head = rect_cut_top(&area, HEAD_HEIGHT);
    rect_cut_right(&head, GAP + draw_text(ui->canvas, head, PEN_RIGHT(SMALL_STRONG, color),
                                          standing_text(ui, world, incident)));
    draw_text(ui->canvas, head, PEN(STRONG, color), incident->name);
    draw_text_wrapped(ui->canvas, &area, PEN(SMALL, COLOR_TEXT), advice);
    return box.y - GAP;
}

static void weather_strip(App *app) {
    const World *world = app->session.world;
    const int wait = world->flight.weather.steps_until;
    const bool is_safe = point_is_sheltered(world, own_vessel(world)->motion.at),
               burns = weather_is_burning(world);
    hud_strip(app,
              burns ? TR("Radiation")
                    : FILL(ui_arena(&app->ui), TR("Radiation in {seconds}"),
                           {"seconds", .number = whole_seconds(wait)}),
              is_safe ? TR("Sheltered") : TR("Get into a shadow"),
              burns ? 1 : 1 - (double)wait / WEATHER_WARNING, is_safe ? COLOR_GAIN : COLOR_LOSS);
}

// Returns whether the ship is in any.
static bool terrain_strip(App *app) {
    static const char *const names[] = {[TERRAIN_REEF] = TR_LATER("Reef"),
                                        [TERRAIN_GRAVEYARD] = TR_LATER("Graveyard"),
                                        [TERRAIN_DUST] = TR_LATER("Dust"),
                                        [TERRAIN_GAS] = TR_LATER("Gas"),
                                        [TERRAIN_WELL] = TR_LATER_IN("a gravity well", "Well"),
                                        [TERRAIN_MINES] = TR_LATER("Minefield")};
    static const char *const effects[] = {[TERRAIN_REEF] = TR_LATER("Stops shots, and ships"),
                                          [TERRAIN_GRAVEYARD] = TR_LATER("Stops shots, and ships"),
                                          [TERRAIN_DUST] = TR_LATER("Hides a quiet ship"),
                                          [TERRAIN_GAS] = TR_LATER("Fills the tank"),
                                          [TERRAIN_WELL] = TR_LATER("Skim the core for speed"),
                                          [TERRAIN_MINES] = TR_LATER("Mined")};
    const World *world = app->session.world;
    EACH (const Feature, feature, world->system->terrain) {
        const double depth =
            1 - vec_distance(feature->at, own_vessel(world)->motion.at) / feature->radius;
        if (depth <= 0) continue;
        hud_strip(app, text_or(feature->name, language_text(names[feature->kind])),
                  language_text(effects[feature->kind]), depth, feature_color(feature));
        return true;
    }
    return false;
}

bool hazard_widgets(App *app) {
    const World *world = app->session.world;
    const Vessel *own = own_vessel(world), *jammer = handling_jammer(world);
    if (weather_threatens(world))
        weather_strip(app);
    else if (jammer)
        hud_strip(app, TR("Drive jammed by"), jammer->name,
                  1 - vec_distance(jammer->motion.at, own->motion.at) / JAMMING_REACH, COLOR_LOSS);
    else if (world->flight.skimmed && feature_at(world, TERRAIN_GAS, own->motion.at))
        hud_strip(app, TR("Skimming"), TR("Fuel"), (double)world->flight.skimmed / SKIM_STEPS,
                  COLOR_GAIN);
    else if (vessel_is_veiled(world, own))
        hud_strip(app, TR("Hidden"), TR("until you fire"), 1, COLOR_FOCUS);
    else
        return !tactics_nearest_threat(world, SIGHT) && terrain_strip(app);
    return true;
}
