#include "art/planets/terrain.h"

#include "art/noise.h"

enum { NOISE_PERIOD = 8 }; // features across the tile

static const double moon_size = 50; // a body up to this radius holds no sea and no deep air
static const double max_tilt = 28;  // degrees

static const double sea_level = 0.51, shelf_depth = 0.05; // in the units of the noise

static const Color snow = {0xF0, 0xF6, 0xFC, 255};

// A place on the globe.
typedef struct {
    Vec2 map;        // stereographic, so that shapes stay true while they shrink toward the limb
    double latitude; // its sine
} Spot;

void terrain_fill_noise(const Terrain *terrain, NoiseTile *noise) {
    const double step = (double)NOISE_PERIOD / NOISE_TILE_SIDE;
    const TilingNoise tiling = {terrain->seed, 2, NOISE_PERIOD, NOISE_PERIOD};
    for (int y = 0; y <= NOISE_TILE_SIDE; y++)
        noise_row(tiling, y * step, step, noise->cells[y], NOISE_TILE_SIDE + 1);
}

static inline double tile_noise_at(const NoiseTile *noise, Vec2 cell) {
    const double x = cell.x + 0x1p20, y = cell.y + 0x1p20; // so that the casts round down
    const unsigned column = (unsigned)x, row = (unsigned)y;
    const float *top = &noise->cells[row % NOISE_TILE_SIDE][column % NOISE_TILE_SIDE];
    const float *bottom = &noise->cells[(row % NOISE_TILE_SIDE) + 1][column % NOISE_TILE_SIDE];
    return lerp(lerp(top[0], top[1], x - column), lerp(bottom[0], bottom[1], x - column), y - row);
}

// Fractal noise from 0 to 1, unlike for each `number`. Each of its `passes` over the tile adds
// two octaves, and is read at a new slant to hide the lattice and the repeats.
static inline double layer(const NoiseTile *noise, int number, Vec2 at, double scale, int passes) {
    Vec2 cell = vec_scale(at, scale * NOISE_TILE_SIDE / NOISE_PERIOD / 4);
    double sum = 0.5, weight = 0.78;
    for (int i = 0; i < passes; i++) {
        cell = vec(3.2 * cell.x + 2.4 * cell.y + 47 * number, 3.2 * cell.y - 2.4 * cell.x);
        sum += weight * (tile_noise_at(noise, cell) - 0.5);
        weight *= 0.26;
    }
    return clamp(sum, 0, 1);
}

// The height of a field of craters. Each lies wholly inside its own cell of a grid.
static double craters(const Terrain *terrain, Vec2 at, int scale) {
    const Vec2 grid = {(at.x + 2 + 0.13 * scale) * scale, (at.y + 2.2) * scale};
    const uint32_t column = (uint32_t)grid.x, row = (uint32_t)grid.y;
    const uint64_t dice = hash_number(terrain->seed, column << 16 | row);
    if (dice >> 62 == 0) return 0;
    const double roll = (uint8_t)dice / 255.0, radius = 0.12 + 0.3 * roll * roll;
    const Vec2 center = {lerp(radius, 1 - radius, (uint8_t)(dice >> 8) / 255.0),
                         lerp(radius, 1 - radius, (uint8_t)(dice >> 16) / 255.0)};
    const Vec2 away = vec_sub(vec_sub(grid, vec(column, row)), center);
    const double out = vec_dot(away, away) / (radius * radius);
    if (out >= 1) return 0;
    const double rim = 0.4 * terrain_ramp(out, 1, 0.45), bowl = terrain_ramp(out, 0.55, 0);
    return (rim - bowl) * radius / scale;
}

static TerrainSample rock_ground(const Terrain *terrain, const NoiseTile *noise, Spot spot) {
    const double land = layer(noise, 0, spot.map, 2.6, 3);
    const double pits = craters(terrain, spot.map, 2) + craters(terrain, spot.map, 5) +
                        craters(terrain, spot.map, 11);
    const double tone = 0.4 * terrain_ramp(land, 0.4, 0.54) + 0.6 * land - 0.62 + pits;
    return (TerrainSample){.color = color_shade(terrain->color, clamp(tone, -1, 1)),
                           .height = 0.075 * land + 0.24 * pits};
}

static TerrainSample ice_ground(const Terrain *terrain, const NoiseTile *noise, Spot spot) {
    const double land = layer(noise, 0, spot.map, 2.4, 3);
    const double fault = layer(noise, 1, spot.map, 4, 2);
    const double crack = terrain_ramp(fabs(fault - 0.5), 0.02, 0) * terrain_ramp(land, 0.68, 0.4);
    const Color sheet =
        color_mix(color_shade(terrain->color, -0.12), snow, terrain_ramp(land, 0.3, 0.72));
    const Color depths = color_mix(color_shade(terrain->color, -0.4), color_hex(0x1F5F9A), 0.5);
    return (TerrainSample){.color = color_mix(sheet, depths, 0.6 * crack),
                           .height = 0.07 * land + 0.1 * craters(terrain, spot.map, 4),
                           .gloss = 0.3};
}

// Cloud or snow.
static TerrainSample under_white(TerrainSample ground, double cover) {
    if (cover <= 0) return ground;
    ground.color = color_mix(ground.color, snow, cover);
    ground.gloss *= 1 - cover;
    ground.veil = fmax(ground.veil, 0.9 * cover);
    return ground;
}

// `rise` is the height above the shore, in the units of the noise.
static TerrainSample sea_or_land(Color water, double rise, double climate) {
    const double beach = 0.003;
    TerrainSample sea = {.color = color_shade(water, fmin(0, 0.7 * rise - 0.06)), .gloss = 1};
    if (rise < -shelf_depth) return sea;
    sea.color =
        color_mix(sea.color, color_hex(0x46C4C8), 0.45 * terrain_ramp(rise, -shelf_depth, 0.02));
    if (rise < -beach) return sea;
    const Color soil = color_mix(color_hex(0x3C7440), color_hex(0xBBA46C),
                                 terrain_ramp(0.4 * climate + rise, 0.21, 0.45));
    const double dry = terrain_ramp(rise, -beach, beach);
    return (TerrainSample){
        .color = color_mix(sea.color, soil, dry), .height = 0.075 * dry * rise, .gloss = 1 - dry};
}

static TerrainSample ocean_ground(const Terrain *terrain, const NoiseTile *noise, Spot spot) {
    const double climate = layer(noise, 1, spot.map, 3.2, 1);
    const double land = layer(noise, 0, spot.map, 3.4, 3);
    const double cap = terrain_ramp(fabs(spot.latitude) + 0.4 * land, 1.11, 1.14);
    const TerrainSample ground =
        under_white(sea_or_land(terrain->color, land - sea_level, climate), cap);
    const Vec2 wind = {0.6 * spot.map.x + 0.2 * climate, spot.map.y + 0.16 * climate};
    return under_white(ground, 0.85 * terrain_ramp(layer(noise, 2, wind, 8.5, 3), 0.5, 0.8));
}

static TerrainSample desert_ground(const Terrain *terrain, const NoiseTile *noise, Spot spot) {
    const double wind = layer(noise, 1, vec(0.5 * spot.map.x, 1.6 * spot.map.y), 4, 2);
    const double land = layer(noise, 0, vec_along(spot.map, vec(1, 0), 0.2 * wind), 2.8, 3);
    const double mesa = terrain_ramp(land, 0.5, 0.64);
    const Color sand = color_mix(terrain->color, color_hex(0xF6DFB2), 0.7 * wind * wind);
    const Color stone = color_mix(color_shade(terrain->color, -0.35), color_hex(0x6A3324), 0.3);
    const double cap = terrain_ramp(fabs(spot.latitude) + 0.3 * land, 1.08, 1.14);
    return (TerrainSample){.color = color_mix(color_mix(sand, stone, 0.8 * mesa), snow, 0.8 * cap),
                           .height = 0.06 * land + 0.01 * mesa};
}

static TerrainSample gas_ground(const Terrain *terrain, const NoiseTile *noise, Spot spot) {
    const double eddies = layer(noise, 1, vec(0.55 * spot.map.x, spot.map.y), 11, 2);
    const Vec2 eye = {spot.map.x - ((uint8_t)terrain->seed / 255.0 - 0.5) * 0.7,
                      1.8 * (spot.latitude - 0.3)};
    const double storm = terrain_ramp(vec_length(eye) + 0.06 * eddies, 0.26, 0.04);
    const double flow = spot.latitude + 0.075 * eddies + 0.7 * storm * eye.y;
    const double band = layer(noise, 0, vec(0.04 * spot.map.x, flow), 7, 3);
    const Color belt = color_mix(color_shade(terrain->color, -0.4), color_hex(0x7A3E3A), 0.2);
    const Color zone = color_mix(terrain->color, color_hex(0xFFF3DE), 0.65);
    const Color clouds = band < 0.5
                             ? color_mix(terrain->color, belt, terrain_ramp(band, 0.5, 0.2))
                             : color_mix(terrain->color, zone, terrain_ramp(band, 0.48, 0.7));
    return (TerrainSample){.color = color_mix(clouds, belt, 0.7 * terrain_ramp(storm, 0.55, 0.9))};
}

static TerrainSample lava_ground(const Terrain *terrain, const NoiseTile *noise, Spot spot) {
    const double land = layer(noise, 0, spot.map, 3, 3);
    const double fault = layer(noise, 1, spot.map, 5.5, 2);
    const double rivers = terrain_ramp(fabs(fault - 0.5), 0.04, 0) * terrain_ramp(land, 0.64, 0.36);
    const double heat = clamp(rivers + terrain_ramp(land, 0.36, 0.2), 0, 1);
    const Color crust = color_mix(color_hex(0x342E30), terrain->color, 0.3 * (1 - land));
    const Color melt = color_mix(terrain->color, color_hex(0xFFD070), heat * heat * heat * 0.65);
    return (TerrainSample){.color = crust, .height = 0.14 * land, .glow = color_fade(melt, heat)};
}

static TerrainSample jungle_ground(const Terrain *terrain, const NoiseTile *noise, Spot spot) {
    const double land = layer(noise, 0, spot.map, 3.6, 3), rain = layer(noise, 1, spot.map, 6, 2);
    const double water =
        fmax(terrain_ramp(land, 0.39, 0.38),
             terrain_ramp(fabs(rain - 0.5), 0.012, 0.004) * terrain_ramp(land, 0.6, 0.45));
    const Color canopy = color_mix(color_shade(terrain->color, -0.4),
                                   color_mix(terrain->color, color_hex(0xC8D070), 0.4),
                                   terrain_ramp(0.6 * land + 0.4 * rain, 0.38, 0.68));
    const TerrainSample ground = {.color = color_mix(canopy, color_hex(0x1C6878), water),
                                  .height = 0.07 * fmax(land, 0.39),
                                  .gloss = water};
    return under_white(
        ground,
        0.7 * terrain_ramp(layer(noise, 2, vec(0.5 * spot.map.x, spot.map.y), 9, 3), 0.52, 0.82));
}

static TerrainSample toxic_ground(const Terrain *terrain, const NoiseTile *noise, Spot spot) {
    const double swirl = layer(noise, 1, spot.map, 2.6, 2);
    const double murk =
        layer(noise, 0, vec(0.5 * spot.map.x + 0.7 * swirl, spot.map.y + 0.5 * swirl), 6, 3);
    const Color deep = color_mix(color_shade(terrain->color, -0.55), color_hex(0x4A3050), 0.35);
    return (TerrainSample){
        .color = color_mix(deep, color_shade(terrain->color, 0.3), terrain_ramp(murk, 0.28, 0.72))};
}

// Its streets show as light, by night most of all.
static TerrainSample city_ground(const Terrain *terrain, const NoiseTile *noise, Spot spot) {
    const double land = layer(noise, 0, spot.map, 3, 3), blocks = layer(noise, 2, spot.map, 60, 1);
    const double dry = terrain_ramp(land, 0.43, 0.44),
                 roads = terrain_ramp(fabs(layer(noise, 1, spot.map, 11, 1) - 0.5), 0.022, 0);
    const double lights = dry * fmin(1, 0.6 * roads + terrain_ramp(blocks, 0.56, 0.74)) *
                          terrain_ramp(land, 0.72, 0.46);
    return (TerrainSample){
        .color =
            color_mix(color_hex(0x1A3C60), color_shade(terrain->color, 0.5 * blocks - 0.45), dry),
        .height = 0.02 * land * dry,
        .gloss = 1 - dry,
        .glow = color_fade(color_hex(0xFFB850), 0.8 * lights)};
}

static const struct {
    TerrainSample (*ground)(const Terrain *, const NoiseTile *, Spot);
    uint32_t colors[3];
    uint32_t air;
    double air_thickness;
} kinds[] = {
    [SURFACE_ROCK] = {rock_ground, {0xA8A49E, 0xAD9C88, 0x98A0AC}, 0xB0B8C8, 0.12},
    [SURFACE_ICE] = {ice_ground, {0x9CC6E4, 0xA4D2D4, 0xB0BCE6}, 0xA8DCFF, 0.55},
    [SURFACE_OCEAN] = {ocean_ground, {0x1C5CA8, 0x17689A, 0x2650A0}, 0x62B4FF, 1},
    [SURFACE_DESERT] = {desert_ground, {0xD09A5C, 0xC4744A, 0xC8A878}, 0xFFCBA0, 0.55},
    [SURFACE_GAS] = {gas_ground, {0xCC9A68, 0x5C8CCC, 0x9C7CC0}, 0xE8E4F0, 0.65},
    [SURFACE_LAVA] = {lava_ground, {0xE8481A, 0xE0601A, 0xD83428}, 0xFF7040, 0.55},
    [SURFACE_JUNGLE] = {jungle_ground, {0x3C8C48, 0x2E8462, 0x5C8C34}, 0x90E0C8, 0.9},
    [SURFACE_TOXIC] = {toxic_ground, {0xB4C044, 0xC8B040, 0x84C070}, 0xDCF080, 1},
    [SURFACE_CITY] = {city_ground, {0x8C90A0, 0x9C9084, 0x80949C}, 0x90B8F0, 0.8},
};

static Surface surface_of(const Body *planet, Random *random) {
    static const Surface surfaces[] = {SURFACE_ROCK,   SURFACE_ROCK,  SURFACE_ICE,
                                       SURFACE_DESERT, SURFACE_OCEAN, SURFACE_GAS,
                                       SURFACE_OCEAN,  SURFACE_GAS,   SURFACE_LAVA};
    enum { MOON_SURFACES = 4, GREY_SPREAD = 36, PALE = 170 };
    if (planet->surface != SURFACE_ANY) return planet->surface;
    const bool is_moon = planet->size <= moon_size;
    if (planet->rings && !is_moon) return SURFACE_GAS;
    const Color color = planet->color;
    if (!color.a)
        return surfaces[random_below(random, is_moon ? MOON_SURFACES : COUNT_OF(surfaces))];

    const double high = fmax(color.r, fmax(color.g, color.b));
    const double low = fmin(color.r, fmin(color.g, color.b));
    if (color.b > color.r && low > PALE) return SURFACE_ICE;
    if (high - low < GREY_SPREAD) return SURFACE_ROCK;
    if (is_moon) return color.r > color.b ? SURFACE_DESERT : SURFACE_ICE;
    if (color.r > 2 * color.g && color.r > 2 * color.b) return SURFACE_LAVA;
    if (color.g > color.r) return SURFACE_OCEAN;
    return color.b > color.g || random_below(random, 2) ? SURFACE_GAS : SURFACE_DESERT;
}

Terrain terrain_of(const Body *planet) {
    Random random = {hash_text(0, planet->name)};
    Terrain terrain = {.seed = (uint32_t)random_next(&random)};
    terrain.tilt = random_between(&random, -max_tilt, max_tilt);
    terrain.surface = surface_of(planet, &random);
    const uint32_t usual = kinds[terrain.surface].colors[terrain.seed % COUNT_OF(kinds->colors)];
    terrain.color = color_or(planet->color, color_hex(usual));
    terrain.color.a = 255;
    const Color air = color_mix(color_hex(kinds[terrain.surface].air), terrain.color, 0.3);
    terrain.air = color_fade(air, kinds[terrain.surface].air_thickness);
    return terrain;
}

TerrainSample terrain_sample(const Terrain *terrain, const NoiseTile *noise, Vec2 at,
                             double depth) {
    // The north pole leans toward the eye, so that latitudes curve as the rings do.
    const Spot spot = {vec_scale(at, 1.3 / (1 + depth)), 0.96 * at.y - 0.28 * depth};
    return kinds[terrain->surface].ground(terrain, noise, spot);
}
