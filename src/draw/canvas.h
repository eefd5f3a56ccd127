// The surface that a frame is drawn on. Its units are the interface's: a frame of any size is at
// least 1120 by 720 of them. Pictures are baked once at their final size in pixels, then copied.
//
// A frame is always laid out, but only sometimes painted. When it is not, drawing costs almost
// nothing.
#pragma once

#include "art/mark.h"
#include "base/stopwatch.h"
#include "draw/backend/sprites.h"
#include "draw/palette.h"
#include "draw/text/fonts.h"
#include "platform/settings.h"
#include "platform/window.h"

typedef enum {
    PICTURE_CRISP, // copied onto whole pixels
    PICTURE_SOLID, // the same, and its painter covers all of its bounds
    PICTURE_LOOSE, // baked finer than it is shown, so that it can turn and glide smoothly
    PICTURE_SLOW,  // baked in bands as time allows, starting before it is in view
} PictureKind;

typedef struct {
    uint64_t key; // of all that the painter depends on, other than the members here
    Rect bounds;  // what the painter covers, in its own units
    Vec2 at;      // where its origin goes
    double zoom;  // canvas units to one of the painter's; 0 means 1
    double turn;  // degrees, baked in: crisp, but each angle is another bake
    PictureKind kind;
    bool fleeting; // it will not be wanted again once it changes
    bool lasting;  // its key is made of values and no address, so it outlasts the story

    // These apply while copying, and cost no bake
    double spin;  // degrees
    Vec2 stretch; // along its own axes; zero means 1
    double faded; // from 0, solid, to 1, unseen
    bool glows;   // it adds its light, and hides nothing
    bool lingers; // they change slowly if at all, and it is drawn once in a frame
} Picture;

// A picture between picture_begin and picture_end.
typedef struct {
    Picture picture;
    Rect pixels;   // what is baked, around its origin
    double detail; // baked pixels to a painted one
    bool is_in_view;
    Sprite *sprite;
    cairo_t *cr;
    double started;
} PendingPicture;

// A line of text as it was set.
typedef struct {
    const char *text;
    Rect ink, clip;
    bool shortened; // by an ellipsis
    int shrink;
} DrawnText;

typedef struct {
    const Window *window;
    Stopwatch *stopwatch;
    Device device;
    SpriteCache sprites;
    Fonts fonts;
    uint64_t fonts_stamp; // of the story's
    bool has_new_fonts;   // so its pictures of text are out of date
    Arena arena;          // lasts for one layout
    Texts shown;          // every string in that layout
    LIST(DrawnText) drawn_texts;
    LIST(Rect) claimed; // by the labels over a scene, and by the notices that will cover it
    double magnify;     // the interface's scale, set before canvas_begin; 0 means 1
    Vec2 size;
    double frame_scale; // the frame's pixels to a unit
    double scale;       // painted pixels to a unit, which supersampling doubles
    double time;        // seconds, for what blinks and drifts
    AntiAliasing aa_mode;
    bool painting;
    Rect clip;
    PendingPicture pending;
    Bitmap target, still;
    bool still_is_fresh;

    // A frame bakes only so much, when nobody would see what is missing
    bool veiled;          // set by whoever will cover the whole frame
    bool must_finish;     // set for a screenshot or a still
    bool is_unfinished;   // something in view was put off
    double baked_seconds; // in this frame
} Canvas;

// NULL when it worked, or the cause.
const char *canvas_open(Canvas *canvas, const Window *window, Stopwatch *stopwatch,
                        const char *fonts_folder);
void canvas_close(Canvas *canvas);
// Drops every picture, for when what their keys meant has changed.
void canvas_forget(Canvas *canvas);
// The same, but for those that are `lasting`.
void canvas_forget_story(Canvas *canvas);
// Takes a story's fonts, unless it has just those already.
void canvas_use_fonts(Canvas *canvas, Texts paths);
// For when the language has changed, or a font has arrived.
void canvas_choose_fonts_again(Canvas *canvas);

void canvas_begin(Canvas *canvas, AntiAliasing aa_mode, bool painting);
// Keeps that box for one label. False if some of it is already kept for another.
bool canvas_claim(Canvas *canvas, Rect box);
// Writes what has been painted as a PNG. NULL when it worked, or the cause.
const char *canvas_screenshot(Canvas *canvas, const char *path);
// The same, shrunk to `width` pixels and lightly compressed, so that it fits in a frame. Returns
// whether it worked.
bool canvas_thumbnail(Canvas *canvas, const char *path, int width);
// Shows what has been painted.
void canvas_end(Canvas *canvas);

// A frozen backdrop is painted once, between these two, and then copied until the still goes stale.
// The first returns whether it needs painting.
bool canvas_still_begin(Canvas *canvas);
void canvas_still_end(Canvas *canvas);

Rect canvas_area(const Canvas *canvas);
void canvas_clip(Canvas *canvas, Rect clip);
void canvas_fill(Canvas *canvas, Rect rect, Color color);
void canvas_streak(Canvas *canvas, Streak streak);
// A soft light that fades to nothing at `radius`.
void canvas_glow(Canvas *canvas, Vec2 at, double radius, Color color);
// One pixel wide.
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, Color color);
// How much larger the interface is than usual. The world is not.
double canvas_magnification(const Canvas *canvas);
