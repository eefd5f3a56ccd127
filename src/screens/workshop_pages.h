// The workshop is one frame, with a line to type in, a list, and notes on the selected entry. Each
// page fills it in its own way.
#pragma once

#include "screens/workshop.h"
#include "world/plot/obstacles.h"

typedef enum { TICK_NONE, TICK_OFF, TICK_ON, TICK_CURRENT, TICK_BARRED } Tick;

typedef struct {
    const char *label, *note;
    Tick tick;
    bool is_part; // of the entry above that is not
    // What it stands for, by its page
    const Mission *mission;
    const Stage *stage;
    const Grammar *grammar;
    const ShipPlan *plan;
    Context context;
    Address address;
    Where where;
} Entry;

typedef struct {
    App *app;
    Arena *arena; // until the list is next made
    Mentions mentions;
    LIST(Entry) entries;
    const char *outcome; // of the last action that was run
    bool has_failed;
} Bench;

typedef struct {
    const char *name, *placeholder;
    void (*list)(Bench *bench);
    // In these, `entry` is NULL when nothing is listed.
    void (*describe)(Bench *bench, Rect *area, const Entry *entry);
    Button (*button)(Bench *bench, const Entry *entry); // NULL for a page that is only read
    void (*act)(Bench *bench, const Entry *entry);
} Page;

extern const Page offers_page, flags_page, missions_page, places_page, actions_page;

// Whether the text has what was typed, in any case.
bool bench_matches(const Bench *bench, const char *text);
void bench_add(Bench *bench, Entry entry);

// Each is cut from the top of `area`.
void bench_heading(Bench *bench, Rect *area, const char *title, Where where);
void bench_caption(Bench *bench, Rect *area, const char *text);
void bench_remark(Bench *bench, Rect *area, Tick tick, const char *text, Where where);
// `otherwise` is said when there are none.
void bench_obstacles(Bench *bench, Rect *area, Obstacles obstacles, const char *otherwise);
void bench_draw_tick(Canvas *canvas, Vec2 at, Tick tick);
// Who or what it is part of, in a few words.
const char *bench_context_words(Bench *bench, Context context);
