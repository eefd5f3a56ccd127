// What the ship's instruments draw over space: ranges, bars, brackets and arrows.
#include "base/language.h"
#include "draw/picture.h"
#include "draw/scenes/view.h"
#include "draw/text/text.h"
#include "world/plot/objective.h"
#include "world/space/flight.h"
#include "world/space/guns.h"
#include "world/space/sides.h"
#include "world/space/tactics.h"
#include "world/state/contacts.h"
#include "world/state/cover.h"
#include "world/state/vessels.h"

static const double BAR_WIDTH = 36;
enum { MOST_THREAT_ARROWS = 8 };

// A dotted ring, a dot at a time: one picture of it would be mostly empty, and dear to blend.
static void draw_landing_range(Canvas *canvas, const Camera *camera, const World *world) {
    const Site *site = flight_landing_site(world);
    if (!site || !canvas->painting) return;
    const Color color =
        land_check(world, (Command){0}).kind ? color_fade(COLOR_FOCUS, 0.4) : COLOR_GAIN;
    const int dots = (int)clamp(site->landing_distance * camera->zoom / 3, 12, 400);
    for (int i = 0; i < dots; i++)
        canvas_glow(
            canvas,
            camera_project(camera, vec_along(site->body.at, vec_from_heading(360.0 * i / dots),
                                             site->landing_distance)),
            2.2, color);
}

// Shows where the ship is going, which is seldom where it points.
static void draw_drift(Canvas *canvas, const Camera *camera, const Vessel *own, Motion motion) {
    if (vec_length(motion.velocity) < 0.05) return;
    const double reach = ship_reach(own->type) + 6 + 5 * vec_length(motion.velocity);
    draw_arrow(canvas,
               camera_project(camera, vec_along(motion.at, vec_unit(motion.velocity), reach)), 4.5,
               vec_heading(motion.velocity) + camera->angle, color_fade(COLOR_TEXT, 0.5));
}

static void draw_bar(Canvas *canvas, Rect bar, double share, Color color) {
    canvas_fill(canvas, rect_inset(bar, -1), color_fade(COLOR_NIGHT, 0.7));
    canvas_fill(canvas, bar, COLOR_LINE);
    if (share > 0) canvas_fill(canvas, (Rect){bar.x, bar.y, bar.w * fmin(1, share), bar.h}, color);
}

static Color side_color(const Vessel *vessel) {
    if (vessel->crippled) return COLOR_GOLD;
    return sides_is_threat(vessel) ? COLOR_LOSS : COLOR_GAIN;
}

// Over a ship: how hurt it is, and a shape for whose side it is on.
static void draw_condition(Canvas *canvas, const World *world, const Vessel *vessel, Vec2 top) {
    const double hull = vessel_hull(world, vessel), shield = vessel_shield(vessel);
    const bool is_own = vessel->serial == OWN_SERIAL, has_shield = vessel->stats.max_shield > 0;
    const Color side = side_color(vessel);
    if (vessel->shaken > 0 || (!is_own && !vessel->crippled && (hull < 1 || vessel->hostile))) {
        draw_bar(canvas, rect_around(top, BAR_WIDTH, 3), hull, side);
        if (has_shield)
            draw_bar(canvas, rect_around(vec(top.x, top.y - 4.5), BAR_WIDTH, 2), shield,
                     COLOR_FOCUS);
        top.y -= 14;
    }
    if (vessel->crippled)
        draw_mark(canvas, MARK_CROSS, top, 5, side);
    else if (sides_is_threat(vessel))
        draw_arrow(canvas, top, 5.5, 180, side);
    else if (vessel->ours && !is_own)
        draw_mark(canvas, MARK_DIAMOND, top, 5, side);
}

static void point_at_lures(Canvas *canvas, const Camera *camera, const View *view,
                           const World *world) {
    EACH (const Deployable, device, world->flight.devices)
        if (device->kind == DEVICE_LURE)
            draw_edge_arrow(canvas, &view->panels, camera_project(camera, device->at), COLOR_GOLD,
                            NULL);
}

static void point_at_signals(Canvas *canvas, const Camera *camera, const View *view,
                             const World *world) {
    for (int i = world->system->sites.count; i < contact_count(world, TARGET_SITE); i++) {
        const Contact signal = contact_nth(world, TARGET_SITE, i);
        if (signal.name && !target_equal(signal.target, world->target) &&
            !tactics_nearest_threat(world, SIGHT))
            draw_edge_arrow(canvas, &view->panels, camera_project(camera, signal.at),
                            color_fade(COLOR_GOLD, 0.7), signal.name);
    }
}

static void draw_conditions(Canvas *canvas, const Camera *camera, const View *view,
                            const World *world) {
    int arrows = 0;
    EACH (const Vessel, vessel, world->flight.vessels) {
        if (!vessel->present || !canvas->painting ||
            vessel_is_hidden_from(world, vessel, own_vessel(world)))
            continue;
        const Vec2 at = camera_project(camera, vessel_between(vessel, view->blend).at);
        if (rect_contains(canvas_area(canvas), at))
            draw_condition(canvas, world, vessel,
                           vec(at.x, at.y - 1.6 * vessel->type->size * camera->zoom - 16));
        if (sides_is_threat(vessel) && vessel->serial != world->target.serial &&
            arrows < MOST_THREAT_ARROWS &&
            vec_distance(vessel->motion.at, own_vessel(world)->motion.at) < SIGHT)
            arrows += draw_edge_arrow(canvas, &view->panels, at, COLOR_LOSS, NULL);
    }
}

// Where to put the nose. It fills when the guns bear and are in range.
static void draw_lead(Canvas *canvas, const Camera *camera, const View *view, const World *world) {
    const Vessel *own = own_vessel(world);
    const AimPoint mark = guns_own_mark(world);
    const Vessel *quarry = vessel_in_space(world, mark.serial);
    if (!mark.serial || !guns_need_aiming(own)) return;
    if (quarry && !sides_is_threat(quarry) && !quarry->wronged) return;
    const Vec2 lag = vec_scale(mark.motion.velocity, view->blend - 1);
    const Vec2 lead = guns_lead(own, &mark);
    const double distance = vec_distance(lead, own->motion.at);
    if (distance > 2 * own->range) return;
    const double off = fabs(heading_turn(own->motion.heading, guns_heading(own, &mark)));
    const bool bears = distance < own->range + mark.size && radians(off) * distance < 2 * mark.size;
    const Vec2 at = camera_project(camera, vec_add(lead, lag));
    const Color color = bears ? COLOR_TEXT : color_fade(COLOR_GOLD, 0.8);
    canvas_streak(canvas, (Streak){camera_project(camera, vec_add(mark.motion.at, lag)), at, 1,
                                   color_fade(color, 0.5), 1});
    draw_mark(canvas, MARK_RING, at, 6, color);
    if (bears) draw_mark(canvas, MARK_DOT, at, 3, COLOR_LOSS);

    const Motion motion = vessel_between(own, view->blend);
    const Vec2 nose = vec_from_heading(motion.heading);
    canvas_streak(canvas,
                  (Streak){camera_project(camera, vec_along(motion.at, nose, own->range)),
                           camera_project(camera, vec_along(motion.at, nose, 2 * own->type->size)),
                           1, color_fade(COLOR_TEXT, 0.22), 0.8});
}

static double drawn_radius(Contact contact) {
    const bool has_limbs = contact.vessel || (contact.site && contact.site->kind == SITE_STATION);
    return contact.size * (has_limbs ? 1.6 : 1.1);
}

static void draw_target(Canvas *canvas, const Camera *camera, const View *view, Contact target,
                        bool is_objective) {
    const Vec2 at = camera_project(camera, vec_along(target.at, target.velocity, view->blend - 1));
    const Color color = target.vessel && sides_is_threat(target.vessel) ? COLOR_LOSS : COLOR_FOCUS;
    draw_brackets(canvas, at,
                  drawn_radius(target) * camera->zoom + 8 + 24 * view->locking * view->locking,
                  color);
    if (!is_objective)
        draw_edge_arrow(canvas, &view->panels, at, color,
                        language_name(&canvas->arena, target.name));
}

void draw_space_marks(Canvas *canvas, const Camera *camera, const View *view, const World *world) {
    const Waypoint waypoint = objective_waypoint(world);
    const Contact target = contact_find(world, world->target);
    draw_landing_range(canvas, camera, world);
    draw_drift(canvas, camera, own_vessel(world), vessel_between(own_vessel(world), view->blend));
    draw_conditions(canvas, camera, view, world);
    point_at_lures(canvas, camera, view, world);
    point_at_signals(canvas, camera, view, world);
    if (canvas->painting) draw_lead(canvas, camera, view, world);
    if (target.name)
        draw_target(canvas, camera, view, target, waypoint.site && target.site == waypoint.site);
    if (!waypoint.body) return;
    const Vec2 at = camera_project(camera, waypoint.at);
    const double above =
        drawn_radius((Contact){.size = waypoint.body->size, .site = waypoint.site}) * camera->zoom +
        26;
    draw_objective_marker(canvas, vec(at.x, at.y - above));
    draw_edge_arrow(canvas, &view->panels, at, COLOR_GOLD, waypoint.body->name);
}
