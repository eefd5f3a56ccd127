#include "base/emphasis.h"

#include <string.h>

const char *emphasis_add(Arena *arena, const char *text) {
    Texts parts = {0};
    for (text = emphasis_removed(arena, text); *text;) {
        const int gap = (int)strspn(text, " \n"), word = (int)strcspn(text + gap, " \n");
        *LIST_PUSH(arena, parts) = text_format(arena, "%.*s%c%.*s%c", gap, text, EMPHASIS_ON, word,
                                               text + gap, EMPHASIS_OFF);
        text += gap + word;
    }
    return text_join(arena, parts, "");
}

const char *emphasis_removed(Arena *arena, const char *text) {
    if (!strpbrk(text, EMPHASIS_MARKS)) return text;
    char *plain = text_copy(arena, text), *end = plain;
    for (; *text; text++)
        if (*text != EMPHASIS_ON && *text != EMPHASIS_OFF) *end++ = *text;
    *end = '\0';
    return plain;
}
