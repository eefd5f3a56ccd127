#include "art/stations/station.h"

#include "art/png.h"
#include "art/stations/modules.h"
#include "story/graphics.h"

// Lengths are those of the plans: hundredths of the site's radius.
static const double plan_radius = 100, plan_reach = 200;
static const Color lamplight = {0xFF, 0xD0, 0x80, 255};
static const uint32_t trims[] = {0x3FB4D0, 0xE8923E, 0xD85A50, 0x5A8AE4, 0x4CBC8C};

double station_reach(const Site *site) {
    return site->body.size * plan_reach / plan_radius;
}

static double spoke_heading(const StationModule *module, int copy) {
    return module->heading + 360.0 * copy / module->copies;
}

static ModulePainter painter_for(cairo_t *cr, const Story *story, const Site *site) {
    const Culture *known_culture = story_culture(story, site->culture);
    const Graphic *known_asset = graphics_of_site(story, site);
    const Culture culture = known_culture ? *known_culture : (Culture){0};
    const Graphic asset = known_asset ? *known_asset : (Graphic){0};
    ModulePainter painter = {.cr = cr, .random = {hash_text(0, site->body.name)}};
    const Color usual_trim = color_hex(trims[random_below(&painter.random, COUNT_OF(trims))]);
    const Color steel = color_hex(0xA2AEC0), own = color_or(site->body.color, asset.color);
    const Color metal = color_mix(steel, color_or(culture.metal_color, steel), 0.6);
    painter.metal = color_mix(metal, color_or(own, metal), 0.4);
    painter.trim = color_or(own, color_or(culture.wall_trim_color, usual_trim));
    painter.window = color_shade(color_or(culture.glass_color, lamplight), 0.2);
    painter.core = color_or(culture.glass_color, color_hex(0x38B4E0));
    painter.hub = station_hub_outline(asset.local_points);
    return painter;
}

static ModulePainter darkened(ModulePainter painter) {
    painter.metal = color_mix(painter.metal, color_hex(0x40342E), 0.55);
    painter.trim = color_hex(0x6A3E2C);
    painter.window = painter.core = color_hex(0x1C2230);
    return painter;
}

void paint_station(cairo_t *cr, const Story *story, const Site *site, double light) {
    const double side = 3.6 * site->body.size;
    if (side <= 0 ||
        paint_png(cr, site->body.sprite, rect_around(vec(0, 0), side, side), PNG_WHOLE))
        return;
    const StationLayout plan = station_plan(site);
    ModulePainter painter = painter_for(cr, story, site);
    const ModulePainter lit = painter;
    Random lights = {hash_text(1, site->body.name)};
    for (int i = 0; i < plan.count; i++) {
        const StationModule *module = &plan.modules[i];
        for (int copy = 0; copy < module->copies; copy++) {
            const double heading = spoke_heading(module, copy);
            const Random grain = painter.random;
            painter =
                plan.is_dead || random_between(&lights, 0, 1) < site->unlit ? darkened(lit) : lit;
            painter.random = grain;
            painter.light_heading = light - heading;
            painter.light = vec_from_heading(painter.light_heading);
            cairo_save(cr);
            cairo_scale(cr, site->body.size / plan_radius, site->body.size / plan_radius);
            cairo_rotate(cr, radians(heading));
            cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
            paint_module(&painter, module, module->aside);
            if (module->aside != 0) paint_module(&painter, module, -module->aside);
            cairo_restore(cr);
        }
    }
}

int station_dock_lights(const Site *site, Vec2 lights[DOCK_LIGHT_LIMIT]) {
    const StationLayout plan = station_plan(site);
    int count = 0;
    for (int i = 0; i < plan.count && !site->body.sprite && site->unlit < 1; i++) {
        const StationModule *module = &plan.modules[i];
        if (module->kind != MODULE_DOCK) continue;
        for (int jaw = 0; jaw < 2 * module->copies && count < DOCK_LIGHT_LIMIT; jaw++) {
            const Vec2 tip = {module->aside + (jaw % 2 ? 0.38 : -0.38) * module->width,
                              -module->far};
            lights[count++] = vec_scale(vec_turned(tip, spoke_heading(module, jaw / 2)),
                                        site->body.size / plan_radius);
        }
    }
    return count;
}
