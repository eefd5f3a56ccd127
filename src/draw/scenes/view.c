#include "draw/scenes/view.h"

#include "draw/picture.h"
#include "draw/text/text.h"
#include "world/plot/objective.h"
#include "world/space/tactics.h"
#include "world/state/charts.h"
#include "world/state/contacts.h"
#include "world/state/gates.h"
#include "world/state/vessels.h"

// Canvas units to a world unit at a zoom of 1.
static const double SPACE_SCALE = 1.6, PORT_SCALE = 1.7, OUTDOOR_SCALE = 1.42;
static const double LEAD_STEPS = 14, LONGEST_LEAD = 70, LEAD_RATE = 2;
// In a fight the camera pulls back, and looks between the two ships. These are at a zoom of 1.
static const double BATTLE_REACH = 750, BATTLE_LEAD = 115, BATTLE_MARGIN = 110, CLEAR_HEIGHT = 260,
                    PANEL_LIFT = 30;
static const double GLIDE_RATE = 1.8;
static const Range BATTLE_ZOOM = {0.45, 0.72};
static const Vec2 PORT_SLACK = {
    0.16, 0.2}; // shares of the frame that the pilot may stand from its middle
static const double PORT_MARGIN = 170, SKYWARD = 0.2, TALK_LIFT = 0.17, TALK_RATE = 7;
// In a conversation: canvas units kept clear overhead for a name, and the zoom's step outward.
static const double NAME_ROOM = 36, TALK_NOTCH = 1.2;
static const double SHAKE = 7; // canvas units
static const double FADE_SECONDS = 0.25, LONGEST_DARK = 0.5, CAPTION_SECONDS = 3.2,
                    LOCK_SECONDS = 0.18;
static const double TRANSITION_SECONDS = 0.9, DAWN_SECONDS = 4;
static const double LONGEST_DOCKING = 600; // units; from farther off, the ship was towed
static const double LOSS_RATE = 0.2;       // of a gauge, a second
static const double COUNT_RATE = 9;        // of the gap, a second

double view_zoom(const View *view, const World *world) {
    return world->interior ? zoom_at_notch(world->story->interior_zoom, view->framing.port_notch)
                           : zoom_at_notch(world->story->space_zoom, view->framing.space_notch);
}

void view_turn_zoom(View *view, const World *world, int turns) {
    if (world->interior)
        view->framing.port_notch =
            zoom_turn(world->story->interior_zoom, view->framing.port_notch, turns);
    else
        view->framing.space_notch =
            zoom_turn(world->story->space_zoom, view->framing.space_notch, turns);
}

// It comes to rest exactly, since a picture that is not stretched at all is the cheapest to copy.
static double eased_to(double value, double goal, double share) {
    return fabs(goal - value) < 1e-3 ? goal : lerp(value, goal, fmin(1, share));
}

double view_transition_progress(const View *view) {
    const double share = fmin(1, view->transition_seconds / TRANSITION_SECONDS);
    return share * share * (3 - 2 * share);
}

static Vec2 middle_pixel(const Canvas *canvas) {
    const double scale = canvas->scale;
    return vec(round(canvas->size.x * scale / 2) / scale,
               round(canvas->size.y * scale / 2) / scale);
}

Camera view_space_camera(const View *view, const Canvas *canvas, const World *world) {
    if (view->framing.fixed.zoom > 0) return view->framing.fixed;
    const double zoom = SPACE_SCALE *
                        zoom_at_notch(world->story->space_zoom, view->framing.space_notch) /
                        canvas_magnification(canvas);
    const double now = view->effects.now;
    const double shake =
        view->framing.calm ? 0 : SHAKE * view->effects.shake * view->effects.shake / zoom;
    Vec2 ship = vessel_between(own_vessel(world), view->blend).at;
    if (view->transition == TRANSITION_DOCKING)
        ship = vec_lerp(view->last_flown.at, ship, view_transition_progress(view));
    const Vec2 tremor = {maths_sine_cosine(now * 4068).sine, maths_sine_cosine(now * 3037).sine};
    return (Camera){vec_along(vec_add(ship, view->framing.lead), tremor, shake),
                    middle_pixel(canvas), zoom * maths_exp(view->framing.glide),
                    view->framing.angle, zoom};
}

// Along one axis: the walker, drawn toward the middle so that little beyond the floor shows.
static double framed(double walker, Range floor, double seen, double slack) {
    const double middle = (floor.low + floor.high) / 2;
    const double play = fmax(0, (floor.high - floor.low - seen) / 2 + PORT_MARGIN);
    return clamp(clamp(walker, middle - play, middle + play), walker - slack * seen,
                 walker + slack * seen);
}

// What the pilot, and whoever they are talking to, take up. In the world's units.
static Rect talkers_bounds(const World *world, Vec2 walker) {
    Rect pilot = FIGURE_BOUNDS, other = FIGURE_BOUNDS;
    const Local *partner = contact_find(world, (Target){TARGET_PERSON, world->talk.with}).local;
    const Vec2 feet = partner ? partner->walker.at : walker;
    pilot.x += walker.x;
    pilot.y += walker.y;
    other.x += feet.x;
    other.y += feet.y;
    return rect_union(pilot, other);
}

// `zoom`, or as much less as fits the talkers over the panel, but no less than `ordinary`.
// It moves in notches, since each size of picture must be baked.
static double zoom_for_talk(const View *view, const Canvas *canvas, Rect talkers, double zoom,
                            double ordinary) {
    const double room = canvas->size.y - view->talk_cover - NAME_ROOM;
    while (zoom > ordinary && talkers.h * zoom > room) zoom = fmax(ordinary, zoom / TALK_NOTCH);
    return zoom;
}

// The nearest level to `level` from which the talkers show over the panel. Heads come before feet.
static double level_for_talk(const View *view, const Canvas *canvas, Rect talkers, double zoom,
                             double level) {
    const double half = canvas->size.y / 2;
    const double feet_in_view = talkers.y + talkers.h - (half - view->talk_cover) / zoom;
    const double heads_in_view = talkers.y + (half - NAME_ROOM) / zoom;
    return fmin(fmax(level, feet_in_view), heads_in_view);
}

Camera view_camera(const View *view, const Canvas *canvas, const World *world) {
    if (view->framing.fixed.zoom > 0) return view->framing.fixed;
    if (!world->interior) return view_space_camera(view, canvas, world);
    const bool is_outdoors = world->interior->setting != SETTING_STATION;
    const double scale = is_outdoors ? OUTDOOR_SCALE : PORT_SCALE;
    const double ordinary = scale / canvas_magnification(canvas);
    const double chosen = scale * view_zoom(view, world) / canvas_magnification(canvas);
    const Vec2 walker = vec_lerp(world->port.walker.before, world->port.walker.at, view->blend);
    const Rect talkers = talkers_bounds(world, walker);
    const double zoom =
        world->talk.node ? zoom_for_talk(view, canvas, talkers, chosen, ordinary) : chosen;
    const double pixels = zoom * canvas->scale;
    const Vec2 seen = vec_scale(canvas->size, 1 / zoom);
    const Rect floor = world->port.floor.bounds;
    // Outdoors it looks up, for the sky's sake.
    const double level =
        is_outdoors ? framed(walker.y - SKYWARD * seen.y,
                             (Range){floor.y - WALL_HEIGHT, floor.y + floor.h - PORT_MARGIN},
                             seen.y, PORT_SLACK.y / 2)
                    : framed(walker.y - 20, (Range){floor.y, floor.y + floor.h - WALL_HEIGHT},
                             seen.y, PORT_SLACK.y);
    double talk_level = walker.y - 20 + TALK_LIFT * seen.y;
    if (chosen > ordinary) talk_level = level_for_talk(view, canvas, talkers, zoom, talk_level);
    const Vec2 focus = {framed(walker.x, (Range){floor.x, floor.x + floor.w}, seen.x, PORT_SLACK.x),
                        lerp(level, talk_level, view->framing.talking)};
    // On a whole pixel, so that the floor and all that stands on it move as one.
    return (Camera){vec(round(focus.x * pixels) / pixels, round(focus.y * pixels) / pixels),
                    middle_pixel(canvas), zoom, 0};
}

bool view_points_at_objective(const View *view, const Canvas *canvas, const World *world,
                              Vec2 point) {
    const double reach = 24;
    const Camera camera = view_camera(view, canvas, world);
    const Waypoint waypoint = objective_waypoint(world);
    Vec2 arrow;
    return waypoint.exists &&
           edge_arrow_place(canvas, &view->panels, camera_project(&camera, waypoint.at), &arrow) &&
           vec_distance(point, arrow) < reach;
}

static void darken(View *view) {
    view->light = view->dark_seconds = 0;
    view->is_ready = false;
}

static ViewTransition transition_for(const View *view, const World *world) {
    if (view->framing.calm || !view->last_system || world->flight.boarded) return TRANSITION_NONE;
    if (view->was_jumping && !world->interior) return TRANSITION_ARRIVAL;
    if (view->last_system != world->system) return TRANSITION_NONE;
    if (!view->was_flying) return world->interior ? TRANSITION_NONE : TRANSITION_LAUNCH;
    return world->site && vec_distance(view->last_flown.at, world->site->body.at) < LONGEST_DOCKING
               ? TRANSITION_DOCKING
               : TRANSITION_NONE;
}

void view_take_event(View *view, const World *world, const Event *event, bool watched) {
    effects_take_event(&view->effects, world, event);
    if (event->kind != EVENT_MOVED) return;
    view->effects = (SpaceEffects){.random = view->effects.random, .now = view->effects.now};
    if (!watched) return;
    view->transition = transition_for(view, world);
    view->transition_seconds = 0;
    const bool is_news =
        view->last_system != world->system || (view->was_flying && world->interior);
    view->caption = is_news ? CAPTION_SECONDS : 0;
    if (view->transition != TRANSITION_DOCKING) darken(view);
}

void view_skip_transition(View *view) {
    if (view->transition == TRANSITION_DOCKING) darken(view);
    view->transition = TRANSITION_NONE;
}

static void update_fade(View *view, const World *world, double seconds) {
    if (view->light == 0 && !view->is_ready && view->dark_seconds < LONGEST_DARK) {
        view->dark_seconds += seconds;
        return;
    }
    view->light = fmin(1, view->light + seconds / FADE_SECONDS);
    view->transition_seconds += seconds;
    if (view->transition != TRANSITION_DOCKING) view->caption = fmax(0, view->caption - seconds);
    const bool is_busy = world->interior && (world->port.walker.stride > 0 || world->talk.with);
    if (view->transition_seconds >= TRANSITION_SECONDS || is_busy) view_skip_transition(view);
}

static bool is_being_asked(const World *world) {
    return world->incident.id && world->incident.stage == INCIDENT_ASKING;
}

// A discovery that is close by, or a beacon.
static bool find_sight(const World *world, Vec2 *at) {
    EACH (const Text, id, world->system->discoveries) {
        const Discovery *find = story_discovery(world->story, *id);
        if (discovery_system(world, find) != world->system ||
            (find->look != FIND_BEACON && !discovery_awaits(world, find)) ||
            vec_distance(discovery_position(world, find), own_vessel(world)->motion.at) >
                FIND_REACH)
            continue;
        *at = discovery_position(world, find);
        return true;
    }
    return false;
}

// What the camera keeps in view beside the ship. False when there is nothing.
static bool find_drama(const World *world, Vec2 *at) {
    const Vessel *foe = vessel_in_space(world, world->target.serial);
    const Vec2 here = own_vessel(world)->motion.at;
    if (!foe || !foe->hostile || foe->crippled || vec_distance(foe->motion.at, here) > BATTLE_REACH)
        foe = tactics_nearest_threat(world, BATTLE_REACH);
    *at = foe ? foe->motion.at : world->incident.at;
    if (!foe && !world->interior && !is_being_asked(world) && find_sight(world, at)) return true;
    return !world->interior &&
           (foe || (is_being_asked(world) && vec_distance(*at, here) < BATTLE_REACH));
}

// Far enough back for both to show between the panels.
static double wanted_glide(const View *view, const World *world) {
    Vec2 at;
    if (view->framing.calm || !find_drama(world, &at)) return 0;
    const double apart = vec_distance(at, own_vessel(world)->motion.at);
    return maths_log(
        clamp(CLEAR_HEIGHT / (apart + BATTLE_MARGIN), BATTLE_ZOOM.low, BATTLE_ZOOM.high));
}

static Vec2 wanted_lead(const View *view, const World *world) {
    const Motion *own = &own_vessel(world)->motion;
    const double zoom = view_zoom(view, world) * maths_exp(view->framing.glide);
    Vec2 at;
    if (view->framing.calm) return vec(0, 0);
    if (!find_drama(world, &at))
        return vec_limit(vec_scale(own->velocity, LEAD_STEPS), LONGEST_LEAD / zoom);
    const Vec2 down = vec_from_heading(180 - view->framing.angle);
    return vec_along(vec_limit(vec_scale(vec_sub(at, own->at), 0.5), BATTLE_LEAD / zoom), down,
                     is_being_asked(world) ? PANEL_LIFT / zoom : 0);
}

void view_update(View *view, const World *world, double seconds) {
    const double credits = (double)world->holdings.credits;
    view->framing.lead =
        vec_lerp(view->framing.lead, wanted_lead(view, world), fmin(1, seconds * LEAD_RATE));
    view->credits = view->last_system && !view->framing.calm
                        ? lerp(view->credits, credits, fmin(1, seconds * COUNT_RATE))
                        : credits;
    view->locking = target_equal(view->last_target, world->target) || view->framing.calm
                        ? fmax(0, view->locking - seconds / LOCK_SECONDS)
                        : 1;
    view->framing.glide =
        eased_to(view->framing.glide, wanted_glide(view, world), seconds * GLIDE_RATE);
    view->framing.talking = eased_to(view->framing.talking, world->talk.node != NULL,
                                     view->framing.calm ? 1 : seconds * TALK_RATE);
    if (!world->talk.node && view->framing.talking == 0) view->talk_cover = 0;
    // A crowd that has never been painted can stand still, which spares a headless run.
    if (view->is_ready && world->interior && view->deck.interior == interior_as_seen(world))
        crowd_update(&view->crowd, world, seconds);
    view->framing.late_hull =
        fmax(vessel_hull(world, own_vessel(world)), view->framing.late_hull - seconds * LOSS_RATE);
    view->framing.late_shield =
        fmax(vessel_shield(own_vessel(world)), view->framing.late_shield - 2 * seconds * LOSS_RATE);
    const bool is_dark = system_is_dark(world, world->system);
    view->gloom = is_dark || view->last_system != world->system
                      ? is_dark
                      : fmax(0, view->gloom - seconds / DAWN_SECONDS);
    effects_update(&view->effects, world, seconds);
    update_fade(view, world, seconds);

    view->last_system = world->system;
    view->last_target = world->target;
    view->was_flying = !world->interior;
    view->was_jumping = world->flight.jump.to != NULL;
    if (view->was_flying) view->last_flown = own_vessel(world)->motion;
}

Credits view_credits(const View *view, const World *world) {
    const Credits truth = world->holdings.credits;
    return view->last_system ? truth + llround(view->credits - (double)truth) : truth;
}

void view_free(View *view) {
    arena_free(&view->deck_arena);
    *view = (View){0};
}

Color view_veil_color(const View *view) {
    return !view->framing.calm && (view->was_jumping || view->transition == TRANSITION_ARRIVAL)
               ? color_hex(0x35568F)
               : COLOR_NIGHT;
}

// A site's owner, or else its system. Open space has none.
static const char *caption_subtitle(const World *world) {
    if (!world->site) return NULL;
    const Faction *owner = story_faction(world->story, world->site->faction);
    return owner ? owner->name : world->system->name;
}

static double caption_opacity(const View *view) {
    return clamp(2 * fmin(CAPTION_SECONDS - view->caption, view->caption), 0, 1);
}

static const char *caption_name(const World *world) {
    return world->site ? world->site->body.name : world->system->name;
}

// Empty when there is no caption to show, or no room for it.
static Rect place_caption(Canvas *canvas, const View *view, const World *world) {
    if (caption_opacity(view) <= 0 || world->talk.with) return (Rect){0};
    const Rect box =
        rect_around(vec(canvas->size.x / 2, canvas->size.y * (world->interior ? 0.76 : 0.24) + 12),
                    60 + measure_width(canvas, FONT_TITLE, caption_name(world)), 60);
    for (int i = 0; i < view->panels.count; i++)
        if (rect_overlaps(view->panels.boxes[i], box)) return (Rect){0};
    return canvas_claim(canvas, box) ? box : (Rect){0};
}

static void draw_caption(Canvas *canvas, const View *view, const World *world, Rect box) {
    const double shown = CAPTION_SECONDS - view->caption, opacity = caption_opacity(view),
                 reach = box.w / 2;
    const Vec2 at = {rect_center(box).x, rect_center(box).y - 12};
    draw_shade(canvas, vec(at.x, at.y + 8), vec(reach + 130, 70), opacity);
    draw_text(canvas, rect_around(at, 600, 32),
              (Pen){FONT_TITLE, COLOR_TEXT, ALIGN_CENTER, 1 - opacity}, caption_name(world));
    for (int side = -1; side <= 1; side += 2)
        canvas_streak(canvas, (Streak){vec(at.x + side * reach * fmin(1, 2 * shown), at.y + 20),
                                       vec(at.x + side, at.y + 20), 1.4,
                                       color_fade(COLOR_GOLD, opacity), 1});
    draw_text(canvas, rect_around(vec(at.x, at.y + 35), 600, 16),
              (Pen){FONT_CAPITALS, COLOR_QUIET, ALIGN_CENTER, 1 - opacity},
              caption_subtitle(world));
}

void draw_world(Canvas *canvas, View *view, const World *world, bool labels) {
    const bool is_live = labels && !canvas->must_finish;
    const bool is_docking = view->transition == TRANSITION_DOCKING;
    double light = is_live ? view->light : 1;
    if (is_docking)
        light = fmin(light, (TRANSITION_SECONDS - view->transition_seconds) / FADE_SECONDS);
    // The old sky goes before the new is baked, or both would be held at once.
    if (canvas->painting && view->painted_system && view->painted_system != world->system)
        sprites_drop_idle(&canvas->sprites, 0);
    if (canvas->painting) view->painted_system = world->system;
    const Rect caption = is_live ? place_caption(canvas, view, world) : (Rect){0};
    canvas->veiled = light == 0;
    if (world->interior && !is_docking)
        draw_port(canvas, view, world, labels);
    else
        draw_space(canvas, view, world, labels);
    canvas->veiled = false;
    if (canvas->painting) view->is_ready = !canvas->is_unfinished;
    if (caption.w > 0) draw_caption(canvas, view, world, caption);
    if (light < 1)
        canvas_fill(canvas, canvas_area(canvas),
                    color_fade(view_veil_color(view), 1 - fmax(0, light)));
}
