#include "save/folder.h"

#include <stdlib.h>
#include <string.h>

static void announce_change(SaveFolder *folder, const char *path) {
    if (folder->snapshot) folder_snapshot_keep(folder->snapshot, path);
}

static const char *pointer_path(Arena *arena, const SaveFolder *folder) {
    return path_join(arena, folder->path, SAVE_POINTER_FILE);
}

// If this fails, the next run looks through the saves again.
static void write_pointer(SaveFolder *folder) {
    const char *path = pointer_path(&folder->arena, folder), *newest = folder->newest_named.path;
    announce_change(folder, path);
    file_replace(path, newest ? path_name(newest) : "");
}

static SaveSlot peek(Arena *arena, const SaveFolder *folder, const char *file) {
    return slot_peek(arena, path_join(arena, folder->path, file));
}

static void search_for_newest_named(SaveFolder *folder) {
    Arena scratch = {0};
    const char *newest = NULL;
    int64_t newest_order = INT64_MIN;
    EACH (const SlotName, name, folder->names) {
        if (name->order) continue;
        arena_reset(&scratch);
        const SaveSlot slot = peek(&scratch, folder, name->file);
        const int64_t order = slot.label.lineage.order;
        folder->has_met_damage |= slot.problem != NULL;
        const bool is_first_of_equals =
            newest && order == newest_order && strcmp(name->file, newest) < 0;
        if (slot.problem || (order <= newest_order && !is_first_of_equals)) continue;
        newest = name->file;
        newest_order = order;
    }
    folder->newest_named = newest ? peek(&folder->arena, folder, newest) : (SaveSlot){0};
    arena_free(&scratch);
}

// While there are few to look through, looking is quick, and also finds what the player has put
// there or renamed.
static bool has_many_named(const SaveFolder *folder) {
    enum { FEW = 40 };
    int count = 0;
    EACH (const SlotName, name, folder->names) count += !name->order;
    return count > FEW;
}

// Whether the pointer led to a good save, or rightly said that there is none to find.
static bool follow_pointer(SaveFolder *folder) {
    FileBytes pointer = {0};
    if (file_read(&folder->arena, pointer_path(&folder->arena, folder), &pointer)) return false;
    bool has_own_saves = false;
    EACH (const SlotName, name, folder->names) {
        has_own_saves |= name->order != 0;
        if (!text_equal(name->file, pointer.bytes)) continue;
        folder->newest_named = peek(&folder->arena, folder, name->file);
        return !folder->newest_named.problem;
    }
    return !pointer.size && has_own_saves;
}

static void list_again(SaveFolder *folder) {
    arena_reset(&folder->arena);
    *folder = (SaveFolder){folder->path, folder->library, folder->snapshot, folder->arena};
    const Texts files = folder_tidy(&folder->arena, folder->path);
    EACH (const Text, file, files) {
        if (!text_ends_with(*file, ".json")) continue;
        const SlotName name = slot_name_parse(*file);
        *LIST_PUSH(&folder->arena, folder->names) = name;
        folder->last_order = whole_max(folder->last_order, name.order);
    }
    if (!has_many_named(folder)) {
        search_for_newest_named(folder);
    } else if (!follow_pointer(folder)) {
        search_for_newest_named(folder);
        write_pointer(folder);
    }
    folder->last_order = whole_max(folder->last_order, folder->newest_named.label.lineage.order);
    folder->stamp = path_stamp(folder->path);
}

// Another copy of the game, or the player, may have changed the folder.
static void refresh(SaveFolder *folder) {
    if (path_stamp(folder->path) != folder->stamp) list_again(folder);
}

void save_folder_close(SaveFolder *folder) {
    arena_free(&folder->arena);
    *folder = (SaveFolder){0};
}

static int highest_order_first(const void *a, const void *b) {
    const SlotName *first = a, *second = b;
    if (first->order != second->order) return first->order < second->order ? 1 : -1;
    return strcmp(first->file, second->file);
}

Texts save_folder_files(Arena *arena, SaveFolder *folder) {
    list_again(folder);
    if (folder->names.count)
        qsort(folder->names.items, (size_t)folder->names.count, sizeof(SlotName),
              highest_order_first);
    Texts files = {0};
    EACH (const SlotName, name, folder->names)
        *LIST_PUSH(arena, files) = text_copy(arena, name->file);
    return files;
}

// Of the game's own saves of one playthrough or, for 0, of any. NULL when there is none.
static const SlotName *highest_name(const SaveFolder *folder, uint64_t playthrough,
                                    bool only_quick) {
    const SlotName *highest = NULL;
    EACH (const SlotName, name, folder->names) {
        const bool fits = name->order && (!playthrough || name->playthrough == playthrough) &&
                          (!only_quick || name->kind == SLOT_QUICK);
        if (fits && (!highest || highest_order_first(name, highest) < 0)) highest = name;
    }
    return highest;
}

SaveSlot save_folder_newest(Arena *arena, SaveFolder *folder) {
    refresh(folder);
    const SlotName *own = highest_name(folder, 0, false);
    const SaveSlot *named = &folder->newest_named;
    if (own && own->order > named->label.lineage.order) return peek(arena, folder, own->file);
    if (named->path) return slot_peek(arena, named->path);
    return folder->names.count ? peek(arena, folder, folder->names.items->file) : (SaveSlot){0};
}

SaveSlot save_folder_newest_quick(Arena *arena, SaveFolder *folder, uint64_t playthrough) {
    refresh(folder);
    const SlotName *own = highest_name(folder, playthrough, true);
    if (own) return peek(arena, folder, own->file);
    SaveSlots others = {0};
    EACH (const SlotName, name, folder->names) {
        if (name->order || name->kind != SLOT_QUICK) continue;
        const SaveSlot slot = peek(arena, folder, name->file);
        if (!playthrough || slot.label.lineage.playthrough == playthrough)
            *LIST_PUSH(arena, others) = slot;
    }
    slots_sort(&others);
    return others.count ? others.items[0] : (SaveSlot){0};
}

// The name of a rolling save of format 1 tells only its pilot.
SaveSlots save_folder_history(SaveFolder *folder, uint64_t playthrough, const char *pilot) {
    refresh(folder);
    if (folder->recalled_playthrough == playthrough) return folder->recalled;
    Arena *arena = &folder->arena;
    const char *stem = text_format(arena, "%s-", slot_stem(arena, pilot));
    folder->recalled_playthrough = playthrough;
    folder->recalled = (SaveSlots){0};
    EACH (const SlotName, name, folder->names) {
        const bool may_belong = name->order ? name->playthrough == playthrough
                                            : name->kind && text_after(name->file, stem);
        if (!may_belong) continue;
        const SaveSlot slot = peek(arena, folder, name->file);
        if (!slot.problem && slot.label.lineage.playthrough == playthrough)
            *LIST_PUSH(arena, folder->recalled) = slot;
    }
    slots_sort(&folder->recalled);
    return folder->recalled;
}

static bool follows(Lineage later, Lineage earlier) {
    return later.playthrough == earlier.playthrough && later.line == earlier.line &&
           later.order > earlier.order;
}

bool save_folder_is_tip(SaveFolder *folder, Lineage lineage, const char *pilot) {
    const SaveSlots history = save_folder_history(folder, lineage.playthrough, pilot);
    EACH (const SaveSlot, slot, history)
        if (follows(slot->label.lineage, lineage)) return false;
    return !follows(folder->newest_named.label.lineage, lineage);
}

int64_t save_folder_next_order(SaveFolder *folder, int64_t after) {
    refresh(folder);
    return whole_max(folder->last_order, after) + 1;
}

static void forget(SaveFolder *folder, const char *path) {
    for (int i = folder->names.count - 1; i >= 0; i--)
        if (text_equal(folder->names.items[i].file, path_name(path)))
            LIST_REMOVE(folder->names, &folder->names.items[i]);
    for (int i = folder->recalled.count - 1; i >= 0; i--)
        if (text_equal(folder->recalled.items[i].path, path))
            LIST_REMOVE(folder->recalled, &folder->recalled.items[i]);
}

static void remember(SaveFolder *folder, const char *path) {
    const SaveSlot slot = slot_peek(&folder->arena, path);
    const SlotName name = slot_name_parse(path_name(slot.path));
    *LIST_PUSH(&folder->arena, folder->names) = name;
    folder->last_order = whole_max(folder->last_order, slot.label.lineage.order);
    if (!name.order)
        folder->newest_named = slot;
    else if (name.playthrough == folder->recalled_playthrough)
        *LIST_INSERT(&folder->arena, folder->recalled, 0) = slot;
    if (!name.order || folder->names.count == 1) write_pointer(folder);
}

static void before_writing(SaveFolder *folder, const char *path) {
    refresh(folder);
    // A kill between a named save and its pointer must not leave the old pointer standing.
    if (!slot_name_parse(path_name(path)).order) {
        announce_change(folder, pointer_path(&folder->arena, folder));
        file_remove(pointer_path(&folder->arena, folder));
    }
    announce_change(folder, path);
}

static void after_writing(SaveFolder *folder, const char *path) {
    file_remove(slot_thumbnail_path(&folder->arena, path));
    forget(folder, path);
    remember(folder, path);
    folder->stamp = path_stamp(folder->path);
}

const char *save_folder_write(SaveFolder *folder, const char *path, const SaveCapture *capture,
                              const Story *story) {
    before_writing(folder, path);
    const char *cause = game_write(*capture, story, folder->library, path);
    if (!cause) after_writing(folder, path);
    return cause;
}

const char *save_folder_adopt(SaveFolder *folder, const char *path, const char *text) {
    before_writing(folder, path);
    const char *cause = folder_make(folder->path);
    if (!cause) cause = file_replace(path, text);
    if (!cause) after_writing(folder, path);
    return cause;
}

const char *save_folder_remove(SaveFolder *folder, const char *path) {
    const bool was_fresh = path_stamp(folder->path) == folder->stamp;
    announce_change(folder, path);
    const char *cause = file_remove(path);
    if (cause) return cause;
    file_remove(slot_thumbnail_path(&folder->arena, path));
    forget(folder, path);
    const bool is_fresh = was_fresh && !text_equal(path, folder->newest_named.path);
    folder->stamp = is_fresh ? path_stamp(folder->path) : 0;
    return NULL;
}
