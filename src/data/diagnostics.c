#include "data/diagnostics.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_KEPT = 500 }; // of each severity
enum { MOST_HINTED = 50 };

static const char *const severity_names[] = {
    [SEVERITY_ERROR] = "error", [SEVERITY_WARNING] = "warning", [SEVERITY_NOTE] = "note"};

static int *count_of(Diagnostics *diagnostics, Severity severity) {
    if (severity == SEVERITY_ERROR) return &diagnostics->errors;
    return severity == SEVERITY_WARNING ? &diagnostics->warnings : &diagnostics->notes;
}

void diagnose(Diagnostics *diagnostics, Severity severity, Where where, const char *format, ...) {
    if (++*count_of(diagnostics, severity) > MOST_KEPT) return;
    Arena *arena = &diagnostics->arena;
    va_list arguments;
    va_start(arguments, format);
    char *message = text_vformat(arena, format, arguments);
    va_end(arguments);
    // Messages quote users' text, which must neither break the line nor drive the terminal.
    for (char *at = message; *at; at++)
        if ((unsigned char)*at < ' ') *at = ' ';
    where.file = text_copy(arena, text_or(where.file, "farhaul"));
    *LIST_PUSH(arena, diagnostics->list) = (Diagnostic){severity, where, message};
}

bool diagnostics_are_full(const Diagnostics *diagnostics) {
    return diagnostics->errors + diagnostics->warnings >= MOST_HINTED;
}

const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics) {
    EACH (const Diagnostic, diagnostic, diagnostics->list)
        if (diagnostic->severity == SEVERITY_ERROR) return diagnostic;
    return NULL;
}

const char *diagnostic_text(Arena *arena, const Diagnostic *diagnostic) {
    const Where where = diagnostic->where;
    const char *place = where.line ? text_format(arena, ":%d:%d", where.line, where.column) : "";
    return text_format(arena, "%s%s: %s: %s", where.file, place,
                       severity_names[diagnostic->severity], diagnostic->message);
}

static int compare_diagnostics(const void *a, const void *b) {
    const Diagnostic *first = a, *second = b;
    int order = (int)first->severity - (int)second->severity;
    if (!order) order = strcmp(first->where.file, second->where.file);
    if (!order) order = first->where.line - second->where.line;
    if (!order) order = first->where.column - second->where.column;
    return order ? order : strcmp(first->message, second->message);
}

static void print_severity(Diagnostics *diagnostics, Severity severity, FILE *stream) {
    EACH (const Diagnostic, diagnostic, diagnostics->list)
        if (diagnostic->severity == severity)
            fprintf(stream, "%s\n", diagnostic_text(&diagnostics->arena, diagnostic));
    const int unlisted = *count_of(diagnostics, severity) - MOST_KEPT;
    if (unlisted > 0) fprintf(stream, "... and %d more\n", unlisted);
}

void diagnostics_print(Diagnostics *diagnostics, FILE *stream) {
    if (!diagnostics->list.count) return;
    qsort(diagnostics->list.items, (size_t)diagnostics->list.count, sizeof(Diagnostic),
          compare_diagnostics);
    print_severity(diagnostics, SEVERITY_NOTE, stream);
    print_severity(diagnostics, SEVERITY_WARNING, stream);
    print_severity(diagnostics, SEVERITY_ERROR, stream);
    fflush(stream);
}

void diagnostics_free(Diagnostics *diagnostics) {
    arena_free(&diagnostics->arena);
    *diagnostics = (Diagnostics){0};
}
