// A bounded cache of textures, by key. It owns them, and drops those that go unused.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct Sprite Sprite;
struct Sprite {
    uint64_t key;
    SDL_Texture *texture; // NULL when there was nothing to see
    int width, height;
    bool opaque, fleeting;
    int last_used;
    Sprite *next;
};

enum { SPRITE_BUCKETS = 1024 };

// Zero it to start.
typedef struct {
    Sprite *buckets[SPRITE_BUCKETS];
    size_t bytes;
    int frame;
} Sprites;

// NULL when it has to be made.
const Sprite *sprites_find(Sprites *sprites, uint64_t key);
// Copies 32-bit pixels with straight alpha. A fleeting sprite goes as soon as it is unused.
const Sprite *sprites_add(Sprites *sprites, SDL_Renderer *renderer, uint64_t key,
                          const SDL_Surface *pixels, bool fleeting);
void sprites_end_frame(Sprites *sprites);
void sprites_clear(Sprites *sprites);
