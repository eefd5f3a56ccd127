// The view from the ship, back to front.
#include "draw/backdrop.h"
#include "draw/lettering.h"
#include "draw/picture.h"
#include "draw/view.h"
#include "world/flight/flight.h"
#include "world/flight/jump.h"
#include "world/flight/vessels.h"
#include "world/plot/objective.h"
#include "world/targets.h"

static double light_at(const System *system, Vec2 at) {
    return vec_heading(vec_sub(system->star.at, at));
}

static void draw_bodies(Canvas *canvas, const Camera *camera, const World *world) {
    const System *system = world->system;
    if (system->star.where.file) draw_star(canvas, camera, &system->star);
    EACH (const Body, body, system->bodies)
        draw_planet(canvas, camera, body, light_at(system, body->at));
    EACH (const Site, site, system->sites) {
        if (site->kind == SITE_MOON)
            draw_planet(canvas, camera, &site->body, light_at(system, site->body.at));
        else
            draw_station(canvas, camera, world->story, site, light_at(system, site->body.at));
    }
}

static Motion between(Motion before, Motion now, double blend) {
    return (Motion){vec_lerp(before.at, now.at, blend), now.velocity,
                    before.heading + heading_turn(before.heading, now.heading) * blend};
}

static void draw_flying(Canvas *canvas, const Camera *camera, ShipLook look, Motion motion,
                        Controls controls) {
    draw_ship(canvas, look, camera_project(camera, motion.at), camera->zoom,
              motion.heading + camera->angle, controls.thrust);
}

static void draw_ships(Canvas *canvas, const Camera *camera, const View *view, const World *world) {
    for (int i = world->flight.vessels.count - 1; i >= 0; i--) {
        const Vessel *vessel = &world->flight.vessels.items[i];
        if (vessel->present)
            draw_flying(
                canvas, camera,
                ship_look(world->story, vessel->type, vessel->faction ? vessel->faction->id : NULL),
                between(vessel->before, vessel->motion, view->blend), vessel->controls);
    }
}

// A dashed ring, a dash at a time: one picture of it would be mostly empty, and dear to blend.
static void draw_landing_range(Canvas *canvas, const Camera *camera, const World *world) {
    const Site *site = flight_landing_site(world);
    if (!site || !canvas->painting) return;
    const Color color =
        land_check(world, (Command){0}).kind ? color_fade(COLOR_FOCUS, 0.4) : COLOR_GAIN;
    const int dots = (int)clamp(site->landing_distance * camera->zoom / 3, 12, 400);
    for (int i = 0; i < dots; i++)
        draw_mark(
            canvas, MARK_DOT,
            camera_project(camera, vec_along(site->body.at, vec_from_heading(360.0 * i / dots),
                                             site->landing_distance)),
            1.1, color);
}

// Shows where the ship is going, which is seldom where it points.
static void draw_drift(Canvas *canvas, const Camera *camera, const View *view, const World *world) {
    const Motion motion =
        between(own_vessel(world)->before, own_vessel(world)->motion, view->blend);
    if (vec_length(motion.velocity) < 0.05) return;
    const double reach = ship_reach(ship_type_of(world->story, holdings_ship(&world->holdings))) +
                         6 + 5 * vec_length(motion.velocity);
    draw_arrow(canvas,
               camera_project(camera, vec_along(motion.at, vec_unit(motion.velocity), reach)), 4.5,
               vec_heading(motion.velocity) + camera->angle, color_fade(COLOR_TEXT, 0.5));
}

static void draw_markers(Canvas *canvas, const Camera *camera, const View *view,
                         const World *world) {
    const Rect track = view_arrow_track(canvas);
    const Waypoint waypoint = objective_waypoint(world);
    Contact target = contact_find(world, world->target);
    if (target.vessel) target.at = vec_lerp(target.vessel->before.at, target.at, view->blend);
    if (target.name) {
        const Vec2 at = camera_project(camera, target.at);
        const Color color = target.vessel && target.vessel->hostile ? COLOR_LOSS : COLOR_FOCUS;
        const double reach =
            target.vessel || (target.site && target.site->kind == SITE_STATION) ? 1.6 : 1.05;
        draw_mark(canvas, MARK_BRACKETS, at, target.size * reach * camera->zoom + 8, color);
        if (!waypoint.site || target.site != waypoint.site)
            draw_edge_arrow(canvas, track, at, color, target.name);
    }
    if (!waypoint.site) return;
    const Vec2 at = camera_project(camera, waypoint.at);
    const double above = waypoint.site->body.size *
                             (waypoint.site->kind == SITE_STATION ? 1.6 : 1.05) * camera->zoom +
                         26;
    draw_objective_marker(canvas, vec(at.x, at.y - above));
    draw_edge_arrow(canvas, track, at, COLOR_GOLD, waypoint.site->body.name);
}

void draw_space(Canvas *canvas, const View *view, const World *world, bool labels) {
    const Camera camera = view_camera(view, canvas, world);
    const Vec2 velocity = own_vessel(world)->motion.velocity;
    const double jump = jump_progress(world);
    draw_sky(canvas, sky_of(world->system), &camera,
             vec_scale(vec_turned(velocity, camera.angle), 6 * jump * jump));
    const Lap lap = stopwatch_start(canvas->stopwatch, "render.world");
    draw_bodies(canvas, &camera, world);
    draw_dust(canvas, &camera, velocity);
    if (labels && jump == 0) draw_landing_range(canvas, &camera, world);
    draw_ships(canvas, &camera, view, world);
    if (labels && jump == 0) {
        draw_drift(canvas, &camera, view, world);
        draw_markers(canvas, &camera, view, world);
    }
    if (jump > 0.85)
        canvas_fill(canvas, canvas_area(canvas), color_fade(COLOR_NIGHT, (jump - 0.85) / 0.15));
    stopwatch_stop(lap);
}
