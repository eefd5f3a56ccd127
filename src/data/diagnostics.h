// Located errors, warnings and notes on a user's files. The list owns its texts; zero it to start.
#pragma once

#include <stdio.h>

#include "base/text.h"

// A place in a file. Lines and columns count characters from 1. `file` is NULL for nowhere.
typedef struct {
    const char *file;
    int line, column;
} Where;

typedef enum {
    SEVERITY_ERROR,   // the file cannot be used
    SEVERITY_WARNING, // probably a mistake
    SEVERITY_NOTE,    // worth knowing, with nothing to mend
} Severity;

typedef struct {
    Severity severity;
    Where where;
    const char *message;
} Diagnostic;

typedef struct {
    Arena arena;
    LIST(Diagnostic) list;
    int errors, warnings, notes; // also counts those past the list's limit
} Diagnostics;

void diagnose(Diagnostics *diagnostics, Severity severity, Where where, const char *format, ...)
    PRINTF_LIKE(4);
// Whether there are already so many that suggestions are not worth finding.
bool diagnostics_are_full(const Diagnostics *diagnostics);
// The first error, or NULL.
const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics);

// "FILE:LINE:COLUMN: error: MESSAGE"
const char *diagnostic_text(Arena *arena, const Diagnostic *diagnostic);
// Prints notes, then warnings, then errors, so that the gravest are still on the screen at the end.
// The list is left with the gravest first. Those of one severity are in order of file and line.
void diagnostics_print(Diagnostics *diagnostics, FILE *stream);
void diagnostics_free(Diagnostics *diagnostics);
