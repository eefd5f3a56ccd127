// Writes a PO file as `msgcat --no-wrap` would, so that the two can take turns without a diff.
#include "data/po.h"

typedef struct {
    Arena *arena;
    Texts lines;
} PoWriter;

static void put(PoWriter *writer, const char *start, const char *rest) {
    *LIST_PUSH(writer->arena, writer->lines) = text_format(writer->arena, "%s%s", start, rest);
}

static const char *quoted(Arena *arena, const char *start, const char *end) {
    static const char meanings[] = "\n\t\r\"\\\a\b\f\v", escapes[] = "ntr\"\\abfv";
    char *text = arena_alloc(arena, 2 * (size_t)(end - start) + 3), *at = text;
    *at++ = '"';
    for (; start < end; start++) {
        const char *special = strchr(meanings, *start);
        if (special) *at++ = '\\';
        *at++ = *(special ? &escapes[special - meanings] : start);
    }
    *at = '"';
    return text;
}

// Each line of a text of several has a line of the file.
static void put_text(PoWriter *writer, const char *margin, const char *keyword, const char *text) {
    if (!text) return;
    Arena *arena = writer->arena;
    const char *lead = text_format(arena, "%s%s ", margin, keyword), *end = strchr(text, '\n');
    if (!end || !end[1]) {
        put(writer, lead, quoted(arena, text, text + strlen(text)));
        return;
    }
    put(writer, lead, "\"\"");
    for (; *text; text = end) {
        end = text + strcspn(text, "\n");
        end += *end == '\n';
        put(writer, margin, quoted(arena, text, end));
    }
}

static void put_comments(PoWriter *writer, const char *mark, Texts comments) {
    EACH (const Text, comment, comments) {
        char *line = text_format(writer->arena, "%s%s", **comment ? " " : "", *comment);
        for (char *at = line; (at = strpbrk(at, "\r\n"));) *at = ' ';
        put(writer, mark, line);
    }
}

static void put_entry(PoWriter *writer, const PoEntry *entry) {
    Arena *arena = writer->arena;
    const char *margin = entry->is_obsolete ? "#~ " : "";
    put_comments(writer, "#", entry->comments);
    put_comments(writer, "#.", entry->notes);
    put_comments(writer, "#:", entry->places);
    Texts flags = entry->flags;
    LIST_UNSHARE(arena, flags);
    if (entry->is_fuzzy) *LIST_INSERT(arena, flags, 0) = "fuzzy";
    if (flags.count) put(writer, "#, ", text_join(arena, flags, ", "));
    put_text(writer, entry->is_obsolete ? "#~| " : "#| ", "msgid", entry->previous_id);
    put_text(writer, margin, "msgctxt", entry->context);
    put_text(writer, margin, "msgid", entry->id);
    put_text(writer, margin, "msgid_plural", entry->id_plural);
    for (int i = 0; i < entry->forms.count; i++)
        put_text(writer, margin, entry->id_plural ? text_format(arena, "msgstr[%d]", i) : "msgstr",
                 entry->forms.items[i]);
    put(writer, "", "");
}

const char *po_print(Arena *arena, const PoFile *file) {
    PoWriter writer = {arena};
    if (file->header.forms.count) put_entry(&writer, &file->header);
    EACH (const PoEntry, entry, file->entries) put_entry(&writer, entry);
    return text_join(arena, writer.lines, "\n");
}
