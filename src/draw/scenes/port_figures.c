// All that stands on a port's floor, drawn in the order of its feet.
#include "art/props/prop.h"
#include "draw/picture.h"
#include "draw/scenes/view.h"
#include "story/graphics.h"
#include "world/port/departure.h"
#include "world/port/walk.h"
#include "world/state/gates.h"

static const double STRIDE_LENGTH = 52; // of one whole walk cycle
static const double NOTICE_RANGE = 90;

// A prop, or else a figure.
typedef struct {
    Vec2 at;
    double depth;
    int order;
    bool is_prop;
    PropLook prop;
    Figure figure;
    Pose pose;
    double faded;
} Upright;

typedef LIST(Upright) Uprights;

PropLook port_thing_look(const World *world, const Person *thing) {
    return (PropLook){
        &thing->prop,
        story_culture(world->story, world->interior ? interior_as_seen(world)->culture : NULL),
        thing->look.clothes, figure_seed(thing->look, thing->name)};
}

Vec2 port_feet(const View *view, const Local *local) {
    const CrowdSpot *seat = local->person->wanders || local->walker.stride > 0
                                ? NULL
                                : crowd_seat_at(&view->crowd, local->walker.at);
    return seat ? seat->at : vec_lerp(local->walker.before, local->walker.at, view->blend);
}

static Upright prop_upright(const World *world, const Structure *prop) {
    const PropLook look = {story_building_type(world->story, prop->building_type),
                           story_culture(world->story, interior_as_seen(world)->culture),
                           prop->color,
                           hash_bytes(0, (double[]){prop->at.x, prop->at.y}, 2 * sizeof(double))};
    return (Upright){prop->at, prop->at.y, .is_prop = true, .prop = look};
}

// `haunt` is where they have settled, or NULL.
static Upright figure_upright(const Canvas *canvas, Figure figure, const Walker *walker, Vec2 at,
                              const CrowdSpot *spot) {
    Pose pose = {spot ? spot->facing : walker->facing, .walking = !spot && walker->stride > 0,
                 .seated = spot && spot->is_seat};
    pose.frame = pose.walking
                     ? (int)(fmod(walker->stride / STRIDE_LENGTH, 1) * STRIDE_FRAMES)
                     : (int)(canvas->time * 0.8 + (double)(figure.seed % 16) / 8) % BREATH_FRAMES;
    return (Upright){at, spot ? spot->depth : at.y, .figure = figure, .pose = pose};
}

static Upright local_upright(const Canvas *canvas, const View *view, const World *world,
                             const Local *local) {
    const Person *person = local->person;
    const Vec2 at = port_feet(view, local), to_pilot = vec_sub(world->port.walker.at, at);
    if (person->prop.art)
        return (Upright){at, at.y, .is_prop = true, .prop = port_thing_look(world, person)};
    const CrowdSpot *seat =
        person->wanders || local->walker.stride > 0 ? NULL : crowd_seat_at(&view->crowd, at);
    Upright upright =
        figure_upright(canvas, figure_of(person->look, person->name), &local->walker, at, seat);
    if (!local->present) upright.faded = departure_fade(world, local);
    if (!upright.pose.walking && !seat && vec_length(to_pilot) < NOTICE_RANGE)
        upright.pose.facing = facing_toward(to_pilot);
    return upright;
}

static Upright pilot_upright(const Canvas *canvas, const View *view, const World *world) {
    const Graphic *outfit =
        graphics_find(world->story, GRAPHICS_CLOTHES, world->story->default_outfit);
    const Look look = {.clothes = outfit ? outfit->color : color_hex(0xDFE5EE)};
    const Walker *walker = &world->port.walker;
    return figure_upright(canvas, figure_of(look, world->pilot), walker,
                          vec_lerp(walker->before, walker->at, view->blend), NULL);
}

static void draw_prop(Canvas *canvas, const Camera *camera, const Upright *upright) {
    const Vec2 at = camera_project(camera, upright->at);
    const Rect bounds = prop_bounds(upright->prop);
    cairo_t *cr = picture_begin(
        canvas, (Picture){prop_hash(upright->prop), bounds, at, camera->zoom,
                          .lasting = !upright->prop.type || !upright->prop.type->sprite});
    if (cr) paint_prop(cr, upright->prop);
    picture_end(canvas);

    const Color light = prop_light(upright->prop);
    const double phase = canvas->time * 2 + upright->at.x;
    if (light.a)
        canvas_glow(canvas, vec_along(at, rect_center(bounds), camera->zoom), 30 * camera->zoom,
                    color_fade(light, 0.07 + 0.04 * sin(phase) + 0.02 * sin(3.7 * phase)));
}

static void draw_figure(Canvas *canvas, const Camera *camera, const Upright *upright) {
    const Pose pose = upright->pose;
    const Look look = upright->figure.look;
    const uint64_t who =
        HASH_REALS(hash_number(picture_key("figure", look.sprite), upright->figure.seed),
                   color_bits(look.skin), color_bits(look.hair_color), color_bits(look.clothes),
                   look.hair, look.build, look.beard);
    const int how = pose.frame << 4 | (int)pose.facing << 2 | pose.seated << 1 | pose.walking;
    cairo_t *cr =
        picture_begin(canvas, (Picture){hash_number(who, (uint64_t)how), FIGURE_BOUNDS,
                                        camera_project(camera, upright->at), camera->zoom,
                                        .lasting = !look.sprite, .faded = upright->faded});
    if (cr) paint_figure(cr, &upright->figure, pose);
    picture_end(canvas);
}

static int by_depth(const void *a, const void *b) {
    const Upright *first = a, *second = b;
    const int order = (first->depth > second->depth) - (first->depth < second->depth);
    return order ? order : first->order - second->order;
}

static void add(Arena *arena, Uprights *uprights, Upright upright) {
    upright.order = uprights->count;
    *LIST_PUSH(arena, *uprights) = upright;
}

void draw_port_figures(Canvas *canvas, const Camera *camera, const View *view, const World *world) {
    Arena *arena = &canvas->arena;
    Uprights uprights = {0};
    EACH (const Structure, prop, world->interior->structures)
        if (prop->building_type && gate_is_open(world, &prop->gate))
            add(arena, &uprights, prop_upright(world, prop));
    EACH (const Bystander, bystander, view->crowd.bystanders) {
        Upright upright =
            figure_upright(canvas, bystander->figure, &bystander->walker, bystander->walker.at,
                           bystander_has_arrived(bystander) ? bystander->spot : NULL);
        upright.faded = 1 - bystander->opacity;
        add(arena, &uprights, upright);
    }
    EACH (const Local, local, world->port.locals)
        if (local->present || departure_is_under_way(world, local))
            add(arena, &uprights, local_upright(canvas, view, world, local));
    add(arena, &uprights, pilot_upright(canvas, view, world));
    qsort(uprights.items, (size_t)uprights.count, sizeof(Upright), by_depth);
    EACH (const Upright, upright, uprights)
        (upright->is_prop ? draw_prop : draw_figure)(canvas, camera, upright);
}
