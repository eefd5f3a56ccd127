// Ties discoveries to their systems, and ventures to their markets.
#include "story/link/steps.h"

void link_discoveries(Reader *reader, Story *story) {
    EACH (const Discovery, discovery, story->discoveries) {
        EACH (const Text, id, discovery->systems) {
            const System *system = story_system(story, *id);
            if (!system) continue;
            if (discovery->site && !system_site(system, discovery->site))
                reader_error(reader, discovery->where, "the system \"%s\" has no site \"%s\"", *id,
                             discovery->site);
            texts_add(&story->arena,
                      &story->systems.items[system - story->systems.items].discoveries,
                      discovery->id);
        }
    }
}

void link_ventures(Reader *reader, const Story *story) {
    EACH (const Venture, venture, story->ventures) {
        if (!link_marketplace(reader, story, venture->site)) continue;
        EACH (const Rate, need, venture->needs)
            if (story_commodity(story, need->id))
                link_stall(reader, story,
                           (Link){text_format(reader->scratch, "%s/%s", venture->site.id, need->id),
                                  venture->where});
    }
}
