// Reads a PO file a line at a time. After a mistake it goes on from the next entry.
#include <stdlib.h>

#include "base/phrasebook.h"
#include "base/plural.h"
#include "data/po.h"

enum { LONGEST_TEXT = 90000, ENTRY_LIMIT = 200000 }; // a translation may need three times the bytes

// In the order that they come.
typedef enum { PART_NONE, PART_CONTEXT, PART_ID, PART_ID_PLURAL, PART_FORM } EntryPart;

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    Where where;
    PoFile file;
    Index seen; // by key, each entry's Where

    PoEntry entry;
    EntryPart part;
    Text *open;   // the text that a bare string would go on; or NULL
    Texts pieces; // of that, so far
    size_t size;
    bool is_spoilt;
    bool follows_gap; // the last line was blank
} PoReader;

static void refuse(PoReader *reader, const char *cause) {
    if (!reader->is_spoilt)
        diagnose(reader->diagnostics, SEVERITY_ERROR, reader->where, "%s", cause);
    reader->is_spoilt = true;
}

static void close_text(PoReader *reader) {
    if (reader->open)
        *reader->open = reader->pieces.count == 1 ? reader->pieces.items[0]
                                                  : text_join(reader->arena, reader->pieces, "");
    reader->open = NULL;
    reader->pieces.count = 0;
    reader->size = 0;
}

// It unescapes in place.
static void read_string(PoReader *reader, char *at) {
    static const char escapes[] = "ntr\"\\abfv'?", meanings[] = "\n\t\r\"\\\a\b\f\v'?";
    at += strspn(at, " \t");
    if (*at != '"') {
        const bool is_curly = text_after(at, "\u201C") || text_after(at, "\u201E");
        refuse(reader, is_curly ? "curly quotes round a text; use straight ones (\")"
                                : "a text in double quotes should be here");
        return;
    }
    char *start = ++at, *end = start;
    for (; *at && *at != '"'; at++) {
        const char *escape = *at == '\\' && at[1] ? strchr(escapes, at[1]) : NULL;
        if (*at == '\\' && !escape) refuse(reader, "a bad escape; write a backslash as \\\\");
        *end++ = *(escape ? &meanings[escape - escapes] : at);
        at += escape != NULL;
    }
    const char *rest = *at ? at + 1 + strspn(at + 1, " \t") : NULL;
    if (!rest) refuse(reader, "this text has no closing quote on its line");
    if (rest && *rest && *rest != '#')
        refuse(reader,
               "there is more after the closing quote; write a quote within a text as \\\"");
    *end = '\0';
    reader->size += (size_t)(end - start);
    if (reader->size > LONGEST_TEXT)
        refuse(reader, "this text is longer than the limit of 90,000 bytes");
    *LIST_PUSH(reader->arena, reader->pieces) = start;
}

static void keep_entry(PoReader *reader, const PoEntry *entry) {
    const char *key = phrasebook_key(reader->arena, entry->context, entry->id);
    const Where *earlier = entry->is_obsolete ? NULL : index_find(&reader->seen, key);
    if (earlier) {
        diagnose(reader->diagnostics, SEVERITY_ERROR, entry->where, "this entry is also on line %d",
                 earlier->line);
        return;
    }
    if (!entry->is_obsolete)
        index_add(reader->arena, &reader->seen, key,
                  arena_copy(reader->arena, &entry->where, sizeof(Where)));
    if (*key)
        *LIST_PUSH(reader->arena, reader->file.entries) = *entry;
    else if (!entry->is_obsolete)
        reader->file.header = *entry;
}

static void end_entry(PoReader *reader) {
    close_text(reader);
    if (reader->part && reader->part != PART_FORM)
        refuse(reader, "a msgstr is missing before this");
    if (reader->part && !reader->is_spoilt) keep_entry(reader, &reader->entry);
    reader->entry = (PoEntry){0};
    reader->part = PART_NONE;
    reader->is_spoilt = false;
}

static void read_flags(PoReader *reader, const char *list) {
    for (const char *end; *list; list = end + (*end == ',')) {
        end = list + strcspn(list, ",");
        const char *flag = text_trim(reader->arena, text_slice(reader->arena, list, end));
        if (text_equal(flag, "fuzzy"))
            reader->entry.is_fuzzy = true;
        else if (*flag)
            *LIST_PUSH(reader->arena, reader->entry.flags) = flag;
    }
}

static void read_previous(PoReader *reader, char *line) {
    line += strspn(line, " \t");
    if (*line != '"') close_text(reader);
    if (text_after(line, "msgid ")) reader->open = &reader->entry.previous_id;
    if (reader->open) read_string(reader, line + strcspn(line, "\""));
}

// `line` is what follows the #.
static void read_comment(PoReader *reader, char *line) {
    if (reader->part == PART_FORM) end_entry(reader);
    if (*line == '|') {
        read_previous(reader, line + 1);
        return;
    }
    close_text(reader);
    PoEntry *entry = &reader->entry;
    Texts *list = *line == '.' ? &entry->notes : *line == ':' ? &entry->places : &entry->comments;
    const char *words = line + (list != &entry->comments);
    if (*line == ',')
        read_flags(reader, line + 1);
    else
        *LIST_PUSH(reader->arena, *list) = words + (*words == ' ');
}

static void read_form(PoReader *reader, char *rest) {
    PoEntry *entry = &reader->entry;
    if (reader->part < PART_ID) refuse(reader, "this msgstr has no msgid before it");
    if (!entry->forms.count) entry->where = reader->where;
    if (*rest == '[' && entry->id_plural) {
        if (strtol(rest + 1, &rest, 10) != entry->forms.count || *rest != ']')
            refuse(reader, "the forms must be msgstr[0], msgstr[1] and so on, in order");
        rest += *rest == ']';
    } else if (*rest == '[' || entry->id_plural || entry->forms.count) {
        refuse(reader, entry->id_plural ? "an entry with a msgid_plural needs msgstr[0] and so on"
                                        : "an entry with no msgid_plural has just one msgstr");
    }
    reader->part = PART_FORM;
    reader->open = LIST_PUSH(reader->arena, entry->forms);
    read_string(reader, rest);
}

static void read_keyword(PoReader *reader, char *line, bool is_obsolete) {
    static const char *const keywords[] = {"", "msgctxt", "msgid", "msgid_plural", "msgstr"};
    EntryPart part = PART_FORM;
    while (!text_after(line, keywords[part])) part--;
    close_text(reader);
    char *rest = line + strlen(keywords[part]);
    if (part == PART_NONE) {
        if (reader->follows_gap && reader->part == PART_FORM) end_entry(reader);
        refuse(reader, text_after(line, "<<<<<<<") ? "a merge conflict was left in the file"
                                                   : "msgid, msgstr or a comment should be here");
    } else if (part == PART_FORM) {
        read_form(reader, rest);
    } else {
        if (part <= reader->part && part != PART_ID_PLURAL) end_entry(reader);
        if (part == PART_ID_PLURAL && reader->part != PART_ID)
            refuse(reader, "a msgid_plural must follow its msgid");
        PoEntry *entry = &reader->entry;
        Text *const texts[] = {NULL, &entry->context, &entry->id, &entry->id_plural};
        entry->is_obsolete = is_obsolete;
        reader->part = part;
        reader->open = texts[part];
        read_string(reader, rest);
    }
}

static void read_line(PoReader *reader, char *line) {
    line += strspn(line, " \t");
    const bool is_obsolete = text_after(line, "#~") != NULL;
    if (is_obsolete) line += 2 + strspn(line + 2, " \t");
    const bool is_blank = !*line;
    if (is_blank) {
        if (reader->is_spoilt) end_entry(reader);
    } else if (*line == '#' || (is_obsolete && *line == '|')) {
        read_comment(reader, line + (*line == '#'));
    } else if (*line != '"') {
        read_keyword(reader, line, is_obsolete);
    } else if (reader->open) {
        read_string(reader, line);
    } else {
        refuse(reader, "this text needs msgid or msgstr before it");
    }
    reader->follows_gap = is_blank;
}

static void read_plural_forms(PoReader *reader) {
    PoFile *file = &reader->file;
    const char *field = po_header_field(reader->arena, file, "Plural-Forms");
    if (!field || strstr(field, "INTEGER")) return; // as a template has it
    const char *forms = strchr(field, '='), *rule = strchr(field, ';');
    rule = rule ? strchr(rule, '=') : NULL;
    if (rule) rule = text_slice(reader->arena, rule + 1, rule + strcspn(rule, ";"));
    const long count = forms ? strtol(forms + 1, NULL, 10) : 0;
    if (rule && count > 0 && count <= PLURAL_FORM_LIMIT && plural_rule_is_sound(rule, (int)count)) {
        file->plural_rule = rule;
        file->plural_forms = (int)count;
    } else {
        diagnose(
            reader->diagnostics, SEVERITY_ERROR, file->header.where,
            "Plural-Forms must read like \"nplurals=2; plural=(n != 1);\", and give only forms "
            "below its nplurals, of which there are at most six");
    }
}

static int line_of(const char *start, const char *place) {
    int line = 1;
    for (const char *at = start; at < place; at++)
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    return line;
}

PoFile po_parse(Arena *arena, FileBytes source, const char *path, Diagnostics *diagnostics) {
    PoReader reader = {arena, diagnostics, {path, 1, 1}};
    const char *invalid = text_first_invalid(source.bytes, source.size);
    if (invalid) {
        reader.where.line = line_of(source.bytes, invalid);
        refuse(&reader, "the file is not UTF-8; save it again with that encoding");
        return reader.file;
    }
    char *line = text_copy(arena, text_or(text_after(source.bytes, "\uFEFF"), source.bytes));
    for (; *line && reader.file.entries.count < ENTRY_LIMIT; reader.where.line++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (*end != '\0') + (text_after(end, "\r\n") != NULL);
        *end = '\0';
        read_line(&reader, line);
        line = next;
    }
    if (*line) refuse(&reader, "more entries than the limit of 200,000");
    end_entry(&reader);
    read_plural_forms(&reader);
    return reader.file;
}

PoFile po_load(Arena *arena, const char *path, Diagnostics *diagnostics) {
    Arena scratch = {0};
    FileBytes source = {0};
    const char *cause = file_read(&scratch, path, &source);
    if (cause)
        diagnose(diagnostics, SEVERITY_ERROR, (Where){path, 1, 1}, "cannot read the file: %s",
                 cause);
    const PoFile file = cause ? (PoFile){0} : po_parse(arena, source, path, diagnostics);
    arena_free(&scratch);
    return file;
}

const char *po_header_field(Arena *arena, const PoFile *file, const char *name) {
    const char *line = file->header.forms.count ? file->header.forms.items[0] : "";
    for (const char *end; *line; line = end + (*end == '\n')) {
        end = line + strcspn(line, "\n");
        const char *rest = text_after(line, name);
        if (rest && *rest == ':') return text_trim(arena, text_slice(arena, rest + 1, end));
    }
    return NULL;
}

bool po_entry_is_filled(const PoEntry *entry) {
    EACH (const Text, form, entry->forms)
        if (!**form) return false;
    return entry->forms.count > 0;
}

bool po_entry_is_done(const PoEntry *entry) {
    return po_entry_is_filled(entry) && !entry->is_fuzzy && !entry->is_obsolete;
}
