// Maps the world's units onto the canvas. The camera is the player's own, and no part of a save.
#pragma once

#include "draw/canvas.h"
#include "story/story.h"

typedef struct {
    Vec2 focus;        // in the world
    Vec2 center;       // where that goes on the canvas
    double zoom;       // canvas units to one of the world's
    double angle;      // degrees that the world is turned by
    double baked_zoom; // that pictures are baked at while `zoom` glides; 0 for the same
} Camera;

Vec2 camera_project(const Camera *camera, Vec2 world);
Vec2 camera_unproject(const Camera *camera, Vec2 canvas);

// Sizes a picture whose zoom, if it has one, is in the world's units.
Picture camera_picture(const Camera *camera, Picture picture);

// Zoom moves in notches from the story's usual, so that pictures are baked at few sizes.
double zoom_at_notch(ZoomRange range, int notch);
// The notch that is `turns` on from `notch`, within the range.
int zoom_turn(ZoomRange range, int notch, int turns);
