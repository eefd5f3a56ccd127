// What the chart's colours say of each system.
#include "screens/map/chart.h"
#include "world/state/charts.h"
#include "world/state/flags.h"
#include "world/state/gates.h"

// `level` runs from -1, for very cheap, to 1.
static const char *price_arrow(double level) {
    if (level > 0.3) return "▲ ";
    if (level < -0.3) return "▼ ";
    return "";
}

static Reading read_prices(Ui *ui, const Good *good, Sightings sightings, const System *system) {
    EACH (const Sighting, best, sightings) {
        if (best->system != system) continue;
        const double ratio = (double)best->quote.sell / fmax(1, (double)good->ware.price);
        const double level = clamp(maths_log(ratio + 1e-9) / 0.45, -1, 1);
        const Color extreme = level > 0 ? COLOR_GOLD : COLOR_FOCUS;
        const char *price = ui_credits(ui, best->quote.sell);
        return (Reading){.color = color_mix(COLOR_QUIET, extreme, fabs(level)),
                         .note = ui_format(ui, "%s%s", price_arrow(level), price)};
    }
    return (Reading){0};
}

Reading lens_read(App *app, MapColoring lens, Sightings sightings, const System *system) {
    const World *world = app->session.world;
    if (lens.good) return read_prices(&app->ui, lens.good, sightings, system);
    if (!system_is_open(world, system)) return (Reading){0};
    EACH (const Site, site, system->sites) {
        if (!site_is_there(world, site)) continue;
        const Faction *faction = story_faction(world->story, site->faction);
        if (lens.service && site_offers(world, system, site, lens.service))
            return (Reading){COLOR_GAIN, site->body.name};
        if (!lens.service && faction) return (Reading){color_or(faction->color, COLOR_QUIET)};
    }
    return (Reading){lens.service ? (Color){0} : color_fade(COLOR_QUIET, 0.6)};
}
