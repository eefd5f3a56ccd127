#include "base/line_breaks.h"

#include <utf8proc.h>

#include "base/emphasis.h"
#include "base/geometry.h"

enum { LONGEST_CLUSTER = 32, ZERO_WIDTH_SPACE = 0x200B };

const char *cluster_end(const char *text) {
    utf8proc_int32_t state = 0;
    const char *end = text_next(text);
    for (int i = 1; *end && *end != '\n' && i < LONGEST_CLUSTER;
         i++, text = end, end = text_next(end))
        if (utf8proc_grapheme_break_stateful((utf8proc_int32_t)text_codepoint(text),
                                             (utf8proc_int32_t)text_codepoint(end), &state))
            break;
    return end;
}

// Korean is as wide, but is written with spaces.
static bool is_ideographic(uint32_t character) {
    const bool is_hangul = character >= 0xAC00 && character <= 0xD7A3;
    return character >= 0x2E80 && !is_hangul &&
           utf8proc_charwidth((utf8proc_int32_t)character) == 2;
}

static bool opens(uint32_t character) {
    const utf8proc_category_t kind = utf8proc_category((utf8proc_int32_t)character);
    return kind == UTF8PROC_CATEGORY_PS || kind == UTF8PROC_CATEGORY_PI;
}

// Punctuation, the marks that lengthen or repeat a sound, and the small kana.
static bool cannot_start_line(const char *at) {
    static const char small_kana[] = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
    const utf8proc_category_t kind = utf8proc_category((utf8proc_int32_t)text_codepoint(at));
    char character[5] = "";
    memcpy(character, at, (size_t)whole_min(4, text_next(at) - at));
    return kind == UTF8PROC_CATEGORY_PE || kind == UTF8PROC_CATEGORY_PF ||
           kind == UTF8PROC_CATEGORY_PO || kind == UTF8PROC_CATEGORY_PD ||
           kind == UTF8PROC_CATEGORY_LM || strstr(small_kana, character);
}

static bool may_break_between(uint32_t before, const char *next) {
    if (before == ZERO_WIDTH_SPACE) return true;
    const uint32_t after = text_codepoint(next);
    return (is_ideographic(before) || is_ideographic(after)) && !opens(before) &&
           !cannot_start_line(next);
}

// A stressed word is not broken, since its marks go round all of it.
const char *unbreakable_end(const char *text) {
    uint32_t before = 0;
    bool is_stressed = false;
    for (; *text && *text != ' ' && *text != '\n'; text = cluster_end(text)) {
        const char *next = text + strspn(text, EMPHASIS_MARKS);
        if (before && !is_stressed && *next && may_break_between(before, next)) break;
        if (next == text) before = text_codepoint(text);
        if (next != text) is_stressed = *text == EMPHASIS_ON;
    }
    return text;
}
