#include "draw/backend/device.h"

#include <limits.h>

enum { SPOT_SIDE = 128, SPARE_PIXELS = 8 };
static const double UNNOTICED = 0.7; // pixels that a rim may be out by
static const double LARGEST_TRANSFORMED = 1600;

// The same falloff as raster_streak's.
static cairo_surface_t *spot_image(void) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SPOT_SIDE, SPOT_SIDE);
    uint32_t *pixel = (void *)cairo_image_surface_get_data(image);
    for (int y = 0; pixel && y < SPOT_SIDE; y++) {
        for (int x = 0; x < SPOT_SIDE; x++) {
            const Vec2 out = {(2 * x + 1.0) / SPOT_SIDE - 1, (2 * y + 1.0) / SPOT_SIDE - 1};
            *pixel++ = 0x01010101U * (uint32_t)(255 * pow(fmax(0, 1 - vec_dot(out, out)), 3));
        }
    }
    return image;
}

void device_open(Device *device, const Window *window) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(window->renderer, &info);
    const bool in_software = window->uploads_frames || (info.flags & SDL_RENDERER_SOFTWARE);
    *device = (Device){.window = window, .gpu = in_software ? NULL : window->renderer};
    const int limit = SDL_min(info.max_texture_width, info.max_texture_height);
    device->largest_side = device->gpu && limit > 0 ? limit : INT_MAX;
}

static void drop_screen(Device *device) {
    cairo_surface_destroy(device->screen);
    if (device->upload) SDL_DestroyTexture(device->upload);
    device->screen = NULL;
    device->upload = NULL;
}

void device_close(Device *device) {
    bands_free(&device->bands);
    bitmap_free(&device->spot);
    drop_screen(device);
}

Bitmap bitmap_from(const Device *device, cairo_surface_t *image) {
    cairo_surface_flush(image);
    Bitmap bitmap = {.width = cairo_image_surface_get_width(image),
                     .height = cairo_image_surface_get_height(image),
                     .extent = extent_of(image)};
    if (bitmap.extent.box.w && !device->gpu) {
        bitmap.image = image;
        return bitmap;
    }
    if (bitmap.extent.box.w) {
        const bool is_solid = cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24;
        bitmap.texture = SDL_CreateTexture(
            device->gpu, is_solid ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
            SDL_TEXTUREACCESS_STATIC, bitmap.width, bitmap.height);
        SDL_SetTextureScaleMode(bitmap.texture, SDL_ScaleModeLinear);
        SDL_UpdateTexture(bitmap.texture, NULL, cairo_image_surface_get_data(image),
                          cairo_image_surface_get_stride(image));
    }
    cairo_surface_destroy(image);
    return bitmap;
}

Bitmap bitmap_blank(const Device *device, Vec2 size) {
    const int width = (int)lround(size.x), height = (int)lround(size.y);
    Bitmap blank = {.width = width, .height = height, .extent = extent_whole(width, height)};
    if (!device->gpu) {
        blank.image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
        return blank;
    }
    blank.texture = SDL_CreateTexture(device->gpu, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                      width, height);
    SDL_SetTextureScaleMode(blank.texture, SDL_ScaleModeLinear);
    return blank;
}

size_t bitmap_bytes(const Bitmap *bitmap) {
    const size_t own =
        bitmap->extent.box.w ? 4 * (size_t)bitmap->width * (size_t)bitmap->height : 0;
    cairo_surface_t *copy = bitmap->transformed.image;
    if (!copy) return own;
    return own + (size_t)cairo_image_surface_get_stride(copy) *
                     (size_t)cairo_image_surface_get_height(copy);
}

void bitmap_free(Bitmap *bitmap) {
    if (bitmap->texture) SDL_DestroyTexture(bitmap->texture);
    cairo_surface_destroy(bitmap->image);
    cairo_surface_destroy(bitmap->transformed.image);
    *bitmap = (Bitmap){0};
}

static cairo_surface_t *buffer_of(Device *device, int width, int height) {
    if (device->screen && cairo_image_surface_get_width(device->screen) == width &&
        cairo_image_surface_get_height(device->screen) == height)
        return device->screen;
    drop_screen(device);
    device->screen = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    if (device->window->uploads_frames && device->window->renderer)
        device->upload = SDL_CreateTexture(device->window->renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, width, height);
    return device->screen;
}

// A display that is not 24 bits deep gets a buffer, which is converted as it is shown.
static cairo_surface_t *screen_of(Device *device) {
    if (device->window->uploads_frames) {
        const Vec2 size = window_pixel_size(device->window);
        return buffer_of(device, (int)size.x, (int)size.y);
    }
    const SDL_Surface *window = SDL_GetWindowSurface(device->window->handle);
    if (!window) return buffer_of(device, 0, 0);
    if (window->format->BytesPerPixel != 4 || window->format->Rmask != 0xFF0000)
        return buffer_of(device, window->w, window->h);
    drop_screen(device);
    device->screen = cairo_image_surface_create_for_data(window->pixels, CAIRO_FORMAT_RGB24,
                                                         window->w, window->h, window->pitch);
    return device->screen;
}

void device_set_target(Device *device, const Bitmap *target) {
    bands_flush(&device->bands);
    if (device->gpu)
        SDL_SetRenderTarget(device->gpu, target->texture);
    else
        device->bands.raster.surface = target->image ? target->image : screen_of(device);
    device_clip(device, NULL);
}

void device_clip(Device *device, const SDL_Rect *clip) {
    RasterTarget *raster = &device->bands.raster;
    if (device->gpu) {
        SDL_RenderSetClipRect(device->gpu, clip);
        return;
    }
    raster->clip = (SDL_Rect){0, 0, cairo_image_surface_get_width(raster->surface),
                              cairo_image_surface_get_height(raster->surface)};
    if (clip && !SDL_IntersectRect(&raster->clip, clip, &raster->clip))
        raster->clip = (SDL_Rect){0};
}

void device_fill(Device *device, SDL_Rect rect, Color color) {
    if (!device->gpu) {
        bands_fill(&device->bands, rect, color);
        return;
    }
    SDL_SetRenderDrawBlendMode(device->gpu, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(device->gpu, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(device->gpu, &rect);
}

static void set_blending(SDL_Texture *texture, bool glows) {
    const SDL_BlendFactor kept = glows ? SDL_BLENDFACTOR_ONE : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_SetTextureBlendMode(
        texture, SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, kept, SDL_BLENDOPERATION_ADD,
                                            SDL_BLENDFACTOR_ONE, kept, SDL_BLENDOPERATION_ADD));
}

// How far its rim moves from one placing to the other.
static double rim_shift(const Bitmap *bitmap, const Placing *a, const Placing *b) {
    const double radius = SDL_max(bitmap->extent.box.w, bitmap->extent.box.h) / 2.0;
    const double turn = radians(fabs(heading_turn(a->spin, b->spin)));
    return radius * (a->scale.x * turn + vec_distance(a->scale, b->scale));
}

// Uses up `old`, and returns a clear image of at least that size. It is the same one where it can
// be, since touching fresh memory costs more than the turning does.
static cairo_surface_t *renewed(cairo_surface_t *old, int width, int height) {
    if (!old || cairo_surface_get_reference_count(old) > 1 ||
        cairo_image_surface_get_width(old) < width ||
        cairo_image_surface_get_height(old) < height) {
        cairo_surface_destroy(old);
        return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width + SPARE_PIXELS,
                                          height + SPARE_PIXELS);
    }
    memset(cairo_image_surface_get_data(old), 0,
           (size_t)cairo_image_surface_get_stride(old) * (size_t)height);
    return old;
}

// False when it is changing too fast for a turned copy to pay.
static bool update_transformed_copy(Bitmap *bitmap, Placing placing) {
    TransformedCopy *copy = &bitmap->transformed;
    const bool is_steady =
        copy->last.scale.x == 0 || rim_shift(bitmap, &placing, &copy->last) < UNNOTICED / 2;
    copy->last = placing;
    if (copy->image && rim_shift(bitmap, &placing, &copy->made_for) < UNNOTICED) return true;
    Placing onto = {placing.pivot, .scale = placing.scale, .spin = placing.spin, .opacity = 1};
    const VisibleExtent covered = extent_placed(bitmap->extent, &onto);
    const SDL_Rect box = {0, 0, covered.box.w, covered.box.h};
    const bool is_too_large = SDL_max(box.w, box.h) > LARGEST_TRANSFORMED;
    const bool is_untransformed = placing.spin == 0 && placing.scale.x == 1;
    if (!is_steady || is_too_large || is_untransformed) {
        cairo_surface_destroy(copy->image);
        copy->image = NULL;
        return false;
    }
    onto.at = copy->pivot = vec(-covered.box.x, -covered.box.y);
    copy->image = renewed(copy->image, box.w, box.h);
    copy->extent = (VisibleExtent){box, vec_add(covered.center, onto.at), covered.radius};
    copy->made_for = placing;
    raster_copy(&(RasterTarget){copy->image, box}, bitmap->image, bitmap->extent, onto);
    return true;
}

static void copy_in_software(BandRenderer *bands, Bitmap *bitmap, Placing placing) {
    if (!placing.lingers || !update_transformed_copy(bitmap, placing)) {
        bands_copy(bands, bitmap->image, bitmap->extent, placing);
        return;
    }
    const TransformedCopy *copy = &bitmap->transformed;
    const Placing straight = {.pivot = copy->pivot,
                              .at = {round(placing.at.x), round(placing.at.y)},
                              .scale = {1, 1},
                              .opacity = placing.opacity,
                              .glows = placing.glows};
    bands_copy(bands, copy->image, copy->extent, straight);
}

void device_copy(Device *device, Bitmap *bitmap, Placing placing) {
    if (bitmap->image) copy_in_software(&device->bands, bitmap, placing);
    if (!bitmap->texture) return;
    const Uint8 opacity = (Uint8)(255 * placing.opacity);
    const Vec2 scale = placing.scale;
    const SDL_FPoint pivot = {(float)(placing.pivot.x * scale.x),
                              (float)(placing.pivot.y * scale.y)};
    const SDL_FRect to = {(float)placing.at.x - pivot.x, (float)placing.at.y - pivot.y,
                          (float)(bitmap->width * scale.x), (float)(bitmap->height * scale.y)};
    set_blending(bitmap->texture, placing.glows);
    SDL_SetTextureColorMod(bitmap->texture, opacity, opacity, opacity);
    SDL_SetTextureAlphaMod(bitmap->texture, opacity);
    SDL_RenderCopyExF(device->gpu, bitmap->texture, NULL, &to, placing.spin, &pivot, SDL_FLIP_NONE);
}

void device_stretch(Device *device, const Bitmap *blank, SDL_Rect rect) {
    if (device->gpu) {
        SDL_RenderCopy(device->gpu, blank->texture, NULL, &rect);
        return;
    }
    bands_flush(&device->bands);
    cairo_t *cr = cairo_create(device->bands.raster.surface);
    cairo_rectangle(cr, rect.x, rect.y, rect.w, rect.h);
    cairo_translate(cr, rect.x, rect.y);
    cairo_scale(cr, (double)rect.w / blank->width, (double)rect.h / blank->height);
    cairo_set_source_surface(cr, blank->image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_fill(cr);
    cairo_destroy(cr);
}

// Half of the spot at each end, and its middle column drawn out between them.
void device_streak(Device *device, Streak streak) {
    static const int triangles[] = {0, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4, 5, 4, 5, 6, 5, 6, 7};
    if (!device->gpu) {
        bands_streak(&device->bands, streak);
        return;
    }
    if (!device->spot.texture) device->spot = bitmap_from(device, spot_image());
    const Vec2 run = vec_sub(streak.head, streak.tail);
    const bool is_point = vec_length(run) < 1e-3;
    const Vec2 way = vec_scale(is_point ? vec(1, 0) : vec_unit(run), streak.radius);
    const Vec2 stops[] = {vec_sub(streak.tail, way), streak.tail, streak.head,
                          vec_add(streak.head, way)};
    const float columns[] = {0, 0.5F, 0.5F, 1};
    SDL_Vertex corners[2 * COUNT_OF(stops)];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Vec2 at = vec_along(stops[i / 2], vec(-way.y, way.x), i % 2 ? 1 : -1);
        const bool is_tail = i < COUNT_OF(corners) / 2 && !is_point;
        const double strength = streak.color.a / 255.0 * (is_tail ? 1 - streak.taper : 1);
        const Color light = color_shade(streak.color, strength - 1);
        corners[i] = (SDL_Vertex){{(float)at.x, (float)at.y},
                                  {light.r, light.g, light.b, 255},
                                  {columns[i / 2], (float)(i % 2)}};
    }
    set_blending(device->spot.texture, true);
    SDL_RenderGeometry(device->gpu, device->spot.texture, corners, COUNT_OF(corners), triangles,
                       COUNT_OF(triangles));
}

cairo_surface_t *device_read(Device *device, Vec2 size) {
    bands_flush(&device->bands);
    if (!device->gpu) return cairo_surface_reference(device->bands.raster.surface);
    const SDL_Rect all = {0, 0, (int)lround(size.x), (int)lround(size.y)};
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, all.w, all.h);
    SDL_RenderReadPixels(device->gpu, &all, SDL_PIXELFORMAT_RGB888,
                         cairo_image_surface_get_data(image),
                         cairo_image_surface_get_stride(image));

    cairo_surface_mark_dirty(image);
    return image;
}

void device_finish(Device *device) {
    bands_flush(&device->bands);
    if (device->gpu) SDL_RenderFlush(device->gpu);
}

static void upload_frame(Device *device) {
    SDL_Renderer *renderer = device->window->renderer;
    if (!renderer) {
        device->window->page->show_frame(cairo_image_surface_get_data(device->screen),
                                         cairo_image_surface_get_width(device->screen),
                                         cairo_image_surface_get_height(device->screen));
        return;
    }
    SDL_UpdateTexture(device->upload, NULL, cairo_image_surface_get_data(device->screen),
                      cairo_image_surface_get_stride(device->screen));
    SDL_RenderCopy(renderer, device->upload, NULL, NULL);
    SDL_RenderPresent(renderer);
}

void device_present(Device *device) {
    if (device->window->uploads_frames) {
        upload_frame(device);
        return;
    }
    if (device->gpu) {
        SDL_RenderPresent(device->gpu);
        return;
    }
    SDL_Surface *window = SDL_GetWindowSurface(device->window->handle);
    const unsigned char *drawn = cairo_image_surface_get_data(device->screen);
    if (window && drawn != window->pixels)
        SDL_ConvertPixels(window->w, window->h, SDL_PIXELFORMAT_RGB888, drawn,
                          cairo_image_surface_get_stride(device->screen), window->format->format,
                          window->pixels, window->pitch);
    SDL_UpdateWindowSurface(device->window->handle);
}
