// SpaceScreen: flying.
#include "screens/hud.h"
#include "screens/minimap.h"
#include "screens/screens.h"
#include "world/flight/flight.h"
#include "world/flight/vessels.h"
#include "world/plot/flags.h"
#include "world/targets.h"

static const double VIEW_TURN = 90; // degrees a second
static const double PICK_MARGIN = 14, MINIMAP_RADIUS = 92;

static const Control controls[] = {
    {ACTION_THRUST, "Thrust", 0},
    {ACTION_TURN_RIGHT, "Turn", ACTION_TURN_LEFT},
    {ACTION_REVERSE, "Turn to brake", 0},
    {ACTION_TARGET_NEXT, "Target", ACTION_TARGET_PREVIOUS},
    {ACTION_TARGET_MODE, "Target mode", 0},
    {ACTION_AUTOPILOT, "Autopilot", 0},
    {ACTION_LAND, "Land", 0},
    {ACTION_HAIL, "Hail", 0},
    {ACTION_JUMP, "Jump", 0},
    {ACTION_VIEW_RIGHT, "Turn view", ACTION_VIEW_LEFT},
    {ACTION_ZOOM_IN, "Zoom", ACTION_ZOOM_OUT},
    {ACTION_POSSESSIONS, "Possessions", 0},
    {ACTION_MISSIONS, "Missions", 0},
};

static void input(App *app) {
    const Input *keys = &app->input;
    World *world = app->game.world;
    if (world->talk.node) input_let_go(&app->input);
    world->helm =
        (Helm){input_axis(keys, ACTION_TURN_LEFT, ACTION_TURN_RIGHT),
               input_held(keys, ACTION_THRUST), .reverse = input_held(keys, ACTION_REVERSE)};
    const double turn = input_axis(keys, ACTION_VIEW_LEFT, ACTION_VIEW_RIGHT);
    View *view = &app->view;
    view->angle = heading_wrap(view->angle + turn * VIEW_TURN * app->frame_seconds);
    // Letting go near upright comes to rest exactly there.
    if (turn == 0 && fabs(heading_turn(0, view->angle)) < 1.4) view->angle = 0;
}

static void describe_target(App *app, Rect line, Contact target) {
    static const char *const regards[] = {"Hostile", "Neutral", "Friendly"};
    const World *world = app->game.world;
    const char *owner = target.site     ? target.site->faction
                        : target.vessel ? target.vessel->resident->faction
                                        : NULL;
    const Faction *faction = story_faction(world->story, owner);
    Regard regard = faction ? standing_regard(standing_with(world, owner)) : REGARD_NEUTRAL;
    if (target.vessel && vessel_is_hostile(world, target.vessel)) regard = REGARD_HOSTILE;
    const char *what = target.vessel ? target.vessel->type->ware.name
                       : target.site ? (target.site->kind == SITE_MOON ? "Moon" : "Station")
                       : target.body == &world->system->star ? "Star"
                                                             : "Planet";
    if (faction || regard != REGARD_NEUTRAL)
        what = ui_format(&app->ui, "%s · %s", faction ? faction->name : what, regards[regard]);
    letter_line(&app->canvas, line,
                PEN(SMALL, regard == REGARD_ALLIED    ? COLOR_GAIN
                           : regard == REGARD_HOSTILE ? COLOR_LOSS
                                                      : COLOR_QUIET),
                what);
}

static void target_panel(App *app) {
    static const char *const modes[] = {"Target · Landing sites", "Target · Ships",
                                        "Target · Stars and planets"};
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    const World *world = app->game.world;
    const Contact target = contact_find(world, world->target);
    const double width = 264;
    const char *about = target.site ? app_words(app, target.site->description) : NULL;
    const double height = 124 + fmin(180, letter_height(canvas, FONT_SMALL, width - 28, about));
    Rect area = ui_panel(ui,
                         (Rect){canvas->size.x - HUD_MARGIN - width,
                                canvas->size.y - HUD_MARGIN - height, width, height},
                         14);
    rect_cut_top(&area, -4);
    ui_caption(ui, &area, modes[world->target.kind], COLOR_QUIET);
    Rect row = rect_cut_bottom(&area, HINT_HEIGHT), name = rect_cut_top(&area, 28);
    row.w += 12;
    if (!target.name) {
        letter_line(canvas, name, PEN(BODY, COLOR_QUIET), "Nothing targeted");
        ui_hint(ui, &row, ACTION_TARGET_NEXT, "Nearest", NULL);
    } else {
        const int64_t distance = llround(vec_distance(target.at, world->flight.motion.at));
        rect_cut_right(
            &name,
            letter_line(canvas, name, PEN_RIGHT(BODY, COLOR_QUIET), ui_number(ui, distance)) + GAP);
        letter_line(canvas, name, PEN(HEADING, COLOR_TEXT), target.name);
        describe_target(app, rect_cut_top(&area, 20), target);
        if (letter_height(canvas, FONT_SMALL, area.w, about) <= area.h)
            letter_wrapped(canvas, &area, PEN(SMALL, COLOR_QUIET), about);
        ui_hint(ui, &row, ACTION_AUTOPILOT, world->flight.autopilot ? "Disengage" : "Autopilot",
                NULL);
    }
    if (target.vessel)
        ui_hint(ui, &row, ACTION_HAIL, "Hail", NULL);
    else
        ui_hint(ui, &row, ACTION_TARGET_MODE, "Mode", NULL);
}

// Returns the top of the panel.
static double gauges(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const Ship *ship = holdings_ship(&world->holdings);
    const ShipStats stats = ship_stats(world->story, ship);
    const double speed = vec_length(world->flight.motion.velocity),
                 hull = fmax(0, 1 - ship->damage / stats.max_health);
    const Rect box = {app->canvas.size.x / 2 - 190, app->canvas.size.y - HUD_MARGIN - 56, 380, 56};
    Rect area = ui_panel(ui, box, 12);
    Rect cells[3];
    for (int i = 0; i < 3; i++) cells[i] = (Rect){area.x + 4 + i * 121, area.y, 106, area.h};
    ui_gauge(ui, cells[0], "Speed", ui_format(ui, "%.1f", speed), speed / stats.max_velocity,
             speed < LANDING_SPEED ? COLOR_GAIN : COLOR_FOCUS);
    ui_gauge(ui, cells[1], "Hull", ui_format(ui, "%.0f%%", 100 * hull), hull, COLOR_GAIN);
    ui_gauge(
        ui, cells[2], "Hold",
        ui_format(ui, "%s/%s", ui_number(ui, ship_load(ship)), ui_number(ui, stats.cargo_capacity)),
        (double)ship_load(ship) / fmax(1, stats.cargo_capacity), COLOR_GOLD);
    return box.y;
}

static bool is_closing_on(const World *world, const Site *site) {
    const Motion *motion = &world->flight.motion;
    return vec_dot(motion->velocity, vec_sub(site->body.at, motion->at)) > 0;
}

static Prompts prompts(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    Prompts list = {0};
    const Refusal landing = command_check(world, (Command){.kind = COMMAND_LAND});
    if (world->flight.autopilot)
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){ACTION_AUTOPILOT, "Autopilot engaged", NULL};
    else if (!landing.kind ||
             (landing.kind == REFUSAL_TOO_FAST && is_closing_on(world, flight_landing_site(world))))
        *LIST_PUSH(ui_arena(ui), list) =
            (Prompt){ACTION_LAND,
                     ui_format(ui, landing.kind ? "Slow down to land at %s" : "Land at %s",
                               flight_landing_site(world)->body.name),
                     refusal_text(ui_arena(ui), landing)};
    if (!command_check(world, (Command){.kind = COMMAND_JUMP}).kind) {
        const System *to = story_system(world->story, world->flight.destination);
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){
            ACTION_JUMP, ui_format(ui, "Jump to %s", (to ? to : world->system)->name), NULL};
    }
    return list;
}

static void click_to_target(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const Camera camera = view_camera(&app->view, &app->canvas, world);
    const Vec2 point = camera_unproject(&camera, ui_pointer(ui));
    const Contact *smallest = NULL; // a ship over a planet is the ship
    for (TargetKind kind = TARGET_SITE; kind < TARGET_PERSON; kind++) {
        const Contacts contacts = contacts_list(ui_arena(ui), world, kind);
        EACH (const Contact, contact, contacts)
            if (vec_distance(contact->at, point) <
                    contact->size * (contact->body ? 1 : 1.5) + PICK_MARGIN / camera.zoom &&
                (!smallest || contact->size < smallest->size))
                smallest = contact;
    }
    if (smallest) app_do(app, (Command){COMMAND_TARGET, .target = smallest->target});
}

static void widgets(App *app) {
    static const struct {
        Action action;
        CommandKind command;
    } keys[] = {{ACTION_TARGET_MODE, COMMAND_NEXT_TARGET_MODE},
                {ACTION_AUTOPILOT, COMMAND_AUTOPILOT},
                {ACTION_LAND, COMMAND_LAND},
                {ACTION_HAIL, COMMAND_HAIL},
                {ACTION_JUMP, COMMAND_JUMP}};
    Ui *ui = &app->ui;
    const World *world = app->game.world;
    const System *bound_for = story_system(world->story, world->flight.jump.to);
    const Rect column = hud_status(app, bound_for ? ui_format(ui, "Jumping to %s", bound_for->name)
                                                  : world->system->name);
    if (world->talk.node) {
        conversation_widgets(app, app->screen_state);
        return;
    }
    hud_column(app, column, controls, COUNT_OF(controls));
    minimap_widgets(app, vec(app->canvas.size.x - HUD_MARGIN - MINIMAP_RADIUS, 90 + MINIMAP_RADIUS),
                    MINIMAP_RADIUS);
    target_panel(app);
    hud_prompts(app, prompts(app), gauges(app) - GAP);
    if (!ui->over_panel && ui_took(ui, INPUT_CLICK)) click_to_target(app);
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (ui_pressed(ui, keys[i].action)) app_do(app, (Command){.kind = keys[i].command});
    hud_keys(app);
}

const ScreenHooks space_screen = {sizeof(Conversation), .input = input, .widgets = widgets};
