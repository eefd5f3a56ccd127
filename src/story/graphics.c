#include "story/graphics.h"

const char *const graphic_section_names[GRAPHIC_SECTION_COUNT] = {
    [GRAPHICS_SHIPS] = "ships",
    [GRAPHICS_STATIONS] = "space_stations",
    [GRAPHICS_MOONS] = "moons",
    [GRAPHICS_CLOTHES] = "outfits",
};

const Graphic *graphics_find(const Story *story, GraphicSection section, const char *id) {
    const Graphic *entry = index_find(&story->graphic_sections[section], id);
    return entry ? entry : story_graphic(story, id);
}

const Graphic *graphics_of_site(const Story *story, const Site *site) {
    return graphics_find(story, site->kind == SITE_MOON ? GRAPHICS_MOONS : GRAPHICS_STATIONS,
                         site->asset);
}
