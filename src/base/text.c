#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

const char *text_after(const char *text, const char *prefix) {
    const size_t size = strlen(prefix);
    return strncmp(text, prefix, size) == 0 ? text + size : NULL;
}

bool text_ends_with(const char *text, const char *suffix) {
    const size_t size = strlen(text), tail = strlen(suffix);
    return size >= tail && strcmp(text + size - tail, suffix) == 0;
}

const char *text_or(const char *text, const char *otherwise) {
    return text && *text ? text : otherwise;
}

char *text_copy(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text) + 1);
}

char *text_slice(Arena *arena, const char *start, const char *end) {
    const size_t size = (size_t)(end - start);
    return memcpy(arena_alloc(arena, size + 1), start, size);
}

char *text_trim(Arena *arena, const char *text) {
    const char *end = text + strlen(text);
    while (text < end && isspace((unsigned char)*text)) text++;
    while (text < end && isspace((unsigned char)end[-1])) end--;
    return text_slice(arena, text, end);
}

char *text_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char short_text[256];
    const size_t size = (size_t)vsnprintf(short_text, sizeof short_text, format, again) + 1;
    va_end(again);
    if (size <= sizeof short_text) return arena_copy(arena, short_text, size);
    char *text = arena_alloc(arena, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *text_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *text_join(Arena *arena, Texts parts, const char *separator) {
    size_t size = 1;
    EACH (const Text, part, parts) size += strlen(*part) + strlen(separator);
    char *joined = arena_alloc(arena, size), *end = joined;
    EACH (const Text, part, parts)
        end += sprintf(end, "%s%s", part == parts.items ? "" : separator, *part);
    return joined;
}

char *text_quoted(Arena *arena, const char *word) {
    char *text = arena_alloc(arena, 2 * strlen(word) + 3), *end = text;
    *end++ = '"';
    for (; *word; word++) {
        if (*word == '"' || *word == '\\') *end++ = '\\';
        if (*word != '\n') *end++ = *word;
    }
    *end = '"';
    return text;
}

char *text_grouped(Arena *arena, int64_t number) {
    const int64_t thousands = number / 1000;
    if (!thousands) return text_format(arena, "%" PRId64, number);
    return text_format(arena, "%s,%03d", text_grouped(arena, thousands), abs((int)(number % 1000)));
}

char *text_from_id(Arena *arena, const char *id) {
    char *words = text_copy(arena, id);
    for (char *gap = words; (gap = strchr(gap, '_'));) *gap = ' ';
    words[0] = (char)toupper((unsigned char)words[0]);
    return words;
}

// Returns the character's size in bytes, which is negative when it is not well-formed.
static ptrdiff_t decode(const char *at, const char *end, int32_t *character) {
    return utf8proc_iterate((const uint8_t *)at, end - at, character);
}

// utf8proc gives the sharp s a capital that the title font lacks.
static int32_t capital_of(int32_t character) {
    enum { SHARP_S = 0xDF };
    return character == SHARP_S ? character : utf8proc_toupper(character);
}

char *text_upper(Arena *arena, const char *text) {
    enum { LONGEST_CHARACTER = 4 }; // bytes; a capital may take more than its small letter
    const size_t size = strlen(text);
    char *upper = arena_alloc(arena, LONGEST_CHARACTER * size + 1), *out = upper;
    for (const char *end = text + size; text < end;) {
        int32_t character = 0;
        const ptrdiff_t taken = decode(text, end, &character);
        if (taken < 0) {
            *out++ = *text++;
            continue;
        }
        out += utf8proc_encode_char(capital_of(character), (uint8_t *)out);
        text += taken;
    }
    return upper;
}

bool text_to_number(const char *text, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && !*end && isfinite(*number);
}

const char *text_first_invalid(const char *bytes, size_t size) {
    for (const char *end = bytes + size; bytes < end;) {
        int32_t character = (unsigned char)*bytes;
        const ptrdiff_t taken = character < 0x80 ? 1 : decode(bytes, end, &character);
        if (taken < 0 || !character) return bytes;
        bytes += taken;
    }
    return NULL;
}

static bool continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

uint32_t text_codepoint(const char *at) {
    utf8proc_int32_t character = (unsigned char)*at;
    if (character >= 0x80)
        utf8proc_iterate((const utf8proc_uint8_t *)at, text_next(at) - at, &character);
    return character < 0 ? 0xFFFD : (uint32_t)character;
}

bool text_is_unseen(uint32_t character) {
    return utf8proc_get_property((utf8proc_int32_t)character)->ignorable;
}

int text_length(const char *text) {
    int length = 0;
    for (; *text; text++) length += !continues(*text);
    return length;
}

const char *text_next(const char *at) {
    if (*at) at++;
    while (continues(*at)) at++;
    return at;
}

// Where `text` is, or would go.
static int sorted_position(Texts sorted, const char *text) {
    int low = 0, high = sorted.count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (strcmp(sorted.items[middle], text) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool texts_has(Texts sorted, const char *text) {
    const int at = sorted_position(sorted, text);
    return at < sorted.count && text_equal(sorted.items[at], text);
}

bool texts_add(Arena *arena, Texts *sorted, const char *text) {
    if (texts_has(*sorted, text)) return false;
    const int at = sorted_position(*sorted, text);
    *LIST_INSERT(arena, *sorted, at) = text;
    return true;
}

bool texts_remove(Texts *sorted, const char *text) {
    if (!texts_has(*sorted, text)) return false;
    LIST_REMOVE(*sorted, sorted->items + sorted_position(*sorted, text));
    return true;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(const Text *)a, *(const Text *)b);
}

void texts_sort(Texts *texts) {
    if (texts->count) qsort(texts->items, (size_t)texts->count, sizeof(Text), compare_texts);
}

enum { LONGEST_COMPARED = 63, MOST_COMPARED = 1000 };

static int smaller(int a, int b) {
    return a < b ? a : b;
}

// Edits that turn one into the other, ignoring case. Swapping two neighbours is one edit.
static int edit_distance(const char *a, int a_size, const char *b, int b_size) {
    for (; a_size && b_size && *a == *b; a++, b++) a_size--, b_size--;
    uint8_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_size; i++) cost[i][0] = (uint8_t)i;
    for (int j = 0; j <= b_size; j++) cost[0][j] = (uint8_t)j;
    for (int i = 1; i <= a_size; i++) {
        for (int j = 1; j <= b_size; j++) {
            const int differ = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            const int replacing = cost[i - 1][j - 1] + differ;
            const int adding_or_dropping = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
            const bool are_swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            int best = smaller(replacing, adding_or_dropping);
            if (are_swapped) best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a_size][b_size];
}

void nearest_consider(NearestName *nearest, const char *name) {
    if (nearest->compared++ >= MOST_COMPARED) return;
    const size_t typed_size = strlen(nearest->typed), name_size = strlen(name);
    if (typed_size > LONGEST_COMPARED || name_size > LONGEST_COMPARED) return;
    const int distance = edit_distance(nearest->typed, (int)typed_size, name, (int)name_size);
    const bool close = distance <= 1 + (int)typed_size / 3;
    if (close && (!nearest->best || distance < nearest->distance)) {
        nearest->best = name;
        nearest->distance = distance;
    }
}

const char *nearest_hint(Arena *arena, const NearestName *nearest) {
    return nearest->best ? text_format(arena, "; did you mean \"%s\"?", nearest->best) : "";
}
