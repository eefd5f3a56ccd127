#include "ports.h"

static Random dice;
static int people;

static int roll(int sides) {
    return random_below(&dice, sides);
}

static const char *a_room(const RoomKind *kind) {
    Texts npcs = {0};
    for (int count = roll(8) ? roll(4) : roll(9); count > 0; count--) {
        static const char *const extras[] = {
            "", "", "", "'shop': {'type': 'bank'},", "'prop': 'terminal',", "'role': 'resident',"};
        *LIST_PUSH(&arena, npcs) = text_format(&arena, "{%s 'name': 'Person %d'}",
                                               extras[roll(COUNT_OF(extras))], ++people);
    }
    return text_format(&arena, "{'kind': '%s', 'npcs': [%s]}", kind->id,
                       text_join(&arena, npcs, ","));
}

static const char *an_interior(const Story *kit, const char *more) {
    static const char *const sizes[] = {"small", "medium", "large"};
    Texts rooms = {0};
    for (int count = 1 + (roll(10) ? roll(5) : roll(12)); count > 0; count--) {
        const char *room = a_room(&kit->room_kinds.items[roll(kit->room_kinds.count)]);
        *LIST_PUSH(&arena, rooms) = room;
    }
    return text_format(&arena, "{%s 'size': '%s', 'rooms': [%s]}", more,
                       sizes[roll(COUNT_OF(sizes))], text_join(&arena, rooms, ","));
}

static const char *a_site(const Story *kit, bool has_annex) {
    const char *culture = kit->cultures.items[roll(kit->cultures.count)].id;
    const char *first = an_interior(kit, has_annex ? "'connected_locations': ['annex']," : "");
    const char *annex =
        has_annex ? an_interior(kit, "'connected_locations': ['default'], 'return_to_ship': false,")
                  : "";
    return text_format(&arena, "{'culture': '%s', 'interiors': {'default': %s%s%s}}", culture,
                       first, has_annex ? ", 'annex': " : "", annex);
}

void ports_write(int count, uint64_t seed) {
    dice = (Random){seed};
    people = 0;
    put_json("stories/ports/story.json", "{'modules': ['furnishings'], 'starting_system': 's0'}");
    put_json("stories/ports/systems/s0.json", "{'station': {'interiors': {'default': {}}}}");
    Story *kit = story_load(at("stories/ports"), TESTS "/../config/modules", &diagnostics);
    assert_non_null(kit);
    for (int i = 0; i < count; i++) {
        const char *site = a_site(kit, roll(6) == 0);
        put_json(text_format(&arena, "stories/ports/systems/s%d.json", i),
                 text_format(&arena, "{'%s': %s}", i % 8 == 7 ? "moon" : "station", site));
    }
    story_free(kit);
}
