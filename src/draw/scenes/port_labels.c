// What is lettered over a port: signs, names, ways out and markers.
#include "base/language.h"
#include "draw/picture.h"
#include "draw/scenes/view.h"
#include "draw/text/text.h"
#include "world/plot/objective.h"
#include "world/plot/offers.h"
#include "world/state/gates.h"

static const double HEAD_HEIGHT = 46, NAME_RANGE = 130, TAG_HEIGHT = 20;

// Tries `at` and then `otherwise`, and is left out if neither is free. Returns where it went.
static Vec2 place_tag(Canvas *canvas, Vec2 at, Vec2 otherwise, Color color, const char *text) {
    if (draw_tag_if_free(canvas, at, color, text)) return at;
    draw_tag_if_free(canvas, otherwise, color, text);
    return otherwise;
}

static Rect sign_box(Canvas *canvas, const Camera *camera, const Sign *sign) {
    const double width = measure_width(canvas, FONT_CAPITALS, sign->text) + 16;
    return rect_around(camera_project(camera, sign->at),
                       fmax(width, sign_bounds(*sign).w * camera->zoom),
                       fmax(18, 16 * camera->zoom));
}

void draw_port_signs(Canvas *canvas, const Camera *camera, const Deck *deck) {
    EACH (const Sign, sign, deck->signs) {
        const Rect box = sign_box(canvas, camera, sign);
        if (!canvas_claim(canvas, box)) continue; // zoomed out, lettering outgrows its wall
        draw_box(canvas, box, (BoxStyle){COLOR_PANEL, sign->color, 4});
        draw_text(canvas, box, PEN_CENTER(CAPITALS, sign->color), sign->text);
    }
}

static const char *portal_label(Arena *arena, const World *world, const Portal *portal) {
    Texts places = {0};
    EACH (const Link, link, portal->leads_to)
        *LIST_PUSH(arena, places) = site_interior(world->site, link->id)->label;
    if (portal->to_ship)
        *LIST_PUSH(arena, places) =
            holdings_ship(&world->holdings) ? TR("To your ship") : TR("Empty berth");
    const char *label = language_list(arena, places, " · ");
    return gate_is_open(world, &portal->gate)
               ? label
               : FILL(arena, TR("{place} (locked)"), {"place", label});
}

static Color portal_color(const World *world, const Portal *portal) {
    if (!gate_is_open(world, &portal->gate)) return COLOR_LOSS;
    return portal->to_ship ? COLOR_GAIN : COLOR_FOCUS;
}

static void draw_offer_marker(Canvas *canvas, Vec2 at) {
    at.y += 2 * sin(canvas->time * 3);
    draw_mark(canvas, MARK_DOT, at, 11, COLOR_NIGHT);
    draw_mark(canvas, MARK_DOT, at, 9, COLOR_FOCUS);
    draw_box(canvas, (Rect){at.x - 1.3, at.y - 6, 2.6, 7.5}, (BoxStyle){COLOR_NIGHT, .radius = 1});
    draw_mark(canvas, MARK_DOT, vec(at.x, at.y + 4.6), 1.5, COLOR_NIGHT);
}

static void label_local(Canvas *canvas, const Camera *camera, const View *view, const World *world,
                        const Local *local, bool is_objective) {
    const Person *person = local->person;
    const bool targeted = text_equal(world->target.id, local->id);
    const double height =
        person->prop.art ? 4 - prop_body(port_thing_look(world, person)).y : HEAD_HEIGHT;
    const Vec2 feet = camera_project(camera, port_feet(view, local));
    Vec2 top = {feet.x, feet.y - height * camera->zoom - 8};
    if (targeted || is_objective || person->shop.type ||
        vec_distance(local->walker.at, world->port.walker.at) < NAME_RANGE) {
        const Vec2 tag = place_tag(canvas, top, vec(feet.x, feet.y + 16),
                                   targeted ? COLOR_FOCUS : color_mix(COLOR_QUIET, COLOR_TEXT, 0.5),
                                   person->name);
        if (tag.y == top.y) top.y -= 24;
    }
    if (is_objective)
        draw_objective_marker(canvas, top);
    else if (canvas->painting && rect_contains(canvas_area(canvas), top) &&
             local_has_offer(world, local))
        draw_offer_marker(canvas, top);
    if (is_objective && !draw_edge_arrow(canvas, &view->panels, feet, COLOR_GOLD, person->name))
        draw_edge_arrow(canvas, &view->panels, top, COLOR_GOLD, person->name);
    if (targeted && !is_objective)
        draw_edge_arrow(canvas, &view->panels, feet, COLOR_FOCUS, person->name);
}

void draw_port_labels(Canvas *canvas, const Camera *camera, const View *view, const World *world) {
    const Waypoint waypoint = objective_waypoint(world);
    EACH (const Portal, portal, world->interior->portals) {
        const Vec2 at = camera_project(camera, portal->at),
                   below = {at.x, at.y + 26 * camera->zoom};
        const char *label = portal_label(&canvas->arena, world, portal);
        if (*label)
            place_tag(canvas, below, vec(below.x, below.y + TAG_HEIGHT + 2),
                      portal_color(world, portal), label);
        if (!waypoint.exists || waypoint.local || portal != waypoint.portal) continue;
        draw_objective_marker(canvas, vec(at.x, at.y - (HEAD_HEIGHT + 8) * camera->zoom));
        draw_edge_arrow(canvas, &view->panels, at, COLOR_GOLD, label);
    }
    // Those who matter most have the first choice of room.
    for (int matters = 1; matters >= 0; matters--)
        EACH (const Local, local, world->port.locals)
            if (local->present &&
                matters == (local == waypoint.local || text_equal(world->target.id, local->id)))
                label_local(canvas, camera, view, world, local, local == waypoint.local);
}
