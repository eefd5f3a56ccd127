// Located errors and warnings about a user's files. The list owns its texts; zero it to start.
#pragma once

#include <stdio.h>

#include "base/text.h"

// A place in a file. Lines and columns count characters from 1. `file` is NULL for nowhere.
typedef struct {
    const char *file;
    int line, column;
} Where;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    Severity severity;
    Where where;
    const char *message;
} Diagnostic;

typedef struct {
    Arena arena;
    LIST(Diagnostic) list;
    int errors, warnings; // also counts those past the list's limit
} Diagnostics;

void diagnose(Diagnostics *diagnostics, Severity severity, Where where, const char *format, ...)
    PRINTF_LIKE(4);
// Whether there are already so many that suggestions are not worth finding.
bool diagnostics_are_full(const Diagnostics *diagnostics);
// The first error, or NULL.
const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics);

// "FILE:LINE:COLUMN: error: MESSAGE"
const char *diagnostic_text(Arena *arena, const Diagnostic *diagnostic);
// Prints them in the order of their files and lines.
void diagnostics_print(Diagnostics *diagnostics, FILE *stream);
void diagnostics_free(Diagnostics *diagnostics);
