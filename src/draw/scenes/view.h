// How the world is being looked at. None of it is saved, and none of it changes the world.
// Zero it for a new game, after view_free.
#pragma once

#include "art/deck/deck.h"
#include "art/props/prop.h"
#include "draw/scenes/crowd.h"
#include "draw/scenes/markers.h"
#include "draw/scenes/ships.h"
#include "draw/scenes/space_effects.h"
#include "world/state/contacts.h"

// A moment of show after a move. The world has already moved on, and input is never held up.
typedef enum {
    TRANSITION_NONE,
    TRANSITION_DOCKING,
    TRANSITION_LAUNCH,
    TRANSITION_ARRIVAL
} ViewTransition;

// How the camera and the gauges stand. It points at nothing, and so can outlast a story.
typedef struct {
    bool calm; // less motion and flashing
    int space_notch, port_notch;
    double angle;   // of the view in flight
    Vec2 lead;      // how far the camera looks ahead of the ship
    double glide;   // the logarithm of how much larger space is shown than its notch says
    double talking; // rises to 1 in a conversation, which lifts the camera's subject clear of it
    double late_hull, late_shield; // the pilot's shares, trailing behind what has been lost
    Camera fixed;                  // the editor's, in place of all this, if it has a zoom
} Framing;

typedef struct {
    Framing framing;
    double blend;      // how far this frame is between the last step and the next, 0 to 1
    double talk_cover; // the most of the frame's height, in canvas units, that a conversation hides
    CoveredAreas panels; // the HUD's, as it was last laid out
    SpaceEffects effects;

    ViewTransition transition;
    double transition_seconds;
    double light;        // 0 just after a move, rising to 1
    double dark_seconds; // spent waiting for pictures to bake
    bool is_ready;       // they have
    double caption;      // seconds that the name of a new place has left to show
    double locking;      // 1 as the target changes, falling to 0
    double credits;      // as shown, on their way to the true sum

    // As of the last frame
    const System *last_system; // NULL before the first
    const System *painted_system;
    Target last_target;
    Motion last_flown;
    bool was_flying, was_jumping;

    Deck deck; // of the interior that was last drawn
    Crowd crowd;
    Arena deck_arena;
    double gloom; // 1 where the beacon is out
} View;

// The camera for wherever the pilot is.
Camera view_camera(const View *view, const Canvas *canvas, const World *world);
// Whether that point of the canvas is on the arrow that leads to the objective.
bool view_points_at_objective(const View *view, const Canvas *canvas, const World *world,
                              Vec2 point);
// Starts whatever shows that it happened. A view that is not `watched` skips what would hide a
// screenshot, such as a transition.
void view_take_event(View *view, const World *world, const Event *event, bool watched);
// Moves the camera, the effects and the fade on by a frame.
void view_update(View *view, const World *world, double seconds);
void view_skip_transition(View *view);
// The pilot's credits, counting toward what they really are.
Credits view_credits(const View *view, const World *world);
// The zoom as the player thinks of it, where the story's usual is about 1.
double view_zoom(const View *view, const World *world);
void view_turn_zoom(View *view, const World *world, int turns);
void view_free(View *view);

// Draws wherever the pilot is. Without `labels` it is only a backdrop.
void draw_world(Canvas *canvas, View *view, const World *world, bool labels);

// A small picture of something in space, as it is now.
void draw_likeness(Canvas *canvas, const View *view, const World *world, Contact contact, Vec2 at,
                   double radius);

// For the scenes.
void draw_space(Canvas *canvas, const View *view, const World *world, bool labels);
void draw_space_marks(Canvas *canvas, const Camera *camera, const View *view, const World *world);
void draw_port(Canvas *canvas, View *view, const World *world, bool labels);
void draw_port_figures(Canvas *canvas, const Camera *camera, const View *view, const World *world);
void draw_port_signs(Canvas *canvas, const Camera *camera, const Deck *deck);
void draw_port_labels(Canvas *canvas, const Camera *camera, const View *view, const World *world);
// Where they are drawn, which for someone on a seat is the seat.
Vec2 port_feet(const View *view, const Local *local);
// Of a person who is a `prop`.
PropLook port_thing_look(const World *world, const Person *thing);
Camera view_space_camera(const View *view, const Canvas *canvas, const World *world);
// From 0 to 1, easing in and out.
double view_transition_progress(const View *view);
// What the scene fades to and from.
Color view_veil_color(const View *view);
