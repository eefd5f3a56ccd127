// SpaceScreen: flying.
#include "base/language.h"
#include "screens/hud/flight_hud.h"
#include "screens/hud/incident_hud.h"
#include "screens/hud/minimap.h"
#include "screens/hud/touch_hud.h"
#include "screens/hud/trade_hud.h"
#include "screens/hud/voyage_hud.h"
#include "screens/screens.h"
#include "world/commands.h"
#include "world/plot/discoveries.h"
#include "world/plot/objective.h"
#include "world/plot/travel.h"
#include "world/space/boarding.h"
#include "world/space/encounters.h"
#include "world/space/flight.h"
#include "world/space/guns.h"
#include "world/space/incident_answers.h"
#include "world/space/tactics.h"
#include "world/state/contacts.h"
#include "world/state/vessels.h"
#include "world/words/refusals.h"

static const double VIEW_TURN = 90; // degrees a second
// Of the turn that is left, each step. Less than all, as a slow frame runs several on one order.
static const double POINTING_EASE = 0.4;
// A finger's stick also thrusts, past that lean and within those degrees of its way.
static const double THRUSTING_LEAN = 0.75, THRUSTING_OFF = 35;
static const double PICK_MARGIN = 14, MINIMAP_RADIUS = 92;

static const KeyHint controls[] = {
    {ACTION_THRUST, TR_LATER("Thrust"), 0},
    {ACTION_TURN_RIGHT, TR_LATER("Turn"), ACTION_TURN_LEFT},
    {ACTION_REVERSE, TR_LATER("Turn to brake"), 0},
    {ACTION_TARGET_NEXT, TR_LATER("Target"), ACTION_TARGET_PREVIOUS},
    {ACTION_TARGET_MODE, TR_LATER("Target mode"), 0},
    {ACTION_AUTOPILOT, TR_LATER("Autopilot"), 0},
    {ACTION_LAND, TR_LATER("Land, board"), 0},
    {ACTION_HAIL, TR_LATER("Hail"), 0},
    {ACTION_JUMP, TR_LATER("Jump"), 0},
    {ACTION_FIRE, TR_LATER("Fire"), 0},
    {ACTION_FIRE_HEAVY, TR_LATER("Heavy fire"), 0},
    {ACTION_SYSTEM, TR_LATER_IN("use the ship's active system", "System"), 0},
    {ACTION_AFTERBURNER, TR_LATER("Afterburner"), 0},
    {ACTION_TARGET_NEAREST, TR_LATER("Nearest threat"), 0},
    {ACTION_JETTISON, TR_LATER("Jettison"), 0},
    {ACTION_FAST_FORWARD, TR_LATER("Fast-forward"), 0},
    {ACTION_VIEW_RIGHT, TR_LATER("Turn view"), ACTION_VIEW_LEFT},
    {ACTION_ZOOM_IN, TR_LATER("Zoom"), ACTION_ZOOM_OUT},
    {ACTION_POSSESSIONS, TR_LATER("Possessions"), 0},
    {ACTION_MISSIONS, TR_LATER("Missions"), 0},
    {ACTION_FLEET, TR_LATER("Fleet"), 0},
    {ACTION_LOGBOOK, TR_LATER("Logbook"), 0},
    {ACTION_COMPANY, TR_LATER("Company"), 0},
    {ACTION_HELP, TR_LATER("Help"), 0},
};

// The way that a stick or the pointer would have the nose go, on the screen. Zero for none.
static Vec2 pointed_way(App *app) {
    const World *world = app->session.world;
    if (hints_are_for_touch()) return app->input.touch_stick;
    if (app->settings.stick_points && vec_length(input_stick(&app->input)) > 0)
        return input_stick(&app->input);
    if (!app->settings.mouse_steering || !app->input.pointer_in_use || app->ui.over_panel ||
        world->flight.autopilot || world->voyage.under_way)
        return vec(0, 0);
    const Camera camera = view_camera(&app->session.view, &app->canvas, world);
    const Vec2 way =
        vec_sub(ui_pointer(&app->ui), camera_project(&camera, own_vessel(world)->motion.at));
    return vec_length(way) > PICK_MARGIN ? way : vec(0, 0);
}

static void steer_by_pointing(App *app, Helm *helm) {
    const Vessel *own = own_vessel(app->session.world);
    if (helm->turn != 0 || helm->reverse) app->input.pointer_in_use = false; // until it next moves
    const Vec2 way = pointed_way(app);
    if (vec_length(way) > 0 && !helm->reverse) {
        const double off =
            heading_turn(own->motion.heading, vec_heading(way) - app->session.view.framing.angle);
        helm->turn =
            fabs(off) < 0.5 ? 0 : clamp(off / own->stats.rotation_speed * POINTING_EASE, -1, 1);
        helm->thrust |=
            vec_length(app->input.touch_stick) > THRUSTING_LEAN && fabs(off) < THRUSTING_OFF;
    }
    if (!app->settings.mouse_steering || hints_are_for_touch()) return;
    helm->thrust |= app->input.right_held;
    helm->fire |= app->input.left_held && !app->ui.over_panel;
}

static void input(App *app) {
    const Input *keys = &app->input;
    World *world = app->session.world;
    if (app->input.in_menu) input_let_go_of_play(&app->input);
    world->helm = (Helm){input_axis(keys, ACTION_TURN_LEFT, ACTION_TURN_RIGHT),
                         input_held(keys, ACTION_THRUST), input_held(keys, ACTION_REVERSE),
                         .fire = input_held(keys, ACTION_FIRE),
                         .boost = input_held(keys, ACTION_AFTERBURNER)};
    steer_by_pointing(app, &world->helm);

    const double turn = input_axis(keys, ACTION_VIEW_LEFT, ACTION_VIEW_RIGHT);
    View *view = &app->session.view;
    view->framing.angle = heading_wrap(view->framing.angle + turn * VIEW_TURN * app->frame_seconds);
    // Letting go near upright comes to rest exactly there.
    if (turn == 0 && fabs(heading_turn(0, view->framing.angle)) < 1.4) view->framing.angle = 0;
}

// The land key boards instead, when a cripple is in reach or is what the pilot has in mind.
static bool means_to_board(const World *world) {
    const Refusal boarding = command_check(world, (Command){.kind = COMMAND_BOARD});
    return !boarding.kind || (boarding.kind != REFUSAL_NOTHING_TO_BOARD &&
                              command_check(world, (Command){.kind = COMMAND_LAND}).kind);
}

static CommandKind land_key_command(const World *world) {
    if (discovery_at_hand(world)) return COMMAND_INSPECT;
    return means_to_board(world) ? COMMAND_BOARD : COMMAND_LAND;
}

static bool is_closing_on(const World *world, const Site *site) {
    const Motion *motion = &own_vessel(world)->motion;
    return vec_dot(motion->velocity, vec_sub(site->body.at, motion->at)) > 0;
}

static Prompts prompts(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    Prompts list = {0};
    const Refusal landing = command_check(world, (Command){.kind = COMMAND_LAND});
    const Refusal boarding = command_check(world, (Command){.kind = COMMAND_BOARD});
    incident_prompts(app, &list);
    if (encounter_demander(world))
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){ACTION_HAIL, TR("Answer the demand"), NULL};
    if (!command_check(world, (Command){.kind = COMMAND_TOW}).kind)
        *LIST_PUSH(ui_arena(ui), list) =
            (Prompt){ACTION_TOW,
                     FILL(ui_arena(ui), TR("Call a tow, {price}"),
                          {"price", ui_credits(ui, travel_tow_price(world))}),
                     NULL};
    if (world->incident.has_helm) return list;
    if (world->flight.autopilot)
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){ACTION_AUTOPILOT, TR("Autopilot engaged"), NULL};
    else if (discovery_at_hand(world))
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){ACTION_LAND, TR("Take a look"), NULL};
    else if (means_to_board(world) && boarding.kind == REFUSAL_TOO_FAR)
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){ACTION_AUTOPILOT, TR("Close in and board"), NULL};
    else if (means_to_board(world) && boarding_candidate(world))
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){
            ACTION_LAND,
            FILL(ui_arena(ui), boarding.kind ? TR("Slow down to board {ship}") : TR("Board {ship}"),
                 {"ship", boarding_candidate(world)->name}),
            refusal_text(ui_arena(ui), boarding)};
    else if (!landing.kind ||
             (landing.kind == REFUSAL_TOO_FAST && is_closing_on(world, flight_landing_site(world))))
        *LIST_PUSH(ui_arena(ui), list) =
            (Prompt){ACTION_LAND,
                     FILL(ui_arena(ui),
                          landing.kind ? TR("Slow down to land at {site}") : TR("Land at {site}"),
                          {"site", flight_landing_site(world)->body.name}),
                     refusal_text(ui_arena(ui), landing)};
    voyage_prompts(app, &list);
    const System *to = story_system(world->story, world->flight.destination);
    const bool is_busy = world->incident.id || tactics_nearest_threat(world, SIGHT);
    if (!world->voyage.under_way && (to || !is_busy) &&
        !command_check(world, (Command){.kind = COMMAND_JUMP}).kind) {
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){
            ACTION_JUMP,
            FILL(ui_arena(ui), TR("Jump to {system}"), {"system", (to ? to : world->system)->name}),
            NULL};
    }
    return list;
}

static void click_to_target(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Camera camera = view_camera(&app->session.view, &app->canvas, world);
    const Vec2 point = camera_unproject(&camera, ui_pointer(ui));
    const Site *objective = objective_waypoint(world).site;
    if (objective &&
        view_points_at_objective(&app->session.view, &app->canvas, world, ui_pointer(ui))) {
        app_do(app, (Command){COMMAND_TARGET, .target = {TARGET_SITE, objective->id}});
        if (!world->flight.autopilot) app_do(app, (Command){.kind = COMMAND_AUTOPILOT});
        return;
    }
    const Contact *smallest = NULL; // a ship over a planet is the ship
    for (TargetKind kind = TARGET_SITE; kind <= TARGET_DRIFTER; kind++) {
        const Contacts contacts = contacts_list(ui_arena(ui), world, kind);
        EACH (const Contact, contact, contacts)
            if (vec_distance(contact->at, point) <
                    contact->size * (contact->body ? 1 : 1.5) + PICK_MARGIN / camera.zoom &&
                (!smallest || contact->size < smallest->size))
                smallest = contact;
    }
    if (smallest) app_do(app, (Command){COMMAND_TARGET, .target = smallest->target});
}

static void flight_keys(App *app) {
    static const struct {
        Action action;
        Command command;
    } keys[] = {
        {ACTION_TARGET_MODE, {.kind = COMMAND_NEXT_TARGET_MODE}},
        {ACTION_TARGET_NEAREST, {.kind = COMMAND_TARGET_NEAREST}},
        {ACTION_AUTOPILOT, {.kind = COMMAND_AUTOPILOT}},
        {ACTION_JUMP, {.kind = COMMAND_JUMP}},
        {ACTION_TOW, {.kind = COMMAND_TOW}},
        {ACTION_ORDER_ATTACK, {COMMAND_ORDER, .order = ORDER_ATTACK}},
        {ACTION_ORDER_GATHER, {COMMAND_ORDER, .order = ORDER_GATHER}},
        {ACTION_ORDER_HOLD, {COMMAND_ORDER, .order = ORDER_HOLD}},
    };
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (ui_pressed(ui, keys[i].action)) app_do(app, keys[i].command);
    if (ui_pressed(ui, ACTION_LAND)) app_do(app, (Command){.kind = land_key_command(world)});
    if (incident_can_be_answered(world) && ui_pressed(ui, ACTION_HAIL)) app_open(app, "incident");
    if (ui_pressed(ui, ACTION_HAIL)) {

        // With a demand running and no ship targeted, there is no doubt whom the pilot means.
        const Vessel *raider =
            contact_find(world, world->target).vessel ? NULL : encounter_demander(world);
        if (raider)
            app_do(app,
                   (Command){COMMAND_TARGET, .target = {TARGET_SHIP, .serial = raider->serial}});
        app_do(app, (Command){.kind = COMMAND_HAIL});
    }
    if (ui_pressed(ui, ACTION_JETTISON)) app_open(app, "jettison");
    if (ui_pressed(ui, ACTION_FIRE) && !own_vessel(world)->guns.count)
        ui_refuse(ui, TR("No weapon is installed"));
    if (ui_pressed(ui, ACTION_AFTERBURNER) && own_vessel(world)->stats.afterburner <= 0)
        ui_refuse(ui, TR("This ship has no afterburner"));
}

// On a ship that has what they work, these come before the actions whose buttons they borrow.
static void battle_keys(App *app, bool only_if_fitted) {
    const Vessel *own = own_vessel(app->session.world);
    if ((!only_if_fitted || guns_include_heavy(own)) && ui_pressed(&app->ui, ACTION_FIRE_HEAVY))
        app_do(app, (Command){.kind = COMMAND_FIRE_HEAVY});
    if ((!only_if_fitted || own->active) && ui_pressed(&app->ui, ACTION_SYSTEM))
        app_do(app, (Command){.kind = COMMAND_USE_SYSTEM});
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    ui_need(ui, HUD_NEEDS);
    const System *bound_for = story_system(world->story, world->flight.jump.to);
    const Rect column = hud_status(
        app, bound_for ? FILL(ui_arena(ui), TR("Jumping to {system}"), {"system", bound_for->name})
                       : world->system->name);
    if (world->talk.node) {
        conversation_widgets(app, app->screen_state);
        return;
    }
    battle_keys(app, true);
    hud_column(app, column, controls, COUNT_OF(controls));
    if (!hazard_widgets(app)) scan_widgets(app);
    minimap_widgets(app, vec(app->canvas.size.x - HUD_MARGIN - MINIMAP_RADIUS, 90 + MINIMAP_RADIUS),
                    MINIMAP_RADIUS);
    const double right = app->canvas.size.x - HUD_MARGIN;
    if (hints_are_for_touch()) touch_flight_widgets(app);
    escorts_widgets(app, hints_are_for_touch() ? vec(right - 2 * MINIMAP_RADIUS - GAP, 90)
                                               : vec(right, 90 + 2 * MINIMAP_RADIUS + GAP));
    target_panel_widgets(app);
    const double bottom = gauges_widgets(app) - GAP;
    const Prompts offered = prompts(app);
    hud_prompts(app, offered, bottom);
    demand_widgets(app, incident_widgets(app, bottom - (offered.count ? 46 : 0)));
    if (!ui->over_panel && ui_took(ui, INPUT_CLICK)) click_to_target(app);
    fast_forward_key(app);
    flight_keys(app);
    hud_keys(app);
    battle_keys(app, false);
}

const ScreenHooks space_screen = {sizeof(ConversationPane), .input = input, .widgets = widgets};
