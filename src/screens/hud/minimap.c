#include "screens/hud/minimap.h"

#include "screens/hud/hud.h"

#include "art/planets/planet.h"
#include "draw/scenes/terrain.h"
#include "world/plot/objective.h"
#include "world/space/sides.h"
#include "world/state/contacts.h"
#include "world/state/vessels.h"

// Distance is squeezed, so that near things are apart and far ones still show. This is halfway out.
static const double HALFWAY = 600, PICK_RADIUS = 12;
static const double ROCKS_SEEN = 1100; // farther ones would only crowd the rim

static void draw_dial(Canvas *canvas, Vec2 center, double radius) {
    cairo_t *cr = picture_begin(canvas, (Picture){.key = picture_key("minimap", NULL),
                                                  .bounds = picture_reach(radius + 1),
                                                  .at = center});
    if (cr) {
        brush_ellipse(cr, vec(0, 0), radius, radius);
        brush_fill(cr, color_fade(COLOR_PANEL, 0.88));
        for (int ring = 1; ring <= 3; ring++)
            brush_ellipse(cr, vec(0, 0), radius * ring / 3, radius * ring / 3);
        brush_stroke(cr, COLOR_LINE, 1);
    }
    picture_end(canvas);
}

static void draw_vessel_blip(Canvas *canvas, const Vessel *vessel, Vec2 at) {
    if (vessel->crippled)
        draw_mark(canvas, MARK_CROSS, at, 3.5, COLOR_GOLD);
    else if (sides_is_unfriendly(vessel))
        draw_arrow(canvas, at, 4.5, 0, COLOR_LOSS);
    else if (vessel->ours)
        draw_mark(canvas, MARK_DIAMOND, at, 3.4, COLOR_GAIN);
    else
        draw_mark(canvas, MARK_SQUARE, at, 2.2, COLOR_QUIET);
}

static void draw_drifter_blip(Canvas *canvas, const Drifter *drifter, Vec2 at) {
    if (drifter->event)
        draw_mark(canvas, MARK_DOT, at, 2.4, COLOR_GOLD);
    else if (drifter->kind != DRIFTER_ROCK)
        draw_mark(canvas, MARK_DOT, at, 1.4, COLOR_GOLD);
    else
        draw_mark(canvas, MARK_DOT, at, 1, color_fade(COLOR_QUIET, 0.6));
}

static void draw_blip(Canvas *canvas, const World *world, const Contact *contact, Vec2 at) {
    if (contact->vessel)
        draw_vessel_blip(canvas, contact->vessel, at);
    else if (contact->drifter)
        draw_drifter_blip(canvas, contact->drifter, at);
    else if (contact->find)
        draw_mark(canvas, MARK_RING, at, 3.5, COLOR_GOLD);
    else if (contact->site)
        draw_mark(canvas, contact->site->kind == SITE_MOON ? MARK_DOT : MARK_RING, at, 4,
                  COLOR_FOCUS);
    else if (contact->body == &world->system->star)
        draw_mark(canvas, MARK_DOT, at, 6, color_or(contact->body->color, COLOR_GOLD));
    else
        draw_mark(canvas, MARK_DOT, at, 5.5, color_fade(planet_color(contact->body), 0.8));
}

// From the dial's centre, for what lies that way from the ship.
static Vec2 squeezed(const App *app, Vec2 at, double radius) {
    const Vec2 way = vec_turned(vec_sub(at, own_vessel(app->session.world)->motion.at),
                                app->session.view.framing.angle);
    return vec_scale(way, (radius - 4) / (vec_length(way) + HALFWAY));
}

static void draw_terrain_blips(App *app, Vec2 center, double radius) {
    enum { RIM_DOTS = 20 };
    const World *world = app->session.world;
    EACH (const Feature, feature, world->system->terrain)
        for (int i = 0; i < RIM_DOTS; i++) {
            const Vec2 rim =
                vec_along(feature->at, vec_from_heading(360.0 * i / RIM_DOTS), feature->radius);
            draw_mark(&app->canvas, MARK_DOT, vec_add(center, squeezed(app, rim, radius)), 1.2,
                      color_fade(feature_color(feature), 0.8));
        }
    EACH (const Deployable, device, world->flight.devices)
        if (device->kind == DEVICE_LURE)
            draw_mark(&app->canvas, MARK_DIAMOND,
                      vec_add(center, squeezed(app, device->at, radius)), 3.4, COLOR_GOLD);
    if (world->incident.id)
        draw_mark(&app->canvas, MARK_RING,
                  vec_add(center, squeezed(app, world->incident.at, radius)), 6, COLOR_GOLD);
}

void minimap_widgets(App *app, Vec2 center, double radius) {
    Ui *ui = &app->ui;
    Canvas *canvas = &app->canvas;
    const World *world = app->session.world;
    const Site *objective = objective_waypoint(world).site;
    const Contact *picked = NULL;
    double nearest = PICK_RADIUS;
    hud_reserve(app, rect_around(center, 2 * radius, 2 * radius));
    draw_dial(canvas, center, radius);
    if (canvas->painting) draw_terrain_blips(app, center, radius);
    for (int kind = TARGET_DRIFTER; kind >= TARGET_SITE; kind--) {
        const Contacts contacts = contacts_list(ui_arena(ui), world, (TargetKind)kind);
        EACH (const Contact, contact, contacts) {
            const Vec2 at = vec_add(center, squeezed(app, contact->at, radius));
            const Drifter *drifter = contact->drifter;
            if (drifter && !drifter->event &&
                vec_distance(contact->at, own_vessel(world)->motion.at) > ROCKS_SEEN &&
                !target_equal(world->target, contact->target))
                continue;
            draw_blip(canvas, world, contact, at);
            if (objective && contact->site == objective)
                draw_mark(canvas, MARK_DIAMOND, vec(at.x, at.y - 11), 4.5, COLOR_GOLD);
            if (target_equal(world->target, contact->target))
                draw_mark(canvas, MARK_BRACKETS, at, 8, COLOR_TEXT);
            // Among many rocks, a click is more likely meant for anything else.
            const double miss =
                vec_distance(at, ui_pointer(ui)) + (contact->drifter ? PICK_RADIUS / 2 : 0);
            if (miss > nearest) continue;
            nearest = miss;
            picked = contact;
        }
    }
    draw_arrow(canvas, center, 5.5,
               own_vessel(world)->motion.heading + app->session.view.framing.angle, COLOR_TEXT);
    const bool is_pointed_at = vec_distance(ui_pointer(ui), center) < radius;
    ui->over_panel |= is_pointed_at;
    if (is_pointed_at && ui_took(ui, INPUT_CLICK) && picked)
        app_do(app, (Command){COMMAND_TARGET, .target = picked->target});
}
