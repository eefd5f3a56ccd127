#include "draw/backend/placing.h"

// How far from a pixel's middle a smoothed sample can still be tinged by it.
static const double BLEED = 1.5;

bool placing_is_straight(const Placing *placing) {
    const Vec2 corner = vec_sub(placing->at, placing->pivot), scale = placing->scale;
    const bool is_whole = corner.x == floor(corner.x) && corner.y == floor(corner.y);
    return placing->spin == 0 && scale.x == 1 && scale.y == 1 && is_whole;
}

VisibleExtent extent_whole(int width, int height) {
    const Vec2 center = {width / 2.0, height / 2.0};
    return (VisibleExtent){{0, 0, width, height}, center, vec_length(center) + BLEED};
}

VisibleExtent extent_of(cairo_surface_t *image) {
    const VisibleExtent whole =
        extent_whole(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
    if (cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24) return whole;
    const PixelBuffer in = pixels_in(image);
    VisibleExtent extent = {.center = whole.center};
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
    return SDL_IntersectRect(&extent.box, &whole.box, &extent.box) ? extent : (VisibleExtent){0};
}

// `axis` is where the picture's own x points.
static Vec2 point_placed(Vec2 point, const Placing *placing, Vec2 axis) {
    const Vec2 offset = vec_sub(point, placing->pivot);
    return vec_along(vec_along(placing->at, axis, offset.x * placing->scale.x),
                     vec(-axis.y, axis.x), offset.y * placing->scale.y);
}

VisibleExtent extent_placed(VisibleExtent extent, const Placing *placing) {
    const SDL_Rect box = extent.box;
    const Vec2 axis = vec_turned(vec(1, 0), placing->spin), scale = placing->scale;
    const Vec2 size = {box.w * scale.x, box.h * scale.y};
    const Vec2 center = point_placed(extent.center, placing, axis);
    const double radius = extent.radius * fmax(scale.x, scale.y);
    const Vec2 box_middle =
        point_placed(vec(box.x + box.w / 2.0, box.y + box.h / 2.0), placing, axis);
    const double turned_width = fabs(size.x * axis.x) + fabs(size.y * axis.y);
    const double turned_height = fabs(size.x * axis.y) + fabs(size.y * axis.x);
    const Rect around_box = rect_around(box_middle, turned_width, turned_height);
    const Rect around_circle = rect_around(center, 2 * radius, 2 * radius);
    const Rect both = rect_intersect(around_box, around_circle);
    return (VisibleExtent){
        {(int)floor(both.x), (int)floor(both.y), (int)ceil(both.w) + 1, (int)ceil(both.h) + 1},
        center,
        radius};
}
