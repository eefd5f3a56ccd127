// LocationScreen: walking, in a station or on a moon.
#include "art/people/figure.h"
#include "base/language.h"
#include "screens/hud/hud.h"
#include "screens/screens.h"
#include "world/commands.h"
#include "world/plot/objective.h"
#include "world/plot/talk.h"
#include "world/port/walk.h"
#include "world/state/contacts.h"
#include "world/state/gates.h"
#include "world/trade/directory.h"

static const KeyHint controls[] = {
    {ACTION_WALK_DOWN, TR_LATER("Up, down"), ACTION_WALK_UP},
    {ACTION_WALK_RIGHT, TR_LATER("Left, right"), ACTION_WALK_LEFT},
    {ACTION_TARGET_NEXT, TR_LATER("Target"), ACTION_TARGET_PREVIOUS},
    {ACTION_ZOOM_IN, TR_LATER("Zoom"), ACTION_ZOOM_OUT},
    {ACTION_TALK, TR_LATER("Talk"), 0},
    {ACTION_EXIT, TR_LATER("Exit"), 0},
    {ACTION_APPROACH, TR_LATER("Walk there"), 0},
    {ACTION_POSSESSIONS, TR_LATER("Possessions"), 0},
    {ACTION_MISSIONS, TR_LATER("Missions"), 0},
    {ACTION_FLEET, TR_LATER("Fleet"), 0},
    {ACTION_LOGBOOK, TR_LATER("Logbook"), 0},
    {ACTION_COMPANY, TR_LATER("Company"), 0},
    {ACTION_DIRECTORY, TR_LATER("Directory"), 0},
    {ACTION_HELP, TR_LATER("Help"), 0},
};

static void input(App *app) {
    World *world = app->session.world;
    if (app->input.in_menu) input_let_go_of_play(&app->input);
    world->helm = (Helm){.walk = {input_axis(&app->input, ACTION_WALK_LEFT, ACTION_WALK_RIGHT),
                                  input_axis(&app->input, ACTION_WALK_UP, ACTION_WALK_DOWN)}};
    if (hints_are_for_touch()) world->helm.walk = app->input.touch_stick;
}

static const char *place_name(App *app) {
    const World *world = app->session.world;
    const char *spot = world->interior->label;
    EACH (const Room, room, world->interior->rooms)
        if (room->label && polygon_contains(room->polygon, world->port.walker.at))
            spot = app_words(app, room->label);
    return text_equal(language_passage(spot), language_passage(world->site->body.name))
               ? spot
               : ui_join(&app->ui, world->site->body.name, " · ", spot);
}

static const char *talk_label(Ui *ui, const Person *person) {
    if (!person->salvage && !person->prop.art)
        return FILL(ui_arena(ui), TR("Talk to {person}"), {"person", person->name});
    const char *name = language_passage(person->name);
    const char *thing = text_or(text_after(name, "The "), name);
    // TRANSLATORS: {thing} is a name as the story has it, perhaps with its own article.
    const char *pattern = person->salvage ? TR("Search the {thing}") : TR("Examine the {thing}");
    return FILL(ui_arena(ui), pattern, {"thing", thing});
}

static const char *exit_label(Ui *ui, const World *world, Texts ways) {
    if (!gate_is_open(world, &walk_portal(world)->gate)) return TR("Try the door");
    if (ways.count != 1) return TR("Exit");
    const Interior *only = site_interior(world->site, ways.items[0]);
    if (only) return FILL(ui_arena(ui), TR("Exit to {place}"), {"place", only->label});
    return holdings_ship(&world->holdings) ? TR("Exit and launch") : TR("Exit");
}

// Where the pilot was bound when they stopped here for fuel, or NULL.
static const System *onward(const World *world) {
    return world->voyage.under_way && world_is_in_port(world) &&
                   !command_check(world, (Command){.kind = COMMAND_DEPART}).kind
               ? story_system(world->story, world->flight.destination)
               : NULL;
}

static bool objective_is_a_walk_away(const World *world) {
    const Waypoint waypoint = objective_waypoint(world);
    return waypoint.exists && !(waypoint.local && waypoint.local == talk_partner(world)) &&
           !(waypoint.portal && waypoint.portal == walk_portal(world));
}

static Prompts prompts(App *app) {
    Ui *ui = &app->ui;
    const World *world = app->session.world;
    const Local *partner = talk_partner(world);
    const Texts ways = walk_ways_out(ui_arena(ui), world);
    Prompts list = {0};
    if (partner)
        *LIST_PUSH(ui_arena(ui), list) =
            (Prompt){ACTION_TALK, talk_label(ui, partner->person), NULL};
    if (ways.count)
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){ACTION_EXIT, exit_label(ui, world, ways), NULL};
    if (hints_are_for_touch() && objective_is_a_walk_away(world))
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){ACTION_APPROACH, TR("Walk there"), NULL};
    if (onward(world))
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){
            ACTION_JUMP,
            FILL(ui_arena(ui), TR("Carry on to {place}"), {"place", onward(world)->name}), NULL};
    const Shopfronts shops = directory_list(ui_arena(ui), world);
    bool knows_any = false;
    EACH (const Shopfront, shop, shops) knows_any |= shop->is_known;
    if (knows_any && !partner)
        *LIST_PUSH(ui_arena(ui), list) = (Prompt){ACTION_DIRECTORY, TR("Directory"), NULL};
    return list;
}

// Goes at once when there is nothing to choose or to explain.
static void leave(App *app) {
    const Texts ways = walk_ways_out(ui_arena(&app->ui), app->session.world);
    const Command first = {COMMAND_GO, .id = ways.count ? ways.items[0] : NULL};
    const bool is_warned = ways.count && !first.id && app->session.story->confirm_launch &&
                           world_is_in_port(app->session.world);
    const Portal *portal = walk_portal(app->session.world);
    if (portal && portal->locked && !gate_is_open(app->session.world, &portal->gate))
        ui_refuse(&app->ui, app_words(app, portal->locked));
    else if (portal && !gate_is_open(app->session.world, &portal->gate))
        app_do(app, first);
    else if (ways.count > 1 || is_warned || (ways.count && app_reason(app, first)))
        app_open(app, "exit_menu");
    else
        app_do(app, first);
}

// Returns whether there is one here that is not yet at hand.
static bool walk_to_objective(App *app) {
    const World *world = app->session.world;
    const Waypoint waypoint = objective_waypoint(world);
    if (!objective_is_a_walk_away(world)) return false;
    return app_do(app, waypoint.local ? (Command){COMMAND_WALK_TO_PERSON, .id = waypoint.local->id}
                                      : (Command){COMMAND_WALK_TO, .point = waypoint.at});
}

// Walks to the first that is out of reach of: the target, the objective and the next way out.
static void approach(App *app) {
    const World *world = app->session.world;
    const Contact target = contact_find(world, world->target);
    if (target.local && target.local != talk_partner(world)) {
        app_do(app, (Command){COMMAND_WALK_TO_PERSON, .id = target.local->id});
        return;
    }
    if (walk_to_objective(app)) return;
    const Portal *portals = world->interior->portals.items;
    const Portal *here = walk_portal(world);
    const Portal *next = portals;
    const Vec2 at = world->port.walker.at;
    EACH (const Portal, portal, world->interior->portals)
        if (vec_distance(portal->at, at) < vec_distance(next->at, at)) next = portal;
    if (here) next = &portals[(here - portals + 1) % world->interior->portals.count];
    app_do(app, (Command){COMMAND_WALK_TO, .point = next->at});
}

// A click walks to what it is on. On someone or a portal that is already at hand, it talks or
// leaves.
static void click(App *app) {
    const World *world = app->session.world;
    const Camera camera = view_camera(&app->session.view, &app->canvas, world);
    const Vec2 point = camera_unproject(&camera, ui_pointer(&app->ui));
    if (view_points_at_objective(&app->session.view, &app->canvas, world, ui_pointer(&app->ui)) &&
        walk_to_objective(app))
        return;
    const Local *clicked = NULL;
    EACH (const Local, local, world->port.locals)
        if (local->present && rect_contains(FIGURE_BOUNDS, vec_sub(point, local->walker.at)) &&
            (!clicked || local->walker.at.y > clicked->walker.at.y))
            clicked = local;
    const Portal *portal = walk_portal(world);
    if (clicked && clicked == talk_partner(world))
        app_do(app, (Command){.kind = COMMAND_TALK});
    else if (clicked)
        app_do(app, (Command){COMMAND_WALK_TO_PERSON, .id = clicked->id});
    else if (portal && vec_distance(point, portal->at) < PORTAL_RANGE / 2)
        leave(app);
    else
        app_do(app, (Command){COMMAND_WALK_TO, .point = point});
}

// The camera clears the tallest page so far, so that it does not bob with each reply.
static void converse(App *app) {
    const double heading_height = 56; // from the panel's top edge, with a gap, down to its page
    ConversationPane *conversation = app->screen_state;
    conversation_widgets(app, conversation);
    const Rect page = conversation->scroll.box;
    if (page.h > 0)
        app->session.view.talk_cover =
            fmax(app->session.view.talk_cover, app->canvas.size.y - page.y + heading_height);
}

static void widgets(App *app) {
    Ui *ui = &app->ui;
    ui_need(ui, HUD_NEEDS);
    const Rect column = hud_status(app, place_name(app));
    if (app->session.world->talk.node) {
        converse(app);
        return;
    }
    hud_column(app, column, controls, COUNT_OF(controls));
    hud_prompts(app, prompts(app), app->canvas.size.y - HUD_MARGIN);
    if (!ui->over_panel && ui_took(ui, INPUT_CLICK)) click(app);
    if (ui_pressed(ui, ACTION_TALK)) app_do(app, (Command){.kind = COMMAND_TALK});
    if (ui_pressed(ui, ACTION_EXIT)) leave(app);
    if (ui_pressed(ui, ACTION_APPROACH)) approach(app);
    if (world_is_in_port(app->session.world) && ui_pressed(ui, ACTION_DIRECTORY))
        app_open(app, "directory");
    hud_keys(app);
    // Mostly it only says why not, so it gives way to whatever shares its button.
    if (ui_pressed(ui, ACTION_JUMP))
        app_do(app, (Command){.kind = onward(app->session.world) ? COMMAND_DEPART : COMMAND_JUMP});
}

const ScreenHooks location_screen = {sizeof(ConversationPane), .input = input, .widgets = widgets};
