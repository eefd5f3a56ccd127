#include "save/list.h"

#include <string.h>

SaveList save_list_open(Arena *arena, SaveFolder *folder) {
    return (SaveList){arena, folder->path, save_folder_files(arena, folder)};
}

bool save_list_read(SaveList *list, int most) {
    const int first = list->slots.count, end = (int)whole_min(list->files.count, first + most);
    for (int i = first; i < end; i++)
        *LIST_PUSH(list->arena, list->slots) =
            slot_peek(list->arena, path_join(list->arena, list->folder, list->files.items[i]));
    if (end > first) slots_sort(&list->slots);
    return end > first;
}

SaveList save_list_whole(Arena *arena, SaveFolder *folder) {
    SaveList list = save_list_open(arena, folder);
    save_list_read(&list, list.files.count);
    return list;
}

const SaveSlot *save_list_find(SaveList *list, const char *name) {
    EACH (SaveSlot, slot, list->slots)
        if (text_equal(slot->label.name, name) && slot_check(list->arena, slot)) return slot;
    return NULL;
}

const SaveSlot *save_list_playable(SaveList *list, const Library *library) {
    EACH (SaveSlot, slot, list->slots)
        if (!slot->problem && game_story_folder(list->arena, library, &slot->label) &&
            slot_check(list->arena, slot))
            return slot;
    return NULL;
}

// The rolling saves of one game have the same name up to its first dot.
static const SaveSlot *sibling_of(const SaveList *list, const char *file) {
    EACH (const SaveSlot, slot, list->slots)
        if (!slot->problem && strncmp(path_name(slot->path), file, strcspn(file, ".") + 1) == 0)
            return slot;
    return NULL;
}

const SaveSlot *save_list_fallback(SaveList *list, const char *damaged_path) {
    const char *damaged = path_name(damaged_path);
    const SaveSlot start = slot_peek(list->arena, damaged_path);
    const SaveSlot *sibling = start.problem ? sibling_of(list, damaged) : &start;
    const uint64_t playthrough = sibling ? sibling->label.lineage.playthrough : 0;
    EACH (SaveSlot, slot, list->slots)
        if (slot->label.lineage.playthrough == playthrough &&
            !text_equal(path_name(slot->path), damaged) && slot_check(list->arena, slot))
            return slot;
    EACH (SaveSlot, slot, list->slots)
        if (!text_equal(path_name(slot->path), damaged) && slot_check(list->arena, slot))
            return slot;
    return NULL;
}

typedef enum { REFUGE_ON_THE_WAY, REFUGE_EARLIER, REFUGE_SAFE, REFUGE_ANY, REFUGE_NONE } Refuge;

static Refuge refuge_in(const SaveLabel *label, Lineage last, int64_t step) {
    const Lineage lineage = label->lineage;
    if (lineage.playthrough != last.playthrough || label->safety == SAFETY_ENDED)
        return REFUGE_NONE;
    if (!save_is_survivable(label->safety)) return REFUGE_ANY;
    if (lineage.line == last.line && lineage.order <= last.order) return REFUGE_ON_THE_WAY;
    return label->step <= step ? REFUGE_EARLIER : REFUGE_SAFE;
}

const SaveSlot *save_list_refuge(SaveList *list, Lineage last, int64_t step) {
    for (Refuge wanted = 0; wanted < REFUGE_NONE; wanted++)
        EACH (SaveSlot, slot, list->slots)
            if (refuge_in(&slot->label, last, step) == wanted && slot_check(list->arena, slot))
                return slot;
    return NULL;
}
