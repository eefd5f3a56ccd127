// The view on foot, back to front: space, the deck, and then props and people by their feet.
#include "draw/picture.h"
#include "draw/scenes/backdrop.h"
#include "draw/scenes/view.h"

#include "art/people/figure.h"
#include "art/props/prop.h"
#include "draw/picture.h"
#include "draw/scenes/backdrop.h"
#include "draw/scenes/view.h"
#include "draw/text/text.h"
#include "world/state/gates.h"

enum { TILE_PIXELS = 256 };
static const double OUTSIDE_DEPTH = 0.35, TRAFFIC_ZOOM = 0.9;
static const double MOORED_SCALE = 3, LARGEST_MOORED = 62; // a ship's radius, beside people

// NULL when the system has none.
static const Body *nearest_planet(const World *world) {
    const Body *nearest = NULL;
    EACH (const Body, body, world->system->bodies)
        if (!nearest || vec_distance(body->at, world->site->body.at) <
                            vec_distance(nearest->at, world->site->body.at))
            nearest = body;
    return nearest;
}

// The sky, a planet, and the ships that really are going by.
static void draw_outside(Canvas *canvas, const Camera *camera, const View *view,
                         const World *world) {
    const Deck *deck = &view->deck;
    const bool is_in_space = deck_is_in_space(deck);
    const double horizon = camera_project(camera, vec(0, deck->horizon)).y;
    if (!is_in_space && (world->interior->setting == SETTING_STATION || horizon < 0)) return;
    const Vec2 drift = vec_sub(camera->focus, rect_center(deck->floor.bounds));
    const Camera outside = {vec_along(world->site->body.at, drift, OUTSIDE_DEPTH), camera->center,
                            TRAFFIC_ZOOM, 0};
    if (!is_in_space) canvas_clip(canvas, (Rect){0, 0, canvas->size.x, horizon + 2});
    draw_sky(canvas, sky_of(world->system), &outside, vec(0, 0));

    const Body *planet = nearest_planet(world);
    const double ring_scale = planet && planet->rings ? 0.6 : 1;
    const double radius = (is_in_space ? 260 : 130) * ring_scale;
    const Vec2 at = is_in_space
                        ? vec_along(vec(0.86 * canvas->size.x, 0.92 * canvas->size.y), drift, -0.06)
                        : vec(0.68 * canvas->size.x - 0.06 * drift.x, horizon - 105);
    if (planet) draw_far_planet(canvas, planet, at, radius);
    EACH (const Vessel, vessel, world->flight.vessels)
        if (vessel->present && is_in_space)
            draw_vessel(canvas, &outside, world, vessel, vessel_between(vessel, view->blend), 1);
    canvas_clip(canvas, canvas_area(canvas));
}

static void paint_gangway(cairo_t *cr, const Culture *colors, double length) {
    const Rect tube = {-11, -length, 22, length - 10};
    brush_round_rect(cr, tube, 0);
    brush_linear(cr, vec(-4, 0), colors->wall_color, vec(11, 0),
                 color_shade(colors->wall_color, -0.55));
    cairo_fill(cr);
    for (int rib = 0; 8 * rib < tube.h; rib++)
        brush_round_rect(cr, (Rect){-12.5, -13.0 - 8 * rib, 25, 2.5}, 1);
    brush_fill(cr, color_shade(colors->wall_color, 0.15));
}

static void draw_moored_ship(Canvas *canvas, const Camera *camera, const Deck *deck,
                             const World *world) {
    const Ship *ship = holdings_ship(&world->holdings);
    if (!ship || vec_length(deck->out) == 0 ||
        (world->interior->setting == SETTING_STATION && !deck_is_in_space(deck)))
        return;
    const ShipType *type = ship_type_of(world->story, ship);
    const double radius = fmin(LARGEST_MOORED, MOORED_SCALE * type->size);
    const double gap = radius + 24;
    const double heading = vec_heading(deck->out);
    const Vec2 at = camera_project(camera, vec_along(deck->gangway, deck->out, gap));
    if (deck_is_in_space(deck)) {
        cairo_t *cr = picture_begin(
            canvas, (Picture){picture_key("gangway", deck->interior), picture_reach(gap + 4),
                              camera_project(camera, deck->gangway), camera->zoom, heading});
        if (cr) paint_gangway(cr, &deck->colors, gap);
        picture_end(canvas);
    } else {
        draw_shade(canvas, vec(at.x + 10, at.y + 14),
                   vec_scale(vec(1, 1), 2 * radius * camera->zoom), 0.7);
    }
    draw_ship(canvas, ship_look(world->story, type, NULL), at, camera->zoom * radius / type->size,
              heading + (heading < 180 ? -90 : 90), 0);
}

static void draw_deck(Canvas *canvas, const Camera *camera, const Deck *deck) {
    const double side = TILE_PIXELS / (camera->zoom * canvas->scale);
    const Vec2 first = camera_unproject(camera, vec(0, 0));
    const Vec2 last = camera_unproject(camera, canvas->size);
    for (int64_t row = (int64_t)floor(first.y / side); (double)row * side < last.y; row++) {
        for (int64_t column = (int64_t)floor(first.x / side); (double)column * side < last.x;
             column++) {
            const Rect area = {(double)column * side, (double)row * side, side, side};
            cairo_t *cr = picture_begin(canvas, (Picture){.key = deck->look,
                                                          .lasting = true,
                                                          .bounds = area,
                                                          .at = camera_project(camera, vec(0, 0)),
                                                          .zoom = camera->zoom});
            if (cr && deck_covers(deck, area)) paint_deck(cr, deck, area);
            picture_end(canvas);
        }
    }
}

static void draw_scenery(Canvas *canvas, const Camera *camera, const World *world) {
    EACH (const Structure, scenery, world->interior->structures) {
        if (scenery->building_type || !scenery->points.count ||
            !gate_is_open(world, &scenery->gate))
            continue;
        cairo_t *cr = picture_begin(
            canvas, (Picture){.key = picture_key("scenery", scenery),
                              .bounds = rect_inset(polygon_bounds(scenery->points), -4),
                              .at = camera_project(camera, scenery->at),
                              .zoom = camera->zoom});
        if (cr) paint_scenery(cr, scenery);
        picture_end(canvas);
    }
}

static void draw_foot_rings(Canvas *canvas, const Camera *camera, const View *view,
                            const World *world) {
    const Port *port = &world->port;
    draw_mark(canvas, MARK_FOOT_RING,
              camera_project(camera, vec_lerp(port->walker.before, port->walker.at, view->blend)),
              12 * camera->zoom, color_fade(COLOR_FOCUS, 0.6));
    if (port->route.count)
        draw_mark(canvas, MARK_FOOT_RING,
                  camera_project(camera, port->route.items[port->route.count - 1]),
                  6 * camera->zoom, color_fade(COLOR_TEXT, 0.6));
}

static void draw_gloom(Canvas *canvas, const Camera *camera, const View *view, const World *world) {
    const Walker *walker = &world->port.walker;
    const Vec2 torch = camera_project(camera, vec_lerp(walker->before, walker->at, view->blend));
    canvas_fill(canvas, (Rect){0, 0, canvas->size.x, canvas->size.y},
                color_fade(COLOR_NIGHT, 0.45 * view->deck.site->unlit));
    draw_mark(canvas, MARK_GLOW, torch, 150 * camera->zoom, color_fade(color_hex(0xFFE2B0), 0.3));
}

void draw_port(Canvas *canvas, View *view, const World *world, bool labels) {
    const Camera camera = view_camera(view, canvas, world);
    const Site *site = site_as_seen(world, world->site);
    const Interior *interior = interior_as_seen(world);
    if (view->deck.interior != interior || view->deck.site != site) {
        arena_reset(&view->deck_arena);
        view->deck = deck_of(&view->deck_arena, world->story, site, interior);
        view->crowd = crowd_gather(&view->deck_arena, world);
    }
    if (canvas->painting) draw_outside(canvas, &camera, view, world);
    RunningSpan lap = stopwatch_start(canvas->stopwatch, "render.world");
    if (canvas->painting) {
        draw_deck(canvas, &camera, &view->deck);
        draw_scenery(canvas, &camera, world);
        draw_moored_ship(canvas, &camera, &view->deck, world);
    }
    stopwatch_stop(lap);
    lap = stopwatch_start(canvas->stopwatch, "render.location_entities");
    if (labels) draw_foot_rings(canvas, &camera, view, world);
    if (canvas->painting) draw_port_figures(canvas, &camera, view, world);
    draw_port_signs(canvas, &camera, &view->deck);
    if (canvas->painting && !deck_has_power(&view->deck)) draw_gloom(canvas, &camera, view, world);
    if (labels) draw_port_labels(canvas, &camera, view, world);
    stopwatch_stop(lap);
}
