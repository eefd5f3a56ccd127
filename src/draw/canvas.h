// The surface that a frame is drawn on. Its units are the interface's: a frame of any size is at
// least 1120 by 720 of them. Pictures are baked once at their final size in pixels, then copied.
//
// A frame is always laid out, but only sometimes painted. When it is not, drawing costs almost
// nothing.
#pragma once

#include "art/mark.h"
#include "base/stopwatch.h"
#include "draw/fonts.h"
#include "draw/palette.h"
#include "draw/sprites.h"
#include "platform/settings.h"
#include "platform/window.h"

typedef struct {
    uint64_t key;  // of all that the painter depends on, other than the members here
    Rect bounds;   // what the painter covers, in its own units
    Vec2 at;       // where its origin goes
    double zoom;   // canvas units to one of the painter's; 0 means 1
    double turn;   // degrees, baked in: crisp, but each angle is another bake
    double spin;   // degrees, applied while copying: for what is too dear to bake again
    double faded;  // from 0, solid, to 1, unseen
    bool fleeting; // it will not be wanted again once it changes
} Picture;

// A picture between picture_begin and picture_end.
typedef struct {
    Picture picture;
    Rect pixels;   // what it covers around its origin
    double detail; // baked pixels to one of those; below 1 only for a huge picture
    const Sprite *sprite;
    cairo_t *cr;
} Easel;

typedef struct {
    const Window *window;
    Stopwatch *stopwatch;
    Sprites sprites;
    Fonts fonts;
    Arena arena; // lasts for one layout
    Texts shown; // every string in that layout
    Vec2 size;
    double frame_scale; // the frame's pixels to a unit
    double scale;       // painted pixels to a unit, which supersampling doubles
    double time;        // seconds, for what blinks and drifts
    AntiAliasing aa_mode;
    bool painting;
    Rect clip;
    Easel easel;
    SDL_Texture *target, *still;
    bool still_is_fresh;
} Canvas;

// NULL when it worked, or the cause.
const char *canvas_open(Canvas *canvas, const Window *window, Stopwatch *stopwatch,
                        const char *fonts_folder);
void canvas_close(Canvas *canvas);
// Drops every picture, for when what their keys meant has changed.
void canvas_forget(Canvas *canvas);

void canvas_begin(Canvas *canvas, AntiAliasing aa_mode, bool painting);
// Writes what has been painted as a PNG. NULL when it worked, or the cause.
const char *canvas_screenshot(Canvas *canvas, const char *path);
// Shows what has been painted.
void canvas_end(Canvas *canvas);

// A frozen backdrop is painted once, between these two, and then copied until the still goes stale.
// The first returns whether it needs painting.
bool canvas_still_begin(Canvas *canvas);
void canvas_still_end(Canvas *canvas);

Rect canvas_area(const Canvas *canvas);
void canvas_clip(Canvas *canvas, Rect clip);
void canvas_fill(Canvas *canvas, Rect rect, Color color);
// One pixel wide.
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, Color color);
// Copies a sprite with its corner at a pixel.
void canvas_copy(Canvas *canvas, const Sprite *sprite, Vec2 pixel);
