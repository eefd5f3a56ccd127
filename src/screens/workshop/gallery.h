// What the gallery shows. An exhibit borrows from the story.
#pragma once

#include "app/app.h"

typedef enum {
    GALLERY_SHIPS,
    GALLERY_STATIONS,
    GALLERY_PLANETS,
    GALLERY_PEOPLE,
    GALLERY_PROPS,
    GALLERY_SOUNDS,
    GALLERY_COUNT
} GalleryTab;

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
    const char *id; // its widget's, by its turn in the story's files
} Exhibit;

typedef LIST(Exhibit) Exhibits;

Exhibits exhibits_gather(Arena *arena, const Story *story, GalleryTab tab);
// It fills `box`. One that is `featured` moves, and shows all that there is to it.
void exhibit_draw(Canvas *canvas, const Story *story, const Exhibit *exhibit, Rect box,
                  bool featured);
