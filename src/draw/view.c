#include "draw/view.h"

#include "world/flight/vessels.h"

// Canvas units to a world unit at a zoom of 1.
static const double SPACE_SCALE = 1.6, PORT_SCALE = 1.7;
static const double LEAD_STEPS = 14, LONGEST_LEAD = 70, LEAD_RATE = 2, FADE_SECONDS = 0.3;

double view_zoom(const View *view, const World *world) {
    return world->interior ? zoom_at_notch(world->story->interior_zoom, view->port_notch)
                           : zoom_at_notch(world->story->space_zoom, view->space_notch);
}

void view_turn_zoom(View *view, const World *world, int turns) {
    if (world->interior)
        view->port_notch = zoom_turn(world->story->interior_zoom, view->port_notch, turns);
    else
        view->space_notch = zoom_turn(world->story->space_zoom, view->space_notch, turns);
}

Camera view_camera(const View *view, const Canvas *canvas, const World *world) {
    const double scale = canvas->scale;
    const Vec2 center = {round(canvas->size.x * scale / 2) / scale,
                         round(canvas->size.y * scale / 2) / scale};
    if (!world->interior) {
        const Vec2 ship =
            vec_lerp(own_vessel(world)->before.at, own_vessel(world)->motion.at, view->blend);
        return (Camera){vec_add(ship, view->lead), center, SPACE_SCALE * view_zoom(view, world),
                        view->angle};
    }
    // On a whole pixel, so that the floor and all that stands on it move as one.
    const double zoom = PORT_SCALE * view_zoom(view, world), pixels = zoom * scale;
    const Vec2 walker = vec_lerp(world->port.walker.before, world->port.walker.at, view->blend);
    return (Camera){
        vec(round(walker.x * pixels) / pixels, round((walker.y - 20) * pixels) / pixels), center,
        zoom, 0};
}

void view_take_event(View *view, const World *world, const Event *event, bool watched) {
    (void)world;
    if (event->kind == EVENT_MOVED && watched) view->fade = 1;
}

void view_update(View *view, const World *world, double seconds) {
    const Vec2 lead = vec_limit(vec_scale(own_vessel(world)->motion.velocity, LEAD_STEPS),
                                LONGEST_LEAD / view_zoom(view, world));
    view->lead = vec_lerp(view->lead, lead, fmin(1, seconds * LEAD_RATE));
    view->fade = fmax(0, view->fade - seconds / FADE_SECONDS);
}

void view_free(View *view) {
    arena_free(&view->deck_arena);
    *view = (View){0};
}

void draw_world(Canvas *canvas, View *view, const World *world, bool labels) {
    if (world->interior)
        draw_port(canvas, view, world, labels);
    else
        draw_space(canvas, view, world, labels);
    if (labels && view->fade > 0)
        canvas_fill(canvas, canvas_area(canvas), color_fade(COLOR_NIGHT, view->fade));
}

ShipLook ship_look(const Story *story, const ShipType *type, const char *faction) {
    const Faction *owner = story_faction(story, faction);
    return (ShipLook){type, story_culture(story, type->culture), owner ? owner->color : (Color){0}};
}

Rect view_arrow_track(const Canvas *canvas) {
    return rect_around(rect_center(canvas_area(canvas)), canvas->size.x - 680,
                       canvas->size.y - 260);
}
