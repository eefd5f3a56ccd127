#include "audio/audio.h"

#include <stdlib.h>

#include "audio/music.h"
#include "audio/recipes.h"
#include "audio/sound_files.h"

enum { BUFFER_FRAMES = 16 * BLOCK_FRAMES, MOST_EFFECT_VOICES = 48 };
static const double SOONEST_AGAIN = 0.045; // seconds; nearer than this, two of a sound are one
static const double CLIP_GAIN = 0.7, CLIP_ATTACK = 0.001, CLIP_RELEASE = 0.3;

struct SoundDevice {
    SDL_Thread *opener;
    SDL_atomic_t is_open;
    SDL_mutex *lock; // of the synthesiser and the music, which SDL's audio thread plays
    Synth synth;
    Music music;
    SoundFiles recordings;
};

static void fill_buffer(void *device_pointer, Uint8 *bytes, int size) {
    SoundDevice *device = device_pointer;
    StereoFrame *frames = (void *)bytes;
    SDL_LockMutex(device->lock);
    for (int left = size / (int)sizeof(StereoFrame);
         left >= BLOCK_FRAMES && !synth_is_muted(&device->synth); left -= BLOCK_FRAMES) {
        music_advance(&device->music, &device->synth);
        synth_render(&device->synth, frames);
        frames += BLOCK_FRAMES;
    }
    SDL_UnlockMutex(device->lock);
}

static int open_device(void *device_pointer) {
    SoundDevice *device = device_pointer;
    synth_prepare(&device->synth);
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) return 1;
    Mix_SetPostMix(fill_buffer, device);
    SDL_AtomicSet(&device->is_open, true);
    return 0;
}

void audio_open(Audio *audio) {
    SoundDevice *device = audio->device = calloc(1, sizeof *device);
    if (!device) abort();
    device->lock = SDL_CreateMutex();
    device->opener = SDL_CreateThread(open_device, "open sound", device);
    if (!device->opener) open_device(device);
}

static SoundDevice *open_device_of(const Audio *audio) {
    return audio->device && SDL_AtomicGet(&audio->device->is_open) ? audio->device : NULL;
}

void audio_await(Audio *audio) {
    if (!audio->device) return;
    SDL_WaitThread(audio->device->opener, NULL);
    audio->device->opener = NULL;
}

bool audio_has_device(const Audio *audio) {
    return open_device_of(audio) != NULL;
}

void audio_close(Audio *audio) {
    audio_await(audio);
    if (audio_has_device(audio)) {
        audio_use(audio, NULL);
        Mix_CloseAudio();
        Mix_Quit();
    }
    if (audio->device) SDL_DestroyMutex(audio->device->lock);
    free(audio->device);
    *audio = (Audio){0};
}

void audio_use(Audio *audio, const Soundtrack *soundtrack) {
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++)
        audio_hold(audio, sound, false);
    audio->soundtrack = soundtrack;
    SoundDevice *device = open_device_of(audio);
    if (!device) return;
    SDL_LockMutex(device->lock);
    synth_drop_clips(&device->synth);
    SDL_UnlockMutex(device->lock);
    sound_files_free(&device->recordings);
}

static void begin_voices(Synth *synth, const SoundRecipe *recipe, SoundClip clip,
                         SoundPlacing bearing, Sound held_as) {
    const int crowd = synth_voices_on(synth, BUS_EFFECTS);
    if (!held_as && (crowd > MOST_EFFECT_VOICES || synth->effects.wanted == 0)) return;
    // In a crowd each is quieter, so that a battle is not many times as loud as a duel.
    const double gain = bearing.gain / (1 + (double)crowd / MOST_EFFECT_VOICES);
    SynthVoice voice = {.clip = clip, .bus = BUS_EFFECTS, .pan = bearing.pan, .held_as = held_as};
    if (clip.frames) {
        voice.note = (SynthNote){.gain = gain * CLIP_GAIN,
                                 .attack = CLIP_ATTACK,
                                 .decay = held_as ? CLIP_RELEASE : (double)INFINITY};
        synth_begin(synth, voice);
        return;
    }
    for (const SynthNote *note = recipe->notes; note < recipe->notes + MOST_NOTES && note->gain > 0;
         note++) {
        voice.note = *note;
        voice.note.gain *= gain;
        voice.note.from *= bearing.pitch;
        voice.note.to *= bearing.pitch;
        synth_begin(synth, voice);
    }
}

static void begin(Audio *audio, SoundChoice choice, SoundPlacing bearing, Sound held_as) {
    const int64_t nth = audio->played_count++ % SOUNDS_REMEMBERED;
    audio->played[nth].sound = choice.sound;
    audio->played[nth].at = audio->time;
    SoundDevice *device = open_device_of(audio);
    if (!device) return;
    const char *file =
        text_or(choice.file, audio->soundtrack ? audio->soundtrack->sounds[choice.sound] : NULL);
    const SoundClip clip = file ? sound_files_clip(&device->recordings, file) : (SoundClip){0};
    SDL_LockMutex(device->lock);
    begin_voices(&device->synth, recipe_of(choice.sound), clip, bearing, held_as);
    SDL_UnlockMutex(device->lock);
}

void audio_play_at(Audio *audio, SoundChoice choice, SoundPlacing bearing) {
    // A faint one gives way to another, but never keeps a louder one from being heard.
    if (!choice.sound || bearing.gain <= 0 || audio->time < audio->free_from[choice.sound]) return;
    if (bearing.gain > 0.5) audio->free_from[choice.sound] = audio->time + SOONEST_AGAIN;
    begin(audio, choice, bearing, SOUND_NONE);
}

void audio_play(Audio *audio, Sound sound) {
    audio_play_at(audio, (SoundChoice){.sound = sound}, (SoundPlacing){1, 0, 1});
}

void audio_hold(Audio *audio, Sound sound, bool on) {
    if (audio->held[sound] == on) return;
    audio->held[sound] = on;
    SoundDevice *device = open_device_of(audio);
    if (on) begin(audio, (SoundChoice){.sound = sound}, (SoundPlacing){1, 0, 1}, sound);
    if (on || !device) return;
    SDL_LockMutex(device->lock);
    synth_release(&device->synth, sound);
    SDL_UnlockMutex(device->lock);
}

void audio_update(Audio *audio, Theme theme, Volumes volumes, double seconds) {
    audio->time += seconds;
    audio->theme = theme;
    SoundDevice *device = open_device_of(audio);
    if (!device) return;
    const bool streams = sound_files_stream(
        &device->recordings, audio->soundtrack ? audio->soundtrack->music[theme] : NULL,
        volumes.music, seconds);
    SDL_LockMutex(device->lock);
    for (Theme other = THEME_MENU; other < THEME_COUNT; other++)
        device->synth.buses[other].wanted = other == theme && !streams ? 1.0F : 0.0F;
    device->synth.music.wanted = (float)volumes.music;
    device->synth.effects.wanted = (float)volumes.effects;
    SDL_UnlockMutex(device->lock);
}
