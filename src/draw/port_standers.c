// All that stands on a port's floor, drawn in the order of its feet.
#include "art/prop.h"
#include "draw/picture.h"
#include "draw/view.h"
#include "story/graphics.h"
#include "world/plot/flags.h"
#include "world/port/departure.h"
#include "world/port/walk.h"

static const double STRIDE_LENGTH = 52; // of one whole walk cycle
static const double NOTICE_RANGE = 90;

// A prop, or else a figure.
typedef struct {
    Vec2 at;
    double depth;
    int order;
    const void *subject; // that its picture is keyed by
    bool is_prop;
    PropLook prop;
    Figure figure;
    Pose pose;
    double faded;
} Stander;

typedef LIST(Stander) Standers;

PropLook port_thing_look(const World *world, const Person *thing) {
    return (PropLook){
        &thing->prop,
        story_culture(world->story, world->interior ? world->interior->culture : NULL),
        thing->look.clothes, figure_seed(thing->look, thing->name)};
}

Vec2 port_feet(const View *view, const Local *local) {
    const Haunt *seat = local->person->wanders || local->gait.stride > 0
                            ? NULL
                            : crowd_seat_at(&view->crowd, local->gait.at);
    return seat ? seat->at : vec_lerp(local->gait.before, local->gait.at, view->blend);
}

static Stander prop_stander(const World *world, const Structure *prop) {
    const PropLook look = {story_building_type(world->story, prop->building_type),
                           story_culture(world->story, world->interior->culture), prop->color,
                           hash_bytes(0, (double[]){prop->at.x, prop->at.y}, 2 * sizeof(double))};
    return (Stander){prop->at, prop->at.y, .subject = prop, .is_prop = true, .prop = look};
}

// `haunt` is where they have settled, or NULL.
static Stander figure_stander(const Canvas *canvas, Figure figure, const Gait *gait, Vec2 at,
                              const Haunt *haunt) {
    Pose pose = {haunt ? haunt->facing : gait->facing, .walking = !haunt && gait->stride > 0,
                 .seated = haunt && haunt->is_seat};
    pose.frame = pose.walking
                     ? (int)(fmod(gait->stride / STRIDE_LENGTH, 1) * STRIDE_FRAMES)
                     : (int)(canvas->time * 0.8 + (double)(figure.seed % 16) / 8) % BREATH_FRAMES;
    return (Stander){at, haunt ? haunt->depth : at.y, .figure = figure, .pose = pose};
}

static Stander local_stander(const Canvas *canvas, const View *view, const World *world,
                             const Local *local) {
    const Person *person = local->person;
    const Vec2 at = port_feet(view, local), to_pilot = vec_sub(world->port.walker.at, at);
    if (person->prop.art)
        return (Stander){at, at.y, .subject = person, .is_prop = true,
                         .prop = port_thing_look(world, person)};
    const Haunt *seat =
        person->wanders || local->gait.stride > 0 ? NULL : crowd_seat_at(&view->crowd, at);
    Stander stander =
        figure_stander(canvas, figure_of(person->look, person->name), &local->gait, at, seat);
    stander.subject = person;
    if (!local->present) stander.faded = departure_fade(world, local);
    if (!stander.pose.walking && !seat && vec_length(to_pilot) < NOTICE_RANGE)
        stander.pose.facing = facing_toward(to_pilot);
    return stander;
}

static Stander pilot_stander(const Canvas *canvas, const View *view, const World *world) {
    const Graphic *outfit =
        graphics_find(world->story, GRAPHICS_CLOTHES, world->story->default_outfit);
    const Look look = {.clothes = outfit ? outfit->color : color_hex(0xDFE5EE)};
    const Gait *gait = &world->port.walker;
    Stander stander = figure_stander(canvas, figure_of(look, world->pilot), gait,
                                     vec_lerp(gait->before, gait->at, view->blend), NULL);
    stander.subject = world;
    return stander;
}

static void draw_prop(Canvas *canvas, const Camera *camera, const Stander *stander) {
    const Vec2 at = camera_project(camera, stander->at);
    const Rect bounds = prop_bounds(stander->prop);
    cairo_t *cr = picture_begin(
        canvas, (Picture){picture_key("prop", stander->subject), bounds, at, camera->zoom});
    if (cr) paint_prop(cr, stander->prop);
    picture_end(canvas);

    const Color light = prop_light(stander->prop);
    const double phase = canvas->time * 2 + stander->at.x;
    if (light.a)
        canvas_glow(canvas, vec_along(at, rect_center(bounds), camera->zoom), 30 * camera->zoom,
                    color_fade(light, 0.07 + 0.04 * sin(phase) + 0.02 * sin(3.7 * phase)));
}

static void draw_figure(Canvas *canvas, const Camera *camera, const Stander *stander) {
    const Pose pose = stander->pose;
    const uint64_t who = hash_number(picture_key("figure", stander->subject), stander->figure.seed);
    const int how = pose.frame << 4 | (int)pose.facing << 2 | pose.seated << 1 | pose.walking;
    cairo_t *cr = picture_begin(canvas, (Picture){hash_number(who, (uint64_t)how), FIGURE_BOUNDS,
                                                  camera_project(camera, stander->at), camera->zoom,
                                                  .faded = stander->faded});
    if (cr) paint_figure(cr, &stander->figure, pose);
    picture_end(canvas);
}

static int by_depth(const void *a, const void *b) {
    const Stander *first = a, *second = b;
    const int order = (first->depth > second->depth) - (first->depth < second->depth);
    return order ? order : first->order - second->order;
}

static void add(Arena *arena, Standers *standers, Stander stander) {
    stander.order = standers->count;
    *LIST_PUSH(arena, *standers) = stander;
}

void draw_port_standers(Canvas *canvas, const Camera *camera, const View *view,
                        const World *world) {
    Arena *arena = &canvas->arena;
    Standers standers = {0};
    EACH (const Structure, prop, world->interior->structures)
        if (prop->building_type && gate_is_open(world, &prop->gate))
            add(arena, &standers, prop_stander(world, prop));
    EACH (const Extra, extra, view->crowd.extras) {
        Stander stander = figure_stander(canvas, extra->figure, &extra->gait, extra->gait.at,
                                         extra_has_arrived(extra) ? extra->haunt : NULL);
        stander.faded = 1 - extra->opacity;
        add(arena, &standers, stander);
    }
    EACH (const Local, local, world->port.locals)
        if (local->present || departure_is_under_way(world, local))
            add(arena, &standers, local_stander(canvas, view, world, local));
    add(arena, &standers, pilot_stander(canvas, view, world));
    qsort(standers.items, (size_t)standers.count, sizeof(Stander), by_depth);
    EACH (const Stander, stander, standers)
        (stander->is_prop ? draw_prop : draw_figure)(canvas, camera, stander);
}
