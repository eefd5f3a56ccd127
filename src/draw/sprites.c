#include "draw/sprites.h"

#include <stdlib.h>

// Past the budget, all that the frame did not use goes at once.
enum { BUDGET_BYTES = 40 << 20, IDLE_FRAMES = 1200 };

const Sprite *sprites_find(Sprites *sprites, uint64_t key) {
    Sprite *sprite = sprites->buckets[key % SPRITE_BUCKETS];
    while (sprite && sprite->key != key) sprite = sprite->next;
    if (sprite) sprite->last_used = sprites->frame;
    return sprite;
}

static size_t bytes_of(const Sprite *sprite) {
    return sprite->texture ? 4 * (size_t)sprite->width * (size_t)sprite->height : 0;
}

const Sprite *sprites_add(Sprites *sprites, SDL_Renderer *renderer, uint64_t key,
                          const SDL_Surface *pixels, bool fleeting) {
    uint32_t any = 0, all = UINT32_MAX;
    for (int y = 0; y < pixels->h; y++) {
        const uint32_t *row = (const uint32_t *)pixels->pixels + (ptrdiff_t)y * (pixels->pitch / 4);
        for (int x = 0; x < pixels->w; x++) {
            any |= row[x];
            all &= row[x];
        }
    }
    Sprite **bucket = &sprites->buckets[key % SPRITE_BUCKETS];
    Sprite *sprite = malloc(sizeof *sprite);
    if (!sprite) abort();
    *sprite = (Sprite){key,      NULL,           pixels->w, pixels->h, all >> 24 == 0xFF,
                       fleeting, sprites->frame, *bucket};
    // Without an alpha channel, and with the window's own format, a copy is a plain memcpy.
    const Uint32 format = sprite->opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    if (any >> 24)
        sprite->texture =
            SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STREAMING, pixels->w, pixels->h);
    if (sprite->texture) SDL_UpdateTexture(sprite->texture, NULL, pixels->pixels, pixels->pitch);
    sprites->bytes += bytes_of(sprite);
    return *bucket = sprite;
}

static void drop_idle(Sprites *sprites, int idle_frames) {
    for (int i = 0; i < SPRITE_BUCKETS; i++) {
        for (Sprite **link = &sprites->buckets[i]; *link;) {
            Sprite *sprite = *link;
            const int idle = sprites->frame - sprite->last_used;
            if (idle < idle_frames && !(sprite->fleeting && idle > 0)) {
                link = &sprite->next;
                continue;
            }
            *link = sprite->next;
            sprites->bytes -= bytes_of(sprite);
            if (sprite->texture) SDL_DestroyTexture(sprite->texture);
            free(sprite);
        }
    }
}

void sprites_end_frame(Sprites *sprites) {
    drop_idle(sprites, sprites->bytes > BUDGET_BYTES ? 1 : IDLE_FRAMES);
    sprites->frame++;
}

void sprites_clear(Sprites *sprites) {
    drop_idle(sprites, 0);
}
