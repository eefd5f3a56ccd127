// graphics.json: colours, sizes and outlines that other things name. An entry stands at the top of
// the file or in a section, and two sections may use one id for different things.
#pragma once

#include "data/reader.h"
#include "story/story.h"

extern const char *const graphic_section_names[GRAPHIC_SECTION_COUNT];

// The entry in that section, or else any with that id. NULL when there is none.
const Graphic *graphics_find(const Story *story, GraphicSection section, const char *id);
// The one that a site's `asset` names, or NULL.
const Graphic *graphics_of_site(const Story *story, const Site *site);
