// A bounded cache of bitmaps, by key. It owns them, and drops those that go unused.
#pragma once

#include "draw/backend/device.h"

typedef struct Sprite Sprite;
struct Sprite {
    uint64_t key;
    Bitmap bitmap;
    cairo_surface_t *draft; // in place of the bitmap, while it is being painted
    int rows_done;          // of the draft
    bool fleeting;          // it goes as soon as it is unused
    bool lasting;
    int overhang; // of a line of text, in pixels above where it would usually start
    int last_used;
    Sprite *next;
};

enum { SPRITE_BUCKETS = 1024 };

// Zero it to start.
typedef struct {
    Sprite *buckets[SPRITE_BUCKETS];
    int frame;
} SpriteCache;

// NULL when it has to be made.
Sprite *sprites_find(SpriteCache *sprites, uint64_t key);
// An empty one, for the caller to fill.
Sprite *sprites_add(SpriteCache *sprites, uint64_t key);
// Drops those that have gone unused for so many frames. With 0, all.
void sprites_drop_idle(SpriteCache *sprites, int frames);
void sprites_drop_all_but_lasting(SpriteCache *sprites);
// `budget` is in bytes. What the frame used is kept even so.
void sprites_end_frame(SpriteCache *sprites, size_t budget);
