// What is heard: from the synthesiser alone, and from the real program through SDL's disk driver.
#include <stdlib.h>

#include "audio/music.h"
#include "audio/recipes.h"
#include "fixture.h"

enum { FULL_SCALE = 32000, AUDIBLE = 300, CLICK = 5000 }; // of a sample, and of a jump between two

static int peak_of(Clip clip) {
    int peak = 0;
    for (const Frame *frame = clip.frames; frame < clip.frames + clip.count; frame++)
        peak = (int)whole_max(peak, whole_max(abs(frame->left), abs(frame->right)));
    return peak;
}

static int sharpest_of(Clip clip) {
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

static Clip render(Synth *synth, Music *music, double seconds) {
    const int count = (int)(seconds * SAMPLE_RATE / BLOCK_FRAMES) * BLOCK_FRAMES;
    Frame *frames = ARENA_ARRAY(&arena, Frame, count);
    for (int at = 0; at < count; at += BLOCK_FRAMES) {
        if (music) music_advance(music, synth);
        synth_render(synth, frames + at);
    }
    return (Clip){frames, count};
}

static void begin_sound(Synth *synth, Sound sound, double pan) {
    for (int i = 0; i < MOST_NOTES && recipe_of(sound)->notes[i].gain > 0; i++)
        synth_begin(synth, (SynthVoice){recipe_of(sound)->notes[i], .pan = pan});
}

TEST(every_sound_is_heard_ends_and_neither_clips_nor_clicks) {
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Synth *synth = new_synth();
        begin_sound(synth, sound, 0);
        const Clip clip = render(synth, NULL, 2.6);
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
    const Clip clip = render(synth, NULL, 0.04);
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
            const Clip clip = render(synth, &music, 1);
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
static Clip listen(const char *settings, const char *arguments, const char *script) {
    put_json("settings.json", settings);
    put("test.play", script);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "disk", true);
    const Run result = run(text_format(
        &arena, "--home . --size 240x240 --renderer software --script test.play %s", arguments));
    if (result.status) fail_msg("%s", result.err);
    FileBytes file = {0};
    assert_null(file_read(&arena, at("sdlaudio.raw"), &file));
    Clip clip = {(const void *)file.bytes, (int)(file.size / sizeof(Frame))};
    assert_true(clip.count > 0);
    while (clip.count && peak_of((Clip){clip.frames, 1}) == 0)
        clip = (Clip){clip.frames + 1, clip.count - 1};
    return clip;
}

TEST(on_the_device_an_event_is_heard_and_nothing_else_is) {
    shelve("skirmish");
    assert_int_equal(listen("{'music_volume': 0}", "", "wait 15").count, 0);
    assert_true(peak_of(listen("{'music_volume': 0}", "", "wait 9\npress Down\nwait 15")) >
                AUDIBLE);
    const Clip battle = listen("{'master_volume': 100, 'music_volume': 100}",
                               "--story skirmish --do set_flag:bandit", "hold w Space 50");
    assert_in_range(peak_of(battle), 10 * AUDIBLE, FULL_SCALE);
}

TEST(volume_0_is_silence) {
    shelve("skirmish");
    assert_int_equal(listen("{'master_volume': 0}", "--story skirmish", "hold w Space 30").count,
                     0);
}

TEST(the_music_goes_on_unbroken_from_menu_to_menu) {
    const Clip heard =
        listen("{'effects_volume': 0, 'master_volume': 100, 'music_volume': 100}", "",
               "wait 15\nclick Settings\nwait 10\npress Escape\nclick New\nwait 10\npress "
               "Escape\nwait 15");
    Synth *synth = new_synth();
    synth->music.now = 0;
    synth->buses[THEME_MENU].wanted = 1;
    Clip unbroken = render(synth, &(Music){0}, 1 + (double)heard.count / SAMPLE_RATE);
    while (peak_of((Clip){unbroken.frames, 1}) == 0) unbroken.frames++;
    assert_true(heard.count > SAMPLE_RATE / 2);
    assert_memory_equal(heard.frames, unbroken.frames, sizeof(Frame) * (size_t)heard.count);
}

// A tenth of a second at one level, which nothing that the game synthesises has.
static void put_level_wav(const char *path, int16_t level) {
    enum { COUNT = SAMPLE_RATE / 10 };
    const uint32_t header[] = {0x46464952, 36 + 2 * COUNT, 0x45564157,  0x20746D66,
                               16,         0x10001,        SAMPLE_RATE, 2 * SAMPLE_RATE,
                               0x100002,   0x61746164,     2 * COUNT};
    FILE *file = fopen(at(path), "wb");
    assert_non_null(file);
    fwrite(header, sizeof header, 1, file);
    for (int i = 0; i < COUNT; i++) fwrite(&level, sizeof level, 1, file);
    fclose(file);
}

static double mean_of(Clip clip) {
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
    CASE(an_authors_own_files_play_and_bad_ones_are_named), CASE(with_no_device_the_game_plays_on))
