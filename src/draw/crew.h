// Threads that share the parts of one chore with their caller, so that every core is put to use.
#pragma once

typedef struct Crew Crew;
typedef struct Bands Bands;

// Parts are done in any order, and at the same time.
typedef struct {
    void (*do_part)(const Bands *bands, int part);
    const Bands *bands;
    int parts;
} Chore;

// With as many `hands` beside the caller as can be had, which may be none.
Crew *crew_hire(int hands);
// Returns when every part is done. It never waits for a hand that has not begun one.
void crew_do(Crew *crew, Chore chore);
// It may be NULL.
void crew_dismiss(Crew *crew);
