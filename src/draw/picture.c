#include "draw/picture.h"

#include "art/icon.h"
#include "art/png.h"
#include "base/machine.h"

// A picture that would be larger than the frame and than this is baked coarser, and stretched.
static const double LARGEST_BAKE = 1400;
static const double LOOSE_DETAIL = 1.25,
                    LARGEST_FINE = 400; // a larger one needs no help to be sharp
// Seconds of baking in one frame, after which a slow picture waits, and under a veil any does.
static const double SLOW_ALLOWANCE = 0.003, VEILED_ALLOWANCE = 0.012;
static const double LOOK_AHEAD = 300; // units beyond the frame
enum { BAND_PIXELS = 45000 };

uint64_t picture_key(const char *painter, const void *subject) {
    return hash_number(hash_text(0, painter), (uintptr_t)subject);
}

Rect picture_reach(double radius) {
    return rect_around(vec(0, 0), 2 * radius, 2 * radius);
}

// The nearest of the angles at which a picture with that radius in units is worth baking.
static double picture_turn(const Canvas *canvas, double degrees, double radius) {
    const double steps =
        4 * ceil(clamp(radius * canvas->scale, 8, 400) * 1.2); // about a pixel at the rim
    return heading_wrap(round(degrees * steps / 360) * 360 / steps);
}

static Rect pixels_of(Rect bounds, double scale) {
    const double left = floor(bounds.x * scale + 1e-4), top = floor(bounds.y * scale + 1e-4);
    return (Rect){left, top, fmax(1, ceil((bounds.x + bounds.w) * scale - 1e-4) - left),
                  fmax(1, ceil((bounds.y + bounds.h) * scale - 1e-4) - top)};
}

// Whether it comes within `margin` of the clip.
static bool is_near(const Canvas *canvas, const Picture *picture, double margin) {
    const Rect bounds = picture->bounds;
    const Vec2 size = vec_scale(picture->stretch, picture->zoom);
    Rect box = {bounds.x * size.x, bounds.y * size.y, bounds.w * size.x, bounds.h * size.y};
    const Vec2 farthest = {fmax(-box.x, box.x + box.w), fmax(-box.y, box.y + box.h)};
    if (picture->spin != 0) box = picture_reach(vec_length(farthest));
    box.x += picture->at.x;
    box.y += picture->at.y;
    return rect_overlaps(rect_inset(box, -margin), canvas->clip);
}

static double detail_for(const Canvas *canvas, const Picture *picture) {
    const Rect pixels = pixels_of(picture->bounds, canvas->scale * picture->zoom);
    const Vec2 frame = vec_scale(canvas->size, canvas->scale);
    const bool is_fine = picture->kind == PICTURE_LOOSE && !picture->glows &&
                         fmax(pixels.w, pixels.h) < LARGEST_FINE;
    const double room_across = fmax(LARGEST_BAKE, frame.x + 2) / pixels.w;
    const double room_down = fmax(LARGEST_BAKE, frame.y + 2) / pixels.h;
    return fmin(is_fine ? LOOSE_DETAIL : 1, fmin(room_across, room_down));
}

static bool must_wait(const Canvas *canvas, PictureKind kind) {
    if (canvas->must_finish) return !canvas->pending.is_in_view;
    if (canvas->veiled) return canvas->baked_seconds > VEILED_ALLOWANCE;
    return kind == PICTURE_SLOW && canvas->baked_seconds > SLOW_ALLOWANCE;
}

// Readies the next band of the sprite's draft, which for most pictures is all of it.
static cairo_t *begin_band(Canvas *canvas) {
    PendingPicture *pending = &canvas->pending;
    Sprite *sprite = pending->sprite;
    const int width = (int)pending->pixels.w, height = (int)pending->pixels.h;
    const bool is_slow = pending->picture.kind == PICTURE_SLOW && !canvas->must_finish;
    const int rows = is_slow ? 1 + BAND_PIXELS / width : height;
    const double scale = canvas->scale * pending->picture.zoom * pending->detail;
    pending->started = machine_seconds();
    if (!sprite->draft)
        sprite->draft = cairo_image_surface_create(
            pending->picture.kind == PICTURE_SOLID ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32,
            width, height);
    cairo_t *cr = pending->cr = cairo_create(sprite->draft);
    cairo_rectangle(cr, 0, sprite->rows_done, width, rows);
    cairo_clip(cr);
    sprite->rows_done += rows;
    cairo_set_antialias(cr,
                        canvas->aa_mode == AA_OFF ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
    cairo_translate(cr, -pending->pixels.x, -pending->pixels.y);
    cairo_scale(cr, scale, scale);
    cairo_rotate(cr, radians(pending->picture.turn));
    return cr;
}

cairo_t *picture_begin(Canvas *canvas, Picture picture) {
    PendingPicture *pending = &canvas->pending;
    *pending = (PendingPicture){0};
    if (!canvas->painting) return NULL;
    if (picture.zoom <= 0) picture.zoom = 1;
    if (picture.stretch.x == 0 && picture.stretch.y == 0) picture.stretch = vec(1, 1);
    pending->is_in_view = is_near(canvas, &picture, 0);
    const bool is_coming = picture.kind == PICTURE_SLOW && is_near(canvas, &picture, LOOK_AHEAD);
    if (!pending->is_in_view && !is_coming) return NULL;

    const double scale = canvas->scale * picture.zoom;
    const double shape[] = {
        picture.bounds.x, picture.bounds.y, picture.bounds.w, picture.bounds.h, scale,
        picture.turn};
    const uint64_t key = hash_bytes(picture.key, shape, sizeof shape);
    pending->picture = picture;
    pending->detail = detail_for(canvas, &picture);
    pending->pixels = pixels_of(picture.bounds, scale * pending->detail);
    pending->sprite = sprites_find(&canvas->sprites, key);
    if ((pending->sprite && !pending->sprite->draft) || must_wait(canvas, picture.kind))
        return NULL;
    if (!pending->sprite) pending->sprite = sprites_add(&canvas->sprites, key);
    pending->sprite->fleeting = picture.fleeting;
    pending->sprite->lasting = picture.lasting;
    return begin_band(canvas);
}

static void end_band(Canvas *canvas) {
    PendingPicture *pending = &canvas->pending;
    Sprite *sprite = pending->sprite;
    cairo_destroy(pending->cr);
    pending->cr = NULL;
    if (sprite->rows_done >= pending->pixels.h) {
        sprite->bitmap = bitmap_from(&canvas->device, sprite->draft);
        sprite->draft = NULL;
    }
    canvas->baked_seconds += machine_seconds() - pending->started;
}

cairo_t *picture_more(Canvas *canvas) {
    const PendingPicture *pending = &canvas->pending;
    end_band(canvas);
    if (!pending->sprite->draft || must_wait(canvas, pending->picture.kind)) return NULL;
    return begin_band(canvas);
}

bool picture_end(Canvas *canvas) {
    const PendingPicture *pending = &canvas->pending;
    const Picture *picture = &pending->picture;
    if (pending->cr) end_band(canvas);
    if (!pending->is_in_view) return true;
    if (!pending->sprite || pending->sprite->draft) {
        canvas->is_unfinished = true;
        return false;
    }
    const Vec2 at = vec_scale(picture->at, canvas->scale);
    const bool glides = picture->kind == PICTURE_LOOSE;
    if (!canvas->veiled)
        device_copy(&canvas->device, &pending->sprite->bitmap,
                    (Placing){.pivot = {-pending->pixels.x, -pending->pixels.y},
                              .at = glides ? at : vec(round(at.x), round(at.y)),
                              .scale = vec_scale(picture->stretch, 1 / pending->detail),
                              .spin = picture->spin,
                              .opacity = 1 - clamp(picture->faded, 0, 1),
                              .glows = picture->glows,
                              .lingers = picture->lingers || picture->kind == PICTURE_SLOW});
    return true;
}

void draw_box(Canvas *canvas, Rect rect, BoxStyle box) {
    if (rect.w <= 0 || rect.h <= 0) return;
    // On whole pixels, so that a hairline is crisp.
    const double scale = canvas->scale, line = fmax(1, round(scale)) / scale;
    const Rect bounds = {0, 0, round(rect.w * scale) / scale, round(rect.h * scale) / scale};
    const uint64_t colors = (uint64_t)color_bits(box.fill) << 32 | color_bits(box.line);
    cairo_t *cr =
        picture_begin(canvas, (Picture){.key = hash_bytes(colors, &box.radius, sizeof box.radius),
                                        .bounds = bounds,
                                        .at = {rect.x, rect.y},
                                        .lasting = true});
    if (cr) {
        brush_round_rect(cr, bounds, box.radius);
        brush_fill(cr, box.fill);
        brush_round_rect(cr, rect_inset(bounds, line / 2), box.radius - line / 2);
        brush_stroke(cr, box.line, line);
    }
    picture_end(canvas);
}

static void draw_turned_mark(Canvas *canvas, MarkShape shape, Vec2 at, double radius, double turn,
                             Color color) {
    const double reach = (shape == MARK_ARROW ? 1.2 : 1) * radius + 2;
    cairo_t *cr = picture_begin(canvas, (Picture){.key = hash_number(shape + 1, color_bits(color)),
                                                  .bounds = picture_reach(reach),
                                                  .at = at,
                                                  .turn = turn});
    if (cr) paint_mark(cr, shape, radius, color);
    picture_end(canvas);
}

void draw_mark(Canvas *canvas, MarkShape shape, Vec2 at, double radius, Color color) {
    draw_turned_mark(canvas, shape, at, radius, 0, color);
}

void draw_arrow(Canvas *canvas, Vec2 at, double radius, double heading, Color color) {
    draw_turned_mark(canvas, MARK_ARROW, at, radius, picture_turn(canvas, heading, 2 * radius),
                     color);
}

void draw_png(Canvas *canvas, const char *path, Rect box, uint64_t version) {
    const Rect bounds = {0, 0, box.w, box.h};
    cairo_t *cr =
        picture_begin(canvas, (Picture){hash_text(version, path), bounds, {box.x, box.y}});
    if (cr) paint_png(cr, path, bounds, PNG_CROPPED);
    picture_end(canvas);
}

void draw_shade(Canvas *canvas, Vec2 at, Vec2 radii, double opacity) {
    const double baked = 32;
    cairo_t *cr = picture_begin(canvas, (Picture){picture_key("shade", NULL), picture_reach(1.1),
                                                  at, baked, .stretch = vec_scale(radii, 1 / baked),
                                                  .faded = 1 - opacity});
    for (int i = 0; cr && i < 3; i++) brush_glow(cr, vec(0, 0), 1, color_fade(COLOR_NIGHT, 0.7));
    picture_end(canvas);
}

void draw_icon(Canvas *canvas, const Ware *ware, Vec2 at, double radius) {
    cairo_t *cr = picture_begin(canvas, (Picture){.key = picture_key("icon", ware),
                                                  .bounds = picture_reach(1.1),
                                                  .at = at,
                                                  .zoom = radius});
    if (cr) paint_icon(cr, ware->icon, ware->name);
    picture_end(canvas);
}
