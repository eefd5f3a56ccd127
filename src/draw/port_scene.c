// The view on foot, back to front: space, the deck, and then props and people by their feet.
#include <stdlib.h>

#include "art/figure.h"
#include "art/prop.h"
#include "draw/backdrop.h"
#include "draw/lettering.h"
#include "draw/picture.h"
#include "draw/view.h"
#include "world/plot/flags.h"
#include "world/plot/objective.h"
#include "world/port/walk.h"

enum { TILE_PIXELS = 256 };
static const double STRIDE_LENGTH = 52; // of one whole walk cycle
static const double HEAD_HEIGHT = 46, NOTICE_RANGE = 90, NAME_RANGE = 150;

// A prop, a local, or with neither the pilot.
typedef struct {
    Vec2 at;
    int order;
    const Structure *prop;
    const Local *local;
} Stander;

static void draw_outside(Canvas *canvas, const Camera *camera, const World *world) {
    const Vec2 drift = vec_scale(camera->focus, 0.6);
    draw_sky(canvas, sky_of(world->system),
             &(Camera){.focus = vec_add(world->site->body.at, drift)}, vec(0, 0));
    if (!world->system->bodies.count) return;
    Body planet = world->system->bodies.items[0];
    planet.size = planet.rings ? 150 : 260;
    planet.at = vec_along(vec(canvas->size.x * 0.4, canvas->size.y * 0.5),
                          rect_center(world->port.floor.bounds), 0.06);
    draw_planet(canvas, &(Camera){vec_scale(drift, 0.1), camera->center, 1, 0}, &planet, 320);
}

static void draw_deck(Canvas *canvas, const Camera *camera, const Deck *deck) {
    const double side = TILE_PIXELS / (camera->zoom * canvas->scale);
    const Vec2 first = camera_unproject(camera, vec(0, 0)),
               last = camera_unproject(camera, canvas->size);
    for (int64_t row = (int64_t)floor(first.y / side); (double)row * side < last.y; row++) {
        for (int64_t column = (int64_t)floor(first.x / side); (double)column * side < last.x;
             column++) {
            const Rect area = {(double)column * side, (double)row * side, side, side};
            cairo_t *cr =
                picture_begin(canvas, (Picture){.key = picture_key("deck", deck->interior),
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

static void draw_signs(Canvas *canvas, const Camera *camera, const Deck *deck) {
    EACH (const Sign, sign, deck->signs) {
        const double width = letter_width(canvas, FONT_CAPITALS, sign->text) + 16;
        const double room = sign_bounds(*sign).w * camera->zoom;
        const Rect box = rect_around(camera_project(camera, sign->at), fmax(width, room),
                                     fmax(18, 16 * camera->zoom));
        draw_box(canvas, box, (Box){COLOR_PANEL, sign->color, 4});
        letter_line(canvas, box, PEN_CENTER(CAPITALS, sign->color), sign->text);
    }
}

static void draw_prop(Canvas *canvas, const Camera *camera, const World *world,
                      const Structure *prop) {
    const PropLook look = {story_building_type(world->story, prop->building_type),
                           story_culture(world->story, world->interior->culture), prop->color,
                           hash_bytes(0, (double[]){prop->at.x, prop->at.y}, 2 * sizeof(double))};
    cairo_t *cr = picture_begin(canvas, (Picture){.key = picture_key("prop", prop),
                                                  .bounds = prop_bounds(look),
                                                  .at = camera_project(camera, prop->at),
                                                  .zoom = camera->zoom});
    if (cr) paint_prop(cr, look);
    picture_end(canvas);
}

static void draw_person(Canvas *canvas, const Camera *camera, const World *world, Stander stander) {
    const Local *local = stander.local;
    const Gait *gait = local ? &local->gait : &world->port.walker;
    const Graphic *outfit = story_graphic(world->story, world->story->default_outfit);
    const Look look = local ? local->person->look
                            : (Look){.clothes = outfit ? outfit->color : color_hex(0xDFE5EE)};
    const char *name = local ? local->person->name : world->pilot;
    Pose pose = {gait->facing, gait->stride > 0, 0};
    pose.frame = pose.walking ? (int)(fmod(gait->stride / STRIDE_LENGTH, 1) * STRIDE_FRAMES)
                              : (int)(canvas->time * 0.8 + (double)(hash_text(0, name) % 16) / 8) %
                                    BREATH_FRAMES;
    const Vec2 to_pilot = vec_sub(world->port.walker.at, gait->at);
    if (local && !pose.walking && vec_length(to_pilot) < NOTICE_RANGE)
        pose.facing = facing_toward(to_pilot);

    const uint64_t key =
        hash_number(picture_key("figure", local ? (const void *)local->person : world),
                    (uint64_t)pose.frame << 3 | pose.facing << 1 | pose.walking);
    cairo_t *cr = picture_begin(canvas, (Picture){.key = key,
                                                  .bounds = FIGURE_BOUNDS,
                                                  .at = camera_project(camera, stander.at),
                                                  .zoom = camera->zoom});
    if (cr) {
        const Figure figure = figure_of(look, name);
        paint_figure(cr, &figure, pose);
    }
    picture_end(canvas);
}

static int by_feet(const void *a, const void *b) {
    const Stander *first = a, *second = b;
    const int order = (first->at.y > second->at.y) - (first->at.y < second->at.y);
    return order ? order : first->order - second->order;
}

static Vec2 feet(const Gait *gait, const View *view) {
    return vec_lerp(gait->before, gait->at, view->blend);
}

static void draw_standers(Canvas *canvas, const Camera *camera, const View *view,
                          const World *world) {
    LIST(Stander) standers = {0};
    int order = 0;
    EACH (const Structure, prop, world->interior->structures)
        if (prop->building_type && gate_is_open(world, &prop->gate))
            *LIST_PUSH(&canvas->arena, standers) = (Stander){prop->at, order++, .prop = prop};
    EACH (const Local, local, world->port.locals)
        if (local->present)
            *LIST_PUSH(&canvas->arena, standers) =
                (Stander){feet(&local->gait, view), order++, .local = local};
    *LIST_PUSH(&canvas->arena, standers) =
        (Stander){.at = feet(&world->port.walker, view), .order = order};
    qsort(standers.items, (size_t)standers.count, sizeof(Stander), by_feet);
    EACH (const Stander, stander, standers) {
        if (stander->prop)
            draw_prop(canvas, camera, world, stander->prop);
        else
            draw_person(canvas, camera, world, *stander);
    }
}

static void draw_foot_rings(Canvas *canvas, const Camera *camera, const View *view,
                            const World *world) {
    const Port *port = &world->port;
    draw_mark(canvas, MARK_FOOT_RING, camera_project(camera, feet(&port->walker, view)),
              12 * camera->zoom, color_fade(COLOR_FOCUS, 0.6));
    if (port->route.count)
        draw_mark(canvas, MARK_FOOT_RING,
                  camera_project(camera, port->route.items[port->route.count - 1]),
                  6 * camera->zoom, color_fade(COLOR_TEXT, 0.6));
}

static const char *portal_label(Arena *arena, const World *world, const Portal *portal) {
    Texts places = {0};
    EACH (const Link, link, portal->leads_to)
        *LIST_PUSH(arena, places) = site_interior(world->site, link->id)->label;
    if (portal->to_ship)
        *LIST_PUSH(arena, places) =
            holdings_ship(&world->holdings) ? "To your ship" : "Empty berth";
    return text_join(arena, places, " · ");
}

static void draw_labels(Canvas *canvas, const Camera *camera, const View *view,
                        const World *world) {
    const Waypoint waypoint = objective_waypoint(world);
    const Panels *panels = &view->panels;
    EACH (const Portal, portal, world->interior->portals)
        if (portal->to_ship || portal->leads_to.count)
            letter_tag(canvas,
                       vec_add(camera_project(camera, portal->at), vec(0, 24 * camera->zoom)),
                       portal->to_ship ? COLOR_GAIN : COLOR_FOCUS,
                       portal_label(&canvas->arena, world, portal));
    EACH (const Local, local, world->port.locals) {
        const bool targeted = text_equal(world->target.id, local->id),
                   near = vec_distance(local->gait.at, world->port.walker.at) < NAME_RANGE;
        if (!local->present ||
            !(targeted || near || local->person->shop.type || local == waypoint.local))
            continue;
        const Vec2 at = camera_project(camera, feet(&local->gait, view));
        letter_tag(canvas, vec(at.x, at.y - HEAD_HEIGHT * camera->zoom - 8),
                   targeted ? COLOR_FOCUS : COLOR_QUIET, local->person->name);
        if (targeted && local != waypoint.local)
            draw_edge_arrow(canvas, panels, at, COLOR_FOCUS, local->person->name);
    }
    if (!waypoint.exists) return;
    const Vec2 at = camera_project(camera, waypoint.at);
    const double above = waypoint.local ? HEAD_HEIGHT * camera->zoom + 32 : 20 * camera->zoom;
    draw_objective_marker(canvas, vec(at.x, at.y - above));
    draw_edge_arrow(canvas, panels, at, COLOR_GOLD,
                    waypoint.local ? waypoint.local->person->name
                                   : portal_label(&canvas->arena, world, waypoint.portal));
}

void draw_port(Canvas *canvas, View *view, const World *world, bool labels) {
    const Camera camera = view_camera(view, canvas, world);
    if (view->deck.interior != world->interior) {
        arena_reset(&view->deck_arena);
        view->deck = deck_of(&view->deck_arena, world->story, world->site, world->interior);
    }
    if (canvas->painting && world->interior->setting == SETTING_STATION)
        draw_outside(canvas, &camera, world);
    Lap lap = stopwatch_start(canvas->stopwatch, "render.world");
    if (canvas->painting) {
        draw_deck(canvas, &camera, &view->deck);
        draw_scenery(canvas, &camera, world);
    }
    stopwatch_stop(lap);
    lap = stopwatch_start(canvas->stopwatch, "render.location_entities");
    if (labels) draw_foot_rings(canvas, &camera, view, world);
    if (canvas->painting) draw_standers(canvas, &camera, view, world);
    draw_signs(canvas, &camera, &view->deck);
    if (labels) draw_labels(canvas, &camera, view, world);
    stopwatch_stop(lap);
}
