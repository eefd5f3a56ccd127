#include "audio/music.h"

#include <math.h>

#include "base/geometry.h"

// Pitches are degrees of D major, counted from the D below middle C. A chord is named by its root.
enum { SEVENTH = 6, OCTAVE, NINTH };
enum { CHORDS_PER_PHRASE = 4, PROGRESSION_COUNT = 3, PHRASES_PER_SECTION = 4 };
enum { D, E, F_SHARP, G, A, B };
static const double LOW_D = 146.83; // Hz
static const double LOUDNESS = 1.6;

typedef struct {
    double step_seconds;
    Waveform lead;
    int bars_per_chord;
    int tonic;
    int progressions[PROGRESSION_COUNT][CHORDS_PER_PHRASE];
    int colour;   // the degree above each root that is added to its triad
    double swing; // the share of a step by which every second one is late
    // A bar of each part. A digit is that note of the chord, counted upward, and a dot is a rest.
    const char *bass, *arpeggio, *drum;
    double bass_steps, arpeggio_steps; // how long those notes ring
    double busy;                       // the chance that the tune has a note on a beat
} Style;

// clang-format off
static const Style styles[THEME_COUNT] = {
    [THEME_MENU] = {
        .step_seconds = 0.44, .bars_per_chord = 2, .tonic = D, .colour = NINTH,
        .progressions = {{D, B, G, A}, {D, F_SHARP, G, D}, {G, A, B, A}},
        .bass = "0.......", .arpeggio = "0.2.4.2.", .drum = "........",
        .bass_steps = 10, .arpeggio_steps = 5, .lead = WAVE_BELL, .busy = 0.6},
    [THEME_SPACE] = {
        .step_seconds = 0.56, .bars_per_chord = 2, .tonic = G, .colour = NINTH,
        .progressions = {{G, A, G, B}, {G, D, E, G}, {E, G, D, A}},
        .bass = "0.......", .arpeggio = "2..4..6.", .drum = "........",
        .bass_steps = 11, .arpeggio_steps = 7, .lead = WAVE_SINE, .busy = 0.4},
    [THEME_PORT] = {
        .step_seconds = 0.36, .bars_per_chord = 1, .tonic = D, .colour = SEVENTH, .swing = 0.2,
        .progressions = {{E, A, D, B}, {G, F_SHARP, E, A}, {D, B, E, A}},
        .bass = "0..2..0.", .arpeggio = ".1.3.2.3", .drum = "........",
        .bass_steps = 3.5, .arpeggio_steps = 3, .lead = WAVE_WARM, .busy = 0.65},
    [THEME_DANGER] = {
        .step_seconds = 0.23, .bars_per_chord = 2, .tonic = B, .colour = OCTAVE,
        .progressions = {{B, B, G, A}, {B, E, G, F_SHARP}, {B, A, G, F_SHARP}},
        .bass = "00.00.02", .arpeggio = "0.21.02.", .drum = "0..0..0.",
        .bass_steps = 1.6, .arpeggio_steps = 2.5, .lead = WAVE_REED, .busy = 0.45},
};
// clang-format on

// One step of one theme.
typedef struct {
    Synth *synth;
    MusicPart *player;
    Theme theme;
    const Style *style;
    int root;
} Beat;

static int within_octave(int degree) {
    return (degree % OCTAVE + OCTAVE) % OCTAVE;
}

static double hertz_of(int degree) {
    static const int semitones[OCTAVE] = {0, 2, 4, 5, 7, 9, 11};
    const int octaves = (degree - within_octave(degree)) / OCTAVE;
    return LOW_D * exp2(octaves + semitones[within_octave(degree)] / 12.0);
}

// The same note in the octave that starts at `lowest`. Chords so placed move by small steps.
static int placed(int degree, int lowest) {
    return lowest + within_octave(degree - lowest);
}

// The iii chord's ninth would be a semitone from its root, so it takes its seventh.
static int chord_note(const Beat *beat, int nth) {
    const int colour =
        beat->root == F_SHARP && beat->style->colour == NINTH ? SEVENTH : beat->style->colour;
    const int above_root[] = {0, 2, 4, colour};
    return beat->root + above_root[nth % 4] + nth / 4 * OCTAVE;
}

static void play(const Beat *beat, SynthNote note, double pan) {
    if (beat->player->step % 2) note.delay += beat->style->swing * beat->style->step_seconds;
    note.gain *= LOUDNESS * random_between(&beat->player->random, 0.8, 1);
    synth_begin(beat->synth, (SynthVoice){note, .bus = beat->theme, .pan = pan});
}

// Two voices to a note, a little out of tune with each other, one to each side.
static void play_pad(const Beat *beat, double seconds) {
    const double detune = 1.002;
    for (int nth = 0; nth < 4; nth++) {
        const double pitch =
            hertz_of(placed(chord_note(beat, nth), nth == 3 ? OCTAVE + 1 : F_SHARP));
        const SynthNote note = {WAVE_WARM, nth == 3 ? 0.012 : 0.022, pitch * detune,
                                .attack = 0.35 * seconds, .decay = 0.95 * seconds};
        SynthNote twin = note;
        twin.from = pitch / detune;
        play(beat, note, -0.7);
        play(beat, twin, 0.7);
    }
}

static void play_accompaniment(const Beat *beat, bool in_full) {
    const Style *style = beat->style;
    const int at = beat->player->step % STEPS_PER_BAR;
    if (style->bass[at] != '.')
        play(beat,
             (SynthNote){WAVE_WARM, 0.11,
                         hertz_of(placed(chord_note(beat, style->bass[at] - '0'), G - OCTAVE - 2)),
                         .attack = 0.02, .decay = style->bass_steps * style->step_seconds},
             0);
    if (style->drum[at] != '.') play(beat, (SynthNote){WAVE_SINE, 0.17, 120, 38, 0.004, 0.3}, 0);
    if (style->arpeggio[at] == '.' || !in_full) return;
    const int shift = placed(beat->root, G) - beat->root;
    play(beat,
         (SynthNote){WAVE_BELL, 0.04, hertz_of(chord_note(beat, style->arpeggio[at] - '0') + shift),
                     .attack = 0.008, .decay = style->arpeggio_steps * style->step_seconds},
         at % 4 < 2 ? -0.45 : 0.45);
}

static bool is_in_triad(const Beat *beat, int degree) {
    const int above_root = within_octave(degree - beat->root);
    return above_root == 0 || above_root == 2 || above_root == 4;
}

// The motif comes round again and again, bent to each chord: notes on the beat are the chord's own,
// and those between pass from one to the next.
static void play_tune(const Beat *beat) {
    const MusicPart *player = beat->player;
    const int at = player->step % MOTIF_STEPS;
    if (!player->sings[at]) return;
    int degree = placed(beat->style->tonic, OCTAVE) + player->motif[at];
    while (at % 2 == 0 && !is_in_triad(beat, degree)) degree--;
    const double steps = at % 2 ? 1.8 : 6;
    const SynthNote note = {beat->style->lead, 0.07, hertz_of(degree), .attack = 0.025,
                            .decay = steps * beat->style->step_seconds};
    SynthNote echo = note;
    echo.gain *= at % 2 ? 0.1 : 0.28;
    echo.delay = 1.5 * beat->style->step_seconds;
    play(beat, note, 0.15);
    play(beat, echo, -0.5);
}

// A walk, mostly by single degrees, that leaves its last beats empty to breathe.
static void invent_motif(MusicPart *player, const Style *style) {
    static const int moves[] = {-2, -1, -1, -1, 1, 1, 1, 2, 3};
    int degree = 2 * random_below(&player->random, 3);
    for (int at = 0; at < MOTIF_STEPS; at++) {
        const double chance = at % 2 ? style->busy / 3 : style->busy;
        player->sings[at] =
            at == 0 || (at < MOTIF_STEPS - 3 && random_between(&player->random, 0, 1) < chance);
        if (player->sings[at])
            degree = (int)clamp(degree + moves[random_below(&player->random, COUNT_OF(moves))], 0,
                                OCTAVE);
        player->motif[at] = degree;
    }
}

// A section is four phrases: chords and arpeggio, the tune, the tune over other chords, and a lull.
static void play_step(Synth *synth, MusicPart *player, Theme theme) {
    const Style *style = &styles[theme];
    const int chord_steps = style->bars_per_chord * STEPS_PER_BAR,
              phrase_steps = CHORDS_PER_PHRASE * chord_steps;
    const int phrase = player->step / phrase_steps;
    if (player->step == 0) invent_motif(player, style);
    if (player->step % phrase_steps == 0 && phrase >= 2)
        player->progression = random_below(&player->random, PROGRESSION_COUNT);

    const Beat beat = {
        synth, player, theme, style,
        style->progressions[player->progression][player->step % phrase_steps / chord_steps]};
    if (player->step % chord_steps == 0) play_pad(&beat, chord_steps * style->step_seconds);
    play_accompaniment(&beat, phrase != 3);
    if (phrase == 1 || phrase == 2) play_tune(&beat);
    player->step = (player->step + 1) % (PHRASES_PER_SECTION * phrase_steps);
}

void music_advance(Music *music, Synth *synth) {
    for (Theme theme = THEME_MENU; theme < THEME_COUNT; theme++) {
        MusicPart *player = &music->players[theme];
        if (synth->buses[theme].wanted + synth->buses[theme].now == 0) continue;
        player->wait -= (double)BLOCK_FRAMES / SAMPLE_RATE;
        if (player->wait > 0) continue;
        player->wait += styles[theme].step_seconds;
        play_step(synth, player, theme);
    }
}
