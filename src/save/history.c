#include "save/history.h"

#include "base/hash_set.h"

enum { NEWEST_UNTHINNED = 2 }; // with the line's tip, the last three autosaves

typedef enum { MEASURE_STAGES, MEASURE_DAY, MEASURE_STEP, MEASURE_COUNT } Measure;

static int64_t measure_of(const SaveLabel *label, Measure measure) {
    const int64_t values[MEASURE_COUNT] = {[MEASURE_STAGES] = label->stages_passed,
                                           [MEASURE_DAY] = label->day,
                                           [MEASURE_STEP] = label->step};
    return values[measure];
}

static void keep_furthest(SaveSlots slots, bool *is_kept) {
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        int furthest = 0;
        for (int i = 1; i < slots.count; i++)
            if (measure_of(&slots.items[i].label, measure) >
                measure_of(&slots.items[furthest].label, measure))
                furthest = i;
        is_kept[furthest] = true;
    }
}

static void keep_tips(SaveSlots slots, bool *is_kept) {
    HashSet lines = {0};
    for (int i = 0; i < slots.count && lines.count < LINES_KEPT; i++) {
        const uint64_t line = hash_number(0, (uint64_t)slots.items[i].label.lineage.line);
        is_kept[i] |= hash_set_add(&lines, line, i + 1) == i + 1;
    }
    hash_set_free(&lines);
}

// True only the first time that it is asked, of a save that `applies` to.
static bool is_newest(bool *has_been_seen, bool applies) {
    const bool is_first = applies && !*has_been_seen;
    *has_been_seen |= applies;
    return is_first;
}

static void keep_newest_of_each_sort(Arena *arena, SaveSlots slots, bool *is_kept) {
    bool has_port = false, has_safe = false, has_quick = false;
    Texts checkpoints = {0};
    for (int i = 0; i < slots.count; i++) {
        const SaveSlot *slot = &slots.items[i];
        const char *checkpoint = slot->label.lineage.checkpoint;
        is_kept[i] |= is_newest(&has_port, slot->label.safety == SAFETY_PORT);
        is_kept[i] |= is_newest(&has_safe, save_is_survivable(slot->label.safety));
        is_kept[i] |= is_newest(&has_quick, slot->kind == SLOT_QUICK);
        is_kept[i] |= checkpoint && texts_add(arena, &checkpoints, checkpoint);
    }
}

// The one that leaves the smallest gap for its age. It is never the oldest, nor one of the newest.
static SaveSlot *most_crowded(SaveSlots history) {
    const int64_t now = history.items[0].label.lineage.order;
    SaveSlot *crowded = &history.items[NEWEST_UNTHINNED];
    double least = INFINITY;
    for (SaveSlot *slot = crowded; slot < history.items + history.count - 1; slot++) {
        const int64_t gap = slot[-1].label.lineage.order - slot[1].label.lineage.order;
        const double gap_for_age = (double)gap / (double)(now - slot->label.lineage.order + 1);
        if (gap_for_age >= least) continue;
        crowded = slot;
        least = gap_for_age;
    }
    return crowded;
}

Texts history_surplus(Arena *arena, SaveSlots slots) {
    Texts surplus = {0};
    if (!slots.count) return surplus;
    bool *is_kept = ARENA_ARRAY(arena, bool, slots.count);
    keep_furthest(slots, is_kept);
    keep_tips(slots, is_kept);
    keep_newest_of_each_sort(arena, slots, is_kept);

    const Lineage newest = slots.items[0].label.lineage;
    SaveSlots history = {0};
    for (int i = 0; i < slots.count; i++) {
        const SaveSlot *slot = &slots.items[i];
        const Lineage lineage = slot->label.lineage;
        const bool is_own = slot_name_parse(path_name(slot->path)).order == lineage.order;
        const bool is_former_glance = lineage.is_glance && lineage.line == newest.line;
        if (is_kept[i] || !is_own || (newest.is_glance && !is_former_glance)) continue;
        if (lineage.is_glance || slot->kind == SLOT_QUICK)
            *LIST_PUSH(arena, surplus) = slot->path;
        else
            *LIST_PUSH(arena, history) = *slot;
    }
    while (history.count > HISTORY_KEPT) {
        const SaveSlot *crowded = most_crowded(history);
        *LIST_PUSH(arena, surplus) = crowded->path;
        LIST_REMOVE(history, crowded);
    }
    return surplus;
}
