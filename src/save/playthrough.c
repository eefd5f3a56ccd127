#include "save/playthrough.h"

#include "base/machine.h"
#include "base/stopwatch.h"
#include "save/history.h"
#include "save/tables.h"

enum { LONGEST_LOOK = 60 * STEPS_PER_SECOND };

static bool comes_of_looking_around(const char *flag) {
    const GameFlag known = game_flag_named(flag);
    return known < GAME_FLAG_COUNT && game_flags[known].is_idle;
}

// A hash of what the pilot has, knows and has done, and of the port or system that they are in.
static uint64_t deeds_of(const World *world) {
    Arena scratch = {0};
    World deeds = {.day = world->day,
                   .place = {world->place.system, world->place.site},
                   .difficulty = world->difficulty,
                   .holdings = world->holdings,
                   .plot = world->plot};
    deeds.plot.heard = deeds.plot.flags = (Texts){0};
    EACH (const Text, flag, world->plot.flags)
        if (!comes_of_looking_around(*flag)) *LIST_PUSH(&scratch, deeds.plot.flags) = *flag;
    const uint64_t hash = save_hash(&deeds);
    arena_free(&scratch);
    return hash;
}

static void note_saved(Playthrough *playthrough, const World *world) {
    playthrough->has_save = true;
    playthrough->has_new_addons = false;
    playthrough->saved_beat = world->beats;
    playthrough->saved_step = world->step;
    playthrough->saved_deeds = deeds_of(world);
}

Playthrough playthrough_of(const Game *game) {
    if (!game->was_loaded) return (Playthrough){.last.playthrough = entropy_number()};
    Playthrough playthrough = {
        .last = game->origin, .is_looking_in = true, .loaded_step = game->world->step};
    note_saved(&playthrough, game->world);
    return playthrough;
}

bool playthrough_is_unsaved(const Playthrough *playthrough, const World *world) {
    return !playthrough->has_save || playthrough->has_new_addons ||
           world->beats != playthrough->saved_beat;
}

bool playthrough_has_new_deeds(const Playthrough *playthrough, const World *world) {
    return !playthrough->has_save || playthrough->has_new_addons ||
           deeds_of(world) != playthrough->saved_deeds;
}

static bool is_still_looking_in(Playthrough *playthrough, const World *world) {
    playthrough->is_looking_in = playthrough->is_looking_in &&
                                 world->step - playthrough->loaded_step < LONGEST_LOOK &&
                                 !playthrough_has_new_deeds(playthrough, world);
    return playthrough->is_looking_in;
}

static bool is_at_tip(const Playthrough *playthrough, SaveFolder *folder, const World *world) {
    return save_folder_is_tip(folder, playthrough->last, world->pilot);
}

bool playthrough_wants_autosave(Playthrough *playthrough, SaveFolder *folder, const World *world) {
    return playthrough_is_unsaved(playthrough, world) &&
           (!is_still_looking_in(playthrough, world) || is_at_tip(playthrough, folder, world));
}

// A damaged save stays, in case its owner can mend it.
static void thin(Arena *arena, SaveFolder *folder, const SaveLabel *label, const char *spared) {
    const Texts surplus = history_surplus(
        arena, save_folder_history(folder, label->lineage.playthrough, label->pilot));
    EACH (const Text, path, surplus)
        if (!text_equal(*path, spared) && !slot_read(arena, *path).problem)
            save_folder_remove(folder, *path);
}

SaveResult playthrough_save(Arena *arena, Playthrough *playthrough, SaveFolder *folder,
                            const World *world, SaveRequest request) {
    const Lineage last = playthrough->last;
    const int64_t order = save_folder_next_order(folder, last.order);
    const bool is_looking_in = is_still_looking_in(playthrough, world);
    SaveCapture capture = request.earlier ? *request.earlier : save_capture(arena, world);
    capture.label.name = request.name;
    capture.label.saved_at = machine_seconds();
    capture.label.lineage = (Lineage){
        .playthrough = last.playthrough,
        .order = order,
        .line = is_at_tip(playthrough, folder, world) ? last.line : order,
        .checkpoint = request.checkpoint,
        .is_glance = is_looking_in && request.kind == SLOT_AUTOSAVE && !request.checkpoint,
    };
    SaveResult result = {request.path};
    if (request.kind != SLOT_NAMED)
        result.path = slot_rolling_path(arena, folder->path, request.kind, &capture.label);
    result.cause = save_folder_write(folder, result.path, &capture, world->story);
    if (result.cause) return result;

    playthrough->last = (Lineage){last.playthrough, order, capture.label.lineage.line};
    if (!request.earlier) note_saved(playthrough, world);
    if (request.kind != SLOT_NAMED) thin(arena, folder, &capture.label, request.spared);
    return result;
}
