#include "draw/picture.h"

#include "art/icon.h"

// A picture that would be larger than the frame and than this is baked coarser, and stretched.
static const double LARGEST_BAKE = 1400;

uint64_t picture_key(const char *painter, const void *subject) {
    return hash_number(hash_text(0, painter), (uintptr_t)subject);
}

Rect picture_reach(double radius) {
    return rect_around(vec(0, 0), 2 * radius, 2 * radius);
}

double picture_turn(const Canvas *canvas, double degrees, double radius) {
    const double steps =
        4 * ceil(clamp(radius * canvas->scale, 8, 400) * 1.2); // about a pixel at the rim
    return heading_wrap(round(degrees * steps / 360) * 360 / steps);
}

static Rect pixels_of(Rect bounds, double scale) {
    const double left = floor(bounds.x * scale + 1e-4), top = floor(bounds.y * scale + 1e-4);
    return (Rect){left, top, fmax(1, ceil((bounds.x + bounds.w) * scale - 1e-4) - left),
                  fmax(1, ceil((bounds.y + bounds.h) * scale - 1e-4) - top)};
}

// Where the easel's picture goes, in painted pixels.
static Rect placed(const Canvas *canvas) {
    const Easel *easel = &canvas->easel;
    const Vec2 origin = vec_scale(easel->picture.at, canvas->scale);
    return (Rect){round(origin.x) + easel->pixels.x, round(origin.y) + easel->pixels.y,
                  easel->pixels.w, easel->pixels.h};
}

static Rect clip_pixels(const Canvas *canvas) {
    return pixels_of(canvas->clip, canvas->scale);
}

cairo_t *picture_begin(Canvas *canvas, Picture picture) {
    Easel *easel = &canvas->easel;
    *easel = (Easel){0};
    if (!canvas->painting) return NULL;
    const double scale = canvas->scale * (picture.zoom > 0 ? picture.zoom : 1);
    const double shape[] = {
        picture.bounds.x, picture.bounds.y, picture.bounds.w, picture.bounds.h, scale,
        picture.turn};
    easel->picture = picture;
    easel->picture.key = hash_bytes(picture.key, shape, sizeof shape);
    easel->pixels = pixels_of(picture.bounds, scale);
    if (!rect_overlaps(placed(canvas), clip_pixels(canvas))) return NULL;

    const Vec2 frame = vec_scale(canvas->size, canvas->scale);
    easel->detail = fmin(1, fmin(fmax(LARGEST_BAKE, frame.x + 2) / easel->pixels.w,
                                 fmax(LARGEST_BAKE, frame.y + 2) / easel->pixels.h));
    easel->sprite = sprites_find(&canvas->sprites, easel->picture.key);
    if (easel->sprite) return NULL;

    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(easel->pixels.w * easel->detail),
                                   (int)ceil(easel->pixels.h * easel->detail));
    cairo_t *cr = easel->cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_antialias(cr,
                        canvas->aa_mode == AA_OFF ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
    cairo_scale(cr, easel->detail, easel->detail);
    cairo_translate(cr, -easel->pixels.x, -easel->pixels.y);
    cairo_scale(cr, scale, scale);
    cairo_rotate(cr, radians(picture.turn));
    return cr;
}

// cairo multiplies colour by alpha, and SDL's software renderer has no blend mode for that.
static void unpremultiply(const SDL_Surface *surface) {
    uint32_t *pixel = surface->pixels;
    for (const uint32_t *end = pixel + (ptrdiff_t)surface->h * (surface->pitch / 4); pixel < end;
         pixel++) {
        const uint32_t alpha = *pixel >> 24;
        if (alpha == 0 || alpha == 255) continue;
        const uint32_t gain = (255U << 16) / alpha;
        *pixel = alpha << 24 | ((*pixel >> 16 & 255) * gain >> 16) << 16 |
                 ((*pixel >> 8 & 255) * gain >> 16) << 8 | (*pixel & 255) * gain >> 16;
    }
}

static void finish_bake(Canvas *canvas) {
    Easel *easel = &canvas->easel;
    cairo_surface_t *image = cairo_get_target(easel->cr);
    cairo_surface_flush(image);
    const SDL_Surface pixels = {.w = cairo_image_surface_get_width(image),
                                .h = cairo_image_surface_get_height(image),
                                .pitch = cairo_image_surface_get_stride(image),
                                .pixels = cairo_image_surface_get_data(image)};
    unpremultiply(&pixels);
    easel->sprite = sprites_add(&canvas->sprites, canvas->window->renderer, easel->picture.key,
                                &pixels, easel->picture.fleeting);
    cairo_destroy(easel->cr);
}

static SDL_Rect whole_pixels(Rect rect) {
    return (SDL_Rect){(int)lround(rect.x), (int)lround(rect.y), (int)lround(rect.w),
                      (int)lround(rect.h)};
}

// Only the part in view, since the software renderer would stretch all the rest too.
static void copy_stretched(const Canvas *canvas, const Sprite *sprite) {
    const double detail = canvas->easel.detail;
    const Rect whole = placed(canvas), seen = rect_intersect(whole, clip_pixels(canvas));
    const Rect part = rect_intersect(
        pixels_of((Rect){seen.x - whole.x, seen.y - whole.y, seen.w, seen.h}, detail),
        (Rect){0, 0, sprite->width, sprite->height});
    const SDL_Rect from = whole_pixels(part);
    const SDL_Rect to = whole_pixels((Rect){whole.x + part.x / detail, whole.y + part.y / detail,
                                            part.w / detail, part.h / detail});
    SDL_RenderCopy(canvas->window->renderer, sprite->texture, &from, &to);
}

void picture_end(Canvas *canvas) {
    const Easel *easel = &canvas->easel;
    if (easel->cr) finish_bake(canvas);
    const Sprite *sprite = easel->sprite;
    if (!sprite || !sprite->texture) return;
    const bool blends = !sprite->opaque || easel->picture.faded > 0;
    SDL_SetTextureBlendMode(sprite->texture, blends ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureAlphaMod(sprite->texture, (Uint8)(255 * (1 - clamp(easel->picture.faded, 0, 1))));
    if (easel->detail < 1) {
        copy_stretched(canvas, sprite);
        return;
    }
    const SDL_Rect to = whole_pixels(placed(canvas));
    SDL_RenderCopyEx(canvas->window->renderer, sprite->texture, NULL, &to, easel->picture.spin,
                     NULL, SDL_FLIP_NONE);
}

void draw_box(Canvas *canvas, Rect rect, Box box) {
    if (rect.w <= 0 || rect.h <= 0) return;
    // On whole pixels, so that a hairline is crisp.
    const double scale = canvas->scale, line = fmax(1, round(scale)) / scale;
    const Rect bounds = {0, 0, round(rect.w * scale) / scale, round(rect.h * scale) / scale};
    const uint64_t colors = (uint64_t)color_bits(box.fill) << 32 | color_bits(box.line);
    cairo_t *cr =
        picture_begin(canvas, (Picture){.key = hash_bytes(colors, &box.radius, sizeof box.radius),
                                        .bounds = bounds,
                                        .at = {rect.x, rect.y}});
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

void draw_icon(Canvas *canvas, const Ware *ware, Vec2 at, double radius) {
    cairo_t *cr = picture_begin(canvas, (Picture){.key = picture_key("icon", ware),
                                                  .bounds = picture_reach(1.1),
                                                  .at = at,
                                                  .zoom = radius});
    if (cr) paint_icon(cr, ware->icon, ware->name);
    picture_end(canvas);
}
