#include "story/read/graphics_file.h"

#include "story/graphics.h"

// A lone graphic may have a section's name, but none of its own keys holds an object.
static bool is_section(const Json *member) {
    bool is_named = false, has_entries = false;
    for (GraphicSection section = 0; section < GRAPHIC_SECTION_COUNT; section++)
        is_named |= text_equal(member->key, graphic_section_names[section]);
    JSON_EACH (entry, member) has_entries |= entry->kind == JSON_OBJECT && !json_is_note(entry);
    return is_named && has_entries;
}

static void read_section(Reader *reader, const Json *json, Story *story, Index *section) {
    const int first = story->graphics.count;
    read_field(reader, &catalogues[NAME_GRAPHIC].field, json, story);
    for (int i = first; i < story->graphics.count; i++) {
        // A copy, since the list moves as it grows.
        const Graphic *entry = arena_copy(reader->arena, &story->graphics.items[i], sizeof *entry);
        index_add(reader->arena, section, entry->id, entry);
    }
}

void graphics_file_read(Reader *reader, const Json *file, Story *story) {
    Json *loose = json_new(reader->scratch, JSON_OBJECT);
    JSON_EACH (member, file)
        if (!is_section(member))
            json_add(loose, member->key, arena_copy(reader->scratch, member, sizeof *member));
    read_field(reader, &catalogues[NAME_GRAPHIC].field, loose, story);

    for (GraphicSection section = 0; section < GRAPHIC_SECTION_COUNT; section++) {
        const Json *json = json_get(file, graphic_section_names[section]);
        if (json && is_section(json))
            read_section(reader, json, story, &story->graphic_sections[section]);
    }
}
