#include "audio/synth.h"

#include <math.h>

#include "base/geometry.h"

enum { HARMONIC_COUNT = 7, PHASE_FRACTION_BITS = 22 }; // the rest of a phase's 32 index a wave

static const double BLOCK_SECONDS = (double)BLOCK_FRAMES / SAMPLE_RATE;
static const double CROSS_FADE_SECONDS = 2.5, VOLUME_FADE_SECONDS = 0.08;
static const float KNEE = 0.6F, CEILING = 0.97F; // of full scale: peaks bend between the two
static const float MUSIC_REVERB = 0.5F, EFFECTS_REVERB = 0.1F, ECHO_KEPT = 0.87F,
                   ECHO_BRIGHT = 0.3F;

typedef struct {
    float left[BLOCK_FRAMES], right[BLOCK_FRAMES];
} Stereo;

void synth_prepare(Synth *synth) {
    static const double harmonics[WAVE_NOISE][HARMONIC_COUNT] = {
        [WAVE_SINE] = {1},
        [WAVE_WARM] = {0.8, 0.28, 0.13, 0.05, 0.02},
        [WAVE_REED] = {0.6, 0.3, 0.2, 0.13, 0.08, 0.05, 0.025},
        [WAVE_BELL] = {0.82, 0.12, 0.02, 0.07},
    };
    for (Waveform wave = 0; wave < WAVE_NOISE; wave++)
        for (int i = 0; i <= WAVE_LENGTH; i++)
            for (int n = 0; n < HARMONIC_COUNT; n++)
                synth->waves[wave][i] +=
                    (float)(harmonics[wave][n] * sin(2 * PI * (n + 1) * i / WAVE_LENGTH));
    for (MixBus bus = 0; bus < THEME_COUNT; bus++)
        synth->buses[bus].step = (float)(BLOCK_SECONDS / CROSS_FADE_SECONDS);
    synth->buses[BUS_EFFECTS].wanted = synth->buses[BUS_EFFECTS].now = 1;
    synth->music.step = synth->effects.step = (float)(BLOCK_SECONDS / VOLUME_FADE_SECONDS);
}

void synth_begin(Synth *synth, SynthVoice voice) {
    voice.sounding = true;
    voice.age = -voice.note.delay;
    if (voice.note.wave == WAVE_NOISE) voice.phase = ++synth->voices_begun * 2654435761U;
    for (SynthVoice *slot = synth->voices; slot < synth->voices + VOICE_COUNT; slot++) {
        if (slot->sounding) continue;
        *slot = voice;
        return;
    }
}

void synth_release(Synth *synth, Sound held_as) {
    for (SynthVoice *voice = synth->voices; voice < synth->voices + VOICE_COUNT; voice++)
        if (voice->held_as == held_as) voice->held_as = SOUND_NONE;
}

void synth_drop_clips(Synth *synth) {
    for (SynthVoice *voice = synth->voices; voice < synth->voices + VOICE_COUNT; voice++)
        if (voice->clip.frames) *voice = (SynthVoice){0};
}

int synth_voices_on(const Synth *synth, MixBus bus) {
    int count = 0;
    for (const SynthVoice *voice = synth->voices; voice < synth->voices + VOICE_COUNT; voice++)
        count += voice->sounding && voice->bus == bus;
    return count;
}

bool synth_is_muted(const Synth *synth) {
    return synth->music.wanted + synth->music.now + synth->effects.wanted + synth->effects.now == 0;
}

static void move_fader(Fader *fader) {
    const float gap = fader->wanted - fader->now;
    fader->now =
        fabsf(gap) <= fader->step ? fader->wanted : fader->now + copysignf(fader->step, gap);
}

// From 0 to 1 and back, with no corner that would click. What swells slowly also lingers.
static double envelope(const SynthNote *note, double age) {
    if (age < note->attack) {
        const double risen = age / note->attack;
        return risen * risen * (3 - 2 * risen);
    }
    const double left = fmax(0, 1 - (age - note->attack) / note->decay);
    return note->attack > 0.25 ? left * left * (3 - 2 * left) : left * left * left;
}

static double pitch_of(const SynthVoice *voice) {
    const SynthNote *note = &voice->note;
    if (note->to <= 0) return note->from;
    return note->from * pow(note->to / note->from, voice->age / (note->attack + note->decay));
}

static void make_wave(const Synth *synth, SynthVoice *voice, float *out) {
    const float *wave = synth->waves[voice->note.wave];
    const uint32_t stride = (uint32_t)(pitch_of(voice) / SAMPLE_RATE * UINT32_MAX),
                   whole = 1U << PHASE_FRACTION_BITS;
    uint32_t phase = voice->phase;
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += stride) {
        const float *at = wave + phase / whole;
        out[i] = at[0] + (at[1] - at[0]) * ((float)(phase % whole) / (float)whole);
    }
    voice->phase = phase;
}

// White noise through a two-pole low pass, made up to about the same loudness at any pitch.
static void make_noise(SynthVoice *voice, float *out) {
    const float opening = (float)fmin(0.7, 2 * PI * pitch_of(voice) / SAMPLE_RATE);
    const float make_up = 1.2F / sqrtf(opening);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        voice->phase = voice->phase * 1664525U + 1013904223U;
        const float white = (float)voice->phase / (float)INT32_MAX - 1;
        voice->low += opening * voice->band;
        voice->band += opening * (white - voice->low - voice->band);
        out[i] = voice->low * make_up;
    }
}

// A held clip loops. Any other ends its voice when it has been played through.
static void make_clip(SynthVoice *voice, Stereo *out) {
    const uint32_t count = (uint32_t)voice->clip.count;
    for (int i = 0; i < BLOCK_FRAMES; i++, voice->phase++) {
        const bool is_over = voice->phase >= count && voice->note.decay == (double)INFINITY;
        const StereoFrame frame =
            is_over ? (StereoFrame){0} : voice->clip.frames[voice->phase % count];
        out->left[i] = (float)frame.left / INT16_MAX;
        out->right[i] = (float)frame.right / INT16_MAX;
        voice->sounding &= !is_over;
    }
}

static void add_voice(const Synth *synth, SynthVoice *voice, Stereo *mix) {
    voice->age += BLOCK_SECONDS;
    if (voice->age <= 0) return;
    if (voice->held_as) voice->age = fmin(voice->age, voice->note.attack);
    voice->sounding = voice->age < voice->note.attack + voice->note.decay;

    Stereo made;
    if (voice->clip.frames)
        make_clip(voice, &made);
    else if (voice->note.wave == WAVE_NOISE)
        make_noise(voice, made.left);
    else
        make_wave(synth, voice, made.left);
    const float *made_right = voice->clip.frames ? made.right : made.left;

    const Fader *volume = voice->bus == BUS_EFFECTS ? &synth->effects : &synth->music;
    const float level = (float)(voice->note.gain * envelope(&voice->note, voice->age)) *
                        sqrtf(synth->buses[voice->bus].now) * volume->now;
    const float left = (float)sqrt(1 - voice->pan), right = (float)sqrt(1 + voice->pan);
    const float before = voice->level, slope = (level - before) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = before + slope * (float)i;
        mix->left[i] += made.left[i] * gain * left;
        mix->right[i] += made_right[i] * gain * right;
    }
    voice->level = level;
}

// Four delays that feed one another, each losing its treble as it goes round.
static void add_reverb(Synth *synth, const float *send, Stereo *mix) {
    static const uint32_t delays[ECHO_COUNT] = {1931, 2591, 3259,
                                                4021}; // prime, so they never align
    const float hum = 1e-12F; // keeps the tail from sinking into slow, subnormal numbers
    float *dulled = synth->dulled;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const uint32_t now = synth->frames_made++;
        float sum = 0;
        for (int n = 0; n < ECHO_COUNT; n++) {
            dulled[n] +=
                ECHO_BRIGHT * (synth->echoes[n][(now - delays[n]) % LONGEST_ECHO] - dulled[n]);
            sum += dulled[n];
        }
        for (int n = 0; n < ECHO_COUNT; n++)
            synth->echoes[n][now % LONGEST_ECHO] =
                (n % 2 ? send[i] : -send[i]) +
                ECHO_KEPT * (dulled[(n + 1) % ECHO_COUNT] - sum / 2) + hum;
        mix->left[i] += (dulled[0] - dulled[3]) / 2;
        mix->right[i] += (dulled[1] - dulled[2]) / 2;
    }
}

static int16_t rounded_off(int16_t there, float added) {
    const float sample = (float)there / INT16_MAX + added, size = fabsf(sample),
                room = CEILING - KNEE;
    const float bent = size <= KNEE ? size : KNEE + room * tanhf((size - KNEE) / room);
    return (int16_t)(copysignf(bent, sample) * INT16_MAX);
}

void synth_render(Synth *synth, StereoFrame block[BLOCK_FRAMES]) {
    for (MixBus bus = 0; bus < THEME_COUNT; bus++) move_fader(&synth->buses[bus]);
    move_fader(&synth->music);
    move_fader(&synth->effects);

    Stereo music = {0}, effects = {0};
    for (SynthVoice *voice = synth->voices; voice < synth->voices + VOICE_COUNT; voice++)
        if (voice->sounding) add_voice(synth, voice, voice->bus == BUS_EFFECTS ? &effects : &music);
    float send[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++)
        send[i] = (MUSIC_REVERB * (music.left[i] + music.right[i]) +
                   EFFECTS_REVERB * (effects.left[i] + effects.right[i])) /
                  2;
    add_reverb(synth, send, &music);
    for (int i = 0; i < BLOCK_FRAMES; i++)
        block[i] = (StereoFrame){rounded_off(block[i].left, music.left[i] + effects.left[i]),
                                 rounded_off(block[i].right, music.right[i] + effects.right[i])};
}
