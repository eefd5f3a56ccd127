// How the world is being looked at. None of it is saved, and none of it changes the world.
#pragma once

#include "art/deck.h"
#include "art/ship.h"
#include "draw/camera.h"
#include "world/world.h"

// Zero it for a new game, after view_free.
typedef struct {
    int space_notch, port_notch;
    double angle; // of the view in flight
    Vec2 lead;    // how far the camera looks ahead of the ship
    double blend; // how far this frame is between the last step and the next, 0 to 1
    double fade;  // 1 just after a move, falling to 0
    Deck deck;    // of the interior that was last drawn
    Arena deck_arena;
} View;

// The camera for wherever the pilot is.
Camera view_camera(const View *view, const Canvas *canvas, const World *world);
// Starts whatever shows that it happened. A view that is not `watched` skips what would hide a
// screenshot, such as the fade.
void view_take_event(View *view, const World *world, const Event *event, bool watched);
// Eases the camera and the fade on by a frame.
void view_update(View *view, const World *world, double seconds);
// The zoom as the player thinks of it, where the story's usual is about 1.
double view_zoom(const View *view, const World *world);
void view_turn_zoom(View *view, const World *world, int turns);
void view_free(View *view);

// Draws wherever the pilot is. Without `labels` it is only a backdrop.
void draw_world(Canvas *canvas, View *view, const World *world, bool labels);
void draw_space(Canvas *canvas, const View *view, const World *world, bool labels);
void draw_port(Canvas *canvas, View *view, const World *world, bool labels);

ShipLook ship_look(const Story *story, const ShipType *type, const char *faction);
// The ellipse that edge arrows stand on, clear of the HUD.
Rect view_arrow_track(const Canvas *canvas);
