#include "save/slots.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"

enum { ID_DIGITS = 16, MOST_ORDER_DIGITS = 14 };

static const char *const kind_endings[] = {
    [SLOT_AUTOSAVE] = ".auto.json", [SLOT_QUICK] = ".quick.json"};

SlotName slot_name_parse(const char *file) {
    SlotName name = {.file = file};
    for (SlotKind kind = SLOT_AUTOSAVE; kind <= SLOT_QUICK; kind++)
        if (text_ends_with(file, kind_endings[kind])) name.kind = kind;
    const char *dot = strchr(file, '.');
    if (!name.kind || dot - file <= ID_DIGITS) return name;
    const char *id = dot - ID_DIGITS, *order = dot + 1;
    const size_t digits = strspn(order, "0123456789");
    if (id[-1] != '-' || strspn(id, "0123456789abcdef") != ID_DIGITS ||
        digits > MOST_ORDER_DIGITS || !text_equal(order + digits, kind_endings[name.kind]))
        return name;
    name.playthrough = strtoull(id, NULL, 16);
    name.order = strtoll(order, NULL, 10);
    return name;
}

const char *slot_stem(Arena *arena, const char *name) {
    char stem[48] = "";
    size_t size = 0;
    for (; *name && size + 1 < sizeof stem; name++) {
        if (isalnum((unsigned char)*name) && (unsigned char)*name < 0x80)
            stem[size++] = *name;
        else if (size && stem[size - 1] != '-')
            stem[size++] = '-';
    }
    if (size && stem[size - 1] == '-') stem[size - 1] = '\0';
    return text_copy(arena, text_or(stem, "save"));
}

const char *slot_rolling_path(Arena *arena, const char *folder, SlotKind kind,
                              const SaveLabel *label) {
    return path_join(arena, folder,
                     text_format(arena, "%s-%016" PRIx64 ".%" PRId64 "%s",
                                 slot_stem(arena, label->pilot), label->lineage.playthrough,
                                 label->lineage.order, kind_endings[kind]));
}

static bool is_device_on_windows(Arena *arena, const char *name) {
    const char *upper = text_upper(arena, name);
    const char *port = text_or(text_after(upper, "COM"), text_after(upper, "LPT"));
    return (port && isdigit((unsigned char)port[0]) && !port[1]) ||
           (strlen(upper) == 3 && strstr("CON PRN AUX NUL", upper));
}

const char *slot_new_path(Arena *arena, const char *folder, const char *name) {
    // Different names get different files, even from two copies of the game at the same moment.
    const char *base = path_join(arena, folder, slot_stem(arena, name));
    if (!text_equal(path_name(base), name) || is_device_on_windows(arena, name))
        base = text_format(arena, "%s-%08" PRIx32, base, (uint32_t)hash_text(0, name));
    const char *path = text_format(arena, "%s.json", base);
    for (int number = 2; path_exists(path); number++)
        path = text_format(arena, "%s-%d.json", base, number);
    return path;
}

const char *slot_thumbnail_path(Arena *arena, const char *save_path) {
    const char *name = path_name(save_path);
    return text_format(arena, "%s.pictures/%s.png", text_slice(arena, save_path, name), name);
}

static SaveSlot empty_slot(Arena *arena, const char *path) {
    return (SaveSlot){.path = text_copy(arena, path),
                      .kind = slot_name_parse(path_name(path)).kind};
}

SaveSlot slot_read(Arena *arena, const char *path) {
    Arena scratch = {0};
    Diagnostics diagnostics = {0};
    SaveSlot slot = empty_slot(arena, path);
    const Json *save = json_load(&scratch, path, &diagnostics);
    if (save && save_read_label(arena, save, &slot.label, &diagnostics))
        world_free(save_read_world(save, NULL, &diagnostics));
    const Diagnostic *error = diagnostics_first_error(&diagnostics);
    if (error) {
        slot.label = (SaveLabel){.name = path_name(slot.path)};
        const char *line = text_format(arena, "%d", error->where.line);
        slot.problem =
            FILL(arena, TR("Line {line}: {problem}"), {"line", line}, {"problem", error->message});
    }
    slot.is_checked = true;
    diagnostics_free(&diagnostics);
    arena_free(&scratch);
    return slot;
}

SaveSlot slot_peek(Arena *arena, const char *path) {
    Arena scratch = {0};
    Diagnostics diagnostics = {0};
    SaveSlot slot = empty_slot(arena, path);
    const Json *start = save_load_start(&scratch, path);
    if (!start || !save_read_label(arena, start, &slot.label, &diagnostics))
        slot = slot_read(arena, path);
    diagnostics_free(&diagnostics);
    arena_free(&scratch);
    return slot;
}

bool slot_check(Arena *arena, SaveSlot *slot) {
    if (!slot->is_checked) *slot = slot_read(arena, slot->path);
    return !slot->problem;
}

static int newest_first(const void *a, const void *b) {
    const SaveSlot *first = a, *second = b;
    if (!first->problem != !second->problem) return first->problem ? 1 : -1;
    const int64_t gap = second->label.lineage.order - first->label.lineage.order;
    if (gap) return gap > 0 ? 1 : -1;
    return strcmp(first->path, second->path);
}

void slots_sort(SaveSlots *slots) {
    if (slots->count) qsort(slots->items, (size_t)slots->count, sizeof(SaveSlot), newest_first);
}
