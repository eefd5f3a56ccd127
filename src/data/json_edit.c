#include "data/json_edit.h"

#include <string.h>

#include "data/json_layers.h"

enum { LONGEST_LINE = 110 }; // that a new value is written on

// Where a value lies in the text.
typedef struct {
    const Json *json;
    const char *start; // of its key, if it has one
    const char *colon; // the end of that key
    const char *value, *end;
} Span;

typedef LIST(Span) Spans;

typedef struct {
    Arena *arena;
    const char *text;
    const char *line_end, *indent; // as the text has them; one level of the second
    Span root;
} Document;

static const char *skip_blanks(const char *at) {
    while (*at && (unsigned char)*at <= ' ') at++;
    return at;
}

static const char *blanks_before(const char *at) {
    while ((unsigned char)at[-1] <= ' ') at--;
    return at;
}

static const char *skip_value(const char *at) {
    if (*at == '"') {
        for (at++; *at != '"'; at++) at += *at == '\\';
        return at + 1;
    }
    if (*at != '[' && *at != '{') {
        while ((unsigned char)*at > ' ' && !strchr(",]}", *at)) at++;
        return at;
    }
    for (at++; *at != ']' && *at != '}';) at = strchr("\"[{", *at) ? skip_value(at) : at + 1;
    return at + 1;
}

static bool is_container(const Json *json) {
    return json->kind == JSON_ARRAY || json->kind == JSON_OBJECT;
}

static Spans children_of(Arena *arena, Span parent) {
    Spans children = {0};
    const char *at = parent.value;
    for (const Json *child = parent.json ? parent.json->first : NULL; child; child = child->next) {
        Span span = {child, skip_blanks(at + 1)};
        span.colon = child->key ? skip_value(span.start) : span.start;
        span.value = child->key ? skip_blanks(skip_blanks(span.colon) + 1) : span.start;
        span.end = skip_value(span.value);
        at = skip_blanks(span.end);
        *LIST_PUSH(arena, children) = span;
    }
    return children;
}

const Json *json_edit_read(Arena *arena, const char *text) {
    Diagnostics ignored = {0};
    const Json *root =
        json_parse(arena, (FileBytes){text_copy(arena, text), strlen(text)}, "", &ignored);
    const bool is_good = !ignored.errors;
    diagnostics_free(&ignored);
    return is_good ? root : NULL;
}

static bool open_document(Arena *arena, const char *text, Document *document) {
    const Json *root = json_edit_read(arena, text);
    if (!root) return false;
    const char *start = skip_blanks(text_or(text_after(text, "\uFEFF"), text));
    const char *line_end = strpbrk(text, "\r\n");
    const char *second = line_end ? line_end + strspn(line_end, "\r\n") : "";
    const size_t indent = strspn(second, " \t");
    *document = (Document){arena, text,
                           !line_end || *line_end == '\n' ? "\n"
                           : line_end[1] == '\n'          ? "\r\n"
                                                          : "\r",
                           indent ? text_slice(arena, second, second + indent) : "  ",
                           (Span){root, start, start, start, skip_value(start)}};
    return true;
}

// It has no `json` when there is none.
static Span span_at(const Document *document, const char *pointer) {
    if (!*pointer) return document->root;
    const Json *json = json_pointer_get(document->root.json, pointer);
    if (!json) return (Span){0};
    const char *outer = text_slice(document->arena, pointer, strrchr(pointer, '/'));
    const Spans siblings = children_of(document->arena, span_at(document, outer));
    EACH (const Span, span, siblings)
        if (span->json == json) return *span;
    return (Span){0};
}

static const char *indent_at(const Document *document, const char *at) {
    while (at > document->text && at[-1] != '\n' && at[-1] != '\r') at--;
    return text_slice(document->arena, at, at + strspn(at, " \t"));
}

static const char *quoted(Arena *arena, const char *key) {
    return json_print(arena, json_text(arena, key), JSON_ONE_LINE);
}

static bool holds_an_object(const Json *json) {
    JSON_EACH (child, json)
        if (child->kind == JSON_OBJECT || holds_an_object(child)) return true;
    return false;
}

// With no `indent`, it is all on one line.
static const char *print(const Document *document, const Json *json, const char *indent) {
    Arena *arena = document->arena;
    if (!is_container(json) || !json->count) return json_print(arena, json, JSON_ONE_LINE);
    if (indent) {
        const char *line = print(document, json, NULL);
        if (strlen(indent) + strlen(line) <= LONGEST_LINE || !holds_an_object(json)) return line;
    }
    const bool is_object = json->kind == JSON_OBJECT;
    const char *inner = indent ? text_format(arena, "%s%s", indent, document->indent) : NULL;
    const char *pad = is_object ? " " : "";
    const char *opening = indent ? text_format(arena, "%s%s", document->line_end, inner) : pad,
               *closing = indent ? text_format(arena, "%s%s", document->line_end, indent) : pad;
    Texts parts = {0};
    JSON_EACH (child, json)
        *LIST_PUSH(arena, parts) =
            text_format(arena, "%s%s%s", is_object ? quoted(arena, child->key) : "",
                        is_object ? ": " : "", print(document, child, inner));
    return text_format(arena, "%c%s%s%s%c", is_object ? '{' : '[', opening,
                       text_join(arena, parts, text_format(arena, ",%s", indent ? opening : " ")),
                       closing, is_object ? '}' : ']');
}

static const char *splice(const Document *document, const char *from, const char *to,
                          const char *middle) {
    return text_format(document->arena, "%.*s%s%s", (int)(from - document->text), document->text,
                       middle, to);
}

static bool have_same_shape(const Json *a, const Json *b) {
    if (a->kind != b->kind || !is_container(a) || a->count != b->count) return false;
    for (const Json *left = a->first, *right = b->first; left && right;
         left = left->next, right = right->next)
        if (!text_equal(left->key, right->key)) return false;
    return true;
}

// The text of the value that stands there, with only those parts rewritten that differ.
static const char *rewritten(const Document *document, Span span, const Json *value) {
    Arena *arena = document->arena;
    if (!is_container(value) && json_equal(span.json, value))
        return text_slice(arena, span.value, span.end);
    if (!have_same_shape(span.json, value))
        return print(document, value, indent_at(document, span.start));
    const Spans children = children_of(arena, span);
    const char *done = span.value;
    Texts parts = {0};
    const Span *old = children.items;
    JSON_EACH (child, value) {
        *LIST_PUSH(arena, parts) = text_slice(arena, done, old->value);
        *LIST_PUSH(arena, parts) = rewritten(document, *old, child);
        done = old++->end;
    }
    *LIST_PUSH(arena, parts) = text_slice(arena, done, span.end);
    return text_join(arena, parts, "");
}

static const char *gap_before(const Document *document, Span span) {
    return text_slice(document->arena, blanks_before(span.start), span.start);
}

static bool starts_a_line(const Document *document, Span span) {
    return strpbrk(gap_before(document, span), "\r\n") != NULL;
}

static const char *fill_empty(const Document *document, Span parent, const char *label,
                              const Json *value) {
    Arena *arena = document->arena;
    const char *outer = indent_at(document, parent.start),
               *inner = text_format(arena, "%s%s", outer, document->indent);
    const char *pad = *label ? " " : "";
    const char *middle =
        is_container(value) || parent.json == document->root.json
            ? text_format(arena, "%s%s%s%s%s%s", document->line_end, inner, label,
                          print(document, value, inner), document->line_end, outer)
            : text_format(arena, "%s%s%s%s", pad, label, print(document, value, NULL), pad);
    return splice(document, parent.value + 1, parent.end - 1, middle);
}

// `key` is NULL in a list.
static const char *append(const Document *document, Span parent, const char *key,
                          const Json *value) {
    Arena *arena = document->arena;
    const Spans siblings = children_of(arena, parent);
    if (!siblings.count)
        return fill_empty(document, parent,
                          key ? text_format(arena, "%s: ", quoted(arena, key)) : "", value);
    const Span first = siblings.items[0], last = siblings.items[siblings.count - 1];
    const Span model = is_container(value) && starts_a_line(document, first) ? first : last;
    const char *indent = indent_at(document, model.start), *line = last.end;
    while (line > document->text && !strchr("\r\n", line[-1])) line--;
    const bool is_crowded =
        value->kind == JSON_OBJECT && !starts_a_line(document, model) &&
        (size_t)(last.end - line) + strlen(print(document, value, NULL)) > LONGEST_LINE;
    if (is_crowded)
        indent = text_format(arena, "%s%s", indent_at(document, parent.start), document->indent);
    const char *gap = is_crowded || starts_a_line(document, model)
                          ? text_format(arena, "%s%s", document->line_end, indent)
                      : siblings.count > 1 ? gap_before(document, last)
                                           : " ";
    return splice(document, last.end, last.end,
                  text_format(arena, ",%s%s%s%s", gap, key ? quoted(arena, key) : "",
                              text_slice(arena, last.colon, last.value),
                              print(document, value, indent)));
}

const char *json_edit_set(Arena *arena, const char *text, const char *pointer, const Json *value) {
    Document document;
    if (!open_document(arena, text, &document)) return NULL;
    const Span span = span_at(&document, pointer);
    if (span.json)
        return splice(&document, span.value, span.end, rewritten(&document, span, value));
    const char *slash = strrchr(pointer, '/');
    const Span parent = slash ? span_at(&document, text_slice(arena, pointer, slash)) : (Span){0};
    if (!parent.json) return NULL;
    if (parent.json->kind == JSON_OBJECT)
        return append(&document, parent, json_pointer_key(arena, slash + 1), value);
    return parent.json->kind == JSON_ARRAY && text_equal(slash + 1, "-")
               ? append(&document, parent, NULL, value)
               : NULL;
}

const char *json_edit_remove(Arena *arena, const char *text, const char *pointer) {
    Document document;
    if (!*pointer || !open_document(arena, text, &document)) return NULL;
    const Span span = span_at(&document, pointer);
    if (!span.json) return NULL;
    const Span parent = span_at(&document, text_slice(arena, pointer, strrchr(pointer, '/')));
    const Spans siblings = children_of(arena, parent);
    if (!siblings.count) return NULL;
    if (siblings.count == 1) return splice(&document, parent.value + 1, parent.end - 1, "");
    int nth = 0;
    while (siblings.items[nth].json != span.json) nth++;
    const bool takes_next_comma =
        !nth || (nth < siblings.count - 1 && starts_a_line(&document, span));
    return takes_next_comma ? splice(&document, span.start, siblings.items[nth + 1].start, "")
                            : splice(&document, siblings.items[nth - 1].end, span.end, "");
}
