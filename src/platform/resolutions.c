#include "platform/resolutions.h"

#include "base/language.h"

static const struct {
    const char *label;
    double ratio;
} aspects[] = {{"16:9", 16.0 / 9}, {"16:10", 1.6}, {"3:2", 1.5},      {"4:3", 4.0 / 3},
               {"5:4", 1.25},      {"21:9", 2.37}, {"32:9", 32.0 / 9}};

// By width.
static const Vec2 sizes[] = {
    {800, 600},   {1024, 576},  {1024, 768},  {1080, 720},  {1280, 720},
    {1280, 800},  {1280, 960},  {1280, 1024}, {1366, 768},  {1440, 900},
    {1440, 960},  {1600, 900},  {1600, 1200}, {1680, 720},  {1680, 1050},
    {1920, 1080}, {1920, 1200}, {2160, 1440}, {2560, 1080}, {2560, 1440},
    {2560, 1600}, {3440, 1440}, {3840, 1080}, {3840, 2160}, {5120, 1440},
};

const char *aspect_of(Vec2 size) {
    for (int i = 0; i < COUNT_OF(aspects); i++)
        if (fabs(size.x / size.y / aspects[i].ratio - 1) <= 0.04) return aspects[i].label;
    return TR_LATER("Other");
}

Points resolutions_fitting(Arena *arena, const char *aspect, Vec2 desktop) {
    Points fitting = {0};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        if (sizes[i].x <= desktop.x && sizes[i].y <= desktop.y &&
            vec_distance(sizes[i], desktop) > 0 && text_equal(aspect_of(sizes[i]), aspect))
            *LIST_PUSH(arena, fitting) = sizes[i];
    if (text_equal(aspect_of(desktop), aspect)) *LIST_PUSH(arena, fitting) = desktop;
    return fitting;
}

Texts aspects_fitting(Arena *arena, Vec2 desktop) {
    Texts fitting = {0};
    const char *native = aspect_of(desktop);
    *LIST_PUSH(arena, fitting) = native;
    for (int i = 0; i < COUNT_OF(aspects); i++)
        if (!text_equal(aspects[i].label, native) &&
            resolutions_fitting(arena, aspects[i].label, desktop).count)
            *LIST_PUSH(arena, fitting) = aspects[i].label;
    return fitting;
}
