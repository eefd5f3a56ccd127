// Text in other scripts: which font draws it, its shape, its direction, and where it breaks.
#include "base/line_breaks.h"
#include "draw/text/runs.h"
#include "draw/text/text.h"
#include "fixture.h"

static Window window;
static Canvas canvas;

static int set_up(void **state) {
    if (window_open(&window, true, RENDERER_SOFTWARE, vec(1280, 720)) ||
        canvas_open(&canvas, &window, NULL, FONTS))
        return -1;
    canvas_begin(&canvas, AA_EDGES, true);
    return fixture_set_up(state);
}

static int tear_down(void **state) {
    canvas_close(&canvas);
    window_close(&window);
    canvas = (Canvas){0};
    window = (Window){0};
    return fixture_tear_down(state);
}

#define CANVAS_CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static const char *pieces_of(const char *text) {
    Texts pieces = {0};
    for (const char *end; *text; text = end + strspn(end, " ")) {
        end = unbreakable_end(text);
        *LIST_PUSH(&arena, pieces) = text_slice(&arena, text, end);
    }
    return text_join(&arena, pieces, "|");
}

TEST(a_line_breaks_between_ideographs_but_strands_no_punctuation) {
    assert_string_equal(pieces_of("他说：“走吧。”好……F5键"), "他|说：|“走|吧。”|好……F5|键");
    assert_string_equal(pieces_of("ちょっと待ってー。"), "ちょっ|と|待っ|てー。");
    assert_string_equal(pieces_of("well-known 안녕 하세요 1\u00A0000"),
                        "well-known|안녕|하세요|1\u00A0000");
    assert_string_equal(pieces_of("สวัสดี\u200Bครับ"), "สวัสดี\u200B|ครับ");
    assert_string_equal(pieces_of("是\x0e我们\x0f的"), "是|\x0e我们\x0f|的");
    assert_string_equal(cluster_end("e\u0301x"), "x");
    assert_string_equal(unbreakable_end("a\r\nb"), "\nb");
}

TEST(wrapped_chinese_keeps_within_its_width_and_loses_nothing) {
    const char *text =
        "耀斑九天后就到。卫星上还有三十六个人，而唯一的渡船由你来开。船上只有六个铺位。";
    for (int width = 60; width < 300; width += 37) {
        canvas.drawn_texts.count = 0;
        draw_text_wrapped(&canvas, &(Rect){0, 0, width, 0}, PEN(BODY, COLOR_TEXT), text);
        const char *whole = "";
        EACH (const DrawnText, line, canvas.drawn_texts) {
            assert_true(line->ink.w <= width);
            assert_null(text_after(line->text, "。"));
            whole = text_format(&arena, "%s%s", whole, line->text);
        }
        assert_string_equal(whole, text);
    }
}

TEST(each_script_finds_a_font_and_a_story_may_bring_one) {
    static const uint32_t letters[] = {0x674E, 0x3042, 0xD55C, 0x0628,
                                       0x05D0, 0x0E01, 0x0915, 0x10D0};
    for (int i = 0; i < COUNT_OF(letters); i++)
        assert_false(fonts_face_for(&canvas.fonts, FONT_BODY, letters[i])->is_own);
    assert_int_equal(fonts_source_of(&canvas.fonts, 0x10FFFD), FONT_NOWHERE);
    assert_int_equal(fonts_source_of(&canvas.fonts, 0x10D0), FONT_OF_SYSTEM);
    assert_int_equal(fonts_source_of(&canvas.fonts, 0x200F), FONT_CARRIED);
    assert_null(file_copy(FONTS "/spare/thai", at("own.ttf")));
    put("broken.ttf", "no font");
    canvas_use_fonts(&canvas, (Texts){(Text[]){at("broken.ttf"), at("own.ttf")}, 2, 2});
    assert_string_equal(fonts_face_for(&canvas.fonts, FONT_BODY, 0x0E01)->path, at("own.ttf"));
}

static uint64_t picture_of(const char *text, bool is_right_to_left) {
    int overhang = 0;
    cairo_surface_t *image =
        line_bake(&canvas.fonts, &arena, (TextLine){text, {FONT_BODY}, is_right_to_left},
                  COLOR_TEXT, &overhang);
    cairo_surface_flush(image);
    const uint64_t hash = hash_bytes(0, cairo_image_surface_get_data(image),
                                     (size_t)cairo_image_surface_get_stride(image) *
                                         (size_t)cairo_image_surface_get_height(image));
    cairo_surface_destroy(image);
    return hash;
}

TEST(arabic_is_joined_and_runs_from_the_right) {
    assert_true(measure_width(&canvas, FONT_BODY, "ببب") <
                2.2 * measure_width(&canvas, FONT_BODY, "ب"));
    assert_true(picture_of("שלוםabc", true) == picture_of("abcשלום", false));
    assert_true(picture_of("שלוםabc", true) != picture_of("שלוםabc", false));
    draw_text_wrapped(&canvas, &(Rect){0, 0, 400, 0}, PEN(BODY, COLOR_TEXT),
                      "12 مرحبا\nHello مرحبا");
    const DrawnText *lines = canvas.drawn_texts.items;
    assert_float_equal(lines[0].ink.x + lines[0].ink.w, 400, 0.01);
    assert_float_equal(lines[1].ink.x, 0, 0);
    assert_true(text_is_right_to_left("Pilot، طرد آخر."));
    assert_false(text_is_right_to_left("سلمى, one more."));
    assert_true(text_is_right_to_left("\u200FKestrel II وصلت"));
}

TEST(a_long_label_is_set_smaller_before_it_is_cut) {
    const char *label = "Geschwindigkeitsbegrenzung";
    const double width = measure_width(&canvas, FONT_BODY, label);
    assert_true(draw_text(&canvas, (Rect){0, 0, 0.75 * width, 20}, PEN(BODY, COLOR_TEXT), label) <=
                0.75 * width + 0.5);
    draw_text(&canvas, (Rect){0, 0, 0.5 * width, 20}, PEN(BODY, COLOR_TEXT), label);
    assert_string_equal(canvas.drawn_texts.items[0].text, label);
    assert_true(text_ends_with(canvas.drawn_texts.items[1].text, "…"));
}

RUN(CASE(a_line_breaks_between_ideographs_but_strands_no_punctuation),
    CANVAS_CASE(wrapped_chinese_keeps_within_its_width_and_loses_nothing),
    CANVAS_CASE(each_script_finds_a_font_and_a_story_may_bring_one),
    CANVAS_CASE(arabic_is_joined_and_runs_from_the_right),
    CANVAS_CASE(a_long_label_is_set_smaller_before_it_is_cut))
