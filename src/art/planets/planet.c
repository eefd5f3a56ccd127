#include "art/planets/planet.h"

#include "art/noise.h"
#include "art/planets/terrain.h"
#include "art/png.h"

// Lengths are in radii of the body.
static const double glow_reach = 3.5, corona_reach = 1.7;
static const double air_reach = 1.09;
static const Range ring_span = {1.3, 2.1};
static const double ring_squash = 0.28;

enum { MAX_PIXEL_RADIUS = 400 }; // a larger globe is enlarged from this

static const double star_height = 0.42; // sine of its angle above the plane of the screen
static const double night_light = 0.055;

static const Color sunlight = {0xFF, 0xC4, 0x78, 255};

typedef struct {
    Terrain terrain;
    const NoiseTile *noise;
    double radius; // pixels
    Vec2 light;    // the part in the screen's plane of the unit vector to the star
    Vec2 east;     // along the equator
} Globe;

// Light, from 0 to 255 and beyond.
typedef struct {
    double r, g, b;
} Radiance;

double star_reach(const Body *star) {
    return glow_reach * star->size;
}

double planet_reach(const Body *planet) {
    return (planet->rings ? ring_span.high + 0.02 : air_reach) * planet->size;
}

Color planet_color(const Body *planet) {
    return terrain_of(planet).color;
}

Surface planet_surface(const Body *planet) {
    return terrain_of(planet).surface;
}

// Spikes of the corona, each in the tapering light of one shared gradient.
static void paint_rays(cairo_t *cr, const Body *star, Color tint) {
    enum { RAYS = 18, STOPS = 4 };
    Random random = {hash_text(0, star->name)};
    cairo_pattern_t *fade = cairo_pattern_create_radial(0, 0, 0, 0, 0, glow_reach);
    for (int i = 0; i <= STOPS; i++) {
        const double out = (double)i / STOPS;
        cairo_pattern_add_color_stop_rgba(fade, out, tint.r / 255.0, tint.g / 255.0, tint.b / 255.0,
                                          0.16 * pow(1 - out, 2.5));
    }
    cairo_set_source(cr, fade);
    cairo_pattern_destroy(fade);
    for (int i = 0; i < RAYS; i++) {
        const Vec2 way = vec_from_heading((i + random_between(&random, 0, 0.8)) * 360 / RAYS);
        const Vec2 side = vec_scale(vec(way.y, -way.x), random_between(&random, 0.15, 0.4));
        const Vec2 tip = vec_scale(way, random_between(&random, corona_reach, glow_reach));
        brush_polygon(cr, (const Vec2[]){side, tip, vec_scale(side, -1)}, 3);
        cairo_fill(cr);
    }
}

static void paint_star_disc(cairo_t *cr, Color tint) {
    static const struct {
        double out, whiteness, opacity;
    } stops[] = {{0.55, 1, 1},       {0.8, 0.85, 1},  {0.96, 0.6, 0.96}, {1.08, 0.35, 0.72},
                 {1.25, 0.15, 0.42}, {1.45, 0, 0.17}, {1.7, 0, 0}};
    cairo_pattern_t *disc = cairo_pattern_create_radial(0, 0, 0, 0, 0, corona_reach);
    for (int i = 0; i < COUNT_OF(stops); i++) {
        const Color color = color_shade(tint, stops[i].whiteness);
        cairo_pattern_add_color_stop_rgba(disc, stops[i].out / corona_reach, color.r / 255.0,
                                          color.g / 255.0, color.b / 255.0, stops[i].opacity);
    }
    cairo_set_source(cr, disc);
    cairo_pattern_destroy(disc);
    brush_ellipse(cr, vec(0, 0), corona_reach, corona_reach);
    cairo_fill(cr);
}

void paint_star(cairo_t *cr, const Body *star) {
    if (star->size <= 0) return;
    const Color tint = color_or(star->color, sunlight);
    cairo_save(cr);
    cairo_scale(cr, star->size, star->size);
    brush_glow(cr, vec(0, 0), glow_reach, tint);
    paint_rays(cr, star, color_shade(tint, 0.3));
    paint_star_disc(cr, tint);
    cairo_restore(cr);
}

static Radiance add_light(Radiance sum, Color color, double amount) {
    return (Radiance){sum.r + color.r * amount, sum.g + color.g * amount, sum.b + color.b * amount};
}

// `slope` is how steeply the ground falls toward the star.
static Radiance light_ground(const Globe *globe, TerrainSample ground, Vec2 at, double depth,
                             double slope) {
    const double facing = vec_dot(at, globe->light) + depth * star_height;
    const double day = terrain_ramp(facing, -0.16, 0.3);
    const double diffuse = day * clamp(0.3 + 0.82 * facing + slope * (1 - ground.veil), 0, 1.2);
    const double mirror = clamp(2 * facing * depth - star_height, 0, 1);
    const double sheen = mirror * mirror * mirror * mirror, limb = (1 - depth) * (1 - depth);
    const Color air = globe->terrain.air;
    const double haze = air.a / 255.0 * limb * (0.06 + 0.85 * terrain_ramp(facing, -0.4, 0.5));

    Radiance sum =
        add_light((Radiance){2, 3, 7}, ground.color, (night_light + diffuse) * (1 - 0.7 * haze));
    sum = add_light(sum, color_hex(0xFFF0D8), 0.3 * ground.gloss * sheen * sheen * sheen);
    sum = add_light(sum, ground.glow, ground.glow.a * sqrt(depth) / 255);
    return add_light(sum, air, haze);
}

// How opaque the atmosphere is at a point `out` radii from the centre, beyond the limb.
static double halo_opacity(const Globe *globe, Vec2 at, double out) {
    const double near = clamp((air_reach - out) / (air_reach - 1), 0, 1);
    const double day = terrain_ramp(vec_dot(at, globe->light), -0.5, 0.6);
    return globe->terrain.air.a / 255.0 * near * near * near * (0.04 + 0.76 * day);
}

static uint32_t premultiplied(Radiance light, double opacity) {
    const double alpha = 255 * opacity;
    return (uint32_t)alpha << 24 | (uint32_t)clamp(light.r, 0, alpha) << 16 |
           (uint32_t)clamp(light.g, 0, alpha) << 8 | (uint32_t)clamp(light.b, 0, alpha);
}

// Slopes come from the pixels already painted, which saves sampling the terrain again: height[-1]
// is the one to the left, and height[0] is the one above until this one replaces it.
static uint32_t globe_pixel(const Globe *globe, Vec2 at, double *height) {
    const double out = vec_length(at);
    if (out >= air_reach) return 0;
    const double cover = clamp((1 - out) * globe->radius + 0.5, 0, 1);
    const double halo = cover < 1 ? (1 - cover) * halo_opacity(globe, at, out) : 0;
    Radiance light = {0};
    if (cover > 0) {
        const double depth = out < 1 ? sqrt(1 - out * out) : 0;
        const Vec2 upright = {vec_dot(globe->east, at), vec_cross(globe->east, at)};
        const TerrainSample ground = terrain_sample(&globe->terrain, globe->noise, upright, depth);
        const Vec2 fall = {height[-1] - ground.height, height[0] - ground.height};
        const double slope = vec_dot(fall, globe->light) * globe->radius * depth;
        const bool has_neighbours = (1 - out) * globe->radius > 1;
        *height = ground.height;
        light = light_ground(globe, ground, at, depth, has_neighbours ? slope : 0);
        light = (Radiance){light.r * cover, light.g * cover, light.b * cover};
    }
    return premultiplied(add_light(light, globe->terrain.air, halo), cover + halo);
}

static void paint_globe(cairo_t *cr, Terrain terrain, double light) {
    NoiseTile noise;
    terrain_fill_noise(&terrain, &noise);
    Vec2 unit = {1, 0};
    cairo_user_to_device_distance(cr, &unit.x, &unit.y);
    const Globe globe = {terrain, &noise, clamp(vec_length(unit), 1, MAX_PIXEL_RADIUS),
                         vec_scale(vec_from_heading(light), sqrt(1 - star_height * star_height)),
                         vec_turned(vec(1, 0), terrain.tilt)};
    const int half = (int)ceil(globe.radius * air_reach), side = 2 * half;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(image);
    const int stride = cairo_image_surface_get_stride(image) / (int)sizeof *pixels;
    double heights[3 * MAX_PIXEL_RADIUS] = {0}; // a row, with room for the air
    // Only the rows in the clip, and two more for the slopes and the filter.
    double left = 0, top = 0, right = 0, bottom = 0;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    const int first = (int)clamp(half + top * globe.radius - 3, 0, side),
              last = (int)clamp(half + bottom * globe.radius + 2, 0, side);
    for (int y = first; pixels && y < last; y++) {
        for (int x = 0; x < side; x++) {
            const Vec2 at = vec_scale(vec(x + 0.5 - half, y + 0.5 - half), 1 / globe.radius);
            pixels[y * stride + x] = globe_pixel(&globe, at, &heights[x + 1]);
        }
    }
    cairo_surface_mark_dirty(image);

    cairo_save(cr);
    cairo_scale(cr, 1 / globe.radius, 1 / globe.radius);
    cairo_set_source_surface(cr, image, -half, -half);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(image);
}

// Adds the far (-1) or near (1) half of a band of the rings, in their own plane.
static void trace_band(cairo_t *cr, Range band, int half) {
    const double from = half > 0 ? 0 : PI;
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, band.high, from, from + PI);
    cairo_arc_negative(cr, 0, 0, band.low, from + PI, from);
    cairo_close_path(cr);
}

// The planet's shadow is a soft strip that leads away from the star.
static void shade_rings(cairo_t *cr, double light) {
    enum { LAYERS = 5 };
    cairo_rotate(cr, radians(light));
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    for (int i = 0; i < LAYERS; i++) {
        brush_ellipse(cr, vec(0, 1.1), 0.95 - 0.05 * i, 1.7);
        brush_fill(cr, (Color){2, 3, 7, 64});
    }
}

static void paint_rings(cairo_t *cr, Terrain terrain, double light, int half) {
    enum { BANDS = 22, GAP = 14 };
    const Color dust = color_mix(terrain.color, color_hex(0xEADFCB), 0.6);
    const double width = (ring_span.high - ring_span.low) / BANDS;
    cairo_save(cr);
    cairo_rotate(cr, radians(terrain.tilt));
    cairo_scale(cr, 1, ring_squash);
    for (int i = 0; i < BANDS; i++) {
        const double noise = noise_fractal(terrain.seed, 0.45 * i, 0, 2);
        const double body = i == GAP ? 0.1 : sqrt(sin(PI * (i + 0.5) / BANDS));
        const double low = ring_span.low + i * width;
        trace_band(cr, (Range){low, low + width}, half);
        brush_fill(cr,
                   color_fade(color_shade(dust, 0.6 * noise - 0.35), body * (0.65 + noise / 3)));
    }
    trace_band(cr, ring_span, half);
    cairo_clip(cr);
    shade_rings(cr, light - terrain.tilt);
    cairo_restore(cr);
}

void paint_planet(cairo_t *cr, const Body *planet, double light) {
    if (planet->size <= 0 ||
        paint_png(cr, planet->sprite, rect_around(vec(0, 0), 2 * planet->size, 2 * planet->size),
                  PNG_WHOLE))
        return;
    const Terrain terrain = terrain_of(planet);
    cairo_save(cr);
    cairo_scale(cr, planet->size, planet->size);
    if (planet->rings) paint_rings(cr, terrain, light, -1);
    paint_globe(cr, terrain, light);
    if (planet->rings) paint_rings(cr, terrain, light, 1);
    cairo_restore(cr);
}
