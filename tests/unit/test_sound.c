// What is heard: from the synthesiser alone, and from the real program through SDL's disk driver.
#include <SDL.h>
#include <stdlib.h>

#include "audio/music.h"
#include "audio/recipes.h"
#include "audio/sound_files.h"
#include "fixture.h"
#include "story/sound_format.h"

enum { FULL_SCALE = 32000, AUDIBLE = 300, CLICK = 5000 }; // of a sample, and of a jump between two

static int peak_of(SoundClip clip) {
    int peak = 0;
    for (const StereoFrame *frame = clip.frames; frame < clip.frames + clip.count; frame++)
        peak = (int)whole_max(peak, whole_max(abs(frame->left), abs(frame->right)));
    return peak;
}

static int sharpest_of(SoundClip clip) {
    int sharpest = 0;
    for (int i = 1; i < clip.count; i++)
        sharpest = (int)whole_max(sharpest, abs(clip.frames[i].left - clip.frames[i - 1].left));
    return sharpest;
}

static Synth *new_synth(void) {
    Synth *synth = ARENA_NEW(&arena, Synth);
    synth_prepare(synth);
    synth->effects.wanted = synth->effects.now = synth->music.wanted = synth->music.now = 1;
    return synth;
}

static SoundClip render(Synth *synth, Music *music, double seconds) {
    const int count = (int)(seconds * SAMPLE_RATE / BLOCK_FRAMES) * BLOCK_FRAMES;
    StereoFrame *frames = ARENA_ARRAY(&arena, StereoFrame, count);
    for (int at = 0; at < count; at += BLOCK_FRAMES) {
        if (music) music_advance(music, synth);
        synth_render(synth, frames + at);
    }
    return (SoundClip){frames, count};
}

static void begin_sound(Synth *synth, Sound sound, double pan) {
    for (int i = 0; i < MOST_NOTES && recipe_of(sound)->notes[i].gain > 0; i++)
        synth_begin(synth, (SynthVoice){recipe_of(sound)->notes[i], .pan = pan});
}

TEST(every_sound_is_heard_ends_and_neither_clips_nor_clicks) {
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Synth *synth = new_synth();
        begin_sound(synth, sound, 0);
        const SoundClip clip = render(synth, NULL, 2.6);
        if (peak_of(clip) < AUDIBLE || peak_of(clip) > FULL_SCALE || sharpest_of(clip) > CLICK ||
            synth_voices_on(synth, BUS_EFFECTS))
            fail_msg("%s peaks at %d and jumps by %d", sound_name(sound), peak_of(clip),
                     sharpest_of(clip));
    }
}

TEST(all_the_sounds_at_once_do_not_clip_and_a_sound_can_be_to_one_side) {
    Synth *synth = new_synth();
    for (Sound sound = SOUND_COUNT - 1; sound; sound--) begin_sound(synth, sound, 0);
    assert_in_range(peak_of(render(synth, NULL, 0.5)), FULL_SCALE / 2, FULL_SCALE);

    synth = new_synth();
    begin_sound(synth, SOUND_CANNON, -1);
    const SoundClip clip = render(synth, NULL, 0.04);
    for (int i = 0; i < clip.count; i++) assert_int_equal(clip.frames[i].right, 0);
    assert_true(peak_of(clip) > AUDIBLE);
}

TEST(each_theme_gives_way_to_the_next_with_no_gap_and_no_click) {
    Synth *synth = new_synth();
    Music music = {0};
    for (Theme theme = THEME_MENU; theme < THEME_COUNT; theme++) {
        for (Theme other = THEME_MENU; other < THEME_COUNT; other++)
            synth->buses[other].wanted = other == theme ? 1.0F : 0.0F;
        for (int second = 0; second < 4; second++) {
            const SoundClip clip = render(synth, &music, 1);
            assert_in_range(peak_of(clip), AUDIBLE, FULL_SCALE);
            assert_true(sharpest_of(clip) < CLICK / 2);
        }
    }
}

TEST(every_sound_has_a_script_that_hears_it_on_its_event) {
    const Texts names = folder_list(&arena, TESTS "/play/sounds");
    const char *scripts = "";
    EACH (const Text, name, names) {
        FileBytes file = {0};
        assert_null(file_read(&arena, path_join(&arena, TESTS "/play/sounds", *name), &file));
        scripts = text_format(&arena, "%s%s", scripts, file.bytes);
    }
    for (Sound sound = SOUND_TICK; sound < SOUND_COUNT; sound++)
        if (!strstr(scripts, text_format(&arena, "sounds has %s", sound_name(sound))))
            fail_msg("no script hears %s", sound_name(sound));
}

// In a small window that nobody sees, at the pace of play. Silence at the start is left out.
static SoundClip listen(const char *settings, const char *arguments, const char *script) {
    put_json("settings.json", settings);
    put("test.play", script);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "disk", true);
    const Run result = run(text_format(
        &arena, "--home . --size 240x240 --renderer software --script test.play %s", arguments));
    if (result.status) fail_msg("%s", result.err);
    FileBytes file = {0};
    assert_null(file_read(&arena, at("sdlaudio.raw"), &file));
    SoundClip clip = {(const void *)file.bytes, (int)(file.size / sizeof(StereoFrame))};
    assert_true(clip.count > 0);
    while (clip.count && peak_of((SoundClip){clip.frames, 1}) == 0)
        clip = (SoundClip){clip.frames + 1, clip.count - 1};
    return clip;
}

TEST(on_the_device_an_event_is_heard_and_nothing_else_is) {
    shelve("skirmish");
    assert_int_equal(listen("{'music_volume': 0}", "", "wait 15").count, 0);
    assert_true(peak_of(listen("{'music_volume': 0}", "", "wait 9\npress Down\nwait 15")) >
                AUDIBLE);
    const SoundClip battle = listen("{'master_volume': 100, 'music_volume': 100}",
                                    "--story skirmish --do set_flag:bandit", "hold w Space 50");
    assert_in_range(peak_of(battle), 10 * AUDIBLE, FULL_SCALE);
}

TEST(volume_0_is_silence) {
    shelve("skirmish");
    assert_int_equal(listen("{'master_volume': 0}", "--story skirmish", "hold w Space 30").count,
                     0);
}

TEST(the_music_goes_on_unbroken_from_menu_to_menu) {
    const SoundClip heard =
        listen("{'effects_volume': 0, 'master_volume': 100, 'music_volume': 100}", "",
               "wait 15\nclick Settings\nwait 10\npress Escape\nclick New\nwait 10\npress "
               "Escape\nwait 15");
    Synth *synth = new_synth();
    synth->music.now = 0;
    synth->buses[THEME_MENU].wanted = 1;
    SoundClip unbroken = render(synth, &(Music){0}, 1 + (double)heard.count / SAMPLE_RATE);
    while (peak_of((SoundClip){unbroken.frames, 1}) == 0) unbroken.frames++;
    assert_true(heard.count > SAMPLE_RATE / 2);
    assert_memory_equal(heard.frames, unbroken.frames, sizeof(StereoFrame) * (size_t)heard.count);
}

typedef struct {
    uint32_t encoding, bits, channels, rate, frames;
} Wav;

// Every 16 bits of its data are `level`.
static void put_wav(const char *path, Wav wav, int16_t level) {
    const uint32_t frame_size = wav.channels * wav.bits / 8, size = wav.frames * frame_size;
    const uint32_t header[] = {0x46464952,
                               36 + size,
                               0x45564157,
                               0x20746D66,
                               16,
                               wav.channels << 16 | wav.encoding,
                               wav.rate,
                               wav.rate * frame_size,
                               wav.bits << 16 | frame_size,
                               0x61746164,
                               size};
    FILE *file = fopen(at(path), "wb");
    assert_non_null(file);
    fwrite(header, sizeof header, 1, file);
    for (uint32_t i = 0; i < size / 2; i++) fwrite(&level, sizeof level, 1, file);
    fclose(file);
}

// A tenth of a second at one level, which nothing that the game synthesises has.
static void put_level_wav(const char *path, int16_t level) {
    put_wav(path, (Wav){1, 16, 1, SAMPLE_RATE, SAMPLE_RATE / 10}, level);
}

static FileBytes bytes_of(const char *path) {
    FileBytes file = {0};
    assert_null(file_read(&arena, path, &file));
    return file;
}

static bool passes(FileBytes file) {
    double seconds = 0;
    return !sound_format_check(file, &seconds);
}

static bool mixer_plays(const char *path) {
    SoundFiles recordings = {0};
    const bool plays = sound_files_clip(&recordings, path).count > 0 &&
                       sound_files_stream(&recordings, path, 1, 0);
    sound_files_free(&recordings);
    return plays;
}

TEST(the_mixer_plays_all_that_check_passes_whatever_its_name) {
    static const uint32_t encodings[] = {1, 2, 3, 6, 7, 0x11, 0x55},
                          bits[] = {4, 8, 16, 24, 32, 64}, channels[] = {0, 1, 2, 8, 9};
    setenv("SDL_AUDIODRIVER", "dummy", true);
    assert_int_equal(Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, 512, NULL, 0), 0);
    int passed = 0;
    for (int e = 0; e < COUNT_OF(encodings); e++) {
        for (int b = 0; b < COUNT_OF(bits); b++) {
            for (int c = 0; c < COUNT_OF(channels); c++) {
                put_wav("wav.ogg", (Wav){encodings[e], bits[b], channels[c], 22050, 600}, 0);
                if (!passes(bytes_of(at("wav.ogg")))) continue;
                passed++;
                assert_true(mixer_plays(at("wav.ogg")));
            }
        }
    }
    assert_int_equal(passed, 7 * 3);
    assert_null(file_copy(TESTS "/sounds/tone.ogg", at("ogg.wav")));
    assert_true(passes(bytes_of(at("ogg.wav"))) && mixer_plays(at("ogg.wav")));
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
}

TEST(a_sound_file_that_is_cut_short_or_damaged_is_refused) {
    enum { WAV_HEADER = 44 };
    const FileBytes ogg = bytes_of(TESTS "/sounds/tone.ogg");
    for (size_t size = 0; size < ogg.size; size++)
        assert_false(passes((FileBytes){ogg.bytes, size}));
    char *damaged = memcpy(arena_alloc(&arena, ogg.size), ogg.bytes, ogg.size);
    damaged[ogg.size / 2] ^= 1;
    assert_false(passes((FileBytes){damaged, ogg.size}));

    put_level_wav("level.wav", 0);
    const FileBytes wav = bytes_of(at("level.wav"));
    for (size_t size = 0; size <= WAV_HEADER; size++)
        assert_false(passes((FileBytes){wav.bytes, size}));
}

TEST(check_names_adpcm_and_a_sound_that_is_only_short_enough_for_music) {
    shelve("skirmish");
    put_wav("stories/skirmish/adpcm.wav", (Wav){2, 4, 2, 8000, 800}, 0);
    put_wav("stories/skirmish/long.wav", (Wav){1, 8, 1, 8000, 21 * 8000}, 0);
    edit("stories/skirmish/story.json", "'start'",
         "'sounds': {'dock': 'adpcm.wav', 'jump': 'long.wav'}, 'music': {'space': 'long.wav'}, "
         "'start'");
    const char *found = load("skirmish");
    assert_contains(found, "\"adpcm.wav\": the mixer lacks this WAV's encoding");
    assert_contains(found, "\"long.wav\": a sound may last up to 20 seconds");
    assert_null(strstr(strstr(found, "20 seconds"), "long.wav"));
}

static double mean_of(SoundClip clip) {
    double sum = 0;
    for (int i = 0; i < clip.count; i++) sum += clip.frames[i].left;
    return sum / clip.count;
}

TEST(an_authors_own_files_play_and_bad_ones_are_named) {
    shelve("skirmish");
    put_level_wav("stories/skirmish/up.wav", 12000);
    put_level_wav("stories/skirmish/down.wav", -12000);
    edit("stories/skirmish/story.json", "'start'",
         "'sounds': {'engine': 'up.wav'}, 'music': {'space': 'down.wav'}, 'start'");
    assert_string_equal(load("skirmish"), "");
    assert_true(mean_of(listen("{'music_volume': 0}", "--story skirmish", "hold w 30")) > 3000);
    assert_true(mean_of(listen("{'effects_volume': 0}", "--story skirmish", "wait 40")) < -300);

    put("stories/skirmish/up.wav", "ID3, and then whatever else there is in an MP3 file");
    assert_contains(load("skirmish"),
                    "warning: cannot play \"up.wav\": it is neither Ogg Vorbis nor WAV");
    edit("stories/skirmish/story.json", "up.wav", "../../test.play");
    assert_contains(load("skirmish"), "error: \"../../test.play\" leads outside");
}

TEST(with_no_device_the_game_plays_on) {
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "none", true);
    put("test.play",
        "click Settings\nclick Audio\nexpect text has \"no sound device\"\nexpect music == menu");
    const Run result = run("--home . --size 240x240 --renderer software --script test.play");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.err, "");
}

RUN(CASE(every_sound_is_heard_ends_and_neither_clips_nor_clicks),
    CASE(all_the_sounds_at_once_do_not_clip_and_a_sound_can_be_to_one_side),
    CASE(each_theme_gives_way_to_the_next_with_no_gap_and_no_click),
    CASE(on_the_device_an_event_is_heard_and_nothing_else_is), CASE(volume_0_is_silence),
    CASE(every_sound_has_a_script_that_hears_it_on_its_event),
    CASE(the_music_goes_on_unbroken_from_menu_to_menu),
    CASE(the_mixer_plays_all_that_check_passes_whatever_its_name),
    CASE(a_sound_file_that_is_cut_short_or_damaged_is_refused),
    CASE(check_names_adpcm_and_a_sound_that_is_only_short_enough_for_music),
    CASE(an_authors_own_files_play_and_bad_ones_are_named), CASE(with_no_device_the_game_plays_on))
