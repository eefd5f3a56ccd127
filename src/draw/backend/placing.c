#include "draw/backend/placing.h"

// How far from a pixel's middle a smoothed sample can still be tinged by it.
static const double BLEED = 1.5;

Extent extent_whole(int width, int height) {
    const Vec2 center = {width / 2.0, height / 2.0};
    return (Extent){{0, 0, width, height}, center, vec_length(center) + BLEED};
}

Extent extent_of(cairo_surface_t *image) {
    const Extent whole =
        extent_whole(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
    if (cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24) return whole;
    const Pixels in = pixels_in(image);
    Extent extent = {.center = whole.center};
    for (int y = 0; y < whole.box.h; y++) {
        const uint32_t *row = in.first + y * in.stride;
        int left = 0, right = whole.box.w;
        while (left < right && !row[left]) left++;
        if (left == right) continue;
        while (!row[right - 1]) right--;
        SDL_UnionRect(&extent.box, &(SDL_Rect){left - 1, y - 1, right - left + 2, 3}, &extent.box);
        const Vec2 farthest = {fmax(whole.center.x - left, right - whole.center.x) - 0.5,
                               y + 0.5 - whole.center.y};
        extent.radius = fmax(extent.radius, vec_length(farthest) + BLEED);
    }
    return SDL_IntersectRect(&extent.box, &whole.box, &extent.box) ? extent : (Extent){0};
}

// `axis` is where the picture's own x points.
static Vec2 point_placed(Vec2 point, const Placing *placing, Vec2 axis) {
    const Vec2 offset = vec_sub(point, placing->pivot);
    return vec_along(vec_along(placing->at, axis, offset.x * placing->scale.x),
                     vec(-axis.y, axis.x), offset.y * placing->scale.y);
}

Extent extent_placed(Extent extent, const Placing *placing) {
    const SDL_Rect box = extent.box;
    const Vec2 axis = vec_turned(vec(1, 0), placing->spin), scale = placing->scale;
    const Vec2 size = {box.w * scale.x, box.h * scale.y};
    const Vec2 center = point_placed(extent.center, placing, axis);
    const double radius = extent.radius * fmax(scale.x, scale.y);
    const Rect both = rect_intersect(
        rect_around(point_placed(vec(box.x + box.w / 2.0, box.y + box.h / 2.0), placing, axis),
                    fabs(size.x * axis.x) + fabs(size.y * axis.y),
                    fabs(size.x * axis.y) + fabs(size.y * axis.x)),
        rect_around(center, 2 * radius, 2 * radius));
    return (Extent){
        {(int)floor(both.x), (int)floor(both.y), (int)ceil(both.w) + 1, (int)ceil(both.h) + 1},
        center,
        radius};
}
