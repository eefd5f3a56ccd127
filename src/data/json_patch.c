#include "data/json_patch.h"

#include <string.h>

// What is being patched: a field's whole value, or one item of it. A key that no table knows has no
// field.
typedef struct {
    Reader *reader;
    Arena *arena;
    const Field *field;
    bool is_item;
} Slot;

// A member of an object or an item of a list, and what is to be done to it.
typedef struct {
    const char *key;
    const Json *base;
    Patches patches;
    int nth; // in the list that is being patched; -1 for one that was added
} Entry;

typedef LIST(Entry) Entries;

static const Json *merge(Slot slot, const Json *base, Patches patches);

static const Record *record_of(Slot slot) {
    return slot.field && (slot.is_item || slot.field->shape == SHAPE_ONE) ? slot.field->record
                                                                          : NULL;
}

static bool is_list(Slot slot) {
    return slot.field && slot.field->shape == SHAPE_LIST && !slot.is_item;
}

static Slot item_slot(Slot list) {
    list.is_item = true;
    return list;
}

static Slot member_slot(Slot object, const char *key) {
    if (object.field && object.field->shape == SHAPE_MAP && !object.is_item)
        return item_slot(object);
    const Record *record = record_of(object);
    return (Slot){object.reader, object.arena, record ? record_field(record, key) : NULL};
}

static bool is_removal(const Json *json) {
    const Json *remove = json_get(json, "remove");
    return json->kind == JSON_NULL || (remove && remove->kind == JSON_BOOL && remove->truth);
}

static bool names_another(const Json *item) {
    return json_get(item, "match") || json_get(item, "before") || is_removal(item);
}

// A shape or a passage is one thing, so a new one stands in for the old.
static bool list_is_patched(const Field *field, const Json *list) {
    if (list->kind != JSON_ARRAY && !field->or_one) return false;
    if (!field->is_prose) return field->kind != FIELD_POINT && field->kind != FIELD_COLOR;
    if (list->kind != JSON_ARRAY) return names_another(list);
    JSON_EACH (item, list)
        if (names_another(item)) return true;
    return false;
}

static void warn_of_clash(Slot slot, const Patch *earlier, const Patch *later) {
    if (!earlier->json || !later->json || text_equal(earlier->author, later->author) ||
        json_equal(earlier->json, later->json))
        return;
    const Where other = earlier->json->key_where;
    diagnose(slot.reader->diagnostics, SEVERITY_WARNING, later->json->key_where,
             "the add-ons \"%s\" and \"%s\" both change %s; the first does so at %s:%d:%d",
             earlier->author, later->author,
             later->json->key ? text_format(slot.reader->scratch, "\"%s\"", later->json->key)
                              : "this",
             other.file, other.line, other.column);
}

static void warn_of_nothing(Slot slot, Where where, const char *to_what) {
    diagnose(slot.reader->diagnostics, SEVERITY_WARNING, where,
             "the story has nothing here to %s; it may have changed", to_what);
}

static Json *container_like(Slot slot, JsonKind kind, const Json *model) {
    Json *json = json_new(slot.arena, kind);
    json->where = model->where;
    json->key_where = model->key_where;
    return json;
}

// A node can be the child of only one parent.
static void adopt(Slot slot, Json *parent, const char *key, const Json *child) {
    if (child) json_add(parent, key, arena_copy(slot.arena, child, sizeof *child));
}

// What a file's name or a shorthand stands for. NULL for anything else that is no object.
static const Json *as_object(Slot slot, const Json *json) {
    const Record *record = record_of(slot);
    if (!json || json->kind == JSON_OBJECT) return json;
    if (record && record->or_file && json->kind == JSON_TEXT && slot.reader->include) {
        json = slot.reader->include(slot.reader, record, json->text, json->where);
        return json && json->kind == JSON_OBJECT ? json : NULL;
    }
    if (!record || !record->shorthand) return NULL;
    Json *object = container_like(slot, JSON_OBJECT, json);
    adopt(slot, object, record->shorthand, json);
    return object;
}

static Entry *member_entry(Arena *scratch, Entries *entries, Index *places, const char *key) {
    const int *place = index_find(places, key);
    if (place) return &entries->items[*place];
    index_add(scratch, places, key, arena_copy(scratch, &entries->count, sizeof *place));
    Entry *entry = LIST_PUSH(scratch, *entries);
    entry->key = key;
    return entry;
}

// A key that only says which item is meant.
static bool is_directive(Slot slot, const char *key) {
    if (!slot.is_item || slot.field->shape != SHAPE_LIST) return false;
    const Record *record = record_of(slot);
    return text_equal(key, "match") || text_equal(key, "before") ||
           (text_equal(key, "id") && record && !record_field(record, key));
}

static const Json *merge_objects(Slot slot, const Json *base, Patches patches) {
    Arena *scratch = slot.reader->scratch;
    Entries entries = {0};
    Index places = {0};
    base = as_object(slot, base);
    for (const Json *member = base ? base->first : NULL; member; member = member->next)
        member_entry(scratch, &entries, &places, member->key)->base = member;
    EACH (const Patch, patch, patches) {
        JSON_EACH (member, patch->json) {
            if (json_is_note(member) || is_directive(slot, member->key)) continue;
            if (text_equal(member->key, "remove") &&
                record_of(slot)) { // it is not true, or all this would be gone
                reader_expect(slot.reader, member, JSON_BOOL);
                continue;
            }
            const bool is_whole = member->key[0] == '=';
            Entry *entry = member_entry(scratch, &entries, &places, member->key + is_whole);
            *LIST_PUSH(scratch, entry->patches) = (Patch){member, patch->author, is_whole};
        }
    }
    Json *merged = container_like(slot, JSON_OBJECT, patches.items[patches.count - 1].json);
    EACH (const Entry, entry, entries) {
        if (base && !entry->base && is_removal(entry->patches.items[0].json))
            warn_of_nothing(slot, entry->patches.items[0].json->key_where, "remove");
        adopt(slot, merged, entry->key,
              entry->patches.count
                  ? merge(member_slot(slot, entry->key), entry->base, entry->patches)
                  : entry->base);
    }
    return merged;
}

bool json_patch_matches(const Json *match, const Json *item) {
    if (match->kind != JSON_OBJECT || item->kind != JSON_OBJECT) return json_equal(match, item);
    JSON_EACH (member, match)
        if (!json_is_note(member) && !json_equal(member, json_get(item, member->key))) return false;
    return true;
}

static const char *const naming_keys[] = {"id", "name", "to"};

static const char *text_at(const Json *item, const char *key) {
    const Json *member = item->kind == JSON_TEXT ? item : json_get(item, key);
    return member && member->kind == JSON_TEXT ? member->text : NULL;
}

static const char *name_of(const Json *item) {
    for (int i = 0; i < COUNT_OF(naming_keys); i++)
        if (text_at(item, naming_keys[i])) return text_at(item, naming_keys[i]);
    return NULL;
}

static bool goes_by(const Json *item, const char *name) {
    for (int i = 0; i < COUNT_OF(naming_keys); i++)
        if (text_equal(text_at(item, naming_keys[i]), name)) return true;
    return false;
}

typedef struct {
    Slot items;
    const Json *base;
    Entries entries;
    Texts derived_ids; // of the items of `base`, once they are needed
    bool has_derived;
} ListMerge;

// Mistakes are left for when it is read in earnest.
static Reader quiet_reader(const Reader *reader, Diagnostics *ignored) {
    return (Reader){reader->scratch, reader->scratch, ignored, reader->folder};
}

static const char *derived_id(ListMerge *list, const Entry *entry) {
    const Record *record = record_of(list->items);
    if (entry->nth < 0 || !record || !record->list_ids || list->base->kind != JSON_ARRAY)
        return NULL;
    if (!list->has_derived) {
        Diagnostics ignored = {0};
        Reader reader = quiet_reader(list->items.reader, &ignored);
        list->derived_ids = record->list_ids(&reader, list->base);
        list->has_derived = true;
        diagnostics_free(&ignored);
    }
    return list->derived_ids.items[entry->nth];
}

static const Json *first_form(const Entry *entry) {
    return entry->base ? entry->base : entry->patches.items[0].json;
}

static bool is_claimed(const Entry *entry, const char *author) {
    return entry->patches.count && entry->patches.items[entry->patches.count - 1].author == author;
}

// As it first was, or as earlier patches have left it.
static bool entry_matches(const ListMerge *list, const Entry *entry, const Json *match) {
    if (json_patch_matches(match, first_form(entry))) return true;
    if (!entry->patches.count) return false;
    Diagnostics ignored = {0};
    Reader reader = quiet_reader(list->items.reader, &ignored);
    const Json *now = merge((Slot){&reader, reader.scratch, list->items.field, true}, entry->base,
                            entry->patches);
    diagnostics_free(&ignored);
    return reader_afford(list->items.reader, reader.work_done + 100, match->where) && now &&
           json_patch_matches(match, now);
}

// Its place among the entries, or -1. One that `author` has already patched is passed over.
static int find_named(ListMerge *list, const char *name, const char *author) {
    for (int pass = 0; pass < 2 && name; pass++)
        EACH (const Entry, entry, list->entries)
            if (!is_claimed(entry, author) && (pass ? text_equal(name, derived_id(list, entry))
                                                    : goes_by(first_form(entry), name)))
                return (int)(entry - list->entries.items);
    return -1;
}

static int find_meant(ListMerge *list, const Patch *item) {
    const Json *match = json_get(item->json, "match");
    if (!match) return find_named(list, name_of(item->json), item->author);
    EACH (const Entry, entry, list->entries)
        if (!is_claimed(entry, item->author) && entry_matches(list, entry, match))
            return (int)(entry - list->entries.items);
    return -1;
}

// `usual`, unless the item says what it goes before.
static int place_for(ListMerge *list, const Json *item, int usual, int *front) {
    const Json *before = json_get(item, "before");
    if (!before || !reader_expect(list->items.reader, before, JSON_TEXT)) return usual;
    if (text_equal(before->text, "*")) return (*front)++;
    const int place = find_named(list, before->text, NULL);
    if (place < 0) warn_of_nothing(list->items, before->where, "go before");
    return place < 0 ? usual : place;
}

// A name that only found the item is no change to it.
static const Json *without_finding_name(Slot slot, const Json *item) {
    if (item->kind != JSON_OBJECT || json_get(item, "id") || json_get(item, "match")) return item;
    Json *rest = container_like(slot, JSON_OBJECT, item);
    JSON_EACH (member, item)
        if (!text_equal(member->key, "name")) adopt(slot, rest, member->key, member);
    return rest;
}

static void note_near_miss(const ListMerge *list, const Json *item) {
    Reader *reader = list->items.reader;
    NearestName nearest = {.typed = item->kind == JSON_OBJECT ? name_of(item) : NULL};
    EACH (const Entry, entry, list->entries)
        for (int i = 0; i < COUNT_OF(naming_keys) && entry->base && nearest.typed; i++)
            if (text_at(entry->base, naming_keys[i]))
                nearest_consider(&nearest, text_at(entry->base, naming_keys[i]));
    if (nearest.best && nearest.distance == 1)
        diagnose(reader->diagnostics, SEVERITY_NOTE, item->where,
                 "this adds \"%s\"; did you mean to change \"%s\"?", nearest.typed, nearest.best);
}

// `front` is how many of this patch's items have gone to the start of the list.
static void patch_item(ListMerge *list, Patch item, int *front) {
    Reader *reader = list->items.reader;
    if (!reader_afford(reader, list->entries.count, item.json->where)) return;
    int place = find_meant(list, &item);
    Entry entry = {.nth = -1};
    if (place >= 0) {
        entry = list->entries.items[place];
        const bool is_there =
            !entry.patches.count || !is_removal(entry.patches.items[entry.patches.count - 1].json);
        if (is_there && item.json->kind != JSON_OBJECT) return;
        item.json = without_finding_name(list->items, item.json);
        LIST_REMOVE(list->entries, &list->entries.items[place]);
    } else if (json_get(item.json, "match") || is_removal(item.json)) {
        warn_of_nothing(list->items, item.json->where, is_removal(item.json) ? "remove" : "match");
        return;
    } else {
        note_near_miss(list, item.json);
        const bool goes_first = list->items.field->first_wins && !json_get(item.json, "before");
        place = goes_first ? (*front)++ : list->entries.count;
    }
    *LIST_PUSH(reader->scratch, entry.patches) = item;
    place = (int)whole_min(place_for(list, item.json, place, front), list->entries.count);
    *LIST_INSERT(reader->scratch, list->entries, place) = entry;
}

// A value that is no list stands for a list of one.
static const Json *first_item(const Json *list) {
    return list->kind == JSON_ARRAY ? list->first : list;
}

static const Json *next_item(const Json *list, const Json *item) {
    return list->kind == JSON_ARRAY ? item->next : NULL;
}

static const Json *merge_lists(Slot slot, const Json *base, Patches patches) {
    ListMerge list = {item_slot(slot), base};
    for (const Json *item = base && base->kind != JSON_NULL ? first_item(base) : NULL; item;
         item = next_item(base, item)) {
        const int nth = list.entries.count;
        *LIST_PUSH(slot.reader->scratch, list.entries) = (Entry){.base = item, .nth = nth};
    }
    EACH (const Patch, patch, patches) {
        int front = 0;
        for (const Json *item = first_item(patch->json); item; item = next_item(patch->json, item))
            patch_item(&list, (Patch){item, patch->author}, &front);
    }
    Json *merged = container_like(slot, JSON_ARRAY, patches.items[patches.count - 1].json);
    EACH (const Entry, entry, list.entries)
        adopt(slot, merged, NULL, merge(list.items, entry->base, entry->patches));
    return merged;
}

typedef enum { PATCH_REPLACES, PATCH_REMOVES, PATCH_LIST, PATCH_OBJECT } PatchKind;

static PatchKind kind_of(Slot slot, const Json *base, const Patch *patch) {
    const Json *json = patch->json;
    if (json->kind == JSON_NULL) return PATCH_REMOVES;
    if (patch->is_whole) return PATCH_REPLACES;
    if (is_list(slot) && list_is_patched(slot.field, json)) return PATCH_LIST;
    if (is_removal(json)) return PATCH_REMOVES;
    const bool fits = !is_list(slot) || (base && base->kind == JSON_OBJECT);
    return json->kind == JSON_OBJECT && fits ? PATCH_OBJECT : PATCH_REPLACES;
}

static const Json *apply(Slot slot, PatchKind kind, const Json *base, Patches patches) {
    if (!patches.count) return base;
    if (kind == PATCH_LIST) return merge_lists(slot, base, patches);
    return merge_objects(is_list(slot) ? item_slot(slot) : slot, base, patches);
}

static const Json *merge(Slot slot, const Json *base, Patches patches) {
    Patches pending = {0};
    PatchKind pending_kind = PATCH_OBJECT;
    Patch replacer = {0};
    EACH (const Patch, patch, patches) {
        const PatchKind kind = kind_of(slot, base, patch);
        warn_of_clash(slot, &replacer, patch);
        if (kind == PATCH_REPLACES || kind == PATCH_REMOVES) {
            EACH (const Patch, earlier, pending) warn_of_clash(slot, earlier, patch);
            pending.count = 0;
            replacer = *patch;
            base = kind == PATCH_REMOVES ? NULL : patch->json;
        } else if (base || !replacer.author) { // what was removed stays so
            if (kind != pending_kind) {
                base = apply(slot, pending_kind, base, pending);
                pending.count = 0;
            }
            pending_kind = kind;
            *LIST_PUSH(slot.reader->scratch, pending) = *patch;
        }
    }
    return apply(slot, pending_kind, base, pending);
}

const Json *json_patched(Reader *reader, Arena *arena, const Field *field, const Json *base,
                         Patches patches) {
    return merge((Slot){reader, arena, field}, base, patches);
}
