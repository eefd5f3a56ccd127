#include "story/read/zoom.h"

// Any closer, and someone within talking range may be out of the frame.
static const double CLOSEST = 2.5;
// On foot. Nobody means more than this on the small scale: the pilot would fill half the frame.
static const double LARGE_SCALE_FROM = 4;
static const double LARGE_SCALE_ORDINARY = 14;
// A zoom from the large scale goes no farther out than this, where people are specks.
static const double FARTHEST_RESCALED = 0.35;

static void rescale(double *zoom, const Json *given, double ordinary) {
    if (given && given->kind == JSON_NUMBER) *zoom = fmax(*zoom / ordinary, FARTHEST_RESCALED);
}

static void limit_closeness(ZoomRange *range) {
    range->usual = fmin(range->usual, CLOSEST);
    range->min = fmin(range->min, CLOSEST);
    range->max = fmin(range->max, CLOSEST);
}

void zoom_settle(Story *story, const Json *manifest) {
    ZoomRange *foot = &story->interior_zoom, *flight = &story->space_zoom;
    const bool is_large_scale = fmax(foot->usual, foot->min) > LARGE_SCALE_FROM;
    if (is_large_scale) {
        rescale(&foot->usual, json_get(manifest, "interior_camera_zoom"), LARGE_SCALE_ORDINARY);
        rescale(&foot->min, json_get(manifest, "interior_camera_zoom_min"), LARGE_SCALE_ORDINARY);
        rescale(&foot->max, json_get(manifest, "interior_camera_zoom_max"), LARGE_SCALE_ORDINARY);
    }
    // The large scale has no fixed ordinary view in flight, so the story's usual is taken for it.
    if (is_large_scale || flight->usual > CLOSEST) {
        const double ordinary = flight->usual;
        rescale(&flight->usual, json_get(manifest, "camera_zoom"), ordinary);
        rescale(&flight->min, json_get(manifest, "camera_zoom_min"), ordinary);
        rescale(&flight->max, json_get(manifest, "camera_zoom_max"), ordinary);
    }
    limit_closeness(foot);
    limit_closeness(flight);
}
