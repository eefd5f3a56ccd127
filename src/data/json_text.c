// JSON to and from text. cJSON parses and prints; this adds the places, limits and causes it lacks.
#include <cJSON.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/index.h"
#include "data/json.h"

// Walks the text in step with cJSON's tree, whose n-th node in pre-order is the text's n-th value.
typedef struct {
    Arena *arena, scratch;
    Diagnostics *diagnostics;
    const char *start, *at;
    Where where;
} Scan;

static const char BLANK[] = " \t\r\n";
static const char BAD_ESCAPE[] = "this text has a bad escape; write a backslash as \\\\";
static const char COMMENT[] = "JSON has no comments; use a key that starts with \"_\"";
static const char TRAILING_COMMA[] = "a trailing comma; remove it";
static const char STRAY_COMMA[] = "a stray comma; remove it";

static Where scan_to(Scan *scan, const char *place) {
    for (; scan->at < place; scan->at++) {
        const char byte = *scan->at;
        if (byte == '\n' || (byte == '\r' && scan->at[1] != '\n')) {
            scan->where.line++;
            scan->where.column = 1;
        } else if (((unsigned char)byte & 0xC0) != 0x80) {
            scan->where.column++;
        }
    }
    return scan->where;
}

static bool refuse(Scan *scan, const char *place, const char *cause) {
    diagnose(scan->diagnostics, SEVERITY_ERROR, scan_to(scan, place), "%s", cause);
    return false;
}

// The end of the string, number or word that starts at `at`.
static const char *token_end(const char *at) {
    if (*at != '"') return at + 1 + strcspn(at + 1, " \t\r\n,:[]{}\"");
    for (at++; *at && *at != '"'; at++)
        if (*at == '\\' && at[1]) at++;
    return *at ? at + 1 : at;
}

// cJSON ends a text at \u0000, and reads any \u that lacks its four digits as that.
static const char *escape_fault(const char *backslash) {
    if (text_after(backslash, "\\u0000")) return "text cannot hold \\u0000";
    return backslash[1] == 'u' && strspn(backslash + 2, "0123456789abcdefABCDEF") < 4 ? BAD_ESCAPE
                                                                                      : NULL;
}

// Runs before cJSON, which would allocate for a file of any depth.
static bool within_limits(Scan *scan) {
    int depth = 0, values = 0;
    bool in_string = false;
    for (const char *at = scan->start; *at; at++) {
        if (*at == '"') {
            in_string = !in_string;
        } else if (in_string) {
            if (*at == '\\' && escape_fault(at)) return refuse(scan, at, escape_fault(at));
            if (*at == '\\' && at[1]) at++;
        } else {
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
            values += *at == ',' || *at == '[' || *at == '{';
            if (depth > JSON_DEPTH_LIMIT)
                return refuse(scan, at, "nesting is deeper than the limit of 64");
            if (values > JSON_VALUE_LIMIT)
                return refuse(scan, at, "more values than the limit of 2,000,000");
        }
    }
    return true;
}

// The end of the comment that starts at `at`, or NULL when none does.
static const char *comment_end(const char *at) {
    if (text_after(at, "//") || *at == '#') return at + strcspn(at, "\r\n");
    if (!text_after(at, "/*")) return NULL;
    const char *close = strstr(at + 2, "*/");
    return close ? close + 2 : at + strlen(at);
}

static const char *stray_character_cause(const char *at) {
    if (comment_end(at)) return COMMENT;
    if (text_after(at, "\u201C") || text_after(at, "\u201D"))
        return "curly quotes; use straight ones (\")";
    if (text_after(at, "\u00A0")) return "a no-break space; use an ordinary one";
    if (text_after(at, "NaN") || text_after(at + (*at == '-'), "Infinity"))
        return "JSON has no NaN or Infinity; write a number";
    if (*at == '`') return "a code fence (```) is not JSON; remove the line";
    return *at == '\'' ? "single quotes; use double ones (\")" : NULL;
}

// Names the slip at or just before `stop`, where cJSON gave up.
static bool explain_syntax(Scan *scan, const char *stop) {
    const char *before = NULL, *at = scan->start + strspn(scan->start, BLANK);
    int depth = 0;
    while (*at) {
        const char *end = strchr(",:[]{}", *at) ? at + 1 : token_end(at);
        const char *cause = stray_character_cause(at);
        if (!cause && *at == '"' && memchr(at, '\n', (size_t)(end - at)))
            cause = "this text has no closing quote on its line";
        if (cause) return refuse(scan, at, cause);
        if (before && *before == ',' && (*at == ']' || *at == '}'))
            return refuse(scan, before, TRAILING_COMMA);
        if (*at == ',' && (!before || strchr(",[{", *before))) return refuse(scan, at, STRAY_COMMA);
        // For a key without quotes, cJSON stops one character in.
        if (end > stop || (end == stop && isalpha((unsigned char)*at) && at + 1 == end)) break;
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        before = at;
        at = end + strspn(end, BLANK);
    }
    const bool after_value = before && !strchr(",:[{", *before);
    if (!before && !*at) return refuse(scan, at, "the file is empty");
    if (before && depth == 0) return refuse(scan, at, "unexpected text after the end of the JSON");
    if (!*at || (depth > 0 && *at != '}' && *at != ']' && !*token_end(at)))
        return refuse(scan, at, "the file ends too soon; a closing bracket or quote is missing");
    if (*at == ']' || *at == '}')
        return refuse(scan, at,
                      after_value ? "this bracket does not match the one it closes"
                                  : "a value is missing before this");
    if (after_value) return refuse(scan, at, "a comma or colon is missing before this");
    if (*at == '{' || *at == '[')
        return refuse(scan, at, "a key should be here; is a } missing before this?");
    if (before && *at == '"' && !memchr(at, '\\', (size_t)(token_end(at) - at)))
        return refuse(scan, before, "a key should be here; is a } missing before this?");
    if (*at == '"') return refuse(scan, at, BAD_ESCAPE);
    return refuse(scan, at, "not valid JSON here; keys and text need double quotes");
}

// Moves past the next key or value's opening token, and returns where it began.
static Where scan_token(Scan *scan) {
    const char *at = scan->at;
    while (*at && ((unsigned char)*at <= ' ' || strchr(",:]}", *at))) at++;
    const Where where = scan_to(scan, at);
    if (*at) scan_to(scan, *at == '[' || *at == '{' ? at + 1 : token_end(at));
    return where;
}

static Json *import(Scan *scan, const cJSON *source);

static void import_children(Scan *scan, Json *parent, const cJSON *source) {
    Index seen = {0};
    for (const cJSON *child = source->child; child; child = child->next) {
        const char *key = child->string ? text_copy(scan->arena, child->string) : NULL;
        const Where key_where = key ? scan_token(scan) : (Where){0};
        Json *member = import(scan, child);
        member->key = key;
        member->key_where = key ? key_where : member->where;
        const Json *earlier = json_is_note(member) ? NULL : index_find(&seen, key);
        if (earlier) {
            diagnose(scan->diagnostics, SEVERITY_ERROR, key_where,
                     "duplicate key \"%s\"; it is also on line %d", key, earlier->key_where.line);
            continue;
        }
        if (key) index_add(&scan->scratch, &seen, key, member);
        json_add(parent, key, member);
    }
}

static Json *import(Scan *scan, const cJSON *source) {
    Json *json = NULL;
    if (cJSON_IsBool(source))
        json = json_bool(scan->arena, cJSON_IsTrue(source));
    else if (cJSON_IsNumber(source))
        json = json_number(scan->arena, source->valuedouble);
    else if (cJSON_IsString(source))
        json = json_text(scan->arena, text_copy(scan->arena, source->valuestring));
    else if (cJSON_IsNull(source))
        json = json_new(scan->arena, JSON_NULL);
    else
        json = json_new(scan->arena, cJSON_IsArray(source) ? JSON_ARRAY : JSON_OBJECT);
    json->where = scan_token(scan);
    import_children(scan, json, source);
    return json;
}

static Scan scan_of(Arena *arena, FileBytes source, const char *file, Diagnostics *diagnostics) {
    const char *unmarked = text_after(source.bytes, "\uFEFF");
    const char *start = unmarked ? unmarked : source.bytes;
    return (Scan){.arena = arena,
                  .diagnostics = diagnostics,
                  .start = start,
                  .at = start,
                  .where = {file, 1, 1}};
}

// The next character that is neither blank, a comma nor in a comment.
static char next_significant(const char *at) {
    for (at += strspn(at, ", \t\r\n"); comment_end(at); at += strspn(at, ", \t\r\n"))
        at = comment_end(at);
    return *at;
}

// Line ends stay, so that all else keeps its line.
static void blank_out(Scan *scan, char *start, const char *end, const char *cause) {
    diagnose(scan->diagnostics, SEVERITY_WARNING, scan_to(scan, start), "%s", cause);
    scan_to(scan, end);
    for (char *at = start; at < end; at++)
        if (!strchr(BLANK, *at)) *at = ' ';
}

void json_mend(FileBytes source, const char *file, Diagnostics *diagnostics) {
    Scan scan = scan_of(NULL, source, file, diagnostics);
    bool follows_value = false;
    for (char *at = source.bytes; *at; at++) {
        if (comment_end(at)) {
            blank_out(&scan, at, comment_end(at), COMMENT);
        } else if (*at == ',' && !follows_value) {
            blank_out(&scan, at, at + 1, STRAY_COMMA);
        } else if (!strchr(BLANK, *at)) {
            follows_value = !strchr(",:[{", *at);
            if (*at == '"')
                at += token_end(at) - at - 1;
            else if (*at == ',' && strchr("]}", next_significant(at)))
                blank_out(&scan, at, at + 1, TRAILING_COMMA);
        }
    }
}

Json *json_parse(Arena *arena, FileBytes source, const char *file, Diagnostics *diagnostics) {
    Scan scan = scan_of(arena, source, file, diagnostics);
    const char *start = scan.start;
    const size_t size = source.size - (size_t)(start - source.bytes);
    const char *invalid = text_first_invalid(start, size);
    if (invalid) {
        refuse(&scan, invalid, "the file is not UTF-8; save it again with that encoding");
        return NULL;
    }
    if (!within_limits(&scan)) return NULL;

    const char *stop = start;
    cJSON *tree = cJSON_ParseWithLengthOpts(start, size + 1, &stop, true);
    if (!tree) {
        explain_syntax(&scan, stop);
        return NULL;
    }
    Json *json = import(&scan, tree);
    json->key_where = json->where;
    cJSON_Delete(tree);
    arena_free(&scan.scratch);
    return json;
}

Json *json_load(Arena *arena, const char *path, Diagnostics *diagnostics) {
    Arena scratch = {0};
    FileBytes source = {0};
    Json *json = NULL;
    const char *cause = file_read(&scratch, path, &source);
    if (cause)
        diagnose(diagnostics, SEVERITY_ERROR, (Where){path, 1, 1}, "cannot read the file: %s",
                 cause);
    else
        json = json_parse(arena, source, path, diagnostics);
    arena_free(&scratch);
    return json;
}

// cJSON's own printing stops at a close enough number, which would make a loaded game drift.
static cJSON *exact_number(double number) {
    char digits[32];
    snprintf(digits, sizeof digits, fabs(number) < 1e15 ? "%.15g" : "%.17g", number);
    if (strtod(digits, NULL) != number) snprintf(digits, sizeof digits, "%.17g", number);
    return isfinite(number) ? cJSON_CreateRaw(digits) : cJSON_CreateNull();
}

static cJSON *export(const Json *json) {
    if (json->kind == JSON_NULL) return cJSON_CreateNull();
    if (json->kind == JSON_BOOL) return cJSON_CreateBool(json->truth);
    if (json->kind == JSON_NUMBER) return exact_number(json->number);
    if (json->kind == JSON_TEXT) return cJSON_CreateStringReference(json->text);
    cJSON *parent = json->kind == JSON_ARRAY ? cJSON_CreateArray() : cJSON_CreateObject();
    JSON_EACH (child, json) {
        if (json->kind == JSON_ARRAY)
            cJSON_AddItemToArray(parent, export(child));
        else
            cJSON_AddItemToObjectCS(parent, child->key, export(child));
    }
    return parent;
}

const char *json_print(Arena *arena, const Json *json, JsonLayout layout) {
    cJSON *tree = export(json);
    char *printed = layout == JSON_INDENTED ? cJSON_Print(tree) : cJSON_PrintUnformatted(tree);
    if (!printed) abort(); // out of memory: better to stop than to write half a file
    const char *text = text_format(arena, layout == JSON_INDENTED ? "%s\n" : "%s", printed);
    cJSON_free(printed);
    cJSON_Delete(tree);
    return text;
}
