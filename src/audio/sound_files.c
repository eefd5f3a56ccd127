#include "audio/sound_files.h"

#include "base/files.h"
#include "base/geometry.h"
#include "story/sound_format.h"

enum { EFFECTS_BUDGET = 32 << 20 }; // bytes, once decoded
static const double TRACK_FADE_SECONDS = 1.2;

static void warn(const char *path, const char *cause) {
    fprintf(stderr, "%s: warning: cannot play it: %s\n", path, cause);
}

// It plays from `file`, which is read into the arena.
static Mix_Music *open_stream(Arena *arena, const char *path, FileBytes *file) {
    const char *cause = file_read(arena, path, file);
    if (cause) SDL_SetError("%s", cause);
    return cause ? NULL
                 : Mix_LoadMUS_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), SDL_TRUE);
}

// Its length is read first, since a small file can decode to any size.
static const char *decode(SoundFiles *recordings, SoundFile *recording, Arena *scratch) {
    FileBytes file = {0};
    Mix_Music *stream = open_stream(scratch, recording->path, &file);
    if (!stream) return Mix_GetError();
    const double seconds = Mix_MusicDuration(stream);
    Mix_FreeMusic(stream);
    if (seconds <= 0 || seconds > LONGEST_SOUND_SECONDS) return "a sound may last up to 20 seconds";
    if (recordings->bytes > EFFECTS_BUDGET) return "the story's sounds pass the limit of 32 MiB";
    recording->chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(file.bytes, (int)file.size), SDL_TRUE);
    if (!recording->chunk) return Mix_GetError();
    recordings->bytes += recording->chunk->alen;
    return NULL;
}

static SoundClip clip_of(const SoundFile *recording) {
    const Mix_Chunk *chunk = recording->chunk;
    if (!chunk || chunk->alen < sizeof(StereoFrame)) return (SoundClip){0};
    return (SoundClip){(const void *)chunk->abuf, (int)(chunk->alen / sizeof(StereoFrame))};
}

SoundClip sound_files_clip(SoundFiles *recordings, const char *path) {
    EACH (const SoundFile, known, recordings->effects)
        if (text_equal(known->path, path)) return clip_of(known);
    SoundFile *recording = LIST_PUSH(&recordings->arena, recordings->effects);
    recording->path = text_copy(&recordings->arena, path);
    Arena scratch = {0};
    const char *cause = decode(recordings, recording, &scratch);
    if (cause) warn(path, cause);
    arena_free(&scratch);
    return clip_of(recording);
}

static void change_track(SoundFiles *recordings, const char *path) {
    if (recordings->track) Mix_FreeMusic(recordings->track);
    recordings->track_path = path;
    arena_free(&recordings->track_arena);
    recordings->track = path ? open_stream(&recordings->track_arena, path, &(FileBytes){0}) : NULL;
    Mix_VolumeMusic(0);
    if (recordings->track) Mix_PlayMusic(recordings->track, -1);
    if (path && !recordings->track) warn(path, Mix_GetError());
}

bool sound_files_stream(SoundFiles *recordings, const char *path, double volume, double seconds) {
    const bool is_wanted = text_equal(path, recordings->track_path);
    const double change = (is_wanted ? seconds : -seconds) / TRACK_FADE_SECONDS;
    recordings->track_level = recordings->track ? clamp(recordings->track_level + change, 0, 1) : 0;
    if (!is_wanted && recordings->track_level == 0) change_track(recordings, path);
    if (recordings->track)
        Mix_VolumeMusic((int)lround(MIX_MAX_VOLUME * volume * recordings->track_level));
    return path && (recordings->track || !text_equal(path, recordings->track_path));
}

void sound_files_free(SoundFiles *recordings) {
    if (recordings->track) Mix_FreeMusic(recordings->track);
    EACH (const SoundFile, recording, recordings->effects)
        if (recording->chunk) Mix_FreeChunk(recording->chunk);
    arena_free(&recordings->arena);
    arena_free(&recordings->track_arena);
    *recordings = (SoundFiles){0};
}
