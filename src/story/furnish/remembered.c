// Furnishes a room as it was in the last load, if nothing that it depends on has changed.
#include "story/furnish/draft.h"

// All that draft_furniture adds to an interior, or changes in it.
typedef struct {
    LIST(Structure) structures;
    LIST(Decoration) decorations;
    LIST(Standpoint) standpoints;
    Points portals; // where each of the room's own is
    Flooring flooring;
    Color floor_color;
} Furniture;

static uint64_t hash_arrangement(uint64_t hash, const Story *story, const Arrangement *group) {
    EACH (const Piece, piece, group->pieces) {
        const BuildingType *type = story_building_type(story, piece->prop);
        const Footprint base = type ? type->footprint : (Footprint){0};
        hash = HASH_REALS(hash_text(hash, piece->prop), piece->at.x, piece->at.y, piece->is_tinted,
                          base.width, base.depth);
    }
    return hash_number(hash, 0);
}

static uint64_t hash_kind(const Story *story, const RoomKind *kind) {
    const Arrangements lists[] = {kind->behind_counter, kind->far_wall, kind->middle,
                                  kind->floor,          kind->corners,  kind->edges};
    uint64_t hash = HASH_REALS(0, kind->is_staffed, kind->inlay, color_bits(kind->floor_tint));
    hash = HASH_ITEMS(HASH_ITEMS(hash, kind->floorings), kind->accents);
    hash = hash_arrangement(hash, story, &kind->counter);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        hash = hash_number(hash, (uint64_t)lists[i].count);
        EACH (const Arrangement, group, lists[i]) hash = hash_arrangement(hash, story, group);
    }
    return hash;
}

static uint64_t furniture_key(const Draft *draft, const Chamber *chamber, Chamber *const *portals) {
    const Interior *interior = draft->interior;
    const Room *room = draft_room(draft, chamber);
    const Culture *culture = story_culture(draft->story, interior->culture);
    const Rect box = chamber->bounds;
    uint64_t key = hash_number(hash_kind(draft->story, chamber->kind), chamber->random.state);
    key = HASH_REALS(key, chamber->keepers, chamber->others, chamber->outline, chamber->bevel,
                     box.x, box.y, box.w, box.h, chamber == draft->dock, draft->seaward.x,
                     draft->seaward.y, interior->setting, room->flooring.pattern,
                     color_bits(room->floor_color), culture ? color_bits(culture->floor_color) : 0);
    for (int i = 0; i < interior->portals.count; i++)
        key = HASH_REALS(key, portals[i] == chamber, interior->portals.items[i].to_ship);
    return HASH_ITEMS(HASH_ITEMS(key, room->polygon), chamber->doorways);
}

static const Furniture *furnish_and_note(Arena *arena, Draft *draft, Chamber *chamber,
                                         Chamber *const *portals) {
    const Interior *interior = draft->interior;
    const int structures = interior->structures.count, decorations = interior->decorations.count;
    draft_furniture(draft, chamber, portals);
    const Room *room = draft_room(draft, chamber);
    Furniture *furniture = ARENA_NEW(arena, Furniture);
    *furniture = (Furniture){.flooring = room->flooring, .floor_color = room->floor_color};
    for (int i = structures; i < interior->structures.count; i++) {
        Structure prop = interior->structures.items[i];
        prop.building_type = text_copy(arena, prop.building_type);
        *LIST_PUSH(arena, furniture->structures) = prop;
    }
    for (int i = decorations; i < interior->decorations.count; i++)
        *LIST_PUSH(arena, furniture->decorations) = interior->decorations.items[i];
    EACH (const Standpoint, point, room->standpoints)
        *LIST_PUSH(arena, furniture->standpoints) = *point;
    for (int i = 0; i < interior->portals.count; i++)
        if (portals[i] == chamber)
            *LIST_PUSH(arena, furniture->portals) = interior->portals.items[i].at;
    return furniture;
}

static void put_back(Draft *draft, const Chamber *chamber, Chamber *const *portals,
                     const Furniture *furniture) {
    Arena *arena = draft->reader->arena;
    Interior *interior = draft->interior;
    Room *room = draft_room(draft, chamber);
    room->flooring = furniture->flooring;
    room->floor_color = furniture->floor_color;
    EACH (const Structure, kept, furniture->structures) {
        Structure *prop = LIST_PUSH(arena, interior->structures);
        *prop = *kept;
        prop->where = room->where;
    }
    EACH (const Decoration, paint, furniture->decorations)
        *LIST_PUSH(arena, interior->decorations) = *paint;
    EACH (const Standpoint, point, furniture->standpoints)
        *LIST_PUSH(arena, room->standpoints) = *point;
    for (int i = 0, placed = 0; i < interior->portals.count; i++) {
        if (portals[i] != chamber) continue;
        interior->portals.items[i].at = furniture->portals.items[placed++];
        interior->portals.items[i].is_placed = true;
    }
}

void draft_remembered_furniture(Draft *draft, Chamber *chamber, Chamber *const *portals) {
    MemoEntry *entry = memo_entry(draft->reader->memo, furniture_key(draft, chamber, portals));
    if (entry->result)
        put_back(draft, chamber, portals, entry->result);
    else
        entry->result = furnish_and_note(&entry->arena, draft, chamber, portals);
}
