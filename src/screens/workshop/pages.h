// The workshop is one frame, with a line to type in, a list, and notes on the selected entry. Each
// page fills it in its own way.
#pragma once

#include "screens/workshop/workshop.h"
#include "world/words/obstacles.h"

typedef enum { CHECK_NONE, CHECK_OFF, CHECK_ON, CHECK_CURRENT, CHECK_BARRED } CheckMark;

typedef struct {
    const char *label, *note;
    CheckMark check;
    bool is_part; // of the entry above that is not
    // What it stands for, by its page
    const Mission *mission;
    const Stage *stage;
    const Grammar *grammar;
    const ShipPlan *plan;
    MentionContext context;
    Address address;
    Where where;
    const char *id; // in its page, if that is not its label
} WorkshopEntry;

typedef struct {
    App *app;
    Arena *arena; // until the list is next made
    Mentions mentions;
    LIST(WorkshopEntry) entries;
    const char *outcome; // of the last action that was run
    bool has_failed;
} WorkshopPass;

typedef struct {
    const char *id, *name, *placeholder;
    void (*list)(WorkshopPass *pass);
    // In these, `entry` is NULL when nothing is listed.
    void (*describe)(WorkshopPass *pass, Rect *area, const WorkshopEntry *entry);
    Button (*button)(WorkshopPass *pass,
                     const WorkshopEntry *entry); // NULL for a page that is only read
    void (*act)(WorkshopPass *pass, const WorkshopEntry *entry);
} WorkshopPage;

extern const WorkshopPage offers_page, flags_page, missions_page, places_page, actions_page;

// Whether the text has what was typed, in any case.
bool workshop_matches(const WorkshopPass *pass, const char *text);
void workshop_add(WorkshopPass *pass, WorkshopEntry entry);

// Each is cut from the top of `area`.
void workshop_heading(WorkshopPass *pass, Rect *area, const char *title, Where where);
void workshop_caption(WorkshopPass *pass, Rect *area, const char *text);
void workshop_remark(WorkshopPass *pass, Rect *area, CheckMark check, const char *text,
                     Where where);
// `otherwise` is said when there are none.
void workshop_obstacles(WorkshopPass *pass, Rect *area, Obstacles obstacles, const char *otherwise);
void workshop_draw_tick(Canvas *canvas, Vec2 at, CheckMark check);
// Who or what it is part of, in a few words.
const char *workshop_context_words(WorkshopPass *pass, MentionContext context);
