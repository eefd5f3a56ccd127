// What the gallery shows. An exhibit borrows from the story.
#pragma once

#include "screens/app.h"

typedef enum {
    WING_SHIPS,
    WING_STATIONS,
    WING_PLANETS,
    WING_PEOPLE,
    WING_PROPS,
    WING_SOUNDS,
    WING_COUNT
} Wing;

typedef struct {
    const char *name;
    const char *note, *description; // either may be NULL
    Where where;
    // It is one of these
    const ShipType *ship;
    const Site *station;
    const Body *planet, *star;
    const Look *look;
    const BuildingType *prop;
    Sound sound;
    Theme theme;
} Exhibit;

typedef LIST(Exhibit) Exhibits;

Exhibits exhibits_gather(Arena *arena, const Story *story, Wing wing);
// It fills `box`. One that is `featured` moves, and shows all that there is to it.
void exhibit_draw(Canvas *canvas, const Story *story, const Exhibit *exhibit, Rect box,
                  bool featured);
