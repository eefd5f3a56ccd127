// Draws an exhibit with the game's own painters.
#include "art/brush.h"
#include "art/people/figure.h"
#include "art/planets/planet.h"
#include "art/props/prop.h"
#include "art/stations/station.h"
#include "draw/scenes/ships.h"
#include "screens/workshop/gallery.h"

static const double LIGHT = 310;                            // degrees
static const double TURN_RATE = 5, PACE = 9;                // degrees and frames a second
static const double LARGEST_PROP = 4.5, FACING_SECONDS = 2; // zoom; for each way a figure walks
enum { STARS = 70, BARS = 9 };

static void paint_backing(cairo_t *cr, Rect bounds, bool is_space) {
    Random random = {1};
    brush_round_rect(cr, bounds, 8);
    cairo_clip(cr);
    brush_color(cr, is_space ? COLOR_NIGHT : COLOR_INSET);
    cairo_paint(cr);
    brush_glow(cr, rect_center(bounds), 0.75 * bounds.w, color_fade(color_hex(0x35568F), 0.6));
    for (int i = 0; is_space && i < STARS * bounds.w / 400; i++) {
        const double x = random_between(&random, 0, bounds.w);
        const double y = random_between(&random, 0, bounds.h);
        cairo_arc(cr, x, y, random_between(&random, 0.3, 1), 0, 2 * PI);
        brush_fill(cr, color_fade(COLOR_TEXT, 0.55));
    }
}

static void draw_backing(Canvas *canvas, Rect box, bool is_space) {
    const Rect bounds = {0, 0, box.w, box.h};
    cairo_t *cr = picture_begin(
        canvas, (Picture){hash_text(is_space, "exhibit backing"), bounds, {box.x, box.y}});
    if (cr) paint_backing(cr, bounds, is_space);
    picture_end(canvas);
}

// A picture that is centred in `box`, and as large as fits.
static Picture fitted(const void *subject, Rect bounds, Rect box, double largest) {
    const double zoom = fmin(largest, fmin(box.w / bounds.w, box.h / bounds.h));
    return (Picture){picture_key("exhibit", subject), bounds,
                     vec_along(rect_center(box), rect_center(bounds), -zoom), zoom};
}

static void draw_body(Canvas *canvas, const Exhibit *exhibit, Rect box) {
    const Body *body = exhibit->star ? exhibit->star : exhibit->planet;
    Picture picture = fitted(
        body, picture_reach(exhibit->star ? star_reach(body) : planet_reach(body)), box, INFINITY);
    picture.kind = PICTURE_SLOW;
    cairo_t *cr = picture_begin(canvas, picture);
    for (; cr; cr = picture_more(canvas)) {
        if (exhibit->star) paint_star(cr, body);
        if (exhibit->planet) paint_planet(cr, body, LIGHT);
    }
    picture_end(canvas);
}

static void draw_station_alone(Canvas *canvas, const Story *story, const Site *site, Rect box,
                               double spin) {
    Picture picture = fitted(site, picture_reach(station_reach(site)), box, INFINITY);
    picture.kind = spin == 0 ? PICTURE_SLOW : PICTURE_LOOSE;
    picture.spin = spin;
    cairo_t *cr = picture_begin(canvas, picture);
    for (; cr; cr = picture_more(canvas)) paint_station(cr, story, site, LIGHT);
    picture_end(canvas);
}

static void draw_prop_alone(Canvas *canvas, const BuildingType *type, Rect box) {
    const PropLook look = {type};
    Picture picture = fitted(type, prop_body(look), rect_inset(box, box.h / 8), LARGEST_PROP);
    picture.bounds = prop_bounds(look);
    picture.key = prop_hash(look);
    picture.lasting = !type->sprite;
    cairo_t *cr = picture_begin(canvas, picture);
    if (cr) paint_prop(cr, look);
    picture_end(canvas);
}

static void draw_figure(Canvas *canvas, const Exhibit *exhibit, Rect box, double seconds) {
    static const Facing round[] = {FACING_DOWN, FACING_RIGHT, FACING_UP, FACING_LEFT};
    const Pose pose = {round[(int)fmod(seconds / FACING_SECONDS, COUNT_OF(round))], seconds > 0,
                       (int)fmod(seconds * PACE, STRIDE_FRAMES)};
    const Figure figure = figure_of(*exhibit->look, exhibit->name);
    Picture picture = fitted(exhibit->look, FIGURE_BOUNDS, box, INFINITY);
    picture.key = hash_number(hash_number(picture.key, pose.facing), (uint64_t)pose.frame);
    cairo_t *cr = picture_begin(canvas, picture);
    if (cr) paint_figure(cr, &figure, pose);
    picture_end(canvas);
}

static void draw_person(Canvas *canvas, const Exhibit *exhibit, Rect box, double seconds) {
    draw_figure(canvas, exhibit, rect_cut_right(&box, 0.36 * box.w), seconds);
    const Figure figure = figure_of(*exhibit->look, exhibit->name);
    cairo_t *cr = picture_begin(canvas, fitted(exhibit->look, PORTRAIT_BOUNDS, box, INFINITY));
    if (cr) {
        brush_round_rect(cr, PORTRAIT_BOUNDS, 8);
        cairo_clip(cr);
        paint_portrait(cr, &figure);
    }
    picture_end(canvas);
}

// An emblem, different for each name. It is not the sound's wave.
static void draw_bars(Canvas *canvas, const Exhibit *exhibit, Rect box) {
    Random random = {hash_text(0, exhibit->name)};
    const double pitch = floor(0.6 * box.w / BARS);
    for (int i = 0; i < BARS; i++) {
        const double swell = sin(PI * (i + 0.5) / BARS) * random_between(&random, 0.2, 0.75);
        const Vec2 at = vec_along(rect_center(box), vec(pitch, 0), i - (BARS - 1) / 2.0);
        draw_box(
            canvas, rect_around(at, pitch / 2, pitch / 2 + swell * box.h),
            (BoxStyle){.fill = exhibit->theme ? COLOR_GOLD : COLOR_FOCUS, .radius = pitch / 4});
    }
}

void exhibit_draw(Canvas *canvas, const Story *story, const Exhibit *exhibit, Rect box,
                  bool featured) {
    const double seconds = featured ? canvas->time : 0;
    const Rect clip = canvas->clip;
    draw_backing(canvas, box,
                 exhibit->ship || exhibit->station || exhibit->planet || exhibit->star);
    canvas_clip(canvas, rect_intersect(clip, box));
    box = rect_inset(box, box.h / 16);
    if (exhibit->ship)
        draw_ship(canvas, ship_look(story, exhibit->ship, NULL), rect_center(box),
                  box.h / 2 / ship_reach(exhibit->ship), 60, featured ? 0.6 : 0);
    else if (exhibit->station)
        draw_station_alone(canvas, story, exhibit->station, box, seconds * TURN_RATE);
    else if (exhibit->planet || exhibit->star)
        draw_body(canvas, exhibit, box);
    else if (exhibit->look)
        draw_person(canvas, exhibit, box, seconds);
    else if (exhibit->prop)
        draw_prop_alone(canvas, exhibit->prop, box);
    else
        draw_bars(canvas, exhibit, box);
    canvas_clip(canvas, clip);
}
