#include "script/line.h"

#include <string.h>

static const char BLANK[] = " \t\r\n";

const char *line_split(Arena *arena, const char *text, ScriptLine *line) {
    *line = (ScriptLine){0};
    if (text_first_invalid(text, strlen(text))) return "UTF-8 text, found another encoding";
    for (text += strspn(text, BLANK); *text && *text != '#'; text += strspn(text, BLANK)) {
        const char *start = text;
        char *word = arena_alloc(arena, strlen(text) + 1), *end = word;
        bool quoted = false;
        for (; *text && (quoted || !strchr(BLANK, *text)); text++) {
            if (*text == '"')
                quoted = !quoted;
            else if (quoted && *text == '\\' && (text[1] == '"' || text[1] == '\\'))
                *end++ = *++text;
            else
                *end++ = *text;
        }
        if (quoted) return "a closing quote, found the end of the line";
        *LIST_PUSH(arena, line->words) = word;
        *LIST_PUSH(arena, line->as_written) = text_slice(arena, start, text);
    }
    return NULL;
}

const char *line_join(Arena *arena, Texts words, int first, int end) {
    return text_join(arena, (Texts){words.items + first, end - first, 0}, " ");
}
