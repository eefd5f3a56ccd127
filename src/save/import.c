#include "save/import.h"

static const char *unused_name(Arena *arena, SaveFolder *folder, const char *usual) {
    SaveList all = save_list_whole(arena, folder);
    const char *name = usual;
    for (int number = 2; save_list_find(&all, name); number++)
        name = text_format(arena, "%s (%d)", usual, number);
    return name;
}

const char *save_import(Arena *arena, SaveFolder *folder, const char *path,
                        Diagnostics *diagnostics) {
    const Json *save = json_load(arena, path, diagnostics);
    SaveLabel label = {0};
    if (!save || !save_read_label(arena, save, &label, diagnostics)) return NULL;
    World *world = save_read_world(save, NULL, diagnostics);
    if (!world) return NULL;
    world_free(world);

    const int64_t order = save_folder_next_order(folder, 0);
    label.lineage =
        (Lineage){.playthrough = label.lineage.playthrough, .order = order, .line = order};
    label.name = unused_name(arena, folder, label.name);
    label.story_folder = NULL;
    EACH (AddOn, addon, label.addons) addon->last_folder = NULL;
    const char *cause = save_folder_adopt(folder, slot_new_path(arena, folder->path, label.name),
                                          save_print_relabelled(arena, save, &label));
    if (cause) diagnose(diagnostics, SEVERITY_ERROR, (Where){.file = path}, "%s", cause);
    return cause ? NULL : label.name;
}
