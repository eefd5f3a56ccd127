#include "draw/camera.h"

#include <stdlib.h>

static const double NOTCH = 1.2;

Vec2 camera_project(const Camera *camera, Vec2 world) {
    return vec_along(camera->center, vec_turned(vec_sub(world, camera->focus), camera->angle),
                     camera->zoom);
}

Vec2 camera_unproject(const Camera *camera, Vec2 canvas) {
    return vec_along(camera->focus, vec_turned(vec_sub(canvas, camera->center), -camera->angle),
                     1 / camera->zoom);
}

Picture camera_picture(const Camera *camera, Picture picture) {
    const double baked = camera->baked_zoom > 0 ? camera->baked_zoom : camera->zoom;
    picture.zoom = baked * (picture.zoom > 0 ? picture.zoom : 1);
    picture.stretch = vec_scale(vec_length(picture.stretch) > 0 ? picture.stretch : vec(1, 1),
                                camera->zoom / baked);
    return picture;
}

double zoom_at_notch(ZoomRange range, int notch) {
    return clamp(range.usual * maths_power(NOTCH, notch), fmin(range.min, range.usual),
                 fmax(range.max, range.usual));
}

int zoom_turn(ZoomRange range, int notch, int turns) {
    const int way = turns > 0 ? 1 : -1;
    for (int i = 0;
         i < abs(turns) && zoom_at_notch(range, notch + way) != zoom_at_notch(range, notch); i++)
        notch += way;
    return notch;
}
